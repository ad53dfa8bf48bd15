"""Poker as the rules read: try every few cards, and every card that each Joker could be.

It is slow and plainly right. The quick versions are tested against it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, combinations_with_replacement

from rulepress.engine.components.cards import RANKS, UNSEEN, Card
from rulepress.engine.components.poker.ladder import Ladder
from rulepress.engine.components.poker.shapes import SHAPES, Aces, Shape


def makes(name: str, cards: Sequence[Card], aces: Aces) -> bool:
    """Whether exactly these cards make the hand."""
    shape = SHAPES[name]
    naturals = [card for card in cards if not card.is_joker]
    if len(cards) != shape.size or UNSEEN in cards:
        return False
    if shape.suited and len({card.suit for card in naturals}) > 1:
        return False
    return any(
        _fits(shape, [*(card.rank for card in naturals), *wild], aces)
        for wild in combinations_with_replacement(RANKS, len(cards) - len(naturals))
    )


def _fits(shape: Shape, ranks: list[int], aces: Aces) -> bool:
    if shape.run:
        return any(set(ranks) == set(run) for run in shape.runs(aces))
    if shape.sets:
        return sorted(Counter(ranks).values()) == sorted(shape.sets) and ranks[0] in shape.ranks(aces)
    return True


def best_rung(ladder: Ladder, cards: Sequence[Card]) -> int:
    for rung, name in reversed(list(enumerate(ladder.rungs, 1))):
        if any(makes(name, some, ladder.aces) for some in combinations(cards, SHAPES[name].size)):
            return rung
    return 0
