"""Reads CSV and other delimited text. The `csv` module is not used: it cannot say where a cell is."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from msgspec.structs import replace

from ....engine.source.entries import DecimalComma
from ....engine.source.errors import RuleError
from ....engine.source.places import Place, Source, Text
from ...common import limits
from ...common.problems import notice
from ...model.row_source import SEPARATORS
from .columns import has_known_name
from .options import TableOptions, how_to_state
from .sheet import RowTable, sheet_of, tidy_number

_MARKS = "\t;,|"
_ANNOUNCED = re.compile(r'"?sep=([\t;,|])"?[\t;,|]*\n', re.IGNORECASE)
_SAMPLE = 50
_BLANK = Text("")
_DECIMAL_COMMA = re.compile(r"[-+]?[0-9]{1,15},(?![0-9]{3}$)[0-9]{1,18}")


def read_delimited(source: Source, options: TableOptions) -> RowTable:
    if (nul := source.text.rstrip("\0").find("\0")) >= 0:
        raise RuleError("this file is not text", Place(source, nul), "save it as CSV in UTF-8")
    announced, notices = _ANNOUNCED.match(source.text), []
    if options.separator:
        separator = SEPARATORS[options.separator]
    elif announced:
        separator = announced[1]
    else:
        separator = max(_MARKS, key=lambda mark: _fitness(_sample(source, mark)))
        if split := _split_in_a_sentence(_sample(source, separator), source, separator):
            name = next(name for name, mark in SEPARATORS.items() if mark == separator)
            hint = f"to split it into columns, {how_to_state('separator', name)}"
            notices.append(notice(f"each line is read as one cell, with any {name} in it", split, hint))
            separator = SEPARATORS["none"]
    lines = _lines(source, separator, announced.end() if announced else 0)
    table = sheet_of(lines, "", options, ragged=False)
    return replace(table, notices=(*notices, *table.notices))


def _sample(source: Source, separator: str) -> list[list[Text]]:
    lines = []
    # The lines before a fault still count, and the fault is reported if this separator is chosen.
    with suppress(RuleError):
        for line in islice(filter(any, _lines(source, separator)), _SAMPLE):
            lines.append(line)
    return lines


def _fitness(lines: list[list[Text]]) -> tuple[bool, int, int]:
    """The right separator splits the header, and gives most other lines as many cells."""
    widths = Counter(len(line) for line in lines if len(line) > 1)
    width, count = max(widths.items(), key=lambda item: item[::-1], default=(0, 0))
    return any(map(has_known_name, lines)), count, width


def _split_in_a_sentence(lines: list[list[Text]], source: Source, separator: str) -> Text | None:
    """If the file is a plain list whose lines hold the separator as punctuation, a cell that shows it."""
    split = [line for line in lines if len(line) > 1]
    if not split or len(split) == len(lines) or any(map(has_known_name, split)):
        return None
    starts = [cell.place.start for line in split for cell in line[1:] if cell.place]
    is_punctuation = bool(starts) and all(source.text.endswith(f"{separator} ", 0, at) for at in starts)
    is_rare = len(lines[0]) == 1 and len(split) * 2 <= len(lines)
    return next(filter(None, split[0])) if is_punctuation or is_rare else None


def _lines(source: Source, separator: str, at: int = 0) -> Iterator[list[Text]]:
    mark = re.escape(separator)
    cell = re.compile(rf'(?: *+"((?:[^"]++|"")*+)" *+|([^{mark}\n]*+))({mark}|\n|\Z)')
    text, count = source.text.rstrip("\0\x1a"), 0
    line: list[Text] = []
    while at < len(text) or line:
        found = cell.match(text, at)
        assert found is not None
        line.append(_cell(source, found, separator))
        at, count = found.end(), count + 1
        if count > limits.CELLS:
            raise RuleError(f"this table passes the limit of {limits.CELLS:,} cells", Place(source, at))
        if found[3] != separator:
            yield line
            line = []


def _cell(source: Source, found: re.Match[str], separator: str) -> Text:
    quoted = found[1] is not None
    raw = found[1] if quoted else found[2]
    words = raw.strip()
    if not words:
        return _BLANK
    place = Place(source, found.start(1 if quoted else 2) + len(raw) - len(raw.lstrip()), len(words))
    if quoted:
        words = words.replace('""', '"')
    elif words[0] == '"' and words.count('"') % 2:
        hint = 'close it, and double any quote inside the text: "a ""fine"" day"'
        raise RuleError("this quote is never closed", place, hint)
    if separator != "," and _DECIMAL_COMMA.fullmatch(words):
        return DecimalComma.at(tidy_number(words.replace(",", ".")).replace(".", ","), place)
    return Text.at(tidy_number(words), place)
