reference:
  - title: The duel
    text:
      - |
        1. **Face off.** Deal {{ hole_cards }} hole cards each. Roll Taunt or Intimidation: the lower total
           **flinches**, for −{{ flinch_penalty }} on the shot. A tie deals {{ tie_cards }} more each,
           {{ 'and is rolled again' if tied_face_off == 'roll again' else 'and nobody flinches' }}.
        2. **Luck of the draw.** Turn up {{ opening_cards }} cards, then singly to {{ board_cards }}, until someone
           shouts "Shoot!" Jokers are wild.
        3. **Reach for it!** From whoever flinched, declare **speed** (−{{ speed_penalty }} without Quick Draw) or
           **accuracy**. Then show hands.
        4. **Swappin' lead.** Speed fires, then accuracy
           ({{ 'even if' if shaken_at_the_draw == 'fires anyway' else 'unless' }} Shaken), hitting on {{ target_number }}. Damage is
           {{ gun_dice }}{{ gun_die }} + {{ gun_bonus }}, with {{ raise_dice }}{{ bonus_die }} for a raise and
           {{ dice_per_rung }}{{ bonus_die }} per rung ahead. All dice ace.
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
            The exact chance that this is the best hand in any mix of your {{ hole_cards }} hole cards and a board
            of {{ opening_cards }}, or of {{ board_cards }}.
      - ruling: making a hand
      - ruling: top hand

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
      (−{{ wound_penalty }} on trait rolls). Shaken again is {{ shaken_again }} wound. Wild Cards fall at
      {{ wild_card_falls_at }} wounds, Extras at {{ extra_falls_at }}.

      A **benny** rerolls a trait, clears Shaken, or buys a Vigor roll to **soak** a wound for the success and
      each raise.

  - title: If nobody falls
    text: |
      Shuffle, and deal a card each per round. Act from the Ace down, and by suit: {{ suit_order }}. A **Joker**
      acts at will, at +{{ joker_bonus }} to traits and damage; shuffle after its round. The **Shaken** roll Spirit
      to recover, and act only on a raise.
