# yaml-language-server: $schema=game.schema.json
#
# A whole game, small enough to read in one go. Change it bit by bit into yours.
#
#   rulepress watch       shows the pages, and refreshes them each time you save
#   rulepress check       holds every example to the rules
#   rulepress simulate    plays the game many times, and says who wins
#   rulepress build       writes the PDFs into build/
#
# Indent with spaces, never tabs. A line that starts with # is a comment.

format: 2
title: Dinner Rush
subtitle: A game of hot pans and short tempers
theme: plain

needs:
  - Two to four cooks
  - "{{ best_skill }} six-sided dice"
  - The dish cards, and a pencil and a cook's sheet each

# Every number is said once, here. Rules, text, cards and sheets all read it.
# A formula writes a name with underscores: `burn limit` is burn_limit.
values:
  best skill: 3
  good enough: 4
  triumph at: 6
  burn limit: 3
  orders shown: 3

# A rule is a few named steps, worked out in order.
rules:
  cook:
    given: [skill, fuss: 0, burns: 0]  # What it needs to know. A number is the default.
    refuses:
      "{best_skill} dice is the most that anyone rolls": skill > best_skill
      too burnt to cook: burns >= burn_limit
    steps:
      dice: roll(skill, d6)
      score: highest(dice) - fuss
      result:  # The first line that is true.
        triumph: score >= triumph_at
        fair plate: score >= good_enough
        disaster: otherwise
    changes:  # What is different afterwards.
      burns: burns + 1 if result == "disaster" else burns
    says: |  # Sentences that an example can claim.
      the dice show {dice}
      the dish is a {result}

  cook off:
    each side:
      given: [stove]
      steps:
        dice: roll(stove, d6)
        total: sum(dice)
    winner: highest total
    on tie: roll again
    says: |
      {side} rolls {dice} = {total}
      {winner} outcooks {loser}

  # The whole game, in the order in which a rulebook tells it. `dishes` is the deck in dishes.csv.
  service:
    given: [opener: first(everyone)]
    piles: {orders: face up, bin: face up}
    each side:
      given: [stove, oven, pastry, burns: 0]
      piles: {served: face up}
    set up:
      - moves: draw(orders_shown, dishes) to orders
      - play: cook off
      - changes: {opener: winner}
        says: "{opener} goes first"
    turn order: from opener
    on your turn:
      - choose: {dish: orders}
        steps:
          skill: stove if dish.station == "Stove" else oven if dish.station == "Oven" else pastry
        says: "{me} takes the {dish}"
        play:
          - play: cook
            given: {skill: skill, fuss: dish.fuss, burns: burns}
          - moves:
              - dish to bin if result == "disaster" else served
              - draw_up_to(1, dishes) to orders
        until: result != "triumph"
    out when: burns >= burn_limit
    ends when: size(orders) == 0
    winner: highest sum(served.tips)
    on tie: lowest burns

tables:
  stations:
    Stove: Anything fried, seared or simmered
    Oven: Roasts, pies and bread
    Pastry: Whatever is sweet and might collapse
  mishaps:
    1-2: Smoke rolls out under the kitchen door.
    3-4: It was salt, not sugar.
    5: The cat got there first.
    6: It looked perfect, until the waiter tripped.

characters:
  Odile: {known for: Never tasting twice, stove: 3, oven: 2, pastry: 1, notes: Owes the fishmonger a favour.}
  Bram: {known for: Flour on everything, stove: 1, oven: 2, pastry: 3, notes: Came for one summer and stayed.}

# What `rulepress simulate` plays, and how its cooks choose.
scenarios:
  Odile against Bram:
    rule: service
    players: sensible
    given: {Odile: {}, Bram: {}}

playtest:
  measures: {Winner: winner, Turns: turns}
  policies:
    sensible:  # Takes the dish with the best mix of skill and tips.
      dish: >-
        highest dish.tips - 2 * dish.fuss
        + 2 * (stove if dish.station == "Stove" else oven if dish.station == "Oven" else pastry)

