# Weather Gauge: broadsides and boarding under sail
game:
  title: Weather Gauge
  characters:
    Petrel: {crew: 4}
    Corsair: {crew: 5}
  rules:
    broadside:
      given: [guns, range, hull, raking: false]
      steps:
        needed: 4 if range == "close" else 6
        dice: roll(guns, d6)
        hits: count_at_least(dice, needed)
        damage: hits * 2 if raking else hits
        sunk: damage >= hull
      changes:
        hull: highest(0, hull - damage)
    boarding:
      each side:
        given: [crew]
        steps:
          die: d8
          total: die + crew
      winner: highest total
      on tie: roll again
      then:
        margin: winner.total - loser.total
        casualties: lowest(loser.crew, (margin + 1) // 2)
      changes:
        loser.crew: loser.crew - casualties
      says:
        - "{side} musters {total}"
        - "{winner} drives back {loser}"
examples:
  - rule: broadside
    given: {guns: 5, range: close, hull: 10, dice: [6, 4, 2, 5, 1]}
    text: The frigate fires [five](guns) guns at [close](range) range and rolls [6, 4, 2, 5 and 1](dice). That makes [three](hits) hits, and the brig's hull falls to [7](hull).
    slips:
      - {kind: claim, old: "[three]", new: "[two]"}
      - {kind: prose, old: "falls to", new: "falls by"}
  - rule: broadside
    given: {guns: 4, range: long, hull: 8, dice: [5, 5, 4, 3]}
    text: At [long](range) range a gun needs a [6](needed). The sloop's [5, 5, 4 and 3](dice) score [no hits](hits), and every ball drops into the sea.
    slips:
      - {kind: quantity, old: "every ball drops", new: "all but two balls drop"}
  - rule: broadside
    given: {guns: 3, range: close, hull: 9, raking: yes, dice: [4, 6, 3]}
    text: Crossing the galleon's stern, the cutter lands [two](hits) hits. Raking fire doubles them to [4](damage) damage, and the galleon limps on with [5](hull) hull.
    slips:
      - {kind: prose, old: "doubles", new: "triples"}
      - {kind: claim, old: "[5]", new: "[7]"}
  - rule: broadside
    beats:
      - given: {guns: 4, range: long, hull: 4, dice: [6, 2, 3, 1]}
        text: The first salvo, from far off, does [1](damage) damage. The schooner has [3](hull) hull and is [still afloat](not sunk).
      - given: {range: close, dice: [4, 4, 5, 2]}
        text: Then the frigate draws alongside and scores [three](hits) hits, and the schooner [sinks](sunk).
    slips:
      - {kind: prose, old: "[sinks]", new: "[slips away]"}
      - {kind: claim, old: "[3](hull)", new: "[4](hull)"}
  - rule: broadside
    given: {guns: 3, range: close, hull: 6}
    text: A battery of [three](guns) guns at [close](range) range scores at least one hit [7 times in 8](chance:hits >= 1).
    slips:
      - {kind: claim, old: "7 times in 8", new: "5 times in 6"}
  - rule: boarding
    given: {Petrel: {die: 7}, Corsair: {die: 2}}
    text: The grapnels bite. [Petrel musters 11] and [Corsair musters 7], so [Petrel drives back Corsair]. Corsair loses [two](casualties) crew.
    slips:
      - {kind: side, old: "[Petrel drives back Corsair]", new: "[Corsair drives back Petrel]"}
      - {kind: side, old: "Corsair loses", new: "Petrel loses"}
  - rule: boarding
    given: {Petrel: {die: 3}, Corsair: {die: 5}}
    text: Corsair wins the fight by [10](Corsair.total) to [7](Petrel.total). Half the margin of [3](margin), rounded up, is [2](casualties), which leaves Petrel with [2](Petrel.crew) crew.
    slips:
      - {kind: prose, old: "rounded up", new: "rounded down"}
  - rule: boarding
    given: {Petrel: {die: [4, 8]}, Corsair: {die: [3, 6]}}
    text: The first rush ends level, so both ships roll again. This time Petrel reaches [12](Petrel.total) against Corsair's [11](Corsair.total), and [Petrel](winner) holds the deck.
    slips:
      - {kind: side, old: "Petrel reaches [12](Petrel.total) against Corsair's", new: "Corsair reaches [12](Petrel.total) against Petrel's"}
  - rule: boarding
    beats:
      - given: {Petrel: {die: 1}, Corsair: {die: 6}}
        text: Petrel rolls a wretched [1](Petrel.die) and is beaten by [6](margin). Only [one](Petrel.crew) of her crew is left standing.
      - given: {Petrel: {die: 8}, Corsair: {die: 2}}
        text: That lone sailor fights like a tiger. [Petrel drives back Corsair], whose crew drops to [4](Corsair.crew).
    slips:
      - {kind: quantity, old: "That lone sailor fights like a tiger", new: "Those three sailors fight like tigers"}
      - {kind: claim, old: "[4](Corsair.crew)", new: "[3](Corsair.crew)"}
  - rule: boarding
    given: {Petrel: {crew: 6, die: 4}, Corsair: {crew: 2, die: 7}}
    text: Corsair has the better die, a [7](Corsair.die) against a [4](Petrel.die), but Petrel has more crew. [Petrel](winner) wins by [one](margin).
    slips:
      - {kind: prose, old: "has more crew", new: "has fewer crew"}
