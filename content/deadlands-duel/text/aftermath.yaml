sections:
  - title: Getting hurt
    text:
      - |
        Your **Toughness** is {{ base_toughness }}, plus half the size of your Vigor die, plus any armour.
        {{ lookup(phrases, "piercing") if piercing > 0 else "" }} Hold the damage against your Toughness.

        - **Less than Toughness:** it spoils your coat.
        - **Toughness or more:** you are **Shaken**, and must recover before you can take a turn.
        - **Every full {{ raise }} over:** you also take a **wound**.

        If you were **already Shaken**, a hit that reaches your Toughness does at least {{ shaken_again }}
        wound{{ '' if shaken_again == 1 else 's' }}. That is a minimum, and is never added to the wounds that the hit
        does anyway.

        Each wound is **{{ signed(0 - wound_penalty) }}** on your trait rolls. A Wild Card is **Incapacitated**, and out
        of the fight, on reaching {{ wild_card_falls_at }} wound{{ '' if wild_card_falls_at == 1 else 's' }}, and an
        Extra on reaching {{ extra_falls_at }}. Whether the doctor or the undertaker comes next is up to the GM.
      - example:
          title: A bad afternoon
          rule: hit
          beats:
            - given: {Mercy: {takes: 4}}
              text: |
                Mercy's [d6](vigor) in Vigor gives her a Toughness of [5](toughness). A hit for [4](taken) only
                holes her hat, and [she is unhurt].
            - given: {Mercy: {takes: 5}}
              text: "[Mercy is Shaken] by the next, which does [5](taken)."
            - given: {Mercy: {takes: 8}}
              text: |
                Before Mercy can recover, [she takes 1 wound] from a hit for [8](taken). It would only have shaken
                her, had she not been Shaken already.
            - given: {Mercy: {takes: 13}}
              text: |
                Then comes a bad one. [That is 13 against Mercy's Toughness of 5], so [she takes 2 wounds].
                Being Shaken adds nothing to that, but with [three](wounds) in all she is barely on her feet.
    sections:
      - title: Soaking
        text:
          - |
            When a hit is about to wound you, you may spend a benny to roll **Vigor**, once for that hit. A success
            cancels one of its wounds, and each raise another. Old wounds count against the roll; the new ones
            do not. Cancel them all and you are not Shaken either, even if you were before.
        examples:
          - title: The Good Book in his pocket
            rule: hit
            given:
              Deacon: {wounds: 1, takes: 14, soaks: yes, soak: [[3, 2], [7, 4]], rerolls soak: yes}
            text: |
              Deacon already has [one](before(wounds)) wound when he is hit for [14](taken). Against his
              Toughness of [6](toughness), that threatens [two](threatened) more. [He spends a benny] to soak,
              but [his Vigor comes to 3 − 1 = 2]. He pays to roll again, and this time
              [his Vigor comes to 7 − 1 = 6]. The Good Book slows the bullet, and [he soaks 1 wound]. The other gets
              through, which makes [two](wounds) in all, and [he is Shaken].

  - title: If nobody falls
    text:
      - |
        The ceremony is over, and it is a plain gunfight. Poker hands and the penalties of the draw no longer count.
        Wounds, being Shaken, and spent bennies and bullets all carry over.† Shuffle the whole deck, and fight in
        **rounds**.

        1. **Deal each duelist a card.** Turns run from the Ace down to the deuce. Between equal ranks, the order
           is {{ suit_order }}.
        2. **If you are Shaken,** start your turn by rolling Spirit. A failure loses the turn. A success clears
           Shaken but uses up the turn, and with a raise you may act as well. A benny clears it with no roll.
        3. **On your turn, fire** one shot, with the revolver's damage and any raise. A revolver holds {{ shots }},
           and reloading an empty one takes a turn.†
      - |
        {{ lookup(phrases, "joker in a round") if jokers > 0 else "" }}
        If nobody has won after {{ round_limit }} round{{ '' if round_limit == 1 else 's' }}, the marshal breaks it up.†
    examples:
      - title: Through the smoke
        pictures: no
        rule: round
        beats:
          - given:
              Mercy: {shaken: yes, initiative: Q♦, recovery: [8, 1, 3], shot: [2, 3]}
              Deacon: {initiative: Q♣, shot: [3, 1]}
            text: |
              [All 54 cards are shuffled]. [Mercy draws the Q♦] and [Deacon draws the Q♣], so
              [Mercy](first) goes first. She [is Shaken](before(Mercy.shaken)), but her Spirit roll of
              [9](Mercy.recovery) is a raise, and [she may still act]. In all that smoke [she misses], and
              [Deacon misses] too.
          - given:
              Mercy: {initiative: A♠, recovery: [5, 2]}
              Deacon: {initiative: Red Joker, shot: [2, 1], damage: [3, 2]}
            text: |
              Next round [Mercy draws the A♠], but [Deacon draws the Red Joker] and cuts in ahead. With its help
              [his Shooting comes to 2 + 2 = 4], and [he does 3 + 2 + 3 = 8 damage]. [Mercy is Shaken] again.
              [Her Spirit comes to 5], which clears her head, but [that uses up her turn].

  - title: A crowded street
    text:
      - |
        Any number can duel, if the town has the coffins.†

        - Only the lowest total of the face-off flinches, and only a tie for lowest counts as a tie.
        - Go round the table from whoever flinched, and name your target as you choose speed or accuracy.
        - Measure your hand against your target's, and nobody else's.
        - If your target falls before you fire, you hold your shot.
        - In later rounds, pick a target afresh on each turn.
    examples:
      - title: Three in the graveyard
        pictures: no
        rule: volley
        given:
          flinched: Rowdy
          Rowdy: {hand: Two Pair, pace: accuracy, target: Mercy}
          Mercy: {hand: Straight, pace: speed, target: Rowdy, shot: [4, 2], damage: [2, 1, 3, 2]}
          Deacon: {hand: Full House, pace: accuracy, target: Rowdy}
        text: |
          [Mercy picks Rowdy as the target], and Deacon picks [Rowdy](Deacon.target) too. Deacon's
          [Full House](Deacon.hand) is nothing to Mercy. She measures her [Straight](Mercy.hand) against Rowdy's
          [Two Pair](Rowdy.hand), so [her hand is worth 2 bonus dice]. Mercy's [9](Mercy.damage) damage
          is enough for an Extra, and [Rowdy is Incapacitated]. [Deacon has nobody left to aim at], and he turns slowly
          towards her. [The fight goes on].

  - title: High noon in Perdition
    new page: yes
    text:
      - art: {file: art/street.svg, description: "Two duelists draw, at either end of a street."}
    examples:
      - title: Mercy and the Deacon
        beats:
          - rule: face off
            given:
              Mercy: {hole: 8♠ 9♦, face off: [3, 4]}
              Deacon: {hole: Q♣ Q♦ 4♠, face off: [8, 3, 2]}
            text: |
              Deacon has been paid to keep Mercy off the evening train. Here is the whole duel.

              **The face-off.** Mercy comes to it with [three](Mercy.bennies) bennies, and Deacon with
              [two](Deacon.bennies). Mercy peeks at [8♠ 9♦](Mercy.hole), Deacon at [Q♣ Q♦ 4♠](Deacon.hole). She has
              a remark ready about his hat, but [her Taunt comes to 4]. Deacon only looks at her, and his die
              aces for [11](Deacon.face_off). [Mercy flinches].
          - rule: board
            given: {board: 10♥ 3♣ 7♣ 2♦ Red Joker}
            text: |
              **The board.** [The dealer turns up 10♥ 3♣ 7♣]. Mercy is a card short of something good, and Deacon
              likes to watch people sweat. [The dealer turns up the 2♦], which helps nobody. A dog crosses the
              street. Then [the dealer turns up the Red Joker]. [The last card is down, and everyone must draw].
          - rule: reach
            given: {Mercy: {pace: speed}, Deacon: {pace: accuracy}}
            text: |
              **The reach.** [Mercy goes for speed], as she always does. [Deacon goes for accuracy]. The Joker serves
              them both: [he shows Three of a Kind], but [Mercy shows a Straight].
          - rule: volley
            given:
              Mercy: {shot: [[3, 5], [7, 2]], rerolls shot: yes, damage: [4, 2, 3], soaks: yes, soak: [2, 3]}
              Deacon: {soaks: yes, soak: [5, 1], shot: [9, 4], damage: [3, 2, 4]}
            text: |
              **The lead.** Quick Draw spares Mercy the penalty for hurrying, but not the flinch, and
              [her Shooting comes to 5 − 2 = 3]. [She spends a benny], rolls again, and hits with a
              [5](Mercy.shot). [Her hand is worth 1 bonus die], so [she does 4 + 2 + 3 + 1 = 10 damage].
              It would have hurt, but [Deacon spends a benny] and rolls a [5](Deacon.soak) for Vigor.
              [He soaks 1 wound], which is all there was.

              Deacon takes his time. With a [9](Deacon.shot), [he hits with a raise] and
              [does 3 + 2 + 4 + 1 = 10 damage]. Mercy pays to soak it, but rolls only a [3](Mercy.soak).
              [She takes 1 wound] and staggers back against the hitching rail. [She is Shaken], and
              [the fight goes on].
          - rule: round
            given:
              Mercy: {initiative: 6♠, shakes it off: yes, shot: [8, 2, 3], damage: [6, 6, 2, 3, 5]}
              Deacon: {initiative: K♦, shot: [1, 1], soaks: yes, soak: [3, 2]}
            text: |
              **The finish.** Deacon's [K♦](Deacon.initiative) beats Mercy's [6♠](Mercy.initiative). But
              [Deacon rolls 1 on the d10 and 1 on the Wild Die]. [That is a critical failure], and the barber needs a
              new window. [Mercy spends a benny], [her last](Mercy.bennies == 0), and [she is steady again]. Wound and
              all, [her Shooting comes to 10 − 1 = 9], and [she hits with a raise]. Her dice will not stop acing, and
              [she does 6 + 6 + 2 + 3 + 5 + 1 = 23 damage].

              [Deacon spends a benny] too, [his last](Deacon.bennies == 0), but his soak roll is only a
              [3](Deacon.soak). [He takes 4 wounds], and sits down slowly in the dust. **[Mercy wins the duel],** with
              time to spare before her train.

  - title: Duelists
    text:
      - |
        Bring your own character, or borrow one of these. A dash is a skill that they never learned.

        To **make a duelist**, take Mercy's dice and share them among the traits as you like, leaving Taunt or
        Intimidation untrained. Then pick one Edge, and take one point of Grit.†
      - stat blocks:
          characters: [Mercy, Deacon, Lucky Wen, Rowdy]
          rule: toughness
          with: {taunt: –, intimidation: –, quick draw: no, duelist: no, grit: 0}
          title: "{{ full_name }}"
          subtitle: "{{ concept }}"
          parts:
            - scores: [shooting, taunt, intimidation, spirit, vigor]
            - text: >-
                **{{ 'Extra' if kind == 'extra' else 'Villain' if kind == 'villain' else 'Player' }}.**
                Toughness {{ toughness }}, Grit {{ grit }},
                bennies {{ 0 if kind == 'extra' else villain_bennies if kind == 'villain' else player_bennies }}.
                {{ 'Has Quick Draw.' if quick_draw else '' }} {{ 'Has the Duelist Edge.' if duelist else '' }}
      - |
        A word to the GM: a villain with bennies takes a lot of killing, and most such duels go on into ordinary
        rounds. If you want the first bullet to settle things, send an Extra. Your reference sheet has three scenes, and
        an evening of duels for a whole table.
