# The back of a tuck box, with its text if it has one.
defaults: {title: "", text: "", icon: "{{ ornament.emblem if ornaments }}", colour: "", contents: ""}
with: {colour: "{{ colour or 'accent' }}"}
boxes:
  frame: {use: frame, margin: 4.5% 6%}
column:
  face:
    share: 1
    padding: 9% 12%
    align: centre
    valign: middle
    smallest: 4
    column:
      emblem: {icon: "{{ icon }}", height: 14%, colour: "{{ colour }}"}
      title: {text: "{{ title }}", font: display, bold: yes, font size: 13, line spacing: 1.1}
      divider: {use: divider}
      text: {text: "{{ text }}", font size: 9.5}
      contents: {text: "{{ contents }}", font: label, font size: 9, colour: muted}
