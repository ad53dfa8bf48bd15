# The size of each scene's job, in cards, and its last round.
values:
  brake cards: 5
  brake rounds: 3
  safe cards: 6
  safe rounds: 3
  mailbag cards: 2
  mailbag rounds: 6

scenarios:
  Trouble on Main Street:
    rule: fight
    text: >-
      *For two players.* The Calder brothers have come to break their cousin out, and the law is caught in the open.
      Whoever reaches cover first will probably keep it.
    map: map
    show: [team, zone, grit]
    given:
      map: main street
      # A scene's odds rest only on what it prints, so every character tosses with the usual hand.
      Ada: {<<: &usual {scatter: average, gun arm: right arm}, team: the law, zone: street}
      Zeke: {<<: *usual, team: the law, zone: stable}
      Boone Calder: {team: the Calders, zone: porch}
      Little Asa: {team: the Calders, zone: rooftop}

  Last orders:
    rule: fight
    text: >-
      *For two players.* Dolores has called time, and three drovers will not hear of it. They have drunk most of their
      grit, and there is plenty of furniture.
    map: map
    show: [team, zone, grit]
    given:
      map: last chance map
      Dolores: {team: the house, zone: bar}
      Preacher: {<<: *usual, team: the house, zone: stairs}
      Hob: &drover {team: the drovers, zone: tables, grit: 1}
      Nye: *drover
      Tall Sam: {<<: *drover, zone: doorway}

  The mail train:
    rule: fight
    text: |
      *For one player.* Zeke has got aboard at the water stop, and wants one letter out of the mail. The guard will not
      leave it.

      **The job:** Zeke must search the mail car, which takes {{ mailbag_cards }} cards, by the end of round
      {{ mailbag_rounds }}.
    map: map
    show: [team, zone, grit]
    given:
      map: mail train map
      marshal: {objective: {team: Zeke, zone: mail car, cards: mailbag_cards, rounds: mailbag_rounds}}
      Zeke: {<<: *usual, team: Zeke, zone: caboose}
      Guard Pruitt: {team: the railroad, zone: mail car, grit: 1}

  The Calders ride in:
    rule: fight
    text: >-
      Ma Calder has heard what became of her boys, and has brought everyone she could hire. The town has until she
      finishes her cigar. Fight until one side is out.
    map: map
    show: &crowd [team, zone, minor, joins at]
    given:
      map: main street
      Ada: {<<: *usual, team: town, zone: porch}
      Dolores: {team: town, zone: saloon}
      Zeke: {<<: *usual, team: town, zone: porch}
      Preacher: {<<: *usual, team: town, zone: saloon, joins at: 4}
      Doc Amaro: {team: town, zone: back room, joins at: 5}
      Ma Calder: {team: gang, zone: stable}
      Lefty: {team: gang, zone: street, minor: yes}
      Dutch: {team: gang, zone: street, minor: yes}
      Slim: {team: gang, zone: rooftop, minor: yes}
      Boone Calder: {team: gang, zone: stable, joins at: 4}
      Little Asa: {team: gang, zone: rooftop, joins at: 5}

  The Dry Fork stage:
    rule: fight
    text: |
      The mine's payroll is on the roof, town is a few miles off, and there is dust on the trail behind. The whole map
      moves with the coach.

      **The job:** the gang must set the brake in the driver's box, which takes {{ brake_cards }} cards, by the end of
      round {{ brake_rounds }}. Then the coach is in town, and the players have won.
    map: map
    show: *crowd
    given:
      map: stage road map
      marshal: {objective: {team: gang, zone: driver's box, cards: brake_cards, rounds: brake_rounds}}
      Hattie: {team: stage, zone: driver's box}
      Ada: {<<: *usual, team: stage, zone: luggage rack}
      Doc Amaro: {team: stage, zone: coach}
      Dolores: {team: stage, zone: coach, joins at: 4}
      Preacher: {<<: *usual, team: stage, zone: luggage rack, joins at: 5}
      Black Jack Tull: {team: gang, zone: roadside}
      Lefty: {team: gang, zone: roadside, minor: yes}
      Dutch: {team: gang, zone: trail, minor: yes}
      Slim: {team: gang, zone: trail, minor: yes}
      Boone Calder: {team: gang, zone: trail, joins at: 4}
      Little Asa: {team: gang, zone: trail, joins at: 5}

  The company's safe:
    rule: fight
    text: |
      The railroad has bought the town's water, and the deed is on the night train. So are the players, without tickets.

      **The job:** the players must open the safe in the mail car, which takes {{ safe_cards }} cards, by the end of
      round {{ safe_rounds }}. Then the train reaches the fort, and the railroad has won.
    map: map
    show: *crowd
    given:
      map: mail train map
      marshal: {objective: {team: town, zone: mail car, cards: safe_cards, rounds: safe_rounds}}
      Zeke: {<<: *usual, team: town, zone: roof}
      Dolores: {team: town, zone: caboose}
      Preacher: {<<: *usual, team: town, zone: caboose}
      Hattie: {team: town, zone: roof, joins at: 4}
      Doc Amaro: {team: town, zone: caboose, joins at: 5}
      Guard Pruitt: {team: railroad, zone: mail car}
      Lefty: {team: railroad, zone: mail car, minor: yes}
      Dutch: {team: railroad, zone: flatcar, minor: yes}
      Slim: {team: railroad, zone: tender, minor: yes}
      Agent Stroud: {team: railroad, zone: tender, joins at: 4}
      Moss: {team: railroad, zone: tender, minor: yes, joins at: 5}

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

    How the big scenes end:
      text: How often the players win. Everyone tosses with an average hand, and nobody tries a stunt.
      heading: Scene
      measure: winner in ["town", "stage"]
      rows:
        The Calders ride in: {scenario: The Calders ride in}
        The Dry Fork stage: {scenario: The Dry Fork stage}
        The company's safe: {scenario: The company's safe}
      columns:
        3 players: {given: {marshal: {players: 3}}}
        4 players: {given: {marshal: {players: 4}}}
        5 players: {given: {marshal: {players: 5}}}

    Where chips land:
      text: >-
        A vital hit is forced when the chip touches only the head or the torso, so that the victim has no limb to pick.
        The shooter aims wherever that is likeliest.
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
      - |
        Start with a small scene, to learn the cards. The three after those make an evening for three to five players,
        in the order given, with everyone healed in between. In those, leave out anyone who *joins at* more players
        than you have. A player may swap their character for any other.
      - scene: Trouble on Main Street
      - scene: Last orders
      - scene: The mail train
      - scene: The Calders ride in
      - scene: The Dry Fork stage
      - scene: The company's safe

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
      - answer: {question: How the scenes end, caption: Small scenes}
      - |
        **A well-laid cover card hides the head and the torso together.** Tell the players to shoot the card away, or
        to walk over and use their fists.

        **The higher hands are rare.** When one does turn up, make a show of it.
