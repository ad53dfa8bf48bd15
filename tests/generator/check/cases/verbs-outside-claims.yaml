# Verbs for steps, choices and wins, each beside its twin with one slip. The labels are model-labelled.
game:
  characters:
    Mira: {pronoun: she}
    Tobin: {pronoun: he}
  rules:
    horror:
      given: [sanity]
      steps: {roll: d%, passed: roll <= sanity, loss: 1 if passed else d6, shaken: loss >= 5}
      changes: {sanity: sanity - loss}
    hack:
      given: [pool, threshold]
      steps:
        dice: roll(pool, d6)
        hits: count_at_least(dice, 5)
        ones: count(dice, 1)
        glitch: ones * 2 > pool
        net: hits - threshold
        outcome: {success: hits >= threshold, failure: otherwise}
    joust:
      each side:
        given: [riding]
        steps: {dice: 2d6, total: dice + riding}
      winner: highest total
      then: {margin: winner.total - loser.total}
      says:
      - '{side} rolls {dice}'
      - {'{winner} unhorses {loser}': not tie}
    strike:
      given: [bonus, defence, armour, health]
      steps: {die: d20, attack: die + bonus, hit: attack >= defence, blow: d8 if hit else 0, damage: 'highest(0,
          blow - armour)', dead: damage >= health}
      changes: {health: 'highest(0, health - damage)'}
    race:
      each side:
        given:
        - {distance: 0}
        - {fuel: 3}
      on your turn:
      - choose:
          pace: [cruise, sprint]
        refuses: {the tank is empty: pace == "sprint" and fuel == 0}
        steps: {move: 2d6 if pace == "sprint" else d6}
        changes: {distance: distance + move, fuel: fuel - (1 if pace == "sprint" else 0)}
        says: '{me} reaches space {distance}'
      ends when: distance >= 15
      winner: highest distance
    fair:
      each side:
        given:
        - {gold: 10}
        - {lots: 0}
      play:
      - while: sum(everyone.lots) < 2
        play:
        - who: everyone
          secretly: true
          choose: {bid: 0 to gold}
          says: '{me} bids {bid}'
        - who: highest bid
          changes: {gold: gold - bid, lots: lots + 1}
          says: '{me} takes the lot'
      winner: highest lots
      on tie: highest gold
    save:
      given: [will, stress]
      steps: {die: d20, saved: die <= will, strain: 0 if saved else 2}
      changes: {stress: stress + strain}
