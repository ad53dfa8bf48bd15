# Hedge Wizards (fantasy role-playing): casting from a table of spells, and resting.
game:
  tables:
    spells:
      Glimmer: {cost: 1, difficulty: 6}
      Thornwall: {cost: 3, difficulty: 9}
      Stormcall: {cost: 5, difficulty: 12}
  rules:
    cast:
      given: [spell, lore, mana, armoured: false]
      refuses:
        there is not enough mana: mana < lookup(spells, spell).cost
      steps:
        cost: lookup(spells, spell).cost
        difficulty: lookup(spells, spell).difficulty
        dice: 2d6
        penalty: 2 if armoured else 0
        total: dice + lore - penalty
        outcome:
          backlash: count(dice, 1) == 2
          success: total >= difficulty
          fizzle: otherwise
        spent: 1 if outcome == "fizzle" else cost
      changes:
        mana: mana - spent
    rest:
      given: [mana, limit: 10, campfire: false]
      steps:
        dice: 2d6kh1 if campfire else d6
        regained: lowest(sum(dice), limit - mana)
      changes:
        mana: mana + regained
examples:
  - rule: cast
    given: {spell: Thornwall, lore: 2, mana: 8, dice: [5, 3]}
    text: |
      With wolves at the gate, Odile casts [Thornwall](spell), which has a difficulty of [9](difficulty). She rolls [5 and 3](dice)
      and adds her Lore of [2](lore), making [10](total): [a success](outcome). The spell costs her [3](spent) mana, so she has [5](mana) left.
    slips:
      - {kind: claim, old: "[5](mana)", new: "[6](mana)"}
      - {kind: prose, old: "adds her Lore", new: "subtracts her Lore"}
  - rule: cast
    given: {spell: Stormcall, lore: 3, mana: 7, dice: [4, 2]}
    text: |
      Fenn reaches for [Stormcall](spell), but [4 + 2 + 3 = 9](total) falls short of the [12](difficulty) he needs. The spell [fizzles](outcome).
      He pays just [1](spent) mana in place of the full [5](cost), and the sky stays clear.
    slips:
      - {kind: claim, old: "[1](spent)", new: "[2](spent)"}
  - rule: cast
    given: {spell: Glimmer, lore: 5, mana: 4, dice: [1, 1]}
    text: |
      Even an archmage can slip. Ysolde rolls [double ones](dice) on a humble [Glimmer](spell). Her total of [7](total) is above the
      difficulty of [6](difficulty), but that does not save her from [a backlash](outcome), and her mana drops to [3](mana).
    slips:
      - {kind: prose, old: "is above the", new: "is below the"}
      - {kind: claim, old: "[a backlash]", new: "[a fizzle]"}
  - rule: cast
    given: {spell: Thornwall, lore: 2, mana: 6, armoured: yes, dice: [4, 4]}
    text: |
      Brother Cael insists on casting in his mail shirt. The dice show [8](dice) and his Lore is [2](lore), but the iron takes [2](penalty) off the
      result. At [8](total) he is [one](difficulty - total) short, and no hedge grows.
    slips:
      - {kind: prose, old: "and no hedge grows", new: "but the hedge springs up all the same"}
      - {kind: claim, old: "At [8]", new: "At [10]"}
  - rule: cast
    given: {spell: Thornwall, lore: 2, mana: 10}
    text: |
      Out of armour, an apprentice with Lore [2](lore) raises a [Thornwall](spell) [58%](chance: outcome == "success") of the time.
      The risk of a backlash is [1 in 36](chance: outcome == "backlash"), however learned the caster.
    slips:
      - {kind: claim, old: "[58%]", new: "[42%]"}
  - rule: cast
    beats:
      - given: {spell: Stormcall, lore: 3, mana: 8, dice: [6, 3]}
        text: Fenn tries again next morning, and makes exactly [12](total). Matching the difficulty is enough, so the storm breaks, and he is down to [3](mana) mana.
      - refused: yes
        text: He would gladly call down another, but [there is not enough mana].
    slips:
      - {kind: prose, old: "he is down to [3](mana) mana", new: "he spends [3](mana) mana"}
  - rule: rest
    given: {mana: 2, campfire: yes, dice: [2, 5]}
    text: |
      Odile beds down with only [2](before(mana)) mana. Beside a campfire she rolls [2 and 5](dice) and keeps the better die, waking with [7](mana).
    slips:
      - {kind: prose, old: "the better die", new: "the worse die"}
      - {kind: claim, old: "[7](mana)", new: "[9](mana)"}
  - rule: rest
    given: {mana: 8, dice: [6]}
    text: |
      Ysolde sleeps in a cold barn and rolls a [6](dice). No wizard can hold more than [10](limit) mana, so she regains only [2](regained) and the rest is wasted.
    slips:
      - {kind: quantity, old: "No wizard can hold more than [10](limit) mana", new: "No wizard can hold more than twelve mana"}
  - beats:
      - given: {spell: Thornwall, lore: 1, mana: 3, dice: [6, 5]}
        text: Pip throws everything into a [Thornwall](spell). It [succeeds](outcome) on [12](total), and leaves him with [no mana](mana) at all.
      - rule: rest
        given: {dice: [4]}
        text: A night under a hedge, with no fire, restores [4](regained).
    rule: cast
    slips:
      - {kind: claim, old: "on [12](total)", new: "on [11](total)"}
      - {kind: prose, old: "with no fire", new: "beside a good campfire"}
  - rule: cast
    given: {spell: Glimmer, lore: 1, mana: 5, armoured: yes, dice: [6, 2]}
    text: |
      Small magic can be worked even in plate. Dame Harrow rolls [6 and 2](dice), plus [1](lore) for Lore, minus [2](penalty) for her armour.
      That is [7](total) against [6](difficulty), and her sword begins to shine.
    slips:
      - {kind: prose, old: "minus [2]", new: "plus [2]"}
