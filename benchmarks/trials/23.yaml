game:
  title: The Night Mail
  tables:
    lines:
      level: {drag: 0, burn: 1}
      bank: {drag: 2, burn: 2}
      summit: {drag: 4, burn: 3}
  rules:
    run:
      given: [coal, line, wagons: 0, miles: 0]
      refuses:
        the tender is too low for this stretch: coal < lookup(lines, line).burn
      steps:
        steam: 2d6
        drag: lookup(lines, line).drag
        burn: lookup(lines, line).burn
        speed: highest(0, steam - drag - wagons // 2)
        stalled: speed == 0
      changes:
        coal: coal - burn
        miles: miles + speed
      says:
        - "the train covers {speed} mile(s)": not stalled
        - "the wheels slip": stalled
    brake:
      given: [speed, sand: false]
      steps:
        die: 2d12kh1 if sand else d12
        stopped: die >= speed
        overrun: 0 if stopped else speed - die
        fine: overrun * 5
examples:
  - rule: run
    given: {coal: 8, line: level, steam: [4, 5]}
    text: |
      Running light on the [level](line), Hettie rolls [4 and 5](steam). Nothing holds the engine back, so [the train covers 9 miles]. She burns [one](burn) coal and has [seven](coal) left.
    slips:
      - {kind: claim, old: "[seven]", new: "[eight]"}
  - rule: run
    given: {coal: 6, line: bank, wagons: 5, steam: [6, 3]}
    text: |
      Hettie takes [five](wagons) wagons up the bank with [9](steam) steam. The gradient takes off [2](drag), and half her wagons, rounded down, take off another [2](wagons // 2). That leaves a speed of [5](speed).
    slips:
      - {kind: prose, old: "rounded down", new: "rounded up"}
      - {kind: prose, old: "up the bank", new: "over the summit"}
  - rule: run
    given: {coal: 5, line: summit, wagons: 2, steam: [1, 3]}
    text: |
      Just below the summit, Osric raises only [4](steam) steam. [The wheels slip] and the train goes nowhere, yet the fire still eats [three](burn) coal, so the tender is down to [2](coal).
    slips:
      - {kind: prose, old: "goes nowhere", new: "creeps forward a mile"}
      - {kind: claim, old: "[three](burn)", new: "[two](burn)"}
  - rule: run
    beats:
      - given: {coal: 4, line: bank, miles: 10, steam: [5, 5]}
        text: Osric leaves milepost [10](before(miles)) with [double fives](steam), and climbs to milepost [18](miles).
      - given: {line: summit}
        refused: yes
        text: The summit lies ahead, but with [2](coal) coal [the tender is too low for this stretch].
      - given: {line: level, steam: [2, 4]}
        text: He takes the valley loop instead, and adds [six](speed) miles to reach milepost [24](miles).
    slips:
      - {kind: claim, old: "[18]", new: "[20]"}
      - {kind: quantity, old: "The summit lies ahead", new: "The summit, which burns 4, lies ahead"}
  - rule: run
    given: {coal: 9, line: summit, wagons: 0}
    text: |
      Even with no wagons, the summit's drag of [4](drag) is a real risk: an engine stalls there [one time in six](chance: stalled).
    slips:
      - {kind: prose, old: "stalls there", new: "gets through there"}
  - rule: brake
    given: {speed: 7, die: 7}
    text: |
      The home signal is at danger. At a speed of [7](speed), Hettie must roll [7 or more](speed), and her [7](die) is just enough. [She stops](stopped) with the buffers level with the post.
    slips:
      - {kind: claim, old: "[7 or more]", new: "[7 or less]"}
  - rule: brake
    given: {speed: 10, die: 6}
    text: |
      Osric comes round the curve at [10](speed) and rolls a [6](die) for the brakes. He slides [four](overrun) lengths past the signal, and the company fines him [20](fine) shillings.
    slips:
      - {kind: prose, old: "lengths past the signal", new: "lengths short of the signal"}
      - {kind: claim, old: "[20]", new: "[16]"}
  - rule: brake
    given: {speed: 9, sand: yes, die: [3, 11]}
    text: |
      With sand on the rails, Hettie rolls [3 and 11](die) and keeps the better. The [11](die) is above her speed of [9](speed), so there is [no fine](fine) to pay.
    slips:
      - {kind: prose, old: "is above her speed", new: "is below her speed"}
      - {kind: prose, old: "With sand on the rails", new: "With no sand left"}
  - rule: brake
    given: {speed: 7, sand: yes}
    text: |
      Sand is worth carrying. A driver who uses it at speed [7](speed) pulls up in time on [75%](chance: stopped) of attempts.
    slips:
      - {kind: claim, old: "[75%]", new: "[50%]"}
  - rule: run
    given: {coal: 7, line: bank, wagons: 6, miles: 31, steam: [6, 6]}
    text: |
      A perfect fire gives [12 − 2 − 3 = 7](speed) miles with the heavy goods. Osric moves his marker forward to [38](miles), and returns [two](burn) coal cubes to the supply.
    slips:
      - {kind: prose, old: "returns [two](burn) coal cubes to the supply", new: "takes [two](burn) coal cubes from the supply"}
