reference:
  - title: The duel
    text:
      - |
        1. **Face off.** Deal {{ hole_cards }} hole cards each. Roll Taunt or Intimidation: the lower total
           **flinches**, for −{{ flinch_penalty }} on the shot. A tie deals {{ tie_cards }} more each.
        2. **Luck of the draw.** Turn up {{ opening_cards }} cards, then singly to {{ board_cards }}, until someone
           shouts "Shoot!" Jokers are wild.
        3. **Reach for it!** From whoever flinched, declare **speed** (−{{ speed_penalty }} without Quick Draw) or
           **accuracy**. Then show hands.
        4. **Swappin' lead.** Speed fires, then accuracy, hitting on {{ target_number }}. Damage is
           {{ gun_dice }}{{ gun_die }} + {{ gun_bonus }}, with {{ raise_dice }}{{ bonus_die }} for a raise and
           {{ dice_per_rung }}{{ bonus_die }} per rung ahead. All dice ace.

        Damage that reaches Toughness **shakes**; each full {{ raise }} over is a **wound**.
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
            First call: {chance: rung(best_hand(draw(hole_cards + opening_cards))) == rung, decimals: 2}
            Last card: {chance: rung(best_hand(draw(hole_cards + board_cards))) == rung, decimals: 2}
          note: The exact chance that this is the best hand among your hole cards and the board.

  - title: Bonus dice
    text:
      - grid:
          wide: yes
          rows: {name: mine, over: ladder, heading: Your hand}
          columns: {name: theirs, over: ladder, heading: Your foe's hand}
          formula: bonus_dice(mine, theirs)
