game:
  title: The Blank on the Map
  bags:
    terrain: {meadow: 5, swamp: 3, ruin: 2}
  tables:
    rivers:
      brook: {depth: 3}
      ford: {depth: 5}
      torrent: {depth: 8}
  rules:
    survey:
      given: [days, rations, fame: 0]
      refuses:
        there is not enough food for the march: days > rations
      steps:
        tiles: draw(days, terrain)
        eaten: days + count(tiles, "swamp")
        glory: 3 * count(tiles, "ruin")
        outcome:
          discovery: glory > 0
          ordeal: count(tiles, "swamp") >= 2
          quiet march: otherwise
      changes:
        rations: highest(0, rations - eaten)
        fame: fame + glory
    cross:
      given: [river, mules, rope: 0]
      steps:
        depth: lookup(rivers, river).depth
        die: d10
        footing: die + rope
        safe: footing > depth
      changes:
        mules: mules if safe else mules - 1
examples:
  - rule: survey
    given: {days: 3, rations: 9, tiles: [meadow, meadow, swamp]}
    text: |
      Adaeze marches for [three](days) days and draws [two meadows and a swamp](tiles). The swamp costs an extra ration, so her party eats [4](eaten) and has [5](rations) rations left.
    slips:
      - {kind: claim, old: "two meadows and a swamp", new: "two swamps and a meadow"}
      - {kind: quantity, old: "an extra ration", new: "two extra rations"}
  - rule: survey
    given: {days: 2, rations: 6, fame: 4, tiles: [ruin, meadow]}
    text: |
      Beyond the ridge Lucan finds [a ruin and a meadow](tiles). It is [a discovery](outcome), worth [3](glory) fame, and his fame rises to [7](fame).
    slips:
      - {kind: prose, old: "his fame rises", new: "his rations rise"}
  - rule: survey
    given: {days: 3, rations: 4, tiles: [swamp, swamp, meadow]}
    text: |
      With only [4](before(rations)) rations, the expedition wades into [two swamps](tiles). This [ordeal](outcome) calls for [5](eaten) rations, more than it carries, and the packs are empty by nightfall.
    slips:
      - {kind: claim, old: "[ordeal]", new: "[quiet march]"}
      - {kind: prose, old: "more than it carries", new: "less than it carries"}
  - rule: survey
    given: {days: 2, rations: 5}
    text: |
      From a full bag, a march of [two](days) days turns up at least one ruin [38%](chance: outcome == "discovery") of the time.
    slips:
      - {kind: claim, old: "[38%]", new: "[40%]"}
  - rule: survey
    beats:
      - given: {days: 2, rations: 4, tiles: [meadow, meadow]}
        text: |
          The first leg is [a quiet march](outcome), which earns [no fame](glory) and brings the rations down to [2](rations).
      - given: {days: 3}
        refused: yes
        text: |
          Adaeze would like to press on for the mountains, but [there is not enough food for the march].
    slips:
      - {kind: prose, old: "down to", new: "up to"}
  - rule: survey
    given: {days: 4, rations: 10, fame: 1, tiles: [ruin, swamp, ruin, meadow]}
    text: |
      Lucan's long march uncovers [two ruins](tiles), along with a swamp and a meadow. He gains [6](glory) fame, for [7](fame) in all, and uses up [5](eaten) of his rations.
    slips:
      - {kind: claim, old: "[6](glory)", new: "[3](glory)"}
      - {kind: quantity, old: "a swamp and a meadow", new: "a swamp and two meadows"}
  - rule: cross
    given: {river: ford, mules: 4, die: 7}
    text: |
      The [ford](river) has a depth of [5](depth). Adaeze rolls [7](die), which beats it, and all [four](mules) mules get across [safely](safe).
    slips:
      - {kind: claim, old: "[ford]", new: "[brook]"}
  - rule: cross
    given: {river: torrent, mules: 3, rope: 2, die: 6}
    text: |
      At the [torrent](river), Lucan rolls [6](die) and adds [2](rope) for his rope. A footing of [8](footing) only equals the depth, so the crossing is [not safe](safe). He loses a mule, and goes on with [two](mules).
    slips:
      - {kind: claim, old: "[not safe]", new: "[safe]"}
      - {kind: prose, old: "only equals", new: "exceeds"}
  - rule: cross
    given: {river: brook, mules: 2}
    text: |
      Even a [brook](river) deserves respect. Without a rope, you lose a mule there [3 times in 10](chance: not safe).
    slips:
      - {kind: prose, old: "you lose a mule there", new: "you get across there"}
  - rule: cross
    beats:
      - given: {river: ford, mules: 5, rope: 1, die: 2}
        text: |
          Going out, the guide manages a footing of just [3](footing), and the current takes a mule. [Four](mules) remain.
      - given: {die: 9}
        text: |
          Coming home she rolls [9](die), plus [1](rope) for the rope, and her [10](footing) clears the depth of [5](depth) with ease.
    slips:
      - {kind: claim, old: "[Four]", new: "[Five]"}
      - {kind: prose, old: "plus [1]", new: "minus [1]"}
