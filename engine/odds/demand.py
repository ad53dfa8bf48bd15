"""Reads a formula from the outside in, to learn what it needs to know of each roll and each name."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..formulas.functions import FUNCTIONS
from ..formulas.syntax import Attribute, Call, Cases, Formula, Literal, Name, Operation
from ..procedures.plan import Plan
from ..procedures.rule import StepRule
from ..runtime.rule import Rule
from ..source.normalise import folded
from .distribution import Unsupported, Work
from .static_scope import VARIES, StaticScope, ValueKind
from .uses import (
    ANYTHING,
    COLUMN,
    HAND,
    MEMBERS,
    NONE,
    RANKS,
    SIZE,
    SUITS,
    SUM,
    WORTH,
    PoolUse,
    Reads,
    Uses,
    is_opaque,
    or_anything,
)

_READ_ALIKE = {
    **dict.fromkeys(("sum", "value", "abs", "roll", "highest", "lowest"), SUM),
    **dict.fromkeys(("best_hand", "rung"), HAND),
    **dict.fromkeys(("lookup", "draw"), WORTH),
    "size": SIZE,
    "rank": RANKS,
    "suit": SUITS,
}
_COUNTS = ("count", "count_at_least", "count_at_most")
_KEEPS = {"keep_highest": True, "keep_lowest": False}
_IN_ANY_ORDER = (*_COUNTS, *_KEEPS, "only", "without", "where", "reroll", "exploding", "most_alike")
_IN_ANY_ORDER += ("different", "longest_run")
"""With `_READ_ALIKE`, the functions that are known not to care about the order of dice or cards."""

Draw = tuple[str | None, Uses]
"""The bag, if that can be told, and the uses of what is drawn."""


@dataclass
class Demand:
    """What later steps need: the uses of each name, how often each is named, and the draws to come."""

    names: dict[str, Uses] = field(default_factory=dict)
    mentions: Counter[str] = field(default_factory=Counter)
    draws: list[Draw] = field(default_factory=list)

    def want(self, name: str, uses: Uses, times: int = 1) -> None:
        self.names[name] = self.names.get(name, NONE) | uses
        self.mentions[name] += times

    def include(self, other: Demand, times: int = 1) -> None:
        for name, uses in other.names.items():
            self.want(name, uses, other.mentions[name] * times)
        self.draws += other.draws


def demand_for(names: Mapping[str, Uses]) -> Demand:
    """A demand for names that must be kept in the state, even if they are read only once."""
    return Demand(dict(names), Counter(dict.fromkeys(names, 2)))


def called(node: Formula, scope: StaticScope) -> tuple[Call, Plan, str] | None:
    """If this calls a rule: the call, the rule's plan, and the step that is asked for."""
    call = node.owner if isinstance(node, Attribute) else node
    book = scope.book
    if not isinstance(call, Call) or call.function not in book.rules:
        return None
    if call is node and (scope.built_in(call) or call.function in book.functions):
        return None
    rule: Rule = book.rules[call.function]
    if not isinstance(rule, StepRule) or rule.plan.contest:
        raise Unsupported
    names = [*rule.plan.shared.given, *rule.plan.shared.steps]
    wanted = node.name if isinstance(node, Attribute) else names[-1]
    step = next((name for name in names if folded(name) == folded(wanted)), None)
    if step is None:
        raise Unsupported
    return call, rule.plan, step


def can_fail(formula: Formula) -> bool:
    """Whether some roll might make it an error. Such a step is worked out even if nothing reads it."""
    return any(
        (isinstance(node, Operation) and node.operator == "//")
        or (isinstance(node, Cases) and not isinstance(node.rows[-1][0], Literal))
        or (isinstance(node, Call) and (node.function in ("lookup", "roll") or _may_be_the_games_own(node)))
        for node in formula.walk()
    )


def may_draw(formula: Formula) -> bool:
    return any(
        isinstance(node, Call) and (node.function == "draw" or _may_be_the_games_own(node))
        for node in formula.walk()
    )


def _may_be_the_games_own(call: Call) -> bool:
    return call.function not in FUNCTIONS or FUNCTIONS[call.function].gives_way


