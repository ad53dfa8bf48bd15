# The Velvet Room: two card tables on a riverboat
game:
  title: The Velvet Room
  characters:
    Lucille: {pronoun: she}
    Amos: {pronoun: he}
  rules:
    gate:
      given: [purse, bet]
      steps:
        posts: draw(2)
        card: draw(1)
        outcome:
          clang: rank(card) == lowest(posts) or rank(card) == highest(posts)
          through: rank(card) > lowest(posts) and rank(card) < highest(posts)
          wide: otherwise
        forfeit: bet * 2 if outcome == "clang" else bet if outcome == "wide" else 0
      changes:
        purse: purse + bet if outcome == "through" else purse - forfeit
    showdown:
      given: [ante: 5]
      each side:
        given: [dollars: 20]
        steps:
          cards: draw(5)
          hand: best_hand(cards)
      winner: highest hand
      changes:
        winner.dollars: winner.dollars + ante
        loser.dollars: loser.dollars - ante
      says:
        - "{side} shows {hand}"
        - "{winner} rakes in the pot"
examples:
  - rule: gate
    given: {purse: 30, bet: 6, posts: 3♣ J♦, card: 8♠}
    text: The dealer sets out [3♣ and J♦](posts) as the posts, and Lucille bets [6](bet). Her [8♠](card) falls between them, so it is [through](outcome) and her purse swells to [36](purse).
    slips:
      - {kind: claim, old: "[8♠]", new: "[8♣]"}
      - {kind: prose, old: "between them", new: "outside them"}
  - rule: gate
    given: {purse: 25, bet: 4, posts: 5♥ 9♣, card: K♦}
    text: Amos tries a narrow gate of [5♥ and 9♣](posts) and turns up [the King of Diamonds](card). It is [wide](outcome), and he pays [4](forfeit) to the bank.
    slips:
      - {kind: prose, old: "pays [4](forfeit) to", new: "collects [4](forfeit) from"}
  - rule: gate
    given: {purse: 40, bet: 7, posts: 4♠ Q♥, card: Q♣}
    text: Lucille's [Q♣](card) matches the upper post. [A clang](outcome) costs double, so she hands over [14](forfeit) and has [26](purse) left.
    slips:
      - {kind: prose, old: "upper post", new: "lower post"}
      - {kind: claim, old: "[26]", new: "[33]"}
  - rule: gate
    given: {purse: 12, bet: 3, posts: 2♦ A♠, card: K♥}
    text: Aces are high, so [2♦ and A♠](posts) make the widest gate of all. Even [a King](card) goes [through](outcome), and Amos moves up to [15](purse).
    slips:
      - {kind: prose, old: "Aces are high", new: "Aces are low"}
  - rule: gate
    given: {purse: 20, bet: 2, posts: 6♣ 10♦}
    text: With [6♣ and 10♦](posts) on the table, the next card wins only [24%](chance:outcome == "through") of the time.
    slips:
      - {kind: claim, old: "[24%]", new: "[23%]"}
  - rule: gate
    beats:
      - given: {purse: 10, bet: 5, posts: 2♣ 10♥, card: 7♦}
        text: Amos stakes half his purse, and [7♦](card) sails [through](outcome). He has [15](purse).
      - given: {posts: 4♥ K♠, card: 4♦}
        text: He makes the same bet again, but [4♦](card) strikes a post. The forfeit of [10](forfeit) leaves him [5](purse).
    slips:
      - {kind: quantity, old: "half his purse", new: "a third of his purse"}
      - {kind: claim, old: "[10](forfeit)", new: "[5](forfeit)"}
  - rule: showdown
    given: {Lucille: {cards: 9♠ 9♦ 4♣ 4♥ K♠}, Amos: {cards: A♥ A♣ 7♦ 5♠ 2♣}}
    text: Amos is proud of his [pair](Amos.hand), but Lucille turns over [two pair](Lucille.hand). [She rakes in the pot], and now has [25](Lucille.dollars) dollars.
    slips:
      - {kind: side, old: "[She rakes", new: "[He rakes"}
      - {kind: claim, old: "[two pair]", new: "[a full house]"}
  - rule: showdown
    given: {ante: 8, Lucille: {cards: 5♣ 6♦ 7♠ 8♥ 9♣}, Amos: {cards: 2♥ 6♥ 10♥ J♥ K♥}}
    text: "[Lucille shows a straight] and [Amos shows a flush], all in hearts. Lucille pays Amos [8](ante) dollars and is left with [12](Lucille.dollars)."
    slips:
      - {kind: side, old: "Lucille pays Amos", new: "Amos pays Lucille"}
      - {kind: quantity, old: "all in hearts", new: "all in spades"}
  - rule: showdown
    given: {Lucille: {cards: J♣ J♦ 3♠ 6♣ 8♦}, Amos: {cards: Q♠ Q♦ 2♠ 5♦ 7♣}}
    text: Lucille holds [two Jacks](Lucille.cards) and Amos holds [two Queens](Amos.cards). One pair is as good as another at this table, so [it is a tie](tie) and no money changes hands.
    slips:
      - {kind: side, old: "Lucille holds [two Jacks](Lucille.cards) and Amos holds", new: "Amos holds [two Jacks](Lucille.cards) and Lucille holds"}
  - rule: showdown
    given: {ante: 10, Lucille: {dollars: 35, cards: 7♥ 7♣ 7♠ 2♦ J♠}, Amos: {dollars: 10, cards: A♦ K♣ 9♥ 6♠ 3♦}}
    text: Amos puts up his last [10](ante) dollars and draws nothing better than [an Ace](highest(Amos.cards) == 14). Lucille's [three of a kind](Lucille.hand) cleans him out, and she leaves the boat with [45](Lucille.dollars).
    slips:
      - {kind: claim, old: "[45]", new: "[55]"}
