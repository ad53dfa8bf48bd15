sheets:
  - {title: Character sheet, layout: character, blank: yes, characters: all}
  - {title: The Gang, layout: gang}

layouts:
  character:
    extends: page
    with:
      title: "{{ full_name or game.title }}"
      subtitle: "{{ game.title if full_name else 'Character sheet' }}"
      footer: "Spend {{ counter_cost or 'no' }} grit to counter, or {{ graze_cost }} to make a wound a graze. With none left, a punch knocks you out."
      load: "{{ capacity if capacity and guns == 'by weapon' else ammo_capacity }}"
      set: "{{ (techniques or usual_techniques) | replace(' ', '_') }}"
    column:
      - gap: 5mm
        row:
          - {label: Name, field: full name, share: 2}
          - {label: Trade, field: trade, share: 3}
      - gap: 5mm
        row:
          - {label: Weapon, field: weapon, share: 2}
          - {label: Reputation, field: story, share: 3}
      - share: 1
        gap: 6mm
        row:
          - {heading: Wounds, share: 1, use: body}
          - heading: "{{ (techniques or usual_techniques) | capitalize }}"
            share: 1
            gap: 0.6mm
            column:
              - repeat: tables[set]
                share: 1
                gap: 0
                column:
                  - row:
                      - {text: "{{ key }}", font: display, font size: 9, lines: 1, share: 3}
                      - {text: "{{ item.hand }}", use: tag, colour: accent, align: right, share: 2}
                  - {text: "{{ item.text }}", font size: 8.5, line spacing: 1.12}
      - gap: 6mm
        row:
          - {heading: Grit, share: 1, use: chips, with: {icon: star, colour: blue, kind: grit, full: "{{ most_grit }}"}}
          - {heading: Ammo, share: 1, use: chips, with: {icon: bullet, colour: red, kind: ammo, full: "{{ load }}"}}

  tag: {font: label, font size: 8, bold: yes, capitals: yes, letter spacing: 0.5, lines: 1}

  # A true-size place for the stack, and a track for tables that are short of chips.
  chips:
    gap: 4mm
    row:
      - size: chip
        boxes:
          - {shape: circle, border: "{{ colour }}", dashes: 1mm}
          - {icon: "{{ icon }}", colour: "{{ colour }} 25%", margin: 27%}
      - share: 1
        valign: middle
        column:
          - {text: "{{ full }} {{ colour }} {{ 'chip' if full | int == 1 else 'chips' }}", font: display, font size: 12, colour: "{{ colour }}"}
          - {text: "Stack them here, or tick them off.", font size: 8, italic: yes, colour: muted}
          - columns: 6
            gap: 1mm
            grid:
              - {check: "{{ kind }} spent", repeat: full | int, shape: circle, size: 6mm}

  # The figure faces you, so its right side is on your left.
  body:
    gap: 0
    column:
      - {}
      - height: 116mm
        boxes:
          - {picture: "{{ portrait | default('') or 'silhouettes/standing.svg' }}", margin: 0 4mm}
          - {use: wound box, with: {part: head}, top: 2%, right: -3mm}
          - {use: wound box, with: {part: torso}, top: 19%, right: -3mm}
          - {use: wound box, with: {part: right arm}, top: 44%, left: 0}
          - {use: wound box, with: {part: left arm}, top: 36%, right: -3mm}
          - {use: wound box, with: {part: right leg}, top: 82%, left: 0}
          - {use: wound box, with: {part: left leg}, top: 82%, right: -3mm}
      - {}
      - text: >-
          Mark a graze **/** and a wound **X**; {{ stock_phrases.grazes }}.
          **Head, torso:** dead. **Arm:** no tossing with it. **Leg:** {{ stock_phrases.limping }}.
          **Both legs:** no moving. Pencil the corners of your cover card on the figure.
        font size: 8
        line spacing: 1.15
        align: centre

  wound box:
    size: 16 x 14 mm
    gap: 0.3mm
    align: centre
    column:
      - {text: "{{ part }}", use: tag, font size: 7, letter spacing: 0, colour: muted}
      - {field: "{{ part }}", size: 10mm, border: ink, fill: paper, corners: 1mm, font size: 16}

  gang:
    extends: page
    with:
      subtitle: "{{ game.title }}"
      footer: "Mark a graze / and a wound X; {{ stock_phrases.grazes }}. Tick off grit and ammo as they are spent. Minor foes need no box."
    column:
      - share: 1
        gap: 4mm
        grid:
          - {repeat: 6, use: foe}

  foe:
    use: panel
    gap: 3mm
    row:
      - {picture: "silhouettes/standing{{ '-woman' if number in [2, 5] else '' }}.svg", width: 30mm}
      - share: 1
        gap: 2.6mm
        column:
          - {label: Name, field: foe}
          - {label: Zone, field: zone}
          - gap: 1mm
            row:
              - {text: Grit, use: tag, colour: blue, width: 11mm}
              - {use: track, with: {kind: grit, full: "{{ most_grit }}"}}
          - gap: 1mm
            row:
              - {text: Ammo, use: tag, colour: red, width: 11mm}
              - {use: track, with: {kind: ammo, full: "{{ ammo_capacity }}"}}
          - share: 1
            gap: 1mm
            valign: middle
            grid:
              - repeat: tables.body
                gap: 1mm
                row:
                  - {field: "{{ key }}", size: 7mm, border: ink, corners: 0.8mm, align: centre}
                  - {text: "{{ key }}", font: label, font size: 8, share: 1}

  track:
    share: 1
    columns: 7
    gap: 0.5mm
    grid:
      - {check: "{{ kind }}", repeat: full | int, shape: circle, size: 5mm}
