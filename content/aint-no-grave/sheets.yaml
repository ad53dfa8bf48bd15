sheets:
  - {title: Character sheet, layout: character, blank: yes, characters: all}
  - {title: The gang, layout: gang}

layouts:
  character:
    extends: page
    with:
      title: "{{ full_name or game.title }}"
      subtitle: "{{ game.title if full_name else 'Character sheet' }}"
      footer: "Spend {{ counter_cost }} grit to counter, or {{ graze_cost }} to make a wound a graze. With none left, a punch knocks you out."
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
          - {label: They say, field: story, share: 3}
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
                valign: middle
                column:
                  - row:
                      - {text: "{{ key }}", font: display, font size: 9, lines: 1, share: 3}
                      - {text: "{{ item.hand }}", use: tag, colour: accent, align: right, share: 2}
                  - {text: "{{ item.text }}", font size: 8, line spacing: 1.12}
      - height: 46mm
        gap: 6mm
        row:
          - heading: Grit
            share: 1
            row:
              - {repeat: most_grit, use: chip place, with: {icon: star, colour: blue, mark: grit}}
          - heading: Ammo
            share: 1
            row:
              - {use: cylinder}

  tag: {font: label, font size: 8, bold: yes, capitals: yes, letter spacing: 0.5, lines: 1}

  chip place:
    share: 1
    boxes:
      - {shape: circle, border: "{{ colour }}", dashes: 1mm}
      - {icon: "{{ icon }}", colour: "{{ colour }} 25%", margin: 27%}

  cylinder:
    share: 1
    columns: "{{ ((load | int) + 1) // 2 }}"
    grid:
      - {repeat: load | int, use: chip place, with: {icon: bullet, colour: red}}

  # The figure faces you, so its right side is on your left.
  body:
    column:
      - share: 1
        boxes:
          - {picture: silhouettes/standing.svg, margin: 0 10mm}
          - {use: wound box, with: {part: head}, top: 0, right: 0}
          - {use: wound box, with: {part: torso}, top: 20%, right: 0}
          - {use: wound box, with: {part: right arm}, top: 42%, left: 0}
          - {use: wound box, with: {part: left arm}, top: 42%, right: 0}
          - {use: wound box, with: {part: right leg}, top: 70%, left: 0}
          - {use: wound box, with: {part: left leg}, top: 70%, right: 0}
      - text: >-
          Mark a graze **/** and a wound **X**. {{ grazes_per_wound }} grazes make a wound.
          **Head, torso:** dead. **Arm:** no tossing with it. **Leg:** discard {{ hobbled_cost }} to move.
          **Both legs:** no moving.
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
      footer: "Mark a graze / and a wound X. {{ grazes_per_wound }} grazes make a wound. Tick off grit and ammo as they are spent."
    column:
      - share: 1
        gap: 4mm
        grid:
          - {repeat: 6, use: foe}

  foe:
    use: panel
    gap: 3mm
    row:
      - {picture: silhouettes/standing.svg, width: 30mm}
      - share: 1
        gap: 1.6mm
        column:
          - {label: Name, field: foe}
          - {label: Zone, field: zone}
          - gap: 1mm
            row:
              - {text: Grit, use: tag, colour: blue, width: 11mm}
              - {check: grit, repeat: most_grit, shape: circle, size: 5mm}
          - gap: 1mm
            row:
              - {text: Ammo, use: tag, colour: red, width: 11mm}
              - {check: ammo, repeat: ammo_capacity, shape: circle, size: 5mm}
          - share: 1
            gap: 1mm
            grid:
              - repeat: tables.body
                gap: 1mm
                row:
                  - {field: "{{ key }}", size: 6mm, border: ink, corners: 0.8mm, align: centre}
                  - {text: "{{ key }}", font: label, font size: 8, share: 1}
