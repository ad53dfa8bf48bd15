"""The formula compiler: lowers a formula's tree to a Python expression.

Whole numbers are worked on inline. Every other value goes to the functions of `values` and `functions`,
which define what a formula means.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Mapping
from enum import IntEnum, auto
from typing import Any, NamedTuple

from ..components.dice import Die, Pool
from ..source.errors import RuleError
from .attributes import attribute
from .codegen import Module
from .functions import FUNCTIONS, as_die
from .scope import Scope
from .syntax import Attribute, Call, Cases, Dice, Formula, Literal, Name, Operation
from .values import ARITHMETIC, ORDER, by_zero, is_word, known, number, operate, truth, within_limit

_OPERATIONS = {sign: f"left {sign} right" for sign in (*ARITHMETIC, *ORDER, "==", "!=")}
_COUNTING = frozenset(
    ("sum", "value", "size", "count", "count_at_least", "count_at_most", "highest", "lowest", "abs", "sides")
)
_OF_TWO = {"highest": "_b if (_a := a) < (_b := b) else _a", "lowest": "_b if (_a := a) > (_b := b) else _a"}
_ON_ANY_VALUES = "fast if (type(a := left) is int) & (type(b := right) is int) else operate(sign, a, b, deck)"
_AS_DIE = "_x if type(_x := die) is kind else as_die(_x)"
_NEVER_ROLLED = frozenset((int, bool, Pool))
_ROWS_NESTED = 8
_SMALL = 2**29
"""Python compares numbers below this fastest, so the limit on numbers is tested only above it."""


class KnownType(IntEnum):
    """What is known of a value before the game is played."""

    NUMBER = auto()
    FLAG = auto()
    ROLLED = auto()
    """Any value but dice that are yet to be rolled."""
    ANY = auto()


class Code(NamedTuple):
    node: ast.expr
    kind: KnownType = KnownType.ANY
    among: tuple[Any, ...] | None = None
    """Every value that it can have, if they are all constants."""

    @property
    def is_numeric(self) -> bool:
        return self.kind in (KnownType.NUMBER, KnownType.FLAG)


def no_true_row(at: object = None) -> RuleError:
    return RuleError("none of these rows is true", at, "end with a row whose condition is `otherwise`")


class Lowering:
    """Emits code that asks a `Scope`, in the variable `scope`, for every name, roll and call.

    Subclasses that know the names in advance override `name`, `total` and `attribute` with something faster.
    `roll_later` rolls a value that turns out to be dice. `own` are names of the game's rules and functions.
    """

    def __init__(self, module: Module, roll_later: Callable[[Any, Scope], Any], own: frozenset[str]) -> None:
        self.module, self.roll_later, self.own = module, roll_later, own
        self.emit = module.expression
        self.scope = self.emit("scope")
        self.deck = self.emit("scope.book.deck")

    def unrolled(self, node: Formula) -> Code:
        """A name that stands for dice comes back as dice."""
        match node:
            case Literal():
                return self.constant(node.value)
            case Name():
                return self.name(node)
            case Dice():
                holes = {"scope": self.scope, "die": node.die, "count": node.count}
                return Code(self.emit("scope.roll(die, count)", node, **holes), KnownType.ROLLED)
            case Operation():
                return self._operation(node)
            case Cases():
                return self.cases(node, self.unrolled)
            case Attribute():
                return self.attribute(node)
        assert isinstance(node, Call)
        return self.call(node)

    def value(self, node: Formula) -> Code:
        """With its dice rolled."""
        if isinstance(node, Call) and node.function == "exploding":
            holes = {"scope": self.scope, "die": self.unrolled(node).node}
            return Code(self.emit("scope.roll(die, 1)", node, **holes), KnownType.ROLLED)
        return self._rolled(self.unrolled(node), node)

    def passed(self, node: Formula) -> Code:
        """Where a kind of die is wanted, a lone `d6` is the die and not a roll of it."""
        return self.constant(node) if isinstance(node, Dice) and node.count == 1 else self.unrolled(node)

    def operand(self, node: Formula) -> Code:
        """Like `value`, but only their total is kept of the dice that it names."""
        if isinstance(node, Dice):
            return Code(self.total(node), KnownType.NUMBER)
        return self.cases(node, self.operand) if isinstance(node, Cases) else self.value(node)

    def number(self, node: Formula) -> ast.expr:
        code = self.operand(node) if isinstance(node, Dice | Cases) else self.unrolled(node)
        if code.is_numeric:
            return code.node if code.kind is KnownType.NUMBER else self.emit("flag + 0", flag=code.node)
        template = (
            "_x if type(_x := x) is int else _x.total if type(_x) is pool else number(roll(_x, scope), deck)"
        )
        holes = {
            "pool": Pool,
            "number": number,
            "roll": self.roll_later,
            "scope": self.scope,
            "deck": self.deck,
        }
        return self.emit(template, node, x=code.node, **holes)

    def condition(self, node: Formula, at: object = None) -> ast.expr:
        code = self.operand(node)
        if code.is_numeric:
            return code.node
        template = "(_x := x) is True or (_x is not False and truth(_x))"
        return self.emit(template, at or node, x=code.node, truth=truth)

    def constant(self, value: Any) -> Code:
        if isinstance(value, Die | Formula):
            return Code(self.module.constant(value))
        kind = {bool: KnownType.FLAG, int: KnownType.NUMBER, float: KnownType.NUMBER}.get(
            type(value), KnownType.ROLLED
        )
        return Code(self.module.constant(value), kind, (value,) if isinstance(value, int | str) else None)

    def name(self, node: Name) -> Code:
        return Code(self.emit("known(scope.find(name))", node, known=known, scope=self.scope, name=node.name))

    def total(self, dice: Dice) -> ast.expr:
        return self.emit("pool.total", dice, pool=self.unrolled(dice).node)

    def attribute(self, node: Attribute) -> Code:
        """A side's value, a column, or one step of a called rule."""
        holes = {"attribute": attribute, "scope": self.scope, "owner": self.owner(node), "written": node}
        return Code(self.emit("attribute(scope, owner, written)", node, **holes))

    def owner(self, node: Attribute) -> ast.expr:
        owner = node.owner
        if isinstance(owner, Call) and (owner.function in self.own or not self.is_built_in(owner.function)):
            return self._call_outside(owner, _steps).node
        return self.value(owner).node

    def is_built_in(self, name: str) -> bool:
        return name in FUNCTIONS and not (FUNCTIONS[name].gives_way and name in self.own)

    def call(self, node: Call) -> Code:
        name, function = node.function, FUNCTIONS.get(node.function)
        if function is None or not self.is_built_in(name):
            return self._call_outside(node, _result)
        if name == "exploding":
            die = self.emit(_AS_DIE, node, kind=Die, as_die=as_die, die=self.passed(node.arguments[0]).node)
            return Code(self.emit("die.exploding()", node, die=die))
        if name in ("highest", "lowest") and len(node.arguments) > 1:
            numbers = [self.number(part) for part in node.arguments]
            if len(numbers) == 2:
                return Code(self.emit(_OF_TWO[name], a=numbers[0], b=numbers[1]), KnownType.NUMBER)
            pick = max if name == "highest" else min
            return Code(self.emit("pick(*numbers)", pick=pick, numbers=numbers), KnownType.NUMBER)
        arguments = [
            self.emit(_AS_DIE, node, kind=Die, as_die=as_die, die=self.passed(part).node)
            if n == function.die_at
            else self.value(part).node
            for n, part in enumerate(node.arguments)
        ]
        holes = {"apply": function.apply, "scope": self.scope, "arguments": arguments}
        kind = (
            KnownType.NUMBER if name in _COUNTING else KnownType.ANY if name == "lookup" else KnownType.ROLLED
        )
        return Code(self.emit("apply(scope, *arguments)", node, **holes), kind)

    def _call_outside(self, node: Call, finish: Callable[..., Any]) -> Code:
        """A rule or a plug-in's function. A plug-in's arguments are rolled when it is called."""
        arguments = [self.passed(part).node for part in node.arguments]
        holes = {"finish": finish, "scope": self.scope, "name": node.function, "roll": self.roll_later}
        return Code(self.emit("finish(scope, name, roll, *arguments)", node, arguments=arguments, **holes))

    def _rolled(self, code: Code, at: Formula) -> Code:
        if code.kind is not KnownType.ANY:
            return code
        holes = {"x": code.node, "roll": self.roll_later, "scope": self.scope, "plain": _NEVER_ROLLED}
        return Code(
            self.emit("_x if type(_x := x) in plain else roll(_x, scope)", at, **holes), KnownType.ROLLED
        )

    def cases(self, node: Cases, lower: Callable[[Formula], Code]) -> Code:
        rows = [(self.condition(when, node), lower(result)) for when, result in node.rows]
        results = [result for _, result in rows]
        last = node.rows[-1][0] if rows else None
        if isinstance(last, Literal) and last.value is True:
            chain = rows.pop()[1].node
        else:
            chain = self.emit("fail()", node, fail=_raise_no_true_row)
        if len(rows) > _ROWS_NESTED:
            # Nesting a long list of rows would pass Python's own limit on the depth of a tree.
            boxed = [self.emit("when and (result,)", when=when, result=result.node) for when, result in rows]
            chain = self.emit("rows[0]", rows=self.module.any_of([*boxed, self.emit("(last,)", last=chain)]))
        else:
            for when, result in reversed(rows):
                chain = self.emit("result if when else rest", result=result.node, when=when, rest=chain)
        kinds = {result.kind for result in results}
        kind = (
            kinds.pop() if len(kinds) == 1 else KnownType.ANY if KnownType.ANY in kinds else KnownType.ROLLED
        )
        among = tuple(value for result in results for value in result.among or ())
        return Code(chain, kind, among if all(result.among for result in results) else None)

    def _operation(self, node: Operation) -> Code:
        sign = node.operator
        if sign in ARITHMETIC and (sign != "+" or any(map(_is_number, node.parts))):
            return Code(
                self._arithmetic(node, self.number(node.left), self.number(node.right)), KnownType.NUMBER
            )
        if sign in ORDER and any(map(_is_number, node.parts)):
            return Code(
                self._on_numbers(node, self.number(node.left), self.number(node.right)), KnownType.FLAG
            )
        left, right = self.operand(node.left), self.operand(node.right)
        if sign in ("==", "!=") and (words := self._among_words(node, left, right)):
            return Code(words, KnownType.FLAG)
        kind = KnownType.NUMBER if left.is_numeric or right.is_numeric else KnownType.ROLLED
        kind = kind if sign == "+" else KnownType.FLAG
        if sign != "in" and left.is_numeric and right.is_numeric:
            return Code(self._on_numbers(node, left.node, right.node), kind)
        a, b = self.module.variable(), self.module.variable()
        holes: dict[str, Any] = {"operate": operate, "sign": sign, "left": left.node, "right": right.node}
        if sign == "in":
            return Code(self.emit("operate(sign, left, right, deck)", node, deck=self.deck, **holes), kind)
        holes |= {"fast": self._on_numbers(node, a, b), "a": a, "b": b, "deck": self.deck}
        return Code(self.emit(_ON_ANY_VALUES, node, **holes), kind)

    def _on_numbers(self, node: Operation, left: ast.expr, right: ast.expr) -> ast.expr:
        if node.operator in ARITHMETIC:
            return self._arithmetic(node, left, right)
        return self.emit(_OPERATIONS[node.operator], left=left, right=right)

    def _arithmetic(self, node: Operation, left: ast.expr, right: ast.expr) -> ast.expr:
        if node.operator == "//":
            right = self.emit("right or by_zero()", node, right=right, by_zero=by_zero)
        result = self.emit(_OPERATIONS[node.operator], left=left, right=right)
        template = "_x if (_x := x) < most and _x > least else checked(_x)"
        return self.emit(template, node, x=result, least=-_SMALL, most=_SMALL, checked=within_limit)

    def _among_words(self, node: Operation, left: Code, right: Code) -> ast.expr | None:
        """A comparison of known words with one word is settled now, for each word that could come up."""
        if not (left.among and right.among and isinstance(node.right, Literal)):
            return None
        (word,) = right.among
        if not all(isinstance(value, str) for value in (*left.among, word)):
            return None
        wanted = node.operator == "=="
        matching = frozenset(value for value in left.among if is_word(value, word) == wanted)
        return self.emit("word in matching", word=left.node, matching=matching)


