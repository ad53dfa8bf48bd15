# What a box's `heading` looks like.
padding: 0 0 1.5mm
align: left
row:
  words: {text: "{{ heading }}", width: fit, font: display, bold: yes, font size: 11, colour: accent, italic: no, lines: 1}
  rule: {shape: line, share: 1, thickness: 0.5pt}
