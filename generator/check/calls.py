"""Steps that call a rule with `changes`: those that lose them, and those that an upgrade makes keep them."""

from __future__ import annotations

from collections.abc import Iterator

from ...engine.formulas.syntax import Call, Formula
from ...engine.procedures.game import GameRule
from ...engine.procedures.rule import StepRule
from ...engine.source.normalise import name_of
from ..common.problems import Problem, Severity, notice
from ..load.game import Game

_HOW_TO_KEEP = "make the call the whole of a step, and pass one of this rule's own givens"


def kept_changes(game: Game) -> Iterator[Problem]:
    """For an upgrade: each step of a plain rule that now keeps what the rule that it calls changes."""
    for key, text in game.content.rules.items():
        if isinstance(rule := game.book.rules.get(name_of(key)), GameRule) and not text.is_whole_game:
            opening = rule.plan.procedure.opening
            for step, played in opening.calls.items():
                if played.procedure.closing.changes and not played.procedure.has_winner:
                    yield notice(
                        "this step now keeps the changes of the rule that it calls", opening.steps[step].place
                    )


def lost_changes(game: Game) -> Iterator[Problem]:
    """A call that keeps them is loaded as a part, so every call that is still in a formula loses them."""
    book, keeps = game.book, game.format.keeps_called_changes
    for name, rule in book.rules.items():
        formulas: list[Formula] = getattr(getattr(rule, "plan", None), "step_formulas", [])
        for call in (node for formula in formulas for node in formula.walk() if isinstance(node, Call)):
            called = book.rules.get(call.function)
            if name != call.function and isinstance(called, StepRule) and called.plan.changes:
                changed = called.plan.changes[0].name.replace("_", " ")
                yield Problem(
                    f'{call.function} changes "{changed}", but this call does not keep that change',
                    call.place,
                    _HOW_TO_KEEP if keeps else f"to keep it, use `format: 2`, {_HOW_TO_KEEP}",
                    Severity.WARNING if keeps else Severity.NOTICE,
                )
