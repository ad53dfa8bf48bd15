# Spies: playing cards at a frontier
game:
  title: Papers, Comrade
  deck:
    values: {Jack: 10, Queen: 10, King: 10, Ace: 1}
  rules:
    checkpoint:
      given: [forgery, alert: 0]
      steps:
        papers: draw(2)
        guard: draw(1)
        story: sum(papers) + forgery
        scrutiny: sum(guard) + 8 + alert
        through: story > scrutiny
        tails: count(papers, "Spades")
      changes:
        alert: alert + tails + (0 if through else 2)
      says:
        - the barrier lifts: through
        - the agent is turned back: not through
examples:
  - rule: checkpoint
    given: {forgery: 2, papers: 9♥ 6♦, guard: 5♣}
    text: |
      Wren hands over [9♥ and 6♦](papers). With her forgery of [2](forgery) her story is worth [17](story), well above the guard's scrutiny of [13](scrutiny), and [the barrier lifts].
    slips:
      - {kind: claim, old: "6♦", new: "6♠"}
      - {kind: prose, old: "well above", new: "well below"}
  - rule: checkpoint
    given: {forgery: 1, papers: 7♣ 7♦, guard: 7♥}
    text: |
      Pavel's [two 7s](papers) give him a story of [15](story). The scrutiny is also [15](scrutiny), and a tie favours the guard, so [the agent is turned back].
    slips:
      - {kind: claim, old: "[the agent is turned back]", new: "[the barrier lifts]"}
      - {kind: prose, old: "favours the guard", new: "favours the agent"}
  - rule: checkpoint
    given: {forgery: 3, papers: A♥ 8♣, guard: 6♦}
    text: |
      Aces are low. Wren draws [the Ace of Hearts and the 8 of Clubs](papers) for [1 + 8 + 3 = 12](story), which is [two](scrutiny - story) short of the guard's figure.
    slips:
      - {kind: claim, old: "1 + 8 + 3 = 12", new: "11 + 8 + 3 = 22"}
      - {kind: prose, old: "Aces are low", new: "Aces are high"}
  - rule: checkpoint
    given: {forgery: 0, alert: 1, papers: K♠ Q♠, guard: 4♥}
    text: |
      [The King and Queen of Spades](papers) get Lisle [through](through) with a story of [20](story). But each spade puts a man on her trail, and the alert rises to [3](alert).
    slips:
      - {kind: prose, old: "each spade", new: "each club"}
      - {kind: claim, old: "[3](alert)", new: "[2](alert)"}
  - rule: checkpoint
    given: {forgery: 2, alert: 4, papers: 10♦ 5♥, guard: 6♣}
    text: |
      The frontier is jumpy tonight. The guard draws [6♣](guard) and adds the alert of [4](before(alert)) to his usual figure, for a scrutiny of [18](scrutiny). Pavel's [17](story) [does not get him through](not through).
    slips:
      - {kind: prose, old: "and adds the alert of [4](before(alert)) to", new: "and subtracts the alert of [4](before(alert)) from"}
  - rule: checkpoint
    beats:
      - given: {forgery: 2, papers: 3♠ 4♦, guard: 9♦}
        text: |
          At dawn Lisle's story of [9](story) convinces nobody. The refusal and her [one](tails) tail put the alert up to [3](alert).
      - given: {papers: J♥ 9♣, guard: 2♠}
        text: |
          At dusk she returns with [a Jack and a 9](papers). This time it is [21](story) against [13](scrutiny), and she walks across the bridge.
    slips:
      - {kind: claim, old: "[13]", new: "[10]"}
      - {kind: prose, old: "she walks across the bridge", new: "she is sent away again"}
  - rule: checkpoint
    given: {forgery: 2, papers: 8♥ 4♦}
    text: |
      Holding [8♥ and 4♦](papers), Wren needs the guard to draw a low card. She gets through [38%](chance: through) of the time.
    slips:
      - {kind: prose, old: "She gets through", new: "She is stopped"}
  - rule: checkpoint
    given: {forgery: 4, alert: 2, papers: 6♥ 9♦, guard: 3♠}
    text: |
      The guard's own card is [3♠](guard), but only the agent's spades matter. Pavel has [no](tails) tails, [the barrier lifts], and the alert remains at [2](alert).
    slips:
      - {kind: claim, old: "[no]", new: "[one]"}
  - rule: checkpoint
    given: {forgery: 1, papers: Q♦ 8♥, guard: K♣}
    text: |
      Against [a King](guard), the scrutiny is [18](scrutiny). Lisle's cards come to [18](papers) as well, and it is her forgery of [1](forgery) that [gets her through](through).
    slips:
      - {kind: claim, old: "[a King]", new: "[a Queen]"}
  - rule: checkpoint
    given: {forgery: 0, alert: 3, papers: 2♠ 5♠, guard: 8♦}
    text: |
      Everything goes wrong for the courier. His papers are [two spades](papers) worth only [7](story), he is refused, and the alert leaps from [3](before(alert)) to [7](alert).
    slips:
      - {kind: quantity, old: "he is refused,", new: "he is refused by the guard's 9♦,"}
