# The examples of aint-no-grave that still hold under these house rules, copied to be our own.
examples:
- title: Our copy of An empty hand passes
  rule: turn
  options: {empty hand: pass}
  given:
    Ada: {cards left: 0}
    Zeke: {plays: 2♥, does: rest}
  text: '[Ada has no cards, and passes].'
- title: Our copy of An empty hand draws
  rule: turn
  options: {empty hand: draw}
  given:
    Ada: {cards left: 0, plays: 9♥, does: rest}
    Zeke: {plays: 2♥, does: rest}
  text: '[Ada draws 1 card], and [Ada goes first].'
- title: Our copy of The highest card leads
  rule: action
  options: {several cards: highest}
  given:
    river: K♦ 3♠
    Ada: {plays: K♥ 3♣, toss: miss}
    Zeke: {plays: 8♥, does: rest}
  text: Ada acts on [13](Ada.initiative), so [Ada goes first].
- title: Our copy of The lowest card leads
  rule: action
  options: {several cards: lowest}
  given:
    river: K♦ 3♠
    Ada: {plays: K♥ 3♣, toss: miss}
    Zeke: {plays: 8♥, does: rest}
  text: Ada acts on [3](Ada.initiative), so [Zeke goes first].
- title: Our copy of An Ace tops a straight
  rule: action
  options: {aces in hands: high or low}
  given:
    river: 10♦ J♠ Q♥ K♣
    Ada: {plays: A♥, does: 'Greased Lightning: rest'}
  text: Ada has [a Straight](Ada.poker_hand), but acts on [1](Ada.initiative).
- title: Our copy of A royal without an Ace
  rule: action
  options: {aces in hands: always low}
  given:
    river: 10♦ J♦ Q♦ K♦
    Ada: {plays: 9♦, does: Dead to Rights, wastes: yes}
    Zeke:
  text: Ada has [a Royal Flush](Ada.poker_hand). [Zeke refuses], and [Zeke is dead].
- title: Our copy of A tied run is too late
  rule: action
  options: {ties: together}
  given:
    Zeke: {plays: 9♦, does: run, then moves: saloon}
    Ada: {plays: 9♠, toss: left arm}
  text: '[Zeke is wounded in the left arm] before [Zeke moves to the saloon].'
- title: Our copy of A tied run is in time
  rule: action
  options: {ties: defence first}
  given:
    Zeke: {plays: 9♦, does: run, then moves: saloon}
    Ada: {plays: 9♠}
  text: '[Zeke moves to the saloon], so [Ada loses the action].'
- title: Our copy of Every gun alike
  rule: action
  options: {guns: alike}
  given:
    Dolores: {ammo: 0, plays: 2♥, does: reload}
  text: '[Dolores reloads to 6 ammo].'
- title: Our copy of Each gun its own
  rule: action
  options: {guns: by weapon}
  given:
    Dolores: {ammo: 0, plays: 3♥, does: reload}
    Preacher: {ammo: 0, plays: 2♥, does: reload}
  text: '[Dolores reloads to 2 ammo], and [Preacher reloads to 8 ammo].'
- title: Our copy of Grazes by part
  rule: action
  options: {counting grazes: by part}
  beats:
  - given:
      Ada: {plays: 2♠, toss: torso}
      Zeke: {grazed: left arm, grazes: yes}
    text: Zeke has grazes on the [left arm and torso](Zeke.grazes).
  - given:
      Ada: {plays: 3♠, toss: torso}
      Zeke: {grazes: yes}
    text: '[2 grazes make a wound], and [Zeke is dead].'
- title: Our copy of Grazes over the whole body
  rule: action
  options: {counting grazes: whole body}
  given:
    Ada: {plays: 2♠, toss: torso}
    Zeke: {grazed: left arm, grazes: yes}
  text: '[2 grazes make a wound], and [Zeke is dead].'
- title: Our copy of No diving in the open
  rule: action
  options: {diving counter: needs cover}
  refused: yes
  given:
    Ada: {plays: 2♠}
    Zeke: {counters: 5♦}
  text: '[There is no cover where Zeke is].'
- title: Our copy of Diving in the open
  rule: action
  options: {diving counter: anywhere}
  given:
    Ada: {plays: 2♠, toss: cover}
    Zeke: {counters: 5♦}
  text: '[The chip touches the 5♦].'
