sections:
  - title: Questions from the table
    new page: yes
    text: Every answer here is a ruling of this edition.
    sections:
      - title: Cards and turns
        text:
          - questions:
              Can I save my cards for later?: No. If you hold one, you play one, even if only to throw it away.
              What if I fall before my place comes?: >-
                Your action is lost. If you are only grabbed, find some other use for your card.
              Where does a wild card go in the order?: >-
                {{ "A Joker acts on its own value, whatever it stands for." if jokers > 0 else "" }}
              Who may counter?: >-
                Only the target, once for each attack, and never with the card that they laid down for the turn. There
                is no countering a counter.
      - title: Shots and wounds
        text:
          - questions:
              Do I get my chip back if I miss?: No. The ammo is gone either way, and an empty gun cannot shoot.
              What if the chip is still rolling, or lands on its edge?: >-
                Wait until it lies flat. If it leans on a card or an overlay, it is touching that.
              What if every part that it touches is wounded already?: It does no more harm.
              When do I decide on a graze?: Once you know which part is hit.
              How do grazes add up?: counting grazes
              Does a hobbled runner pay for every zone?: >-
                {{ "No. Discard once from your hand for the whole turn's movement." if hobbled_cost > 0 else "" }}
              Do wounds heal?: Not during a fight.
              Can I have two cover cards?: No. A new one replaces the old. Cover does last from round to round.
      - title: Brawls
        text:
          - questions:
              How many can I hold?: One enemy. The grapple ends if either of you falls.
              Can I use a technique in a grapple?: Yes, unless it shoots.
              Can a counter knock me out?: No. If you have no grit to lose, you lose none.
      - title: Minor foes and jobs
        text:
          - questions:
              Can a minor foe take cover?: >-
                Yes, on a ♦. Leave the card by their standee, and lay it the same way for each shot. They can also grapple, and
                be grappled.
              What if the deck gives a minor foe a wild card?: >-
                {{ "A Joker is whichever suit the Marshal likes." if jokers > 0 else "" }}
              Can a minor foe work at a job?: Yes, with whatever card the deck gives them.
              Who counts when we outnumber them?: Everyone in the zone who is still in the fight, even in a grapple.
              Is work on a job ever lost?: No. What is shaded on the clock stays shaded.
      - title: Poker hands
        text:
          - questions:
              My cards make several hands. Which is it?: >-
                Whichever you name when your place comes. A single card may still take its suit's action.
              Do twin cards count?: >-
                {{ "Yes. They make a pair, and both count in a flush." if packs > 1 else "" }}
              What about five of a kind?: '{{ "Play it as Four of a Kind." if packs > 1 or jokers > 0 else "" }}'
              Whose is a Joker in the River?: >-
                {{ "Everybody's. Each of you may call it a different card." if jokers > 0 else "" }}
              Where does an Ace go in a straight?: aces in hands
              Which of my cards meets a counter, or becomes cover?: The highest that you laid down.
              Does Fast Draw get past cover?: No. A cover card that is already there still works, and so does grazing.
              Can Trick Shot or Fan the Hammer be countered?: >-
                Yes, by each target, and that card stays for the toss. Name all your targets before the first toss.
              What stops Ace in the Hole?: >-
                Nothing, if you have {{ shot_cost }} ammo and can see them.
              Who is cornered by Dead to Rights?: >-
                The Marshal says. Whoever gives their word and is spared leaves the fight.
