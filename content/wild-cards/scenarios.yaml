scenarios:
  The bounty hunter:
    rule: fight
    text: >-
      Mercer has followed Desperado across two territories, and is waiting outside the livery stable.
      Each may try any suit that he can make a case for.
    show: [spades, hearts, diamonds, clubs, wounds]
    given:
      method: cards
      suit: Diamonds
      dealer agrees: yes
      Desperado:
      Mercer: {spades: 3, hearts: 1, diamonds: 2, clubs: 2, wounds: 5, enemy: yes}

  Ambush at the ford:
    rule: fight
    text: >-
      Bandito and his cousins rise out of the reeds while Desperado is knee-deep in the river. It is all down
      to speed, and none of them can take a bullet.
    show: [spades, hearts, diamonds, clubs, wounds]
    given:
      method: dice
      suit: Diamonds
      Desperado:
      Bandito:
      Chuco: {like: Bandito, diamonds: 2}
      Flaco: {like: Bandito, diamonds: 2}

  Last man standing:
    rule: fight
    text: >-
      A bare-knuckle bout behind the saloon. The crowd will have Clubs and nothing else, so a hand of cards
      soon runs dry.
    show: [clubs, wounds]
    given:
      method: cards
      suit: Clubs
      Desperado:
      Big Lars: {clubs: 3, wounds: 6, enemy: yes}

playtest:
  caveat: >-
    This is a model: simulated players trade contests until one side is out, and always shoot at the first
    enemy standing. A fight that stalls is called off.
  players: sensible
  measures:
    Winner: winner
    Ending: ending
    Contests: rounds

  questions:
    Dice against cards:
      text: How often Desperado wins each scene.
      heading: Scene
      measure: winner == "Desperado"
      rows:
        The bounty hunter: {scenario: The bounty hunter}
        Ambush at the ford: {scenario: Ambush at the ford}
        Last man standing: {scenario: Last man standing}
      columns:
        Dice: {given: {method: dice}}
        Cards: {given: {method: cards, most rounds: 30}}
      compare: Dice
      printed runs: 150

    How fast a hand clogs:
      text: How often Desperado has already been caught with nothing to play, when every contest is in one suit.
      scenario: Last man standing
      heading: By contest
      measure: Desperado.first_stuck > 0 and Desperado.first_stuck <= row
      given: {most rounds: 8, Desperado: {wounds: 99}, Big Lars: {wounds: 99}}
      rows: {1: , 2: , 3: , 4: , 6: , 8: }
      columns:
        Score 1: {given: {Desperado: {clubs: 1, gun: 6♦, spades: 3, diamonds: 2}}}
        Score 3: {}
      printed runs: 150

# The back of the Dealer's sheet.
reference:
  - title: Scenes to play
    new page: yes
    text:
      - Each is ready for Desperado, or for a character of your own in his boots. The scores include the Gun.
      - scene: The bounty hunter
      - scene: Ambush at the ford
      - scene: Last man standing

  - title: What to expect
    text:
      - >-
        Simulated players fought these scenes both ways. Cards favour whoever can keep on playing them, so let
        your players change suits, or their hands will choke.
      - answer: {question: Dice against cards, caption: Dice against cards, as: chart}
      - answer: {question: How fast a hand clogs, caption: How fast a hand clogs}

  - title: What the dice will do
    text:
      - odds: {of: "roll(lowest_score + gun_bonus, die)", as: chart, caption: "A score of {{ lowest_score + gun_bonus }}"}
      - odds: {of: "roll(highest_score, die)", as: chart, caption: "A score of {{ highest_score }}"}
      - odds: {of: "roll(highest_score + gun_bonus, die)", as: chart, caption: "A score of {{ highest_score + gun_bonus }}"}
