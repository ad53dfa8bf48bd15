scenarios:
  Noon on Front Street:
    rule: duel
    text: >-
      Somebody paid Deacon to see that Mercy misses the evening train. She is quicker; he is the better shot, and
      holds an extra card.
    show: &sheet [kind, shooting, taunt, intimidation, vigor, quick draw]
    given:
      Mercy:
      Deacon:

  A sore loser:
    rule: duel
    text: >-
      Rowdy has dropped a month's pay at Mercy's table and wants it back. He is only an Extra, but dice that ace
      respect nobody.
    show: *sheet
    given:
      Mercy:
      Rowdy:

  Three graves:
    rule: duel
    text: >-
      The strongbox is dug up and will not go three ways. Everyone picks a target, and whoever shoots first leaves
      the third gun free.
    show: *sheet
    given:
      Mercy:
      Deacon:
      Lucky Wen: {kind: villain, shooting: d8, taunt: d10, spirit: d8, vigor: d6}

  Twins:
    rule: duel
    text: Two gunfighters with nothing to choose between them, for trying one change at a time.
    show: *sheet
    given:
      You: &twin {kind: player, shooting: d8, taunt: d6, spirit: d6, vigor: d6}
      Rival: *twin

playtest:
  caveat: >-
    This is a model: simulated duelists see only their own cards and the board, spend bennies by rule of thumb,
    and never run, yield or take cover.
  players: sensible
  measures:
    Winner: winner
    Ending: ending
    Rounds after the draw: rounds
    Cards on the board: called_at

  questions:
    Speed or accuracy:
      text: >-
        How often you win against your twin, who always chooses accuracy. Quick Draw changes nothing
        if you choose accuracy too.
      scenario: Twins
      heading: Shooting
      measure: winner == "You"
      given: {Rival: {pace: accuracy}}
      rows: &dice
        d4: {given: {You: {shooting: d4}, Rival: {shooting: d4}}}
        d6: {given: {You: {shooting: d6}, Rival: {shooting: d6}}}
        d8: {given: {You: {shooting: d8}, Rival: {shooting: d8}}}
        d10: {given: {You: {shooting: d10}, Rival: {shooting: d10}}}
        d12: {given: {You: {shooting: d12}, Rival: {shooting: d12}}}
      columns: &paces
        Accuracy: {given: {You: {pace: accuracy}}}
        Speed: {given: {You: {pace: speed}}}
        Speed, with Quick Draw: {given: {You: {pace: speed, quick draw: yes}}}
      compare: Accuracy

    First blood:
      text: >-
        How often your twin, who always chooses accuracy, has more wounds than you once the first shots are
        fired.
      scenario: Twins
      set: {round limit: 0}
      heading: Shooting
      measure: Rival.wounds > You.wounds
      given: {Rival: {pace: accuracy}}
      rows: *dice
      columns: *paces
      compare: Accuracy
      printed runs: 300

    When to call the shot:
      text: Against your twin, who never calls. Your cards help when they make a better hand than the board's own.
      scenario: Twins
      heading: You call
      given: {Rival: {calls at: 5}}
      rows:
        Never: {given: {You: {calls at: 5}}}
        At once: {given: {You: {calls at: 3}}}
        A card later: {given: {You: {calls at: 4}}}
        If your cards help: {}
      columns:
        You win: winner == "You"
        Your bonus dice: bonus_dice(You.hand, Rival.hand)
        His bonus dice: bonus_dice(Rival.hand, You.hand)

    How the scenes end:
      heading: Scene
      rows:
        Noon on Front Street: {scenario: Noon on Front Street}
        A sore loser: {scenario: A sore loser}
        Three graves: {scenario: Three graves}
      columns:
        Mercy wins: winner == "Mercy"
        Over at the draw: rounds == 0
        All fall: ending == "both fall"
        Rounds: rounds
      printed runs: 150

# The back of the GM's sheet.
reference:
  - title: Scenes to play
    new page: yes
    text:
      - scene: Noon on Front Street
      - scene: A sore loser
      - scene: Three graves

  - title: What to expect
    text:
      - answer: {question: How the scenes end, caption: How the scenes end}
      - answer: {question: First blood, caption: "Speed or accuracy: who draws first blood?", as: chart}

  - title: What a hit does
    text:
      - grid:
          caption: The exact chance that a hit wounds, before any soaking
          rows: {name: sturdiness, over: [d4, d6, d8, d10, d12], heading: Vigor}
          columns: {name: count, over: 0 to 3, heading: "Extra dice, for a raise and for a better hand"}
          rule: damage roll
          given: {extra dice: count}
          chance: injury(damage, toughness(sturdiness)).wounds > 0
      - odds: {rule: damage roll, as: chart, caption: Damage with no extra dice}
      - odds: {rule: damage roll, given: {extra dice: 2}, as: chart, caption: Damage with a couple of them}
