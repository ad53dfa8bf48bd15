game:
  title: Night Kitchen
  characters:
    Paloma: {pronoun: she}
    Gustav: {pronoun: he}
  rules:
    cook-off:
      each side:
        given: [flair, mess: 0, stars: 0]
        steps:
          dice: 3d6kh2
          taste: dice + flair - mess
      winner: highest taste
      on tie: no winner
      then:
        margin: 0 if tie else winner.taste - loser.taste
      says:
        - "{side} plates a dish worth {taste}"
        - "{winner} outcooks {loser}": not tie
        - "the judges cannot decide": tie
    final:
      each side:
        given: [flair, stars]
        steps:
          die: d10
          taste: die + flair
      winner: highest taste
      on tie: roll again
      then:
        prize: 2 if winner.taste - loser.taste >= 5 else 1
      changes:
        winner.stars: winner.stars + prize
        loser.stars: loser.stars - 1
examples:
  - rule: cook-off
    given:
      Paloma: {flair: 2, dice: [5, 1, 6]}
      Gustav: {flair: 3, dice: [2, 4, 3]}
    text: |
      Paloma rolls [5, 1 and 6](Paloma.dice), throws out the lowest and adds her flair of [2](Paloma.flair), for a taste of [13](Paloma.taste). Gustav's risotto comes to [10](Gustav.taste). [Paloma outcooks Gustav].
    slips:
      - {kind: prose, old: "throws out the lowest", new: "throws out the highest"}
      - {kind: side, old: "Paloma outcooks Gustav", new: "Gustav outcooks Paloma"}
  - rule: cook-off
    given:
      Paloma: {flair: 2, mess: 3, dice: [4, 4, 2]}
      Gustav: {flair: 1, dice: [3, 5, 1]}
    text: |
      Both cooks keep dice worth [8](Gustav.dice), but Paloma's bench is buried in flour. She subtracts [3](Paloma.mess) for the mess and ends on [7](Paloma.taste), so Gustav wins with [9](Gustav.taste).
    slips:
      - {kind: prose, old: "She subtracts", new: "She adds"}
      - {kind: side, old: "so Gustav wins", new: "so Paloma wins"}
  - rule: cook-off
    given:
      Paloma: {flair: 1, dice: [6, 3, 2]}
      Gustav: {flair: 3, dice: [1, 3, 4]}
    text: |
      [Paloma plates a dish worth 10], and Gustav answers with [4 + 3 + 3 = 10](Gustav.taste). [The judges cannot decide], and nobody takes the round.
    slips:
      - {kind: prose, old: "nobody takes the round", new: "Gustav takes the round on flair"}
  - rule: cook-off
    given:
      Paloma: {flair: 0, dice: [2, 2, 1]}
      Gustav: {flair: 2, mess: 1, dice: [6, 6, 5]}
    text: |
      Paloma's custard splits, and she scores a miserable [4](Paloma.taste). Even after losing a point to his dirty pans, Gustav has [13](Gustav.taste), and finishes [nine](margin) clear.
    slips:
      - {kind: quantity, old: "losing a point", new: "losing two points"}
      - {kind: claim, old: "[nine]", new: "[ten]"}
  - rule: cook-off
    given:
      Paloma: {flair: 4, dice: [3, 2, 3]}
      Gustav: {flair: 0, dice: [5, 4, 1]}
    text: |
      Gustav has the better dice, [9](Gustav.dice) against [6](Paloma.dice). Training tells, though: Paloma's [+4](Paloma.flair) lifts her to [10](Paloma.taste), and the diners choose [Paloma](winner).
    slips:
      - {kind: side, old: "Gustav has the better dice", new: "Paloma has the better dice"}
  - rule: final
    given:
      Paloma: {flair: 2, stars: 3, die: 9}
      Gustav: {flair: 3, stars: 4, die: 2}
    text: |
      In the final, Paloma's [11](Paloma.taste) buries Gustav's [5](Gustav.taste). So wide a gap is worth [two](prize) stars, which takes her to [5](Paloma.stars), while he slips to [3](Gustav.stars).
    slips:
      - {kind: claim, old: "[two](prize)", new: "[three](prize)"}
      - {kind: side, old: "takes her to [5](Paloma.stars), while he slips", new: "takes him to [5](Paloma.stars), while she slips"}
  - rule: final
    given:
      Paloma: {flair: 2, stars: 2, die: [5, 3]}
      Gustav: {flair: 1, stars: 2, die: [6, 7]}
    text: |
      The soups are judged equal, so both cooks go back to the stove. This time Paloma rolls a [3](Paloma.die) and Gustav a [7](Gustav.die). He gains [one](prize) star, and she is left with [one](Paloma.stars).
    slips:
      - {kind: side, old: "He gains", new: "She gains"}
  - rule: final
    given:
      Paloma: {flair: 2, stars: 2}
      Gustav: {flair: 2, stars: 5}
    text: |
      Stars do not season a sauce. With a flair of [2](Paloma.flair) apiece, Paloma wins the final [half](chance: winner == "Paloma") of the time, although Gustav starts with [five](before(Gustav.stars)) stars.
    slips:
      - {kind: claim, old: "[half]", new: "[a third]"}
  - rule: final
    beats:
      - given:
          Paloma: {flair: 1, stars: 3, die: 4}
          Gustav: {flair: 2, stars: 3, die: 6}
        text: Gustav takes the fish course by [8](Gustav.taste) to [5](Paloma.taste), and now holds [4](Gustav.stars) stars.
      - given:
          Paloma: {die: 10}
          Gustav: {die: 1}
        text: Paloma hits back at dessert with a natural [10](Paloma.die). She ends the night on [4](Paloma.stars) stars, ahead of Gustav on [3](Gustav.stars).
    slips:
      - {kind: prose, old: "ahead of Gustav", new: "behind Gustav"}
      - {kind: claim, old: "[4](Paloma.stars)", new: "[5](Paloma.stars)"}
  - rule: cook-off
    given:
      Paloma: {flair: 2, dice: [4, 5, 2]}
      Gustav: {flair: 1, dice: [6, 1, 2]}
      Wen: {flair: 3, dice: [6, 4, 4]}
    text: |
      Wen joins for the dumpling round, and [plates a dish worth 13]. Paloma is runner-up with [11](Paloma.taste), and Gustav, on [9](Gustav.taste), comes last and does the washing-up.
    slips:
      - {kind: side, old: "Paloma is runner-up with [11](Paloma.taste), and Gustav,", new: "Gustav is runner-up with [11](Paloma.taste), and Paloma,"}
