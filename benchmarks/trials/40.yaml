# Lunch Break: a whole game of bidding marbles for the best of the tuck box
game:
  title: Lunch Break
  characters:
    Nell: {pronoun: she}
    Tariq: {pronoun: he}
    Wren: {pronoun: they}
  rules:
    lunch:
      given: [courses: 3, treat: 0]
      each side:
        given: [marbles: 6, fame: 0]
      play:
        - while: courses > 0
          play:
            - steps: {die: d6}
              changes: {treat: die + 1}
              says: "the treat is worth {treat}"
            - who: everyone
              secretly: yes
              choose: {bid: 0 to marbles}
              says: "{me} bids {bid}"
            - who: highest bid
              changes: {fame: fame + treat, marbles: marbles - bid}
              says: "{me} gets a helping"
            - changes: {courses: courses - 1}
      winner: highest fame
      on tie: highest marbles
examples:
  - rule: lunch
    given: {die: 4, Nell: {bid: 3}, Tariq: {bid: 1}}
    text: A jam doughnut comes out, and [the treat is worth 5]. [Nell bids 3] and [Tariq bids 1], so [Nell gets a helping] and has [3](Nell.marbles) marbles left.
    slips:
      - {kind: claim, old: "worth 5", new: "worth 4"}
      - {kind: side, old: "[Nell gets a helping]", new: "[Tariq gets a helping]"}
  - rule: lunch
    given: {die: 2, Nell: {bid: 1}, Tariq: {bid: 2}}
    text: Tariq outbids Nell, [2](Tariq.bid) to [1](Nell.bid), and gains [3](Tariq.fame) fame. Only the top bidder pays, so Nell keeps all [6](Nell.marbles) of her marbles.
    slips:
      - {kind: side, old: "Tariq outbids Nell", new: "Nell outbids Tariq"}
      - {kind: claim, old: "[6]", new: "[5]"}
  - rule: lunch
    given: {die: 6, Nell: {bid: 4}, Tariq: {bid: 4}}
    text: Both want the chocolate cake, and each offers [4](Nell.bid) marbles. They both pay, and both are served. Nell has [7](Nell.fame) fame, and Tariq has [7](Tariq.fame) too.
    slips:
      - {kind: prose, old: "They both pay", new: "Neither has to pay"}
  - rule: lunch
    given: {die: 3, Nell: {bid: 0}, Tariq: {bid: 2}, Wren: {bid: 5}}
    text: Nell offers nothing and [Tariq bids 2], but Wren slaps down [5](Wren.bid). [Wren gets a helping] worth [4](treat) fame, and is down to [one](Wren.marbles) marble.
    slips:
      - {kind: quantity, old: "offers nothing", new: "offers 3 marbles"}
      - {kind: side, old: "Wren slaps down", new: "Nell slaps down"}
  - rule: lunch
    given: {courses: 1, die: 5, Nell: {fame: 7, marbles: 1, bid: 1}, Tariq: {fame: 3, marbles: 4, bid: 2}}
    text: At the last course Nell can afford to bid only [1](Nell.bid). Tariq pays [2](Tariq.bid) and finishes on [9](Tariq.fame) fame to her [7](Nell.fame), so Tariq wins the game.
    slips:
      - {kind: prose, old: "Tariq wins the game", new: "Nell wins the game"}
  - rule: lunch
    given: {courses: 1, die: 1, Nell: {fame: 4, marbles: 5, bid: 1}, Tariq: {fame: 6, marbles: 2, bid: 0}}
    text: A bruised apple brings Nell level with Tariq on [6](Nell.fame) fame. The tie goes to whoever has more marbles, and [Nell](winner) wins with [4](Nell.marbles) against [2](Tariq.marbles).
    slips:
      - {kind: prose, old: "more marbles", new: "fewer marbles"}
      - {kind: claim, old: "[4]", new: "[5]"}
  - rule: lunch
    beats:
      - given: {die: 5, Nell: {bid: 5}, Tariq: {bid: 3}}
        text: Nell spends [5](Nell.bid) marbles on the first course, and earns [6](Nell.fame) fame.
      - given: {die: 3, Nell: {bid: 1}, Tariq: {bid: 2}}
        text: That lets Tariq take the next for just [2](Tariq.bid). He has [4](Tariq.fame) fame and is still behind Nell.
    slips:
      - {kind: prose, old: "still behind", new: "now ahead of"}
      - {kind: claim, old: "[4](Tariq.fame)", new: "[3](Tariq.fame)"}
  - rule: lunch
    given: {die: 1, Nell: {bid: 0}, Wren: {bid: 0}}
    text: The die shows [1](die), and nobody will part with a marble for cold semolina. They tie at nothing, so Nell gets [2](Nell.fame) fame for free, as does Wren.
    slips:
      - {kind: prose, old: "as does Wren", new: "while Wren goes without"}
  - rule: lunch
    given: {die: 6, Tariq: {bid: 6}, Wren: {bid: 5}}
    text: Tariq stakes everything on the trifle. [He gets a helping] and [7](Tariq.fame) fame, but he has [no marbles](Tariq.marbles) for the [two](courses) courses still to come.
    slips:
      - {kind: claim, old: "[two]", new: "[three]"}
  - rule: lunch
    given: {courses: 1, die: 2, Nell: {fame: 5, bid: 3}, Tariq: {fame: 0, bid: 2}, Wren: {fame: 9, marbles: 0, bid: 0}}
    text: Nell buys the last treat and climbs to [8](Nell.fame) fame, but it is not enough. [Wren](winner) wins with [9](Wren.fame), and Tariq comes last.
    slips:
      - {kind: prose, old: "comes last", new: "comes second"}
