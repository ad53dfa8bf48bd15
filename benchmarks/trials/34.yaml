# First Frost: foraging by day and keeping warm by night
game:
  title: First Frost
  bags:
    thicket: {berry: 5, branch: 4, hare: 2, wolf: 1}
  tables:
    shelters:
      tarp: {cover: 1}
      cave: {cover: 3}
  rules:
    forage:
      given: [food: 0, wood: 0]
      steps:
        finds: draw(3, thicket)
        chased: count(finds, "wolf") > 0
        meals: 0 if chased else count(finds, "berry") + 3 * count(finds, "hare")
        fuel: count(finds, "branch")
      changes:
        food: food + meals
        wood: wood + fuel
    night:
      given: [warmth, shelter, wood: 0, fire: false]
      refuses:
        a fire takes 2 wood: fire and wood < 2
      steps:
        cold: d8
        cover: lookup(shelters, shelter).cover
        chill: highest(0, cold - cover - (4 if fire else 0))
        outcome:
          sound sleep: chill == 0
          shivering: chill <= 3
          frostbite: otherwise
      changes:
        warmth: highest(0, warmth - chill)
        wood: wood - (2 if fire else 0)
examples:
  - rule: forage
    given: {food: 1, finds: [berry, berry, branch]}
    text: Ansa reaches into the bag and pulls out [two berries and a branch](finds). She gains [2](meals) food, which brings her store to [3](food).
    slips:
      - {kind: claim, old: "two berries and a branch", new: "a berry and two branches"}
      - {kind: prose, old: "She gains", new: "She spends"}
  - rule: forage
    given: {finds: [hare, berry, hare]}
    text: Tuomas has luck with his snares, and draws [two hares and a berry](finds). He carries home [7](meals) meals but [no wood](fuel).
    slips:
      - {kind: claim, old: "[7]", new: "[5]"}
  - rule: forage
    given: {food: 2, wood: 1, finds: [hare, wolf, branch]}
    text: Ansa draws [a hare, a wolf and a branch](finds), and [is chased](chased) back to camp. She drops the hare but keeps the branch, so her food stays at [2](food) and her wood rises to [2](wood).
    slips:
      - {kind: prose, old: "drops the hare but keeps the branch", new: "drops the branch but keeps the hare"}
      - {kind: prose, old: "food stays at", new: "food falls to"}
  - rule: forage
    given: {food: 0}
    text: With the bag full, a forager meets the wolf on [one trip in four](chance:chased).
    slips:
      - {kind: claim, old: "one trip in four", new: "one trip in twelve"}
  - rule: forage
    beats:
      - given: {finds: [branch, branch, branch]}
        text: The morning yields [three branches](finds) and nothing to eat.
      - given: {finds: [berry, branch, hare]}
        text: The afternoon is kinder, with [4](meals) meals and another branch. Tuomas ends the day with [4](wood) wood.
    slips:
      - {kind: quantity, old: "another branch", new: "two more branches"}
      - {kind: claim, old: "[4](wood)", new: "[1](wood)"}
  - rule: night
    given: {warmth: 8, shelter: tarp, cold: 7}
    text: Ansa lies under a [tarp](shelter) with no fire, and the cold die shows [7](cold). A chill of [7 − 1 = 6](chill) means [frostbite](outcome), and she wakes with [2](warmth) warmth.
    slips:
      - {kind: claim, old: "[frostbite]", new: "[shivering]"}
      - {kind: prose, old: "with no fire", new: "beside a good fire"}
  - rule: night
    given: {warmth: 6, shelter: cave, wood: 5, fire: yes, cold: 6}
    text: In the [cave](shelter), Tuomas lights a fire, which leaves him [3](wood) wood. Even a cold of [6](cold) cannot reach him, and he enjoys [sound sleep](outcome).
    slips:
      - {kind: prose, old: "leaves him", new: "costs him"}
  - rule: night
    given: {warmth: 9, shelter: cave, cold: 5}
    text: The cave's cover of [3](cover) is taken from the roll of [5](cold). Ansa loses [2](chill) warmth and spends the night [shivering](outcome).
    slips:
      - {kind: prose, old: "is taken from", new: "is added to"}
  - rule: night
    beats:
      - given: {warmth: 7, shelter: tarp, wood: 3, fire: yes, cold: 8}
        text: Despite his fire, a roll of [8](cold) costs Tuomas [3](chill) warmth. He has [one](wood) piece of wood for tomorrow.
      - refused: yes
        text: The next evening he cannot light it, because [a fire takes 2 wood].
      - given: {fire: no, cold: 4}
        text: He sits out a cold of [4](cold) in the dark, and his warmth sinks to [1](warmth).
    slips:
      - {kind: claim, old: "takes 2 wood", new: "takes 3 wood"}
      - {kind: claim, old: "[1](warmth)", new: "[4](warmth)"}
  - rule: night
    given: {warmth: 10, shelter: tarp}
    text: Under a [tarp](shelter), and without a fire, the cold is rolled on the usual die and brings frostbite [half](chance:outcome == "frostbite") the time.
    slips:
      - {kind: quantity, old: "the usual die", new: "a d6"}
