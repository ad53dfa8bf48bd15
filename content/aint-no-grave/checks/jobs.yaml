# Checked but not printed: the size of each job, on which the balance of its scene rests.
examples:
  - title: The first card of the search
    rule: action
    given:
      marshal: {objective: {team: Zeke, zone: street, cards: mailbag_cards, rounds: mailbag_rounds}}
      Zeke: {plays: 4♣, does: improvise}
      Ada: {zone: porch}
    text: "[Zeke works at the job], which leaves [2](work_left) cards to go by the end of round [3](last_round)."

  - title: The first card of the brake
    rule: action
    given:
      marshal: {objective: {team: Zeke, zone: street, cards: brake_cards, rounds: brake_rounds}}
      Zeke: {plays: 4♣, does: improvise}
      Ada: {zone: porch}
    text: "[Zeke works at the job], which leaves [2](work_left) cards to go by the end of round [3](last_round)."

  - title: The first card of the safe
    rule: action
    given:
      marshal: {objective: {team: Zeke, zone: street, cards: safe_cards, rounds: safe_rounds}}
      Zeke: {plays: 4♣, does: improvise}
      Ada: {zone: porch}
    text: "[Zeke works at the job], which leaves [4](work_left) cards to go by the end of round [3](last_round)."
