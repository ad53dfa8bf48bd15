# Checked but not printed: the corners of the rules, and the options that are not in use.
examples:
  - title: Too many points in a suit
    rule: character
    refused: yes
    given:
      Calico: {spades: 4, hearts: 1, diamonds: 1, clubs: 1, gun: 9♥}
    text: "[Each suit takes from 1 to 3 points]."

  - title: Points left over
    rule: character
    refused: yes
    given:
      Calico: {spades: 2, hearts: 2, diamonds: 1, clubs: 1, gun: 9♥}
    text: "[The suits add up to 6, and must add up to 7]."

  - title: A Gun from the cards set aside
    rule: character
    options: {gun draw: those set aside}
    given:
      Calico: {spades: 2, hearts: 2, diamonds: 2, clubs: 1, draws: A♥}
    text: From [6](gun_pile) cards [Calico draws the A♥], and [the A♥ raises Hearts to 3].

  - title: Equal is enough
    rule: test
    options: {matching the difficulty: succeeds}
    given: {suit: Clubs, difficulty: 10, Desperado: {dice: [2, 5, 3]}}
    text: "[Desperado rolls 2 + 5 + 3 = 10] against [10](difficulty), and [Desperado succeeds]."

  - title: An Ace of the wrong suit
    rule: test
    refused: yes
    given: {suit: Spades, difficulty: 5, Desperado: {plays: A♥}}
    text: "[The A♥ cannot be played as Spades]."

  - title: Turned up together
    rule: contest
    options: {showing cards: together, extra wound for: outright win}
    given:
      Bandito: {suit: Diamonds, plays: A♦ Black Joker}
      Desperado: {suit: Spades, plays: A♠}
    text: |
      [The cards are turned up together]. [Bandito plays A♦ + Black Joker = 45] and [Desperado plays A♠ = 20].
      [Desperado takes 1 wound], which leaves [5](Desperado.wounds).

  - title: Face up, and wounding on any win
    rule: contest
    options: {showing cards: one by one, extra wound for: any win}
    given:
      Bandito: {suit: Diamonds, plays: Black Joker}
      Desperado: {suit: Spades, plays: A♠}
    text: |
      [Bandito plays first, face up]. [Bandito beats Desperado], and [Desperado takes 1 extra wound].

  - title: The bigger pool
    rule: dice contest
    given:
      Bandito: {score: 3}
      Desperado: {score: 2}
    text: The bigger pool wins [1009/1206](chance:winner == "Bandito") of the time.
