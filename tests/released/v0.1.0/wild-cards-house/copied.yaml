# The examples of wild-cards that still hold under these house rules, copied to be our own.
examples:
- title: Our copy of Too many points in a suit
  rule: character
  refused: yes
  given:
    Calico: {spades: 4, hearts: 1, diamonds: 1, clubs: 1, gun: 9♥}
  text: '[Each suit takes from 1 to 3 points].'
- title: Our copy of Points left over
  rule: character
  refused: yes
  given:
    Calico: {spades: 2, hearts: 2, diamonds: 1, clubs: 1, gun: 9♥}
  text: '[The suits add up to 6, and must add up to 7].'
- title: Our copy of A Gun from the cards set aside
  rule: character
  options: {gun draw: those set aside}
  given:
    Calico: {spades: 2, hearts: 2, diamonds: 2, clubs: 1, draws: A♥}
  text: From [6](gun_pile) cards [Calico draws the A♥], and [the A♥ raises Hearts to 3].
- title: Our copy of Equal is enough
  rule: test
  options: {matching the difficulty: succeeds}
  given:
    suit: Clubs
    difficulty: 10
    Desperado:
      dice: [2, 5, 3]
  text: '[Desperado rolls 2 + 5 + 3 = 10] against [10](difficulty), and [Desperado succeeds].'
- title: Our copy of An Ace of the wrong suit
  rule: test
  refused: yes
  given:
    suit: Spades
    difficulty: 5
    Desperado: {plays: A♥}
  text: '[The A♥ cannot be played as Spades].'
- title: Our copy of Face up, and wounding on any win
  rule: contest
  options: {showing cards: one by one, extra wound for: any win}
  given:
    Bandito: {suit: Diamonds, plays: Black Joker}
    Desperado: {suit: Spades, plays: A♠}
  text: |
    [Bandito plays first, face up]. [Bandito beats Desperado], and [Desperado takes 1 extra wound].
- title: Our copy of The bigger pool
  rule: dice contest
  given:
    Bandito: {score: 3}
    Desperado: {score: 2}
  text: The bigger pool wins [1009/1206](chance:winner == "Bandito") of the time.
- title: Our copy of Desperado rides in
  rule: character
  options: {gun draw: the rest}
  given:
    Desperado: {draws: 6♣}
  text: |
    Desperado's player puts [2](points_in_spades) points in Spades, [1](points_in_hearts) in Hearts,
    [2](points_in_diamonds) in Diamonds and [2](points_in_clubs) in Clubs. From the [48](gun_pile) cards left,
    [Desperado draws the 6♣], and [the 6♣ raises Clubs to 3]. That is the Gun's suit as well, so it counts
    on both sides of the sum: [Desperado starts with 6 Wounds].
- title: Our copy of A Gun to order
  rule: character
  given:
    dealer agrees: yes
    Calico: {spades: 3, hearts: 2, diamonds: 1, clubs: 1, chooses: Red Joker, gun suit: Spades}
  text: |
    Calico is a circus sharpshooter with [3](points_in_spades) points in Spades, and the Dealer likes the idea.
    [Calico chooses the Red Joker] and names its suit, so [the Red Joker raises Spades to 4]. With only
    [1](clubs) in Clubs, [Calico starts with 5 Wounds].
- title: Our copy of A quick draw
  rule: contest
  given:
    Bandito:
      suit: Diamonds
      dice: [4, 5, 1]
    Desperado:
      suit: Spades
      dice: [5, 6]
  text: |
    Bandito trusts his speed, [Diamonds](Bandito.suit), and picks up [3d6](Bandito.dice). Desperado
    trusts his aim, [Spades](Desperado.suit), for [2d6](Desperado.dice).
    [Bandito rolls 4 + 5 + 1 = 10] and [Desperado rolls 5 + 6 = 11].

    **[Desperado beats Bandito].** [Bandito takes 1 wound], and [Bandito is out of commission].
