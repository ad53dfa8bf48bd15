"""Tabletop Simulator: sheets of faces, and a saved object that loads them as decks."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from PIL import Image

from ....engine.source.places import Text
from ...common.lengths import CARD_SIZES, INCH, Size
from ...common.settings import Settings
from ...load.game import Game
from ...text.designs import PLAIN_BACK, Design, Face, designs_of
from ..shared.kit import Kit, Rendered
from .images import slug
from .raster import PictureRequest, png_of, rasterise, size_of

COLUMNS, ROWS, PIXELS = 10, 7, 4096
CARDS_A_SHEET = COLUMNS * ROWS - 1
"""The last cell is what others see of a card in a player's hand."""
_DPI = 300
_FOLDER = "cards-tts"


@dataclass(frozen=True)
class _Sheet:
    number: int
    designs: Sequence[Design]
    backs: Sequence[Face]
    hidden: Face
    columns: int
    rows: int

    @property
    def cell(self) -> tuple[int, int]:
        width, height = size_of(self.designs[0].front)
        scale = min(_DPI / INCH, PIXELS // self.columns / width, PIXELS // self.rows / height)
        return int(width * scale + 1e-6), int(height * scale + 1e-6)

    @property
    def has_own_backs(self) -> bool:
        return len(set(self.backs)) > 1


def tabletop_files(kit: Kit) -> Rendered:
    files = tabletop(kit.game, designs_of(kit.game, "cards").designs, kit.settings, kit.folder / _FOLDER)
    return Rendered(None, extras={f"{_FOLDER}/{name}": data for name, data in files.items()})


def tabletop(game: Game, designs: Sequence[Design], settings: Settings, folder: Path) -> dict[str, bytes]:
    """By file name. The saved object looks for its sheets in `folder`, unless told where they are hosted."""
    base = (settings.tts_url or folder.absolute().as_uri()).rstrip("/")
    decks: dict[tuple[int, Size], list[Design]] = {}
    for design in designs:
        decks.setdefault((id(design.of), size_of(design.front)), []).append(design)
    files: dict[str, bytes] = {}
    objects = []
    for place, deck in enumerate(decks.values()):
        sheets = list(_sheets(game, deck, first=len(files) // 2 + 1))
        for sheet in sheets:
            faces, backs = _names(sheet)
            files[faces] = _picture(game, settings, sheet, [design.front for design in sheet.designs])
            files[backs] = _picture(game, settings, sheet, sheet.backs if sheet.has_own_backs else ())
        objects.append(_deck(deck[0].of.title or game.title, sheets, base, place))
    saved = json.dumps({"SaveName": game.title, "ObjectStates": objects}, indent=1)
    return files | {f"{slug(game.title) or 'deck'}.json": saved.encode()}


def _sheets(game: Game, deck: Sequence[Design], first: int) -> Iterator[_Sheet]:
    """Splits a deck into sheets. The simulator needs a back for every card, so the plain one fills in."""
    cells = {"title": Text(game.title), "subtitle": deck[0].of.title or Text()}
    size = size_of(deck[0].front)
    scale = max(
        1, CARD_SIZES["poker"].width / min(size)
    )  # it is drawn for poker cards, so smaller ones shrink it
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


def _names(sheet: _Sheet) -> tuple[str, str]:
    return f"faces-{sheet.number}.png", f"backs-{sheet.number}.png"


def _picture(game: Game, settings: Settings, sheet: _Sheet, faces: Sequence[Face]) -> bytes:
    """With no faces, the one back that the sheet's cards share."""
    *pictures, hidden = rasterise(
        game, settings, [PictureRequest(face, sheet.cell) for face in (*faces, sheet.hidden)]
    )
    if not pictures:
        return png_of(hidden)
    width, height = sheet.cell
    whole = Image.new("RGB", (sheet.columns * width, sheet.rows * height), "white")
    for number, picture in enumerate(pictures):
        whole.paste(picture, (number % sheet.columns * width, number // sheet.columns * height))
    whole.paste(hidden, (whole.width - width, whole.height - height))
    return png_of(whole)


def _deck(title: str, sheets: Sequence[_Sheet], base: str, place: int) -> dict[str, Any]:
    where = {"posX": 3 * place, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    transform = where | dict.fromkeys(("scaleX", "scaleY", "scaleZ"), 1)
    custom = {
        str(sheet.number): {
            "FaceURL": f"{base}/{_names(sheet)[0]}",
            "BackURL": f"{base}/{_names(sheet)[1]}",
            "NumWidth": sheet.columns,
            "NumHeight": sheet.rows,
            "BackIsHidden": False,
            "UniqueBack": sheet.has_own_backs,
            "Type": 0,
        }
        for sheet in sheets
    }
    cards = [
        {
            "Name": "Card",
            "Nickname": design.title,
            "CardID": 100 * sheet.number + cell,
            "Transform": transform,
            "CustomDeck": {str(sheet.number): custom[str(sheet.number)]},
        }
        for sheet in sheets
        for cell, design in enumerate(sheet.designs)
        for _ in range(design.copies)
    ]
    if len(cards) == 1:  # the simulator has no deck of one
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Nickname": title,
        "Transform": transform,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": custom,
        "ContainedObjects": cards,
    }
