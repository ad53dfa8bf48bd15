"""The pictures that printing houses ask for. The sizes are second-hand, from Templative."""

from __future__ import annotations

from ...common.lengths import INCH, MM, Size, millimetres
from ...common.outlines import PolygonShape
from ...common.problems import Problems, notice
from ...common.settings import VENDOR_BLEEDS, VENDOR_DPI
from ...text.designs import Face
from .raster import PictureRequest, size_of

_GAME_CRAFTER = "the-game-crafter"
_CLOSE_ENOUGH = 1 * MM

_PIXELS_BY_INCHES = {
    # Cards.
    (1.25, 1.75): (450, 600),
    (1.75, 2.5): (600, 825),
    (1.75, 3.5): (600, 1125),
    (2, 3.5): (675, 1125),
    (2.05, 3.43): (750, 1125),
    (2.2, 3.43): (750, 1125),
    (2.25, 3.5): (750, 1125),
    (2.48, 3.46): (825, 1125),
    (2.5, 2.5): (825, 825),
    (2.5, 3.5): (825, 1125),
    (2.75, 2.75): (900, 900),
    (2.75, 4.75): (900, 1500),
    (3, 3.5): (975, 1125),
    (3.5, 3.5): (1125, 1125),
    (3.5, 5.5): (1125, 1725),
    # Square and round chits and tiles.
    (0.5, 0.5): (225, 225),
    (0.75, 0.75): (300, 300),
    (1, 1): (375, 375),
    (1, 2): (375, 675),
    (1.25, 1.25): (450, 450),
    (2, 2): (675, 675),
    (2, 4): (675, 1275),
    # Mats.
    (2, 8): (675, 2475),
    (2, 10): (675, 3075),
    (3.25, 4.5): (1050, 1425),
    (4, 3): (1275, 975),
    (4, 4): (1275, 1275),
    (4, 8): (1275, 2475),
    (4, 10): (1275, 3075),
    (5, 5): (1575, 1575),
    (5, 10): (1575, 3075),
    (6, 4): (1875, 1275),
    (8, 8): (2475, 2475),
    (10, 10): (3075, 3075),
    (10, 16): (3075, 4875),
}
_POLYGON_PIXELS_BY_INCHES = {
    (0.75, 0.65): (300, 300),
    (1.25, 1.08): (450, 450),
    (2, 1.75): (675, 600),
    (2.5, 2.2): (825, 750),
    (3.75, 3.25): (1200, 1050),
    (5.25, 4.5): (1650, 1425),
    (9.5, 8.25): (2925, 2550),
}


def vendor_request(vendor: str, face: Face, is_back: bool, notices: Problems) -> PictureRequest:
    """A piece that lies across its template is turned: its front clockwise, and its back the other way.

    The top edges of the two then meet, so both are upright when the piece is turned like a page.
    """
    size, turn = size_of(face), -90 if is_back else 90
    if vendor == _GAME_CRAFTER:
        for is_turned in (False, True):
            if pixels := _template(Size(*size[::-1]) if is_turned else size, face):
                width, height = pixels[::-1] if is_turned else pixels
                bleed = (
                    (width * INCH / VENDOR_DPI - size.width) / 2,
                    (height * INCH / VENDOR_DPI - size.height) / 2,
                )
                return PictureRequest(face, (width, height), bleed, turn * is_turned)
        message = f"{vendor} has no template that Rulepress knows for {millimetres(*size)}"
        notices.append(notice(message, hint="its picture has 1/8 in of bleed; check the vendor's sizes"))
    margin = VENDOR_BLEEDS[vendor]
    width, height = (round((side + 2 * margin) / INCH * VENDOR_DPI) for side in size)
    if vendor != _GAME_CRAFTER:  # MakePlayingCards rounds its templates down to an even number of pixels.
        width, height = width - width % 2, height - height % 2
    is_turned = size.width > size.height and not isinstance(face.shape, PolygonShape)
    return PictureRequest(face, (width, height), (margin, margin), turn * is_turned)


def _template(size: Size, face: Face) -> tuple[int, int] | None:
    templates = _POLYGON_PIXELS_BY_INCHES if isinstance(face.shape, PolygonShape) else _PIXELS_BY_INCHES
    misfits = {
        pixels: misfit
        for (width, height), pixels in templates.items()
        if (misfit := max(abs(width * INCH - size.width), abs(height * INCH - size.height))) <= _CLOSE_ENOUGH
    }
    return min(misfits, key=misfits.__getitem__, default=None)
