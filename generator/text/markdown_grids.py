"""Finds the headings and the Markdown or HTML tables in a text, with the place of every cell."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from html import unescape
from typing import NamedTuple

from ...engine.source.places import Text

_DIVIDER = re.compile(r"[ \t>]*\|?(?: *:?-+:? *\|)+(?: *:?-+:?)? *")
_HEADING = re.compile(r" {0,3}(#{1,6})[ \t]+(.+?)[ #]*|\*\*([^*]{1,80}?):?\*\*:? *")
_RANK_OF_A_BOLD_LINE = 7
_CELL = re.compile(r"(?:\\.|[^|\\])*")
_HTML_TABLE = re.compile(r"(?is)[ \t]*<table\b[^<>]*>(?:(?!<table\b).)*?</table>")
_HTML_ROW = re.compile(r"(?is)<tr\b[^<>]*>(?:(?!<tr\b).)*")
_HTML_CELL = re.compile(r"(?is)<t[dh]\b([^<>]*)>((?:(?!</?t(?:[dhr]|able|body|head|foot)\b).)*)")

Row = Sequence[Text]


class GridHeading(NamedTuple):
    rank: int
    title: Text


def headings_and_grids(text: Text, honours_html: bool) -> Iterator[GridHeading | list[Row]]:
    """Each heading and each table's rows, in order. A line that is all in bold counts as a heading."""
    lines = [found.span() for found in re.finditer(r"(?m)^.*$", text)]
    n, is_code = 0, False
    while n < len(lines):
        line = text[slice(*lines[n])]
        is_code ^= line.lstrip().startswith(("```", "~~~"))
        if not is_code and (found := _HEADING.fullmatch(line)):
            title = text.cut(*lines[n]).cut(*found.span(found.lastindex or 0))
            yield GridHeading(len(found[1] or "") or _RANK_OF_A_BOLD_LINE, title)
        elif not is_code and honours_html and (found := _HTML_TABLE.match(text, lines[n][0])):
            yield _html_rows(text.cut(*found.span()))
            n += found[0].count("\n")
        elif not is_code and n and "|" in line and _DIVIDER.fullmatch(line):
            end = next((m for m in range(n, len(lines)) if "|" not in text[slice(*lines[m])]), len(lines))
            yield [_cells(text.cut(*span)) for span in (lines[n - 1], *lines[n + 1 : end])]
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
