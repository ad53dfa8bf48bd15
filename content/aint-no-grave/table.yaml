mats:
  - {title: The River, layout: river, orientation: landscape}
  - {title: Zones, table: main street, layout: zone}
  - {title: Zones of your own, layout: blank zone, copies: 2}

tokens:
  - {title: Dealer, size: 50mm, rows: [{title: Dealer, icon: star, subtitle: Pass to the right, colour: ink}]}
  - title: Ammo
    rows: [{title: Ammo, icon: bullet, colour: red, copies: "{{ ammo_capacity * 5 }}"}]
  - title: Grit
    rows: [{title: Grit, icon: star, colour: blue, copies: "{{ most_grit * 5 }}"}]

layouts:
  river:
    boxes:
      - {use: frame}
    column:
      - share: 1
        padding: 8mm 2.5mm 7mm
        gap: 2mm
        align: centre
        column:
          - {text: The River, font: display, font size: 34}
          - {use: divider, margin: 0 30mm}
          - gap: 1mm
            top: 3mm
            row:
              - repeat: river_size
                # A longer River than a page can hold gets narrower places.
                width: "{{ '63.5mm' if river_size < 5 else 96 // river_size ~ '%' }}"
                height: 88.9mm
                border: muted
                corners: 3mm
                fill: tint
                valign: middle
                column:
                  - {text: TURN, use: tag, font size: 12, letter spacing: 3, colour: muted}
                  - {text: "{{ number }}", font: display, font size: 54, colour: line}
                  - {icon: flourish, height: 6mm, colour: line}
          - share: 1
            top: 3mm
            width: 250mm
            gap: 5mm
            row:
              - repeat: actions
                if: item.suit != 'any'
                share: 1
                gap: 1mm
                column:
                  - {text: "{{ suit_marks[item.suit] | first }} {{ key }}", font: display, font size: 14, lines: 1}
                  - {text: "{{ item.text }}", font size: 10.5, line spacing: 1.2}
          - {use: divider, margin: 0 30mm}
          - margin: 1mm 4mm 2mm
            gap: 2.5mm
            row:
              - repeat: tables[usual_techniques | replace(' ', '_')]
                gap: 0.5mm
                column:
                  - {text: "{{ item.hand }}", use: tag, colour: accent, letter spacing: 0}
                  - {text: "{{ key }}", font: display, font size: 8.5, line spacing: 1.1}
          - text: >-
              Turn up a card. Lay down, and reveal. Act from high to low, and move {{ free_move }} zone.
              Jokers are wild and high, and Aces are low.
            font: label
            font size: 11
            colour: muted

  zone card:
    size: 90 x 60 mm
    boxes:
      - {use: frame, margin: 3mm}

  zone:
    extends: zone card
    column:
      - share: 1
        padding: 6mm 8mm
        gap: 1mm
        align: centre
        column:
          - {text: "The {{ name | title }}", font: display, font size: 17, lines: 1}
          - {text: "{{ text }}", italic: yes, colour: muted, font size: 9}
          - {icon: "{{ icon }}", share: 1, margin: 1mm, colour: line}
          - text: "{{ '♦ Cover' if (cover | string | lower) in ['yes', 'true'] else 'No cover' }}"
            use: tag
            font size: 10
            colour: accent
          - {text: "**Next to:** {{ next_to | join(', ') }}", font: label, font size: 9.5, line spacing: 1.1}
          - {text: "**Sees:** {{ sees | join(', ') or 'no other zone' }}", font: label, font size: 9.5}

  blank zone:
    extends: zone card
    column:
      - share: 1
        padding: 7mm 8mm
        gap: 1.5mm
        column:
          - {label: Zone, field: zone}
          - {label: Next to, field: next to}
          - {label: Sees, field: sees}
          - {check: cover, text: Has cover}
