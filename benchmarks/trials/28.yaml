game:
  title: Railhead
  characters:
    Marit: {pronoun: she}
    Caleb: {pronoun: he}
  values:
    coast: 20
  rules:
    railhead:
      each side:
        given: [track: 0, cash: 4]
      on your turn:
        - choose: {order: [lay, blast, borrow]}
          refuses:
            "rails cost a dollar": order == "lay" and cash < 1
            "powder costs three dollars": order == "blast" and cash < 3
        - when: order == "lay"
          steps: {gang: d6}
          changes: {track: track + gang, cash: cash - 1}
          says: "{me} lays {gang} mile(s)"
        - when: order == "blast"
          steps:
            charges: 2d6
            collapse: size(most_alike(charges)) == 2
          changes:
            track: track if collapse else track + charges
            cash: cash - 3
          says:
            - "the tunnel caves in": collapse
            - "{me} breaks through": not collapse
        - when: order == "borrow"
          steps: {loan: d4 + 1}
          changes: {cash: cash + loan}
          says: "{me} raises {loan} dollars"
      ends when: track >= coast
      winner: highest track
examples:
  - rule: railhead
    given: {Marit: {order: lay, gang: 5}, Caleb: {}}
    text: |
      Marit opens by sending out the track gang. [She lays 5 miles], pays a dollar in wages, and is left with [3](Marit.cash).
    slips:
      - {kind: quantity, old: "pays a dollar", new: "pays two dollars"}
  - rule: railhead
    given: {Caleb: {order: blast, charges: [6, 2]}, Marit: {}}
    text: |
      Caleb goes straight for the powder and rolls [6 and 2](Caleb.charges). The dice differ, so [he breaks through] to mile [8](Caleb.track). His cash drops to [1](Caleb.cash).
    slips:
      - {kind: prose, old: "The dice differ", new: "The dice match"}
      - {kind: side, old: "His cash", new: "Marit's cash"}
  - rule: railhead
    given: {Marit: {track: 9, cash: 5, order: blast, charges: [4, 4]}, Caleb: {track: 7}}
    text: |
      Marit blasts, and rolls [double fours](Marit.charges). [The tunnel caves in]: her railhead stays at mile [9](Marit.track), and she is [three](before(Marit.cash) - Marit.cash) dollars poorer.
    slips:
      - {kind: prose, old: "stays at mile", new: "falls back to mile"}
      - {kind: prose, old: "dollars poorer", new: "dollars richer"}
  - rule: railhead
    given: {Caleb: {cash: 0, track: 11, order: borrow, loan: 3}, Marit: {track: 8}}
    text: |
      Penniless, Caleb visits the bank. [He raises 4 dollars] and builds nothing this turn, but at mile [11](Caleb.track) he is still ahead of Marit.
    slips:
      - {kind: claim, old: "raises 4", new: "raises 3"}
      - {kind: prose, old: "still ahead of", new: "still behind"}
  - rule: railhead
    given: {Marit: {cash: 2, order: blast}, Caleb: {}}
    refused: yes
    text: |
      Marit would like to tunnel under the ridge, but she has only [2](Marit.cash) in the safe and [powder costs three dollars].
    slips:
      - {kind: claim, old: "costs three", new: "costs four"}
  - rule: railhead
    given: {Marit: {order: [lay, lay], gang: [2, 6]}, Caleb: {order: lay, gang: 3}}
    text: |
      [Marit lays 2 miles], and [Caleb lays 3 miles] in reply. On her next turn Marit rolls a [6](Marit.gang), which carries her to mile [8](Marit.track), [five](Marit.track - Caleb.track) miles in front.
    slips:
      - {kind: side, old: "On her next turn Marit rolls", new: "On his next turn Caleb rolls"}
      - {kind: claim, old: "[8]", new: "[6]"}
  - rule: railhead
    given: {Caleb: {track: 16, cash: 1, order: lay, gang: 4}, Marit: {track: 19, cash: 6}}
    text: |
      Caleb spends his last dollar and rolls a [4](Caleb.gang), reaching the coast at mile [20](Caleb.track). The game ends at once, and [Caleb](winner) drives the golden spike with Marit a mile short.
    slips:
      - {kind: prose, old: "The game ends at once", new: "Marit gets one more turn"}
  - rule: railhead
    beats:
      - given: {Marit: {track: 12, cash: 1, order: borrow, loan: 2}, Caleb: {track: 14, cash: 2}}
        text: Marit borrows [3](Marit.loan) dollars, which gives her [4](Marit.cash).
      - given: {Caleb: {order: lay, gang: 3}}
        text: Caleb plods on to mile [17](Caleb.track).
      - given: {Marit: {order: blast, charges: [5, 4]}}
        text: Then Marit blasts through [nine](Marit.charges) miles of granite, and wins the game with [21](Marit.track) miles of track.
    slips:
      - {kind: side, old: "Caleb plods on", new: "Marit plods on"}
      - {kind: prose, old: "Marit borrows", new: "Marit repays"}
  - rule: railhead
    given: {Marit: {track: 5, cash: 3, order: lay, gang: 1}, Caleb: {track: 2, cash: 6, order: blast, charges: [1, 3]}}
    text: |
      Marit's gang manages just [one](Marit.gang) mile. Caleb chooses to [blast](Caleb.order), and his [4](Caleb.charges) miles draw him level with her at [6](Caleb.track). He has more cash, too.
    slips:
      - {kind: side, old: "He has more cash", new: "She has more cash"}
  - rule: railhead
    given: {Caleb: {track: 15, cash: 3, order: blast, charges: [6, 6]}, Marit: {track: 13, cash: 2, order: lay, gang: 4}}
    text: |
      Caleb's [two sixes](Caleb.charges) look splendid, but [the tunnel caves in] and he has [no cash](Caleb.cash) left. [Marit lays 4 miles] and overtakes him, with [three](coast - Marit.track) still to go.
    slips:
      - {kind: prose, old: "and overtakes him", new: "and wins the game"}
