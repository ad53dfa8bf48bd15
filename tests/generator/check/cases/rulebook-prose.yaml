# Examples in the prose of a rulebook, each beside its twin with one slip. The labels are model-labelled.
game:
  characters:
    Sigrid: {pronoun: she, skill: 12}
    Tobbe: {pronoun: he, skill: 8}
    Isolde: {pronoun: she, skill: 9, stamina: 14}
    Garrick: {pronoun: he, skill: 8, stamina: 10}
    Ogre: {pronoun: it, skill: 7, stamina: 6}
    Mara: {pronoun: she}
    Dev: {pronoun: he}
    Priya: {pronoun: she}
    Owen: {pronoun: he}
    Kai: {pronoun: they}
  rules:
    spell:
      given: [level, modifier: 0, fatigue: 10, ward: 5]
      steps: {effective: level + modifier, dice: 3d6, works: dice <= effective, harm: d12, pierces: harm >= ward, cost: 1}
      changes: {fatigue: fatigue - cost}
    test:
      given: [skill, boon: false, bane: false]
      steps:
        die: 2d20kl1 if boon else 2d20kh1 if bane else d20
        result:
          dragon: die == 1
          demon: die == 20
          success: die <= skill
          failure: otherwise
        margin: abs(skill - die)
    attempt:
      given: [attribute, skill, gear: 0, stress: 0]
      steps:
        pool: attribute + skill + gear
        dice: roll(pool, d6)
        successes: count(dice, 6)
        banes: count(dice, 1)
        passed: successes > 0
        stunts: highest(0, successes - 1)
      changes:
        stress: stress + banes
    round:
      each side:
        given: [skill, stamina]
        steps:
          dice: 2d6
          strength: dice + skill
      winner: highest strength
      on tie: roll again
      then:
        margin: winner.strength - loser.strength
        wound: 4 if margin >= 5 else 2
      changes:
        loser.stamina: highest(0, loser.stamina - wound)
      says:
        - "{side} rolls {dice}"
        - "{winner} wounds {loser}"
    strike:
      given: [weapon, armour: 0, guard, strength]
      steps:
        roll: lookup(weapons, weapon).die
        damage: highest(0, roll - armour)
        overflow: highest(0, damage - guard)
        dead: overflow >= strength
      changes:
        guard: highest(0, guard - damage)
        strength: highest(0, strength - overflow)
    rest:
      given: [guard]
      steps: {healed: d6}
      changes: {guard: guard + healed}
    meet:
      given: [charisma: 0]
      steps:
        dice: 2d6
        total: dice + charisma
        mood: lookup(reactions, total)
    morale:
      given: [nerve]
      steps:
        dice: 2d6
        flees: dice > nerve
    day:
      given: [rations, party]
      steps:
        die: d6
        sky: lookup(weather, die)
        miles: lookup(travel, sky)
      changes: {rations: rations - party}
    volley:
      given: [shots, aim, wound on, save]
      steps:
        hit dice: roll(shots, d6)
        hits: count_at_least(hit_dice, aim)
        wound dice: roll(hits, d6)
        wounds: count_at_least(wound_dice, wound_on)
        save dice: roll(wounds, d6)
        saved: count_at_least(save_dice, save)
        casualties: wounds - saved
    move:
      given: [stat]
      steps:
        dice: 2d6
        total: dice + stat
        outcome:
          strong hit: total >= 10
          weak hit: total >= 7
          miss: otherwise
    brawl:
      each side:
        given: [health: 10, fame: 0]
      on your turn:
        - choose: {action: [smash, pose, mend]}
          refuses:
            an unhurt monster cannot mend: action == "mend" and health == 10
        - when: action == "smash"
          choose: {victim: others}
          steps: {claws: d6}
          changes: {victim.health: "highest(0, victim.health - claws)"}
          says: "{me} smashes {victim} for {claws}"
        - when: action == "pose"
          steps: {stars: d4}
          changes: {fame: fame + stars}
          says: "{me} gains {stars} fame"
        - when: action == "mend"
          steps: {hearts: d4}
          changes: {health: "lowest(10, health + hearts)"}
          says: "{me} heals {hearts}"
      out when: health == 0
      ends when: fame >= 12
      winner: highest fame
    tricks:
      each side:
        given: [coins: 5, points: 0]
        piles: {hand: private, table: face up}
      set up:
        - who: everyone
          moves: draw(2) to hand
      play:
        - while: size(everyone.hand) > 0
          play:
            - who: everyone
              choose: {bid: 0 to coins, card: hand}
              moves: card to table
              changes: {coins: coins - bid}
              says:
                - "{me} spends {bid} coin(s)"
                - "{me} plays {card}"
            - who: highest rank(table)
              changes: {points: points + 3}
              says: "{me} wins the trick"
            - moves: everyone.table to deck
      winner: highest points + coins
    sanity:
      given: [sanity, loss die: d6]
      steps:
        roll: d100
        passed: roll <= sanity
        loss: 1 if passed else loss_die
        shaken: loss >= 5
      changes:
        sanity: sanity - loss
  tables:
    weapons:
      knife: {die: d6}
      sabre: {die: d8}
      musket: {die: d10}
    reactions: {2 or less: murderous, 3-5: hostile, 6-8: wary, 9-11: curious, 12+: friendly}
    weather: {1-2: rain, 3-4: fog, 5: sunshine, 6: storm}
    travel: {rain: 12, fog: 8, sunshine: 18, storm: 0}

