"""A game's order of hands, and the questions that a rule asks of it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import total_ordering
from itertools import combinations
from typing import Any

from ...source.errors import RuleError, did_you_mean
from ..cards import INDICES, Card, Cards, parse_card
from .bitmasks import BITS, finder
from .picking import all_ways, best_cards
from .shapes import HAND_SIZE, SHAPES, Aces, hand_named, shape_named

NO_HAND = "No Hand"
"""Rung 0: the cards make nothing that the ladder lists."""


@total_ordering
class Hand:
    """Hands compare by rung alone, and in arithmetic a hand is its rung."""

    __slots__ = ("_among", "ladder", "name", "rung")

    def __init__(self, ladder: Ladder, rung: int, among: Sequence[Card] = ()) -> None:
        self.ladder, self.rung, self._among = ladder, rung, among
        self.name = ladder.rungs[rung - 1] if rung else NO_HAND

    @property
    def cards(self) -> Cards:
        """Those that make it, with no kickers. They are picked out only when asked for."""
        return best_cards(SHAPES[self.name], self.ladder.aces, self._among) if self.rung else Cards()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hand) and self.rung == other.rung

    def __lt__(self, other: Hand) -> bool:
        return self.rung < other.rung

    def __hash__(self) -> int:
        return hash(self.rung)

    def __int__(self) -> int:
        return self.rung

    def __repr__(self) -> str:
        return self.name


class Ladder:
    """Hands from the lowest, which is rung 1, to the highest. Unseen cards count for nothing."""

    def __init__(self, rungs: Iterable[str], aces: Aces = Aces.HIGH_OR_LOW) -> None:
        self.aces = aces
        self.rungs: tuple[str, ...] = ()
        for words in rungs:
            name = shape_named(words).name
            if name in self.rungs:
                raise RuleError(f"{name} is on the ladder twice", words)
            self.rungs += (name,)
        self._hands = finder(aces).hands
        self._top_down = [(BITS[name], rung) for rung, name in enumerate(self.rungs, 1)][::-1]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ladder) and (self.rungs, self.aces) == (other.rungs, other.aces)

    def __hash__(self) -> int:
        return hash((self.rungs, self.aces))

    def __reduce__(self) -> tuple[Any, ...]:
        return Ladder, (self.rungs, self.aces)

    def rung(self, name: str) -> int:
        known = hand_named(name)
        if known is None or known not in self.rungs:
            raise RuleError(f'the ladder has no "{name}"', name, did_you_mean(name, self.rungs))
        return self.rungs.index(known) + 1

    def top_of(self, hands: int) -> int:
        """The highest rung among some hands, given as bits."""
        for bit, rung in self._top_down:
            if hands & bit:
                return rung
        return 0

    def best(self, cards: Iterable[Card]) -> Hand:
        held = tuple(cards)
        return Hand(self, self.top_of(self._hands(held)), held)

    def best_using(self, count: int, hole: Sequence[Card], board: Sequence[Card]) -> Hand:
        """The best five cards of which exactly `count` are hole cards, as far as there are enough."""
        hole, board = ([card for card in cards if card.rank or card.is_joker] for cards in (hole, board))
        return max(
            self.best(own + shared)
            for own in combinations(hole, min(count, len(hole)))
            for shared in combinations(board, min(HAND_SIZE - count, len(board)))
        )

    def held(self, cards: Iterable[Card]) -> list[str]:
        """Every rung that some of the cards make, lowest first."""
        hands = self._hands(cards)
        return [name for name in self.rungs if hands & BITS[name]]

    def makes(self, name: str, cards: Sequence[Card]) -> bool:
        """Whether exactly these cards, with none to spare, make the hand. They may make a better one too."""
        shape = shape_named(name)
        return len(cards) == shape.size and bool(self._hands(cards) & BITS[shape.name])

    def ways(self, name: str, cards: Iterable[Card]) -> list[Cards]:
        """Each selection of the cards that makes the hand. Identical cards give one way, not two.

        In a hurry, ask only about the hands that `held` lists.
        """
        return all_ways(shape_named(name), self.aces, cards)

    def sample(self, name: str) -> Cards:
        """Cards that show what the hand looks like."""
        royal = [f"{INDICES[rank]}♠" for rank in reversed(self.aces.runs[0])]
        return Cards(map(parse_card, shape_named(name).sample.split() or royal))


USUAL = Ladder(name for name in SHAPES if name not in ("Jacks or Better", "Royal Flush"))
"""For a game that lists no ladder of its own."""
