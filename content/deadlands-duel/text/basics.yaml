sections:
  - title: The street clears
    text:
      - |
        Most gunfights are over before anyone has had time to think. A duel is all thinking. You stand in the
        dust with your hand over your holster, you read the other fellow's eyes, and you wait for your moment.
        Here a hand of poker stands for that moment: the better your cards, the deeper your bullet bites.

        1. **Face off.** Take your hole cards, and try to make your foe flinch.
        2. **Luck of the draw.** The board is turned up until somebody calls the shot.
        3. **Reach for it!** Choose speed or accuracy, and show your hand.
        4. **Swappin' lead.** Fire, with extra damage for the better hand.

        If nobody has fallen by then, you [finish it the ordinary way](#if-nobody-falls).
      - ruling: >-
          The original takes dice, Edges, wounds and rounds for granted. We fill them in from Savage Worlds as players
          described it at the time. Where your rulebook differs, follow the book.

  - title: Rolling the dice
    text:
      - |
        Each of a duelist's **traits** is a die ({{ trait_dice }}). Shooting, Taunt and Intimidation
        are skills; Spirit and Vigor are what you were born with.

        To make a **trait roll**, roll that die. A total of **{{ target_number }}** or more is a success, and
        every full **{{ raise }}** beyond it is a **raise**.

        - **Dice ace.** When any die shows its top face, roll it again and add, for as long as your luck holds.
          Modifiers come afterwards.
        - **Wild Cards** are the players' duelists and the GM's villains. They roll a {{ wild_die }}, the
          **Wild Die**, beside the trait die, and keep the better. Everyone else is an **Extra**, and does without.
        - **Untrained** in a skill? Roll a {{ untrained_die }}, and take {{ untrained_penalty }} off the total,
          whichever die you keep.
        - **A critical failure** is a Wild Card's dice both coming up ones. It counts as the low roll that it is,
          and a benny can still roll it again. If it stands, the GM adds something to blush about, such as a cracked
          voice or a dead weathervane, but no further penalty.†
      - example:
          title: An ace and a raise
          rule: trait roll
          given: {die: d8, modifier: -2, trait: [8, 2], wild: 4}
          text: |
            Mercy rolls her [d8](die) at [−2](modifier). It aces, and comes to [8 + 2 = 10](trait), which beats
            the [4](wild) on her Wild Die. Her total is [8](total). That is [4](total - target_number) more than
            she needs: [a success with a raise](successes == 2).
    sections:
      - title: Bennies
        text: |
          Bennies are tokens of luck. A player starts with **{{ player_bennies }}**, a villain with
          **{{ villain_bennies }}**, and an Extra with none. At any point in the duel,† spend one to:

          - **roll a trait again**, and keep the better total (but never damage);
          - **soak** the wounds of a hit; or
          - **stop being Shaken**, there and then.

      - title: Edges and Grit
        text: |
          An **Edge** is a special talent. Only these matter in a duel.

          - **Quick Draw.** You take no penalty for choosing speed.
          - **Duelist.** You are dealt {{ cards_per_grit }} more hole card{{ '' if cards_per_grit == 1 else 's' }} for
            each point of your Grit.

          **Grit** is a number on your sheet for how much you have seen and lived through. It is never rolled or spent
          here, and without the Duelist Edge it does nothing. If your character has no figure for it, take one
          point, or more for an old hand if the GM agrees.†
