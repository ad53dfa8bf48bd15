# City building: a yearly budget, and an election
game:
  title: City Hall
  tables:
    economy:
      2-4: {name: slump, bonus: -3}
      5-9: {name: steady, bonus: 0}
      10+: {name: boom, bonus: 4}
    buildings:
      library: {cost: 5, cheer: 1}
      tramway: {cost: 8, cheer: 2}
      stadium: {cost: 12, cheer: 4}
  rules:
    budget:
      given: [districts, bridges: 0, funds: 10]
      steps:
        dice: 2d6
        swing: lookup(economy, sum(dice)).bonus
        taxes: 2 * districts + swing
        upkeep: 3 * bridges
        balance: taxes - upkeep
        books:
          surplus: balance > 0
          deficit: balance < 0
          dead heat: otherwise
      changes:
        funds: funds + balance
    build:
      given: [project, funds: 10, approval: 5]
      refuses:
        the city cannot borrow: lookup(buildings, project).cost > funds
      steps:
        price: lookup(buildings, project).cost
        cheer: lookup(buildings, project).cheer
      changes:
        funds: funds - price
        approval: approval + cheer
    election:
      given: [approval: 5, scandals: 0]
      steps:
        support: approval - scandals
        ballot: d10
        elected: ballot <= support
examples:
  - rule: budget
    given: {districts: 4, bridges: 1, dice: [3, 4]}
    text: |
      Eastwick's [four](districts) districts pay [8](taxes) in taxes in a steady year. Its only bridge costs [3](upkeep) to keep up, so there is [a surplus](books) of [5](balance).
    slips:
      - {kind: claim, old: "[5]", new: "[6]"}
      - {kind: prose, old: "a steady year", new: "a boom year"}
  - rule: budget
    given: {districts: 3, bridges: 2, funds: 7, dice: [1, 2]}
    text: |
      The dice show [1 and 2](dice): a slump, worth [−3](swing). Taxes of [3](taxes) do not cover upkeep of [6](upkeep), and the funds sink to [4](funds).
    slips:
      - {kind: prose, old: "do not cover", new: "easily cover"}
      - {kind: claim, old: "[−3]", new: "[−2]"}
  - rule: budget
    given: {districts: 5, funds: 2, dice: [6, 5]}
    text: |
      A roll of [11](dice) brings a boom, and the mayor collects [10 + 4 = 14](taxes). She has no bridges to mend, so her funds swell to [16](funds).
    slips:
      - {kind: claim, old: "10 + 4 = 14", new: "11 + 3 = 14"}
  - rule: budget
    given: {districts: 3, bridges: 2, funds: 9, dice: [4, 5]}
    text: |
      A [9](dice) is not quite a boom. Taxes and upkeep both come to [6](taxes), and Millbrook neither gains nor loses, keeping its [9](funds) in the bank.
    slips:
      - {kind: prose, old: "is not quite a boom", new: "is just enough for a boom"}
  - rule: build
    given: {project: tramway, funds: 11, approval: 4}
    text: |
      Mayor Adeyemi lays a [tramway](project) for [8](price). That leaves [3](funds) in funds, and lifts her approval to [6](approval).
    slips:
      - {kind: prose, old: "[3](funds) in funds, and lifts her approval to [6](approval)", new: "[6](approval) in funds, and lifts her approval to [3](funds)"}
      - {kind: claim, old: "[tramway]", new: "[library]"}
  - rule: build
    beats:
      - given: {project: library, funds: 14}
        text: |
          The council opens a library, paying [5](price) out of its [14](before(funds)).
      - given: {project: stadium}
        refused: yes
        text: |
          With [9](funds) left it can no longer afford the stadium, and [the city cannot borrow].
    slips:
      - {kind: claim, old: "[9]", new: "[14]"}
      - {kind: quantity, old: "afford the stadium", new: "afford the stadium at 10"}
  - rule: election
    given: {approval: 7, scandals: 2, ballot: 5}
    text: |
      Mayor Finch has an approval of [7](approval), less [two](scandals) scandals, so he must roll [5 or less](support). The ballot die shows exactly [5](ballot), and he is [elected](elected).
    slips:
      - {kind: claim, old: "5 or less", new: "5 or more"}
      - {kind: prose, old: ", less [two]", new: ", plus [two]"}
  - rule: election
    given: {approval: 6, ballot: 9}
    text: |
      A clean record is no guarantee. Mayor Adeyemi rolls [9](ballot), which is over her support of [6](support), and the voters throw her out.
    slips:
      - {kind: prose, old: "throw her out", new: "give her another term"}
  - rule: election
    given: {approval: 8, scandals: 1}
    text: |
      With approval [8](approval) and a single scandal, a mayor keeps the job [seven times in ten](chance: elected).
    slips:
      - {kind: claim, old: "seven times", new: "eight times"}
  - rule: budget
    beats:
      - given: {districts: 4, bridges: 1, funds: 8, dice: [2, 6]}
        text: |
          The year closes with [a surplus](books), and Eastwick has [13](funds) to spend.
      - rule: build
        given: {project: stadium, approval: 3}
        text: |
          Nearly all of it goes on a stadium, at a price of [12](price). Approval jumps by [4](cheer), to [7](approval).
    slips:
      - {kind: prose, old: "Nearly all of it", new: "Every penny of it"}
