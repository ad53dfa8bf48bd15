sections:
  - title: "Step 1: Face off"
    text:
      - |
        Gather every card, even those out for initiative, and shuffle{{ ' with the Jokers in' if jokers > 1 else '' }}.
        Deal each duelist **{{ hole_cards }} hole card{{ '' if hole_cards == 1 else 's' }}**, face down. Look at your
        own, and let nobody else see.

        Now comes the test of wills. Each duelist rolls either **Intimidation**, for a stare that would sour milk,
        or **Taunt**, for a few words about the other's mother. You need not pick the same, and only the totals
        matter.† Whoever is behind may spend a benny to roll again, and so on until one of you lets it stand.

        The lower total **flinches**. That duelist's hand moves first, and the shot in Step 4 is at
        **{{ signed(0 - flinch_penalty) }}**. On a tie,
        {{ lookup(phrases, "tie cards") if tie_cards > 0 else "you both stand your ground" }}.
      - ruling: tied face off
    examples:
      - title: Hard words
        rule: face off
        given:
          Mercy: {face off: [7, 2]}
          Deacon: {face off: [5, 3]}
        text: |
          [Mercy is dealt 2 hole cards]. Deacon has the Duelist Edge, so he gets [three cards](Deacon.hole).

          "Read over yourself, Deacon. It'll save time." [Mercy tries Taunt], and
          [she rolls 7 on the d8 and 2 on the Wild Die]. Deacon answers with a long stare, for
          [Intimidation](Deacon.skill), but his best die is a [5](Deacon.face_off). **[He flinches].**

      - title: Neither blinks
        rule: face off
        options: {tied face off: roll again}
        given:
          Mercy: {face off: [[3, 4], [6, 1]]}
          Rowdy: {face off: [4, 2]}
        text: |
          [Mercy's Taunt comes to 4], but [Rowdy's Intimidation comes to 4] as well, and [the face-off is tied].
          [He is dealt 1 more card]. So is Mercy, who now holds [three cards](Mercy.hole), and [they roll again]. This time
          she gets a [6](Mercy.face_off). Rowdy manages a [2](Rowdy.face_off), and [he flinches].

      - title: Neither blinks at all
        rule: face off
        options: {tied face off: nobody flinches}
        given:
          Mercy: {face off: [3, 4]}
          Rowdy: {face off: 4}
          lot: Rowdy
        text: |
          [Mercy's Taunt comes to 4], but [Rowdy's Intimidation comes to 4] as well. [He is dealt 1 more card], and
          so is Mercy, who now holds [three cards](Mercy.hole). [Nobody flinches].
          [Rowdy draws the short straw, and will declare first].

  - title: "Step 2: Luck of the draw"
    text:
      - |
        The GM, or any player who is not in the street, turns **{{ opening_cards }}
        card{{ '' if opening_cards == 1 else 's' }}** face up. This is the **board**, and it belongs to everyone.
        {{ lookup(phrases, "more cards") if board_cards > opening_cards else "" }}

        You are after the best poker hand that you can make.
        {{ '**A Joker is wild,** and can stand for any card, even one that you hold.' if jokers > 0 else '' }}
      - ruling: making a hand
      - |
        {{ lookup(phrases, "calling") if board_cards > opening_cards else "" }}
        Once the last card is up, you must both go for your guns.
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
            "Shoot!" **[She calls the shot]** with [four](called_at) cards on the board.
    sections:
      - title: The ladder
        text:
          - Each kind of hand is a **rung** on this ladder, and all that counts is which rung you reach.
          - ruling: Hands on the same rung are equal, whatever their ranks.
          - ladder:
              columns:
                Rung: {formula: rung}
                Made of: "{{ lookup(hands, name) }}"

  - title: "Step 3: Reach for it!"
    text:
      - |
        Starting with whoever flinched, each duelist says aloud how they mean to shoot.

        - **Speed.** You fire first, at **{{ signed(0 - speed_penalty) }}** unless you have the Quick Draw Edge.
        - **Accuracy.** You take no penalty for the draw, but must live long enough to fire.

        Then, in the same order, turn over your hole cards and name your best hand.
      - ruling: >-
          The penalties for flinching and for speed add up, to {{ signed(0 - flinch_penalty - speed_penalty) }}, and
          Quick Draw is no cure for a flinch.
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
          [he goes for accuracy]. Mercy [has Quick Draw](Mercy.quick_draw) and nothing to lose by hurrying, so
          [she goes for speed]. [Deacon shows Two Pair], and is rather pleased with it until [Mercy shows a Flush].

  - title: "Step 4: Swappin' lead"
    text:
      - |
        Everyone who chose **speed** fires now, all in the same instant. Then everyone who chose **accuracy**, and
        is still breathing, fires back. You get one shot each. It is a Shooting roll, with your penalties, and it
        hits on **{{ target_number }}** or more.

        On a hit, add up your damage. Every one of these dice can ace.

        - Your **revolver** does {{ gun_dice }}{{ gun_die }}{{ signed(gun_bonus) if gun_bonus != 0 else '' }}.
        - A **raise** on the shot adds {{ raise_dice }}{{ bonus_die }}, however many raises you rolled.†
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
            Mercy's Shooting roll is a [5](Mercy.shot), and [she hits]. Her [Flush](Mercy.hand) stands
            [three](rung(Mercy.hand) - rung(Deacon.hand)) rungs above Deacon's [Two Pair](Deacon.hand), so she
            picks up an extra [3d6](Mercy.extra).

            The revolver's dice show [4 + 3](Mercy.gun). The bonus dice, with an ace among them, show
            [6 + 2 + 5 + 1](Mercy.extra). With the gun's [+1](gun_bonus), that is [22](Mercy.damage) damage.
            Deacon has [no](Deacon.bennies) bennies left to save him. [He takes 4 wounds], and
            [is Incapacitated] with his gun half raised. **[Mercy wins the duel].**
      - ruling: >-
          If you made the same choice, whether speed or accuracy, your shots cross in the air. Roll them both, damage
          included, before anyone is hurt. You can both fall.
      - example:
          title: Work for the undertaker
          rule: volley
          given:
            flinched: Rowdy
            Rowdy: {hand: Straight, pace: speed, shot: [6, 2], damage: [6, 5, 4, 5]}
            Mercy: {hand: Three of a Kind, pace: speed, bennies: 0, shot: [4, 1], damage: [5, 3]}
          text: |
            [Rowdy goes for speed], and Mercy chooses [speed](Mercy.pace) as well. Flinching and hurrying put Rowdy
            at [−4](Rowdy.modifier), but his die aces, and [his Shooting comes to 8 − 4 = 4]. His
            [Straight](Rowdy.hand) earns him [one](Rowdy.hand_dice) bonus die against Mercy's
            [Three of a Kind](Mercy.hand), and he does [21](Rowdy.damage) damage.

            Mercy's bullet is already on its way. She hits with a [4](Mercy.shot), for [9](Mercy.damage) damage.
            [She is Incapacitated] before she can see that [Rowdy is Incapacitated] too.
            **[Nobody is left standing].**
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
          [Deacon takes 1 wound] and [is Shaken], but he gets his shot
          off. The flinch and the wound put him at [−3](Deacon.modifier), which drags his [6](Deacon.trait)
          down to [3](Deacon.shot). [He misses], and [the fight goes on].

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
          [he is too Shaken to fire]. [The fight goes on].
