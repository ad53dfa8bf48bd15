game:
  title: Pepper and Salt
  characters:
    Zahra: {pronoun: she}
    Tomas: {pronoun: he}
  rules:
    haggle:
      given: [stake: 3]
      each side:
        given: [wit, coins: 10]
        steps:
          dice: 2d8
          offer: highest(dice) + wit
      winner: highest offer
      on tie: no winner
      then:
        margin: 0 if tie else winner.offer - loser.offer
      says:
        - "{side} argues for {offer}"
        - the deal falls through: tie
        - "{winner} outtalks {loser}": not tie
    wager:
      given: [stake]
      each side:
        given: [coins]
        steps:
          weight: d12
      winner: lowest weight
      on tie: roll again
      changes:
        winner.coins: winner.coins + stake
        loser.coins: loser.coins - stake
      says:
        - "{loser} pays {winner} {stake} coin(s)"
examples:
  - rule: haggle
    given: {Zahra: {wit: 2, dice: [7, 3]}, Tomas: {wit: 1, dice: [4, 5]}}
    text: |
      Zahra rolls [7 and 3](Zahra.dice), keeps the higher die and adds her wit, so [she argues for 9]. Tomas can only reach [6](Tomas.offer). [Zahra outtalks Tomas] by [3](margin).
    slips:
      - {kind: side, old: "[Zahra outtalks Tomas]", new: "[Tomas outtalks Zahra]"}
      - {kind: prose, old: "higher die", new: "lower die"}
  - rule: haggle
    given: {Zahra: {wit: 2, dice: [4, 1]}, Tomas: {wit: 1, dice: [5, 5]}}
    text: |
      Over a sack of cloves, Zahra makes an offer of [6](Zahra.offer). Tomas throws [two fives](Tomas.dice), but only one of them counts, and he too has [6](Tomas.offer). Nobody wins, and [the deal falls through].
    slips:
      - {kind: prose, old: "Nobody wins", new: "Tomas wins"}
      - {kind: claim, old: "[6](Tomas.offer)", new: "[11](Tomas.offer)"}
  - rule: haggle
    given: {Zahra: {wit: 3, dice: [2, 2]}, Tomas: {wit: 0, dice: [8, 6]}}
    text: |
      Wit is not everything. Zahra has a wit of [3](Zahra.wit), yet her dice leave her on [5](Zahra.offer). Tomas, who has [none](Tomas.wit), rolls an [8](highest(Tomas.dice)) and carries off the saffron.
    slips:
      - {kind: side, old: "Zahra has a wit", new: "Tomas has a wit"}
  - rule: haggle
    given: {Zahra: {wit: 1}, Tomas: {wit: 1}}
    text: |
      When both traders have a wit of [1](Zahra.wit), they walk away without a deal [about 17%](chance: tie) of the time.
    slips:
      - {kind: claim, old: "about 17%", new: "about 12%"}
  - rule: haggle
    given: {Zahra: {wit: 2, dice: [3, 5]}, Tomas: {wit: 1, dice: [2, 3]}, Idris: {wit: 2, dice: [6, 1]}}
    text: |
      A third trader may join in. [Zahra argues for 7], [Tomas argues for 4] and [Idris argues for 8]. The cinnamon goes to [Idris](winner), and Tomas comes last.
    slips:
      - {kind: prose, old: "Tomas comes last", new: "Zahra comes last"}
      - {kind: quantity, old: "A third trader may join in.", new: "A third trader may join in, also rolling 2d6."}
  - rule: wager
    given: {stake: 2, Zahra: {coins: 6, weight: 4}, Tomas: {coins: 9, weight: 10}}
    text: |
      They bet [2](stake) coins on whose bale is lighter. Zahra's weighs [4](Zahra.weight) and Tomas's weighs [10](Tomas.weight), so [Tomas pays Zahra 2 coins]. She now has [8](Zahra.coins), and he has [7](Tomas.coins).
    slips:
      - {kind: side, old: "She now has [8](Zahra.coins), and he has", new: "He now has [8](Zahra.coins), and she has"}
      - {kind: prose, old: "is lighter", new: "is heavier"}
  - rule: wager
    given: {stake: 5, Zahra: {coins: 12, weight: 9}, Tomas: {coins: 5, weight: 8}}
    text: |
      Tomas risks his whole purse of [5](before(Tomas.coins)). His [8](Tomas.weight) is just under Zahra's [9](Zahra.weight), so he wins the wager and doubles his money to [10](Tomas.coins).
    slips:
      - {kind: prose, old: "he wins the wager", new: "she wins the wager"}
  - rule: wager
    given: {stake: 1, Zahra: {coins: 4, weight: [6, 11]}, Tomas: {coins: 4, weight: [6, 2]}}
    text: |
      The scales hang level at first, so both roll again. This time Zahra gets [11](Zahra.weight) and Tomas gets [2](Tomas.weight). [She pays Tomas 1 coin], which leaves her with [3](Zahra.coins).
    slips:
      - {kind: claim, old: "[3](Zahra.coins)", new: "[5](Zahra.coins)"}
  - rule: wager
    beats:
      - given: {stake: 3, Zahra: {coins: 10, weight: 12}, Tomas: {coins: 10, weight: 5}}
        text: |
          Zahra's bale is a hopeless [12](Zahra.weight), and it costs her [3](stake) coins. Tomas climbs to [13](Tomas.coins).
      - given: {stake: 4, Zahra: {weight: 1}, Tomas: {weight: 7}}
        text: |
          She raises the stake to [4](stake) and rolls a [1](Zahra.weight). Now Zahra has more coins, with [11](Zahra.coins) to his [9](Tomas.coins).
    slips:
      - {kind: side, old: "it costs her", new: "it costs him"}
      - {kind: claim, old: "[11](Zahra.coins)", new: "[14](Zahra.coins)"}
  - rule: wager
    given: {stake: 3, Zahra: {coins: 3, weight: 7}, Tomas: {coins: 8, weight: 3}}
    text: |
      [Tomas](winner) has the lighter bale, at [3](Tomas.weight) against [7](Zahra.weight). Zahra hands over the stake and goes home with [no coins](Zahra.coins).
    slips:
      - {kind: side, old: "Zahra hands over", new: "Tomas hands over"}
