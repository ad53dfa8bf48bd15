game:
  title: First to Port
  values: {harbour: 20}
  characters:
    Nessa: {pronoun: she}
    Rurik: {pronoun: he}
  rules:
    voyage:
      each side:
        given: [leagues: 0, masts: 2]
      on your turn:
        - choose: {order: [cruise, crowd]}
          steps:
            wind: 2d6 if order == "crowd" else d6
            snapped: order == "crowd" and count(wind, 1) > 0
            run: 0 if snapped else sum(wind)
          changes:
            leagues: leagues + run
            masts: masts - (1 if snapped else 0)
          says:
            - "{me} sails {run} league(s)": not snapped
            - "{me} snaps a mast": snapped
      out when: masts == 0
      ends when: leagues >= harbour
      winner: highest leagues
examples:
  - rule: voyage
    given: {Nessa: {order: cruise, wind: 4}, Rurik: {order: cruise, wind: 2}}
    text: |
      Both captains cruise out of the bay. [Nessa sails 4 leagues] and [Rurik sails 2 leagues], so Nessa takes an early lead.
    slips:
      - {kind: prose, old: "so Nessa takes", new: "so Rurik takes"}
      - {kind: claim, old: "sails 2 leagues", new: "sails 3 leagues"}
  - rule: voyage
    given: {Nessa: {leagues: 5, order: crowd, wind: [5, 4]}, Rurik: {leagues: 8}}
    text: |
      Nessa crowds on sail and rolls [5 and 4](Nessa.wind). She moves from [5](before(Nessa.leagues)) to [14](Nessa.leagues), passing Rurik on [8](Rurik.leagues).
    slips:
      - {kind: claim, old: "[14]", new: "[9]"}
      - {kind: prose, old: "Nessa crowds on sail", new: "Nessa cruises"}
  - rule: voyage
    given: {Rurik: {leagues: 7, order: crowd, wind: [1, 6]}, Nessa: {leagues: 9}}
    text: |
      Rurik tries the same trick, and throws [1 and 6](Rurik.wind). [He snaps a mast], which leaves him [one](Rurik.masts), and he stays on [7](Rurik.leagues) leagues.
    slips:
      - {kind: side, old: "[He snaps", new: "[She snaps"}
      - {kind: prose, old: "he stays on", new: "he advances to"}
  - rule: voyage
    given: {Nessa: {leagues: 17, order: cruise, wind: 3}, Rurik: {leagues: 19}}
    text: |
      Rurik is within sight of the quay on [19](Rurik.leagues), but it is Nessa's turn. Her [3](Nessa.wind) brings her to exactly [20](Nessa.leagues), and she wins the game.
    slips:
      - {kind: prose, old: "she wins the game", new: "he wins the game"}
  - rule: voyage
    given: {Rurik: {leagues: 15, masts: 1, order: crowd, wind: [3, 1]}, Nessa: {leagues: 6}}
    text: |
      Far ahead on [15](Rurik.leagues), Rurik gambles his last mast and rolls [3 and 1](Rurik.wind). With [no masts](Rurik.masts) he is out, and [Nessa](winner) wins from [6](Nessa.leagues) leagues.
    slips:
      - {kind: side, old: "[Nessa](winner)", new: "[Rurik](winner)"}
  - rule: voyage
    beats:
      - given: {Nessa: {order: crowd, wind: [6, 6]}, Rurik: {}}
        text: |
          Nessa opens with [double sixes](Nessa.wind), for [12](Nessa.leagues) leagues.
      - given: {Rurik: {order: crowd, wind: [2, 3]}}
        text: |
          Rurik answers with [5](Rurik.run), and trails her by [7](Nessa.leagues - Rurik.leagues).
      - given: {Nessa: {order: cruise, wind: 1}}
        text: |
          She now plays it safe. A [1](Nessa.wind) does no harm when cruising, and she creeps on to [13](Nessa.leagues).
    slips:
      - {kind: prose, old: "and trails her", new: "and leads her"}
      - {kind: side, old: "Rurik answers with", new: "Nessa follows with"}
  - rule: voyage
    given: {Nessa: {leagues: 10, order: crowd, wind: [1, 1]}, Rurik: {leagues: 10, order: cruise, wind: 5}}
    text: |
      Nessa rolls [two 1s](Nessa.wind), but a captain can lose only a single mast in a turn, so she still has [1](Nessa.masts). Rurik cruises past her to [15](Rurik.leagues).
    slips:
      - {kind: claim, old: "has [1]", new: "has [0]"}
  - rule: voyage
    given: {Nessa: {leagues: 2, order: cruise, wind: 6}, Rurik: {leagues: 4, order: cruise, wind: 4}}
    text: |
      Nessa gains [6](Nessa.run) leagues and Rurik gains [4](Rurik.run). The ships are now level, on [8](Rurik.leagues) each.
    slips:
      - {kind: quantity, old: "The ships are now level", new: "With ten leagues to go, the ships are now level"}
  - rule: voyage
    given: {Rurik: {leagues: 12, order: crowd, wind: [4, 3]}, Nessa: {leagues: 16}}
    text: |
      Rurik needs a big roll, and [4 + 3 = 7](Rurik.wind) is nearly enough. He reaches [19](Rurik.leagues), just short of the harbour at [20](harbour), and the race goes on.
    slips:
      - {kind: prose, old: "the race goes on", new: "the game is over"}
      - {kind: claim, old: "[20](harbour)", new: "[24](harbour)"}
  - rule: voyage
    given:
      Nessa: {leagues: 11, order: [cruise, crowd], wind: [2, 5, 3]}
      Rurik: {leagues: 13, order: crowd, wind: [1, 4]}
    text: |
      [Nessa sails 2 leagues] to draw level. Rurik presses too hard and [snaps a mast]. Then [Nessa sails 8 leagues], and ties up in port with [21](Nessa.leagues) and both her masts standing.
    slips:
      - {kind: side, old: "Rurik presses too hard", new: "Nessa presses too hard"}