- title: Our copy of A dead heat
  rule: contest
  given:
    Bandito:
      suit: Diamonds
      dice:
      - [4, 5, 2]
      - [5, 3, 5]
    Desperado:
      suit: Spades
      dice:
      - [5, 6]
      - [4, 4]
  text: |
    The same street, on another day. [Bandito rolls 4 + 5 + 2 = 11] and [Desperado rolls 5 + 6 = 11], so
    [both roll again]. This time [Bandito rolls 5 + 3 + 5 = 13] and [Desperado rolls 4 + 4 = 8].

    **[Bandito beats Desperado].** [Desperado takes 1 wound], which leaves him [5](Desperado.wounds).
- title: Our copy of No gift for small talk
  rule: test
  given:
    suit: Hearts
    difficulty: 8
    dealer agrees: yes
    Desperado:
      suit: Clubs
      dice: [3, 4, 4]
  text: |
    The barkeep knows where the gang sleeps, and getting it out of him has a difficulty of [8](difficulty).
    Desperado has just [1](hearts) in Hearts, so he bends a horseshoe instead of asking. The Dealer allows
    it: [Desperado uses Clubs instead of Hearts]. [Desperado rolls 3 + 4 + 4 = 11], and
    [Desperado succeeds].
- title: Our copy of Keeping one back
  rule: test
  given:
    suit: Clubs
    difficulty: 12
    Desperado: {hand: K♣ 9♣ 4♣ Q♥ 5♦ 3♦ 2♠, plays: 9♣ 4♣, draws: J♥ 8♠}
  text: |
    A beam has fallen across the mine shaft: [Clubs](suit), at a difficulty of [12](difficulty). Desperado
    could play [3](score) cards, but the King will keep. [Desperado plays 9♣ + 4♣ = 13] and
    [Desperado succeeds]. Then [Desperado draws 2 cards, back up to 7].
- title: Our copy of One card too many
  rule: test
  refused: yes
  given:
    suit: Spades
    difficulty: 20
    Desperado: {hand: 9♠ 8♠ 7♠ K♥ 2♥ 6♦ 3♣, plays: 9♠ 8♠ 7♠}
  text: |
    Desperado wants to lay down every Spade that he holds. The Dealer stops him:
    [Desperado may play no more than 2 cards in Spades].
- title: Our copy of Too quick for you
  rule: contest
  given:
    Bandito: {suit: Diamonds, plays: 7♦ 6♦ 3♦}
    Desperado: {suit: Spades, plays: 7♠ 8♠}
  text: |
    > Bandito goes for his pistol. Desperado aims high, at the sign that hangs over him.

    Bandito has [3](Bandito.score) in [Diamonds](Bandito.suit), and [Bandito plays 7♦ + 6♦ + 3♦ = 16].
    Desperado has [2](Desperado.score) in [Spades](Desperado.suit), and [Desperado plays 7♠ + 8♠ = 15].

    **[Bandito beats Desperado].** [Desperado takes 1 wound], and has [5](Desperado.wounds) left.

    > The bullet jogs his arm, and the sign stays where it is.
- title: Our copy of Level pegging
  rule: contest
  options: {card ties: play again}
  given:
    Bandito:
      suit: Diamonds
      plays:
      - [9♦, 4♦]
      - [5♦, 2♦]
    Desperado:
      suit: Spades
      plays:
      - [K♠]
      - [Q♠, J♠]
  text: |
    [Bandito plays 9♦ + 4♦ = 13] and [Desperado plays K♠], which is [13](Desperado.total) as well. They
    refill, and [both play again]. Now [Bandito plays 5♦ + 2♦ = 7], while
    [Desperado plays Q♠ + J♠ = 23]. **[Desperado beats Bandito].**
- title: Our copy of The benefit of the doubt
  rule: contest
  options: {card ties: defender wins}
  given:
    Bandito: {suit: Diamonds, plays: 9♦ 4♦}
    Desperado: {suit: Spades, plays: K♠}
  text: |
    [Bandito plays 9♦ + 4♦ = 13] and [Desperado plays K♠], which is [13](Desperado.total) as well. He did
    not start it, so [the tie goes to Desperado].
