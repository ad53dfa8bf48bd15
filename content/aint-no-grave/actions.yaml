tables:
  actions:
    Shootin':
      suit: Spades
      counter: Diamonds
      text: Spend {{ shot_cost }} ammo and toss the chip at the silhouette of an enemy you can see.
      countered: >-
        {{ "In a zone with cover, the" if diving_counter == "needs cover" else "The" }} target lays that card on the
        silhouette before you toss.
      ways:
        shoot: [shoot]

    Roughhouse:
      suit: Clubs
      counter: Clubs
      text: >-
        Pick an enemy in your zone. **Punch:** they lose {{ punch_grit }} grit, or are knocked out if they
        have none. **Grapple:** neither of you can move or shoot. Or else **break free**.
      countered: >-
        Nothing lands. If their card is as high as yours or higher, you lose {{ backfire if backfire > 0 else "no" }} grit.
      ways:
        punch: [punch: punch_grit]
        grapple: [grapple]
        break free: [break free]

    Dive for Cover:
      suit: Diamonds
      counter: none
      text: >-
        **Run** {{ dive_zones }} more {{ "zone" if dive_zones == 1 else "zones" }}, for {{ free_move + dive_zones }} in all. Or, in a zone with
        cover, **take cover:** keep this card as a shield for the next time you are shot at.
      ways:
        run: [extra zones: dive_zones]
        take cover: [take cover]

    Recover:
      suit: Hearts
      counter: none
      text: "**Reload** your gun to the full. Or **rest:** regain {{ rest_grit }} grit, up to {{ most_grit }}."
      ways:
        reload: [reload]
        rest: [regain grit: rest_grit]

    Anything Else:
      suit: any
      counter: none
      text: Throw the card away to do whatever the Marshal allows, to pick up your gun, or to do nothing at all.
      ways:
        improvise: [feat]
        fetch gun: [fetch gun]
        wait: []

  # `wound` is one of: kills, hobbles, stops tossing, hurts.
  body:
    head: {wound: kills}
    torso: {wound: kills}
    left arm: {wound: stops tossing}
    right arm: {wound: stops tossing}
    left leg: {wound: hobbles}
    right leg: {wound: hobbles}

  # How far a simulated player's chips stray from the aim. These are assumed, not measured.
  scatters:
    steady: {millimetres: 25}
    average: {millimetres: 40}
    wild: {millimetres: 60}
