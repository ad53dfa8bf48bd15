# The size of each scene's job, in cards, and its last round.
values:
  brake cards: 3
  brake rounds: 3
  safe cards: 5
  safe rounds: 3
  mailbag cards: 3
  mailbag rounds: 3

scenarios:
  Trouble on Main Street:
    rule: fight
    text: >-
      *For two players, as Ada and Zeke.* The Calder brothers have ridden all night to break their cousin out, and are
      short of grit. But they have caught the deputy in the open.
    map: map
    show: [team, zone, grit]
    given:
      map: main street
      # A scene's odds rest only on what it prints, so every character tosses with the usual hand.
      Ada: {<<: &usual {scatter: average, gun arm: right arm}, team: the law, zone: street}
      Zeke: {<<: *usual, team: the law, zone: stable}
      Boone Calder: {team: the Calders, zone: porch, grit: 1}
      Little Asa: {team: the Calders, zone: rooftop, grit: 1}

  Last orders:
    rule: fight
    text: >-
      *For two players, as Dolores and Preacher.* She has called time, and three drovers will not hear of it. They have
      drunk most of their grit, and there is plenty of furniture.
    map: map
    show: [team, zone, grit]
    given:
      map: last chance map
      Dolores: {team: the house, zone: bar}
      Preacher: {<<: *usual, team: the house, zone: stairs}
      Hob: &drover {team: the drovers, zone: tables, grit: 1}
      Nye: {<<: *drover, grit: 0}
      Tall Sam: {<<: *drover, zone: doorway}

  The mail train:
    rule: fight
    text: |
      *For one player, as Zeke.* He has got aboard at the water stop, and wants one letter out of the mail. The guard has gone
      forward to warm his hands. On the roof, use the {{ lookup(mail_train_map, "roof").pose }} figure.

      **The job:** Zeke must search the mail car, which takes {{ mailbag_cards }} {{ "card" if mailbag_cards == 1 else
      "cards" }}, by the end of round {{ mailbag_rounds }}.
    map: map
    show: [team, zone, grit]
    given:
      map: mail train map
      marshal: {objective: {team: Zeke, zone: mail car, cards: mailbag_cards, rounds: mailbag_rounds}}
      Zeke: {<<: *usual, team: Zeke, zone: caboose}
      Guard Pruitt: {team: the railroad, zone: tender, grit: 1}

  The Calders ride in:
    rule: fight
    text: |
      > It is ten past noon, and every shutter in Dry Fork has just closed. Ma Calder sits her mule by the stable, lighting
      > a cigar. “You have until I finish this,” she calls, “to sign over the wells.” It is a very short cigar.

      Somebody has paid the Calders to run the town off its water. Fight until one side is out.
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
      Boone Calder: {team: gang, zone: stable}
      Lefty: {team: gang, zone: street, minor: yes}
      Dutch: {team: gang, zone: street, minor: yes}
      Slim: {team: gang, zone: rooftop, minor: yes}
      Little Asa: {team: gang, zone: rooftop, joins at: 4}
      Moss: {team: gang, zone: street, minor: yes, joins at: 4}
      Cousin Eli: {team: gang, zone: stable, joins at: 5}

  The Dry Fork stage:
    rule: fight
    text: |
      > The town's petition is in the strongbox, the judge is six miles off, and Hattie has never once been late. Then
      > somebody on the roof asks why that dust cloud is wearing hats.

      The whole map moves with the coach. Use the {{ lookup(stage_road_map, "trail").pose }} figure on the trail and the
      roadside, the {{ lookup(stage_road_map, "luggage rack").pose }} one on the rack, and the
      {{ lookup(stage_road_map, "driver's box").pose }} one in the box. Inside, lay the
      {{ lookup(stage_road_map, "coach").scenery }} overlay on a standing figure.

      **The job:** the gang must set the brake in the driver's box, which takes {{ brake_cards }} {{ "card" if
      brake_cards == 1 else "cards" }}, by the end of round {{ brake_rounds }}. After that the coach is at the courthouse.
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
      Dutch: {team: gang, zone: roadside, minor: yes}
      Slim: {team: gang, zone: trail, minor: yes}
      Moss: {team: gang, zone: roadside, minor: yes, joins at: 4}
      Boone Calder: {team: gang, zone: trail, joins at: 5}

  The company's safe:
    rule: fight
    text: |
      > The night train slows for Widow's Trestle, and nobody notices that it has gained some passengers. Two cars up, in
      > a safe the size of a stove, is the forged deed to every well in Dry Fork.

      On the roof, use the {{ lookup(mail_train_map, "roof").pose }} figure.

      **The job:** the players must open the safe in the mail car, which takes {{ safe_cards }} {{ "card" if
      safe_cards == 1 else "cards" }}, by the end of round {{ safe_rounds }}. After that the train is inside the fort.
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
      Agent Stroud: {team: railroad, zone: tender}
      Lefty: {team: railroad, zone: mail car, minor: yes}
      Dutch: {team: railroad, zone: flatcar, minor: yes}
      Black Jack Tull: {team: railroad, zone: tender, joins at: 4}
      Cousin Eli: {team: railroad, zone: mail car, joins at: 5}

