# Fights, tests and healing: true texts, and the same texts with one slip outside the brackets. The labels are model-labelled.
game:
  tables:
    weapons:
      dagger: {die: d4}
      sword: {die: d8}
      poleaxe: {die: d12}
  rules:
    blow:
      given: [weapon, strength, armour, health]
      refuses: {the dead take no more wounds: health == 0}
      steps:
        roll: lookup(weapons, weapon).die
        force: roll + strength
        damage: highest(0, force - armour)
        severity: {scratch: damage == 0, light wound: damage <= 3, serious wound: damage <= 7, grievous wound: otherwise}
        slain: damage >= health
      changes: {health: 'highest(0, health - damage)'}
    test:
      given:
      - attribute
      - skill
      - threshold
      - {wounds: 0}
      steps: {pool: attribute + skill - wounds, dice: 'roll(pool, d6)', hits: 'count_at_least(dice, 5)', ones: 'count(dice, 1)', glitch: ones
          * 2 > pool, passed: hits >= threshold, spare: 'highest(0, hits - threshold)'}
    soak:
      given: [power, body, armour, boxes]
      steps: {dice: 'roll(body + armour, d6)', soaked: 'count_at_least(dice, 5)', damage: 'highest(0, power - soaked)'}
      changes: {boxes: 'highest(0, boxes - damage)'}
    morale:
      given:
      - leadership
      - casualties
      - models
      - {banner: 0}
      steps:
        nerve: leadership + banner - casualties
        dice: 2d6
        holds: dice <= nerve
        deserters: 0 if holds else lowest(models, dice - nerve)
        state: {steady: holds, shaken: dice - nerve <= 2, routed: otherwise}
      changes: {models: models - deserters}
    rally:
      given: [command, disorder]
      steps: {dice: 'roll(command, d6)', removed: 'lowest(disorder, count_at_least(dice, 4))', rallied: removed == disorder}
      changes: {disorder: disorder - removed}
    bout:
      each side:
        given:
        - might
        - guard
        - {life: 12}
      on your turn:
      - choose:
          move: [strike, breathe]
        steps: {foe: next(me), die: d20 if move == "strike" else 0, attack: die + might, hit: move == "strike" and attack >= foe.guard, damage: d8
            if hit else 0, regained: 'lowest(2, 12 - life) if move == "breathe" else 0'}
        changes: {foe.life: 'highest(0, foe.life - damage)', life: life + regained}
        says:
        - {'{me} wounds {foe}': hit}
        - {'{me} misses': move == "strike" and not hit}
        - {'{me} catches a breath': move == "breathe"}
      out when: life == 0
    exchange:
      each side:
        given:
        - fencing
        - {poise: 8}
        steps: {dice: 2d6, total: dice + fencing}
      winner: highest total
      on tie: roll again
      then: {margin: winner.total - loser.total, disarmed: margin >= 5}
      changes: {loser.poise: 'highest(0, loser.poise - margin)'}
      says: ['{side} scores {total}', '{winner} touches {loser}']
    first aid:
      given: [medicine, health, maximum, bandages]
      refuses: {there are no bandages left: bandages == 0}
      steps: {die: d20, total: die + medicine, treated: total >= 12, roll: d8 if treated else 0, healed: 'lowest(roll, maximum - health)'}
      changes: {health: health + healed, bandages: bandages - 1}
    rest:
      given: [vigour, health, maximum, fatigue]
      steps: {dice: 2d4, recovered: 'lowest(dice + vigour, maximum - health)'}
      changes: {health: health + recovered, fatigue: 'highest(0, fatigue - 1)'}
  characters:
    Vala: {pronoun: she, might: 3, guard: 12}
    Brutus: {pronoun: he, might: 4, guard: 10}
    Isabeau: {pronoun: she, fencing: 4}
    Rochefort: {pronoun: he, fencing: 3}
