"""A formula's every value, with its chance. It follows `formulas.evaluate`, and calls the same functions."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, reduce
from itertools import product
from math import prod
from typing import Any

from ..components.dice import Die, Pool
from ..formulas.evaluate import no_true_row, unrolled
from ..formulas.functions import FUNCTIONS, as_die, members
from ..formulas.scope import Scope
from ..formulas.syntax import Attribute, Call, Cases, Dice, Formula, Literal, Name, Operation
from ..formulas.values import operate, single, truth
from ..procedures.plan import Plan
from ..source.errors import RuleError
from . import numbers
from .demand import Draw, Reader, called
from .distribution import Distribution, certain, hashable
from .draw_state import DrawState, Gathering, Luck, RollsAndDraws, Script, is_face_down, mapped, then
from .static_scope import StaticScope, Uncertain
from .uses import NONE, SIZE, TOTAL, Uses

_HANDS = ("best_hand", "rung")
_EVALUATION = 12
"""The work of calling a function once."""


@dataclass
class Spreader:
    """For the formula of one step."""

    dealer: RollsAndDraws
    reader: Reader
    script: Script
    draws: Sequence[Draw]
    """Every draw from this step on."""
    call: Callable[[Plan, Mapping[str, Any], str, Uses, Spreader, DrawState], Luck]
    apart: Mapping[str, Distribution] = field(default_factory=dict)
    """Steps that depend on nothing and are named only once, and so are spread out where they are named."""

    def value(self, node: Formula, uses: Uses, sight: StaticScope, world: DrawState) -> Luck:
        """Rolls whatever dice the formula names."""
        luck = self.unrolled(node, uses, sight, world)
        sorts = {sort for spread in luck.values() for sort in map(type, spread.weights)}
        if any(issubclass(sort, Die | Formula) for sort in sorts):
            return then(luck, lambda value, after: self._rolled(value, node, uses, sight, after))
        return mapped(luck, as_total) if Pool in sorts and uses <= TOTAL else luck

    def _rolled(self, value: Any, node: Formula, uses: Uses, sight: StaticScope, world: DrawState) -> Luck:
        value = Dice(node.text, 1, value) if isinstance(value, Die) else value
        return (
            self.value(value, uses, sight, world) if isinstance(value, Formula) else {world: certain(value)}
        )

    def passed(self, node: Formula, uses: Uses, sight: StaticScope, world: DrawState) -> Luck:
        is_die = isinstance(node, Dice) and node.count == 1
        return {world: certain(node)} if is_die else self.unrolled(node, uses, sight, world)

    def unrolled(self, node: Formula, uses: Uses, sight: StaticScope, world: DrawState) -> Luck:
        size, is_plain = _survey(node)
        self.dealer.work.charge(4 + 2 * size * is_plain)
        if is_plain:
            try:
                return {world: certain(hashable(unrolled(node, sight)))}
            except Uncertain:
                pass
        try:
            return self._uncertain(node, uses, sight, world)
        except RuleError as error:
            error.place = error.place or node.place
            raise

    def _uncertain(self, node: Formula, uses: Uses, sight: StaticScope, world: DrawState) -> Luck:
        if isinstance(node, Name):
            return {world: self.apart[node.name]}
        if isinstance(node, Dice):
            return self.dealer.roll(node.die, node.count, uses, self.script, world)
        if isinstance(node, Cases):
            return self._cases(node, uses, sight, world)
        gathering, rule = Gathering(), called(node, sight)
        for after, parts in self._parts(node, uses, sight, world):
            if rule:
                for values, weight, total in self._each(parts):
                    given = dict(zip(rule[1].shared.given, values, strict=False))
                    gathering.add(self.call(rule[1], given, rule[2], uses, self, after), weight, total)
            elif isinstance(node, Call) and _needs_dealer(node):
                for values, weight, total in self._each(parts):
                    gathering.add(self._dealt(node, values, uses, sight, after), weight, total)
            else:
                gathering[after].add(self._applied(node, parts, sight))
        return gathering.luck()

    def _parts(
        self, node: Formula, uses: Uses, sight: StaticScope, world: DrawState
    ) -> list[tuple[DrawState, list[Distribution]]]:
        """In each world that they can leave, the parts' spreads, which do not depend on one another."""
        rule = called(node, sight)
        function = FUNCTIONS.get(node.function) if isinstance(node, Call) else None
        found: list[tuple[DrawState, list[Distribution]]] = [(world, [])]
        parts = rule[0].arguments if rule else node.parts
        for n, (part, own) in enumerate(zip(parts, self.reader.of_parts(node, uses), strict=True)):
            is_die = function is not None and n == function.die_at
            way = self.passed if rule or is_die else self.value
            found = [
                (after, [*spreads, spread.mapped(as_die) if is_die else spread])
                for before, spreads in found
                for after, spread in way(part, own, sight, before).items()
            ]
        return found

    def _each(self, parts: Sequence[Distribution]) -> Iterator[tuple[tuple[Any, ...], int, int]]:
        """Each combination of values, with its weight and the total."""
        bulk = sum(_bulk(next(iter(part.weights))) for part in parts)
        self.dealer.work.charge(prod(len(part.weights) for part in parts) * (_EVALUATION + bulk))
        total = prod(part.total for part in parts)
        weights = map(prod, product(*[part.weights.values() for part in parts]))
        for values, weight in zip(product(*[part.weights for part in parts]), weights, strict=True):
            yield values, weight, total

    def _applied(self, node: Formula, parts: Sequence[Distribution], sight: StaticScope) -> Distribution:
        deck, work = sight.book.deck, self.dealer.work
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
        for values, weight, _ in self._each(parts):
            if isinstance(node, Operation):
                result = operate(name, values[0], values[1], deck)
            elif isinstance(node, Attribute):
                result = unrolled(Attribute(node.text, Literal(node.owner.text, values[0]), node.name), sight)
            elif name in FUNCTIONS:
                result = FUNCTIONS[name].apply(sight, *values)
            else:
                result = sight.book.functions[name](*values)
            result = hashable(result)
            weights[result] = weights.get(result, 0) + weight
        return Distribution(weights, prod(part.total for part in parts))

    def _dealt(
        self, call: Call, values: tuple[Any, ...], uses: Uses, sight: StaticScope, world: DrawState
    ) -> Luck:
        """Calls a function once to hear what it rolls or draws, then again with each way that can go."""
        apply = FUNCTIONS[call.function].apply
        if call.function in _HANDS:
            cards = [single(card) for group in values for card in members(group)]
            if any(map(is_face_down, cards)):
                apply(sight, *values)
                hands = self.dealer.turn_up(cards, world)
                return hands if call.function == "best_hand" else mapped(hands, int)
        try:
            return {world: certain(apply(_Asking(sight.book), *values))}
        except _Asked as asked:
            source, count = asked.args
        if not isinstance(source, Die):
            luck = self.dealer.draw(count, source, uses, self._later(source, uses), self.script, world)
        elif call.function == "roll":
            return self.dealer.roll(source, count, uses, self.script, world)
        else:
            # Some of a larger pool, so a bare total will not do.
            own = frozenset(use.joined() for use in uses) | SIZE
            luck = self.dealer.roll(source, count, own, self.script, world)
        price = _EVALUATION + sum(map(_bulk, values)) * 2
        self.dealer.work.charge(price * sum(len(spread.weights) for spread in luck.values()))
        return mapped(luck, lambda answer: apply(_Asking(sight.book, answer), *values))

    def _later(self, bag: str, own: Uses) -> Uses:
        others = [uses for pile, uses in self.draws if pile in (bag, None) and not uses <= SIZE]
        return NONE.union(own, *others) if len(others) > 1 else NONE

    def _cases(self, cases: Cases, uses: Uses, sight: StaticScope, world: DrawState) -> Luck:
        done, own = Gathering(), self.reader.of_parts(cases, uses)
        undecided: Luck = {world: certain(False)}
        for (condition, result), of_condition in zip(cases.rows, own[::2], strict=True):
            still = Gathering()
            for before, reached in undecided.items():
                for after, spread in self.value(condition, of_condition, sight, before).items():
                    for holds, weight in spread.mapped(truth).weights.items():
                        luck = self.unrolled(result, uses, sight, after) if holds else {after: certain(False)}
                        share = weight * reached.weights[False], spread.total * reached.total
                        (done if holds else still).add(luck, *share)
            if not (undecided := still.luck()):
                return done.luck()
        raise no_true_row()


