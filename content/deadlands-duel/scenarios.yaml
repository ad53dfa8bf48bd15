scenarios:
  Noon on Front Street:
    rule: duel
    text: >-
      Somebody paid Deacon, a villain, to see that Mercy misses the evening train. She has Quick Draw. He is the
      better shot, and has the Duelist Edge with {{ Deacon.grit }} Grit.
    show: &sheet [shooting, taunt, intimidation, spirit, vigor, bennies]
    given:
      Mercy:
      Deacon:

  A sore loser:
    rule: duel
    text: >-
      Rowdy has dropped a month's pay at Mercy's table and wants it back. She has Quick Draw and he is only an Extra,
      but dice that ace respect nobody.
    show: *sheet
    given:
      Mercy:
      Rowdy:

  Three graves:
    rule: duel
    text: >-
      The strongbox is dug up and will not go three ways. Mercy has Quick Draw, Deacon is a Duelist with
      {{ Deacon.grit }} Grit, and he and Wen are villains. Each goes for whoever is nearest to falling, or else for the
      first to declare.
    show: *sheet
    given:
      Mercy:
      Deacon:
      Lucky Wen:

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
      text: Simulated duelists soak every wound that they can, and never run or yield.
      heading: Scene
      rows:
        Noon on Front Street: {scenario: Noon on Front Street}
        A sore loser: {scenario: A sore loser}
        Three graves: {scenario: Three graves}
      columns:
        Mercy wins: winner == "Mercy"
        Over at the draw: rounds == 0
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
      - >-
        **What a hurry costs.** A Wild Card with a d8 in Shooting hits
        [81%](chance: trait_roll(d8).successes > 0) of the time. Speed without Quick Draw makes that
        [48%](chance: trait_roll(d8, 0 - speed_penalty).successes > 0), and a flinch as well makes it
        [25%](chance: trait_roll(d8, 0 - speed_penalty - flinch_penalty).successes > 0).
    sections:
      - title: Speed or accuracy?
        when: shaken_at_the_draw == "fires anyway" and speed_penalty > 1 and wild_card_falls_at > 3
        text: >-
          Against a Wild Card, take your time unless you have Quick Draw. The first bullet seldom stops the reply, so
          firing first is not worth the penalty. With Quick Draw it is free, and worth a little.

  - title: What a hit does
    text:
      - grid:
          caption: The exact chance that a hit wounds, before any soaking
          rows: {name: sturdiness, over: [d4, d6, d8, d10, d12], heading: Vigor}
          columns: {name: count, over: 0 to 3, heading: "Extra dice, for a raise and for a better hand"}
          rule: damage roll
          given: {extra dice: count}
          chance: injury(damage, toughness(sturdiness)).wounds > 0

  - title: Trait rolls
    text: |
      Roll the trait's die. A Wild Card also rolls a {{ wild_die }}, and keeps the better. A top face is rolled again and
      added. **{{ target_number }}** succeeds, and each {{ raise }} more is a raise. An untrained skill, shown as a dash,
      is a {{ untrained_die }} at {{ signed(0 - untrained_penalty) }}. Double ones are a critical failure, which costs
      nothing more than the roll and some dignity.

      **Toughness** is {{ base_toughness }} + half the Vigor die + armour. The **Duelist** Edge deals
      {{ cards_per_grit }} more to the hole for each point of **Grit**.

  - title: Three or more
    text: |
      Only the lowest total flinches. Everyone names a target when choosing speed or accuracy, and measures their hand
      against that target's alone. Whoever finds their target already down holds fire.

  - title: An evening in Perdition
    text:
      - read aloud: >-
          Old Judge Amory has died without an heir. His will leaves the Perdition silver mine to whoever is standing in
          Front Street when the clock strikes noon on Sunday. It is Friday, and the hotel is full.
      - |
        This is for three to five players, who each make a duelist. Whoever is not in the street deals, or plays the foe.
        Each night, everyone heals, reloads and gets their bennies back. Whoever fell was only left for dead.†

        1. **Friday.** Each player is called out by an Extra with Rowdy's dice. Roll below for the quarrel.
        2. **Saturday.** Each player picks a foe: Deacon, Wen, or another player. The two villains mend between duels.
        3. **Sunday.** Everyone who won on Saturday, villain or player, steps into the street at once, with one more
           benny if they also won on Friday. The rest lay bets, and each may give one of their own bennies to a friend.

        The last one standing owns the mine. If nobody is, it goes to the undertaker, who drew up the will.

        | d6 | The quarrel |
        | --- | --- |
        | 1 | You took the last room at the hotel. |
        | 2 | You are riding his brother's horse. |
        | 3 | He has bet his saddle that you are slow. |
        | 4 | Deacon paid him to find out how good you are. |
        | 5 | You laughed, and he is sure it was at his hat. |
        | 6 | He has the wrong person, and is too proud to say so. |
