reference:
  - title: At the table
    text:
      - |
        1. **Name the suit,** and what is at stake. A player may ask for another suit.
        2. **Roll** a {{ die }} per point, or **play** up to a card per point,
           {{ 'face down' if showing_cards == 'together' else 'face up and in turn' }}.
        3. **Compare** the total with your difficulty, or with the other side's. Higher wins, and equalling a
           difficulty {{ 'will do' if matching_the_difficulty == 'succeeds' else 'fails' }}. Tied dice are rolled again.
        4. With cards, everyone **refills to {{ hand_size }}**.
      - table: {name: suits, heading: Suit, show: [stands for]}

  - title: Fights
    text: |
      Call the suits that fit. The players take turns from your left, and then the enemies do. On a turn, pick a foe
      and hold a contest, each in one of those suits. The loser takes **{{ wound }}
      wound{{ '' if wound == 1 else 's' }}**, and with none left is out of commission. A **gang** takes one turn, and
      loses a member for each wound.

  - title: Cards
    text:
      - |
        Jack **{{ jack }}**, Queen **{{ queen }}**, King **{{ king }}**. An Ace of the
        suit{{ ', or any Joker,' if jokers > 0 else '' }} **wins outright**. If both sides play one, add up instead.
        An Ace then counts **{{ ace }}**. {{ joker_sentence if jokers > 0 else '' }}
        {{ extra_wound_sentence if extra_wound > 0 else '' }}

        **On a tie,** {{ 'refill and play again' if card_ties == 'play again' else 'the defender wins' }}.

        **With nothing to play,** {{ 'your total is 0. In a fight with **fresh hands**,' if empty_suit == 'play nothing' else '' }}
        you first discard your whole hand and draw a new one, once.

  - title: Characters
    text: |
      Spend **{{ points }} points**, {{ lowest_score }} to {{ highest_score }} in each suit. The Gun adds
      **{{ gun_bonus }}** to its suit. **Wounds** are the Gun's suit plus Clubs. For who goes first, hold a contest in
      {{ initiative_suit }}.

  - title: Setting a difficulty
    text:
      - >-
        Pick the chance that you mean, from the table for your way of playing. The same number is not equally hard in
        both: a hand may fail an easy test for want of the suit, and pass a hard one with an {{ outright_card }}.
      - table: {name: difficulties, heading: Test}
      - grid:
          caption: Chance of success with dice
          wide: yes
          rows: &scores {name: score, over: "{{ lowest_score }} to {{ highest_score + gun_bonus }}", heading: Score}
          columns: {name: number, over: 2 to 20, heading: Difficulty}
          rule: suit roll
          given: {score: score}
          chance: verdict(sum(dice), number)
      - grid:
          caption: Chance of success with the best play from a fresh hand
          wide: yes
          rows: *scores
          columns: {name: number, over: 4 to 28 by 2, heading: Difficulty}
          rule: fresh hand
          given: {score: score}
          chance: verdict(total, number, automatic)
      - grid:
          caption: Chance of winning a contest with dice
          rows: {name: mine, over: "{{ lowest_score }} to {{ highest_score + gun_bonus }}", heading: Score}
          columns: {name: theirs, over: "{{ lowest_score }} to {{ highest_score + gun_bonus }}", heading: Against}
          rule: dice contest
          given: {Us: {score: mine}, Them: {score: theirs}}
          chance: winner == "Us"
      - table: {name: quick foes, heading: Foe, caption: Quick foes}

  # The back of the Dealer's sheet.
  - title: Scenes to play
    new page: yes
    text:
      - >-
        Here are short fights for a single player, or for whoever arrives early. Desperado goes first, and his scores
        include his Gun.
      - scene: The bounty hunter
      - scene: Ambush at the ford
      - scene: Last man standing

  - title: The evening's fights
    text:
      - scene: Brawl at the Brass Rail
      - scene: Rifles in Buzzard Gap
      - scene: Showdown at Fort Solace

  - title: What to expect
    text:
      - >-
        The short fights are meant to be close, and a lone gunslinger can lose any of them. The posse should win the
        evening's fights, though seldom unhurt.
      - answer: The evening's fights

  - title: When a test fails
    text: |
      The posse gets there anyway, and pays for it. If no price comes to mind, roll for one.

      | d6 | The price |
      | --- | --- |
      | 1 | It takes until dark, and somebody has used the time. |
      | 2 | It makes a noise that carries for a mile. |
      | 3 | Something on the character's sheet is lost or broken. |
      | 4 | A horse goes lame, and two must ride double. |
      | 5 | There was a witness, who wants paying. |
      | 6 | A friend takes the blame. |

  - title: A stranger in a hurry
    text: |
      Roll once for the name, and again for the rest.

      | d6 | Name | Who is | And wants |
      | --- | --- | --- | --- |
      | 1 | Abel Finch | a well digger | a mule back |
      | 2 | Widow Marsh | a card sharp | a ride out of town |
      | 3 | Ignacio Ruiz | a deserter | a letter read aloud |
      | 4 | Cora Yee | a surveyor | a witness to a wedding |
      | 5 | Deaf Tom | a lay preacher | to sell a map |
      | 6 | Birdie Platt | a photographer | everyone to hold still |
