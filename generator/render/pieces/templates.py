"""The `{{ }}` in a layout. One that only names cells is filled here, without loading Jinja."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from ....engine.source.entries import YES_OR_NO
from ....engine.source.errors import RuleError, did_you_mean
from ....engine.source.places import Text
from ...common import limits
from ...load.rows.columns import HOW_TO_TRANSPOSE, key_of
from .names import Record, name_for, printed

if TYPE_CHECKING:
    from .sandbox import Sandbox

_NAME = re.compile(r"\{\{\s*(?!(?i:true|false|none)\b)([^\W\d]\w*)\s*\}\}")
_ONE_EXPRESSION = re.compile(r"\{\{(?!.*\{\{)(.*)\}\}", re.DOTALL)
MISSING: Any = object()
EVERY_ROW = "row"
"""A name that every row binds: whatever uses it is never the same from row to row."""


class BoxScope(Struct, frozen=True):
    """The names that one box can see."""

    row: Record
    bound: Mapping[str, Any]
    """The row's cells, and what the boxes around this one have named."""
    game: Mapping[str, Any]
    numbers: tuple[int, ...] = ()
    """Which copy this is, for each repeat that it is in."""

    def find(self, name: str) -> Any:
        """`MISSING` if there is no such name."""
        name = name_for(name)
        return self.row.read(self.bound[name]) if name in self.bound else self.game.get(name, MISSING)

    def need(self, name: str, at: Text) -> Any:
        if (value := self.find(name)) is MISSING:
            raise self.unknown(name, at)
        return value

    def unknown(self, name: str, at: Text) -> RuleError:
        found = re.search(rf"\b{re.escape(name)}\b", at)
        hint = did_you_mean(name, [*self.bound, *self.game])
        cells = (cell for cell in self.row.by_name.values() if isinstance(cell, str))
        if name_for(name) in map(key_of, cells):
            hint = f"that is a cell of this row, and not the name of a column; {HOW_TO_TRANSPOSE}"
        return RuleError(f'unknown name "{name}"', at.cut(*found.span()) if found else at, hint)

    def with_names(self, names: Mapping[str, Any], *number: int) -> BoxScope:
        return BoxScope(self.row, {**self.bound, **names}, self.game, self.numbers + number)


class CompiledTemplate(Struct, frozen=True):
    """Alone in its text, `{{ x }}` gives whatever `x` is: a list stays a list."""

    names: frozenset[str]
    run: Callable[[BoxScope], Any]


class CellTemplates:
    def __init__(self) -> None:
        self._sandbox: Sandbox | None = None

    def start_piece(self) -> None:
        """The limit on work is for a whole piece."""
        if self._sandbox:
            self._sandbox.steps = 0

    def text(self, text: Text) -> CompiledTemplate:
        limit_length(len(text), text)
        if "](" not in text:
            return self._text(text)
        # Whether brackets hold a claim depends on the row's columns.
        compiled = cache(self._text)
        names = compiled(text).names | {EVERY_ROW}
        return CompiledTemplate(names, lambda scope: compiled(scope.row.without_claims(text)).run(scope))

    def _text(self, text: Text) -> CompiledTemplate:
        pieces = _NAME.split(text.strip())
        if any("{{" in piece or "{%" in piece for piece in pieces[::2]):
            alone = _ONE_EXPRESSION.fullmatch(text.strip())
            return self._jinja(alone[1] if alone else text, text, is_expression=bool(alone))
        return _of_names(pieces, text)

    def expression(self, text: Text) -> CompiledTemplate:
        """For `if` and `repeat`, where the braces may be left out."""
        words = text.strip()
        if "{{" in words or "{%" in words:
            return self.text(text)
        if words.lower() in YES_OR_NO or re.fullmatch(r"[0-9]{0,9}", words):
            value = YES_OR_NO.get(words.lower(), words and words.isdigit() and int(words))
            return CompiledTemplate(frozenset(), lambda _: value)
        if words.isidentifier():
            return _of_names(["", words, ""], text)
        return self._jinja(words, text, is_expression=True)

    def _jinja(self, source: str, at: Text, is_expression: bool) -> CompiledTemplate:
        if self._sandbox is None:
            from .sandbox import Sandbox

            self._sandbox = Sandbox()
        return self._sandbox.prepare(source, at, is_expression)


def _of_names(pieces: list[str], at: Text) -> CompiledTemplate:
    """`pieces` are words and names by turns."""

    def fill(scope: BoxScope) -> str:
        filled = [printed(scope.need(piece, at)) if n % 2 else piece for n, piece in enumerate(pieces)]
        limit_length(sum(map(len, filled)), at)
        return "".join(filled)

    names = frozenset(map(name_for, pieces[1::2]))
    if len(pieces) == 3 and not pieces[0] and not pieces[2]:
        return CompiledTemplate(names, lambda scope: scope.need(pieces[1], at))
    return CompiledTemplate(names, fill)


def limit_length(length: int, at: object = None) -> int:
    if length > limits.TEMPLATE_CHARACTERS:
        raise RuleError(f"this passes the limit of {limits.TEMPLATE_CHARACTERS:,} characters", at)
    return length
