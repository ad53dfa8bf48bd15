# A framed page with a title, for sheets and mats. What extends it fills its body.
defaults: {title: "", subtitle: "", text: "", footer: ""}
boxes:
  frame: {use: frame}
column:
  face:
    share: 1
    padding: 6mm 7mm 6mm
    gap: 1.5mm
    column:
      title: {text: "{{ title or game.title }}", font: display, bold: yes, font size: 26, line spacing: 1.15, align: centre, lines: 1}
      subtitle:
        text: "{{ subtitle }}"
        font: label
        font size: 11
        bold: yes
        capitals: yes
        letter spacing: 2
        colour: accent
        align: centre
      divider: {use: divider}
      body: {share: 1, gap: 4mm, top: 1mm, column: [{text: "{{ text }}"}]}
      footer: {text: "{{ footer }}", font: label, font size: 8, colour: muted, align: centre}
