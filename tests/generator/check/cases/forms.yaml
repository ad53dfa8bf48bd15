# Examples with called rules, money, cards, chances and three sides. The labels are model-labelled.
game:
  values: {dc: 12, toll: 1500}
  deck: {values: {Ace: 11, King: 10, Queen: 10, Jack: 10}}
  synonyms: {wreck: [crash, pile-up]}
  tables:
    ranks: {0 or less: Poor, 1-2: Fair, 3-4: Good, 5+: Great}
    spots: {1: left leg, 2: right leg, 3-5: body, 6: head}
  number names: [ranks]
  rules:
    swing: {given: [bonus], steps: {die: d20, total: die + bonus}}
    fight:
      given: [bonus, hp]
      steps: {blow: swing(bonus), lands: blow >= dc, harm: 2d4 if lands else 0}
      changes: {hp: hp - harm}
      refuses: {the dead do not fight: hp <= 0}
    rest: {given: [hp], steps: {gain: d4}, changes: {hp: hp + gain}, says: "recovers {gain} point(s)"}
    drive:
      given: [speed]
      steps: {dice: 2d6, slip: speed - dice, fate: {wreck: slip >= 4, skid: slip >= 1, clean turn: otherwise}}
      says: |
        the car ends in a {fate}
    trade: {given: [crates, price], steps: {gross: crates * price, net: gross - toll}}
    jack: {steps: {hand: draw(3), points: sum(hand), bust: points > 21, reds: 'count(hand, "Hearts", "Diamonds")'}}
    aim: {steps: {die: d6, spot: "lookup(spots, die)"}}
    fudge: {given: [skill], steps: {dice: 4dF, total: dice + skill}}
    sprint:
      each side: {given: [legs], steps: {die: d8, time: 20 - die - legs}}
      winner: lowest time
      says: |
        {side} runs it in {time} second(s)
        {winner} comes first

scripts:
  - &blow {bonus: 3, hp: 9, blow: 11, harm: [3, 2]}
  - &sprint {Zoë: {legs: 2, die: 7}, Jean-Luc: {legs: 3, die: 2}, Bob: {legs: 1, die: 5}}
  - &cards {hand: K♠ 7♥ 6♦}

right:
  written forms:
    - {rule: fight, given: *blow, text: "The die shows **[11](blow.die)**, so the blow is *[11 + 3 = 14](blow)* and [lands](lands) for [5 (3 + 2)](harm)."}
    - {rule: fight, given: *blow, text: "[Fourteen](blow) is [at least 12](blow >= dc), so he loses [five of his nine](harm) points."}
    - {rule: fight, given: *blow, text: "> He swings for [14](blow).\n\n> \"Take 20 of these!\" he cries."}
    - {rule: fight, given: *blow, title: "A blow for [5](harm)", text: "He is left on [4](hp)."}
    - {rule: fight, given: *blow, text: "Round 1: he has [9](hp) hit points. The blow is [14](blow), which is over the difficulty of [12](dc). He takes [5](harm). He has [4](hp) now."}
    - rule: fight
      beats:
      - {given: *blow, text: "He takes [5](harm) and has [4](hp)."}
      - {rule: rest, given: {gain: 1}, text: "That night he [recovered one point], going up to [5](hp)."}
      - {given: {blow: 19, harm: [4, 4]}, text: "With [5](hp) left, he takes [8](harm), and falls to [−3](hp), or [minus three](hp)."}
      - {refused: yes, text: "Alas, [the dead do not fight]."}
    - {rule: drive, given: {speed: 10, dice: [2, 3]}, text: "He is [5](slip) over, and [crashes](fate): [the car ended in a pile-up]."}
    - {rule: drive, given: {speed: 8, dice: [4, 3]}, text: "He [skids](fate) but [does not wreck](fate != \"wreck\"). If he had rolled worse, he would have crashed."}
    - {rule: drive, given: {speed: 5, dice: [6, 6]}, text: "[Boxcars](dice)! He [turns cleanly](fate), with [7 to spare](-slip)."}
    - {rule: drive, given: {speed: 8}, text: "He has [a 1-in-6 chance](chance: slip >= 4) to [crash](flavour), [16.7%](chance: slip >= 4), [about 17%](chance: slip >= 4), [one sixth](chance: slip >= 4), [6/36](chance: slip >= 4), [five to one against](chance: slip >= 4), [17 per cent](chance: slip >= 4), [0.17](chance: slip >= 4)."}
    - {rule: trade, given: {crates: 12, price: 250}, text: "[A dozen](crates) crates at [$250](price) fetch [$3,000](gross), or [three thousand](gross); less the [1,500](toll) toll, [3000 - 1500 = 1500](net). [12 x 250 − 1,500](net) is [fifteen hundred](net)."}
    - {rule: jack, given: *cards, text: "[A King, a seven and a six](hand) make [10 + 7 + 6 = 23](points), so she [busts](bust), [two over](points - 21). [Two](reds) are red."}
    - {rule: jack, given: *cards, text: "[K♠ + 7♥ + 6♦ = 23](points): [over 21](bust)."}
    - {rule: jack, given: *cards, text: "Her [three cards](hand) are [the six of diamonds, the seven of hearts and the king of spades](hand)."}
    - {rule: aim, given: {die: 2}, text: "A [2](die) strikes [his right leg](spot)."}
    - {rule: fudge, given: {skill: 1, dice: [1, -1, -1, -1]}, text: "[One plus and three minuses](dice) is [−2](dice), so [Fair](skill) becomes [Poor (−1)](total)."}
    - {rule: fudge, given: {skill: 3, dice: [1, 0, 0, 1]}, text: "[+ 0 0 +](dice) lifts her from [Good](skill) to [Great](total)."}
    - {rule: sprint, given: *sprint, text: "[Zoë runs it in eleven seconds], Bob in [14](Bob.time) and Jean-Luc in [15](Jean-Luc.time). [Zoë comes first], [3](Bob.time - Zoë.time) seconds ahead of Bob."}
    - {rule: sprint, given: *sprint, text: "Zoë's [11](Zoë.time) beats Bob's [14](Bob.time), and Jean-Luc [is slower than Bob](Jean-Luc.time > Bob.time)."}
    - {rule: sprint, given: *sprint, text: "[Bob beats Jean-Luc](Bob.time < Jean-Luc.time), but [loses to Zoë](winner == \"Zoë\")."}
    - {rule: sprint, given: *sprint, text: "Bob's [14](Bob.time) beats Jean-Luc's [15](Jean-Luc.time), and Bob beats Jean-Luc to the tape."}

