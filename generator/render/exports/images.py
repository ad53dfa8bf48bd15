"""One PNG for each design, at a resolution or as a printing house wants it."""

from __future__ import annotations

import csv
import io
import math
import re
import unicodedata
from collections.abc import Sequence

from ...common import limits
from ...common.lengths import INCH
from ...common.problems import Problems, notice
from ...common.settings import VENDOR_BLEEDS, VENDOR_DPI, Settings
from ...load.game import Game
from ...text.designs import Design, Face, designs_of
from ..pieces.changes import named_designs
from ..pieces.printer import chosen
from ..shared.kit import Kit, Rendered
from .raster import PictureRequest, faces_of, pngs_of, rasterise, size_of, table_designs
from .vendors import vendor_request

LIST = "copies.csv"


def card_images(kit: Kit) -> Rendered:
    return images(kit.game, designs_of(kit.game, "cards").designs, kit.settings, "cards-png")


def table_images(kit: Kit) -> Rendered:
    designs = table_designs(kit.game, kit.settings)
    return images(kit.game, designs, kit.settings, "table-png", are_cards=False)


def images(
    game: Game, designs: Sequence[Design], settings: Settings, folder: str, *, are_cards: bool = True
) -> Rendered:
    """Files for `folder`. Each front is numbered by its place among the designs, so no names are alike."""
    assert settings.png is not None
    notices, digits, untitled = Problems(), max(3, len(str(len(designs)))), "card" if are_cards else "piece"
    names = {d.front: f"{n:0{digits}}-{slug(d.title) or untitled}.png" for n, d in enumerate(designs, 1)}
    names |= {back: f"back-{n}.png" for n, back in enumerate(faces_of(designs)[1], 1)}
    fronts, backs = faces_of(
        named_designs(designs, settings.only) if settings.only and are_cards else designs
    )
    vendor = settings.png if settings.png in VENDOR_BLEEDS else None
    dpi, bleed = VENDOR_DPI if vendor else int(settings.png), chosen(game, settings, "bleed", 0.0)
    if vendor and settings.proof:
        message = "--proof draws its lines on these pictures, and a printing house would print them"
        notices.append(notice(message, None, "export them again without --proof before you order"))
    requests, dpis = [], []
    for number, face in enumerate((*fronts, *backs)):
        dpis.append(dpi if are_cards else _dpi_within_the_limit(face, dpi, max(bleed, INCH / 4), notices))
        if vendor and dpis[-1] == dpi:
            requests.append(vendor_request(vendor, face, number >= len(fronts), notices))
        else:
            width, height = (round((side + 2 * bleed) / INCH * dpis[-1]) for side in size_of(face))
            requests.append(PictureRequest(face, (width, height), (bleed, bleed), is_cut_out=True))
    pictures = rasterise(game, settings, requests, notices) if requests else ()
    files = dict(zip((names[request.face] for request in requests), pngs_of(pictures, dpis), strict=True))
    listing = io.StringIO()
    rows = [(names[d.front], names[d.back] if d.back else "", d.copies) for d in designs]
    csv.writer(listing).writerows([("front", "back", "copies"), *rows])
    files[LIST] = listing.getvalue().encode()
    return Rendered(None, tuple(dict.fromkeys(notices)), {f"{folder}/{n}": data for n, data in files.items()})


def _dpi_within_the_limit(face: Face, dpi: int, bleed: float, notices: Problems) -> int:
    """A large board is made coarser, so that it does not stop the export of the rest."""
    square_inches = math.prod((side + 2 * bleed) / INCH for side in size_of(face))
    if (most := max(1, math.isqrt(int(limits.EXPORTED_PIXELS / square_inches)) - 1)) >= dpi:
        return dpi
    message = f"{face.name} is exported at {most} dpi, to stay within {limits.EXPORTED_PIXELS:,} pixels"
    notices.append(notice(message, face.place))
    return most


def slug(title: str) -> str:
    letters = "".join(c for c in unicodedata.normalize("NFKD", title) if not unicodedata.combining(c))
    return "-".join(re.findall(r"[^\W_]+", letters.lower()))[:48].rstrip("-")
