"""What never happened in any run: parts that were not reached, and options that were not legal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ....engine.simulation.records import OptionKey
from .figures import Figures


@dataclass(frozen=True)
class Coverage:
    """Of all the scenarios that share one set of values."""

    variant: str
    runs: int
    never_legal: dict[OptionKey, tuple[Figures, int]]
    """Each with the study in which it came up most, and the runs of all studies in which it did."""
    never_reached: list[tuple[str, Figures]]
    """Each part's description, with the largest study of its rule."""
    can_tell: bool
    """False for rules in Python, whose parts and refused options cannot be seen."""


def coverage_of(variant: str, every: Sequence[Figures]) -> Coverage:
    seen = [(key, one, option) for one in every for key, option in one.options.items()]
    legal = {key for key, _, option in seen if option.available.value}
    never_legal = {}
    for key in sorted({key for key, _, _ in seen} - legal):
        counts = {one: int(one.options[key].refused.sums.top) for one in every if key in one.options}
        never_legal[key] = max(counts, key=counts.__getitem__), sum(counts.values())
    return Coverage(variant, sum(len(one.records) for one in every), never_legal, [], False)
