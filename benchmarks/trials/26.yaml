game:
  title: Rotten Borough
  characters:
    Ashby: {pronoun: she}
    Crewe: {pronoun: he}
  rules:
    election:
      given: [ward: 0]
      each side:
        given: [funds: 10, seats: 0]
      play:
        - while: ward < 3
          play:
            - steps: {prize: d4}
              changes: {ward: ward + 1}
              says: "the ward returns {prize} member(s)"
            - who: everyone
              secretly: yes
              choose: {bribe: 0 to 6}
              refuses:
                "no candidate may campaign on credit": bribe > funds
              changes: {funds: funds - bribe}
              says: "{me} spends {bribe}"
            - who: highest bribe
              when: count(everyone.bribe, bribe) == 1
              changes: {seats: seats + prize}
              says: "{me} carries the ward"
      winner: highest seats
      on tie: [highest funds, no winner]
examples:
  - rule: election
    given: {prize: 3, Ashby: {bribe: 4}, Crewe: {bribe: 2}}
    text: |
      [The ward returns 3 members]. The candidates open their fists: [Ashby spends 4] and [Crewe spends 2]. [Ashby carries the ward], and has [6](Ashby.funds) guineas left for the others.
    slips:
      - {kind: side, old: "Ashby carries", new: "Crewe carries"}
      - {kind: claim, old: "[6]", new: "[8]"}
  - rule: election
    given: {prize: 2, Ashby: {bribe: 3}, Crewe: {bribe: 5}}
    text: |
      Crewe outbids Ashby by [5](Crewe.bribe) to [3](Ashby.bribe), and takes [two](Crewe.seats) seats. The loser's money is gone as well, so Ashby's funds fall to [7](Ashby.funds).
    slips:
      - {kind: side, old: "Crewe outbids Ashby", new: "Ashby outbids Crewe"}
      - {kind: prose, old: "funds fall to", new: "funds fall by"}
  - rule: election
    given: {prize: 4, Ashby: {bribe: 6}, Crewe: {bribe: 6}}
    text: |
      With [four](prize) seats at stake, each candidate lays out [6](Ashby.bribe). The voters drink both barrels and elect neither. Ashby has [no seats](Ashby.seats), and Crewe is down to [4](Crewe.funds) guineas.
    slips:
      - {kind: prose, old: "elect neither", new: "elect Crewe"}
  - rule: election
    given: {prize: 1, Ashby: {bribe: 0}, Crewe: {bribe: 1}}
    text: |
      Ashby will not waste money on a ward of [one](prize) member, and keeps all [ten](Ashby.funds) guineas. [Crewe carries the ward] for a single guinea.
    slips:
      - {kind: quantity, old: "a single guinea", new: "two guineas"}
  - rule: election
    beats:
      - given: {prize: 2, Ashby: {bribe: 6}, Crewe: {bribe: 1}}
        text: Ashby overpays badly in Fishgate, where [she spends 6] to win [2](Ashby.seats) seats.
      - given: {prize: 4, Ashby: {bribe: 4}, Crewe: {bribe: 5}}
        text: In Minster Ward her last [4](Ashby.bribe) guineas are not enough. Crewe pays [5](Crewe.bribe), and now leads with [4](Crewe.seats) seats.
    slips:
      - {kind: side, old: "she spends 6", new: "he spends 6"}
      - {kind: prose, old: "now leads", new: "still trails"}
  - rule: election
    given: {prize: 3, Ashby: {funds: 2, bribe: 5}, Crewe: {bribe: 1}}
    refused: yes
    text: |
      Ashby has [2](Ashby.funds) guineas, and tries to promise more than that. The returning officer reminds her that [no candidate may campaign on credit].
    slips:
      - {kind: claim, old: "[2]", new: "[5]"}
  - rule: election
    given: {ward: 2, prize: 3, Ashby: {seats: 2, funds: 5, bribe: 5}, Crewe: {seats: 4, funds: 3, bribe: 3}}
    text: |
      In the last ward both empty their purses. [Ashby carries the ward], and its [three](prize) members bring her to [5](Ashby.seats) seats against Crewe's [4](Crewe.seats). Ashby wins the election.
    slips:
      - {kind: side, old: "Ashby wins the election", new: "Crewe wins the election"}
      - {kind: quantity, old: "In the last ward", new: "In the second ward"}
  - rule: election
    given: {ward: 2, prize: 2, Ashby: {seats: 1, funds: 4, bribe: 3}, Crewe: {seats: 3, funds: 4, bribe: 1}}
    text: |
      The final count leaves them on [three](Ashby.seats) seats each. The tie goes to the richer candidate, and [Crewe](winner) has [3](Crewe.funds) guineas to Ashby's [1](Ashby.funds).
    slips:
      - {kind: prose, old: "the richer candidate", new: "the poorer candidate"}
      - {kind: claim, old: "[Crewe](winner)", new: "[Ashby](winner)"}
  - rule: election
    given: {prize: 3, Ashby: {bribe: 2}, Crewe: {bribe: 2}, Dunmow: {bribe: 3}}
    text: |
      Bribes are not pooled. Ashby and Crewe put up [2](Ashby.bribe) apiece, but [Dunmow spends 3] and takes all [three](Dunmow.seats) seats. That leaves Dunmow with the smallest purse, at [7](Dunmow.funds).
    slips:
      - {kind: prose, old: "smallest purse", new: "largest purse"}
  - rule: election
    beats:
      - given: {prize: 1, Ashby: {bribe: 1}, Crewe: {bribe: 2}}
        text: Crewe buys the first ward cheaply, for [2](Crewe.bribe) guineas.
      - given: {prize: 3, Ashby: {bribe: 4}, Crewe: {bribe: 3}}
        text: "[Ashby carries the ward] that follows, and both now hold [5](Crewe.funds) guineas."
      - given: {prize: 4, Ashby: {bribe: 4}, Crewe: {bribe: 5}}
        text: She holds a guinea back at the end and regrets it, for Crewe finishes with [five](Crewe.seats) seats to her [three](Ashby.seats).
    slips:
      - {kind: side, old: "Crewe buys", new: "Ashby buys"}
