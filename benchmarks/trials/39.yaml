# The Salt Pan: finding the way and finding water in a desert
game:
  title: The Salt Pan
  rules:
    march:
      given: [bearings, water, miles: 0, storm: false]
      refuses:
        no one marches on an empty skin: water == 0
      steps:
        target: bearings - 20 if storm else bearings
        die: d%
        outcome:
          shortcut: die <= target // 5
          steady going: die <= target
          lost: otherwise
        distance: 20 if outcome == "shortcut" else 12 if outcome == "steady going" else 0
        thirst: 3 if outcome == "lost" else 1
      changes:
        miles: miles + distance
        water: highest(0, water - thirst)
    dig:
      given: [depth, water, spade: false]
      steps:
        die: d6!
        effort: die + (2 if spade else 0)
        struck: effort > depth
        pints: effort - depth if struck else 0
      changes:
        water: water + pints
examples:
  - rule: march
    given: {bearings: 60, water: 6, die: 41}
    text: Zahra rolls [41](die), which is under her bearings of [60](bearings). It is [steady going](outcome), and she covers [12](distance) miles.
    slips:
      - {kind: prose, old: "is under", new: "is over"}
      - {kind: claim, old: "[12]", new: "[10]"}
  - rule: march
    given: {bearings: 45, water: 7, miles: 24, die: 78}
    text: Idris needs [45 or less](target) and rolls [78](die). He is [lost](outcome), and drinks [3](thirst) pints while he walks in circles. His water falls to [4](water).
    slips:
      - {kind: claim, old: "45 or less", new: "45 or more"}
      - {kind: prose, old: "walks in circles", new: "gains a few miles"}
  - rule: march
    given: {bearings: 60, water: 5, miles: 12, die: 9}
    text: A roll of [9](die) is within [12](target // 5), so Zahra finds [a shortcut](outcome) along a dry riverbed. She has now come [32](miles) miles in all.
    slips:
      - {kind: claim, old: "[32]", new: "[20]"}
  - rule: march
    given: {bearings: 60, water: 4, storm: yes, die: 52}
    text: A sandstorm lowers Zahra's target to [40](target). Her [52](die) would have served on a clear day, but today she is [lost](outcome), with [one](water) pint remaining.
    slips:
      - {kind: prose, old: "lowers", new: "raises"}
      - {kind: quantity, old: "target to", new: "target by 10, to"}
  - rule: march
    given: {bearings: 45, water: 5, storm: yes}
    text: If Idris sets out in a storm, he has a [75%](chance:outcome == "lost") chance of losing his way.
    slips:
      - {kind: prose, old: "losing his way", new: "finding his way"}
  - rule: march
    beats:
      - given: {bearings: 45, water: 4, die: 45}
        text: Idris rolls exactly [45](die), which is just good enough for [12](distance) miles. He has [3](water) pints left.
      - given: {die: 90}
        text: The next day he gets [lost](outcome) and drains the skin.
      - refused: yes
        text: Now he must dig, since [no one marches on an empty skin].
    slips:
      - {kind: claim, old: "[3](water)", new: "[2](water)"}
      - {kind: prose, old: "drains the skin", new: "saves a last pint"}
  - rule: dig
    given: {depth: 4, water: 1, spade: yes, die: 5}
    text: Zahra rolls [5](die), and her spade brings the effort to [7](effort). That beats the depth of [4](depth), so she draws [3](pints) pints and has [4](water) in all.
    slips:
      - {kind: claim, old: "[7]", new: "[6]"}
  - rule: dig
    given: {depth: 5, water: 0, die: [6, 4]}
    text: Idris digs with his hands. His die explodes, showing [6 and then 4](die), for an effort of [10](effort). He [strikes water](struck) and scoops up [5](pints) pints.
    slips:
      - {kind: prose, old: "with his hands", new: "with a spade"}
      - {kind: claim, old: "6 and then 4", new: "6 and then 3"}
  - rule: dig
    given: {depth: 3, water: 2, die: 3}
    text: An effort of [3](effort) only equals the depth, and the hole [stays dry](not struck). Zahra still has [2](water) pints.
    slips:
      - {kind: prose, old: "only equals", new: "is less than"}
  - rule: dig
    given: {depth: 6, water: 0, spade: yes}
    text: With a spade, a well of depth [6](depth) gives water [one time in three](chance:struck).
    slips:
      - {kind: claim, old: "one time in three", new: "one time in two"}
