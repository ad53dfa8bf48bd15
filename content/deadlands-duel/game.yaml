format: 2
title: High Noon Duel
subtitle: A hard stare, a hand of poker, and whoever is left standing
credit: >-
  After a player's summary (2010) of the duel in Deadlands Reloaded. Unofficial; Deadlands and Savage Worlds
  belong to Pinnacle Entertainment Group.
plugins: [deadlands-duel]
rulings: marked
book:
  chapters: run on
  numbered: no
  cover:
    art: art/cover.svg
    lettering: top
    description: Two gunfighters face each other down a street at noon, with five cards in the dust.
  contents art: {file: art/table.svg, description: "A revolver, a watch and a hand of cards lie on a table."}

needs:
  - A player for each duelist, and the GM or a bystander to deal
  - One deck of cards, with {{ jokers if jokers > 0 else 'no' }} Joker{{ '' if jokers == 1 else 's' }}
  - "Dice: {{ trait_dice }}, with plenty of the {{ bonus_die }}"
  - Tokens for bennies and wounds, and a sheet for each duelist

include:
  - rules.yaml
  - options.yaml
  - sentences.yaml
  - text/basics.yaml
  - text/duel.yaml
  - text/aftermath.yaml
  - text/questions.yaml
  - text/phrases.yaml
  - reference.yaml
  - scenarios.yaml
  - sheet.yaml
  - table.yaml
  - checks.yaml

values:
  # Trait rolls
  trait dice: [d4, d6, d8, d10, d12]
  wild die: d6
  target number: 4
  raise: 4
  untrained die: d4
  untrained penalty: 2

  # The cards
  jokers: 2
  hole cards: 2
  tie cards: 1
  cards per grit: 1
  opening cards: 3
  board cards: 5

  # The draw
  flinch penalty: 2
  speed penalty: 2
  dice per rung: 1
  raise dice: 1
  bonus die: d6

  # The revolver
  gun dice: 2
  gun die: d6
  gun bonus: 1
  shots: 6
  piercing: 1

  # Getting hurt
  base toughness: 2
  shaken again: 1
  wound penalty: 1
  wild card falls at: 4
  extra falls at: 1
  player bennies: 3
  villain bennies: 2

  # Ordinary rounds
  suit order: [Spades, Hearts, Diamonds, Clubs]
  joker bonus: 2
  round limit: 20

deck:
  jokers: jokers

# From the lowest hand to the highest.
ladder:
  - High Card
  - Pair
  - {hand: Jacks or Better, when: high_pairs == "jacks or better"}
  - Two Pair
  - Three of a Kind
  - Straight
  - Flush
  - Full House
  - Four of a Kind
  - {hand: Five of a Kind, when: top_hand == "straight flush"}
  - Straight Flush
  - {hand: Five of a Kind, when: top_hand == "five of a kind"}
aces: high or low

tables:
  hands:
    High Card: Nothing better
    Pair: Two of a rank
    Jacks or Better: A pair of Jacks or higher
    Two Pair: Two, and two more
    Three of a Kind: Three of a rank
    Straight: Five in a row
    Flush: Five of a suit
    Full House: Three and a pair
    Four of a Kind: Four of a rank
    Five of a Kind: "{{ 'Takes a Joker' if jokers > 0 else 'Not in this deck' }}"
    Straight Flush: In a row, in a suit
    otherwise: As in poker

# A duelist's kind is player, villain (the GM's Wild Card) or extra. A skill that is left out is untrained.
characters:
  Mercy:
    full name: Mercy Calloway
    pronoun: she
    concept: A faro dealer with a sharp tongue and a quicker wrist
    kind: player
    shooting: d8
    taunt: d8
    spirit: d8
    vigor: d6
    quick draw: yes
    grit: 1
    gear: A Peacemaker with pearl grips, a faro box, and a ticket on the evening train
  Deacon:
    full name: Deacon Graves
    pronoun: he
    concept: A hired gun who reads over the men he buries
    kind: villain
    shooting: d10
    intimidation: d8
    spirit: d6
    vigor: d8
    duelist: yes
    grit: 1
    gear: A long-barrelled Peacemaker, a pocket Bible, and a spade
  Lucky Wen:
    full name: Lucky Wen
    pronoun: he
    concept: A railroad blaster who has all his fingers, and likes to mention it
    kind: villain
    shooting: d8
    taunt: d10
    spirit: d8
    vigor: d6
    grit: 1
    gear: A scorched Peacemaker, a coil of fuse, and somebody else's map
  Rowdy:
    full name: Rowdy Pike
    pronoun: he
    concept: A cowhand with a month's pay in him
    kind: extra
    shooting: d6
    intimidation: d6
    spirit: d4
    vigor: d6
