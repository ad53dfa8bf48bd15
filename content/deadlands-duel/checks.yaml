# Checked but not printed: the corners of the rules, and the options that are not in use.
examples:
  - title: A Wild Card's chances
    rule: trait roll
    given: {die: d4}
    text: |
      A Wild Card with a [d4](die) succeeds [62.5%](chance: successes > 0) of the time, and gets a raise
      [19.3%](chance: successes > 1) of the time.

  - title: Untrained
    rule: face off
    given:
      Mercy: {uses: Intimidation, face off: [4, 1, 3]}
      Rowdy: {face off: 2}
    text: |
      [Mercy rolls 4 + 1 on the d4 and 3 on the Wild Die], so [Mercy's Intimidation comes to 5 − 2 = 3].
      [Rowdy flinches].

  - title: No such die
    rule: face off
    refused: yes
    given: {Mercy: {taunt: d20}, Rowdy: }
    text: "[The trait dice are d4, d6, d8, d10 and d12]."

  - title: Too eager
    rule: board
    refused: yes
    given: {Mercy: {calls at: 2}, Rowdy: }
    text: "[The shot can be called only with 3 to 5 cards on the board]."

  - title: A Joker as a card already held
    rule: reach
    options: {top hand: straight flush, high pairs: ordinary, making a hand: any cards}
    given:
      board: 9♠ 9♥ 8♥ Red Joker 7♥
      Mercy: {hole: 9♦ 9♣, pace: speed}
      Rowdy: {hole: 6♥ 2♣, pace: speed}
    text: |
      [Mercy shows Five of a Kind], on rung [9](rung(Mercy.hand)). [Rowdy shows a Straight Flush], on rung
      [10](rung(Rowdy.hand)).

  - title: The usual order at the top
    rule: bonus dice
    options: {top hand: five of a kind}
    given: {own: Five of a Kind, other: Straight Flush}
    text: "[Five of a Kind](own) is worth [1](dice) die against a [Straight Flush](other)."

  - title: Jacks or better
    rule: reach
    options: {high pairs: jacks or better}
    given:
      board: J♠ 10♥ 2♦
      Mercy: {hole: J♦ 4♣, calls at: 3, pace: speed}
      Rowdy: {hole: 10♣ 5♣, pace: speed}
    text: "[Mercy shows Jacks or Better], on rung [3](rung(Mercy.hand)), and [Rowdy shows a Pair]."

  - title: The foot of the ladder
    rule: bonus dice
    options: {high pairs: ordinary}
    beats:
      - given: {own: Pair, other: High Card}
        text: A [Pair](own) is worth [1](dice) die against a [High Card](other).
      - given: {own: Four of a Kind, other: Pair}
        text: "[Four of a Kind](own) is worth [6](dice) dice against a [Pair](other)."
      - given: {own: Full House, other: Flush}
        text: A [Full House](own) is worth [1](dice) die against a [Flush](other).

  - title: Playing the board
    rule: reach
    options: {making a hand: any cards}
    given:
      board: A♣ 2♣ 3♣ 4♦ 9♣
      Mercy: {hole: K♣ 8♦, pace: speed}
      Rowdy: {hole: 5♥ K♦, pace: speed}
    text: "[Mercy shows a Flush], and with the Ace low [Rowdy shows a Straight]."

  - title: Both hole cards must play
    rule: reach
    options: {making a hand: use the hole}
    given:
      board: A♣ 2♣ 3♣ 4♦ 9♣
      Mercy: {hole: K♣ 8♦, pace: speed}
      Rowdy: {hole: 5♥ K♦, pace: speed}
    text: "[Mercy shows High Card], and [Rowdy shows High Card]."

  - title: An iron plate under the poncho
    rule: hit
    given: {Mercy: {armour: 3, takes: 6}}
    text: "[That is 6 against Mercy's Toughness of 7], and [Mercy is unhurt]."

  - title: Out of bennies
    rule: hit
    refused: yes
    given: {Rowdy: {takes: 9, soaks: yes}}
    text: "[Rowdy has no benny to spend]."

  - title: Four kings and an empty gun
    rule: round
    given:
      Ames: {initiative: K♣, bullets: 0}
      Bell: {initiative: K♦, bullets: 0}
      Cole: {initiative: K♥, bullets: 0}
      Dunn: {initiative: K♠, bullets: 0}
    text: |
      [The order is Dunn, Cole, Bell, Ames]. [Dunn spends the turn reloading], and has [6](Dunn.bullets) bullets.

  - title: The marshal steps in
    rule: round
    given:
      rounds: 19
      Mercy: {initiative: 5♣, shot: [2, 2]}
      Rowdy: {initiative: 3♣, shot: 3}
    text: "[Nobody has won after 20 rounds]."
