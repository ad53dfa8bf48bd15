"""Evaluates a formula over distributions: every value that it can have, with its weight.

It calls the same functions as a single run does, once for each combination of their arguments' values.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from itertools import product
from math import prod
from typing import Any

from ..components.dice import Die, Pool
from ..formulas.attributes import attribute
from ..formulas.evaluate import unrolled
from ..formulas.functions import FUNCTIONS, as_die, members
from ..formulas.lowering import no_true_row
from ..formulas.scope import Scope
from ..formulas.syntax import Attribute, Call, Cases, Dice, Formula, Name, Operation
from ..formulas.values import operate, single, truth
from ..procedures.plan import Plan
from ..source.errors import RuleError
from . import numbers
from .demand import DemandReader, Draw, called
from .distribution import Distribution, certain, hashable
from .draw_state import DrawState, OutcomeMixture, Outcomes, RollsAndDraws, Script, is_face_down, mapped, then
from .static_scope import StaticScope, Uncertain
from .uses import NONE, SIZE, TOTAL, Uses

_HANDS = ("best_hand", "rung")
_EVALUATION = 12
"""The work of calling a function once."""


@dataclass
class Evaluator:
    """Evaluates the formula of one step. Each method takes a `DrawState`, and returns `Outcomes`."""

    sources: RollsAndDraws
    reader: DemandReader
    script: Script
    draws: Sequence[Draw]
    """Every draw from this step on."""
    call: Callable[[Plan, Mapping[str, Any], str, Uses, Evaluator, DrawState], Outcomes]
    independent: Mapping[str, Distribution] = field(default_factory=dict)
    """Steps that depend on nothing and are named only once. They are kept out of the state until then."""

    def value(self, node: Formula, uses: Uses, scope: StaticScope, used: DrawState) -> Outcomes:
        """Rolls whatever dice the formula names."""
        by_state = self.unrolled(node, uses, scope, used)
        sorts = {sort for distribution in by_state.values() for sort in map(type, distribution.weights)}
        if any(issubclass(sort, Die | Formula) for sort in sorts):
            return then(by_state, lambda value, after: self._rolled(value, node, uses, scope, after))
        return mapped(by_state, as_total) if Pool in sorts and uses <= TOTAL else by_state

    def _rolled(self, value: Any, node: Formula, uses: Uses, scope: StaticScope, used: DrawState) -> Outcomes:
        value = Dice(node.text, 1, value) if isinstance(value, Die) else value
        return self.value(value, uses, scope, used) if isinstance(value, Formula) else {used: certain(value)}

    def passed(self, node: Formula, uses: Uses, scope: StaticScope, used: DrawState) -> Outcomes:
        is_die = isinstance(node, Dice) and node.count == 1
        return {used: certain(node)} if is_die else self.unrolled(node, uses, scope, used)

    def unrolled(self, node: Formula, uses: Uses, scope: StaticScope, used: DrawState) -> Outcomes:
        size, is_plain = _size_and_plainness(node)
        self.sources.work.charge(4 + 2 * size * is_plain)
        if is_plain:
            try:
                return {used: certain(hashable(unrolled(node, scope)))}
            except Uncertain:
                pass
        try:
            return self._uncertain(node, uses, scope, used)
        except RuleError as error:
            error.place = error.place or node.place
            raise

    def _uncertain(self, node: Formula, uses: Uses, scope: StaticScope, used: DrawState) -> Outcomes:
        if isinstance(node, Name):
            return {used: self.independent[node.name]}
        if isinstance(node, Dice):
            return self.sources.roll(node.die, node.count, uses, self.script, used)
        if isinstance(node, Cases):
            return self._cases(node, uses, scope, used)
        mixture, rule = OutcomeMixture(), called(node, scope)
        for after, parts in self._parts(node, uses, scope, used):
            if rule:
                for values, weight, total in self._each(parts):
                    given = dict(zip(rule[1].shared.given, values, strict=False))
                    mixture.add(self.call(rule[1], given, rule[2], uses, self, after), weight, total)
            elif isinstance(node, Call) and _needs_sources(node):
                for values, weight, total in self._each(parts):
                    mixture.add(self._dealt(node, values, uses, scope, after), weight, total)
            else:
                mixture[after].add(self._applied(node, parts, scope))
        return mixture.outcomes()

    def _parts(
        self, node: Formula, uses: Uses, scope: StaticScope, used: DrawState
    ) -> list[tuple[DrawState, list[Distribution]]]:
        """The parts' distributions, for each `DrawState` that they leave. In one, they are independent."""
        rule = called(node, scope)
        function = scope.built_in(node)
        found: list[tuple[DrawState, list[Distribution]]] = [(used, [])]
        parts = rule[0].arguments if rule else node.parts
        for n, (part, own) in enumerate(zip(parts, self.reader.of_parts(node, uses), strict=True)):
            is_die = function is not None and n == function.die_at
            way = self.passed if rule or is_die else self.value
            found = [
                (after, [*distributions, distribution.mapped(as_die) if is_die else distribution])
                for before, distributions in found
                for after, distribution in way(part, own, scope, before).items()
            ]
        return found

    def _each(self, parts: Sequence[Distribution]) -> Iterator[tuple[tuple[Any, ...], int, int]]:
        """Each combination of values, with its weight and the total."""
        bulk = sum(_member_cost(next(iter(part.weights))) for part in parts)
        self.sources.work.charge(prod(len(part.weights) for part in parts) * (_EVALUATION + bulk))
        total = prod(part.total for part in parts)
        weights = map(prod, product(*[part.weights.values() for part in parts]))
        for values, weight in zip(product(*[part.weights for part in parts]), weights, strict=True):
            yield values, weight, total

    def _applied(self, node: Formula, parts: Sequence[Distribution], scope: StaticScope) -> Distribution:
        deck, work = scope.book.deck, self.sources.work
        name = (
            node.operator if isinstance(node, Operation) else node.function if isinstance(node, Call) else ""
        )
        if len(parts) > 1 and all(map(numbers.are_whole, parts)):
            if name in ("highest", "lowest"):
                return reduce(lambda a, b: numbers.extreme(a, b, name == "highest", work), parts)
            if isinstance(node, Operation) or name == "sum":
                sign = "+" if name == "sum" else name
                return reduce(lambda a, b: numbers.operation(sign, a, b, deck, work), parts)
        weights: dict[Any, int] = {}
        function = scope.built_in(node)
        for values, weight, _ in self._each(parts):
            if isinstance(node, Operation):
                result = operate(name, values[0], values[1], deck)
            elif isinstance(node, Attribute):
                result = attribute(scope, values[0], node)
            elif function:
                result = function.apply(scope, *values)
            else:
                result = scope.book.functions[name](*values)
            result = hashable(result)
            weights[result] = weights.get(result, 0) + weight
        return Distribution(weights, prod(part.total for part in parts))

    def _dealt(
        self, call: Call, values: tuple[Any, ...], uses: Uses, scope: StaticScope, used: DrawState
    ) -> Outcomes:
        """Calls a random function once to learn what it rolls or draws, then once for each result of that."""
        apply = FUNCTIONS[call.function].apply
        if call.function in _HANDS:
            cards = [single(card) for group in values for card in members(group)]
            if any(map(is_face_down, cards)):
                apply(scope, *values)
                hands = self.sources.turn_up(cards, used)
                return hands if call.function == "best_hand" else mapped(hands, int)
        try:
            return {used: certain(apply(_RequestScope(scope.book), *values))}
        except _Requested as asked:
            source, count = asked.args
        if not isinstance(source, Die):
            by_state = self.sources.draw(count, source, uses, self._later(source, uses), self.script, used)
        elif call.function == "roll":
            return self.sources.roll(source, count, uses, self.script, used)
        else:
            # Some of a larger pool, so a bare total will not do.
            own = frozenset(use.joined() for use in uses) | SIZE
            by_state = self.sources.roll(source, count, own, self.script, used)
        price = _EVALUATION + sum(map(_member_cost, values)) * 2
        self.sources.work.charge(price * sum(len(distribution.weights) for distribution in by_state.values()))
        return mapped(by_state, lambda answer: apply(_RequestScope(scope.book, answer), *values))

    def _later(self, bag: str, own: Uses) -> Uses:
        others = [uses for pile, uses in self.draws if pile in (bag, None) and not uses <= SIZE]
        return NONE.union(own, *others) if len(others) > 1 else NONE

    def _cases(self, cases: Cases, uses: Uses, scope: StaticScope, used: DrawState) -> Outcomes:
        done, own = OutcomeMixture(), self.reader.of_parts(cases, uses)
        undecided: Outcomes = {used: certain(False)}
        for (condition, result), of_condition in zip(cases.rows, own[::2], strict=True):
            still = OutcomeMixture()
            for before, reached in undecided.items():
                for after, distribution in self.value(condition, of_condition, scope, before).items():
                    for holds, weight in distribution.mapped(truth).weights.items():
                        by_state = (
                            self.unrolled(result, uses, scope, after) if holds else {after: certain(False)}
                        )
                        share = weight * reached.weights[False], distribution.total * reached.total
                        (done if holds else still).add(by_state, *share)
            if not (undecided := still.outcomes()):
                return done.outcomes()
        raise no_true_row()


