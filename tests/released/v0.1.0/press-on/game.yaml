format: 1
title: Press On
plugins: [luck.py]

values: {bust: 1}
rules:
  press: {python: press}
sentences:
  adds: a {face} brings the pot to {pot}
  busts: a {face} loses everything

sections:
  - title: Pressing
    examples:
      - title: Just enough
        rule: press
        given: {goal: 8, dice: [5, 4]}
        text: "[A 5 brings the pot to 5], and [a 4 brings the pot to 9]. That scores [81](squared(pot))."
