# One theme feeds both the flowing pages and the fixed pieces.
fonts:
  display: Alfa Slab One
  body: Spectral
  label: Alegreya Sans
colours:
  ink: "#231a14"
  accent: "#9a2f1c"
  muted: "#6b5d50"
  line: "#b5a48c"
  tint: "#f7f1e4"
  paper: "#ffffff"
  red: "#b3261e"
  blue: "#27507a"
ornaments: yes
