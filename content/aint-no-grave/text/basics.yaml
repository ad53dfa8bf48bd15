sections:
  - title: Somebody drew
    text:
      - |
        The piano has stopped. The barkeep is taking the mirror down. These are the rules for what comes next,
        whether it is a gunfight, a brawl, a runaway coach or a train robbery gone loud. Bolt them onto any
        Western game, or play them alone. They do not cover the formal duel.

        One of you is the **Marshal**, who sets the scene and plays the opposition. The card you play says
        **when** you act and **what** you can do. Poker hands unlock **techniques**. And when you shoot, you
        really shoot: you toss a poker chip at a paper gunslinger, and where it lands is where the bullet goes.
      - note: >-
          Tossing chips takes a real hand and a real eye. Ask whether that suits everyone before you sit down.
          Anything marked as a ruling is this edition's answer to a question that the original leaves open.

  - title: Setting up
    text:
      - |
        1. **Shuffle** {{ packs }} decks into one, with all {{ jokers }} Jokers. Everyone draws from it.
        2. **Take your chips:** a full load of red ones for **ammo**, and {{ most_grit }} blue ones for **grit**.
        3. **Lay out the map.** The Marshal sketches the place, builds it, or deals out zone cards, until
           everyone knows who is standing where.
        4. **Put a silhouette** on a surface of its own, within tossing distance.
        5. **Pick a dealer,** who lays {{ river_size }} cards face down in the middle to be the **River**, and
           gives everyone in the fight a **hand** of {{ hand_size }}.
      - ruling: guns
      - ruling: >-
          The Marshal's characters play as yours do, each with a hand and {{ most_grit }} grit. One silhouette
          serves for everybody: set it up for whoever is being shot at.
    sections:
      - title: The map
        text:
          - |
            A map is a handful of **zones**, each about the size of a room. For every zone the Marshal says what it
            is **next to**, what it can **see**, and whether it has **cover**. The examples all happen here:
          - table:
              name: main street
              heading: Zone
              columns:
                Next to: "{{ next_to }}"
                Sees: "{{ sees }}"
                Cover: "{{ cover }}"
          - ruling: Range never matters. If you can see them, you can shoot at them.

  - title: Rounds and turns
    text:
      - |
        A **round** lasts {{ river_size }} **turns**, one for each card of the River. In every turn:

        1. The dealer turns up the next River card.
        2. Everyone lays a card from their hand face down, or several for a [technique](#techniques).
        3. On the dealer's word, all the cards are turned up at once.
        4. You act in order, from the highest card down. Equal cards act together.

        An Ace counts {{ ace }}, a Jack {{ jack }}, a Queen {{ queen }} and a King {{ king }}. A **Joker** counts
        {{ joker }}, and is **wild:** it stands for any suit or rank you need.

        When your place comes, and not before, say what you are doing and to whom. You may also **move**
        {{ free_move }} zone, for free.

        If the fight outlasts the River, the deal passes counterclockwise and a new round begins.
      - ruling: >-
          You must play if you can. Move either before your action or after it. Suits never break a tie, and a
          Joker is still highest whatever it stands for. If you are dead or knocked out before your place comes,
          your action is lost.
      - ruling: empty hand
      - ruling: ties
      - ruling: >-
          For a new round, shuffle in everything but the cover cards, and deal a new River and new hands. Chips,
          wounds and positions stay as they are. Nobody heals during a fight, which ends when one side is left, or
          none.
    examples:
      - title: A dead heat
        rule: action
        given:
          Ada: {grit: 0, plays: 9♠, toss: torso}
          Zeke: {grit: 0, plays: 9♠, toss: head}
        text: |
          It has been a long day, and neither Ada nor Zeke has [any grit left](Ada.grit + Zeke.grit == 0).
          Ada turns up the [9♠](Ada.plays). Zeke turns up the other deck's [9♠](Zeke.plays), so
          [Ada and Zeke act together]. [Zeke is wounded in the torso], but his bullet is already on its way:
          [Ada is wounded in the head], and [nobody is left standing].
