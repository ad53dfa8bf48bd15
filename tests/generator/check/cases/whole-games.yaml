# Examples that span the turns of whole games. The labels are model-labelled.
game:
  characters:
    Ann: {pronoun: she}
    Bo: {pronoun: he}
  cards:
    - title: Reef
      rows:
        - {name: Seed Pearl, pearls: 1, copies: 8}
        - {name: Black Pearl, pearls: 5, copies: 2}
        - {name: Eel, pearls: 0, copies: 5}
  rules:
    pig:
      each side:
        given: [score: 0, pot: 0]
      on your turn:
        - choose: {move: [roll, hold]}
          steps: {die: d6 if move == "roll" else 0}
          changes: {pot: 0 if die == 1 else pot + die}
          says:
            - "{me} rolls {die}": move == "roll"
            - "{me} loses the pot": die == 1
          until: move == "hold" or die == 1
        - changes: {score: score + pot, pot: 0}
      ends when: score >= 30
      winner: highest score
    brawl:
      each side:
        given: [health: 10, armour: 12]
      on your turn:
        - choose: {target: others}
          steps:
            die: d20
            outcome: {hit: die >= target.armour, miss: otherwise}
          says: "{me} swings at {target}"
        - when: outcome == "hit"
          steps: {damage: d6 + 1}
          changes: {target.health: "highest(0, target.health - damage)"}
          says: "{target} takes {damage} damage"
      out when: health == 0
    dive:
      piles: {net: face up}
      each side:
        given: [score: 0]
      on your turn:
        - choose: {move: [dive, surface]}
          play:
            - when: move == "dive"
              steps: {find: "draw(1, reef)"}
              moves: find to net
              says: "{me} finds {find}"
          until: move == "surface" or count(net, "Eel") >= 2
        - steps: {haul: sum(net.pearls) if move == "surface" else 0}
          moves: net to reef
          changes: {score: score + haul}
      ends when: score >= 20
      winner: highest score
    war:
      each side:
        given: [tricks: 0]
        piles: {hand: private, played: face up, won: face up}
      set up:
        - {who: everyone, moves: draw(3) to hand}
      play:
        - while: size(everyone.hand) > 0
          play:
            - who: everyone
              choose: {card: hand}
              moves: card to played
              says: "{me} plays {card}"
            - who: highest rank(played)
              moves: everyone.played to won
              changes: {tricks: tricks + 1}
              says: "{me} takes the trick"
      winner: highest tricks

scripts:
  - &pig {Ann: {score: 5, move: [roll, roll, hold], die: [6, 4]}, Bo: {score: 20, move: [roll, roll], die: [3, 1]}}
  - &pig3 {Ann: {move: [roll, hold, roll, roll, hold], die: [6, 2, 3]}, Bo: {move: [roll, hold], die: [4]}}
  - &pigwin {Ann: {score: 25, move: [roll, hold], die: [6]}, Bo: {score: 20}}
  - &brawl
    Ann: {target: [Bo, Bo], die: [15, 18], damage: [3, 5]}
    Bo: {target: Ann, die: 7}
  - &dive
    Ann: {score: 3, move: [dive, dive, surface], find: [Black Pearl, Seed Pearl]}
    Bo: {move: [dive, dive], find: [Eel, Eel]}
  - &war {Ann: {hand: K♠ 3♥ 9♦, card: K♠ 3♥ 9♦}, Bo: {hand: 5♣ A♦ 2♣, card: 5♣ A♦ 2♣}}

