# Narrow Straits: a whole game of secret orders between ironclads
game:
  title: Narrow Straits
  rules:
    battle:
      each side:
        given: [hull: 8, shells: 2, braced: false]
      play:
        - while: size(everyone.hull) > 1
          play:
            - who: everyone
              secretly: yes
              choose: {order: [fire, brace, load]}
              refuses:
                the magazine is empty: order == "fire" and shells == 0
              changes:
                braced: order == "brace"
                shells: shells + 2 if order == "load" else shells
              says: "{me} signals {order}"
            - who: everyone
              when: order == "fire"
              steps:
                die: d6
                damage: die // 2 if next(me).braced else die
                foe: next(me)
              changes:
                shells: shells - 1
                foe.hull: highest(0, foe.hull - damage)
              says: "{me} shells {foe} for {damage}"
      out when: hull == 0
      winner: highest hull
examples:
  - rule: battle
    given: {Vulcan: {order: fire, die: 5}, Triton: {order: load}}
    text: Triton is caught loading, and [Vulcan shells Triton for 5]. Triton's hull drops to [3](Triton.hull), though her magazine now holds [4](Triton.shells) shells.
    slips:
      - {kind: side, old: "[Vulcan shells Triton for 5]", new: "[Triton shells Vulcan for 5]"}
      - {kind: claim, old: "[4]", new: "[3]"}
  - rule: battle
    given: {Vulcan: {order: fire, die: 5}, Triton: {order: brace}}
    text: Vulcan rolls a [5](Vulcan.die), but Triton has braced. The roll is halved, rounding down, to [2](Vulcan.damage) damage, and Triton is left with [6](Triton.hull) hull.
    slips:
      - {kind: prose, old: "rounding down", new: "rounding up"}
      - {kind: side, old: "Triton is left", new: "Vulcan is left"}
  - rule: battle
    given: {Vulcan: {order: fire, die: 2}, Triton: {order: fire, die: 6}}
    text: Both captains open fire. [Vulcan shells Triton for 2], and [Triton shells Vulcan for 6]. Vulcan has the worst of it, with only [2](Vulcan.hull) hull remaining.
    slips:
      - {kind: claim, old: "[2](Vulcan.hull)", new: "[6](Vulcan.hull)"}
  - rule: battle
    given: {Vulcan: {order: brace}, Triton: {order: load}}
    text: Vulcan braces for a salvo that never comes. Triton loads instead, and now has [4](Triton.shells) shells to Vulcan's [2](Vulcan.shells).
    slips:
      - {kind: prose, old: "Triton loads instead", new: "Triton braces as well"}
  - rule: battle
    refused: yes
    given: {Vulcan: {shells: 0, order: fire}, Triton: {order: load}}
    text: Vulcan has [no shells](Vulcan.shells). Her captain may not give the order to shoot, for [the magazine is empty].
    slips:
      - {kind: side, old: "Vulcan has", new: "Triton has"}
  - rule: battle
    given: {Triton: {hull: 5, order: fire, die: 4}, Vulcan: {hull: 3, order: load}}
    text: Vulcan is down to [3](before(Vulcan.hull)) hull when Triton rolls a [4](Triton.die). Vulcan goes to the bottom, and [Triton](winner) commands the straits.
    slips:
      - {kind: prose, old: "Vulcan goes to the bottom", new: "Vulcan barely stays afloat"}
      - {kind: side, old: "[Triton](winner)", new: "[Vulcan](winner)"}
  - rule: battle
    given: {Vulcan: {order: brace}, Triton: {order: fire, die: 1}}
    text: Against a braced ship, Triton's roll of [1](Triton.die) does [no damage](Triton.damage). It still uses up a shell, and she has [one](Triton.shells) left.
    slips:
      - {kind: quantity, old: "uses up a shell", new: "uses up two shells"}
  - rule: battle
    beats:
      - given: {Vulcan: {order: fire, die: 3}, Triton: {order: load}}
        text: Vulcan's opening shot does [3](Vulcan.damage) damage, and takes Triton to [5](Triton.hull) hull.
      - given: {Vulcan: {order: fire, die: 4}, Triton: {order: brace}}
        text: Triton braces against the next, and loses only [2](Vulcan.damage). Vulcan is unhurt, but she has [no shells](Vulcan.shells) left.
    slips:
      - {kind: claim, old: "only [2]", new: "only [4]"}
      - {kind: prose, old: "Vulcan is unhurt", new: "Triton is unhurt"}
  - rule: battle
    given: {Vulcan: {shells: 0, order: load}, Triton: {shells: 1, order: load}}
    text: The guns fall silent while both ships load. Vulcan's stock rises to [2](Vulcan.shells) and Triton's to [3](Triton.shells).
    slips:
      - {kind: quantity, old: "both ships load", new: "both ships load three shells"}
  - rule: battle
    given: {Triton: {hull: 7, order: fire, die: 6}, Vulcan: {hull: 4, order: brace}}
    text: Triton rolls a [6](Triton.die), which would sink an unready ship. But [Vulcan signals brace], takes [3](Triton.damage) damage and survives on [1](Vulcan.hull) hull.
    slips:
      - {kind: claim, old: "signals brace", new: "signals load"}
      - {kind: prose, old: "takes [3]", new: "deals [3]"}
