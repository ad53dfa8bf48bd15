# Winners, kinds of card and steps in other words, each beside its twin with one slip. The labels are model-labelled.
game:
  rules:
    strike:
      given: [bonus, defence, armour, health]
      steps: {die: d20, attack: die + bonus, hit: attack >= defence, weapon: d8 if hit else 0, damage: 'highest(0,
          weapon - armour)', slain: damage >= health}
      changes: {health: 'highest(0, health - damage)'}
    deal:
      given: [stake, purse]
      steps: {hand: draw(2), twist: draw(1), total: sum(hand) + sum(twist), bust: total > 21}
      changes: {purse: purse - stake if bust else purse + stake}
    tilt:
      each side:
        given:
        - skill
        - {lances: 3}
        steps: {dice: 2d6, total: dice + skill}
      winner: highest total
      then: {margin: winner.total - loser.total}
      changes: {loser.lances: loser.lances - 1}
      says: ['{side} scores {total}', '{winner} unhorses {loser}']
    race:
      each side:
        given:
        - {distance: 0}
      on your turn:
      - choose:
          move: [sail, rest]
        steps: {die: d6 if move == "sail" else 0}
        changes: {distance: distance + die if move == "sail" else distance + 2}
        says: ['{me} advances to {distance}']
      ends when: distance >= 10
      winner: highest distance
    market:
      each side:
        given:
        - {coins: 12}
        - {points: 0}
      play:
      - while: sum(everyone.points) < 9
        play:
        - steps: {prize: d6}
        - who: everyone
          secretly: 'yes'
          choose: {bid: 0 to coins}
          says: '{me} bids {bid}'
        - who: highest bid
          changes: {coins: coins - bid, points: points + prize}
          says: '{me} takes the lot'
      winner: highest points
  deck:
    values: {Jack: 10, Queen: 10, King: 10, Ace: 1}
  characters:
    Isolde: {pronoun: she, skill: 4}
    Gareth: {pronoun: he, skill: 2}
    Nell: {pronoun: she}
    Omar: {pronoun: he}
    Petra: {pronoun: she}
    Ravi: {pronoun: he}
