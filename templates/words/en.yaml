# Every fixed word on a page. A game translates or replaces any of them under its own `words:` key.
# Keep the {names} in braces: they are filled in.
draft: Draft

# In an example's text, a number after one of these words is a label, not a claim.
numbered labels: turn round step beat day example page phase scene chapter figure player

# Cards, sheets, mats and tokens
pieces cards: Cards
pieces sheets: Character sheets
pieces table: Mats and tokens
pieces blank: Blank
pieces sheet number: sheet {number} of {count}
pieces fronts: fronts
pieces backs: backs
pieces long edge: flip on the long edge
pieces short edge: flip on the short edge
pieces by hand: turn the sheet over on its long edge
pieces fold: fold on the dashed line, glue, then cut
pieces tile: "{title}: row {row} of {rows}, column {column} of {columns}. Trim the dashed edges and match the targets."

# Silhouettes, overlays and the practice target.
silhouettes: Silhouettes
silhouette note: "{game}, {size} size. A chip hits every part that it touches."
silhouette scale: Print at actual size, and check the ruler before you laminate.
silhouette chip: Your chip should fit here
silhouette tile: "{title}: row {row}, column {column}. Trim on the dashed lines, and match the crosses."
overlays: Overlays
overlay note: For the {size} figure. Cut on the dashes; match the arrow and the ground line.
overlay note afloat: For the {size} figure. Cut on the dashes; centre it, {height} mm above the ground.
overlay hole: Cut out
cover card: Cover
cover cards: Cover cards
cover cards text: Spares, for when the deck has none to give.
practice title: Practice target
practice text: How steady is your hand?
practice note: "{game}. Ring radii: {radii} mm."
practice toss: Aim at the cross and toss {tosses} chips, one at a time, as you do in play.
practice count: Tally each in the ring where its centre comes to rest, then pick it up.
practice use: Give the counts to a simulation, and it will scatter chips as you do.
practice ring: Ring {number}
practice outside: Outside
toss diagram: Where the chip landed

# The sheet that measures a printer's drift
calibration title: Lining up the backs
calibration front: |
  1. Print both pages on one sheet of plain paper, at actual size: {flip}.
  2. Check the ruler below against a real one.
  3. Turn the sheet over, and hold it up to a light.
calibration back: |
  4. The cross on the front shows through. Read each scale where a line of the cross passes over it.
  5. Give the two readings, RIGHT and then UP, whenever you print backs. For example:
        rulepress build --back-offset=1.5mm,-0.5mm
  A dot beside each scale marks the offset that this sheet was made with.
calibration right: RIGHT, mm
calibration up: UP, mm
