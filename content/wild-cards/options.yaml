# Where the original is silent or says two things. The first choice is the one in use.
options:
  matching the difficulty:
    title: Matching the difficulty
    choices:
      fails: A total that only equals the difficulty fails.
      succeeds: A total that equals the difficulty succeeds too.

  showing cards:
    title: Showing cards
    choices:
      together: In a contest, both sides lay their cards face down, and turn them up together.
      one by one: Whoever started a contest plays first, face up, and the other side answers.

  card ties:
    title: Ties with cards
    choices:
      play again: >-
        When totals tie, both sides discard, refill and play again in the same suits.
        If neither plays a card, the contest ends with no result.
      defender wins: When totals tie, the side that did not start the contest wins.

  empty suit:
    title: No card of the suit
    choices:
      play nothing: >-
        If you hold nothing that you can play, your total is 0. You may still ask the Dealer
        for another suit.
      new hand: >-
        If you hold nothing that you can play, discard your whole hand and draw a new one, once.
        If that is no better, your total is 0.

  extra wound for:
    title: The extra wound
    choices:
      outright win: >-
        Only an outright win earns it: there is none when both sides played one, and playing several
        earns no more.
      any win: >-
        Any win with an {{ outright_card }} earns it, even against another. Playing several earns no more.

  gun draw:
    title: Drawing the Gun
    choices:
      the rest: The Guns are drawn from the cards that remain, so no drawn Gun is an {{ outright_card }}.
      those set aside: The Guns are drawn from the cards that were set aside.