right:
  a step told in other words:
    - {rule: strike, given: {bonus: 3, defence: 13, armour: 2, health: 11, die: 14, weapon: 7}, text: 'The blow deals [5](damage) damage. The orc [survives](not slain) with [6](health) health.'}
    - {rule: strike, given: {bonus: 3, defence: 13, armour: 2, health: 11, die: 14, weapon: 7}, text: 'Brann''s [17](attack) hits, and the orc''s health falls from [11](before(health)) to [6](health).'}
    - {rule: strike, given: {bonus: 4, defence: 15, armour: 1, health: 9, die: 6}, text: 'Tam needed [15](defence) and got [10](attack), so the attack is a miss.'}
    - {rule: strike, given: {bonus: 3, defence: 13, armour: 2, health: 11, die: 14, weapon: 7}, text: 'The orc takes [5](damage) and [lives](not slain).'}
    - rule: strike
      beats:
        - {given: {bonus: 5, defence: 12, armour: 1, health: 10, die: 9, weapon: 8}, text: 'The orc takes [7](damage).'}
        - {given: {die: 2}, text: 'Ysa rolls [2](die).'}
        - {given: {die: 16, weapon: 5}, text: 'It takes [4](damage) and [dies](slain).'}
  a change told of its owner:
    - {rule: strike, given: {bonus: 3, defence: 13, armour: 2, health: 11, die: 14, weapon: 7}, text: 'Brann [hits](hit) for [5](damage), reducing the orc to [6](health) health.'}
    - {rule: strike, given: {bonus: 3, defence: 13, armour: 2, health: 11, die: 14, weapon: 7}, text: 'Brann [hits](hit), cutting it to [6](health) health.'}
  the kind of one card:
    - {rule: deal, given: {stake: 3, purse: 12, hand: 7♣ 4♦, twist: 8♠}, text: 'Len twists [a black card](twist) and is [not bust](bust). He collects [three](stake) coins.'}
    - {rule: deal, given: {stake: 3, purse: 12, hand: 7♣ 4♦, twist: 8♠}, text: 'Len twists [a black eight](twist).'}
    - {rule: deal, given: {stake: 5, purse: 30, hand: K♠ 6♥, twist: 9♦}, text: 'Dot twists [a red card](twist).'}
  who wins:
    - {rule: tilt, given: {Isolde: {dice: [1, 2]}, Gareth: {dice: [5, 4]}}, text: 'Gareth rolls [5 + 4](Gareth.dice) for [11](Gareth.total), against Isolde''s [7](Isolde.total). The victor is Gareth.'}
    - {rule: tilt, given: {Isolde: {dice: [1, 2]}, Gareth: {dice: [5, 4]}}, text: 'Gareth gets [11](Gareth.total) and Isolde [7](Isolde.total), so Gareth has the higher total.'}
    - rule: race
      beats:
        - {given: {Nell: {move: rest}, Omar: {move: sail, die: 6}}, text: 'Nell rests and [advances to 2]; Omar rolls a [6](Omar.die).'}
        - {given: {Nell: {move: sail, die: 1}, Omar: {move: sail, die: 5}}, text: 'She gets only to [3](Nell.distance), and his [5](Omar.die) [wins him the race](winner == "Omar").'}
    - rule: market
      beats:
        - {given: {prize: 3, Petra: {bid: 4}, Ravi: {bid: 1}}, text: 'Petra is left with [8](Petra.coins) coins.'}
        - {given: {prize: 6, Petra: {bid: 2}, Ravi: {bid: 7}}, text: 'Ravi ends with [6](Ravi.points) points to her [3](Petra.points), which makes him the winner.'}
    - {rule: tilt, given: {Isolde: {dice: [3, 5]}, Gareth: {dice: [6, 1]}}, text: 'Isolde gets [12](Isolde.total), and Gareth has the lower total.'}
    - {rule: tilt, given: {Isolde: {dice: [3, 5]}, Gareth: {dice: [6, 1]}}, text: 'A roll of [12](Isolde.total) [wins Isolde the pass](winner == "Isolde").'}
    - {rule: tilt, given: {Isolde: {dice: [3, 5]}, Gareth: {dice: [6, 1]}}, text: 'Isolde gets [12](Isolde.total), which leaves Gareth the loser.'}
  every side:
    - rule: tilt
      beats:
        - {given: {Isolde: {dice: [6, 4]}, Gareth: {dice: [2, 4]}}, text: 'Isolde wins the first pass by [six](margin).'}
        - {given: {Isolde: {dice: [2, 3]}, Gareth: {dice: [6, 5]}}, text: 'Gareth takes the second by [four](margin), and each has [two](Isolde.lances) lances.'}
  words that only look like a result:
    - {rule: strike, given: {bonus: 4, defence: 15, armour: 1, health: 9, die: 6}, text: 'Tam needed [15](defence), so only a better roll hits. He gets [10](attack).'}
    - {rule: strike, given: {bonus: 4, defence: 15, armour: 1, health: 9, die: 6}, text: 'Tam gets [10](attack), and the wolf is [half dead](not slain).'}
    - {rule: tilt, given: {Isolde: {dice: [1, 2]}, Gareth: {dice: [5, 4]}}, text: 'Isolde has the higher skill, but Gareth gets [11](Gareth.total).'}
