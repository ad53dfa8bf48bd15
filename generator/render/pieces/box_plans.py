"""Compiles each box once: which of its settings vary from row to row, and which names they use."""

from __future__ import annotations

from collections.abc import Callable, ValuesView
from itertools import islice
from typing import Any

from msgspec import Struct

from ....engine.source.entries import Entry, Fields, Items
from ....engine.source.errors import RuleError
from ....engine.source.places import Text
from ...common import limits
from ...load.rows.columns import is_picture
from ...model.boxes import CONTENTS, Box, Template, is_template
from .names import Record, name_for, value_of
from .templates import EVERY_ROW, BoxScope, CellTemplates, CompiledTemplate

FIELDS = ("field", "check")


class BoxPlan(Struct, frozen=True):
    constants: dict[str, Any]
    templates: dict[str, tuple[Text, CompiledTemplate]]
    kind: str
    condition: CompiledTemplate | None
    repeat: CompiledTemplate | None
    names: dict[str, CompiledTemplate]
    defaults: dict[str, CompiledTemplate]
    uses: frozenset[str]
    """Every name that it or a box inside it looks up."""


class Plans(dict[Box, BoxPlan]):
    """The plan of each box, compiled when it is first looked up."""

    def __init__(self, templates: CellTemplates) -> None:
        self._templates = templates

    def __missing__(self, box: Box) -> BoxPlan:
        given = {key: value for key, value in box.settings.items() if value is not None}
        templates = {
            k: (v.text, self._templates.text(v.text)) for k, v in given.items() if isinstance(v, Template)
        }
        condition = None if box.condition is None else self._templates.expression(box.condition)
        repeat = None if box.repeat is None else self._compile(box.repeat, self._templates.expression)
        names, defaults = (
            {name_for(name): self._compile(entry, self._text) for name, entry in written.items()}
            for written in (box.names, box.defaults)
        )
        compiled = [
            condition,
            repeat,
            *names.values(),
            *defaults.values(),
            *(t[1] for t in templates.values()),
        ]
        uses = frozenset().union(
            *(each.names for each in compiled if each),
            *(self[inner].uses for inner in (*box.boxes, *box.arranged)),
            [EVERY_ROW] * any(key in given for key in FIELDS),
        )
        kind = next((key for key in reversed(CONTENTS) if key in given), "")
        constants = {key: value for key, value in given.items() if key not in templates}
        self[box] = BoxPlan(constants, templates, kind, condition, repeat, names, defaults, uses)
        return self[box]

    def _text(self, text: Text) -> CompiledTemplate:
        if is_template(text):
            compiled = self._templates.text(text)
            return CompiledTemplate(compiled.names, lambda scope: _placed(compiled.run(scope), text))
        value = value_of(text)
        return CompiledTemplate(frozenset(), lambda _: value)

    def _compile(self, entry: Entry, of_text: Callable[[Text], CompiledTemplate]) -> CompiledTemplate:
        """An entry under `with` or `repeat`, which may be a list or a mapping with Jinja anywhere in it."""
        if isinstance(entry, Text):
            return of_text(entry)
        inner = [
            self._compile(each, self._text)
            for each in (entry if isinstance(entry, Items) else entry.values())
        ]

        def run(scope: BoxScope) -> Any:
            values = tuple(each.run(scope) for each in inner)
            _limit_items(values, entry)
            return (
                scope.row.read(dict(zip(entry, values, strict=True))) if isinstance(entry, Fields) else values
            )

        return CompiledTemplate(frozenset().union(*(each.names for each in inner)), run)


def _placed(value: Any, at: Text) -> Any:
    """A picture's name that Jinja made is looked for beside `at`, and not beside the layout that shows it."""
    return Text.at(value, at.place) if type(value) is str and is_picture(value) else value


def _limit_items(values: tuple[Any, ...], at: Entry) -> None:
    """Lists of lists multiply."""
    level, count = list(values), 0
    while level:
        inner = (each.by_name.values() if isinstance(each, Record) else each for each in level)
        items = (item for each in inner if isinstance(each, tuple | list | ValuesView) for item in each)
        level = list(islice(items, limits.TEMPLATE_STEPS + 1))
        if (count := count + len(level)) > limits.TEMPLATE_STEPS:
            raise RuleError(f"this list passes the limit of {limits.TEMPLATE_STEPS:,} items", at)
