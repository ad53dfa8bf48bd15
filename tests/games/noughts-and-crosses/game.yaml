# Between random players, the first wins 737/1260 of games, the second 121/420, and 8/63 are drawn.
format: 2
title: Noughts and Crosses

cards:
  - title: Squares
    rows:
      - {name: Top left, row: 1, column: 1, falling: 1, rising: 0}
      - {name: Top, row: 1, column: 2, falling: 0, rising: 0}
      - {name: Top right, row: 1, column: 3, falling: 0, rising: 1}
      - {name: Left, row: 2, column: 1, falling: 0, rising: 0}
      - {name: Centre, row: 2, column: 2, falling: 1, rising: 1}
      - {name: Right, row: 2, column: 3, falling: 0, rising: 0}
      - {name: Bottom left, row: 3, column: 1, falling: 0, rising: 1}
      - {name: Bottom, row: 3, column: 2, falling: 0, rising: 0}
      - {name: Bottom right, row: 3, column: 3, falling: 1, rising: 0}

rules:
  game:
    piles: {free: face up}
    each side:
      given: [lines: 0]
      piles: {marked: face up}
    set up:
      - moves: squares to free
    on your turn:
      - choose: {square: free}
        moves: square to marked
      - when: >-
          count(marked.row, square.row) == 3 or count(marked.column, square.column) == 3
          or sum(marked.falling) == 3 or sum(marked.rising) == 3
        changes: {lines: 1}
    ends when: lines > 0 or size(free) == 0
    winner: highest lines

scenarios:
  Two players: {rule: game, given: {Ann: {}, Bo: {}}}
