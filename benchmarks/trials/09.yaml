game:
  title: Farthest South
  tables:
    spirits: {0 or less: Broken, 1-2: Glum, 3-4: Steady, 5+: Hearty}
  number names: [spirits]
  rules:
    sight:
      given: [skill, cloud: 0]
      steps:
        die: d%
        target: skill - cloud
        outcome:
          perfect fix: die <= target // 5
          rough fix: die <= target
          whiteout: otherwise
    sledge:
      given: [dogs, load, miles: 0, skill: 50, cloud: 0]
      steps:
        bearing: sight(skill, cloud)
        pull: roll(dogs, d4)
        distance: 0 if bearing == "whiteout" else highest(0, sum(pull) - load)
      changes:
        miles: miles + distance
      says:
        - "the team covers {distance} mile(s)"
    camp:
      given: [morale, fuel]
      refuses:
        there is no oil for the stove: fuel == 0
      steps:
        night: 4dF
      changes:
        morale: morale + night
        fuel: fuel - 1
examples:
  - rule: sight
    given: {skill: 60, cloud: 10, die: 43}
    text: |
      Solveig has a skill of [60](skill), less [10](cloud) for cloud, so she needs [50 or less](target). She rolls [43](die) and gets [a rough fix](outcome).
    slips:
      - {kind: claim, old: "[50 or less]", new: "[60 or less]"}
      - {kind: prose, old: ", less [10]", new: ", plus [10]"}
  - rule: sight
    given: {skill: 70, die: 14}
    text: |
      Under a clear sky, Ansel rolls [14](die). That is no more than [14](target // 5), so he has [a perfect fix](outcome).
    slips:
      - {kind: claim, old: "[a perfect fix]", new: "[a rough fix]"}
  - rule: sight
    given: {skill: 55, cloud: 30, die: 41}
    text: |
      Heavy cloud cuts Solveig's target to [25](target). Her [41](die) would have done on a fine day, but now it is [16](die - target) too high, and the result is [a whiteout](outcome).
    slips:
      - {kind: prose, old: "too high", new: "too low"}
      - {kind: quantity, old: "Heavy cloud cuts", new: "Heavy cloud, worth 20, cuts"}
  - rule: sight
    given: {skill: 65, cloud: 20}
    text: |
      With a skill of [65](skill) and [20](cloud) points of cloud, a navigator is lost [55%](chance: outcome == "whiteout") of the time.
    slips:
      - {kind: claim, old: "[55%]", new: "[45%]"}
  - rule: sledge
    given: {dogs: 4, load: 3, miles: 20, bearing: 30, pull: [4, 2, 3, 3]}
    text: |
      Ansel finds his bearing with a [30](bearing.die). His [four](dogs) dogs pull [4, 2, 3 and 3](pull), and once the load of [3](load) is taken away [the team covers 9 miles]. He is now [29](miles) miles from the ship.
    slips:
      - {kind: claim, old: "covers 9 miles", new: "covers 12 miles"}
      - {kind: prose, old: "is taken away", new: "is added"}
  - rule: sledge
    given: {dogs: 3, load: 2, miles: 35, bearing: 88, pull: [4, 4, 3]}
    text: |
      The dogs are eager, and pull [11](pull) between them. But Solveig's [88](bearing.die) means [a whiteout](bearing), so they run in a circle and the log remains at [35](miles) miles.
    slips:
      - {kind: claim, old: "[35](miles)", new: "[44](miles)"}
  - rule: sledge
    given: {dogs: 2, load: 5, miles: 12, bearing: 7, pull: [1, 3]}
    text: |
      [A perfect fix](bearing) is no help to an overloaded sledge. The last [two](dogs) dogs pull [4](pull), which is less than the load of [5](load), and they make [no distance](distance).
    slips:
      - {kind: prose, old: "is less than", new: "is more than"}
  - rule: camp
    given: {morale: 3, fuel: 4, night: [1, 1, 0, 0]}
    text: |
      The party is [Steady](before(morale)) when it pitches the tent. The dice give [+2](night), and everyone wakes up [Hearty](morale). The stove burns a tin of fuel, leaving [3](fuel).
    slips:
      - {kind: claim, old: "[Hearty]", new: "[Steady]"}
      - {kind: quantity, old: "a tin of fuel", new: "two tins of fuel"}
  - rule: camp
    beats:
      - given: {morale: 4, fuel: 1, night: [-1, -1, -1, 1]}
        text: |
          The wind howls until morning, and a roll of [−2](night) lowers morale to [Glum](morale). That was the last of the fuel.
      - refused: yes
        text: |
          The next evening they cannot camp at all, for [there is no oil for the stove].
    slips:
      - {kind: prose, old: "lowers morale", new: "raises morale"}
      - {kind: claim, old: "[−2]", new: "[−3]"}
  - rule: camp
    given: {morale: 2, fuel: 6, night: [1, -1, 0, 0]}
    text: |
      On a dull night the dice cancel out at [0](night). Morale is unchanged at [2](morale), and the fuel goes down to [5](fuel) all the same.
    slips:
      - {kind: prose, old: "goes down to", new: "goes down by"}
