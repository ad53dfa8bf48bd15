"""Reads CSV and other delimited text. The `csv` module is not used: it cannot say where a cell is."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from ....engine.source.entries import DecimalComma
from ....engine.source.errors import RuleError
from ....engine.source.places import Place, Source, Text
from ...common import limits
from .columns import KNOWN, key_of
from .sheet import RowTable, sheet_of, tidy_number

_SEPARATORS = "\t;,|"
_ANNOUNCED = re.compile(r'"?sep=([\t;,|])"?[\t;,|]*\n', re.IGNORECASE)
_SAMPLE = 50
_BLANK = Text("")
_DECIMAL_COMMA = re.compile(r"[-+]?[0-9]{1,15},(?![0-9]{3}$)[0-9]{1,18}")


def read_delimited(source: Source) -> RowTable:
    if (nul := source.text.rstrip("\0").find("\0")) >= 0:
        raise RuleError("this file is not text", Place(source, nul), "save it as CSV in UTF-8")
    announced = _ANNOUNCED.match(source.text)
    separator = announced[1] if announced else max(_SEPARATORS, key=lambda mark: _fitness(source, mark))
    return sheet_of(_lines(source, separator, announced.end() if announced else 0), ragged=False)


def _fitness(source: Source, separator: str) -> tuple[bool, int, int]:
    """The right separator splits the header, and gives most other lines as many cells."""
    lines = []
    try:
        for line in islice(filter(any, _lines(source, separator)), _SAMPLE):
            lines.append(line)
    except RuleError:
        pass  # the lines before it still count, and it is reported if this separator wins
    named = any(key_of(cell) in KNOWN for line in lines for cell in line if len(cell) < 40)
    widths = Counter(len(line) for line in lines if len(line) > 1)
    width, count = max(widths.items(), key=lambda item: item[::-1], default=(0, 0))
    return named, count, width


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
