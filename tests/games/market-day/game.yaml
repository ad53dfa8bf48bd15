# A fair, symmetric game. The tests of the balance report plant one fault at a time in it.
format: 2
title: Market Day
values: {days: 3, purse: 3}

cards:
  - title: Wares
    rows:
      - {name: Apples, cost: 1, worth: 3, dice: 0, copies: 4}
      - {name: Bread, cost: 1, worth: 3, dice: 0, copies: 4}
      - {name: Cheese, cost: 2, worth: 0, dice: 1, copies: 4}
      - {name: Dates, cost: 2, worth: 0, dice: 1, copies: 4}
      - {name: Eels, cost: 3, worth: 4, dice: 0, copies: 4}
      - {name: Figs, cost: 3, worth: 3, dice: 0, copies: 2}

rules:
  market:
    each side:
      given: [coins: 0, luck: 0]
      piles: {basket: private, stall: face up}
    set up:
      - who: everyone
        changes: {luck: d1000}
        moves: draw(4, wares) to basket
    turn order: highest luck first
    on your turn:
      - choose: {ware: basket}
        refuses:
          you cannot afford it: ware.cost > purse
        steps:
          takings: ware.worth + roll(ware.dice + 1, d6)
        moves: ware to stall
        changes: {coins: coins + takings}
        says: "{me} sells {ware} for {takings}"
    ends when: turns >= days * size(everyone)
    winner: highest coins

scenarios:
  Two traders: {rule: market, given: {Ann: {}, Bo: {}}}