- title: Our copy of Nothing up his sleeve
  rule: contest
  options: {empty suit: play nothing}
  given:
    Bandito: {suit: Diamonds, plays: 2♦}
    Desperado: {suit: Spades, hand: K♥ Q♥ 9♥ 10♦ 8♦ J♣ 5♣}
  text: |
    [Desperado holds no Spades], and the Dealer will hear of no other suit.
    [Desperado plays nothing, for a total of 0]. [Bandito plays the 2♦], which is plenty:
    **[Bandito beats Desperado].**
- title: Our copy of A fresh start
  rule: contest
  options: {empty suit: new hand}
  given:
    Bandito: {suit: Diamonds, plays: 2♦}
    Desperado: {suit: Spades, hand: K♥ Q♥ 9♥ 10♦ 8♦ J♣ 5♣, draws: 9♠ 3♥ 4♥ 5♦ 6♦ 7♣ 8♣, plays: 9♠}
  text: |
    [Desperado holds no Spades], so he throws in his hand for a new one. [Bandito plays the 2♦] and
    [Desperado plays the 9♠]: **[Desperado beats Bandito].**
- title: Our copy of Stuck from the start
  rule: fresh hand
  given: {score: 1}
  text: 'Even a fresh hand has nothing for a given suit [8.7%](chance: size(playable) == 0) of the time, though
    it holds an outright win [34.6%](chance: automatic) of the time.'
- title: Our copy of An impossible shot
  rule: test
  given:
    suit: Spades
    difficulty: 30
    Desperado: {plays: A♠}
  text: |
    The hangman's rope is a long way off and swinging: the Dealer sets a difficulty of [30](difficulty). It
    makes no odds. [Desperado plays the A♠], and [Desperado succeeds outright].
- title: Our copy of The ricochet
  rule: contest
  given:
    dealer agrees: yes
    Bandito: {suit: Diamonds, plays: 7♦ 6♦ 3♦}
    Desperado: {suit: Spades, plays: 7♠ Black Joker, passes to: Chuco}
    Chuco: {like: Bandito}
  text: |
    [Bandito plays 7♦ + 6♦ + 3♦ = 16], but [Desperado plays 7♠ + Black Joker], so there is nothing to add
    up: **[Desperado wins outright].** [Bandito takes 1 wound], and [Bandito is out of commission].

    That leaves the extra wound, and the Dealer agrees that it can go to the next man along.
    [Chuco takes 1 extra wound].

    > Down comes the sign, and the bullet glances off its chain into the alley.
- title: Our copy of Both barrels
  rule: contest
  given:
    Bandito: {suit: Diamonds, plays: A♦}
    Desperado: {suit: Spades, plays: K♠ Q♠}
  text: |
    [Desperado plays K♠ + Q♠ = 25], and it is not enough: [Bandito plays the A♦], and
    **[Bandito wins outright].** [Desperado takes 1 wound] and stays on his feet, so
    [Desperado takes 1 extra wound] as well. He is down to [4](Desperado.wounds).
- title: Our copy of Only words
  rule: contest
  given:
    suit: Hearts
    stakes: nothing
    Desperado:
      dice: [2]
    Bandito:
      dice: [5]
  text: |
    They argue over whose horse it is, in [Hearts](Desperado.suit), with no blood at stake.
    Desperado rolls a [2](Desperado.total) and Bandito a [5](Bandito.total), so
    [Bandito beats Desperado] and rides off. Desperado still has all [6](Desperado.wounds) of his Wounds.
- title: Our copy of Three at the door
  rule: initiative
  given:
    Desperado:
      dice:
      - [3, 4]
      - [6, 2]
    Bandito:
      dice: [6, 4, 2]
    Calico:
      diamonds: 2
      dice:
      - [5, 2]
      - [1, 4]
  text: |
    Everyone dives for the door, with [Diamonds](Bandito.suit). [Bandito rolls 6 + 4 + 2 = 12] and is
    through it. [Desperado rolls 3 + 4 = 7] and [Calico rolls 5 + 2 = 7], so
    [Desperado and Calico go again]. [Desperado rolls 6 + 2 = 8] and [Calico rolls 1 + 4 = 5]:
    [the order is Bandito, then Desperado, then Calico].
