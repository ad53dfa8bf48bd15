sheets:
  - title: Duelist's sheet
    layout: sheet
    blank: yes
    characters: [Mercy, Deacon, Lucky Wen]
    rule: toughness

layouts:
  sheet:
    extends: page
    with: {title: "{{ game.title }}", subtitle: Duelist’s sheet}
    column:
      - gap: 6mm
        row:
          - {label: Name, field: full name, share: 3, font size: 13}
          - {label: Player, field: player, share: 2, font size: 13}
      - {label: What they say of you in town, field: concept, font size: 11}
      - gap: 8mm
        font size: 10
        row:
          - {check: is player, value: "{{ kind == 'player' }}", text: Player’s Wild Card}
          - {check: is villain, value: "{{ kind == 'villain' }}", text: GM’s Wild Card}
          - {check: is extra, value: "{{ kind == 'extra' }}", text: Extra (no Wild Die)}

      - heading: Traits
        gap: 2.5mm
        row:
          - {use: trait, with: {trait: Shooting, use for: Hitting your mark}}
          - {use: trait, with: {trait: Taunt, use for: Cutting words}}
          - {use: trait, with: {trait: Intimidation, use for: A hard stare}}
          - {use: trait, with: {trait: Spirit, use for: Clearing Shaken}}
          - {use: trait, with: {trait: Vigor, use for: Soaking wounds}}
      - text: >-
          Roll the die and your {{ wild_die }} Wild Die, and keep the better. Succeed on **{{ target_number }}**,
          with a raise for each {{ raise }} more. A blank skill is {{ untrained_die }} − {{ untrained_penalty }}.
        align: centre
        font size: 9

      - gap: 7mm
        height: fit
        row:
          - heading: Edges
            gap: 2.5mm
            column:
              - {check: quick draw, text: "**Quick Draw.** No penalty for speed."}
              - {check: duelist, text: "**Duelist.** {{ cards_per_grit }} more hole card{{ '' if cards_per_grit == 1 else 's' }} per point of Grit."}
              - gap: 4mm
                top: 1mm
                row:
                  - {use: figure, with: {figure: Grit}}
                  - {use: figure, with: {figure: Armour}}
                  - {use: figure, with: {figure: Toughness}}
              - text: Grit counts only for a Duelist. Toughness is {{ base_toughness }} + half your Vigor die + armour.
                font size: 9
                align: centre
          - heading: Revolver
            gap: 2.5mm
            column:
              - gap: 4mm
                row:
                  - {icon: revolver, size: 24mm, colour: muted}
                  - valign: middle
                    gap: 0.5mm
                    column:
                      - {text: "{{ gun_dice }}{{ gun_die }} + {{ gun_bonus }}", font: display, font size: 16}
                      - text: >-
                          +{{ raise_dice }}{{ bonus_die }} for a raise, and +{{ dice_per_rung }}{{ bonus_die }} per
                          rung ahead. Ignores {{ piercing }} armour.
                        font size: 9
              - label: Shots fired
                columns: 8
                height: fit
                grid:
                  - {check: fired, repeat: shots, shape: circle, size: 8mm}

      - gap: 7mm
        height: fit
        row:
          - heading: Wounds
            gap: 1mm
            columns: 6
            grid:
              - {use: mark, with: {mark: Shaken}}
              - repeat: wild_card_falls_at - 1
                use: mark
                with: {mark: "−{{ number * wound_penalty }}"}
              - {use: mark, with: {mark: Down}}
          - heading: Bennies spent
            gap: 2mm
            column:
              - columns: 7
                height: fit
                grid:
                  - repeat: villain_bennies if kind == 'villain' else player_bennies
                    check: spent
                    shape: circle
                    size: 9mm
              - {text: "Reroll a trait, soak a hit, or stop being Shaken.", font size: 9}

      - gap: 7mm
        row:
          - {heading: Gear, field: gear, lines: fill}
          - {heading: Notches on the grip, field: notches, lines: fill}

      - use: panel
        fill: tint
        height: fit
        column:
          - text: >-
              **Face off:** flinch, and shoot at −{{ flinch_penalty }}. **Watch the board,** and shout “Shoot!” when
              you like your hand. **Speed** fires first, at −{{ speed_penalty }}; **accuracy** fires back.
            align: centre
            font size: 9

  trait:
    use: panel
    padding: 2.5mm 1mm
    align: centre
    gap: 1.5mm
    column:
      - {text: "{{ trait }}", font: display, font size: 11, lines: 1}
      - {field: "{{ trait | lower }}", size: 18mm, shape: circle, font: display, font size: 16}
      - {text: "{{ use_for }}", italic: yes, font size: 9, colour: muted}

  figure:
    align: centre
    gap: 1mm
    column:
      - {field: "{{ figure | lower }}", size: 14mm, border: line, corners: 1.5mm, font: display, font size: 16}
      - {text: "{{ figure }}", font: label, font size: 8, bold: yes, capitals: yes, colour: muted}

  mark:
    align: centre
    gap: 1mm
    column:
      - {check: "hurt {{ mark }}", shape: circle, size: 9mm}
      - {text: "{{ mark }}", font: label, font size: 9, bold: yes, colour: muted}
