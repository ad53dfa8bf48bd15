format: 2
title: Wild Cards
subtitle: A Western role-playing game for a fistful of dice or a deck of cards
credit: After Wild Cards, by the contributors to the 1d4chan wiki. This edition is unofficial.
plugins: [wild-cards]

needs:
  - A Dealer to run the game, and a player or several
  - One deck of cards, with its {{ jokers }} Jokers left in
  - To play with dice, {{ highest_score + gun_bonus }} of them ({{ die }}) will do
  - A character sheet and a pencil each

include:
  - rules.yaml
  - options.yaml
  - sentences.yaml
  - text.yaml
  - reference.yaml
  - sheet.yaml
  - scenarios.yaml
  - checks.yaml

values:
  # Making a character
  points: 7
  lowest score: 1
  highest score: 3
  gun bonus: 1

  # Dice and cards
  die: d6
  jokers: 2
  hand size: 7
  jack: 11
  queen: 12
  king: 13
  ace: 20
  joker: 25
  initiative suit: Diamonds

  # Getting hurt
  wound: 1
  extra wound: 1

deck:
  jokers: jokers
  values: {Jack: jack, Queen: queen, King: king, Ace: ace, Joker: joker}

tables:
  suits:
    ♠ Spades:
      stands for: Aim, luck and trick shots
      such as: Hitting a man who is round the corner
    ♥ Hearts:
      stands for: Personality
      such as: Talking the sheriff out of it
    ♦ Diamonds:
      stands for: Speed
      such as: Clearing leather before the other fellow
    ♣ Clubs:
      stands for: Power
      such as: Putting a shoulder through the jailhouse door

  card values:
    Number card: Its number
    Jack: "{{ jack }}"
    Queen: "{{ queen }}"
    King: "{{ king }}"
    Ace: Wins outright, or counts {{ ace }} against an Ace or Joker
    Joker: Wins outright in any suit, or counts {{ joker }} against an Ace or Joker

# A character with a Gun lists the points that were spent: the Gun's bonus and the Wounds are worked out.
characters:
  Desperado:
    concept: A drifter who would sooner shoot the sign than the man under it
    spades: 2
    hearts: 1
    diamonds: 2
    clubs: 2
    gun: 6♣
  Bandito:
    concept: Quick on the draw, and quick to fall
    spades: 2
    hearts: 1
    diamonds: 3
    clubs: 1
    wounds: 1
    enemy: yes
    team: the gang
