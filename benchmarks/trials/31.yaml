# Under Gallow Hill: a dungeon crawl of stuck doors and dart traps
game:
  title: Under Gallow Hill
  tables:
    doors:
      pine: {strength: 9}
      oak: {strength: 13}
      iron: {strength: 17}
  rules:
    force:
      given: [might, door, crowbar: false, torches: 3]
      refuses:
        nobody can work in the dark: torches == 0
      steps:
        die: 2d20kh1 if crowbar else d20
        total: die + might
        target: lookup(doors, door).strength
        opened: total >= target
      changes:
        torches: torches if opened else torches - 1
    darts:
      given: [health, armour: 0]
      steps:
        dice: 2d6
        damage: highest(0, dice - armour)
        down: damage >= health
      changes:
        health: highest(0, health - damage)
examples:
  - rule: force
    given: {might: 3, door: oak, die: 12}
    text: Hilde puts her shoulder to an [oak](door) door. She rolls [12](die) and adds her might of [3](might) for [15](total), and the door [opens](opened).
    slips:
      - {kind: claim, old: "[15]", new: "[16]"}
      - {kind: prose, old: "and adds her might", new: "and subtracts her might"}
  - rule: force
    given: {might: 1, door: iron, die: 10, torches: 3}
    text: The [iron](door) door calls for [17](target). Pell's total of [11](total) falls [six](target - total) short, and the wasted effort leaves the party with [two](torches) torches.
    slips:
      - {kind: claim, old: "[two]", new: "[three]"}
  - rule: force
    given: {might: 2, door: oak, crowbar: yes, die: [5, 16]}
    text: With a crowbar, Osric rolls [5 and 16](die) and uses the better die. His total is [18](total), so the door [gives way](opened).
    slips:
      - {kind: prose, old: "the better die", new: "the worse die"}
      - {kind: claim, old: "[18]", new: "[23]"}
  - rule: force
    given: {might: 2, door: pine, die: 7}
    text: Matching the door's strength is enough. Osric makes [7 + 2 = 9](total) against a strength of [9](target), and the lock [splinters](opened).
    slips:
      - {kind: prose, old: "is enough", new: "is not enough"}
  - rule: force
    given: {might: 3, door: iron}
    text: Even with a might of [3](might), Hilde opens an [iron](door) door bare-handed on only [35%](chance:opened) of her tries.
    slips:
      - {kind: claim, old: "[35%]", new: "[30%]"}
  - rule: force
    beats:
      - given: {might: 0, door: oak, torches: 1, die: 4}
        text: The last torch is guttering when Wick rolls a [4](die). The door [stays shut](not opened), and he has [no torches](torches) left.
      - refused: yes
        text: He wants another go, but [nobody can work in the dark].
    slips:
      - {kind: claim, old: "[stays shut](not opened)", new: "[swings open](opened)"}
      - {kind: quantity, old: "The last torch is", new: "The last two torches are"}
  - rule: darts
    given: {health: 12, armour: 2, dice: [5, 4]}
    text: A flagstone sinks under Hilde's boot, and the darts roll [5 and 4](dice). Her mail stops [2](armour) of that, so she takes [7](damage) damage and drops to [5](health) health.
    slips:
      - {kind: claim, old: "[7](damage)", new: "[9](damage)"}
      - {kind: prose, old: "drops to", new: "loses"}
  - rule: darts
    given: {health: 9, armour: 4, dice: [1, 2]}
    text: The darts come to only [3](dice), which is less than Osric's armour of [4](armour). He takes [no damage](damage) and walks on with [9](health) health.
    slips:
      - {kind: prose, old: "less than", new: "more than"}
  - rule: darts
    beats:
      - given: {health: 10, armour: 1, dice: [3, 2]}
        text: Pell runs the length of the gallery. The first volley does [4](damage) damage, leaving him [6](health) health.
      - given: {dice: [6, 2]}
        text: The next does [7](damage), and he [goes down](down) within sight of the stairs.
    slips:
      - {kind: claim, old: "[6](health)", new: "[5](health)"}
      - {kind: prose, old: "[goes down]", new: "[stays on his feet]"}
  - rule: darts
    given: {health: 15, dice: [6, 6]}
    text: Wick wears no armour at all, and the trap rolls [double sixes](dice). He suffers the whole [12](damage) and crawls away with [3](health) health.
    slips:
      - {kind: quantity, old: "no armour at all", new: "2 points of armour"}
