# A neutral look, for a game of any kind.
fonts:
  display: Alegreya Sans
  body: Spectral
  label: Alegreya Sans
colours:
  ink: "#1b1e23"
  accent: "#24527a"
  muted: "#5a616b"
  line: "#b4bac2"
  tint: "#eef2f6"
  paper: "#ffffff"
  red: "#b3261e"
  blue: "#24527a"
