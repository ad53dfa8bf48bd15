# Where the original is silent. The first choice is the one in use: add `use:` to pick another.
options:
  empty hand:
    title: Running out of cards
    choices:
      pass: Hands are not refilled during a round. With an empty hand you sit the turn out, and cannot move.
      draw: If you start a turn with an empty hand, draw {{ empty_draw }} and play on.

  several cards:
    title: Several cards at once
    choices:
      highest: The highest card that you laid down sets your place. Cards in the River never do.
      lowest: The lowest card that you laid down sets your place. Cards in the River never do.

  aces in hands:
    title: Aces in poker hands
    choices:
      high or low: In a straight an Ace may come before the Two or after the King, but not both at once.
      always low: An Ace is low in straights too, so a Royal Flush runs from the Nine to the King.

  ties:
    title: Ties
    choices:
      together: >-
        Tied players all declare, and then act at the same instant. No tied dive, move or grapple stops a tied shot,
        so you can kill each other. Counters still work, and a tied move slips a grapple.
      defence first: >-
        Tied players all declare. Those who are not attacking go first, and then any attacks that are
        still legal land together. You can kill each other. Counters still work.

  guns:
    title: A full load
    choices:
      alike: Every gun holds {{ ammo_capacity }} ammo.
      by weapon: A gun holds what its owner's sheet says, or {{ ammo_capacity }} ammo if it does not say.

  counting grazes:
    title: Counting grazes
    choices:
      by part: >-
        Count grazes for each body part by itself. The wound comes at once, and no grit can soften it.
      whole body: >-
        Count grazes over the whole body. The wound comes at once, where the last of them fell, and no
        grit can soften it. Then rub those grazes out.

  diving counter:
    title: Diving from a shot
    choices:
      needs cover: You can counter a shot only in a zone that has cover. The counter does not move you.
      anywhere: You can counter a shot even in the open, by hitting the dirt. The counter does not move you.

  interrupting:
    title: Interrupting
    choices:
      laid down: >-
        Lay down an interrupting technique at the start of the turn, like any other. Spring it when somebody
        has declared, or else use it at your own place. Their action goes ahead afterwards if it still can.
      from the hand: >-
        Play an interrupting technique straight from your hand when somebody has declared, on top of your
        own play for the turn. Their action goes ahead afterwards if it still can.

  called shots:
    title: Called shots
    choices:
      must touch: >-
        Grazing is barred only if the chip touches the part that you called. Any other hit is an ordinary one.
      any hit: A hit anywhere on the figure lands on the part that you called, and cannot be grazed.

  scenery:
    title: Scenery
    old default: hides
    choices:
      stops chips: >-
        A chip that touches the overlay at all misses, as it would on a cover card, but scenery is never destroyed.
      hides: >-
        An overlay hides what is under it and is never destroyed. A chip hits only the parts that it
        touches in the open.
      acts as cover: >-
        An overlay works like a cover card. A chip that touches it misses altogether, and destroys it.
