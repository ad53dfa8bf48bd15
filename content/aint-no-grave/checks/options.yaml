# Checked but not printed: each option, played both ways.
examples:
  - title: An empty hand passes
    rule: turn
    options: {empty hand: pass}
    given: {Ada: {cards left: 0}, Zeke: {plays: 2♥, does: rest}}
    text: "[Ada has no cards, and passes]."
  - title: An empty hand draws
    rule: turn
    options: {empty hand: draw}
    given: {Ada: {cards left: 0, plays: 9♥, does: rest}, Zeke: {plays: 2♥, does: rest}}
    text: "[Ada draws 1 card], and [Ada goes first]."

  - title: The highest card leads
    rule: action
    options: {several cards: highest}
    given: {river: K♦ 3♠, Ada: {plays: K♥ 3♣, toss: miss}, Zeke: {plays: 8♥, does: rest}}
    text: Ada acts on [13](Ada.initiative), so [Ada goes first].
  - title: The lowest card leads
    rule: action
    options: {several cards: lowest}
    given: {river: K♦ 3♠, Ada: {plays: K♥ 3♣, toss: miss}, Zeke: {plays: 8♥, does: rest}}
    text: Ada acts on [3](Ada.initiative), so [Zeke goes first].

  - title: An Ace tops a straight
    rule: action
    options: {aces in hands: high or low}
    given: {river: 10♦ J♠ Q♥ K♣, Ada: {plays: A♥, does: "Greased Lightning: rest"}}
    text: Ada has [a Straight](Ada.poker_hand), but acts on [1](Ada.initiative).
  - title: A royal without an Ace
    rule: action
    options: {aces in hands: always low}
    given: {river: 10♦ J♦ Q♦ K♦, Ada: {plays: 9♦, does: Dead to Rights, wastes: yes}, Zeke: }
    text: Ada has [a Royal Flush](Ada.poker_hand). [Zeke refuses], and [Zeke is dead].

  - title: A tied run is too late
    rule: action
    options: {ties: together}
    given: {Zeke: {plays: 9♦, does: run, then moves: saloon}, Ada: {plays: 9♠, toss: left arm}}
    text: "[Zeke is wounded in the left arm] before [Zeke moves to the saloon]."
  - title: A tied run is in time
    rule: action
    options: {ties: defence first}
    given: {Zeke: {plays: 9♦, does: run, then moves: saloon}, Ada: {plays: 9♠}}
    text: "[Zeke moves to the saloon], so [Ada loses the action]."

  - title: Every gun alike
    rule: action
    options: {guns: alike}
    given: {Dolores: {ammo: 0, plays: 2♥, does: reload}}
    text: "[Dolores reloads to 6 ammo]."
  - title: Each gun its own
    rule: action
    options: {guns: by weapon}
    given: {Dolores: {ammo: 0, plays: 3♥, does: reload}, Preacher: {ammo: 0, plays: 2♥, does: reload}}
    text: "[Dolores reloads to 2 ammo], and [Preacher reloads to 8 ammo]."

  - title: Grazes by part
    rule: action
    options: {counting grazes: by part}
    beats:
      - given: {Ada: {plays: 2♠, toss: torso}, Zeke: {grazed: left arm, grazes: yes}}
        text: "[Zeke spends 1 grit to make it a graze], and has grazes on the [left arm and torso](Zeke.grazes)."
      - given: {Ada: {plays: 3♠, toss: torso}, Zeke: {grazes: yes}}
        text: "[2 grazes make a wound], and [Zeke is dead]."
  - title: Grazes over the whole body
    rule: action
    options: {counting grazes: whole body}
    given: {Ada: {plays: 2♠, toss: torso}, Zeke: {grazed: left arm, grazes: yes}}
    text: "[2 grazes make a wound], and [Zeke is dead]."

  - title: No diving in the open
    rule: action
    options: {diving counter: needs cover}
    refused: yes
    given: {Ada: {plays: 2♠}, Zeke: {counters: 5♦}}
    text: "[There is no cover where Zeke is]."
  - title: Diving in the open
    rule: action
    options: {diving counter: anywhere}
    given: {Ada: {plays: 2♠, toss: cover}, Zeke: {counters: 5♦}}
    text: "[The chip touches the 5♦]."

  - title: A called shot strays
    rule: action
    options: {called shots: must touch}
    given:
      river: 10♦ 10♠ 6♣
      Ada: {plays: 10♥ 6♦, does: Dead Eye, calls: head, toss: left leg}
      Zeke: {grazes: yes}
    text: "[Zeke spends 1 grit to make it a graze]."
  - title: A called shot finds its way
    rule: action
    options: {called shots: any hit}
    given:
      river: 10♦ 10♠ 6♣
      Ada: {plays: 10♥ 6♦, does: Dead Eye, calls: head, toss: left leg}
      Zeke:
    text: "[Zeke is wounded in the head]."

  - title: Scenery hides
    rule: action
    options: {scenery: hides}
    given: {Ada: {plays: 2♠, toss: scenery and torso}, Zeke: {behind: barrel}}
    text: "[Zeke is wounded in the torso]."
  - title: Scenery as cover
    rule: action
    options: {scenery: acts as cover}
    given: {Ada: {plays: 2♠, toss: scenery and torso}, Zeke: {behind: barrel}}
    text: "[The barrel stops the chip and is destroyed]."
  - title: Scenery stops a chip
    rule: action
    options: {scenery: stops chips}
    beats:
      - given: {Ada: {plays: 2♠, toss: scenery and torso}, Zeke: {behind: barrel}}
        text: "[The barrel stops the chip]."
      - given: {Ada: {plays: 3♠, toss: scenery}}
        text: "[The barrel stops the chip] again."
