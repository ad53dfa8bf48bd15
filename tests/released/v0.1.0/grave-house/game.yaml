format: 1
extends: aint-no-grave
title: Knife Night
include: [copied.yaml]

values:
  rest grit: 2

# "scenery" is left unset on purpose: these house rules rely on its released default.
options:
  diving counter: anywhere

tables:
  knife work:
    Flick:
      hand: Pair
      amount: 2
      text: An enemy you can see loses {{ amount }} grit.
      effects: [punch: amount, at range]
    Cut and Run:
      hand: Two Pair
      text: Slip a hold and bolt, or spoil a gun hand.
      ways:
        bolt: [break free, no counter, extra zones: 1]
        spoil: [disarm]
  ferry:
    landing: {next to: deck, sees: [deck, wheelhouse], cover: yes}
    deck: {next to: wheelhouse}
    wheelhouse: {scenery: window}
  scatters:
    tipsy: {millimetres: 75}

characters:
  Lupe: {full name: Lupe Ortega, techniques: knife work, scatter: tipsy}

cards:
  - {title: Knife work, table: knife work, layout: technique, back: back, with: {shown: "{{ sample_hand(hand, false) }}", colour: accent, back icon: revolver}}

scenarios:
  The last ferry:
    rule: fight
    text: Lupe means to be aboard when it leaves.
    map: map
    given:
      map: ferry
      Lupe: {zone: landing}
      Zeke: {zone: wheelhouse}

sections:
  - title: On the river
    text:
      - ruling: scenery
      - table: {name: knife work, show: [hand, text]}
      - table: {name: actions, show: [suit, counter]}
      - table: body
      - table: scatters
      - table:
          name: values
          rows: [packs, jokers, hand size, river size, empty draw, ace, jack, queen, king, joker, most grit,
                 ammo capacity, shot cost, counter cost, graze cost, punch grit, backfire, rest grit, free move,
                 dive zones, hobbled cost, grazes per wound, usual techniques, usual map, usual gun arm, usual mark,
                 usual scatter, off hand percent, round cap]
      - scene: The last ferry
    examples:
      - title: Across the water
        rule: action
        given:
          map: ferry
          river: 8♦
          Lupe: {zone: landing, plays: 8♠, does: Flick}
          Zeke: {zone: deck}
        text: "[Lupe uses Flick], and [Zeke loses 2 grit]."

examples:
  - title: A longer rest
    rule: action
    given: {Lupe: {grit: 0, plays: 2♥, does: rest}}
    text: "[Lupe regains 2 grit], and strays by [75](Lupe.scatter)."
  - title: The window hides only what it covers
    rule: action
    given:
      map: ferry
      Lupe: {zone: landing, plays: 2♠, toss: scenery and head}
      Zeke: {zone: wheelhouse}
    text: "[Zeke is wounded in the head], and [Zeke is dead]."
