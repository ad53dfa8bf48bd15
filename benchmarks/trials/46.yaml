# Superheroes: a test, and an attack that calls it, with exploding damage
game:
  title: Splash Page
  tables:
    powers:
      heat ray: {harm: d8, reach: 1}
      haymaker: {harm: d10, reach: 0}
      sonic cry: {harm: 2d4, reach: 2}
  rules:
    aim:
      given: [focus, dodge]
      steps:
        die: d12
        total: die + focus
        hit: total >= dodge
    blast:
      given: [focus, dodge, power, armour: 0, stamina: 12]
      steps:
        shot: aim(focus + lookup(powers, power).reach, dodge)
        force: lookup(powers, power).harm if shot else 0
        damage: highest(0, force - armour)
        knockback: damage // 3
        knocked out: damage >= stamina
      changes:
        stamina: highest(0, stamina - damage)
    second wind:
      given: [stamina]
      steps:
        rally: d4!
      changes:
        stamina: lowest(12, stamina + rally)
examples:
  - rule: aim
    given: {focus: 3, dodge: 10, die: 7}
    text: |
      Solara takes aim at the Magpie, whose dodge is [10](dodge). She rolls a [7](die) and adds her focus of [3](focus). A total of [10](total) equals the dodge, so she [hits](hit).
    slips:
      - {kind: prose, old: "equals the dodge", new: "exceeds the dodge"}
      - {kind: claim, old: "[hits](hit)", new: "[misses](hit)"}
  - rule: aim
    given: {focus: 1, dodge: 9, die: 5}
    text: |
      Rubble swings a lamp post and makes [6](total). He needed [9 or more](dodge), so the blow whistles past.
    slips:
      - {kind: prose, old: "the blow whistles past", new: "the blow connects"}
      - {kind: claim, old: "9 or more", new: "9 or less"}
  - rule: aim
    given: {focus: 2, dodge: 11}
    text: |
      With a focus of [2](focus), a hero hits a dodge of [11](dodge) [one time in three](chance: hit).
    slips:
      - {kind: claim, old: "one time in three", new: "one time in four"}
  - rule: blast
    given: {focus: 2, dodge: 8, power: heat ray, armour: 2, shot: [6], force: [7]}
    text: |
      Solara's [heat ray](power) finds Doctor Brass with a total of [9](shot.total). She rolls [7](force) for force, his armour stops [2](armour), and he takes [5](damage) damage, which leaves him [7](stamina) stamina.
    slips:
      - {kind: claim, old: "[5](damage)", new: "[7](damage)"}
      - {kind: claim, old: "[heat ray]", new: "[sonic cry]"}
  - rule: blast
    given: {focus: 1, dodge: 7, power: haymaker, shot: [9], force: [8]}
    text: |
      Rubble's haymaker does [8](damage) damage to the Magpie. Knockback is rounded down, so she flies [two](knockback) squares, and picks herself up with [4](stamina) stamina.
    slips:
      - {kind: prose, old: "rounded down", new: "rounded up"}
      - {kind: claim, old: "[two]", new: "[three]"}
  - rule: blast
    given: {focus: 2, dodge: 6, power: sonic cry, armour: 4, stamina: 9, shot: [4], force: [1, 2]}
    text: |
      Banshee Girl [is on target](shot), but her dice show only [1 and 2](force). That is less than the robot's armour of [4](armour), so it takes [no damage](damage).
    slips:
      - {kind: prose, old: "less than", new: "more than"}
  - rule: blast
    given: {focus: 3, dodge: 9, power: haymaker, armour: 1, stamina: 5, shot: [10], force: [7]}
    text: |
      Doctor Brass is reeling on [5](before(stamina)) stamina when Rubble hits him for [6](damage) damage. He is [knocked out](knocked_out), and the city is safe until next issue.
    slips:
      - {kind: claim, old: "[knocked out]", new: "[not knocked out]"}
  - rule: second wind
    given: {stamina: 3, rally: [4, 2]}
    text: |
      Solara thinks of her aunt. Her rally die shows its top face and explodes, giving [4 + 2 = 6](rally), and her stamina recovers to [9](stamina).
    slips:
      - {kind: prose, old: "recovers to", new: "recovers by"}
      - {kind: quantity, old: "Her rally die", new: "Her rally d6"}
  - rule: second wind
    given: {stamina: 10, rally: [3]}
    text: |
      Rubble is barely scratched, on [10](before(stamina)) stamina. He rolls a [3](rally), but cannot pass his maximum, and stops at [12](stamina).
    slips:
      - {kind: claim, old: "[12]", new: "[13]"}
  - rule: blast
    beats:
      - given: {focus: 2, dodge: 10, power: heat ray, armour: 1, stamina: 8, shot: [3]}
        text: |
          Solara's first ray totals [6](shot.total) and scorches a billboard, so the Magpie still has [8](stamina) stamina.
      - given: {shot: [11], force: [5]}
        text: |
          The next one catches her squarely. She loses [4](damage) stamina and is thrown back [one](knockback) square, but she is still conscious.
    slips:
      - {kind: prose, old: "but she is still conscious", new: "and she is out cold"}
