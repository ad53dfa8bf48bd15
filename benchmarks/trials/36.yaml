# One More Room: a whole game of greed in a crypt
game:
  title: One More Room
  characters:
    Brannoc: {pronoun: he}
    Yeva: {pronoun: she}
  rules:
    crawl:
      each side:
        given: [gold: 0, sack: 0, lives: 3]
      on your turn:
        - choose: {move: [delve, retreat]}
          steps:
            die: d8 if move == "delve" else 0
            ambushed: move == "delve" and die <= 2
          changes:
            sack: 0 if ambushed else sack + die
            lives: lives - 1 if ambushed else lives
          says:
            - "a ghoul mauls {me}": ambushed
            - "{me} climbs out": move == "retreat"
          until: move == "retreat" or ambushed
        - changes: {gold: gold + sack, sack: 0}
      out when: lives == 0
      ends when: gold >= 30
      winner: highest gold
examples:
  - rule: crawl
    given:
      Brannoc: {move: [delve, delve, retreat], die: [5, 7]}
      Yeva: {}
    text: Brannoc rolls a [5](Brannoc.die) in the first room and a [7](Brannoc.die) in the next. That is plenty, so [he climbs out] and banks [12](Brannoc.gold) gold.
    slips:
      - {kind: claim, old: "[12]", new: "[13]"}
      - {kind: side, old: "[he climbs out]", new: "[Yeva climbs out]"}
  - rule: crawl
    given:
      Yeva: {move: [delve, delve], die: [8, 2]}
      Brannoc: {}
    text: Yeva starts well with an [8](Yeva.die), but pushes on and rolls a [2](Yeva.die). [A ghoul mauls Yeva]. She drops her sack and is down to [two](Yeva.lives) lives.
    slips:
      - {kind: prose, old: "drops her sack", new: "hangs on to her loot"}
      - {kind: prose, old: "is down to", new: "loses"}
  - rule: crawl
    given:
      Yeva: {gold: 24, move: [delve, retreat], die: [6]}
      Brannoc: {gold: 27}
    text: Yeva begins her turn on [24](before(Yeva.gold)) gold. She rolls a [6](Yeva.die) and retreats at once, reaching [30](Yeva.gold). Yeva wins the game.
    slips:
      - {kind: prose, old: "Yeva wins the game", new: "Brannoc gets a last turn"}
  - rule: crawl
    given:
      Brannoc: {gold: 22, lives: 1, move: [delve], die: [1]}
      Yeva: {gold: 9}
    text: On his last life, Brannoc rolls a [1](Brannoc.die), and [a ghoul mauls him]. He is out, so [Yeva](winner) wins with a mere [9](Yeva.gold) gold.
    slips:
      - {kind: side, old: "[Yeva](winner)", new: "[Brannoc](winner)"}
  - rule: crawl
    beats:
      - given:
          Brannoc: {move: [delve, retreat], die: [4]}
          Yeva: {}
        text: Brannoc peers into a single room and comes home with [4](Brannoc.gold) gold.
      - given:
          Yeva: {move: [delve, delve, delve, retreat], die: [3, 6, 5]}
        text: Yeva is bolder, and banks [14](Yeva.gold). She leads by [ten](Yeva.gold - Brannoc.gold).
    slips:
      - {kind: quantity, old: "a single room", new: "two rooms"}
      - {kind: prose, old: "She leads", new: "She trails"}
  - rule: crawl
    given:
      Brannoc: {gold: 15, move: [delve, delve, delve], die: [6, 4, 1]}
      Yeva: {gold: 11}
    text: Brannoc has filled his sack nicely when he rolls a [1](Brannoc.die). The ghoul costs him a life, but banked gold is safe, and he still has [15](Brannoc.gold).
    slips:
      - {kind: claim, old: "[15]", new: "[25]"}
      - {kind: quantity, old: "a life", new: "two lives"}
  - rule: crawl
    given:
      Yeva: {gold: 10, move: [delve, retreat], die: [3]}
      Brannoc: {gold: 18}
    text: A [3](Yeva.die) is the lowest safe roll. Yeva takes the hint and retreats, with [13](Yeva.gold) gold and all [three](Yeva.lives) lives. Brannoc is still ahead.
    slips:
      - {kind: prose, old: "Brannoc is still ahead", new: "Yeva is now ahead"}
  - rule: crawl
    beats:
      - given:
          Yeva: {lives: 2, move: [delve], die: [2]}
          Brannoc: {gold: 6}
        text: "[A ghoul mauls Yeva] on the very doorstep, leaving her [one](Yeva.lives) life."
      - given:
          Brannoc: {move: [delve, retreat], die: [8]}
        text: Brannoc steps round her, rolls an [8](Brannoc.die) and [climbs out]. His gold rises to [14](Brannoc.gold).
    slips:
      - {kind: side, old: "mauls Yeva", new: "mauls Brannoc"}
      - {kind: prose, old: "rises to", new: "rises by"}
  - rule: crawl
    given:
      Brannoc: {gold: 21, move: [delve, delve, retreat], die: [4, 4]}
      Yeva: {gold: 20}
    text: Brannoc miscounts and retreats too soon. He has [29](Brannoc.gold) gold, which is [one](30 - Brannoc.gold) short, and the game goes on.
    slips:
      - {kind: prose, old: "the game goes on", new: "the game is over"}
  - rule: crawl
    given:
      Yeva: {gold: 5, move: [delve, retreat], die: [7]}
      Brannoc: {gold: 8, move: [delve], die: [2]}
    text: Yeva rolls a [7](Yeva.die) and goes home, which puts her on [12](Yeva.gold) gold. Brannoc rolls a [2](Brannoc.die), and has [two](Brannoc.lives) lives left.
    slips:
      - {kind: side, old: "Brannoc rolls", new: "Yeva rolls"}
