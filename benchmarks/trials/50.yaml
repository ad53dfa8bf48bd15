# Fairy tales: a riddling contest with Fudge dice, and gifts drawn at a christening
game:
  title: Straw into Gold
  characters:
    Gerda: {pronoun: she, wit: 2}
    Troll: {pronoun: he, wit: 1}
    Witch: {pronoun: she, wit: 3}
  tables:
    ranks:
      0 or less: Foolish
      1-2: Canny
      3-4: Wise
      5+: Uncanny
  number names: [ranks]
  bags:
    cradle: {rose: 4, star: 3, thorn: 2}
  rules:
    riddle:
      each side:
        given: [wit, rings: 3]
        steps:
          dice: 4dF
          answer: dice + wit
      winner: highest answer
      on tie: roll again
      then:
        margin: winner.answer - loser.answer
        forfeit: lowest(loser.rings, 2 if margin >= 3 else 1)
      changes:
        winner.rings: winner.rings + forfeit
        loser.rings: loser.rings - forfeit
      says:
        - "{winner} outwits {loser}"
    christening:
      given: [fairies]
      steps:
        gifts: draw(fairies, cradle)
        cursed: count(gifts, "thorn") > count(gifts, "star")
        years: 50 * count(gifts, "thorn") if cursed else 0
        grace: 2 * count(gifts, "rose")
examples:
  - rule: riddle
    given: {Gerda: {dice: [1, 1, 0, -1]}, Troll: {dice: [0, 0, 1, 0]}}
    text: |
      At the bridge, Gerda's dice come to [+1](Gerda.dice), and her wit makes that a [Wise](Gerda.answer) answer. The Troll's is merely [Canny](Troll.answer), so he hands her [one](forfeit) ring.
    slips:
      - {kind: claim, old: "[Wise]", new: "[Uncanny]"}
      - {kind: side, old: "he hands her", new: "she hands him"}
  - rule: riddle
    given: {Gerda: {dice: [-1, -1, 0, 0]}, Witch: {dice: [1, 0, 0, 0]}}
    text: |
      Gerda stammers out a [0](Gerda.answer) against the Witch's [4](Witch.answer). A margin of [4](margin) doubles the forfeit, so Gerda pays [two](forfeit) rings and has [one](Gerda.rings) left.
    slips:
      - {kind: prose, old: "Gerda pays", new: "Gerda wins"}
      - {kind: prose, old: "doubles the forfeit", new: "triples the forfeit"}
  - rule: riddle
    given: {Troll: {dice: [1, 1, 1, 0]}, Witch: {dice: [-1, 0, 0, 0]}}
    text: |
      For once [the Troll outwits the Witch], by [4](Troll.answer) to [2](Witch.answer). His hoard grows to [4](Troll.rings) rings.
    slips:
      - {kind: side, old: "the Troll outwits the Witch", new: "the Witch outwits the Troll"}
  - rule: riddle
    given: {Gerda: {dice: [0, 0, 0, 0, 1, 1, 0, 0]}, Troll: {dice: [1, 0, 0, 0, 1, 0, 0, 0]}}
    text: |
      The first answers are equally good, so both roll again. This time Gerda has [4](Gerda.answer) and the Troll has [2](Troll.answer), and [she outwits the Troll].
    slips:
      - {kind: prose, old: "both roll again", new: "only Gerda rolls again"}
      - {kind: claim, old: "[4]", new: "[5]"}
  - rule: riddle
    given: {Gerda: {rings: 5, dice: [1, 1, 1, 0]}, Troll: {rings: 1, dice: [-1, 0, 0, 0]}}
    text: |
      Gerda wins by [five](margin), but the Troll cannot pay more than he owns. He gives up his last ring, and she skips over the bridge with [six](Gerda.rings).
    slips:
      - {kind: claim, old: "[six]", new: "[seven]"}
  - rule: riddle
    beats:
      - given: {Witch: {dice: [0, 0, 0, 0]}, Gerda: {dice: [0, 1, -1, 0]}}
        text: |
          The Witch takes the first riddle with a [3](Witch.answer), and Gerda is down to [2](Gerda.rings) rings.
      - given: {Witch: {dice: [-1, -1, 0, 0]}, Gerda: {dice: [1, 1, 0, 0]}}
        text: |
          Then Gerda asks what is inside a sealed egg. She wins [two](forfeit) rings, and now has more than the Witch: [4](Gerda.rings) against [2](Witch.rings).
    slips:
      - {kind: prose, old: "more than the Witch", new: "fewer than the Witch"}
      - {kind: side, old: "The Witch takes the first riddle", new: "Gerda takes the first riddle"}
  - rule: christening
    given: {fairies: 3, gifts: [rose, thorn, rose]}
    text: |
      [Three](fairies) fairies lean over the cradle, and leave [two roses and a thorn](gifts). The princess has [4](grace) grace, but with no star to guard her she is [cursed](cursed) to sleep for [50](years) years.
    slips:
      - {kind: claim, old: "[50]", new: "[100]"}
      - {kind: prose, old: "with no star to guard her", new: "with no rose to guard her"}
  - rule: christening
    given: {fairies: 4, gifts: [thorn, star, rose, rose]}
    text: |
      The prince is given [a thorn, a star and two roses](gifts). The star cancels the thorn, so he is [not cursed](cursed) and never sleeps past breakfast.
    slips:
      - {kind: claim, old: "[not cursed]", new: "[cursed]"}
  - rule: christening
    given: {fairies: 2}
    text: |
      A king who invites only [two](fairies) fairies will see his child cursed [one time in four](chance: cursed).
    slips:
      - {kind: prose, old: "see his child cursed", new: "see his child spared"}
  - rule: christening
    given: {fairies: 3, gifts: [thorn, thorn, star]}
    text: |
      Poor Briar draws [two thorns](gifts) and only [one star](gifts). Every thorn counts towards her sleep, which lasts [100](years) years, and she has [no grace](grace) to wake up to.
    slips:
      - {kind: quantity, old: "Every thorn counts towards", new: "Every thorn adds 25 years to"}
