"""Makes the font in which a viewer shows what is typed into a form field.

The page's own fonts hold only the glyphs that it uses, and a viewer can use just one font in a field. So
this one has the whole alphabets of the field's font, and the four suits as well.
"""

from __future__ import annotations

from functools import cached_property, lru_cache
from io import BytesIO
from itertools import chain
from typing import Any

import uharfbuzz as hb
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from ...common.outlines import Outline, signed_area
from ..shared.fonts import FontFile
from ..shared.icons import RED_ICONS, SUIT_ICONS, icon
from ..shared.typeface import Typeface

_TYPED = (range(0x20, 0x250), range(0x370, 0x530), range(0x1E00, 0x1F00), range(0x2010, 0x2300))
"""Latin with its accents, Greek and Cyrillic, Vietnamese, and punctuation and signs."""
_SUIT_HEIGHT, _SUIT_BEARING = 0.72, 0.06  # of the font size
_HOLLOW = 0.68  # of a red suit, which is an outline as it is on the page
_YEAR_2000 = 3_029_529_600  # as a font counts time; a fixed date keeps the PDF's bytes the same

_Glyph = tuple[Any, int]
"""A TrueType glyph, and its advance."""


class _FontInMemory(FontFile, frozen=True, dict=True):
    data: bytes = b""

    @cached_property
    def face(self) -> hb.Face:
        return hb.Face(self.data)


def typing_face(file: FontFile) -> Typeface:
    """The font for typing that looks like `file`. All its glyphs count as used."""
    data = _font_data(file, file.path.stat().st_mtime_ns)
    face = Typeface(
        made := _FontInMemory(file.path, f"{file.family} Form", file.weight, file.italic, data=data)
    )
    face.glyphs = {made.shaper.get_nominal_glyph(code): chr(code) for code in made.face.unicodes}
    return face


@lru_cache(maxsize=8)
def _font_data(file: FontFile, _modified: int) -> bytes:
    """Making one takes a quarter of a second, so it is kept until its file changes."""
    face, font = file.face, file.shaper
    numbers = {code: number for code in chain(*_TYPED) if (number := font.get_nominal_glyph(code))}
    by_code = {code: _copied(font, number) for code, number in numbers.items()}
    by_code |= {ord(symbol): _suit(name, face.upem) for symbol, name in SUIT_ICONS.items()}
    names = {code: f"uni{code:04X}" for code in by_code}
    glyphs = {".notdef": _copied(font, 0)} | {names[code]: glyph for code, glyph in by_code.items()}
    extents = font.get_font_extents("ltr")
    builder = FontBuilder(face.upem)
    builder.updateHead(created=_YEAR_2000, modified=_YEAR_2000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf({name: glyph for name, (glyph, _) in glyphs.items()})
    builder.setupHorizontalMetrics({name: (wide, glyph.xMin) for name, (glyph, wide) in glyphs.items()})
    builder.setupHorizontalHeader(ascent=extents.ascender, descent=extents.descender)
    builder.setupNameTable({"familyName": f"{file.family} Form", "styleName": "Regular"}, mac=False)
    builder.setupOS2(fsType=0, usWinAscent=abs(extents.ascender), usWinDescent=abs(extents.descender))
    builder.setupPost(keepGlyphNames=False)
    builder.save(data := BytesIO())
    return data.getvalue()


def _copied(font: hb.Font, number: int) -> _Glyph:
    pen = TTGlyphPen(None)
    font.draw_glyph_with_pen(number, Cu2QuPen(pen, max_err=1))
    return pen.glyph(), font.get_glyph_h_advance(number)


def _suit(name: str, em: int) -> _Glyph:
    drawing, pen = icon(name), TTGlyphPen(None)
    scale, bearing = _SUIT_HEIGHT * em / drawing.height, _SUIT_BEARING * em
    for path in (path for shape in drawing.shapes for path in shape.subpaths):
        points = path.points(1 / scale)
        outline = tuple((bearing + x * scale, (drawing.height - y) * scale) for x, y in points)
        _add_contour(pen, outline, is_hole=False)
        if name in RED_ICONS:
            x0, y0 = bearing + drawing.width * scale / 2, drawing.height * scale / 2
            hole = tuple((x0 + (x - x0) * _HOLLOW, y0 + (y - y0) * _HOLLOW) for x, y in outline)
            _add_contour(pen, hole, is_hole=True)
    return pen.glyph(), round(drawing.width * scale + 2 * bearing)


def _add_contour(pen: TTGlyphPen, outline: Outline, *, is_hole: bool) -> None:
    """In TrueType, what is filled runs clockwise and a hole runs anticlockwise."""
    first, *rest = outline if (signed_area(outline) > 0) == is_hole else outline[::-1]
    pen.moveTo(first)
    for point in rest:
        pen.lineTo(point)
    pen.closePath()
