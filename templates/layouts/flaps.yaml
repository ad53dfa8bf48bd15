# What lies under the panels of a standee or a tuck box, and shows on its flaps.
defaults: {colour: ""}
fill: "{{ colour ~ ' 15%' if colour else 'tint' }}"
