sections:
  - title: Techniques
    text:
      - |
        Instead of one card, you may lay down as many as it takes to make a **poker hand**, borrowing the rest
        from the River. When your place comes, you use that hand's **technique**. It is a lot of bang, but those
        cards were meant to last you the round.
      - ruling: >-
          Only face-up River cards count, and they are there for everybody. You must lay down at least one card, and
          every card that you lay down must be part of the hand.
      - ruling: several cards
      - ladder:
          table: techniques
          first: lowest
          columns:
            Technique: "{{ name }}"
    sections:
      - title: Thrillin' Heroics
        text:
          - |
            **{{ lookup(techniques, "Thrillin' Heroics").hand }}.** {{ lookup(techniques, "Thrillin' Heroics").text }}
          - ruling: The Marshal says what a stunt achieves, and how much of the scenery you may invent for it.
          - example:
              title: Mind the drop
              rule: action
              given:
                river: J♦
                marshal: {lands in: stable}
                Zeke: {zone: rooftop, plays: J♣, does: Thrillin' Heroics}
              text: |
                Zeke is stuck on the [rooftop](before(Zeke.zone)) with a lone [J♣](Zeke.plays), but the River helps:
                [J♣ and J♦ make a Pair]. He points out a washing line that nobody had noticed.
                [The Marshal lets him do it], and he slides all the way to the [stable](Zeke.zone).

      - title: Fast Draw
        text:
          - |
            **{{ lookup(techniques, "Fast Draw").hand }}.** {{ lookup(techniques, "Fast Draw").text }}
          - example:
              title: No time to duck
              rule: action
              refused: yes
              given:
                river: 8♦ 3♠
                Ada: {plays: 8♥ 3♣}
                Zeke: {zone: porch, counters: Q♦}
              text: |
                [Ada plays the 8♥ and 3♣] beside the River's [8♦ and 3♠](river), for [Two Pair](Ada.poker_hand).
                Zeke is already reaching for a card, but [this cannot be countered].

      - title: Catch Your Breath
        text:
          - |
            **{{ lookup(techniques, "Catch Your Breath").hand }}.** {{ lookup(techniques, "Catch Your Breath").text }}
          - example:
              title: The fives
              rule: action
              given:
                river: 5♠
                Ada: {grit: 0, ammo: 1, plays: 5♥ 5♣}
              text: |
                Ada is down to [1](before(Ada.ammo)) ammo and [0](before(Ada.grit)) grit when the River turns up the [5♠](river).
                [She plays the 5♥ and 5♣], and acts on [5](Ada.initiative). With the River's card,
                [three fives make Three of a Kind], so [she uses Catch Your Breath]. [She reloads to 6 ammo], and
                her grit is back at [3](Ada.grit).

      - title: Greased Lightning
        text:
          - |
            **{{ lookup(techniques, "Greased Lightning").hand }}.** {{ lookup(techniques, "Greased Lightning").text }}
          - ruling: interrupting
          - example:
              title: After you. No, after me
              rule: action
              options: {interrupting: laid down}
              given:
                river: 4♦ 5♠ 6♥
                Zeke: {plays: K♠}
                Ada: {plays: 2♣ 3♥, interrupts: yes, does: grapple}
              text: |
                [Zeke goes first] with the [K♠](Zeke.plays), and takes aim. But Ada has laid down the
                [2♣ and 3♥](Ada.plays), and the River shows [4♦ 5♠ 6♥](river). That gives her
                [a Straight](Ada.poker_hand). [She grapples him] before he can fire, and
                [Zeke loses the action].
          - example:
              title: Out of nowhere
              rule: action
              options: {interrupting: from the hand}
              given:
                river: 4♦ 5♠ 6♥
                Zeke: {plays: K♠}
                Ada: {plays: 9♥, interrupts: 2♣ 3♥, does: [grapple, reload]}
              text: |
                [Zeke goes first] with the [K♠](Zeke.plays), and takes aim. The River shows [4♦ 5♠ 6♥](river), so
                [Ada plays the 2♣ and 3♥] from her hand for [a Straight](Ada.poker_hand). [She grapples Zeke], and
                [he loses the action]. Ada's card for the turn still counts, so [she reloads to 6 ammo].

      - title: Trick Shot
        text:
          - |
            **{{ lookup(techniques, "Trick Shot").hand }}.** {{ lookup(techniques, "Trick Shot").text }}
          - example:
              title: Off the spittoon
              rule: action
              given:
                river: 2♥ 9♥ Q♥
                Ada: {plays: 4♥ J♥, does: ricochet, toss: left leg}
                Zeke: {zone: back room}
              text: |
                From the [street](Ada.zone), Ada cannot see into the [back room](Zeke.zone), where Zeke is. But
                [she plays the 4♥ and J♥], and with the River's [three hearts](river) that is [a Flush](Ada.poker_hand).
                She shoots anyway. After a good deal of clanging, [Zeke is wounded in the left leg].

      - title: Dead Eye
        text:
          - |
            **{{ lookup(techniques, "Dead Eye").hand }}.** {{ lookup(techniques, "Dead Eye").text }}
          - example:
              title: As promised
              rule: action
              given:
                river: 10♦ 10♠ 6♣
                Ada: {plays: 10♥ 6♦, does: Dead Eye, calls: right arm, toss: {x: -72, y: 185}}
                Zeke:
              text: |
                [Ada plays the 10♥ and 6♦], and the River's [10♦ 10♠ 6♣](river) fill out
                [a Full House](Ada.poker_hand). [She calls the right arm], and [the chip touches Zeke's right arm].
                He has [3](Zeke.grit) grit, and none of it helps: [he is wounded in the right arm].

      - title: Fan the Hammer
        text:
          - |
            **{{ lookup(techniques, "Fan the Hammer").hand }}.** {{ lookup(techniques, "Fan the Hammer").text }}
          - example:
              title: Enough for everybody
              rule: action
              given:
                river: 7♣ Red Joker
                Zeke: {ammo: 2, plays: 7♠ 7♦, does: Fan the Hammer, at: [Ada, Preacher], toss: [miss, right leg]}
                Ada: {team: the town}
                Preacher: {team: the town}
              text: |
                [Zeke plays two sevens], and the River's [7♣ and Joker](river) give him
                [Four of a Kind](Zeke.poker_hand). [He shoots at Ada], and [he misses]. Swinging round,
                [Zeke shoots at Preacher], who [is wounded in the right leg]. That was
                [his last bullet](Zeke.ammo == 0).

      - title: Ace in the Hole
        text:
          - |
            **{{ lookup(techniques, "Ace in the Hole").hand }}.** {{ lookup(techniques, "Ace in the Hole").text }}
          - example:
              title: Drop it
              rule: action
              given:
                river: 6♠ 7♠ 9♠
                Ada: {plays: 5♠ 8♠, does: Ace in the Hole, calls: gun}
                Zeke:
              text: |
                [Ada plays the 5♠ and 8♠] into a River of [6♠ 7♠ 9♠](river): [a Straight Flush](Ada.poker_hand).
                She could kill her man where he stands, but [she calls the gun]. There is no need of a toss:
                [Zeke is disarmed].

      - title: Dead to Rights
        text:
          - |
            **{{ lookup(techniques, "Dead to Rights").hand }}.** {{ lookup(techniques, "Dead to Rights").text }}
          - example:
              title: Terms
              rule: action
              given:
                river: 10♦ Q♦ K♦
                marshal: {cornered: [Zeke]}
                Ada: {plays: J♦ Black Joker, does: Dead to Rights}
                Zeke: {agrees: yes}
              text: |
                [Ada plays the J♦ and a Joker]. With the [10♦ Q♦ K♦](river) showing, that is
                [a Royal Flush](Ada.poker_hand). [She makes a demand of Zeke]: give the horse back, and stay out
                of the county. [He agrees], and for once in his life he means it.

      - title: Saloon tricks
        text:
          - |
            A character may have a different set of techniques. This one, for Dolores and Preacher, is new to this
            edition. Its punches and grapples follow the rules for Roughhouse.
          - table:
              name: saloon tricks
              heading: Trick
              columns:
                What it does: "**{{ hand }}.** {{ text }}"
          - example:
              title: Trussed
              rule: action
              given:
                river: 4♠ 4♦ Q♣
                Dolores: {plays: Q♥ Q♠, does: Hogtie}
                Zeke:
              text: |
                [Dolores plays two Queens] to the River's [4♠ 4♦ Q♣](river). For her,
                [a Full House](Dolores.poker_hand) means [Hogtie](Dolores.technique). [Zeke loses 2 grit], and
                [Dolores grapples him] into the bargain.
