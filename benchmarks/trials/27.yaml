game:
  title: Stockpot
  deck:
    values: {Ace: 1, Jack: 10, Queen: 10, King: 10}
  values:
    brim: 24
  tables:
    prices: {thin broth: 1, hearty stew: 4, boilover: 0}
  rules:
    simmer:
      given: [ladles: 3, coins: 0]
      steps:
        pot: draw(ladles)
        volume: sum(pot)
        spice: count(pot, "Hearts")
        outcome:
          boilover: volume > brim
          hearty stew: volume >= 16
          thin broth: otherwise
        takings: 0 if outcome == "boilover" else lookup(prices, outcome) + spice
      changes:
        coins: coins + takings
      says:
        - "the pot sells for {takings} coin(s)": takings > 0
    haggle:
      given: [coins, asking]
      refuses:
        the grocer wants to see the money first: coins < asking
      steps:
        card: draw(1)
        discount: 2 if suit(card) == "Diamonds" else 1 if suit(card) == "Hearts" else 0
        cost: asking - discount
      changes:
        coins: coins - cost
examples:
  - rule: simmer
    given: {pot: 7♣ 9♠ 4♦}
    text: |
      Bruna tips [7♣, 9♠ and 4♦](pot) into the pot. A volume of [20](volume) makes [a hearty stew](outcome), and with no spice in it [the pot sells for 4 coins].
    slips:
      - {kind: claim, old: "9♠ and 4♦", new: "9♠ and 4♥"}
  - rule: simmer
    given: {pot: K♠ Q♥ 6♣, coins: 5}
    text: |
      Idris turns up [a King, a Queen and a 6](pot). That is [26](volume), over the brim of [24](brim), and the [boilover](outcome) earns him [nothing](takings), heart or no heart.
    slips:
      - {kind: prose, old: "over the brim", new: "under the brim"}
      - {kind: claim, old: "[26]", new: "[31]"}
  - rule: simmer
    given: {pot: A♥ 3♥ 8♠, coins: 2}
    text: |
      An Ace counts low, so Bruna's [A♥ 3♥ 8♠](pot) fills the pot only to [12](volume). It is [thin broth](outcome), but [two hearts](pot) each add a coin, and she takes [3](takings).
    slips:
      - {kind: prose, old: "counts low", new: "counts high"}
      - {kind: quantity, old: "each add a coin", new: "each add two coins"}
  - rule: simmer
    given: {ladles: 4, pot: 10♥ 5♥ 7♥ 2♣, coins: 1}
    text: |
      Idris risks [four cards](pot), and they come to [10 + 5 + 7 + 2 = 24](volume). Level with the brim is still safe. He adds [3](spice) for spice, and his purse swells to [8](coins) coins.
    slips:
      - {kind: prose, old: "is still safe", new: "is already too much"}
      - {kind: claim, old: "[8](coins)", new: "[7](coins)"}
  - rule: simmer
    given: {ladles: 2}
    text: |
      A timid cook who draws just [two](ladles) cards has a [0%](chance: outcome == "boilover") chance of spilling, since even a pair of court cards stays below the brim of [24](brim).
    slips:
      - {kind: claim, old: "[24]", new: "[21]"}
  - rule: simmer
    beats:
      - given: {pot: J♣ 4♠ 2♦, coins: 0}
        text: At lunch, Bruna's Jack helps her to exactly [16](volume), the least that makes [a hearty stew](outcome).
      - given: {pot: 5♠ 6♦ 3♥}
        text: Supper reaches only [14](volume), and brings in [2](takings). She closes the stall with [six](coins) coins.
    slips:
      - {kind: quantity, old: "Bruna's Jack", new: "Bruna's Queen"}
      - {kind: prose, old: "the least that makes", new: "the most that makes"}
  - rule: haggle
    given: {coins: 7, asking: 5, card: 9♦}
    text: |
      The grocer asks [5](asking) for saffron. Idris cuts [the 9 of Diamonds](card), which knocks [2](discount) off the price. He pays [3](cost) and walks away with [4](coins) coins.
    slips:
      - {kind: claim, old: "He pays [3](cost)", new: "He pays [5](asking)"}
      - {kind: prose, old: "knocks [2](discount) off the price", new: "puts [2](discount) on the price"}
  - rule: haggle
    beats:
      - given: {coins: 6, asking: 4, card: K♣}
        text: Bruna draws [a black card](card), so she gets [no discount](discount), and the marrowbones cost her the full [4](cost).
      - given: {asking: 3}
        refused: yes
        text: With [2](coins) coins she cannot even begin on the barley, since [the grocer wants to see the money first].
    slips:
      - {kind: claim, old: "[a black card]", new: "[a red card]"}
  - rule: haggle
    given: {coins: 9, asking: 6}
    text: |
      Any red card lowers the price, so a cook pays less than the asking price [half](chance: cost < asking) the time, and gets the grocer's best offer [one time in four](chance: discount == 2).
    slips:
      - {kind: prose, old: "Any red card", new: "Any black card"}
  - rule: simmer
    beats:
      - given: {pot: 8♥ 8♣ 3♠, coins: 1}
        text: Idris cooks [two 8s and a 3](pot), and [the pot sells for 5 coins].
      - rule: haggle
        given: {asking: 6, card: 2♥}
        text: He carries all [6](before(coins)) of his coins to market, where a heart saves him [one](discount) on a ham.
    slips:
      - {kind: quantity, old: "a heart saves", new: "a spade saves"}
