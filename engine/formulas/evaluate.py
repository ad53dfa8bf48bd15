"""A formula's value in one run."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from ..dice import Die, Pool
from ..errors import RuleError, did_you_mean
from ..trace import Unknown
from ..typed import folded
from .functions import FUNCTIONS, as_die
from .scope import Scope
from .syntax import Attribute, Call, Cases, Dice, Formula, Literal, Name, Operation
from .values import operate, single, truth

_SETTLED = frozenset({int, bool, Pool})
"""The commonest values, which have nothing left to roll."""


def evaluate(formula: Formula, scope: Scope) -> Any:
    """Rolls whatever dice the formula names."""
    value = unrolled(formula, scope)
    if type(value) in _SETTLED:
        return value
    if isinstance(value, Die):
        value = Dice(formula.text, 1, value)
    return evaluate(value, scope) if isinstance(value, Formula) else value


def unrolled(formula: Formula, scope: Scope) -> Any:
    """Like `evaluate`, but a name that stands for dice, such as a weapon's damage, comes back as dice."""
    try:
        return _WAYS[type(formula)](formula, scope)
    except RuleError as error:
        error.place = error.place or formula.place
        raise


def to_pass_on(formula: Formula, scope: Scope) -> Any:
    """Where a kind of die is wanted, a lone `d6` is the die and not a roll of it."""
    return formula if isinstance(formula, Dice) and formula.count == 1 else unrolled(formula, scope)


def _known(value: Any) -> Any:
    if type(value) is Unknown:
        raise type(value.why)(value.why.message, hint=value.why.hint)
    return value


def _name(node: Name, scope: Scope) -> Any:
    value = scope.find(node.name)
    return _known(value) if type(value) is Unknown else value


def _cases(cases: Cases, scope: Scope) -> Any:
    for condition, result in cases.rows:
        if truth(evaluate(condition, scope)):
            return unrolled(result, scope)
    raise no_true_row()


def no_true_row() -> RuleError:
    return RuleError("none of these rows is true", hint="end with a row whose condition is `otherwise`")


def _operation(node: Operation, scope: Scope) -> Any:
    return operate(node.operator, evaluate(node.left, scope), evaluate(node.right, scope), scope.book.deck)


def _call(call: Call, scope: Scope) -> Any:
    if function := FUNCTIONS.get(call.function):
        return function.apply(
            scope,
            *[
                as_die(to_pass_on(part, scope)) if n == function.die_at else evaluate(part, scope)
                for n, part in enumerate(call.arguments)
            ],
        )
    if plugged := scope.book.functions.get(call.function):
        return plugged(*[evaluate(part, scope) for part in call.arguments])
    return next(reversed(list(_steps_of(call, scope).values())))


def _steps_of(call: Call, scope: Scope) -> Mapping[str, Any]:
    inputs = scope.book.rule(call.function).inputs
    given = {name: to_pass_on(part, scope) for name, part in zip(inputs, call.arguments, strict=False)}
    return scope.call(call.function, given)


def _attribute(node: Attribute, scope: Scope) -> Any:
    is_rule = isinstance(node.owner, Call) and node.owner.function in scope.book.rules
    owner = _steps_of(node.owner, scope) if is_rule else single(evaluate(node.owner, scope))  # type: ignore[arg-type]
    if not isinstance(owner, Mapping):
        return _known(scope.of_side(str(owner), node.name))
    for key, value in owner.items():
        if folded(key) == folded(node.name):
            return _known(value)
    raise RuleError(f'"{node.owner}" has no "{node.name}"', hint=did_you_mean(node.name, owner))


_WAYS: dict[type, Callable[[Any, Scope], Any]] = {
    Literal: lambda node, scope: node.value,
    Name: _name,
    Dice: lambda node, scope: scope.roll(node.die, node.count),
    Call: _call,
    Attribute: _attribute,
    Operation: _operation,
    Cases: _cases,
}
