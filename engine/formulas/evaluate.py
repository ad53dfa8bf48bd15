"""A formula's value in a scope. Each formula is compiled the first time that it is asked for."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from ..components.dice import Die
from ..source.errors import RuleError
from .attributes import attribute
from .codegen import Module
from .functions import FUNCTIONS
from .lowering import Lowering, TracingLowering
from .scope import Scope
from .syntax import Attribute, Call, Dice, Formula, Literal, Name
from .values import known

_REMEMBERED = 16_384


def evaluate(formula: Formula, scope: Scope) -> Any:
    """Rolls whatever dice the formula names."""
    try:
        value = rolled(unrolled(formula, scope), scope)
    except RuleError as error:
        error.place = error.place or formula.place
        raise
    if scope.parts is not None:
        scope.parts[formula] = value
    return value


def unrolled(formula: Formula, scope: Scope) -> Any:
    """Like `evaluate`, but a name that stands for dice, such as a weapon's damage, comes back as dice."""
    # Most formulas in a text are `name` or `Side.name`, which are quicker to look up than to compile.
    try:
        if type(formula) is Name:
            return known(scope.find(formula.name))
        if type(formula) is Attribute and type(formula.owner) is Name and scope.parts is None:
            return attribute(scope, evaluate(formula.owner, scope), formula)
    except RuleError as error:
        error.place = error.place or formula.place
        raise
    if type(formula) is Literal:
        return formula.value
    if own := _built_ins_called(formula):
        own = frozenset([name for name in own if name in scope.book.rules or name in scope.book.functions])
    return _compiled(formula, scope.parts is not None, own)(scope)


def to_pass_on(formula: Formula, scope: Scope) -> Any:
    """Where a kind of die is wanted, a lone `d6` is the die and not a roll of it."""
    return formula if isinstance(formula, Dice) and formula.count == 1 else unrolled(formula, scope)


def rolled(value: Any, scope: Scope) -> Any:
    """Rolls a value that is a die or a formula of dice. Any other value comes back as it is."""
    if isinstance(value, Formula):
        return evaluate(value, scope)
    return scope.roll(value, 1) if isinstance(value, Die) else value


@lru_cache(_REMEMBERED)
def _built_ins_called(formula: Formula) -> frozenset[str]:
    """A game may have rules of its own under these names."""
    return frozenset(node.function for node in formula.walk() if isinstance(node, Call)) & set(FUNCTIONS)


@lru_cache(_REMEMBERED)
def _compiled(formula: Formula, is_traced: bool, own: frozenset[str]) -> Callable[[Scope], Any]:
    module = Module()
    code = (TracingLowering if is_traced else Lowering)(module, rolled, own).unrolled(formula)
    return module.function(("scope",), module.statements("return value", value=code.node))
