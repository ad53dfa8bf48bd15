# One face of a standee: a picture or an icon, above a band with its name.
size: 25 x 38 mm
fill: paper
defaults: {title: "", subtitle: "", art: "", icon: "", colour: ""}
with: {colour: "{{ colour or 'accent' }}"}
gap: 0
column:
  figure:
    share: 1
    padding: 7% 7% 5%
    boxes:
      art: {picture: "{{ art }}", valign: bottom}
      icon: {if: not art, icon: "{{ icon }}", margin: 8%, colour: "{{ colour }}"}
      initial: {if: not art and not icon, text: "{{ (title | string)[:1] }}", font: display, bold: yes, font size: 44, line spacing: 1, align: centre, colour: "{{ colour }}"}
  band:
    height: 27%
    fill: "{{ colour }}"
    bleed: yes
    padding: 0.6mm 5%
    gap: 0
    align: centre
    valign: middle
    colour: "{{ readable_on(colour) }}"
    column:
      title: {text: "{{ title }}", font: label, bold: yes, font size: 10, smallest: 4, line spacing: 1.05}
      subtitle: {text: "{{ subtitle }}", font: label, font size: 6.5, smallest: 4, line spacing: 1.05}
