game:
  title: Windfalls
  values: {goal: 12}
  characters:
    Bryony: {pronoun: she}
    Colm: {pronoun: he}
  rules:
    orchard:
      each side:
        given: [apples: 0, trees: 1, geese: 0]
      on your turn:
        - choose: {chore: [pick, plant, scrump]}
          refuses:
            a sapling costs 3 apples: chore == "plant" and apples < 3
        - when: chore == "pick"
          steps:
            crop: roll(trees, d4)
          changes: {apples: apples + sum(crop)}
          says: "{me} gathers {sum(crop)} apple(s)"
        - when: chore == "plant"
          changes: {apples: apples - 3, trees: trees + 1}
          says: "{me} puts in a sapling"
        - when: chore == "scrump"
          choose: {neighbour: others}
          steps:
            die: d6
            stolen: lowest(neighbour.apples, highest(0, die - 2 * neighbour.geese))
          changes: {apples: apples + stolen, neighbour.apples: neighbour.apples - stolen}
          says:
            - "{me} takes {stolen} apple(s) from {neighbour}": stolen > 0
            - "{me} goes home hungry": stolen == 0
      last round when: apples >= goal
      winner: highest apples
      on tie: highest trees
examples:
  - rule: orchard
    given: {Bryony: {trees: 2, apples: 1, chore: pick, crop: [3, 4]}, Colm: {}}
    text: |
      Bryony has [two](Bryony.trees) trees, and rolls a die for each. They show [3 and 4](Bryony.crop), so [she gathers 7 apples] and has [8](Bryony.apples) in her loft.
    slips:
      - {kind: claim, old: "[8]", new: "[7]"}
      - {kind: quantity, old: "a die for each", new: "a d6 for each"}
  - rule: orchard
    given: {Colm: {apples: 5, chore: plant}, Bryony: {}}
    text: |
      [Colm puts in a sapling]. His apples drop from [5](before(Colm.apples)) to [2](Colm.apples), but he now owns [two](Colm.trees) trees.
    slips:
      - {kind: side, old: "but he now owns", new: "but Bryony now owns"}
  - rule: orchard
    beats:
      - given: {Bryony: {apples: 2, chore: plant}, Colm: {}}
        refused: yes
        text: |
          Bryony would like another tree, but [a sapling costs 3 apples].
      - given: {Bryony: {chore: pick, crop: 2}}
        text: |
          She picks instead, and a roll of [2](Bryony.crop) takes her to [4](Bryony.apples) apples.
    slips:
      - {kind: claim, old: "costs 3 apples", new: "costs 4 apples"}
      - {kind: prose, old: "She picks instead", new: "She scrumps instead"}
  - rule: orchard
    given: {Colm: {apples: 2, chore: scrump, neighbour: Bryony, die: 4}, Bryony: {apples: 9}}
    text: |
      Colm climbs the wall and rolls a [4](Colm.die). With no geese to stop him, [he takes 4 apples from Bryony]. He ends the turn ahead, on [6](Colm.apples) to her [5](Bryony.apples).
    slips:
      - {kind: prose, old: "turn ahead", new: "turn behind"}
      - {kind: side, old: "[he takes 4 apples from Bryony]", new: "[Bryony takes 4 apples from Colm]"}
  - rule: orchard
    given: {Bryony: {apples: 3, chore: scrump, neighbour: Colm, die: 5}, Colm: {apples: 7, geese: 1}}
    text: |
      Colm keeps [one](Colm.geese) goose, so Bryony's roll of [5](Bryony.die) wins her only [3](Bryony.stolen) apples. Colm is left with [4](Colm.apples).
    slips:
      - {kind: claim, old: "[3](Bryony.stolen)", new: "[4](Bryony.stolen)"}
      - {kind: side, old: "Colm is left", new: "Bryony is left"}
  - rule: orchard
    given: {Colm: {apples: 1, chore: scrump, neighbour: Bryony, die: 3}, Bryony: {apples: 8, geese: 2}}
    text: |
      Against Bryony's [two](Bryony.geese) geese, a [3](Colm.die) is useless. [Colm goes home hungry], and Bryony loses nothing.
    slips:
      - {kind: prose, old: "Bryony loses nothing", new: "Bryony loses an apple"}
  - rule: orchard
    given: {Bryony: {apples: 4, chore: scrump, neighbour: Colm, die: 6}, Colm: {apples: 2}}
    text: |
      You cannot steal what is not there. Bryony rolls a [6](Bryony.die), but carries off just [2](Bryony.stolen) apples, and Colm has [none](Colm.apples) left.
    slips:
      - {kind: claim, old: "[2](Bryony.stolen)", new: "[6](Bryony.stolen)"}
  - rule: orchard
    beats:
      - given: {Bryony: {apples: 9, trees: 2, chore: pick, crop: [2, 2]}, Colm: {apples: 8, trees: 3}}
        text: |
          Bryony reaches [13](Bryony.apples) apples, which is past the goal of [12](goal), so this round is the last.
      - given: {Colm: {chore: pick, crop: [1, 4, 2]}}
        text: |
          Colm still has his turn. [He gathers 7 apples], finishes on [15](Colm.apples), and beats Bryony by [2](Colm.apples - Bryony.apples).
    slips:
      - {kind: prose, old: "and beats Bryony", new: "and loses to Bryony"}
      - {kind: prose, old: "is past the goal", new: "is short of the goal"}
  - rule: orchard
    given: {Bryony: {apples: 10, trees: 1, chore: pick, crop: 2}, Colm: {apples: 7, trees: 2, chore: pick, crop: [4, 1]}}
    text: |
      Bryony ends on [12](Bryony.apples) apples, and Colm matches her with [12](Colm.apples). He has more trees, [2](Colm.trees) to her [1](Bryony.trees), so the prize goes to [Colm](winner).
    slips:
      - {kind: prose, old: "more trees", new: "fewer trees"}
  - rule: orchard
    given:
      Bryony: {apples: 3, chore: [plant, pick], crop: [4, 1]}
      Colm: {apples: 3, chore: pick, crop: 3}
    text: |
      [Bryony puts in a sapling], which empties her loft, while [Colm gathers 3 apples]. On her next turn she rolls [two dice](Bryony.crop) and recovers to [5](Bryony.apples), but Colm still leads with [6](Colm.apples).
    slips:
      - {kind: claim, old: "[5](Bryony.apples)", new: "[8](Bryony.apples)"}
