rules:
  # The arithmetic. Examples, odds tables and the rules in Python below all use these.
  starting wounds:
    given: [gun score, clubs]
    steps:
      wounds: gun_score + clubs

  verdict:
    given: [total, difficulty, automatic: false]
    steps:
      succeeds: >-
        automatic or total > difficulty
        or (total == difficulty and matching_the_difficulty == "succeeds")

  suit roll:
    given: [score]
    steps:
      dice: roll(score, die)

  dice contest:
    each side:
      given: [score]
      steps:
        dice: suit_roll(score)
        total: sum(dice)
    winner: highest total
    on tie: roll again
    says:
      - "{side} rolls {dice} = {total}"
      - both roll again: tie

  # A play is legal if all its cards are playable. House rules may also take `score` and `laid down`.
  playable cards:
    given: [cards, suit]
    steps:
      playable: only(cards, suit, "Joker")

  card play:
    given: [cards]
    steps:
      automatic: count(cards, "Ace", "Joker") > 0
      total: sum(cards)

  # For the Dealer's odds: the best play from a freshly dealt hand.
  fresh hand:
    given: [score, suit: '"Spades"']
    steps:
      hand: draw(hand_size)
      playable: playable_cards(hand, suit).playable
      # While Aces and Jokers are the highest cards, only the best few need looking at, which is much quicker.
      looked at: score if lowest(ace, joker) > highest(jack, queen, king) else hand_size
      automatic: card_play(keep_highest(playable, looked_at)).automatic
      total: card_play(keep_highest(playable, score)).total

  # Hands, turns and wounds.
  character: {python: character}
  test: {python: test}
  contest: {python: contest}
  initiative: {python: initiative}
  fight: {python: fight}

synonyms:
  success: [succeeds]
  failure: [fails]
