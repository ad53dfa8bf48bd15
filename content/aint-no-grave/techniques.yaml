tables:
  techniques:
    Thrillin' Heroics:
      hand: Pair
      text: >-
        Pull off a stunt that has no business working. You may tweak the scenery to suit: there happens
        to be a rope, a wagon, a loose plank.
      effects: [feat]
    Fast Draw:
      hand: Two Pair
      text: Shoot. Your target gets no counter.
      effects: [shoot, no counter]
    Catch Your Breath:
      hand: Three of a Kind
      text: Reload, and bring your grit back up to {{ most_grit }}.
      effects: [reload, regain grit: most_grit]
    Greased Lightning:
      hand: Straight
      text: Cut in on somebody's action with the basic action of any suit. Yours happens first.
      effects: [interrupt, any action]
    Trick Shot:
      hand: Flush
      text: Shoot, and either take away your target's cover card first, or pick a target you cannot see.
      ways:
        strip cover: [shoot, strip cover]
        ricochet: [shoot, ignore sight]
    Dead Eye:
      hand: Full House
      text: Name a body part, then shoot. Hit, and no grit will make a graze of it.
      effects: [shoot, called shot]
    Fan the Hammer:
      hand: Four of a Kind
      text: Shoot once each at as many enemies as you can see and have ammo for.
      effects: [shoot, every target]
    Ace in the Hole:
      hand: Straight Flush
      text: Shoot without tossing. Wound whichever part you please, with no graze, or knock their gun away.
      effects: [shoot, sure hit]
    Dead to Rights:
      hand: Royal Flush
      text: >-
        You or a friend make a demand of each enemy you have cornered. Whoever agrees will keep their word.
        Either way, you may kill them.
      effects: [demand]

  # A set of our own, for those who would sooner use their fists. It is made of the same effects.
  saloon tricks:
    Sucker Punch:
      hand: Pair
      text: Punch an enemy in your zone while they are still talking. They get no counter.
      effects: [punch: punch_grit, no counter]
    Over the Bar:
      hand: Two Pair
      amount: 1
      text: Take cover, in a zone that has some, and find a bottle there. Regain {{ amount }} grit.
      effects: [take cover, regain grit: amount]
    Hair of the Dog:
      hand: Three of a Kind
      amount: 2
      text: Some for the cut and the rest for you. Rub out all your grazes, and regain {{ amount }} grit.
      effects: [patch up, regain grit: amount]
    Up the Sleeve:
      hand: Straight
      amount: 4
      text: Cut in on somebody's action to reload and draw {{ amount }} cards.
      effects: [interrupt, reload, draw: amount]
    Bullwhip:
      hand: Flush
      text: Flick the gun from the hand of an enemy you can see. They get no counter.
      effects: [disarm, at range, no counter]
    Hogtie:
      hand: Full House
      amount: 2
      text: Punch an enemy in your zone for {{ amount }} grit and grapple them too. They get no counter.
      effects: [punch: amount, grapple, no counter]
    Clear the Room:
      hand: Four of a Kind
      amount: 3
      text: Swing a bench. Punch every enemy in your zone for {{ amount }} grit.
      effects: [punch: amount, every target]
    Lights Out:
      hand: Straight Flush
      text: Knock out an enemy in your zone, whatever grit they have. They get no counter.
      effects: [knock out, no counter]
    Last Call:
      hand: Royal Flush
      text: Bring the roof down. Knock out every enemy you can see. They get no counter.
      effects: [knock out, every target, at range, no counter]
