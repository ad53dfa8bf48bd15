"""The margins and columns of a page, and whether a table fits them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from msgspec import Struct

from ...common.paper import MM, Paper

_NARROWEST_COLUMN = 78 * MM
_TABLE_TYPE = 0.95  # of the text's size
_LONGEST_NAME = 20  # letters on one line
_LETTER, _CELL_PADDING = 0.5, 0.9  # in ems, erring on the wide side


class Measures(Struct, frozen=True):
    """In points."""

    paper: Paper
    margin: float
    gap: float
    size: float
    """Of the running text."""
    stated_columns: int | None = None
    bleed: float = 0

    @property
    def width(self) -> float:
        return self.paper.width - 2 * self.margin

    @property
    def columns(self) -> int:
        return self.stated_columns or max(1, int((self.width + self.gap) // (_NARROWEST_COLUMN + self.gap)))

    @property
    def column(self) -> float:
        return (self.width + self.gap) / self.columns - self.gap

    @property
    def column_ems(self) -> float:
        return self.column / (self.size * _TABLE_TYPE)

    @property
    def page_ems(self) -> float:
        return self.width / (self.size * _TABLE_TYPE)


def least_width(rows: Iterable[Sequence[str]]) -> float:
    """How many ems a table needs if no word is to be broken."""
    columns = zip_longest(*rows, fillvalue="")
    longest = (max((len(word) for cell in cells for word in cell.split()), default=0) for cells in columns)
    return sum(letters * _LETTER + _CELL_PADDING for letters in longest)


def even_columns(rows: Sequence[Sequence[str]], room: float) -> float | None:
    """The ems for a table's first column, if the others can then share the rest of `room` equally."""
    first = min(max(len(row[0]) for row in rows), _LONGEST_NAME) * _LETTER + _CELL_PADDING
    widest = least_width([cell] for row in rows for cell in row[1:]) - _CELL_PADDING / 2
    return first if first + widest * (len(rows[0]) - 1) <= room else None
