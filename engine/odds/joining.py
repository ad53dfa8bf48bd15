"""Merges two draws that a rule only ever uses together into one draw, which is far less work to count."""

from __future__ import annotations

from collections import Counter
from collections.abc import Container, Iterable

from msgspec.structs import replace

from ..formulas.syntax import Attribute, Call, Formula, Literal, Name, Operation
from ..procedures.plan import Plan


def with_draws_joined(plan: Plan, of: Formula, scripted: Container[str]) -> Plan:
    """Where `hole` and `board` appear only in `hole + board`, the first draws them all and the other none."""
    steps = dict(plan.shared.steps)
    asked = {node.name for node in of.walk() if isinstance(node, Name | Attribute)}
    sizes = {
        name: _size(formula) for name, formula in steps.items() if name not in asked and name not in scripted
    }
    nodes = [node for formula in _deciding(plan) for node in formula.walk()]
    mentions = Counter(node.name for node in nodes if isinstance(node, Name | Attribute))
    for pair, times in Counter(filter(None, map(_added, nodes))).items():
        if all(sizes.get(name) and mentions[name] == times for name in pair):
            first, second = sorted(pair, key=list(steps).index)
            for name, size in ((first, sizes[first] + sizes[second]), (second, 0)):
                steps[name] = Call(steps[name].text, "draw", (Literal(steps[name].text, size),))
    return replace(plan, shared=replace(plan.shared, steps=steps))


def _deciding(plan: Plan) -> Iterable[Formula]:
    """What a rule only says has no bearing on its odds."""
    yield from plan.shared.steps.values()
    yield from (change.formula for change in plan.changes)
    if contest := plan.contest:
        yield from filter(None, contest.each_side.given.values())
        yield from (*contest.each_side.steps.values(), contest.score, *contest.then.values())


def _size(formula: Formula) -> int:
    match formula:
        case Call(function="draw", arguments=(Literal(value=int(count)),)):
            return count
    return 0


def _added(node: Formula) -> frozenset[str] | None:
    match node:
        case Operation(operator="+", left=Name(name=left), right=Name(name=right)) if left != right:
            return frozenset([left, right])
    return None
