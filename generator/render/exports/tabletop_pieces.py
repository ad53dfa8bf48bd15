"""Mats, tokens and standees for Tabletop Simulator, in proportion to its cards."""

from __future__ import annotations

import math

from ...common.lengths import INCH, MM
from ...common.outlines import CIRCLE
from ...common.problems import notice
from ...model.shapes import HEXAGON, RECTANGLE
from ...text.designs import Design, Face
from ..shared.kit import Kit, Rendered
from .images import slug
from .raster import PictureRequest, bleed_to_a_square, faces_of, rasterise, size_of, table_designs
from .tabletop import DPI, PIXELS, UNIT
from .tabletop_files import SavedObject, TabletopFiles, transform

_TILE_TYPES = {None: 0, RECTANGLE: 0, HEXAGON: 1, CIRCLE: 2}
"""The shapes that the simulator has tiles for. Any other is a token, which it cuts out of the picture."""
_TILE_UNITS, _TOKEN_UNITS = 2, 3.6  # across, at a scale of 1
_STANDEE_HEIGHT = 50 * MM  # at a scale of 1
_ROW_UNITS = 30


def table_objects(kit: Kit) -> Rendered:
    designs = table_designs(kit.game, kit.settings)
    files = TabletopFiles(kit.settings, kit.folder / "table-tts")
    fronts, backs = faces_of(designs)
    stems = {design.front: f"{n:03}-{_ascii(design.title)}" for n, design in enumerate(designs, 1)}
    stems |= {back: f"back-{n}" for n, back in enumerate(backs, 1)}
    requests = [_request(face) for face in (*fronts, *backs)]
    pictures = rasterise(kit.game, kit.settings, requests, files.notices) if requests else ()
    addresses = {
        request.face: files.add_picture(stems[request.face], picture)
        for request, picture in zip(requests, pictures, strict=True)
    }
    objects, x, z, depth = [], 0.0, 0.0, 0.0
    for design in designs:
        width, height = (side / UNIT + 1 for side in size_of(design.front))
        if x and x + width > _ROW_UNITS:
            x, z, depth = 0, z - depth, 0
        piece = _piece(design, addresses, x + width / 2, z - height / 2)
        objects.append(piece if design.copies == 1 else _bag(piece, design.copies))
        x, depth = x + width, max(depth, height)
        if design.back and piece["Name"] == "Custom_Token":
            message = (
                "Tabletop Simulator has no tile of this shape, so the piece shows its front on both sides"
            )
            files.notices.append(
                notice(message, design.of, "circles, rectangles and hexagons keep their backs")
            )
    return files.finish(f"{slug(kit.game.title) or 'game'}-table", f"{kit.game.title} table", objects)


def _ascii(title: str) -> str:
    """Part of a file's name that needs no escaping in an address."""
    return slug(title.encode("ascii", "ignore").decode()) or "piece"


def _request(face: Face) -> PictureRequest:
    """Round and hexagonal tiles take a square picture."""
    size, is_tile = size_of(face), _tile_type(face) is not None
    bleed = bleed_to_a_square(size) if _tile_type(face) else (0, 0)
    width, height = size.width + 2 * bleed[0], size.height + 2 * bleed[1]
    scale = min(DPI / INCH, PIXELS / max(size))
    pixels = max(1, round(width * scale)), max(1, round(height * scale))
    return PictureRequest(face, pixels, bleed, is_cut_out=not is_tile)


def _tile_type(face: Face) -> int | None:
    """A back's shape is the mirror image of its front's, which lists the same corners in another order."""
    is_hexagon = face.shape in (HEXAGON, HEXAGON.mirrored())
    return _TILE_TYPES.get(HEXAGON if is_hexagon else face.shape)


def _piece(design: Design, addresses: dict[Face, str], x: float, z: float) -> SavedObject:
    size, tile_type = size_of(design.front), _tile_type(design.front)
    image: SavedObject = {
        "ImageURL": addresses[design.front],
        "ImageSecondaryURL": addresses[design.back or design.front],
    }
    if design.flat:
        name, placed = "Figurine_Custom", transform(x, z, size.height / _STANDEE_HEIGHT)
        placed["scaleY"] = placed["scaleX"]
    elif tile_type is None:
        name, placed = "Custom_Token", transform(x, z, math.sqrt(math.prod(size)) / UNIT / _TOKEN_UNITS)
        image["CustomToken"] = {"Thickness": 0.1, "MergeDistancePixels": 5, "Stackable": False}
    else:
        across = max(size) if tile_type else min(size)
        name, placed = "Custom_Tile", transform(x, z, across / UNIT / _TILE_UNITS)
        image["CustomTile"] = {"Type": tile_type, "Thickness": 0.1, "Stackable": False, "Stretch": True}
    white = {"r": 1, "g": 1, "b": 1}
    return {
        "Name": name,
        "Nickname": design.title,
        "Transform": placed,
        "ColorDiffuse": white,
        "CustomImage": image,
    }


def _bag(piece: SavedObject, copies: int) -> SavedObject:
    placed = transform(piece["Transform"]["posX"], piece["Transform"]["posZ"], 0.6) | {"scaleY": 0.6}
    return {
        "Name": "Bag",
        "Nickname": piece["Nickname"],
        "Transform": placed,
        "ContainedObjects": [piece] * copies,
    }
