# Checked but not printed: the numbers and techniques that no printed example rests on.
examples:
  - title: What the cards count
    rule: turn
    given:
      Ada: {plays: Joker, does: wait}
      Zeke: {plays: K♥, does: wait}
      Dolores: {plays: Q♥, does: wait}
      Preacher: {plays: J♥, does: wait}
      Kid: {plays: A♥, does: wait}
    text: |
      The deck has [108](deck) cards. Ada acts on [14](Ada.initiative), Zeke on
      [13](Zeke.initiative), Dolores on [12](Dolores.initiative), Preacher on [11](Preacher.initiative) and
      Kid on [1](Kid.initiative).

  - title: The deal passes
    rule: turn
    beats:
      - given: {river: 2♦ 5♠ 9♥ K♣, Ada: {plays: 3♥, does: wait}, Zeke: {plays: 4♥, does: wait}}
        text: "[Ada deals round 1], and [the River turns up K♣] for turn [4](turn)."
      - given: {Ada: {plays: 3♥, does: wait}, Zeke: {plays: 4♥, does: wait}}
        text: "[Zeke deals round 2], and once [Ada waits] she has [3 cards](Ada.hand)."

  - title: Only so far
    rule: action
    refused: yes
    given: {Ada: {plays: 2♥, does: rest, moves: saloon}}
    text: "[The saloon is too far for Ada]."

  - title: Steady, average and wild
    rule: action
    given:
      Kid: {wounded: right arm, plays: 2♠, at: Ada, toss: miss}
      Ada:
      Preacher:
    text: |
      Ada strays by [25](Ada.scatter), Preacher by [60](Preacher.scatter) and Kid by [40](before(Kid.scatter)).
      [Kid tosses with the other hand], and strays by [64](Kid.scatter).

  - title: The round cap
    rule: action
    given: {Ada: {plays: 2♥, does: wait}}
    text: "[Ada waits], as a simulated fight will do for [20](round_cap) rounds at most."

  - title: Cover goes over the torso
    rule: action
    given: {Ada: {plays: 2♠, toss: {x: 0, y: 115}}, Zeke: {zone: porch, cover: 3♦}}
    text: "[The chip touches the 3♦]."

  - title: Cover on Main Street
    rule: action
    beats:
      - given:
          Ada: {zone: stable, plays: 3♦, does: take cover}
          Zeke: {zone: back room, plays: 2♦, does: take cover}
        text: "[Ada takes cover with the 3♦], and [Zeke takes cover with the 2♦]."
      - given: {Zeke: {plays: 4♦, moves: rooftop, does: take cover}}
        refused: yes
        text: "[There is no cover where Zeke is]."

  - title: Stripping cover
    rule: action
    given:
      river: 2♥ 9♥ Q♥
      Ada: {plays: 4♥ J♥, does: strip cover, toss: torso}
      Zeke: {zone: porch, cover: 3♦}
    text: "[Zeke's cover is gone], and [Zeke is dead]."

  - title: Over the Bar
    rule: action
    given: {river: 2♥ 9♥, Dolores: {zone: saloon, grit: 0, plays: 2♣ 9♠}}
    text: "[Dolores takes cover with the 9♠], and [Dolores regains 1 grit]."

  - title: Hair of the Dog
    rule: action
    given: {river: 2♥, Dolores: {grit: 0, grazed: head, plays: 2♣ 2♠}}
    text: "[Dolores rubs out every graze], and [Dolores regains 2 grit]."

  - title: Up the Sleeve
    rule: action
    given: {river: 4♦ 5♠ 6♥, Dolores: {plays: 2♣ 3♥}}
    text: "[Dolores draws 4 cards]."

  - title: Bullwhip
    rule: action
    given: {river: 2♥ 9♥ Q♥, Dolores: {plays: 4♥ J♥}, Zeke: {zone: rooftop}}
    text: "[Zeke is disarmed]."

  - title: Clear the Room
    rule: action
    given: {river: 2♥ 2♦, Preacher: {plays: 2♣ 2♠, does: Clear the Room, at: [Ada, Zeke]}, Ada: , Zeke: {grit: 0}}
    text: "[Ada loses 3 grit] of a possible [3](lookup(saloon_tricks, 'Clear the Room').amount), and [Zeke is knocked out]."

  - title: Lights Out
    rule: action
    given: {river: 6♠ 7♠ 9♠, Preacher: {plays: 5♠ 8♠, does: Lights Out}, Zeke: }
    text: "[Zeke is knocked out]."

  - title: Last Call
    rule: action
    given:
      river: 10♦ Q♦ K♦
      Dolores: {plays: J♦ Joker, does: Last Call, at: [Ada, Zeke]}
      Ada: {zone: porch}
      Zeke: {zone: stable}
    text: "[Ada is knocked out] and [Zeke is knocked out]."