sections:
  - title: Scenes to learn on
    new page: yes
    text:
      - |
        Each of these teaches one thing: a gunfight, a brawl and a job. Lay out the zone cards as the map shows, and put
        the standees on them. Any character can stand in for the one named. No foe here is a minor one.
      - scene: Trouble on Main Street
      - scene: Last orders
      - scene: The mail train

  - title: An evening in Dry Fork
    text:
      - |
        The railroad wants Dry Fork's water. Play the next three scenes in order, with three to five players.

        Each player picks a character for the whole evening. The players' team comes first in each table: share out its
        starting places, whichever names they bear. Leave out every row that *joins at* more players than you have.

        Named foes start with full grit and ammo, and use the [ordinary techniques](#techniques). Keep track of them on
        the sheet called The Gang.

        Between scenes, everyone heals and reloads. Whoever was killed was only left for dead, and may come back with a
        scar and a grudge. That goes for the foes too.
      - break: page
      - art: {file: art/street.svg, description: "At noon a deputy stands in the street, facing a gang."}
      - scene: The Calders ride in
      - |
        **Who they are.** *Ma Calder* has buried three husbands, two of them dead. *Boone* does as she says, a little
        late. *Little Asa* is the biggest, and is afraid of ladders. *Cousin Eli* is just out of jail, and blames everyone.

        **Playing the gang.** Ma stays behind cover and lets the hired guns draw fire. The boys shoot a cover card away
        before they try for a kill, and cross the street when they are holding clubs.

        **Stunts to allow.** Stampede the horses down the street. Drop the saloon's sign on somebody. Roll a keg out
        for cover.

        **If it drags.** Once Ma is down, the rest will leave if anybody lets them. If the town is losing, she stops to
        gloat, and offers the players their lives for their boots.

        **Afterwards.** Win or lose, somebody finds Ma's pay: new coin, in a railroad envelope. The town draws up a
        petition, and it must reach the judge.
      - break: page
      - art: {file: art/stage.svg, description: "A stagecoach and four horses run from two riders."}
      - scene: The Dry Fork stage
      - |
        **Who they are.** *Black Jack Tull* robs coaches by appointment, and lifts his hat to passengers. If nobody plays
        *Hattie*, she has been winged, and whoever starts in the box has the reins.

        **Playing the gang.** Everyone makes for the driver's box. They need not win the fight, only outnumber the
        players there for long enough to haul on the brake.

        **Stunts to allow.** Kick a trunk off the rack at a rider. Swing out of the door and up to the box. Take a bend
        on two wheels.

        **Afterwards.** If the petition gets through, the judge says that the railroad holds a deed, and that he would
        dearly like to see it. If not, Tull boasts of it. Either way, it is on tonight's train.
      - break: page
      - art: {file: art/train.svg, description: "A train crosses a trestle, with a gunfight on its roof."}
      - scene: The company's safe
      - |
        **Who they are.** *Guard Pruitt* is a month from his pension, and mentions it. *Agent Stroud* forged the deed
        herself, and is proud of the penmanship. The rest were hired at the last water stop, and may look familiar.

        **Playing the railroad.** Crowd into the mail car, since the players cannot work unless they outnumber you there.
        Grapple whoever is at the safe.

        **Stunts to allow.** Drop through the skylight. Duck for a tunnel that a guard has not seen. Uncouple the
        caboose with a guard still on it.

        **Getting off.** Once the safe is open, ask each player how they leave a moving train. Whatever they say works.

        **Afterwards.** With the deed, the town keeps its water and the drinks are on Dolores. Without it, the players
        are wanted in three counties, and you have next week's game.
