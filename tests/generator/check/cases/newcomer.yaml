# Examples that were written from the manual alone, and were once misjudged. The labels are model-labelled.
game:
  characters:
    Maud: {pronoun: she, wits: 12}
    Perrin: {pronoun: he, wits: 9}
    Isolde: {pronoun: she, riding: 3}
    Gareth: {pronoun: he, riding: 1}
    Nadia: {pronoun: she, guile: 2}
    Osric: {pronoun: he, guile: 4}
    Tess: {pronoun: she}
    Hugo: {pronoun: he}
    Freya: {pronoun: she}
    Leif: {pronoun: he}
  tables:
    weather:
      4 or less: {sky: storm, miles: 5}
      5-7: {sky: drizzle, miles: 12}
      8-10: {sky: cloud, miles: 18}
      11+: {sky: sunshine, miles: 24}
    mounts:
      mule: {bonus: 2, feed: 1}
      horse: {bonus: 6, feed: 3}
    ranks: {3 or less: Shoddy, 4-7: Sound, 8-11: Splendid, 12+: Legendary}
  rules:
    under:
      given:
      - wits
      - {penalty: 0}
      steps:
        target: wits - penalty
        die: d20
        margin: target - die
        outcome: {triumph: die == 1, blunder: die == 20, success: die <= target, failure: otherwise}
    fistful:
      given: [pool, threshold]
      steps: {dice: 'roll(pool, d6)', hits: 'count_at_least(dice, 5)', ones: 'count(dice, 1)', glitch: ones * 2
          > pool, passed: hits >= threshold, extra: 'highest(0, hits - threshold)'}
    joust:
      each side:
        given:
        - riding
        - {lances: 3}
        steps: {dice: 2d6, total: dice + riding}
      winner: highest total
      on tie: roll again
      then: {gap: winner.total - loser.total}
      changes: {loser.lances: loser.lances - 1}
      says: ['{side} scores {total}', '{winner} unhorses {loser}']
    haggle:
      each side:
        given: [guile]
        steps: {die: d10, total: die + guile}
      winner: highest total
      on tie: no winner
      says:
      - {the deal falls through: tie}
      - {'{winner} sets the price': not tie}
    ship:
      given:
      - hull
      - shields
      - {gunnery: 2}
      refuses: {a wreck cannot be targeted: hull == 0}
      steps: {aim: d12, hit: aim + gunnery >= 8, blast: 2d6 if hit else 0, absorbed: 'lowest(shields, blast)', damage: blast
          - absorbed, destroyed: damage >= hull}
      changes: {shields: shields - absorbed, hull: 'highest(0, hull - damage)'}
      says:
      - {'the shields absorb {absorbed} point(s)': absorbed > 0}
      - {the ship breaks up: destroyed}
    flight:
      given:
      - {nerve: 0}
      steps:
        cards: draw(3)
        total: cards + nerve
        spades: count(cards, "Spades")
        outcome: {bust: total > 21, escape: total >= 16, capture: otherwise}
    poker:
      steps: {cards: draw(5), hand: best_hand(cards), power: rung(hand) * 2}
    travel:
      given:
      - {season: 0}
      - mount
      - {rations: 10}
      steps: {dice: 2d6, total: dice + season, sky: 'lookup(weather, total).sky', base: 'lookup(weather, total).miles',
        bonus: 'lookup(mounts, mount).bonus', miles: base + bonus, eaten: 'lookup(mounts, mount).feed + 1'}
      changes: {rations: rations - eaten}
    boom:
      given:
      - craft
      - {tools: 0}
      steps: {die: craft!, quality: die + tools, price: quality * 5}
    race:
      each side:
        given:
        - {space: 0}
        - {carrots: 2}
      on your turn:
      - choose:
          pace: [trot, gallop]
        refuses: {a gallop costs a carrot: pace == "gallop" and carrots == 0}
        steps: {dice: 2d6 if pace == "gallop" else d6, stumble: 'count(dice, 1) > 0 and pace == "gallop"', distance: 0
            if stumble else sum(dice)}
        changes: {space: space + distance, carrots: carrots - (1 if pace == "gallop" else 0)}
        says:
        - {'{me} stumbles': stumble}
        - {'{me} advances {distance} space(s)': not stumble}
      ends when: space >= 20
      winner: highest space
    raid:
      piles: {heap: face up}
      each side:
        given:
        - {gold: 0}
        - {life: 3}
      on your turn:
      - choose:
          action: [dig, rob]
      - when: action == "dig"
        steps: {find: 'draw(1, loot)'}
        moves: find to heap
        changes: {gold: gold + sum(find.worth), life: 'life - count(find, "Viper")'}
        says: '{me} digs up {find}'
      - when: action == "rob"
        choose: {victim: others}
        steps: {die: d4, taken: 'lowest(die, victim.gold)'}
        changes: {gold: gold + taken, victim.gold: victim.gold - taken}
        says: '{me} steals {taken} gold from {victim}'
      out when: life == 0
      ends when: gold >= 12
      winner: highest gold
  deck:
    values: {Ace: 1, Jack: 10, Queen: 10, King: 10}
  number names: [ranks]
  cards:
  - title: Loot
    rows:
    - {name: Goblet, worth: 2, copies: 4}
    - {name: Torc, worth: 3, copies: 3}
    - {name: Crown, worth: 6, copies: 2}
    - {name: Viper, worth: 0, copies: 3}

