# The two sides of a tuck box.
extends: box end
boxes:
  title: {rotate: 90, margin: 4% 0, font size: 14}
