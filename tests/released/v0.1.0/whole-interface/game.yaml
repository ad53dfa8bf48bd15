format: 1
title: Every Documented Call
plugins: [calls.py]

values: {ante: 2, ceiling: 6}
options:
  nerve:
    choices:
      steady: Nobody flinches.
      shaky: Everybody flinches.
tables:
  payouts: {1-3: 1, 4+: 5}
rules:
  bonus:
    given: [level]
    steps: {die: d4, total: die + level}
  race:
    each side:
      given: [speed]
      steps: {total: d6 + speed}
    winner: highest total
  bet: {python: bet}
  showdown: {python: showdown}
  pitch: {python: pitch}
sentences:
  bets: "{side} bets {amount}"
  too much: "{side} cannot bet {amount}"
silhouettes:
  parts: [lid, can]
  poses: {upright: can.svg}
scenarios:
  Friendly:
    rule: bet
    given: {Ann: {purse: 9}, Bob: {purse: 9}}
playtest:
  players: timid
  measures: {Winner: winner}

sections:
  - title: Calls
    examples:
      - title: A bet
        rule: bet
        beats:
          - given:
              Ann: {purse: 9, amount: 3, dice: [6, 2], card: K♠, bonus: 2, total: 5}
              Bob: {purse: 9, dice: 1, card: 2♦, bonus: 1, total: 1}
            text: |
              [Ann bets 3] and is paid [18](Ann.paid). [Bob bets 2] and is paid [4](Bob.paid).
              The winner is [Ann](winner), and the raised ante is [4](double(ante)).
          - given: {Ann: {purse: 9, amount: 7}}
            refused: yes
            text: "[Ann cannot bet 7]."
      - title: A showdown
        rule: showdown
        text: The best hand is a [Full House](hand), on rung [7](rung(hand)).
      - title: A pitch
        rule: pitch
        text: The chip touches [one](touched) part.
