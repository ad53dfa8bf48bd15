game:
  title: Night at the Gallery
  deck:
    values: {Ace: 1, Jack: 10, Queen: 10, King: 10}
  values: {limit: 15}
  characters:
    Magpie: {pronoun: she}
    Watchman: {pronoun: he}
  rules:
    creep:
      given: [rooms, slippers: 0]
      steps:
        cards: draw(rooms)
        racket: sum(cards) - slippers
        caught: racket > limit
        jewels: 0 if caught else count(cards, "Diamonds")
    chase:
      each side:
        given: [speed, breath: 3]
        steps:
          card: draw(1)
          pace: value(card) + speed
      winner: highest pace
      on tie: last side wins
      changes:
        loser.breath: loser.breath - 1
      says:
        - "{side} turns up {card}"
        - "{winner} outruns {loser}"
examples:
  - rule: creep
    given: {rooms: 3, cards: 4♦ 2♣ 7♦}
    text: |
      Pilar creeps through [three](rooms) rooms and turns over [4♦, 2♣ and 7♦](cards). Her racket of [13](racket) is within the limit of [15](limit), so she leaves with [two](jewels) jewels.
    slips:
      - {kind: claim, old: "7♦]", new: "7♥]"}
      - {kind: prose, old: "is within", new: "is over"}
  - rule: creep
    given: {rooms: 2, cards: K♦ 8♠}
    text: |
      [The King of Diamonds and the Eight of Spades](cards) come to [18](racket). Benny is [caught](caught), and gets [no jewels](jewels).
    slips:
      - {kind: claim, old: "[18]", new: "[21]"}
  - rule: creep
    given: {rooms: 2, slippers: 3, cards: Q♥ 8♦}
    text: |
      Pilar draws [Q♥ and 8♦](cards), which would ordinarily wake the house. Her slippers take off [3](slippers), leaving exactly [15](racket), and she is [not caught](caught). The diamond earns her [one](jewels) jewel.
    slips:
      - {kind: prose, old: "slippers take off", new: "slippers add"}
      - {kind: prose, old: "The diamond earns", new: "The heart earns"}
  - rule: creep
    given: {rooms: 4, cards: A♠ A♦ 5♣ 3♥}
    text: |
      Aces are low, so Benny is glad to see [two Aces](cards) among his [four cards](cards). He makes a racket of just [10](racket), and pockets [1](jewels) jewel.
    slips:
      - {kind: prose, old: "Aces are low", new: "Aces are high"}
      - {kind: claim, old: "[two Aces]", new: "[three Aces]"}
  - rule: creep
    given: {rooms: 1}
    text: |
      A timid thief who tries only [one](rooms) room is never caught, and comes out with a jewel [one time in four](chance: jewels == 1).
    slips:
      - {kind: claim, old: "one time in four", new: "one time in three"}
  - rule: creep
    given: {rooms: 3, cards: 6♣ 5♠ 2♠}
    text: |
      Pilar draws [three black cards](cards) that add up to [13](racket). Nobody hears her, but she finds [nothing](jewels) worth taking.
    slips:
      - {kind: prose, old: "Nobody hears her, but", new: "She is caught, and"}
  - rule: chase
    given: {Magpie: {speed: 2, card: 9♣}, Watchman: {speed: 1, card: 6♥}}
    text: |
      [Magpie turns up the 9♣] for a pace of [11](Magpie.pace), while the Watchman puffs along at [7](Watchman.pace). [She outruns the Watchman], and he drops to [2](Watchman.breath) breath.
    slips:
      - {kind: side, old: "and he drops", new: "and she drops"}
      - {kind: quantity, old: "puffs along at", new: "turns up the 5♥ and puffs along at"}
  - rule: chase
    given: {Magpie: {speed: 2, card: 5♦}, Watchman: {speed: 1, card: 6♠}}
    text: |
      Both runners have a pace of [7](Magpie.pace). Ties go to the pursuer, so [the Watchman](winner) wins, and Magpie loses a breath.
    slips:
      - {kind: prose, old: "Magpie loses a breath", new: "he loses a breath"}
  - rule: chase
    beats:
      - given: {Magpie: {speed: 3, breath: 2, card: A♥}, Watchman: {speed: 0, card: J♣}}
        text: |
          On the stairs Magpie draws [an Ace](Magpie.card), and her [4](Magpie.pace) is no match for his [10](Watchman.pace). She has [1](Magpie.breath) breath left.
      - given: {Magpie: {card: 8♥}, Watchman: {card: 3♠}}
        text: |
          Out on the roof it is another story: [Magpie outruns the Watchman], [11](Magpie.pace) to [3](Watchman.pace).
    slips:
      - {kind: claim, old: "[4](Magpie.pace)", new: "[14](Magpie.pace)"}
      - {kind: side, old: "[Magpie outruns the Watchman]", new: "[the Watchman outruns Magpie]"}
  - rule: chase
    given: {Magpie: {speed: 1, card: K♠}, Watchman: {speed: 2, breath: 1, card: 4♦}}
    text: |
      The Watchman is the faster runner, with a speed of [2](Watchman.speed), but he draws only [the Four of Diamonds](Watchman.card). Magpie's [King](Magpie.card) carries her clear, and he is left with [no breath](Watchman.breath).
    slips:
      - {kind: side, old: "Magpie's [King]", new: "The Watchman's [King]"}
