# Scrap Alley (skirmish wargame): a whole gang fight, with playing cards for shots.
game:
  characters:
    Rook: {pronoun: he, aim: 2, dodge: 9, health: 5}
    Vesna: {pronoun: she, aim: 3, dodge: 10, health: 4}
    Moth: {pronoun: she, aim: 1, dodge: 12, health: 3}
  rules:
    firefight:
      each side:
        given: [aim, dodge, health, ammo: 2]
      on your turn:
        - choose: {action: [shoot, reload]}
          refuses:
            the gun is empty: action == "shoot" and ammo == 0
        - when: action == "reload"
          changes: {ammo: 2}
          says: "{me} reloads"
        - when: action == "shoot"
          choose: {target: others}
          steps:
            card: draw(1)
            total: rank(card) + aim
            hit: total >= target.dodge
            damage: 0 if not hit else 3 if suit(card) == "Spades" else 2
          moves: card to deck
          changes:
            ammo: ammo - 1
            target.health: highest(0, target.health - damage)
          says:
            - "{me} hits {target}": hit
            - "{me} misses {target}": not hit
      out when: health == 0
examples:
  - rule: firefight
    given:
      Rook: {action: shoot, target: Vesna, card: 9♥}
      Vesna: {}
    text: |
      Rook leans out and flips the [9♥](Rook.card). With his Aim of [2](Rook.aim) that is [11](Rook.total), against Vesna's Dodge of [10](Vesna.dodge).
      [Rook hits Vesna], and she drops to [2](Vesna.health) Health.
    slips:
      - {kind: claim, old: "[9♥]", new: "[9♠]"}
      - {kind: side, old: "and she drops", new: "and he drops"}
  - rule: firefight
    given:
      Vesna: {action: shoot, target: Rook, card: 7♠}
      Rook: {}
    text: |
      Vesna draws the [Seven of Spades](Vesna.card), for a total of [10](Vesna.total). A hit with a spade is a head shot, so Rook takes [3](Vesna.damage) damage and has [2](Rook.health) Health left.
    slips:
      - {kind: claim, old: "[3](Vesna.damage)", new: "[2](Vesna.damage)"}
      - {kind: prose, old: "A hit with a spade", new: "A hit with any black card"}
  - rule: firefight
    given:
      Rook: {action: shoot, target: Moth, card: 8♠}
      Moth: {}
    text: |
      Moth is hard to pin down. Rook's [10](Rook.total) is below her Dodge of [12](Moth.dodge), so [he misses Moth], spade or no spade. The shot still uses up a round, leaving him [one](Rook.ammo).
    slips:
      - {kind: side, old: "[he misses Moth]", new: "[Moth misses Rook]"}
  - rule: firefight
    beats:
      - given:
          Vesna: {ammo: 0, action: shoot}
          Rook: {}
        refused: yes
        text: Vesna has Rook in her sights, but [the gun is empty].
      - given:
          Vesna: {action: reload}
        text: "[She reloads], which takes her whole turn and gives her [two](Vesna.ammo) rounds."
    slips:
      - {kind: claim, old: "[two](Vesna.ammo)", new: "[three](Vesna.ammo)"}
  - rule: firefight
    given:
      Moth: {action: shoot, target: Vesna, card: Q♦}
      Vesna: {health: 2}
    text: |
      Moth turns up [a Queen](Moth.card), which counts as [12](rank(Moth.card)). [She hits Vesna] for [2](Moth.damage), and that is all the Health Vesna had. Moth is the last one standing, and wins the fight.
    slips:
      - {kind: claim, old: "[12](rank", new: "[10](rank"}
      - {kind: side, old: "Moth is the last one standing", new: "Vesna is the last one standing"}
  - rule: firefight
    beats:
      - given:
          Rook: {action: shoot, target: Vesna, card: 3♣}
          Vesna: {}
        text: Rook fires first, and his [5](Rook.total) goes wide.
      - given:
          Vesna: {action: shoot, target: Rook, card: 6♦}
        text: Vesna answers with [6 + 3 = 9](Vesna.total), which equals his Dodge and so hits. Rook is on [3](Rook.health) Health, while she is unhurt.
    slips:
      - {kind: prose, old: "goes wide", new: "finds its mark"}
      - {kind: prose, old: "equals his Dodge", new: "beats his Dodge"}
  - rule: firefight
    given:
      Rook: {action: shoot, target: Moth, card: A♠}
      Vesna: {}
      Moth: {}
    text: |
      In a brawl, pick any target you like. Rook ignores Vesna and draws the [A♠](Rook.card) against Moth. Aces are high, so his total is [16](Rook.total), and [3](Rook.damage) damage puts her out.
      The fight goes on without her.
    slips:
      - {kind: prose, old: "The fight goes on without her", new: "That wins Rook the game"}
  - rule: firefight
    given:
      Vesna: {action: shoot, target: Rook, card: K♣}
      Rook: {action: shoot, target: Vesna, card: 10♥}
    text: |
      They trade shots across the yard. [Vesna hits Rook] with [a King](Vesna.card), and [Rook hits Vesna] with [a 10](Rook.card). That leaves Rook on [3](Rook.health) Health and Vesna on [2](Vesna.health).
    slips:
      - {kind: side, old: "Rook on [3](Rook.health) Health and Vesna on", new: "Vesna on [3](Rook.health) Health and Rook on"}
      - {kind: claim, old: "[a King]", new: "[a Jack]"}
  - rule: firefight
    given:
      Moth: {ammo: 1, action: shoot, target: Rook, card: 7♥}
      Rook: {}
    text: |
      Moth's last round is a near thing. Her [8](Moth.total) is [one](Rook.dodge - Moth.total) less than she needs, and Rook keeps all [5](Rook.health) of his Health.
    slips:
      - {kind: quantity, old: "Moth's last round", new: "Moth's last round, on the 8♥,"}
  - rule: firefight
    given:
      Rook: {ammo: 1, action: reload}
      Vesna: {action: shoot, target: Rook, card: J♥}
    text: |
      You may reload before you run dry. [Rook reloads], going back up to [2](Rook.ammo) rounds, and Vesna uses the lull to shoot him for [2](Vesna.damage) damage.
    slips:
      - {kind: side, old: "[Rook reloads]", new: "[Vesna reloads]"}
