rules:
  # Each roll is stated once, here. The duel calls these, and the reference works out its chances from them.
  trait roll:
    given: [die, modifier: 0, wild card: true]
    steps:
      trait: die!
      wild: wild_die! if wild_card else 0
      best: highest(trait, wild)
      critical: best == 1 and wild_card
      total: best + modifier
      successes: 0 if total < target_number else 1 + (total - target_number) // raise

  bonus dice:
    given: [own, other]
    steps:
      dice: highest(0, rung(own) - rung(other)) * dice_per_rung

  damage roll:
    given: [extra dice: 0, bonus: 0]
    steps:
      gun: roll(gun_dice, gun_die!)
      extra: roll(extra_dice, bonus_die!)
      plus: gun_bonus + bonus
      damage: gun + extra + plus

  toughness:
    given: [vigor, armour: 0, pierced: 0]
    steps:
      toughness: base_toughness + sides(vigor) // 2 + highest(0, armour - pierced)

  injury:
    given: [damage, against, shaken: false]
    steps:
      shakes: damage >= against
      wounds: highest((damage - against) // raise, shaken_again if shaken else 0) if shakes else 0

  # Turn order, hidden cards and choices are the plug-in's.
  face off: {python: face off}
  board: {python: board}
  reach: {python: reach}
  volley: {python: volley}
  hit: {python: hit}
  round: {python: round}
  duel: {python: duel}
