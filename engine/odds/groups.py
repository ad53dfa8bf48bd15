"""Counts the rolls of a pool, or the draws from a pile, in groups that the rule cannot tell apart.

Faces or cards that contribute the same to every use are one *kind*. `_count_ways` goes through the kinds
from the best to the worst, and decides how many members of the pool are of each. Its state is the
number of members still undecided, and a running tally for each use. Paths that reach the same state
are merged by adding their weights. A use that keeps the highest few stops changing once it has them,
so all the ways to fill the rest of the pool are then counted in one step.

Each group is returned as one real roll or draw that belongs to it. The rule's own functions are applied
to that, so this module never needs to know what a function returns.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from functools import cache, partial
from itertools import accumulate, chain, islice
from math import comb
from typing import Any, NamedTuple

from ..components.cards import JOKER, Card
from ..formulas.functions import FUNCTIONS, standing
from ..formulas.scope import Scope
from ..formulas.values import number
from ..source.errors import RuleError
from .distribution import Distribution, Work, hashable
from .uses import COLUMN, Filter, PoolUse, Reads

_FAULT = 1 << 200
"""Added for a member that a use would fail on, such as a Joker with no value, so that it stays apart."""
_PASSED_OVER = object()
_FAULTY = object()


class _Contribution(NamedTuple):
    """What one use makes of one member."""

    counts: bool
    reading: Any = _PASSED_OVER
    standing: Any = None


def _filtered(member: Any, filters: Iterable[Filter], scope: Scope) -> Any:
    """What is left of a member after the filters, or `_PASSED_OVER`."""
    for name, others in filters:
        if name == COLUMN:
            member = hashable(member.column(*others))
        elif not FUNCTIONS[name].apply(scope, (member,), *others):
            return _PASSED_OVER
    return member


def _reading(reads: Reads, member: Any, scope: Scope) -> Hashable:
    if reads in (Reads.SUM, Reads.VALUES):
        return number(member, scope.book.deck)
    if reads is Reads.SIZE:
        return 1
    if isinstance(member, Card) and reads in (Reads.RANKS, Reads.SUITS):
        return member.rank if reads is Reads.RANKS else member.suit
    return JOKER if reads is Reads.HAND and isinstance(member, Card) and member.is_joker else member


def _contribution(use: PoolUse, member: Any, scope: Scope) -> _Contribution:
    try:
        if (member := _filtered(member, use.before, scope)) is _PASSED_OVER:
            return _Contribution(False)
        place = None if use.keeps is None else standing(member, scope.book.deck)
    except RuleError:
        return _Contribution(False, _FAULTY)
    if place and not use.after and use.reads in (Reads.SUM, Reads.SIZE, Reads.VALUES):
        place = place[:1]
    try:
        if (member := _filtered(member, use.after, scope)) is _PASSED_OVER:
            return _Contribution(True, _PASSED_OVER, place)
        return _Contribution(True, _reading(use.reads, member, scope), place)
    except RuleError:
        return _Contribution(True, _FAULTY, place)


class _Tallies:
    """Sorts members into kinds, and keeps a running tally for each use as they come, kind by kind."""

    def __init__(
        self,
        members: Iterable[Any],
        uses: Sequence[PoolUse],
        later: Sequence[PoolUse],
        count: int,
        scope: Scope,
    ) -> None:
        kinds: dict[tuple[_Contribution, ...], list[Any]] = {}
        for member in members:
            kinds.setdefault(
                tuple([_contribution(use, member, scope) for use in (*uses, *later)]), []
            ).append(member)
        self.uses = uses
        self.downwards = any(use.highest for use in uses if use.keeps is not None)
        order = sorted(kinds, key=_standing, reverse=self.downwards)
        self.kinds = [kinds[contributions] for contributions in order]
        self._bits = count.bit_length()
        slots: list[dict[Any, int]] = [{} for _ in uses]
        self.adds = [
            [
                self._add(use, contribution, slot)
                for use, contribution, slot in zip(uses, contributions, slots, strict=False)
            ]
            for contributions in order
        ]
        # What is left in the pile matters to later draws, and an early fault matters even if it is not kept.
        self.marks = [
            1 << self._bits * n if later or _Contribution(False, _FAULTY) in contributions else 0
            for n, contributions in enumerate(order)
        ]
        self.start = (0, *[(0, 0 if self._in_order(use) else ()) for use in uses])
        can_settle = not any(self.marks) and all(self._in_order(use) for use in uses)
        self.full = [use.keeps for use in uses] if can_settle and uses else None
        self.only = self.full[0] if self.full and len(self.full) == 1 else None

    def _in_order(self, use: PoolUse) -> bool:
        return use.keeps is None or use.highest == self.downwards

    def _add(self, use: PoolUse, contribution: _Contribution, slots: dict[Any, int]) -> Any:
        """One number to add to the tally. Readings that are not summed get a few bits each."""
        if not contribution.counts:
            return None
        if contribution.reading is _PASSED_OVER:
            return 0
        if use.reads in (Reads.SUM, Reads.SIZE):
            return _FAULT if contribution.reading is _FAULTY else contribution.reading
        return 1 << self._bits * slots.setdefault(contribution.reading, len(slots))

    def advance(self, state: tuple[Any, ...], kind: int, times: int) -> tuple[Any, ...]:
        if self.only is not None:
            # Most pools have just one use, which keeps a few: worth a short cut.
            (kept, tally), adds = state[1], self.adds[kind][0]
            taken = 0 if adds is None else times if times < self.only - kept else self.only - kept
            return (0, (kept + taken, tally + adds * taken)) if taken else state
        after = [state[0] + self.marks[kind] * times]
        for use, adds, (kept, tally) in zip(self.uses, self.adds[kind], state[1:], strict=True):
            if adds is None or use.keeps == 0:
                after.append((kept, tally))
            elif use.keeps is None:
                after.append((0, tally + adds * times))
            elif use.highest == self.downwards:
                taken = min(times, use.keeps - kept)
                after.append((kept + taken, tally + adds * taken))
            else:
                after.append((0, (tally + (adds,) * min(times, use.keeps))[-use.keeps :]))
        return tuple(after)

    def is_settled(self, state: tuple[Any, ...]) -> bool:
        """Whether every use has kept all it wants, so that the other members change nothing."""
        return (
            self.full is not None and state[1][0] == self.full[0] and [k for k, _ in state[1:]] == self.full
        )


def _standing(contributions: tuple[_Contribution, ...]) -> tuple[Any, ...]:
    return max((contribution.standing for contribution in contributions if contribution.standing), default=())


class _Pile:
    """Members are drawn without replacement."""

    def __init__(self, kinds: list[list[Any]], sizes: list[int]) -> None:
        self.kinds, self.sizes = kinds, sizes
        self.onwards = [*accumulate(reversed(sizes), initial=0)][::-1]

    def ways(self, kind: int, times: int, left: int) -> int:
        return comb(self.sizes[kind], times)

    def ways_from(self, kind: int, left: int) -> int:
        return comb(self.onwards[kind], left)

    def split(self, kind: int, times: int, left: int) -> tuple[int, int]:
        """The ways for `times` of the `left` to be of this kind; and for the rest to come later too."""
        ways = self.ways(kind, times, left)
        return ways, ways * self.ways_from(kind + 1, left - times)

    def first(self, kind: int, count: int) -> tuple[Any, ...]:
        return tuple(islice(chain.from_iterable(self.kinds[kind:]), count))


class _Dice(_Pile):
    def ways(self, kind: int, times: int, left: int) -> int:
        return comb(left, times) * int(self.sizes[kind] ** times)

    def ways_from(self, kind: int, left: int) -> int:
        return int(self.onwards[kind] ** left)

    def first(self, kind: int, count: int) -> tuple[Any, ...]:
        return (self.kinds[kind][0],) * count


def _count_ways(source: _Pile, tallies: _Tallies, count: int, work: Work) -> dict[tuple[Any, ...], int]:
    """Goes through the kinds, deciding how many members are of each."""
    done: dict[Any, list[Any]] = {}
    states: dict[tuple[int, Any], list[Any]] = {(count, tallies.start): [1, ()]}
    last, price = len(source.kinds) - 1, 3 + len(tallies.uses) + count // 20 + len(source.kinds) // 25
    for kind in range(last + 1):
        following: dict[tuple[int, Any], list[Any]] = {}
        splits = cache(partial(source.split, kind))
        for (left, state), (weight, example) in states.items():
            unshared, least = source.ways_from(kind, left), left if kind == last else 0
            for times in range(least, left + 1):
                after = tallies.advance(state, kind, times) if times else state
                if times == left or (times and tallies.is_settled(after)):
                    if after not in done:
                        done[after] = [0, example + source.first(kind, left)]
                    done[after][0] += weight * unshared
                    break
                ways, share = splits(times, left)
                if share:
                    if found := following.get((left - times, after)):
                        found[0] += weight * ways
                    else:
                        following[left - times, after] = [weight * ways, example + source.first(kind, times)]
                    if not (unshared := unshared - share):
                        break
            work.charge(price * (times - least + 1))
        states = following
    return {example: weight for weight, example in done.values()}


def rolls(one: Distribution, count: int, uses: Iterable[PoolUse], scope: Scope, work: Work) -> Distribution:
    """The scores of `count` dice, each like `one`."""
    tallies = _Tallies(one.weights, list(uses), (), count, scope)
    sizes = [sum(one.weights[score] for score in kind) for kind in tallies.kinds]
    work.charge(len(one.weights) * (5 + len(sizes) // 50))
    return Distribution(_count_ways(_Dice(tallies.kinds, sizes), tallies, count, work), one.total**count)


def draws(
    pile: Sequence[Any],
    count: int,
    uses: Iterable[PoolUse],
    later: Iterable[PoolUse],
    scope: Scope,
    work: Work,
) -> Distribution:
    """`count` things from a pile. `later` are the uses of later draws, which care what is left."""
    tallies = _Tallies(pile, list(uses), list(later), count, scope)
    work.charge(len(pile) * 10)
    source = _Pile(tallies.kinds, [len(kind) for kind in tallies.kinds])
    return Distribution(_count_ways(source, tallies, count, work), comb(len(pile), count))