def as_total(value: Any) -> Any:
    return value.total if type(value) is Pool else value


def _bulk(value: Any) -> int:
    """Functions go through a group member by member."""
    return 2 * (value.size if isinstance(value, Pool) else len(value) if isinstance(value, tuple) else 0)


def _needs_dealer(call: Call) -> bool:
    return call.function in _HANDS or (call.function in FUNCTIONS and FUNCTIONS[call.function].is_random)


@lru_cache(maxsize=4096)
def _survey(formula: Formula) -> tuple[int, bool]:
    """Its size, and whether to try it as a plain formula. Only the dealer can see face-down cards."""
    parts = [_survey(part) for part in formula.parts]
    is_dealt = isinstance(formula, Dice) or (isinstance(formula, Call) and _needs_dealer(formula))
    return 1 + sum(size for size, _ in parts), not is_dealt and all(is_plain for _, is_plain in parts)


class _Asked(Exception):
    """A function wants so many of a die, or from a bag."""


class _Asking(Scope):
    def __init__(self, book: Any, answer: Any = None) -> None:
        super().__init__(book)
        self.answer = answer

    def roll(self, die: Die, count: int) -> Pool:
        if self.answer is None:
            raise _Asked(die, count)
        pool: Pool = self.answer
        return pool

    def draw(self, count: int, bag: str = "") -> Sequence[Any]:
        if self.answer is None:
            raise _Asked(bag, count)
        drawn: Sequence[Any] = self.answer
        return drawn
