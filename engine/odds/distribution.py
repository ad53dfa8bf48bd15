"""Chances as whole numbers over one total, which is far quicker than a fraction for each."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from math import lcm
from typing import Any, NamedTuple, TypeVar

from ..source import limits

T = TypeVar("T")


class TooHard(Exception):
    """The exact answer would pass the work limit."""


class Unsupported(TooHard):
    """The formulas cannot be worked out in bulk, though playing every run might do."""


class Distribution(NamedTuple):
    """Each value's chance is its weight over `total`. For only some runs, the weights add up to less."""

    weights: Mapping[Any, int]
    total: int = 1

    def mapped(self, change: Callable[[Any], Any]) -> Distribution:
        weights: dict[Any, int] = {}
        for value, weight in self.weights.items():
            changed = change(value)
            weights[changed] = weights.get(changed, 0) + weight
        return Distribution(weights, self.total)


def certain(value: Any) -> Distribution:
    return Distribution({value: 1})


class Mixture:
    """Adds up weights that are out of different totals."""

    def __init__(self) -> None:
        self._by_total: dict[int, dict[Any, int]] = {}

    def out_of(self, total: int) -> dict[Any, int]:
        return self._by_total.setdefault(total, {})

    def add(self, distribution: Distribution, weight: int = 1, total: int = 1) -> None:
        weights = self.out_of(total * distribution.total)
        for value, own in distribution.weights.items():
            weights[value] = weights.get(value, 0) + own * weight

    def distribution(self) -> Distribution:
        total = lcm(*self._by_total)
        if total.bit_length() > limits.BITS_IN_A_CHANCE:
            raise TooHard
        if len(self._by_total) == 1:
            return Distribution(self._by_total[total], total)
        whole: dict[Any, int] = {}
        for own, weights in self._by_total.items():
            scale = total // own
            for value, weight in weights.items():
                whole[value] = whole.get(value, 0) + weight * scale
        return Distribution(whole, total)


class Work:
    """Counts work, never time, so that an answer is exact on every machine or on none.

    A unit is about one step of an inner loop.
    """

    def __init__(self, most: int | None = None) -> None:
        self.done, self.most = 0, most or limits.ODDS_WORK
        self.shared: dict[Hashable, int] = {}
        """The part of `done` that went into each result that other questions can share."""

    def charge(self, units: int) -> None:
        self.done += units
        if self.done > self.most:
            raise TooHard

    def once(self, key: Hashable, find: Callable[[Work], T]) -> T:
        """Shares a result between questions. Each pays in full, so the order of asking changes nothing."""
        found = _SHARED.pop(key, None)
        if found is None:
            own = Work()
            found = find(own), own.done
            if len(_SHARED) >= _RESULTS_KEPT:
                del _SHARED[next(iter(_SHARED))]
        _SHARED[key] = found
        if key not in self.shared:
            self.shared[key] = found[1]
            self.charge(found[1])
        result: T = found[0]
        return result


class TotalWork:
    """The work of many questions, such as the cells of one table. What they share is counted once."""

    def __init__(self) -> None:
        self.done = 0
        self._counted: set[Hashable] = set()

    def add(self, work: Work) -> None:
        self.done += work.done - sum(units for key, units in work.shared.items() if key in self._counted)
        self._counted.update(work.shared)


_RESULTS_KEPT = 256
_SHARED: dict[Hashable, tuple[Any, int]] = {}


def forget() -> None:
    """Drops the shared results, for a benchmark."""
    _SHARED.clear()


class FrozenRow(dict[str, Any]):
    """A table's row, or a called rule's steps, fit to be a value in a distribution."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self.items()))


def hashable(value: Any) -> Any:
    if isinstance(value, dict) and type(value) is not FrozenRow:
        return FrozenRow({key: hashable(item) for key, item in value.items()})
    return tuple(map(hashable, value)) if type(value) in (tuple, list) else value
