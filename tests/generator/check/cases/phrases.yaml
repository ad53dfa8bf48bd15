# Examples in the words that rulebooks use, on rules of the usual kinds. The labels are model-labelled.
game:
  values: {hard: 15}
  characters:
    Mara: {pronoun: she}
    Tor: {pronoun: he}
  tables:
    weather: {1-2: clear skies, 3-5: light rain, 6: heavy rain}
  rules:
    attack:
      given: [bonus, armour, hp, strength: 0]
      steps:
        die: d20
        total: die + bonus
        hit: total >= armour
        crit: die == 20
        dice: roll(2 if crit else 1, d8)
        damage: dice + strength if hit else 0
      changes: {hp: "highest(0, hp - damage)"}
    save:
      given: [bonus]
      steps:
        dice: 2d20
        kept: highest(dice)
        total: kept + bonus
        saved: total >= hard
        fire: 3d6
        taken: fire // 2 if saved else fire
    move:
      given: [stat]
      steps:
        dice: 2d6
        total: dice + stat
        result: {strong hit: total >= 10, weak hit: total >= 7, miss: otherwise}
      says: |
        rolls {dice} for a total of {total}
        scores a {result}
    pool:
      given: [size, needed: 2]
      steps:
        dice: roll(size, d10)
        successes: count_at_least(dice, 8)
        ones: count(dice, 1)
        passed: successes >= needed
    skill:
      given: [rating]
      steps:
        roll: d100
        level: {extreme success: roll <= rating // 5, hard success: roll <= rating // 2, regular success: roll <= rating, failure: otherwise}
    ability:
      steps: {dice: 4d6kh3, score: sum(dice), modifier: (score - 10) // 2}
    blast:
      steps: {dice: d6!, total: dice + 1, raises: (total - 4) // 4}
    sky:
      steps: {die: d6, sky: "lookup(weather, die)"}
    shop:
      given: [gold, count, price]
      steps: {cost: count * price}
      changes: {gold: gold - cost}
    wrestle:
      each side:
        given: [might]
        steps: {die: d20, total: die + might}
      winner: highest total
      on tie: roll again
      then: {margin: winner.total - loser.total}
      says: |
        {side} gets {total}
        {winner} pins {loser}
    cut:
      each side:
        steps: {card: draw(1), height: rank(card)}
      winner: highest height
      says: "{side} cuts {card}"

scripts:
  - &sword {bonus: 5, armour: 15, hp: 11, strength: 3, die: 12, dice: [4]}
  - &whiff {bonus: 5, armour: 15, hp: 11, die: 6, dice: [4]}
  - &fire {bonus: 2, dice: [7, 16], fire: [4, 5, 6]}
  - &weak {stat: 1, dice: [5, 2]}
  - &clumsy {stat: -1, dice: [3, 3]}
  - &pool {size: 5, dice: [9, 8, 1, 4, 10]}
  - &grip {Mara: {might: 3, die: 14}, Tor: {might: 5, die: 8}}
  - &level {Mara: {might: 3, die: [10, 4]}, Tor: {might: 5, die: [8, 15]}}
  - &cut {Mara: {card: K♠}, Tor: {card: 7♦}}
  - &shop {gold: 50, count: 3, price: 4}

right:
  attacks:
    - {rule: attack, given: *sword, text: "Mara rolls a [12](die) and adds her [+5](bonus) bonus, for [17](total). That [beats the orc's AC of 15](hit), so she rolls [1d8](dice) + [3](strength) and deals [7 slashing damage](damage). The orc has [4 hit points](hp) left."}
    - {rule: attack, given: *sword, text: "Her [17](total) [hits](hit), by [2](total - armour). The orc goes from [11](hp) hit points to [4](hp)."}
    - {rule: attack, given: *sword, text: "The orc, which had [11](hp) hit points, takes [7](damage) and is [bloodied](hp <= 5)."}
    - {rule: attack, given: *sword, text: "She deals [7](damage) damage, reducing its [11](hp) hit points to [4](hp)."}
    - {rule: attack, given: *sword, text: "It is [a hit](hit) but [not a crit](crit), and does [4 + 3](damage) damage."}
    - {rule: attack, given: *sword, text: "It is [a hit](hit) but [no critical](not crit): [12 on the die plus 5 is 17](total)."}
    - {rule: attack, given: *sword, text: "She needs [10 or more](armour - bonus), a [55%](chance: d20 >= 10) chance, and gets [17](total)."}
    - {rule: attack, given: *sword, text: "The orc takes [7](damage), and has only [4](hp) of its [11](before(hp)) hit points."}
    - {rule: attack, given: *whiff, text: "An [11](total) [falls short of 15](total < armour), so she [misses](not hit) and does [no damage](damage)."}
    - {rule: attack, given: *whiff, text: "She gets [11](total) and does not [hit](hit). The orc still has [all 11](hp) hit points."}
    - {rule: attack, given: {bonus: 5, armour: 15, hp: 11, strength: 3, die: 20, dice: [4, 7]}, text: "A [natural 20](die) is [a critical hit](crit)! She rolls [two dice](dice), [a 4 and a 7](dice), for [14](damage), and the orc [drops to 0](hp)."}
    - {rule: save, given: *fire, text: "Tor rolls [7 and 16](dice) and keeps the [16](kept). His [18](total) [meets the DC of 15](saved), so he takes [half of 15, or 7](taken)."}
    - {rule: save, given: *fire, text: "The fire does [15](fire), [halved to 7](taken) because he [saves](saved)."}
    - {rule: save, given: *fire, text: "He takes [15 / 2 = 7](taken), rounded down."}
  moves:
    - {rule: move, given: *weak, text: "She [rolls a 5 and a 2 for a total of 8], and [scores a weak hit]."}
    - {rule: move, given: *weak, text: "With [+1](stat) Edge, her [7](dice) becomes an [8](total): [a weak hit](result), just [two short](10 - total) of [a strong one](flavour)."}
    - {rule: move, given: *weak, text: "Her [8](total) is [between 7 and 9](total >= 7 and total <= 9), so it is [only a weak hit](result)."}
    - {rule: move, given: *weak, text: "Her [8](total) is [a 7-9](total >= 7 and total <= 9), and [not a strong hit](result != \"strong hit\")."}
    - {rule: move, given: *clumsy, text: "[A pair of threes](dice) [minus one](stat) is [five](total), and she [misses](result)."}
    - {rule: move, given: *clumsy, text: "She rolls [doubles](count(dice, 3) == 2), but [3 + 3 − 1 = 5](total) is [6 or less](total <= 6)."}
    - {rule: move, given: {stat: 1}, text: "She scores [a strong hit](flavour) [a little over a quarter](chance: total >= 10) of the time."}
  pools and tables:
    - {rule: pool, given: *pool, text: "He rolls [five dice](size): [9, 8, 1, 4, and 10](dice). [Three of them](successes) are [8 or higher](flavour), [one more than](successes - needed) he needs, so he [passes](passed)."}
    - {rule: pool, given: *pool, text: "His [5d10](dice) show [three successes](successes) and [a single 1](ones)."}
    - {rule: pool, given: *pool, text: "He scores [3 successes out of 5 dice](successes)."}
    - {rule: skill, given: {rating: 60, roll: 27}, text: "Her skill is [60%](rating) and she rolls [27](roll), [under half](roll <= rating // 2) of it: [a Hard success](level)."}
    - {rule: skill, given: {rating: 60, roll: 7}, text: "She rolls [07](roll), well below [12](rating // 5), for [an extreme success](level)."}
    - {rule: ability, given: {dice: [6, 2, 5, 3]}, text: "Roll [6, 2, 5 and 3](dice), drop the lowest, and get [6 + 5 + 3 = 14](score), a modifier of [+2](modifier)."}
    - {rule: blast, given: {dice: [6, 3]}, text: "The die shows [a 6, then a 3](dice), so [6 + 3 + 1 = 10](total), which is [one raise](raises)."}
    - {rule: sky, given: {die: 4}, text: "A [4](die) means [light rain](sky) all day."}
    - {rule: shop, given: *shop, text: "Tor has [50 gp](gold). [Three](count) torches at [4 gp](price) each cost [3 × 4 = 12 gp](cost), leaving [38 gp](gold)."}
    - {rule: shop, given: *shop, text: "He pays [a dozen](cost) coins out of his [50](gold), and keeps [thirty-eight](gold)."}
  contests:
    - {rule: wrestle, given: *grip, text: "Mara rolls [14](Mara.die) and Tor rolls [8](Tor.die). Her [17](Mara.total) beats his [13](Tor.total), and [she pins him]."}
    - {rule: wrestle, given: *grip, text: "Mara and Tor get [17](Mara.total) and [13](Tor.total) respectively."}
    - {rule: wrestle, given: *grip, text: "Tor is stronger, at [+5](Tor.might), but his [13](Tor.total) loses to Mara's [17](Mara.total) by [4](margin)."}
    - {rule: wrestle, given: *grip, text: "[Tor is pinned by Mara], who got [17](Mara.total)."}
    - {rule: wrestle, given: *grip, text: "[Mara](winner) wins, and [Tor](loser) is on the floor."}
    - {rule: wrestle, given: *level, text: "They are level on [13](Tor.total). They go again, and [Tor gets 20]."}
    - {rule: wrestle, given: *level, text: "Both get [13](Mara.total), so they roll again. This time [Mara gets 7] and [Tor gets 20], and [he pins her]."}
    - {rule: wrestle, given: *level, text: "[Mara gets 13] and so does Tor. They go again, and [Tor pins Mara] with [20](Tor.total)."}
    - {rule: cut, given: *cut, text: "[Mara cuts the King of Spades], and Tor only [a seven](Tor.card). [She wins](winner == Mara)."}

wrong:
  values:
    - {rule: attack, given: *sword, text: "She deals [7](damage), and the orc has [11](hp) hit points left."}
    - {rule: attack, given: *sword, text: "The orc has [11](hp) hit points left after taking [7](damage)."}
    - {rule: attack, given: *sword, text: "The orc now has [11](hp) hit points, having taken [7](damage)."}
    - {rule: attack, given: *sword, text: "The orc has [4](hp) hit points. She deals [7](damage), leaving it [4](hp)."}
    - {rule: attack, given: *sword, text: "She deals [7](damage). The orc goes from [4](hp) hit points to [11](hp)."}
    - {rule: attack, given: *sword, text: "She deals [7](damage). The orc goes from [11](hp) hit points to [11](hp)."}
    - {rule: attack, given: *sword, text: "The orc already has [4](hp) hit points when she deals [7](damage)."}
    - {rule: attack, given: *sword, text: "She rolls [14 + 3 = 17](total)."}
    - {rule: attack, given: *sword, text: "She rolls [1d6](dice) for [7](damage)."}
    - {rule: attack, given: *sword, text: "She has a [−5](bonus) and gets [17](total)."}
    - {rule: save, given: *fire, text: "Tor rolls [7 and 16](dice) and keeps the [7](kept)."}
    - {rule: save, given: *fire, text: "He gets [7 + 2 = 18](total)."}
    - {rule: shop, given: *shop, text: "They cost [2 × 6 = 12](cost)."}
    - {rule: shop, given: *shop, text: "They cost [12](cost), so he has [50 + 12 = 38](gold)."}
    - {rule: pool, given: *pool, text: "He scores [3 successes out of 6 dice](successes)."}
    - {rule: pool, given: *pool, text: "He scores [3](successes), with [two tens](dice)."}
    - {rule: ability, given: {dice: [6, 2, 5, 3]}, text: "That is [6 + 5 + 2 = 14](score)."}
  conditions and outcomes:
    - {rule: attack, given: *sword, text: "Her [17](total) [misses](hit)."}
    - {rule: attack, given: *sword, text: "Her [17](total) [hits](not hit)."}
    - {rule: attack, given: *sword, text: "Her [17](total) [misses](total >= armour)."}
    - {rule: attack, given: *sword, text: "Her [17](total) [falls short of 15](total >= armour)."}
    - {rule: attack, given: *sword, text: "Her [17](total) [is less than the armour](total >= armour)."}
    - {rule: attack, given: *sword, text: "Her [17](total) [does not beat the armour](total >= armour)."}
    - {rule: attack, given: *sword, text: "Her [17](total) [beats 17](total > armour)."}
    - {rule: attack, given: *sword, text: "Her [17](total) [beats an AC of 16](hit)."}
    - {rule: attack, given: *sword, text: "Her [17](total) doesn't [hit](hit)."}
    - {rule: attack, given: *sword, text: "She gets [17](total) and misses."}
    - {rule: attack, given: *whiff, text: "She gets [11](total) and hits."}
    - {rule: attack, given: *whiff, text: "Her [11](total) [is enough](hit)."}
    - {rule: save, given: *fire, text: "His [18](total) [fails](saved)."}
    - {rule: pool, given: *pool, text: "With [3](successes) he [fails](passed)."}
    - {rule: move, given: *weak, text: "Her [8](total) is [a strong hit](result)."}
    - {rule: move, given: *weak, text: "Her [8](total) is a strong [hit](result)."}
    - {rule: move, given: *weak, text: "Her [8](total) is [almost a weak hit](result)."}
    - {rule: move, given: *weak, text: "Her [8](total) is not [a weak hit](result)."}
    - {rule: move, given: *weak, text: "She never [scores a weak hit]."}
    - {rule: move, given: *weak, text: "She gets [8](total) and misses."}
    - {rule: sky, given: {die: 4}, text: "A [4](die) means [heavy rain](sky)."}
    - {rule: sky, given: {die: 4}, text: "A [4](die) means heavy rain."}
    - {rule: skill, given: {rating: 60, roll: 27}, text: "She rolls [27](roll), [a regular success](level)."}
  contests:
    - {rule: wrestle, given: *grip, text: "Mara and Tor roll. His [17](Mara.total) beats her [13](Tor.total)."}
    - {rule: wrestle, given: *grip, text: "Tor and Mara get [17](Mara.total) and [13](Tor.total) respectively."}
    - {rule: wrestle, given: *grip, text: "Mara and Tor roll, and [he pins her]."}
    - {rule: wrestle, given: *grip, text: "[Tor gets 13], and he wins by [4](margin)."}
    - {rule: wrestle, given: *grip, text: "[Tor](loser) wins."}
    - {rule: wrestle, given: *grip, text: "[Mara is pinned by Tor]."}
    - {rule: wrestle, given: *grip, text: "Tor's [13](Tor.total) beats Mara's [17](Mara.total)."}
    - {rule: wrestle, given: *grip, text: "Mara gets [17](Mara.total), and it is a tie."}
    - {rule: wrestle, given: *level, text: "They roll again, and [Tor pins Mara] with [13](Tor.total)."}
    - {rule: cut, given: *cut, text: "[Mara cuts the A♠]."}
    - {rule: cut, given: *cut, text: "Mara cuts [the Queen of Spades](Mara.card)."}
