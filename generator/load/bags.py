"""The sets under `cards` and `tokens`, as bags that formulas can draw from."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct

from ...engine.components.printed import SET, BlankCell, PrintedCard
from ...engine.formulas.evaluate import evaluate
from ...engine.formulas.literals import read_value
from ...engine.formulas.parser import parse
from ...engine.formulas.scope import Scope
from ...engine.runtime.rulebook import Rulebook
from ...engine.runtime.trace import written
from ...engine.source.entries import YES_OR_NO, Entry, Fields
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.normalise import folded
from ...engine.source.places import Text
from ..common.problems import Problems
from ..model.content import Content
from ..model.decks import check_size
from ..model.pieces import PieceSet
from .files import note_input, recording_inputs
from .key_reads import unrecorded
from .rows.columns import QUANTITIES, TITLES, key_of, pick, read_quantity
from .set_rows import SetRows, rows_of

_ONE_FORMULA = re.compile(r"\s*\{\{([^{}]*)\}\}\s*")
Things = tuple[Any, ...]


class _Loading(Struct, frozen=True):
    """As much of a game as `rows_of` needs, while the game is still being loaded."""

    content: Content
    book: Rulebook

    def inherits(self, thing: object) -> bool:
        return False


class Bags(Mapping[str, Things]):
    """Every bag by name: those under `bags`, then the printed sets.

    A set's rows are read only when a formula first names it. `tried` holds cells to use instead of those
    written, under keys such as `Fireball.cost`.
    """

    book: Rulebook
    """What fills the cells' formulas. The loader sets it."""

    def __init__(self, content: Content, tried: Mapping[str, Entry]) -> None:
        self.listed: dict[str, Things] = {}
        self._content, self._tried = content, tried
        self._sets: dict[str, list[tuple[str, PieceSet]]] = {}
        self._read: dict[str, tuple[Things, set[Path]]] = {}
        for key in ("cards", "tokens"):
            for pieces in unrecorded(content, key):
                self._sets.setdefault(bag_name(pieces) or key, []).append((key, pieces))

    def __getitem__(self, name: str) -> Things:
        if name in self.listed:
            return self.listed[name]
        if name not in self._read:
            with recording_inputs() as files:
                things = tuple(card for key, pieces in self._sets[name] for card in self._cards(key, pieces))
            self._read[name] = things, files
        things, files = self._read[name]
        for file in files:
            note_input(file)
        return things

    def __contains__(self, name: object) -> bool:
        return name in self.listed or name in self._sets

    def __iter__(self) -> Iterator[str]:
        return iter({**self.listed, **self._sets})

    def __len__(self) -> int:
        return len({*self.listed, *self._sets})

    def sets_of(self, name: str) -> int:
        """How many whole sets a bag holds, one after another, as the set's `copies` asks."""
        sets = [] if name in self.listed else self._sets[name]
        return _quantity(sets[0][1].copies, "this set", self.book) or 1 if len(sets) == 1 else 1

    def check_tried(self) -> None:
        """Raises for a tried cell that no card has."""
        for key in self._tried:
            name, _, column = key.rpartition(".")
            cards = {card.name: card for bag in self._sets for card in self._every_row(bag)}
            card = next((card for card in cards.values() if folded(card) == folded(name)), None)
            if card is None:
                raise RuleError(f'the game has no card "{name}"', key, did_you_mean(name, cards))
            try:
                card.column(key_of(column))
            except RuleError as error:
                raise RuleError(error.message, key, error.hint) from None

    def _every_row(self, bag: str) -> list[PrintedCard]:
        return [card for _, pieces in self._sets[bag] for card, _ in self._counted(pieces)]

    def _cards(self, key: str, pieces: PieceSet) -> Things:
        getattr(self._content, key)  # Records that whatever is being made depends on this key.
        counted = self._counted(pieces)
        for card, _ in counted:
            card.is_card = key == "cards"
        sets = _quantity(pieces.copies, "this set", self.book)
        check_size(sets * sum(count for _, count in counted), pieces)
        return tuple(card for one, count in counted for card in [one] * count) * sets

    def _counted(self, pieces: PieceSet) -> list[tuple[PrintedCard, int]]:
        problems = Problems()
        found = rows_of(_Loading(self._content, self.book), pieces, problems)
        problems.stop_on_errors()
        return _counted_cards(pieces, found, self.book, self._tried)


