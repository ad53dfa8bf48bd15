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
          **3.** Act from high to low. {{ lookup(stock_phrases, "moving") }}
        footer: '{{ lookup(stock_phrases, "ranks") }} {{ lookup(stock_phrases, "ties") }}'
      Grit:
        icon: chip
        text: |
          Spend {{ counter_cost if counter_cost > 0 else "none" }} to **counter** with a card from your hand.
          Spend {{ graze_cost }} to make a wound a **graze**.
          With none left, a punch knocks you out.
        footer: You can hold up to {{ most_grit }} grit.
      Wounds:
        icon: skull
        text: |
          **Head or torso:** you are dead.
          **Arm:** you cannot toss with it.
          **Leg:** {{ lookup(stock_phrases, "limping") }}.
          **Both legs:** you cannot move.
        footer: Mark X for a wound and / for a graze; {{ lookup(stock_phrases, "grazes") }}.
      Cover:
        icon: diamonds
        text: |
          Lay your ♦ on the silhouette when you are shot at.
          A chip that touches it **misses**, and destroys it.
        footer: You lose your cover when you leave the zone.
      The Toss:
        icon: bullet
        text: |
          Slide or flip the chip from a forearm away.
          It counts where it **comes to rest**, and its rim is enough.
        footer: '{{ lookup(stock_phrases, "scenery") }}'
      Minor Foes:
        icon: hat
        text: |
          Each plays the **top card of the deck**.
          No grit, counters or techniques.
          **Any wound or punch** puts them out.
        footer: They never run out of ammo.
      Jobs:
        icon: horseshoe
        text: |
          In the job's zone, **throw away any card** to work at it.
          Your side must **outnumber** the enemy there.
        footer: You cannot work in a grapple.
  - {title: Techniques of your own, layout: blank technique, back: back, copies: 6, with: {back icon: revolver}}

tuck boxes:
  subtitle: Techniques and actions
  icon: revolver
  text: The card you play says when you act and what you can do. Where the chip lands is where the bullet goes.

layouts:
  blank technique:
    size: poker
    boxes:
      - {use: frame, margin: 3mm}
    column:
      - share: 1
        padding: 8mm 8mm 9mm
        gap: 3mm
        column:
          - {icon: revolver, height: 11mm, colour: line}
          - {label: Technique, field: technique}
          - {label: Poker hand, field: poker hand}
          - {label: What it does, field: effect, lines: fill, share: 1}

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
