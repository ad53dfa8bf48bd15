# The lid and the bottom of a tuck box.
defaults: {title: "", colour: ""}
with: {colour: "{{ colour or 'accent' }}"}
fill: "{{ colour }}"
padding: 0.8mm
boxes:
  title:
    text: "{{ title }}"
    margin: 0 4%
    font: display
    bold: yes
    font size: 12
    smallest: 3
    line spacing: 1.05
    align: centre
    colour: "{{ readable_on(colour) }}"
