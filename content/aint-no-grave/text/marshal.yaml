sections:
  - title: For the Marshal
    text: This chapter is new to this edition. It lets you run a whole gang, and gives a fight something to be about.
    sections:
      - title: Minor foes
        text:
          - |
            Hired guns, drovers and guards need a standee and nothing else. A **minor foe** has no hand, no grit and
            no techniques, and never runs out of ammo.

            When the players lay their cards down, deal one from the top of the deck beside each minor foe. It sets
            their place and their action as usual, and on a ♥ they do no more than move. They cannot counter or graze,
            so **any wound or punch puts them out** of the fight.†
          - example:
              title: Hired by the day
              rule: action
              given:
                Zeke: {plays: 10♠, toss: left leg}
                Lefty: {zone: porch, minor: yes, plays: 6♠}
              text: |
                The deck gives Lefty the [6♠](Lefty.plays), but [Zeke goes first] with the [10♠](Zeke.plays).
                [The chip touches Lefty's left leg]. That would only slow a better man, but [he is knocked out].

      - title: Jobs
        text:
          - |
            A scene may give one side a **job:** a safe to open, or a brake to set. The job has a zone, a number of
            cards and a last round.

            To work at it, be in that zone and throw away a card of any suit, as for Anything Else. Your side must
            outnumber the enemy there, and you cannot be in a grapple. Shade in the job's clock as you go. With the
            last card, that side wins at once. If the last round ends first, the other side wins. Either side also wins by
            putting all its enemies out.†
          - example:
              title: A stubborn lock
              rule: action
              given:
                marshal: {objective: {team: Zeke, zone: back room, cards: 2}}
                Ada: {zone: porch}
              beats:
                - given: {Zeke: {zone: back room, plays: 4♣, does: improvise}}
                  text: |
                    Zeke is alone with the safe, and has nobody to hit with his [4♣](Zeke.plays). He throws it away and
                    [works at the job], which leaves [1](work_left) card to go.
                - given: {Zeke: {plays: 9♥, does: improvise}}
                  text: Ada is still on the [porch](Ada.zone) when [Zeke plays the 9♥], and [the job is done].

      - title: Judging a stunt
        text:
          - |
            Say yes, and give it a result that the rules already have. A card thrown away might give a zone cover, or
            open a way between two zones. A stunt that costs a whole technique can do more: carry somebody across the
            map, or put a minor foe out of the fight. Leave the named foes to be shot or punched.†

      - title: Coaches, trains and horses
        text:
          - |
            In a chase the whole map travels together, so draw only what keeps pace: the roof, the driver's box, the
            riders alongside. A leap from saddle to coach is an ordinary move. Whoever is put out of the fight is left
            behind, and the last round of the job is the end of the road.†

      - title: A scene of your own
        text:
          - |
            1. Draw a handful of zones. Leave some of them bare, so that crossing the map costs something.
            2. Set a named foe or two against the players, and make up the numbers with minor foes.
            3. Give one side a job and a last round, so that nobody can simply dig in.

            To go easier on the players, start the named foes with less grit.
