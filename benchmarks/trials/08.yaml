game:
  title: Dockside Tenders
  characters:
    Halima: {pronoun: she}
    Piet: {pronoun: he}
  cards:
    - title: Cargoes
      rows:
        - {name: Timber, worth: 2, copies: 2}
        - {name: Tea, worth: 4, copies: 2}
        - {name: Indigo, worth: 7}
  rules:
    tender:
      piles: {quay: face up, sunk: face up}
      each side:
        given: [guilders: 10, stock: 0]
      play:
        - while: size(cargoes) > 0
          play:
            - moves: draw(1, cargoes) to quay
            - who: everyone
              choose: {bid: 0 to guilders}
              secretly: yes
              says: "{me} offers {bid}"
            - steps:
                level: count(everyone.bid, highest(everyone.bid)) > 1
                price: lowest(everyone.bid)
              says:
                - the ship sails on: level
            - who: highest bid
              when: not level
              changes: {guilders: guilders - price, stock: stock + sum(quay.worth)}
              says: "{me} lands {quay} for {price} guilder(s)"
            - moves: quay to sunk
      winner: highest stock
      on tie: highest guilders
examples:
  - rule: tender
    given: {draw: Tea, Halima: {bid: 5}, Piet: {bid: 3}}
    text: |
      [Halima offers 5] and [Piet offers 3]. The higher bidder pays the lower bid, so [Halima lands the Tea for 3 guilders] and has [7](Halima.guilders) left.
    slips:
      - {kind: claim, old: "for 3 guilders", new: "for 5 guilders"}
      - {kind: prose, old: "pays the lower bid", new: "pays her own bid"}
  - rule: tender
    given: {draw: Indigo, Halima: {bid: 6}, Piet: {bid: 6}}
    text: |
      Both merchants want the Indigo, and each bids [6](Halima.bid). Since they are level, [the ship sails on], and Piet keeps his [10](Piet.guilders) guilders.
    slips:
      - {kind: prose, old: "Piet keeps his", new: "Piet forfeits his"}
  - rule: tender
    given: {draw: Timber, Halima: {bid: 0}, Piet: {bid: 1}}
    text: |
      Halima has no use for Timber and bids [nothing](Halima.bid). Piet bids [1](Piet.bid) and gets it free, raising his stock to [2](Piet.stock).
    slips:
      - {kind: side, old: "Piet bids", new: "Halima bids"}
      - {kind: claim, old: "[2](Piet.stock)", new: "[4](Piet.stock)"}
  - rule: tender
    beats:
      - given: {draw: Tea, Halima: {bid: 4}, Piet: {bid: 7}}
        text: |
          Piet outbids Halima for the first cargo, [7](Piet.bid) to [4](Halima.bid), and his guilders fall to [6](Piet.guilders).
      - given: {draw: Indigo, Halima: {bid: 7}, Piet: {bid: 6}}
        text: |
          That is too few to fight for the next. [Halima lands the Indigo for 6 guilders], and leads with a stock of [7](Halima.stock) against his [4](Piet.stock).
    slips:
      - {kind: prose, old: "Piet outbids Halima", new: "Halima outbids Piet"}
      - {kind: claim, old: "[6](Piet.guilders)", new: "[3](Piet.guilders)"}
  - rule: tender
    given: {draw: Tea, Halima: {guilders: 2, stock: 9, bid: 2}, Piet: {guilders: 8, stock: 2, bid: 3}}
    text: |
      Piet can see that Halima has just [2](Halima.guilders) guilders, so [he offers 3]. He takes the Tea, but with a stock of [6](Piet.stock) he is still behind her [9](Halima.stock).
    slips:
      - {kind: prose, old: "still behind", new: "now ahead of"}
      - {kind: prose, old: "takes the Tea", new: "takes the Timber"}
  - rule: tender
    given: {draw: Indigo, Halima: {bid: 8}, Piet: {bid: 5}, Joss: {bid: 2}}
    text: |
      With a third merchant at the table, the price is still the lowest bid. [Halima offers 8], [Piet offers 5] and [Joss offers 2], so Halima pays only [2](price) and is left with [8](Halima.guilders) guilders.
    slips:
      - {kind: claim, old: "[2](price)", new: "[5](price)"}
      - {kind: side, old: "so Halima pays", new: "so Joss pays"}
  - rule: tender
    given: {draw: Timber, Halima: {bid: 9}, Piet: {bid: 8}}
    text: |
      Piet bluffs with [8](Piet.bid), and Halima is unlucky enough to bid [9](Halima.bid). She spends [8](price) guilders on a cargo that adds only [2](Halima.stock) to her stock.
    slips:
      - {kind: quantity, old: "on a cargo", new: "of her twelve on a cargo"}
  - rule: tender
    given: {cargoes: [Tea], draw: Tea, Halima: {guilders: 3, stock: 6, bid: 3}, Piet: {guilders: 1, stock: 9, bid: 1}}
    text: |
      The last ship is in. [Halima lands the Tea for 1 guilder], which brings her stock to [10](Halima.stock). Piet finishes on [9](Piet.stock), and Halima wins the game.
    slips:
      - {kind: prose, old: "Halima wins the game", new: "Halima loses the game"}
  - rule: tender
    given: {cargoes: [Timber], draw: Timber, Halima: {guilders: 4, stock: 7, bid: 4}, Piet: {guilders: 3, stock: 9, bid: 3}}
    text: |
      The final load of Timber draws Halima level on [9](Halima.stock), but it leaves her [1](Halima.guilders) guilder to Piet's [3](Piet.guilders). The richer merchant takes a tie, so [Piet](winner) is the winner.
    slips:
      - {kind: side, old: "[Piet](winner)", new: "[Halima](winner)"}
      - {kind: prose, old: "The richer merchant", new: "The poorer merchant"}
  - rule: tender
    beats:
      - given: {draw: Timber, Halima: {bid: 1}, Piet: {bid: 1}}
        text: |
          [Halima offers 1], and so does Piet. [The ship sails on] with its Timber.
      - given: {draw: Tea, Halima: {bid: 2}, Piet: {bid: 4}}
        text: |
          A missed cargo is gone for good. When [Piet lands the Tea for 2 guilders], his stock comes to just [4](Piet.stock).
    slips:
      - {kind: claim, old: "[4](Piet.stock)", new: "[6](Piet.stock)"}
