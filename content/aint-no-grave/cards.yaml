cards:
  - title: Techniques
    table: techniques
    layout: technique
    back: back
    with:
      shown: "{{ sample_hand(hand, aces_in_hands == 'always low') }}"
      colour: accent
      back icon: revolver
  - title: Saloon tricks
    table: saloon tricks
    layout: technique
    back: back
    with:
      shown: "{{ sample_hand(hand, aces_in_hands == 'always low') }}"
      colour: blue
      back icon: horseshoe
  - title: Actions
    table: actions
    layout: action
    back: back
    with: {back icon: hat}
  - title: Reminders
    layout: reminder
    back: back
    with: {back icon: star}
    rows:
      Each Turn:
        icon: star
        text: |
          **1.** Turn up a River card.
          **2.** Lay down a card, or a poker hand. Reveal together.
          **3.** Act from high to low. You may also move {{ free_move }} zone.
        footer: Jokers are wild and high. Aces are low. Ties act together.
      Grit:
        icon: chip
        text: |
          Spend {{ counter_cost }} to **counter** with a card from your hand.
          Spend {{ graze_cost }} to make a wound a **graze**.
          With none left, a punch knocks you out.
        footer: You can hold up to {{ most_grit }} grit.
      Wounds:
        icon: skull
        text: |
          **Head or torso:** you are dead.
          **Arm:** you cannot toss with it.
          **Leg:** discard {{ hobbled_cost }} card to move.
          **Both legs:** you cannot move.
        footer: Mark X for a wound, / for a graze. It takes {{ grazes_per_wound }} grazes to make a wound.
      Cover:
        icon: diamonds
        text: |
          Lay your ♦ on the silhouette when you are shot at.
          A chip that touches it **misses**, and destroys it.
        footer: You lose your cover when you leave the zone.

layouts:
  technique:
    extends: card
    with: {subtitle: "{{ hand | upper }}"}
    boxes:
      title: {lines: 1, font size: 13.5, smallest: 10, top: 1.5mm}
      subtitle: {colour: "{{ colour }}", letter spacing: 1}
      art: {cards: "{{ shown }}", height: 19mm, top: 1.5mm}
      text: {align: centre, font size: 10.5, smallest: 8}

  action:
    extends: card
    with:
      subtitle: "{{ 'ANY SUIT' if suit == 'any' else suit | upper }}"
      footer: "{{ '**Counter: ' ~ suit_marks[counter] ~ '.** ' ~ countered if countered else '**No counter.**' }}"
    boxes:
      title: {lines: 1, font size: 13.5, smallest: 10, top: 1.5mm}
      subtitle: {letter spacing: 1}
      art:
        icon: "{{ 'horseshoe' if suit == 'any' else suit | lower }}"
        colour: "{{ 'red' if suit in ['Hearts', 'Diamonds'] else 'ink' }}"
        height: 14mm
        top: 1.5mm
      text: {align: centre, font size: 9.5}
      footer: {font size: 8, colour: ink}

  reminder:
    extends: card
    with: {subtitle: REMINDER}
    boxes:
      title: {lines: 1, font size: 13.5, top: 1.5mm}
      subtitle: {letter spacing: 1, colour: muted}
      art: {icon: "{{ icon }}", colour: accent, height: 14mm, top: 1.5mm}
      text: {align: left, font size: 9.5, line spacing: 1.35}
      footer: {font size: 8, colour: ink}
