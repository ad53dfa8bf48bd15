"""Tabletop Simulator: sheets of faces, and a saved object that loads them as decks."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace
from PIL import Image

from ....engine.source.places import Text
from ...common.lengths import CARD_SIZES, INCH, Size
from ...common.outlines import CIRCLE
from ...common.problems import Problems, notice
from ...common.settings import Settings
from ...load.game import Game
from ...model.shapes import HEXAGON, POINTY_HEXAGON, RECTANGLE
from ...text.designs import PLAIN_BACK, Design, Face, designs_of
from ..shared.kit import Kit, Rendered
from .images import slug
from .raster import PictureRequest, bleed_to_a_square, rasterise, size_of
from .tabletop_files import SavedObject, TabletopFiles, transform

COLUMNS, ROWS, PIXELS = 10, 7, 4096
CARDS_A_SHEET = COLUMNS * ROWS - 1
"""The last cell is what others see of a card in a player's hand."""
DPI = 300
UNIT = CARD_SIZES["poker"].height / 3.06
"""The simulator's unit of length, in points, if its cards at a scale of 1 are poker cards."""
_CARD_TYPES = {None: 0, RECTANGLE: 0, HEXAGON: 3, POINTY_HEXAGON: 3, CIRCLE: 4}
"""The shapes that the simulator has cards for."""


class _Sheet(Struct, frozen=True, eq=False):
    number: int
    designs: Sequence[Design]
    backs: Sequence[Face]
    hidden: Face
    columns: int
    rows: int

    @property
    def card_type(self) -> int:
        """0 is a rectangle. The simulator cuts any other shape out of a square cell."""
        return _CARD_TYPES.get(self.designs[0].front.shape, 0)

    @property
    def is_sideways(self) -> bool:
        """The simulator's hexagon has a side at the top, so a pointy one is turned."""
        front = self.designs[0].front
        width, height = size_of(front)
        return front.shape == POINTY_HEXAGON if self.card_type else width > height

    @property
    def cell(self) -> tuple[int, int]:
        """In pixels. A cell is always upright, and a sideways card is turned to fit it."""
        width, height = sorted(size_of(self.designs[0].front))
        width = height if self.card_type else width
        scale = min(DPI / INCH, PIXELS // self.columns / width, PIXELS // self.rows / height)
        return int(width * scale + 1e-6), int(height * scale + 1e-6)

    @property
    def has_own_backs(self) -> bool:
        return len(set(self.backs)) > 1


def card_objects(kit: Kit) -> Rendered:
    return tabletop(kit.game, designs_of(kit.game, "cards").designs, kit.settings, kit.folder / "cards-tts")


def tabletop(game: Game, designs: Sequence[Design], settings: Settings, folder: Path) -> Rendered:
    """The files for `folder`: a deck for each set, size and shape of card."""
    decks: dict[tuple[int, Size, int], list[Design]] = {}
    for design in designs:
        card_type = _CARD_TYPES.get(design.front.shape, 0)
        decks.setdefault((id(design.of), size_of(design.front), card_type), []).append(design)
    files, objects, count, x = TabletopFiles(settings, folder), [], 0, 0.0
    for (_, size, _), deck in decks.items():
        if deck[0].front.shape not in _CARD_TYPES:
            message = "Tabletop Simulator has no cards of this shape, so they are rectangles there"
            files.notices.append(notice(message, deck[0].of, "circles and hexagons keep their shapes"))
        sheets: dict[_Sheet, SavedObject] = {}
        for sheet in _sheets(game, deck, first=count + 1):
            faces = _picture(game, settings, sheet, [design.front for design in sheet.designs], files.notices)
            backs = _picture(game, settings, sheet, sheet.backs if sheet.has_own_backs else (), files.notices)
            sheets[sheet] = {
                "FaceURL": files.add_picture(f"faces-{sheet.number}", faces),
                "BackURL": files.add_picture(f"backs-{sheet.number}", backs),
                "NumWidth": sheet.columns,
                "NumHeight": sheet.rows,
                "BackIsHidden": False,
                "UniqueBack": sheet.has_own_backs,
                "Type": sheet.card_type,
            }
        objects.append(_deck(deck[0].of.title or game.title, sheets, size, x))
        count, x = count + len(sheets), x + max(size) / UNIT + 1
    return files.finish(slug(game.title) or "deck", game.title, objects)


def _sheets(game: Game, deck: Sequence[Design], first: int) -> Iterator[_Sheet]:
    """Splits a deck into sheets. The simulator needs a back for every card, so the plain one fills in."""
    cells = {"title": Text(game.title), "subtitle": deck[0].of.title or Text()}
    size = size_of(deck[0].front)
    # The plain back is drawn for poker cards, so for smaller ones it is drawn larger and then shrunk.
    scale = max(1, CARD_SIZES["poker"].width / min(size))
    plain = replace(
        deck[0].front, layout=PLAIN_BACK, cells=cells, size=Size(size.width * scale, size.height * scale)
    )
    for number, start in enumerate(range(0, len(deck), CARDS_A_SHEET), first):
        designs = deck[start : start + CARDS_A_SHEET]
        backs = [design.back or plain for design in designs]
        count = len(designs) + 1
        columns = min(COLUMNS, max(2, math.ceil(math.sqrt(count * COLUMNS / ROWS))))
        hidden = backs[0] if len(set(backs)) == 1 else plain
        yield _Sheet(number, designs, backs, hidden, columns, max(2, math.ceil(count / columns)))


def _picture(
    game: Game, settings: Settings, sheet: _Sheet, faces: Sequence[Face], notices: Problems
) -> Image.Image:
    """With no faces, the one back that the sheet's cards share."""
    width, height = sheet.cell
    pixels, turn = ((height, width), -90) if sheet.is_sideways else ((width, height), 0)
    requests = [
        PictureRequest(face, pixels, bleed_to_a_square(size_of(face)) if sheet.card_type else (0, 0), turn)
        for face in (*faces, sheet.hidden)
    ]
    *pictures, hidden = rasterise(game, settings, requests, notices)
    if not pictures:
        return hidden
    whole = Image.new("RGB", (sheet.columns * width, sheet.rows * height), "white")
    for number, picture in enumerate(pictures):
        whole.paste(picture, (number % sheet.columns * width, number // sheet.columns * height))
    whole.paste(hidden, (whole.width - width, whole.height - height))
    return whole


def _deck(title: str, sheets: Mapping[_Sheet, SavedObject], size: Size, x: float) -> SavedObject:
    """The simulator takes a card's shape from its picture, and its length from the scale."""
    common = {
        "Transform": transform(x, 0, max(size) / CARD_SIZES["poker"].height, face_down=True),
        "SidewaysCard": next(iter(sheets)).is_sideways,
    }
    cards = [
        {
            "Name": "Card",
            "Nickname": design.title,
            "CardID": 100 * sheet.number + cell,
            **common,
            "CustomDeck": {str(sheet.number): entry},
        }
        for sheet, entry in sheets.items()
        for cell, design in enumerate(sheet.designs)
        for _ in range(design.copies)
    ]
    if len(cards) == 1:  # the simulator has no deck of one
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Nickname": title,
        **common,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {str(sheet.number): entry for sheet, entry in sheets.items()},
        "ContainedObjects": cards,
    }
