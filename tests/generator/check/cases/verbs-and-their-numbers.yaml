# Numbers that do not suit their verb, conditions in other words, and prose that only looks wrong.
game:
  characters:
    Ada: {pronoun: she}
    Ben: {pronoun: he}
  rules:
    strike:
      given: [bonus, defence, armour, health, aimed: "no"]
      steps:
        die: d20
        attack: die + bonus + aimed
        hit: attack >= defence
        weapon: d8 if hit else 0
        damage: highest(0, weapon - armour)
      changes: {health: health - damage}
    fate:
      steps: {dice: 4dF, total: dice + 2}
    race:
      each side:
        steps: {pace: 2d6}
      winner: highest pace
      on tie: roll again
      then: {lead: winner.pace - loser.pace}
      says: "{side} makes {pace}"
scripts:
  - &blow {bonus: 3, defence: 12, armour: 2, health: 11, die: 14, weapon: 6}
  - &won {Ada: {pace: [6, 5]}, Ben: {pace: [3, 4]}}
  - &tied {Ada: {pace: [4, 4, 2, 3]}, Ben: {pace: [5, 3, 6, 3]}}
right:
  a number and its verb:
    - {rule: strike, given: *blow, text: "The blow does [4](damage), leaving him [7](health)."}
    - {rule: strike, given: *blow, text: "The mail stops [2](armour), leaving [4](damage). He drops to [7](health)."}
    - {rule: strike, given: *blow, text: "She rolls a [14](die) and adds [3](bonus). He has [7](health) left."}
    - {rule: race, given: *won, text: "Ada wins by [4](lead)."}
    - {rule: race, given: *won, text: "Ada wins by [11](Ada.pace) to [7](Ben.pace)."}
  a condition in other words:
    - {rule: strike, given: *blow, text: "Her [17](attack) [exceeds the opposition](attack > defence)."}
    - {rule: strike, given: *blow, text: "His [defence is lower than her attack](attack > defence)."}
    - {rule: strike, given: *blow, text: "The spear [strikes home](hit), and [lands in his thigh](damage > 0)."}
    - {rule: strike, given: {bonus: 3, defence: 12, armour: 2, health: 11, die: 2}, text: "She makes [5](attack), so [nobody is hit](not hit)."}
  a premise that tells the run:
    - {rule: strike, given: *blow, text: "If you roll a [14](die), he loses [4](damage) health."}
    - {rule: strike, given: *blow, text: "She makes [17](attack). If that is under his [12](defence), she misses."}
  people who are no side:
    - {rule: race, given: *won, text: "Lily gets [11](Ada.pace), whereas Ben gets only [7](Ben.pace)."}
    - {rule: race, given: *won, text: "Ben faces a pace of [11](Ada.pace), and loses his nerve and his hat."}
  everyday words:
    - {rule: strike, given: *blow, text: "Week 2 opens badly. Think twice: her [17](attack) clears his [12](defence)."}
    - {rule: strike, given: *blow, text: "She has already rolled a [14](die). Slide his marker down from [11](health) to [7](health)."}
    - {rule: race, given: *won, text: "Ada has been beaten all season, but her [11](Ada.pace) takes the [7](Ben.pace)."}
    - {rule: race, given: *won, text: "Ada makes [11](Ada.pace), and is met by a ragged [7](Ben.pace). He had best rest."}
    - {rule: race, given: *won, text: "Ada makes [11](Ada.pace) to her opponents' [7](Ben.pace)."}
  other:
    - {rule: strike, given: {<<: *blow, aimed: "yes"}, text: "Her aim makes it [18](attack)."}
    - {rule: fate, given: {dice: {total: -2}}, text: "She rolls [-2](dice)."}
    - {rule: race, given: *tied, text: "[Ben makes 8], a tie. Then Ada falls to [5](Ada.pace), and [Ben makes 9]."}
    - {rule: strike, given: {<<: *blow, aimed: "yes"}, text: "She [aims](aimed), and makes [18](attack)."}
    - {rule: strike, given: *blow, text: "She needs [12s](defence), and makes [17](attack)."}
wrong:
  a number and its verb:
    - {rule: strike, given: *blow, text: "The blow does [7](health)."}
    - {rule: strike, given: *blow, text: "The blow lands, leaving him [4](damage)."}
    - {rule: strike, given: *blow, text: "The mail stops [4](damage)."}
    - {rule: strike, given: *blow, text: "He drops to [4](damage)."}
    - {rule: strike, given: *blow, text: "She rolls a [3](bonus) and adds [14](die)."}
    - {rule: strike, given: *blow, text: "He has [4](damage) left."}
    - {rule: race, given: *won, text: "Ada wins by [11](Ada.pace)."}
  a condition in other words:
    - {rule: strike, given: *blow, text: "Her [17](attack) [falls short of the opposition](attack > defence)."}
    - {rule: strike, given: *blow, text: "His [defence is higher than her attack](attack > defence)."}
    - {rule: strike, given: *blow, text: "Her [17](attack) [ties the defence](attack > defence)."}
    - {rule: strike, given: *blow, text: "The spear [goes wide](hit)."}
    - {rule: strike, given: *blow, text: "She makes [17](attack), but [nobody is hit](hit)."}
    - {rule: strike, given: *blow, text: "She makes [17](attack), and they [escape being hit](hit)."}
  a premise that tells the run:
    - {rule: strike, given: *blow, text: "If you roll a [14](die), he gains [4](damage) health."}
  other:
    - {rule: strike, given: {<<: *blow, aimed: "yes"}, text: "Her aim makes it [17](attack)."}
    - {rule: fate, given: {dice: {total: -2}}, text: "She rolls [2](dice)."}
    - {rule: race, given: *tied, text: "They tie. Then Ada falls to [5](Ada.pace), and [Ben makes 8]."}
  a given that is yes or no:
    - {rule: strike, given: *blow, text: "She [aims](aimed), and makes [17](attack)."}
    - {rule: strike, given: *blow, text: "She needs [11s](defence), and makes [17](attack)."}
  none of something:
    - {rule: strike, given: *blow, text: "She makes [17](attack), and the spear does no damage."}
  everyday words:
    - {rule: strike, given: *blow, text: "She rolls a [14](die). He is left with [4](damage) health."}
    - {rule: strike, given: *blow, text: "At [17](attack) she is under the defence of [12](defence)."}
    - {rule: race, given: *won, text: "Her [11](Ada.pace) cannot match his [7](Ben.pace)."}
