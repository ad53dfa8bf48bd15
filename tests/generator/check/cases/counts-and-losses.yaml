# Counts of part of a draw, rounds that are rolled again, losses that never happen, and signs.
# The labels are model-labelled.
game:
  characters:
    Ada: {pronoun: she}
    Bertram: {pronoun: he}
  bags:
    lane: {void: 5, debris: 3, pirate: 2, rose: 2}
  rules:
    reading:
      steps: {cards: draw(5)}
    jump:
      steps: {tokens: "draw(3, lane)"}
    ram:
      each side:
        given: [{cups: 0}]
        steps: {charge: d8}
      winner: highest charge
      on tie: roll again
    wager:
      given: [purse, bet]
      steps: {die: d6, lost: die < 3}
      changes: {purse: purse - bet if lost else purse}
    climb:
      given: [skill, weather, target]
      steps: {die: d20, total: die + skill - weather, slips: total < target}
    stoke:
      steps: {gauge: d12, bursts: gauge > 9, leaks: "highest(0, gauge - 10)"}
    rally:
      each side:
        given: [{miles: 0}, {fame: 0}]
        steps: {pace: d6}
      winner: highest pace
      changes: {winner.fame: winner.fame + 1}
    brave:
      given: [dread, holes, toll]
      steps: {die: d6, total: die - dread - holes, lucky: die > 3, holds: total > 0}
      changes: {dread: "dread - 1 if holds else dread + 1"}
right:
  signs:
    - {rule: brave, given: {dread: 1, holes: 2, toll: 5, die: 2}, text: "His roll of [2](die) loses [1](before(dread)) to dread."}
    - {rule: brave, given: {dread: 3, holes: 0, toll: 5, die: 6}, text: "He totals [3](total), and dread eases to [2](dread)."}
    - {rule: brave, given: {dread: 1, holes: 2, toll: 5, die: 2}, text: "He is [out of luck](not lucky), and [loses his hold](not holds)."}
    - {rule: brave, given: {dread: 1, holes: 2, toll: 5, die: 2}, text: "His [2](die) [does not meet the toll](die < toll)."}
    - {rule: brave, given: {dread: 1, holes: 2, toll: 5, die: 6}, text: "After the [2](holes) holes are deducted, he has [3](total)."}
    - {rule: jump, given: {tokens: [rose, void, rose]}, text: "She shows [two roses](tokens)."}
  standings:
    - {rule: rally, given: {Ada: {pace: 5}, Bertram: {pace: 2, fame: 4}}, text: "Ada rolls [5](Ada.pace). Bertram is still ahead on fame."}
    - {rule: rally, given: {Ada: {pace: 5}, Bertram: {pace: 2}}, text: "That puts Ada [3](Ada.pace - Bertram.pace) miles above Bertram."}
    - {rule: rally, given: {Ada: {pace: 5}, Bertram: {pace: 2}}, text: "Bertram rolls [2](Bertram.pace). That gives Bertram the next turn."}
  counts:
    - {rule: reading, given: {cards: Q♥ Q♦ Q♣ 6♥ 6♦}, text: "She has [three Queens](cards) and [two 6s](cards)."}
    - {rule: reading, given: {cards: Q♥ Q♦ Q♣ 6♥ 6♦}, text: "She has [a pair of 6s](cards)."}
    - {rule: jump, given: {tokens: [debris, void, debris]}, text: "She draws [two debris](tokens) and [no pirates](tokens)."}
  rounds:
    - rule: ram
      given: {Ada: {charge: [7, 5]}, Bertram: {charge: [7, 8]}}
      text: Ada has [7](Ada.charge), and so has he. On the reroll Bertram reaches [8](Bertram.charge).
    - {rule: ram, given: {Ada: {charge: 5}, Bertram: {charge: 2}}, text: "The cup is awarded to [Ada](winner), with Bertram in last place."}
  losses:
    - {rule: wager, given: {purse: 9, bet: 2, die: 1}, text: "You roll [1](die), and you forfeit your bet."}
    - {rule: wager, given: {purse: 9, bet: 2, die: 5}, text: "You roll [5](die), and you keep your bet."}
    - {rule: wager, given: {purse: 9, bet: 2}, text: "You pay your bet. It is gone for good [a third](chance: lost) of the time."}
    - {rule: climb, given: {skill: 3, weather: 1, target: 9, die: 4}, text: "He has [6](total) once the weather is subtracted."}
  conditions:
    - {rule: stoke, given: {gauge: 4}, text: "[The boiler holds](not bursts), and [no steam escapes](leaks == 0)."}
    - rule: climb
      given: {skill: 3, weather: 1, target: 9, die: 4}
      text: A [6](total) would have done lower down, but here it is below his target of [9](target).
