# The Long Barrow (fantasy role-playing): opposed melee with armour, and looting from a bag.
game:
  characters:
    Sigrun: {pronoun: she, prowess: 3, weapon: d8, armour: 2, vigour: 12}
    Tolly: {pronoun: he, prowess: 1, weapon: d4, armour: 0, vigour: 8}
    Wight: {pronoun: it, prowess: 2, weapon: d6, armour: 1, vigour: 9}
  bags:
    hoard: {coin: 6, gem: 2, curse: 2}
  rules:
    clash:
      each side:
        given: [prowess, weapon, armour, vigour]
        steps:
          die: d12
          total: die + prowess
      winner: highest total
      on tie: roll again
      then:
        blow: winner.weapon
        damage: highest(0, blow - loser.armour)
      changes:
        loser.vigour: highest(0, loser.vigour - damage)
      says:
        - "{side} scores {total}"
        - "{winner} strikes {loser}"
    loot:
      given: [handful, gold: 0]
      steps:
        tokens: draw(handful, hoard)
        worth: count(tokens, "coin") * 2 + count(tokens, "gem") * 10
        cursed: count(tokens, "curse") > 0
        haul: worth // 2 if cursed else worth
      changes:
        gold: gold + haul
examples:
  - rule: clash
    given: {Sigrun: {die: 8}, Wight: {die: 5}, blow: 6}
    text: |
      Sigrun meets the Wight on the barrow stair. She makes [11](Sigrun.total) to its [7](Wight.total), so [Sigrun strikes the Wight].
      Her axe rolls [6](blow), less [1](Wight.armour) for its rotten mail, and the Wight is left with [4](Wight.vigour) Vigour.
    slips:
      - {kind: side, old: "the Wight is left with", new: "Sigrun is left with"}
      - {kind: claim, old: "[4](Wight.vigour)", new: "[3](Wight.vigour)"}
  - rule: clash
    given: {Sigrun: {die: 2}, Wight: {die: 9}, blow: 2}
    text: |
      This time the Wight is quicker, with [11](Wight.total) against Sigrun's [5](Sigrun.total). Its claws roll only a [2](blow), and her
      armour soaks up all of it. She takes [no damage](damage).
    slips:
      - {kind: prose, old: "soaks up all of it", new: "soaks up half of it"}
  - rule: clash
    given: {Tolly: {die: [7, 10]}, Wight: {die: [6, 3]}, blow: 4}
    text: |
      [Tolly scores 8] and [the Wight scores 8], so both roll again. Now [Tolly scores 11] while [the Wight scores 5],
      and his dagger slips in for [3](damage) damage.
    slips:
      - {kind: claim, old: "[3](damage)", new: "[4](damage)"}
      - {kind: side, old: "[Tolly scores 11] while [the Wight scores 5]", new: "[the Wight scores 11] while [Tolly scores 5]"}
  - rule: clash
    given: {Tolly: {die: 4, vigour: 3}, Wight: {die: 4}, blow: 5}
    text: |
      Both dice show [4](Tolly.die), but the Wight has the greater Prowess and wins the exchange. Tolly wears no armour, so the whole [5](damage)
      goes through. He had only [3](before(Tolly.vigour)) Vigour, and he collapses.
    slips:
      - {kind: prose, old: "the greater Prowess", new: "the lower Prowess"}
      - {kind: prose, old: "and he collapses", new: "but he still has some left"}
  - rule: clash
    beats:
      - given: {Sigrun: {die: 10}, Wight: {die: 1}, blow: 5}
        text: Sigrun opens with [13](Sigrun.total) and hacks [4](damage) Vigour off the Wight.
      - given: {Sigrun: {die: 3}, Wight: {die: 11}, blow: 6}
        text: "[The Wight strikes Sigrun] in return, bringing her down to [8](Sigrun.vigour)."
      - given: {Sigrun: {die: 7}, Wight: {die: 6}, blow: 8}
        text: Her last swing does [7](damage), more than the [5](before(Wight.vigour)) it has left, and the bones scatter.
    slips:
      - {kind: claim, old: "[8](Sigrun.vigour)", new: "[6](Sigrun.vigour)"}
      - {kind: side, old: "[The Wight strikes Sigrun]", new: "[Sigrun strikes the Wight]"}
  - rule: clash
    given: {Sigrun: {die: 6}, Tolly: {die: 12}, blow: 3}
    text: |
      Maddened by the crown, Tolly turns on his friend and rolls a natural [12](Tolly.die). Sigrun can manage only [9](Sigrun.total).
      After armour, his stab costs her [1](damage) Vigour.
    slips:
      - {kind: side, old: "his stab costs her", new: "her stab costs him"}
  - rule: loot
    given: {handful: 3, gold: 5, tokens: [coin, gem, coin]}
    text: |
      Tolly grabs [three](handful) tokens from the hoard: [two coins and a gem](tokens). They are worth [14](worth) gold, and as he is [not cursed](cursed)
      he keeps the lot. His purse grows to [19](gold).
    slips:
      - {kind: claim, old: "[two coins and a gem]", new: "[two gems and a coin]"}
      - {kind: prose, old: "grows to", new: "grows by"}
  - rule: loot
    given: {handful: 4, tokens: [gem, curse, coin, gem]}
    text: |
      Sigrun digs deeper and finds [two gems, a coin and a curse](tokens). The treasure would fetch [22](worth) gold, but the curse halves it, and she carries off [11](haul).
    slips:
      - {kind: quantity, old: "halves it", new: "takes a third of it"}
  - rule: loot
    given: {handful: 2}
    text: |
      A careful thief who takes [two](handful) tokens from a fresh hoard is cursed [38%](chance: cursed) of the time.
    slips:
      - {kind: prose, old: "is cursed", new: "escapes the curse"}
  - rule: loot
    beats:
      - given: {handful: 2, tokens: [curse, curse]}
        text: Tolly's luck is foul. He pulls out [two curses](tokens), and gets [no gold](haul).
      - given: {handful: 3, tokens: [coin, coin, coin]}
        text: At least the bag is now safe. His next handful is [three coins](tokens), good for [6](haul) gold.
    slips:
      - {kind: claim, old: "[6](haul)", new: "[3](haul)"}
