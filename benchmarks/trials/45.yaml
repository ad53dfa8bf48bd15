# Fairy tales: a whole game of pushing your luck
game:
  title: The Giant's Larder
  characters:
    Jack: {pronoun: he}
    Molly: {pronoun: she}
  rules:
    larder:
      each side:
        given: [gold: 0, sack: 0, noise: 0]
      on your turn:
        - choose: {move: [steal, flee]}
          steps:
            die: d6 if move == "steal" else 0
            caught: noise + die > 9
          changes:
            noise: noise + die
            sack: 0 if caught else sack + (2 if move == "steal" else 0)
          says:
            - "{me} wakes the giant": caught
            - "{me} climbs down": move == "flee"
          until: move == "flee" or caught
        - changes: {gold: gold + sack, sack: 0, noise: 0}
      ends when: gold >= 15
      winner: highest gold
examples:
  - rule: larder
    given: {Jack: {move: [steal, steal, flee], die: [3, 5]}, Molly: {}}
    text: |
      Jack creeps in and rolls a [3](Jack.die), then a [5](Jack.die). That is noisy enough for him, so [he climbs down] with [4](Jack.gold) gold.
    slips:
      - {kind: claim, old: "[4](Jack.gold)", new: "[8](Jack.gold)"}
      - {kind: claim, old: "[he climbs down]", new: "[he wakes the giant]"}
  - rule: larder
    given: {Molly: {gold: 6, move: [steal, steal], die: [6, 4]}, Jack: {}}
    text: |
      Molly rolls a [6](Molly.die) and, unwisely, stays for more. A [4](Molly.die) follows, and [she wakes the giant]. She drops her sack, but keeps the [6](Molly.gold) gold that she has at home.
    slips:
      - {kind: prose, old: "but keeps the", new: "and also loses the"}
      - {kind: claim, old: "A [4]", new: "A [3]"}
  - rule: larder
    given: {Jack: {move: [steal, steal, steal, flee], die: [2, 4, 3]}, Molly: {}}
    text: |
      After rolls of [2](Jack.die), [4](Jack.die) and [3](Jack.die), Jack's noise is exactly [9](Jack.noise). The giant only turns over in his sleep, and Jack escapes with [6](Jack.gold) gold.
    slips:
      - {kind: prose, old: "only turns over in his sleep", new: "wakes with a roar"}
  - rule: larder
    given: {Molly: {gold: 12, move: [steal, steal, flee], die: [1, 5]}, Jack: {gold: 14}}
    text: |
      Molly trails with [12](before(Molly.gold)) gold to Jack's [14](Jack.gold). She steals, steals again and flees, which takes her to [16](Molly.gold). [Molly](winner) wins at once, and Jack gets no further turn.
    slips:
      - {kind: prose, old: "Molly trails", new: "Molly leads"}
      - {kind: prose, old: "wins at once, and Jack gets no further turn", new: "wins, after Jack has had a last turn"}
  - rule: larder
    beats:
      - given: {Jack: {move: [steal, flee], die: [6]}, Molly: {}}
        text: |
          Jack's first roll is a [6](Jack.die), so he runs for it with [2](Jack.gold) gold.
      - given: {Molly: {move: [steal, steal, steal, flee], die: [1, 2, 2]}}
        text: |
          Molly is quiet as a mouse. She brings home [6](Molly.gold) gold, and leads by [four](Molly.gold - Jack.gold).
    slips:
      - {kind: side, old: "She brings home", new: "Jack brings home"}
      - {kind: claim, old: "[four]", new: "[three]"}
  - rule: larder
    given: {Jack: {gold: 13, move: [steal, steal], die: [5, 6]}, Molly: {gold: 9}}
    text: |
      Jack has a winning haul in his sack after his first roll of [5](Jack.die), but greed gets the better of him. He rolls a [6](Jack.die), [Jack wakes the giant], and he is stuck on [13](Jack.gold) gold. The game goes on.
    slips:
      - {kind: prose, old: "The game goes on", new: "The game is over"}
  - rule: larder
    given: {Molly: {gold: 4, move: [flee]}, Jack: {gold: 2}}
    text: |
      You may flee without stealing anything. [Molly climbs down] empty-handed, and her gold stays at [4](Molly.gold).
    slips:
      - {kind: side, old: "[Molly climbs down]", new: "[Jack climbs down]"}
  - rule: larder
    beats:
      - given: {Jack: {gold: 8, move: [steal, steal, steal], die: [4, 4, 2]}, Molly: {gold: 8, move: []}}
        text: |
          The thieves are level on [8](Jack.gold) gold when [Jack wakes the giant].
      - given: {Molly: {move: [steal, flee], die: [3]}}
        text: |
          Noise is not passed on, so Molly starts in silence. She rolls a [3](Molly.die), leaves with her sack, and moves ahead on [10](Molly.gold).
    slips:
      - {kind: claim, old: "[10]", new: "[11]"}
      - {kind: prose, old: "Noise is not passed on, so Molly starts in silence", new: "Noise is passed on, so Molly starts with Jack's"}
  - rule: larder
    given: {Molly: {move: [steal, steal, steal, steal, flee], die: [1, 3, 1, 2]}, Jack: {}}
    text: |
      On a lucky night Molly steals [four times](flavour) and makes only [7](Molly.noise) noise. [She climbs down], and her gold goes up to [8](Molly.gold).
    slips:
      - {kind: claim, old: "[7]", new: "[6]"}
  - rule: larder
    given: {Jack: {gold: 13, move: [steal, flee], die: [4]}, Molly: {gold: 10}}
    text: |
      A single theft is all that Jack needs. He rolls a [4](Jack.die), flees, and reaches [15](Jack.gold) gold. That ends the game, and he beats Molly, who has [10](Molly.gold).
    slips:
      - {kind: quantity, old: "flees, and", new: "flees with four coins, and"}
