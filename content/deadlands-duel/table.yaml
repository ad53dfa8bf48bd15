mats:
  - {title: The board, layout: board mat, orientation: landscape}
  - {title: The duelists, layout: seats}

# Enough for four duelists.
tokens:
  - title: Tokens
    layout: marker
    size: 25mm
    rows:
      - {title: Speed, icon: revolver, colour: accent, quantity: 4}
      - {title: Accuracy, icon: star, colour: blue, quantity: 4}
      - {title: Flinched, icon: boot, colour: muted, quantity: 1}
      - {title: Shaken, icon: hat, colour: muted, quantity: 4}
      - {title: Wound, icon: skull, colour: red, quantity: "{{ 4 * (wild_card_falls_at - 1) }}"}
      - {title: Benny, icon: horseshoe, colour: blue, quantity: "{{ 4 * player_bennies }}"}
      - {title: Bullet, icon: bullet, colour: muted, quantity: "{{ 4 * shots }}"}

layouts:
  marker:
    extends: token
    boxes:
      title: {font size: 8, lines: 1}

  # Room for a real poker card.
  place:
    size: poker
    border: muted
    corners: 3.5mm
    padding: 2mm
    defaults: {hint: ""}
    column:
      - share: 1
        border: line
        dashes: 1mm
        corners: 2mm
        padding: 4mm
        gap: 3mm
        align: centre
        valign: middle
        column:
          - {icon: "{{ emblem }}", size: 20mm, colour: line}
          - {text: "{{ caption }}", font: display, font size: 13, colour: muted}
          - {text: "{{ hint }}", italic: yes, colour: muted}

  board mat:
    boxes:
      frame: {use: frame}
    padding: 0
    column:
      - share: 1
        padding: 4mm
        gap: 3mm
        row:
          - padding: 2mm 1mm
            gap: 1.5mm
            column:
              - {text: "{{ game.title }}", font: display, font size: 24, line spacing: 1.05, align: centre}
              - {use: divider}
              - {text: The ladder, font: label, bold: yes, capitals: yes, colour: accent, align: centre}
              - repeat: ladder | reverse | list
                share: 1
                gap: 2mm
                row:
                  - {text: "{{ (ladder | length) + 1 - number }}", width: 9mm, align: right, font: display, font size: 13, colour: accent}
                  - {text: "{{ item }}", font size: 12, lines: 1}
              - text: "**+{{ dice_per_rung }}{{ bonus_die }} damage** for each rung above your foe.{{ ' A Joker is wild.' if jokers else '' }}"
                align: centre
          - width: 197mm
            valign: middle
            gap: 3mm
            columns: 3
            grid:
              - repeat: "[board_cards, 6] | min"  # a page has room for no more
                use: place
                with:
                  emblem: "{{ 'skull' if number == board_cards else 'star' if number >= opening_cards else 'horseshoe' }}"
                  caption: Card {{ number }}
                  hint: >-
                    {{ 'Everybody draws!' if number == board_cards else
                       'Pause. Anyone may shout “Shoot!”' if number >= opening_cards else 'Keep dealing' }}
              - {if: board_cards < 6, use: place, with: {emblem: spades, caption: The deck, hint: "Freshly shuffled{{ ', Jokers and all' if jokers > 1 else '' }}"}}

  seats:
    gap: 2mm
    column:
      - {use: seat, rotate: 180}
      - {shape: line, height: 1mm, dashes: 2mm}
      - {use: seat}

  seat:
    boxes:
      frame: {use: frame}
    column:
      - share: 1
        padding: 4mm
        gap: 2mm
        valign: middle
        column:
          - {text: "{{ game.title }}", font: display, font size: 18, align: centre, lines: 1}
          - gap: 2mm
            height: fit
            align: centre
            row:
              - {use: place, with: {emblem: hat, caption: Hole card, hint: Face down}}
              - {use: place, with: {emblem: revolver, caption: Hole card, hint: Tuck any more under this one}}
              - width: 53mm
                gap: 1mm
                grid:
                  - repeat: [Speed or accuracy, Flinched, Shaken, Wounds, Bennies, Bullets]
                    size: 26mm
                    shape: circle
                    dashes: 1mm
                    padding: 3mm
                    text: "{{ item }}"
                    font: label
                    font size: 9
                    bold: yes
                    capitals: yes
                    colour: muted
                    align: centre
          - text: >-
              Hit on **{{ target_number }}**. Flinched −{{ flinch_penalty }}; speed −{{ speed_penalty }} without Quick
              Draw; each wound −{{ wound_penalty }}. Damage **{{ gun_dice }}{{ gun_die }} + {{ gun_bonus }}**.
            align: centre
