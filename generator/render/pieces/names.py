"""Looks up the names in a layout: the cells of the row, and the game's values, tables and characters."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, Self

from ....engine.components.tables import Table
from ....engine.formulas.literals import read_value
from ....engine.runtime.rulebook import Rulebook
from ....engine.runtime.trace import written
from ....engine.source.entries import (
    DECIMAL,
    WHOLE_NUMBER,
    YES_OR_NO,
    DecimalComma,
    Fields,
    FormattedCell,
    Items,
)
from ....engine.source.errors import RuleError
from ....engine.source.normalise import folded, plain
from ....engine.source.places import Text

_LONGEST_NUMBER = 40
_STRAY_DECIMALS = 9  # a spreadsheet's 6.666666666666667 was never typed, and prints as 6.67


class Blank(str):
    """An empty cell. Sums with it stay blank, so one layout serves a blank sheet and a filled one."""

    def _same(self, *_: object) -> Self:
        return self

    def _never(self, _: object) -> bool:
        return False

    def __add__(self, other: object) -> Any:
        return other if isinstance(other, str) else self

    __radd__ = __add__
    __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __floordiv__ = __neg__ = _same
    __lt__ = __le__ = __gt__ = __ge__ = _never


BLANK = Blank()


class _Whole(int):
    """A number that prints as it was typed: `+2`, `007`."""

    typed: str


class _Decimal(float):
    typed: str


class Record(Mapping[str, Any]):
    """A row, a character or a table. Keys match in any case, with spaces or underscores."""

    def __init__(
        self,
        cells: Mapping[Any, Any],
        book: Rulebook,
        table: Table | None = None,
        unread: list[RuleError] | None = None,
    ) -> None:
        """If `unread` is given, a formula that fails stays as typed, and its error goes in that list."""
        self._cells, self._book, self._table, self._unread = cells, book, table, unread
        self.by_name = {name_for(key): cell for key, cell in cells.items()}

    def __getitem__(self, key: object) -> Any:
        name = name_for(str(key))
        if name not in self.by_name and self._table and isinstance(key, int):
            return self.read(self._table.lookup(key))
        return self.read(self.by_name[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self._cells)

    def __len__(self) -> int:
        return len(self._cells)

    def read(self, cell: Any) -> Any:
        """A cell's value, with its `{{ formulas }}` worked out over this row."""
        if isinstance(cell, Text):
            cell = self.without_claims(cell) if "](" in cell else cell
            return value_of(self._filled(cell) if "{{" in cell else cell)
        if type(cell) in (Fields, dict):
            return _Inner(cell, self)
        return tuple(map(self.read, cell)) if isinstance(cell, Items) else cell

    def without_claims(self, text: Text) -> Text:
        """A loose deck is not checked, so its brackets print as typed."""
        from ...text.prose import without_claims

        return text if self._unread is not None else without_claims(text, self._book, self.formula_names())

    def formula_names(self) -> dict[str, Any]:
        cells = {name: cell for name, cell in self.by_name.items() if "{{" not in str(cell)}
        return {
            name: read_value(c) if isinstance(c, Text | Items | Fields) else c for name, c in cells.items()
        }

    def _filled(self, cell: Text) -> Text:
        from ...text.claims import FORMULA
        from ...text.prose import fill

        names = self.formula_names()
        names |= {word: names[name_for(word)] for word in re.findall(r"\w+", cell) if name_for(word) in names}
        try:
            return Text.at(fill(cell, self._book, names), cell.place)
        except RuleError as error:
            if self._unread is None:
                raise RuleError(error.message, error.place or cell, error.hint) from None

        def filled_or_as_typed(found: re.Match[str]) -> str:
            assert self._unread is not None
            try:
                return fill(cell.cut(*found.span()), self._book, names)
            except RuleError as error:
                self._unread.append(RuleError(error.message, cell.cut(*found.span()), error.hint))
                return found[0]

        return Text.at(FORMULA.sub(filled_or_as_typed, cell), cell.place)


class _Inner(Record):
    """A mapping inside a cell. Its formulas see the row around it too."""

    def __init__(self, cells: Mapping[Any, Any], outer: Record) -> None:
        super().__init__(cells, outer._book, unread=outer._unread)
        self._outer = outer

    def formula_names(self) -> dict[str, Any]:
        around = {} if self._outer._table else self._outer.formula_names()
        return around | super().formula_names()


@lru_cache(maxsize=4096)
def name_for(key: str) -> str:
    """`Hit Points` is `hit_points`."""
    return folded(key).replace(" ", "_")


def game_names(book: Rulebook, about: Mapping[str, Any]) -> dict[str, Any]:
    """What every layout can see. A column that only some characters have is blank for the rest."""
    tables = {name_for(name): Record(table.written, book, table) for name, table in book.tables.items()}
    values = Record(book.values, book)
    return {
        **{name_for(key): BLANK for character in book.characters.values() for key in character},
        **({"name": BLANK} if book.characters else {}),
        **{name: Record(each, book) if isinstance(each, Mapping) else each for name, each in about.items()},
        "ladder": book.ladder.rungs,
        "values": values,
        "tables": Record(tables, book),
        "characters": Record({name: Record(given, book) for name, given in book.characters.items()}, book),
        **tables,
        **values.by_name,
    }


def printed(value: Any) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, _Whole | _Decimal):
        return value.typed
    if isinstance(value, float):
        return written(round(value, 2))
    if isinstance(value, Record):
        return ", ".join(f"{key}: {printed(item)}" for key, item in value.items())
    if type(value) in (tuple, list):
        return ", ".join(map(printed, value))
    if callable(value):
        raise RuleError("a function cannot be printed", hint="call it, with brackets after its name")
    return "" if value is None else written(value)


def is_true(value: Any) -> bool:
    """Whether a condition holds. A blank, a zero and a `no` are false."""
    if isinstance(value, str):
        return bool(value.strip()) and (len(value) > len("false") or YES_OR_NO.get(folded(value), True))
    return bool(value)


def value_of(cell: Text) -> Any:
    """A number, a blank, or else the words."""
    if isinstance(cell, FormattedCell):
        digits = cell.stored
    elif len(cell) > _LONGEST_NUMBER or cell[:1].isalpha():
        return cell
    else:
        digits = plain(cell.replace(",", ".") if isinstance(cell, DecimalComma) else cell).strip()
    number: _Whole | _Decimal
    if WHOLE_NUMBER.fullmatch(digits):
        number = _Whole(digits)
    elif DECIMAL.fullmatch(digits):
        number = _Decimal(digits)
        if len(digits.partition(".")[2]) >= _STRAY_DECIMALS and not isinstance(cell, FormattedCell):
            cell = Text.at(f"{number:.2g}" if abs(number) < 1 else written(round(number, 2)), cell.place)
    else:
        return cell if digits else BLANK
    number.typed = cell
    return number