right:
  an outcome beside its chance:
    - {rule: test, given: {like: Sigrid}, text: "She rolls a demon [5%](chance: result == \"demon\") of the time."}
  words further from the claim:
    - {rule: spell, given: {level: 12, dice: [3, 4, 2], harm: 10}, text: "He must roll [12](level) or under, and gets [9](dice)."}
    - {rule: spell, given: {level: 12, dice: [3, 4, 2], harm: 10}, text: "He loses [a point](cost) of fatigue."}
    - {rule: spell, given: {level: 12, dice: [3, 4, 2], harm: 10}, text: "He rolls [10](harm) for harm. That is more than her ward."}
    - {rule: spell, given: {level: 12, dice: [3, 4, 2], harm: 10}, text: "Harm of [5 or more](ward) gets through, and he rolls [10](harm)."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde wins by [3](margin). He takes the blow, and has [8](Garrick.stamina) left."}
  comparisons:
    - {rule: test, given: {like: Sigrid, die: 9}, text: "Sigrid tries to scale the palisade. Her Acrobatics is [12](skill), and the die comes up [9](die). That is under her skill, so the climb is [a success](result)."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Garrick's [13](Garrick.strength) falls short of her [16](Isolde.strength)."}
    - {rule: strike, given: {weapon: sabre, armour: 1, guard: 5, strength: 11, roll: 4}, text: "The damage is [less than her Guard](damage < before(guard))."}
    - {rule: strike, given: {weapon: musket, armour: 2, guard: 4, strength: 11, roll: 9}, text: "A roll of [9](roll) is well above her Guard. She takes [7](damage), but she [lives](not dead)."}
  or more and or less:
    - {rule: test, given: {like: Tobbe, die: 15}, text: "Tobbe needs [8 or less](skill) to pick the lock. He rolls [fifteen](die) and [fails](result)."}
    - {rule: morale, given: {nerve: 7, dice: [5, 4]}, text: "Their chief is down, so the bandits check morale. They will stand on [7 or less](nerve). The dice total [9](dice), and they [flee](flees)."}
    - {rule: volley, given: {shots: 5, aim: 3, wound on: 4, save: 5, hit dice: [1, 3, 4, 6, 2], wound dice: [4, 2, 5], save dice: [5, 1]}, text: "[Five](shots) riflemen open fire, hitting on [3 or more](aim). They roll [1, 2, 3, 4 and 6](hit_dice): [three](hits) hits. Of those, [two](wounds) wound. The defender saves [one](saved), and removes [one model](casualties)."}
    - {rule: move, given: {stat: 1, dice: [5, 4]}, text: "Juno gets [5 + 4 + 1 = 10](total). Any total of [10 or more](total >= 10) is [a strong hit](outcome), so she asks her questions."}
    - {rule: sanity, given: {sanity: 60, roll: 31}, text: "Dr Lowe must roll [60 or under](before(sanity)). She gets [31](roll), and loses only [a single point](loss)."}
    - {rule: test, given: {like: Sigrid}, text: "She rolls [12](skill) or less [60%](chance: die <= skill) of the time."}
    - {rule: test, given: {like: Sigrid, die: 9}, text: "She needs at most [12](skill) and rolls [9](die)."}
    - {rule: test, given: {like: Sigrid, die: 9}, text: "She needs [12](skill) or less and rolls [9](die)."}
    - {rule: attempt, given: {attribute: 3, skill: 2, gear: 1, stress: 1, dice: [6, 6, 1, 3, 4, 5]}, text: "She rolls [two or more successes](successes >= 2), and gains [one](banes) stress."}
    - {rule: volley, given: {shots: 5, aim: 3, wound on: 4, save: 5, hit dice: [1, 3, 4, 6, 2], wound dice: [4, 2, 5], save dice: [5, 1]}, text: "They wound on [4 or better](wound_on), so they score [2](wounds) wounds. He saves on at least a [5](save)."}
    - {rule: move, given: {stat: 2, dice: [3, 4]}, text: "On [7 or more](total >= 7) she does it, and she has [9](total)."}
    - {rule: morale, given: {nerve: 7, dice: [5, 4]}, text: "They hold at or below [7](nerve), but roll [9](dice), which is higher than their nerve."}
  a face that is absent:
    - {rule: attempt, given: {attribute: 2, skill: 0, dice: [3, 4]}, text: "Untrained, Pim has only his [2](attribute) attribute dice. [Neither is a six](successes == 0), so the engine stays dead."}
  pronouns:
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "[Isolde rolls 4 and 3] and adds her Skill of [9](Isolde.skill), for an Attack Strength of [16](Isolde.strength). Garrick can manage only [13](Garrick.strength). [She wounds him], and his Stamina falls to [8](Garrick.stamina)."}
    - rule: tricks
      beats:
        - {given: {Priya: {hand: [4♠, 3♦], card: 4♠, bid: 2}, Owen: {hand: [9♥, 5♣], card: 9♥, bid: 1}}, text: "Priya pays [two](Priya.bid) coins and [plays 4♠]. Owen pays [one](Owen.bid), [plays 9♥] and [wins the trick]."}
        - {given: {Priya: {card: 3♦, bid: 0}, Owen: {card: 5♣, bid: 0}}, text: "He takes the second trick as well, finishing on [six](Owen.points) points. With [4](Owen.coins) coins to her [3](Priya.coins), [Owen](winner) is the winner."}
    - {rule: tricks, given: {Priya: {hand: [Q♠, 2♦], card: Q♠, bid: 1}, Kai: {hand: [J♥, 8♣], card: J♥, bid: 0}}, text: "Priya counts her coins and spends [one](Priya.bid) of them, keeping [four](Priya.coins). Her [Queen](Priya.card) beats Kai's [Jack](Kai.card), so [she wins the trick]."}
    - rule: tricks
      beats:
        - {given: {Priya: {hand: [10♠, 3♦], card: 3♦, bid: 0}, Owen: {hand: [9♥, 5♣], card: 5♣, bid: 4}}, text: "Owen splashes out: [he spends four coins] and takes the trick with a humble [5♣](Owen.card)."}
        - {given: {Priya: {card: 10♠, bid: 0}, Owen: {card: 9♥, bid: 0}}, text: "Priya's [ten](Priya.card) takes the other. They have [3](Priya.points) points each, but she still has all [five](Priya.coins) of her coins, so [she beats him](winner == \"Priya\")."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde picks up the dice and throws them for [7](Isolde.dice). They give her [16](Isolde.strength)."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Garrick has [13](Garrick.strength). [She wounds him]."}
  who wins:
    - {rule: round, given: {Isolde: {dice: [2, 1]}, Ogre: {dice: [6, 6]}}, text: "The Ogre rolls [two sixes](Ogre.dice), for [12 + 7 = 19](Ogre.strength). Isolde, with [12](Isolde.strength), loses the round, and goes from [14](before(Isolde.stamina)) Stamina to [10](Isolde.stamina)."}
    - {rule: brawl, given: {Mara: {fame: 10, action: pose, stars: 2}, Dev: {fame: 11}}, text: "Dev is on [11](Dev.fame) fame, within a whisker of victory, but it is Mara's turn. She rolls a [2](Mara.stars), reaches [twelve](Mara.fame), and [wins the game](winner == \"Mara\")."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "[Isolde](winner) wins the round."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde has [16](Isolde.strength). Garrick, for all his effort, loses the exchange."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde makes [16](Isolde.strength), and the round goes to Isolde. Garrick loses [2](wound) Stamina."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Garrick has [13](Garrick.strength). She makes [16](Isolde.strength) and [wins](winner == \"Isolde\")."}
  living and dying:
    - {rule: strike, given: {weapon: musket, guard: 3, strength: 9, roll: 8}, text: "Wren is shot for [8](damage). The first [three](before(guard)) points strip away her Guard, and the other [five](overflow) reduce her Strength from [9](strength) to [4](strength). She [survives](not dead)."}
    - {rule: strike, given: {weapon: sabre, armour: 1, guard: 5, strength: 11, roll: 4}, text: "She takes [3](damage) damage and lives."}
    - {rule: strike, given: {weapon: musket, armour: 2, guard: 4, strength: 11, roll: 9}, text: "It does [7](damage). Her loss of Strength is [3](overflow), and she is still alive."}
  a stale value:
    - {rule: brawl, given: {Mara: {action: [pose, pose], stars: [3, 2]}, Dev: {action: pose, stars: 4}}, text: "Mara poses for the cameras and [gains 3 fame]. Dev outdoes her with [four](Dev.stars) stars. On her next turn she adds [two](Mara.stars) more, and now leads with [5](Mara.fame) fame to his [4](Dev.fame)."}
  both sides in a clause:
    - rule: brawl
      beats:
        - {given: {Mara: {action: smash, victim: Dev, claws: 5}, Dev: {}}, text: "Mara attacks Dev with a roll of [5](Mara.claws), so Dev slides his marker down to [5](Dev.health)."}
        - {given: {Dev: {action: pose, stars: 3}}, text: "He ignores her and poses, earning [three](Dev.stars) fame."}
        - {given: {Mara: {action: smash, victim: Dev, claws: 3}}, text: "She attacks once more, and now he has just [two](Dev.health) health."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde has [16](Isolde.strength), and Garrick [13](Garrick.strength). The round goes to Isolde."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde leaves Garrick with [8](Garrick.stamina)."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde attacks Garrick with a roll of [7](Isolde.dice), and wins by [3](margin)."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "She brings him down to [8](Garrick.stamina) Stamina, with a wound of [2](wound)."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde has [16](Isolde.strength). Garrick shakes the dice and throws them for [5](Garrick.dice)."}
  cards of a whole game:
    - {rule: tricks, given: {Priya: {hand: [K♠, 3♦], card: K♠, bid: 1}, Owen: {hand: [9♥, 5♣], card: 5♣, bid: 0}}, text: "[Priya spends 1 coin] and leads [the King of Spades](Priya.card). Owen cannot beat it, so he throws away his [5♣](Owen.card). [Priya wins the trick] and scores [3](Priya.points)."}
    - {rule: tricks, given: {Priya: {hand: [K♠, 3♦], card: K♠, bid: 1}, Owen: {hand: [9♥, 5♣], card: 5♣, bid: 3}}, text: "Priya holds [3♦ and K♠](before(Priya.hand)), and [wins the trick]."}
  the wrong noun:
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde has a Skill of [9](Isolde.skill) and totals [16](Isolde.strength)."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde has a Skill of [9](Isolde.skill), and wins by [3](margin)."}
    - {rule: strike, given: {weapon: sabre, armour: 1, guard: 5, strength: 11, roll: 4}, text: "Her Guard falls to [2](guard)."}
    - {rule: strike, given: {weapon: sabre, armour: 1, guard: 5, strength: 11, roll: 4}, text: "She takes [3](damage) damage and has [2](guard) Guard left."}
    - {rule: attempt, given: {attribute: 3, skill: 1, dice: [6, 6, 1, 2]}, text: "She rolls [2](successes) successes and [1](banes) bane."}
    - {rule: strike, given: {weapon: musket, armour: 2, guard: 4, strength: 11, roll: 9}, text: "After armour the damage is [7](damage), and her Strength is now [8](strength)."}
    - {rule: strike, given: {weapon: musket, armour: 2, guard: 4, strength: 11, roll: 9}, text: "With an Armour of [2](armour), she takes [7](damage)."}
    - {rule: attempt, given: {attribute: 3, skill: 2, gear: 1, stress: 1, dice: [6, 6, 1, 3, 4, 5]}, text: "Her skill of [2](skill) helps her to [two](successes) successes. Her stress goes up to [2](stress)."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde's Attack Strength is [16](Isolde.strength): her Skill of [9](Isolde.skill) and a roll of [7](Isolde.dice). Garrick's Stamina falls to [8](Garrick.stamina)."}
    - {rule: brawl, given: {Mara: {fame: 2, action: pose, stars: 3}, Dev: {health: 6, action: mend, hearts: 2}}, text: "Mara gains [3](Mara.stars) fame, for [5](Mara.fame) fame in all. Dev recovers [2](Dev.hearts) health."}
  the wrong verb:
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Garrick loses [2](wound) Stamina."}
    - {rule: strike, given: {weapon: sabre, armour: 1, guard: 5, strength: 11, roll: 4}, text: "She takes [3](damage) damage, and her Guard falls to [2](guard)."}
    - {rule: strike, given: {weapon: sabre, armour: 1, guard: 5, strength: 11, roll: 4}, text: "Her Guard falls by [3](damage)."}
    - {rule: attempt, given: {attribute: 3, skill: 1, dice: [6, 6, 1, 2]}, text: "She rolls [2](successes) successes, and gains [1](banes) stress."}
    - {rule: strike, given: {weapon: musket, armour: 2, guard: 4, strength: 11, roll: 9}, text: "He deals [7](damage) damage. Her Strength drops by [3](overflow), to [8](strength)."}
    - {rule: strike, given: {weapon: musket, armour: 2, guard: 4, strength: 11, roll: 9}, text: "He deals [7](damage) damage, so she loses [3](overflow) Strength."}
    - {rule: strike, given: {weapon: musket, armour: 2, guard: 4, strength: 11, roll: 9}, text: "He deals [7](damage) damage, and she keeps [8](strength) Strength."}
    - {rule: tricks, given: {Priya: {hand: [K♠, 3♦], card: K♠, bid: 1}, Owen: {hand: [9♥, 5♣], card: 5♣, bid: 3}}, text: "Owen spends [3](Owen.bid) coins, and [Priya wins the trick]."}
  words that only look like slips:
    - {rule: strike, given: {weapon: musket, armour: 2, guard: 4, strength: 11, roll: 9}, text: "The ball does [9](roll) damage, less [2](armour) for her breastplate. She loses all [4](before(guard)) Guard and [3](overflow) Strength."}
    - {rule: strike, given: {weapon: musket, armour: 2, guard: 4, strength: 11, roll: 9}, text: "It does [7](damage). The damage to her Strength is [3](overflow). Luckily she does not die."}
    - {rule: strike, given: {weapon: musket, armour: 2, guard: 4, strength: 11, roll: 9}, text: "It does [7](damage). The dice have been kind, and [she will not die](not dead)."}
    - {rule: strike, given: {weapon: musket, armour: 2, guard: 4, strength: 11, roll: 9}, text: "It does [7](damage), and [the die spares her](not dead)."}
    - {rule: attempt, given: {attribute: 3, skill: 2, gear: 1, stress: 1, dice: [6, 6, 1, 3, 4, 5]}, text: "Her pool is [6](pool). [One](banes) bane means [1](banes) stress, and [1](stunts) success is left over for a stunt."}
    - {rule: attempt, given: {attribute: 3, skill: 2, gear: 1, stress: 1, dice: [6, 6, 1, 3, 4, 5]}, text: "She needs at least [one](successes >= 1) success, and [gets it](passed)."}
    - {rule: volley, given: {shots: 5, aim: 3, wound on: 4, save: 5, hit dice: [1, 3, 4, 6, 2], wound dice: [4, 2, 5], save dice: [5, 1]}, text: "[Three](hits) shots hit, [two](wounds) hits wound, and [one](saved) wound is saved. [One](casualties) wound gets through."}
    - {rule: volley, given: {shots: 5, aim: 3, wound on: 4, save: 5, hit dice: [1, 3, 4, 6, 2], wound dice: [4, 2, 5], save dice: [5, 1]}, text: "They hit on [3+](aim) and wound on [4+](wound_on), for [two](wounds) wounds and [one](saved) save."}
    - {rule: move, given: {stat: 2, dice: [3, 4]}, text: "She rolls [9 or less](total <= 9), so it is [a weak hit](outcome)."}
    - {rule: move, given: {stat: 2, dice: [3, 4]}, text: "She rolls [at least 7](total), and at most [9](total < 10), for [a weak hit](outcome)."}
    - {rule: morale, given: {nerve: 7, dice: [5, 4]}, text: "They run on a roll over [7](nerve), and the [9](dice) is enough: they [flee](flees)."}
    - {rule: sanity, given: {sanity: 60}, text: "She will not fail [60%](chance: passed) of the time."}
    - {rule: sanity, given: {sanity: 60}, text: "She fails the roll [40%](chance: not passed) of the time, and passes it [60%](chance: passed)."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde is attacked by Garrick with a [5](Garrick.dice), and wins by [3](margin)."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde leaves Garrick behind with [16](Isolde.strength)."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde, who has [16](Isolde.strength), beats Garrick. The duel goes to the next round."}
    - {rule: tricks, given: {Priya: {hand: [K♠, 3♦], card: K♠, bid: 1}, Owen: {hand: [9♥, 5♣], card: 5♣, bid: 3}}, text: "Owen has [5](Owen.coins) coins, and pays [3](Owen.bid) of them. Priya bids [1](Priya.bid) coin, and gains [3](Priya.points) points."}
  what a chance is of:
    - {rule: sanity, given: {sanity: 60}, text: "With a Sanity of [60](sanity), she passes [60%](chance: passed) of the time."}
    - {rule: sanity, given: {sanity: 60}, text: "She has a [40%](chance: not passed) chance of failing."}

wrong:
  an outcome beside its chance:
    - {rule: test, given: {like: Sigrid}, text: "She rolls a dragon [5%](chance: result == \"demon\") of the time."}
    - {rule: test, given: {like: Sigrid}, text: "She rolls a demon [95%](chance: result != \"demon\") of the time."}
  words further from the claim:
    - {rule: spell, given: {level: 12, dice: [3, 4, 2], harm: 10}, text: "He must roll [12](level) or over, and gets [9](dice)."}
    - {rule: spell, given: {level: 12, dice: [3, 4, 2], harm: 10}, text: "He recovers [a point](cost) of fatigue."}
    - {rule: spell, given: {level: 12, dice: [3, 4, 2], harm: 10}, text: "He rolls [10](harm) for harm. That is less than her ward."}
    - {rule: spell, given: {level: 12, dice: [3, 4, 2], harm: 10}, text: "Harm of [5](ward) gets through, and he rolls [10](harm)."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde wins by [3](margin). She takes the blow, and has [8](Garrick.stamina) left."}
  comparisons:
    - {rule: test, given: {like: Sigrid, die: 9}, text: "Sigrid tries to scale the palisade. Her Acrobatics is [12](skill), and the die comes up [9](die). That is over her skill, so the climb is [a success](result)."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Garrick's [13](Garrick.strength) beats her [16](Isolde.strength)."}
    - {rule: strike, given: {weapon: sabre, armour: 1, guard: 5, strength: 11, roll: 4}, text: "The damage is [more than her Guard](damage < before(guard))."}
    - {rule: strike, given: {weapon: musket, armour: 2, guard: 4, strength: 11, roll: 9}, text: "A roll of [9](roll) is well below her Guard. She takes [7](damage), but she [lives](not dead)."}
    - {rule: morale, given: {nerve: 7, dice: [5, 4]}, text: "They hold at or below [7](nerve), but roll [9](dice), which is lower than their nerve."}
  or more and or less:
    - {rule: test, given: {like: Tobbe, die: 15}, text: "Tobbe needs [8 or more](skill) to pick the lock. He rolls [fifteen](die) and [fails](result)."}
    - {rule: morale, given: {nerve: 7, dice: [5, 4]}, text: "Their chief is down, so the bandits check morale. They will stand on [7 or more](nerve). The dice total [9](dice), and they [flee](flees)."}
    - {rule: volley, given: {shots: 5, aim: 3, wound on: 4, save: 5, hit dice: [1, 3, 4, 6, 2], wound dice: [4, 2, 5], save dice: [5, 1]}, text: "[Five](shots) riflemen open fire, hitting on [3 or less](aim). They roll [1, 2, 3, 4 and 6](hit_dice): [three](hits) hits. Of those, [two](wounds) wound. The defender saves [one](saved), and removes [one model](casualties)."}
    - {rule: move, given: {stat: 1, dice: [5, 4]}, text: "Juno gets [5 + 4 + 1 = 10](total). Any total of [10 or less](total >= 10) is [a strong hit](outcome), so she asks her questions."}
    - {rule: sanity, given: {sanity: 60, roll: 31}, text: "Dr Lowe must roll [60 or over](before(sanity)). She gets [31](roll), and loses only [a single point](loss)."}
    - {rule: test, given: {like: Sigrid}, text: "She rolls [12](skill) or more [60%](chance: die <= skill) of the time."}
    - {rule: test, given: {like: Sigrid, die: 9}, text: "She needs at least [12](skill) and rolls [9](die)."}
    - {rule: test, given: {like: Sigrid, die: 9}, text: "She needs [12](skill) or more and rolls [9](die)."}
    - {rule: attempt, given: {attribute: 3, skill: 2, gear: 1, stress: 1, dice: [6, 6, 1, 3, 4, 5]}, text: "She rolls [two or fewer successes](successes >= 2), and gains [one](banes) stress."}
    - {rule: volley, given: {shots: 5, aim: 3, wound on: 4, save: 5, hit dice: [1, 3, 4, 6, 2], wound dice: [4, 2, 5], save dice: [5, 1]}, text: "They wound on [4 or lower](wound_on), so they score [2](wounds) wounds. He saves on at least a [5](save)."}
    - {rule: volley, given: {shots: 5, aim: 3, wound on: 4, save: 5, hit dice: [1, 3, 4, 6, 2], wound dice: [4, 2, 5], save dice: [5, 1]}, text: "They wound on [4 or better](wound_on), so they score [2](wounds) wounds. He saves on at most a [5](save)."}
    - {rule: move, given: {stat: 2, dice: [3, 4]}, text: "On [7 or less](total >= 7) she does it, and she has [9](total)."}
    - {rule: morale, given: {nerve: 7, dice: [5, 4]}, text: "They hold at or above [7](nerve), but roll [9](dice), which is higher than their nerve."}
  a face that is absent:
    - {rule: attempt, given: {attribute: 2, skill: 0, dice: [3, 4]}, text: "Untrained, Pim has only his [2](attribute) attribute dice. [One is a six](successes == 0), so the engine stays dead."}
  pronouns:
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "[Isolde rolls 4 and 3] and adds her Skill of [9](Isolde.skill), for an Attack Strength of [16](Isolde.strength). Garrick can manage only [13](Garrick.strength). [He wounds her], and his Stamina falls to [8](Garrick.stamina)."}
    - {rule: brawl, given: {Mara: {action: [pose, pose], stars: [3, 2]}, Dev: {action: pose, stars: 4}}, text: "Mara poses for the cameras and [gains 3 fame]. Dev outdoes her with [four](Dev.stars) stars. On her next turn she adds [two](Mara.stars) more, and now leads with [5](Mara.fame) fame to her [4](Dev.fame)."}
    - rule: tricks
      beats:
        - {given: {Priya: {hand: [4♠, 3♦], card: 4♠, bid: 2}, Owen: {hand: [9♥, 5♣], card: 9♥, bid: 1}}, text: "Priya pays [two](Priya.bid) coins and [plays 4♠]. Owen pays [one](Owen.bid), [plays 9♥] and [wins the trick]."}
        - {given: {Priya: {card: 3♦, bid: 0}, Owen: {card: 5♣, bid: 0}}, text: "He takes the second trick as well, finishing on [six](Owen.points) points. With [4](Owen.coins) coins to his [3](Priya.coins), [Owen](winner) is the winner."}
    - {rule: tricks, given: {Priya: {hand: [Q♠, 2♦], card: Q♠, bid: 1}, Kai: {hand: [J♥, 8♣], card: J♥, bid: 0}}, text: "Priya counts her coins and spends [one](Priya.bid) of them, keeping [four](Priya.coins). Her [Queen](Priya.card) beats Kai's [Jack](Kai.card), so [they win the trick]."}
    - rule: tricks
      beats:
        - {given: {Priya: {hand: [10♠, 3♦], card: 3♦, bid: 0}, Owen: {hand: [9♥, 5♣], card: 5♣, bid: 4}}, text: "Owen splashes out: [he spends four coins] and takes the trick with a humble [5♣](Owen.card)."}
        - {given: {Priya: {card: 10♠, bid: 0}, Owen: {card: 9♥, bid: 0}}, text: "Priya's [ten](Priya.card) takes the other. They have [3](Priya.points) points each, but she still has all [five](Priya.coins) of her coins, so [he beats her](winner == \"Priya\")."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde picks up the dice and throws them for [7](Isolde.dice). They give him [16](Isolde.strength)."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Garrick has [13](Garrick.strength). [He wounds her]."}
  who wins:
    - {rule: round, given: {Isolde: {dice: [2, 1]}, Ogre: {dice: [6, 6]}}, text: "The Ogre rolls [two sixes](Ogre.dice), for [12 + 7 = 19](Ogre.strength). Isolde, with [12](Isolde.strength), wins the round, and goes from [14](before(Isolde.stamina)) Stamina to [10](Isolde.stamina)."}
    - {rule: brawl, given: {Mara: {fame: 10, action: pose, stars: 2}, Dev: {fame: 11}}, text: "Dev is on [11](Dev.fame) fame, within a whisker of victory, but it is Mara's turn. She rolls a [2](Mara.stars), reaches [twelve](Mara.fame), and [loses the game](winner == \"Mara\")."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "[Isolde](winner) loses the round."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde has [16](Isolde.strength). Garrick, for all his effort, wins the exchange."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde makes [16](Isolde.strength), and the round goes to Garrick. Garrick loses [2](wound) Stamina."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Garrick has [13](Garrick.strength). She makes [16](Isolde.strength) and [loses](winner == \"Isolde\")."}
  living and dying:
    - {rule: strike, given: {weapon: musket, guard: 3, strength: 9, roll: 8}, text: "Wren is shot for [8](damage). The first [three](before(guard)) points strip away her Guard, and the other [five](overflow) reduce her Strength from [9](strength) to [4](strength). She [dies](not dead)."}
    - {rule: strike, given: {weapon: sabre, armour: 1, guard: 5, strength: 11, roll: 4}, text: "She takes [3](damage) damage and dies."}
    - {rule: strike, given: {weapon: musket, armour: 2, guard: 4, strength: 11, roll: 9}, text: "A roll of [9](roll) is well above her Guard. She takes [7](damage), but she [dies](not dead)."}
    - {rule: strike, given: {weapon: musket, armour: 2, guard: 4, strength: 11, roll: 9}, text: "It does [7](damage). Her loss of Strength is [3](overflow), and she is dead."}
  a stale value:
    - {rule: brawl, given: {Mara: {action: [pose, pose], stars: [3, 2]}, Dev: {action: pose, stars: 4}}, text: "Mara poses for the cameras and [gains 3 fame]. Dev outdoes her with [four](Dev.stars) stars. On her next turn she adds [two](Mara.stars) more, and now leads with [3](Mara.fame) fame to his [4](Dev.fame)."}
    - rule: brawl
      beats:
        - {given: {Mara: {action: smash, victim: Dev, claws: 5}, Dev: {}}, text: "Mara attacks Dev with a roll of [5](Mara.claws), so Dev slides his marker down to [5](Dev.health)."}
        - {given: {Dev: {action: pose, stars: 3}}, text: "He ignores her and poses, earning [three](Dev.stars) fame."}
        - {given: {Mara: {action: smash, victim: Dev, claws: 3}}, text: "She attacks once more, and now he has just [five](Dev.health) health."}
  both sides in a clause:
    - rule: brawl
      beats:
        - {given: {Mara: {action: smash, victim: Dev, claws: 5}, Dev: {}}, text: "Dev attacks Mara with a roll of [5](Mara.claws), so Dev slides his marker down to [5](Dev.health)."}
        - {given: {Dev: {action: pose, stars: 3}}, text: "He ignores her and poses, earning [three](Dev.stars) fame."}
        - {given: {Mara: {action: smash, victim: Dev, claws: 3}}, text: "She attacks once more, and now he has just [two](Dev.health) health."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde has [16](Isolde.strength), and Garrick [13](Garrick.strength). The round goes to Garrick."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Garrick leaves Isolde with [8](Garrick.stamina)."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Garrick attacks Isolde with a roll of [7](Isolde.dice), and wins by [3](margin)."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "He brings her down to [8](Garrick.stamina) Stamina, with a wound of [2](wound)."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde has [16](Isolde.strength). Isolde shakes the dice and throws them for [5](Garrick.dice)."}
  cards of a whole game:
    - {rule: tricks, given: {Priya: {hand: [K♠, 3♦], card: K♠, bid: 1}, Owen: {hand: [9♥, 5♣], card: 5♣, bid: 0}}, text: "[Priya spends 1 coin] and leads [the King of Spades](Priya.card). Owen cannot beat it, so he throws away his [9♥](Owen.card). [Priya wins the trick] and scores [3](Priya.points)."}
    - {rule: tricks, given: {Priya: {hand: [K♠, 3♦], card: K♠, bid: 1}, Owen: {hand: [9♥, 5♣], card: 5♣, bid: 3}}, text: "Priya holds [3♦ and K♣](before(Priya.hand)), and [wins the trick]."}
  the wrong noun:
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde has a Stamina of [9](Isolde.skill) and totals [16](Isolde.strength)."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde has a Skill of [16](Isolde.strength), and wins by [3](margin)."}
    - {rule: strike, given: {weapon: sabre, armour: 1, guard: 5, strength: 11, roll: 4}, text: "Her Strength falls to [2](guard)."}
    - {rule: strike, given: {weapon: sabre, armour: 1, guard: 5, strength: 11, roll: 4}, text: "She takes [3](damage) damage and has [2](guard) Strength left."}
    - {rule: attempt, given: {attribute: 3, skill: 1, dice: [6, 6, 1, 2]}, text: "She rolls [2](successes) banes and [1](banes) bane."}
    - {rule: strike, given: {weapon: musket, armour: 2, guard: 4, strength: 11, roll: 9}, text: "After armour the damage is [7](damage), and her Guard is now [8](strength)."}
    - {rule: strike, given: {weapon: musket, armour: 2, guard: 4, strength: 11, roll: 9}, text: "With a Guard of [2](armour), she takes [7](damage)."}
    - {rule: attempt, given: {attribute: 3, skill: 2, gear: 1, stress: 1, dice: [6, 6, 1, 3, 4, 5]}, text: "Her attribute of [2](skill) helps her to [two](successes) successes. Her stress goes up to [2](stress)."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde's Attack Strength is [16](Isolde.strength): her Skill of [9](Isolde.skill) and a roll of [7](Isolde.dice). Garrick's Strength falls to [8](Garrick.stamina)."}
    - {rule: brawl, given: {Mara: {fame: 2, action: pose, stars: 3}, Dev: {health: 6, action: mend, hearts: 2}}, text: "Mara gains [3](Mara.stars) health, for [5](Mara.fame) fame in all. Dev recovers [2](Dev.hearts) health."}
    - {rule: brawl, given: {Mara: {fame: 2, action: pose, stars: 3}, Dev: {health: 6, action: mend, hearts: 2}}, text: "Mara gains [3](Mara.stars) fame, for [5](Mara.fame) health in all. Dev recovers [2](Dev.hearts) health."}
  the wrong verb:
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Garrick gains [2](wound) Stamina."}
    - {rule: strike, given: {weapon: sabre, armour: 1, guard: 5, strength: 11, roll: 4}, text: "She takes [3](damage) damage, and her Guard falls by [2](guard)."}
    - {rule: strike, given: {weapon: sabre, armour: 1, guard: 5, strength: 11, roll: 4}, text: "Her Guard falls to [3](damage)."}
    - {rule: attempt, given: {attribute: 3, skill: 1, dice: [6, 6, 1, 2]}, text: "She rolls [2](successes) successes, and loses [1](banes) stress."}
    - {rule: strike, given: {weapon: musket, armour: 2, guard: 4, strength: 11, roll: 9}, text: "He deals [7](damage) damage. Her Strength drops to [3](overflow), to [8](strength)."}
    - {rule: strike, given: {weapon: musket, armour: 2, guard: 4, strength: 11, roll: 9}, text: "He deals [7](damage) damage, so she regains [3](overflow) Strength."}
    - {rule: strike, given: {weapon: musket, armour: 2, guard: 4, strength: 11, roll: 9}, text: "He deals [7](damage) damage, and she loses [8](strength) Strength."}
    - {rule: attempt, given: {attribute: 3, skill: 2, gear: 1, stress: 1, dice: [6, 6, 1, 3, 4, 5]}, text: "Her skill of [2](skill) helps her to [two](successes) successes. Her stress goes up by [2](stress)."}
    - {rule: attempt, given: {attribute: 3, skill: 2, gear: 1, stress: 1, dice: [6, 6, 1, 3, 4, 5]}, text: "She rolls [two or more successes](successes >= 2), and loses [one](banes) stress."}
    - {rule: round, given: {Isolde: {dice: [4, 3]}, Garrick: {dice: [2, 3]}}, text: "Isolde makes [16](Isolde.strength), and the round goes to Isolde. Garrick recovers [2](wound) Stamina."}
    - {rule: tricks, given: {Priya: {hand: [K♠, 3♦], card: K♠, bid: 1}, Owen: {hand: [9♥, 5♣], card: 5♣, bid: 3}}, text: "Owen spends [2](Owen.coins) coins, and [Priya wins the trick]."}
    - {rule: brawl, given: {Mara: {fame: 2, action: pose, stars: 3}, Dev: {health: 6, action: mend, hearts: 2}}, text: "Mara gains [3](Mara.stars) fame, for [5](Mara.fame) fame in all. Dev loses [2](Dev.hearts) health."}
  what a chance is of:
    - {rule: sanity, given: {sanity: 60}, text: "With a Sanity of [60](sanity), she fails [60%](chance: passed) of the time."}
    - {rule: sanity, given: {sanity: 60}, text: "She has a [40%](chance: not passed) chance of passing."}
