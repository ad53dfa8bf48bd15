sections:
  - title: How it goes
    text:
      - |
        One of you is the **Dealer**, who describes the territory and plays everyone in it. The rest of you each
        play a gunslinger. Say what you do. Whenever it might go wrong, the Dealer names the suit that fits, and
        your **score** in that suit decides how much you can throw at the problem.
      - table: {name: suits, heading: Suit}
      - |
        You can settle things with **dice** or with **cards**. Dice are quicker, and work when you are not all at
        the same table. Cards let you see trouble coming, and save something for it.
      - ruling: Pick dice or cards before you start, and keep to it for the whole game.

  - title: Making a character
    text:
      - |
        1. **Spend {{ points }} points** on the suits, putting from {{ lowest_score }} to {{ highest_score }}
           in each.
        2. **Draw your Gun.** The Dealer sets the Aces and Jokers aside, and every player draws a card. That card
           is the weapon that you carry. Write it down: afterwards the whole deck is shuffled together again.
        3. **Add {{ gun_bonus }}** to your score in the Gun's suit.
        4. **Count your Wounds:** your score in the Gun's suit plus your score in Clubs.

        If your heart is set on a certain suit or card, say so. The Dealer may let you choose your Gun, and
        may just as well refuse.
      - ruling: gun draw
      - ruling: >-
          The Gun can lift a score to {{ highest_score + gun_bonus }}, and Wounds are counted after it has.
          Its rank changes nothing. If it is a Joker, you pick its suit.
    examples:
      - title: Desperado rides in
        rule: character
        options: {gun draw: the rest}
        given:
          Desperado: {draws: 6♣}
        text: |
          Desperado's player puts [2](points_in_spades) points in Spades, [1](points_in_hearts) in Hearts,
          [2](points_in_diamonds) in Diamonds and [2](points_in_clubs) in Clubs. From the [48](gun_pile) cards left,
          [Desperado draws the 6♣], and [the 6♣ raises Clubs to 3]. That is the Gun's suit as well, so it counts
          on both sides of the sum: [Desperado starts with 6 Wounds].

      - title: A Gun to order
        rule: character
        given:
          dealer agrees: yes
          Calico: {spades: 3, hearts: 2, diamonds: 1, clubs: 1, chooses: Red Joker, gun suit: Spades}
        text: |
          Calico is a circus sharpshooter with [3](points_in_spades) points in Spades, and the Dealer likes the idea.
          [Calico chooses the Red Joker] and names its suit, so [the Red Joker raises Spades to 4]. With only
          [1](clubs) in Clubs, [Calico starts with 5 Wounds].

  - title: Playing with dice
    text:
      - |
        Roll a {{ die }} for each point of your score in the suit, and add them up.

        **When nobody opposes you,** the Dealer sets a **difficulty**. Roll higher and you succeed.
      - ruling: matching the difficulty
      - example:
          title: The jailhouse door
          rule: test
          options: {matching the difficulty: fails}
          given: {suit: Clubs, difficulty: 10}
          beats:
            - given: {Desperado: {dice: [2, 5, 3]}}
              text: |
                The door is oak, and the Dealer calls for [Clubs](suit) against a difficulty of
                [10](difficulty). [Desperado rolls 2 + 5 + 3 = 10], which is not higher: [Desperado fails].
            - given: {suit: Clubs, difficulty: 10, Desperado: {dice: [6, 1, 4]}}
              text: |
                He backs up for a longer run. [Desperado rolls 6 + 1 + 4 = 11], and [Desperado succeeds].
      - |
        **When somebody does,** it is a **contest**. You both roll, and the higher total wins. Shooting, being
        shot at, and anything else that you do to another character are all contests. On a tie you both roll
        again, in the same suits, for as long as it takes.
    examples:
      - title: A quick draw
        rule: contest
        given:
          Bandito: {suit: Diamonds, dice: [4, 5, 1]}
          Desperado: {suit: Spades, dice: [5, 6]}
        text: |
          Bandito trusts his speed, [Diamonds](Bandito.suit), and picks up [3d6](Bandito.dice). Desperado
          trusts his aim, [Spades](Desperado.suit), for [2d6](Desperado.dice).
          [Bandito rolls 4 + 5 + 1 = 10] and [Desperado rolls 5 + 6 = 11].

          **[Desperado beats Bandito].** [Bandito takes 1 wound], and [Bandito is out of commission].

      - title: A dead heat
        rule: contest
        given:
          Bandito: {suit: Diamonds, dice: [[4, 5, 2], [5, 3, 5]]}
          Desperado: {suit: Spades, dice: [[5, 6], [4, 4]]}
        text: |
          The same street, on another day. [Bandito rolls 4 + 5 + 2 = 11] and [Desperado rolls 5 + 6 = 11], so
          [both roll again]. This time [Bandito rolls 5 + 3 + 5 = 13] and [Desperado rolls 4 + 4 = 8].

          **[Bandito beats Desperado].** [Desperado takes 1 wound], which leaves him [5](Desperado.wounds).

  - title: Using another suit
    text:
      - |
        If you can see another way through, ask to use another suit. You might frighten a man with Clubs when you
        cannot charm him with Hearts, or win a race by pure luck, with Spades. The Dealer has the last word.
      - ruling: >-
          This goes for dice and cards alike, and the sides of a contest need not use the same suit.
    examples:
      - title: No gift for small talk
        rule: test
        given:
          suit: Hearts
          difficulty: 8
          dealer agrees: yes
          Desperado: {suit: Clubs, dice: [3, 4, 4]}
        text: |
          The barkeep knows where the gang sleeps, and getting it out of him has a difficulty of [8](difficulty).
          Desperado has just [1](hearts) in Hearts, so he bends a horseshoe instead of asking. The Dealer allows
          it: [Desperado uses Clubs instead of Hearts]. [Desperado rolls 3 + 4 + 4 = 11], and
          [Desperado succeeds].

  - title: Playing with cards
    text:
      - |
        Everyone holds **{{ hand_size }} cards**. Instead of rolling, play cards of the suit from your hand and add
        them up. As with dice, the total goes against the difficulty, or the other side's.

        You may play **as many cards as your score** in the suit, and no more. You may play fewer, because you
        have run short or because you want to keep something back. Afterwards, draw until you hold
        {{ hand_size }} again.
      - table: {name: card values, heading: Card, columns: {Counts: "{{ value }}"}}
      - ruling: >-
          Everyone draws from the same deck, and the Dealer holds a single hand for all the enemies. Refill once
          the contest is over. When the deck runs out, shuffle the discards. You may choose to play no card,
          for a total of 0.
      - ruling: showing cards
    examples:
      - title: Keeping one back
        rule: test
        given:
          suit: Clubs
          difficulty: 12
          Desperado: {hand: K♣ 9♣ 4♣ Q♥ 5♦ 3♦ 2♠, plays: 9♣ 4♣, draws: J♥ 8♠}
        text: |
          A beam has fallen across the mine shaft: [Clubs](suit), at a difficulty of [12](difficulty). Desperado
          could play [3](score) cards, but the King will keep. [Desperado plays 9♣ + 4♣ = 13] and
          [Desperado succeeds]. Then [Desperado draws 2 cards, back up to 7].

      - title: One card too many
        rule: test
        refused: yes
        given:
          suit: Spades
          difficulty: 20
          Desperado: {hand: 9♠ 8♠ 7♠ K♥ 2♥ 6♦ 3♣, plays: 9♠ 8♠ 7♠}
        text: |
          Desperado wants to lay down every Spade that he holds. The Dealer stops him:
          [Desperado may play no more than 2 cards in Spades].

      - title: Too quick for you
        rule: contest
        given:
          Bandito: {suit: Diamonds, plays: 7♦ 6♦ 3♦}
          Desperado: {suit: Spades, plays: 7♠ 8♠}
        text: |
          > Bandito goes for his pistol. Desperado aims high, at the sign that hangs over him.

          Bandito has [3](Bandito.score) in [Diamonds](Bandito.suit), and [Bandito plays 7♦ + 6♦ + 3♦ = 16].
          Desperado has [2](Desperado.score) in [Spades](Desperado.suit), and [Desperado plays 7♠ + 8♠ = 15].

          **[Bandito beats Desperado].** [Desperado takes 1 wound], and has [5](Desperado.wounds) left.

          > The bullet jogs his arm, and the sign stays where it is.
    sections:
      - title: Ties
        text:
          - ruling: card ties
        examples:
          - title: Level pegging
            rule: contest
            options: {card ties: play again}
            given:
              Bandito: {suit: Diamonds, plays: [[9♦, 4♦], [5♦, 2♦]]}
              Desperado: {suit: Spades, plays: [[K♠], [Q♠, J♠]]}
            text: |
              [Bandito plays 9♦ + 4♦ = 13] and [Desperado plays K♠], which is [13](Desperado.total) as well. They
              refill, and [both play again]. Now [Bandito plays 5♦ + 2♦ = 7], while
              [Desperado plays Q♠ + J♠ = 23]. **[Desperado beats Bandito].**

          - title: The benefit of the doubt
            rule: contest
            options: {card ties: defender wins}
            given:
              Bandito: {suit: Diamonds, plays: 9♦ 4♦}
              Desperado: {suit: Spades, plays: K♠}
            text: |
              [Bandito plays 9♦ + 4♦ = 13] and [Desperado plays K♠], which is [13](Desperado.total) as well. He did
              not start it, so [the tie goes to Desperado].

      - title: Running dry
        text:
          - ruling: empty suit
        examples:
          - title: Nothing up his sleeve
            rule: contest
            options: {empty suit: play nothing}
            given:
              Bandito: {suit: Diamonds, plays: 2♦}
              Desperado: {suit: Spades, hand: K♥ Q♥ 9♥ 10♦ 8♦ J♣ 5♣}
            text: |
              [Desperado holds no Spades], and the Dealer will hear of no other suit.
              [Desperado plays nothing, for a total of 0]. [Bandito plays the 2♦], which is plenty:
              **[Bandito beats Desperado].**

          - title: A fresh start
            rule: contest
            options: {empty suit: new hand}
            given:
              Bandito: {suit: Diamonds, plays: 2♦}
              Desperado: {suit: Spades, hand: K♥ Q♥ 9♥ 10♦ 8♦ J♣ 5♣, draws: 9♠ 3♥ 4♥ 5♦ 6♦ 7♣ 8♣, plays: 9♠}
            text: |
              [Desperado holds no Spades], so he throws in his hand for a new one. [Bandito plays the 2♦] and
              [Desperado plays the 9♠]: **[Desperado beats Bandito].**

      - title: Hands clog
        when: empty_suit == "play nothing"
        text:
          - warning: >-
              A card leaves your hand only when you play it. Lean on a single suit, and the others pile up until
              you have nothing that you want. Players, ask for other suits. Dealers, call for all of them.
        examples:
          - title: Stuck from the start
            inline: yes
            rule: fresh hand
            given: {score: 1}
            text: >-
              Even a fresh hand has nothing for a given suit [8.7%](chance: size(playable) == 0) of the time,
              though it holds an outright win [34.6%](chance: automatic) of the time.

  - title: Aces and Jokers
    text:
      - |
        Play an Ace or a Joker and you **succeed outright**, whatever the difficulty. In a contest you win
        outright, and deal **{{ extra_wound }} extra wound**. Jokers are wild: they belong to whichever suit you
        are playing.

        If **both sides** play an Ace or Joker, neither wins outright. Add up all the cards as usual, with an Ace
        worth **{{ ace }}** and a Joker **{{ joker }}**.
      - ruling: >-
          An Ace works only in its own suit, and a Joker counts towards the number of cards that you may play.
          An outright win beats any total. Playing more Aces and Jokers than the other side does not make a win
          outright.
      - ruling: extra wound for
      - |
        If the loser is out without it, the Dealer may let you pass the extra wound to another enemy.
      - ruling: If the loser is still standing, the extra wound is his too.
    examples:
      - title: An impossible shot
        rule: test
        given:
          suit: Spades
          difficulty: 30
          Desperado: {plays: A♠}
        text: |
          The hangman's rope is a long way off and swinging: the Dealer sets a difficulty of [30](difficulty). It
          makes no odds. [Desperado plays the A♠], and [Desperado succeeds outright].

      - title: The ricochet
        rule: contest
        given:
          dealer agrees: yes
          Bandito: {suit: Diamonds, plays: 7♦ 6♦ 3♦}
          Desperado: {suit: Spades, plays: 7♠ Black Joker, passes to: Chuco}
          Chuco: {like: Bandito}
        text: |
          [Bandito plays 7♦ + 6♦ + 3♦ = 16], but [Desperado plays 7♠ + Black Joker], so there is nothing to add
          up: **[Desperado wins outright].** [Bandito takes 1 wound], and [Bandito is out of commission].

          That leaves the extra wound, and the Dealer agrees that it can go to the next man along.
          [Chuco takes 1 extra wound].

          > Down comes the sign, and the bullet glances off its chain into the alley.

      - title: Ace against Joker
        rule: contest
        given:
          Bandito: {suit: Diamonds, plays: 7♦ A♦ 3♦}
          Desperado: {suit: Spades, plays: 7♠ Red Joker}
        text: |
          Each has something special, so the cards are counted. [Bandito plays 7♦ + A♦ + 3♦ = 30] and
          [Desperado plays 7♠ + Red Joker = 32].

          **[Desperado beats Bandito].** [Bandito takes 1 wound], and [Bandito is out of commission].

          > He is still grinning about that Ace when the sign lands on him.

      - title: Both barrels
        rule: contest
        given:
          Bandito: {suit: Diamonds, plays: A♦}
          Desperado: {suit: Spades, plays: K♠ Q♠}
        text: |
          [Desperado plays K♠ + Q♠ = 25], and it is not enough: [Bandito plays the A♦], and
          **[Bandito wins outright].** [Desperado takes 1 wound] and stays on his feet, so
          [Desperado takes 1 extra wound] as well. He is down to [4](Desperado.wounds).

  - title: Wounds
    text:
      - |
        Lose a gunfight's contest and you take **{{ wound }} wound**: cross it off your sheet. When you have no
        Wounds left, you are **out of commission**.
      - ruling: >-
          Before a contest, the Dealer says what is at stake. In a duel the loser is wounded, whoever started it;
          an argument wounds nobody. Wounds bring no penalty until the last one, and Clubs neither adds to a wound
          nor softens it. An enemy has as many Wounds as the Dealer gives him. Healing and dying are for the
          story to decide.
    examples:
      - title: Only words
        rule: contest
        given:
          suit: Hearts
          stakes: nothing
          Desperado: {dice: [2]}
          Bandito: {dice: [5]}
        text: |
          They argue over whose horse it is, in [Hearts](Desperado.suit), with no blood at stake.
          Desperado rolls a [2](Desperado.total) and Bandito a [5](Bandito.total), so
          [Bandito beats Desperado] and rides off. Desperado still has all [6](Desperado.wounds) of his Wounds.

  - title: Who goes first
    text:
      - |
        When it matters who acts first, hold a contest for it. It is a question of speed, so the suit is nearly
        always **{{ initiative_suit }}**. Act from the highest total down.
      - ruling: >-
          Nobody is wounded by it, and cards played for it are spent. An Ace or Joker goes ahead of any plain
          total. Only those who tie go again, for the places that they share.
    examples:
      - title: Three at the door
        rule: initiative
        given:
          Desperado: {dice: [[3, 4], [6, 2]]}
          Bandito: {dice: [6, 4, 2]}
          Calico: {diamonds: 2, dice: [[5, 2], [1, 4]]}
        text: |
          Everyone dives for the door, with [Diamonds](Bandito.suit). [Bandito rolls 6 + 4 + 2 = 12] and is
          through it. [Desperado rolls 3 + 4 = 7] and [Calico rolls 5 + 2 = 7], so
          [Desperado and Calico go again]. [Desperado rolls 6 + 2 = 8] and [Calico rolls 1 + 4 = 5]:
          [the order is Bandito, then Desperado, then Calico].