wrong:
  signs:
    - {rule: brave, given: {dread: 1, holes: 2, toll: 5, die: 2}, text: "He is [in luck](not lucky)."}
    - {rule: brave, given: {dread: 1, holes: 2, toll: 5, die: 2}, text: "He [holds firm](not holds)."}
    - {rule: brave, given: {dread: 1, holes: 2, toll: 5, die: 2}, text: "His [2](die) [meets the toll](die < toll)."}
    - {rule: brave, given: {dread: 1, holes: 2, toll: 5, die: 6}, text: "After the [2](holes) holes are added, he has [3](total)."}
    - {rule: brave, given: {dread: 1, holes: 2, toll: 5, die: 6}, text: "His [two](holes) holes earn him points, for [3](total) in all."}
  standings:
    - {rule: rally, given: {Ada: {pace: 5}, Bertram: {pace: 2, fame: 4}}, text: "Ada rolls [5](Ada.pace). Ada is still ahead on fame."}
    - {rule: rally, given: {Ada: {pace: 5}, Bertram: {pace: 2}}, text: "Ada ends [3](Ada.pace - Bertram.pace) points behind Bertram."}
    - {rule: rally, given: {Ada: {pace: 5}, Bertram: {pace: 2}}, text: "Bertram rolls [2](Bertram.pace). That gives Bertram the race."}
  counts:
    - {rule: reading, given: {cards: Q♥ Q♦ Q♣ 6♥ 6♦}, text: "She has [three 6s](cards)."}
    - {rule: reading, given: {cards: Q♥ Q♦ Q♣ 6♠ 5♦}, text: "She has [two 6s](cards)."}
    - {rule: jump, given: {tokens: [debris, void, debris]}, text: "She draws [one debris](tokens)."}
    - {rule: jump, given: {tokens: [debris, void, debris]}, text: "She draws [no void](tokens)."}
    - {rule: jump, given: {tokens: [debris, void, debris]}, text: "She draws [two debris and a pirate](tokens)."}
  rounds:
    - rule: ram
      given: {Ada: {charge: [7, 5]}, Bertram: {charge: [7, 8]}}
      text: On the reroll Ada has [7](Ada.charge), while Bertram reaches [8](Bertram.charge).
    - {rule: ram, given: {Ada: {charge: 5}, Bertram: {charge: 2}}, text: "Ada charges for [5](Ada.charge), and Bertram takes the cup."}
    - {rule: ram, given: {Ada: {charge: 5}, Bertram: {charge: 2}}, text: "Bertram rolls [2](Bertram.charge). It ends, with Ada in last place."}
  losses:
    - {rule: wager, given: {purse: 9, bet: 2, die: 5}, text: "You roll [5](die), and you forfeit your bet."}
    - {rule: wager, given: {purse: 9, bet: 2, die: 5}, text: "You roll [5](die), and you lose your purse."}
    - {rule: climb, given: {skill: 3, weather: 1, target: 9, die: 4}, text: "He has [6](total) once the weather is added."}
  conditions:
    - {rule: stoke, given: {gauge: 10}, text: "[The boiler holds](bursts)."}
    - {rule: stoke, given: {gauge: 4}, text: "[Some steam escapes](leaks == 0)."}
    - rule: climb
      given: {skill: 3, weather: 1, target: 9, die: 4}
      text: A [6](total) would have done lower down, but here it is above his target of [9](target).
