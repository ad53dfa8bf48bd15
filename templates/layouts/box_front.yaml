# The front of a tuck box. Its top is kept clear for the thumb notch.
defaults: {title: "", subtitle: "", art: "", icon: "{{ ornament.emblem if ornaments }}", colour: "", contents: ""}
with: {colour: "{{ colour or 'accent' }}"}
boxes:
  frame: {use: frame, margin: 11% 6% 4.5%}
column:
  face:
    share: 1
    padding: 16% 11% 8%
    gap: 1.5mm
    align: centre
    valign: middle
    smallest: 4
    column:
      art: {picture: "{{ art }}", share: 1}
      emblem: {if: not art, icon: "{{ icon }}", height: 27%, colour: "{{ colour }}"}
      title: {text: "{{ title }}", font: display, bold: yes, font size: 19, line spacing: 1.1}
      divider: {use: divider}
      subtitle: {text: "{{ subtitle }}", font: label, bold: yes, capitals: yes, letter spacing: 1, colour: "{{ colour }}"}
      contents: {text: "{{ contents }}", font: label, font size: 9, colour: muted}
