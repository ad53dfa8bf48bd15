"""The `table` block. A long table of short results is split into runs of rows that stand side by side."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from math import ceil
from typing import TypeVar

from markupsafe import Markup
from msgspec.structs import replace

from ....engine.source.normalise import name_of
from ....engine.source.places import Text
from ...load.random_tables import RandomTable
from ...model.blocks import TableBlock
from ...text.dice_grids import dice_heading, is_numbered
from ...text.narrate import as_markdown
from ...text.tabulate import Tabulation, table_anchor, tabulate_table
from .context import BlockHtml, DocumentContext
from .tables import cell, set_table, tabulated

T = TypeVar("T")

_HTML_TABLE = re.compile(r"<table[^>]*>(.*?)</table>", re.DOTALL)
_HTML_CELL = re.compile(r"<t[hd](?: [^>]*)?>(.*?)</t[hd]>", re.DOTALL)
_LONG = 12  # rows, from which a random table is split unless it says otherwise
_SHORTEST_RUN, _LONGEST_RUN = 5, 20  # rows; a run is never split, so a longer one would leave a gap above it
_MOST_RUNS, _MOST_RUNS_IN_A_COLUMN = 5, 3
_LETTER, _CELL_PADDING = 0.44, 0.9  # ems
_SNUG = 0.96
"""Runs may be a little narrower than their estimate, which errs on the wide side."""
_USUAL_SHARE = 0.9
"""The share of the rows that must fit on one line. The others may wrap."""


def table_block(block: TableBlock, context: DocumentContext) -> BlockHtml:
    table = tabulate_table(block, context.game)
    source = context.game.book.tables.get(name_of(block.name))
    is_random = isinstance(source, RandomTable)
    runs, wide = _arrangement(table, block, is_random, context)
    kind = "rows random" if is_random else "rows"
    if runs == 1:
        parts = [tabulated(table, block, kind, context)]
    else:
        pages = [
            replace(table, headings=list(table.headings) * runs, rows=rows)
            for rows in _side_by_side(table.rows, runs, _longest_run(context), Text())
        ]
        parts = []
        for page in pages:
            caption, note = (
                block.caption if page is pages[0] else None,
                block.note if page is pages[-1] else None,
            )
            figure = block.replace(wide=wide, caption=caption, note=note)
            parts.append(tabulated(page, figure, kind, context, runs))
    html = "".join(str(part.html) for part in parts)
    if source and is_random:
        anchor = context.prose.anchor(table_anchor(source.name))
        html = html.replace("<table", str(Markup('<table id="{}"').format(anchor)), 1)
    return BlockHtml(html, parts[0].wide)


def with_dice_tables(html: str, context: DocumentContext) -> str:
    """Sets each Markdown table that is headed by dice as a random table, within its column."""

    def set_again(found: re.Match[str]) -> str:
        cells = [_HTML_CELL.findall(row) for row in found[1].split("</tr>")]
        rows = [
            [cell("", context, html=Markup(h), plain=Markup(h).striptags()) for h in row] for row in cells
        ]
        rows = [row for row in rows if any(each["html"] for each in row)]
        plain = [[Text(each["plain"]) for each in row] for row in rows]
        is_regular = len({len(row) for row in rows}) == 1 and not re.search(r"span=|<table", found[1])
        if not (is_regular and len(rows) > 2 and len(rows[0]) > 1 and dice_heading(plain[0][0])):
            return found[0]
        if not all(is_numbered(row[0]) for row in plain[1:]) or plain[0].count(plain[0][0]) > 1:
            return found[0]
        block = TableBlock(name=Text(), wide=False)
        runs, _ = _arrangement(Tabulation(plain[0], plain[1:]), block, True, context)
        headings = [as_markdown([heading]) for heading in plain[0]] * runs
        parts = _side_by_side(
            rows[1:], runs, _longest_run(context) if runs > 1 else len(rows), cell("", context)
        )
        return "".join(
            str(set_table(headings, part, block, "rows random", context, runs=runs).html) for part in parts
        )

    return _HTML_TABLE.sub(set_again, html) if "<table" in html else html


def _arrangement(
    table: Tabulation, block: TableBlock, is_random: bool, context: DocumentContext
) -> tuple[int, bool]:
    """How many runs of rows stand side by side, and whether they take the whole width of the page."""
    count = len(table.rows)
    if not table.rows or not (block.side_by_side or (is_random and count >= _LONG)):
        return 1, False
    measures, width = context.measures, _run_width(table)
    in_column, on_page = int(measures.column_ems // width), int(measures.page_ems // width)
    if block.side_by_side:
        runs = min(int(block.side_by_side), count)
        return runs, runs > in_column if block.wide is None else block.wide
    longest = _longest_run(context)
    in_column = min(in_column, _MOST_RUNS_IN_A_COLUMN) if measures.columns > 1 else in_column
    # A table too wordy for two runs in a column simply flows down the page's columns.
    wide = in_column > 1 and count > longest * in_column if block.wide is None else block.wide
    most = max(1, min(on_page if wide else in_column, _MOST_RUNS, count // _SHORTEST_RUN))
    # Runs of equal length look best, as a d66 does in two or three.
    even = (runs for runs in (most, most - 1) if runs > 1 and count % runs == 0 and count <= runs * longest)
    return next(even, most), wide


def _longest_run(context: DocumentContext) -> int:
    measures = context.measures
    lines = (measures.paper.height - 2 * measures.margin) / (1.7 * measures.size)
    return max(_SHORTEST_RUN, min(_LONGEST_RUN, int(0.85 * lines)))


def _run_width(table: Tabulation) -> float:
    """The ems that most rows need to stay on one line."""
    ems = 0.0
    for heading, *cells in zip(table.headings, *table.rows, strict=True):
        lengths = sorted(len(cell) if isinstance(cell, str) else 6 for cell in cells)
        ems += max(len(str(heading)), lengths[int(_USUAL_SHARE * len(lengths))]) * _LETTER + _CELL_PADDING
    return ems * _SNUG


def _side_by_side(rows: Sequence[Sequence[T]], runs: int, longest: int, blank: T) -> Iterator[list[list[T]]]:
    """The rows of each part, which fits a page and is read down one run and then down the next."""
    parts = ceil(len(rows) / (runs * longest))
    size = runs * ceil(len(rows) / (runs * parts))
    for start in range(0, len(rows), size):
        part = list(rows[start : start + size])
        height = ceil(len(part) / runs)
        part += [[blank] * len(rows[0])] * (height * runs - len(part))
        yield [[square for row in part[line::height] for square in row] for line in range(height)]
