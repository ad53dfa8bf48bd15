"""Builds Python functions from syntax trees.

Code is written as templates: fixed Python text of our own, which is parsed once and whose *holes* are then
filled with other trees. No source text is ever joined together. Whatever a designer wrote enters a tree
only as a constant, and the finished function has no builtins to reach.

Every node's line number is an index into a list of places in the game's files. When a `RuleError` passes
through a compiled function, the line on which it was raised gives it its place.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Mapping
from functools import cache
from textwrap import dedent
from typing import Any, TypeVar

from ..source.errors import RuleError
from ..source.places import Place, place_of

_Node = TypeVar("_Node", bound=ast.AST)
_WRITTEN_INLINE = (int, bool, type(None))
_ALWAYS_KNOWN = {"type": type, "int": int, "len": len, "RuleError": RuleError}
_FUNCTION = """
def compiled():
    try:
        body
    except RuleError as error:
        raise locate(error) from None
"""


@cache
def _parsed(template: str) -> list[ast.stmt]:
    return ast.parse(dedent(template)).body


class Module:
    """The constants and places that some compiled functions share.

    In a template, a name that is passed as a keyword is a hole. It takes a tree, a list of trees (for a name
    that stands alone as a statement, or after `*`), or any other value, which becomes a constant. A name
    that starts with `_` is a variable that no other use of a template shares.
    """

    def __init__(self) -> None:
        self._globals: dict[str, Any] = {"__builtins__": {}, **_ALWAYS_KNOWN}
        self._constants: dict[int, str] = {}
        self._places: list[Place | None] = [None, None]
        self._variables = 0

    def expression(self, template: str, at: object = None, /, **holes: Any) -> ast.expr:
        """`at` is where an error that this code raises was written: a place, or anything that has one."""
        (statement,) = _parsed(template)
        assert isinstance(statement, ast.Expr)
        filled: ast.expr = _TemplateCopier(self, holes, self._line(at)).fill(statement.value)
        return filled

    def statements(self, template: str, at: object = None, /, **holes: Any) -> list[ast.stmt]:
        return _TemplateCopier(self, holes, self._line(at)).fill_all(_parsed(template))

    def constant(self, value: Any) -> ast.expr:
        if type(value) in _WRITTEN_INLINE:
            return _on_line(ast.Constant(value), 1)
        if id(value) not in self._constants:
            self._constants[id(value)] = f"c{len(self._constants)}"
            self._globals[self._constants[id(value)]] = value
        return _on_line(ast.Name(self._constants[id(value)], ast.Load()), 1)

    def variable(self) -> ast.Name:
        """A local variable that nothing else uses."""
        self._variables += 1
        return _on_line(ast.Name(f"v{self._variables}", ast.Load()), 1)

    def unpack(self, variables: list[ast.Name], value: ast.expr) -> list[ast.stmt]:
        """`a, b = value`, for any number of variables."""
        targets: list[ast.expr] = [_on_line(ast.Name(one.id, ast.Store()), 1) for one in variables]
        return [_on_line(ast.Assign([_on_line(ast.Tuple(targets, ast.Store()), 1)], value), 1)]

    def any_of(self, conditions: list[ast.expr]) -> ast.expr:
        """Two or more joined with `or`, in one flat node however many there are."""
        return _on_line(ast.BoolOp(ast.Or(), conditions), 1)

    def function(self, parameters: tuple[str, ...], body: list[ast.stmt]) -> Callable[..., Any]:
        (definition,) = self.statements(_FUNCTION, body=body, locate=self._locate)
        assert isinstance(definition, ast.FunctionDef)
        definition.args.args = [_on_line(ast.arg(name), 1) for name in parameters]
        made: dict[str, Callable[..., Any]] = {}
        exec(compile(ast.Module([definition], []), "<rule>", "exec"), self._globals, made)
        return made[definition.name]

    def _line(self, at: object) -> int:
        if (place := place_of(at)) is None:
            return 1
        self._places.append(place)
        return len(self._places) - 1

    def _locate(self, error: RuleError) -> RuleError:
        """An error that already has a place keeps it, so the innermost formula is the one pointed at."""
        if error.place is None and error.__traceback__ is not None:
            error.place = self._places[error.__traceback__.tb_lineno]
        return error


def _on_line(node: _Node, line: int) -> _Node:
    node.__dict__.update(lineno=line, end_lineno=line, col_offset=0, end_col_offset=0)
    return node


class _TemplateCopier:
    """Copies one template, with its holes filled."""

    def __init__(self, module: Module, holes: Mapping[str, Any], line: int) -> None:
        self.module, self.holes, self.line = module, holes, line
        self.variables: dict[str, str] = {}

    def fill(self, node: Any) -> Any:
        kind = type(node)
        if kind is ast.Name:
            return self._name(node)
        if kind is list:
            return self.fill_all(node)
        if not isinstance(node, ast.AST) or not node._fields:
            return node
        copy = kind(*[self.fill(getattr(node, field, None)) for field in node._fields])
        return _on_line(copy, self.line) if node._attributes else copy

    def fill_all(self, nodes: list[Any]) -> list[Any]:
        filled = []
        for node in nodes:
            inner = node.value if isinstance(node, ast.Expr | ast.Starred) else None
            if isinstance(inner, ast.Name) and type(self.holes.get(inner.id)) is list:
                filled += self.holes[inner.id]
            else:
                filled.append(self.fill(node))
        return filled

    def _name(self, node: ast.Name) -> Any:
        name = node.id
        if name in self.holes:
            hole = self.holes[name]
            if not isinstance(hole, ast.AST):
                return _on_line(self.module.constant(hole), self.line)
            if isinstance(node.ctx, ast.Store):
                parts = (node.ctx if field == "ctx" else getattr(hole, field) for field in hole._fields)
                return _on_line(type(hole)(*parts), self.line)
            return hole
        if name.startswith("_"):
            name = self.variables.get(name) or self.variables.setdefault(name, self.module.variable().id)
        return _on_line(ast.Name(name, node.ctx), self.line)
