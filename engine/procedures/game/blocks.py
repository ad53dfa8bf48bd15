"""Structured code that can be entered again in the middle.

Python has no `goto`, and a loop that dispatches on a program counter is slow. So the points at which a game
can stop are numbered in the order of the code, and the variable `at` holds the number to go on from. It is 0
while the game is running. A statement that lies before a later point is wrapped in `if at <= n`, where n is
the last point at or before it. A condition around a point becomes `at or condition`. Reaching the point sets
`at` to 0.
"""

from __future__ import annotations

import ast
from typing import Any

from ...formulas.codegen import Module
from .points import CalledOff


class CodeBlock:
    """A list of statements."""

    def __init__(self, module: Module) -> None:
        self.module = module
        self._groups: list[tuple[int, list[ast.stmt]]] = [(0, [])]

    @property
    def last_point(self) -> int:
        return self._groups[-1][0]

    def add(self, template: str, at: object = None, /, **holes: Any) -> None:
        self.extend(self.module.statements(template, at, **holes))

    def extend(self, statements: list[ast.stmt], last_point: int = 0) -> None:
        if last_point:
            self._groups.append((last_point, []))
        self._groups[-1][1].extend(statements)

    def point(self, number: int) -> None:
        self.extend(self.module.statements("at = 0"), number)

    def branch(self, condition: ast.expr, body: CodeBlock, otherwise: CodeBlock | None = None) -> None:
        """Only `body` may hold points."""
        test = (
            self.module.expression("at or condition", condition=condition) if body.last_point else condition
        )
        rest = otherwise.code() if otherwise else []
        code = self.module.statements(
            "if test:\n    body\nelse:\n    rest", test=test, body=body.code(), rest=rest
        )
        self.extend(code, body.last_point)

    def loop(self, body: CodeBlock) -> None:
        """Repeats until it meets `break`. Every pass of every loop takes one item from `budget`."""
        template = "for _pass in budget:\n    body\nelse:\n    raise called_off"
        self.extend(self.module.statements(template, body=body.code(), called_off=CalledOff), body.last_point)

    def code(self) -> list[ast.stmt]:
        statements: list[ast.stmt] = []
        for number, group in self._groups[:-1]:
            if group:
                template = "if at <= number:\n    group" if number else "if not at:\n    group"
                statements += self.module.statements(template, number=number, group=group)
        return [*statements, *self._groups[-1][1]] or self.module.statements("pass")
