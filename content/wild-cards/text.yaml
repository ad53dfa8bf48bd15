sections:
  - title: How it goes
    text:
      - |
        Out past the last fence, every gun has a card on it, and so does everyone who carries one.

        One of you is the **Dealer**, who describes the territory and plays everyone in it. The rest of you each
        play a gunslinger, and together you are the **posse**. Say what you do. Whenever it might go wrong, the
        Dealer names the suit that fits, and your **score** in that suit decides how much you can throw at the
        problem.
      - table: {name: suits, heading: Suit}
      - |
        You can settle things with **dice** or with **cards**. Dice are quicker, and work when you are not all at
        the same table. Cards let you see trouble coming, and save something for it.
      - ruling: Pick one before you start, and keep to it for the whole game.
      - |
        To play tonight, hand out the ready-made character sheets, read as far as [Fights](#fights), and open
        [The Bitter Creek payroll](#the-bitter-creek-payroll).

  - title: Making a character
    text:
      - |
        1. **Spend {{ points }} points** on the suits, putting from {{ lowest_score }} to {{ highest_score }}
           in each.
        2. **Draw your Gun.** The Dealer sets the {{ 'Aces and Jokers' if jokers > 0 else 'Aces' }} aside, and
           every player draws one card from {{ 'the rest' if gun_draw == 'the rest' else 'among them' }}.†
           That card is your weapon. Write it down, and shuffle the whole deck together again.
        3. **Add {{ gun_bonus }}** to your score in the Gun's suit, even if that takes it past
           {{ highest_score }}.†
        4. **Count your Wounds.** They are your score in the Gun's suit plus your score in Clubs, counted
           after the Gun is added.

        If your heart is set on a certain suit or card, say so. The Dealer may let you choose your Gun, and
        may just as well refuse.
    examples:
      - title: Desperado rides in
        rule: character
        options: {gun draw: the rest}
        given:
          Desperado: {draws: 6♣}
        text: |
          Desperado puts [2](points_in_spades) points in Spades, [1](points_in_hearts) in Hearts,
          [2](points_in_diamonds) in Diamonds and [2](points_in_clubs) in Clubs. From the [48](gun_pile) cards left
          [he draws the 6♣], and [the 6♣ raises Clubs to 3]. Clubs is his Gun's suit as well, so it counts
          on both sides of the sum, and [he starts with 6 Wounds].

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
                [10](difficulty). [Desperado rolls 2 + 5 + 3 = 10]. That is not higher, so [he fails].
            - given: {suit: Clubs, difficulty: 10, Desperado: {dice: [6, 1, 4]}}
              text: |
                Desperado backs up for a longer run. This time [he rolls 6 + 1 + 4 = 11] and [succeeds], just as the
                deputy comes back from lunch.
      - |
        **When somebody opposes you,** it is a **contest**. You both roll, and the higher total wins. Shooting,
        being shot at, and anything else that you do to another character are all contests. On a tie you both roll
        again, in the same suits, for as long as it takes.
    examples:
      - title: A quick draw
        rule: contest
        given:
          Bandito: {suit: Diamonds, dice: [4, 5, 1]}
          Desperado: {suit: Spades, dice: [5, 6]}
        text: |
          Bandito trusts his speed, [Diamonds](Bandito.suit), and picks up [3d6](Bandito.dice).
          [He rolls 4 + 5 + 1 = 10]. Desperado would rather aim, with [Spades](Desperado.suit), and on only
          [2d6](Desperado.dice) [he rolls 5 + 6 = 11].

          **[Desperado beats Bandito].** The outlaw [takes 1 wound], which is all that he had, and
          [he is out of commission].

      - title: A dead heat
        rule: contest
        given:
          Bandito: {suit: Diamonds, dice: [[4, 5, 2], [5, 3, 5]]}
          Desperado: {suit: Spades, dice: [[5, 6], [4, 4]]}
        text: |
          It is the same street, on another day. [Bandito rolls 4 + 5 + 2 = 11] and [Desperado rolls 5 + 6 = 11], so
          [both roll again]. Now [Bandito rolls 5 + 3 + 5 = 13], while [Desperado rolls 4 + 4 = 8].

          **[Bandito beats Desperado].** The drifter [takes 1 wound], which leaves him [5](Desperado.wounds).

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
          Desperado has just [1](hearts) in Hearts, so he bends a horseshoe instead of asking. The Dealer likes
          that, and [Desperado uses Clubs instead of Hearts]. [He rolls 3 + 4 + 4 = 11] and [succeeds].

  - title: Playing with cards
    text:
      - |
        Everyone holds **{{ hand_size }} card{{ '' if hand_size == 1 else 's' }}**, dealt from one deck. The Dealer
        holds a single hand for all the enemies.† Instead of rolling, play cards of the suit and add them up. As
        with dice, the total goes against the difficulty, or against the other side's.
      - ruling: showing cards
      - |
        You may play **as many cards as your score** in the suit, and no more. You may play fewer, because you
        have run short or because you want to keep something back. Once the matter is settled, discard what you
        played and draw back up to {{ hand_size }}. When the deck runs out, shuffle the discards.†
      - table: {name: card values, heading: Card, columns: {Counts: "{{ value }}"}, when: 'jokers > 0 or name != "Joker"'}
    examples:
      - title: Keeping one back
        rule: test
        given:
          suit: Clubs
          difficulty: 12
          Desperado: {hand: K♣ 9♣ 4♣ Q♥ 5♦ 3♦ 2♠, plays: 9♣ 4♣, draws: J♥ 8♠}
        text: |
          A beam has fallen across the mine shaft, and shifting it takes [Clubs](suit) at a difficulty of
          [12](difficulty). Desperado could play [3](score) cards, but the King will keep.
          [He plays 9♣ + 4♣ = 13] and [succeeds], and then [he draws 2 cards, back up to 7].

      - title: Too quick for you
        rule: contest
        given:
          Bandito: {suit: Diamonds, plays: 7♦ 6♦ 3♦}
          Desperado: {suit: Spades, plays: 7♠ 8♠}
        text: |
          Bandito goes for his pistol. He has [3](Bandito.score) in [Diamonds](Bandito.suit), and
          [plays 7♦ + 6♦ + 3♦ = 16]. Desperado aims high, at the sign that hangs over the street. With
          [2](Desperado.score) in [Spades](Desperado.suit), [he plays 7♠ + 8♠ = 15].

          **[Bandito beats Desperado],** who [takes 1 wound] and has [5](Desperado.wounds) left. The bullet jogs his
          arm, and the sign stays where it is.
    sections:
      - title: Ties and empty suits
        text:
          - ruling: card ties
          - ruling: empty suit
        examples:
          - title: Level pegging
            rule: contest
            options: {card ties: play again}
            given:
              Bandito: {suit: Diamonds, plays: [[9♦, 4♦], [5♦, 2♦]]}
              Desperado: {suit: Spades, plays: [[K♠], [Q♠, J♠]]}
            text: |
              [Bandito plays 9♦ + 4♦ = 13] and [Desperado plays the K♠], which is worth just as much. They
              refill, and [both play again]. Bandito has drawn badly, and [he plays 5♦ + 2♦ = 7].
              [Desperado plays Q♠ + J♠ = 23], and **[he beats Bandito]** with room to spare.

          - title: The benefit of the doubt
            rule: contest
            options: {card ties: defender wins}
            given:
              Bandito: {suit: Diamonds, plays: 9♦ 4♦}
              Desperado: {suit: Spades, plays: K♠}
            text: |
              [Bandito plays 9♦ + 4♦ = 13] and [Desperado plays the K♠], which is [13](Desperado.total) as well. He did
              not start it, so [the tie goes to Desperado].

          - title: A fresh start
            rule: contest
            options: {empty suit: new hand}
            given:
              Bandito: {suit: Diamonds, plays: 2♦}
              Desperado: {suit: Spades, hand: K♥ Q♥ 9♥ 10♦ 8♦ J♣ 5♣, draws: 9♠ 3♥ 4♥ 5♦ 6♦ 7♣ 8♣, plays: 9♠}
            text: |
              [Desperado holds no Spades], so he throws in his hand for a new one. [Bandito plays the 2♦], but now
              [Desperado plays the 9♠], and **[he beats Bandito].**

      - title: Hands clog
        when: empty_suit == "play nothing"
        text:
          - >-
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
    when: jokers > 0
    text: &outright
      - |
        Play an {{ outright_card }} and you **succeed outright**, whatever the difficulty. In a contest you win
        outright, against any total. An Ace works only in its own suit.†
        {{ 'A Joker is wild, and belongs to whichever suit you are playing.' if jokers > 0 else '' }}

        If **both sides** play an {{ outright_card }}, neither wins outright. Add up all the cards as usual.
        An Ace counts **{{ ace }}**. {{ joker_sentence if jokers > 0 else '' }}
    sections:
      - &extra
        title: ""
        when: extra_wound > 0
        text:
          - |
            When there is blood at stake, an {{ outright_card }} deals **{{ extra_wound }} extra
            wound{{ '' if extra_wound == 1 else 's' }}** to the loser. If the loser is out even without that, the
            Dealer may let you pass it on to another enemy.
          - ruling: extra wound for
      - title: ""
        examples:
          - title: An impossible shot
            rule: test
            given:
              suit: Spades
              difficulty: 30
              Desperado: {plays: A♠}
            text: |
              The hangman's rope is a long way off and swinging, so the Dealer sets a difficulty of [30](difficulty). It
              makes no odds. [Desperado plays the A♠], and [he succeeds outright].

          - title: The ricochet
            rule: contest
            given:
              dealer agrees: yes
              Bandito: {suit: Diamonds, plays: 7♦ 6♦ 3♦}
              Desperado: {suit: Spades, plays: 7♠ Black Joker, passes to: Chuco}
              Chuco: {like: Bandito}
            text: |
              [Bandito plays 7♦ + 6♦ + 3♦ = 16], but [Desperado plays 7♠ + Black Joker]. There is nothing to add
              up, for **[he wins outright].** Down comes the sign on Bandito, who [takes 1 wound] and
              [is out of commission].

              The Dealer agrees that the bullet can glance off the chain and into the alley, where
              [Chuco takes 1 extra wound].

          - title: Ace against Joker
            rule: contest
            given:
              Bandito: {suit: Diamonds, plays: 7♦ A♦ 3♦}
              Desperado: {suit: Spades, plays: 7♠ Red Joker}
            text: |
              Each has something special, so the cards are counted. [Bandito plays 7♦ + A♦ + 3♦ = 30] and
              [Desperado plays 7♠ + Red Joker = 32].

              **[Desperado beats Bandito],** who is still grinning about that Ace when the sign lands on him.
              [He takes 1 wound], and [is out of commission].

  - title: Aces
    when: jokers == 0
    text: *outright
    sections: [*extra]

  - title: Wounds
    text:
      - |
        Lose a contest in a fight and you take **{{ wound }} wound{{ '' if wound == 1 else 's' }}**. Mark it on your
        sheet. When you have no Wounds left, you are **out of commission** for the rest of the scene.
      - ruling: >-
          Until then, wounds do not slow you down. Before any contest, the Dealer says what is at stake: a gunfight
          wounds whoever loses, and an argument wounds nobody.
    examples:
      - title: Both barrels
        rule: contest
        given:
          Bandito: {suit: Diamonds, plays: A♦}
          Desperado: {suit: Spades, plays: K♠ Q♠}
        text: |
          [Desperado plays K♠ + Q♠ = 25], and it is not enough. [Bandito plays the A♦], and
          **[he wins outright].** [Desperado takes 1 wound] and stays on his feet, so
          [he takes 1 extra wound] as well. He is down to [4](Desperado.wounds).

  - title: Who goes first
    text:
      - |
        When the story hangs on who acts first, hold a contest. The suit is nearly always
        **{{ initiative_suit }}**. Act from the highest total down.
      - ruling: >-
          Nobody is wounded, and cards played for it are spent. Only those who tie go again, for the places that
          they share.
    examples:
      - title: Three at the door
        rule: initiative
        pictures: no
        given:
          Desperado: {dice: [[3, 4], [6, 2]]}
          Bandito: {dice: [6, 4, 2]}
          Calico: {diamonds: 2, dice: [[5, 2], [1, 4]]}
        text: |
          Everyone dives for the door, with [Diamonds](Bandito.suit). [Bandito rolls 6 + 4 + 2 = 12] and is
          through it. [Desperado rolls 3 + 4 = 7] and [Calico rolls 5 + 2 = 7], so they stick in the doorway, and
          [Desperado and Calico go again]. [Desperado rolls 6 + 2 = 8], [Calico rolls 1 + 4 = 5], and
          [the order is Bandito, then Desperado, then Calico].

  - title: Fights
    text:
      - |
        A fight is one contest after another, however many are in it.†

        1. **The Dealer calls the suits** that fit the fight: Clubs for a fistfight, say, or Spades and
           Diamonds for a running gun battle, or all of them.
        2. **Take turns.** The players go round from the Dealer's left, and then each enemy has a turn.
        3. **On your turn, pick a foe** and say how you go at them. You name one of the suits, your foe names one,
           and you hold a contest.
        4. **The loser is wounded,** whoever started it. Defending does not use up your turn, however often you
           are attacked.
        5. **Keep going round** until everyone on one side is out of commission, or they give up.

        A wound need not be a bullet. Lose to Hearts, and it is your nerve that goes.
    sections:
      - title: Fresh hands
        when: empty_suit == "play nothing"
        text:
          - >-
            With cards, a fight in only some of the suits can run dry, with nobody able to play. So whenever the
            Dealer shuts a suit out of a fight, add the rule of **fresh hands**. If you hold nothing that you can
            play in the suit that you named, discard your whole hand and draw a new one, once. If that is no better,
            your total is 0.†
      - title: Fresh hands
        when: empty_suit == "new hand"
        text: >-
          Some scenes ask for **fresh hands**, which means throwing in a hand that you cannot play. At this table you
          always do that.
      - title: Gangs and bosses
        text:
          - |
            An enemy needs no Gun and no sheet, only scores and some Wounds.†

            Run minor foes as a **gang**. However many they are, they have one score for every suit, take one turn,
            and roll or play once. The gang has a Wound for each member, so every wound drops one of them. Stand a
            coin or a bean on the table for each, and let whoever drops him say how he falls.

            A **boss** has a name, a best suit and a worst one. To fit either to your table, count its Wounds **per
            player**. A gang and one named foe make a good fight.
          - table: {name: quick foes, heading: Foe}
        examples:
          - title: Thinning them out
            rule: contest
            beats:
              - given:
                  Josie Lark: {suit: Spades, plays: A♠}
                  Rustlers: {spades: 2, diamonds: 2, wounds: 5, enemy: yes, suit: Diamonds, plays: Q♦ 8♦}
                text: |
                  Josie Lark has her rifle on the rustlers, who are [five](before(Rustlers.wounds)) strong. The Dealer
                  lays down [Q♦ 8♦](Rustlers.cards) for the lot of them, but [she plays the A♠] and
                  [wins outright]. With the extra wound, only [three](Rustlers.wounds) rustlers are left.
              - given:
                  Rustlers: {suit: Spades, plays: K♠ 5♠}
                  Paloma Reyes: {suit: Diamonds, plays: 6♦ 4♦ 3♦}
                text: |
                  On their turn the rustlers fire at Paloma Reyes, who spurs her mare.
                  [She plays 6♦ + 4♦ + 3♦ = 13] against their [18](Rustlers.total), so [she takes 1 wound].

  - title: For the Dealer
    text:
      - >-
        Call for a test only when failing would be interesting, and name the difficulty before anyone rolls or plays.
        The original has no scale, so here is one.†
      - table: {name: difficulties, heading: Test}
      - >-
        With dice, a low score may have no chance at all. Say so, and let the player argue for another suit. Cards are
        kinder to the underdog: anyone may hold an {{ outright_card }}, and anyone may be caught without the suit. Your
        reference sheet has the exact chances for both.
