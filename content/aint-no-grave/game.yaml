format: 2
title: Ain't No Grave
subtitle: A gunfight in poker hands and tossed chips
credit: After Ain't No Grave, by Josh McCrowell (Rise Up Comus, 2020). Unofficial.
plugins: [aint-no-grave]

rulings: marked
book:
  chapters: run on
  numbered: no
  cover:
    art: art/cover.svg
    description: A gunslinger stands by an empty grave, against a setting sun that is a poker chip.
    lettering: top
  contents art:
    file: art/boot-hill.svg
    description: A rider leaves the graveyard for a far town, under a sun that is a poker chip.

needs:
  - A Marshal to run the fight, and from one to five players
  - >-
    {{ packs }} poker {{ 'deck' if packs == 1 else 'decks' }}, with {{ 'no' if jokers == 0 else jokers }}
    {{ 'Joker' if jokers == 1 else 'Jokers' }} in all
  - >-
    Poker chips: {{ ammo_capacity if guns == 'alike' else 'a gunful of' }} red and {{ most_grit }} blue for everyone
    in the fight
  - A printed silhouette, the character sheets, and the zone cards or something to draw a map on
  - Two ten-sided dice, if anyone would rather roll than toss

include:
  - options.yaml
  - actions.yaml
  - techniques.yaml
  - characters.yaml
  - maps.yaml
  - silhouettes.yaml
  - sentences.yaml
  - text/basics.yaml
  - text/actions.yaml
  - text/techniques.yaml
  - text/round.yaml
  - text/marshal.yaml
  - reference.yaml
  - scenarios.yaml
  - playtest.yaml
  - text/questions.yaml
  - text/dice.yaml
  - cards.yaml
  - sheets.yaml
  - table.yaml
  - checks/options.yaml
  - checks/values.yaml
  - checks/jobs.yaml

values:
  # The cards
  packs: 2
  jokers: 4
  hand size: 4
  river size: 4
  empty draw: 1
  ace: 1
  jack: 11
  queen: 12
  king: 13
  joker: 14

  # Chips
  most grit: 3
  ammo capacity: 6
  shot cost: 1
  counter cost: 1
  graze cost: 1
  punch grit: 1
  backfire: 1
  rest grit: 1

  # Moving and getting hurt
  free move: 1
  dive zones: 2
  hobbled cost: 1
  grazes per wound: 2

  # For a character or a fight that does not say
  usual techniques: techniques
  usual map: main street
  usual gun arm: right arm
  usual mark: torso
  usual scatter: average

  # Only simulated fights use these
  off hand percent: 160
  round cap: 20

deck:
  packs: packs
  jokers: jokers
  values: {Ace: ace, Jack: jack, Queen: queen, King: king, Joker: joker}

ladder:
  [Pair, Two Pair, Three of a Kind, Straight, Flush, Full House, Four of a Kind, Straight Flush, Royal Flush]
aces:
  low: aces_in_hands == "always low"
  high or low: otherwise

rules:
  action: {python: action}
  turn: {python: turn}
  fight: {python: fight}
