# Michaelmas Term: exams and the debating society
game:
  title: Michaelmas Term
  characters:
    Priya: {wit: 3, pronoun: she}
    Callum: {wit: 1, pronoun: he}
    Odile: {wit: 2, pronoun: she}
  rules:
    exam:
      given: [study, stress: 0, crammed: false]
      steps:
        dice: 4d6kh3 if crammed else 3d6
        mark: dice + study - stress
        grade:
          distinction: mark >= 17
          pass: mark >= 11
          resit: otherwise
      changes:
        stress: stress + (1 if crammed else 0) + (2 if grade == "resit" else 0)
    debate:
      each side:
        given: [wit, merits: 0]
        steps:
          dice: 2d6
          score: highest(dice) + wit
      winner: highest score
      on tie: no winner
      changes:
        winner.merits: winner.merits + 2
      says:
        - "{side} argues for {score} points"
        - "{winner} carries the motion": not tie
        - the house is divided: tie
examples:
  - rule: exam
    given: {study: 2, dice: [4, 3, 5]}
    text: Priya sits her Latin paper and rolls [4, 3 and 5](dice). With [2](study) for study, her mark is [14](mark), a comfortable [pass](grade).
    slips:
      - {kind: claim, old: "[pass]", new: "[distinction]"}
  - rule: exam
    given: {study: 1, stress: 2, dice: [2, 6, 3]}
    text: Callum's dice come to [11](dice), but nerves drag his mark down to [10](mark). He faces [a resit](grade), and his stress climbs to [4](stress).
    slips:
      - {kind: claim, old: "[4](stress)", new: "[3](stress)"}
      - {kind: prose, old: "climbs to", new: "eases to"}
  - rule: exam
    given: {study: 3, crammed: yes, dice: [6, 1, 5, 4]}
    text: Odile has crammed all night, so she rolls [6, 1, 5 and 4](dice) and discards the lowest die. Her mark of [18](mark) earns [a distinction](grade), at the price of [1](stress) stress.
    slips:
      - {kind: prose, old: "discards the lowest", new: "discards the highest"}
      - {kind: quantity, old: "the lowest die", new: "the two lowest dice"}
  - rule: exam
    given: {study: 0}
    text: A calm pupil who has never opened the book still avoids a resit [50%](chance:grade != "resit") of the time.
    slips:
      - {kind: claim, old: "[50%]", new: "[62%]"}
  - rule: exam
    beats:
      - given: {study: 2, dice: [1, 2, 4]}
        text: Chemistry goes badly for Callum, whose mark of [9](mark) means [a resit](grade). He now has [2](stress) stress.
      - given: {study: 4, dice: [3, 3, 3]}
        text: He revises until his study is [4](study), and on his return he scrapes [a pass](grade) with exactly [11](mark).
    slips:
      - {kind: claim, old: "[11]", new: "[13]"}
      - {kind: prose, old: "his study is", new: "his stress is"}
  - rule: debate
    given: {Priya: {dice: [2, 5]}, Callum: {dice: [4, 4]}}
    text: The motion is that homework be abolished. [Priya argues for 8 points], while Callum can find only [5](Callum.score). [Priya carries the motion] and collects [2](Priya.merits) merits.
    slips:
      - {kind: side, old: "[Priya carries the motion]", new: "[Callum carries the motion]"}
      - {kind: claim, old: "[5](Callum.score)", new: "[9](Callum.score)"}
  - rule: debate
    given: {Priya: {dice: [1, 2]}, Callum: {dice: [6, 3]}}
    text: Callum keeps his [6](highest(Callum.dice)) and scores [7](Callum.score). Priya is the wittier speaker, but she manages just [5](Priya.score), and the debate goes to Callum.
    slips:
      - {kind: side, old: "she manages", new: "he manages"}
      - {kind: prose, old: "goes to Callum", new: "goes to Priya"}
  - rule: debate
    given: {Odile: {dice: [4, 1]}, Callum: {dice: [5, 2]}}
    text: Odile scores [6](Odile.score) and so does Callum. [The house is divided], and neither of them earns a merit.
    slips:
      - {kind: prose, old: "neither of them earns", new: "each of them earns"}
  - rule: debate
    given: {Priya: {dice: [3, 3]}, Callum: {dice: [2, 4]}, Odile: {merits: 3, dice: [6, 5]}}
    text: In the final, Priya scores [6](Priya.score), Callum [5](Callum.score) and Odile [8](Odile.score). [Odile](winner) takes the cup, and her merits go from [3](before(Odile.merits)) to [5](Odile.merits).
    slips:
      - {kind: side, old: "Priya scores [6](Priya.score), Callum", new: "Callum scores [6](Priya.score), Priya"}
  - rule: debate
    given: {Odile: {dice: [3, 6]}, Priya: {dice: [4, 2]}}
    text: Odile rolls [3 and 6](Odile.dice) and adds her wit to the higher die, making [8](Odile.score). She beats Priya by [one](Odile.score - Priya.score) point.
    slips:
      - {kind: prose, old: "She beats Priya", new: "She loses to Priya"}
