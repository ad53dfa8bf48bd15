"""Stat blocks: one template, filled in for each row of a table or a spreadsheet."""

from __future__ import annotations

from typing import Annotated

from ...engine.source.entries import Entry, Fields, Items, read_list, read_text
from ...engine.source.errors import RuleError
from ...engine.source.places import Text, as_text
from .lengths import PieceSize
from .readers import ReadBy
from .row_source import RowSource
from .schema import Flag, Many, Model, Words, field

Labelled = tuple[tuple[Text, Text | None], ...]
"""Labels, each with its text. A label with no text is the name of a column."""


def _read_labelled(entry: Entry) -> Labelled:
    pairs: list[tuple[Text, Text | None]] = []
    for item in read_list(entry):
        if isinstance(item, Fields):
            pairs += [(as_text(label), _read_template(text)) for label, text in item.items()]
        else:
            pairs.append((read_text(item), None))
    return tuple(pairs)


def _read_template(entry: Entry) -> Text:
    if isinstance(entry, Fields | Items):
        raise RuleError("expected a text here", entry, 'put it in quotes, as in "{{ armour }}"')
    return entry


_Labelled = Annotated[Labelled, ReadBy(_read_labelled, {"type": ["array", "object", "string"]})]


class StatPart(Model):
    """What stands between two rules of a stat block. It prints in the order of these keys."""

    heading: Words | None = field(None, description="Printed only if something stands under it.")
    scores: _Labelled = field((), description="Figures side by side, each under its label.")
    lines: _Labelled = field((), description="A line for each, after its label in bold.")
    text: Words | None = field(None, description="Markdown, with {{ columns }} and {{ formulas }}.")

    @classmethod
    def expand(cls, entry: Entry) -> Entry:
        return Fields([("text", entry)], entry.place) if isinstance(entry, Text) else entry

    def review(self) -> None:
        if not (self.scores or self.lines or self.text):
            raise RuleError("a part needs `scores`, `lines` or `text`", self)


class StatBlockSet(RowSource):
    """Rows, and the template that they share."""

    title: Words | None = field(None, description="The row's name, unless given.")
    subtitle: Words | None = None
    picture: Words | None = field(None, description="A picture under the title, as in `{{ art }}`.")
    parts: Many[StatPart] = field((), description="From top to bottom. Unless given, every column prints.")
    layout: Words | None = field(None, description="Prints each as a card of this layout, in the text too.")
    size: PieceSize | None = field(None, description="The size of each card, if not the layout's own.")
    sort_by: Words | None = field(None, description="The column that orders the rows.")
    wide: Flag = field(False, description="Each runs across the page, with its parts in columns.")


class StatBlocksBlock(StatBlockSet):
    """Prints a set of stat blocks. Its own keys override those of the set that it names."""

    name: Words | None = field(None, description="One of the game's `stat blocks` or `tables`, or a file.")
    only: Many[Words] = field((), description="The titles of the rows to print, in this order.")

    @classmethod
    def expand(cls, entry: Entry) -> Entry:
        return Fields([("name", entry)], entry.place) if isinstance(entry, Text) else entry
