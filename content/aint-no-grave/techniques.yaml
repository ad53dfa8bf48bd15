tables:
  techniques:
    Thrillin' Heroics:
      hand: Pair
      quote: “It looked shorter from the roof.”
      text: >-
        Pull off a stunt that has no business working. You may tweak the scenery to suit: there happens
        to be a rope, a wagon, a loose plank.
      effects: [feat]
    Fast Draw:
      hand: Two Pair
      quote: “You blinked.”
      text: Shoot. Your target gets no counter.
      effects: [shoot, no counter]
    Catch Your Breath:
      hand: Three of a Kind
      quote: “Give me a minute. I'll be right out.”
      text: Reload, and bring your grit back up to {{ most_grit }}.
      effects: [reload, regain grit: most_grit]
    Greased Lightning:
      hand: Straight
      quote: “Hold that thought.”
      text: Cut in on somebody's action with the basic action of any suit. Yours happens first.
      effects: [interrupt, any action]
    Trick Shot:
      hand: Flush
      quote: “Off the bell, off the pump, and good night.”
      text: Take away your target's cover card, and shoot. Or shoot at somebody who is out of sight.
      ways:
        strip cover: [shoot, strip cover]
        ricochet: [shoot, ignore sight]
    Dead Eye:
      hand: Full House
      quote: “Third button. Don't fidget.”
      text: >-
        Call a body part, then shoot. {{ "If the chip touches that part, the hit" if called_shots == "must touch"
        else "Any hit lands on that part, and" }} cannot be grazed.
      effects: [shoot, called shot]
    Fan the Hammer:
      hand: Four of a Kind
      quote: “No need to push. There's plenty.”
      text: Shoot at any number of enemies in sight, once each, for as long as your ammo lasts.
      effects: [shoot, every target]
    Ace in the Hole:
      hand: Straight Flush
      quote: “Your hat or your head. I'm easy.”
      text: Shoot without tossing. Wound whichever part you please, with no graze, or knock their gun away.
      effects: [shoot, sure hit]
    Dead to Rights:
      hand: Royal Flush
      quote: “Let's talk about your future.”
      text: >-
        You or a friend make a demand of each enemy you have cornered. Whoever agrees will keep their word.
        Either way, you may kill them.
      effects: [demand]

  # A set of our own, for those who would sooner use their fists. It is made of the same effects.
  saloon tricks:
    Sucker Punch:
      hand: Pair
      quote: “Say, is that your horse?”
      text: Punch an enemy in your zone while they are still talking. No counter.
      effects: [punch: punch_grit, no counter]
    Over the Bar:
      hand: Two Pair
      quote: “Don't mind me, Sam.”
      amount: 1
      text: Take cover, in a zone that has some, and find a bottle there. Regain {{ amount }} grit.
      effects: [take cover, regain grit: amount]
    Hair of the Dog:
      hand: Three of a Kind
      quote: “Purely medicinal.”
      amount: 2
      text: Some for the cut and the rest for you. Rub out all your grazes, and regain {{ amount }} grit.
      effects: [patch up, regain grit: amount]
    Up the Sleeve:
      hand: Straight
      quote: “Now how did those get there?”
      amount: 4
      text: Cut in on somebody's action to reload and draw {{ amount }} {{ "card" if amount == 1 else "cards" }}.
      effects: [interrupt, reload, draw: amount]
    Bullwhip:
      hand: Flush
      quote: “We check those at the door.”
      text: Flick the gun from the hand of an enemy you can see. No counter.
      effects: [disarm, at range, no counter]
    Hogtie:
      hand: Full House
      quote: “Quit squirming, it's a good knot.”
      amount: 2
      text: Punch an enemy in your zone for {{ amount }} grit and grapple them too. No counter.
      effects: [punch: amount, grapple, no counter]
    Clear the Room:
      hand: Four of a Kind
      quote: “This round's on me.”
      amount: 3
      text: Swing a bench. Punch every enemy in your zone for {{ amount }} grit.
      effects: [punch: amount, every target]
    Lights Out:
      hand: Straight Flush
      quote: “Mind the piano.”
      text: Knock out an enemy in your zone, whatever grit they have. No counter.
      effects: [knock out, no counter]
    Last Call:
      hand: Royal Flush
      quote: “You don't have to go home.”
      text: Bring the roof down. Knock out every enemy you can see. No counter.
      effects: [knock out, every target, at range, no counter]
