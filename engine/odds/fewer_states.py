"""Finds the givens of a whole game whose exact numbers need not be part of its states."""

from __future__ import annotations

from collections.abc import Set

from ..formulas.syntax import Formula, Name, Operation
from ..procedures.game.plan import ROUNDS, TURNS, GamePlan, words_in


def givens_only_ranked(plan: GamePlan, read_elsewhere: Set[str]) -> list[str]:
    """Those that decide nothing but the turn order once the game is set up, as initiative often does.

    Only their order then matters, so the 400 ways in which two d20 can fall make three states.
    """
    procedure = plan.procedure
    ranking = procedure.turn_order and procedure.turn_order.ranking
    if not ranking or not isinstance(ranking.score, Name) or ranking.score.name not in plan.each_side.given:
        return []
    set_up = [part for outer in procedure.set_up for part in outer.walk()]
    in_set_up = {id(change) for part in set_up for change in part.changes}
    later = [change for change in plan.changes if id(change) not in in_set_up]
    formulas = [*plan.formulas, *procedure.then.values(), *(change.formula for change in later)]
    names = [name for formula in formulas for name in words_in(formula)]
    names += [*read_elsewhere, *(change.name for change in later)]
    return [ranking.score.name] if names.count(ranking.score.name) == 1 else []


def counter_asked_about(plan: GamePlan, of: Formula, read_elsewhere: Set[str]) -> str | None:
    """The name that the question is, if the game only ever adds to it, as it does to `turns`.

    What can happen next is then the same whatever the count has reached.
    """
    if not isinstance(of, Name) or of.name not in (TURNS, ROUNDS, *plan.table.given):
        return None
    if of.name in plan.names_that_matter(frozenset(read_elsewhere)) or of.name in plan.each_side.names:
        return None
    others = [change.formula for change in plan.changes if change.name != of.name]
    own = [change.formula for change in plan.changes if change.name == of.name]
    is_counter = all(_adds_to(of.name, formula) for formula in own)
    return of.name if is_counter and not any(of.name in words_in(formula) for formula in others) else None


def _adds_to(name: str, formula: Formula) -> bool:
    """Whether it is written as `bets + 1` is."""
    if not isinstance(formula, Operation) or formula.operator not in ("+", "-"):
        return False
    first, *rest = formula.parts
    return isinstance(first, Name) and first.name == name and len(rest) == 1 and not words_in(rest[0])
