"""The keys for printed pieces: `cards`, `sheets`, `mats` and `tokens`, and their `printing`."""

from __future__ import annotations

from typing import Annotated

from pydantic import Field, WithJsonSchema

from ...engine.source.entries import Entry
from ...engine.source.errors import RuleError
from ..common.lengths import read_length
from .lengths import PieceSize
from .schema import Anything, Flag, Frozen, Many, Model, Named, Words, one_of, reading

LONG_EDGE, SHORT_EDGE, BY_HAND, FOLD, NO_BACKS = BACKS = (
    "long edge",
    "short edge",
    "by hand",
    "fold",
    "none",
)


def read_spacing(entry: Entry) -> float:
    if (length := read_length(entry)) < 0:
        raise RuleError("this length cannot be negative", entry)
    return length


Spacing = Annotated[float, reading(read_spacing), WithJsonSchema({"type": ["string", "number"]})]


class PieceSet(Model):
    """Pieces that belong together. With no rows from anywhere, it is one piece."""

    title: Words | None = Field(None, description="Its bookmark, and the second line of the plain back.")
    layout: Words | None = None
    layout_by: Words | None = Field(None, description="The column that names each row's layout.")
    back: Words | None = Field(None, description="A layout or a picture. A row's `back` column overrides it.")
    size: PieceSize | None = Field(None, description="Overrides the layout's size.")
    orientation: Annotated[str, one_of("portrait", "landscape")] = "portrait"
    tile: Flag = Field(False, description="Spread a piece that is larger than the paper over several sheets.")

    blank: Flag = Field(False, description="Start with a piece whose columns are all empty.")
    rows: Anything | None = Field(None, description="Rows written here: a list, or rows under their names.")
    file: Words | None = Field(None, description="Rows from a YAML, CSV, TSV or JSON file, or a workbook.")
    sheet: Words | None = Field(None, description="Which sheet of the file.")
    table: Many[Words] = Field((), description="Rows from the game's tables.")
    characters: Many[Words] = Field((), description="Rows from the game's characters: all, or their names.")

    where: Named[Many[Words]] = Field(default_factory=Frozen, description="Keeps the rows that match.")
    with_: Named[Anything] = Field(default_factory=Frozen, description="Columns for rows that lack them.")
    rule: Many[Words] = Field((), description="Rules to put each row through. Their values join the row.")
    quantity: Words | None = Field(None, description="The column that says how many of a row, or none.")
    copies: Words | None = Field(None, description="How many of the whole set: a number or a {{ formula }}.")

    def review(self) -> None:
        if self.sheet and not self.file:
            raise RuleError('"sheet" chooses a sheet of a "file", and there is none here', self.sheet)


class Printing(Model):
    """What a game's cards need wherever they are printed. The command line overrides it."""

    bleed: Spacing | None = None
    gap: Spacing | None = None
    backs: Annotated[str, one_of(*BACKS)] | None = None
    guides: Flag | None = None
    save_ink: Flag | None = None
