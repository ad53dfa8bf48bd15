"""Steps that call a rule which a formula alone cannot work out: a contest, or a rule with `changes`.

Such a step is played as a part of a whole game is, so a plain rule that has one is loaded as a whole game.
"""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress

from ...engine.formulas.functions import FUNCTIONS
from ...engine.formulas.parser import parse
from ...engine.formulas.syntax import Attribute, Call, Name
from ...engine.procedures.rule import StepRule
from ...engine.runtime.rulebook import Rulebook
from ...engine.source.entries import Entry
from ...engine.source.errors import RuleError
from ...engine.source.places import Text


def call_to_play(
    step: Entry, book: Rulebook, written_in_yaml: Collection[str], changeable: Collection[str]
) -> tuple[Call, str] | None:
    """The call that makes up the whole of `step`, and the name of the result that it wants.

    A rule with `changes` is played only if every given that it changes is one of `changeable`.
    """
    if not isinstance(step, Text) or not any(name in step for name in written_in_yaml):
        return None
    with suppress(RuleError):
        formula = parse(step)
        call = formula.owner if isinstance(formula, Attribute) else formula
        if isinstance(call, Call) and call.function in written_in_yaml and _is_played(call, book, changeable):
            return call, formula.name if isinstance(formula, Attribute) else book.rule(call.function).result
    return None


def _is_played(call: Call, book: Rulebook, changeable: Collection[str]) -> bool:
    if call.function in FUNCTIONS and not FUNCTIONS[call.function].gives_way:
        return False
    rule = book.rule(call.function)
    if not isinstance(rule, StepRule) or rule.plan.contest:
        return True
    passed = dict(zip(rule.inputs, call.arguments, strict=False))
    targets = [passed.get(change.name, Name(call.text, change.name)) for change in rule.plan.changes]
    return bool(targets) and all(_name_in(target) in changeable for target in targets)


def _name_in(target: object) -> str:
    """`health`, of `health` or of `target.health`."""
    return target.name if isinstance(target, Name | Attribute) else ""
