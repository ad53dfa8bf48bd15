"""A grid of cells becomes rows: the header is found, and what is empty is left out."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct

from ....engine.source.entries import Fields
from ....engine.source.errors import RuleError
from ....engine.source.places import Place, Text
from ...common import limits
from ...common.problems import Problem, notice
from ...model.row_source import NO_HEADER
from .columns import NUMBERED, key_of
from .guesses import Line, ends_in_totals, guess_header
from .options import TableOptions

_LONG_DECIMAL = re.compile(r"-?[0-9]{1,15}\.[0-9]{12,}")
_FORMULA_ERROR = re.compile(r"#(?:DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!|ERROR!|SPILL!|CALC!)")


class RowTable(Struct, frozen=True):
    name: str = ""
    columns: tuple[str, ...] = ()
    rows: tuple[Fields, ...] = ()
    notices: tuple[Problem, ...] = ()
    faults: tuple[RuleError, ...] = ()
    """They matter only if this sheet is the one chosen."""
    is_hidden: bool = False


def tidy_number(written: str) -> str:
    """A spreadsheet's 6.666666666666667 as a person would write it."""
    if not _LONG_DECIMAL.fullmatch(written):
        return written
    number = float(written)
    if len(short := f"{number:.12g}") < 10:  # only the noise of binary fractions, as in 0.30000000000000004
        return short
    return f"{number:.2f}".rstrip("0").rstrip(".") if abs(number) >= 1 else f"{number:.3g}"


def sheet_of(
    lines: Iterable[Line], name: str = "", options: TableOptions | None = None, *, ragged: bool = True
) -> RowTable:
    """Unless `ragged`, a cell past the header's end is a fault: some text was split at a separator."""
    options, notices = options or TableOptions(), list[Problem]()
    filled = {number: line for number, line in enumerate(lines, 1) if any(line)}
    if not filled:
        return RowTable(name)
    start = guess_header(filled, options.needs_names, notices) if options.header is None else options.header
    if start != NO_HEADER and start not in filled:
        message = f"row {start} is empty, so it cannot name the columns"
        return RowTable(name, faults=(RuleError(message, _first(next(iter(filled.values())))),))
    header = filled.get(start) or _numbered_columns(list(filled.values()))
    body = [line for number, line in filled.items() if number > start and line != header]
    columns = {index: cell for index, cell in enumerate(header) if cell}
    if body and (ends_in_totals(body, notices) if options.totals is None else options.totals):
        body.pop()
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


def _numbered_columns(lines: Sequence[Line]) -> Line:
    """Stands in for the header of a table that has none."""
    firsts = {n: cell for line in reversed(lines) for n, cell in enumerate(line) if cell}
    return [
        Text.at(f"{NUMBERED} {n + 1}", firsts[n].place) if n in firsts else Text()
        for n in range(max(firsts) + 1)
    ]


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
