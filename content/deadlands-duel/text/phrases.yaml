tables:
  # Sentences that print only under some values.
  phrases:
    tie cards: deal each of them {{ tie_cards }} more face down
    piercing: A revolver's bullet ignores {{ piercing }} of that armour.
    more cards: >-
      More cards follow singly, until there are **{{ board_cards }}**. Dealer, pause before each of those. Let a
      shutter bang.
    calling: >-
      Whenever the dealer pauses, either duelist may **call the shot** by shouting "Shoot!" No more cards are turned.
      Whoever flinched gets the first chance to call.†
    calling in brief: Go on one at a time to {{ board_cards }}, unless someone shouts "Shoot!"
    joker in a round: >-
      A **Joker** lets you take your turn whenever you like, and adds **{{ joker_bonus }}** to your trait rolls and
      damage for the round. Shuffle the deck again when that round ends.
    joker in brief: A **Joker** acts at will, at {{ signed(joker_bonus) }} to traits and damage; shuffle after its round.

  # The text tries these on the ladder, to say where an Ace may go.
  runs with an ace:
    low: A♠ 2♥ 3♦ 4♣ 5♠
    high: 10♠ J♥ Q♦ K♣ A♠
