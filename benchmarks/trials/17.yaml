# Cold Freight (science fiction): jumps, repairs and selling cargo.
game:
  tables:
    markets:
      1-2: {price: 3}
      3-5: {price: 5}
      6: {price: 8}
  rules:
    jump:
      given: [parsecs, navigation, fuel, hull: 10]
      refuses:
        the tanks are too low: fuel < parsecs * 2
      steps:
        burn: parsecs * 2
        difficulty: 4 + parsecs
        die: d8!
        total: die + navigation
        arrival:
          bullseye: total >= difficulty + 5
          safe arrival: total >= difficulty
          misjump: otherwise
        strain: difficulty - total if arrival == "misjump" else 0
        refund: 1 if arrival == "bullseye" else 0
      changes:
        fuel: fuel - burn + refund
        hull: highest(0, hull - strain)
    repair:
      given: [hull, spares, crew]
      refuses:
        there are no spares aboard: spares == 0
      steps:
        dice: roll(crew, d6)
        patches: count_at_least(dice, 4)
      changes:
        hull: lowest(10, hull + patches)
        spares: spares - 1
    sell:
      given: [crates, credits, licensed: false]
      steps:
        demand: d6
        price: lookup(markets, demand).price
        takings: crates * price
        duty: 0 if licensed else takings // 4
      changes:
        credits: credits + takings - duty
examples:
  - rule: jump
    given: {parsecs: 3, navigation: 2, fuel: 9, die: 6}
    text: |
      The *Patient Mule* plots a jump of [three](parsecs) parsecs, at difficulty [7](difficulty). Her pilot rolls [6](die) and adds Navigation [2](navigation) for [8](total), [a safe arrival](arrival).
      The ship burns [6](burn) fuel and has [3](fuel) in the tanks.
    slips:
      - {kind: prose, old: "burns [6](burn) fuel and has [3](fuel)", new: "burns [3](fuel) fuel and has [6](burn)"}
      - {kind: claim, old: "[7](difficulty)", new: "[6](difficulty)"}
  - rule: jump
    given: {parsecs: 4, navigation: 1, fuel: 10, die: [8, 5]}
    text: |
      The die explodes, giving [8 + 5 = 13](die), and Navigation makes it [14](total). That clears the difficulty by [6](total - difficulty): [a bullseye](arrival).
      The crew get [1](refund) fuel back, and finish with [3](fuel).
    slips:
      - {kind: claim, old: "[3](fuel)", new: "[2](fuel)"}
  - rule: jump
    given: {parsecs: 5, navigation: 2, fuel: 12, die: 3}
    text: |
      Running from a customs cutter, Oyelaran tries [five](parsecs) parsecs in one go. He needs [9](difficulty) and gets [5](total). The [misjump](arrival) tears [4](strain) points from the hull,
      which now stands at [6](hull), and the fuel is burned regardless.
    slips:
      - {kind: prose, old: "needs [9](difficulty) and gets [5](total)", new: "needs [5](total) and gets [9](difficulty)"}
      - {kind: prose, old: "the fuel is burned regardless", new: "no fuel is burned"}
  - rule: jump
    beats:
      - given: {parsecs: 2, navigation: 3, fuel: 7, die: 4}
        text: The hop to Tarn's World is routine. A total of [7](total) beats the difficulty of [6](difficulty), and fuel falls to [3](fuel).
      - refused: yes
        text: The crew cannot jump straight home, because [the tanks are too low].
    slips:
      - {kind: prose, old: "falls to", new: "falls by"}
  - rule: jump
    given: {parsecs: 3, navigation: 1, fuel: 8}
    text: |
      A cadet with Navigation [1](navigation) who attempts [three](parsecs) parsecs will misjump [5 times in 8](chance: arrival == "misjump").
    slips:
      - {kind: claim, old: "[5 times in 8]", new: "[3 times in 4]"}
      - {kind: prose, old: "will misjump", new: "will arrive safely"}
  - rule: repair
    given: {hull: 6, spares: 2, crew: 4, dice: [4, 6, 1, 3]}
    text: |
      [Four](crew) hands suit up and roll [4, 6, 1 and 3](dice). That makes [two](patches) patches, which bring the hull up to [8](hull). The job uses a box of spares, leaving [one](spares).
    slips:
      - {kind: quantity, old: "uses a box of spares", new: "uses two boxes of spares"}
      - {kind: claim, old: "[4, 6, 1 and 3]", new: "[4, 6, 1 and 5]"}
  - rule: repair
    beats:
      - given: {hull: 4, spares: 1, crew: 2, dice: [2, 3]}
        text: The engineers roll [2 and 3](dice), and neither weld holds. The hull remains at [4](hull).
      - refused: yes
        text: They cannot try again, since [there are no spares aboard].
    slips:
      - {kind: prose, old: "neither weld holds", new: "only one weld holds"}
  - rule: sell
    given: {crates: 6, credits: 10, demand: 4}
    text: |
      At Port Ansel the demand roll is [4](demand), so ice fetches [5](price) credits a crate, and the cargo brings in [6 × 5 = 30](takings). Without a licence the crew owe a quarter in duty,
      rounded down to [7](duty). They lift off with [33](credits) credits.
    slips:
      - {kind: prose, old: "rounded down", new: "rounded up"}
      - {kind: quantity, old: "a quarter", new: "a fifth"}
  - rule: sell
    given: {crates: 3, credits: 2, licensed: yes, demand: 6}
    text: |
      A [6](demand) means a shortage, and the best price on the table: [8](price). As a licensed trader Imre pays [no duty](duty), and pockets all [24](takings) credits.
    slips:
      - {kind: claim, old: "[24](takings)", new: "[26](takings)"}
  - rule: sell
    given: {crates: 4, credits: 20, demand: 1}
    text: |
      The market is glutted, and [four](crates) crates go for only [12](takings) credits. Customs take [3](duty) of that, so the ship's account rises from [20](before(credits)) to [29](credits).
    slips:
      - {kind: claim, old: "[29](credits)", new: "[32](credits)"}