- title: Our copy of A called shot strays
  rule: action
  options: {called shots: must touch}
  given:
    river: 10♦ 10♠ 6♣
    Ada: {plays: 10♥ 6♦, does: Dead Eye, calls: head, toss: left leg}
    Zeke: {grazes: yes}
  text: '[Zeke spends 1 grit to make it a graze].'
- title: Our copy of A called shot finds its way
  rule: action
  options: {called shots: any hit}
  given:
    river: 10♦ 10♠ 6♣
    Ada: {plays: 10♥ 6♦, does: Dead Eye, calls: head, toss: left leg}
    Zeke:
  text: '[Zeke is wounded in the head].'
- title: Our copy of Scenery hides
  rule: action
  options: {scenery: hides}
  given:
    Ada: {plays: 2♠, toss: scenery and torso}
    Zeke: {behind: barrel}
  text: '[Zeke is wounded in the torso].'
- title: Our copy of Scenery as cover
  rule: action
  options: {scenery: acts as cover}
  given:
    Ada: {plays: 2♠, toss: scenery and torso}
    Zeke: {behind: barrel}
  text: '[The barrel stops the chip and is destroyed].'
- title: Our copy of What the cards count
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
- title: Our copy of The deal passes
  rule: turn
  beats:
  - given:
      river: 2♦ 5♠ 9♥ K♣
      Ada: {plays: 3♥, does: wait}
      Zeke: {plays: 4♥, does: wait}
    text: '[Ada deals round 1], and [the River turns up K♣] for turn [4](turn).'
  - given:
      Ada: {plays: 3♥, does: wait}
      Zeke: {plays: 4♥, does: wait}
    text: '[Zeke deals round 2], and once [Ada waits] she has [3 cards](Ada.hand).'
- title: Our copy of Only so far
  rule: action
  refused: yes
  given:
    Ada: {plays: 2♥, does: rest, moves: saloon}
  text: '[The saloon is too far for Ada].'
- title: Our copy of Steady, average and wild
  rule: action
  given:
    Kid: {wounded: right arm, plays: 2♠, at: Ada, toss: miss}
    Ada:
    Preacher:
  text: |
    Ada strays by [25](Ada.scatter), Preacher by [60](Preacher.scatter) and Kid by [40](Kid.scatter).
    [Kid tosses with the other hand], and strays by [64](Kid.scatter).
- title: Our copy of The round cap
  rule: action
  given:
    Ada: {plays: 2♥, does: wait}
  text: '[Ada waits], as a simulated fight will do for [20](round_cap) rounds at most.'
- title: Our copy of Cover goes over the torso
  rule: action
  given:
    Ada:
      plays: 2♠
      toss: {x: 0, y: 115}
    Zeke: {zone: porch, cover: 3♦}
  text: '[The chip touches the 3♦].'
- title: Our copy of Cover on Main Street
  rule: action
  beats:
  - given:
      Ada: {zone: stable, plays: 3♦, does: take cover}
      Zeke: {zone: back room, plays: 2♦, does: take cover}
    text: '[Ada takes cover with the 3♦], and [Zeke takes cover with the 2♦].'
  - given:
      Zeke: {plays: 4♦, moves: rooftop, does: take cover}
    refused: yes
    text: '[There is no cover where Zeke is].'
- title: Our copy of Stripping cover
  rule: action
  given:
    river: 2♥ 9♥ Q♥
    Ada: {plays: 4♥ J♥, does: strip cover, toss: torso}
    Zeke: {zone: porch, cover: 3♦}
  text: '[Zeke''s cover is gone], and [Zeke is dead].'
- title: Our copy of Over the Bar
  rule: action
  given:
    river: 2♥ 9♥
    Dolores: {zone: saloon, grit: 0, plays: 2♣ 9♠}
  text: '[Dolores takes cover with the 9♠], and [Dolores regains 1 grit].'
- title: Our copy of Hair of the Dog
  rule: action
  given:
    river: 2♥
    Dolores: {grit: 0, grazed: head, plays: 2♣ 2♠}
  text: '[Dolores rubs out every graze], and [Dolores regains 2 grit].'
- title: Our copy of Up the Sleeve
  rule: action
  given:
    river: 4♦ 5♠ 6♥
    Dolores: {plays: 2♣ 3♥}
  text: '[Dolores draws 4 cards].'
