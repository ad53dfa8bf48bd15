"""The names that a step can see: those that are the same in every run, and those that vary."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Any

from ..components.cards import Cards
from ..components.dice import Die, Pool
from ..components.printed import Bag
from ..formulas.evaluate import evaluate, to_pass_on
from ..formulas.functions import FUNCTIONS, Function
from ..formulas.scope import Scope
from ..formulas.syntax import Call, Cases, Dice, Formula, Literal, Name, Operation
from ..formulas.values import is_pile
from ..procedures.playing import nobody_won
from ..runtime.rulebook import Rulebook
from ..runtime.trace import NOBODY
from ..source.errors import RuleError
from .distribution import hashable

VARIES = object()
_PASSING_ON = ("only", "without", "where", "keep_highest", "keep_lowest")
_NUMBERS = ("sum", "value", "size", "count", "highest", "lowest", "abs", "roll", "rank", "rung")


class Uncertain(Exception):
    """A formula has no one value: it rolls, draws, or names something that varies."""


class ValueKind(Enum):
    CARDS = auto()
    NUMBER = auto()
    UNKNOWN = auto()


class StaticScope(Scope):
    """A side's names are written `Heron.total`."""

    def __init__(
        self,
        book: Rulebook,
        names: Mapping[str, Any],
        varying: Mapping[str, ValueKind] | None = None,
        sides: tuple[str, ...] = (),
        now: Mapping[str, Any] | None = None,
    ) -> None:
        super().__init__(book, names)
        self.varying, self.sides = varying or {}, sides
        self.now = now or {}
        """What the varying names stand at, in one run."""

    def at(self, now: Mapping[str, Any]) -> StaticScope:
        return StaticScope(self.book, self.names, self.varying, self.sides, now)

    def plus(self, fixed: Mapping[str, Any], varying: Mapping[str, ValueKind] | None = None) -> StaticScope:
        still = {name: sort for name, sort in self.varying.items() if name not in fixed}
        return StaticScope(self.book, {**self.names, **fixed}, still | dict(varying or {}), self.sides)

    def has(self, name: str) -> bool:
        return name in self.varying or name in self.names

    def find(self, name: str) -> Any:
        if name in self.now:
            return self.now[name]
        if name in self.varying:
            raise Uncertain
        return super().find(name)

    def of_side(self, side: str, name: str) -> Any:
        if side == NOBODY:
            raise nobody_won()
        if self.has(f"{side}.{name}"):
            return self.find(f"{side}.{name}")
        return self.find(name) if side in self.sides and self.has(name) else super().of_side(side, name)

    def roll(self, die: Die, count: int) -> Pool:
        raise Uncertain

    def draw(self, count: int, bag: str = "") -> Sequence[Any]:
        raise Uncertain

    def call(self, rule: str, given: Mapping[str, Any]) -> Mapping[str, Any]:
        raise Uncertain

    def constant(self, formula: Formula, *, passed: bool = False) -> Any:
        """Its value if that is the same in every run, or `VARIES`. A fault waits until it is reached."""
        try:
            return hashable((to_pass_on if passed else evaluate)(formula, self))
        except (Uncertain, RuleError):
            return VARIES

    def built_in(self, node: Formula) -> Function | None:
        """The built-in function that this calls, unless the game's own of that name takes its place."""
        if not isinstance(node, Call) or not (function := FUNCTIONS.get(node.function)):
            return None
        is_own = node.function in self.book.rules or node.function in self.book.functions
        return None if function.gives_way and is_own else function

    def kind_of(self, formula: Formula) -> ValueKind:
        match formula:
            case Name(name=name) if name in self.varying:
                return self.varying[name]
            case Name() | Literal():
                value = self.constant(formula)
                is_number = isinstance(value, int | float)
                return (
                    ValueKind.CARDS
                    if isinstance(value, Cards)
                    else ValueKind.NUMBER
                    if is_number
                    else ValueKind.UNKNOWN
                )
            case Call(function="draw", arguments=(_,)):
                return ValueKind.CARDS
            case Call(function="draw", arguments=(_, bag)) if _is_printed(self.constant(bag)):
                return ValueKind.CARDS
            case Call(function=function, arguments=(group, *_)) if function in _PASSING_ON and self.built_in(
                formula
            ):
                return self.kind_of(group)
            case Operation(operator="+", left=left, right=right):
                sorts = {self.kind_of(left), self.kind_of(right)}
                return ValueKind.NUMBER if ValueKind.NUMBER in sorts else _the_one(sorts)
            case Cases(rows=rows):
                return _the_one({self.kind_of(result) for _, result in rows})
            case Call(function=function):
                return ValueKind.NUMBER if function in _NUMBERS else ValueKind.UNKNOWN
        return ValueKind.NUMBER if isinstance(formula, Dice | Operation) else ValueKind.UNKNOWN


def _is_printed(bag: Any) -> bool:
    return isinstance(bag, Bag) and is_pile(bag.things)


def _the_one(sorts: set[ValueKind]) -> ValueKind:
    return next(iter(sorts)) if len(sorts) == 1 else ValueKind.UNKNOWN
