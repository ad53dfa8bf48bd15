sections:
  - title: Getting hurt
    text:
      - |
        Your **Toughness** is {{ base_toughness }}, plus half the size of your Vigor die, plus any armour. A
        revolver's bullet ignores {{ piercing }} of that armour. Hold the damage against your Toughness.

        - **Less than Toughness:** it spoils your coat.
        - **Toughness or more:** you are **Shaken**.
        - **Every full {{ raise }} over:** you also take a **wound**.
        - **Already Shaken?** A hit that would only shake you does {{ shaken_again }} wound instead.

        Each wound is **−{{ wound_penalty }}** on your trait rolls. A Wild Card is **Incapacitated**, and out of
        the fight, on reaching {{ wild_card_falls_at }} wounds; an Extra on reaching {{ extra_falls_at }}. Whether
        it is the doctor or the undertaker who comes next is up to the GM.
      - example:
          title: A bad afternoon
          rule: hit
          beats:
            - given: {Mercy: {takes: 4}}
              text: |
                Mercy's [d6](vigor) in Vigor gives her a Toughness of [5](toughness). A hit for [4](taken) only
                holes her hat: [Mercy is unhurt].
            - given: {Mercy: {takes: 5}}
              text: "[Mercy is Shaken] by the next, which does [5](taken)."
            - given: {Mercy: {takes: 8}}
              text: |
                Before she can recover, another does [8](taken). That would only shake her, but she is Shaken
                already, so [Mercy takes 1 wound].
            - given: {Mercy: {takes: 13}}
              text: |
                Then comes a hit for [13](taken), a full [8](taken - toughness) over. [Mercy takes 2 wounds], and
                with [three](wounds) in all she is barely on her feet.
    sections:
      - title: Soaking
        text:
          - |
            When a hit is about to wound you, you may spend a benny to roll **Vigor**, once for that hit. A success
            cancels one of its wounds, and each raise another. Old wounds count against the roll; the new ones
            do not. Cancel them all and you are not Shaken either, even if you were before.
          - ruling: Bennies work in a duel as they do anywhere else, from the face-off to the last shot.
        examples:
          - title: The Good Book in his pocket
            rule: hit
            given:
              Deacon: {wounds: 1, takes: 14, soaks: yes, soak: [[3, 2], [7, 4]], rerolls soak: yes}
            text: |
              Deacon already has [one](wounds) wound when he is hit for [14](taken). Against his
              Toughness of [6](toughness), that threatens [two](threatened) more. [Deacon spends a benny] to soak,
              but [Deacon's Vigor comes to 3 − 1 = 2]. He pays again to roll again, and
              [Deacon's Vigor comes to 7 − 1 = 6]. [Deacon soaks 1 wound], [Deacon takes 1 wound], and
              [Deacon is Shaken].

  - title: If nobody falls
    text:
      - |
        The ceremony is over, and it is a plain gunfight. Shuffle the whole deck and fight in **rounds**.

        1. **Deal each duelist a card.** Turns run from the Ace down to the deuce. Between equal ranks, the order
           is {{ suit_order }}.
        2. **On your turn, fire** one shot, with the usual damage. A revolver holds {{ shots }} bullets.
        3. **If you are Shaken,** you must first roll Spirit. A success clears it but uses up your turn; with a
           raise you may act as well. A benny clears it with no roll.

        A **Joker** lets you take your turn whenever you like, and adds **{{ joker_bonus }}** to your trait rolls
        and damage for the round. Shuffle the deck again when that round ends.
      - ruling: >-
          Wounds, being Shaken and spent bennies and bullets carry over. Hands and the penalties of the draw do
          not, and a Joker in the duel itself gives no bonus. Reloading takes a turn. If nobody has won after
          {{ round_limit }} rounds, the marshal breaks it up.
    examples:
      - title: Through the smoke
        rule: round
        beats:
          - given:
              Mercy: {shaken: yes, initiative: Q♦, recovery: [8, 1, 3], shot: [2, 3]}
              Deacon: {initiative: Q♣, shot: [3, 1]}
            text: |
              [All 54 cards are shuffled]. [Mercy draws the Q♦] and [Deacon draws the Q♣], so
              [Mercy](first) goes first. She [is Shaken](before(Mercy.shaken)), but her Spirit roll of [9](Mercy.recovery)
              is a raise, and [Mercy may still act]. [Mercy misses], and then [Deacon misses].
          - given:
              Mercy: {initiative: A♠, recovery: [5, 2]}
              Deacon: {initiative: Red Joker, shot: [2, 1], damage: [3, 2]}
            text: |
              Next round [Mercy draws the A♠], but [Deacon draws the Red Joker] and cuts in ahead.
              [Deacon's Shooting comes to 2 + 2 = 4], and [Deacon does 3 + 2 + 3 = 8 damage]: [Mercy is Shaken].
              [Mercy's Spirit comes to 5], which clears her head, but [that uses up Mercy's turn].

  - title: A crowded street
    text:
      - ruling: >-
          Any number can duel, if the town has the coffins. Only the lowest total of the face-off flinches, and
          only a tie for lowest counts as a tie. Go round the table from whoever flinched.
          Name your target as you choose your pace, and measure your hand against
          that duelist's. If your target falls before you fire, you hold your shot.
    examples:
      - title: Three in the graveyard
        rule: volley
        given:
          flinched: Rowdy
          Rowdy: {hand: Two Pair, pace: accuracy, target: Mercy}
          Mercy: {hand: Straight, pace: speed, target: Rowdy, shot: [4, 2], damage: [2, 1, 3, 2]}
          Deacon: {hand: Full House, pace: accuracy, target: Rowdy}
        text: |
          [Mercy picks Rowdy as the target], and Deacon picks [Rowdy](Deacon.target) too. Deacon's
          [Full House](Deacon.hand) is nothing to Mercy: she measures her [Straight](Mercy.hand) against Rowdy's
          [Two Pair](Rowdy.hand), and [Mercy's hand is worth 2 bonus dice]. Her [9](Mercy.damage) damage is enough
          for an Extra. [Rowdy is Incapacitated], [Deacon has nobody left to aim at], and [the fight goes on].

  - title: Duelists
    text:
      - |
        Bring your own character, or borrow one from the table below. Only these **Edges** matter in a duel.

        - **Quick Draw:** you take no penalty for choosing speed.
        - **Duelist:** you are dealt {{ cards_per_grit }} more hole card for each point of your **Grit**.

        **Mercy Calloway** deals faro, and has Quick Draw. **Deacon Graves**, a villain, is a hired gun and a
        Duelist, with {{ Deacon.grit }} Grit. **Rowdy Pike** is an Extra with a month's pay in him.
      - table:
          name: characters
          heading: Duelist
          show: [shooting, taunt, intimidation, spirit, vigor]
      - |
        A word to the GM: a villain with bennies takes a lot of killing. If you want the first bullet to settle
        things, send an Extra, or let both sides arrive with their bennies spent.

  - title: High noon in Perdition
    new page: yes
    text: >-
      Deacon has been paid to see that Mercy misses the evening train. Here is the whole duel.
    examples:
      - title: Mercy and the Deacon
        beats:
          - rule: face off
            given:
              Mercy: {hole: 8♠ 9♦, face off: [3, 4]}
              Deacon: {hole: Q♣ Q♦ 4♠, face off: [8, 3, 2]}
            text: |
              **The face-off.** Mercy comes to it with [three](Mercy.bennies) bennies, and Deacon with
              [two](Deacon.bennies). Mercy peeks at [8♠ 9♦](Mercy.hole), Deacon at [Q♣ Q♦ 4♠](Deacon.hole). She has
              a remark ready about his hat, but [Mercy's Taunt comes to 4]. Deacon only looks at her, and his die
              aces for [11](Deacon.face_off). [Mercy flinches].
          - rule: board
            given: {board: 10♥ 3♣ 7♣ 2♦ Red Joker}
            text: |
              **The board.** [The dealer turns up 10♥ 3♣ 7♣]. Mercy is a card short of something good, and Deacon
              likes to watch people sweat. The [2♦](turned) helps nobody. A dog crosses the street. Then comes the
              [Red Joker](turned): [the last card is down, and everyone must draw].
          - rule: reach
            given: {Mercy: {pace: speed}, Deacon: {pace: accuracy}}
            text: |
              **The reach.** [Mercy goes for speed], and [Deacon goes for accuracy]. The Joker serves them both.
              [Mercy shows a Straight], and [Deacon shows Three of a Kind].
          - rule: volley
            given:
              Mercy: {shot: [[3, 5], [7, 2]], rerolls shot: yes, damage: [4, 2, 3], soaks: yes, soak: [2, 3]}
              Deacon: {soaks: yes, soak: [5, 1], shot: [9, 4], damage: [3, 2, 4]}
            text: |
              **The lead.** Quick Draw spares her the penalty for hurrying, but not the flinch:
              [Mercy's Shooting comes to 5 − 2 = 3]. [Mercy spends a benny], rolls again, and hits with a
              [5](Mercy.shot). [Mercy's hand is worth 1 bonus die], and [Mercy does 4 + 2 + 3 + 1 = 10 damage].
              [Deacon spends a benny] and rolls a [5](Deacon.soak) for Vigor. [Deacon soaks 1 wound], which is all
              of it.

              He takes his time. With a [9](Deacon.shot), [Deacon hits with a raise], and
              [Deacon does 3 + 2 + 4 + 1 = 10 damage]. Mercy pays to soak it, but rolls only a [3](Mercy.soak).
              [Mercy takes 1 wound], [Mercy is Shaken], and [the fight goes on].
          - rule: round
            given:
              Mercy: {initiative: 6♠, shakes it off: yes, shot: [8, 2, 3], damage: [6, 6, 2, 3, 5]}
              Deacon: {initiative: K♦, shot: [1, 1], soaks: yes, soak: [3, 2]}
            text: |
              **The finish.** Deacon's [K♦](Deacon.initiative) beats Mercy's [6♠](Mercy.initiative), but
              [Deacon rolls 1 on the d10 and 1 on the Wild Die], and the barber needs a new window.
              [Mercy spends a benny], [her last](Mercy.bennies == 0), and [Mercy is steady again]. Wound and all,
              [Mercy's Shooting comes to 10 − 1 = 9]: [Mercy hits with a raise]. Her dice will not stop acing, and
              [Mercy does 6 + 6 + 2 + 3 + 5 + 1 = 23 damage].

              [Deacon spends a benny] too, [his last](Deacon.bennies == 0), but his soak roll is only a
              [3](Deacon.soak).
              [Deacon takes 4 wounds]. He sits down slowly in the dust, and **[Mercy wins the duel].**