def bag_name(pieces: PieceSet) -> str:
    """The set titled `Action Cards` is the bag `action_cards`. One without a title takes its file's name."""
    return key_of(pieces.title or Path(pieces.file or "").stem)


def _counted_cards(
    pieces: PieceSet, found: SetRows, book: Rulebook, tried: Mapping[str, Entry]
) -> list[tuple[PrintedCard, int]]:
    """Each row, with its quantity. A blank card to write on is not played."""
    if pieces.quantity:
        quantity = None if folded(pieces.quantity) == "none" else found.column(pieces.quantity)
    else:
        quantity = None if pieces.characters else pick(found.labels, QUANTITIES)
    title = pick(found.labels, TITLES) or next((key for key in found.labels if key != quantity), "")
    written_rows = found.rows[1:] if pieces.blank else found.rows
    names = [" ".join(_words(row.get(title) or found.title, book).split()) for row in written_rows]
    cells = {_cell_key(*key.rpartition(".")[::2]): entry for key, entry in tried.items()}
    rows = [
        {column: cells.get(_cell_key(name, column), row.get(column, Text())) for column in found.labels}
        for name, row in zip(names, written_rows, strict=True)
    ]
    of_set = {} if SET in found.labels else {SET: str(pieces.title or Path(pieces.file or "").stem)}
    return [
        (PrintedCard.of(name, values | of_set), _quantity(row.get(quantity or ""), f'"{name}"', book))
        for name, row, values in zip(names, rows, _values(rows, book), strict=True)
    ]


def _cell_key(card: str, column: str) -> tuple[str, str]:
    return folded(card), key_of(column)


def _quantity(cell: Entry | None, name: str, book: Rulebook) -> int:
    return read_quantity(Text.at(_words(cell, book), cell.place) if isinstance(cell, Text) else cell, name)


def _words(cell: Entry, book: Rulebook) -> str:
    is_plain = isinstance(cell, Text) and not _ONE_FORMULA.fullmatch(cell)
    return str(cell) if is_plain else written(_value(cell, book))


def _values(rows: Sequence[Mapping[str, Entry]], book: Rulebook) -> list[dict[str, Any]]:
    """A blank cell is 0 in a column of numbers, no in a column of yes and no, and otherwise stays blank."""
    values = [{column: _value(cell, book) for column, cell in row.items()} for row in rows]
    for column in values[0] if values else ():
        filled = [row[column] for row in values if row[column] != ""]
        is_words = any(isinstance(cell, str | tuple | Fields) and not _is_flag(cell) for cell in filled)
        blank = BlankCell() if is_words or not filled else False if all(map(_is_flag, filled)) else 0
        for row in values:
            if row[column] == "":
                row[column] = blank
            elif blank is False and isinstance(row[column], str):
                row[column] = YES_OR_NO[folded(row[column])]
    return values


def _is_flag(cell: Any) -> bool:
    return isinstance(cell, bool) or (isinstance(cell, str) and folded(cell) in ("yes", "no"))


def _value(cell: Entry, book: Rulebook) -> Any:
    """A cell that holds parts to play, or that is no value of the engine's, stays as it was written."""
    if isinstance(cell, Fields) or (isinstance(cell, tuple) and any(isinstance(i, Fields) for i in cell)):
        return cell
    try:
        if isinstance(cell, Text) and (formula := _ONE_FORMULA.fullmatch(cell)):
            return evaluate(parse(cell.cut(*formula.span(1))), Scope(book))
        return read_value(cell)
    except RuleError:
        return cell
