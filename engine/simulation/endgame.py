"""Solves a position exactly, when nothing in it is hidden or random and few positions can follow."""

from __future__ import annotations

from random import Random
from typing import Any

from ..procedures.game import Run, Stop, View
from ..runtime.trace import NOBODY

_DEEPEST = 150
_Verdict = dict[str, float]
"""Each side's chance of winning, with best play."""


class _UnsolvableError(Exception):
    """The search met chance, a secret choice, or more positions than it may visit."""


def chance_of_winning(run: Run, side: str) -> float:
    """1 or 0 once somebody has won. A game that is tied, called off or unfinished counts as a half."""
    if side and side not in run.state.round_from(side):
        has_friends = any(run.team_of(other) == run.team_of(side) for other in run.state.round_from(side))
        if not has_friends and run.winner != run.team_of(side):
            return 0
    if run.winner == NOBODY:
        return 0.5
    return run.winner == run.team_of(side) if side else 0.5


def best_options(view: View, random: Random, most_positions: int) -> tuple[list[int], int]:
    """The indexes of the best options, or none if it cannot be solved; and the positions visited."""
    if any(hidden for _, hidden in view.piles.values()):
        return [], 0
    run, search = view.deal(random), _Search(most_positions)
    if run.rule.plan.each_side.hidden or not run.rule.plan.procedure.has_winner:
        return [], 0
    try:
        values = [search.after(run, option, 0)[run.side] for option in run.options]
    except _UnsolvableError:
        return [], search.visited
    return [index for index, value in enumerate(values) if value == max(values)], search.visited


class _Search:
    """Each side takes the option that is best for itself, and stops looking once it has found a win."""

    def __init__(self, most_positions: int) -> None:
        self.most_positions, self.visited = most_positions, 0
        self.known: dict[Any, _Verdict] = {}

    def after(self, before: Run, option: Any, depth: int) -> _Verdict:
        self.visited += 1
        if self.visited > self.most_positions or depth > _DEEPEST or (before.point and before.point.secret):
            raise _UnsolvableError
        run = before.copy()
        run.choose(option)
        stop = run.advance()
        if stop is Stop.CHANCE:
            raise _UnsolvableError
        if stop is Stop.END:
            return {side: chance_of_winning(run, side) for side in run.sides or ("",)}
        if (key := run.key()) not in self.known:
            self.known[key] = self._best(run, depth)
        return self.known[key]

    def _best(self, run: Run, depth: int) -> _Verdict:
        best: _Verdict = {}
        for option in run.options:
            verdict = self.after(run, option, depth + 1)
            if not best or verdict[run.side] > best[run.side]:
                best = verdict
            if best[run.side] == 1:
                break
        return best
