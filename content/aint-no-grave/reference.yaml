reference:
  - title: Each turn
    text: |
      Deal a River of **{{ river_size }}** face down, and **{{ hand_size }}** cards each. Then:

      1. Turn up a River card.
      2. All lay down a card, or a poker hand, and reveal.
      3. Act from high to low, and move {{ free_move }} zone. Ties act together.

      **Joker** {{ joker }} and wild, **K** {{ king }}, **Q** {{ queen }}, **J** {{ jack }}, **A** {{ ace }}.
      When the River is done, pass the deal counterclockwise.

  - title: Actions
    text:
      - table:
          name: actions
          heading: Action
          columns:
            What it does: "**{{ lookup(suit_marks, suit) }}.** {{ text }}"
      - |
        **A counter** costs {{ counter_cost }} grit and a card. Against a shot, a ♦ goes down as cover. Against
        Roughhouse, a ♣ cancels it, and if it is equal or higher the attacker loses {{ backfire }} grit.

  - title: Getting shot
    text:
      - |
        A chip that touches the **cover** card misses, and destroys it. If it touches several parts, the victim
        picks an unwounded one. Spend {{ graze_cost }} grit to make a wound (**X**) a graze (**/**), but
        {{ grazes_per_wound }} grazes make a wound.
      - table: {name: wounds, heading: Wound, columns: {What it does: "{{ value }}"}}

  - title: Our rulings, if they ask
    text:
      - |
        - **Can I save my cards?** No. If you hold one, you play one.
        - **Move first, or act first?** Either.
        - **Can a friend counter for me?** No, only you can.
        - **Does cover last?** Until it is hit, or you leave the zone.
      - ruling: empty hand
      - ruling: diving counter
      - ruling: counting grazes
      - break: column

  - title: Techniques
    text:
      - Combine your cards with the face-up River. No spare cards.
      - table:
          name: techniques
          heading: Technique
          columns:
            What it does: "**{{ hand }}.** {{ text }}"
      - ruling: several cards

  - title: Our saloon tricks
    text:
      - table:
          name: saloon tricks
          heading: Trick
          columns:
            What it does: "**{{ hand }}.** {{ text }}"
