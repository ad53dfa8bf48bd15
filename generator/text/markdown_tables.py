"""Names the random tables that are typed as Markdown or HTML tables, to check them and roll on them."""

from __future__ import annotations

import dataclasses
import re
from collections.abc import Iterator, Sequence
from itertools import count

from msgspec.structs import replace

from ...engine.runtime.rulebook import Rulebook
from ...engine.source.entries import Fields
from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded, name_of
from ...engine.source.places import Text
from ..load.game import Game
from .dice_grids import TypedTable, tables_in
from .markdown_grids import GridHeading, headings_and_grids
from .references import anchor_of

_LINK = re.compile(r"\[[^\][]*\]\([^#()]*#([^()]*)\)")


def typed_tables(game: Game) -> list[TypedTable]:
    """Each has a name of its own. A row that calls for a second roll names the table of that roll."""
    tables: dict[str, TypedTable] = {}

    def add(table: TypedTable, names: Iterator[str]) -> str:
        name = Text.at(next(name for name in names if name_of(name) not in tables), table.name.place)
        tables[name_of(name)] = table  # so that it stays ahead of the tables of its second rolls
        rows = []
        for key, row in table.rows:
            if second := table.then.get(key):
                named = add(second, _numbered_names(f"{name} on {key}"))
                row = Fields([(Text("1"), Text.at(f"{{{{ {named} }}}}", key.place, "'"))], row.place)
            rows.append((key, row))
        tables[name_of(name)] = replace(table, name=name, rows=rows)
        return name

    for table, above in _under_headings(game):
        add(table, _names_for(table, above))
    return list(tables.values())


def _under_headings(game: Game) -> list[tuple[TypedTable, Sequence[GridHeading]]]:
    """Each table, with the headings that it stands under. One that is typed in several parts is joined."""
    tables: list[tuple[TypedTable, Sequence[GridHeading]]] = []
    for section in game.content.every_section():
        above = [GridHeading(0, section.title)]
        for text in (block.prose for block in section.text if block.prose):
            for found in headings_and_grids(text, game.format_at(text).honours_html):
                if isinstance(found, GridHeading):
                    above = [*(heading for heading in above if heading.rank < found.rank), found]
                    continue
                for table in tables_in(above[-1].title, found):
                    joined = tables[-1][0].continued_by(table) if tables else None
                    tables.append((joined, tables.pop()[1]) if joined else (table, above))
    return tables


def book_with_typed_tables(game: Game, asked: str) -> Rulebook:
    """A rulebook to roll on, in which a link from one typed table to another rolls on that one.

    A faulty table is left out, unless it is the one `asked` for: then this raises its `RuleError`.
    """
    typed = [table for table in typed_tables(game) if name_of(table.name) not in game.book.tables]
    by_anchor = {table.anchor: table.name for table in reversed(typed)}

    def linked(cell: Text) -> Text:
        def replacement(link: re.Match[str]) -> str:
            name = by_anchor.get(anchor_of(link[1]))
            return f"{{{{ {name} }}}}" if name else link[0][1:].partition("](")[0]

        return Text.at(_LINK.sub(replacement, cell), cell.place, "'")

    tables = {}
    for table in typed:
        rows = [
            (key, Fields(((c, linked(Text.at(str(v), v.place))) for c, v in row.items()), row.place))
            for key, row in table.rows
        ]
        try:
            tables[name_of(table.name)] = replace(table, rows=rows).as_table()
        except RuleError:
            if folded(table.name) == folded(asked) and folded(asked) not in map(folded, game.book.rules):
                raise
    return dataclasses.replace(game.book, tables={**tables, **game.book.tables})


def _names_for(table: TypedTable, above: Sequence[GridHeading]) -> Iterator[str]:
    """Its heading, then that with its first column, with the heading above, and with a number."""
    yield table.name
    column = next(iter(table.rows[0][1]))
    if not column.isdigit() and folded(column) not in folded(table.name):
        yield f"{table.name} {column}"
    yield from (f"{heading.title} {table.name}" for heading in above[1:-1][-1:])
    yield from _numbered_names(table.name)


def _numbered_names(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name} {n}" for n in count(2))