right:
  values in the order of play:
    - {rule: pig, given: *pig, text: "Ann rolls a [6](Ann.die) and a [4](Ann.die), and holds with [15](Ann.score). Bo rolls a [3](Bo.die), then a [1](Bo.die), and stays on [20](Bo.score)."}
    - {rule: pig, given: *pig, text: "[Ann rolls 6], making a pot of [6](Ann.pot). [She rolls 4], so it is [10](Ann.pot). She holds, and her score goes from [5](Ann.score) to [15](Ann.score)."}
    - {rule: pig, given: *pig, text: "Ann builds a pot of [10](Ann.pot) and banks it, for a score of [15](Ann.score)."}
    - {rule: pig, given: *pig, text: "[Bo rolls 3], but then [he rolls 1] and [loses the pot], so he has [nothing](Bo.pot) to add."}
    - {rule: pig, given: *pig, text: "Ann chooses to [roll](Ann.move) and gets [6](Ann.die). In the end she [holds](Ann.move), on [5 + 6 + 4 = 15](Ann.score)."}
    - {rule: pig, given: *pig3, text: "[Ann rolls 6] and holds on [6](Ann.score). [Bo rolls 4] and holds on [4](Bo.score). Then [Ann rolls 2] and [rolls 3], for [11](Ann.score)."}
    - {rule: pig, given: *pig3, text: "After her first turn Ann has [6](Ann.score), and after her second she has [11](Ann.score). Bo trails on [4](Bo.score)."}
    - {rule: brawl, given: *brawl, text: "[Ann swings at Bo] with a [15](Ann.die), [a hit](Ann.outcome) for [4](Ann.damage), leaving him [6](Bo.health). Bo rolls [7](Bo.die) and [misses](Bo.outcome). Ann rolls [18](Ann.die) and does [6](Ann.damage), so Bo drops to [0](Bo.health) and [Ann wins]."}
    - {rule: brawl, given: *brawl, text: "[Bo takes 4 damage], and later [he takes 6 damage]. [He is out]."}
    - {rule: brawl, given: *brawl, text: "Ann's first blow does [3 + 1 = 4](Ann.damage) and her second [5 + 1 = 6](Ann.damage). She is still on [10](Ann.health)."}
    - {rule: brawl, given: *brawl, text: "Ann rolls [15](Ann.die) against Bo's armour of [12](Bo.armour), and [Bo takes 4 damage]."}
    - {rule: dive, given: *dive, text: "[Ann finds a Black Pearl] and [a Seed Pearl](Ann.find), and surfaces with [6](Ann.haul) pearls, for a score of [9](Ann.score). Bo nets [two Eels](net) and scores [nothing](Bo.haul)."}
    - {rule: dive, given: *dive, text: "Ann's net holds [a Black Pearl and a Seed Pearl](net), worth [5 + 1 = 6](Ann.haul)."}
    - {rule: war, given: *war, text: "Ann holds [K♠ 3♥ 9♦](Ann.hand). [She plays the K♠], [Bo plays the 5♣] and [Ann takes the trick]. [Ann plays the 3♥], but [Bo plays the A♦] and [takes the trick]. [Ann wins], [two](Ann.tricks) tricks to [one](Bo.tricks)."}
    - {rule: war, given: *war, text: "Ann leads the [K♠](Ann.card) and Bo follows with the [5♣](Bo.card), so [Ann takes the trick]."}
    - {rule: war, given: *war, text: "[Ann plays a King], and ends with [2](Ann.tricks) tricks and [no cards](Ann.hand)."}
  the end:
    - {rule: pig, given: *pigwin, text: "[Ann rolls 6] and holds. With [31](Ann.score) to Bo's [20](Bo.score), [she wins]."}
    - {rule: pig, given: *pigwin, text: "The winner is [Ann](winner), after [one](turns) turn."}
  beats:
    - rule: pig
      beats:
        - {given: {Ann: {move: [roll], die: 6}, Bo: {}}, text: "[Ann rolls 6], so the pot is [6](Ann.pot)."}
        - {given: {Ann: {move: [roll], die: 5}}, text: "She goes on, and a [5](Ann.die) takes it from [6](Ann.pot) to [11](Ann.pot)."}
        - {given: {Ann: {move: hold}}, text: "She banks all [11](before(Ann.pot)), and has [11](Ann.score)."}
        - {given: {Bo: {move: roll, die: 1}}, text: "[Bo rolls 1], and Ann leads [11](Ann.score) to [0](Bo.score)."}

