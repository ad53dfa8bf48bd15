# The Brass Cage: a gambling hall's dice cage and its wheel
game:
  title: The Brass Cage
  values:
    table limit: 10
  rules:
    cage:
      given: [chips, stake, call]
      refuses:
        the stake is over the table limit: stake > table_limit
        the house gives no credit: stake > chips
      steps:
        dice: 3d6
        matches: count(dice, call)
        outcome:
          jackpot: matches == 3
          payout: matches >= 1
          bust: otherwise
        prize: stake * 10 if matches == 3 else stake * matches
      changes:
        chips: chips + prize if matches > 0 else chips - stake
    wheel:
      given: [chips]
      steps:
        spin: d12
        colour:
          gold: spin == 12
          red: spin >= 8
          black: otherwise
        prize: 9 if colour == "gold" else 3 if colour == "red" else 0
      changes:
        chips: chips - 2 + prize
      says: the wheel stops on {colour}
examples:
  - rule: cage
    given: {chips: 20, stake: 3, call: 4, dice: [4, 1, 6]}
    text: Dolores stakes [3](stake) chips on the [4](call). The cage shows [4, 1 and 6](dice), so the house pays her [3](prize) and her stack grows to [23](chips).
    slips:
      - {kind: claim, old: "[23]", new: "[26]"}
      - {kind: prose, old: "the house pays her", new: "she pays the house"}
  - rule: cage
    given: {chips: 14, stake: 5, call: 2, dice: [2, 5, 2]}
    text: The Colonel's number turns up [twice](matches). His stake of [5](stake) earns him [5 × 2 = 10](prize) chips, and he now has [24](chips).
    slips:
      - {kind: prose, old: "he now has", new: "he has won"}
  - rule: cage
    given: {chips: 12, stake: 4, call: 6, dice: [1, 3, 5]}
    text: Fitch calls [6](call) and watches the dice settle on [1, 3 and 5](dice). That is [a bust](outcome). He forfeits his stake and is left with [8](chips) chips.
    slips:
      - {kind: prose, old: "forfeits his stake", new: "keeps his stake"}
      - {kind: claim, old: "[1, 3 and 5]", new: "[1, 3 and 4]"}
  - rule: cage
    given: {chips: 6, stake: 2, call: 5, dice: [5, 5, 5]}
    text: Every die shows Mei's number, and the bell rings for [a jackpot](outcome). Her bet of [2](stake) brings in [20](prize) chips.
    slips:
      - {kind: claim, old: "[20]", new: "[6]"}
      - {kind: quantity, old: "Every die shows", new: "Two dice show"}
  - rule: cage
    given: {chips: 10, stake: 1, call: 3}
    text: Whatever you call, you lose your stake [about 58%](chance:outcome == "bust") of the time.
    slips:
      - {kind: prose, old: "you lose your stake", new: "you get paid"}
  - rule: cage
    beats:
      - given: {chips: 9, stake: 6, call: 1, dice: [2, 4, 4]}
        text: Fitch risks [6](stake) chips and gets [no matches](matches), which takes him down to [3](chips).
      - refused: yes
        text: He asks for the same bet again, but [the house gives no credit].
    slips:
      - {kind: claim, old: "[the house gives no credit]", new: "[the stake is over the table limit]"}
      - {kind: prose, old: "down to", new: "up to"}
  - rule: wheel
    given: {chips: 7, spin: 9}
    text: Mei pays for a spin and gets a [9](spin). [The wheel stops on red], which is worth [3](prize) chips, so she walks away with [8](chips).
    slips:
      - {kind: claim, old: "[8]", new: "[10]"}
  - rule: wheel
    given: {chips: 5, spin: 7}
    text: A [7](spin) is still [black](colour). The Colonel collects [nothing](prize), and the price of the spin leaves him [3](chips) chips.
    slips:
      - {kind: claim, old: "[black]", new: "[red]"}
  - rule: wheel
    beats:
      - given: {chips: 4, spin: 2}
        text: Dolores comes to the wheel with [4](before(chips)) chips. Her first spin lands on [black](colour), and she has [2](chips) left.
      - given: {spin: 12}
        text: She spends those on another, and [the wheel stops on gold]. The prize of [9](prize) is now all the money that she has.
    slips:
      - {kind: quantity, old: "spends those on another", new: "spends 1 chip on another"}
      - {kind: claim, old: "[9]", new: "[12]"}
  - rule: wheel
    given: {chips: 10}
    text: The wheel pays something on [5 spins in 12](chance:prize > 0), but gold comes up only [1 time in 12](chance:colour == "gold").
    slips:
      - {kind: prose, old: "but gold comes", new: "but red comes"}
