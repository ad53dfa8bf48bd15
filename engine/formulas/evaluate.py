"""A formula's value in one run.

A simulation evaluates the same few formulas millions of times, so each is first turned into nested functions.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, TypeAlias

from ..components.dice import Die, Pool
from ..runtime.trace import Unknown
from ..source.errors import RuleError, did_you_mean
from ..source.normalise import folded
from .functions import FUNCTIONS, as_die
from .scope import Scope
from .syntax import Attribute, Call, Cases, Dice, Formula, Literal, Name, Operation
from .values import operate, single, truth

_Work: TypeAlias = Callable[[Scope], Any]
_SETTLED = frozenset({int, bool, Pool})
"""The commonest values, which have nothing left to roll."""
_REMEMBERED = 16_384


def evaluate(formula: Formula, scope: Scope) -> Any:
    """Rolls whatever dice the formula names."""
    return _rolling(formula)(scope)


def unrolled(formula: Formula, scope: Scope) -> Any:
    """Like `evaluate`, but a name that stands for dice, such as a weapon's damage, comes back as dice."""
    return _prepared(formula)(scope)


def to_pass_on(formula: Formula, scope: Scope) -> Any:
    """Where a kind of die is wanted, a lone `d6` is the die and not a roll of it."""
    return _passing(formula)(scope)


def no_true_row(at: object = None) -> RuleError:
    return RuleError("none of these rows is true", at, "end with a row whose condition is `otherwise`")


@lru_cache(_REMEMBERED)
def _prepared(formula: Formula) -> _Work:
    return _WAYS[type(formula)](formula)


@lru_cache(_REMEMBERED)
def _rolling(formula: Formula) -> _Work:
    work = _prepared(formula)
    if isinstance(formula, Operation | Dice):
        return work

    def roll(scope: Scope) -> Any:
        value = work(scope)
        if type(value) in _SETTLED:
            return value
        try:
            if isinstance(value, Die):
                return scope.roll(value, 1)
        except RuleError as error:
            raise _placed(error, formula) from None
        return evaluate(value, scope) if isinstance(value, Formula) else value

    return roll


def _passing(formula: Formula) -> _Work:
    return (lambda scope: formula) if isinstance(formula, Dice) and formula.count == 1 else _prepared(formula)


def _placed(error: RuleError, formula: Formula) -> RuleError:
    """The innermost formula that has a place is the one to point at."""
    error.place = error.place or formula.place
    return error


def _placing(formula: Formula, work: _Work) -> _Work:
    def run(scope: Scope) -> Any:
        try:
            return work(scope)
        except RuleError as error:
            raise _placed(error, formula) from None

    return run


def _known(value: Any) -> Any:
    if type(value) is Unknown:
        raise type(value.why)(value.why.message, hint=value.why.hint)
    return value


def _literal(node: Literal) -> _Work:
    value = node.value
    return lambda scope: value


def _dice(node: Dice) -> _Work:
    return _placing(node, lambda scope: scope.roll(node.die, node.count))


def _name(node: Name) -> _Work:
    name = node.name

    def find(scope: Scope) -> Any:
        try:
            value = scope.find(name)
            return _known(value) if type(value) is Unknown else value
        except RuleError as error:
            raise _placed(error, node) from None

    return find


def _operation(node: Operation) -> _Work:
    sign, left, right = node.operator, _rolling(node.left), _rolling(node.right)

    def work_out(scope: Scope) -> Any:
        try:
            return operate(sign, left(scope), right(scope), scope.book.deck)
        except RuleError as error:
            raise _placed(error, node) from None

    return work_out


def _cases(node: Cases) -> _Work:
    rows = [(_rolling(condition), _prepared(result)) for condition, result in node.rows]

    def first_true(scope: Scope) -> Any:
        try:
            for condition, result in rows:
                if (holds := condition(scope)) is True or (holds is not False and truth(holds)):
                    return result(scope)
            raise no_true_row()
        except RuleError as error:
            raise _placed(error, node) from None

    return first_true


def _call(node: Call) -> _Work:
    function = FUNCTIONS.get(node.function)
    die_at = function and function.die_at
    arguments = [_die(part) if n == die_at else _rolling(part) for n, part in enumerate(node.arguments)]

    def apply(scope: Scope) -> Any:
        try:
            if function:
                return function.apply(scope, *[argument(scope) for argument in arguments])
            if plugged := scope.book.functions.get(node.function):
                return plugged(*[argument(scope) for argument in arguments])
            return list(_steps_of(node, scope).values())[-1]
        except RuleError as error:
            raise _placed(error, node) from None

    return apply


def _die(formula: Formula) -> _Work:
    work = _passing(formula)
    return lambda scope: as_die(work(scope))


def _steps_of(call: Call, scope: Scope) -> Mapping[str, Any]:
    inputs = scope.book.rule(call.function).inputs
    given = {name: to_pass_on(part, scope) for name, part in zip(inputs, call.arguments, strict=False)}
    return scope.call(call.function, given)


def _attribute(node: Attribute, scope: Scope) -> Any:
    if isinstance(node.owner, Call) and node.owner.function in scope.book.rules:
        owner = _steps_of(node.owner, scope)
    else:
        owner = single(evaluate(node.owner, scope))
    if not isinstance(owner, Mapping):
        return _known(scope.of_side(str(owner), node.name))
    for key, value in owner.items():
        if folded(key) == folded(node.name):
            return _known(value)
    raise RuleError(f'"{node.owner}" has no "{node.name}"', hint=did_you_mean(node.name, owner))


_WAYS: dict[type, Callable[[Any], _Work]] = {
    Literal: _literal,
    Name: _name,
    Dice: _dice,
    Call: _call,
    Attribute: lambda node: _placing(node, lambda scope: _attribute(node, scope)),
    Operation: _operation,
    Cases: _cases,
}
