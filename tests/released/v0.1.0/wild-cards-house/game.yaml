format: 1
extends: wild-cards
title: Wild Cards at the Lazy K
include: [copied.yaml]

values:
  joker: 22
  side bet: 2

options:
  card ties: defender wins

tables:
  suits:
    ♣ Clubs: {such as: Lifting a wagon off a friend}
  drinks: {1-3: Coffee, 4-5: Beer, 6: Whiskey}

characters:
  Bandito: {concept: Our usual suspect}
  Widow: {concept: She owns the ranch, spades: 3, hearts: 2, diamonds: 1, clubs: 1, gun: 4♥}

rules:
  wager:
    given: [score]
    steps:
      dice: suit_roll(score)
      won: side_bet if verdict(sum(dice), 7).succeeds else 0

sections:
  - title: Table manners
    after: How it goes
    text:
      - A side bet pays {{ side_bet }} chips, and a Joker counts {{ joker }}.
      - ruling: card ties
      - table: drinks
      - table: suits
      - table: card values
      - table: characters
      - table: options
      - table:
          name: values
          rows: [points, lowest score, highest score, gun bonus, die, jokers, hand size, jack, queen, king, ace,
                 joker, initiative suit, wound, extra wound]
      - odds: {rule: wager, given: {score: 2}}
    examples:
      - title: A cheaper Joker
        rule: contest
        given:
          Widow: {suit: Spades, plays: 2♠ Red Joker}
          Desperado: {suit: Diamonds, plays: A♦ 5♦}
        text: "[Widow plays 2♠ + Red Joker = 24], so [Desperado beats Widow], who has [3](Widow.wounds) left."
  - title: Who goes first
    drop: yes

examples:
  - title: Only words
    drop: yes
  - title: The defender takes a tie
    rule: contest
    given:
      Widow: {suit: Hearts, plays: 9♥}
      Desperado: {suit: Clubs, plays: 9♣}
    text: "[Desperado beats Widow], and [Widow takes 1 wound]."
  - title: The side bet
    rule: wager
    given: {score: 2, dice: [6, 2]}
    text: The bet pays [2](won) chips.
  - title: A fresh hand
    rule: fresh hand
    given: {score: 2}
    text: "It wins outright [34.6%](chance: automatic) of the time."
