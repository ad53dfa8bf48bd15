"""The keys for printed pieces: sets of cards, sheets, mats, tokens and standees, and tuck boxes."""

from __future__ import annotations

from typing import Annotated

from ...engine.source.entries import YES_OR_NO, Entry, Fields
from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded
from ...engine.source.places import Text
from ..common.lengths import MM, read_length
from .lengths import PieceSize
from .readers import Frozen, ReadBy, ReshapedBy
from .row_source import ROW_KEYS, RowSource
from .schema import Flag, Many, Model, Named, Words, field, one_of
from .shapes import CutShape
from .stat_blocks import StatBlocksBlock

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


def _without_hyphens(entry: Entry) -> Entry:
    """Accepts a choice as the command line spells it: `short-edge`."""
    return Text.at(entry.replace("-", " "), entry.place) if isinstance(entry, Text) else entry


Spacing = Annotated[float, ReadBy(read_spacing, {"type": ["string", "number"]})]


class PieceSet(RowSource):
    """Pieces that belong together. With no rows from anywhere, it is one piece."""

    title: Words | None = field(None, description="Its bookmark, and the second line of the plain back.")
    layout: Words | None = None
    layout_by: Words | None = field(None, description="The column that names each row's layout.")
    back: Words | None = field(None, description="A layout or a picture. A row's `back` column overrides it.")
    size: PieceSize | None = field(None, description="Overrides the layout's size.")
    shape: CutShape | None = field(None, description="Overrides the layout's shape, as in hexagon.")
    orientation: Annotated[str, one_of("portrait", "landscape")] = "portrait"
    tile: Flag = field(False, description="Spread a piece that is larger than the paper over several sheets.")

    stat_blocks: StatBlocksBlock | None = field(None, description="A card for each of these stat blocks.")
    columns: Named[Many[Words]] = field(Frozen(), description="Fills the built-in card's parts.")
    quantity: Words | None = field(None, description="The column that says how many of a row, or none.")
    copies: Words | None = field(None, description="How many of the whole set: a number or a {{ formula }}.")

    def review(self) -> None:
        super().review()
        if self.columns and (self.layout or self.layout_by):
            message = '"columns" fills the built-in card, but this set has a layout of its own'
            raise RuleError(message, self.place_of("columns"), "a layout names its columns itself")
        if self.stat_blocks and (
            key := next((key for key in ROW_KEYS if getattr(self, key)), "").rstrip("_")
        ):
            hint = "move it inside, as in `stat blocks: {name: monsters, where: {type: undead}}`"
            raise RuleError(f'"{key}" cannot stand beside "stat blocks"', self.place_of(key), hint)


class StandeeSet(PieceSet):
    """Figures that fold over at the top, so that they stand up."""

    base: Spacing | None = field(None, description="The depth of the flap under each face; 0 for none.")

    def review(self) -> None:
        super().review()
        if self.shape:
            raise RuleError("a standee is always cut out as a rectangle", self.place_of("shape"))


class TuckBox(Model):
    """A box for some or all of the game's cards."""

    title: Words | None = field(None, description="The game's title unless given.")
    subtitle: Words | None = None
    text: Words | None = field(None, description="Printed on the back.")
    art: Words | None = field(None, description="A picture for the front, above the title.")
    icon: Words | None = None
    colour: Words | None = None

    cards: Many[Words] = field((), description="The titles of the sets that it holds; all unless given.")
    count: Words | None = field(None, description="How many cards it holds, if not those of its sets.")
    size: PieceSize | None = field(None, description="The size of a card, if not that of its sets.")
    card_thickness: Spacing = field(0.33 * MM, description="0.33 mm unless given, as for playing cards.")
    tile: Flag = field(False, description="Spread a box that is larger than the paper over several sheets.")

    front: Words | None = field(None, description="A layout, or a picture that covers the front.")
    back: Words | None = field(None, description="The same, for the back.")
    side: Words | None = field(None, description="The same, for both sides.")
    end: Words | None = field(None, description="The same, for the lid and the bottom.")

    @classmethod
    def expand(cls, entry: Entry) -> Entry:
        """`yes` is a box for all the cards."""
        is_yes = isinstance(entry, Text) and YES_OR_NO.get(folded(entry))
        return Fields(place=entry.place) if is_yes else entry


class Printing(Model):
    """What a game's cards need wherever they are printed. The command line overrides it."""

    bleed: Spacing | None = None
    gap: Spacing | None = None
    backs: Annotated[str, one_of(*BACKS), ReshapedBy(_without_hyphens)] | None = None
    guides: Flag | None = None
    crosses: Flag | None = None
    save_ink: Flag | None = None
