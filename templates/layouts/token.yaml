# A token: round and the size of a poker chip, unless its set gives it another shape or size.
size: chip
shape: circle
border: line
thickness: 0.4pt
defaults: {title: "", subtitle: "", icon: "", art: "", colour: ""}
with: {colour: "{{ colour or 'accent' }}"}
boxes:
  ring: {shape: same, margin: 5%, border: "{{ colour }}", thickness: 1.2pt}
  stitching: {if: ornaments, decoration: yes, shape: same, margin: 8%, border: line, dashes: 0.7mm}
column:
  face:
    share: 1
    padding: 17% 17% 19%
    gap: 0.5mm
    align: centre
    valign: middle
    column:
      icon: {icon: "{{ icon }}", height: 46%, margin: 0 15%, colour: "{{ colour }}"}
      art: {if: not icon and is_picture(art), picture: "{{ art }}", share: 1, margin: 0 5%}
      title:
        text: "{{ title }}"
        font: display
        bold: yes
        # A number or a letter that stands alone fills the token.
        font size: "{{ 14 if icon or art or subtitle or title | string | length > 3 else 36 }}"
        smallest: 5
        line spacing: 1.1
        lines: 3
      subtitle: {text: "{{ subtitle }}", font: label, font size: 7.5, smallest: 5, colour: muted, line spacing: 1, margin: 0 8%}