# The text of rules.pdf, in Markdown. {{ A formula }} prints its value.
sections:
  - title: Your cook
    text:
      - |
        The dining room is full, and it is your first night in the kitchen. Give your cook a name, and a
        **skill** from 1 to {{ best_skill }} at each station. No two of your skills may be the same.
      - table: {name: stations, heading: Station}

  - title: Cooking a dish
    text: |
      Shuffle the dishes, and turn up {{ orders_shown }} as the orders. On your turn, take an order and roll a die
      for each point of your skill at its station. Take the **highest die** and subtract the dish's **fuss**. That is your score.

      - **{{ triumph_at }} or more** is a triumph. Keep the card, and take another order.
      - **{{ good_enough }} or more** is a fair plate. Keep the card.
      - Anything less is a disaster. Discard the card, and mark a **burn**.

      Turn up a new order each time. With {{ burn_limit }} burns you are sent home, and the last cook in the kitchen
      wins. Otherwise, when the orders run out, the most **tips** wins, and then the fewest burns.

    # What is [in brackets] is checked against the rule, and prints without them.
    # [A sentence] must be one that the rule says. [Words](formula) must be that formula's value.
    examples:
      - title: The first order
        rule: cook
        given: {skill: 3, fuss: 1, dice: [2, 5, 3]}
        text: |
          Odile takes [three](skill) dice to a dish with a fuss of [1](fuss). [The dice show 2, 5, 3], so her
          score is [4](score) and [the dish is a fair plate].

      - title: One bad night
        rule: cook
        pictures: no
        given: {skill: 1, burns: 2}
        beats:  # A long example, in parts.
          - given: {dice: [6]}
            text: Bram, who has [two](burns) burns already, rolls a [6](dice) for a [triumph](result).
          - given: {dice: [3]}
            text: Pleased with himself, he rolls a [3](dice). It is a [disaster](result), and his [third](burns) burn.
          - refused: yes
            text: He reaches for another pan, but he is [too burnt to cook].

      - title: The last orders
        rule: service  # An example of the whole game can start in the middle of it.
        given:
          set up: no
          orders: [Game Pie, Jam Tart]
          dishes: []
          Odile: {served: [Sunday Roast]}
          Bram: {}
        beats:
          - given:
              Odile: {dish: Game Pie, dice: [4, 2]}
            text: "[Odile takes the Game Pie] and [the dice show 4, 2]. With its fuss, [the dish is a disaster]."
          - given:
              Bram: {dish: Jam Tart, dice: [1, 5, 3]}
            text: |
              [Bram takes the Jam Tart] and serves it. Both cooks have [1](sum(Bram.served.tips)) in tips,
              but he has no burns, so [Bram wins].

  - cook-offs.md  # A section can live in a file of its own.

# Examples here are checked, but not printed.
examples:
  - title: Too many dice
    rule: cook
    refused: yes
    given: {skill: 4}
  - title: The first orders
    rule: service
    given: {Odile: {}, Bram: {}}
    text: There are [three](size(orders)) orders.

# The text of reference.pdf, the page for whoever runs the game. The odds come from the rule.
reference:
  - title: Will it be edible?
    text:
      - A dish needs a score of **{{ good_enough }}**, and a triumph needs **{{ triumph_at }}**.
      - grid:
          caption: The chance of avoiding a disaster
          rows: {name: skill, over: 1 to best_skill, heading: Skill}
          columns: {name: fuss, over: 0 to 2, heading: Fuss}
          rule: cook
          given: {skill: skill, fuss: fuss}
          chance: result != "disaster"
      - odds:
          caption: What the best of cooks scores on a fussy dish
          rule: cook
          given: {skill: 3, fuss: 1}
          of: score
          as: chart
  - title: What went wrong?
    text:
      - After a disaster, roll a die and tell the table what the diners saw.
      - table: {name: mishaps, heading: Die}

# A card for each row of the spreadsheet.
cards:
  - title: Dishes
    file: dishes.csv
    layout: dish
    back: back

# A blank sheet, then one for each of the characters.
sheets:
  - title: Cook's sheet
    layout: sheet
    blank: yes
    characters: all

# How they are drawn. Each starts from a built-in layout, and can name its row's columns.
layouts:
  dish:
    extends: card
    with:
      subtitle: "{{ station }}"
      footer: Fuss {{ fuss }} · Tips {{ tips }}
    boxes:
      art: {dice: "d6={{ [good_enough + fuss, 6] | min }}", height: 18mm, top: 8mm}
      text: {text: "Your highest die must be **{{ good_enough + fuss }}** or more."}
      footer: {font size: 11, bold: yes, colour: accent}

  sheet:
    extends: page
    with: {title: "{{ game.title }}", subtitle: Cook's sheet}
    column:
      - gap: 5mm
        row:
          - {label: Name, field: name}
          - {label: Known for, field: known for}
      - heading: Skills
        row:
          - repeat: stations
            use: panel
            align: centre
            column:
              - {text: "{{ key }}", font: display, font size: 13}
              - {field: "{{ key }}", size: 14mm, shape: circle, font size: 18}
              - {text: "{{ item }}", italic: yes}
      - heading: Burns
        row:
          - {check: burns, repeat: burn_limit, shape: circle, size: 7mm}
      - gap: 6mm
        row:
          - {heading: Dishes served, field: dishes, lines: fill}
          - {heading: Notes, field: notes, lines: fill}
