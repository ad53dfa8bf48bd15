reference:
  - title: The duel
    text:
      - |
        1. **Face off.** Deal {{ hole_cards }} each, face down. Roll Taunt or Intimidation: the lower total
           **flinches**, for {{ signed(0 - flinch_penalty) }} on the shot. On a tie,
           {{ lookup(phrases, "tie cards") if tie_cards > 0 else "deal nothing" }}, and
           {{ 'roll again' if tied_face_off == 'roll again' else 'nobody flinches' }}.
        2. **Luck of the draw.** Turn up {{ opening_cards }}.
           {{ lookup(phrases, "calling in brief") if board_cards > opening_cards else "" }}
           {{ 'A Joker is wild.' if jokers > 0 else '' }}
        3. **Reach for it!** From whoever flinched, declare **speed** ({{ signed(0 - speed_penalty) }} without Quick
           Draw) or **accuracy**. Then show hands.
        4. **Swappin' lead.** Speed fires, then accuracy
           ({{ 'even if' if shaken_at_the_draw == 'fires anyway' else 'unless' }} Shaken), hitting on
           {{ target_number }}. Damage is {{ gun_dice }}{{ gun_die }}{{ signed(gun_bonus) if gun_bonus != 0 else '' }},
           with {{ raise_dice }}{{ bonus_die }} for a raise and {{ dice_per_rung }}{{ bonus_die }} per rung ahead. All dice ace.
      - grid:
          caption: A Wild Card's chance to hit
          rows: {name: skill, over: trait dice, heading: Shooting}
          columns:
            name: penalty
            over: 0 to {{ flinch_penalty + speed_penalty + wound_penalty }}
            heading: Penalty
          chance: trait_roll(skill, 0 - penalty, true).successes > 0
      - grid:
          caption: An Extra's chance to hit
          rows: {name: skill, over: trait dice, heading: Shooting}
          columns:
            name: penalty
            over: 0 to {{ flinch_penalty + speed_penalty + wound_penalty }}
            heading: Penalty
          chance: trait_roll(skill, 0 - penalty, false).successes > 0

  - title: Hands
    text:
      - ladder:
          columns:
            Rung: {formula: rung}
            First call: {chance: rung(best_hand(draw(hole_cards + opening_cards))) == rung, decimals: 2}
            Last card: {chance: rung(best_hand(draw(hole_cards + board_cards))) == rung, decimals: 2}
          note: >-
            The exact chance that this is the best hand in {{ hole_cards + opening_cards }} cards, and in
            {{ hole_cards + board_cards }}, when any mix will do.
      - ruling: making a hand

  - title: Bonus dice
    text:
      - grid:
          wide: yes
          rows: {name: mine, over: ladder, heading: Your hand}
          columns: {name: theirs, over: ladder, heading: Your foe's hand}
          formula: bonus_dice(mine, theirs)

  - title: Getting hurt
    text: |
      Damage that reaches **Toughness** shakes you, and each full {{ raise }} over is a **wound**
      ({{ signed(0 - wound_penalty) }} on trait rolls). If you were already Shaken, such a hit does at least
      {{ shaken_again }} wound{{ '' if shaken_again == 1 else 's' }}, not {{ shaken_again }} more. Wild Cards fall at
      {{ wild_card_falls_at }}, Extras at {{ extra_falls_at }}.

      A **benny** rerolls a trait, clears Shaken, or buys a Vigor roll to **soak** a wound for the success and
      each raise.

  - title: If nobody falls
    text: |
      Shuffle, and deal a card each per round. Act from the Ace down, and by suit: {{ suit_order }}. The **Shaken** roll
      Spirit to recover, and act only on a raise.
      {{ lookup(phrases, "joker in brief") if jokers > 0 else "" }}
