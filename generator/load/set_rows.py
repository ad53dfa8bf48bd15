"""The rows of a set of pieces: read from its sources, filtered, and extended by the game's rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import Any, Protocol

from msgspec import Struct

from ...engine.formulas.literals import read_value
from ...engine.runtime.rulebook import Rulebook
from ...engine.runtime.scene import Scene
from ...engine.runtime.trace import Unknown, written
from ...engine.source.entries import Entry, Fields, entry_of, flattened, read_word
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.normalise import folded
from ...engine.source.places import Text
from ..common.problems import Problem, Problems, left_out
from ..model.content import Content
from ..model.row_source import RowSource
from . import files
from .rows import read_sheet
from .rows.columns import key_of
from .rows.nested import named_row, sheets_in
from .rows.options import TableOptions

ALL = "all"


class GameSoFar(Protocol):
    """What rows are taken from: a game, or one that is still being loaded."""

    @property
    def content(self) -> Content: ...

    @property
    def book(self) -> Rulebook: ...

    def inherits(self, thing: object) -> bool: ...


class SetRows(Struct, frozen=True):
    rows: tuple[Fields, ...]
    """Each has every column, under the name that a layout knows it by."""
    labels: Mapping[str, str]
    """Those names, and the columns as written."""
    title: Text
    """What a piece is called if no column says."""
    sheet: str

    def column(self, name: Text) -> str:
        return _column(name, self.labels)


def rows_of(game: GameSoFar, pieces: RowSource, problems: Problems, *, needs_names: bool = True) -> SetRows:
    """Unless the caller `needs_names` for the columns, a file may turn out to have no header."""
    listed, sheet = list(_from_game(game, pieces)), ""
    if pieces.file:
        assert pieces.file.place is not None
        root = Path(pieces.file.place.source.root)
        options = _options(pieces, needs_names)
        found = read_sheet(files.find(pieces.file), pieces.sheet, root, pieces.file, options)
        problems += found.notices
        listed, sheet = [*found.rows, *listed], found.name
    labels: dict[str, str] = {}
    for column in chain(*listed, pieces.with_):
        labels.setdefault(key_of(column), column)
    shared = {key_of(column): cell for column, cell in pieces.with_.items()}
    rows = [_joined(row, shared) for row in listed]
    for column, wanted in pieces.where.items():
        key = _column(column, labels)
        if not (rows := [row for row in rows if _matches(row.get(key, Text()), wanted)]):
            raise RuleError(f'no row has this "{column}"', wanted[0] if wanted else column)
    for rule in pieces.rule:
        game.book.rule(rule)
        names = [] if rows else list(_noted(game.book, rule, Fields(shared.items(), pieces.place)))
        rows, before = [], rows
        for row in before:
            try:
                known = _known(game.book, rule, row)
            except RuleError as error:
                problems.append(left_out(error, row) if game.inherits(error) else Problem.of(error, at=row))
                continue
            rows.append(Fields((dict(row) | known).items(), row.place))
            names += [key for key in known if key not in names]
        labels |= {key: key.replace("_", " ") for key in names if key not in labels}
    if pieces.blank or not listed:
        rows.insert(0, Fields(shared.items(), pieces.place))
    # A missing cell must not hide the game's value of the same name.
    gaps = {key: Text() for key in labels if key not in game.book.values}
    whole = (
        row if len(row) == len(labels) else Fields((gaps | dict(row)).items(), row.place) for row in rows
    )
    return SetRows(tuple(whole), labels, pieces.title or Text(), sheet)


def _options(pieces: RowSource, needs_names: bool) -> TableOptions:
    return TableOptions(
        encoding=pieces.encoding,
        separator=pieces.separator,
        header=pieces.header,
        totals=pieces.totals,
        hidden_rows=pieces.hidden_rows,
        needs_names=needs_names or bool(pieces.where or pieces.rule),
    )


def _from_game(game: GameSoFar, pieces: RowSource) -> Iterator[Fields]:
    for sheet in sheets_in(pieces.rows or Text()):
        if sheet.faults:
            raise sheet.faults[0]
        yield from sheet.rows
    for name in pieces.table:
        yield from (named_row(key, row) for key, row in game.book.table(name).written.items())
    characters = game.content.characters
    for name in pieces.characters:
        wanted = None if folded(name) == ALL else read_word(name, characters, "character")
        if not characters:
            raise RuleError("the game has no characters", name, "use `blank: yes` for a blank sheet alone")
        yield from (named_row(key, row) for key, row in characters.items() if wanted in (None, key))


def _column(name: Text, labels: Mapping[str, str]) -> str:
    if key_of(name) not in labels:
        raise RuleError(f'there is no column "{name}"', name, did_you_mean(name, labels.values()))
    return key_of(name)


def _joined(row: Fields, more: Mapping[str, Entry]) -> Fields:
    """The row's own cells win, unless they are blank."""
    cells = {key_of(column): cell for column, cell in row.items()}
    cells |= {key: cell for key, cell in more.items() if cells.get(key, "") == ""}
    return Fields(cells.items(), row.place)


def _matches(cell: Entry, wanted: tuple[Text, ...]) -> bool:
    words = set(map(folded, wanted))
    return any(isinstance(item, str) and folded(item) in words for item in flattened(cell))


def _noted(book: Rulebook, rule: str, row: Fields) -> dict[str, Any]:
    """What a rule works out from the columns that it asks for. Nothing is rolled."""
    inputs = {key_of(name) for name in book.rule(rule).inputs}
    given = Fields(((key, cell) for key, cell in row.items() if key in inputs and cell != ""), row.place)
    return {key_of(name): value for (_, name), value in Scene(book).play(rule, given).latest.items()}


def _known(book: Rulebook, rule: str, row: Fields) -> dict[str, Entry]:
    """A step that needs dice is blank, but a row that lacks a given is a mistake."""
    noted = _noted(book, rule, row)
    for name in book.rule(rule).inputs:
        if isinstance(value := noted.get(key_of(name)), Unknown):
            hint = f'the rule "{rule}" needs it in every row: fill it in, or give it a default in the rule'
            raise RuleError(value.why.message, row, hint)
    cells = {key: entry_of("" if isinstance(v, Unknown) else v, row.place) for key, v in noted.items()}
    # A cell stays as it was typed, unless the rule has made something else of it.
    return {
        key: cell
        for key, cell in cells.items()
        if row.get(key, "") == "" or (cell != "" and written(read_value(row[key])) != written(noted[key]))
    }
