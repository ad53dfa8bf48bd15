# Denials, changes, units, comparisons and winners, each beside its twin with one slip. The labels are model-labelled.
game:
  characters:
    Priya: {pronoun: she}
    Owen: {pronoun: he}
    Sunna: {pronoun: she}
    Gareth: {pronoun: he}
    Isolde: {pronoun: she}
  rules:
    rush:
      each side: {given: [speed]}
      play:
        - steps: {fastest: "highest(everyone.speed)"}
          says: "{everyone} act together"
        - who: Gareth
          says: "{others} close in on {me}"
    sale:
      each side:
        given:
        - {coins: 10}
        - {prestige: 0}
      given:
      - {lots: 2}
      play:
      - while: lots > 0
        play:
        - steps: {worth: d6}
        - who: everyone
          secretly: true
          choose: {bid: 0 to coins}
          says: '{me} bids {bid}'
        - who: highest bid
          changes: {coins: coins - bid, prestige: prestige + worth}
          says: '{me} takes the painting'
        - changes: {lots: lots - 1}
      winner: highest prestige
    soak:
      given: [body, armour, power]
      steps: {pool: body + armour, dice: 'roll(pool, d6)', hits: 'count_at_least(dice, 5)', ones: 'count(dice, 1)', glitch: ones
          * 2 > pool, boxes: 'highest(0, power - hits)'}
    strike:
      given:
      - guard
      - strength
      - {armour: 0}
      steps: {die: d8, damage: 'highest(0, die - armour)', overflow: 'highest(0, damage - guard)', wounded: overflow > 0}
      changes: {guard: 'highest(0, guard - damage)', strength: strength - overflow}
    sanity check:
      given: [sanity]
      steps: {die: d%, steady: die <= sanity, loss: 1 if steady else d6}
      changes: {sanity: sanity - loss}
    rest:
      given: [guard, rations]
      steps: {healed: d4}
      changes: {guard: guard + healed, rations: rations - 1}
    test:
      given:
      - skill
      - {banes: 0}
      steps:
        dice: roll(1 + banes, d20)
        kept: highest(dice)
        outcome: {dragon: kept == 1, demon: kept == 20, success: kept <= skill, failure: otherwise}
    move:
      given: [stat]
      steps:
        action: d6
        score: action + stat
        challenge: 2d10
        outcome: {strong hit: score > highest(challenge), weak hit: score > lowest(challenge), miss: otherwise}
    flip:
      given: [stat, target]
      steps: {cards: draw(2), best: highest(cards), total: value(best) + stat, passed: total >= target}
    joust:
      each side:
        given:
        - lance
        - {honour: 5}
        steps: {dice: 2d6, total: dice + lance}
      winner: highest total
      on tie: roll again
      then: {margin: winner.total - loser.total}
      changes: {loser.honour: loser.honour - 1, winner.honour: winner.honour + 2}
      says: '{side} scores {total}

        {winner} unhorses {loser}

        '
    showdown:
      each side:
        steps: {cards: draw(5), hand: best_hand(cards)}
      winner: highest hand
