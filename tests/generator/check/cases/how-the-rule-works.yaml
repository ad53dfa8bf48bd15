# Words for which dice are kept, rounding, Aces, ties with a target, and whose chance it is.
# The labels are model-labelled.
game:
  characters:
    Ada: {pronoun: she}
    Bertram: {pronoun: he}
  deck: {values: {Ace: 1}}
  bags:
    barn: {pig: 2, goat: 2}
  rules:
    best:
      steps: {dice: 3d6, total: "sum(keep_highest(dice, 2))"}
    worst:
      steps: {dice: 2d6, kept: lowest(dice)}
    trimmed:
      steps: {dice: 3d6, total: dice - lowest(dice)}
    halve:
      steps: {die: d12, share: die // 2}
    halve up:
      steps: {die: d12, share: (die + 1) // 2}
    cut:
      steps: {card: draw(1), points: value(card)}
    rank cut:
      steps: {card: draw(1), points: rank(card)}
    accuse:
      given: [alibi]
      steps: {case: d20, jailed: case > alibi}
    persuade:
      given: [resolve]
      steps: {plea: d20, swayed: plea >= resolve}
    trudge:
      given: [skill]
      steps: {sky: d6, target: skill - sky, die: d20, passed: die <= target}
    strike:
      given: [armour, life]
      steps: {blow: d8, damage: "highest(0, blow - armour)"}
      changes: {life: life - damage}
    joust:
      each side:
        given: [{guard: 0}, {mud: 0}]
        steps: {pen: "draw(2, barn)", die: d8, total: die - mud}
      winner: highest total
      then: {dent: "highest(0, winner.total - loser.total - loser.guard)"}
      changes: {loser.mud: loser.mud + 0}
    sprint:
      each side:
        steps: {seconds: d20}
      winner: lowest seconds
    aim:
      given: [skill]
      steps: {die: d20, total: die + skill}
    auction:
      each side:
        given: [{stars: 0}]
      play:
        - while: highest(everyone.stars) < 9
          play:
            - {who: everyone, secretly: true, choose: {bid: 0 to 9}}
            - {who: highest bid, steps: {shot: aim(2)}, changes: {stars: stars + 3}}
      winner: highest stars
right:
  dice that are kept:
    - {rule: best, given: {dice: [2, 5, 4]}, text: "She drops the lowest, for [9](total)."}
    - {rule: worst, given: {dice: [6, 2]}, text: "She must keep the lower die, a [2](kept)."}
    - {rule: worst, given: {dice: [6, 2]}, text: "She has [2](kept). In daylight she would keep the higher die."}
    - {rule: trimmed, given: {dice: [2, 5, 4]}, text: "She discards the lowest die, for [9](total)."}
    - {rule: worst, given: {dice: [6, 2]}, text: "She takes the higher road, and has [2](kept)."}
  rounding:
    - {rule: halve, given: {die: 7}, text: "Rounding down, her share is [3](share)."}
    - {rule: halve up, given: {die: 7}, text: "Her share is [4](share), rounded up."}
    - {rule: halve, given: {die: 7}, text: "She rounds up the herd, and her share is [3](share)."}
  aces:
    - {rule: cut, given: {card: A♠}, text: "The Ace is low, so she has [1](points)."}
    - {rule: rank cut, given: {card: A♠}, text: "The Ace is high, so she has [14](points)."}
  targets:
    - {rule: accuse, given: {alibi: 12, case: 12}, text: "Her [12](case) does not beat the alibi of [12](alibi)."}
    - {rule: persuade, given: {resolve: 12, plea: 12}, text: "Her [12](plea) beats the resolve of [12](resolve)."}
    - {rule: trudge, given: {skill: 12, sky: 3, die: 4}, text: "She needs [9 or less](target), and rolls [4](die)."}
    - {rule: trudge, given: {skill: 12, sky: 3, die: 4}, text: "She subtracts [3](sky), making [9](target)."}
    - {rule: trudge, given: {skill: 12, sky: 3, die: 4}, text: "The target is [9](target), and her [4](die) is lower."}
  amounts:
    - {rule: strike, given: {armour: 3, life: 9, blow: 2}, text: "His armour absorbs the whole blow, for [no damage](damage)."}
    - {rule: strike, given: {armour: 3, life: 9, blow: 5}, text: "He began the day with [9](life), and takes [2](damage)."}
    - {rule: strike, given: {armour: 3, life: 9, blow: 5}, text: "The blow of [5](blow) pierces armour of [3](armour)."}
  sides:
    - rule: joust
      given: {Ada: {pen: [pig, goat], die: 7}, Bertram: {pen: [pig, goat], die: 3, guard: 1, mud: 1}}
      text: Ada has [7](Ada.total), ahead of Bertram's [pig and goat](Bertram.pen) on [2](Bertram.total).
    - rule: joust
      given: {Ada: {die: 7}, Bertram: {die: 3, guard: 1, mud: 1}}
      text: Bertram loses [1](Bertram.mud) point for mud. She wins the joust by [4](dent), less [1](Bertram.guard) for his guard.
    - {rule: sprint, given: {Ada: {seconds: 9}, Bertram: {seconds: 12}}, text: "Ada is [3](Bertram.seconds - Ada.seconds) seconds faster."}
    - {rule: sprint, given: {Ada: {}, Bertram: {seconds: 12}}, text: 'Ada has a [55%](chance: winner == "Ada") chance of winning.'}
    - {rule: sprint, given: {Ada: {}, Bertram: {seconds: 12}}, text: 'Bertram loses [55%](chance: winner == "Ada") of the time.'}
  whole games:
    - rule: auction
      given: {Ada: {bid: 4}, Bertram: {bid: 7, shot: 9, stars: 1}}
      text: Bertram outbids Ada, and shoots [9 + 2 = 11](Bertram.shot.total). The game goes on.
    - rule: auction
      given: {Ada: {bid: 4, stars: 3}, Bertram: {bid: 7, shot: 9, stars: 1}}
      text: Bertram trails with [1](before(Bertram.stars)) to Ada's [3](Ada.stars), but reaches [4](Bertram.stars).
wrong:
  dice that are kept:
    - {rule: best, given: {dice: [2, 5, 4]}, text: "She drops the highest, for [9](total)."}
    - {rule: worst, given: {dice: [6, 2]}, text: "She must keep the higher die, and has [2](kept)."}
  rounding:
    - {rule: halve, given: {die: 7}, text: "Rounding up, her share is [3](share)."}
  aces:
    - {rule: cut, given: {card: A♠}, text: "The Ace is high, so she has [1](points)."}
  targets:
    - {rule: accuse, given: {alibi: 12, case: 12}, text: "Her [12](case) beats the alibi of [12](alibi)."}
    - {rule: trudge, given: {skill: 12, sky: 3, die: 4}, text: "She needs [9 or more](target), and rolls [4](die)."}
    - {rule: trudge, given: {skill: 12, sky: 3, die: 4}, text: "The target is [9](target), and her [4](die) is higher."}
  amounts:
    - {rule: strike, given: {armour: 3, life: 9, blow: 5}, text: "He takes [2](damage), and began the day with [7](life)."}
    - {rule: strike, given: {armour: 3, life: 9, blow: 5}, text: "He takes [2](damage), as it may add [3](armour)."}
    - {rule: strike, given: {armour: 3, life: 9, blow: 2}, text: "The blow of [2](blow) pierces armour of [3](armour)."}
    - {rule: strike, given: {armour: 3, life: 9, blow: 5}, text: "His life falls from [5](blow) to [7](life)."}
    - {rule: strike, given: {armour: 3, life: 9, blow: 5}, text: "It scrapes off [7](life), leaving [2](damage)."}
  sides:
    - {rule: joust, given: {Ada: {die: 7}, Bertram: {die: 3}}, text: "The dent is [4](dent), and Ada loses the joust."}
    - {rule: sprint, given: {Ada: {seconds: 9}, Bertram: {seconds: 12}}, text: "Ada is [3](Bertram.seconds - Ada.seconds) seconds slower."}
    - {rule: sprint, given: {Ada: {}, Bertram: {seconds: 12}}, text: 'Bertram has a [55%](chance: winner == "Ada") chance of winning.'}
    - {rule: sprint, given: {Ada: {}, Bertram: {seconds: 12}}, text: 'Bertram beats Ada [55%](chance: winner == "Ada") of the time.'}
  whole games:
    - rule: auction
      given: {Ada: {bid: 4}, Bertram: {bid: 7, shot: 9, stars: 1}}
      text: Ada outbids Bertram. He has [4](Bertram.stars).
    - rule: auction
      given: {Ada: {bid: 4}, Bertram: {bid: 7, shot: 9, stars: 1}}
      text: Bertram has [4](Bertram.stars), and the game is over.
    - rule: auction
      given: {Ada: {bid: 4}, Bertram: {bid: 7, shot: 9, stars: 1}}
      text: Bertram shoots [8 + 3 = 11](Bertram.shot.total).
    - rule: auction
      given: {Ada: {bid: 4, stars: 3}, Bertram: {bid: 7, shot: 9, stars: 1}}
      text: Bertram leads with [1](before(Bertram.stars)) to Ada's [3](Ada.stars), and reaches [4](Bertram.stars).
    - rule: auction
      given: {Ada: {bid: 4, stars: 4}, Bertram: {bid: 7, shot: 9, stars: 1}}
      text: Bertram overtakes Ada on [4](Bertram.stars).
