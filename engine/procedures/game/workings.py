"""Steps that were worked out from hidden cards or dice.

Such a step's value would give those cards away to a player that imagines the game. So the run keeps what the
step was worked out from, and `View.deal` works it out again from the cards and dice that it has dealt.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from msgspec import Struct

from ...source.errors import RuleError
from .offers import Frame, OfFrame
from .state import Rows, State


class StepWorking(Struct, frozen=True, eq=False):
    """A step's formula, and the game as it stood when the step was worked out."""

    formula: OfFrame
    rows: Mapping[str, list[Any]]
    frame: Frame
    earlier: Mapping[int, StepWorking]
    """Those of the steps that the formula names, by their indexes in `frame`."""


def worked_again(
    workings: Mapping[int, StepWorking],
    frame: Frame,
    state: State,
    dealt_rows: Callable[[Mapping[str, list[Any]]], Rows],
    dealt_frame: Callable[[Frame], Frame],
) -> Frame:
    """`frame`, with a new value at the index of each working.

    The two functions put the newly dealt cards and dice into the rows and the frame of an earlier moment.
    """
    values: dict[StepWorking, Any] = {}

    def with_values(old: Frame, own: Mapping[int, StepWorking]) -> Frame:
        return tuple(values.get(own[n], value) if n in own else value for n, value in enumerate(old))

    done: set[StepWorking] = set()
    waiting = list(workings.values())
    while waiting:
        working = waiting[-1]
        if first := [one for one in working.earlier.values() if one not in done]:
            waiting += first
        elif waiting.pop() not in done:
            done.add(working)
            then = State(state.seating, dealt_rows(working.rows), state.where)
            # A state cannot roll or draw. A step that does is public, and keeps its value.
            with suppress(RuleError):
                values[working] = working.formula(
                    then, with_values(dealt_frame(working.frame), working.earlier)
                )
    return with_values(frame, workings)
