# A clock to cut out, with its name under it, or a line to write the name on.
size: 45 x 55 mm
defaults: {title: "", segments: "", filled: ""}
padding: 4mm
column:
  clock: {clock: "{{ filled or 0 }}/{{ segments or 4 }}", share: 1}
  title: {text: "{{ title }}", height: 8mm, font: display, bold: yes, font size: 11, line spacing: 1.05, align: centre}
  blank title: {if: not title, field: title, height: 8mm, align: centre}
