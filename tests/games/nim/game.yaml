# The subtraction game. With best play the first player wins, unless the heap is a multiple of four.
format: 2
title: Nim
values: {matches: 21}

rules:
  game:
    given: [heap: 0]
    each side:
      given: [took last: 0]
    set up:
      - changes: {heap: matches}
    on your turn:
      - choose: {take: [one, two, three]}
        refuses:
          there are not that many: (take == "two" and heap < 2) or (take == "three" and heap < 3)
        steps:
          taken: 1 + (take != "one") + (take == "three")
        changes:
          heap: heap - taken
          took last: 1 if heap == taken else 0
        says: "{me} takes {taken}"
    ends when: heap == 0
    winner: highest took_last

scenarios:
  Two players: {rule: game, given: {Ann: {}, Bo: {}}}
