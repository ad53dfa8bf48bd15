# What a box's `label` looks like.
text: "{{ label }}"
font: label
font size: 7.5
bold: yes
italic: no
capitals: yes
letter spacing: 0.5
line spacing: 1.15
colour: muted
padding: 0 0 0.5mm
