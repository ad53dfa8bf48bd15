"""Finds the random tables that are typed as Markdown or HTML tables, to check them and roll on them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from html import unescape
from itertools import count

from ...engine.components.dice_notation import is_dice
from ...engine.components.tables import Table, span_of
from ...engine.runtime.rulebook import Rulebook
from ...engine.source.entries import Fields
from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded, name_of
from ...engine.source.places import Text
from ..load.game import Game
from ..load.random_tables import NUMBER_COLUMNS, RandomTable, value_or_words
from ..model.random_tables import RandomTableText
from .references import anchor_of

_DIVIDER = re.compile(r"[ \t>]*\|?(?: *:?-+:? *\|)+(?: *:?-+:?)? *")
_HEADING = re.compile(r" {0,3}#{1,6}[ \t]+(.+?)[ #]*|\*\*([^*]{1,80}?):?\*\*:? *")
_CELL = re.compile(r"(?:\\.|[^|\\])*")
_LINK = re.compile(r"\[[^\][]*\]\([^#()]*#([^()]*)\)")
_HTML_TABLE = re.compile(r"(?is)[ \t]*<table\b[^<>]*>(?:(?!<table\b).)*?</table>")
_HTML_ROW = re.compile(r"(?is)<tr\b[^<>]*>(?:(?!<tr\b).)*")
_HTML_CELL = re.compile(r"(?is)<t[dh]\b([^<>]*)>((?:(?!</?t(?:[dhr]|able|body|head|foot)\b).)*)")
_EMPHASIS = " \t*_`"

Row = Sequence[Text]


@dataclass(frozen=True)
class TypedTable:
    """A typed table whose rows are all numbered."""

    name: Text
    """The heading above it. If that is taken, its first column's name or a number is added."""
    anchor: str
    dice: Text | None
    """Only if the author states them, over the numbers or in the heading."""
    rows: Sequence[tuple[Text, Fields]]
    """Each row's number or range, and its cells under their columns' names."""

    def as_table(self) -> Table:
        """Raises `RuleError` if two rows share a number."""
        seen: set[str] = set()
        for key, _ in self.rows:
            if key in seen:
                raise RuleError(f'two rows of "{self.name}" are numbered {key}', key)
            seen.add(key)
        rows = Fields(self.rows, self.name.place)
        if self.dice is None:
            return Table(self.name, rows, value_or_words)
        return RandomTable(self.name, RandomTableText.model_construct(roll=self.dice, rows=rows))


def typed_tables(game: Game) -> list[TypedTable]:
    tables: dict[str, TypedTable] = {}
    for section in game.content.every_section():
        heading = section.title
        for text in (block.prose for block in section.text if block.prose):
            grids = _grids(text, heading, game.format_at(text).honours_html)
            for heading, grid in grids:  # a heading holds for the next block too
                if table := _numbered(heading, grid):
                    name = next(name for name in _names_for(table) if name_of(name) not in tables)
                    tables[name_of(name)] = replace(table, name=Text.at(name, heading.place))
    return list(tables.values())


def book_with_typed_tables(game: Game) -> Rulebook:
    """A rulebook to roll on, in which a link from one typed table to another rolls on that one."""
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
            continue  # the check reports it, and the other tables can still be rolled
    return replace(game.book, tables={**tables, **game.book.tables})


def dice_heading(words: str) -> str | None:
    """The dice that a heading states: `d20`, `Roll 2d6`, or `Spells (d100)`."""
    words = words.strip(_EMPHASIS)
    found = re.fullmatch(r"(?i:roll )?(\S+)(?i: roll| result)?|.*\((?i:roll )?(\S+)\)", words)
    dice = found and (found[1] or found[2])
    return dice if dice and is_dice(dice) else None


def is_numbered(cell: str) -> bool:
    try:
        return span_of(cell.strip(_EMPHASIS)) is not None
    except RuleError:
        return True  # a range that runs backwards, which the check reports


def _names_for(table: TypedTable) -> Iterator[str]:
    yield table.name
    column = next(iter(table.rows[0][1]))
    if not column.isdigit() and folded(column) != folded(table.name):
        yield f"{table.name} {column}"
    yield from (f"{table.name} {n}" for n in count(2))


