game:
  title: Round the Cape
  values: {pump rate: 2}
  rules:
    weather the gale:
      given: [seamanship, gale, hull: 10, reefed: false]
      steps:
        dice: 3d6kh2 if reefed else 2d6
        total: dice + seamanship
        damage: highest(0, gale - total)
        outcome:
          fair run: total >= gale + 3
          hard slog: total >= gale
          knockdown: otherwise
      changes:
        hull: highest(0, hull - damage)
    man the pumps:
      given: [hands, water]
      refuses:
        the bilge is already dry: water == 0
      steps:
        leak: d4
        pumped: hands * pump_rate
      changes:
        water: highest(0, water + leak - pumped)
      says:
        - "the sea lets in {sum(leak)} (inch|inches)"
examples:
  - rule: weather the gale
    given: {seamanship: 2, gale: 9, dice: [5, 3]}
    text: |
      The Petrel meets a gale of [9](gale) off the headland. Her master rolls [5 and 3](dice) and adds his seamanship of [2](seamanship), for [10](total). It is [a hard slog](outcome), but the hull takes no damage.
    slips:
      - {kind: claim, old: "[10]", new: "[8]"}
      - {kind: prose, old: "and adds his", new: "and subtracts his"}
  - rule: weather the gale
    given: {seamanship: 1, gale: 10, hull: 10, dice: [2, 4]}
    text: |
      Under full sail, Ingrid throws [2 and 4](dice). Her total of [7](total) falls [3](damage) short of the gale, so the ship suffers [a knockdown](outcome) and her hull drops to [7](hull).
    slips:
      - {kind: claim, old: "[7](hull)", new: "[10](hull)"}
      - {kind: prose, old: "drops to", new: "drops by"}
  - rule: weather the gale
    given: {seamanship: 2, gale: 9, reefed: yes, dice: [6, 1, 4]}
    text: |
      With the sails [reefed](reefed), Ingrid rolls [6, 1 and 4](dice) and sets the lowest die aside. That gives her [6 + 4 + 2 = 12](total), just enough for [a fair run](outcome).
    slips:
      - {kind: prose, old: "lowest die", new: "highest die"}
      - {kind: claim, old: "[a fair run]", new: "[a hard slog]"}
  - rule: weather the gale
    given: {seamanship: 1, gale: 9}
    text: |
      A mate with a seamanship of [1](seamanship) who carries full sail into a gale of [9](gale) is knocked flat [58%](chance: outcome == "knockdown") of the time.
    slips:
      - {kind: claim, old: "[58%]", new: "[42%]"}
  - rule: weather the gale
    given: {seamanship: 0, gale: 12, hull: 4, dice: [1, 2]}
    text: |
      The cabin boy has the wheel, and the hull is already down to [4](before(hull)). He rolls a miserable [3](total) against a gale of [12](gale). The sea does [9](damage) damage, and [nothing](hull) is left of the hull.
    slips:
      - {kind: claim, old: "[9](damage)", new: "[4](damage)"}
  - rule: weather the gale
    beats:
      - given: {seamanship: 3, gale: 11, hull: 9, dice: [3, 3]}
        text: |
          On the first night Captain Oyelaran rolls [double threes](dice), which makes only [9](total). The Albatross loses [2](damage) hull, and has [7](hull) left.
      - given: {reefed: yes, dice: [2, 5, 3]}
        text: |
          By dawn he has shortened sail. He keeps the best pair from [2, 5 and 3](dice) for a total of [11](total), which matches the gale, and the hull stays at [7](hull).
    slips:
      - {kind: prose, old: "Albatross loses", new: "Albatross regains"}
      - {kind: quantity, old: "matches the gale", new: "matches the gale of 12"}
  - rule: man the pumps
    given: {hands: 3, water: 8, leak: 2}
    text: |
      There are [8](before(water)) inches in the well when [three](hands) hands go to the pumps. [The sea lets in 2 inches], they clear [6](pumped), and the water falls to [4](water).
    slips:
      - {kind: claim, old: "[4](water)", new: "[2](water)"}
  - rule: man the pumps
    given: {hands: 1, water: 5, leak: 4}
    text: |
      Old Dunstan pumps alone. He shifts [2](pumped) inches while [4](leak) come in, so the water rises to [7](water).
    slips:
      - {kind: prose, old: "rises to", new: "sinks to"}
  - rule: man the pumps
    beats:
      - given: {hands: 4, water: 3, leak: 1}
        text: |
          The whole watch of [four](hands) turns out, and can move [4 × 2 = 8](pumped) inches. That leaves [no water](water) at all.
      - refused: yes
        text: |
          The bosun wants another spell for luck, but [the bilge is already dry].
    slips:
      - {kind: claim, old: "4 × 2 = 8", new: "4 × 3 = 12"}
  - rule: weather the gale
    given: {seamanship: 4, gale: 8, hull: 6, dice: [4, 5]}
    text: |
      For an old hand like Maud, a gale of [8](gale) is hardly weather. The dice show [9](dice), and her seamanship lifts that to [13](total), well over the gale. She enjoys [a fair run](outcome).
    slips:
      - {kind: prose, old: "well over", new: "well under"}
      - {kind: quantity, old: "her seamanship lifts", new: "her three points of seamanship lift"}
