"""Who is ahead in a whole game that has not ended. The clever player and the balance report both ask."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from math import sqrt
from typing import Any

from ..formulas.evaluate import evaluate
from ..formulas.syntax import Formula, Literal, Operation
from ..formulas.values import number
from ..procedures.game import GameRule, Run
from ..procedures.game.layout import EVERYONE_SLOT
from ..procedures.game.plan import Ranking, words_in
from ..procedures.game.state import GameMoment
from ..source.errors import RuleError

Goals = Mapping[str, Formula]
"""For a game that cannot say whether a side has won: the number that each side wants to be high."""


def team_scores(run: Run) -> dict[str, float]:
    """Each team that is still in, with a score in which higher is better. Empty if that cannot be told yet.

    The score is the best of its sides' by `winner: highest x`. Without that, it is how far its sides are
    from `out when`, added up; or else their number. Each distance counts as its square root, so that a side
    that is barely in still counts for much more than one that is out.
    """
    procedure, scores = run.rule.plan.procedure, dict[str, float]()
    ranking = procedure.rankings[0] if procedure.rankings else _distance_from(procedure.out_when)
    try:
        for side in run.state.table[EVERYONE_SLOT]:
            team, score = run.team_of(side), _score(run, side, ranking) if ranking else 1
            if procedure.rankings:
                scores[team] = max(scores.get(team, score), score)
            else:
                scores[team] = scores.get(team, 0) + sqrt(max(score, 0))
    except RuleError:  # such as a score that needs a roll at the end
        return {}
    return scores


def _score(run: Run, side: str, ranking: Ranking) -> float:
    steps: dict[str, Any] = {}
    moment = GameMoment(run.state, steps, side)
    if not run.is_over:
        for name, formula in run.rule.plan.procedure.side_steps.items():
            steps[name] = evaluate(formula, moment)
    return ranking.sign * number(evaluate(ranking.score, moment), run.state.book.deck)


@lru_cache(maxsize=16)
def _distance_from(out_when: Formula | None) -> Ranking | None:
    """`health == 0` and `health < 1` make health good; `wounds == 3` and `wounds >= grit` make wounds bad."""
    if not isinstance(out_when, Operation) or out_when.operator not in ("<", "<=", "==", ">=", ">"):
        return None
    text, left, right = out_when.text, out_when.left, out_when.right
    is_zero = isinstance(right, Literal) and right.value == 0
    if out_when.operator.startswith(">") or (out_when.operator == "==" and not is_zero):
        left, right = right, left
    return Ranking(Operation(text, "-", left, right), 1)


@lru_cache(maxsize=16)
def is_scored_during_play(rule: GameRule) -> bool:
    """Whether a game that is cut short has a score that means something."""
    procedure = rule.plan.procedure
    if not procedure.rankings:
        return False
    read = {w for one in (procedure.rankings[0].score, *procedure.side_steps.values()) for w in words_in(one)}
    last = [part for outer in procedure.at_the_end for part in outer.walk()]
    return not any(change.name in read for part in last for change in part.changes) and not any(
        part.moves for part in last
    )


def goal_of(run: Run, side: str, goals: Goals) -> float | None:
    """At the end of a game. None if the side has no goal, or its formula gives no number."""
    if side not in goals or run.stalled:
        return None
    try:
        return number(run.value_of(goals[side]), run.state.book.deck)
    except RuleError:
        return None
