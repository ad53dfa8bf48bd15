"""Reads from an XLSX or ODS file what the reader of values leaves out: formats, errors and hidden rows.

It runs first, so that a sheet that is too large is refused before any memory is spent on it.
"""

from __future__ import annotations

import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from itertools import product
from xml.etree import ElementTree

from ....engine.source.errors import RuleError
from ...common import limits
from .number_formats import BUILT_IN_FORMATS

Cell = tuple[int, int]
"""A row and a column, from 0."""

UNSAVED = "#UNSAVED"
"""Stands for a formula that was saved without its value."""

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"


@dataclass
class SheetDetails:
    errors: dict[Cell, str] = field(default_factory=dict)
    formats: dict[Cell, str] = field(default_factory=dict)
    """The format code of each number that has one, in an XLSX file."""
    shown: dict[Cell, str] = field(default_factory=dict)
    """Each number as the sheet shows it, in an ODS file."""
    hidden_rows: set[int] = field(default_factory=set)
    merged: list[tuple[Cell, Cell]] = field(default_factory=list)
    """The first and last cell of each merged range, in an ODS file."""


def read_details(data: bytes, path: str, at: object) -> dict[str, SheetDetails]:
    """By the name of the sheet. The older, binary kinds of workbook give none."""
    if not data.startswith(b"PK"):
        return {}
    with zipfile.ZipFile(BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > limits.WORKBOOK_UNPACKED_BYTES:
            most = limits.WORKBOOK_UNPACKED_BYTES // limits.MIB
            raise RuleError(f"{path} unpacks to more than the limit of {most} MiB", at)
        if "content.xml" in archive.namelist():
            return dict(_ods_sheets(archive, path))
        codes = _xlsx_format_codes(archive)
        members = _xlsx_members(archive)
        return {name: _xlsx_sheet(archive, member, codes, f"{path}[{name}]") for name, member in members}


def check_size(rows: int, columns: int, path: str) -> None:
    if rows * columns > limits.CELLS:
        hint = "look for a stray cell far below the table, or far to its right"
        raise RuleError(f"{path} passes the limit of {limits.CELLS:,} cells", hint=hint)


def _xlsx_members(archive: zipfile.ZipFile) -> Iterator[tuple[str, str]]:
    """Each sheet's name, and where it is in the archive."""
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


def _xlsx_format_codes(archive: zipfile.ZipFile) -> dict[str, str]:
    """By the number of the style, as a cell's `s` gives it."""
    if "xl/styles.xml" not in archive.namelist():
        return {}
    styles = ElementTree.fromstring(archive.read("xl/styles.xml"))
    codes = {str(number): code for number, code in BUILT_IN_FORMATS.items()}
    codes |= {f.get("numFmtId", ""): f.get("formatCode", "") for f in styles.iterfind("{*}numFmts/{*}numFmt")}
    numbers = (style.get("numFmtId", "") for style in styles.iterfind("{*}cellXfs/{*}xf"))
    return {str(n): codes[number] for n, number in enumerate(numbers) if codes.get(number)}


def _xlsx_sheet(archive: zipfile.ZipFile, member: str, codes: dict[str, str], path: str) -> SheetDetails:
    details, rows, columns = SheetDetails(), 0, 0
    with archive.open(member) as file:
        for _, element in ElementTree.iterparse(file):
            if element.tag.endswith("}row"):
                if element.get("hidden") in ("1", "true"):
                    details.hidden_rows.add(int(element.get("r", rows)) - 1)
                element.clear()
            elif element.tag.endswith("}c") and len(element) and (cell := _address(element.get("r", ""))):
                rows, columns = max(rows, cell[0] + 1), max(columns, cell[1] + 1)
                check_size(rows, columns, path)
                kind, value = element.get("t", "n"), element.findtext("{*}v")
                if kind == "e":
                    details.errors[cell] = value or "#ERROR!"
                elif kind == "n" and not value and element.find("{*}f") is not None:
                    details.errors[cell] = UNSAVED
                elif kind in ("n", "d") and (code := codes.get(element.get("s", "0"))):
                    details.formats[cell] = code
    return details


def _address(reference: str) -> Cell | None:
    found = re.fullmatch(r"([A-Z]{1,9})([1-9][0-9]{0,17})", reference.upper())
    if not found:
        return None
    column = sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(found[1])))
    return int(found[2]) - 1, column - 1


def _ods_sheets(archive: zipfile.ZipFile, path: str) -> Iterator[tuple[str, SheetDetails]]:
    details, row, widest = SheetDetails(), 0, 0
    with archive.open("content.xml") as file:
        for _, element in ElementTree.iterparse(file):
            if element.tag == f"{_TABLE}table":
                yield element.get(f"{_TABLE}name", ""), details
                details, row, widest = SheetDetails(), 0, 0
            elif element.tag == f"{_TABLE}table-row":
                rows = range(row, row := row + _count(element, "rows-repeated"))
                filled = list(_ods_filled_cells(element))
                for columns, cell in filled:
                    check_size(rows.stop, widest := max(widest, columns.stop), path)
                    _note_ods_cell(details, cell, rows, columns)
                if filled and element.get(f"{_TABLE}visibility", "visible") != "visible":
                    details.hidden_rows.update(rows)
                element.clear()


def _ods_filled_cells(row: ElementTree.Element) -> Iterator[tuple[range, ElementTree.Element]]:
    column = 0
    for cell in row:
        columns = range(column, column := column + _count(cell, "columns-repeated"))
        if cell.get(f"{_OFFICE}value-type"):
            yield columns, cell


def _note_ods_cell(details: SheetDetails, cell: ElementTree.Element, rows: range, columns: range) -> None:
    shown = "".join(words for paragraph in cell.iterfind("{*}p") for words in paragraph.itertext()).strip()
    if cell.get(f"{_CALC}value-type") == "error":
        details.errors |= dict.fromkeys(product(rows, columns), shown if shown[:1] == "#" else "#ERROR!")
    elif shown and cell.get(f"{_OFFICE}value-type") != "string":
        details.shown |= dict.fromkeys(product(rows, columns), shown)
    if (down := _count(cell, "rows-spanned")) > 1:
        details.merged.append(((rows.start, columns.start), (rows.start + down - 1, columns.start)))


def _count(element: ElementTree.Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", 1)))
