"""Small fonts and pictures, made for a test."""

import io

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image

GREEN = (0, 255, 0)


def bitmap(kind="PNG", mode="RGB", colour=GREEN, size=(40, 40), **options):
    return saved(Image.new(mode, size, colour), kind, **options)


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def svg(body, page='viewBox="0 0 10 10"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {page}>\n{body}</svg>'


def square_font(characters, *, cff=False, features="", flavor=None):
    """Each character is a square; so is `wide`, at twice the width, for a feature to put in."""
    names = {ord(c): f"u{ord(c):04X}" for c in characters}
    widths = {".notdef": 1000, "wide": 2000} | dict.fromkeys(names.values(), 1000)
    builder, glyphs = FontBuilder(1000, isTTF=not cff), {}
    builder.setupGlyphOrder(list(widths))
    builder.setupCharacterMap(names)
    for name, width in widths.items():
        pen = T2CharStringPen(width, None) if cff else TTGlyphPen(None)
        pen.moveTo((0, 0))
        for point in ((0, 1000), (width, 1000), (width, 0)):
            pen.lineTo(point)
        pen.closePath()
        glyphs[name] = pen.getCharString() if cff else pen.glyph()
    builder.setupCFF("Squares", {}, glyphs, {}) if cff else builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({name: (width, 0) for name, width in widths.items()})
    builder.setupHorizontalHeader(ascent=1000, descent=0)
    builder.setupNameTable({"familyName": "Squares", "styleName": "Regular", "psName": "Squares"})
    builder.setupOS2(sCapHeight=1000)
    builder.setupPost()
    if features:
        builder.addOpenTypeFeatures(features)
    builder.font.flavor = flavor
    builder.save(file := io.BytesIO())
    return file.getvalue()
