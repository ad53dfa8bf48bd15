# An evening's adventure. Each fight is simulated for `posse` players, who are the first of those listed.
scenarios:
  Brawl at the Brass Rail:
    rule: fight
    set: &fresh {empty suit: new hand}
    text: >-
      **Hearts or Clubs,** with fresh hands. The guns are hanging by the door, so it is fists, chairs and hard
      words. The teamsters are a gang. Ox can lift a piano, but he cannot bear to be laughed at.
    show: [hearts, clubs, wounds per player]
    listed: [Teamsters, Ox Hanlon]
    given:
      <<: &posse
        method: dice
        posse: 4
        chosen targets: yes
        Desperado: &rider {team: the posse}
        Josie Lark: *rider
        Doc Tolliver: *rider
        Paloma Reyes: *rider
        Amos Bell: *rider
      suits: [Hearts, Clubs]
      Teamsters: {<<: &foe {enemy: yes, team: the gang}, hearts: 2, clubs: 2, wounds per player: 1}
      Ox Hanlon: {<<: *foe, hearts: 1, clubs: 3, wounds per player: 1}

  Rifles in Buzzard Gap:
    rule: fight
    set: *fresh
    text: >-
      **Spades or Diamonds,** with fresh hands. Shoot back at the smoke, or ride hard for the rocks. The
      bushwhackers are a gang. Sal has the high ledge and never hurries.
    show: [spades, diamonds, wounds per player]
    listed: [Bushwhackers, Silent Sal]
    given:
      <<: *posse
      suits: [Spades, Diamonds]
      Bushwhackers: {<<: *foe, spades: 2, diamonds: 2, wounds per player: 2}
      Silent Sal: {<<: *foe, spades: 4, diamonds: 1, wounds per player: 1}

  Showdown at Fort Solace:
    rule: fight
    text: >-
      **Any suit.** There are walls to shoot from, horses to stampede, a cannon to tip over, and men who have not been
      paid either. The troopers are a gang. The Colonel fights with his voice, and it has never yet been disobeyed.
    show: [spades, hearts, diamonds, clubs, wounds per player]
    listed: [Troopers, Colonel Strake]
    given:
      <<: *posse
      suits: [Spades, Hearts, Diamonds, Clubs]
      Troopers: {<<: *foe, spades: 3, hearts: 3, diamonds: 3, clubs: 3, wounds per player: 1}
      Colonel Strake: {<<: *foe, spades: 2, hearts: 4, diamonds: 2, clubs: 1, wounds per player: 2}

