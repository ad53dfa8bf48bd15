"""Compiles a rule of plain steps into one Python function, for when another rule calls it untraced."""

from __future__ import annotations

import ast
from collections.abc import Callable, Mapping
from typing import Any, NoReturn

from ..formulas.codegen import Module
from ..formulas.evaluate import rolled
from ..formulas.lowering import Code, Lowering
from ..formulas.scope import Scope
from ..formulas.syntax import Name
from ..runtime.given import missing
from ..runtime.rulebook import Rulebook
from ..runtime.trace import refusal
from ..source.errors import RuleError
from .plan import Line, Plan

CompiledSteps = Callable[[Scope, Mapping[str, Any]], dict[str, Any]]
"""Takes a scope that rolls and draws, and the givens. Returns the givens and every step."""


class BookLowering(Lowering):
    """For code that belongs to one rulebook, whose values and tables are therefore constants."""

    def __init__(self, module: Module, book: Rulebook) -> None:
        super().__init__(module, rolled, frozenset(book.rules) | frozenset(book.functions))
        self.book, self.deck = book, module.constant(book.deck)

    def name(self, node: Name) -> Code:
        try:
            return self.constant(Scope(self.book).find(node.name))
        except RuleError as error:
            error.place = error.place or node.place
            raise


class _StepLowering(BookLowering):
    def __init__(self, module: Module, book: Rulebook) -> None:
        super().__init__(module, book)
        self.variables: dict[str, Code] = {}

    def name(self, node: Name) -> Code:
        return self.variables.get(node.name) or super().name(node)

    def assign(self, name: str, code: Code) -> list[ast.stmt]:
        variable = self.module.variable()
        self.variables[name] = code._replace(node=variable)
        holes = {"variable": variable, "name": name, "value": code.node}
        return self.module.statements("variable = names[name] = value", **holes)


def compile_steps(plan: Plan, book: Rulebook) -> CompiledSteps:
    module = Module()
    lowering, body = _StepLowering(module, book), module.statements("names = {**given}")
    for name, default in plan.shared.given.items():
        fail = module.expression("fail(name)", fail=not_passed, name=name)
        fallback = lowering.passed(default).node if default else fail
        value = module.expression("given[name] if name in given else fallback", name=name, fallback=fallback)
        body += lowering.assign(name, Code(value))
    for reason in plan.refuses:
        assert reason.condition is not None
        holes = {"holds": lowering.condition(reason.condition), "refuse": _refuse, "reason": reason}
        body += module.statements("if holds: refuse(scope, reason, names)", **holes)
    for name, formula in plan.shared.steps.items():
        body += lowering.assign(name, lowering.value(formula))
    return module.function(("scope", "given"), [*body, *module.statements("return names")])


def not_passed(name: str) -> NoReturn:
    raise RuleError(missing(name).message, hint="pass it to the rule, or give it a default")


def _refuse(scope: Scope, reason: Line, names: Mapping[str, Any]) -> None:
    raise refusal(reason.sentence(Scope(scope.book, names), ""))
