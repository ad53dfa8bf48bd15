format: 2
title: Wild Cards
subtitle: A Western role-playing game for a fistful of dice or a deck of cards
credit: After Wild Cards, by the contributors to the 1d4chan wiki. This edition is unofficial.
plugins: [wild-cards]
rulings: marked
book:
  chapters: run on
  numbered: no
  cover:
    art: art/cover.svg
    lettering: top
    description: Five riders cross the desert at dusk, before a hand of giant cards.
  contents art: {file: art/campfire.svg, description: The posse plays cards by a campfire.}

needs:
  - A Dealer to run the game, and one to five players
  - One deck of cards, with {{ jokers if jokers > 0 else 'no' }} Joker{{ '' if jokers == 1 else 's' }}
  - To play with dice, {{ highest_score + gun_bonus }}{{ die }} to share
  - A character sheet and a pencil each

include:
  - rules.yaml
  - options.yaml
  - sentences.yaml
  - characters.yaml
  - text.yaml
  - reference.yaml
  - sheet.yaml
  - scenarios.yaml
  - evening.yaml
  - questions.yaml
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

  # For the text
  outright card: "{{ 'Ace or Joker' if jokers > 0 else 'Ace' }}"
  joker sentence: A Joker counts **{{ joker }}**.
  extra wound sentence: >-
    {{ 'Any win with one' if extra_wound_for == 'any win' else 'An outright win' }} deals {{ extra_wound }} extra
    wound{{ '' if extra_wound == 1 else 's' }}.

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
    Ace: Wins outright, or counts {{ ace }} against an {{ outright_card }}
    Joker: Wins outright in any suit, or counts {{ joker }} against an Ace or Joker

  # The original has neither a scale of difficulty nor a list of enemies.
  difficulties:
    Easy: {with dice: 4, with cards: 4}
    Tricky: {with dice: 7, with cards: 14}
    Hard: {with dice: 10, with cards: 24}

  quick foes:
    Gang of drunks: {scores: 1, wounds per player: 3}
    Gang of outlaws: {scores: 2, wounds per player: 2}
    Gang of hired guns: {scores: 3, wounds per player: 1}
    Right-hand man: {scores: "3 at best, 1 at worst", wounds per player: 1}
    Boss: {scores: "4 at best, 1 at worst", wounds per player: 2}
