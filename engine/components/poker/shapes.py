"""The hands that a ladder can list, and the cards that each calls for."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from functools import cache
from itertools import combinations, permutations
from typing import NamedTuple

from ...source.errors import RuleError, did_you_mean
from ...source.normalise import folded
from ..cards import ACE, JACK, KING, SUITS

HAND_SIZE = 5


class Aces(Enum):
    HIGH_OR_LOW = "high or low"
    HIGH = "high"
    LOW = "low"

    @property
    def ranks(self) -> tuple[int, ...]:
        """Best first."""
        below = tuple(range(KING, 1, -1))
        return (*below, ACE) if self is Aces.LOW else (ACE, *below)

    @property
    def runs(self) -> tuple[tuple[int, ...], ...]:
        """The ranks of each straight, best first. None wraps round."""
        line = (*self.ranks, ACE) if self is Aces.HIGH_OR_LOW else self.ranks
        return tuple(line[n : n + HAND_SIZE] for n in range(len(line) - HAND_SIZE + 1))


@dataclass(frozen=True, eq=False)
class Shape:
    name: str
    sample: str
    sets: tuple[int, ...] = ()
    """How many cards it needs of each of some different ranks, most first."""
    run: bool = False
    suited: bool = False
    high: bool = False
    """The set is of Jacks or better, or the run is the best there is."""
    also: tuple[str, ...] = ()
    """Its other names."""

    @property
    def size(self) -> int:
        return sum(self.sets) or HAND_SIZE

    def ranks(self, aces: Aces) -> tuple[int, ...]:
        """Those that its sets can be of."""
        return aces.ranks[: aces.ranks.index(JACK) + 1] if self.high else aces.ranks

    def runs(self, aces: Aces) -> tuple[tuple[int, ...], ...]:
        return aces.runs[:1] if self.high else aces.runs


SHAPES = {
    shape.name: shape
    for shape in (
        Shape("High Card", "K♠", sets=(1,)),
        Shape("Pair", "8♠ 8♥", sets=(2,), also=("One Pair", "Two of a Kind", "2 of a Kind")),
        Shape("Jacks or Better", "J♦ J♣", sets=(2,), high=True),
        Shape("Two Pair", "Q♠ Q♦ 5♣ 5♥", sets=(2, 2), also=("Two Pairs", "2 Pair", "2 Pairs")),
        Shape("Three of a Kind", "7♠ 7♥ 7♣", sets=(3,), also=("3 of a Kind", "Trips")),
        Shape("Straight", "5♣ 6♦ 7♠ 8♥ 9♣", run=True),
        Shape("Flush", "2♦ 6♦ 9♦ J♦ K♦", suited=True),
        Shape("Full House", "10♠ 10♥ 10♣ 4♦ 4♠", sets=(3, 2)),
        Shape("Four of a Kind", "9♠ 9♥ 9♣ 9♦", sets=(4,), also=("4 of a Kind", "Quads")),
        Shape("Straight Flush", "4♥ 5♥ 6♥ 7♥ 8♥", run=True, suited=True),
        Shape("Royal Flush", "", run=True, suited=True, high=True, also=("Royal Straight Flush",)),
        Shape("Five of a Kind", "K♠ K♥ K♣ K♦ Joker", sets=(5,), also=("5 of a Kind",)),
    )
}
_BY_WORDS = {folded(words): name for name, shape in SHAPES.items() for words in (name, *shape.also)}


def hand_named(words: str) -> str | None:
    """The usual name of the hand that `words` name, if they name one."""
    return _BY_WORDS.get(folded(words.replace("-", " ")).removeprefix("a "))


def shape_named(words: str) -> Shape:
    shape = SHAPES.get(words) or SHAPES.get(hand_named(words) or "")
    if shape is None:
        raise RuleError(f'"{words}" is no poker hand', words, did_you_mean(words, SHAPES))
    return shape


class Need(NamedTuple):
    """So many cards of a rank, of a suit, or of both."""

    cards: int
    rank: int = 0
    suit: str = ""


@cache
def patterns(shape: Shape, aces: Aces) -> tuple[tuple[Need, ...], ...]:
    """Every way to make a hand, best first. No card meets two needs of one pattern."""
    suits = SUITS if shape.suited else ("",)
    if shape.run:
        return tuple(
            tuple(Need(1, rank, suit) for rank in reversed(run)) for run in shape.runs(aces) for suit in suits
        )
    if shape.suited:
        return tuple((Need(HAND_SIZE, suit=suit),) for suit in suits)
    pick = combinations if len(set(shape.sets)) == 1 else permutations
    return tuple(tuple(map(Need, shape.sets, ranks)) for ranks in pick(shape.ranks(aces), len(shape.sets)))
