game:
  title: Interview Room
  characters:
    Roake: {pronoun: she}
    Finch: {pronoun: he}
  rules:
    grilling:
      each side:
        given: [wits, composure: 6]
        steps:
          die: d6!
          pressure: die + wits
      winner: highest pressure
      on tie: last side wins
      then:
        strain: lowest(4, winner.pressure - loser.pressure)
        cracked: strain >= loser.composure
      changes:
        loser.composure: highest(0, loser.composure - strain)
      says:
        - "{winner} rattles {loser}": strain > 0
        - "{loser} cracks": cracked
    tail:
      given: [gap, fog: false]
      steps:
        shadow: d6 if fog else d8
        quarry: d6
        spotted: shadow == 1
      changes:
        gap: highest(0, gap + quarry - shadow)
examples:
  - rule: grilling
    given: {Roake: {wits: 3, die: 5}, Finch: {wits: 2, die: 3}}
    text: |
      Detective Roake lays the pawn ticket on the table, for a pressure of [8](Roake.pressure). Finch can muster only [5](Finch.pressure). [Roake rattles Finch], and he loses [3](strain) composure.
    slips:
      - {kind: side, old: "he loses", new: "she loses"}
      - {kind: claim, old: "[8](Roake.pressure)", new: "[5](Roake.pressure)"}
  - rule: grilling
    given: {Roake: {wits: 3, die: 2}, Finch: {wits: 2, die: [6, 4]}}
    text: |
      Finch's die explodes, [6 and then 4](Finch.die), and with his wits he reaches [12](Finch.pressure). That is [seven](Finch.pressure - Roake.pressure) more than Roake, but strain is capped at [4](strain), so her composure falls to [2](Roake.composure).
    slips:
      - {kind: side, old: "Finch's die explodes", new: "Roake's die explodes"}
      - {kind: prose, old: "more than Roake", new: "less than Roake"}
  - rule: grilling
    given: {Roake: {wits: 3, die: 3}, Finch: {wits: 2, die: 4}}
    text: |
      Both come to [6](Roake.pressure). The suspect has the benefit of the doubt, so the exchange goes to [Finch](winner), though it causes [no strain](strain).
    slips:
      - {kind: claim, old: "[Finch]", new: "[Roake]"}
  - rule: grilling
    given: {Roake: {wits: 3, die: 4}, Finch: {wits: 2, composure: 2, die: 2}}
    text: |
      Long after midnight, Finch is down to [2](before(Finch.composure)) composure. Roake beats his [4](Finch.pressure) with a [7](Roake.pressure), and [he cracks]. She has not lost any composure herself.
    slips:
      - {kind: side, old: "he cracks", new: "she cracks"}
      - {kind: quantity, old: "has not lost any composure", new: "has lost one composure"}
  - rule: grilling
    beats:
      - given: {Roake: {wits: 2, die: 1}, Finch: {wits: 2, die: 3}}
        text: Roake gets a date wrong, and Finch's sneer costs her [2](strain) composure.
      - given: {Roake: {die: 5}, Finch: {die: 4}}
        text: She edges the next exchange, [7](Roake.pressure) to [6](Finch.pressure). Finch is still the calmer, with [5](Finch.composure) composure against her [4](Roake.composure).
    slips:
      - {kind: prose, old: "She edges", new: "She loses"}
      - {kind: side, old: "Finch's sneer costs her", new: "her sneer costs Finch"}
  - rule: grilling
    given: {Roake: {wits: 1, composure: 3, die: [6, 6, 1]}, Finch: {wits: 4, composure: 5, die: 5}}
    text: |
      Outclassed, Roake bluffs about a witness, and rolls [6 + 6 + 1 = 13](Roake.die). Finch takes the full [4](strain) strain. He does [not crack](cracked), but has just [one](Finch.composure) point of composure to spare.
    slips:
      - {kind: claim, old: "[not crack]", new: "[crack]"}
  - rule: tail
    given: {gap: 5, shadow: 7, quarry: 3}
    text: |
      Roake follows Finch out of the station, [five](before(gap)) doorways behind. She rolls [7](shadow) to his [3](quarry), and the gap narrows to [one](gap).
    slips:
      - {kind: prose, old: "narrows", new: "widens"}
      - {kind: side, old: "She rolls [7](shadow) to his", new: "He rolls [7](shadow) to her"}
  - rule: tail
    given: {gap: 2, fog: yes, shadow: 1, quarry: 4}
    text: |
      In the river fog Roake rolls the smaller die, and it shows a [1](shadow). She kicks a milk bottle and [is spotted](spotted), and Finch stretches the gap to [5](gap).
    slips:
      - {kind: quantity, old: "the smaller die", new: "a d8"}
  - rule: tail
    given: {gap: 3}
    text: |
      On a clear night, the detective is noticed [one turn in eight](chance: spotted), however wide the gap may be.
    slips:
      - {kind: prose, old: "On a clear night", new: "On a foggy night"}
  - rule: tail
    beats:
      - given: {gap: 4, shadow: 5, quarry: 5}
        text: Through the market each rolls a [5](shadow), and the gap holds at [4](gap).
      - given: {shadow: 8, quarry: 2}
        text: Then Roake cuts through the fish hall with an [8](shadow). She goes unseen, the gap closes to [zero](gap), and her hand is on his collar.
    slips:
      - {kind: prose, old: "She goes unseen", new: "She is spotted"}
