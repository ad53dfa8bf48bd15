# Motor racing: a whole game, with fuel and pit stops
game:
  title: Running on Fumes
  characters:
    Ines: {pronoun: she}
    Teo: {pronoun: he}
  rules:
    race:
      each side:
        given: [distance: 0, fuel: 4]
      on your turn:
        - choose: {plan: [cruise, attack, pit]}
          refuses:
            attacking takes 2 fuel: plan == "attack" and fuel < 2
            the tank is dry: plan == "cruise" and fuel < 1
          steps:
            dice: 2d6 if plan == "attack" else d6 if plan == "cruise" else 0
          changes:
            distance: distance + dice
            fuel: 4 if plan == "pit" else fuel - (2 if plan == "attack" else 1)
          says:
            - "{me} refuels": plan == "pit"
            - "{me} reaches space {distance}": plan != "pit"
      last round when: distance >= 25
      winner: highest distance
      on tie: highest fuel
examples:
  - rule: race
    given: {Ines: {plan: attack, dice: [5, 4]}, Teo: {plan: cruise, dice: [3]}}
    text: |
      Ines attacks from the grid, rolling [5 and 4](Ines.dice), and [she reaches space 9]. Teo cruises to space [3](Teo.distance). He is behind, but he has more fuel.
    slips:
      - {kind: prose, old: "he has more fuel", new: "he has less fuel"}
      - {kind: prose, old: "Teo cruises", new: "Teo attacks"}
  - rule: race
    given: {Teo: {distance: 11, fuel: 1, plan: attack}, Ines: {distance: 14}}
    refused: yes
    text: |
      Teo would love to chase, but he has only [1](Teo.fuel) fuel, and [attacking takes 2 fuel].
    slips:
      - {kind: claim, old: "takes 2 fuel", new: "takes 3 fuel"}
  - rule: race
    given: {Ines: {distance: 16, fuel: 0, plan: pit}, Teo: {distance: 12, fuel: 2, plan: cruise, dice: [6]}}
    text: |
      [Ines refuels], which fills her tank to [4](Ines.fuel) and keeps her on space [16](Ines.distance). Teo rolls a [6](Teo.dice) and overtakes her, reaching space [18](Teo.distance).
    slips:
      - {kind: side, old: "[Ines refuels]", new: "[Teo refuels]"}
      - {kind: prose, old: "overtakes her", new: "draws level with her"}
  - rule: race
    given: {Ines: {distance: 21, fuel: 2, plan: cruise, dice: [5]}, Teo: {distance: 19, fuel: 2, plan: attack, dice: [6, 3]}}
    text: |
      Ines crosses the line first, on space [26](Ines.distance), but the round is played out. Teo throws [6 + 3 = 9](Teo.dice) to reach [28](Teo.distance), and he wins the race.
    slips:
      - {kind: prose, old: "he wins the race", new: "she wins the race"}
      - {kind: claim, old: "[28]", new: "[27]"}
  - rule: race
    given: {Ines: {distance: 22, fuel: 3, plan: cruise, dice: [4]}, Teo: {distance: 18, fuel: 3, plan: attack, dice: [4, 4]}}
    text: |
      It is a photo finish, with both cars on space [26](Ines.distance). Ines has [2](Ines.fuel) fuel left and Teo has [1](Teo.fuel), so the fuller tank gives the trophy to [Ines](winner).
    slips:
      - {kind: prose, old: "the fuller tank", new: "the emptier tank"}
      - {kind: side, old: "Ines has [2](Ines.fuel) fuel left and Teo has", new: "Teo has [2](Ines.fuel) fuel left and Ines has"}
  - rule: race
    given: {Teo: {distance: 7, fuel: 3, plan: attack, dice: [1, 1]}, Ines: {distance: 10}}
    text: |
      Teo misses a gear. His attack turns up [double ones](Teo.dice), so he crawls to space [9](Teo.distance), and his fuel falls to [1](Teo.fuel) all the same.
    slips:
      - {kind: claim, old: "[1](Teo.fuel)", new: "[2](Teo.fuel)"}
  - rule: race
    beats:
      - given: {Ines: {plan: attack, dice: [6, 2]}, Teo: {plan: attack, dice: [3, 4]}}
        text: |
          Both drivers attack. [Ines reaches space 8], with Teo right behind her on [7](Teo.distance).
      - given: {Ines: {plan: attack, dice: [2, 3]}, Teo: {plan: cruise, dice: [4]}}
        text: |
          Ines attacks again and gets to [13](Ines.distance), which empties her tank. Teo eases off, and [he reaches space 11].
    slips:
      - {kind: prose, old: "right behind her", new: "just ahead of her"}
      - {kind: claim, old: "space 11", new: "space 12"}
  - rule: race
    given: {Ines: {distance: 23, fuel: 0, plan: cruise}, Teo: {distance: 20}}
    refused: yes
    text: |
      Ines is on space [23](Ines.distance), in sight of the flag, but she cannot even cruise, because [the tank is dry].
    slips:
      - {kind: claim, old: "[23]", new: "[24]"}
  - rule: race
    given: {Teo: {distance: 15, fuel: 2, plan: pit}, Ines: {distance: 13}}
    text: |
      Teo stops early. A tank never holds more than it did at the start, so his fuel goes from [2](before(Teo.fuel)) to [4](Teo.fuel). He does not move, but he still leads Ines by [two](Teo.distance - Ines.distance) spaces.
    slips:
      - {kind: prose, old: "still leads", new: "now trails"}
  - rule: race
    given: {Ines: {distance: 10, fuel: 1, plan: cruise, dice: [2]}, Teo: {distance: 6, fuel: 4, plan: attack, dice: [5, 6]}}
    text: |
      Ines burns her last drop to move [2](Ines.dice) spaces. Teo roars by with a roll of [11](Teo.dice), and the round ends with him on [17](Teo.distance) and her on [12](Ines.distance).
    slips:
      - {kind: quantity, old: "Teo roars by with", new: "Teo spends 3 fuel and roars by with"}
