"""One PNG for each design, at a resolution or as a printing house wants it."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections.abc import Sequence

from ...common.lengths import INCH
from ...common.settings import VENDOR_BLEEDS, VENDOR_DPI, Settings
from ...load.game import Game
from ...text.designs import Design, Face, designs_of
from ..pieces.changes import named_designs
from ..pieces.printer import chosen
from ..shared.kit import Kit, Rendered
from .raster import PictureRequest, faces_of, pngs_of, rasterise, size_of

LIST = "copies.csv"


def card_images(kit: Kit) -> Rendered:
    files = images(kit.game, designs_of(kit.game, "cards").designs, kit.settings)
    return Rendered(None, extras={f"cards-png/{name}": data for name, data in files.items()})


def images(game: Game, designs: Sequence[Design], settings: Settings) -> dict[str, bytes]:
    """By file name. A front is numbered by its place in the whole deck, so no two names are alike."""
    assert settings.png is not None
    is_vendor = settings.png in VENDOR_BLEEDS
    dpi = VENDOR_DPI if is_vendor else int(settings.png)
    bleed = VENDOR_BLEEDS[settings.png] if is_vendor else chosen(game, settings, "bleed", 0.0)
    digits = max(3, len(str(len(designs))))
    names = {d.front: f"{n:0{digits}}-{slug(d.title) or 'card'}.png" for n, d in enumerate(designs, 1)}
    names |= {back: f"back-{n}.png" for n, back in enumerate(faces_of(designs)[1], 1)}
    wanted = named_designs(designs, settings.only) if settings.only else designs
    faces = [face for group in faces_of(wanted) for face in group]
    shots = [
        PictureRequest(face, _pixels(face, bleed, dpi, even=settings.png == "makeplayingcards"), bleed)
        for face in faces
    ]
    pictures = rasterise(game, settings, shots) if shots else iter(())
    files = dict(zip((names[face] for face in faces), pngs_of(pictures, dpi), strict=True))
    listing = io.StringIO()
    rows = [(names[d.front], names[d.back] if d.back else "", d.copies) for d in designs]
    csv.writer(listing).writerows([("front", "back", "copies"), *rows])
    return files | {LIST: listing.getvalue().encode()}


def _pixels(face: Face, bleed: float, dpi: int, *, even: bool) -> tuple[int, int]:
    """Some vendors round their templates down to an `even` number of pixels."""
    width, height = (round((side + 2 * bleed) / INCH * dpi) for side in size_of(face))
    return (width - width % 2, height - height % 2) if even else (width, height)


def slug(title: str) -> str:
    letters = "".join(c for c in unicodedata.normalize("NFKD", title) if not unicodedata.combining(c))
    return "-".join(re.findall(r"[^\W_]+", letters.lower()))[:48].rstrip("-")
