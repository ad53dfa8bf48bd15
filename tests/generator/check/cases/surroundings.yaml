# Examples whose truth rests on the words around their claims. The labels are model-labelled.
game:
  values: {tn: 4, max stress: 9}
  characters:
    Red Fox: {pronoun: she}
    Old Tom: {pronoun: he}
  bags: {runes: [sun, sun, moon, star, skull]}
  tables:
    loot: {1-3: a few coins, 4-5: a silver ring, 6: a magic sword}
    weapons: {dagger: {die: d4, cost: 2}, axe: {die: d8, cost: 10}}
  rules:
    action:
      given: [pool]
      steps:
        dice: roll(pool, d6)
        best: highest(dice)
        result: {critical: "count(dice, 6) >= 2", full success: best == 6, partial success: best >= 4, bad outcome: otherwise}
    resist:
      given: [pool, stress]
      steps: {dice: "roll(pool, d6)", cost: 6 - highest(dice), trauma: stress + cost >= max_stress}
      changes: {stress: stress + cost}
      says: takes {cost} stress
    under:
      given: [stat]
      steps: {die: d20, passed: die <= stat}
    iron:
      given: [stat]
      steps:
        action: d6
        score: action + stat
        challenge: 2d10
        beaten: (1 if score > lowest(challenge) else 0) + (1 if score > highest(challenge) else 0)
        result: {strong hit: beaten == 2, weak hit: beaten == 1, miss: otherwise}
    rune:
      steps: {drawn: "draw(2, runes)", suns: 'count(drawn, "sun")', cursed: '"skull" in drawn'}
    loot:
      steps: {die: d6, prize: "lookup(loot, die)"}
    heal:
      given: [hp, most]
      steps: {dice: 2d4, healed: "lowest(dice + 2, most - hp)"}
      changes: {hp: hp + healed}
    duel:
      each side:
        given: [skill, hp: 6]
        steps: {dice: 2d6, total: dice + skill}
      winner: highest total
      then: {margin: winner.total - loser.total}
      says: |
        {side} rolls {dice} for {total}
        {winner} wounds {loser}
    poker:
      each side:
        steps: {hand: draw(5), best: best_hand(hand)}
      winner: highest best

scripts:
  - &action {pool: 3, dice: [2, 5, 4]}
  - &resist {pool: 2, stress: 5, dice: [4, 1]}
  - &iron {stat: 2, action: 4, challenge: [3, 8]}
  - &potion {hp: 3, most: 12, dice: [2, 3]}
  - &duel {Red Fox: {skill: 2, dice: [5, 4]}, Old Tom: {skill: 3, dice: [1, 3]}}
  - &hands {Red Fox: {hand: 2♥ 7♥ 9♥ J♥ K♥}, Old Tom: {hand: A♠ A♦ A♣ 4♣ 8♦}}

