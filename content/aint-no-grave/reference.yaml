reference:
  - title: Each turn
    text: |
      Deal a River of **{{ river_size }}** face down, and hands of **{{ hand_size }}**. Then:

      1. Turn up a River card.
      2. All lay down a card, or a poker hand, and reveal.
      3. Act from high to low. {{ lookup(stock_phrases, "moving") }} {{ lookup(stock_phrases, "ties") }}

      {{ "**Joker** (wild)" if jokers > 0 else "" }} {{ joker if jokers > 0 else "" }}{{ "," if jokers > 0 else "" }}
      **K** {{ king }}, **Q** {{ queen }}, **J** {{ jack }}, **A** {{ ace }}.
      When the River is done, pass the deal counterclockwise.

  - title: Actions
    text:
      - table:
          name: actions
          heading: Action
          columns:
            What it does: "**{{ lookup(suit_marks, suit) }}.** {{ text }}"
      - |
        **A counter** costs a card and {{ counter_cost if counter_cost > 0 else "no" }} grit. Against a shot, a ♦ goes down as
        cover{{ ", if the zone has some†" if diving_counter == "needs cover" else ", even in the open†" }}. Against
        Roughhouse, a ♣ cancels it, and if it is equal or higher the attacker loses {{ backfire if backfire > 0 else "no" }} grit.

  - title: Getting shot
    text:
      - |
        A chip that touches the **cover** card misses, and destroys it.
        {{ lookup(stock_phrases, "scenery") }}† If a chip touches several parts, the victim
        picks an unwounded one. Spend {{ graze_cost }} grit to make a wound (**X**) a graze (**/**), but
        {{ lookup(stock_phrases, "grazes") }}.
      - table: {name: wounds, heading: Wound, columns: {What it does: "{{ value }}"}}

  - title: Our rulings, if they ask
    text:
      - questions:
          Can I save my cards?: No. If you hold one, you play one.
          And if I run out?: empty hand
          Can a friend counter for me?: No, only you can.
          Does cover last?: Until it is hit, or you leave the zone.
          How do I toss?: >-
            Slide or flip the chip from a forearm away. It counts where it comes to rest, and its rim is enough.
          What if I am disarmed?: You cannot shoot until you throw away a card to pick up your gun.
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

  - title: Minor foes and jobs
    text: |
      **A minor foe** plays the top card of the deck each turn. No grit, counters, techniques or ammo count. Any wound
      or punch puts them out.†

      **To work at a job,** throw away a card in its zone, while your side outnumbers the enemy there and you are not in a
      grapple.†
