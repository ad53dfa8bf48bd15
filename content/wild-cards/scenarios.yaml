scenarios:
  The bounty hunter:
    rule: fight
    text: >-
      **Any suit.** Mercer has followed Desperado across two territories, and is waiting outside the livery stable.
    show: [spades, hearts, diamonds, clubs, wounds]
    given:
      method: cards
      suit: Diamonds
      dealer agrees: yes
      Desperado:
      Mercer: {spades: 3, hearts: 1, diamonds: 2, clubs: 2, wounds: 5, enemy: yes}

  Ambush at the ford:
    rule: fight
    set: {empty suit: new hand}
    text: >-
      **Diamonds only,** with fresh hands. Bandito and his cousins rise out of the reeds while Desperado is knee-deep
      in the river. Each takes his own turn, and none of them can take a bullet.
    show: [diamonds, wounds]
    given:
      method: dice
      suit: Diamonds
      Desperado:
      Bandito:
      Chuco: {like: Bandito, diamonds: 2}
      Flaco: {like: Bandito, diamonds: 2}

  Last man standing:
    rule: fight
    set: {empty suit: new hand}
    text: >-
      **Clubs only,** with fresh hands. It is a bare-knuckle bout behind the saloon, and the crowd will have no tricks.
    show: [clubs, wounds]
    given:
      method: cards
      suit: Clubs
      Desperado:
      Big Lars: {clubs: 3, wounds: 6, enemy: yes}

playtest:
  caveat: >-
    This is a model: simulated players pick their strongest suit, take their enemies in the order listed, and never
    run or give up. A fight that stalls is called off.
  players: sensible
  measures:
    Winner: winner
    Ending: ending
    Contests: rounds

  questions:
    Dice against cards:
      text: How often Desperado wins.
      heading: Scene
      measure: winner == "Desperado"
      rows:
        The bounty hunter: {scenario: The bounty hunter}
        Ambush at the ford: {scenario: Ambush at the ford}
        Last man standing: {scenario: Last man standing}
      columns: &methods
        Dice: {given: {method: dice}}
        Cards: {given: {method: cards}}
      printed runs: 100

    The evening's fights:
      text: >-
        How often the first four ready-made characters win. They take the gang first, and have gained nothing from
        a plan.
      heading: Fight
      measure: winner == "the posse"
      rows: &fights
        The Brass Rail: {scenario: Brawl at the Brass Rail}
        Buzzard Gap: {scenario: Rifles in Buzzard Gap}
        Fort Solace: {scenario: Showdown at Fort Solace}
      columns: *methods
      printed runs: 50

    The size of the posse:
      text: How often the posse wins.
      heading: Fight
      measure: winner == "the posse"
      rows: *fights
      columns:
        Three, dice: {given: {posse: 3, method: dice}}
        Three, cards: {given: {posse: 3, method: cards}}
        Five, dice: {given: {posse: 5, method: dice}}
        Five, cards: {given: {posse: 5, method: cards}}

    How fast a hand clogs:
      text: >-
        How often Desperado has already been caught with nothing to play, when every contest is in one suit and there
        are no fresh hands.
      scenario: Last man standing
      set: {empty suit: play nothing}
      heading: By contest
      measure: Desperado.first_stuck > 0 and Desperado.first_stuck <= row
      given: {most rounds: 8, Desperado: {wounds: 99}, Big Lars: {wounds: 99}}
      rows: {1: , 2: , 3: , 4: , 6: , 8: }
      columns:
        Score 1: {given: {Desperado: {clubs: 1, gun: 6♦, spades: 3, diamonds: 2}}}
        Score 3: {}
