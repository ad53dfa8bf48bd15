# yaml-language-server: $schema=game.schema.json
#
# A whole game, small enough to read in one go. Change it bit by bit into yours.
#
#   rulepress watch    shows the pages, and refreshes them each time you save
#   rulepress check    holds every example to the rules
#   rulepress build    writes the PDFs into build/
#
# Indent with spaces, never tabs. A line that starts with # is a comment.

format: 2
title: Dinner Rush
subtitle: A game of hot pans and short tempers
theme: plain

needs:
  - A head chef to run the game, and some cooks
  - "{{ best_skill }} six-sided dice"
  - The dish cards, and a pencil and a cook's sheet each

# Every number is said once, here. Rules, text, cards and sheets all read it.
# A formula writes a name with underscores: `burn limit` is burn_limit.
values:
  best skill: 3
  good enough: 4
  triumph at: 6
  burn limit: 3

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
    changes:  # What the next part of a long example starts from.
      burns: burns + 1 if result == "disaster" else burns
    says: |  # Sentences that an example can claim.
      rolls {dice}
      the dish is a {result}

  cook off:
    each side:
      given: [skill]
      steps:
        dice: roll(skill, d6)
        total: sum(dice)
    winner: highest total
    on tie: roll again
    says: |
      {side} rolls {dice} = {total}
      {winner} outcooks {loser}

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
      Draw a dish card, and roll a die for each point of your skill at its station. Take the **highest die**
      and subtract the dish's **fuss**. That is your score.

      - **{{ triumph_at }} or more** is a triumph. Keep the card, and take another turn.
      - **{{ good_enough }} or more** is a fair plate. Keep the card.
      - Anything less is a disaster. Discard the card, and mark a **burn**.

      With {{ burn_limit }} burns you are sent home. When the dishes run out, whoever has the most in tips wins.

    # What is [in brackets] is checked against the rule, and prints without them.
    # [A sentence] must be one that the rule says. [Words](formula) must be that formula's value.
    examples:
      - title: The first order
        rule: cook
        given: {skill: 3, fuss: 1, dice: [2, 5, 3]}
        text: |
          Odile takes [three](skill) dice to a dish with a fuss of [1](fuss). She [rolls 2, 5, 3], so her
          score is [4](score) and [the dish is a fair plate].

      - title: One bad night
        rule: cook
        given: {skill: 1, burns: 2}
        beats:  # A long example, in parts.
          - given: {dice: [6]}
            text: Bram, who has [two](burns) burns already, [rolls 6] for a [triumph](result).
          - given: {dice: [3]}
            text: Pleased with himself, he [rolls 3]. It is a [disaster](result), and his [third](burns) burn.
          - refused: yes
            text: He reaches for another pan, but he is [too burnt to cook].

  - cook-offs.md  # A section can live in a file of its own.

# Examples here are checked, but not printed.
examples:
  - title: Too many dice
    rule: cook
    refused: yes
    given: {skill: 4}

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