- title: Our copy of Bullwhip
  rule: action
  given:
    river: 2♥ 9♥ Q♥
    Dolores: {plays: 4♥ J♥}
    Zeke: {zone: rooftop}
  text: '[Zeke is disarmed].'
- title: Our copy of Clear the Room
  rule: action
  given:
    river: 2♥ 2♦
    Preacher:
      plays: 2♣ 2♠
      does: Clear the Room
      at: [Ada, Zeke]
    Ada:
    Zeke: {grit: 0}
  text: '[Ada loses 3 grit] of a possible [3](lookup(saloon_tricks, ''Clear the Room'').amount), and [Zeke is knocked
    out].'
- title: Our copy of Lights Out
  rule: action
  given:
    river: 6♠ 7♠ 9♠
    Preacher: {plays: 5♠ 8♠, does: Lights Out}
    Zeke:
  text: '[Zeke is knocked out].'
- title: Our copy of Last Call
  rule: action
  given:
    river: 10♦ Q♦ K♦
    Dolores:
      plays: J♦ Joker
      does: Last Call
      at: [Ada, Zeke]
    Ada: {zone: porch}
    Zeke: {zone: stable}
  text: '[Ada is knocked out] and [Zeke is knocked out].'
- title: Our copy of A hole in a good hat
  rule: action
  beats:
  - given:
      Zeke:
        plays: K♠
        toss: {x: 15, y: 238}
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
- title: Our copy of A dead heat
  rule: action
  given:
    Ada: {grit: 0, plays: 9♠, toss: torso}
    Zeke: {grit: 0, plays: 9♠, toss: head}
  text: |
    It has been a long day, and neither Ada nor Zeke has [any grit left](Ada.grit + Zeke.grit == 0).
    Ada turns up the [9♠](Ada.plays). Zeke turns up the other deck's [9♠](Zeke.plays), so
    [Ada and Zeke act together]. [Zeke is wounded in the torso], but his bullet is already on its way:
    [Ada is wounded in the head], and [nobody is left standing].
