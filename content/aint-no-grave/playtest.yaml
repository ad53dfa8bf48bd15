playtest:
  caveat: >-
    This is a model: a tossed chip is assumed to scatter evenly about its aim, and simulated players follow rules of
    thumb. Measure your own table with the practice target.
  players: sensible
  scatter: scatter
  measures:
    Winner: winner
    Ending: ending
    Rounds: rounds
    Turns with no cards: {measure: empty_hands, per: turns}

  questions:
    Techniques:
      text: As a share of all characters' turns on Main Street. Simulated players never try stunts.
      heading: Technique
      for each: techniques
      per: turns
      columns:
        Can be played: row.could_play
        Is played: row.played

    Saloon tricks:
      text: As a share of all characters' turns on Main Street, when everybody has this set.
      heading: Trick
      for each: saloon tricks
      set: {usual techniques: saloon tricks}
      per: turns
      columns:
        Can be played: row.could_play
        Is played: row.played

    How the scenes end:
      heading: Scene
      rows:
        Main Street: {scenario: Trouble on Main Street}
        Last orders: {scenario: Last orders}
        The mail train: {scenario: The mail train}
      columns:
        Players win: winner in ["the law", "the house", "Zeke"]
        Rounds: rounds

    How the evening goes:
      text: With three players, who all toss with an average hand and never try a stunt.
      heading: Scene
      given: {marshal: {players: 3}}
      rows: &evening
        The Calders ride in: {scenario: The Calders ride in}
        The Dry Fork stage: {scenario: The Dry Fork stage}
        The company's safe: {scenario: The company's safe}
      columns:
        Players win: &players_win winner in ["town", "stage"]
        Rounds: rounds
      printed runs: 200

    Tables of each size:
      text: How often the players win.
      heading: Scene
      measure: *players_win
      rows: *evening
      columns:
        3 players: {given: {marshal: {players: 3}}}
        4 players: {given: {marshal: {players: 4}}}
        5 players: {given: {marshal: {players: 5}}}

    Where chips land:
      text: >-
        A vital hit is forced when the chip touches only the head or the torso, so that the victim has no limb to pick,
        and must spend grit or die. The shooter aims wherever that is likeliest.
      heading: Figure
      tosses:
        scatter: lookup(scatters, "average").millimetres
        vital: [head, torso]
        victim chooses: yes
        scenery stops: scenery != "hides"
      printed runs: 1500

# The back of the Marshal's sheet.
reference:
  - title: Where chips land
    new page: yes
    text:
      - >-
        Under each figure is the chance that one shot is **forced** onto the head or the torso, first with no cover card
        and then with one.
      - answer:
          question: Where chips land
          as: figures
          wide: yes
          rows:
            - standing
            - standing woman
            - side-on
            - crouching
            - mounted
            - standing, window
            - standing, horse
            - standing, saloon doors
            - standing, stagecoach
            - standing, barrel
            - crouching, barrel
            - crouching, upturned table

  - title: What to expect
    text:
      - answer: How the evening goes
      - |
        To go easier on the players, start the named foes with less grit. To go harder, bring in the foes who join at
        one more player than you have.
      - break: column

  - title: Advice for the table
    text: |
      **On the small figures, a well-laid cover card hides the head and the torso together.** Shoot the card away, or
      walk over and use your fists.

      **Keep enough grit for a graze.** In the open, any shot may leave you no limb to pick.

      {{ "**Scenery can be a trap.** It hides the limbs that you would rather be hit in." if scenery == "hides" else
      "**Low scenery guards little but your legs.** A window or a coach, which frames your head, guards best." }}

      {{ "**The higher hands are rare.** When one does turn up, make a show of it." if hand_size < 6 else "" }}
