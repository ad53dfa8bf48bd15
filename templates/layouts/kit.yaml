# The first page of kit.pdf. A ruler is drawn in the space that it leaves at its foot.
defaults: {title: "", subtitle: "", credit: "", parts: "", steps: ""}
boxes:
  frame: {use: frame}
  corners:
    if: ornaments
    decoration: yes
    margin: 4mm
    colour: line
    boxes:
      - {icon: "{{ ornament.corner }}", size: 20mm, top: 0, left: 0}
      - {icon: "{{ ornament.corner }}", size: 20mm, top: 0, right: 0, rotate: 90}
      - {icon: "{{ ornament.corner }}", size: 20mm, bottom: 0, right: 0, rotate: 180}
      - {icon: "{{ ornament.corner }}", size: 20mm, bottom: 0, left: 0, rotate: 270}
column:
  face:
    share: 1
    padding: 9mm 7% 17mm
    gap: 5mm
    column:
      banner:
        share: 1
        align: centre
        valign: middle
        gap: 2mm
        column:
          emblem: {if: ornaments, icon: "{{ ornament.emblem }}", height: 20%, colour: accent}
          title: {text: "{{ title }}", font: display, font size: 40, line spacing: 1.1, lines: 2, margin: 0 6%}
          subtitle: {text: "{{ subtitle }}", font size: 13, italic: yes, colour: muted}
          flourish: {if: ornaments, icon: "{{ ornament.flourish }}", height: 7mm, colour: muted}
          what: {text: "{{ word('kit heading') }}", font: label, font size: 12, bold: yes, capitals: yes, letter spacing: 3, colour: accent}
          credit: {text: "{{ credit }}", font: label, font size: 9, colour: muted, margin: 0 8%}
      contents:
        heading: "{{ word('kit contents') }}"
        gap: 1.8mm
        column:
          part:
            repeat: parts
            gap: 3mm
            row:
              name: {text: "{{ item.title }}", share: 1.15, font: display, font size: 10.5, lines: 1}
              pages: {text: "{{ item.pages }}", share: 0.7, font: label, font size: 10.5, bold: yes, colour: accent}
              advice: {text: "{{ item.advice }}", share: 3.2, font size: 9.5, line spacing: 1.25}
      making:
        heading: "{{ word('kit making') }}"
        gap: 3mm
        row:
          step:
            repeat: steps
            use: panel
            fill: tint
            gap: 1mm
            column:
              step title: {text: "{{ item.title }}", font: display, font size: 11}
              step text: {text: "{{ item.text }}", font size: 9, line spacing: 1.27}
      ruler: {text: "{{ word('kit ruler') }}", font: label, font size: 8.5, colour: muted, align: centre}
