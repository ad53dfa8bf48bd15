"""Reads workbooks. Each sheet is written out as text, so that a message can show a row as a line."""

from __future__ import annotations

import datetime
import math
import zipfile
import zlib
from collections.abc import Iterable, Sequence
from io import BytesIO
from xml.etree import ElementTree

from msgspec.structs import replace
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from ....engine.source.entries import FormattedCell
from ....engine.source.errors import RuleError
from ....engine.source.places import Place, Source, Text
from ...common.problems import notice
from .number_formats import Moment, shown_moment, shown_number
from .options import TableOptions, how_to_state
from .sheet import RowTable, sheet_of, tidy_number
from .sheet_details import UNSAVED, Cell, SheetDetails, check_size, read_details

_BETWEEN = " | "
_BLANK = Text("")
_DAMAGED = (CalamineError, zipfile.BadZipFile, zlib.error, ElementTree.ParseError, EOFError, RuntimeError)


def read_workbook(data: bytes, path: str, root: str, at: object, options: TableOptions) -> list[RowTable]:
    try:
        details = read_details(data, path, at)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        tables = []
        for sheet in book.sheets_metadata:
            if sheet.typ == SheetTypeEnum.WorkSheet:
                own, shown = details.get(sheet.name, SheetDetails()), f"{path}[{sheet.name}]"
                lines = _placed(_grid(book.get_sheet_by_name(sheet.name), own, shown), shown, root)
                table = _table(lines, own.hidden_rows, sheet.name, options)
                tables.append(replace(table, is_hidden=sheet.visible != SheetVisibleEnum.Visible))
        return tables
    except (*_DAMAGED, ValueError, KeyError):
        hint = "it may be damaged or have a password: open it, and save it again as XLSX or CSV"
        raise RuleError(f"cannot read the workbook {path}", at, hint) from None


def _grid(sheet: CalamineSheet, details: SheetDetails, path: str) -> list[list[str]]:
    """Every cell as the sheet shows it."""
    rows, columns = (last + 1 for last in sheet.end or (0, 0))
    check_size(rows, columns, path)
    grid = [
        [_cell(value, (row, column), details) for column, value in enumerate(line)]
        for row, line in enumerate(sheet.to_python(skip_empty_area=False))
    ]
    for (row, column), error in details.errors.items():
        grid += [[] for _ in range(row + 1 - len(grid))]
        grid[row] += [""] * (column + 1 - len(grid[row]))
        grid[row][column] = error
    _fill_merged(grid, details.merged or sheet.merged_cell_ranges or ())
    return grid


def _cell(value: object, cell: Cell, details: SheetDetails) -> str:
    stored = _written(value)
    shown, code = details.shown.get(cell, stored), details.formats.get(cell)
    if isinstance(value, bool):
        shown = details.shown.get(cell, stored.upper())
    elif code and isinstance(value, int | float) and math.isfinite(value):
        shown = shown_number(value, code, stored)
    elif code and isinstance(value, Moment):
        shown = shown_moment(value, code, stored)
    # A format may hide a zero, and LibreOffice shows a third with fifteen digits.
    if not shown or (shown := tidy_number(shown)) == stored:
        return stored
    return FormattedCell.showing(shown, stored) if isinstance(value, int | float) else shown


def _written(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return tidy_number(repr(value).removesuffix(".0"))
    if isinstance(value, datetime.datetime | datetime.time):
        return str(value).removesuffix(" 00:00:00").removesuffix(":00")
    return str(value).replace("\r\n", "\n").replace("\r", "\n").strip()


def _fill_merged(grid: list[list[str]], ranges: Iterable[tuple[Cell, Cell]]) -> None:
    """Copies each merged cell down its rows, but not into a row that has nothing of its own."""
    has_own, filled_to = list(map(any, grid)), dict[int, int]()
    for (first, column), (last, _) in sorted(ranges):
        if first < len(grid) and column < len(grid[first]):
            for row in range(max(first, filled_to.get(column, 0)) + 1, min(last + 1, len(grid))):
                filled_to[column] = row
                if has_own[row] and column < len(grid[row]):
                    grid[row][column] = grid[first][column]


def _placed(grid: Sequence[Sequence[str]], path: str, root: str) -> list[list[Text]]:
    text = "\n".join(_BETWEEN.join(line).replace("\n", " ").rstrip(" |") for line in grid)
    source, lines = Source(path, text, root), []
    for number, line in enumerate(grid, 1):
        cells: list[Text] = []
        at = source.at(number).start
        for words in line:
            place = Place(source, at, len(words))
            if isinstance(words, FormattedCell):
                cells.append(FormattedCell.showing(words, words.stored, place))
            else:
                cells.append(Text.at(words, place) if words else _BLANK)
            at += len(words) + len(_BETWEEN)
        lines.append(cells)
    return lines


def _table(lines: list[list[Text]], hidden_rows: set[int], name: str, options: TableOptions) -> RowTable:
    if options.hidden_rows is False:
        lines = [[] if number in hidden_rows else line for number, line in enumerate(lines)]
    table = sheet_of(lines, name, options)
    hidden = [row for row in table.rows if row.place and row.place.line - 1 in hidden_rows]
    if hidden and options.hidden_rows is None:
        which = "this row is" if len(hidden) == 1 else f"this row and {len(hidden) - 1} more are"
        hint = f"to leave out hidden rows, {how_to_state('hidden rows', 'no')}"
        said = notice(f"{which} hidden in the sheet, but still printed", hidden[0], hint)
        table = replace(table, notices=(*table.notices, said))
    if unsaved := next((cell for row in table.rows for cell in row.values() if cell == UNSAVED), None):
        hint = "open the workbook in a spreadsheet program, and save it"
        return replace(table, faults=(RuleError("this formula was saved without its value", unsaved, hint),))
    return table