sections:
  - title: The Bitter Creek payroll
    new page: yes
    text:
      - art: {file: art/trail.svg, description: The posse rides towards a ruined fort.}
      - |
        This is an evening's play for three to five players, with dice or with cards. Only the Dealer should read on.

        **What has happened.** Colonel Strake owns the Bitter Creek mine, and the mine is worked out. Rather than pay
        his men, he has had his own payroll stolen. When they walk off the job, he will collect the insurance and
        leave the territory. The chest is at Fort Solace, a ruin two days' ride to the north.

        **The posse.** Each of these has a sheet in the kit. With fewer players, take them from the top. The scores
        include the Gun.
      - table:
          name: characters
          heading: Character
          rows: [Desperado, Josie Lark, Doc Tolliver, Paloma Reyes, Amos Bell]
          columns:
            ♠: {formula: spades + gun_bonus * (suit(gun) == "Spades")}
            ♥: {formula: hearts + gun_bonus * (suit(gun) == "Hearts")}
            ♦: {formula: diamonds + gun_bonus * (suit(gun) == "Diamonds")}
            ♣: {formula: clubs + gun_bonus * (suit(gun) == "Clubs")}
            Gun: "{{ gun }}"
      - |
        **Running it.** A night's rest comes before each fight, so everyone starts it unhurt. Spread the enemies' fire
        by going for whoever has the most Wounds left. A failed test never stops the story: the posse gets there
        anyway, and pays for it. Each test is [Easy, Tricky or Hard](#for-the-dealer).
    sections:
      - title: Payday
        text:
          - read aloud: >-
              It is payday in Bitter Creek, and the pay wagon has just rolled in with no driver and no chest. Sixty
              miners stand in the street, very quiet. Their foreman, Mrs. Oakes, takes off her hat and passes it round.
              It comes back with eleven dollars and a watch in it, and she holds it out to you.
          - |
            Ask each player who they know in that crowd. Then let them look into it.

            - **The wagon** (♠, Easy). The bullet holes were made from the inside.
            - **The driver,** Pop Wiley, who limps in at dusk (♥, Tricky). He was paid to stop, and is ashamed. On a
              failure he tells them anyway, and then warns the Colonel: add a trooper at the fort.
            - **The mine office** (♣ or ♦ to get in, Tricky). The payroll was insured last week, for double. On a
              failure they get the policy, but the sheriff fines them the eleven dollars.

            Every trail leads to Ox Hanlon, a teamster who is buying drinks with new silver.
          - scene: Brawl at the Brass Rail
          - |
            **If they win,** Ox owns up that he hauled a heavy chest north through Buzzard Gap. **If they lose,** they
            wake in the horse trough, and the piano player tells them the same for the price of the watch.

      - title: The trail north
        text:
          - read aloud: >-
              The wagon ruts run north across the salt flat, straight as a rule. By noon there is a wall of brown dust
              behind you, and ahead of you the river is over its banks.
          - |
            Give each trouble to a different rider. Let the others say how they help, and if it is clever, make the test
            a step easier.

            - **Outrun the dust storm** (♦, Tricky), or lose the pack mule and the coffee.
            - **Haul the ferry across** (♣, Hard), or swim for it and lose something dear.
            - **Win over the ferryman's widow** (♥, Tricky). She has a bed for the night in any case, and for friends
              she has news of a drain under the wall of Fort Solace.

            In the morning the ruts enter a canyon. There are no birds in it.
          - scene: Rifles in Buzzard Gap
          - |
            **If they win,** they find the Colonel's orders in Sal's hatband, signed. **If they lose,** they are carried
            to the fort and locked in the guardhouse overnight. Breaking out is Tricky, in any suit. On a failure, they
            are marched out at dawn to be shot, and the last fight starts there.

      - title: The fort
        text:
          - read aloud: >-
              The sun comes up on a broken stockade and a flag with the colour gone out of it. In the yard, men in old
              army coats are roping a chest onto a buckboard. A bald gentleman stands over them, winding his watch.
          - |
            Ask for a plan, and have its author make one test in the suit that fits it: Hard, or Easy if it uses the
            drain. On a success, a trooper is out before the fight starts. If the posse shows the troopers the insurance
            policy or the signed orders, another rides away.
          - scene: Showdown at Fort Solace
          - |
            **If they win,** the chest holds every dollar, and the Colonel offers them half of it to forget the way
            home. Let them talk that over. **If they lose,** he leaves them tied to the flagpole and makes for the
            railhead. Sixty miners arrive an hour later, with spare horses, and that is next week's game.

      - title: Who they will meet
        text: |
          - **Mrs. Oakes,** the foreman, has buried a husband out of that mine. She counts everything aloud.
          - **Pop Wiley** drove for thirty years without losing a parcel. He took the money for his sick wife.
          - **Ox Hanlon** believes whatever he was told last, and is friendly to anyone who has knocked him down.
          - **Silent Sal** works for cash in advance, and will change sides for more of it.
          - **Colonel Strake** is courteous, punctual and never raises his voice. He was never a colonel.

      - title: If the night is young
        text: |
          - **The ride home.** Bandito and his cousins have heard about the chest, and are waiting at the ford. Run them
            as a gang of outlaws.
          - **The trial.** The judge is the Colonel's brother-in-law. Play it as a fight in Hearts or Spades, with the
            jury as a gang and the judge as a boss.
          - **One last blast.** Mrs. Oakes thinks that the seam goes on behind the old flooded gallery. Getting the
            powder down there is Tricky, and getting out again is Hard.
          - **An old debt.** Mercer, the bounty hunter, rides in with a poster of Desperado. Will the town give him up?