class DemandReader:
    """Given the uses of a formula's result, finds the uses of each name, roll and draw inside it."""

    def __init__(self, scope: StaticScope, work: Work) -> None:
        self.scope, self.work = scope, work
        self._of_parts: dict[tuple[Formula, Uses], Sequence[Uses]] = {}
        self._of_calls: dict[tuple[Formula, Uses], Demand] = {}

    def needs(self, node: Formula, uses: Uses, into: Demand) -> Demand:
        scope = self.scope
        self.work.charge(10 + len(uses))
        if isinstance(node, Name) and node.name in scope.varying:
            into.want(node.name, uses)
        elif isinstance(node, Name) and isinstance(value := scope.book.values.get(node.name), Formula):
            if not scope.has(node.name):
                self.needs(value, uses, into)
        elif rule := called(node, scope):
            into.draws += self._of_call(node, uses).draws
            for part, own in zip(rule[0].arguments, self.of_parts(node, uses), strict=True):
                self.needs(part, own, into)
            return into
        elif isinstance(node, Attribute):
            side = scope.constant(node.owner)
            for name in (node.name, *(f"{s}.{node.name}" for s in scope.sides if side in (s, VARIES))):
                if name in scope.varying and scope.sides:
                    into.want(name, uses, times=2)
        elif (function := scope.built_in(node)) and function.gives_way and function.is_random:
            raise Unsupported
        elif isinstance(node, Call) and node.function == "draw" and scope.constant(node.arguments[0]) != 0:
            bag = scope.constant(node.arguments[1]) if node.arguments[1:] else ""
            into.draws.append((None if bag is VARIES else str(bag), uses))
        for part, own in zip(node.parts, self.of_parts(node, uses), strict=True):
            self.needs(part, own, into)
        return into

    def of_parts(self, node: Formula, uses: Uses) -> Sequence[Uses]:
        """The uses of each part of a formula, or each argument of a called rule."""
        if (node, uses) not in self._of_parts:
            self._of_parts[node, uses] = self._work_out(node, uses)
        return self._of_parts[node, uses]

    def _work_out(self, node: Formula, uses: Uses) -> Sequence[Uses]:
        if rule := called(node, self.scope):
            inner = self._of_call(node, uses).names
            return [
                inner.get(name, NONE)
                for name, _ in zip(rule[1].shared.given, rule[0].arguments, strict=False)
            ]
        match node:
            case Operation():
                return [self._of_operand(node, uses)] * 2
            case Cases(rows=rows):
                return [own for condition, _ in rows for own in (self._of_condition(condition), uses)]
            case Call(function=function, arguments=arguments) if arguments and self.scope.built_in(node):
                return self._of_arguments(function, arguments, uses)
            case Call():
                return [ANYTHING] * len(node.parts)
            case Attribute(owner=cards) if self.scope.kind_of(cards) is ValueKind.CARDS:
                return [uses if is_opaque(uses) else _of_group(COLUMN, (node.name,), uses or MEMBERS)]
        return [WORTH] * len(node.parts)

    def _of_condition(self, condition: Formula) -> Uses:
        return SIZE if self.scope.kind_of(condition) is ValueKind.CARDS else WORTH

    def _of_operand(self, node: Operation, uses: Uses) -> Uses:
        sorts = {self.scope.kind_of(part) for part in node.parts}
        if node.operator in ("==", "!="):
            return SUM if sorts == {ValueKind.CARDS, ValueKind.NUMBER} else WORTH
        if node.operator != "+":
            return WORTH if node.operator == "in" else SUM
        if sorts == {ValueKind.CARDS}:
            return frozenset(use.joined() for use in uses)
        return SUM if ValueKind.NUMBER in sorts or uses <= SUM else or_anything(WORTH, uses)

    def _of_arguments(self, function: str, arguments: Sequence[Formula], uses: Uses) -> Sequence[Uses]:
        if function in ("highest", "lowest") and len(arguments) == 1:
            return [frozenset([PoolUse(Reads.SUM).kept(1, function == "highest")])]
        if function == "best_hand" and is_opaque(uses):
            return [ANYTHING] * len(arguments)
        if function in _READ_ALIKE:
            return [_READ_ALIKE[function]] * len(arguments)
        if function == "list":
            return [or_anything(WORTH, uses)] * len(arguments)
        if function not in _IN_ANY_ORDER:
            return [ANYTHING] * len(arguments)
        others = tuple(self.scope.constant(part) for part in arguments[1:])
        group = MEMBERS if function in _COUNTS else or_anything(MEMBERS, uses)
        if VARIES not in others and not is_opaque(group):
            group = _of_group(function, others, uses or SIZE)
        by_number = function in _KEEPS or function in _COUNTS[1:]
        return [group, *[SUM if by_number else MEMBERS] * len(others)]

    def _of_call(self, node: Formula, uses: Uses) -> Demand:
        """What a called rule needs of those inputs that vary. The fixed ones may name a filter."""
        if (node, uses) not in self._of_calls:
            rule = called(node, self.scope)
            assert rule is not None
            call, plan, step = rule
            sorts = dict(zip(plan.shared.given, map(self.scope.kind_of, call.arguments), strict=False))
            defaults = {n: f for n, f in plan.shared.given.items() if f is not None and n not in sorts}
            passed = zip(sorts, map(self.scope.constant, call.arguments), strict=False)
            fixed = {name: value for name, value in passed if value is not VARIES}
            scope, steps = StaticScope(self.scope.book, {}, sorts).plus(fixed), []
            for name, formula in (defaults | dict(plan.shared.steps)).items():
                if (value := scope.constant(formula)) is not VARIES:
                    scope = scope.plus({name: value})
                    continue
                steps.append((name, formula, scope))
                scope = scope.plus({}, {name: scope.kind_of(formula)})
            needs = demand_for({step: uses})
            for name in {name for line in plan.refuses for name in line.names}:
                needs.want(name, MEMBERS)
            for name, formula, scope in reversed(steps):
                DemandReader(scope, self.work).needs(formula, needs.names.pop(name, NONE), needs)
            self._of_calls[node, uses] = needs
        return self._of_calls[node, uses]


def _of_group(function: str, others: tuple[object, ...], uses: Uses) -> Uses:
    """The uses of a function's first argument, when the others are the same in every run."""
    if function in _COUNTS:
        return frozenset([PoolUse(Reads.SIZE).filtered((function, others))])
    if function == COLUMN:
        # Cards are counted in one order, but each column would rank them in its own.
        uses = frozenset(use if use.keeps is None else PoolUse(Reads.MEMBERS, use.before) for use in uses)
    if function in ("only", "without", "where", COLUMN):
        return frozenset(use.filtered((function, others)) for use in uses)
    if function == "reroll":
        staying = [use.joined().filtered(("without", others)) for use in uses]
        return frozenset([*staying, PoolUse(Reads.SIZE).filtered(("only", others))])
    if function in _KEEPS and type(count := others[0]) is int and count >= 0:
        return frozenset(use.kept(count, _KEEPS[function]) for use in uses)
    return MEMBERS
