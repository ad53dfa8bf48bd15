"""What a rule goes on to do with a pool or some cards. Rolls that no use can tell apart count as one."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias


class Reads(Enum):
    SUM = auto()
    SIZE = auto()
    VALUES = auto()
    RANKS = auto()
    SUITS = auto()
    HAND = auto()
    MEMBERS = auto()
    """Which dice or cards there are, in any order."""
    WORTH = auto()
    """The total of a pool, and the members of anything else."""
    ANYTHING = auto()
    """It goes to a plug-in, which could look at the order or the faces too."""


Filter: TypeAlias = tuple[str, tuple[Any, ...]]
"""A function such as `only`, with its other arguments. A member passes if, alone, it gives something."""
COLUMN = "."
"""As a filter, with a column's name: every card passes, and its cell in that column takes its place."""


class PoolUse(NamedTuple):
    """Filter the members, keep some, filter those, and read the rest."""

    reads: Reads
    before: tuple[Filter, ...] = ()
    keeps: int | None = None
    highest: bool = True
    after: tuple[Filter, ...] = ()

    def filtered(self, test: Filter) -> PoolUse:
        """This use of a filter's result, as a use of what goes in."""
        return self._replace(before=(test, *self.before))

    def kept(self, count: int, highest: bool) -> PoolUse:
        if self.keeps is None:
            return PoolUse(self.reads, (), count, highest, self.before)
        return PoolUse(self.joined().reads if not self.before else _finest(self.reads), (), count, highest)

    def joined(self) -> PoolUse:
        """This use of a whole, as a use of each part: the best of the whole are among the best of each."""
        if self.keeps is None:
            return self
        by_value = self.reads in (Reads.SUM, Reads.SIZE, Reads.VALUES) and not self.after
        return self._replace(reads=Reads.VALUES if by_value else _finest(self.reads), after=())


def _finest(reads: Reads) -> Reads:
    return reads if reads is Reads.ANYTHING else Reads.MEMBERS


Uses: TypeAlias = frozenset[PoolUse]

NONE: Uses = frozenset()
SUM, SIZE, RANKS, SUITS, HAND, MEMBERS, WORTH, ANYTHING = (
    frozenset([PoolUse(Reads[name])])
    for name in ("SUM", "SIZE", "RANKS", "SUITS", "HAND", "MEMBERS", "WORTH", "ANYTHING")
)
TOTAL = SUM | WORTH
"""A pool with no other uses can be replaced by its total."""


def is_opaque(uses: Iterable[PoolUse]) -> bool:
    return any(use.reads is Reads.ANYTHING for use in uses)


def or_anything(wanted: Uses, uses: Uses) -> Uses:
    """`wanted`, unless the result goes on to a plug-in."""
    return ANYTHING if is_opaque(uses) else wanted
