# Reactor Duel (science fiction): a whole game of secret power bids.
game:
  characters:
    Kestrel: {}
    Basilisk: {}
  rules:
    duel:
      each side:
        given: [energy: 6, hull: 8]
      play:
        - while: size(everyone) > 1
          play:
            - who: everyone
              choose: {power: 0 to energy}
              refuses:
                no lance can take more than 4: power > 4
              secretly: yes
              changes: {energy: energy - power}
              says: "{me} commits {power}"
            - steps:
                gap: highest(everyone.power) - lowest(everyone.power)
              says:
                - the beams cancel out: gap == 0
            - who: lowest power
              when: gap > 0
              steps:
                surge: d4
                damage: gap + surge
              changes: {hull: "highest(0, hull - damage)"}
              says:
                - "{me} takes {damage} damage"
                - "{me} breaks up": hull == 0
            - who: everyone
              when: size(everyone) > 1
              changes: {energy: "lowest(6, energy + 2)"}
      out when: hull == 0
examples:
  - rule: duel
    given:
      Kestrel: {power: 4}
      Basilisk: {power: 1, surge: 2}
    text: |
      The captains lift their hands. [Kestrel commits 4] and [Basilisk commits 1], a gap of [3](gap). The surge die adds [2](Basilisk.surge), so
      [Basilisk takes 5 damage] and is down to [3](Basilisk.hull) hull.
    slips:
      - {kind: side, old: "[Basilisk takes 5 damage]", new: "[Kestrel takes 5 damage]"}
      - {kind: claim, old: "[3](Basilisk.hull)", new: "[5](Basilisk.hull)"}
  - rule: duel
    given:
      Kestrel: {power: 3}
      Basilisk: {power: 3}
    text: |
      Each ship puts [3](Kestrel.power) energy into its lance, and [the beams cancel out]. Neither is damaged. After recharging, Kestrel has [5](Kestrel.energy) energy, and so does Basilisk.
    slips:
      - {kind: prose, old: "Neither is damaged", new: "Both are damaged"}
      - {kind: claim, old: "[5](Kestrel.energy)", new: "[3](Kestrel.energy)"}
  - rule: duel
    given:
      Kestrel: {power: 5}
      Basilisk: {}
    refused: yes
    text: |
      Kestrel has [6](Kestrel.energy) energy and would like to throw nearly all of it into the opening shot, but [no lance can take more than 4].
    slips:
      - {kind: claim, old: "more than 4", new: "more than 3"}
  - rule: duel
    given:
      Kestrel: {energy: 2, power: 0, surge: 1}
      Basilisk: {power: 1}
    text: |
      Kestrel holds fire to let her reactor catch up. Basilisk wins the exchange with a bid of just [1](Basilisk.power), and does [2](Kestrel.damage) damage.
      Kestrel's energy recovers to [4](Kestrel.energy).
    slips:
      - {kind: side, old: "Kestrel's energy recovers", new: "Basilisk's energy recovers"}
      - {kind: prose, old: "wins the exchange", new: "loses the exchange"}
  - rule: duel
    given:
      Kestrel: {hull: 4, power: 2, surge: 3}
      Basilisk: {hull: 1, power: 3}
    text: |
      With [1](Basilisk.hull) hull left, Basilisk outbids Kestrel by [one](gap). The surge is a [3](Kestrel.surge), and [4](Kestrel.damage) damage is exactly enough. [Kestrel breaks up], and [Basilisk](winner) limps home the victor.
    slips:
      - {kind: side, old: "Basilisk outbids Kestrel", new: "Kestrel outbids Basilisk"}
      - {kind: prose, old: "is exactly enough", new: "is more than is needed"}
  - rule: duel
    beats:
      - given:
          Kestrel: {power: 4}
          Basilisk: {power: 3, surge: 1}
        text: Kestrel opens at full power and knocks [2](Basilisk.damage) off Basilisk's hull.
      - given:
          Kestrel: {power: 2, surge: 4}
          Basilisk: {power: 4}
        text: Next round she eases off to [2](Kestrel.power), just as [Basilisk commits 4]. A surge of [4](Kestrel.surge) leaves Kestrel with [2](Kestrel.hull) hull to Basilisk's [6](Basilisk.hull).
    slips:
      - {kind: side, old: "off Basilisk's hull", new: "off her own hull"}
      - {kind: claim, old: "[6](Basilisk.hull)", new: "[8](Basilisk.hull)"}
  - rule: duel
    given:
      Kestrel: {power: 0}
      Basilisk: {power: 0}
    text: |
      Both captains bluff, and [the beams cancel out] without a shot fired. A full reactor cannot be charged further, so Basilisk stays at [6](Basilisk.energy) energy.
    slips:
      - {kind: prose, old: "A full reactor cannot be charged further, so Basilisk stays at", new: "The reactors recharge, so Basilisk rises to"}
  - rule: duel
    given:
      Kestrel: {power: 4}
      Basilisk: {power: 0, surge: 4}
    text: |
      Never leave yourself wide open. Basilisk bids [nothing](Basilisk.power) against Kestrel's [4](Kestrel.power), and the surge die shows its best face. The [8](Basilisk.damage) damage destroys her from full hull,
      and Kestrel wins the game in the first round.
    slips:
      - {kind: quantity, old: "shows its best face", new: "shows a six"}
  - rule: duel
    given:
      Kestrel: {energy: 3, power: 3}
      Basilisk: {energy: 5, power: 2, surge: 2}
    text: |
      Kestrel drains her reactor to land [3](Basilisk.damage) damage. The loser of a bid pays for it too, so the round ends with Kestrel on [2](Kestrel.energy) energy and Basilisk on [5](Basilisk.energy).
    slips:
      - {kind: prose, old: "The loser of a bid pays for it too", new: "The loser of a bid pays nothing"}
  - rule: duel
    given:
      Kestrel: {hull: 7, power: 1, surge: 3}
      Basilisk: {hull: 5, power: 3}
    text: |
      The gap is [2](gap) and the surge is [3](Kestrel.surge), so Kestrel loses [5](Kestrel.damage) hull. She survives with [2](Kestrel.hull), but Basilisk is now the sounder ship.
    slips:
      - {kind: claim, old: "[5](Kestrel.damage)", new: "[6](Kestrel.damage)"}
