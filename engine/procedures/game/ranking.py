"""Ranks sides for `who`, `turn order` and `winner`, and puts out those that are out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ...components.dice import Pool
from ...formulas.values import single
from ...runtime.trace import NOBODY, Side, written
from ...source.errors import RuleError
from ..plan import OnTie
from .layout import EVERYONE_SLOT
from .offers import Frame, OfFrame
from .state import State

Sides = tuple[Side, ...]


def in_order(state: State, frame: Frame, sides: Sides, score: OfFrame, sign: int) -> Sides:
    """Ties stay in seat order."""
    return tuple(sorted(sides, key=lambda side: -sign * score(state, (*frame, side))))


def at_the_top(state: State, frame: Frame, sides: Sides, score: OfFrame, sign: int) -> Sides:
    return top_and_bottom(state, frame, sides, score, sign)[0]


def top_and_bottom(
    state: State, frame: Frame, sides: Sides, score: OfFrame, sign: int
) -> tuple[Sides, Sides]:
    """Those with the best score, and those with the worst."""
    by_score: dict[float, Sides] = {}
    for side in sides:
        own = sign * score(state, (*frame, side))
        by_score[own] = (*by_score.get(own, ()), side)
    return (by_score[max(by_score)], by_score[min(by_score)]) if sides else ((), ())


def put_out(state: State, frame: Frame, is_out: OfFrame) -> Sequence[Side]:
    """All are tested before any leaves."""
    sides = state.table[EVERYONE_SLOT]
    if gone := [side for side in sides if is_out(state, (*frame, side))]:
        state.table[EVERYONE_SLOT] = tuple([side for side in sides if side not in gone])
    return gone


def is_decided(state: State, started: Sides) -> bool:
    """Whether nobody is left, or one team of several."""
    sides = state.table[EVERYONE_SLOT]
    return not sides or (state.teams_of(sides) == 1 and state.teams_of(started) > 1)


def verdict(state: State, leaders: Sides, last: Sides, on_tie: OnTie | None) -> tuple[Side, Side, bool]:
    """The winner, the loser and whether there was a tie. `last` are those who did worst."""
    is_tie = len(leaders) > 1 and state.teams_of(leaders) > 1
    if not leaders or (is_tie and on_tie in (None, OnTie.NO_WINNER)):
        return NOBODY, NOBODY, is_tie and on_tie is not None
    winner = state.team_of(leaders[-1 if on_tie is OnTie.LAST_SIDE_WINS else 0])
    for side in (*last, *leaders):
        if (team := state.team_of(side)) != winner:
            return winner, team, is_tie
    return winner, NOBODY, is_tie


def named_verdict(state: State, value: Any) -> tuple[Side, Side, bool]:
    """For a `winner` that is a formula: a side, a team, or any word, such as the game itself."""
    value = single(value)
    if isinstance(value, int | Pool) and Side(written(value)) not in map(state.team_of, state.seating.sides):
        hint = (
            'write highest or lowest before a score, or name the winner, as in: Ann if won else "the house"'
        )
        raise RuleError(f'the winner cannot be "{written(value)}"', hint=hint)
    winner = state.team_of(value) if value in state.seating.sides else Side(written(value))
    if value == () or winner == NOBODY:
        return NOBODY, NOBODY, False
    losers = (team for side in state.seating.sides if (team := state.team_of(side)) != winner)
    return winner, next(losers, NOBODY), False
