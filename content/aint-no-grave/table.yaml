mats:
  - {title: The River, layout: river, orientation: landscape}
  - {title: Zones, table: main street, layout: zone, with: {place: Main Street}}
  - {title: Zones of the Last Chance, table: last chance map, layout: zone, with: {place: The Last Chance}}
  - {title: Zones of the train, table: mail train map, layout: zone, with: {place: The train}}
  - {title: Zones of the stage road, table: stage road map, layout: zone, with: {place: The stage road}}
  - {title: Zones of your own, layout: blank zone, copies: 2}

# There are chips for five players and a few foes. The Marshal can tick off the rest on the sheet for the gang.
tokens:
  - {title: Dealer, size: 50mm, rows: [{title: Dealer, icon: star, subtitle: Pass to the right, colour: ink}]}
  - title: Markers
    size: 28mm
    rows:
      - {title: Grappled, icon: clubs, colour: ink, copies: 4}
      - {title: Disarmed, icon: revolver, colour: accent, copies: 2}
  - title: Jobs
    layout: clock
    rows:
      - {title: The letter, segments: "{{ mailbag_cards }}"}
      - {title: The brake, segments: "{{ brake_cards }}"}
      - {title: The safe, segments: "{{ safe_cards }}"}
      - {title: Rounds, segments: "{{ highest(mailbag_rounds, brake_rounds, safe_rounds) }}"}
  - title: Ammo
    rows: [{title: Ammo, icon: bullet, colour: red, copies: "{{ ammo_capacity * 7 }}"}]
  - title: Grit
    rows: [{title: Grit, icon: star, colour: blue, copies: "{{ most_grit * 8 }}"}]

standees:
  - {title: Characters, characters: all, layout: gunslinger}
  - title: Foes
    with: {colour: accent}
    rows:
      Ma Calder: {art: silhouettes/standing-woman.svg}
      Boone Calder: {art: silhouettes/standing.svg}
      Little Asa: {art: silhouettes/crouching.svg}
      Cousin Eli: {art: silhouettes/side-on.svg}
      Black Jack Tull: {art: silhouettes/mounted.svg}
      Guard Pruitt: {art: silhouettes/side-on.svg}
      Agent Stroud: {art: silhouettes/standing-woman.svg}
      Hob: {art: silhouettes/standing.svg}
      Nye: {art: silhouettes/crouching.svg}
      Tall Sam: {art: silhouettes/side-on.svg}
  - title: Minor foes
    with: {colour: muted, subtitle: Minor foe}
    rows:
      Lefty: {art: silhouettes/side-on.svg}
      Dutch: {art: silhouettes/standing.svg}
      Slim: {art: silhouettes/crouching.svg}
      Moss: {art: silhouettes/standing-woman.svg}

layouts:
  gunslinger:
    extends: standee
    with: {title: "{{ name }}", colour: blue, art: "{{ portrait }}"}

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
              Turn up a card. Lay down, and reveal. Act from high to low. {{ stock_phrases.moving }}
              {{ stock_phrases.ranks }}
            font: label
            font size: 11
            colour: muted

  zone card:
    size: 90 x 60 mm
    boxes:
      - {use: frame, margin: 3mm}

  zone:
    extends: zone card
    defaults: {place: ""}
    with: {figure: "{{ [row.pose | default(''), row.scenery | default('')] | select | join(', ') }}"}
    column:
      - share: 1
        padding: 6mm 8mm
        gap: 0.8mm
        align: centre
        column:
          - {text: "{{ place }}", use: tag, font size: 7, colour: muted}
          - {text: "The {{ name | title }}", font: display, font size: 16, lines: 1}
          - {text: "{{ text }}", italic: yes, colour: muted, font size: 9}
          - {icon: "{{ icon }}", share: 1, margin: 1mm, colour: line}
          - text: "{{ '♦ Cover' if (cover | string | lower) in ['yes', 'true'] else 'No cover' }}{{ ' · ' ~ figure if figure }}"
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
