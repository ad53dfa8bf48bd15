# What the engine says as it plays. An example claims one by putting it in brackets.
sentences:
  draws gun: "{side} draws the {gun}"
  chooses gun: "{side} chooses the {gun}"
  gun raises: "the {gun} raises {suit} to {score}"
  starts with: "{side} starts with {wounds} Wound(s)"

  another suit: "{side} uses {suit} instead of {called}"
  rolls: "{side} rolls {dice} = {total}"
  plays: "{side} plays {cards:+}"
  plays a total: "{side} plays {cards:+} = {total}"
  plays nothing: "{side} plays nothing, for a total of {total}"
  lays down: "{side} lays down {cards}"
  has none: "{side} holds no {suit}"
  new hand: "{side} throws in the hand and draws {cards}"
  shown together: the cards are turned up together
  shown one by one: "{first} plays first, face up"
  refills: "{side} draws {count} card(s), back up to {size}"
  reshuffles: the discards are shuffled into a new deck
  hand caption: hand

  succeeds: "{side} succeeds"
  succeeds outright: "{side} succeeds outright"
  fails: "{side} fails"
  wins outright: "{side} wins outright"
  beats: "{winner} beats {loser}"
  play again: both play again
  tie to the defender: "the tie goes to {side}"
  no result: the contest has no result
  go again: "{tied} go again"
  order: "the order is {order}"

  takes: "{side} takes {wounds} wound(s)"
  takes extra: "{side} takes {wounds} extra wound(s)"
  extra wound lost: the extra wound is lost
  is out: "{side} is out of commission"
  goes for: "{side} goes for {target}"
  one side stands: "the fight goes to {winner}"
  called off: "the fight is called off after {contests} contest(s)"

  # Why a move is refused.
  score out of range: "each suit takes from {least} to {most} points"
  wrong points: "the suits add up to {spent}, and must add up to {points}"
  no leave to choose: "{side} may choose a Gun only if the Dealer agrees"
  not in the gun pile: "the {gun} is not among the cards that Guns are drawn from"
  no leave for the suit: "{side} may use {suit} instead of {called} only if the Dealer agrees"
  over the limit: "{side} may play no more than {score} card(s) in {suit}"
  wrong suit: "the {card} cannot be played as {suit}"
  not a poker hand: only a poker hand may be laid down
  not in hand: "{side} does not hold the {card}"
  too many hands: "the deck is enough for only {most} hands"
  one method: a game uses dice or cards, not both
  already out: "{side} is already out of commission"
  no leave to pass: "{side} may pass the extra wound on only if the Dealer agrees"
  not a foe: "{side} is not an enemy who is still standing"
