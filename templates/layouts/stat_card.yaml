# A stat block as a card: its first scores under the title, and then all the rest.
size: poker
defaults: {title: "", subtitle: "", stat_picture: "", stat_scores: "", stat_text: ""}
boxes:
  frame: {use: frame, margin: 3.2mm}
column:
  face:
    share: 1
    padding: 5.6mm 5.8mm 5.8mm
    gap: 1mm
    align: centre
    column:
      title: {text: "{{ title }}", font: display, bold: yes, font size: 12, line spacing: 1.1, lines: 2, colour: accent, margin: 0 1.5mm}
      subtitle: {text: "{{ subtitle }}", font: label, font size: 8, italic: yes, line spacing: 1.1}
      divider: {use: divider, height: 2.4mm}
      art: {picture: "{{ stat_picture }}", height: 20mm}
      scores:
        if: stat_scores
        fill: tint
        padding: 0.8mm 0.4mm
        gap: 1mm
        row:
          score:
            repeat: stat_scores
            gap: 0
            valign: bottom
            column:
              score label: {text: "{{ key }}", font: label, bold: yes, font size: 7, smallest: 4.5, colour: accent, line spacing: 1.1}
              score value: {text: "{{ item }}", font: label, font size: 9, smallest: 5, line spacing: 1.1, lines: 1}
      text: {text: "{{ stat_text }}", font: label, font size: 10.5, smallest: 5.5, line spacing: 1.2, align: left, valign: top, share: 1}
