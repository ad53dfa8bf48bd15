# Carved capitals, deep green and old gold, with leaves at the corners.
fonts:
  display: Cinzel
  body: Spectral
  label: Alegreya Sans
colours:
  ink: "#1f1d1a"
  accent: "#1f5142"
  muted: "#625a48"
  line: "#c0a35e"
  tint: "#f6f2e3"
  paper: "#ffffff"
  red: "#9e2a22"
  blue: "#2b4a7c"
ornaments: yes
ornament icons: {emblem: windrose, corner: ivy, flourish: garland, stud: glint}
