reference:
  - title: At the table
    text:
      - |
        1. **Name the suit,** and what is at stake. A player may ask for another suit.
        2. **Roll** a {{ die }} per point, or **play** up to a card per point,
           {{ 'face down' if showing_cards == 'together' else 'face up and in turn' }}.
        3. **Compare** the total with your difficulty, or with the other side's. Higher
           wins{{ ', and equalling a difficulty will do' if matching_the_difficulty == 'succeeds' else '' }}.
        4. In a gunfight the loser takes **{{ wound }} wound**. With none left, he is out of commission.
        5. With cards, everyone **refills to {{ hand_size }}**.

        Tied dice are rolled again. For who goes first, hold a contest in {{ initiative_suit }}.
      - table: {name: suits, heading: Suit, show: [stands for]}

  - title: Cards
    text:
      - |
        Jack **{{ jack }}**, Queen **{{ queen }}**, King **{{ king }}**. An Ace of the suit, or any Joker, **wins
        outright** and deals {{ extra_wound }} extra wound. If both sides play one, add up instead: Ace
        **{{ ace }}**, Joker **{{ joker }}**.
      - ruling: card ties
      - ruling: empty suit
      - ruling: extra wound for

  - title: Characters
    text: |
      Spend **{{ points }} points**, {{ lowest_score }} to {{ highest_score }} in each suit. The Gun adds
      **{{ gun_bonus }}** to its suit. **Wounds** are the Gun's suit plus Clubs. An enemy has as many Wounds as
      you like.

  - title: Setting a difficulty
    text:
      - >-
        The game has no scale of difficulty, so pick the chance that you mean. Cards are far stronger than dice:
        set higher numbers for them.
      - grid:
          caption: Chance of success with dice
          wide: yes
          rows: {name: score, over: "{{ lowest_score }} to {{ highest_score + gun_bonus }}", heading: Score}
          columns: {name: number, over: 2 to 23, heading: Difficulty}
          rule: suit roll
          given: {score: score}
          chance: verdict(sum(dice), number)
      - grid:
          caption: Chance of success with the best play from a fresh hand
          wide: yes
          rows: {name: score, over: "{{ lowest_score }} to {{ highest_score + gun_bonus }}", heading: Score}
          columns: {name: number, over: 2 to 44 by 2, heading: Difficulty}
          rule: fresh hand
          given: {score: score}
          chance: verdict(total, number, automatic)
          note: The chance never falls below that of holding an Ace or Joker.
      - grid:
          caption: Chance of winning a contest with dice
          rows: {name: mine, over: "{{ lowest_score }} to {{ highest_score + gun_bonus }}", heading: Score}
          columns: {name: theirs, over: "{{ lowest_score }} to {{ highest_score + gun_bonus }}", heading: Against}
          rule: dice contest
          given: {Us: {score: mine}, Them: {score: theirs}}
          chance: winner == "Us"