def as_total(value: Any) -> Any:
    return value.total if type(value) is Pool else value


def _member_cost(value: Any) -> int:
    """The extra work of a function that goes through a pool or a hand one member at a time."""
    return 2 * (value.size if isinstance(value, Pool) else len(value) if isinstance(value, tuple) else 0)


def _needs_sources(call: Call) -> bool:
    return call.function in _HANDS or (call.function in FUNCTIONS and FUNCTIONS[call.function].is_random)


@lru_cache(maxsize=4096)
def _size_and_plainness(formula: Formula) -> tuple[int, bool]:
    """Its number of terms, and whether it is free of rolls, draws and poker hands."""
    parts = [_size_and_plainness(part) for part in formula.parts]
    is_dealt = isinstance(formula, Dice) or (isinstance(formula, Call) and _needs_sources(formula))
    return 1 + sum(size for size, _ in parts), not is_dealt and all(is_plain for _, is_plain in parts)


class _Requested(Exception):
    """A function asked to roll or draw. The arguments are the die or the bag, and the count."""


class _RequestScope(Scope):
    def __init__(self, book: Any, answer: Any = None) -> None:
        super().__init__(book)
        self.answer = answer

    def roll(self, die: Die, count: int) -> Pool:
        if self.answer is None:
            raise _Requested(die, count)
        pool: Pool = self.answer
        return pool

    def draw(self, count: int, bag: str = "") -> Sequence[Any]:
        if self.answer is None:
            raise _Requested(bag, count)
        drawn: Sequence[Any] = self.answer
        return drawn