right:
  a step told in other words:
    - {rule: horror, given: {sanity: 55, roll: 31}, text: "Agnes rolls [31](roll) and passes. Even so, her Sanity goes down to [54](sanity)."}
    - {rule: strike, given: {bonus: 4, defence: 13, armour: 2, health: 11, die: 14, blow: 7}, text: "Her [18](attack) clears its Defence of [13](defence), and she deals [five](damage) damage."}
    - {rule: strike, given: {bonus: 4, defence: 13, armour: 2, health: 11, die: 6}, text: "Sela rolls [6](die), for [10](attack) in all. That's a miss, and the gnoll keeps all [11](health) of its health."}
    - {rule: strike, beats: [{given: {bonus: 4, defence: 13, armour: 2, health: 11, die: 14, blow: 7}, text: "Sela rolls [18](attack) and hits."}, {given: {die: 5}, text: "She rolls [9](attack) and misses again."}, {given: {die: 17, blow: 8}, text: "Then she rolls [21](attack), and [kills it](dead)."}]}
    - {rule: strike, given: {bonus: 4, defence: 13, armour: 2, health: 11, die: 14, blow: 7}, text: "Sela's attack of [18](attack) hits the gnoll, whose Defence is [13](defence)."}
    - {rule: save, given: {will: 12, stress: 3, die: 9}, text: "Juno rolls [9](die) against her Will of [12](will), and is saved. Her Stress stays at [3](stress)."}
    - {rule: horror, given: {sanity: 55, roll: 31}, text: "Agnes rolls [31](roll), and does not fail. She is left on [54](sanity)."}
    - {rule: horror, given: {sanity: 55, roll: 72, loss: 4}, text: "Harvey rolls [72](roll), and fails again."}
    - {rule: horror, given: {sanity: 55, roll: 72, loss: 4}, text: "Harvey rolls [72](roll). The test is unsuccessful."}
    - {rule: horror, given: {sanity: 55, roll: 72, loss: 4}, text: "His [72](roll) fails the Sanity test."}
    - {rule: strike, given: {bonus: 4, defence: 13, armour: 2, health: 11, die: 14, blow: 7}, text: "Sela gets [18](attack). It's a hit."}
    - {rule: strike, given: {bonus: 4, defence: 13, armour: 2, health: 11, die: 6}, text: "Sela gets [10](attack) and hits the wall. She does not hit."}
    - {rule: strike, given: {bonus: 4, defence: 13, armour: 2, health: 11, die: 6}, text: "A [10](attack) misses the gnoll."}
    - {rule: strike, given: {bonus: 4, defence: 13, armour: 2, health: 11, die: 6}, text: "Sela gets [10](attack), which is not enough to hit. She misses completely."}
  outcomes and choices:
    - {rule: hack, given: {pool: 6, threshold: 2, dice: [5, 6, 2, 1, 5, 3]}, text: "With [three](hits) hits, Wren succeeds with [one](net) to spare."}
    - {rule: hack, given: {pool: 5, threshold: 3, dice: [1, 1, 6, 1, 4]}, text: "Dax gets [one](hits) hit. He doesn't succeed, and the alarm starts to howl."}
    - {rule: hack, given: {pool: 5, threshold: 3, dice: [1, 1, 6, 1, 4]}, text: "Dax has just [one](hits) hit to show for it, and the hack is unsuccessful."}
    - {rule: hack, given: {pool: 6, threshold: 2, dice: [5, 6, 2, 1, 5, 3]}, text: "Wren gets [three](hits) hits. The hack is successful."}
    - {rule: hack, given: {pool: 5, threshold: 3, dice: [1, 1, 6, 1, 4]}, text: "Dax gets [one](hits) hit, and does not succeed."}
    - {rule: race, given: {Mira: {pace: sprint, move: [5, 4]}, Tobin: {pace: cruise, move: 4}}, text: "Mira sprints to space [9](Mira.distance), and Tobin cruises to space [4](Tobin.distance)."}
    - {rule: race, given: {Mira: {pace: sprint, move: [5, 4]}, Tobin: {pace: cruise, move: 4}}, text: "Mira moves [9](Mira.move). Mira sprints."}
  a unit after the number:
    - {rule: hack, given: {pool: 6, threshold: 2, dice: [5, 6, 2, 1, 5, 3]}, text: "The lock calls for [two](threshold) hits or more. Wren gets [three](hits), [a success](outcome)."}
    - {rule: hack, given: {pool: 6, threshold: 2, dice: [5, 6, 2, 1, 5, 3]}, text: "Wren's [three](hits) hits exceed the threshold of [two](threshold)."}
    - {rule: hack, given: {pool: 5, threshold: 3, dice: [1, 1, 6, 1, 4]}, text: "Dax manages [one](hits) hit, short of the [three](threshold) he needed."}
    - {rule: hack, given: {pool: 6, threshold: 2, dice: [5, 6, 2, 1, 5, 3]}, text: "Wren's [three](hits) hits are more than the [two](threshold) required."}
    - {rule: hack, given: {pool: 6, threshold: 2, dice: [5, 6, 2, 1, 5, 3]}, text: "Wren needs [two](threshold) hits or more, and gets [three](hits) hits over the course of a minute."}
    - {rule: horror, given: {sanity: 55, roll: 72, loss: 4}, text: "A roll of [72](roll) is too high. Harvey crosses off [4](loss) Sanity and writes in [51](sanity)."}
    - {rule: horror, given: {sanity: 55, roll: 72, loss: 4}, text: "Harvey rolls [72](roll). Had he rolled lower, he would have passed; as it is, [4](loss) Sanity is lost."}
    - {rule: horror, given: {sanity: 55, roll: 72, loss: 4}, text: "Harvey rolls [72](roll), and the sight costs him [4](loss) Sanity."}
    - {rule: strike, given: {bonus: 4, defence: 13, armour: 2, health: 11, die: 14, blow: 7}, text: "Sela hits for [5](damage), and the gnoll is down to [6](health) health."}
    - {rule: strike, given: {bonus: 4, defence: 13, armour: 2, health: 11, die: 14, blow: 7}, text: "Sela deals [5](damage), leaving it with [6](health) health."}
  within:
    - {rule: save, given: {will: 12, stress: 3, die: 16}, text: "Juno's [16](die) is above her Will of [12](will), so she takes [two](strain) strain."}
    - {rule: save, given: {will: 12, stress: 3, die: 9}, text: "Juno rolls [9](die), within her Will of [12](will)."}
    - {rule: save, given: {will: 12, stress: 3, die: 16}, text: "Juno rolls [16](die), which is within [4](die - will) of her Will of [12](will). She fails."}
  supposing:
    - {rule: joust, given: {Mira: {riding: 3, dice: [4, 5]}, Tobin: {riding: 1, dice: [6, 1]}}, text: "Mira gets [12](Mira.total). Had she rolled worse, no one wins."}
    - {rule: joust, given: {Mira: {riding: 3, dice: [4, 5]}, Tobin: {riding: 1, dice: [6, 1]}}, text: "Mira gets [12](Mira.total), but had she rolled worse, Tobin wins."}
  who wins:
    - {rule: joust, given: {Mira: {riding: 3, dice: [1, 2]}, Tobin: {riding: 1, dice: [5, 5]}}, text: "Despite her skill, Mira does not win: Tobin's [5 + 5 + 1 = 11](Tobin.total) sees to that."}
    - {rule: race, beats: [{given: {Mira: {pace: sprint, move: [5, 4]}, Tobin: {pace: cruise, move: 4}}, text: "Mira races to [9](Mira.distance); Tobin trails on [4](Tobin.distance)."}, {given: {Mira: {pace: cruise, move: 6}}, text: "She rolls a [6](Mira.move), crosses the line, and wins the race."}]}
    - {rule: fair, beats: [{given: {Mira: {bid: 4}, Tobin: {bid: 3}}, text: "[Mira takes the lot] for [4](Mira.bid)."}, {given: {Mira: {bid: 2}, Tobin: {bid: 7}}, text: "Tobin wins the next with [7](Tobin.bid). The lots are level, but Mira has more gold and wins the game."}]}
    - {rule: fair, beats: [{given: {Mira: {bid: 4}, Tobin: {bid: 3}}, text: "[Mira bids 4]."}, {given: {Mira: {bid: 2}, Tobin: {bid: 7}}, text: "[Tobin bids 7]. With [6](Mira.gold) gold to his [3](Tobin.gold), Mira wins on the tie-break."}]}
    - {rule: joust, given: {Mira: {riding: 3, dice: [4, 5]}, Tobin: {riding: 1, dice: [6, 1]}}, text: "Tobin rolls [7](Tobin.dice) and loses."}
    - {rule: joust, given: {Mira: {riding: 3, dice: [4, 5]}, Tobin: {riding: 1, dice: [6, 1]}}, text: "Mira gets [12](Mira.total), turns her horse and wins the contest."}
    - {rule: joust, given: {Mira: {riding: 3, dice: [4, 5]}, Tobin: {riding: 1, dice: [6, 1]}}, text: "Tobin gets [8](Tobin.total), but the mare rolls on and wins. Mira does not lose."}
    - {rule: joust, given: {Mira: {riding: 3, dice: [4, 5]}, Tobin: {riding: 1, dice: [6, 1]}}, text: "Tobin gets [8](Tobin.total), but [Mira rolls 4 and 5] and wins. Tobin loses."}
    - {rule: joust, given: {Mira: {riding: 3, dice: [4, 5]}, Tobin: {riding: 1, dice: [6, 1]}}, text: "Tobin gets [8](Tobin.total) against Mira, who charges and wins. He does not win."}
    - {rule: race, given: {Mira: {pace: sprint, move: [5, 4]}, Tobin: {pace: cruise, move: 4}}, text: "Mira moves [9](Mira.move), and is well placed."}
    - {rule: race, beats: [{given: {Mira: {pace: sprint, move: [5, 4]}, Tobin: {pace: cruise, move: 4}}, text: "Mira moves [9](Mira.move)."}, {given: {Mira: {pace: cruise, move: 6}}, text: "Mira moves [6](Mira.move) and wins the game."}]}
    - {rule: fair, beats: [{given: {Mira: {bid: 4}, Tobin: {bid: 3}}, text: "[Mira bids 4]."}, {given: {Mira: {bid: 2}, Tobin: {bid: 7}}, text: "Tobin bids [7](Tobin.bid) and wins. Tobin wins the lot."}]}
    - {rule: fair, beats: [{given: {Mira: {bid: 4}, Tobin: {bid: 3}}, text: "[Mira bids 4]."}, {given: {Mira: {bid: 2}, Tobin: {bid: 7}}, text: "[Tobin bids 7]. The bidding ends."}]}
  a rival:
    - {rule: joust, given: {Mira: {riding: 3, dice: [4, 5]}, Tobin: {riding: 1, dice: [6, 1]}}, text: "Mira comes to [12](Mira.total), while her opponent can only manage [8](Tobin.total)."}
    - {rule: joust, given: {Mira: {riding: 3, dice: [4, 5]}, Tobin: {riding: 1, dice: [6, 1]}}, text: "Mira rolls [9](Mira.dice) and loses her hat. Mira does not win by much. Mira's rival has [8](Tobin.total)."}
    - {rule: joust, given: {Mira: {riding: 3, dice: [4, 5]}, Tobin: {riding: 1, dice: [6, 1]}}, text: "Tobin gets [8](Tobin.total), while his rival gets [12](Mira.total)."}