class TracingLowering(Lowering):
    """Also keeps the value of every part of a formula in `scope.parts`, so that its working can be shown."""

    def unrolled(self, node: Formula) -> Code:
        return self._kept(super().unrolled(node), node)

    def value(self, node: Formula) -> Code:
        return self._kept(self._rolled(super().unrolled(node), node), node)

    def operand(self, node: Formula) -> Code:
        return self.value(node)

    def number(self, node: Formula) -> ast.expr:
        return self.emit("number(x, deck)", node, number=number, x=self.value(node).node, deck=self.deck)

    def _kept(self, code: Code, node: Formula) -> Code:
        return Code(
            self.emit("keep(scope, node, x)", keep=_keep, scope=self.scope, node=node, x=code.node), code.kind
        )


def _keep(scope: Scope, node: Formula, value: Any) -> Any:
    if scope.parts is not None:
        scope.parts[node] = value
    return value


def _is_number(node: Formula) -> bool:
    """Whether its form alone shows that it is a number."""
    match node:
        case Literal(value=value):
            return not isinstance(value, str)
        case Call(function=function):
            return function in _COUNTING
        case Operation(operator=operator):
            return operator != "+" or _is_number(node.right) or _is_number(node.left)
    return isinstance(node, Dice)


def _raise_no_true_row() -> None:
    raise no_true_row()


def _steps(scope: Scope, name: str, roll: Callable[[Any, Scope], Any], *arguments: Any) -> Any:
    """Every step of the rule called `name`, or what the plug-in's function of that name returns."""
    if function := scope.book.functions.get(name):
        return function(*[roll(argument, scope) for argument in arguments])
    return scope.call(name, dict(zip(scope.book.rule(name).inputs, arguments, strict=False)))


def _result(scope: Scope, name: str, roll: Callable[[Any, Scope], Any], *arguments: Any) -> Any:
    steps: Mapping[str, Any] = _steps(scope, name, roll, *arguments)
    return steps if name in scope.book.functions else steps[scope.book.rule(name).result]
