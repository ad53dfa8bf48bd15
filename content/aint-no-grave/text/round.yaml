sections:
  - title: A whole round
    examples:
      - title: Trouble at the Last Chance
        rule: turn
        options: {empty hand: pass}
        beats:
          - &first
            given:
              river: A♣
              Ada:
                pose: standing woman
                team: the town
                hand: K♠ 9♠ 3♦ 2♥
                plays: K♠
                toss: {x: 20, y: 150}
              Dolores:
                {team: the town, zone: saloon, pose: standing woman, hand: J♣ 8♥ 6♦ 4♥, plays: 6♦, does: take cover}
              Zeke:
                zone: porch
                hand: Q♠ 9♠ 7♦ 5♠
                plays: Q♠
                counters: 7♦
                at: Ada
                toss: left leg
            text: |
              Zeke has helped himself to the saloon's takings. Dolores, who owns them, is right behind him, and Deputy
              Ada Quill has heard the shouting.

              Ada, in the [street](Ada.zone), is dealt [K♠ 9♠ 3♦ 2♥](before(Ada.hand)). Dolores, in the
              [saloon](Dolores.zone), gets [J♣ 8♥ 6♦ 4♥](before(Dolores.hand)). Zeke, on the [porch](Zeke.zone), gets
              [Q♠ 9♠ 7♦ 5♠](before(Zeke.hand)).

              **Turn 1.** [The River turns up the A♣]. Ada's [K♠](Ada.plays) beats Zeke's [Q♠](Zeke.plays), so
              [she goes first] and fires. [He spends 1 grit to counter with the 7♦], and just as well, for
              [the chip touches the 7♦]. Then [he shoots at Ada], and [she is wounded in the left leg]. Indoors,
              [Dolores takes cover with the 6♦].
          - &second
            given:
              river: 10♦
              Ada: {plays: 9♠, toss: head}
              Zeke: {plays: 9♠, at: Dolores, toss: {x: -62, y: 185}, grazes: yes}
              Dolores: {plays: 4♥, does: rest, grazes: yes}
            text: |
              **Turn 2.** [The River turns up the 10♦]. Ada and Zeke [both play a 9♠](Ada.plays == "9♠" and
              Zeke.plays == "9♠"), so [both fire at once](Ada.initiative == Zeke.initiative).
              [The chip touches Zeke's head], and
              [he spends 1 grit to make it a graze], which leaves him [1](Zeke.grit). His own shot goes in at
              the window and past the card: [the chip touches Dolores's right arm].
              [She spends 1 grit to make it a graze], and with her [4♥](Dolores.plays) [she regains 1 grit] at once.
          - &third
            given:
              river: 8♣
              Ada: {plays: 2♥, does: reload}
              Dolores: {plays: 8♥, moves: porch, does: Sucker Punch}
              Zeke: {plays: 5♠, at: Dolores, toss: miss}
            text: |
              **Turn 3.** [The River turns up the 8♣], and Dolores has the [8♥](Dolores.plays) to go with it. That
              is [a Pair](Dolores.poker_hand), and her [Sucker Punch](Dolores.technique).
              [She moves to the porch], giving up her cover, and [Zeke loses 1 grit]. He fires wildly with the
              [5♠](Zeke.plays), and [misses]. Ada has only the [2♥](Ada.plays), so [she reloads to 6 ammo].
          - given:
              river: K♥
              Ada: {plays: 3♦}
              Dolores: {plays: J♣, does: punch}
            text: |
              **Turn 4.** [The River turns up the K♥]. Now that early counter comes due:
              [Zeke has no cards, and passes]. [Dolores plays the J♣] and swings. Zeke has [no grit left](Zeke.grit == 0), so
              [he is knocked out]. [The fight goes to the town], and the window goes on his tab.

      - title: Last call at the Last Chance
        rule: turn
        options: {empty hand: draw}
        beats:
          - *first
          - *second
          - *third
          - given:
              river: K♥
              Ada: {plays: 3♦}
              Dolores: {plays: J♣, does: punch}
              Zeke: {plays: 6♥}
            text: |
              **Turn 4.** [The River turns up the K♥]. That early counter has left Zeke's hand empty, so
              [he draws 1 card]. [He plays the 6♥], which is too slow, for [Dolores plays the J♣] and swings. Zeke has
              [no grit left](Zeke.grit == 0), so [he is knocked out]. [The fight goes to the town].