right:
  other systems:
    - {rule: action, given: *action, text: "With [three dots](pool) she rolls [3d](dice): [2, 5, 4](dice). Her highest is the [5](best), [a partial](result)."}
    - {rule: action, given: *action, text: "She gets [a 4/5 result](best >= 4 and best <= 5), so she [partially succeeds](result)."}
    - {rule: action, given: *action, text: "There are [no 6s](count(dice, 6)), so it is [not a critical](result != \"critical\"), but [5](best) is enough for [a partial success](result)."}
    - {rule: action, given: *action, text: "Her best die is [a five](best), [one short of a six](6 - best)."}
    - {rule: action, given: {pool: 3, dice: [6, 6, 1]}, text: "[Two sixes](dice)! That's [a critical success](result)."}
    - {rule: action, given: {pool: 2}, text: "With [two dice](pool), [three times out of four](chance: best >= 4) she avoids the worst, and [1 in 36](chance: result == \"critical\") is a [critical](flavour). That is [2.8%](chance: result == \"critical\"), or [35:1 against](chance: result == \"critical\"), or [less than 3%](chance: result == \"critical\")."}
    - {rule: resist, given: *resist, text: "Her best die is a [4](highest(dice)), so she [takes 6 − 4 = 2 stress], bringing her to [7](stress)."}
    - {rule: resist, given: *resist, text: "Already at [5](stress) stress, she [takes two stress] and is now at [7](stress), [just short of trauma](not trauma)."}
    - {rule: resist, given: *resist, text: "She marks [2](cost) more boxes, for [7 of 9](stress), and [avoids trauma](not trauma)."}
    - {rule: resist, given: *resist, text: "It costs [2](cost). With the [5](before(stress)) she had, that makes [7](stress). Trauma? [Not yet](trauma)."}
    - {rule: resist, given: *resist, text: "It costs [2](cost). Added to her [5](stress), that makes [5 + 2 = 7](stress)."}
    - {rule: resist, given: *resist, text: "Her stress rises by [2](cost), from [5](stress) to [7](stress)."}
    - {rule: resist, given: *resist, text: "Her stress rises to [7](stress) from [5](before(stress))."}
    - {rule: resist, given: *resist, text: "She [would take 2](cost) stress, and does. Her stress is [5 → 7](stress)."}
    - {rule: under, given: {stat: 12, die: 9}, text: "He rolls [9](die), which is [under his Strength of 12](passed), so he passes."}
    - {rule: under, given: {stat: 12, die: 15}, text: "He rolls [15](die), [3 over](die - stat) his [12](stat), and [fails](not passed)."}
    - {rule: under, given: {stat: 12, die: 15}, text: "A [15](die) [fails the save](die > stat). Had he rolled lower, he would have passed."}
    - {rule: under, given: {stat: 12, die: 12}, text: "A [12](die) [exactly matches](die == stat) his stat, and [just passes](passed)."}
    - {rule: iron, given: *iron, text: "Your action die shows [4](action); adding [+2 Iron](stat) gives an action score of [6](score). The challenge dice are [3 and 8](challenge). You [beat the 3](score > lowest(challenge)) but [not the 8](score <= highest(challenge)): [a weak hit](result)."}
    - {rule: iron, given: *iron, text: "Her [6](score) beats [only one](beaten) of the challenge dice, so she [scores a weak hit](result)."}
    - {rule: iron, given: *iron, text: "Her [6](score) beats [one of the two](beaten) challenge dice."}
    - {rule: rune, given: {drawn: [sun, skull]}, text: "He pulls [a sun and a skull](drawn): [one sun](suns), and he [is cursed](cursed)."}
    - {rule: rune, given: {drawn: [sun, sun]}, text: "He pulls [two suns](drawn), [both suns](suns), and [no skull](not cursed)."}
    - {rule: loot, given: {die: 5}, text: "On a [5](die), they find [the silver ring](prize)."}
    - {rule: heal, given: *potion, text: "The potion heals [2d4](dice) + [2](flavour). She rolls [2 and 3](dice), regains [7 hit points](healed), and is back up to [10](hp)."}
    - {rule: heal, given: *potion, text: "Down to [3](hp) hit points, she drinks and regains [2 + 3 + 2 = 7](healed)."}
    - {rule: heal, given: *potion, text: "She has only [3](hp) hit points left, so she drinks, for [7](healed)."}
    - {rule: heal, given: *potion, text: "After the ambush she is on [3](hp). After drinking she regains [7](healed)."}
    - {rule: heal, given: *potion, text: "She is on [3](hp) after the ambush, and regains [7](healed)."}
    - {rule: heal, given: *potion, text: "The ambush leaves her with [3](hp). She regains [7](healed), for [10](hp)."}
    - {rule: heal, given: *potion, text: "She is back at [10](hp) when the potion's [7](healed) points take effect."}
    - {rule: duel, given: *duel, text: "[Red Fox rolls 5 and 4 for 11]; [Old Tom rolls a 1 and a 3 for 7]. [She wounds him], winning by [four](margin)."}
    - {rule: duel, given: *duel, text: "Old Tom attacks Red Fox with [7](Old Tom.total), but she parries with [11](Red Fox.total)."}
    - {rule: duel, given: *duel, text: "Red Fox [outrolls Old Tom](Red Fox.total > Old Tom.total), [11](Red Fox.total) to [7](Old Tom.total), so [Old Tom is wounded by Red Fox]."}
    - {rule: duel, given: *duel, text: "Despite his skill of [3](Old Tom.skill), Old Tom [cannot match her](Old Tom.total < Red Fox.total)."}
    - {rule: duel, given: *duel, text: "Against Old Tom's [7](Old Tom.total), an [11](Red Fox.total) is plenty for Red Fox."}
    - {rule: duel, given: *duel, text: "Old Tom needs to beat [11](Red Fox.total), but gets [7](Old Tom.total)."}
    - {rule: duel, given: *duel, text: "The winner, [Red Fox](winner), got [11](winner.total), and the loser got [7](loser.total)."}
    - {rule: poker, given: *hands, text: "Old Tom shows [three Aces](Old Tom.hand), [three of a kind](Old Tom.best), but Red Fox has [five hearts](Red Fox.hand), [a King-high flush](Red Fox.best), and [takes the pot](winner == \"Red Fox\")."}
    - {rule: poker, given: *hands, text: "Red Fox's [flush](Red Fox.best) beats Old Tom's [three aces](Old Tom.best)."}