right:
  they for several sides:
    - {rule: rush, given: {Gareth: {speed: 1}, Isolde: {speed: 1}, Bors: {speed: 1}}, text: "The horn sounds, and [they act together]."}
    - {rule: rush, given: {Gareth: {speed: 1}, Isolde: {speed: 1}, Bors: {speed: 1}}, text: "Isolde and Bors draw steel. [They close in on Gareth]."}
  a secret choice from another moment:
    - {rule: sale, beats: [{given: {worth: 4, Priya: {bid: 2}, Owen: {bid: 7}}, text: "Owen splashes out [7](Owen.bid) coins, keeping only [3](Owen.coins)."}, {given: {worth: 6, Priya: {bid: 4}, Owen: {bid: 3}}, text: "That proves rash. He can offer just [3](Owen.bid) for the masterpiece, and Priya gets it for [4](Priya.bid). [She wins](winner == \"Priya\")."}]}
    - {rule: sale, given: {worth: 3, Priya: {bid: 1}, Owen: {bid: 2}}, text: "Priya bids [1](Priya.bid), so Owen pays [2](Owen.bid) coins for the sketch."}
    - {rule: sale, beats: [{given: {worth: 4, Priya: {bid: 2}, Owen: {bid: 7}}, text: "[Owen takes the painting]."}, {given: {worth: 6, Priya: {bid: 4}, Owen: {bid: 3}}, text: "Owen, who paid [7](before(Owen.bid)) last time, now offers [3](Owen.bid)."}]}
  denials:
    - {rule: soak, given: {body: 2, armour: 2, power: 5, dice: [1, 6, 3, 4]}, text: "Only [one](ones) die is a dud, so there is no [glitch](glitch), and Wisp takes [four](boxes) boxes."}
    - {rule: strike, given: {guard: 6, strength: 10, die: 3}, text: "The arrow deals [3](damage). Edda's Guard drops to [3](guard), and she is [unwounded](wounded)."}
    - {rule: strike, given: {guard: 4, strength: 8, die: 4}, text: "Exactly [four](damage) damage empties his Guard without leaving him [wounded](wounded)."}
    - {rule: soak, given: {body: 2, armour: 1, power: 4, dice: [1, 1, 5]}, text: "Wisp scores [one](hits) hit, with a [glitch](glitch)."}
    - {rule: soak, given: {body: 2, armour: 1, power: 4, dice: [1, 1, 5]}, text: "Wisp has no luck and [glitches](glitch)."}
    - {rule: strike, given: {guard: 3, strength: 9, die: 8}, text: "Without armour he is [wounded](wounded) by the [8](damage)."}
    - {rule: strike, given: {guard: 3, strength: 9, die: 8}, text: "He takes [8](damage) and ends up [wounded](wounded)."}
  the direction and size of a change:
    - {rule: sanity check, given: {sanity: 40, die: 88, loss: 5}, text: "The dice come up [88](die), and his Sanity falls from [40](before(sanity)) to [35](sanity)."}
    - {rule: strike, given: {guard: 7, strength: 9, die: 5}, text: "The spear does [5](damage), reducing her Guard to [2](guard)."}
    - {rule: strike, given: {guard: 7, strength: 9, armour: 2, die: 5}, text: "Mail stops [2](armour) damage, and the rest cuts her Guard to [4](guard)."}
    - {rule: strike, given: {guard: 7, strength: 9, armour: 2, die: 5}, text: "The blow lowers Edda's Guard from [7](before(guard)) to [4](guard)."}
    - {rule: strike, given: {guard: 7, strength: 9, armour: 2, die: 5}, text: "Her mail reduces the damage by [2](armour), and what is left reduces her Guard by [3](damage)."}
    - {rule: rest, given: {guard: 2, rations: 4, healed: 3}, text: "Sleep raises his Guard to [5](guard), and his rations shrink to [3](rations)."}
    - {rule: rest, given: {guard: 2, rations: 4, healed: 3}, text: "The night increases his Guard by [3](healed)."}
  units:
    - {rule: soak, given: {body: 3, armour: 2, power: 6, dice: [5, 6, 2, 1, 3]}, text: "The slug has Power [6](power). Rook's soak turns up [2](hits) hits, so he fills in [4](boxes) boxes."}
    - {rule: strike, given: {guard: 6, strength: 10, armour: 2, die: 7}, text: "Her armour absorbs [2](armour) of the [7](die), so she takes [5](damage) damage and has [1](guard) Guard left."}
    - {rule: strike, given: {guard: 7, strength: 9, armour: 2, die: 5}, text: "She loses [3](damage) Guard. She can take [4](guard) damage more before it hurts. She has [4](guard) Guard remaining."}
    - {rule: strike, given: {guard: 4, strength: 9, die: 7}, text: "Her Guard takes [4](before(guard)) damage, and she suffers [3](overflow) damage to the body."}
    - {rule: soak, given: {body: 3, armour: 2, power: 6, dice: [5, 6, 2, 1, 3]}, text: "Rook soaks [2](hits) boxes, and so marks only [4](boxes) boxes."}
    - {rule: soak, given: {body: 3, armour: 2, power: 6, dice: [5, 6, 2, 1, 3]}, text: "Rook adds [3](body) Body to [2](armour) Armour, and gets [2](hits) hits."}
  comparisons:
    - {rule: test, given: {skill: 7, dice: [12]}, text: "Sunna rolls [12](kept). Since that is higher than her skill of [7](skill), she [fails](outcome)."}
    - {rule: move, given: {stat: 1, action: 6, challenge: [2, 2]}, text: "Her [7](score) beats the [2](highest(challenge)) on the better challenge die, for [a strong hit](outcome)."}
    - {rule: flip, given: {stat: 1, target: 9, cards: 5♦ 7♣}, text: "A total of [8](total) does not reach the target of [9](target)."}
    - {rule: flip, given: {stat: 1, target: 9, cards: 5♦ 7♣}, text: "Her [8](total) doesn't quite meet the [9](target) on the card."}
    - {rule: flip, given: {stat: 5, target: 9, cards: 5♦ 7♣}, text: "She makes [12](total), which easily beats the target of [9](target)."}
    - {rule: flip, given: {stat: 5, target: 9, cards: 5♦ 7♣}, text: "Her [5](stat) beats the [9](target) once the card is added. She has [12](total). That is over the [9](target)."}
    - {rule: flip, given: {stat: 5, target: 9, cards: 5♦ 7♣}, text: "The card adds to her [5](stat). That is over the [9](target), at [12](total)."}
    - {rule: flip, given: {stat: 1, target: 11, cards: 5♦ 7♣}, text: "Her [8](total) falls well short of the [11](target)."}
    - {rule: flip, given: {stat: 1, target: 11, cards: 5♦ 7♣}, text: "She is [3](target - total) short of [11](target), and her [8](total) fails to reach the [11](target)."}
    - {rule: test, given: {skill: 12, dice: [5]}, text: "Sunna's [5](kept) beats her skill of [12](skill), so she [succeeds](outcome)."}
    - {rule: test, given: {skill: 12, dice: [5]}, text: "Sunna rolls [5](kept), and because that is below her [12](skill), she [succeeds](outcome)."}
  who wins:
    - {rule: joust, given: {Gareth: {lance: 3, dice: [5, 5]}, Isolde: {lance: 2, dice: [1, 5]}}, text: "Gareth's [13](Gareth.total) is too much for Isolde's [8](Isolde.total), and the day is his."}
    - {rule: joust, given: {Gareth: {lance: 4, dice: [4, 4]}, Isolde: {lance: 1, dice: [6, 4]}}, text: "[Gareth scores 12] to Isolde's [11](Isolde.total). Victory goes to Gareth."}
    - {rule: showdown, given: {Doc: {cards: 2♥ 7♥ 9♥ J♥ K♥}, Kate: {cards: 4♠ 5♦ 6♣ 7♦ 8♠}}, text: "Doc holds [a flush](Doc.hand) and Kate [a straight](Kate.hand). The pot goes to Doc."}
    - {rule: joust, given: {Gareth: {lance: 4, dice: [4, 4]}, Isolde: {lance: 1, dice: [6, 4]}}, text: "[Gareth scores 12] and [Isolde scores 11]. Gareth takes the prize."}
    - {rule: joust, given: {Gareth: {lance: 4, dice: [4, 4]}, Isolde: {lance: 1, dice: [6, 4]}}, text: "[Gareth scores 12] and [Isolde scores 11]. The bout is Gareth's."}
    - {rule: joust, given: {Gareth: {lance: 4, dice: [4, 4]}, Isolde: {lance: 1, dice: [6, 4]}}, text: "The fight is Isolde's idea. Isolde takes the fight to Gareth, but [Gareth scores 12], and victory goes to him."}
    - {rule: joust, given: {Gareth: {lance: 4, dice: [4, 4]}, Isolde: {lance: 1, dice: [6, 4]}}, text: "Nobody wins on looks alone. [Gareth scores 12], and he carries the day."}
    - {rule: joust, given: {Gareth: {lance: 4, dice: [4, 4]}, Isolde: {lance: 1, dice: [6, 4]}}, text: "It is no easy victory. [Gareth scores 12], and Isolde loses the day."}