right:
  from the manual:
    - {rule: joust, given: {Isolde: {dice: [4, 5]}, Gareth: {dice: [6, 2]}}, text: '[Gareth is thrown by Isolde](winner == "Isolde").'}
    - {rule: haggle, given: {Nadia: {die: 9}, Osric: {die: 2}}, text: 'Nadia opens with a sob story, and her [9 + 2 = 11](Nadia.total) easily [beats Osric''s 6](Nadia.total > Osric.total). [She sets the price].'}
    - {rule: raid, given: {Freya: {gold: 10, action: dig, find: Torc}, Leif: {gold: 11}}, text: 'Trailing by a coin, Freya digs and finds [a Torc](Freya.find). That brings her hoard to [10 + 3 = 13](Freya.gold), and [she beats Leif](winner == "Freya").'}
    - {rule: haggle, given: {Nadia: {die: 9}, Osric: {die: 2}}, text: '[Nadia will set the price].'}
    - {rule: raid, given: {Freya: {action: dig, find: Goblet}, Leif: {}}, text: '[Freya dug up a Goblet].'}
    - {rule: flight, given: {cards: A♠ 6♠ 4♦}, text: 'She is [captured](outcome).'}
    - {rule: flight, given: {cards: 7♥ 7♣ 7♦}, text: 'She has [not a single spade](spades).'}
    - {rule: poker, given: {cards: Q♠ Q♦ Q♣ 4♥ 4♠}, text: 'He has [queens over fours](cards).'}
    - {rule: travel, given: {mount: horse, season: 1, dice: [6, 4]}, text: '[Six and four, plus one for summer, is eleven](total).'}
    - {rule: travel, given: {mount: mule, season: -1, dice: [5, 3]}, text: 'Autumn means [subtracting one](season), for [7](total).'}
    - {rule: boom, given: {craft: d6, die: [6, 3]}, text: 'He gets [a 6](die), which explodes, and then [a 3](die).'}
    - {rule: joust, given: {Isolde: {dice: [4, 5]}, Gareth: {dice: [6, 2]}}, text: 'Gareth, facing Isolde for the first time, rolls [6 and 2](Gareth.dice).'}
    - {rule: haggle, given: {Nadia: {die: 8}, Osric: {die: 3}}, text: 'Nadia tries again. She makes [10](Nadia.total) to his [7](Osric.total).'}
    - {rule: raid, given: {Freya: {action: dig, find: Goblet}, Leif: {action: dig, find: Goblet}}, text: 'Freya and Leif dig, and they end level on [two](Leif.gold) apiece.'}
    - {rule: race, given: {Tess: {pace: trot, dice: [4]}, Hugo: {}}, text: 'Tess sets off at a trot and [advances four spaces].'}

