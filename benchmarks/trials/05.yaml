game:
  title: Three Fields
  tables:
    crops:
      barley: {base: 2, price: 2}
      beans: {base: 1, price: 3}
      hops: {base: 0, price: 5}
    skies: {2-4: drought, 5-9: mild, 10+: downpour}
  rules:
    harvest:
      given: [crop, soil, barn: 0]
      refuses:
        the field must lie fallow: soil == 0
      steps:
        dice: 2d6
        weather: lookup(skies, sum(dice))
        bonus: 2 if weather == "mild" else 0 if weather == "downpour" else -1
        sacks: highest(0, lookup(crops, crop).base + soil + bonus)
      changes:
        barn: barn + sacks
        soil: soil - 1
    sell:
      given: [crop, load, barn, purse, toll: 1]
      refuses:
        "the barn holds only {barn} sack(s)": load > barn
      steps:
        takings: load * lookup(crops, crop).price
        profit: takings - toll
      changes:
        barn: barn - load
        purse: purse + profit
    blight:
      given: [care, barn]
      steps:
        die: d20
        healthy: die <= care
        spoiled: 0 if healthy else barn // 2
      changes:
        barn: barn - spoiled
examples:
  - rule: harvest
    given: {crop: barley, soil: 3, dice: [3, 4]}
    text: |
      Wenna sows [barley](crop) in soil of [3](before(soil)). A roll of [7](dice) brings [mild](weather) weather, which adds [2](bonus), and she reaps [7](sacks) sacks. The soil wears down to [2](soil).
    slips:
      - {kind: claim, old: "[7](sacks)", new: "[5](sacks)"}
      - {kind: claim, old: "[barley]", new: "[beans]"}
  - rule: harvest
    given: {crop: hops, soil: 2, barn: 4, dice: [1, 2]}
    text: |
      Garrick rolls [1 and 2](dice), and his hops wither in a [drought](weather). He picks only [one](sacks) sack, which makes [5](barn) in the barn.
    slips:
      - {kind: claim, old: "[drought]", new: "[downpour]"}
      - {kind: prose, old: "his hops wither", new: "his beans wither"}
  - rule: harvest
    beats:
      - given: {crop: beans, soil: 1, dice: [6, 5]}
        text: |
          A [downpour](weather) neither helps nor harms the beans. They yield [2](sacks) sacks, and the soil falls to [0](soil).
      - refused: yes
        text: |
          Next spring Wenna has seed to spare, but [the field must lie fallow].
    slips:
      - {kind: prose, old: "neither helps nor harms", new: "adds to the yield of"}
  - rule: harvest
    given: {crop: barley, soil: 2}
    text: |
      Whatever you plant, expect a drought [one year in six](chance: weather == "drought").
    slips:
      - {kind: prose, old: "a drought [", new: "mild weather ["}
  - rule: sell
    given: {crop: beans, load: 4, barn: 6, purse: 2}
    text: |
      Garrick carts [four](load) sacks of beans to town and sells them for [12](takings) shillings. After paying the toll of [1](toll), he has made [11](profit), and his purse holds [13](purse).
    slips:
      - {kind: claim, old: "[13]", new: "[14]"}
      - {kind: quantity, old: "sacks of beans to town", new: "sacks of beans to town, at 2 shillings each,"}
  - rule: sell
    beats:
      - given: {crop: hops, load: 5, barn: 3, purse: 0}
        refused: yes
        text: |
          The brewer would take all the hops that Wenna can bring, but [the barn holds only 3 sacks].
      - given: {load: 3}
        text: |
          She sells those for [15](takings), which empties the barn and leaves her [14](purse) shillings after the toll.
    slips:
      - {kind: claim, old: "only 3 sacks", new: "only 5 sacks"}
      - {kind: prose, old: "after the toll", new: "before the toll"}
  - rule: sell
    given: {crop: barley, load: 1, barn: 5, purse: 7, toll: 3}
    text: |
      A small load may not be worth the trip. A sack of barley brings [2](takings), the bridge toll is [3](toll), and Garrick's purse shrinks to [6](purse).
    slips:
      - {kind: prose, old: "shrinks to", new: "grows to"}
  - rule: blight
    given: {care: 12, barn: 9, die: 15}
    text: |
      Wenna needs [12 or less](care) to keep the mould out, and rolls [15](die). She loses [4](spoiled) sacks, and [5](barn) are left in the barn.
    slips:
      - {kind: claim, old: "12 or less", new: "12 or more"}
      - {kind: claim, old: "[4](spoiled) sacks, and [5]", new: "[5](spoiled) sacks, and [4]"}
  - rule: blight
    given: {care: 9, barn: 6, die: 4}
    text: |
      Garrick's [4](die) is below his care of [9](care), so the grain is [healthy](healthy) and he keeps all [six](barn) sacks.
    slips:
      - {kind: prose, old: "is below", new: "is above"}
  - rule: harvest
    beats:
      - given: {crop: barley, soil: 4, barn: 2, dice: [4, 4]}
        text: |
          A kind summer gives Wenna [8](sacks) sacks of barley, and her barn fills to [10](barn).
      - rule: blight
        given: {care: 10, die: 18}
        text: |
          Then she rolls [18](die) for blight. The rot takes [5](spoiled) sacks, leaving her [5](barn) for the winter.
    slips:
      - {kind: claim, old: "[10](barn)", new: "[8](barn)"}
