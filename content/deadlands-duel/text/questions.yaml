sections:
  - title: Questions
    text:
      - The original leaves most of these open. The answers are this edition's, and your table may prefer its own.
      - questions:
          Must I succeed in the face-off to win it?: >-
            No. The higher total wins, however low it is, and a raise earns nothing.
          If I flinch, do I at least fire first?: >-
            No. But the whole town saw who went for a gun, and the judge will hear of it.
          Which hand is the highest?: top hand
          Is a high pair worth more than a low one?: high pairs
          Where can an Ace go in a Straight?: >-
            {{ 'At the bottom only' if best_hand(lookup(runs_with_an_ace, "high")) != 'Straight' else
            'At the top only' if best_hand(lookup(runs_with_an_ace, "low")) != 'Straight'
            else 'At the top or the bottom' }}.
            A Straight cannot turn the corner from King to deuce.
          What if I misname my hand?: >-
            Cards speak. Your hand is the highest rung that your cards reach, whatever you call it.
          Does taking aim earn a bonus?: >-
            No. Accuracy only spares you the penalty for speed. The range is short, and there are no called shots.
          What if several bullets hit me at once?: >-
            Judge each against the state that you were in before any of them landed, and soak each separately.
          When do bennies come back?: At the start of the next game, unless the GM is kinder.
          What if the deck runs low in the later rounds?: When there are too few cards to go round, shuffle them all.
    sections:
      - title: Jokers
        when: jokers > 0
        text:
          - questions:
              Can we both use a Joker on the board?: Yes, and it need not be the same card for both of you.
              Does a Joker in my poker hand add to my rolls?: No. Only a Joker dealt for a round's turn does that.
