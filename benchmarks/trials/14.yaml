# Last Candle (horror): a whole game of searching a haunted house.
game:
  characters:
    Maud: {pronoun: she}
    Elias: {pronoun: he}
  cards:
    - title: House
      rows:
        - {name: Diary, clues: 2, fright: 0, copies: 3}
        - {name: Locket, clues: 1, fright: 0, copies: 5}
        - {name: Mirror, clues: 1, fright: 1, copies: 4}
        - {name: Widow, clues: 0, fright: 3, copies: 3}
  rules:
    night:
      each side:
        given: [clues: 0, fear: 0, candles: 2]
      on your turn:
        - choose: {move: [search, pray]}
          refuses:
            praying takes a candle: move == "pray" and candles == 0
        - when: move == "search"
          steps: {room: "draw(1, house)"}
          changes: {clues: clues + sum(room.clues), fear: fear + sum(room.fright)}
          says:
            - "{me} finds {room}"
            - "{me} flees the house": fear >= 6
        - when: move == "pray"
          steps: {comfort: d4}
          changes: {fear: "highest(0, fear - comfort)", candles: candles - 1}
          says: "{me} burns a candle"
      out when: fear >= 6
      ends when: clues >= 6 or size(house) == 0
      winner: highest clues
      on tie: lowest fear
examples:
  - rule: night
    given:
      Maud: {move: search, room: Diary}
      Elias: {move: search, room: Mirror}
    text: |
      The door shuts behind them. [Maud finds a Diary] and takes [2](Maud.clues) clues. [Elias finds a Mirror], which gives him [1](Elias.clues) clue
      but also [1](Elias.fear) Fear. Maud has the early lead.
    slips:
      - {kind: side, old: "Maud has the early lead", new: "Elias has the early lead"}
      - {kind: claim, old: "finds a Diary", new: "finds a Locket"}
  - rule: night
    given:
      Maud: {fear: 2, move: search, room: Widow}
      Elias: {}
    text: |
      Maud tries the nursery, and [she finds the Widow]. Her Fear leaps from [2](before(Maud.fear)) to [5](Maud.fear), and she learns nothing for her trouble.
    slips:
      - {kind: claim, old: "[5](Maud.fear)", new: "[4](Maud.fear)"}
      - {kind: prose, old: "she learns nothing", new: "she gains a clue"}
  - rule: night
    given:
      Elias: {fear: 5, move: pray, comfort: 3}
      Maud: {}
    text: |
      Elias dares not open another door. [He burns a candle] and rolls a [3](Elias.comfort), which brings his Fear down to [2](Elias.fear). He has [one](Elias.candles) candle left.
    slips:
      - {kind: prose, old: "down to", new: "down by"}
  - rule: night
    beats:
      - given:
          Maud: {fear: 4, candles: 0, move: pray}
          Elias: {}
        refused: yes
        text: Maud would like to steady herself, but [praying takes a candle], and hers are gone.
      - given:
          Maud: {move: search, room: Locket}
        text: She must search instead. Mercifully [she finds a Locket], and her Fear stays at [4](Maud.fear).
    slips:
      - {kind: prose, old: "stays at", new: "climbs to"}
  - rule: night
    given:
      Elias: {clues: 5, fear: 3, move: search, room: Widow}
      Maud: {clues: 2}
    text: |
      With [5](Elias.clues) clues, Elias is a step from the truth when [he finds the Widow]. His Fear reaches [6](Elias.fear) and [he flees the house].
      [Maud](winner) wins, although she has fewer clues.
    slips:
      - {kind: side, old: "[he flees the house]", new: "[Maud flees the house]"}
      - {kind: prose, old: "although she has fewer clues", new: "because she has more clues"}
  - rule: night
    given:
      Maud: {clues: 4, fear: 5, move: search, room: Diary}
      Elias: {clues: 5, fear: 1}
    text: |
      Trembling at [5](Maud.fear) Fear, Maud risks one more room. [She finds a Diary], which takes her to [6](Maud.clues) clues and ends the game at once.
      Elias is stuck on [5](Elias.clues), and Maud wins.
    slips:
      - {kind: side, old: "and Maud wins", new: "and Elias wins"}
      - {kind: prose, old: "and ends the game at once", new: "and gives Elias a last turn"}
  - rule: night
    given:
      Maud: {fear: 1, move: pray, comfort: 4}
      Elias: {}
    text: |
      Praying early is wasteful. Maud rolls a [4](Maud.comfort) but has only [1](before(Maud.fear)) Fear to shed. It stops at [0](Maud.fear), and the candle is spent all the same.
    slips:
      - {kind: prose, old: "the candle is spent all the same", new: "she keeps the candle"}
  - rule: night
    beats:
      - given:
          Elias: {move: search, room: Widow}
          Maud: {move: search, room: Mirror}
        text: "[Elias finds the Widow] in the very first room, for [3](Elias.fear) Fear, while [Maud finds a Mirror]."
      - given:
          Elias: {move: pray, comfort: 2}
          Maud: {move: search, room: Diary}
        text: Elias prays, and calms to [1](Elias.fear). Maud presses on, and has [3](Maud.clues) clues before he has any.
    slips:
      - {kind: claim, old: "[3](Maud.clues)", new: "[2](Maud.clues)"}
      - {kind: prose, old: "Elias prays", new: "Elias searches"}
  - rule: night
    given:
      Elias: {clues: 3, fear: 2, move: search, room: Mirror}
      Maud: {clues: 4}
    text: |
      A Mirror is a mixed blessing. It brings Elias level with Maud on [4](Elias.clues) clues, at the price of raising his Fear to [3](Elias.fear).
    slips:
      - {kind: side, old: "raising his Fear", new: "raising her Fear"}
  - rule: night
    given:
      Maud: {fear: 5, candles: 1, move: pray, comfort: 1}
      Elias: {fear: 4, move: pray, comfort: 4}
    text: |
      Both kneel in the chapel. Maud spends her last candle and rolls a miserable [1](Maud.comfort), leaving her on [4](Maud.fear) Fear.
      Elias rolls [4](Elias.comfort) and is rid of his altogether.
    slips:
      - {kind: quantity, old: "her last candle", new: "two candles"}
