# Lengths are in millimetres. Left and right are the gunslinger's own.
silhouettes:
  parts: [head, torso, left arm, right arm, left leg, right leg]
  sizes: {small: 240, large: 360}
  chip: 39
  cover card: poker
  practice rings: [20, 40, 60, 80]
  practice tosses: 20
  style: outline
  colours:
    head: muted
    torso: accent
    left arm: blue
    right arm: blue
    left leg: muted
    right leg: muted

  poses:
    standing:
      drawing: silhouettes/standing.svg
      text: Square on, out in the open. Use this one unless the story says otherwise.
    standing woman:
      drawing: silhouettes/standing-woman.svg
      text: Square on, out in the open. Use her or him, whichever is more like the target.
    side-on:
      drawing: silhouettes/side-on.svg
      text: For a shooter who leads with a shoulder, or who is running across the street.
    crouching:
      drawing: silhouettes/crouching.svg
      text: For anyone kneeling, ducking or creeping along a roof.
    mounted:
      drawing: silhouettes/mounted.svg
      text: For a rider. A chip that touches only the horse is a miss.

  overlays:
    window:
      drawing: overlays/window.svg
      text: For a shooter holed up indoors.
    horse:
      drawing: overlays/horse.svg
      text: For anyone who has dismounted and is firing over the saddle.
    barrel:
      drawing: overlays/barrel.svg
      text: Better to crouch behind than to stand behind.
    upturned table:
      drawing: overlays/upturned-table.svg
      text: For when the card game goes sour.
    saloon doors:
      drawing: overlays/saloon-doors.svg
      text: For whoever is about to make an entrance.
    stagecoach:
      drawing: overlays/stagecoach.svg
      text: For a passenger at the window.
