"""The shapes that a table takes in YAML and JSON."""

from __future__ import annotations

from collections.abc import Iterable

from ....engine.source.entries import Entry, Fields, Items, describe, read_text
from ....engine.source.errors import RuleError
from ....engine.source.places import Text, as_text
from ...common import limits
from .columns import KNOWN, key_of
from .options import TableOptions
from .sheet import RowTable, name_faults, sheet_of, tidy_number

NAME = Text("name")


def sheets_in(entry: Entry, name: str = "", options: TableOptions | None = None) -> list[RowTable]:
    """A list of rows, columns by name, or rows by name; or a mapping that holds some of these."""
    if isinstance(entry, Text):
        if entry:
            raise RuleError(f"expected a list of rows, found {describe(entry)}", entry)
        return []
    if isinstance(entry, Items):
        return [_from_list(entry, name, options)]
    if all(isinstance(entry.get(key), Items) for key in ("columns", "data")):
        return [_from_list(Items.at([entry["columns"], *entry["data"]], entry.place), name, options)]
    values = list(entry.values())
    if lists := {key: value for key, value in entry.items() if _holds_rows(value)}:
        return [sheet for key, value in lists.items() for sheet in sheets_in(value, key)]
    if values and all(map(_is_column, values)):
        return [_from_columns(entry, name)]
    if len(values) == 1 and isinstance(inner := values[0], Fields) and not _has_text(inner):
        return sheets_in(inner, next(iter(entry)))
    if _has_text(entry) and any(key_of(key) in KNOWN for key in entry):
        return [_from_rows([entry], name)]
    return [_from_rows((named_row(key, value) for key, value in entry.items()), name)]


def named_row(name: str, columns: Entry) -> Fields:
    """The row that stands under a name. Where it has no columns, all that it has is its `text`."""
    pairs = dict(columns) if isinstance(columns, Fields) else {Text("text"): columns}
    own = any(key_of(key) == NAME for key in pairs)
    return Fields([(Text("key") if own else NAME, as_text(name)), *pairs.items()], as_text(name).place)


def _holds_rows(entry: Entry) -> bool:
    return isinstance(entry, Items) and any(isinstance(item, Fields) for item in entry)


def _has_text(fields: Fields) -> bool:
    return any(isinstance(value, Text) for value in fields.values())


def _is_column(entry: Entry) -> bool:
    """A list of cells; or, as pandas saves a column, cells under their row numbers."""
    return isinstance(entry, Items) or (isinstance(entry, Fields) and all(map(str.isdecimal, entry)))


def _from_list(items: Items, name: str, options: TableOptions | None) -> RowTable:
    rows = [item for item in items if item != ""]
    if rows and all(isinstance(row, Items) for row in rows):
        return sheet_of(([read_text(cell) for cell in row] for row in rows), name, options)  # type: ignore[arg-type]
    for row in rows:
        if isinstance(row, Items):
            raise RuleError("expected a row of keys with values, found a list", row)
    return _from_rows((r if isinstance(r, Fields) else Fields([(NAME, r)], r.place) for r in rows), name)


def _from_columns(columns: Fields, name: str) -> RowTable:
    if all(isinstance(column, Fields) for column in columns.values()):
        by_number: dict[str, list[tuple[str, Entry]]] = {}
        for key, column in columns.items():
            for number, cell in column.items():  # type: ignore[union-attr]
                by_number.setdefault(number, []).append((key, cell))
        return _from_rows((Fields(pairs, pairs[0][1].place) for pairs in by_number.values()), name)
    (first, model), *others = columns.items()
    for key, column in others:
        if len(column) != len(model) or type(column) is not type(model):
            message = f'the column "{key}" has {len(column)} cells, but "{first}" has {len(model)}'
            raise RuleError(message, key, "give each column one for every row, null where it is blank")
    lines = zip(*columns.values(), strict=True)
    return _from_rows((Fields(zip(columns, line, strict=True), line[0].place) for line in lines), name)


def _from_rows(written: Iterable[Fields], name: str) -> RowTable:
    """Every row gets every column, under the spelling that came first."""
    rows = [row for row in written if any(value != "" for value in row.values())]
    if len(rows) > limits.ROWS:
        raise RuleError(f"this passes the limit of {limits.ROWS:,} rows", rows[limits.ROWS])
    columns: dict[str, str] = {}
    for row in rows:
        for key in row:
            columns.setdefault(key_of(key), key if key == key.strip() else as_text(key).trimmed())
    if len(rows) * len(columns) > limits.CELLS:
        raise RuleError(f"this table passes the limit of {limits.CELLS:,} cells", rows[0])
    faults = [fault for row in rows for fault in name_faults(row)]
    return RowTable(name, tuple(columns.values()), tuple(_whole(r, columns) for r in rows), (), tuple(faults))


def _whole(row: Fields, columns: dict[str, str]) -> Fields:
    cells, blank = {key_of(key): _tidy(cell) for key, cell in row.items()}, Text.at("", row.place)
    return Fields(((column, cells.get(key, blank)) for key, column in columns.items()), row.place)


def _tidy(cell: Entry) -> Entry:
    if isinstance(cell, Text) and not cell.style and (short := tidy_number(cell)) != cell:
        return Text.at(short, cell.place)
    return cell
