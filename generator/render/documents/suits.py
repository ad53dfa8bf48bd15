"""The four suit icons as a font, so that `5♥` stays text that can be searched, copied and read aloud."""

from __future__ import annotations

from collections.abc import Iterator
from io import BytesIO
from typing import Any

import shapely
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from ...common.drawing import Drawing, Point
from ..shared.icons import SUIT_ICONS, icon

_EM, _HEIGHT, _DROP, _SIDE = 1000, 700, 25, 45


def suit_font() -> bytes:
    glyphs, metrics = {".notdef": TTGlyphPen(None).glyph()}, {".notdef": (_EM // 2, 0)}
    for name in SUIT_ICONS.values():
        drawing, pen = icon(name), TTGlyphPen(None)
        rings = list(_rings(drawing))
        for first, *rest in rings:
            pen.moveTo(first)
            for point in rest:
                pen.lineTo(point)
            pen.closePath()
        width = round(drawing.width * _HEIGHT / drawing.height) + 2 * _SIDE
        glyphs[name], metrics[name] = pen.glyph(), (width, min(round(x) for ring in rings for x, _ in ring))
    font = FontBuilder(_EM)
    font.setupHead(unitsPerEm=_EM, created=0, modified=0)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(symbol): name for symbol, name in SUIT_ICONS.items()})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(metrics)
    font.setupHorizontalHeader(ascent=800, descent=-200)
    font.setupNameTable({"familyName": "Suits", "styleName": "Regular", "psName": "Suits"})
    font.setupOS2(sTypoAscender=800, sTypoDescender=-200, usWinAscent=800, usWinDescent=200, fsType=0)
    font.setupPost()
    font.save(file := BytesIO())
    return file.getvalue()


def _rings(drawing: Drawing) -> Iterator[list[Point]]:
    """An icon with a stroke is only that stroke, which keeps the red suits hollow."""
    scale = _HEIGHT / drawing.height
    for shape in (shape.upturned(scale, _SIDE, _HEIGHT - _DROP) for shape in drawing.shapes):
        for subpath in shape.subpaths:
            area: Any = shapely.Polygon(subpath.points(tolerance=1))
            if shape.stroke:
                area = area.exterior.buffer(shape.stroke_width / 2).simplify(0.5)
            area = shapely.orient_polygons(area, exterior_cw=True)
            yield from ([(x, y) for x, y in ring.coords[:-1]] for ring in (area.exterior, *area.interiors))