right:
  mail:
    - {rule: blow, given: {weapon: sword, strength: 2, armour: 3, health: 12, roll: 6}, text: 'The bandit''s [sword](weapon) rolls [6](roll), and his Strength brings that up to [8](force). Osric''s mail stops [3](armour). The remaining [5](damage) points are [a serious wound](severity), and leave him with [7](health) Health.'}
    - {rule: blow, given: {weapon: dagger, strength: 1, armour: 5, health: 10, roll: 3}, text: 'A [dagger](weapon) is a poor tool against plate. Your blow has a force of [4](force), which is less than the knight''s armour of [5](armour). It does [no damage](damage), and skids off the breastplate.'}
    - {rule: blow, given: {weapon: poleaxe, strength: 3, armour: 2, health: 9, roll: 10}, text: 'The [poleaxe](weapon) came down with a force of [13](force). Leather turned [2](armour) of it, but [11](damage) damage was more than the [9](before(health)) Health that the reeve had. He died where he stood.'}
    - {rule: blow, given: {weapon: sword, strength: 1, armour: 4, health: 8, roll: 5}, text: 'Force: [5 + 1 = 6](force). Subtract armour [4](armour) for [2](damage) damage. Health goes from [8](before(health)) to [6](health).'}
    - {rule: blow, given: {weapon: poleaxe, strength: 2, armour: 3, health: 9, roll: 9}, text: 'Ouch: [11](force) force against [3](armour) armour is [8](damage) damage, [a grievous wound](severity). Maud''s Health drops to [1](health). She''s [not slain](slain), but she might want to sit down.'}
    - {rule: blow, beats: [{given: {weapon: dagger, strength: 1, armour: 4, health: 14, roll: 3}, text: 'Maud''s dagger struck with force [4](force), exactly equal to the sergeant''s armour of [4](armour), and left only [a scratch](severity).'}, {given: {weapon: poleaxe, roll: 8}, text: 'She snatched up a [poleaxe](weapon) and rolled [8](roll). This time the armour absorbed [4](armour) and [5](damage) went through, leaving him [9](health).'}]}
  neon:
    - {rule: test, given: {attribute: 4, skill: 2, threshold: 2, dice: [6, 5, 5, 3, 2, 1]}, text: 'Wire''s got Logic [4](attribute) and Hardware [2](skill), so she scoops up [six dice](dice). They land [6, 5, 5, 3, 2, 1](dice), which is [three](hits) hits against a threshold of [two](threshold). That''s [one](spare) more than she needed, and the maglock pops.'}
    - {rule: test, given: {attribute: 3, skill: 2, threshold: 3, dice: [5, 4, 4, 2, 6]}, text: 'Jumping the gap calls for [three](threshold) hits, and you score [two](hits). Your dice were [5, 4, 4, 2 and 6](dice). You [fall short](not passed), chummer.'}
    - {rule: test, given: {attribute: 5, skill: 3, wounds: 2, threshold: 1, dice: [2, 3, 6, 4, 4, 1]}, text: 'Tank starts from Agility [5](attribute) plus Pistols [3](skill), minus [2](wounds) for his wounds. His pool of [6](pool) produces [one hit](hits). It [is enough](passed).'}
    - {rule: test, given: {attribute: 4, skill: 3, threshold: 1, dice: [6, 6, 5, 5, 2, 3, 1]}, text: 'Pool [7](pool), threshold [1](threshold). The roll of [6, 6, 5, 5, 2, 3, 1](dice) gives [4](hits) hits, beating the threshold by [3](spare). No [glitch](glitch).'}
    - {rule: test, given: {attribute: 2, skill: 1, threshold: 1, dice: [4, 3, 2]}, text: 'The troll tries to sneak, bless him, on a pool of [three](pool). He gets [4, 3 and 2](dice) for [no hits](hits). The test is a washout, and every guard in the lobby looks up.'}
    - {rule: soak, given: {power: 6, body: 3, armour: 2, boxes: 10, dice: [5, 6, 2, 3, 1]}, text: 'A slug with power [6](power) catches you in the vest. You roll Body [3](body) and armour [2](armour), and get [two](soaked) hits, which reduces the damage to [4](damage). You have [6](boxes) boxes left.'}
    - {rule: soak, beats: [{given: {power: 5, body: 2, armour: 2, boxes: 9, dice: [6, 1, 2, 4]}, text: 'The drone opens up on Wire at power [5](power). She soaks [1](soaked) and suffers [4](damage), going to [5](boxes) boxes.'}, {given: {dice: [5, 5, 3, 3]}, text: 'She does better against the next burst, soaking [2](soaked). The other [3](damage) get through, and she is down to [2](boxes).'}]}
  pike:
    - {rule: morale, given: {leadership: 8, casualties: 2, models: 14, dice: [2, 3]}, text: 'The pikemen have Leadership [8](leadership), less [2](casualties) for casualties, and so test on [6](nerve). They roll [5](dice) and stand their ground. All [14](models) models stay on the table.'}
    - {rule: morale, given: {leadership: 7, casualties: 1, models: 10, dice: [5, 3]}, text: 'Your musketeers need [6 or less](nerve), and you roll [8](dice). They are [shaken](state). Remove [two](deserters) models, so that the unit numbers [eight](models).'}
    - {rule: morale, given: {leadership: 7, casualties: 2, banner: 1, models: 12, dice: [4, 2]}, text: 'Don''t forget your flag! It''s worth a bonus of [1](banner), so these lads test on [6](nerve). Their [4 and 2](dice) is bang on the number, and the unit [holds](holds).'}
    - {rule: morale, beats: [{given: {leadership: 8, casualties: 1, models: 15, dice: [3, 3]}, text: 'After the opening salvo the Greencoats roll [6](dice), within their nerve of [7](nerve), and are [steady](state).'}, {given: {casualties: 4, dice: [2, 5]}, text: 'The next kills [four](casualties), and their nerve slumps to [4](nerve). Now a [7](dice) costs them [three](deserters) deserters, leaving [12](models) in the ranks.'}]}
    - {rule: rally, given: {command: 3, disorder: 2, dice: [4, 6, 1]}, text: 'Colonel Hesketh rides up with his Command of [3](command) and rolls [4, 6 and 1](dice). The regiment sheds [two](removed) disorder markers. It has [none](disorder) left, and so [has rallied](rallied).'}
    - {rule: rally, given: {command: 2, disorder: 4, dice: [5, 2]}, text: 'Your captain rolls [5 and 2](dice) for a troop with [four](before(disorder)) disorder. That clears [one](removed) marker and leaves [three](disorder). The troop has yet to rally.'}
    - {rule: morale, given: {leadership: 8, casualties: 3, models: 10}, text: 'Casualties tell quickly. With [three](casualties) dead, even Leadership [8](leadership) troops will hold only [28%](chance: holds) of the time.'}
  pit:
    - {rule: bout, given: {Vala: {move: strike, die: 11, damage: 5}, Brutus: {}}, text: 'Vala rolls [11](Vala.die) and adds her Might for an attack of [14](Vala.attack), against Brutus''s Guard of [10](Brutus.guard). She deals [5](Vala.damage) damage. He is down to [7](Brutus.life) Life.'}
    - {rule: bout, given: {Vala: {move: strike, die: 9, damage: 3}, Brutus: {move: strike, die: 15, damage: 7}}, text: '[Vala wounds Brutus] for [3](Vala.damage). He hits back harder, for [7](Brutus.damage). The round ends with Vala on [5](Vala.life) and Brutus on [9](Brutus.life).'}
    - {rule: bout, given: {Vala: {life: 4, move: breathe}, Brutus: {}}, text: 'You don''t have to swing every turn, you know. Vala''s in a bad way, so [she catches a breath] and gets back [2](Vala.regained) Life. That puts her on [6](Vala.life).'}
    - {rule: bout, beats: [{given: {Vala: {move: strike, die: 4}, Brutus: {}}, text: 'Vala darts in with a [7](Vala.attack), and [she misses].'}, {given: {Brutus: {move: strike, die: 10, damage: 4}}, text: 'Brutus''s [14](Brutus.attack) gets past her Guard of [12](Vala.guard), leaving her [8](Vala.life) Life.'}, {given: {Vala: {move: strike, die: 18, damage: 8}}, text: 'Stung, she carves [8](Vala.damage) off him, and Brutus is now the worse hurt, on [4](Brutus.life).'}]}
    - {rule: bout, given: {Vala: {move: strike, die: 7, damage: 2}, Brutus: {}}, text: 'An attack need only match the Guard. If Vala''s die shows [7](Vala.die), her [10](Vala.attack) is just enough. Brutus marks off [2](Vala.damage) Life, and has [10](Brutus.life).'}
    - {rule: bout, beats: [{given: {Brutus: {life: 3, move: breathe}, Vala: {}}, text: 'Brutus leaned on his axe, and his Life crept up to [5](Brutus.life).'}, {given: {Vala: {move: strike, die: 16, damage: 7}}, text: 'It did him no good, for Vala struck for [7](Vala.damage) damage. The crowd hailed Vala as the victor.'}]}
  sabres:
    - {rule: exchange, given: {Isabeau: {dice: [5, 3]}, Rochefort: {dice: [4, 2]}}, text: 'Isabeau rolls [5 and 3](Isabeau.dice) and adds her Fencing for [12](Isabeau.total). Rochefort can manage only [9](Rochefort.total). [Isabeau touches Rochefort], and he loses [3](margin) Poise.'}
    - {rule: exchange, given: {Isabeau: {dice: [1, 3]}, Rochefort: {dice: [6, 3]}}, text: 'The lady lunged too eagerly, and her total was a mere [8](Isabeau.total). Rochefort answered with [12](Rochefort.total). His blade found its mark, and Isabeau''s Poise sank to [4](Isabeau.poise).'}
    - {rule: exchange, given: {Isabeau: {dice: [3, 3, 2, 2]}, Rochefort: {dice: [4, 3, 5, 2]}}, text: 'The first throw leaves them level, hilt to hilt, so both roll again. This time [Isabeau scores 8] and [Rochefort scores 10]. Rochefort gets the better of Isabeau by [two](margin).'}
    - {rule: exchange, given: {Isabeau: {dice: [4, 3]}, Rochefort: {dice: [6, 1]}}, text: 'Here''s why you buy Fencing. Isabeau''s dice come to [7](Isabeau.dice) and so do Rochefort''s, but her [4](Isabeau.fencing) is better than his [3](Rochefort.fencing). She squeaks it by [one](margin), and Rochefort is left with [7](Rochefort.poise) Poise.'}
    - {rule: exchange, beats: [{given: {Isabeau: {dice: [4, 4]}, Rochefort: {dice: [5, 2]}}, text: 'Isabeau opens with [12](Isabeau.total) against Rochefort''s [10](Rochefort.total), and drives him back. His Poise is now [6](Rochefort.poise).'}, {given: {Isabeau: {dice: [2, 1]}, Rochefort: {dice: [4, 4]}}, text: 'Then [he scores 11] and [she scores 7]. That costs her [4](margin) Poise, so she has [4](Isabeau.poise) to his [6](Rochefort.poise).'}]}
    - {rule: exchange, given: {Isabeau: {dice: [5, 4]}, Rochefort: {poise: 3, dice: [3, 3]}}, text: 'Rochefort came to the last exchange with only [3](before(Rochefort.poise)) Poise. He made [6 + 3 = 9](Rochefort.total), which was [four](margin) short of Isabeau''s [13](Isabeau.total). With [no](Rochefort.poise) Poise remaining, he asked for quarter.'}
    - {rule: exchange, given: {Isabeau: {dice: [3, 2]}, Rochefort: {dice: [5, 3]}}, text: 'Compare totals: Rochefort has [11](Rochefort.total) and Isabeau [9](Isabeau.total). The difference, [2](margin), is taken from her Poise. His stays at [8](Rochefort.poise).'}
  leech:
    - {rule: first aid, given: {medicine: 3, health: 4, maximum: 14, bandages: 3, die: 11, roll: 6}, text: 'Sister Anne kneels by Corm and rolls [11](die), for a total of [14](total). He regains [6](healed) Health and now has [10](health). She has [two](bandages) bandages left.'}
    - {rule: first aid, given: {medicine: 2, health: 5, maximum: 12, bandages: 4, die: 7}, text: 'You roll [7](die) and add your Medicine of [2](medicine), but [9](total) is not enough. Your patient stays at [5](health) Health. The dressing is spent all the same, so your stock shrinks to [3](bandages).'}
    - {rule: first aid, given: {medicine: 5, health: 2, maximum: 10, bandages: 1, die: 7, roll: 4}, text: 'Check: [7 + 5 = 12](total), [treated](treated). Heal [4](healed). Health rises to [6](health).'}
    - {rule: first aid, beats: [{given: {medicine: 1, health: 3, maximum: 15, bandages: 2, die: 4}, text: 'Pim''s no doctor, and a total of [5](total) gets him nowhere.'}, {given: {die: 17, roll: 5}, text: 'He tries again, makes [18](total), and restores [5](healed) Health.'}, {refused: yes, text: 'He''d love another go, but [there are no bandages left].'}]}
    - {rule: rest, given: {vigour: 2, health: 6, maximum: 20, fatigue: 3, dice: [3, 4]}, text: 'After a night at the inn, roll [2d4](dice) and add your Vigour. With [3 and 4](dice) and a Vigour of [2](vigour), you recover [9](recovered) Health and wake on [15](health). Your Fatigue eases to [2](fatigue).'}
    - {rule: rest, given: {vigour: -1, health: 4, maximum: 11, fatigue: 1, dice: [2, 2]}, text: 'Old Hob had a Vigour of [−1](vigour), so his roll of [4](dice) gave him only [3](recovered) Health. He rose with [7](health), still short of his maximum of [11](maximum).'}
    - {rule: rest, beats: [{given: {vigour: 1, health: 2, maximum: 13, fatigue: 4, dice: [1, 4]}, text: 'Corm is carried in with [2](before(health)) Health. One night''s sleep gives him back [6](recovered), making [8](health).'}, {given: {dice: [4, 4]}, text: 'The next night he needs only [5](recovered) to reach his full [13](health). His Fatigue now stands at [2](fatigue).'}]}