wrong:
  other systems:
    - {rule: action, given: *action, text: "She rolls [2, 5, 4](dice), [a success](result)."}
    - {rule: action, given: *action, text: "She rolls [2, 5](dice), for [5](best)."}
    - {rule: action, given: *action, text: "Her best is [5](best), so it is [a complete failure](result != \"critical\"). It is a full success."}
    - {rule: action, given: *action, text: "Her best is [5](best). She gets a six too."}
    - {rule: action, given: *action, text: "Her best is [at least 6](best)."}
    - {rule: action, given: {pool: 2}, text: "It is [3 to 1 against](chance: best >= 4)."}
    - {rule: action, given: {pool: 2}, text: "She has less than a [75%](chance: best >= 4) chance."}
    - {rule: resist, given: *resist, text: "She [takes 2 stress], bringing her to [5](stress)."}
    - {rule: resist, given: *resist, text: "She [takes 2 stress], and is now at [5](stress)."}
    - {rule: resist, given: *resist, text: "She is now at [5](stress), thanks to the [2](cost) she took."}
    - {rule: resist, given: *resist, text: "She goes up to [5](stress), as it costs [2](cost)."}
    - {rule: resist, given: *resist, text: "Her stress rises by [2](cost), from [7](stress)."}
    - {rule: resist, given: *resist, text: "Her stress falls from [5](stress) to [7](stress)."}
    - {rule: resist, given: *resist, text: "It costs [2](cost), leaving her on [5](before(stress))."}
    - {rule: resist, given: *resist, text: "It costs [2](cost), and she [suffers trauma](not trauma)."}
    - {rule: resist, given: *resist, text: "It costs [2](cost), and she takes no stress."}
    - {rule: under, given: {stat: 12, die: 15}, text: "He rolls [15](die), [under his stat](die > stat)."}
    - {rule: under, given: {stat: 12, die: 15}, text: "He rolls [15](die), under his [12](stat)."}
    - {rule: under, given: {stat: 12, die: 15}, text: "He rolls [15](die), which is less than [12](stat)."}
    - {rule: under, given: {stat: 12, die: 15}, text: "He rolls [15](die) and passes the save."}
    - {rule: under, given: {stat: 12, die: 15}, text: "He rolls [15](die) and succeeds."}
    - {rule: iron, given: *iron, text: "Her [6](score) beats [both](beaten) dice."}
    - {rule: iron, given: *iron, text: "Her [6](score) [beats the 8](score > lowest(challenge))."}
    - {rule: rune, given: {drawn: [sun, skull]}, text: "He pulls [a sun and a moon](drawn)."}
    - {rule: rune, given: {drawn: [sun, sun]}, text: "He pulls [two](suns) and is cursed."}
    - {rule: loot, given: {die: 5}, text: "On a [5](die), they find [a gold ring](prize)."}
    - {rule: loot, given: {die: 5}, text: "On a [5](die), they find a magic sword."}
    - {rule: heal, given: *potion, text: "She regains [7](healed), and drops to [10](hp)."}
    - {rule: duel, given: *duel, text: "[Red Fox rolls 5 and 4 for 11], and Old Tom wounds her."}
    - {rule: duel, given: *duel, text: "[Red Fox rolls 5 and 4 for 11], but he wounds her."}
    - {rule: duel, given: *duel, text: "Old Tom wins by [four](margin)."}
    - {rule: duel, given: *duel, text: "Old Tom gets [11](winner.total)."}
    - {rule: duel, given: *duel, text: "Red Fox loses the duel by [four](margin)."}
    - {rule: duel, given: *duel, text: "The winner is Old Tom, by [four](margin)."}
    - {rule: duel, given: *duel, text: "Old Tom [outrolls Red Fox](Red Fox.total > Old Tom.total)."}
    - {rule: poker, given: *hands, text: "Old Tom's [three of a kind](Old Tom.best) beats Red Fox's [flush](Red Fox.best)."}
    - {rule: poker, given: *hands, text: "Red Fox has [an Ace-high flush](Red Fox.best)."}
    - {rule: poker, given: *hands, text: "Red Fox has [a flush in spades](Red Fox.best)."}
