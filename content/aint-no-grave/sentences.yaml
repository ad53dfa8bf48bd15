sentences:
  # What happens
  deals: "{side} deals round {round}"
  river: the River turns up {card}
  the river: The River
  passes: "{side} has no cards, and passes"
  draws: "{side} draws {count} card(s)"
  plays: "{side} plays {cards}"
  goes first: "{side} goes first"
  tie: "{sides} act together"
  makes a hand: "{cards} make {hand}"
  uses a technique: "{side} uses {technique}"
  interrupts: "{side} cuts in on {target}"
  loses the action: "{side} loses the action"
  waits: "{side} waits"
  moves: "{side} moves to the {zone}"
  makes for: "{side} makes for the {zone}"
  limps: "{side} discards {cards} to move"
  calls: "{side} calls the {part}"
  shoots: "{side} shoots at {target}"
  off hand: "{side} tosses with the other hand"
  counters: "{side} spends {cost} grit to counter with {card}"
  misses: "{side} misses"
  touches: the chip touches {side}'s {parts}
  on cover: the chip touches the {card}
  loses cover: "{side}'s cover is gone"
  leaves cover: "{side} leaves the cover behind"
  scenery destroyed: the {scenery} stops the chip and is destroyed
  scenery stops: the {scenery} stops the chip
  takes it in: "{side} takes it in the {part}"
  grazes: "{side} spends {cost} grit to make it a graze"
  grazes add up: "{count} graze(s) (makes|make) a wound"
  wounded: "{side} is wounded in the {part}"
  nothing more: "{side} is wounded there already"
  hobbled: "{side} is hobbled"
  disarmed: "{side} is disarmed"
  fetches the gun: "{side} picks up the gun"
  goes for: "{side} goes for {target}"
  tussle: "{side} and {target} only tussle"
  loses grit: "{side} loses {amount} grit"
  no grit to lose: "{side} has no grit left to lose"
  grapples: "{side} grapples {target}"
  lets go: "{side} lets go of {target}"
  breaks free: "{side} breaks free of {target}"
  slips away: "{side} slips out of {target}'s grip"
  takes cover: "{side} takes cover with the {card}"
  reloads: "{side} reloads to {ammo} ammo"
  regains grit: "{side} regains {amount} grit"
  full of grit: "{side} is full of grit already"
  patches up: "{side} rubs out every graze"
  feat: the Marshal lets {side} do it
  works: "{side} works at the job"
  new cover: the {zone} now has cover
  demands: "{side} makes a demand of {target}"
  agrees: "{side} agrees"
  defies: "{side} refuses"
  dead: "{side} is dead"
  knocked out: "{side} is knocked out"
  sworn: "{side} is sworn, and out of the fight"
  one side stands: the fight goes to {winner}
  both fall: nobody is left standing
  job done: the job is done
  too late: time runs out
  standoff: after {rounds} round(s) it is still a standoff

  # Why a move is refused. {answer} is what the player tried.
  is out: "{side} is out of the fight"
  no cards: "{side} has no cards left"
  must play: "{side} must play a card"
  not in hand: "{side} does not hold {answer}"
  no hand: "{answer} make no poker hand with every card in it"
  cards do not make it: "{side}'s cards do not make the hand for {answer}"
  wrong suit: "{side}'s play is the wrong suit for that"
  cannot interrupt: "{answer} cannot interrupt"
  too far: the {answer} is too far for {side}
  no moving in a grapple: "{side} cannot move in a grapple"
  no legs: "{side} cannot move on those legs"
  no card to move: "{side} has too few cards to pay for the move"
  wrong discard: "{side} must discard just what the move costs"
  no shooting in a grapple: "{side} cannot shoot in a grapple"
  no gun: "{side} has no gun in hand"
  has a gun: "{side} has not dropped a gun"
  no arms: "{side} has no arm left to shoot with"
  no ammo: "{side} has no ammo"
  too little ammo: "{side} has no ammo left for {answer}"
  nobody in sight: "{side} can see no enemy"
  nobody in reach: "{side} has no enemy in reach"
  nobody cornered: "{side} has nobody cornered"
  needs a target: "{side} must name a target"
  not an enemy: "{answer} is no enemy of {side}"
  target is out: "{answer} is already out of the fight"
  out of sight: "{side} cannot see {answer}"
  out of reach: "{answer} is not in {side}'s zone"
  once each: "{side} may go for {answer} only once"
  not held: nobody is holding {side}
  not the holder: "{answer} is not holding {side}"
  hands full: "{side} is holding somebody already"
  no cover here: there is no cover where {side} is
  the marshal says no: the Marshal does not allow it
  cannot be countered: this cannot be countered
  no grit to counter: "{side} has too little grit to counter"
  no counter: "{answer} is no counter to this"
  not touched: the chip does not touch the {answer}
  already wounded: "{side}'s {answer} is wounded already"
  cannot be grazed: this hit cannot be made a graze
  no grit to graze: "{side} has too little grit for a graze"
