# Where the original is silent, or tables differ. The first choice is the one in use.
options:
  tied face off:
    title: A tied face-off
    choices:
      roll again: >-
        Then they roll again with the same skills, as often as it takes. Stop dealing to them if the board would
        run short.
      nobody flinches: >-
        Then the face-off is over, and nobody has flinched. Draw lots for who speaks first.

  making a hand:
    title: Making a hand
    choices:
      any cards: Your hand is the best that you can pick out of your hole cards and the board, in any mix.
      use the hole: Your hand must use exactly {{ hole_cards }} of your hole cards, and the rest from the board.

  top hand:
    title: The top of the ladder
    choices:
      straight flush: >-
        A Straight Flush beats Five of a Kind, as it does in the original. A royal flush is only a Straight Flush.
      five of a kind: >-
        Five of a Kind beats a Straight Flush, as it does at most card tables. A royal flush is only a
        Straight Flush.

  high pairs:
    title: High pairs
    choices:
      ordinary: High pairs have no rung of their own. Deuces are as good as Aces.
      jacks or better: A pair of Jacks, Queens, Kings or Aces has a rung of its own, just above any other Pair.

  shaken at the draw:
    title: Hit before you fire
    choices:
      fires anyway: >-
        If you are hit while taking aim, you still fire unless you are Incapacitated. Being Shaken does not
        stop you, but your fresh wounds count against the roll.
      loses the shot: >-
        If you are Shaken while taking aim, you lose your shot, unless a benny or a full soak clears it first.
        Your fresh wounds count against the roll.
