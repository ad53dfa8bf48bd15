# The built-in card for a set that is round or a polygon. Its words keep away from the missing corners.
extends: card
boxes:
  face: {padding: 15% 17%}
