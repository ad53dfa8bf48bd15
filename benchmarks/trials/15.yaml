# Powder and Pike (skirmish wargame): volleys, morale and charges.
game:
  tables:
    ranges:
      short: {needs: 4}
      long: {needs: 5}
  rules:
    volley:
      given: [muskets, range, men, cover: false]
      steps:
        target: lookup(ranges, range).needs
        shots: roll(muskets, d6)
        hits: count_at_least(shots, target)
        saves: roll(hits, d6)
        saved: count_at_least(saves, 4 if cover else 6)
        casualties: lowest(men, hits - saved)
      changes:
        men: men - casualties
    morale:
      given: [courage, fallen, officer: false]
      steps:
        dice: 3d6kl2 if officer else 2d6
        total: dice + fallen
        result:
          stand: total <= courage
          retreat: total <= courage + 3
          rout: otherwise
        inches: total - courage if result == "retreat" else 0
    charge:
      given: [distance, pace: 4, mud: false]
      steps:
        dice: 2d6
        reach: pace + (lowest(dice) if mud else highest(dice))
        contact: reach >= distance
examples:
  - rule: volley
    given: {muskets: 5, range: short, men: 8, shots: [6, 4, 4, 2, 1], saves: [6, 3, 2]}
    text: |
      [Five](muskets) musketeers fire at [short](range) range, needing [4 or more](target). They roll [6, 4, 4, 2 and 1](shots) for [three](hits) hits.
      The pikemen are in the open and save only [one](saved), so [two](casualties) fall and [six](men) remain.
    slips:
      - {kind: claim, old: "[three](hits)", new: "[four](hits)"}
      - {kind: prose, old: "[two](casualties) fall and [six](men) remain", new: "[six](men) fall and [two](casualties) remain"}
  - rule: volley
    given: {muskets: 4, range: long, men: 6, cover: yes, shots: [5, 6, 4, 3], saves: [4, 5]}
    text: |
      At [long](range) range, [5, 6, 4 and 3](shots) is only [two](hits) hits. The dragoons behind the wall roll [4 and 5](saves) and save both.
      They still number [six](men).
    slips:
      - {kind: prose, old: "and save both", new: "and save neither"}
      - {kind: claim, old: "[long]", new: "[short]"}
  - rule: volley
    given: {muskets: 6, range: short, men: 2, shots: [4, 5, 5, 6, 2, 3], saves: [1, 2, 5, 3]}
    text: |
      A full rank of [six](muskets) catches a gun crew in the road, and scores [four](hits) hits. [None](saved) is saved. There are only [two](before(men)) gunners
      to kill, so the crew is wiped out and the spare hits are lost.
    slips:
      - {kind: quantity, old: "the spare hits", new: "the three spare hits"}
  - rule: volley
    given: {muskets: 3, range: long, men: 5}
    text: |
      Do not expect much from skirmishers. [Three](muskets) muskets at [long](range) range all miss [about 30%](chance: hits == 0) of the time.
    slips:
      - {kind: prose, old: "all miss", new: "all hit"}
  - rule: morale
    given: {courage: 8, fallen: 2, dice: [3, 3]}
    text: |
      The pikemen test their nerve. They roll [6](dice) and add [2](fallen) for their dead. A total of [8](total) does not exceed their Courage of [8](courage), so they [stand](result).
    slips:
      - {kind: prose, old: "does not exceed", new: "exceeds"}
      - {kind: claim, old: "[stand]", new: "[retreat]"}
  - rule: morale
    given: {courage: 7, fallen: 3, officer: yes, dice: [6, 2, 4]}
    text: |
      With Captain Vane among them, the militia roll [6, 2 and 4](dice) and discard the highest die. Their losses bring the total to [9](total), and they
      [retreat](result) [2](inches) inches.
    slips:
      - {kind: prose, old: "discard the highest", new: "discard the lowest"}
      - {kind: claim, old: "[2](inches)", new: "[3](inches)"}
  - rule: morale
    given: {courage: 6, fallen: 4, dice: [5, 2]}
    text: |
      The leaderless clubmen come to [5 + 2 + 4 = 11](total), a full [five](total - courage) over their Courage. They [rout](result), and are taken off the table.
    slips:
      - {kind: claim, old: "5 + 2 + 4 = 11", new: "5 + 2 + 3 = 10"}
  - rule: charge
    given: {distance: 9, dice: [2, 5]}
    text: |
      The enemy is [9](distance) inches off. On firm ground the halberdiers take the higher of [2 and 5](dice) and add their Pace of [4](pace).
      [Nine](reach) inches is just enough, and they crash home.
    slips:
      - {kind: prose, old: "is just enough, and they crash home", new: "is not quite enough, and they stall"}
  - rule: charge
    given: {distance: 11, pace: 8, mud: yes, dice: [6, 1]}
    text: |
      The cuirassiers roll [6 and 1](dice), but in mud they must use the [1](lowest(dice)). They flounder forward [9](reach) inches and halt [2](distance - reach) inches
      short of the guns, making [no contact](contact).
    slips:
      - {kind: claim, old: "[9](reach)", new: "[14](reach)"}
      - {kind: prose, old: "short of the guns", new: "beyond the guns"}
  - rule: charge
    given: {distance: 8}
    text: |
      Foot with Pace [4](pace) will complete a charge of [8](distance) inches over dry ground [three times in four](chance: contact).
    slips:
      - {kind: prose, old: "over dry ground", new: "through mud"}
