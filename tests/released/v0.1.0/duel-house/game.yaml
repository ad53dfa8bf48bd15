format: 1
extends: deadlands-duel
title: Our Duel
include: [copied.yaml]

values:
  shots: 5

options:
  top hand: five of a kind

tables:
  hands:
    Flush: All of one colour and shape

characters:
  Kid: {full name: The Pecos Kid, kind: player, shooting: d6, taunt: d6, spirit: d6, vigor: d6, quick draw: yes}

sections:
  - title: At our table
    text:
      - Players start with {{ player_bennies }} bennies and {{ shots }} bullets.
      - ruling: top hand
      - table: hands
      - table: options
      - table: {name: characters, show: [kind, shooting, vigor]}
      - table:
          name: values
          rows: [trait dice, wild die, target number, raise, untrained die, untrained penalty, jokers, hole cards,
                 tie cards, cards per grit, opening cards, board cards, flinch penalty, speed penalty, dice per rung,
                 raise dice, bonus die, gun dice, gun die, gun bonus, shots, piercing, base toughness, shaken again,
                 wound penalty, wild card falls at, extra falls at, player bennies, villain bennies, suit order,
                 joker bonus, round limit]
      - odds: {rule: trait roll, given: {die: d8}, of: successes > 0}
    examples:
      - title: The kid gets lucky
        rule: volley
        given:
          flinched: Rowdy
          Kid: {hand: Five of a Kind, pace: speed, shot: [5, 6, 1], damage: [3, 2, 4]}
          Rowdy: {hand: Straight Flush, pace: accuracy}
        text: "[Kid's hand is worth 1 bonus die], and [Kid wins the duel] with [4](Kid.bullets) bullets left."

examples:
  - title: A benny to soak
    rule: hit
    given: {Kid: {takes: 9, soaks: yes, soak: [5, 2]}}
    text: Kid soaks [1](Kid.soaked) wound, and has [2](Kid.bennies) bennies left.
  - title: Tough as boots
    rule: toughness
    given: {vigor: d10, armour: 2, pierced: 1}
    text: That is Toughness [8](toughness).
  - title: Two raises
    rule: injury
    given: {damage: 13, against: 5}
    text: It does [2](wounds) wounds.
  - title: An ace on the damage
    rule: damage roll
    given: {extra dice: 1, gun: [6, 2, 3], extra: 4}
    text: It does [16](damage) damage.