wrong:
  the wrong side:
    - {rule: tilt, given: {Isolde: {dice: [1, 2]}, Gareth: {dice: [5, 4]}}, text: 'A roll of [11](Gareth.total) [wins her the pass](winner == "Gareth").'}
    - {rule: tilt, given: {Isolde: {dice: [1, 2]}, Gareth: {dice: [5, 4]}}, text: 'Gareth gets [11](Gareth.total), and Isolde outscores Gareth.'}
  a step told in other words:
    - {rule: strike, given: {bonus: 3, defence: 13, armour: 2, health: 11, die: 14, weapon: 7}, text: 'The blow deals [5](damage) damage. The orc [dies](not slain) with [6](health) health.'}
    - {rule: strike, given: {bonus: 3, defence: 13, armour: 2, health: 11, die: 14, weapon: 7}, text: 'Brann''s [17](attack) misses, and the orc''s health falls from [11](before(health)) to [6](health).'}
    - {rule: strike, given: {bonus: 4, defence: 15, armour: 1, health: 9, die: 6}, text: 'Tam needed [15](defence) and got [10](attack), so the attack is a hit.'}
    - {rule: strike, given: {bonus: 3, defence: 13, armour: 2, health: 11, die: 14, weapon: 7}, text: 'The orc takes [5](damage) and [is killed](not slain).'}
    - rule: strike
      beats:
        - {given: {bonus: 5, defence: 12, armour: 1, health: 10, die: 9, weapon: 8}, text: 'The orc takes [7](damage).'}
        - {given: {die: 2}, text: 'Ysa rolls [2](die).'}
        - {given: {die: 16, weapon: 5}, text: 'It takes [4](damage) and [survives](slain).'}
  a change told of its owner:
    - {rule: strike, given: {bonus: 3, defence: 13, armour: 2, health: 11, die: 14, weapon: 7}, text: 'Brann [hits](hit) for [5](damage), raising the orc to [6](health) health.'}
    - {rule: strike, given: {bonus: 3, defence: 13, armour: 2, health: 11, die: 14, weapon: 7}, text: 'Brann [hits](hit), lifting it to [6](health) health.'}
  the kind of one card:
    - {rule: deal, given: {stake: 3, purse: 12, hand: 7♣ 4♦, twist: 8♠}, text: 'Len twists [a red card](twist) and is [not bust](bust). He collects [three](stake) coins.'}
    - {rule: deal, given: {stake: 3, purse: 12, hand: 7♣ 4♦, twist: 8♠}, text: 'Len twists [a red eight](twist).'}
    - {rule: deal, given: {stake: 5, purse: 30, hand: K♠ 6♥, twist: 9♦}, text: 'Dot twists [a face card](twist).'}
  who wins:
    - {rule: tilt, given: {Isolde: {dice: [1, 2]}, Gareth: {dice: [5, 4]}}, text: 'Gareth rolls [5 + 4](Gareth.dice) for [11](Gareth.total), against Isolde''s [7](Isolde.total). The victor is Isolde.'}
    - {rule: tilt, given: {Isolde: {dice: [1, 2]}, Gareth: {dice: [5, 4]}}, text: 'Gareth gets [11](Gareth.total) and Isolde [7](Isolde.total), so Isolde has the higher total.'}
    - rule: race
      beats:
        - {given: {Nell: {move: rest}, Omar: {move: sail, die: 6}}, text: 'Nell rests and [advances to 2]; Omar rolls a [6](Omar.die).'}
        - {given: {Nell: {move: sail, die: 1}, Omar: {move: sail, die: 5}}, text: 'She gets only to [3](Nell.distance), and his [6](Omar.die) [wins him the race](winner == "Omar").'}
    - rule: market
      beats:
        - {given: {prize: 3, Petra: {bid: 4}, Ravi: {bid: 1}}, text: 'Petra is left with [8](Petra.coins) coins.'}
        - {given: {prize: 6, Petra: {bid: 2}, Ravi: {bid: 7}}, text: 'Ravi ends with [6](Ravi.points) points to her [3](Petra.points), which makes her the winner.'}
    - {rule: tilt, given: {Isolde: {dice: [3, 5]}, Gareth: {dice: [6, 1]}}, text: 'Isolde gets [12](Isolde.total), and Isolde has the lower total.'}
    - {rule: tilt, given: {Isolde: {dice: [3, 5]}, Gareth: {dice: [6, 1]}}, text: 'A roll of [12](Isolde.total) [loses Isolde the pass](winner == "Isolde").'}
    - {rule: tilt, given: {Isolde: {dice: [3, 5]}, Gareth: {dice: [6, 1]}}, text: 'Isolde gets [12](Isolde.total), which leaves Isolde the loser.'}
  every side:
    - rule: tilt
      beats:
        - {given: {Isolde: {dice: [6, 4]}, Gareth: {dice: [2, 4]}}, text: 'Isolde wins the first pass by [six](margin).'}
        - {given: {Isolde: {dice: [2, 3]}, Gareth: {dice: [6, 5]}}, text: 'Gareth takes the second by [six](margin), and each has [two](Isolde.lances) lances.'}
    - {rule: tilt, given: {Isolde: {dice: [3, 5]}, Gareth: {dice: [6, 1]}}, text: 'Gareth scores [9](Gareth.total), and each has [three](Isolde.lances) lances.'}
