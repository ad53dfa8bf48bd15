"""Workbooks, by their stored values. Each sheet is written out as text, so that a line is a row."""

from __future__ import annotations

import datetime
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from xml.etree import ElementTree

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

from ....engine.source.errors import RuleError
from ....engine.source.places import Place, Source, Text
from ...common import limits
from .sheet import RowTable, sheet_of, tidy_number

Cell = tuple[int, int]

_BETWEEN = " | "
_BLANK = Text("")
_UNSAVED = "#UNSAVED"
_DAMAGED = (CalamineError, zipfile.BadZipFile, zlib.error, ElementTree.ParseError, EOFError, RuntimeError)


def read_workbook(data: bytes, path: str, root: str, at: object = None) -> list[RowTable]:
    try:
        broken = _survey(data, path, at) if data.startswith(b"PK") else {}
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        names = [sheet.name for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        return [_sheet(book, name, broken.get(name, {}), f"{path}[{name}]", root) for name in names]
    except (*_DAMAGED, ValueError, KeyError):
        hint = "it may be damaged or have a password: open it, and save it again as XLSX or CSV"
        raise RuleError(f"cannot read the workbook {path}", at, hint) from None


def _sheet(book: CalamineWorkbook, name: str, broken: dict[Cell, str], path: str, root: str) -> RowTable:
    found = book.get_sheet_by_name(name)
    rows, columns = (last + 1 for last in found.end or (0, 0))
    if rows * columns > limits.CELLS:
        raise _too_wide(path)
    grid = [[_written(value) for value in line] for line in found.to_python(skip_empty_area=False)]
    for (row, column), error in broken.items():
        grid += [[] for _ in range(row + 1 - len(grid))]
        grid[row] += [""] * (column + 1 - len(grid[row]))
        grid[row][column] = error
    text = "\n".join(_BETWEEN.join(line).replace("\n", " ").rstrip(" |") for line in grid)
    source = Source(path, text, root)
    sheet = sheet_of((_cells(line, source.at(number)) for number, line in enumerate(grid, 1)), name)
    unsaved = next((cell for row in sheet.rows for cell in row.values() if cell == _UNSAVED), None)
    if unsaved is None:
        return sheet
    hint = "open the workbook in a spreadsheet program, and save it"
    return replace(sheet, faults=(RuleError("this formula was saved without its value", unsaved, hint),))


def _cells(line: Sequence[str], start: Place) -> list[Text]:
    cells, at = [], start.start
    for words in line:
        cells.append(Text.at(words, Place(start.source, at, len(words))) if words else _BLANK)
        at += len(words) + len(_BETWEEN)
    return cells


def _written(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return tidy_number(repr(value).removesuffix(".0"))
    if isinstance(value, datetime.datetime | datetime.time):
        return str(value).removesuffix(" 00:00:00").removesuffix(":00")
    return str(value).replace("\r\n", "\n").replace("\r", "\n").strip()


def _too_wide(path: str) -> RuleError:
    hint = "look for a stray cell far below the table, or far to its right"
    return RuleError(f"{path} passes the limit of {limits.CELLS:,} cells", hint=hint)


def _survey(data: bytes, path: str, at: object) -> dict[str, dict[Cell, str]]:
    """Checks sizes before the reader spends memory on them, and finds the cells that it would blank."""
    with zipfile.ZipFile(BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.WORKBOOK_UNPACKED_BYTES:
            most = limits.WORKBOOK_UNPACKED_BYTES // limits.MIB
            raise RuleError(f"{path} unpacks to more than the limit of {most} MiB", at)
        return {name: _broken_cells(archive, member, f"{path}[{name}]") for name, member in _members(archive)}


def _members(archive: zipfile.ZipFile) -> Iterator[tuple[str, str]]:
    """Each sheet of an XLSX file, and where it is in the archive."""
    present = set(archive.namelist())
    if "xl/workbook.xml" not in present:
        return
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        member = "xl/" + targets.get(link, "").removeprefix("/").removeprefix("xl/")
        if member in present:
            yield sheet.get("name", ""), member


def _broken_cells(archive: zipfile.ZipFile, member: str, path: str) -> dict[Cell, str]:
    broken: dict[Cell, str] = {}
    rows = columns = 0
    with archive.open(member) as file:
        for _, element in ElementTree.iterparse(file):
            if element.tag.endswith("}row"):
                element.clear()
            elif element.tag.endswith("}c") and len(element) and (cell := _address(element.get("r", ""))):
                rows, columns = max(rows, cell[0] + 1), max(columns, cell[1] + 1)
                if rows * columns > limits.CELLS:
                    raise _too_wide(path)
                kind, value = element.get("t"), element.findtext("{*}v")
                if kind == "e":
                    broken[cell] = value or "#ERROR!"
                elif not value and kind in (None, "n") and element.find("{*}f") is not None:
                    broken[cell] = _UNSAVED
    return broken


def _address(reference: str) -> Cell | None:
    found = re.fullmatch(r"([A-Z]{1,9})([1-9][0-9]{0,17})", reference.upper())
    if not found:
        return None
    column = sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(found[1])))
    return int(found[2]) - 1, column - 1
