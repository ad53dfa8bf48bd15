# City building: lots drawn from a bag
game:
  title: Ward by Ward
  bags:
    lots: {house: 6, shop: 4, park: 3, factory: 2}
  rules:
    zone:
      given: [treasury: 10, survey: false]
      refuses:
        a survey costs 2 coins: survey and treasury < 2
      steps:
        tiles: draw(4 if survey else 3, lots)
        rent: count(tiles, "house") + 2 * count(tiles, "shop") + 4 * count(tiles, "factory")
        smog: highest(0, 2 * count(tiles, "factory") - count(tiles, "park"))
        income: rent - smog
        ward:
          slum: smog >= 2
          garden suburb: count(tiles, "park") >= 2
          ordinary ward: otherwise
      changes:
        treasury: treasury + income - (2 if survey else 0)
examples:
  - rule: zone
    given: {tiles: [house, house, shop]}
    text: |
      The mayor draws [two houses and a shop](tiles). They pay [4](rent) in rent, and her treasury grows from [10](before(treasury)) to [14](treasury).
    slips:
      - {kind: claim, old: "two houses and a shop", new: "two shops and a house"}
      - {kind: prose, old: "grows from", new: "shrinks from"}
  - rule: zone
    given: {tiles: [factory, house, shop]}
    text: |
      Canal End gets [a factory, a house and a shop](tiles). The rent is a handsome [7](rent), but [2](smog) smog is taken from it, for an income of [5](income). The place is [a slum](ward).
    slips:
      - {kind: prose, old: "is taken from it", new: "is added to it"}
      - {kind: claim, old: "[5](income)", new: "[7](income)"}
  - rule: zone
    given: {tiles: [factory, park, house]}
    text: |
      A park beside the factory soaks up some of the smoke, so Tanners' Row has only [1](smog) smog and counts as [an ordinary ward](ward).
    slips:
      - {kind: prose, old: "some of the smoke", new: "all of the smoke"}
  - rule: zone
    given: {treasury: 3, tiles: [park, park, house]}
    text: |
      With [two parks](tiles), Linden Hill is [a garden suburb](ward). Parks pay nothing, so it brings in just [1](income) coin, and the treasury stands at [4](treasury).
    slips:
      - {kind: claim, old: "[two parks]", new: "[three parks]"}
      - {kind: quantity, old: "Parks pay nothing", new: "Parks pay 1 each"}
  - rule: zone
    given: {treasury: 5, survey: yes, tiles: [shop, shop, house, park]}
    text: |
      Idris pays for a survey and draws an extra tile, making [four](size(tiles)). His income is [5](income), and after the surveyor's fee he has [8](treasury) coins.
    slips:
      - {kind: claim, old: "[8]", new: "[10]"}
      - {kind: prose, old: "after the surveyor's fee", new: "before the surveyor's fee"}
  - rule: zone
    given: {treasury: 1, survey: yes}
    refused: yes
    text: |
      Noor has [1](treasury) coin and would like a wider choice of land, but [a survey costs 2 coins].
    slips:
      - {kind: claim, old: "costs 2 coins", new: "costs 3 coins"}
  - rule: zone
    given: {treasury: 10}
    text: |
      From a full bag, a ward has no factory in it [63%](chance: count(tiles, "factory") == 0) of the time.
    slips:
      - {kind: prose, old: "has no factory", new: "has a factory"}
  - rule: zone
    beats:
      - given: {treasury: 0, tiles: [factory, factory, shop]}
        text: |
          Idris starts with an empty purse and draws [two factories and a shop](tiles). Rent of [10](rent) less smog of [4](smog) gives him [6](treasury) coins.
      - given: {tiles: [house, house, house]}
        text: |
          His next ward is [three houses](tiles), which add [3](income) and bring the treasury to [9](treasury).
    slips:
      - {kind: claim, old: "[4](smog)", new: "[2](smog)"}
      - {kind: prose, old: "which add [3](income) and bring the treasury to [9](treasury)", new: "which add [9](treasury) and bring the treasury to [3](income)"}
  - rule: zone
    given: {tiles: [park, factory, park]}
    text: |
      Even a factory can stand in [a garden suburb](ward). Noor's has a park on either side, so there is [no smog](smog), and she collects the full rent of [4](rent).
    slips:
      - {kind: claim, old: "[a garden suburb]", new: "[an ordinary ward]"}
  - rule: zone
    given: {treasury: 6, survey: yes, tiles: [park, park, park, house]}
    text: |
      A survey can be a bad bargain. The mayor turns up [three parks and a house](tiles), earns [1](income), and ends the turn poorer than she began it, on [5](treasury) coins.
    slips:
      - {kind: prose, old: "poorer", new: "richer"}
