"""Turns the cards that an example left unseen into named ones, one at a time, each way with its chance."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from ..procedures.game import Run


def ways_to_name_a_card(run: Run) -> Iterator[tuple[Fraction, Run]]:
    """Copies of the run with fewer unseen cards. There are none if it has no unseen card."""
    state = run.state
    if not state.unseen:
        return
    first_group = next(iter(state.unseen.values()))
    group = [number for number, own in state.unseen.items() if own == first_group]
    piles = Counter(state.where[number] for number in group)
    smallest = min(piles, key=piles.__getitem__)
    if len(piles) == 1 and not state.layout.pile(smallest).is_ordered:
        # The pile holds them all, and which is which makes no difference.
        branch = run.copy()
        for number in group:
            branch.state.identify(number, number)
        yield Fraction(1), branch
        return
    stand_in = next(number for number in group if state.where[number] == smallest)
    likes = Counter(state.seating.cards[number].like for number in group)
    for like, copies in likes.items():
        branch = run.copy()
        branch.state.identify(stand_in, next(n for n in group if state.seating.cards[n].like == like))
        yield Fraction(copies, len(group)), branch
