"""The game's own cards and tokens, which are printed from rows and can also be drawn."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..source.errors import RuleError, did_you_mean, nearest
from ..source.normalise import folded

SET = "set"
"""The column that holds the title of a card's set, unless its row has a column of that name."""


class BlankCell(str):
    """An empty cell outside a column of numbers. It equals "", and counts as 0 and as no."""


class PrintedCard(str):
    """A card is its name, and has the columns of its row. All copies of one row share one `face`."""

    columns: Mapping[str, Any]
    """Each cell's value, under its column's folded name."""
    face: PrintedCard
    is_card = False
    """On a face: it comes from a set under `cards`, so it is pictured as a card and not as a token."""
    number: int
    """Only the copies in a running game have one."""

    @classmethod
    def of(cls, name: str, columns: Mapping[str, Any]) -> PrintedCard:
        card = cls(name)
        card.columns, card.face = {folded(column): value for column, value in columns.items()}, card
        return card

    @property
    def name(self) -> str:
        return str(self)

    def column(self, name: str) -> Any:
        try:
            return self.columns[folded(name)]
        except KeyError:
            known = [column.replace(" ", "_") for column in self.columns if column != SET]
            hint = did_you_mean(name, known)
            if SET in self.columns and not nearest(name, known):
                hint += f'. If only other sets have it, ask first whether card.set != "{self.columns[SET]}"'
            raise RuleError(f'the card "{self}" has no "{name}"', hint=hint) from None

    def __eq__(self, other: object) -> bool:
        """Two rows of one name are different cards to Python, so that counting cards never merges them."""
        return self.face is other.face if isinstance(other, PrintedCard) else str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__


class Bag(str):
    """A bag as a formula's value: it reads as its name, and stands for all that it holds."""

    things: tuple[Any, ...]

    @classmethod
    def of(cls, name: str, things: tuple[Any, ...]) -> Bag:
        bag = cls(name)
        bag.things = things
        return bag
