game:
  title: Division Bell
  values:
    loyal from: 4
  rules:
    division:
      given: [waverers, pledged, opposition, capital: 3]
      steps:
        dice: roll(waverers, d6)
        converts: count_at_least(dice, loyal_from)
        rebels: count(dice, 1)
        ayes: pledged + converts
        noes: opposition + rebels
        majority: ayes - noes
        outcome:
          landslide: majority >= 4
          carried: majority > 0
          deadlock: majority == 0
          defeat: otherwise
      changes:
        capital: capital + 2 if outcome == "landslide" else capital - 1 if outcome == "defeat" else capital
      says:
        - "the House divides {ayes} to {noes}"
    lobby:
      given: [capital, pledged]
      refuses:
        a minister without capital cannot lobby: capital < 1
      steps:
        dice: 2d4
        recruits: lowest(dice)
      changes:
        capital: capital - 1
        pledged: pledged + recruits
examples:
  - rule: division
    given: {waverers: 4, pledged: 9, opposition: 10, dice: [5, 2, 6, 4]}
    text: |
      The Fisheries Bill has [nine](pledged) members pledged to it and [four](waverers) waverers. Odile rolls [5, 2, 6 and 4](dice), winning over [three](converts) of them. [The House divides 12 to 10], and the bill is [carried](outcome).
    slips:
      - {kind: claim, old: "[three]", new: "[two]"}
      - {kind: claim, old: "12 to 10", new: "10 to 12"}
  - rule: division
    given: {waverers: 3, pledged: 8, opposition: 8, capital: 3, dice: [1, 1, 5]}
    text: |
      Odile's waverers come up [1, 1 and 5](dice). [Two](rebels) rebels cross the floor, so there are [10](noes) noes against only [9](ayes) ayes. The [defeat](outcome) lowers her capital to [2](capital).
    slips:
      - {kind: prose, old: "lowers her capital to", new: "raises her capital to"}
      - {kind: prose, old: "[10](noes) noes against only [9](ayes) ayes", new: "[10](noes) ayes against only [9](ayes) noes"}
  - rule: division
    given: {waverers: 5, pledged: 10, opposition: 9, capital: 1, dice: [4, 4, 6, 3, 5]}
    text: |
      On Budget night the dice show [4, 4, 6, 3 and 5](dice). Only the [3](lowest(dice)) stays in the tearoom. A majority of [five](majority) is [a landslide](outcome), and the Chancellor's capital climbs to [3](capital).
    slips:
      - {kind: prose, old: "climbs to", new: "climbs by"}
  - rule: division
    given: {waverers: 2, pledged: 7, opposition: 8, capital: 4, dice: [6, 2]}
    text: |
      Tobias rolls [a 6 and a 2](dice) for his waverers. Adding the [one](converts) convert to his [7](pledged) pledges gives [8](ayes) ayes, level with the noes. In [a deadlock](outcome) the bill lapses, but he keeps his [4](capital) capital.
    slips:
      - {kind: prose, old: "level with the noes", new: "just ahead of the noes"}
      - {kind: claim, old: "[a deadlock]", new: "[a defeat]"}
  - rule: division
    given: {waverers: 3, pledged: 9, opposition: 8}
    text: |
      Should Tobias call the vote now? With [9](pledged) pledged against [8](opposition), he needs all [three](waverers) waverers for a rout, and that happens [one time in eight](chance: outcome == "landslide").
    slips:
      - {kind: claim, old: "one time in eight", new: "one time in six"}
  - rule: lobby
    given: {capital: 3, pledged: 6, dice: [4, 2]}
    text: |
      Odile spends an evening on the terrace. She rolls [4 and 2](dice) and takes the lower die, signing up [two](recruits) members. She now has [eight](pledged) pledged, and [2](capital) capital in hand.
    slips:
      - {kind: prose, old: "the lower die", new: "the higher die"}
      - {kind: claim, old: "[eight]", new: "[ten]"}
  - rule: lobby
    beats:
      - given: {capital: 1, pledged: 5, dice: [3, 3]}
        text: Tobias calls in his last favour and rolls [double threes](dice), which brings his pledges up to [8](pledged).
      - refused: yes
        text: He would gladly go round the bars again, but [a minister without capital cannot lobby].
    slips:
      - {kind: claim, old: "[double threes]", new: "[double fours]"}
  - rule: lobby
    beats:
      - given: {capital: 2, pledged: 7, dice: [3, 4]}
        text: Before the Licensing Bill, Odile lobbies and gains [3](recruits) pledges, making [10](pledged).
      - rule: division
        given: {waverers: 2, opposition: 9, dice: [5, 3]}
        text: When the bell rings, her waverers roll [5 and 3](dice). Nobody rebels, and she wins by [two](majority) votes.
    slips:
      - {kind: quantity, old: "Nobody rebels", new: "One member rebels"}
      - {kind: prose, old: "she wins by", new: "she loses by"}
  - rule: division
    given: {waverers: 4, pledged: 6, opposition: 9, capital: 2, dice: [2, 3, 3, 2]}
    text: |
      A waverer is won over on [4 or more](loyal_from), so [2, 3, 3 and 2](dice) brings [no converts](converts) at all. The motion falls [three](noes - ayes) votes behind, and its sponsor loses a point of capital.
    slips:
      - {kind: quantity, old: "loses a point of capital", new: "loses two points of capital"}
  - rule: division
    given: {waverers: 3, pledged: 11, opposition: 10, dice: [6, 1, 4]}
    text: |
      The whips count heads: [11 + 2 = 13](ayes) in favour, and, with a rebel joining the other lobby, [10 + 1 = 11](noes) against. The Canals Act is [carried](outcome), which earns no extra capital.
    slips:
      - {kind: claim, old: "11 + 2 = 13", new: "10 + 3 = 13"}
