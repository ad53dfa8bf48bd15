# What the engine says as it plays. An example claims one by putting it in brackets.
sentences:
  wild card rolls: "{side} rolls {trait} on the {die} and {wild} on the Wild Die"
  extra rolls: "{side} rolls {trait} on the {die}"
  critical failure: that is a critical failure
  total: "{side}'s {name} comes to {total}"
  modified total: "{side}'s {name} comes to {best} + {modifier} = {total}"
  spends a benny: "{side} spends a benny"
  keeps: "{side} keeps the {total}"

  dealt: "{side} is dealt {count} hole card(s)"
  uses: "{side} tries {skill}"
  tie: the face-off is tied
  dealt more: "{side} is dealt {count} more card(s)"
  roll again: they roll again
  flinches: "{side} flinches"
  nobody flinches: nobody flinches
  first by lot: "{side} draws the short straw, and will declare first"

  turns up: the dealer turns up {cards}
  board caption: the board
  calls: "{side} calls the shot"
  last card: the last card is down, and everyone must draw

  aims: "{side} picks {target} as the target"
  declares: "{side} goes for {pace}"
  shows: "{side} shows {hand}"

  holds fire: "{side} has nobody left to aim at"
  too shaken: "{side} is too Shaken to fire"
  empty: "{side}'s hammer falls on an empty chamber"
  fires: "{side} fires at {target}"
  misses: "{side} misses"
  hits: "{side} hits"
  hits with a raise: "{side} hits with a raise"
  hand dice: "{side}'s hand is worth {count} bonus (die|dice)"
  damage: "{side} does {gun} + {plus} = {damage} damage"
  damage with extra dice: "{side} does {gun} + {extra} + {plus} = {damage} damage"
  against toughness: "that is {damage} against {side}'s Toughness of {toughness}"
  unhurt: "{side} is unhurt"
  soaks: "{side} soaks {count} wound(s)"
  soaks nothing: "{side} fails to soak it"
  takes: "{side} takes {count} wound(s)"
  shaken: "{side} is Shaken"
  not shaken: "{side} is steady again"
  falls: "{side} is Incapacitated"
  fight goes on: the fight goes on

  round: round {number} begins
  shuffles: all {count} cards are shuffled
  draws: "{side} draws the {card}"
  order: the order is {order}
  waits: "{side} waits"
  stays shaken: "{side} stays Shaken"
  turn used: that uses up {side}'s turn
  may act: "{side} may still act"
  reloads: "{side} spends the turn reloading"

  wins: "{winner} wins the duel"
  both fall: nobody is left standing
  stalemate: nobody has won after {rounds} round(s)

  # Why a move is refused.
  no such die: the trait dice are {dice}
  too many bullets: a revolver holds only {shots} bullet(s)
  too few cards: the deck is too small for so many hole cards and a board
  bad call: the shot can be called only with {least} to {most} cards on the board
  no bennies: "{side} has no benny to spend"
  not a foe: "{target} is not a foe who is still standing"
  already down: "{side} is already Incapacitated"
  already over: the fight is already over
