# A card for any table. Whatever a row leaves blank takes no room.
size: poker
defaults: {title: "", subtitle: "", art: "", figures: "", text: "", quote: "", footer: ""}
boxes:
  frame: {use: frame, margin: 3.2mm}
column:
  face:
    share: 1
    padding: 5.8mm 6.5mm 5.4mm
    gap: 1.2mm
    align: centre
    column:
      title: {text: "{{ title }}", font: display, bold: yes, font size: 12.5, line spacing: 1.12, lines: 3, margin: 0 1.5mm}
      subtitle: {text: "{{ subtitle }}", font: label, font size: 9, bold: yes, colour: accent, line spacing: 1.1}
      divider: {use: divider, height: 2.6mm}
      middle:
        share: 1
        gap: 1.5mm
        column:
          art: {picture: "{{ art }}", share: 1.2}
          text: {text: "{{ text }}", font size: 9.5, line spacing: 1.24, align: auto, share: 1}
      quote: {text: "{{ quote }}", font size: 8, italic: yes, colour: muted, line spacing: 1.15}
      figures:
        if: figures
        gap: 1mm
        row:
          figure:
            repeat: figures
            gap: 0
            valign: bottom
            column:
              figure value: {text: "{{ item }}", font: display, bold: yes, font size: 11, colour: accent, lines: 1}
              figure label: {text: "{{ key }}", font: label, font size: 7, smallest: 5, colour: muted, line spacing: 1}
      footer: {text: "{{ footer }}", font: label, font size: 7, colour: muted, line spacing: 1.1, margin: 0 2mm}