wrong:
  from the manual:
    - {rule: under, given: {like: Perrin, penalty: 3, die: 8}, text: 'Perrin needs [9 or less](target).'}
    - {rule: joust, given: {Isolde: {dice: [4, 5]}, Gareth: {dice: [6, 2]}}, text: '[Gareth scores 9]. [Isolde scores 12]. He [wins](winner == "Isolde").'}
    - {rule: race, given: {Tess: {space: 15, pace: trot, dice: [3]}, Hugo: {space: 12, pace: gallop, dice: [4, 5]}}, text: 'Tess creeps up to [15](Tess.space). Hugo throws [nine](Hugo.dice).'}
    - {rule: joust, given: {Isolde: {dice: [4, 5]}, Gareth: {dice: [6, 2]}}, text: '[Gareth scores 9], so [he wins](loser == "Gareth").'}
    - {rule: joust, given: {Isolde: {dice: [4, 5]}, Gareth: {dice: [6, 2]}}, text: 'Gareth''s [9](Gareth.total) is [higher than hers](Gareth.total < Isolde.total).'}
    - {rule: under, given: {like: Maud, die: 7}, text: 'Her [7](die) is [comfortably over her target](die <= target).'}
    - {rule: ship, given: {hull: 12, shields: 2, aim: 8, blast: [6, 5]}, text: 'The cruiser starts with [3](hull) hull, and takes [9](damage).'}
    - {rule: under, given: {like: Perrin, penalty: 3, die: 8}, text: 'He needs [9 or less](target).'}
    - {rule: under, given: {like: Perrin, penalty: 3, die: 8}, text: 'He needs [12 or less](target).'}
    - {rule: under, given: {like: Perrin, penalty: 3, die: 8}, text: 'He needs [2 or more](target).'}
    - {rule: under, given: {like: Perrin, penalty: 3, die: 8}, text: 'He [passes](outcome == "failure").'}
    - {rule: fistful, given: {pool: 5, threshold: 3, dice: [6, 6, 2, 3, 4]}, text: 'She rolls [all sixes](dice).'}
    - {rule: fistful, given: {pool: 5, threshold: 3, dice: [6, 6, 2, 3, 4]}, text: 'She gets [2 out of 6](hits).'}
    - {rule: fistful, given: {pool: 5, threshold: 3, dice: [6, 6, 2, 3, 4]}, text: 'She gets [two](hits) and [succeeds](not passed).'}
    - {rule: joust, given: {Isolde: {dice: [4, 5]}, Gareth: {dice: [6, 2]}}, text: 'He [wins](winner == "Isolde").'}
    - {rule: joust, given: {Isolde: {dice: [4, 5]}, Gareth: {dice: [6, 2]}}, text: '[He wins](winner == "Isolde").'}
    - {rule: joust, given: {Isolde: {dice: [4, 5]}, Gareth: {dice: [6, 2]}}, text: '[He wins](loser == "Gareth").'}
    - {rule: joust, given: {Isolde: {dice: [4, 5]}, Gareth: {dice: [6, 2]}}, text: '[She loses](winner == "Isolde").'}
    - {rule: joust, given: {Isolde: {dice: [4, 5]}, Gareth: {dice: [6, 2]}}, text: '[Isolde is unhorsed by Gareth](winner == "Isolde").'}
    - {rule: joust, given: {Isolde: {dice: [4, 5]}, Gareth: {dice: [6, 2]}}, text: '[Gareth scores 9], which is [higher than hers](Gareth.total < Isolde.total).'}
    - {rule: joust, given: {Isolde: {dice: [4, 5]}, Gareth: {dice: [6, 2]}}, text: 'Gareth has [Isolde''s 9](Gareth.total).'}
    - {rule: joust, given: {Isolde: {dice: [4, 5]}, Gareth: {dice: [6, 2]}}, text: 'The loser is [Isolde](winner).'}
    - {rule: joust, given: {Isolde: {dice: [4, 5]}, Gareth: {dice: [6, 2]}}, text: 'Isolde fails to [unhorse Gareth].'}
    - {rule: joust, given: {Isolde: {dice: [4, 5]}, Gareth: {dice: [6, 2]}}, text: '[Isolde unhorses Gareth], leaving him [three](before(Gareth.lances)) lances.'}
    - {rule: joust, given: {Isolde: {dice: [4, 5]}, Gareth: {dice: [6, 2]}}, text: '[Isolde scores 12]. Gareth is unhurt, and Isolde is unhorsed by Gareth.'}
    - {rule: ship, given: {hull: 10, shields: 4, aim: 7, blast: [3, 6]}, text: 'The blast is [9](blast), and the hull was [5](hull) before it.'}
    - {rule: flight, given: {cards: K♠ 5♥ 3♦}, text: 'He draws [three red cards](cards).'}
    - {rule: flight, given: {cards: K♠ 5♥ 3♦}, text: 'He draws [three face cards](cards).'}
    - {rule: flight, given: {cards: K♠ 5♥ 3♦}, text: 'He draws [a King, a 5 and a 3, all spades](cards).'}
    - {rule: joust, given: {Isolde: {dice: [4, 5]}, Gareth: {dice: [6, 2]}}, text: 'Gareth [wins](winner == "Isolde").'}
    - {rule: joust, given: {Isolde: {dice: [4, 5]}, Gareth: {dice: [6, 2]}}, text: '[Gareth''s 12](Isolde.total) decides it.'}
    - {rule: joust, given: {Isolde: {dice: [4, 5]}, Gareth: {dice: [6, 2]}}, text: '[Isolde](winner) loses.'}
    - {rule: joust, given: {Isolde: {dice: [4, 5]}, Gareth: {dice: [6, 2]}}, text: 'Isolde nearly [unhorses Gareth].'}
    - {rule: ship, given: {hull: 10, shields: 4, aim: 7, blast: [3, 6]}, text: 'The blast is [9](blast), and the hull [rises to 5](hull).'}
    - {rule: ship, given: {hull: 10, shields: 4, aim: 7, blast: [3, 6]}, text: 'It does [5](damage) and the ship breaks up.'}
    - {rule: race, given: {Tess: {space: 15, pace: trot, dice: [3]}, Hugo: {space: 12}}, text: 'Tess reaches [15](Tess.space), as [she advances 3 spaces].'}
    - {rule: race, given: {Tess: {pace: [trot, trot], dice: [3, 5]}, Hugo: {pace: [trot, trot], dice: [6, 1]}}, text: 'On her last turn Tess rolls [3](Tess.dice), and ends on [8](Tess.space).'}