- title: Our copy of Trouble at the Last Chance
  rule: turn
  options: {empty hand: pass}
  beats:
  - given:
      river: A♣
      Ada:
        team: the town
        hand: K♠ 9♠ 3♦ 2♥
        plays: K♠
        toss: {x: 20, y: 150}
      Dolores: {team: the town, zone: saloon, hand: J♣ 8♥ 6♦ 4♥, plays: 6♦, does: take cover}
      Zeke: {zone: porch, hand: Q♠ 9♠ 7♦ 5♠, plays: Q♠, counters: 7♦, at: Ada, toss: left leg}
    text: |
      Ada, in the [street](Ada.zone), is dealt [K♠ 9♠ 3♦ 2♥](Ada.hand). Dolores, in the
      [saloon](Dolores.zone), gets [J♣ 8♥ 6♦ 4♥](Dolores.hand). Zeke, on the [porch](Zeke.zone), gets
      [Q♠ 9♠ 7♦ 5♠](Zeke.hand).

      **Turn 1.** [The River turns up the A♣]. [Ada plays the K♠], [Zeke plays the Q♠] and
      [Dolores plays the 6♦], so [Ada goes first] and fires.
      [Zeke spends 1 grit to counter with the 7♦], and just as well: [the chip touches the 7♦]. He
      shoots back, and [Ada is wounded in the left leg]. Indoors, [Dolores takes cover with the 6♦].
  - given:
      river: 10♦
      Ada: {plays: 9♠, toss: head}
      Zeke:
        plays: 9♠
        at: Dolores
        toss: {x: -72, y: 185}
        grazes: yes
      Dolores: {plays: 4♥, does: rest, grazes: yes}
    text: |
      **Turn 2.** [The River turns up the 10♦]. Ada and Zeke [both play a 9♠](Ada.plays == "9♠" and
      Zeke.plays == "9♠"), so [Ada and Zeke act together]. [The chip touches Zeke's head], and
      [Zeke spends 1 grit to make it a graze], which leaves him [1](Zeke.grit). His own shot goes in at
      the window and past the card: [the chip touches Dolores's right arm].
      [Dolores spends 1 grit to make it a graze], and with her [4♥](Dolores.plays),
      [Dolores regains 1 grit] at once.
  - given:
      river: 8♣
      Ada: {plays: 2♥, does: reload}
      Dolores: {plays: 8♥, moves: porch, does: Sucker Punch}
      Zeke: {plays: 5♠, at: Dolores, toss: miss}
    text: |
      **Turn 3.** [The River turns up the 8♣], and Dolores has the [8♥](Dolores.plays) to go with it. That
      is [a Pair](Dolores.poker_hand), and her [Sucker Punch](Dolores.technique).
      [Dolores moves to the porch], giving up her cover, and [Zeke loses 1 grit], his last. Zeke fires wildly
      with the [5♠](Zeke.plays). [Zeke misses]. With the [2♥](Ada.plays), [Ada reloads to 6 ammo].
  - given:
      river: K♥
      Ada: {plays: 3♦}
      Dolores: {plays: J♣, does: punch}
    text: |
      **Turn 4.** [The River turns up the K♥]. Now that early counter comes due:
      [Zeke has no cards, and passes]. [Dolores plays the J♣], and with [0](Zeke.grit) grit to soak it up,
      [Zeke is knocked out]. [The fight goes to the town], and the window goes on his tab.
- title: Our copy of Last call at the Last Chance
  rule: turn
  options: {empty hand: draw}
  beats:
  - given:
      river: A♣
      Ada:
        team: the town
        hand: K♠ 9♠ 3♦ 2♥
        plays: K♠
        toss: {x: 20, y: 150}
      Dolores: {team: the town, zone: saloon, hand: J♣ 8♥ 6♦ 4♥, plays: 6♦, does: take cover}
      Zeke: {zone: porch, hand: Q♠ 9♠ 7♦ 5♠, plays: Q♠, counters: 7♦, at: Ada, toss: left leg}
    text: |
      Ada, in the [street](Ada.zone), is dealt [K♠ 9♠ 3♦ 2♥](Ada.hand). Dolores, in the
      [saloon](Dolores.zone), gets [J♣ 8♥ 6♦ 4♥](Dolores.hand). Zeke, on the [porch](Zeke.zone), gets
      [Q♠ 9♠ 7♦ 5♠](Zeke.hand).

      **Turn 1.** [The River turns up the A♣]. [Ada plays the K♠], [Zeke plays the Q♠] and
      [Dolores plays the 6♦], so [Ada goes first] and fires.
      [Zeke spends 1 grit to counter with the 7♦], and just as well: [the chip touches the 7♦]. He
      shoots back, and [Ada is wounded in the left leg]. Indoors, [Dolores takes cover with the 6♦].
  - given:
      river: 10♦
      Ada: {plays: 9♠, toss: head}
      Zeke:
        plays: 9♠
        at: Dolores
        toss: {x: -72, y: 185}
        grazes: yes
      Dolores: {plays: 4♥, does: rest, grazes: yes}
    text: |
      **Turn 2.** [The River turns up the 10♦]. Ada and Zeke [both play a 9♠](Ada.plays == "9♠" and
      Zeke.plays == "9♠"), so [Ada and Zeke act together]. [The chip touches Zeke's head], and
      [Zeke spends 1 grit to make it a graze], which leaves him [1](Zeke.grit). His own shot goes in at
      the window and past the card: [the chip touches Dolores's right arm].
      [Dolores spends 1 grit to make it a graze], and with her [4♥](Dolores.plays),
      [Dolores regains 1 grit] at once.
  - given:
      river: 8♣
      Ada: {plays: 2♥, does: reload}
      Dolores: {plays: 8♥, moves: porch, does: Sucker Punch}
      Zeke: {plays: 5♠, at: Dolores, toss: miss}
    text: |
      **Turn 3.** [The River turns up the 8♣], and Dolores has the [8♥](Dolores.plays) to go with it. That
      is [a Pair](Dolores.poker_hand), and her [Sucker Punch](Dolores.technique).
      [Dolores moves to the porch], giving up her cover, and [Zeke loses 1 grit], his last. Zeke fires wildly
      with the [5♠](Zeke.plays). [Zeke misses]. With the [2♥](Ada.plays), [Ada reloads to 6 ammo].
  - given:
      river: K♥
      Ada: {plays: 3♦}
      Dolores: {plays: J♣, does: punch}
      Zeke: {plays: 6♥}
    text: |
      **Turn 4.** [The River turns up the K♥]. That early counter has left his hand empty, so
      [Zeke draws 1 card]. It is the [6♥](Zeke.plays), and too slow. [Dolores plays the J♣], and with
      [0](Zeke.grit) grit to soak it up, [Zeke is knocked out]. [The fight goes to the town].
