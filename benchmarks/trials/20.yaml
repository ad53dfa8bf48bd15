# Over the Bar (sport): a whole high-jump competition.
game:
  characters:
    Imani: {pronoun: she, spring: 3}
    Lars: {pronoun: he, spring: 2}
  rules:
    final:
      each side:
        given: [spring, best: 0, faults: 0, cheers: 1]
      on your turn:
        - choose: {bar: 6 to 16, approach: [quiet, clap]}
          refuses:
            the bar can only go up: bar <= best
            the crowd has gone quiet: approach == "clap" and cheers == 0
          steps:
            dice: 2d6
            boost: 2 if approach == "clap" else 0
            leap: dice + spring + boost
            cleared: leap >= bar
          changes:
            best: bar if cleared else best
            faults: faults if cleared else faults + 1
            cheers: cheers - (1 if approach == "clap" else 0)
          says:
            - "{me} clears {bar}": cleared
            - "{me} knocks the bar off": not cleared
      last round when: rounds == 3
      winner: highest best
      on tie: lowest faults
examples:
  - rule: final
    given:
      Imani: {bar: 9, approach: quiet, dice: [4, 3]}
      Lars: {}
    text: |
      Imani opens with the bar at [9](Imani.bar). She rolls [4 and 3](Imani.dice), and her Spring of [3](Imani.spring) makes a leap of [10](Imani.leap). [She clears 9].
      It is the bar that counts and not the leap, so her best is [9](Imani.best).
    slips:
      - {kind: claim, old: "her best is [9]", new: "her best is [10]"}
  - rule: final
    given:
      Lars: {bar: 11, approach: quiet, dice: [5, 2]}
      Imani: {}
    text: |
      Lars asks for [11](Lars.bar) straight away. His leap of [9](Lars.leap) is too low, and [he knocks the bar off]. He marks [one](Lars.faults) fault, and has no height on the board yet.
    slips:
      - {kind: side, old: "[he knocks the bar off]", new: "[Imani knocks the bar off]"}
      - {kind: prose, old: "is too low", new: "is high enough"}
  - rule: final
    given:
      Lars: {bar: 12, approach: clap, dice: [4, 4]}
      Imani: {}
    text: |
      Lars gets the stand clapping, which adds [2](Lars.boost) to his jump. He needs every bit of it: [4 + 4 + 2 + 2 = 12](Lars.leap), and the bar wobbles but stays on. He has [no cheers](Lars.cheers) left.
    slips:
      - {kind: prose, old: "wobbles but stays on", new: "wobbles and falls"}
      - {kind: claim, old: "adds [2]", new: "adds [3]"}
  - rule: final
    beats:
      - given:
          Imani: {best: 11, bar: 10, approach: quiet}
          Lars: {}
        refused: yes
        text: Having cleared [11](Imani.best), Imani cannot take an easy jump to settle her nerves, for [the bar can only go up].
      - given:
          Imani: {bar: 12, approach: quiet, dice: [6, 5]}
        text: She tries [12](Imani.bar) instead, and sails over with [two](Imani.leap - Imani.bar) to spare.
    slips:
      - {kind: claim, old: "[two]", new: "[three]"}
  - rule: final
    given:
      Imani: {bar: 10, approach: quiet, dice: [1, 3]}
      Lars: {bar: 8, approach: quiet, dice: [3, 5]}
    text: |
      Imani is ambitious, and fails at [10](Imani.bar) with a leap of [7](Imani.leap). Lars plays safe, and [he clears 8]. After the opening round, Lars leads.
    slips:
      - {kind: side, old: "Lars leads", new: "Imani leads"}
      - {kind: prose, old: "and fails at", new: "and succeeds at"}
  - rule: final
    given:
      set up: "no"
      rounds: 2
      Imani: {best: 11, bar: 13, approach: clap, dice: [6, 3]}
      Lars: {best: 12, bar: 14, approach: quiet, dice: [5, 4]}
    text: |
      In the last round Imani calls on the crowd, leaps [14](Imani.leap), and [clears 13]. Lars goes for [14](Lars.bar) and manages [11](Lars.leap).
      His best stays at [12](Lars.best), and the gold goes to Imani.
    slips:
      - {kind: side, old: "the gold goes to Imani", new: "the gold goes to Lars"}
      - {kind: claim, old: "[clears 13]", new: "[clears 14]"}
  - rule: final
    given:
      set up: "no"
      rounds: 2
      Imani: {best: 12, faults: 1, bar: 13, approach: quiet, dice: [2, 4]}
      Lars: {best: 10, faults: 0, bar: 12, approach: quiet, dice: [6, 4]}
    text: |
      [Imani knocks the bar off] on her final try, and then [Lars clears 12] to draw level. The tie goes to the jumper with fewer faults. She has [two](Imani.faults) and he has [none](Lars.faults),
      so [Lars](winner) is champion.
    slips:
      - {kind: prose, old: "fewer faults", new: "more faults"}
      - {kind: side, old: "She has [two](Imani.faults) and he has", new: "He has [two](Imani.faults) and she has"}
  - rule: final
    given:
      Lars: {best: 9, cheers: 0, bar: 12, approach: clap}
      Imani: {}
    refused: yes
    text: |
      Lars has already used his cheer to get over [9](Lars.best). He raises his hands for another, but [the crowd has gone quiet].
    slips:
      - {kind: claim, old: "[the crowd has gone quiet]", new: "[the bar can only go up]"}
  - rule: final
    given:
      Imani: {best: 10, bar: 14, approach: clap, dice: [2, 1]}
      Lars: {}
    text: |
      The whole stadium claps, and Imani rolls [2 and 1](Imani.dice). Even with the boost she reaches only [8](Imani.leap). Her cheer is spent for nothing, though she keeps her earlier mark of [10](Imani.best).
    slips:
      - {kind: prose, old: "Her cheer is spent for nothing, though", new: "She gets her cheer back, and"}
  - rule: final
    beats:
      - given:
          Imani: {bar: 8, approach: quiet, dice: [3, 3]}
          Lars: {bar: 9, approach: quiet, dice: [6, 2]}
        text: "[Imani clears 8], and Lars goes one better with [9](Lars.best)."
      - given:
          Imani: {bar: 11, approach: quiet, dice: [5, 5]}
          Lars: {bar: 12, approach: quiet, dice: [4, 1]}
        text: Imani replies with [double fives](Imani.dice) to go over at [11](Imani.best). Lars misses his attempt at [12](Lars.bar), and trails by [2](Imani.best - Lars.best) with a round to go.
    slips:
      - {kind: quantity, old: "with a round to go", new: "with two rounds to go"}
