game:
  title: The Tuesday Job
  values: {click on: 5, police at: 6}
  rules:
    crack:
      given: [tools, tumblers, alarm: 0]
      refuses:
        the police are at the door: alarm >= police_at
      steps:
        dice: roll(tools, d6)
        clicks: count_at_least(dice, click_on)
        noise: count(dice, 1)
        opened: clicks >= tumblers
      changes:
        alarm: alarm + noise
      says:
        - the safe swings open: opened
        - the safe stays shut: not opened
    fence:
      given: [loot, heat, crew]
      steps:
        mood: d6!
        price: highest(0, loot + mood - heat)
        share: price // crew
        kitty: price - share * crew
examples:
  - rule: crack
    given: {tools: 4, tumblers: 2, dice: [5, 2, 6, 3]}
    text: |
      Odile brings [four dice](dice) to a safe with [two](tumblers) tumblers. She rolls [5, 2, 6 and 3](dice), which gives her [two](clicks) clicks, and [the safe swings open] without a sound.
    slips:
      - {kind: claim, old: "[two](clicks)", new: "[three](clicks)"}
  - rule: crack
    given: {tools: 5, tumblers: 3, alarm: 1, dice: [1, 6, 1, 4, 5]}
    text: |
      Fingers needs [three](tumblers) clicks and gets only [two](clicks), so [the safe stays shut]. Worse, his [two 1s](dice) push the alarm up to [3](alarm).
    slips:
      - {kind: claim, old: "[3](alarm)", new: "[2](alarm)"}
      - {kind: prose, old: "up to", new: "up by"}
  - rule: crack
    given: {tools: 3, tumblers: 1, alarm: 2, dice: [6, 1, 2]}
    text: |
      A cash box takes just [one](tumblers) click. Odile rolls [6, 1 and 2](dice) and has it [opened](opened) at once, though she makes [1](noise) noise and the alarm goes from [2](before(alarm)) to [3](alarm).
    slips:
      - {kind: claim, old: "6, 1 and 2", new: "6, 3 and 2"}
  - rule: crack
    given: {tools: 3, tumblers: 1}
    text: |
      With [three](tools) tools against a single tumbler, a thief opens the safe [70%](chance: opened) of the time.
    slips:
      - {kind: prose, old: "opens the safe", new: "fails to open the safe"}
      - {kind: quantity, old: "a single tumbler", new: "two tumblers"}
  - rule: crack
    beats:
      - given: {tools: 4, tumblers: 3, alarm: 4, dice: [1, 1, 5, 3]}
        text: |
          The alarm stands at [4](before(alarm)) when Fingers tries the vault. He finds [one](clicks) click and makes [2](noise) noise, which takes the alarm to [6](alarm). The vault is still locked.
      - refused: yes
        text: |
          There is no second try, because [the police are at the door].
    slips:
      - {kind: prose, old: "is still locked", new: "is open at last"}
      - {kind: claim, old: "[one](clicks)", new: "[no](clicks)"}
  - rule: crack
    given: {tools: 2, tumblers: 2, alarm: 3, dice: [4, 4]}
    text: |
      [Double fours](dice) look handsome, but they are worth [no clicks](clicks). At least the alarm stays at [3](alarm).
    slips:
      - {kind: prose, old: "stays at", new: "falls to"}
  - rule: fence
    given: {loot: 20, heat: 3, crew: 4, mood: 5}
    text: |
      The necklace is worth [20](loot). The fence rolls [5](mood) for his mood and knocks off [3](heat) for the heat, so he pays [20 + 5 − 3 = 22](price). Each of the [four](crew) thieves takes [5](share), and [2](kitty) goes in the kitty.
    slips:
      - {kind: claim, old: "20 + 5 − 3 = 22", new: "20 + 5 + 3 = 28"}
      - {kind: prose, old: "knocks off", new: "throws in"}
  - rule: fence
    given: {loot: 12, heat: 1, crew: 3, mood: [6, 4]}
    text: |
      Mother Quill is in high spirits. Her die explodes, showing [6 and 4](mood), and she offers [21](price) for the spoons. That splits evenly, at [7](share) apiece.
    slips:
      - {kind: claim, old: "[21]", new: "[17]"}
  - rule: fence
    given: {loot: 10, heat: 5, crew: 2, mood: 2}
    text: |
      The portrait is in every newspaper, and with a heat of [5](heat) it fetches only [7](price). Halved and rounded down, that is [3](share) for each partner.
    slips:
      - {kind: prose, old: "rounded down", new: "rounded up"}
      - {kind: quantity, old: "for each partner", new: "for each of the three partners"}
  - rule: fence
    given: {loot: 4, heat: 8, crew: 3, mood: 3}
    text: |
      Some things cannot be sold. The mayor's chain has a loot value of [4](loot) and a heat of [8](heat), so a roll of [3](mood) brings the crew [nothing](price).
    slips:
      - {kind: claim, old: "[nothing]", new: "[−1]"}
