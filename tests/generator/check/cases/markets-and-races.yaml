# Markets, races and scoring: true texts, and the same texts with one slip outside the brackets. The labels are model-labelled.
game:
  characters:
    Livia: {pronoun: she}
    Marcus: {pronoun: he}
    Titus: {pronoun: he}
    Clara: {pronoun: she}
    Hugo: {pronoun: he}
    Nadia: {pronoun: she}
    Ilse: {pronoun: she}
    Joris: {pronoun: he}
    Katrin: {pronoun: she}
    Anya: {pronoun: she}
    Bjorn: {pronoun: he}
    Cole: {pronoun: he}
    Mei: {pronoun: she}
    Oscar: {pronoun: he}
    Priya: {pronoun: she}
  rules:
    sprint:
      each side:
        given:
        - horses
        - {laurels: 0}
        steps: {dice: 2d6, pace: dice + horses}
      winner: highest pace
      on tie: roll again
      then: {gap: winner.pace - loser.pace}
      changes: {winner.laurels: winner.laurels + 1}
      says: '{side} rolls {dice}

        {winner} takes the inside lane

        '
    corner:
      given:
      - speed
      - limit
      - {wheels: 6}
      steps: {die: d6, strain: 'highest(0, speed - limit)', skids: die <= strain, damage: strain if skids else 0}
      changes: {wheels: 'highest(0, wheels - damage)', speed: limit if skids else speed}
    auction:
      each side:
        given:
        - bid
        - {cash: 20}
      winner: highest bid
      on tie: no winner
      then: {price: 0 if tie else winner.bid}
      says:
      - '{side} bids {bid}'
      - {'{winner} takes the painting': not tie}
      - {the painting is withdrawn: tie}
    duel:
      each side:
        given:
        - bid
        - {cash: 20}
      winner: highest bid
      on tie: first side wins
      then: {margin: winner.bid - loser.bid, price: winner.bid}
      changes: {winner.cash: winner.cash - price, loser.cash: loser.cash + price}
    district:
      given: [prize]
      each side:
        given:
        - cubes
        - {masters: 0}
        - {prestige: 0}
        steps: {influence: cubes + masters * 2}
      winner: highest influence
      on tie: first side wins
      then: {margin: winner.influence - loser.influence}
      changes: {winner.prestige: winner.prestige + prize, loser.prestige: 'highest(0, loser.prestige - 1)'}
      says: ['{side} has {influence} influence', '{winner} controls the district']
    sell:
      given:
      - crates
      - price
      - coins
      - {toll: 2}
      steps: {takings: crates * price, profit: takings - toll}
      changes: {coins: coins + profit, price: 'highest(1, price - crates)'}
    buy:
      given: [crates, price, coins]
      refuses: {the quay gives no credit: crates * price > coins}
      steps: {cost: crates * price}
      changes: {coins: coins - cost, price: price + 1}
    haggle:
      given: [charm, resolve, price]
      steps: {dice: 2d6, total: dice + charm, persuaded: total >= resolve, discount: 3 if persuaded else 0, cost: price - discount}
    feed:
      given:
      - workers
      - food
      - {morale: 5}
      steps: {upkeep: workers * 2, shortfall: 'highest(0, upkeep - food)', fed: food >= upkeep}
      changes: {food: 'highest(0, food - upkeep)', morale: morale + 1 if fed else morale - shortfall}
    harvest:
      given: [fields, food]
      steps:
        die: d6
        weather: {drought: die <= 2, fair season: die <= 5, bumper crop: otherwise}
        crop: fields * (1 if weather == "drought" else 2 if weather == "fair season" else 3)
      changes: {food: food + crop}
    loan:
      given: [debt, silver]
      steps: {interest: debt // 5, solvent: silver >= interest}
      changes: {silver: silver - interest if solvent else silver, debt: debt if solvent else debt + interest}
    trail:
      each side:
        given:
        - {space: 0}
        - {stamina: 4}
      on your turn:
      - choose:
          move: [trot, sprint, rest]
        refuses: {tired dogs will not sprint: move == "sprint" and stamina < 2}
        steps: {dice: 2d6 if move == "sprint" else d6 if move == "trot" else 0}
        changes: {space: space + dice, stamina: stamina - 2 if move == "sprint" else stamina + 3 if move == "rest" else stamina}
        says:
        - {'{me} reaches space {space}': move != "rest"}
        - {'{me} makes camp': move == "rest"}
      ends when: space >= 30
      winner: highest space
    tally:
      given: [roses, fountains, weeds]
      steps:
        blooms: roses * 2
        bonus: 10 if fountains >= 3 else 0
        penalty: weeds * 3
        score: blooms + bonus - penalty
        medal: {gold: score >= 25, silver: score >= 15, bronze: otherwise}
    judging:
      each side:
        given:
        - flowers
        - statues
        - {weeds: 0}
        steps: {score: flowers + statues * 4 - weeds}
      winner: highest score
      on tie: no winner
      says:
      - '{side} scores {score}'
      - {'{winner} wins the rosette': not tie}
right:
  chariots:
    - {rule: sprint, given: {Livia: {horses: 3, dice: [6, 2]}, Marcus: {horses: 4, dice: [1, 3]}}, text: '[Livia rolls 6 and 2], for a pace of [11](Livia.pace). Marcus has the better team, with [4](Marcus.horses) horses to her [3](Livia.horses), but reaches only [8](Marcus.pace). Livia pulls ahead by [three](gap) lengths.'}
    - {rule: sprint, given: {Livia: {horses: 2, dice: [4, 3, 2, 1]}, Titus: {horses: 3, dice: [3, 3, 5, 4]}}, text: 'Livia and Titus were level on [9](Livia.pace), so both rolled again. This time Livia made [5](Livia.pace) and Titus [12](Titus.pace). Titus overtook Livia and claimed the laurel.'}
    - {rule: sprint, given: {Livia: {horses: 2, dice: [5, 5]}, Marcus: {horses: 4, dice: [6, 3]}, Titus: {horses: 3, dice: [2, 2]}}, text: 'Livia''s pace is [12](Livia.pace), Marcus''s is [13](Marcus.pace) and Titus''s is [7](Titus.pace). [Marcus takes the inside lane]. Livia comes second, and Titus brings up the rear.'}
    - {rule: sprint, beats: [{given: {Marcus: {horses: 4, dice: [5, 6]}, Livia: {horses: 3, dice: [4, 2]}}, text: 'Marcus thunders down the straight at [15](Marcus.pace). Livia trails by [six](gap).'}, {given: {Marcus: {dice: [1, 1]}, Livia: {dice: [3, 5]}}, text: 'In the next heat he throws [double ones](Marcus.dice). [Livia takes the inside lane], and has [one](Livia.laurels) laurel to show for it.'}]}
    - {rule: sprint, given: {Titus: {horses: 1, dice: [6, 4]}, Livia: {horses: 4, dice: [3, 3]}}, text: 'Never write off the underdog! Titus''s [11](Titus.pace) is just faster than Livia''s [10](Livia.pace). The laurel goes to Titus.'}
    - {rule: corner, given: {speed: 9, limit: 5, die: 2}, text: 'You enter the turn at speed [9](before(speed)), which is [4](strain) over the limit. You roll a [2](die) and skid. Cross off [4](damage) wheel boxes, leaving [2](wheels).'}
    - {rule: corner, given: {speed: 7, limit: 5, die: 6}, text: 'Livia takes the bend with a strain of [2](strain). She rolls a [6](die) and does not skid. Her wheels stay at [6](wheels).'}
    - {rule: corner, beats: [{given: {speed: 8, limit: 6, wheels: 5, die: 1}, text: 'Titus rolled a [1](die) at the near post and [skidded](skids). His chariot slowed to [6](speed), with [3](wheels) wheel boxes left.'}, {given: {speed: 10, die: 3}, text: 'He whipped up for the far post and rolled a [3](die). The [4](damage) damage was more than his wheels could take.'}]}
  gavel:
    - {rule: auction, given: {Clara: {bid: 6}, Hugo: {bid: 9}, Nadia: {bid: 4}}, text: 'All players open their fists: [Clara bids 6], [Hugo bids 9] and [Nadia bids 4]. Hugo has the highest bid and pays [9](price) to the bank.'}
    - {rule: auction, given: {Clara: {bid: 7}, Hugo: {bid: 3}, Nadia: {bid: 7}}, text: 'Clara and Nadia both offer [7](Nadia.bid), while Hugo risks only [3](Hugo.bid). Nobody wins the auction, and [the painting is withdrawn].'}
    - {rule: auction, given: {Clara: {bid: 1}, Hugo: {bid: 0}, Nadia: {bid: 2}}, text: 'Nobody much fancied the still life. Clara put in [1](Clara.bid), and Nadia outbid her with [2](Nadia.bid). So [Nadia took the painting] for next to nothing.'}
    - {rule: auction, given: {Clara: {bid: 12}, Hugo: {bid: 10}, Nadia: {bid: 5}}, text: 'Bids: Clara [12](Clara.bid), Hugo [10](Hugo.bid), Nadia [5](Nadia.bid). Clara buys the painting for [12](price). Nadia, the lowest bidder, opens the next lot.'}
    - {rule: duel, given: {Clara: {bid: 8}, Hugo: {bid: 5}}, text: 'In a private sale, Clara offers [8](Clara.bid) against Hugo''s [5](Hugo.bid). Clara pays Hugo [8](price). She is left with [12](Clara.cash) in cash, and he now has [28](Hugo.cash).'}
    - {rule: duel, given: {Hugo: {bid: 10, cash: 15}, Nadia: {bid: 11, cash: 14}}, text: 'Hugo thinks [10](Hugo.bid) will be plenty, but Nadia has bid [one](margin) more. The Vermeer is hers! It has cost her dearly, though, as she is down to [3](Nadia.cash).'}
    - {rule: duel, given: {Hugo: {bid: 6}, Clara: {bid: 6}}, text: 'Hugo, the host, bids [6](Hugo.bid), and Clara bids [6](Clara.bid) as well. The tie is broken in Hugo''s favour. His cash drops to [14](Hugo.cash).'}
    - {rule: duel, beats: [{given: {Clara: {bid: 4}, Nadia: {bid: 9}}, text: 'Nadia won the first sale, by a margin of [5](margin). Clara consoled herself with a purse of [29](Clara.cash).'}, {given: {Clara: {bid: 13}, Nadia: {bid: 11}}, text: 'In the second, Nadia staked all of her [11](Nadia.bid) and still lost. She ended the day richer than Clara, with [24](Nadia.cash) to Clara''s [16](Clara.cash).'}]}
    - {rule: duel, given: {Nadia: {bid: 0}, Hugo: {bid: 14}}, text: 'Nadia rattles her coins loudly and then bids [nothing](Nadia.bid). Hugo has fallen for it with a bid of [14](Hugo.bid). [Hugo](winner) gets the picture, but keeps only [6](Hugo.cash) in cash.'}
  guilds:
    - {rule: district, given: {prize: 6, Ilse: {cubes: 5, prestige: 10}, Joris: {cubes: 3, prestige: 8}}, text: 'Ilse has [5](Ilse.cubes) cubes in the Cloth Hall, and Joris has [3](Joris.cubes). Ilse has the majority and scores [6](prize) prestige. Joris slips back to [7](Joris.prestige).'}
    - {rule: district, given: {prize: 4, Ilse: {cubes: 4}, Joris: {cubes: 1, masters: 2}}, text: 'Joris has fewer cubes than Ilse, but his [two](Joris.masters) masters bring his influence to [5](Joris.influence). That edges out her [4](Ilse.influence), and [Joris controls the district].'}
    - {rule: district, given: {prize: 8, Ilse: {cubes: 2, prestige: 5}, Joris: {cubes: 4, prestige: 5}, Katrin: {cubes: 4, masters: 1, prestige: 5}}, text: '[Katrin has 6 influence], Joris [4](Joris.influence) and Ilse [2](Ilse.influence). The [8](prize) points go to Katrin. Ilse, in last place, loses a point.'}
    - {rule: district, beats: [{given: {prize: 3, Ilse: {cubes: 6, prestige: 4}, Joris: {cubes: 2, prestige: 6}}, text: 'The Docks are scored first. Ilse dominates them by [four](margin), and moves to [7](Ilse.prestige) prestige.'}, {given: {prize: 7, Ilse: {cubes: 1}, Joris: {cubes: 3}}, text: 'In the Belfry, [Joris controls the district]. His [12](Joris.prestige) prestige puts him well ahead of Ilse''s [6](Ilse.prestige).'}]}
    - {rule: district, given: {prize: 2, Ilse: {cubes: 5, masters: 2, prestige: 3}, Katrin: {cubes: 2, prestige: 15}}, text: 'Don''t overspend on a small prize. Ilse piles up [9](Ilse.influence) influence and wins the Almshouse, yet that only takes her to [5](Ilse.prestige). Katrin still has [14](Katrin.prestige).'}
    - {rule: district, given: {prize: 9, Ilse: {cubes: 0, masters: 3, prestige: 11}, Joris: {cubes: 5, prestige: 20}, Katrin: {cubes: 3, prestige: 2}}, text: 'Market Square, worth [9](prize). First: Ilse, with [6](Ilse.influence). Her prestige goes from [11](before(Ilse.prestige)) to [20](Ilse.prestige).'}
    - {rule: district, given: {prize: 5, Joris: {cubes: 4, prestige: 9}, Katrin: {cubes: 3, masters: 2, prestige: 1}}, text: 'Joris had thought [four](Joris.cubes) cubes were safe. Then Katrin ousted him, with [7](Katrin.influence) influence. She collected [5](prize) prestige.'}
  spice:
    - {rule: sell, given: {crates: 3, price: 7, coins: 4}, text: 'Marta sells [3](crates) crates of pepper at [7](before(price)) coins each, which comes to [21](takings). After the harbour toll she has a profit of [19](profit). The price marker then moves down to [4](price).'}
    - {rule: sell, given: {crates: 5, price: 4, coins: 10}, text: 'You dump [five](crates) crates of nutmeg on the quay and collect [20](takings) coins, less the toll of [2](toll). Your purse now holds [28](coins). Nutmeg crashes to [1](price), so don''t expect any thanks from the table.'}
    - {rule: buy, given: {crates: 2, price: 5, coins: 13}, text: 'Buy [2](crates) cloves at [5](before(price)). Pay [10](cost) coins; [3](coins) remain. Price rises to [6](price).'}
    - {beats: [{rule: buy, given: {crates: 4, price: 2, coins: 9}, text: 'Cinnamon is cheap, so Wen loads [four](crates) crates. She spends [8](cost) coins on them.'}, {rule: sell, given: {crates: 4, price: 6}, text: 'At the next port she sells the lot for [24](takings). Once the toll is paid, her purse has grown to [23](coins) coins.'}]}
    - {rule: haggle, given: {charm: 2, resolve: 9, price: 12, dice: [5, 4]}, text: 'Marta rolls [5 and 4](dice) and adds her charm of [2](charm), for [11](total). That is more than the merchant''s resolve of [9](resolve), so she pays only [9](cost) coins.'}
    - {rule: haggle, given: {charm: 1, resolve: 10, price: 8, dice: [2, 4]}, text: 'Your roll comes to [2 + 4 + 1 = 7](total). This falls short of the merchant''s [10](resolve). You pay the full [8](cost) coins.'}
    - {rule: haggle, given: {charm: 3, resolve: 8, price: 10, dice: [1, 4]}, text: 'Idris needed [8 or more](resolve) and scraped together exactly [8](total). The haggle succeeded. The merchant knocked [3](discount) coins off the asking price.'}
  winter:
    - {rule: feed, given: {workers: 5, food: 7}, text: 'Astrid needs [10](upkeep) food but has only [7](before(food)). She is [3](shortfall) short, and her people go hungry. Morale sinks to [2](morale).'}
    - {rule: feed, given: {workers: 3, food: 6, morale: 2}, text: 'Olaf''s [three](workers) workers ate exactly the [6](before(food)) food in his barn. Nobody starved. He gained a point of morale, putting him on [3](morale).'}
    - {rule: harvest, given: {fields: 3, food: 2, die: 6}, text: 'Lucky you, a [6](die)! That''s [a bumper crop](weather), so you add [9](crop) food. Your barn is bulging with [11](food).'}
    - {beats: [{rule: harvest, given: {fields: 2, food: 3, die: 4}, text: 'In autumn Astrid reaps [4](crop) food from her [two](fields) fields. Her stock increases to [7](food).'}, {rule: feed, given: {workers: 4}, text: 'In winter her upkeep is [8](upkeep), which is more than she has. She loses [1](shortfall) morale.'}]}
    - {rule: loan, given: {debt: 20, silver: 1}, text: 'Astrid owes [4](interest) in interest and cannot afford it. She keeps her [1](silver) silver, but her debt swells to [24](debt).'}
  sleds:
    - {rule: trail, given: {Anya: {move: sprint, dice: [5, 3]}, Bjorn: {move: trot, dice: [4]}}, text: 'Anya sprints, rolling [5 and 3](Anya.dice), and [reaches space 8]. Bjorn takes it easy and moves [4](Bjorn.dice). Anya leads after the opening round.'}
    - {rule: trail, given: {Bjorn: {space: 12, stamina: 1, move: rest}, Anya: {space: 10}}, text: 'Bjorn''s dogs are spent, so [he makes camp]. His stamina recovers to [4](Bjorn.stamina). He stays on space [12](Bjorn.space).'}
    - {rule: trail, beats: [{given: {Cole: {space: 15, stamina: 1, move: sprint}, Anya: {space: 20}}, refused: yes, text: 'Cole is behind Anya and itching to go flat out. Sorry, Cole: [tired dogs will not sprint].'}, {given: {Cole: {move: trot, dice: [3]}}, text: 'He trots forward [3](Cole.dice) spaces instead. [He reaches space 18].'}]}
    - {rule: trail, given: {Bjorn: {space: 14, move: sprint, dice: [6, 4]}, Anya: {space: 21}}, text: 'Bjorn cracked the whip and rolled [10](Bjorn.dice). He passed Anya and came to rest on space [24](Bjorn.space). The effort left him with [2](Bjorn.stamina) stamina.'}
    - {rule: trail, given: {Anya: {space: 26, move: trot, dice: [5]}, Bjorn: {space: 29}}, text: 'Anya rolls a [5](Anya.dice) and [reaches space 31]. She crosses the finish line first. Bjorn, stuck on [29](Bjorn.space), loses the race.'}
    - {rule: trail, given: {Anya: {space: 5, move: trot, dice: [2]}, Bjorn: {space: 6, move: rest}, Cole: {space: 3, move: sprint, dice: [4, 4]}}, text: '[Anya reaches space 7], and [Bjorn makes camp]. Cole sprints to [11](Cole.space). Bjorn is now in last place.'}
    - {rule: trail, beats: [{given: {Anya: {move: sprint, dice: [6, 5]}, Bjorn: {move: trot, dice: [6]}}, text: 'Anya races to space [11](Anya.space). Bjorn follows to [6](Bjorn.space), saving his stamina.'}, {given: {Anya: {move: sprint, dice: [1, 2]}}, text: 'She sprints again, for a feeble [3](Anya.dice). Her stamina is now [0](Anya.stamina).'}]}
    - {rule: trail, given: {Cole: {space: 24, move: sprint, dice: [2, 3]}, Bjorn: {space: 27, move: trot, dice: [4]}}, text: 'Cole''s sprint took him to [29](Cole.space), just short of the finish. Then Bjorn rolled a [4](Bjorn.dice). [Bjorn](winner) took the trophy.'}
    - {rule: trail, given: {Anya: {space: 9, move: trot, dice: [4]}, Cole: {space: 13}}, text: 'Sleds may share a space. Anya moves [4](Anya.dice) to space [13](Anya.space), and draws level with Cole.'}
  gardens:
    - {rule: tally, given: {roses: 11, fountains: 3, weeds: 1}, text: 'Mei''s [11](roses) roses are worth [22](blooms) points. She earns the fountain bonus of [10](bonus), and loses [3](penalty) for her weed. Her [29](score) points take the [gold](medal).'}
    - {rule: tally, given: {roses: 9, fountains: 1, weeds: 4}, text: 'Roses: [18](blooms). Penalty for weeds: [12](penalty). Final score: [6](score).'}
    - {rule: tally, given: {roses: 10, fountains: 2, weeds: 1}, text: 'With only [two](fountains) fountains, you miss out on the bonus. You score [20 − 3 = 17](score), good for [silver](medal).'}
    - {rule: tally, given: {roses: 5, fountains: 4, weeds: 0}, text: 'Oscar had [no](weeds) weeds at all. He added a bonus of [10](bonus) to his [10](blooms) for roses, and finished on [20](score).'}
    - {rule: tally, given: {roses: 2, fountains: 0, weeds: 3}, text: 'Yes, you can score below zero. Priya''s penalty of [9](penalty) outweighs the [4](blooms) she gets for roses. She writes down [−5](score).'}
    - {rule: judging, given: {Mei: {flowers: 14, statues: 2, weeds: 1}, Oscar: {flowers: 6, statues: 3}}, text: '[Mei scores 21] and [Oscar scores 18]. Oscar has more statues, but Mei is the winner.'}
    - {rule: judging, given: {Mei: {flowers: 8, statues: 1}, Oscar: {flowers: 12, statues: 2, weeds: 5}, Priya: {flowers: 15, statues: 1}}, text: 'Priya tops the table with [19](Priya.score) points. Oscar is second on [15](Oscar.score), and Mei has [12](Mei.score). [Priya wins the rosette].'}
    - {rule: judging, given: {Oscar: {flowers: 10, statues: 1}, Priya: {flowers: 8, statues: 2, weeds: 2}}, text: 'Oscar totalled [14](Oscar.score). Priya''s [two](Priya.weeds) weeds dragged her down to [14](Priya.score) as well. Neither player received the rosette.'}
    - {rule: judging, given: {Mei: {flowers: 3, statues: 1, weeds: 2}, Oscar: {flowers: 16, statues: 2}}, text: 'It''s not even close. Oscar racks up [24](Oscar.score) points against a mere [5](Mei.score). Mei finishes [19](Oscar.score - Mei.score) points behind.'}
wrong:
  chariots:
    - {rule: sprint, given: {Livia: {horses: 3, dice: [6, 2]}, Marcus: {horses: 4, dice: [1, 3]}}, text: '[Livia rolls 6 and 2], for a pace of [11](Livia.pace). Marcus has the weaker team, with [4](Marcus.horses) horses to her [3](Livia.horses), but reaches only [8](Marcus.pace). Livia pulls ahead by [three](gap) lengths.'}
    - {rule: sprint, given: {Livia: {horses: 3, dice: [6, 2]}, Marcus: {horses: 4, dice: [1, 3]}}, text: '[Livia rolls 6 and 2], for a pace of [11](Livia.pace). Marcus has the better team, with [4](Marcus.horses) horses to her [3](Livia.horses), but reaches only [8](Marcus.pace). Marcus pulls ahead by [three](gap) lengths.'}
    - {rule: sprint, given: {Livia: {horses: 2, dice: [4, 3, 2, 1]}, Titus: {horses: 3, dice: [3, 3, 5, 4]}}, text: 'Livia and Titus were level on [9](Livia.pace), so both rolled again. This time Livia made [5](Livia.pace) and Titus [12](Titus.pace). Livia overtook Titus and claimed the laurel.'}
    - {rule: sprint, given: {Livia: {horses: 2, dice: [5, 5]}, Marcus: {horses: 4, dice: [6, 3]}, Titus: {horses: 3, dice: [2, 2]}}, text: 'Livia''s pace is [12](Livia.pace), Marcus''s is [13](Marcus.pace) and Titus''s is [7](Titus.pace). [Marcus takes the inside lane]. Titus comes second, and Titus brings up the rear.'}
    - {rule: sprint, given: {Livia: {horses: 2, dice: [5, 5]}, Marcus: {horses: 4, dice: [6, 3]}, Titus: {horses: 3, dice: [2, 2]}}, text: 'Livia''s pace is [12](Livia.pace), Marcus''s is [13](Marcus.pace) and Titus''s is [7](Titus.pace). [Marcus takes the inside lane]. Livia comes second, and Marcus brings up the rear.'}
    - {rule: sprint, beats: [{given: {Marcus: {horses: 4, dice: [5, 6]}, Livia: {horses: 3, dice: [4, 2]}}, text: 'Marcus thunders down the straight at [15](Marcus.pace). Livia trails by [six](gap).'}, {given: {Marcus: {dice: [1, 1]}, Livia: {dice: [3, 5]}}, text: 'In the next heat she throws [double ones](Marcus.dice). [Livia takes the inside lane], and has [one](Livia.laurels) laurel to show for it.'}]}
    - {rule: sprint, given: {Titus: {horses: 1, dice: [6, 4]}, Livia: {horses: 4, dice: [3, 3]}}, text: 'Never write off the underdog! Titus''s [11](Titus.pace) is just slower than Livia''s [10](Livia.pace). The laurel goes to Titus.'}
    - {rule: sprint, given: {Titus: {horses: 1, dice: [6, 4]}, Livia: {horses: 4, dice: [3, 3]}}, text: 'Never write off the underdog! Titus''s [11](Titus.pace) is just faster than Livia''s [10](Livia.pace). The laurel goes to Livia.'}
    - {rule: corner, given: {speed: 9, limit: 5, die: 2}, text: 'You enter the turn at speed [9](before(speed)), which is [4](strain) under the limit. You roll a [2](die) and skid. Cross off [4](damage) wheel boxes, leaving [2](wheels).'}
    - {rule: corner, given: {speed: 7, limit: 5, die: 6}, text: 'Livia takes the bend with a speed of [2](strain). She rolls a [6](die) and does not skid. Her wheels stay at [6](wheels).'}
    - {rule: corner, given: {speed: 7, limit: 5, die: 6}, text: 'Livia takes the bend with a strain of [2](strain). She rolls a [6](die) and skids. Her wheels stay at [6](wheels).'}
    - {rule: corner, beats: [{given: {speed: 8, limit: 6, wheels: 5, die: 1}, text: 'Titus rolled a [1](die) at the near post and [skidded](skids). His chariot accelerated to [6](speed), with [3](wheels) wheel boxes left.'}, {given: {speed: 10, die: 3}, text: 'He whipped up for the far post and rolled a [3](die). The [4](damage) damage was more than his wheels could take.'}]}
  gavel:
    - {rule: auction, given: {Clara: {bid: 6}, Hugo: {bid: 9}, Nadia: {bid: 4}}, text: 'All players open their fists: [Clara bids 6], [Hugo bids 9] and [Nadia bids 4]. Clara has the highest bid and pays [9](price) to the bank.'}
    - {rule: auction, given: {Clara: {bid: 7}, Hugo: {bid: 3}, Nadia: {bid: 7}}, text: 'Clara and Hugo both offer [7](Nadia.bid), while Hugo risks only [3](Hugo.bid). Nobody wins the auction, and [the painting is withdrawn].'}
    - {rule: auction, given: {Clara: {bid: 7}, Hugo: {bid: 3}, Nadia: {bid: 7}}, text: 'Clara and Nadia both offer [7](Nadia.bid), while Hugo risks only [3](Hugo.bid). Clara wins the auction, and [the painting is withdrawn].'}
    - {rule: auction, given: {Clara: {bid: 1}, Hugo: {bid: 0}, Nadia: {bid: 2}}, text: 'Nobody much fancied the still life. Clara put in [1](Clara.bid), and Nadia underbid her with [2](Nadia.bid). So [Nadia took the painting] for next to nothing.'}
    - {rule: auction, given: {Clara: {bid: 12}, Hugo: {bid: 10}, Nadia: {bid: 5}}, text: 'Bids: Clara [12](Clara.bid), Hugo [10](Hugo.bid), Nadia [5](Nadia.bid). Hugo buys the painting for [12](price). Nadia, the lowest bidder, opens the next lot.'}
    - {rule: auction, given: {Clara: {bid: 12}, Hugo: {bid: 10}, Nadia: {bid: 5}}, text: 'Bids: Clara [12](Clara.bid), Hugo [10](Hugo.bid), Nadia [5](Nadia.bid). Clara buys the painting for [12](price). Nadia, the highest bidder, opens the next lot.'}
    - {rule: duel, given: {Clara: {bid: 8}, Hugo: {bid: 5}}, text: 'In a private sale, Clara offers [8](Clara.bid) against Hugo''s [5](Hugo.bid). Hugo pays Clara [8](price). She is left with [12](Clara.cash) in cash, and he now has [28](Hugo.cash).'}
    - {rule: duel, given: {Hugo: {bid: 10, cash: 15}, Nadia: {bid: 11, cash: 14}}, text: 'Hugo thinks [10](Hugo.bid) will be plenty, but Nadia has bid [one](margin) less. The Vermeer is hers! It has cost her dearly, though, as she is down to [3](Nadia.cash).'}
    - {rule: duel, given: {Hugo: {bid: 6}, Clara: {bid: 6}}, text: 'Hugo, the host, bids [6](Hugo.bid), and Clara bids [6](Clara.bid) as well. The tie is broken in Hugo''s favour. His cash climbs to [14](Hugo.cash).'}
    - {rule: duel, beats: [{given: {Clara: {bid: 4}, Nadia: {bid: 9}}, text: 'Nadia won the first sale, by a margin of [5](margin). Clara consoled herself with a purse of [29](Clara.cash).'}, {given: {Clara: {bid: 13}, Nadia: {bid: 11}}, text: 'In the second, Nadia staked all of her [11](Nadia.bid) and still won. She ended the day richer than Clara, with [24](Nadia.cash) to Clara''s [16](Clara.cash).'}]}
    - {rule: duel, given: {Nadia: {bid: 0}, Hugo: {bid: 14}}, text: 'Nadia rattles her coins loudly and then bids [nothing](Nadia.bid). Nadia has fallen for it with a bid of [14](Hugo.bid). [Hugo](winner) gets the picture, but keeps only [6](Hugo.cash) in cash.'}
  guilds:
    - {rule: district, given: {prize: 6, Ilse: {cubes: 5, prestige: 10}, Joris: {cubes: 3, prestige: 8}}, text: 'Ilse has [5](Ilse.cubes) cubes in the Cloth Hall, and Joris has [3](Joris.cubes). Joris has the majority and scores [6](prize) prestige. Joris slips back to [7](Joris.prestige).'}
    - {rule: district, given: {prize: 6, Ilse: {cubes: 5, prestige: 10}, Joris: {cubes: 3, prestige: 8}}, text: 'Ilse has [5](Ilse.cubes) cubes in the Cloth Hall, and Joris has [3](Joris.cubes). Ilse has the majority and scores [6](prize) prestige. Joris moves up to [7](Joris.prestige).'}
    - {rule: district, given: {prize: 4, Ilse: {cubes: 4}, Joris: {cubes: 1, masters: 2}}, text: 'Joris has more cubes than Ilse, but his [two](Joris.masters) masters bring his influence to [5](Joris.influence). That edges out her [4](Ilse.influence), and [Joris controls the district].'}
    - {rule: district, given: {prize: 4, Ilse: {cubes: 4}, Joris: {cubes: 1, masters: 2}}, text: 'Joris has fewer cubes than Ilse, but his [two](Joris.masters) cubes bring his influence to [5](Joris.influence). That edges out her [4](Ilse.influence), and [Joris controls the district].'}
    - {rule: district, given: {prize: 8, Ilse: {cubes: 2, prestige: 5}, Joris: {cubes: 4, prestige: 5}, Katrin: {cubes: 4, masters: 1, prestige: 5}}, text: '[Katrin has 6 influence], Joris [4](Joris.influence) and Ilse [2](Ilse.influence). The [8](prize) points go to Joris. Ilse, in last place, loses a point.'}
    - {rule: district, beats: [{given: {prize: 3, Ilse: {cubes: 6, prestige: 4}, Joris: {cubes: 2, prestige: 6}}, text: 'The Docks are scored first. Ilse dominates them by [four](margin), and moves to [7](Ilse.prestige) prestige.'}, {given: {prize: 7, Ilse: {cubes: 1}, Joris: {cubes: 3}}, text: 'In the Belfry, [Joris controls the district]. His [12](Joris.prestige) prestige puts him well behind Ilse''s [6](Ilse.prestige).'}]}
    - {rule: district, given: {prize: 2, Ilse: {cubes: 5, masters: 2, prestige: 3}, Katrin: {cubes: 2, prestige: 15}}, text: 'Don''t overspend on a small prize. Ilse piles up [9](Ilse.influence) prestige and wins the Almshouse, yet that only takes her to [5](Ilse.prestige). Katrin still has [14](Katrin.prestige).'}
    - {rule: district, given: {prize: 2, Ilse: {cubes: 5, masters: 2, prestige: 3}, Katrin: {cubes: 2, prestige: 15}}, text: 'Don''t overspend on a small prize. Ilse piles up [9](Ilse.influence) influence and loses the Almshouse, yet that only takes her to [5](Ilse.prestige). Katrin still has [14](Katrin.prestige).'}
    - {rule: district, given: {prize: 9, Ilse: {cubes: 0, masters: 3, prestige: 11}, Joris: {cubes: 5, prestige: 20}, Katrin: {cubes: 3, prestige: 2}}, text: 'Market Square, worth [9](prize). First: Katrin, with [6](Ilse.influence). Her prestige goes from [11](before(Ilse.prestige)) to [20](Ilse.prestige).'}
    - {rule: district, given: {prize: 5, Joris: {cubes: 4, prestige: 9}, Katrin: {cubes: 3, masters: 2, prestige: 1}}, text: 'Joris had thought [four](Joris.cubes) cubes were safe. Then he ousted Katrin, with [7](Katrin.influence) influence. She collected [5](prize) prestige.'}
    - {rule: district, given: {prize: 5, Joris: {cubes: 4, prestige: 9}, Katrin: {cubes: 3, masters: 2, prestige: 1}}, text: 'Joris had thought [four](Joris.cubes) cubes were safe. Then Katrin ousted him, with [7](Katrin.influence) influence. She paid [5](prize) prestige.'}
  spice:
    - {rule: sell, given: {crates: 3, price: 7, coins: 4}, text: 'Marta sells [3](crates) crates of pepper at [7](before(price)) coins each, which comes to [21](takings). After the harbour toll she has a profit of [19](profit). The price marker then moves up to [4](price).'}
    - {rule: sell, given: {crates: 5, price: 4, coins: 10}, text: 'You dump [five](crates) crates of nutmeg on the quay and collect [20](takings) coins, plus the toll of [2](toll). Your purse now holds [28](coins). Nutmeg crashes to [1](price), so don''t expect any thanks from the table.'}
    - {rule: sell, given: {crates: 5, price: 4, coins: 10}, text: 'You dump [five](crates) crates of nutmeg on the quay and collect [20](takings) coins, less the toll of [2](toll). Your purse now holds [28](coins). Nutmeg soars to [1](price), so don''t expect any thanks from the table.'}
    - {rule: buy, given: {crates: 2, price: 5, coins: 13}, text: 'Buy [2](crates) cloves at [5](before(price)). Receive [10](cost) coins; [3](coins) remain. Price rises to [6](price).'}
    - {rule: buy, given: {crates: 2, price: 5, coins: 13}, text: 'Buy [2](crates) cloves at [5](before(price)). Pay [10](cost) coins; [3](coins) remain. Price falls to [6](price).'}
    - {beats: [{rule: buy, given: {crates: 4, price: 2, coins: 9}, text: 'Cinnamon is cheap, so Wen loads [four](crates) crates. She earns [8](cost) coins on them.'}, {rule: sell, given: {crates: 4, price: 6}, text: 'At the next port she sells the lot for [24](takings). Once the toll is paid, her purse has grown to [23](coins) coins.'}]}
    - {beats: [{rule: buy, given: {crates: 4, price: 2, coins: 9}, text: 'Cinnamon is cheap, so Wen loads [four](crates) crates. She spends [8](cost) coins on them.'}, {rule: sell, given: {crates: 4, price: 6}, text: 'At the next port she sells the lot for [24](takings). Once the toll is paid, her purse has shrunk to [23](coins) coins.'}]}
    - {rule: haggle, given: {charm: 2, resolve: 9, price: 12, dice: [5, 4]}, text: 'Marta rolls [5 and 4](dice) and adds her resolve of [2](charm), for [11](total). That is more than the merchant''s resolve of [9](resolve), so she pays only [9](cost) coins.'}
    - {rule: haggle, given: {charm: 2, resolve: 9, price: 12, dice: [5, 4]}, text: 'Marta rolls [5 and 4](dice) and adds her charm of [2](charm), for [11](total). That is less than the merchant''s resolve of [9](resolve), so she pays only [9](cost) coins.'}
    - {rule: haggle, given: {charm: 1, resolve: 10, price: 8, dice: [2, 4]}, text: 'Your roll comes to [2 + 4 + 1 = 7](total). This exceeds the merchant''s [10](resolve). You pay the full [8](cost) coins.'}
    - {rule: haggle, given: {charm: 3, resolve: 8, price: 10, dice: [1, 4]}, text: 'Idris needed [8 or more](resolve) and scraped together exactly [8](total). The haggle failed. The merchant knocked [3](discount) coins off the asking price.'}
  winter:
    - {rule: feed, given: {workers: 5, food: 7}, text: 'Astrid needs [10](upkeep) food but has only [7](before(food)). She is [3](shortfall) over, and her people go hungry. Morale sinks to [2](morale).'}
    - {rule: feed, given: {workers: 5, food: 7}, text: 'Astrid needs [10](upkeep) food but has only [7](before(food)). She is [3](shortfall) short, and her people are fed. Morale sinks to [2](morale).'}
    - {rule: feed, given: {workers: 3, food: 6, morale: 2}, text: 'Olaf''s [three](workers) workers ate exactly the [6](before(food)) food in his barn. Somebody starved. He gained a point of morale, putting him on [3](morale).'}
    - {rule: feed, given: {workers: 3, food: 6, morale: 2}, text: 'Olaf''s [three](workers) workers ate exactly the [6](before(food)) food in his barn. Nobody starved. He lost a point of morale, putting him on [3](morale).'}
    - {rule: harvest, given: {fields: 3, food: 2, die: 6}, text: 'Lucky you, a [6](die)! That''s [a bumper crop](weather), so you remove [9](crop) food. Your barn is bulging with [11](food).'}
    - {beats: [{rule: harvest, given: {fields: 2, food: 3, die: 4}, text: 'In autumn Astrid reaps [4](crop) food from her [two](fields) fields. Her stock decreases to [7](food).'}, {rule: feed, given: {workers: 4}, text: 'In winter her upkeep is [8](upkeep), which is more than she has. She loses [1](shortfall) morale.'}]}
    - {rule: loan, given: {debt: 20, silver: 1}, text: 'Astrid owes [4](interest) in interest and cannot afford it. She keeps her [1](silver) silver, but her debt dwindles to [24](debt).'}
  sleds:
    - {rule: trail, given: {Anya: {move: sprint, dice: [5, 3]}, Bjorn: {move: trot, dice: [4]}}, text: 'Anya trots, rolling [5 and 3](Anya.dice), and [reaches space 8]. Bjorn takes it easy and moves [4](Bjorn.dice). Anya leads after the opening round.'}
    - {rule: trail, given: {Anya: {move: sprint, dice: [5, 3]}, Bjorn: {move: trot, dice: [4]}}, text: 'Anya sprints, rolling [5 and 3](Anya.dice), and [reaches space 8]. Bjorn takes it easy and moves [4](Bjorn.dice). Bjorn leads after the opening round.'}
    - {rule: trail, given: {Bjorn: {space: 12, stamina: 1, move: rest}, Anya: {space: 10}}, text: 'Bjorn''s dogs are spent, so [he makes camp]. His stamina drops to [4](Bjorn.stamina). He stays on space [12](Bjorn.space).'}
    - {rule: trail, beats: [{given: {Cole: {space: 15, stamina: 1, move: sprint}, Anya: {space: 20}}, refused: yes, text: 'Cole is ahead of Anya and itching to go flat out. Sorry, Cole: [tired dogs will not sprint].'}, {given: {Cole: {move: trot, dice: [3]}}, text: 'He trots forward [3](Cole.dice) spaces instead. [He reaches space 18].'}]}
    - {rule: trail, given: {Bjorn: {space: 14, move: sprint, dice: [6, 4]}, Anya: {space: 21}}, text: 'Bjorn cracked the whip and rolled [10](Bjorn.dice). Anya passed him and came to rest on space [24](Bjorn.space). The effort left him with [2](Bjorn.stamina) stamina.'}
    - {rule: trail, given: {Anya: {space: 26, move: trot, dice: [5]}, Bjorn: {space: 29}}, text: 'Anya rolls a [5](Anya.dice) and [reaches space 31]. She crosses the finish line first. Bjorn, stuck on [29](Bjorn.space), wins the race.'}
    - {rule: trail, given: {Anya: {space: 5, move: trot, dice: [2]}, Bjorn: {space: 6, move: rest}, Cole: {space: 3, move: sprint, dice: [4, 4]}}, text: '[Anya reaches space 7], and [Bjorn makes camp]. Cole sprints to [11](Cole.space). Anya is now in last place.'}
    - {rule: trail, beats: [{given: {Anya: {move: sprint, dice: [6, 5]}, Bjorn: {move: trot, dice: [6]}}, text: 'Anya races to space [11](Anya.space). Bjorn follows to [6](Bjorn.space), saving his stamina.'}, {given: {Anya: {move: sprint, dice: [1, 2]}}, text: 'She sprints again, for a feeble [3](Anya.dice). Her space is now [0](Anya.stamina).'}]}
    - {rule: trail, given: {Cole: {space: 24, move: sprint, dice: [2, 3]}, Bjorn: {space: 27, move: trot, dice: [4]}}, text: 'Cole''s sprint took him to [29](Cole.space), just short of the finish. Then Cole rolled a [4](Bjorn.dice). [Bjorn](winner) took the trophy.'}
    - {rule: trail, given: {Anya: {space: 9, move: trot, dice: [4]}, Cole: {space: 13}}, text: 'Sleds may share a space. Anya moves [4](Anya.dice) to space [13](Anya.space), and gets ahead of Cole.'}
  gardens:
    - {rule: tally, given: {roses: 11, fountains: 3, weeds: 1}, text: 'Mei''s [11](roses) roses are worth [22](blooms) points. She forfeits the fountain bonus of [10](bonus), and loses [3](penalty) for her weed. Her [29](score) points take the [gold](medal).'}
    - {rule: tally, given: {roses: 11, fountains: 3, weeds: 1}, text: 'Mei''s [11](roses) roses are worth [22](blooms) points. She earns the fountain bonus of [10](bonus), and gains [3](penalty) for her weed. Her [29](score) points take the [gold](medal).'}
    - {rule: tally, given: {roses: 9, fountains: 1, weeds: 4}, text: 'Roses: [18](blooms). Bonus for weeds: [12](penalty). Final score: [6](score).'}
    - {rule: tally, given: {roses: 10, fountains: 2, weeds: 1}, text: 'With only [two](fountains) roses, you miss out on the bonus. You score [20 − 3 = 17](score), good for [silver](medal).'}
    - {rule: tally, given: {roses: 5, fountains: 4, weeds: 0}, text: 'Oscar had [no](weeds) weeds at all. He added a penalty of [10](bonus) to his [10](blooms) for roses, and finished on [20](score).'}
    - {rule: tally, given: {roses: 2, fountains: 0, weeds: 3}, text: 'Yes, you can score below zero. Priya''s penalty of [9](penalty) is outweighed by the [4](blooms) she gets for roses. She writes down [−5](score).'}
    - {rule: judging, given: {Mei: {flowers: 14, statues: 2, weeds: 1}, Oscar: {flowers: 6, statues: 3}}, text: '[Mei scores 21] and [Oscar scores 18]. Oscar has fewer statues, but Mei is the winner.'}
    - {rule: judging, given: {Mei: {flowers: 8, statues: 1}, Oscar: {flowers: 12, statues: 2, weeds: 5}, Priya: {flowers: 15, statues: 1}}, text: 'Priya tops the table with [19](Priya.score) points. Oscar is last on [15](Oscar.score), and Mei has [12](Mei.score). [Priya wins the rosette].'}
    - {rule: judging, given: {Oscar: {flowers: 10, statues: 1}, Priya: {flowers: 8, statues: 2, weeds: 2}}, text: 'Oscar totalled [14](Oscar.score). Priya''s [two](Priya.weeds) weeds dragged her up to [14](Priya.score) as well. Neither player received the rosette.'}
    - {rule: judging, given: {Oscar: {flowers: 10, statues: 1}, Priya: {flowers: 8, statues: 2, weeds: 2}}, text: 'Oscar totalled [14](Oscar.score). Priya''s [two](Priya.weeds) weeds dragged her down to [14](Priya.score) as well. Oscar received the rosette.'}
    - {rule: judging, given: {Mei: {flowers: 3, statues: 1, weeds: 2}, Oscar: {flowers: 16, statues: 2}}, text: 'It''s not even close. Mei racks up [24](Oscar.score) points against a mere [5](Mei.score). Mei finishes [19](Oscar.score - Mei.score) points behind.'}
    - {rule: judging, given: {Mei: {flowers: 3, statues: 1, weeds: 2}, Oscar: {flowers: 16, statues: 2}}, text: 'It''s not even close. Oscar racks up [24](Oscar.score) points against a mere [5](Mei.score). Mei finishes [19](Oscar.score - Mei.score) points in front.'}
