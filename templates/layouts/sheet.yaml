# A character sheet for a game that draws none: a line for each column, and room for notes.
extends: page
with: {title: "{{ game.title }}", subtitle: "{{ words['character sheet'] }}"}
column:
  - gap: 5mm
    height: fit
    grid:
      - repeat: row
        if: key != "title"
        label: "{{ key | replace('_', ' ') }}"
        field: "{{ key }}"
        font size: 12
  - {heading: "{{ words['notes'] }}", field: more notes, lines: fill}
