scenarios:
  Trouble on Main Street:
    rule: fight
    text: >-
      The Calder brothers have come to break their cousin out, and the law is caught in the open. Whoever reaches
      cover first will probably keep it.
    map: map
    show: &sheet [team, zone, grit, ammo]
    given:
      map: main street
      Ada: {team: the law, zone: street}
      Zeke: {team: the law, zone: stable}
      Boone Calder: {team: the Calders, zone: porch}
      Little Asa: {team: the Calders, zone: rooftop}

  Last orders:
    rule: fight
    text: >-
      Dolores has called time, and three drovers will not hear of it. They are too drunk to aim, and there is
      plenty of furniture.
    map: map
    show: *sheet
    given:
      map:
        bar: {next to: [tables, cellar], sees: [tables, stairs, doorway], cover: yes}
        tables: {next to: [doorway, stairs], sees: [doorway, stairs, balcony], cover: yes}
        doorway: {sees: [balcony]}
        stairs: {next to: [balcony], sees: [balcony]}
        balcony: {cover: yes}
        cellar: {cover: yes}
      Dolores: {team: the house, zone: bar}
      Preacher: {team: the house, zone: stairs}
      Hob: &drover {team: the drovers, zone: tables, grit: 1, scatter: wild}
      Nye: *drover
      Tall Sam: {<<: *drover, zone: doorway}

  The mail train:
    rule: fight
    text: >-
      Zeke has got aboard at the water stop. The guard is behind the mailbags, and the only way round him is over
      the roof.
    map: map
    show: *sheet
    given:
      map:
        caboose: {next to: [flatcar], sees: [flatcar], cover: yes}
        flatcar: {next to: [mail car, roof], sees: [mail car, roof]}
        mail car: {next to: [tender], cover: yes}
        roof: {next to: [tender], sees: [tender]}
        tender: {sees: [mail car], cover: yes}
      Zeke: {team: Zeke, zone: caboose}
      Guard Pruitt: {team: the railroad, zone: mail car, scatter: steady}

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
      printed runs: 40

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
        Heroes win: winner in ["the law", "the house", "Zeke"]
        All fall: ending == "both fall"
        Rounds: rounds
        Turns with no cards: {measure: empty_hands, per: turns}
      printed runs: 70

    Where chips land:
      text: Aiming at the torso of the small figure. Vital is the head or the torso.
      heading: Figure
      tosses:
        scatter: lookup(scatters, "average").millimetres
        vital: [head, torso]
        victim chooses: yes
        scenery stops: scenery != "hides"
      printed runs: 2500

sections:
  - title: Scenes to play
    text:
      - scene: Trouble on Main Street
      - scene: Last orders
      - scene: The mail train

# The back of the Marshal's sheet.
reference:
  - title: Where chips land
    new page: yes
    text:
      - answer:
          question: Where chips land
          as: figures
          wide: yes
          rows:
            - standing
            - side-on
            - crouching
            - mounted
            - standing, window
            - standing, horse
            - standing, saloon doors
            - standing, barrel
            - crouching, barrel
            - crouching, upturned table
            - side-on, window
            - side-on, upturned table

  - title: What to expect
    text:
      - answer: {question: How the scenes end, caption: How the scenes end}
      - answer: {question: Techniques, caption: How often techniques come up}
