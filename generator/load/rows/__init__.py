"""Rows from YAML, CSV, TSV, JSON and workbooks, as people really save them. Each cell knows its place."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from ....engine.source.errors import RuleError, did_you_mean
from ....engine.source.normalise import folded
from ....engine.source.places import Source
from ...common.problems import Problem, notice
from .. import files
from ..tree import read_yaml
from .columns import TITLES, pick
from .delimited import read_delimited
from .json_text import read_json
from .nested import sheets_in
from .options import TableOptions, how_to_state
from .sheet import RowTable

__all__ = ["RowTable", "read_sheet"]

_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_JSON = (".json", ".jsonl", ".ndjson")
_YAML = (".yaml", ".yml")
_DELIMITED = (".csv", ".tsv", ".tab", ".txt", "")


def read_sheet(
    path: Path,
    name: str | None = None,
    root: Path | None = None,
    at: object = None,
    options: TableOptions | None = None,
) -> RowTable:
    """The rows in a file. `name` chooses among a workbook's sheets, or among a YAML or JSON file's lists."""
    of_file: list[Problem] = []
    sheets = _sheets(path, root or path.parent, at, options or TableOptions(), of_file)
    sheet = _named(sheets, name, path) if name else _likeliest(sheets, path, at)
    if sheet.faults:
        raise sheet.faults[0]
    if not sheet.rows:
        hint = "the first row names the columns, and each row after it is a piece"
        raise RuleError(f"there are no rows in {files.shown(path)}", at, hint)
    stated = how_to_state("encoding", "NAME")
    notices = [dataclasses.replace(each, hint=f"{each.hint}, or {stated}") for each in of_file]
    if not name and (others := [f'"{other.name}"' for other in sheets if other.rows and other is not sheet]):
        message = f'the rows are taken from the sheet "{sheet.name}", and not from {" or ".join(others)}'
        notices.append(notice(message, at, f"to choose another, {how_to_state('sheet', 'NAME')}"))
    return replace(sheet, notices=(*notices, *sheet.notices))


def _sheets(
    path: Path, root: Path, at: object, options: TableOptions, notices: list[Problem]
) -> Sequence[RowTable]:
    suffix = path.suffix.lower()
    if suffix not in (*_WORKBOOKS, *_JSON, *_YAML, *_DELIMITED):
        hint = "save it as CSV, TSV, JSON, YAML, XLSX or ODS"
        raise RuleError(f"cannot read rows from a {suffix} file", at, hint)
    # Files get renamed, and some programs give plain text a workbook's name: the first bytes decide.
    if (data := files.read_bytes(path, at)).startswith(_WORKBOOK_MARKS):
        from .workbook import read_workbook

        return read_workbook(data, files.shown(path), str(root.absolute()), at, options)
    source = _unfenced(files.read_source(path, root, at, encoding=options.encoding, notices=notices))
    if suffix in _DELIMITED or suffix in _WORKBOOKS:
        return [read_delimited(source, options)]
    return sheets_in(read_json(source) if suffix in _JSON else read_yaml(source), options=options)


def _unfenced(source: Source) -> Source:
    """A table pasted from a chat or a forum keeps its Markdown fence. Blanking it moves no line."""
    text = source.text
    if not (text.lstrip().startswith("```") and text.rstrip().endswith("```")):
        return source
    start, end = text.find("\n", text.index("```")), text.rindex("```")
    return dataclasses.replace(source, text="\n" * text.count("\n", 0, start) + text[start:end])


def _named(sheets: Sequence[RowTable], name: str, path: Path) -> RowTable:
    for sheet in sheets:
        if folded(sheet.name) == folded(name):
            return sheet
    hint = did_you_mean(name, (sheet.name for sheet in sheets if sheet.name)) or "it holds only one table"
    raise RuleError(f'{files.shown(path)} has no sheet called "{name}"', name, hint)


def _likeliest(sheets: Sequence[RowTable], path: Path, at: object) -> RowTable:
    """Most sheets of a real workbook are notes and sums: a deck has rows, columns and titles."""
    filled = [sheet for sheet in sheets if sheet.rows and not sheet.is_hidden]
    if not filled and (hidden := [f'"{sheet.name}"' for sheet in sheets if sheet.rows]):
        message = f"the only rows in {files.shown(path)} are on hidden sheets: {', '.join(hidden)}"
        raise RuleError(message, at, f"to print one, {how_to_state('sheet', 'NAME')}")
    tables = [sheet for sheet in filled if len(sheet.columns) > 1]
    titled = [sheet for sheet in tables if pick(sheet.columns, TITLES)]
    candidates = titled or tables or filled or sheets or [RowTable()]
    if len(candidates) > 1 and filled:
        listed = ", ".join(f'"{s.name}" ({len(s.rows)} row{"s" * (len(s.rows) > 1)})' for s in candidates)
        message = f"{files.shown(path)} has several sheets that could hold the cards: {listed}"
        raise RuleError(message, at, f"to choose one, {how_to_state('sheet', 'NAME')}")
    return candidates[0]