def _grids(text: Text, heading: Text, honours_html: bool) -> Iterator[tuple[Text, list[Row]]]:
    """Each table's rows, under the last heading before it. A heading itself comes with no rows."""
    lines = [found.span() for found in re.finditer(r"(?m)^.*$", text)]
    n, is_code = 0, False
    while n < len(lines):
        line = text[slice(*lines[n])]
        is_code ^= line.lstrip().startswith(("```", "~~~"))
        if not is_code and (found := _HEADING.fullmatch(line)):
            heading = text.cut(*lines[n]).cut(*found.span(found.lastindex or 0))
            yield heading, []
        elif not is_code and honours_html and (found := _HTML_TABLE.match(text, lines[n][0])):
            yield heading, _html_rows(text.cut(*found.span()))
            n += found[0].count("\n")
        elif not is_code and n and "|" in line and _DIVIDER.fullmatch(line):
            end = next((m for m in range(n, len(lines)) if "|" not in text[slice(*lines[m])]), len(lines))
            yield heading, [_cells(text.cut(*span)) for span in (lines[n - 1], *lines[n + 1 : end])]
            n = end - 1
        n += 1


def _cells(line: Text) -> Row:
    line = line.cut(len(line) - len(line.lstrip(" \t>"))).trimmed()
    cells, start = [], int(line.startswith("|"))
    while start < len(line) and (found := _CELL.match(line, start)):
        cells.append(line.cut(*found.span()).trimmed())
        start = found.end() + 1
    return cells


def _html_rows(table: Text) -> list[Row]:
    """A title across the whole table is left out. A table with any other merged cell is not read."""
    rows = [list(_HTML_CELL.finditer(table, *row.span())) for row in _HTML_ROW.finditer(table)]
    rows = [row for row in rows if len(row) > 1]
    if any(re.search(r"(?i)span\s*=\s*[\"']?(?!1\b)\d", cell[1]) for row in rows for cell in row):
        return []
    return [[_without_tags(table.cut(*cell.span(2)).trimmed()) for cell in row] for row in rows]


def _without_tags(cell: Text) -> Text:
    linked = re.sub(r'(?is)<a href="([^"]*)"[^<>]*>([^<]*)</a>', r"[\2](\1)", cell)
    words = " ".join(unescape(re.sub(r"<[^<>]*>", "", re.sub(r"(?i)<(?:br|/p)\b", " <br", linked))).split())
    return cell if words == cell else Text.at(words, cell.place, "'")


def _numbered(heading: Text, grid: Sequence[Row]) -> TypedTable | None:
    """Reads numbers down the first column, down several columns side by side, or along the first row."""
    width = max(map(len, grid), default=0)
    rows = [[*row, *[Text()] * (width - len(row))] for row in grid if any(row)]
    if len(rows) < 2 or width < 2:
        return None
    if len(rows) == 2 and all(map(is_numbered, rows[0][1:])):
        rows, width = [list(column) for column in zip(*rows, strict=True)], 2
    header = [Text()] * width if is_numbered(rows[0][0]) else rows.pop(0)
    dice = dice_heading(header[0]) or dice_heading(heading)
    if header[0] and not dice_heading(header[0]) and folded(header[0].strip(_EMPHASIS)) not in NUMBER_COLUMNS:
        return None
    run = next((n for n in range(2, width) if width % n == 0 and _repeats(header, rows, n)), width)
    names = [_bare(name) for name in header[1:run]]
    columns = [name if name and names.count(name) == 1 else Text(str(n)) for n, name in enumerate(names, 1)]
    numbered = [
        (_bare(row[start]), Fields(zip(columns, row[start + 1 : start + run], strict=True), row[start].place))
        for start in range(0, width, run)
        for row in rows
        if row[start]
    ]
    if len(numbered) < 2 or not all(is_numbered(key) for key, _ in numbered):
        return None
    name = re.sub(r"\s*\([^()]*\)$", "", heading).strip(_EMPHASIS) or heading
    stated = Text.at(dice, (header[0] if dice_heading(header[0]) else heading).place) if dice else None
    return TypedTable(Text.at(name, heading.place), anchor_of(heading), stated, numbered)


def _repeats(header: Row, rows: Sequence[Row], run: int) -> bool:
    """Whether the table is runs of `run` columns, each with its own numbers."""
    starts = range(run, len(header), run)
    return all(header[n] == header[0] for n in starts) and all(
        is_numbered(row[n]) or not row[n] for row in rows for n in starts
    )


def _bare(cell: Text) -> Text:
    return cell.cut(len(cell) - len(cell.lstrip(_EMPHASIS)), len(cell.rstrip(_EMPHASIS)))