wrong:
  a value from another turn:
    - {rule: pig, given: *pig, text: "Ann rolls a [4](Ann.die) and then a [6](Ann.die), and holds with [15](Ann.score)."}
    - {rule: pig, given: *pig, text: "Ann rolls a [6](Ann.die) and then a [6](Ann.die), and holds with [15](Ann.score)."}
    - {rule: pig, given: *pig, text: "[Ann rolls 6] and [she rolls 4], so the pot is [6](Ann.pot). She holds with [15](Ann.score)."}
    - {rule: pig, given: *pig, text: "[Ann rolls 6], making a pot of [10](Ann.pot). [She rolls 4] and holds."}
    - {rule: pig, given: *pig, text: "[Ann rolls 6], [she rolls 4], and she holds with [5](Ann.score)."}
    - {rule: pig, given: *pig, text: "[Ann rolls 4], and then [she rolls 6]."}
    - {rule: pig, given: *pig, text: "[Bo rolls 3], and then [he rolls 3] again."}
    - {rule: pig, given: *pig, text: "[Bo rolls 3], then [he rolls 1], and he keeps his [3](Bo.pot)."}
    - {rule: pig, given: *pig3, text: "[Ann rolls 6] and holds on [11](Ann.score). [Bo rolls 4]. Then [Ann rolls 2] and [rolls 3]."}
    - {rule: pig, given: *pig3, text: "[Ann rolls 6]. [Bo rolls 4]. Then [Ann rolls 2] and [rolls 3], for [6](Ann.score)."}
    - {rule: brawl, given: *brawl, text: "Ann rolls [15](Ann.die) and does [6](Ann.damage). Bo rolls [7](Bo.die). Ann rolls [18](Ann.die) and does [4](Ann.damage)."}
    - {rule: brawl, given: *brawl, text: "[Bo takes 4 damage], leaving him [10](Bo.health). Then [he takes 6 damage]."}
    - {rule: brawl, given: *brawl, text: "[Bo takes 4 damage], leaving him [0](Bo.health). Then [he takes 6 damage]."}
    - {rule: brawl, given: *brawl, text: "[Bo takes 4 damage], and then [he takes 6 damage], leaving him [6](Bo.health)."}
    - {rule: war, given: *war, text: "[Ann plays the K♠], [Bo plays the 5♣] and [Bo takes the trick]. Then [Ann plays the 3♥]."}
    - {rule: war, given: *war, text: "[Ann plays the K♠] and [Bo plays the A♦]. Then [Ann plays the 3♥]."}
    - {rule: war, given: *war, text: "[Ann wins], with [one](Ann.tricks) trick."}
    - rule: pig
      beats:
        - {given: {Ann: {move: [roll], die: 6}, Bo: {}}, text: "[Ann rolls 6]."}
        - {given: {Ann: {move: [roll], die: 5}}, text: "She goes on, and rolls a [6](Ann.die), for [11](Ann.pot)."}
  the wrong side:
    - {rule: pig, given: *pig, text: "[Ann rolls 6], and [he rolls 4]."}
    - {rule: pig, given: *pig, text: "Bo holds with [15](Ann.score)."}
    - {rule: pig, given: *pig, text: "[Ann rolls 6], and [loses the pot]."}
    - {rule: pig, given: *pig, text: "[Ann rolls 6], and in the end Ann loses the pot."}
    - {rule: pig, given: *pigwin, text: "[Ann rolls 6] and holds, so Bo wins."}
    - {rule: brawl, given: *brawl, text: "[Ann takes 4 damage]."}
    - {rule: brawl, given: *brawl, text: "[Bo takes 4 damage], and soon Ann is out."}
  cards and choices:
    - {rule: dive, given: *dive, text: "[Ann finds an Eel]."}
    - {rule: dive, given: *dive, text: "Ann finds an Eel, and scores [9](Ann.score)."}
    - {rule: dive, given: *dive, text: "Ann nets [two Black Pearls](net), and scores [9](Ann.score)."}
    - {rule: dive, given: *dive, text: "Bo [surfaces](Bo.move) with [nothing](Bo.haul)."}
    - {rule: war, given: *war, text: "[Ann plays the K♥]."}
    - {rule: pig, given: *pig, text: "[Ann rolls 6], and [Ann wins]."}
