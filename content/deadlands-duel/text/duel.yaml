sections:
  - title: "Step 1: Face off"
    text:
      - |
        Gather every card, even those out for initiative, and shuffle them with the Jokers in. Deal each
        duelist **{{ hole_cards }} hole cards**, face down. Look at your own, and let nobody else see them.

        Now comes the test of wills. Each duelist rolls either **Intimidation**, for a stare that would sour milk,
        or **Taunt**, for a few words about the other's mother. You need not pick the same.

        The lower total **flinches**. That duelist's hand moves first, and the shot in Step 4 is at
        **−{{ flinch_penalty }}**. On a tie, deal each of them {{ tie_cards }} more face down.
      - ruling: tied face off
      - ruling: >-
          Only the totals matter: you need no success, a raise earns nothing, and a critical failure
          costs only your pride. Flinching does not let you fire
          any sooner, but the whole town saw who went for his gun, and the judge will hear of it.
    examples:
      - title: Hard words
        rule: face off
        given:
          Mercy: {face off: [7, 2]}
          Deacon: {face off: [5, 3]}
        text: |
          [Mercy is dealt 2 hole cards]. Deacon has the Duelist Edge, so he gets [three cards](Deacon.hole).

          "Read over yourself, Deacon. It'll save time." [Mercy tries Taunt], while Deacon trusts to
          [Intimidation](Deacon.skill). [Mercy rolls 7 on the d8 and 2 on the Wild Die], and Deacon's best is a
          [5](Deacon.face_off). **[Deacon flinches].**

      - title: Neither blinks
        rule: face off
        options: {tied face off: roll again}
        given:
          Mercy: {face off: [[3, 4], [6, 1]]}
          Rowdy: {face off: [4, 2]}
        text: |
          [Mercy's Taunt comes to 4] and [Rowdy's Intimidation comes to 4], so [the face-off is tied].
          [Mercy is dealt 1 more card], [Rowdy is dealt 1 more card], and [they roll again].
          This time it is Mercy's [6](Mercy.face_off) to Rowdy's [2](Rowdy.face_off), and [Rowdy flinches].

      - title: Neither blinks at all
        rule: face off
        options: {tied face off: nobody flinches}
        given:
          Mercy: {face off: [3, 4]}
          Rowdy: {face off: 4}
          lot: Rowdy
        text: |
          [Mercy's Taunt comes to 4] and [Rowdy's Intimidation comes to 4]. [Mercy is dealt 1 more card],
          [Rowdy is dealt 1 more card], and [nobody flinches].
          [Rowdy draws the short straw, and will declare first].

  - title: "Step 2: Luck of the draw"
    text:
      - |
        The GM, or any player who is not in the street, turns **{{ opening_cards }} cards** face up. These are the
        **board**, and belong to everyone. More follow singly, until there are **{{ board_cards }}**. Dealer, pause
        before each of those. Let a shutter bang.

        You are after the best poker hand that you can make. **Jokers are wild**, and can stand for any card, even
        one that you hold.

        Whenever the dealer pauses, either duelist may **call the shot** by shouting "Shoot!" No more cards are
        turned. If nobody has called when the last card falls, you both have to draw.
      - ruling: making a hand
      - ruling: >-
          Whoever flinched gets the first chance to call. A Joker on the board is wild for each of you, and need
          not be the same card for both.
      - example:
          title: Waiting on a heart
          rule: board
          given:
            flinched: Deacon
            board: K♥ 7♥ 2♣ J♥
            Mercy: {hole: 9♥ 4♥, calls at: 4}
            Deacon: {hole: K♠ 7♣ 3♦}
          text: |
            Mercy holds [9♥ 4♥](Mercy.hole), and Deacon [K♠ 7♣ 3♦](Deacon.hole).
            [The dealer turns up K♥ 7♥ 2♣]. Deacon already has [Two Pair](best_hand(Deacon.hole, board)) and ought
            to shout, but he is greedy for more.

            The next card is the [J♥](turned), which gives Mercy a [Flush](best_hand(Mercy.hole, board)).
            "Shoot!" **[Mercy calls the shot]** with [four](called_at) cards on the board.
    sections:
      - title: The ladder
        text:
          - ladder:
              columns:
                Rung: {formula: rung}
                Made of: "{{ lookup(hands, name) }}"
          - Each kind of hand is a **rung** on this ladder, and all that counts is which rung you reach.
          - ruling: top hand
          - ruling: high pairs
          - ruling: >-
              Hands on the same rung are equal, whatever their ranks and kickers. An Ace may end a Straight at the
              top or the bottom, but cannot turn the corner. Cards that make several hands count as the highest.

  - title: "Step 3: Reach for it!"
    text:
      - |
        Starting with whoever flinched, each duelist says aloud how he means to shoot.

        - **Speed.** You fire first, but at **−{{ speed_penalty }}**. The Quick Draw Edge does away with
          this penalty.
        - **Accuracy.** You take no penalty for the draw, but must live long enough to fire.

        Then, in the same order, turn over your hole cards and name your best hand.
      - ruling: >-
          Cards speak: your hand is the best that you hold, even if you
          misname it. The penalties for flinching and for speed add up, to −{{ flinch_penalty + speed_penalty }},
          and Quick Draw is no cure for a flinch.
    examples:
      - title: Cards on the table
        rule: reach
        given:
          flinched: Deacon
          board: K♥ 7♥ 2♣ J♥
          Mercy: {hole: 9♥ 4♥, calls at: 4, pace: speed}
          Deacon: {hole: K♠ 7♣ 3♦, pace: accuracy}
        text: |
          Since [Deacon](flinched) flinched, he speaks first. He cannot afford another penalty, so
          [Deacon goes for accuracy]. Mercy [has Quick Draw](Mercy.quick_draw) and nothing to lose by hurrying:
          [Mercy goes for speed]. [Deacon shows Two Pair], and [Mercy shows a Flush].

  - title: "Step 4: Swappin' lead"
    text:
      - |
        Everyone who chose **speed** fires now, all in the same instant. Then everyone who chose **accuracy**, and
        is still breathing, fires back. A shot is a Shooting roll, with your penalties; it hits on
        **{{ target_number }}** or more.

        On a hit, add up your damage. Every one of these dice can ace.

        - Your **revolver** does {{ gun_dice }}{{ gun_die }} + {{ gun_bonus }}.
        - A **raise** on the shot adds {{ raise_dice }}{{ bonus_die }}, however many raises you rolled.
        - The **better hand** adds {{ dice_per_rung }}{{ bonus_die }} for each rung by which it stands above
          your foe's. The worse hand loses nothing.
      - example:
          title: A Flush against Two Pair
          rule: volley
          given:
            flinched: Deacon
            Mercy: {hand: Flush, pace: speed, shot: [5, 2], damage: [4, 3, 6, 2, 5, 1]}
            Deacon: {hand: Two Pair, pace: accuracy, bennies: 0}
          text: |
            Mercy's Shooting roll is a [5](Mercy.shot), and [Mercy hits]. Mercy's [Flush](Mercy.hand) stands
            [three](rung(Mercy.hand) - rung(Deacon.hand)) rungs above Deacon's [Two Pair](Deacon.hand), so she
            picks up an extra [3d6](Mercy.extra).

            The revolver's dice show [4 + 3](Mercy.gun). The bonus dice, with an ace among them, show
            [6 + 2 + 5 + 1](Mercy.extra). With the gun's [+1](gun_bonus), that is [22](Mercy.damage) damage.
            Deacon has [no](Deacon.bennies) bennies left to save him. [Deacon takes 4 wounds], and
            [Deacon is Incapacitated] with his gun half raised. **[Mercy wins the duel].**
      - ruling: >-
          You get one shot each, at close range. Shots at the same pace are simultaneous, at accuracy as well as at
          speed: roll them all, damage included, before anyone is hurt. You can both fall.
      - example:
          title: Work for the undertaker
          rule: volley
          given:
            flinched: Rowdy
            Rowdy: {hand: Straight, pace: speed, shot: [6, 2], damage: [6, 5, 4, 5]}
            Mercy: {hand: Three of a Kind, pace: speed, bennies: 0, shot: [4, 1], damage: [5, 3]}
          text: |
            [Rowdy goes for speed], and Mercy chooses [speed](Mercy.pace) as well. Flinching and hurrying put Rowdy
            at [−4](Rowdy.modifier), but his die aces: [Rowdy's Shooting comes to 8 − 4 = 4]. Rowdy's
            [Straight](Rowdy.hand) is worth [one](Rowdy.hand_dice) bonus die against Mercy's
            [Three of a Kind](Mercy.hand), and he does [21](Rowdy.damage) damage.

            Mercy's bullet is already on its way. She hits with a [4](Mercy.shot), for [9](Mercy.damage) damage.
            [Mercy is Incapacitated], [Rowdy is Incapacitated], and **[nobody is left standing].**
      - ruling: shaken at the draw
    examples:
      - title: Still breathing
        rule: volley
        options: {shaken at the draw: fires anyway}
        given:
          flinched: Deacon
          Mercy: {hand: Straight, pace: speed, shot: [6, 3], damage: [5, 4]}
          Deacon: {hand: Straight, pace: accuracy, shot: [6, 2]}
        text: |
          [The hands are even](Mercy.hand == Deacon.hand), so [Mercy does 5 + 4 + 1 = 10 damage].
          [Deacon takes 1 wound] and [Deacon is Shaken], but he gets his shot
          off. The flinch and the wound put Deacon at [−3](Deacon.modifier), which drags his [6](Deacon.trait)
          down to [3](Deacon.shot). [Deacon misses], and [the fight goes on].

      - title: Spoiling his aim
        rule: volley
        options: {shaken at the draw: loses the shot}
        given:
          flinched: Deacon
          Mercy: {hand: Straight, pace: speed, shot: [6, 3], damage: [5, 4]}
          Deacon: {hand: Straight, pace: accuracy}
        text: |
          [The hands are even](Mercy.hand == Deacon.hand), so [Mercy does 5 + 4 + 1 = 10 damage].
          [Deacon takes 1 wound] and keeps his bennies in his pocket, so
          [Deacon is too Shaken to fire]. [The fight goes on].
