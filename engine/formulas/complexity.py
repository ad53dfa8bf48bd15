"""How much work a formula stands for, once the values and rules that it names are written out."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ..source import limits
from ..source.errors import RuleError
from .syntax import Call, Dice, Formula, Name


class Weight(NamedTuple):
    size: int = 0
    depth: int = 0


def weigh(formulas: Iterable[Formula], known: Mapping[str, Weight]) -> Weight:
    """Raises past a limit. Each of sixty lines can double the one before, so lengths alone bound nothing."""
    size = depth = 0
    for formula in formulas:
        parts = weigh(formula.parts, known)
        name = (
            formula.function
            if isinstance(formula, Call)
            else formula.name
            if isinstance(formula, Name)
            else ""
        )
        named = known.get(name, Weight())
        size += parts.size + named.size + (formula.count if isinstance(formula, Dice) else 0) + 1
        depth = max(depth, 1 + max(parts.depth, named.depth + 2 * bool(named.depth)))
        if size > limits.WORK_IN_A_RULE:
            raise RuleError(f"written out, this passes the limit of {limits.WORK_IN_A_RULE:,} terms", formula)
        if depth > limits.NESTING_IN_A_RULE:
            raise RuleError(
                f"written out, this is nested past the limit of {limits.NESTING_IN_A_RULE}", formula
            )
    return Weight(size, depth)
