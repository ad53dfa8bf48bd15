# Superheroes: a dice pool, in which ones wreck the neighbourhood
game:
  title: Collateral
  rules:
    stunt:
      given: [power, peril, goodwill: 6, overdrive: false]
      refuses:
        a hero with no goodwill cannot use overdrive: overdrive and goodwill == 0
      steps:
        dice: roll(power + (2 if overdrive else 0), d6)
        hits: count_at_least(dice, 5)
        wreckage: count(dice, 1)
        outcome:
          triumph: hits >= peril + 2
          rescue: hits >= peril
          calamity: otherwise
      changes:
        goodwill: highest(0, goodwill - wreckage + (1 if outcome == "triumph" else 0))
examples:
  - rule: stunt
    given: {power: 4, peril: 2, dice: [5, 6, 3, 2]}
    text: |
      A tram has jumped its rails, which is peril [2](peril). Captain Kestrel rolls [four dice](dice) and gets [5, 6, 3 and 2](dice). [Two](hits) hits are just enough for [a rescue](outcome).
    slips:
      - {kind: claim, old: "[a rescue]", new: "[a triumph]"}
      - {kind: prose, old: "are just enough", new: "are more than she needs"}
  - rule: stunt
    given: {power: 5, peril: 2, goodwill: 6, dice: [1, 5, 1, 6, 4]}
    text: |
      Ironbark props up the falling crane with [1, 5, 1, 6 and 4](dice). It is [a rescue](outcome), but he causes [2](wreckage) wreckage, and his goodwill falls to [4](goodwill).
    slips:
      - {kind: claim, old: "[4](goodwill)", new: "[5](goodwill)"}
      - {kind: prose, old: "falls to", new: "falls by"}
  - rule: stunt
    given: {power: 4, peril: 1, goodwill: 3, dice: [6, 5, 5, 2]}
    text: |
      Glimmer scores [three](hits) hits against a peril of only [1](peril). The cameras catch her [triumph](outcome), and she gains a point of goodwill, ending on [4](goodwill).
    slips:
      - {kind: prose, old: "gains a point", new: "spends a point"}
  - rule: stunt
    given: {power: 2, peril: 2, overdrive: yes, dice: [2, 5, 4, 6]}
    text: |
      Kid Static has a power of just [2](power), so he goes into overdrive and rolls [four dice](dice). They show [2, 5, 4 and 6](dice), and the blimp is brought down safely: [a rescue](outcome).
    slips:
      - {kind: claim, old: "[four dice]", new: "[three dice]"}
      - {kind: quantity, old: "goes into overdrive and", new: "goes into overdrive for 3 extra dice and"}
  - rule: stunt
    given: {power: 3, peril: 2, goodwill: 5, dice: [4, 4, 6]}
    text: |
      The dam is cracking. Undertow rolls [4, 4 and 6](dice), and only the highest die is a hit. With [one](hits) hit where she needed [two](peril), it is [a calamity](outcome), although her goodwill stays at [5](goodwill).
    slips:
      - {kind: prose, old: "only the highest die is a hit", new: "only the lowest die is a hit"}
  - rule: stunt
    given: {power: 3, peril: 1}
    text: |
      With a power of [3](power) against peril [1](peril), a hero avoids disaster [70%](chance: outcome != "calamity") of the time.
    slips:
      - {kind: claim, old: "[70%]", new: "[88%]"}
  - rule: stunt
    beats:
      - given: {power: 3, peril: 1, goodwill: 2, dice: [1, 1, 5]}
        text: |
          Ironbark stops the getaway van by throwing a bus at it. His [two 1s](dice) wipe out his goodwill, leaving him with [none](goodwill).
      - given: {overdrive: yes}
        refused: yes
        text: |
          When the bank catches fire he wants extra dice, but [a hero with no goodwill cannot use overdrive].
    slips:
      - {kind: claim, old: "[none]", new: "[one]"}
  - rule: stunt
    given: {power: 5, peril: 2, goodwill: 7, dice: [6, 6, 5, 5, 1]}
    text: |
      Captain Kestrel turns the meteor aside with [four](hits) hits, [a triumph](outcome). The point that she earns is cancelled by [one](wreckage) wreckage, so her goodwill is unchanged at [7](goodwill).
    slips:
      - {kind: prose, old: "is unchanged at", new: "climbs to"}
      - {kind: claim, old: "[four]", new: "[five]"}
  - rule: stunt
    beats:
      - given: {power: 3, peril: 1, goodwill: 6, dice: [5, 1, 3]}
        text: |
          Glimmer begins the night with [6](before(goodwill)) goodwill. She catches a window cleaner, breaks the window, and is down to [5](goodwill).
      - given: {peril: 3, dice: [1, 1, 6]}
        text: |
          The runaway ferry is too much for her. She rolls [1, 1 and 6](dice) for [a calamity](outcome), and goes home with [3](goodwill) goodwill.
    slips:
      - {kind: claim, old: "[3](goodwill)", new: "[4](goodwill)"}
      - {kind: prose, old: "is too much for her", new: "is no trouble for her"}
  - rule: stunt
    given: {power: 4, peril: 3, goodwill: 1, dice: [1, 1, 1, 5]}
    text: |
      Kid Static blacks out the whole harbour, for [3](wreckage) wreckage. He had only [1](before(goodwill)) goodwill to lose, and it cannot go negative, so it stops at [0](goodwill).
    slips:
      - {kind: claim, old: "[0]", new: "[-2]"}
