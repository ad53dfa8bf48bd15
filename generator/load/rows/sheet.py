"""A grid of cells becomes rows: the header is found, and what is empty is left out."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ....engine.source.entries import Fields
from ....engine.source.errors import RuleError
from ....engine.source.places import Place, Text
from ...common import limits
from ...common.problems import Problem, notice
from .columns import KNOWN, key_of

Line = Sequence[Text]

_HEADER_WITHIN = 50
_LONG_DECIMAL = re.compile(r"-?[0-9]{1,15}\.[0-9]{12,}")
_FORMULA_ERROR = re.compile(r"#(?:DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|ERROR!|SPILL!|CALC!)")
_TOTALS = ("total", "totals", "grand_total", "sum")


@dataclass(frozen=True)
class RowTable:
    name: str = ""
    columns: tuple[str, ...] = ()
    rows: tuple[Fields, ...] = ()
    notices: tuple[Problem, ...] = ()
    faults: tuple[RuleError, ...] = ()
    """They matter only if this sheet is the one chosen."""


def tidy_number(written: str) -> str:
    """A spreadsheet's 6.666666666666667 as a person would write it."""
    if not _LONG_DECIMAL.fullmatch(written):
        return written
    number = float(written)
    if len(short := f"{number:.12g}") < 10:  # only the noise of binary fractions, as in 0.30000000000000004
        return short
    return f"{number:.2f}".rstrip("0").rstrip(".") if abs(number) >= 1 else f"{number:.3g}"


def sheet_of(lines: Iterable[Line], name: str = "", *, ragged: bool = True) -> RowTable:
    """Unless `ragged`, a cell past the header's end is a fault: some text was split at a separator."""
    filled = [line for line in lines if any(line)]
    if not filled:
        return RowTable(name)
    start = _header(filled)
    header, body = filled[start], [line for line in filled[start + 1 :] if line != filled[start]]
    columns = {index: cell for index, cell in enumerate(header) if cell}
    notices = [notice("what stands above the column names is left out", _first(filled[0]))] if start else []
    if len(columns) == 1 and key_of(name_cell := _first(header)) not in KNOWN:
        hint = 'if it is a card, put a line above it that says "name"'
        notices.append(notice("the first line is taken for the name of the column", name_cell, hint))
    if len(body) > 1 and _is_total(body[-1], body[:-1]):
        notices.append(notice("this row of totals is left out", _first(body.pop())))
    faults = name_faults(columns.values())
    strays = [(n, cell) for line in body for n, cell in enumerate(line) if cell and n not in columns]
    if not ragged and (extra := next((cell for n, cell in strays if n >= len(header)), None)):
        hint = "put quotes around text that holds the separator, or name this column"
        faults.append(RuleError("this row has more cells than there are columns", extra, hint))
    elif strays:
        notices.append(notice("a column with no name is left out", strays[0][1], "name it to use it"))
    if len(body) > limits.ROWS:
        faults.append(RuleError(f"this passes the limit of {limits.ROWS:,} rows", _first(body[limits.ROWS])))
    if len(body) * len(columns) > limits.CELLS:
        faults.append(RuleError(f"this table passes the limit of {limits.CELLS:,} cells", _first(header)))
        del body[1:]
    rows = tuple(row for line in body if any((row := _row(line, columns)).values()))
    faults += _error_cells(rows)
    return RowTable(name, tuple(columns.values()), rows, tuple(notices), tuple(faults))


def name_faults(columns: Iterable[str]) -> list[RuleError]:
    seen: dict[str, str] = {}
    for column in columns:
        if key_of(column) in seen:
            message = f'two columns are called "{seen[key_of(column)]}"'
            return [RuleError(message, column, "rename or remove one")]
        seen[key_of(column)] = column
    return []


def _header(lines: Sequence[Line]) -> int:
    """A header is wider than any title above it, and has a familiar name or most of the table's width."""
    widths = [sum(map(bool, line)) for line in lines[:_HEADER_WITHIN]]
    widest = max(widths)
    candidates = [n for n, width in enumerate(widths) if widest == 1 or width > max(widths[:n], default=0)]
    for n in candidates:
        if widths[n] >= min(2, widest) and any(key_of(cell) in KNOWN for cell in lines[n] if len(cell) < 40):
            return n
    return next(n for n in candidates if widths[n] * 2 > widest)


def _is_total(line: Line, above: Sequence[Line]) -> bool:
    """A card may be called Total, but only a row of totals holds the sum of a column."""
    if key_of(_first(line)) not in _TOTALS:
        return False

    def number(cells: Line, n: int) -> int:
        return int(cells[n]) if n < len(cells) and cells[n].isdecimal() and len(cells[n]) < 18 else 0

    return any(0 < number(line, n) == sum(number(other, n) for other in above) for n in range(len(line)))


def _first(line: Line) -> Text:
    return next(cell for cell in line if cell)


def _row(line: Line, columns: dict[int, Text]) -> Fields:
    start = _first(line).place
    place = start and Place(start.source, start.start, start.length)
    cells = ((name, line[n] if n < len(line) else Text.at("", place)) for n, name in columns.items())
    return Fields(cells, place)


def _error_cells(rows: Iterable[Fields]) -> list[RuleError]:
    for row in rows:
        for column, cell in row.items():
            if isinstance(cell, str) and cell.startswith("#") and _FORMULA_ERROR.fullmatch(cell):
                message = f'the column "{column}" holds the spreadsheet error {cell}'
                return [RuleError(message, cell, "mend the formula, and save the file again")]
    return []