wrong:
  mail:
    - {rule: blow, given: {weapon: sword, strength: 2, armour: 3, health: 12, roll: 6}, text: 'The bandit''s [sword](weapon) rolls [6](roll), and his Strength brings that down to [8](force). Osric''s mail stops [3](armour). The remaining [5](damage) points are [a serious wound](severity), and leave him with [7](health) Health.'}
    - {rule: blow, given: {weapon: dagger, strength: 1, armour: 5, health: 10, roll: 3}, text: 'A [dagger](weapon) is a poor tool against plate. Your blow has a force of [4](force), which is more than the knight''s armour of [5](armour). It does [no damage](damage), and skids off the breastplate.'}
    - {rule: blow, given: {weapon: poleaxe, strength: 3, armour: 2, health: 9, roll: 10}, text: 'The [poleaxe](weapon) came down with a force of [13](force). Leather turned [2](armour) of it, but [11](damage) damage was more than the [9](before(health)) Health that the reeve had. He survived the blow.'}
    - {rule: blow, given: {weapon: sword, strength: 1, armour: 4, health: 8, roll: 5}, text: 'Force: [5 + 1 = 6](force). Add armour [4](armour) for [2](damage) damage. Health goes from [8](before(health)) to [6](health).'}
    - {rule: blow, given: {weapon: poleaxe, strength: 2, armour: 3, health: 9, roll: 9}, text: 'Ouch: [11](force) force against [3](armour) armour is [8](damage) damage, [a grievous wound](severity). Maud''s Health drops by [1](health). She''s [not slain](slain), but she might want to sit down.'}
    - {rule: blow, beats: [{given: {weapon: dagger, strength: 1, armour: 4, health: 14, roll: 3}, text: 'Maud''s dagger struck with force [4](force), just above the sergeant''s armour of [4](armour), and left only [a scratch](severity).'}, {given: {weapon: poleaxe, roll: 8}, text: 'She snatched up a [poleaxe](weapon) and rolled [8](roll). This time the armour absorbed [4](armour) and [5](damage) went through, leaving him [9](health).'}]}
    - {rule: blow, beats: [{given: {weapon: dagger, strength: 1, armour: 4, health: 14, roll: 3}, text: 'Maud''s dagger struck with force [4](force), exactly equal to the sergeant''s armour of [4](armour), and left only [a scratch](severity).'}, {given: {weapon: poleaxe, roll: 8}, text: 'She snatched up a [poleaxe](weapon) and rolled [8](roll). This time the armour absorbed [5](damage) and [4](armour) went through, leaving him [9](health).'}]}
  neon:
    - {rule: test, given: {attribute: 4, skill: 2, threshold: 2, dice: [6, 5, 5, 3, 2, 1]}, text: 'Wire''s got Logic [4](attribute) and Hardware [2](skill), so she scoops up [six dice](dice). They land [6, 5, 5, 3, 2, 1](dice), which is [three](hits) hits against a threshold of [two](threshold). That''s [one](spare) fewer than she needed, and the maglock pops.'}
    - {rule: test, given: {attribute: 3, skill: 2, threshold: 3, dice: [5, 4, 4, 2, 6]}, text: 'Jumping the gap calls for [two](hits) hits, and you score [three](threshold). Your dice were [5, 4, 4, 2 and 6](dice). You [fall short](not passed), chummer.'}
    - {rule: test, given: {attribute: 5, skill: 3, wounds: 2, threshold: 1, dice: [2, 3, 6, 4, 4, 1]}, text: 'Tank starts from Agility [5](attribute) plus Pistols [3](skill), plus [2](wounds) for his wounds. His pool of [6](pool) produces [one hit](hits). It [is enough](passed).'}
    - {rule: test, given: {attribute: 4, skill: 3, threshold: 1, dice: [6, 6, 5, 5, 2, 3, 1]}, text: 'Pool [7](pool), threshold [1](threshold). The roll of [6, 6, 5, 5, 2, 3, 1](dice) gives [4](hits) hits, missing the threshold by [3](spare). No [glitch](glitch).'}
    - {rule: test, given: {attribute: 2, skill: 1, threshold: 1, dice: [4, 3, 2]}, text: 'The troll tries to sneak, bless him, on a pool of [three](pool). He gets [4, 3 and 2](dice) for [no hits](hits). The test is a success, and every guard in the lobby looks up.'}
    - {rule: soak, given: {power: 6, body: 3, armour: 2, boxes: 10, dice: [5, 6, 2, 3, 1]}, text: 'A slug with power [6](power) catches you in the vest. You roll Body [3](body) and armour [2](armour), and get [two](soaked) hits, which increases the damage to [4](damage). You have [6](boxes) boxes left.'}
    - {rule: soak, given: {power: 6, body: 3, armour: 2, boxes: 10, dice: [5, 6, 2, 3, 1]}, text: 'A slug with power [6](power) catches you in the vest. You roll Body [3](body) and armour [2](armour), and get [two](soaked) hits, which reduces the damage to [4](damage). You have [6](boxes) boxes crossed off.'}
    - {rule: soak, beats: [{given: {power: 5, body: 2, armour: 2, boxes: 9, dice: [6, 1, 2, 4]}, text: 'The drone opens up on Wire at power [5](power). She suffers [1](soaked) and soaks [4](damage), going to [5](boxes) boxes.'}, {given: {dice: [5, 5, 3, 3]}, text: 'She does better against the next burst, soaking [2](soaked). The other [3](damage) get through, and she is down to [2](boxes).'}]}
  pike:
    - {rule: morale, given: {leadership: 8, casualties: 2, models: 14, dice: [2, 3]}, text: 'The pikemen have Leadership [8](leadership), plus [2](casualties) for casualties, and so test on [6](nerve). They roll [5](dice) and stand their ground. All [14](models) models stay on the table.'}
    - {rule: morale, given: {leadership: 7, casualties: 1, models: 10, dice: [5, 3]}, text: 'Your musketeers need [6 or less](nerve), and you roll [8](dice). They are [shaken](state). Add [two](deserters) models, so that the unit numbers [eight](models).'}
    - {rule: morale, given: {leadership: 7, casualties: 2, banner: 1, models: 12, dice: [4, 2]}, text: 'Don''t forget your flag! It''s worth a penalty of [1](banner), so these lads test on [6](nerve). Their [4 and 2](dice) is bang on the number, and the unit [holds](holds).'}
    - {rule: morale, beats: [{given: {leadership: 8, casualties: 1, models: 15, dice: [3, 3]}, text: 'After the opening salvo the Greencoats roll [6](dice), in excess of their nerve of [7](nerve), and are [steady](state).'}, {given: {casualties: 4, dice: [2, 5]}, text: 'The next kills [four](casualties), and their nerve slumps to [4](nerve). Now a [7](dice) costs them [three](deserters) deserters, leaving [12](models) in the ranks.'}]}
    - {rule: rally, given: {command: 3, disorder: 2, dice: [4, 6, 1]}, text: 'Colonel Hesketh rides up with his Command of [3](command) and rolls [4, 6 and 1](dice). The regiment picks up [two](removed) disorder markers. It has [none](disorder) left, and so [has rallied](rallied).'}
    - {rule: rally, given: {command: 2, disorder: 4, dice: [5, 2]}, text: 'Your captain rolls [5 and 2](dice) for a troop with [four](before(disorder)) disorder. That clears [one](removed) marker and leaves [three](disorder). The troop rallies.'}
    - {rule: morale, given: {leadership: 8, casualties: 3, models: 10}, text: 'Casualties tell quickly. With [three](casualties) dead, even Leadership [8](leadership) troops will break only [28%](chance: holds) of the time.'}
  pit:
    - {rule: bout, given: {Vala: {move: strike, die: 11, damage: 5}, Brutus: {}}, text: 'Vala rolls [11](Vala.die) and adds her Might for an attack of [14](Vala.attack), against Brutus''s Guard of [10](Brutus.guard). She takes [5](Vala.damage) damage. He is down to [7](Brutus.life) Life.'}
    - {rule: bout, given: {Vala: {move: strike, die: 9, damage: 3}, Brutus: {move: strike, die: 15, damage: 7}}, text: '[Vala wounds Brutus] for [3](Vala.damage). He hits back harder, for [7](Brutus.damage). The round ends with Brutus on [5](Vala.life) and Vala on [9](Brutus.life).'}
    - {rule: bout, given: {Vala: {life: 4, move: breathe}, Brutus: {}}, text: 'You don''t have to swing every turn, you know. Vala''s in a bad way, so [she catches a breath] and gives up [2](Vala.regained) Life. That puts her on [6](Vala.life).'}
    - {rule: bout, given: {Vala: {life: 4, move: breathe}, Brutus: {}}, text: 'You don''t have to swing every turn, you know. Vala''s in a bad way, so [she catches a breath] and gets back [2](Vala.regained) Life. That puts Brutus on [6](Vala.life).'}
    - {rule: bout, beats: [{given: {Vala: {move: strike, die: 4}, Brutus: {}}, text: 'Vala darts in with a [7](Vala.attack), and [she misses].'}, {given: {Brutus: {move: strike, die: 10, damage: 4}}, text: 'Brutus''s [14](Brutus.attack) gets past her Guard of [12](Vala.guard), leaving her [8](Vala.life) Life.'}, {given: {Vala: {move: strike, die: 18, damage: 8}}, text: 'Stung, she carves [8](Vala.damage) off him, and Vala is now the worse hurt, on [4](Brutus.life).'}]}
    - {rule: bout, given: {Vala: {move: strike, die: 7, damage: 2}, Brutus: {}}, text: 'An attack need only match the Guard. If Vala''s die shows [7](Vala.die), her [10](Vala.attack) is just enough. Brutus recovers [2](Vala.damage) Life, and has [10](Brutus.life).'}
    - {rule: bout, beats: [{given: {Brutus: {life: 3, move: breathe}, Vala: {}}, text: 'Brutus leaned on his axe, and his Life ebbed to [5](Brutus.life).'}, {given: {Vala: {move: strike, die: 16, damage: 7}}, text: 'It did him no good, for Vala struck for [7](Vala.damage) damage. The crowd hailed Vala as the victor.'}]}
    - {rule: bout, beats: [{given: {Brutus: {life: 3, move: breathe}, Vala: {}}, text: 'Brutus leaned on his axe, and his Life crept up to [5](Brutus.life).'}, {given: {Vala: {move: strike, die: 16, damage: 7}}, text: 'It did him no good, for Vala struck for [7](Vala.damage) damage. The crowd hailed Brutus as the victor.'}]}
  sabres:
    - {rule: exchange, given: {Isabeau: {dice: [5, 3]}, Rochefort: {dice: [4, 2]}}, text: 'Isabeau rolls [5 and 3](Isabeau.dice) and adds her Fencing for [12](Isabeau.total). Rochefort can manage only [9](Rochefort.total). [Isabeau touches Rochefort], and she loses [3](margin) Poise.'}
    - {rule: exchange, given: {Isabeau: {dice: [1, 3]}, Rochefort: {dice: [6, 3]}}, text: 'The lady lunged too eagerly, and her total was a mere [8](Isabeau.total). Rochefort answered with [12](Rochefort.total). His blade found its mark, and Isabeau''s Poise climbed to [4](Isabeau.poise).'}
    - {rule: exchange, given: {Isabeau: {dice: [3, 3, 2, 2]}, Rochefort: {dice: [4, 3, 5, 2]}}, text: 'The first throw leaves them level, hilt to hilt, so both roll again. This time [Isabeau scores 8] and [Rochefort scores 10]. Isabeau gets the better of Rochefort by [two](margin).'}
    - {rule: exchange, given: {Isabeau: {dice: [4, 3]}, Rochefort: {dice: [6, 1]}}, text: 'Here''s why you buy Fencing. Isabeau''s dice come to [7](Isabeau.dice) and so do Rochefort''s, but her [4](Isabeau.fencing) is worse than his [3](Rochefort.fencing). She squeaks it by [one](margin), and Rochefort is left with [7](Rochefort.poise) Poise.'}
    - {rule: exchange, given: {Isabeau: {dice: [4, 3]}, Rochefort: {dice: [6, 1]}}, text: 'Here''s why you buy Fencing. Isabeau''s dice come to [7](Isabeau.dice) and so do Rochefort''s, but her [4](Isabeau.fencing) is better than his [3](Rochefort.fencing). She squeaks it by [one](margin), and Isabeau is left with [7](Rochefort.poise) Poise.'}
    - {rule: exchange, beats: [{given: {Isabeau: {dice: [4, 4]}, Rochefort: {dice: [5, 2]}}, text: 'Isabeau opens with [12](Isabeau.total) against Rochefort''s [10](Rochefort.total), and drives him back. His Poise is now [6](Rochefort.poise).'}, {given: {Isabeau: {dice: [2, 1]}, Rochefort: {dice: [4, 4]}}, text: 'Then [he scores 11] and [she scores 7]. That costs him [4](margin) Poise, so she has [4](Isabeau.poise) to his [6](Rochefort.poise).'}]}
    - {rule: exchange, given: {Isabeau: {dice: [5, 4]}, Rochefort: {poise: 3, dice: [3, 3]}}, text: 'Rochefort came to the last exchange with only [3](before(Rochefort.poise)) Poise. He made [6 + 3 = 9](Rochefort.total), which was [four](margin) clear of Isabeau''s [13](Isabeau.total). With [no](Rochefort.poise) Poise remaining, he asked for quarter.'}
    - {rule: exchange, given: {Isabeau: {dice: [3, 2]}, Rochefort: {dice: [5, 3]}}, text: 'Compare totals: Isabeau has [11](Rochefort.total) and Rochefort [9](Isabeau.total). The difference, [2](margin), is taken from her Poise. His stays at [8](Rochefort.poise).'}
    - {rule: exchange, given: {Isabeau: {dice: [3, 2]}, Rochefort: {dice: [5, 3]}}, text: 'Compare totals: Rochefort has [11](Rochefort.total) and Isabeau [9](Isabeau.total). The difference, [2](margin), is added to her Poise. His stays at [8](Rochefort.poise).'}
  leech:
    - {rule: first aid, given: {medicine: 3, health: 4, maximum: 14, bandages: 3, die: 11, roll: 6}, text: 'Sister Anne kneels by Corm and rolls [11](die), for a total of [14](total). He loses [6](healed) Health and now has [10](health). She has [two](bandages) bandages left.'}
    - {rule: first aid, given: {medicine: 2, health: 5, maximum: 12, bandages: 4, die: 7}, text: 'You roll [7](die) and add your Medicine of [2](medicine), but [9](total) is just enough. Your patient stays at [5](health) Health. The dressing is spent all the same, so your stock shrinks to [3](bandages).'}
    - {rule: first aid, given: {medicine: 2, health: 5, maximum: 12, bandages: 4, die: 7}, text: 'You roll [7](die) and add your Medicine of [2](medicine), but [9](total) is not enough. Your patient stays at [5](health) Health. The dressing is spent all the same, so your stock grows to [3](bandages).'}
    - {rule: first aid, given: {medicine: 5, health: 2, maximum: 10, bandages: 1, die: 7, roll: 4}, text: 'Check: [7 + 5 = 12](total), [treated](treated). Heal [4](healed). Health falls to [6](health).'}
    - {rule: first aid, beats: [{given: {medicine: 1, health: 3, maximum: 15, bandages: 2, die: 4}, text: 'Pim''s no doctor, and a total of [5](total) gets him nowhere.'}, {given: {die: 17, roll: 5}, text: 'He tries again, makes [18](total), and restores [8](health) Health.'}, {refused: yes, text: 'He''d love another go, but [there are no bandages left].'}]}
    - {rule: rest, given: {vigour: 2, health: 6, maximum: 20, fatigue: 3, dice: [3, 4]}, text: 'After a night at the inn, roll [2d4](dice) and add your Vigour. With [3 and 4](dice) and a Vigour of [2](vigour), you recover [9](recovered) Health and wake on [15](health). Your Fatigue worsens to [2](fatigue).'}
    - {rule: rest, given: {vigour: -1, health: 4, maximum: 11, fatigue: 1, dice: [2, 2]}, text: 'Old Hob had a Vigour of [−1](vigour), so his roll of [4](dice) gave him only [3](recovered) Health. He rose with [7](health), still over his maximum of [11](maximum).'}
    - {rule: rest, beats: [{given: {vigour: 1, health: 2, maximum: 13, fatigue: 4, dice: [1, 4]}, text: 'Corm is carried in with [2](before(health)) Health. One night''s sleep costs him [6](recovered), making [8](health).'}, {given: {dice: [4, 4]}, text: 'The next night he needs only [5](recovered) to reach his full [13](health). His Fatigue now stands at [2](fatigue).'}]}
    - {rule: rest, beats: [{given: {vigour: 1, health: 2, maximum: 13, fatigue: 4, dice: [1, 4]}, text: 'Corm is carried in with [2](before(health)) Health. One night''s sleep gives him back [6](recovered), making [8](health).'}, {given: {dice: [4, 4]}, text: 'The next night he needs only [5](recovered) to reach his full [13](health). His Vigour now stands at [2](fatigue).'}]}
