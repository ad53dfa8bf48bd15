sections:
  - title: Actions
    text:
      - |
        The suit of your card decides your **action**. Some actions can be **countered:** the target spends
        {{ counter_cost }} grit and plays a card of the right suit from their hand, there and then.
      - table:
          name: actions
          heading: Action
          columns:
            Suit: "{{ lookup(suit_marks, suit) }}"
            Counter: "{{ lookup(suit_marks, counter) }}"
      - ruling: >-
          Only the target may counter, once for each attack, and never with the card they laid down for the turn.
          A Joker will do. There is no countering a counter.
    sections:
      - title: ♠ Shootin'
        text:
          - |
            Pick an enemy you can see and spend {{ shot_cost }} ammo. Flip or slide the chip at the silhouette.
            If it stops on a part of the body, that part is [wounded](#wounds). If it touches several, the
            victim picks one that is not wounded yet.
          - ruling: >-
              The rim of the chip is enough for a hit. The ammo is gone whether you hit or miss, and an empty gun
              cannot shoot. If every part that the chip touches is wounded already, it does no more harm.
          - example:
              title: Winged
              rule: action
              given:
                Ada: {plays: J♠, toss: {x: 30, y: 165}}
                Zeke: {zone: porch, chooses: left arm}
              text: |
                With the [J♠](Ada.plays), [Ada shoots at Zeke], which leaves her [5](Ada.ammo) ammo.
                [The chip touches Zeke's torso and left arm]. That is not a hard choice:
                [Zeke takes it in the left arm], and marks it with an X.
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
                [Ada shoots at Zeke] on the [porch](Zeke.zone). [Zeke spends 1 grit to counter with the 7♦], and
                lays it over his chest. [The chip touches the 7♦], so it hurts nobody, but
                [Zeke's cover is gone]. Zeke is down to [three cards](Zeke.hand) as well.

      - title: ♣ Roughhouse
        text:
          - |
            Pick an enemy in your own zone, and choose:

            - **Punch.** They lose {{ punch_grit }} grit. If they had none to lose, they are **knocked out**.
            - **Grapple.** Neither of you can move or shoot until you let go.
            - **Break free,** if it is they who are grappling you.
          - ruling: >-
              A knock-out lasts the whole fight. Letting go is free, at your place in the order. You can hold
              only one enemy. A grapple also bars techniques that shoot, and ends if either of you falls.
              If you are grabbed before your place comes,
              find some other use for your card.
          - example:
              title: Closing time
              rule: action
              given:
                Dolores: {zone: saloon, plays: 8♣, does: punch}
                Zeke: {zone: saloon, grit: 1}
              beats:
                - text: |
                    [Dolores plays the 8♣] and swings. [Zeke loses 1 grit], which leaves him [0](Zeke.grit).
                - given: {Dolores: {plays: 3♣, does: punch}}
                  text: Next turn [Dolores plays the 3♣], and [Zeke is knocked out].
          - example:
              title: May I have this dance?
              rule: action
              beats:
                - given:
                    Preacher: {plays: 10♣, does: grapple}
                    Ada:
                  text: "[Preacher grapples Ada] with the [10♣](Preacher.plays)."
                - given: {Ada: {plays: 6♠}}
                  refused: yes
                  text: The [6♠](Ada.plays) is no use to her now, because [Ada cannot shoot in a grapple].
                - given: {Ada: {plays: 4♣, does: break free}}
                  text: It takes the [4♣](Ada.plays) and a boot heel before [Ada breaks free of Preacher].
          - |
            **The counter** is another ♣. Compare the cards. If the counter is lower, you scuffle and nothing comes
            of it. If it is equal or higher, the attacker loses {{ backfire }} grit.
          - ruling: Either way the attack is cancelled. Grit that is lost to a counter never knocks anyone out.
          - example:
              title: The wrong man to hit
              rule: action
              beats:
                - given:
                    Zeke: {plays: 9♣, does: punch}
                    Preacher: {counters: 5♣}
                  text: |
                    Zeke throws a punch with the [9♣](Zeke.plays). [Preacher spends 1 grit to counter with the 5♣],
                    which is lower, so [Zeke and Preacher only tussle].
                - given:
                    Zeke: {plays: 7♣, does: punch}
                    Preacher: {counters: 7♣}
                  text: |
                    Zeke tries again with the [7♣](Zeke.plays). This time Preacher has a [7♣](Preacher.counter) of
                    his own, and equal is enough: [Zeke loses 1 grit].

      - title: ♦ Dive for Cover
        text:
          - |
            This has no counter. Choose:

            - **Run.** Move up to {{ dive_zones }} more zones this turn, which with your free move makes {{ free_move + dive_zones }} in all.
            - **Take cover,** if your zone has something to get behind. Keep the card in front of you.
          - example:
              title: Out the back
              rule: action
              given:
                Zeke: {plays: 2♦, does: run, then moves: back room}
              text: |
                Zeke is in the [street](Zeke.zone) and wishes he were not. [Zeke plays the 2♦] and runs
                [three zones](Zeke.moved), over the porch and through the saloon to the [back room](Zeke.zone).
          - |
            #### Cover

            The next time you are shot at, lay your card on the silhouette, wherever and however you like. A chip
            that touches the card at all **misses**, and the cover is **destroyed**. Otherwise the card stays where
            it is until you leave the zone.
          - ruling: Cover lasts from round to round. You can have only one card of it, and a new one replaces the old.
          - example:
              title: Keeping your head down
              rule: action
              beats:
                - given:
                    Dolores: {zone: saloon, plays: K♦, does: take cover}
                    Zeke: {zone: porch}
                  text: "[Dolores takes cover with the K♦]."
                - given:
                    Zeke: {plays: 5♠, toss: {x: 100, y: 215}}
                    Dolores: {covers: {x: 0, y: 190}}
                  text: |
                    When [Zeke shoots at Dolores], she lays it across her face and chest. [Zeke misses] the
                    card and the woman alike, so Dolores keeps the [K♦](Dolores.cover) for next time.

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
                    Ada has [0](Ada.ammo) ammo and [1](Ada.grit) grit. With the [10♥](Ada.plays),
                    [Ada reloads to 6 ammo].
                - given: {Ada: {plays: 3♥, does: rest}}
                  text: Her nerves must wait for the [3♥](Ada.plays), when [Ada regains 1 grit].

      - title: Anything Else
        text:
          - |
            Throw away a card of any suit to do whatever else the Marshal allows: cut the team loose, douse the
            lamp, uncouple the mail car. There is no counter.
          - ruling: You may also throw a card away and do nothing.
          - example:
              title: Home improvement
              rule: action
              given:
                marshal: {allows: yes, adds cover: street}
                Preacher: {plays: 6♥, does: improvise}
              text: |
                Preacher has no use for the [6♥](Preacher.plays), and asks to tip a wagon over instead.
                [The Marshal lets Preacher do it], and [the street now has cover].

  - title: Wounds
    text:
      - Mark a wound with an **X** on your sheet, in the part that was hit.
      - table: {name: wounds, heading: Wound, columns: {What it does: "{{ value }}"}}
      - |
        When you are hit, you may spend {{ graze_cost }} grit to make it a **graze**, marked with a **/**. A graze
        does nothing by itself, but {{ grazes_per_wound }} of them make a wound.
      - ruling: counting grazes
      - ruling: >-
          Any part can be grazed, and you decide once you know which it is. A hobbled character pays once for a
          whole turn's movement, with a card from the hand. With both arms wounded you cannot shoot at all.
    examples:
      - title: A hole in a good hat
        rule: action
        beats:
          - given:
              Zeke: {plays: K♠, toss: {x: 15, y: 238}}
              Ada: {grazes: yes}
            text: |
              [The chip touches Ada's head], which would be the end of her. [Ada spends 1 grit to make it a graze]
              and marks a /, with [2](Ada.grit) grit to spare.
          - given:
              Zeke: {plays: 4♠, toss: right leg}
            text: |
              The next shot finds her [right leg](Ada.touched). Ada saves her grit and takes the X:
              [Ada is hobbled].
          - given:
              Ada: {plays: 8♥, does: rest, moves: stable, discards: 2♣}
            text: To get out of the street, she has to pay. [Ada discards the 2♣ to move].
    sections:
      - title: Poses and scenery
        text:
          - |
            Use whichever silhouette fits the target: standing, side-on, crouching or mounted. If they are at a
            window or behind a horse, lay that **overlay** on top.
          - ruling: scenery
          - example:
              title: Behind the barrel
              rule: action
              options: {scenery: hides}
              given:
                Ada: {plays: 7♠, toss: {x: 0, y: 40}}
                Zeke: {zone: stable, pose: crouching, behind: barrel}
              text: |
                Zeke is crouching in the [stable](Zeke.zone). [Ada shoots at Zeke] and throws low. The chip is all
                on the barrel, so [Ada misses], and the barrel stays.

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
    A leg: You are **hobbled.** To move, discard {{ hobbled_cost }} card of any suit.
    Both legs: You cannot move at all.
