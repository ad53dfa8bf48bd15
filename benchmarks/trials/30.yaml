game:
  title: Last Light on the Ridge
  characters:
    Yuki: {pronoun: she}
    Anders: {pronoun: he}
  cards:
    - title: Ridge
      rows:
        - {name: Snowfield, rise: 1, chill: 0, copies: 6}
        - {name: Chimney, rise: 2, chill: 1, copies: 5}
        - {name: Icefall, rise: 3, chill: 2, copies: 4}
        - {name: Whiteout, rise: 0, chill: 3, copies: 3}
  rules:
    ridge:
      piles: {trail: face up}
      each side:
        given: [height: 0, warmth: 5]
      on your turn:
        - choose: {plan: [climb, shelter]}
          refuses:
            "a warm climber must press on": plan == "shelter" and warmth >= 5
        - when: plan == "climb"
          steps: {card: "draw(1, ridge)"}
          moves: card to trail
          changes:
            height: height + card.rise
            warmth: highest(0, warmth - card.chill)
          says:
            - "{me} reaches height {height}": card.rise > 0
            - "{me} is carried down": warmth == 0
        - when: plan == "shelter"
          steps: {stove: d3}
          changes:
            warmth: lowest(5, warmth + stove)
          says: "{me} digs in"
      out when: warmth == 0
      ends when: height >= 8
      winner: highest height
examples:
  - rule: ridge
    given: {Yuki: {plan: climb, card: Chimney}, Anders: {}}
    text: |
      Yuki sets off first and turns over [a Chimney](Yuki.card). [She reaches height 2], and the cold rock takes her warmth down to [4](Yuki.warmth).
    slips:
      - {kind: claim, old: "[a Chimney]", new: "[an Icefall]"}
  - rule: ridge
    given: {Anders: {height: 3, plan: climb, card: Whiteout}, Yuki: {height: 2}}
    text: |
      Anders walks into [a Whiteout](Anders.card). He stays at height [3](Anders.height) and loses [three](Anders.card.chill) warmth, which leaves him [two](Anders.warmth).
    slips:
      - {kind: prose, old: "He stays at height", new: "He climbs to height"}
      - {kind: side, old: "leaves him", new: "leaves Yuki"}
  - rule: ridge
    given: {Yuki: {warmth: 1, height: 5, plan: shelter, stove: 3}, Anders: {height: 4}}
    text: |
      Shivering, [Yuki digs in] and lights the stove. A roll of [3](Yuki.stove) restores her warmth to [4](Yuki.warmth). She gives up no height, and is still above Anders.
    slips:
      - {kind: prose, old: "still above Anders", new: "now below Anders"}
      - {kind: claim, old: "[4](Yuki.warmth)", new: "[3](Yuki.warmth)"}
  - rule: ridge
    given: {Anders: {plan: shelter}, Yuki: {}}
    refused: yes
    text: |
      Anders suggests waiting out the first turn in the hut, but his warmth is a full [5](Anders.warmth), and [a warm climber must press on].
    slips:
      - {kind: claim, old: "[5]", new: "[6]"}
  - rule: ridge
    given: {Yuki: {plan: climb, card: Snowfield}, Anders: {plan: climb, card: Icefall}}
    text: |
      Yuki strolls up a Snowfield to height [1](Yuki.height) without losing any warmth. Anders attacks an Icefall and [reaches height 3], but is now the colder of the pair, at [3](Anders.warmth).
    slips:
      - {kind: quantity, old: "attacks an Icefall", new: "attacks a Chimney"}
      - {kind: prose, old: "the colder of", new: "the warmer of"}
  - rule: ridge
    given: {Anders: {height: 6, warmth: 2, plan: climb, card: Icefall}, Yuki: {height: 4}}
    text: |
      Anders gambles on the summit and draws [an Icefall](Anders.card). It lifts him to [9](Anders.height), but takes the last of his warmth, and [he is carried down]. [Yuki](winner) wins from height [4](Yuki.height).
    slips:
      - {kind: side, old: "[Yuki](winner)", new: "[Anders](winner)"}
  - rule: ridge
    given: {Yuki: {height: 7, warmth: 1, plan: climb, card: Snowfield}, Anders: {height: 7, warmth: 4}}
    text: |
      Both are one step below the top. Yuki draws [a Snowfield](Yuki.card), which costs no warmth, and [she reaches height 8]. She wins, and Anders gets no reply.
    slips:
      - {kind: quantity, old: "one step below", new: "two steps below"}
      - {kind: side, old: "She wins, and Anders gets", new: "Anders wins, and she gets"}
  - rule: ridge
    given: {Anders: {warmth: 4, height: 2, plan: shelter, stove: 3}, Yuki: {height: 1, plan: climb, card: Chimney}}
    text: |
      Anders rolls a [3](Anders.stove) for his stove, but most of it is wasted, as warmth cannot pass [5](Anders.warmth). While he brews tea, Yuki climbs past him to height [3](Yuki.height).
    slips:
      - {kind: prose, old: "Yuki climbs past him", new: "Yuki draws level with him"}
  - rule: ridge
    beats:
      - given: {Yuki: {plan: climb, card: Icefall}, Anders: {plan: climb, card: Chimney}}
        text: After the first round Yuki is at height [3](Yuki.height), and Anders just beneath her at [2](Anders.height).
      - given: {Yuki: {plan: climb, card: Icefall}, Anders: {plan: climb, card: Snowfield}}
        text: Another Icefall puts her at [6](Yuki.height) with only [1](Yuki.warmth) warmth. Anders, at [3](Anders.height), still has [4](Anders.warmth).
      - given: {Yuki: {plan: shelter, stove: 2}}
        text: She wisely shelters, and regains [2](Yuki.stove) warmth.
    slips:
      - {kind: prose, old: "wisely shelters", new: "climbs on"}
      - {kind: claim, old: "still has [4](Anders.warmth)", new: "still has [5](Anders.warmth)"}
  - rule: ridge
    given: {Anders: {height: 5, warmth: 3, plan: climb, card: Whiteout}, Yuki: {height: 3, plan: climb, card: Chimney}, Pemba: {height: 2}}
    text: |
      With a bigger party, one rescue does not end the game. A Whiteout leaves Anders with [no warmth](Anders.warmth), and he is out. [Yuki reaches height 5], [three](Yuki.height - Pemba.height) above Pemba.
    slips:
      - {kind: side, old: "and he is out", new: "and Pemba is out"}
