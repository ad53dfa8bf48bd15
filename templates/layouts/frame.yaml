# A border. If the theme has ornaments it is doubled, with a stud at each corner.
boxes:
  outer border: {shape: same, border: muted, thickness: 0.9pt, corners: 1.6mm}
  inner border:
    if: ornaments
    decoration: yes
    shape: same
    margin: 0.8mm
    border: line
    thickness: 0.4pt
    corners: 0.9mm
    padding: 0.7mm
    boxes:
      - {if: square_corners, size: 0.9mm, top: 0, left: 0, fill: accent, rotate: 45}
      - {if: square_corners, size: 0.9mm, top: 0, right: 0, fill: accent, rotate: 45}
      - {if: square_corners, size: 0.9mm, bottom: 0, left: 0, fill: accent, rotate: 45}
      - {if: square_corners, size: 0.9mm, bottom: 0, right: 0, fill: accent, rotate: 45}
