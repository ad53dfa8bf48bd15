# True words that resemble a slip, each beside slips that must still be caught.
# The labels are model-labelled.
game:
  characters:
    Ann: {pronoun: she}
    Bo: {pronoun: he}
  deck: {values: {Ace: 1}}
  rules:
    worst:
      steps: {dice: 2d6, kept: lowest(dice)}
    best:
      steps: {dice: 3d6, total: "sum(keep_highest(dice, 2))"}
    halve:
      steps: {die: d12, share: die // 2}
    halve up:
      steps: {die: d12, share: (die + 1) // 2}
    larger half:
      steps: {die: d12, share: die - die // 2}
    divide:
      steps: {die: d12, share: die // 3, spare: die - 3 * share}
    strike:
      given: [armour, life]
      steps: {blow: d8, damage: "highest(0, blow - armour)"}
      changes: {life: life - damage}
    aim:
      given: [penalty]
      steps: {die: d20, total: die - penalty}
    mend:
      given: [hull, damage]
      steps: {die: d6}
      changes: {hull: hull + die, damage: damage - die}
    tax:
      given: [purse]
      steps: {takings: d20, duty: takings // 4}
      changes: {purse: purse + takings - duty}
    rest:
      given: [mana]
      steps: {dice: 2d6}
      changes: {mana: mana + highest(dice)}
    jump:
      given: [fuel, men]
      steps: {seconds: d20, casualties: d4}
      changes: {fuel: fuel - 1, men: men - casualties}
    nerve:
      given: [sanity]
      steps: {target: sanity + 2, die: d20, steady: die <= target}
    melee:
      each side:
        given: [{armour: 1}]
        steps: {total: d20}
      winner: highest total
      then: {blow: d6, damage: blow - loser.armour}
    barrage:
      each side:
        given: [{hull: 8}]
      on your turn:
        - choose: {move: [sail, wait]}
        - {when: move == "sail", steps: {damage: d4}, changes: {hull: hull - damage}}
      out when: hull <= 0
    exam:
      steps:
        dice: 2d6
        grade: {merit: dice >= 8, resit: otherwise}
    bake:
      each side:
        given: [{mess: 0}]
        steps: {dice: 2d6, taste: dice - mess}
      winner: highest taste
    climb:
      given: [height, warmth]
      steps: {die: d6}
      changes: {height: height + die}
    cut:
      steps: {card: draw(1), points: value(card)}
    broadside:
      each side:
        given: [{hull: 8}]
      on your turn:
        - steps: {foe: next(me), die: d6, damage: die // 2}
          changes: {foe.hull: foe.hull - damage}
      out when: hull <= 0
    sprint:
      each side:
        steps: {time: d20}
      winner: lowest time
    duel:
      each side:
        steps: {total: d20}
      winner: highest total
    race:
      each side:
        given: [{score: 0}]
      on your turn:
        - steps: {die: d20}
          changes: {score: score + die}
      ends when: score >= 50
      winner: highest score
right:
  rounding:
    - {rule: halve up, given: {die: 7}, text: "Her [7](die) is split and rounded up to [4](share)."}
    - {rule: halve up, given: {die: 7}, text: "She rolls [7](die), splits it and rounds that up to [4](share)."}
    - {rule: halve, given: {die: 7}, text: "Her [7](die) is halved and rounded down to [3](share)."}
    - {rule: larger half, given: {die: 7}, text: "Rounding up, her share is [4](share)."}
    - {rule: divide, given: {die: 7}, text: "Each gets [2](share), and she keeps the [1](spare) that is over, so hers is rounded up."}
    - {rule: halve, given: {die: 7}, text: "She gets [3](share), dropping the fraction rather than rounding up."}
    - {rule: halve, given: {die: 7}, text: "She gets [3](share), without rounding up."}
    - {rule: halve, given: {die: 7}, text: "She gets [3](share). There is no rounding up."}
    - {rule: tax, given: {purse: 0, takings: 15}, text: "The duty is [3](duty), so what she keeps is rounded up to [12](purse)."}
  losses:
    - {rule: jump, given: {fuel: 3, men: 8, seconds: 9, casualties: 2}, text: "In [9](seconds) seconds, [two](casualties) fall and [six](men) remain."}
    - {rule: jump, given: {fuel: 3, men: 8, casualties: 2}, text: "No fuel is burned in landing, and [two](casualties) remain on the field."}
    - {rule: nerve, given: {sanity: 9, die: 17}, text: "He fails with a [17](die), against [11](target)."}
    - {rule: climb, given: {height: 0, warmth: 4, die: 1}, text: "She gets to height [1](height) without losing any warmth."}
  sides:
    - rule: bake
      given: {Ann: {dice: [5, 3], mess: 1}, Bo: {dice: [6, 2]}}
      text: Both keep dice worth [8](Bo.dice), but Ann's bench is a mess.
    - {rule: broadside, given: {Ann: {die: 5}, Bo: {}}, text: "The roll is cut to [2](Ann.damage) damage, and Bo has [6](Bo.hull) hull."}
    - {rule: melee, given: {Ann: {total: 9}, Bo: {total: 4}, blow: 6}, text: "Her axe rolls [6](blow), less [1](Bo.armour) for the mail."}
    - {rule: barrage, given: {Bo: {move: sail, damage: 2}, Ann: {}}, text: "Ann fires, and does [2](Bo.damage) damage."}
    - {rule: barrage, given: {Bo: {move: sail, damage: 2}, Ann: {}}, text: "Ann knocks [2](Bo.damage) off Bo's hull."}
  dice that are kept:
    - {rule: rest, given: {mana: 2, dice: [2, 5]}, text: "She keeps the better die, and has [7](mana)."}
    - {rule: worst, given: {dice: [6, 2]}, text: "She keeps the better die, and has [2](kept)."}
    - {rule: worst, given: {dice: [6, 2]}, text: "The curse takes the higher die away, leaving [2](kept)."}
    - {rule: worst, given: {dice: [6, 2]}, text: "She takes the higher die off the table, and has [2](kept)."}
    - {rule: best, given: {dice: [2, 5, 4]}, text: "She takes the lowest die out of the pool, for [9](total)."}
    - {rule: best, given: {dice: [2, 5, 4]}, text: "The referee takes the lowest die, and she has [9](total)."}
    - {rule: worst, given: {dice: [6, 2]}, text: "The fog stops her from keeping the higher die, so she has [2](kept)."}
    - {rule: worst, given: {dice: [6, 2]}, text: "Yesterday she kept the higher die. Today she has [2](kept)."}
    - {rule: worst, given: {dice: [6, 2]}, text: "She keeps the higher die out of the count, and has [2](kept)."}
  chances:
    - {rule: exam, text: 'A pupil avoids a resit [42%](chance: grade != "resit") of the time.'}
    - {rule: duel, given: {Ann: {}, Bo: {total: 8}}, text: 'Bo can expect Ann to win [60%](chance: winner == "Ann") of the time.'}
    - {rule: duel, given: {Ann: {}, Bo: {total: 8}}, text: 'There is a [60%](chance: winner == "Ann") chance for Bo to see Ann win.'}
    - {rule: duel, given: {Ann: {}, Bo: {total: 8}}, text: 'Bo loses or ties [65%](chance: winner != "Bo") of the time.'}
    - {rule: duel, given: {Ann: {}, Bo: {total: 8}}, text: 'Ann holds Bo off [65%](chance: winner != "Bo") of the time.'}
  amounts:
    - {rule: tax, given: {purse: 0, takings: 15}, text: "Takings of [15](takings) less duty of [3](duty) give her [12](purse)."}
    - {rule: aim, given: {penalty: 2, die: 9}, text: "The dark adds a penalty of [2](penalty), for [7](total)."}
    - {rule: aim, given: {penalty: 2, die: 9}, text: "The dark adds a penalty, and she has [7](total)."}
    - {rule: aim, given: {penalty: 2, die: 9}, text: "A penalty of [2](penalty) is added, for [7](total)."}
    - {rule: strike, given: {armour: 3, life: 9, blow: 5}, text: "His shield adds [3](armour) armour, so he takes [2](damage)."}
    - {rule: strike, given: {armour: 3, life: 9, blow: 5}, text: "He adds armour to his kit, and takes only [2](damage)."}
    - {rule: strike, given: {armour: 1, life: 9, blow: 5}, text: "The blow of [5](blow) meets [1](armour) armour, leaving [4](damage)."}
    - {rule: strike, given: {armour: 1, life: 9, blow: 5}, text: "His armour takes [1](armour) off the [5](blow), leaving [4](damage) to get through."}
    - {rule: strike, given: {armour: 3, life: 9, blow: 5}, text: "His [3](armour) armour covers part of the [5](blow), and he takes [2](damage)."}
    - {rule: mend, given: {hull: 3, damage: 6, die: 4}, text: "She restores [4](die) of the [6](before(damage)) damage."}
  the lowest wins:
    - {rule: sprint, given: {Ann: {time: 9}, Bo: {time: 12}}, text: "Ann's [9](Ann.time) is faster than Bo's [12](Bo.time)."}
    - {rule: sprint, given: {Ann: {time: 9}, Bo: {time: 12}}, text: "A time of [9](Ann.time) is quicker than [12](Bo.time)."}
    - {rule: sprint, given: {Ann: {time: 9}, Bo: {time: 12}}, text: "Bo takes [12](Bo.time), which is slower than her [9](Ann.time)."}
    - {rule: sprint, given: {Ann: {time: 9}, Bo: {time: 12}}, text: "Ann takes [9](Ann.time). That is [3](Bo.time - Ann.time) faster than Bo's [12](Bo.time)."}
  leads:
    - {rule: race, given: {Ann: {score: 10, die: 5}, Bo: {score: 12}}, text: "Ann reaches [15](Ann.score), so Bo trails [15](Ann.score) to [12](Bo.score)."}
    - {rule: race, given: {Ann: {score: 10, die: 5}, Bo: {score: 12}}, text: "Ann reaches [15](Ann.score), and is winning the game."}
    - {rule: race, given: {Ann: {score: 10, die: 5}, Bo: {score: 12}}, text: "Ann reaches [15](Ann.score). Bo was ahead until now."}
    - {rule: race, given: {Ann: {score: 10, die: 5}, Bo: {score: 12}}, text: "Ann reaches [15](Ann.score). A moment ago Bo was in the lead."}
    - {rule: race, given: {Ann: {score: 10, die: 5}, Bo: {score: 12}}, text: "Ann reaches [15](Ann.score). Bo led at the start of the turn."}
    - {rule: race, given: {Ann: {score: 10, die: 5}, Bo: {score: 12}}, text: "Ann reaches [15](Ann.score), and passes Bo, who was ahead."}
wrong:
  rounding:
    - {rule: halve, given: {die: 7}, text: "Her [7](die) is split and rounded up to [3](share)."}
    - {rule: halve, given: {die: 7}, text: "Her share is [3](share), rounded up."}
    - {rule: tax, given: {purse: 0, takings: 15}, text: "The duty is rounded up to [3](duty)."}
  losses:
    - {rule: jump, given: {fuel: 3, men: 8, seconds: 9, casualties: 2}, text: "In [9](seconds) minutes, [two](casualties) fall."}
    - {rule: jump, given: {fuel: 3, men: 8, casualties: 2}, text: "[Six](men) fall and [two](casualties) remain."}
    - {rule: jump, given: {fuel: 3, men: 8, casualties: 2}, text: "No fuel is burned, and [six](men) remain."}
    - {rule: nerve, given: {sanity: 9, die: 17}, text: "He passes with a [17](die), against [11](target)."}
  sides:
    - {rule: duel, given: {Ann: {total: 8}, Bo: {total: 5}}, text: "Bo outfences Ann by [8](Ann.total) to [5](Bo.total)."}
    - {rule: barrage, given: {Bo: {move: sail, damage: 2}, Ann: {}}, text: "Bo does [2](Bo.damage) damage."}
    - rule: barrage
      beats:
        - {given: {Ann: {move: sail, damage: 1}, Bo: {move: sail, damage: 2}}, text: "Ann is on [7](Ann.hull)."}
        - {given: {Ann: {move: wait}, Bo: {move: sail, damage: 2}}, text: "Ann sails, and Bo is on [4](Bo.hull)."}
  dice that are kept:
    - {rule: rest, given: {mana: 2, dice: [2, 5]}, text: "She keeps the worse die, and has [7](mana)."}
    - {rule: best, given: {dice: [2, 5, 4]}, text: "She sets the highest die aside, for [9](total)."}
    - {rule: worst, given: {dice: [6, 2]}, text: "She takes the higher die, and has [2](kept)."}
    - {rule: worst, given: {dice: [6, 2]}, text: "She keeps the higher of the dice, and has [2](kept)."}
    - {rule: best, given: {dice: [2, 5, 4]}, text: "She takes the highest die away, for [9](total)."}
    - {rule: best, given: {dice: [2, 5, 4]}, text: "She throws out the highest, for [9](total)."}
  aces:
    - {rule: cut, given: {card: A♠}, text: "An Ace counts high, so she has [1](points)."}
  chances:
    - {rule: exam, text: 'A pupil gets a resit [42%](chance: grade != "resit") of the time.'}
    - {rule: duel, given: {Ann: {}, Bo: {total: 8}}, text: 'Bo wins [65%](chance: winner != "Bo") of the time.'}
  amounts:
    - {rule: strike, given: {armour: 3, life: 9, blow: 5}, text: "She adds his [3](armour) armour to the blow, so he takes [2](damage)."}
  the lowest wins:
    - {rule: sprint, given: {Ann: {time: 9}, Bo: {time: 12}}, text: "Bo's [12](Bo.time) is faster than Ann's [9](Ann.time)."}
  leads:
    - {rule: race, given: {Ann: {score: 10, die: 5}, Bo: {score: 12}}, text: "Ann reaches [15](Ann.score), so Bo leads [15](Ann.score) to [12](Bo.score)."}
    - {rule: race, given: {Ann: {score: 10, die: 5}, Bo: {score: 12}}, text: "Ann reaches [15](Ann.score), and wins the game."}
    - {rule: race, given: {Ann: {score: 10, die: 5}, Bo: {score: 12}}, text: "Ann reaches [15](Ann.score), but Bo is ahead."}
