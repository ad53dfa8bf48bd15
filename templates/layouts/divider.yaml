# A line across, with a stud in the middle if the theme has ornaments.
height: 3mm
gap: 0
row:
  - {shape: line, share: 1, thickness: 0.5pt}
  - {if: ornaments, icon: "{{ ornament.stud }}", size: 2.4mm, margin: 0 1.2mm, colour: accent}
  - {shape: line, share: 1, thickness: 0.5pt}
