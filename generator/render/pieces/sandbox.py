"""Jinja with only what a layout needs: no files, no Python objects, and a limit on work and on output."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, wraps
from typing import Any, cast

import jinja2
from jinja2 import meta, nodes
from jinja2.runtime import LoopContext, Undefined
from jinja2.sandbox import SandboxedEnvironment
from jinja2.visitor import NodeTransformer

from ....engine.components.cards import Card
from ....engine.source import limits as engine_limits
from ....engine.source.entries import describe
from ....engine.source.errors import RuleError, did_you_mean
from ....engine.source.places import Text
from ...common import limits
from .names import BLANK, Blank, name_for, printed
from .templates import MISSING, BoxScope, CompiledTemplate, limit_length

_FILTERS = (
    *("abs", "capitalize", "default", "first", "float", "int", "last", "length", "list", "lower", "map"),
    *("max", "min", "reject", "rejectattr", "reverse", "select", "selectattr", "sort", "sum", "title"),
    *("trim", "unique", "upper"),
)
_ATTRIBUTES: dict[type, tuple[str, ...]] = {
    str: ("endswith", "lower", "split", "startswith", "strip", "upper"),
    Mapping: ("get", "items", "keys", "values"),
    LoopContext: ("first", "index", "index0", "last", "length"),
    Card: ("is_joker", "name", "rank", "suit"),
}
_STATEMENTS = (nodes.Output, nodes.If, nodes.For)
_RESULT = "result"
_MOST_PLACES = 20


class Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset(("+", "*", "**", "%"))

    def __init__(self) -> None:
        super().__init__(undefined=jinja2.StrictUndefined, finalize=self._print, optimized=False)
        self.steps = 0
        self._compiled = cache(self._compile_source)
        self.globals = {"range": self._range}
        kept: dict[str, Any] = {name: self.filters[name] for name in _FILTERS}
        own: dict[str, Any] = {
            "join": _join,
            "replace": _replace,
            "round": _round,
            "signed": _signed,
            "string": self._print,
        }
        self.filters = {name: self._counted(function) for name, function in (kept | own).items()}

    def prepare(self, source: str, at: Text, is_expression: bool) -> CompiledTemplate:
        try:
            template, names = self._compiled(source, is_expression)
        except jinja2.TemplateSyntaxError as error:
            hint = "in a name, write _ for a space" if "end of print statement" in str(error) else ""
            raise RuleError(f"cannot read this: {error.message}", at, hint) from None
        except (RecursionError, SyntaxError, ValueError, MemoryError):
            raise RuleError("this is too long or too deeply nested", at) from None
        except RuleError as error:
            raise RuleError(error.message, at, error.hint) from None

        def run(scope: BoxScope) -> Any:
            found = {name: value for name in names if (value := scope.find(name)) is not MISSING}
            try:
                return self._evaluate(template, found) if is_expression else self._render(template, found)
            except jinja2.UndefinedError as error:
                name = next((name for name in names if f"'{name}' is undefined" == error.message), None)
                raise (scope.unknown(name, at) if name else RuleError(str(error.message), at)) from None
            except RuleError as error:
                raise RuleError(error.message, error.place or at, error.hint) from None
            except (
                jinja2.TemplateError,
                ArithmeticError,
                AttributeError,
                LookupError,
                TypeError,
                ValueError,
            ) as error:
                hint = "it may be mixing words with numbers" if isinstance(error, TypeError) else ""
                raise RuleError(f"cannot work this out: {_plainly(error)}", at, hint) from None

        return CompiledTemplate(frozenset(map(name_for, names)), run)

    def _compile_source(self, source: str, is_expression: bool) -> tuple[jinja2.Template, list[str]]:
        """The template, and the names that it looks up."""
        tree = self.parse(f"{{{{ {source} }}}}" if is_expression else source)
        self._review(tree)
        names = sorted(meta.find_undeclared_variables(tree))
        tree = _Counting().visit(_as_assignment(tree) if is_expression else tree)
        return self.from_string(tree.set_environment(self)), names

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, Mapping) and (value := obj.get(attribute, MISSING)) is not MISSING:
            return value
        if any(isinstance(obj, kind) and attribute in names for kind, names in _ATTRIBUTES.items()):
            return getattr(obj, attribute)
        return self._lacking(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        try:
            return BLANK if isinstance(argument, Blank) else obj[argument]
        except (TypeError, LookupError):
            return self.getattr(obj, argument) if isinstance(argument, str) else self._lacking(obj, argument)

    def call(__self, __context: Any, __obj: Any, *args: Any, **kwargs: Any) -> Any:
        return __self._weighed(super().call(__context, __obj, *args, **kwargs))

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, Blank) or isinstance(right, Blank):
            return left + right if operator == "+" else BLANK
        if operator == "%" and isinstance(left, str):
            raise RuleError("% needs a number on each side")
        if operator == "**" and abs(right) > engine_limits.LARGEST_NUMBER.bit_length():
            raise RuleError(f"this number passes the limit of {engine_limits.LARGEST_NUMBER:,}")
        for many, times in ((left, right), (right, left)):
            if operator == "*" and isinstance(many, Text):
                raise RuleError(f"expected a number to multiply, found {describe(many)}", many)
            if operator == "*" and isinstance(many, str | list | tuple) and isinstance(times, int):
                limit_length(len(many) * times)
        return self._weighed(super().call_binop(context, operator, left, right))

    def each(self, items: Iterable[Any]) -> Iterator[Any]:
        """Every loop runs through here."""
        for item in items:
            self._spend(1)
            yield item

    def concatenate(self, parts: Iterable[Any]) -> str:
        return str(self._weighed(_join(map(self._print, parts))))

    def _lacking(self, owner: Any, key: object) -> Any:
        if isinstance(owner, Undefined | Blank):
            return owner
        hint = f'there is no "{key}" in this'
        return self.undefined(
            f"{hint}; {did_you_mean(str(key), owner)}" if isinstance(owner, Mapping) else hint
        )

    def _review(self, tree: nodes.Template) -> None:
        for node in tree.find_all((nodes.Stmt, nodes.Filter)):
            if isinstance(node, nodes.Filter) and node.name not in self.filters:
                raise RuleError(f'unknown filter "{node.name}"', hint=did_you_mean(node.name, self.filters))
            if not isinstance(node, (nodes.Filter, *_STATEMENTS)) or getattr(node, "recursive", False):
                hint = "a box names things under `with`, and places another layout with `use`"
                raise RuleError("a layout's Jinja has only {% if %} and {% for %}", hint=hint)

    def _evaluate(self, template: jinja2.Template, names: dict[str, Any]) -> Any:
        context = template.new_context(names)
        list(template.root_render_func(context))
        value = context.vars[_RESULT]
        return str(value) if isinstance(value, Undefined) else self._weighed(value)

    def _render(self, template: jinja2.Template, names: dict[str, Any]) -> str:
        return _join(template.generate(names))

    def _print(self, value: Any) -> str:
        return str(value) if isinstance(value, Undefined) else printed(self._weighed(value))

    def _range(self, *bounds: int) -> range:
        numbers = range(*(0 if bound == "" else bound for bound in bounds))  # type: ignore[comparison-overlap]
        self._spend(len(numbers))
        return numbers

    def _counted(self, function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def counted(*arguments: Any, **named: Any) -> Any:
            self._weighed([each for each in (*arguments, *named.values()) if not isinstance(each, Undefined)])
            result = function(*arguments, **named)
            return self._weighed(list(self.each(result)) if isinstance(result, Iterator) else result)

        return counted

    def _weighed(self, value: Any) -> Any:
        """Counts a value, and all that is in it, against the limits."""
        self._spend(1)
        if isinstance(value, str):
            self._spend(limit_length(len(value)) // 100)
        elif isinstance(value, int | float) and abs(value) > engine_limits.LARGEST_NUMBER:
            raise RuleError(f"this number passes the limit of {engine_limits.LARGEST_NUMBER:,}")
        elif isinstance(value, list | tuple | dict):
            for item in value.items() if isinstance(value, dict) else value:
                str(item) if isinstance(item, Undefined) else self._weighed(item)
        return value

    def _spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > limits.TEMPLATE_STEPS:
            raise RuleError(f"this layout's Jinja passes the limit of {limits.TEMPLATE_STEPS:,} steps")


class _Counting(NodeTransformer):
    """Sends loops and `~`, which the sandbox cannot intercept, through its own methods."""

    def visit_For(self, loop: nodes.For) -> nodes.Node:
        self.generic_visit(loop)
        loop.iter = _own_call("each", cast(nodes.Expr, loop.iter))
        return loop

    def visit_Concat(self, parts: nodes.Concat) -> nodes.Node:
        self.generic_visit(parts)
        return _own_call("concatenate", nodes.List(parts.nodes))

    def visit_CondExpr(self, choice: nodes.CondExpr) -> nodes.Node:
        self.generic_visit(choice)
        choice.expr2 = choice.expr2 or nodes.Const("")
        return choice


def _own_call(method: str, argument: nodes.Expr) -> nodes.Call:
    return nodes.Call(nodes.EnvironmentAttribute(method), [argument], [], None, None, lineno=1)


def _as_assignment(tree: nodes.Template) -> nodes.Template:
    outputs = [node for output in tree.body for node in output.iter_child_nodes()]
    if len(outputs) != 1:
        raise RuleError("expected one expression here")
    return nodes.Template([nodes.Assign(nodes.Name(_RESULT, "store"), outputs[0], lineno=1)], lineno=1)


def _join(items: Iterable[Any], between: str = "") -> str:
    parts, length = [], 0
    for item in items:
        parts.append(printed(item))
        length = limit_length(length + len(parts[-1]) + len(between))
    return between.join(parts)


def _replace(value: Any, old: str, new: str) -> str:
    text = printed(value)
    limit_length(len(text) + text.count(old) * len(new))
    return text.replace(old, new)


def _round(number: float, places: int = 0) -> float:
    return number if isinstance(number, Blank) else round(number, max(0, min(places, _MOST_PLACES)) or None)


def _signed(number: float) -> str:
    """A modifier: +2, −1, +0."""
    return number if isinstance(number, str) else "+" * (number >= 0) + printed(number + 0)


def _plainly(error: Exception) -> str:
    message = str(error)
    for python, word in (("Text", "words"), ("str", "words"), ("_Whole", "number"), ("int", "number")):
        message = message.replace(f"'{python}'", word).replace(f'"{python}"', word)
    return message
