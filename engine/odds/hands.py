"""How many draws make each poker hand, counted rank by rank instead of hand by hand.

First every draw is counted as if suits did not matter. Then the draws with a flush in some suits are
moved to the rung they really reach, by inclusion and exclusion over those suits.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product
from math import comb, prod

from ..components.cards import SUITS, Card
from ..components.poker import Hand, Ladder
from ..components.poker.bitmasks import BITS, finder, of_sets
from ..components.poker.shapes import HAND_SIZE
from .distribution import Distribution, Work

_ROYAL, _STRAIGHT = -1, -2
"""In place of the ranks held, once those have made a run."""

_Sets = tuple[int, int, int]
"""How many there are of the commonest rank, of the next, and of the commonest from the Jack up."""
_Suit = tuple[int, int]
"""How many more cards it needs for a flush, and its ranks that could still be in a run."""
_Stock = tuple[tuple[int, int], ...]
"""For each rank of a suit, how many cards are held, and how many are in the pile."""


def hands(ladder: Ladder, held: Sequence[Card], pile: Sequence[Card], count: int, work: Work) -> Distribution:
    """The best hand from `held` and `count` more cards of `pile`."""
    have, left = (Counter((card.rank, card.suit) for card in cards) for cards in (held, pile))
    stocks = [tuple((have[rank, suit], left[rank, suit]) for rank in ladder.aces.ranks) for suit in SUITS]
    wild, jokers = (sum(card.is_joker for card in cards) for cards in (held, pile))
    rungs: Counter[int] = Counter()
    for drawn in range(max(0, count - len(pile) + jokers), min(jokers, count) + 1):
        census = _Census(ladder, stocks, count - drawn, wild + drawn, work)
        for rung, ways in census.rungs():
            rungs[rung] += ways * comb(jokers, drawn)
    return Distribution(
        {Hand(ladder, rung): ways for rung, ways in rungs.items() if ways}, comb(len(pile), count)
    )


class _Census:
    """The draws of `count` cards that are not Jokers, to go with `wild` Jokers."""

    def __init__(self, ladder: Ladder, stocks: list[_Stock], count: int, wild: int, work: Work) -> None:
        self.ladder, self.stocks, self.count, self.wild, self.work = ladder, stocks, count, wild, work
        self.finder = finder(ladder.aces)
        self.high = self.finder.high if "Jacks or Better" in ladder.rungs else 0
        self.totals = [
            (sum(h for h, _ in ranks), sum(n for _, n in ranks)) for ranks in zip(*stocks, strict=True)
        ]
        self.with_rank = cache(self._with_rank)
        self.with_set = cache(self._with_set)

    def rungs(self) -> Iterator[tuple[int, int]]:
        """Each rung with some ways to reach it, or with ways to take back."""
        for size in range(len(SUITS) + 1):
            for suits, alike in Counter(combinations(sorted(self.stocks), size)).items():
                for (unsuited, flushes), ways in self._with_flushes(suits).items():
                    for kept in product((1, 0), repeat=size):
                        found = unsuited
                        for flush, is_kept in zip(flushes, kept, strict=True):
                            found |= flush * is_kept
                        yield self.ladder.top_of(found), (-1) ** kept.count(0) * ways * alike

    def _with_flushes(self, suits: tuple[_Stock, ...]) -> Counter[tuple[int, tuple[int, ...]]]:
        """The draws with a flush in each of these suits, by the hands outside the suits and within each."""
        start = tuple((max(0, HAND_SIZE - self.wild - sum(h for h, _ in suit)), 0) for suit in suits)
        states = {start: {(self.count, (0, 0, 0), 0): 1}}
        for index in range(len(self.totals)):
            states = self._next_rank(states, index, suits)
        found: Counter[tuple[int, tuple[int, ...]]] = Counter()
        for suited, rest in states.items():
            flushes = tuple(_flush(ranks) for _, ranks in suited)
            for (left, sets, ranks), ways in rest.items():
                if not left:
                    found[of_sets(*sets, self.wild) | BITS["Straight"] * (ranks < 0), flushes] += ways
        return found

    def _next_rank(
        self,
        states: dict[tuple[_Suit, ...], dict[tuple[int, _Sets, int], int]],
        index: int,
        suits: tuple[_Stock, ...],
    ) -> dict[tuple[_Suit, ...], dict[tuple[int, _Sets, int], int]]:
        held, others = self.totals[index]
        own = [suit[index] for suit in suits]
        others -= sum(stock for _, stock in own)
        to_come = [sum(stock for _, stock in suit[index + 1 :]) for suit in suits]
        is_high = bool(self.high >> self.ladder.aces.ranks[index] & 1)
        following: dict[tuple[_Suit, ...], dict[tuple[int, _Sets, int], int]] = {}
        for suited, rest in states.items():
            for taken in product(*[range(min(stock, self.count) + 1) for _, stock in own]):
                after = tuple(
                    (max(0, short - n), self.with_rank(ranks, index, n + has > 0, True))
                    for (short, ranks), n, (has, _) in zip(suited, taken, own, strict=True)
                )
                self.work.charge(4 + len(rest))
                if any(short > stock for (short, _), stock in zip(after, to_come, strict=True)):
                    continue
                in_suit, owed = sum(taken), sum(short for short, _ in after)
                suited_ways = prod(comb(stock, n) for (_, stock), n in zip(own, taken, strict=True))
                into = following.setdefault(after, {})
                for (left, sets, ranks), ways in rest.items():
                    for off_suit in range(min(others, left - in_suit - owed) + 1):
                        n = in_suit + off_suit
                        key = (
                            left - n,
                            self.with_set(sets, n + held, is_high),
                            self.with_rank(ranks, index, n + held > 0, False),
                        )
                        into[key] = into.get(key, 0) + ways * suited_ways * comb(others, off_suit)
                if not into:
                    del following[after]
        self.work.charge(2 * sum(map(len, following.values())))
        return following

    def _with_set(self, sets: _Sets, size: int, is_high: bool) -> _Sets:
        _, next_most, most = sorted((*sets[:2], size))
        return min(most, HAND_SIZE), min(next_most, 2), min(max(sets[2], size * is_high), 2)

    def _with_rank(self, ranks: int, index: int, is_held: bool, is_suited: bool) -> int:
        """Takes in one more rank, and forgets those that can no longer be part of a run."""
        if ranks < 0:
            return ranks
        order, runs = self.ladder.aces.ranks, self.finder.runs
        ranks |= is_held << order[index]
        missed = sum(1 << rank for rank in order[: index + 1]) & ~ranks
        open_runs = [run for run in runs if (run & missed).bit_count() <= self.wild]
        made = [run for run in open_runs if (run & ~ranks).bit_count() <= self.wild]
        may_be_royal = is_suited and runs[0] in open_runs and "Royal Flush" in self.ladder.rungs
        if made and (not may_be_royal or runs[0] in made):
            return _ROYAL if may_be_royal else _STRAIGHT
        return sum(1 << rank for rank in order if any(run & ranks & 1 << rank for run in open_runs))


def _flush(ranks: int) -> int:
    return BITS["Flush"] | BITS["Straight Flush"] * (ranks < 0) | BITS["Royal Flush"] * (ranks == _ROYAL)
