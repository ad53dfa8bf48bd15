# The examples of deadlands-duel that still hold under these house rules, copied to be our own.
examples:
- title: Our copy of A Wild Card's chances
  rule: trait roll
  given: {die: d4}
  text: |
    A Wild Card with a [d4](die) succeeds [62.5%](chance: successes > 0) of the time, and gets a raise
    [19.3%](chance: successes > 1) of the time.
- title: Our copy of Untrained
  rule: face off
  given:
    Mercy:
      uses: Intimidation
      face off: [4, 1, 3]
    Rowdy: {face off: 2}
  text: |
    [Mercy rolls 4 + 1 on the d4 and 3 on the Wild Die], so [Mercy's Intimidation comes to 5 − 2 = 3].
    [Rowdy flinches].
- title: Our copy of No such die
  rule: face off
  refused: yes
  given:
    Mercy: {taunt: d20}
    Rowdy:
  text: '[The trait dice are d4, d6, d8, d10 and d12].'
- title: Our copy of Too eager
  rule: board
  refused: yes
  given:
    Mercy: {calls at: 2}
    Rowdy:
  text: '[The shot can be called only with 3 to 5 cards on the board].'
- title: Our copy of A Joker as a card already held
  rule: reach
  options: {top hand: straight flush, high pairs: ordinary, making a hand: any cards}
  given:
    board: 9♠ 9♥ 8♥ Red Joker 7♥
    Mercy: {hole: 9♦ 9♣, pace: speed}
    Rowdy: {hole: 6♥ 2♣, pace: speed}
  text: |
    [Mercy shows Five of a Kind], on rung [9](rung(Mercy.hand)). [Rowdy shows a Straight Flush], on rung
    [10](rung(Rowdy.hand)).
- title: Our copy of The usual order at the top
  rule: bonus dice
  options: {top hand: five of a kind}
  given: {own: Five of a Kind, other: Straight Flush}
  text: '[Five of a Kind](own) is worth [1](dice) die against a [Straight Flush](other).'
- title: Our copy of Jacks or better
  rule: reach
  options: {high pairs: jacks or better}
  given:
    board: J♠ 10♥ 2♦
    Mercy: {hole: J♦ 4♣, calls at: 3, pace: speed}
    Rowdy: {hole: 10♣ 5♣, pace: speed}
  text: '[Mercy shows Jacks or Better], on rung [3](rung(Mercy.hand)), and [Rowdy shows a Pair].'
- title: Our copy of The foot of the ladder
  rule: bonus dice
  options: {high pairs: ordinary}
  beats:
  - given: {own: Pair, other: High Card}
    text: A [Pair](own) is worth [1](dice) die against a [High Card](other).
  - given: {own: Four of a Kind, other: Pair}
    text: '[Four of a Kind](own) is worth [6](dice) dice against a [Pair](other).'
  - given: {own: Full House, other: Flush}
    text: A [Full House](own) is worth [1](dice) die against a [Flush](other).
- title: Our copy of Playing the board
  rule: reach
  options: {making a hand: any cards}
  given:
    board: A♣ 2♣ 3♣ 4♦ 9♣
    Mercy: {hole: K♣ 8♦, pace: speed}
    Rowdy: {hole: 5♥ K♦, pace: speed}
  text: '[Mercy shows a Flush], and with the Ace low [Rowdy shows a Straight].'
- title: Our copy of Both hole cards must play
  rule: reach
  options: {making a hand: use the hole}
  given:
    board: A♣ 2♣ 3♣ 4♦ 9♣
    Mercy: {hole: K♣ 8♦, pace: speed}
    Rowdy: {hole: 5♥ K♦, pace: speed}
  text: '[Mercy shows High Card], and [Rowdy shows High Card].'
- title: Our copy of An iron plate under the poncho
  rule: hit
  given:
    Mercy: {armour: 3, takes: 6}
  text: '[That is 6 against Mercy''s Toughness of 7], and [Mercy is unhurt].'
- title: Our copy of Out of bennies
  rule: hit
  refused: yes
  given:
    Rowdy: {takes: 9, soaks: yes}
  text: '[Rowdy has no benny to spend].'
- title: Our copy of The marshal steps in
  rule: round
  given:
    rounds: 19
    Mercy:
      initiative: 5♣
      shot: [2, 2]
    Rowdy: {initiative: 3♣, shot: 3}
  text: '[Nobody has won after 20 rounds].'
- title: Our copy of The Good Book in his pocket
  rule: hit
  given:
    Deacon:
      wounds: 1
      takes: 14
      soaks: yes
      soak:
      - [3, 2]
      - [7, 4]
      rerolls soak: yes
  text: |
    Deacon already has [one](wounds) wound when he is hit for [14](taken). Against his
    Toughness of [6](toughness), that threatens [two](threatened) more. [Deacon spends a benny] to soak,
    but [Deacon's Vigor comes to 3 − 1 = 2]. He pays again to roll again, and
    [Deacon's Vigor comes to 7 − 1 = 6]. [Deacon soaks 1 wound], [Deacon takes 1 wound], and
    [Deacon is Shaken].
- title: Our copy of Through the smoke
  rule: round
  beats:
  - given:
      Mercy:
        shaken: yes
        initiative: Q♦
        recovery: [8, 1, 3]
        shot: [2, 3]
      Deacon:
        initiative: Q♣
        shot: [3, 1]
    text: |
      [All 54 cards are shuffled]. [Mercy draws the Q♦] and [Deacon draws the Q♣], so
      [Mercy](first) goes first. She [is Shaken](Mercy.shaken), but her Spirit roll of [9](Mercy.recovery)
      is a raise, and [Mercy may still act]. [Mercy misses], and then [Deacon misses].
  - given:
      Mercy:
        initiative: A♠
        recovery: [5, 2]
      Deacon:
        initiative: Red Joker
        shot: [2, 1]
        damage: [3, 2]
    text: |
      Next round [Mercy draws the A♠], but [Deacon draws the Red Joker] and cuts in ahead.
      [Deacon's Shooting comes to 2 + 2 = 4], and [Deacon does 3 + 2 + 3 = 8 damage]: [Mercy is Shaken].
      [Mercy's Spirit comes to 5], which clears her head, but [that uses up Mercy's turn].
- title: Our copy of Three in the graveyard
  rule: volley
  given:
    flinched: Rowdy
    Rowdy: {hand: Two Pair, pace: accuracy, target: Mercy}
    Mercy:
      hand: Straight
      pace: speed
      target: Rowdy
      shot: [4, 2]
      damage: [2, 1, 3, 2]
    Deacon: {hand: Full House, pace: accuracy, target: Rowdy}
  text: |
    [Mercy picks Rowdy as the target], and Deacon picks [Rowdy](Deacon.target) too. Deacon's
    [Full House](Deacon.hand) is nothing to Mercy: she measures her [Straight](Mercy.hand) against Rowdy's
    [Two Pair](Rowdy.hand), and [Mercy's hand is worth 2 bonus dice]. Her [9](Mercy.damage) damage is enough
    for an Extra. [Rowdy is Incapacitated], [Deacon has nobody left to aim at], and [the fight goes on].
- title: Our copy of Mercy and the Deacon
  beats:
  - rule: face off
    given:
      Mercy:
        hole: 8♠ 9♦
        face off: [3, 4]
      Deacon:
        hole: Q♣ Q♦ 4♠
        face off: [8, 3, 2]
    text: |
      **The face-off.** Mercy comes to it with [three](Mercy.bennies) bennies, and Deacon with
      [two](Deacon.bennies). Mercy peeks at [8♠ 9♦](Mercy.hole), Deacon at [Q♣ Q♦ 4♠](Deacon.hole). She has
      a remark ready about his hat, but [Mercy's Taunt comes to 4]. Deacon only looks at her, and his die
      aces for [11](Deacon.face_off). [Mercy flinches].
  - rule: board
    given: {board: 10♥ 3♣ 7♣ 2♦ Red Joker}
    text: |
      **The board.** [The dealer turns up 10♥ 3♣ 7♣]. Mercy is a card short of something good, and Deacon
      likes to watch people sweat. The [2♦](turned) helps nobody. A dog crosses the street. Then comes the
      [Red Joker](turned): [the last card is down, and everyone must draw].
  - rule: reach
    given:
      Mercy: {pace: speed}
      Deacon: {pace: accuracy}
    text: |
      **The reach.** [Mercy goes for speed], and [Deacon goes for accuracy]. The Joker serves them both.
      [Mercy shows a Straight], and [Deacon shows Three of a Kind].
  - rule: volley
    given:
      Mercy:
        shot:
        - [3, 5]
        - [7, 2]
        rerolls shot: yes
        damage: [4, 2, 3]
        soaks: yes
        soak: [2, 3]
      Deacon:
        soaks: yes
        soak: [5, 1]
        shot: [9, 4]
        damage: [3, 2, 4]
    text: |
      **The lead.** Quick Draw spares her the penalty for hurrying, but not the flinch:
      [Mercy's Shooting comes to 5 − 2 = 3]. [Mercy spends a benny], rolls again, and hits with a
      [5](Mercy.shot). [Mercy's hand is worth 1 bonus die], and [Mercy does 4 + 2 + 3 + 1 = 10 damage].
      [Deacon spends a benny] and rolls a [5](Deacon.soak) for Vigor. [Deacon soaks 1 wound], which is all
      of it.

      He takes his time. With a [9](Deacon.shot), [Deacon hits with a raise], and
      [Deacon does 3 + 2 + 4 + 1 = 10 damage]. Mercy pays to soak it, but rolls only a [3](Mercy.soak).
      [Mercy takes 1 wound], [Mercy is Shaken], and [the fight goes on].
  - rule: round
    given:
      Mercy:
        initiative: 6♠
        shakes it off: yes
        shot: [8, 2, 3]
        damage: [6, 6, 2, 3, 5]
      Deacon:
        initiative: K♦
        shot: [1, 1]
        soaks: yes
        soak: [3, 2]
    text: |
      **The finish.** Deacon's [K♦](Deacon.initiative) beats Mercy's [6♠](Mercy.initiative), but
      [Deacon rolls 1 on the d10 and 1 on the Wild Die], and the barber needs a new window.
      [Mercy spends a benny], [her last](Mercy.bennies == 0), and [Mercy is steady again]. Wound and all,
      [Mercy's Shooting comes to 10 − 1 = 9]: [Mercy hits with a raise]. Her dice will not stop acing, and
      [Mercy does 6 + 6 + 2 + 3 + 5 + 1 = 23 damage].

      [Deacon spends a benny] too, [his last](Deacon.bennies == 0), but his soak roll is only a
      [3](Deacon.soak).
      [Deacon takes 4 wounds]. He sits down slowly in the dust, and **[Mercy wins the duel].**
- title: Our copy of Hard words
  rule: face off
  given:
    Mercy:
      face off: [7, 2]
    Deacon:
      face off: [5, 3]
  text: |
    [Mercy is dealt 2 hole cards]. Deacon has the Duelist Edge, so he gets [three cards](Deacon.hole).

    "Read over yourself, Deacon. It'll save time." [Mercy tries Taunt], while Deacon trusts to
    [Intimidation](Deacon.skill). [Mercy rolls 7 on the d8 and 2 on the Wild Die], and Deacon's best is a
    [5](Deacon.face_off). **[Deacon flinches].**
- title: Our copy of Neither blinks
  rule: face off
  options: {tied face off: roll again}
  given:
    Mercy:
      face off:
      - [3, 4]
      - [6, 1]
    Rowdy:
      face off: [4, 2]
  text: |
    [Mercy's Taunt comes to 4] and [Rowdy's Intimidation comes to 4], so [the face-off is tied].
    [Mercy is dealt 1 more card], [Rowdy is dealt 1 more card], and [they roll again].
    This time it is Mercy's [6](Mercy.face_off) to Rowdy's [2](Rowdy.face_off), and [Rowdy flinches].
- title: Our copy of Neither blinks at all
  rule: face off
  options: {tied face off: nobody flinches}
  given:
    Mercy:
      face off: [3, 4]
    Rowdy: {face off: 4}
    lot: Rowdy
  text: |
    [Mercy's Taunt comes to 4] and [Rowdy's Intimidation comes to 4]. [Mercy is dealt 1 more card],
    [Rowdy is dealt 1 more card], and [nobody flinches].
    [Rowdy draws the short straw, and will declare first].
- title: Our copy of Cards on the table
  rule: reach
  given:
    flinched: Deacon
    board: K♥ 7♥ 2♣ J♥
    Mercy: {hole: 9♥ 4♥, calls at: 4, pace: speed}
    Deacon: {hole: K♠ 7♣ 3♦, pace: accuracy}
  text: |
    Since [Deacon](flinched) flinched, he speaks first. He cannot afford another penalty, so
    [Deacon goes for accuracy]. Mercy [has Quick Draw](Mercy.quick_draw) and nothing to lose by hurrying:
    [Mercy goes for speed]. [Deacon shows Two Pair], and [Mercy shows a Flush].
- title: Our copy of Still breathing
  rule: volley
  options: {shaken at the draw: fires anyway}
  given:
    flinched: Deacon
    Mercy:
      hand: Straight
      pace: speed
      shot: [6, 3]
      damage: [5, 4]
    Deacon:
      hand: Straight
      pace: accuracy
      shot: [6, 2]
  text: |
    [The hands are even](Mercy.hand == Deacon.hand), so [Mercy does 5 + 4 + 1 = 10 damage].
    [Deacon takes 1 wound] and [Deacon is Shaken], but he gets his shot
    off. The flinch and the wound put Deacon at [−3](Deacon.modifier), which drags his [6](Deacon.trait)
    down to [3](Deacon.shot). [Deacon misses], and [the fight goes on].
- title: Our copy of Spoiling his aim
  rule: volley
  options: {shaken at the draw: loses the shot}
  given:
    flinched: Deacon
    Mercy:
      hand: Straight
      pace: speed
      shot: [6, 3]
      damage: [5, 4]
    Deacon: {hand: Straight, pace: accuracy}
  text: |
    [The hands are even](Mercy.hand == Deacon.hand), so [Mercy does 5 + 4 + 1 = 10 damage].
    [Deacon takes 1 wound] and keeps his bennies in his pocket, so
    [Deacon is too Shaken to fire]. [The fight goes on].