wrong:
  a step told in other words:
    - {rule: horror, given: {sanity: 55, roll: 31}, text: "Agnes rolls [31](roll) and does not pass. Even so, her Sanity goes down to [54](sanity)."}
    - {rule: strike, given: {bonus: 4, defence: 13, armour: 2, health: 11, die: 14, blow: 7}, text: "Her [18](attack) misses its Defence of [13](defence), and she deals [five](damage) damage."}
    - {rule: strike, given: {bonus: 4, defence: 13, armour: 2, health: 11, die: 6}, text: "Sela rolls [6](die), for [10](attack) in all. That's a hit, and the gnoll keeps all [11](health) of its health."}
    - {rule: strike, beats: [{given: {bonus: 4, defence: 13, armour: 2, health: 11, die: 14, blow: 7}, text: "Sela rolls [18](attack) and hits."}, {given: {die: 5}, text: "She rolls [9](attack) and hits again."}, {given: {die: 17, blow: 8}, text: "Then she rolls [21](attack), and [kills it](dead)."}]}
    - {rule: strike, given: {bonus: 4, defence: 13, armour: 2, health: 11, die: 14, blow: 7}, text: "Sela's attack of [18](attack) misses the gnoll, whose Defence is [13](defence)."}
    - {rule: save, given: {will: 12, stress: 3, die: 9}, text: "Juno rolls [9](die) against her Will of [12](will), and is not saved. Her Stress stays at [3](stress)."}
    - {rule: horror, given: {sanity: 55, roll: 31}, text: "Agnes rolls [31](roll), and doesn't pass. She is left on [54](sanity)."}
    - {rule: horror, given: {sanity: 55, roll: 72, loss: 4}, text: "Harvey rolls [72](roll), and passes again."}
    - {rule: horror, given: {sanity: 55, roll: 72, loss: 4}, text: "Harvey rolls [72](roll). The test is successful."}
    - {rule: horror, given: {sanity: 55, roll: 72, loss: 4}, text: "His [72](roll) passes the Sanity test."}
    - {rule: strike, given: {bonus: 4, defence: 13, armour: 2, health: 11, die: 14, blow: 7}, text: "Sela gets [18](attack). It's a miss."}
    - {rule: strike, given: {bonus: 4, defence: 13, armour: 2, health: 11, die: 6}, text: "Sela gets [10](attack) and hits the wall. She does not miss."}
    - {rule: strike, given: {bonus: 4, defence: 13, armour: 2, health: 11, die: 6}, text: "A [10](attack) hits the gnoll."}
    - {rule: strike, given: {bonus: 4, defence: 13, armour: 2, health: 11, die: 6}, text: "Sela gets [10](attack), which is not enough to hit. She hits completely."}
  outcomes and choices:
    - {rule: hack, given: {pool: 6, threshold: 2, dice: [5, 6, 2, 1, 5, 3]}, text: "With [three](hits) hits, Wren fails with [one](net) to spare."}
    - {rule: hack, given: {pool: 5, threshold: 3, dice: [1, 1, 6, 1, 4]}, text: "Dax gets [one](hits) hit. He doesn't fail, and the alarm starts to howl."}
    - {rule: hack, given: {pool: 5, threshold: 3, dice: [1, 1, 6, 1, 4]}, text: "Dax has just [one](hits) hit to show for it, and the hack is successful."}
    - {rule: hack, given: {pool: 6, threshold: 2, dice: [5, 6, 2, 1, 5, 3]}, text: "Wren gets [three](hits) hits. The hack is unsuccessful."}
    - {rule: hack, given: {pool: 5, threshold: 3, dice: [1, 1, 6, 1, 4]}, text: "Dax gets [one](hits) hit, and does not fail."}
    - {rule: race, given: {Mira: {pace: sprint, move: [5, 4]}, Tobin: {pace: cruise, move: 4}}, text: "Mira cruises to space [9](Mira.distance), and Tobin sprints to space [4](Tobin.distance)."}
    - {rule: race, given: {Mira: {pace: sprint, move: [5, 4]}, Tobin: {pace: cruise, move: 4}}, text: "Mira moves [9](Mira.move). Tobin sprints."}
  a unit after the number:
    - {rule: hack, given: {pool: 6, threshold: 2, dice: [5, 6, 2, 1, 5, 3]}, text: "The lock calls for [two](threshold) hits or fewer. Wren gets [three](hits), [a success](outcome)."}
    - {rule: hack, given: {pool: 6, threshold: 2, dice: [5, 6, 2, 1, 5, 3]}, text: "Wren's [three](hits) hits fall short of the threshold of [two](threshold)."}
    - {rule: hack, given: {pool: 5, threshold: 3, dice: [1, 1, 6, 1, 4]}, text: "Dax manages [one](hits) hit, more than the [three](threshold) he needed."}
    - {rule: hack, given: {pool: 6, threshold: 2, dice: [5, 6, 2, 1, 5, 3]}, text: "Wren's [three](hits) hits are fewer than the [two](threshold) required."}
    - {rule: hack, given: {pool: 6, threshold: 2, dice: [5, 6, 2, 1, 5, 3]}, text: "Wren needs [two](threshold) hits or less, and gets [three](hits) hits over the course of a minute."}
    - {rule: horror, given: {sanity: 55, roll: 72, loss: 4}, text: "A roll of [72](roll) is too high. Harvey crosses off [51](sanity) Sanity and writes in [4](loss)."}
    - {rule: horror, given: {sanity: 55, roll: 72, loss: 4}, text: "Harvey rolls [72](roll). Had he rolled lower, he would have passed; as it is, [51](sanity) Sanity is lost."}
    - {rule: horror, given: {sanity: 55, roll: 72, loss: 4}, text: "Harvey rolls [72](roll), and the sight costs him [51](sanity) Sanity."}
    - {rule: strike, given: {bonus: 4, defence: 13, armour: 2, health: 11, die: 14, blow: 7}, text: "Sela hits for [5](damage), and the gnoll is down to [5](damage) health."}
    - {rule: strike, given: {bonus: 4, defence: 13, armour: 2, health: 11, die: 14, blow: 7}, text: "Sela deals [5](damage), leaving it with [5](damage) health."}
  within:
    - {rule: save, given: {will: 12, stress: 3, die: 16}, text: "Juno's [16](die) is within her Will of [12](will), so she takes [two](strain) strain."}
    - {rule: save, given: {will: 12, stress: 3, die: 9}, text: "Juno rolls [9](die), above her Will of [12](will)."}
    - {rule: save, given: {will: 12, stress: 3, die: 16}, text: "Juno rolls [16](die), which is within [4](die - will) of her Will of [12](will). She passes."}
  supposing:
    - {rule: joust, given: {Mira: {riding: 3, dice: [4, 5]}, Tobin: {riding: 1, dice: [6, 1]}}, text: "Mira gets [12](Mira.total). No one wins."}
    - {rule: joust, given: {Mira: {riding: 3, dice: [4, 5]}, Tobin: {riding: 1, dice: [6, 1]}}, text: "Mira gets [12](Mira.total), and Tobin wins."}
  who wins:
    - {rule: joust, given: {Mira: {riding: 3, dice: [1, 2]}, Tobin: {riding: 1, dice: [5, 5]}}, text: "Despite her skill, Mira does not lose: Tobin's [5 + 5 + 1 = 11](Tobin.total) sees to that."}
    - {rule: race, beats: [{given: {Mira: {pace: sprint, move: [5, 4]}, Tobin: {pace: cruise, move: 4}}, text: "Mira races to [9](Mira.distance); Tobin trails on [4](Tobin.distance)."}, {given: {Mira: {pace: cruise, move: 6}}, text: "She rolls a [6](Mira.move), crosses the line, and loses the race."}]}
    - {rule: fair, beats: [{given: {Mira: {bid: 4}, Tobin: {bid: 3}}, text: "[Mira takes the lot] for [4](Mira.bid)."}, {given: {Mira: {bid: 2}, Tobin: {bid: 7}}, text: "Tobin wins the next with [7](Tobin.bid). The lots are level, but Tobin has more gold and wins the game."}]}
    - {rule: fair, beats: [{given: {Mira: {bid: 4}, Tobin: {bid: 3}}, text: "[Mira bids 4]."}, {given: {Mira: {bid: 2}, Tobin: {bid: 7}}, text: "[Tobin bids 7]. With [6](Mira.gold) gold to his [3](Tobin.gold), the game ends in a draw."}]}
    - {rule: joust, given: {Mira: {riding: 3, dice: [4, 5]}, Tobin: {riding: 1, dice: [6, 1]}}, text: "Tobin rolls [7](Tobin.dice) and wins."}
    - {rule: joust, given: {Mira: {riding: 3, dice: [4, 5]}, Tobin: {riding: 1, dice: [6, 1]}}, text: "Mira gets [12](Mira.total), turns her horse and loses the contest."}
    - {rule: joust, given: {Mira: {riding: 3, dice: [4, 5]}, Tobin: {riding: 1, dice: [6, 1]}}, text: "Tobin gets [8](Tobin.total), but the mare rolls on and wins. Mira does not win."}
    - {rule: joust, given: {Mira: {riding: 3, dice: [4, 5]}, Tobin: {riding: 1, dice: [6, 1]}}, text: "Tobin gets [8](Tobin.total), but [Mira rolls 4 and 5] and wins. Tobin wins."}
    - {rule: joust, given: {Mira: {riding: 3, dice: [4, 5]}, Tobin: {riding: 1, dice: [6, 1]}}, text: "Tobin gets [8](Tobin.total) against Mira, who charges and wins. He does not lose."}
    - {rule: race, given: {Mira: {pace: sprint, move: [5, 4]}, Tobin: {pace: cruise, move: 4}}, text: "Mira moves [9](Mira.move), and she wins the game."}
    - {rule: race, beats: [{given: {Mira: {pace: sprint, move: [5, 4]}, Tobin: {pace: cruise, move: 4}}, text: "Mira moves [9](Mira.move)."}, {given: {Mira: {pace: cruise, move: 6}}, text: "Mira moves [6](Mira.move) and loses the game."}]}
    - {rule: fair, beats: [{given: {Mira: {bid: 4}, Tobin: {bid: 3}}, text: "[Mira bids 4]."}, {given: {Mira: {bid: 2}, Tobin: {bid: 7}}, text: "Tobin bids [7](Tobin.bid) and wins. Tobin wins the game."}]}
    - {rule: fair, beats: [{given: {Mira: {bid: 4}, Tobin: {bid: 3}}, text: "[Mira bids 4]."}, {given: {Mira: {bid: 2}, Tobin: {bid: 7}}, text: "[Tobin bids 7]. The game is a tie."}]}
  a rival:
    - {rule: joust, given: {Mira: {riding: 3, dice: [4, 5]}, Tobin: {riding: 1, dice: [6, 1]}}, text: "Tobin comes to [12](Mira.total), while his opponent can only manage [8](Tobin.total)."}
    - {rule: joust, given: {Mira: {riding: 3, dice: [4, 5]}, Tobin: {riding: 1, dice: [6, 1]}}, text: "Mira rolls [9](Mira.dice) and loses her hat. Mira does not win by much. Mira's rival has [12](Mira.total)."}
    - {rule: joust, given: {Mira: {riding: 3, dice: [4, 5]}, Tobin: {riding: 1, dice: [6, 1]}}, text: "Tobin gets [8](Tobin.total), while his rival gets [8](Tobin.total)."}
