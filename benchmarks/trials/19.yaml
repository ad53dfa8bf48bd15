# Gravel Kings (sport): cycling. A sprint among riders, and a climb.
game:
  characters:
    Noor: {pronoun: she, kick: 3}
    Mateo: {pronoun: he, kick: 2}
    Greta: {pronoun: she, kick: 1}
  rules:
    sprint:
      each side:
        given: [kick, fatigue: 0, points: 0, drafting: false]
        steps:
          dice: 3d6kh2 if drafting else 2d6
          speed: dice + kick - fatigue
      winner: highest speed
      on tie: no winner
      then:
        lengths: 0 if tie else winner.speed - loser.speed
      says:
        - "{side} sprints at {speed}"
        - "{winner} takes the stage": not tie
        - it is a dead heat: tie
    climb:
      given: [gradient, legs, fatigue: 0, gel: false]
      steps:
        first: 2d6
        dice: reroll(first, 1, 2) if gel else first
        effort: dice + legs
        dropped: effort < gradient
        seconds: (gradient - effort) * 10 if dropped else 0
      changes:
        fatigue: fatigue + (2 if dropped else 1)
examples:
  - rule: sprint
    given: {Noor: {dice: [4, 5]}, Mateo: {dice: [6, 2]}}
    text: |
      Under the red kite, Noor rolls [4 and 5](Noor.dice) and adds her Kick of [3](Noor.kick) for a speed of [12](Noor.speed). Mateo reaches only [10](Mateo.speed).
      [Noor takes the stage] by [two](lengths) lengths.
    slips:
      - {kind: side, old: "[Noor takes the stage]", new: "[Mateo takes the stage]"}
      - {kind: claim, old: "[two](lengths)", new: "[three](lengths)"}
  - rule: sprint
    given: {Noor: {dice: [3, 4]}, Mateo: {drafting: yes, dice: [5, 1, 6]}}
    text: |
      Mateo sits on Noor's wheel, so he rolls [5, 1 and 6](Mateo.dice) and drops the lowest. [He sprints at 13], and comes past Noor, on [10](Noor.speed), in the last few metres.
    slips:
      - {kind: side, old: "Mateo sits on Noor's wheel", new: "Noor sits on Mateo's wheel"}
      - {kind: claim, old: "sprints at 13", new: "sprints at 14"}
  - rule: sprint
    given: {Noor: {fatigue: 4, dice: [5, 5]}, Greta: {dice: [6, 3]}}
    text: |
      Noor has the better roll, [10](Noor.dice) against [9](Greta.dice), but she must take off [4](Noor.fatigue) for Fatigue. Her speed is [9](Noor.speed), and the fresher Greta wins with [10](Greta.speed).
    slips:
      - {kind: prose, old: "must take off", new: "may add"}
      - {kind: claim, old: "[9](Noor.speed)", new: "[13](Noor.speed)"}
  - rule: sprint
    given: {Mateo: {dice: [3, 3]}, Greta: {dice: [5, 2]}}
    text: |
      [Mateo sprints at 8] and [Greta sprints at 8]. Not even the photograph can part them: [it is a dead heat], and nobody gets the win.
    slips:
      - {kind: prose, old: "nobody gets the win", new: "Mateo gets the win for his higher Kick"}
  - rule: sprint
    given: {Noor: {dice: [2, 2]}, Mateo: {dice: [6, 5]}, Greta: {dice: [4, 4]}}
    text: |
      The breakaway arrives together. Mateo hits [13](Mateo.speed), Greta [9](Greta.speed) and Noor [7](Noor.speed). [Mateo](winner) throws up his arms, with Greta second and Noor last.
    slips:
      - {kind: side, old: "with Greta second and Noor last", new: "with Noor second and Greta last"}
      - {kind: side, old: "Greta [9](Greta.speed) and Noor [7]", new: "Noor [9](Greta.speed) and Greta [7]"}
  - rule: sprint
    given: {Noor: {}, Greta: {}}
    text: |
      If neither is tired or drafting, Noor beats Greta [66%](chance: winner == "Noor") of the time.
    slips:
      - {kind: side, old: "Noor beats Greta", new: "Greta beats Noor"}
  - rule: climb
    given: {gradient: 10, legs: 3, first: [5, 3]}
    text: |
      The Col du Loup has a gradient of [10](gradient). Greta's effort is [5 + 3 + 3 = 11](effort), so she stays with the bunch. Any climb is tiring, and she gains [1](fatigue) Fatigue.
    slips:
      - {kind: prose, old: "she stays with the bunch", new: "she is dropped by the bunch"}
  - rule: climb
    given: {gradient: 11, legs: 1, fatigue: 1, first: [4, 3]}
    text: |
      Noor is no climber. Her [8](effort) is [three](gradient - effort) under the gradient, and she is [dropped](dropped). She loses [30](seconds) seconds, and her Fatigue goes up to [3](fatigue).
    slips:
      - {kind: claim, old: "[3](fatigue)", new: "[2](fatigue)"}
      - {kind: prose, old: "[30](seconds) seconds", new: "[30](seconds) minutes"}
  - rule: climb
    given: {gradient: 12, legs: 2, gel: yes, first: [6, 1], dice: [4]}
    text: |
      Mateo rolls [6 and 1](first), but he has swallowed a gel and may roll the low die again. Now he has [6 and 4](dice), for an effort of [12](effort). He hangs on, and loses [no time](seconds).
    slips:
      - {kind: quantity, old: "the low die", new: "the 2"}
  - rule: climb
    beats:
      - given: {gradient: 8, legs: 2, first: [4, 4]}
        text: Mateo crests the first hill comfortably, with an effort of [10](effort).
      - given: {gradient: 12, first: [2, 3]}
        text: The next is steeper, at [12](gradient), and he cracks, giving up [50](seconds) seconds. He will start the sprint with [3](fatigue) Fatigue.
    slips:
      - {kind: claim, old: "[50](seconds)", new: "[40](seconds)"}
