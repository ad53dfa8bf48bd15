sections:
  - title: Actions
    text:
      - |
        The suit of your card decides your **action**. Some actions can be **countered:** the target spends
        {{ counter_cost if counter_cost > 0 else "no" }} grit and plays a card of the right suit from their hand, there and then.
      - table:
          name: actions
          heading: Action
          columns:
            Suit: "{{ lookup(suit_marks, suit) }}"
            Counter: "{{ lookup(suit_marks, counter) }}"
    sections:
      - title: ♠ Shootin'
        text:
          - |
            Pick an enemy you can see and spend {{ shot_cost }} ammo. Now **toss** a red chip at the silhouette.
          - ruling: >-
              Slide it or flip it from behind the line. It counts where it comes to rest, even if only its rim touches
              the figure. Off the sheet is a miss.
          - |
            If the chip touches a part of the body, that part is [wounded](#wounds). If it touches several, the
            victim picks one that is not wounded yet.
          - example:
              title: Winged
              rule: action
              given:
                Ada: {plays: J♠, toss: {x: 30, y: 165}}
                Zeke: {zone: porch, chooses: left arm}
              text: |
                Ada turns up the [J♠](Ada.plays) and [shoots at Zeke], which leaves her [5](Ada.ammo) ammo.
                [The chip touches his torso and left arm]. It is not a hard choice.
                [He takes it in the left arm], and marks an X on his sheet.
          - |
            **The counter** is a ♦. Before the chip is tossed, the target lays that card on the silhouette as
            [cover](#cover).
          - ruling: diving counter
          - example:
              title: Behind the trough
              rule: action
              given:
                Ada: {plays: Q♠, toss: {x: -30, y: 175}}
                Zeke: {zone: porch, counters: 7♦, covers: {x: 0, y: 170, angle: 10}}
              text: |
                Zeke is on the [porch](Zeke.zone) when [Ada shoots at him]. [He spends 1 grit to counter with the 7♦],
                and lays it over his chest. [The chip touches the 7♦] and hurts nobody, but now
                [his cover is gone], and he has only [three cards](Zeke.hand) to last the round.

      - title: ♣ Roughhouse
        text:
          - |
            Pick an enemy in your own zone, and choose:

            - **Punch.** They lose {{ punch_grit }} grit. If they had none to lose, they are **knocked out** for the
              rest of the fight.†
            - **Grapple.** Neither of you can move or shoot until you let go, which is free when your place comes.†
            - **Break free,** if it is they who are grappling you.
          - example:
              title: Closing time
              rule: action
              given:
                Dolores: {zone: saloon, plays: 8♣, does: punch}
                Zeke: {zone: saloon, grit: 1}
              beats:
                - text: |
                    [Dolores plays the 8♣] and swings. [Zeke loses 1 grit], and it was [his last](Zeke.grit == 0).
                - given: {Dolores: {plays: 3♣, does: punch}}
                  text: He is still arguing next turn, when Dolores follows with the [3♣](Dolores.plays) and [he is knocked out].
          - example:
              title: May I have this dance?
              rule: action
              beats:
                - given:
                    Preacher: {plays: 10♣, does: grapple}
                    Ada:
                  text: "[Preacher plays the 10♣] and [grapples Ada]."
                - given: {Ada: {plays: 6♠}}
                  refused: yes
                  text: Ada's [6♠](Ada.plays) is no use now, because [she cannot shoot in a grapple].
                - given: {Ada: {plays: 4♣, does: break free}}
                  text: It takes Ada the [4♣](Ada.plays) and a boot heel before [she breaks free of Preacher].
          - |
            **The counter** is another ♣, and the attack comes to nothing.† Compare the cards: if the counter is equal
            or higher, the attacker loses {{ backfire if backfire > 0 else "no" }} grit.
          - example:
              title: The wrong man to hit
              rule: action
              beats:
                - given:
                    Zeke: {plays: 9♣, does: punch}
                    Preacher: {counters: 5♣}
                  text: |
                    Zeke throws a punch with the [9♣](Zeke.plays). [Preacher spends 1 grit to counter with the 5♣],
                    which is lower, so [it costs Zeke nothing](Zeke.grit == before(Zeke.grit)) but his punch.
                - given:
                    Zeke: {plays: 7♣, does: punch}
                    Preacher: {counters: 7♣}
                  text: |
                    Trying again, [Zeke plays the 7♣]. This time [Preacher spends 1 grit to counter with a 7♣] of
                    his own, and equal is enough: [Zeke loses 1 grit].

      - title: ♦ Dive for Cover
        text:
          - |
            This has no counter. Choose:

            - **Run.** Move up to {{ dive_zones }} more {{ "zone" if dive_zones == 1 else "zones" }} this turn, for
              {{ free_move + dive_zones }} in all.
            - **Take cover,** if your zone has something to get behind. Keep the card in front of you.
          - example:
              title: Out the back
              rule: action
              given:
                Zeke: {plays: 2♦, does: run, then moves: back room}
              text: |
                Zeke is in the [street](before(Zeke.zone)) and wishes he were not. [He plays the 2♦] and runs
                [three zones](Zeke.moved), over the porch and through the saloon to the [back room](Zeke.zone).
          - |
            #### Cover

            The next time you are shot at, lay your card on the silhouette, wherever and however you like. A chip
            that touches the card at all **misses**, and the cover is **destroyed**. Otherwise it lasts until you leave
            the zone.
          - ruling: >-
              Everyone shares one silhouette, so mark the card's corners on the small figure on your sheet. Lift it off
              between shots, and put it back in the same place for the next one at you. The kit's spare Cover cards can
              lie on the silhouette instead, to save your deck from the chips.
          - example:
              title: Keeping your head down
              rule: action
              given:
                Dolores: {zone: saloon, plays: K♦, does: take cover}
              text: Dolores ducks behind the piano and [takes cover with the K♦].
          - example:
              title: Wide of the mark
              rule: action
              given:
                Zeke: {zone: porch, plays: 5♠, toss: {x: 100, y: 215}}
                Dolores: {zone: saloon, pose: standing woman, cover: K♦, covers: {x: 0, y: 190}}
              text: |
                When [Zeke shoots at Dolores], she lays her cover across her face and chest. [He misses] the
                card and the woman alike, so she keeps the [K♦](Dolores.cover) for next time.

      - title: ♥ Recover
        text:
          - |
            This has no counter. Choose:

            - **Reload.** Fill your gun.
            - **Rest.** Steady your nerves and regain {{ rest_grit }} grit. You can never have more than {{ most_grit }}.
          - example:
              title: One thing at a time
              rule: action
              beats:
                - given: {Ada: {ammo: 0, grit: 1, plays: 10♥, does: reload}}
                  text: |
                    Ada's gun is [empty](before(Ada.ammo) == 0), and she is down to [1](Ada.grit) grit.
                    [She plays the 10♥] and [reloads to 6 ammo].
                - given: {Ada: {plays: 3♥, does: rest}}
                  text: Her nerves must wait for the [3♥](Ada.plays), when [she regains 1 grit].

      - title: Anything Else
        text:
          - |
            Throw away a card of any suit to do whatever else the Marshal allows: cut the team loose, douse the
            lamp, uncouple the mail car. There is no counter.
          - ruling: >-
              You may also throw a card away and do nothing. If you are **disarmed**, you cannot shoot until you throw
              one away to pick up your gun.
          - example:
              title: Home improvement
              rule: action
              given:
                marshal: {allows: yes, adds cover: street}
                Preacher: {plays: 6♥, does: improvise}
              text: |
                Preacher has no use for the [6♥](Preacher.plays), and asks to tip a wagon over instead.
                [The Marshal lets him do it], and [the street now has cover].

  - title: Wounds
    text:
      - |
        Mark a wound with an **X** on your sheet, in the part that was hit.

        When you are hit anywhere, even in the head, you may spend {{ graze_cost }} grit to make it a **graze**, marked
        with a **/**. A graze does nothing by itself, but {{ lookup(stock_phrases, "grazes") }}.†
      - table: {name: wounds, heading: Wound, columns: {What it does: "{{ value }}"}}
    examples:
      - title: A hole in a good hat
        rule: action
        beats:
          - given:
              Zeke: {plays: K♠, toss: {x: 15, y: 238}}
              Ada: {pose: standing woman, grazes: yes}
            text: |
              [The chip touches Ada's head], which would be the end of her. [She spends 1 grit to make it a graze]
              and marks a /, with [2](Ada.grit) grit to spare.
          - given:
              Zeke: {plays: 4♠, toss: right leg}
            text: |
              With the next shot, [the chip touches Ada's right leg]. She saves her grit and takes the X, so
              [she is hobbled].
          - given:
              Ada: {plays: 8♥, does: rest, moves: stable, discards: 2♣}
            text: Ada wants to be out of the street, and now that costs her. [She discards the 2♣ to move].
    sections:
      - title: Poses and scenery
        text:
          - |
            Use whichever silhouette fits the target: standing, side-on, crouching or mounted. If they are at a
            window, behind a horse or inside a coach, lay that **overlay** on top.
          - ruling: scenery
          - example:
              title: Splinters
              rule: action
              options: {scenery: stops chips}
              given:
                Ada: {plays: 7♠, toss: {x: 0, y: 118}}
                Zeke: {zone: stable, pose: crouching, behind: barrel}
              text: |
                Zeke is crouching in the [stable](Zeke.zone) when [Ada shoots at him]. Her chip comes to rest on his
                chest, but its rim is on the woodwork, so [the barrel stops the chip].
          - example:
              title: Behind the barrel
              rule: action
              options: {scenery: hides}
              given:
                Ada: {plays: 7♠, toss: {x: 0, y: 40}}
                Zeke: {zone: stable, pose: crouching, behind: barrel}
              text: |
                Zeke is crouching in the [stable](Zeke.zone) when [Ada shoots at him]. She throws low, and the chip is
                all on the barrel, so [she misses].
          - example:
              title: Staved in
              rule: action
              options: {scenery: acts as cover}
              given:
                Ada: {plays: 7♠, toss: {x: 0, y: 118}}
                Zeke: {zone: stable, pose: crouching, behind: barrel}
              text: |
                Zeke is crouching in the [stable](Zeke.zone) when [Ada shoots at him]. Her chip just catches the
                woodwork, so [the barrel stops the chip and is destroyed].

tables:
  suit marks:
    Spades: ♠ Spades
    Clubs: ♣ Clubs
    Diamonds: ♦ Diamonds
    Hearts: ♥ Hearts
    any: Any
    none: None

  wounds:
    Head or torso: You are dead.
    An arm: You, the player, may no longer toss with that arm.
    Both arms: You cannot shoot.†
    A leg: >-
      You are **hobbled:** {{ lookup(stock_phrases, "limping") }}.
    Both legs: You cannot move at all.
