# Motor racing: a contest of braking, with tyre wear
game:
  title: Late on the Brakes
  characters:
    Marta: {pronoun: she, nerve: 3}
    Duval: {pronoun: he, nerve: 2}
    Okoro: {pronoun: he, nerve: 1}
  rules:
    corner:
      each side:
        given: [nerve, tyres: 5, dents: 0]
        steps:
          dice: 2d8
          pace: highest(dice) + nerve - dents
      winner: highest pace
      on tie: first side wins
      then:
        gap: winner.pace - loser.pace
      changes:
        loser.tyres: loser.tyres - 1
      says:
        - "{side} sets a pace of {pace}"
        - "{winner} takes the corner"
examples:
  - rule: corner
    given: {Marta: {dice: [3, 7]}, Duval: {dice: [5, 2]}}
    text: |
      Into the hairpin, Marta rolls [3 and 7](Marta.dice), keeps the higher die and adds her nerve of [3](Marta.nerve) for [10](Marta.pace). Duval can only make [7](Duval.pace), so [Marta takes the corner].
    slips:
      - {kind: prose, old: "keeps the higher die", new: "keeps both dice"}
      - {kind: side, old: "[Marta takes the corner]", new: "[Duval takes the corner]"}
  - rule: corner
    given: {Duval: {dice: [6, 1]}, Marta: {dice: [5, 4]}}
    text: |
      Duval has the inside line, so he rolls first. [He sets a pace of 8], and Marta matches it with her own [8](Marta.pace). Ties go to the inside car, and [Duval](winner) stays in front.
    slips:
      - {kind: prose, old: "Marta matches it", new: "Marta betters it"}
      - {kind: claim, old: "[Duval](winner)", new: "[Marta](winner)"}
  - rule: corner
    given: {Marta: {dents: 2, dice: [6, 6]}, Okoro: {dice: [8, 3]}}
    text: |
      Marta's car has [two](Marta.dents) dents, which come off her pace: [6 + 3 − 2 = 7](Marta.pace). Okoro sweeps round the outside with [9](Okoro.pace).
    slips:
      - {kind: claim, old: "6 + 3 − 2 = 7", new: "6 + 3 − 1 = 8"}
  - rule: corner
    given: {Duval: {tyres: 4, dice: [2, 3]}, Okoro: {tyres: 2, dice: [7, 4]}}
    text: |
      Okoro outbrakes Duval by [8](Okoro.pace) to [5](Duval.pace). Duval locks a wheel, and his tyres drop to [3](Duval.tyres), while Okoro still has [2](Okoro.tyres).
    slips:
      - {kind: side, old: "Okoro outbrakes Duval", new: "Duval outbrakes Okoro"}
      - {kind: claim, old: "[3](Duval.tyres)", new: "[4](Duval.tyres)"}
  - rule: corner
    given: {Marta: {dice: [2, 1]}, Duval: {dice: [4, 8]}, Okoro: {dice: [6, 5]}}
    text: |
      The whole field arrives together. Duval is quickest on [10](Duval.pace), Okoro follows on [7](Okoro.pace), and Marta is last on [5](Marta.pace). Only she wears her tyres, which go down to [4](Marta.tyres).
    slips:
      - {kind: prose, old: "Only she wears her tyres", new: "Like Okoro, she wears her tyres"}
  - rule: corner
    given: {Marta: {dice: [8, 2]}, Okoro: {dice: [3, 4]}}
    text: |
      On the last lap [Marta sets a pace of 11] to Okoro's [5](Okoro.pace), and she leaves the chicane [six](gap) lengths ahead.
    slips:
      - {kind: prose, old: "lengths ahead", new: "lengths behind"}
      - {kind: claim, old: "[six]", new: "[seven]"}
  - rule: corner
    beats:
      - given: {Duval: {tyres: 3, dice: [4, 4]}, Marta: {tyres: 3, dice: [5, 1]}}
        text: |
          At the Mill, Marta wins with a pace of [8](Marta.pace), and Duval is left with [2](Duval.tyres) tyres.
      - given: {Duval: {dice: [7, 6]}, Marta: {dice: [3, 2]}}
        text: |
          At the Bridge he answers with [9](Duval.pace) against her [6](Marta.pace). Now Marta too is down to [2](Marta.tyres).
    slips:
      - {kind: side, old: "[9](Duval.pace) against her [6](Marta.pace)", new: "[6](Marta.pace) against her [9](Duval.pace)"}
  - rule: corner
    given: {Okoro: {dice: [8, 1]}, Marta: {}}
    text: |
      Okoro holds the inside and has rolled [8 and 1](Okoro.dice). Marta will get past him [about 44%](chance: winner == "Marta") of the time.
    slips:
      - {kind: claim, old: "about 44%", new: "about 61%"}
  - rule: corner
    given: {Okoro: {dents: 1, dice: [5, 3]}, Duval: {dice: [1, 2]}}
    text: |
      Okoro's nerve and his dent cancel out, so his pace is simply his better die, a [5](Okoro.pace). Duval rolls a miserable [1 and 2](Duval.dice) and loses by [one](gap) length.
    slips:
      - {kind: prose, old: "his better die", new: "his worse die"}
  - rule: corner
    given: {Marta: {tyres: 1, dice: [4, 3]}, Duval: {dice: [7, 7]}}
    text: |
      Duval's [double sevens](Duval.dice) count only once, for a pace of [9](Duval.pace). That beats Marta's [7](Marta.pace), and she limps to the pits with [no](Marta.tyres) tyres left.
    slips:
      - {kind: claim, old: "[9]", new: "[16]"}
      - {kind: quantity, old: "Marta's [7](Marta.pace),", new: "Marta's [7](Marta.pace) by three,"}
