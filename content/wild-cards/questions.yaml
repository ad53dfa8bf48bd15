sections:
  - title: Questions
    text:
      - The original leaves these open. The answers are this edition's, and your table may prefer its own.
      - questions:
          Does my Gun's rank matter?: >-
            Only to your pride. A deuce raises its suit just as a King does.
            {{ 'If your Gun is a Joker, you pick its suit.' if jokers > 0 else '' }}
          Can I try a failed test again?: >-
            If the Dealer allows it, and it should cost you something, such as time, noise or a horse.
          Can I choose to play no cards?: Yes. Your total is 0, and you keep your hand.
          Does an {{ outright_card }} count towards the cards that I may play?: Yes, like any other card.
          Do two Aces beat one?: >-
            Not outright. As soon as each side has played an {{ outright_card }}, you add up the cards.
          What does an {{ outright_card }} do in a contest for who goes first?: >-
            It puts you ahead of everyone who has only a total.
          What if the Dealer has no cards left for the next enemy?: >-
            The Dealer refills after every contest, as you do, so each enemy plays from a full hand.
          Does Clubs add to damage, or resist it?: >-
            Neither. It has already done its work, in the number of your Wounds.
          Can we gang up on one enemy?: >-
            Yes. Each of you starts a contest on your own turn, and he defends against each at his full score.
          Can I do something else on my turn?: >-
            Yes. Say what, and the Dealer sets a difficulty. To run away, win a contest against an enemy of the
            Dealer's choosing. If you lose it, you are wounded as usual.
          Is out of commission dead?: >-
            A nameless enemy is dead, fled or senseless, as the winner likes. A player's character dies only if
            that player agrees.
          When do wounds heal?: >-
            When the story gives you a meal and a night's rest, all of them do.
          How many can play with cards?: >-
            One deck is enough for {{ (52 + jokers) // hand_size }} hands, counting the Dealer's. With more at the
            table, use dice.
    examples:
      - title: A Gun to order
        rule: character
        given:
          dealer agrees: yes
          Calico: {spades: 3, hearts: 2, diamonds: 1, clubs: 1, chooses: Red Joker, gun suit: Spades}
        text: |
          Calico is a circus sharpshooter with [3](points_in_spades) points in Spades, and the Dealer likes the idea
          enough to let her pick. [She chooses the Red Joker] and names its suit, so
          [the Red Joker raises Spades to 4]. With only [1](clubs) in Clubs, [she starts with 5 Wounds].

      - title: One card too many
        rule: test
        refused: yes
        given:
          suit: Spades
          difficulty: 20
          Desperado: {hand: 9♠ 8♠ 7♠ K♥ 2♥ 6♦ 3♣, plays: 9♠ 8♠ 7♠}
        text: |
          Desperado wants to lay down every Spade that he holds. The Dealer stops him, because
          [he may play no more than 2 cards in Spades].

      - title: Nothing up his sleeve
        rule: contest
        options: {empty suit: play nothing}
        given:
          Bandito: {suit: Diamonds, plays: 2♦}
          Desperado: {suit: Spades, hand: K♥ Q♥ 9♥ 10♦ 8♦ J♣ 5♣}
        text: |
          [Desperado holds no Spades], and the Dealer will hear of no other suit. So
          [he plays nothing, for a total of 0]. [Bandito plays the 2♦], which is plenty, and **[he beats Desperado].**

      - title: Only words
        rule: contest
        given:
          suit: Hearts
          stakes: nothing
          Desperado: {dice: [2]}
          Bandito: {dice: [5]}
        text: |
          They argue over whose horse it is, in [Hearts](Desperado.suit), with no blood at stake.
          Desperado rolls a [2](Desperado.total). Bandito rolls a [5](Bandito.total), so
          [he beats Desperado] and rides off. Desperado has to walk, but he still has all [6](Desperado.wounds) of
          his Wounds.
