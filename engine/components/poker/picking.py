"""Which cards make a hand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, combinations, product

from ..cards import Card, Cards
from .bitmasks import mask_of
from .shapes import Aces, Need, Shape, patterns

_Piles = list[tuple[int, list[Card]]]
"""For each need of a pattern, how many cards it wants, and those that would do."""


@cache
def _patterns(shape: Shape, aces: Aces) -> list[tuple[int, tuple[Need, ...]]]:
    return [(mask_of(need.rank for need in needs if need.rank), needs) for needs in patterns(shape, aces)]


def _within_reach(shape: Shape, aces: Aces, naturals: list[Card], jokers: int) -> Iterator[_Piles]:
    piles: dict[tuple[int, str], list[Card]] = {}
    ranked, suited = bool(shape.sets or shape.run), shape.suited
    for card in naturals:
        piles.setdefault((card.rank * ranked, card.suit * suited), []).append(card)
    absent = ~mask_of({card.rank for card in naturals})
    for ranks, needs in _patterns(shape, aces):
        if (ranks & absent).bit_count() <= jokers:
            found = [(count, piles.get((rank, suit), [])) for count, rank, suit in needs]
            if sum([count - len(pile) for count, pile in found if count > len(pile)]) <= jokers:
                yield found


def _split(cards: Iterable[Card]) -> tuple[list[Card], list[Card]]:
    held = list(cards)
    return [card for card in held if card.rank], [card for card in held if card.is_joker]


def best_cards(shape: Shape, aces: Aces, cards: Iterable[Card]) -> Cards:
    """The highest cards that make the hand, with each Joker where it stands in. None, if none do."""
    naturals, jokers = _split(cards)
    naturals.sort(key=lambda card: aces.ranks.index(card.rank))
    reached = _within_reach(shape, aces, naturals, len(jokers))
    # A Joker on its own could be any rank: show it beside the cards it helps.
    piles = min(reached, key=lambda piles: not any(pile for _, pile in piles), default=[])
    wild = iter(jokers)
    return Cards(pile[n] if n < len(pile) else next(wild) for count, pile in piles for n in range(count))


def all_ways(shape: Shape, aces: Aces, cards: Iterable[Card]) -> list[Cards]:
    """Each different selection that makes the hand, the highest first."""
    naturals, jokers = _split(cards)
    ways: dict[tuple[int, ...], Cards] = {}
    for piles in _within_reach(shape, aces, naturals, len(jokers)):
        choices = [
            [
                some
                for size in range(min(count, len(pile)), max(0, count - len(jokers)) - 1, -1)
                for some in combinations(pile, size)
            ]
            for count, pile in piles
        ]
        for parts in product(*choices):
            picked = tuple(chain.from_iterable(parts))
            for wild in combinations(jokers, shape.size - len(picked)):
                ways.setdefault(tuple(sorted(map(id, picked + wild))), Cards(picked + wild))
    return list(ways.values())
