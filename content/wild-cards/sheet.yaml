sheets:
  - title: Character sheet
    layout: sheet
    blank: yes
    characters: [Desperado, Josie Lark, Doc Tolliver, Paloma Reyes, Amos Bell]
    rule: character
  - {title: The Dealer's foes, layout: foes, blank: yes}

layouts:
  sheet:
    extends: page
    with: {title: "{{ game.title }}", subtitle: Character sheet}
    column:
      - gap: 6mm
        row:
          - {label: Name, field: name, share: 3, font size: 13}
          - {label: Player, field: player, share: 2, font size: 13}
      - {label: Who you are, field: concept, font size: 11}

      - heading: Suits
        top: 2mm
        gap: 3mm
        row:
          - repeat: suits
            as: suit
            use: panel
            align: centre
            with: {suit_name: "{{ key[2:] }}"}
            column:
              - {icon: "{{ suit_name | lower }}", size: 13mm, colour: "{{ 'red' if suit_name in ['Hearts', 'Diamonds'] else 'ink' }}"}
              - {text: "{{ suit_name }}", font: display, font size: 13}
              - {field: "{{ suit_name | lower }}", size: 19mm, shape: circle, font: display, font size: 24}
              - {text: "{{ suit.stands_for }}", italic: yes, font size: 9, colour: muted}
      - text: >-
          Spend {{ points }} points, {{ lowest_score }} to {{ highest_score }} in each suit, then add
          {{ gun_bonus }} for your Gun. Roll a {{ die }} per point, or play up to a card per point.
        align: centre
        font size: 9

      - gap: 7mm
        top: 2mm
        height: 52mm
        row:
          - heading: Gun
            gap: 4mm
            row:
              - width: 34mm
                border: ink
                corners: 3mm
                padding: 3mm
                align: centre
                valign: middle
                column:
                  - {icon: revolver, size: 17mm, colour: muted}
                  - {field: gun, font: display, font size: 18, height: 10mm}
                  - {text: Its card, font: label, font size: 8, capitals: yes, colour: muted}
              - {label: Make and history, field: gun story, lines: fill}
          - heading: Wounds
            column:
              - gap: 4mm
                row:
                  - {field: wounds, size: 19mm, shape: circle, align: centre, font: display, font size: 24}
                  - text: >-
                      Your score in the Gun's suit plus your score in Clubs. Mark a circle for each wound:
                      when you have marked this many, you are **out of commission**.
                    font size: 9
              - label: Wounds taken
                top: 3mm
                columns: 8
                grid:
                  - {check: taken, repeat: "2 * (highest_score + gun_bonus)", shape: circle, size: 8mm}

      - gap: 7mm
        row:
          - {heading: Gear, field: gear, lines: fill}
          - {heading: Friends and enemies, field: notes, lines: fill}

      - use: panel
        fill: tint
        height: fit
        column:
          - text: >-
              **Hold {{ hand_size }} cards.** Jack {{ jack }}, Queen {{ queen }}, King {{ king }}. An **Ace** of the
              suit {{ 'or a **Joker**' if jokers else '' }} wins outright{% if extra_wound %}, and deals {{ extra_wound }}
              extra wound{{ '' if extra_wound == 1 else 's' }}{% endif %}. If both sides play one, an
              Ace counts {{ ace }}{{ ' and a Joker ' ~ joker if jokers else '' }}.
            align: centre
            font size: 9

  foes:
    extends: page
    with: {title: "{{ game.title }}", subtitle: The Dealer’s foes}
    column:
      - repeat: 4
        share: 1
        gap: 4mm
        row:
          - {repeat: 2, share: 1, use: foe}

  foe:
    use: panel
    gap: 2.5mm
    column:
      - {label: Gang or boss, lines: 1, field: foe}
      - gap: 2mm
        height: fit
        row:
          - repeat: [spades, hearts, diamonds, clubs]
            gap: 1mm
            row:
              - {icon: "{{ item }}", size: 7mm, colour: "{{ 'red' if item in ['hearts', 'diamonds'] else 'ink' }}"}
              - {field: "foe {{ item }}", size: 10mm, shape: circle}
      - label: Wounds
        columns: 10
        height: fit
        grid:
          - {check: foe wound, repeat: 20, shape: circle, size: 6mm}
