# A card for any table. Whatever a row leaves blank takes no room.
# In a deck with no text and no art, the title is the headline, and stands in the middle.
size: poker
defaults: {title: "", subtitle: "", art: "", figures: "", text: "", quote: "", footer: "", headline: "", has heading: yes, has labels: yes, text align: auto}
boxes:
  frame: {use: frame, margin: 3.2mm}
column:
  face:
    share: 1
    padding: 5.8mm 6.5mm 5.4mm
    gap: 1.2mm
    align: centre
    column:
      title: {if: has_heading, text: "{{ title }}", font: display, bold: yes, font size: 12.5, line spacing: 1.12, lines: 4, margin: 0 1.5mm}
      subtitle: {text: "{{ subtitle }}", font: label, font size: 9, bold: yes, colour: accent, line spacing: 1.1}
      divider: {if: has_heading, use: divider, height: 2.6mm}
      middle:
        share: 1
        gap: 1.5mm
        column:
          art: {picture: "{{ art }}", share: 1.2}
          headline: {text: "{{ headline }}", font: display, bold: yes, font size: 12.5, largest: 20, line spacing: 1.15, share: 1}
          text: {text: "{{ text }}", font size: 9.5, largest: 13.5, line spacing: 1.24, align: "{{ text_align }}", share: 1}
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
              figure value: {text: "{{ item }}", font: display, bold: yes, font size: 12.5, colour: accent, smallest: 5, line spacing: 1.1, margin: 0 0.4mm}
              figure label: {if: has_labels, text: "{{ key }}", font: label, font size: 7, smallest: 5, colour: muted, line spacing: 1}
      footer: {text: "{{ footer }}", font: label, font size: 7, colour: muted, line spacing: 1.1, margin: 0 2mm}
