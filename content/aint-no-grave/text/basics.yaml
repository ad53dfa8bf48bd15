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

        Tossing takes a real hand and a real eye, so ask whether it suits everyone. Whoever cannot toss, or is
        playing online, can [roll dice instead](#shooting-without-a-toss).

        Where the original game is silent, this edition has made a ruling, and marks it with a †. The rarer
        cases wait in the [questions at the back](#questions-from-the-table).

  - title: Setting up
    text:
      - |
        1. **Shuffle** {{ lookup(stock_phrases, "the deck") }}. Everyone draws from it.
        2. **Take a sheet and your chips:** red ones for **ammo**, and {{ most_grit }} blue for **grit**.
           {{ lookup(stock_phrases, "a full load") }}†
        3. **Lay out the map.** The Marshal sketches the place or deals out zone cards, and everyone puts a
           standee where they are.
        4. **Put a silhouette** on a surface of its own, and mark a line a forearm's length from its edge.†
        5. **Pick a dealer,** who lays {{ river_size }} {{ "card" if river_size == 1 else "cards" }} face down to be the
           **River**, and deals everyone in the fight a **hand** of {{ hand_size }}.

        The Marshal's named characters play just as yours do, each with a hand and grit.
        [Minor foes](#minor-foes) need neither.†
    sections:
      - title: The map
        text:
          - |
            A map is a handful of **zones**, each about the size of a room. For every zone the Marshal says what it
            is **next to**, what it can **see**, and whether it has **cover**.
          - ruling: Range never matters. If you can see them, you can shoot at them.
          - table:
              name: main street
              caption: Main Street, where the examples happen
              heading: Zone
              columns:
                Next to: "{{ next_to }}"
                Sees: "{{ sees }}"
                Cover: "{{ cover }}"

  - title: Rounds and turns
    text:
      - |
        A **round** has one **turn** for each card of the River, so {{ river_size }} in all. In every turn:

        1. The dealer turns up the next River card.
        2. Everyone lays a card from their hand face down, or several for a [technique](#techniques).
        3. On the dealer's word, all the cards are turned up at once.
        4. You act in order, from the highest card down.

        An Ace counts {{ ace }}, a Jack {{ jack }}, a Queen {{ queen }} and a King {{ king }}.
        {{ lookup(stock_phrases, "jokers in full") }}

        When your place comes, and not before, say what you are doing and to whom.
        {{ lookup(stock_phrases, "moving in full") }} You must play if you have a card.
      - ruling: empty hand
      - Equal cards are a **tie**, whatever their suits.
      - ruling: ties
      - If the fight outlasts the River, the deal passes counterclockwise and a new round begins.
      - ruling: >-
          Shuffle in everything but the cover cards, and deal a new River and new hands. Chips, wounds and positions
          stay as they are. The fight ends when only one side is left, or none.
    examples:
      - title: A dead heat
        rule: action
        given:
          Ada: {grit: 0, plays: 9♠, toss: torso}
          Zeke: {grit: 0, plays: 9♠, toss: head}
        text: |
          It has been a long day, and Ada and Zeke are [both out of grit](Ada.grit + Zeke.grit == 0).
          [Ada plays the 9♠]. So does Zeke, with its twin, the [9♠](Zeke.plays) from the other deck, and
          [both guns go off at once](Zeke.initiative == Ada.initiative). [Zeke is wounded in the torso], but his bullet
          is already on its way, and [Ada is wounded in the head]. When the smoke clears, [nobody is left standing].

# Words that depend on the values and options, for wherever a page, a card or a mat needs them.
tables:
  stock phrases:
    the deck: >-
      {{ packs }} poker {{ "deck" if packs == 1 else "decks together" }}, with
      {{ "no" if jokers == 0 else jokers }} {{ "Joker" if jokers == 1 else "Jokers" }}
    a full load: >-
      {{ "Every gun holds" if guns == "alike" else "Unless its owner's sheet says otherwise, a gun holds" }}
      {{ ammo_capacity }} ammo.
    jokers in full: >-
      {{ "A **Joker** counts" if jokers > 0 else "" }} {{ joker if jokers > 0 else "" }}
      {{ "and is **wild:** it stands for any suit or rank you need." if jokers > 0 else "" }}
    ranks: >-
      {{ "Aces are low." if ace < 2 else "Aces are high." if ace > king else "" }}
      {{ "" if jokers == 0 else "Jokers are wild and high." if joker > highest(ace, jack, queen, king) else "Jokers are wild." }}
    moving in full: >-
      {{ "You may also **move**" if free_move > 0 else "You get no free move." }} {{ free_move if free_move > 0 else "" }}
      {{ "" if free_move == 0 else "zone for free," if free_move == 1 else "zones for free," }}
      {{ "either before your action or after it." if free_move > 0 else "" }}
    moving: >-
      {{ "You may also move" if free_move > 0 else "You get no free move." }} {{ free_move if free_move > 0 else "" }}
      {{ "" if free_move == 0 else "zone." if free_move == 1 else "zones." }}
    ties: '{{ "Ties act together." if ties == "together" else "In a tie, attacks come last." }}'
    grazes: >-
      {{ grazes_per_wound }} {{ "graze" if grazes_per_wound == 1 else "grazes" }}
      {{ "on one part" if counting_grazes == "by part" else "anywhere" }}
      {{ "makes" if grazes_per_wound == 1 else "make" }} a wound
    limping: >-
      {{ "discard" if hobbled_cost > 0 else "it costs" }} {{ hobbled_cost if hobbled_cost > 0 else "no" }}
      {{ "card" if hobbled_cost < 2 else "cards" }} to move
    scenery: >-
      {{ "Scenery hides only what is under it." if scenery == "hides" else "A chip that touches scenery misses." if
      scenery == "stops chips" else "A chip that touches scenery misses, and destroys it." }}