wrong:
  they for several sides:
    - {rule: rush, given: {Gareth: {speed: 1}, Isolde: {speed: 1}, Bors: {speed: 1}}, text: "The horn sounds, and [he acts together]."}
    - {rule: rush, given: {Gareth: {speed: 1}, Isolde: {speed: 1}, Bors: {speed: 1}}, text: "Isolde and Gareth draw steel. [They close in on Gareth]."}
    - {rule: rush, given: {Gareth: {speed: 1}, Isolde: {speed: 1}, Bors: {speed: 1}}, text: "Isolde draws steel. [They close in on Gareth]."}
    - {rule: rush, given: {Gareth: {speed: 1}, Isolde: {speed: 1}, Bors: {speed: 1}}, text: "Isolde and Bors draw steel. [They close in on Bors]."}
  a secret choice from another moment:
    - {rule: sale, beats: [{given: {worth: 4, Priya: {bid: 2}, Owen: {bid: 7}}, text: "Owen splashes out [7](Owen.bid) coins, keeping only [3](Owen.coins)."}, {given: {worth: 6, Priya: {bid: 4}, Owen: {bid: 3}}, text: "That proves rash. He can offer just [7](Owen.bid) for the masterpiece, and Priya gets it for [4](Priya.bid). [She wins](winner == \"Priya\")."}]}
    - {rule: sale, given: {worth: 3, Priya: {bid: 1}, Owen: {bid: 2}}, text: "Priya bids [nothing](Priya.bid), so Owen pays [2](Owen.bid) coins for the sketch."}
    - {rule: sale, beats: [{given: {worth: 4, Priya: {bid: 2}, Owen: {bid: 7}}, text: "[Owen takes the painting]."}, {given: {worth: 6, Priya: {bid: 4}, Owen: {bid: 3}}, text: "Owen, who paid [3](before(Owen.bid)) last time, now offers [3](Owen.bid)."}]}
  denials:
    - {rule: soak, given: {body: 2, armour: 2, power: 5, dice: [1, 6, 3, 4]}, text: "Only [one](ones) die is a dud, so there is a [glitch](glitch), and Wisp takes [four](boxes) boxes."}
    - {rule: strike, given: {guard: 6, strength: 10, die: 3}, text: "The arrow deals [3](damage). Edda's Guard climbs to [3](guard), and she is [unwounded](wounded)."}
    - {rule: strike, given: {guard: 4, strength: 8, die: 4}, text: "Exactly [four](damage) damage empties his Guard and leaves him [wounded](wounded)."}
    - {rule: soak, given: {body: 2, armour: 1, power: 4, dice: [1, 1, 5]}, text: "Wisp scores [one](hits) hit, with no [glitch](glitch)."}
    - {rule: soak, given: {body: 2, armour: 1, power: 4, dice: [1, 1, 5]}, text: "Wisp has no luck and [does not glitch](glitch)."}
    - {rule: strike, given: {guard: 3, strength: 9, die: 8}, text: "Without armour he is [unwounded](wounded) by the [8](damage)."}
    - {rule: strike, given: {guard: 3, strength: 9, die: 8}, text: "He takes [8](damage) without being [wounded](wounded)."}
  the direction and size of a change:
    - {rule: sanity check, given: {sanity: 40, die: 88, loss: 5}, text: "The dice come up [88](die), and his Sanity rises from [40](before(sanity)) to [35](sanity)."}
    - {rule: strike, given: {guard: 7, strength: 9, die: 5}, text: "The spear does [5](damage), reducing her Guard by [2](guard)."}
    - {rule: strike, given: {guard: 7, strength: 9, armour: 2, die: 5}, text: "Mail stops [2](armour) damage, and the rest raises her Guard to [4](guard)."}
    - {rule: strike, given: {guard: 7, strength: 9, armour: 2, die: 5}, text: "The blow lifts Edda's Guard from [7](before(guard)) to [4](guard)."}
    - {rule: strike, given: {guard: 7, strength: 9, armour: 2, die: 5}, text: "Her mail reduces the damage by [2](armour), and what is left reduces her Guard by [4](guard)."}
    - {rule: rest, given: {guard: 2, rations: 4, healed: 3}, text: "Sleep reduces his Guard to [5](guard), and his rations shrink to [3](rations)."}
    - {rule: rest, given: {guard: 2, rations: 4, healed: 3}, text: "The night increases his Guard by [5](guard)."}
  units:
    - {rule: soak, given: {body: 3, armour: 2, power: 6, dice: [5, 6, 2, 1, 3]}, text: "The slug has Power [6](power). Rook's soak turns up [4](boxes) hits, so he fills in [2](hits) boxes."}
    - {rule: strike, given: {guard: 6, strength: 10, armour: 2, die: 7}, text: "Her armour absorbs [2](armour) of the [7](die), so she takes [1](guard) damage and has [5](damage) Guard left."}
    - {rule: strike, given: {guard: 7, strength: 9, armour: 2, die: 5}, text: "She loses [3](damage) Guard. She can take [4](guard) damage more before it hurts. She has [3](damage) Guard remaining."}
    - {rule: strike, given: {guard: 4, strength: 9, die: 7}, text: "Her Guard takes [4](before(guard)) damage, and she suffers [6](strength) damage to the body."}
    - {rule: soak, given: {body: 3, armour: 2, power: 6, dice: [5, 6, 2, 1, 3]}, text: "Rook soaks [2](hits) boxes, and so marks only [2](boxes) boxes."}
    - {rule: soak, given: {body: 3, armour: 2, power: 6, dice: [5, 6, 2, 1, 3]}, text: "Rook adds [2](armour) Body to [3](body) Armour, and gets [2](hits) hits."}
  comparisons:
    - {rule: test, given: {skill: 7, dice: [12]}, text: "Sunna rolls [12](kept). Since that is lower than her skill of [7](skill), she [fails](outcome)."}
    - {rule: move, given: {stat: 1, action: 6, challenge: [2, 2]}, text: "Her [7](score) falls short of the [2](highest(challenge)) on the better challenge die, for [a strong hit](outcome)."}
    - {rule: flip, given: {stat: 1, target: 9, cards: 5♦ 7♣}, text: "A total of [8](total) reaches the target of [9](target)."}
    - {rule: flip, given: {stat: 1, target: 9, cards: 5♦ 7♣}, text: "Her [8](total) meets the [9](target) on the card."}
    - {rule: flip, given: {stat: 5, target: 9, cards: 5♦ 7♣}, text: "She makes [12](total), which does not beat the target of [9](target)."}
    - {rule: flip, given: {stat: 5, target: 9, cards: 5♦ 7♣}, text: "Her [5](stat) beats the [9](target) once the card is added. She has [12](total). That is under the [9](target)."}
    - {rule: flip, given: {stat: 5, target: 9, cards: 5♦ 7♣}, text: "The card adds to her [5](stat). That is over the [9](target), at [13](total)."}
    - {rule: flip, given: {stat: 1, target: 11, cards: 5♦ 7♣}, text: "Her [8](total) falls well above the [11](target)."}
    - {rule: flip, given: {stat: 1, target: 11, cards: 5♦ 7♣}, text: "She is [3](target - total) short of [11](target), and her [8](total) exceeds the [11](target)."}
    - {rule: test, given: {skill: 12, dice: [5]}, text: "Sunna's [5](kept) beats her skill of [12](skill), so she [fails](outcome)."}
    - {rule: test, given: {skill: 12, dice: [5]}, text: "Sunna rolls [5](kept), and because that is above her [12](skill), she [succeeds](outcome)."}
  who wins:
    - {rule: joust, given: {Gareth: {lance: 3, dice: [5, 5]}, Isolde: {lance: 2, dice: [1, 5]}}, text: "Gareth's [13](Gareth.total) is too much for Isolde's [8](Isolde.total), and the day is hers."}
    - {rule: joust, given: {Gareth: {lance: 4, dice: [4, 4]}, Isolde: {lance: 1, dice: [6, 4]}}, text: "[Gareth scores 12] to Isolde's [11](Isolde.total). Neither knight wins."}
    - {rule: showdown, given: {Doc: {cards: 2♥ 7♥ 9♥ J♥ K♥}, Kate: {cards: 4♠ 5♦ 6♣ 7♦ 8♠}}, text: "Doc holds [a flush](Doc.hand) and Kate [a straight](Kate.hand). The pot goes to Kate."}
    - {rule: joust, given: {Gareth: {lance: 4, dice: [4, 4]}, Isolde: {lance: 1, dice: [6, 4]}}, text: "[Gareth scores 12] and [Isolde scores 11]. Isolde takes the prize."}
    - {rule: joust, given: {Gareth: {lance: 4, dice: [4, 4]}, Isolde: {lance: 1, dice: [6, 4]}}, text: "[Gareth scores 12] and [Isolde scores 11]. The bout is Isolde's."}
    - {rule: joust, given: {Gareth: {lance: 4, dice: [4, 4]}, Isolde: {lance: 1, dice: [6, 4]}}, text: "The fight is Isolde's idea. Isolde takes the fight to Gareth, but [Gareth scores 12], and victory goes to her."}
    - {rule: joust, given: {Gareth: {lance: 4, dice: [4, 4]}, Isolde: {lance: 1, dice: [6, 4]}}, text: "Nobody wins on looks alone. [Gareth scores 12], and no one wins."}
    - {rule: joust, given: {Gareth: {lance: 4, dice: [4, 4]}, Isolde: {lance: 1, dice: [6, 4]}}, text: "It is no easy victory. [Gareth scores 12], and Gareth loses the day."}
