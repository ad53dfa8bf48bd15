"""Which hands some cards hold, in a few microseconds. Ranks are bits, and so are hands."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from ..cards import Card
from .shapes import HAND_SIZE, SHAPES, Aces

BITS = {name: 1 << n for n, name in enumerate(SHAPES)}
_OF_A_KIND = ("High Card", "Pair", "Three of a Kind", "Four of a Kind", "Five of a Kind")
UP_TO_A_KIND = tuple(sum(BITS[name] for name in _OF_A_KIND[:size]) for size in range(HAND_SIZE + 1))


def mask_of(ranks: Iterable[int]) -> int:
    return sum(1 << rank for rank in ranks)


class Finder:
    def __init__(self, aces: Aces) -> None:
        self.runs = [mask_of(run) for run in aces.runs]
        self.high = mask_of(SHAPES["Jacks or Better"].ranks(aces))
        self.gaps = cache(self._gaps)

    def _gaps(self, ranks: int) -> int:
        """How many Jokers these ranks need for a straight."""
        return min((run & ~ranks).bit_count() for run in self.runs)

    def hands(self, cards: Iterable[Card]) -> int:
        jokers = ones = twos = threes = fours = fives = 0
        suits: dict[str, list[int]] = {}
        for card in cards:
            if not card.rank:
                jokers += card.is_joker
                continue
            bit = 1 << card.rank
            if not ones & bit:
                ones |= bit
            elif not twos & bit:
                twos |= bit
            elif not threes & bit:
                threes |= bit
            elif not fours & bit:
                fours |= bit
            else:
                fives |= bit
            if card.suit in suits:
                suits[card.suit].append(bit)
            else:
                suits[card.suit] = [bit]
        most = 5 if fives else 4 if fours else 3 if threes else 2 if twos else 1 if ones else 0
        next_most = 2 if twos & (twos - 1) else 1 if ones & (ones - 1) else 0
        most_high = 2 if twos & self.high else 1 if ones & self.high else 0
        found = of_sets(most, next_most, most_high, jokers)
        if self.gaps(ones) <= jokers:
            found |= BITS["Straight"]
        for suited in suits.values() or [[]]:
            if len(suited) + jokers >= HAND_SIZE:
                found |= self.of_flush(sum(set(suited)), jokers)
        return found

    def of_flush(self, ranks: int, jokers: int) -> int:
        """The hands in a suit that has enough cards for a flush."""
        straight = self.gaps(ranks) <= jokers
        royal = (self.runs[0] & ~ranks).bit_count() <= jokers
        return BITS["Flush"] | BITS["Straight Flush"] * straight | BITS["Royal Flush"] * royal


@cache
def of_sets(most: int, next_most: int, most_high: int, jokers: int) -> int:
    """The hands that rest on the two commonest ranks, and on the commonest from the Jack up."""
    spare = jokers - max(0, 2 - next_most)
    return (
        UP_TO_A_KIND[min(most + jokers, HAND_SIZE)]
        | BITS["Jacks or Better"] * (most_high + jokers >= 2)
        | BITS["Two Pair"] * (spare >= max(0, 2 - most))
        | BITS["Full House"] * (spare >= max(0, 3 - most))
    )


finder = cache(Finder)
