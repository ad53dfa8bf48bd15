"""Counts the work of a run, so that a budget gives the same runs on every machine.

A unit is about a microsecond on an ordinary core. The weights were fitted to the cookbook's games, and
are right to within a factor of about two.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from ..procedures.game import Counts, Run

WORK_OF_A_PYTHON_RUN, WORK_OF_A_PYTHON_CHOICE = 300, 100
"""A rule in Python counts no steps of its own."""
_RUN, _PART, _MOVE, _OPTION, _TEST_FOR_OUT = 350, 1, 20, 2, 7
_DEAL, _CARD_DEALT, _POSITION = 320, 5, 60
_WATCHING = 3
"""A run takes so many times as long when it is recorded."""


@dataclass
class Search:
    """What a clever player has tried out."""

    deals: int = 0
    passes: int = 0
    positions: int = 0
    """Those that it visited to solve an endgame."""


def work_of(run: Run, counts: Counts, options: int, searches: Collection[Search]) -> int:
    """`options` counts those of every choice. A pass that was tried out costs what a real one did."""
    tests = len(run.sides) if run.rule.plan.procedure.out_when else 0
    playing = (
        counts.reached.total() * (_PART + _TEST_FOR_OUT * tests)
        + len(counts.moved) * _MOVE
        + options * _OPTION
    )
    searching = sum(
        playing * one.passes // max(1, run.passes)
        + one.deals * (_DEAL + _CARD_DEALT * len(run.state.where))
        + one.positions * _POSITION
        for one in searches
    )
    return _RUN + _WATCHING * playing + searching
