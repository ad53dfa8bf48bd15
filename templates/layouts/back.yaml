# The back of a card. It keeps well inside the edge, so a printer's drift does not show.
size: poker
defaults: {title: "", subtitle: "", icon: "{{ ornament.emblem if ornaments }}"}
boxes:
  frame: {use: frame, margin: 4.5mm}
  corners:
    if: ornaments
    decoration: yes
    margin: 7.5mm
    colour: line
    boxes:
      - {if: square_corners, icon: "{{ ornament.corner }}", size: 13mm, top: 0, left: 0}
      - {if: square_corners, icon: "{{ ornament.corner }}", size: 13mm, top: 0, right: 0, rotate: 90}
      - {if: square_corners, icon: "{{ ornament.corner }}", size: 13mm, bottom: 0, right: 0, rotate: 180}
      - {if: square_corners, icon: "{{ ornament.corner }}", size: 13mm, bottom: 0, left: 0, rotate: 270}
column:
  face:
    share: 1
    padding: 9mm
    align: centre
    valign: middle
    column:
      emblem: {icon: "{{ icon }}", height: 22%, colour: accent}
      title: {text: "{{ title }}", font: display, bold: yes, font size: 16, line spacing: 1.1, lines: 4}
      divider: {if: ornaments, icon: "{{ ornament.flourish }}", height: 5mm, colour: muted}
      subtitle: {text: "{{ subtitle }}", font: label, bold: yes, capitals: yes, letter spacing: 1, colour: muted}