wrong:
  written forms:
    - {rule: fight, given: *blow, text: "The die shows [14](blow.die)."}
    - {rule: fight, given: *blow, text: "The blow is [12 + 2 = 14](blow)."}
    - {rule: fight, given: *blow, text: "The blow is [14](blow) and [does not land](lands)."}
    - {rule: fight, given: *blow, text: "The blow is [14](blow) and fails to [land](lands)."}
    - {rule: fight, given: *blow, text: "The blow is [14](blow), [under 12](lands)."}
    - {rule: fight, given: *blow, text: "He takes [5](harm), so [9 − 4 = 5](hp) remain."}
    - {rule: fight, given: *blow, text: "He takes [9 − 4 = 5](harm)."}
    - {rule: fight, given: *blow, text: "He takes [5](harm), half his points."}
    - {rule: fight, given: *blow, text: "He takes [5](harm) from a [d6](harm)."}
    - rule: fight
      beats:
      - {given: *blow, text: "He takes [5](harm) and has [4](hp)."}
      - {rule: rest, given: {gain: 1}, text: "That night he [recovers 1 point], and so has [4](hp)."}
    - rule: fight
      beats:
      - {given: *blow, text: "He takes [5](harm) and has [4](hp)."}
      - {given: {blow: 2}, text: "The second blow [lands](lands) too."}
    - rule: fight
      beats:
      - {given: *blow, text: "He takes [5](harm)."}
      - {given: {blow: 12, harm: [1, 1]}, text: "Starting from [9](before(hp)), he takes [2](harm)."}
    - rule: fight
      beats:
      - {given: *blow, text: "He takes [5](harm)."}
      - {given: {blow: 12, harm: [1, 1]}, text: "After the second blow he has [4](hp)."}
    - {rule: drive, given: {speed: 8, dice: [4, 3]}, text: "He is [1](slip) over, and [crashes](fate)."}
    - {rule: drive, given: {speed: 8, dice: [4, 3]}, text: "He is [1](slip) over, and crashes into the wall."}
    - {rule: drive, given: {speed: 8, dice: [4, 3]}, text: "He is [1](slip) over, and avoids [a skid](fate)."}
    - {rule: drive, given: {speed: 8, dice: [4, 3]}, text: "He is [1](slip) over, and does not skid."}
    - {rule: drive, given: {speed: 8, dice: [4, 3]}, text: "He rolls [snake eyes](dice)."}
    - {rule: drive, given: {speed: 8}, text: "[6 to 1 against](chance: slip >= 4)."}
    - {rule: drive, given: {speed: 8}, text: "[5 to 1 on](chance: slip >= 4)."}
    - {rule: drive, given: {speed: 8}, text: "[about 25%](chance: slip >= 4)."}
    - {rule: drive, given: {speed: 8}, text: "[16%](chance: slip >= 4)."}
    - {rule: trade, given: {crates: 12, price: 250}, text: "They fetch [$3,500](gross)."}
    - {rule: trade, given: {crates: 12, price: 250}, text: "They fetch [10 × 300 = 3000](gross)."}
    - {rule: jack, given: *cards, text: "[A Queen, a seven and a six](hand) make [23](points)."}
    - {rule: jack, given: *cards, text: "[Q♠ + 7♥ + 6♦ = 23](points)."}
    - {rule: jack, given: *cards, text: "She has [23](points), with the Ace of Spades."}
    - {rule: jack, given: *cards, text: "She has [23](points), thanks to a Queen."}
    - {rule: jack, given: *cards, text: "She has [23](points), [under 21](bust)."}
    - {rule: jack, given: *cards, text: "She has [23](points), and is not bust."}
    - {rule: aim, given: {die: 2}, text: "A [2](die) strikes [his left leg](spot)."}
    - {rule: aim, given: {die: 2}, text: "A [2](die) strikes his left [leg](spot)."}
    - {rule: fudge, given: {skill: 3, dice: [1, 0, 0, 1]}, text: "[+ 0 − +](dice) makes [Great](total)."}
    - {rule: fudge, given: {skill: 3, dice: [1, 0, 0, 1]}, text: "She gets a Good [+5](total)."}
    - {rule: sprint, given: *sprint, text: "Zoë takes [11](Zoë.time), and Bob comes first."}
    - {rule: sprint, given: *sprint, text: "Zoë takes [11](Zoë.time), Bob [15](Jean-Luc.time)."}
    - {rule: sprint, given: *sprint, text: "Zoë sets off. Bob follows, and [runs it in 11 seconds]."}
