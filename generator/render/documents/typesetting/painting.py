"""Paints one of WeasyPrint's laid-out pages into a `PaintedPage`."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import pydyf
from tinycss2.color5 import D50, D65
from weasyprint.draw import draw_inline_level as weasyprint_inline_level
from weasyprint.draw import text as weasyprint_text
from weasyprint.formatting_structure.boxes import InlineBox, LineBox
from weasyprint.pdf.stream import Stream
from weasyprint.stacking import StackingContext

from .....engine.source.errors import RuleError
from .kept import FontSession
from .painted import (
    Bookmark,
    LineShift,
    PageLink,
    PageNumberGap,
    PaintedPage,
    PdfObject,
    Unfinished,
    compressed,
    frozen,
    stream_bytes,
)
from .tags import Tagger, marked_in
from .words import ShapedLine, ShapedWord, WordShaper, blank_copy, text_operators

PAGE_OF = "data-page-of"
"""An element with this attribute ends in zeros, which the number of that anchor's page will replace."""
_POINTS_IN_A_PIXEL = 0.75
_COLOUR_SPACES = {
    name: ["/Lab", {"WhitePoint": list(white), "Range": [-125, 125, -125, 125]}]
    for name, white in (("lab-d50", D50), ("lab-d65", D65))
}


class _PageFonts:
    """The glyphs that one page uses. The page's streams share it."""

    def __init__(self, shaper: WordShaper) -> None:
        self.shaper = shaper
        self.words: dict[ShapedWord, None] = {}
        self.page_stream: Any = None
        """The page's own, as opposed to that of a group on it."""
        self.shifts: dict[Any, LineShift] = {}
        """For each box that holds the number of a page, in the lines drawn so far."""
        self._copies: dict[Any, Any] = {}

    def copy_of(self, font: Any) -> Any:
        if font not in self._copies:
            self._copies[font] = blank_copy(font)
        return self._copies[font]

    def used(self) -> tuple[Any, ...]:
        for font, glyph, width, text in dict.fromkeys(use for word in self.words for use in word.glyphs):
            used = self.copy_of(font)
            used.widths.setdefault(glyph, width)
            used.to_unicode[glyph] = text  # not that of a bracket mirrored in right-to-left text
        return tuple(self._copies.values())


def add_font(stream: Any, pango_font: Any) -> tuple[Any, float]:
    """Replaces the method of WeasyPrint's `Stream`."""
    font, size = stream._fonts.shaper.font(pango_font)
    return stream._fonts.copy_of(font), size


def draw_text(stream: Any, box: Any, *arguments: Any) -> None:
    """Replaces WeasyPrint's function, and draws the lines that `WordShaper` broke."""
    line, style, fonts = box.pango_layout, box.style, stream._fonts
    anchor = _anchor_of(box)
    if anchor and not (isinstance(line, ShapedLine) and stream is fonts.page_stream):
        hint = "give it no opacity, letter spacing or underline"
        raise RuleError("a stylesheet makes a page's number impossible to print", hint=hint)
    if not isinstance(line, ShapedLine):
        weasyprint_text.draw_text(stream, box, *arguments)
        return
    if style["visibility"] != "visible":
        return
    x, y = box.position_x, box.position_y + box.baseline
    stream.set_color(style["color"])
    if anchor:
        digits = tuple(fonts.shaper.word(str(digit), style) for digit in range(10))
        before = tuple(each for word in line.words[:-1] for each in (word, line.space))
        fonts.words |= dict.fromkeys([*digits, *before])
        stream.stream.append(PageNumberGap(anchor, x + box.width, y, digits, before))
        return
    fonts.words |= dict.fromkeys([line.space, *line.words])
    operators = text_operators(line.words, line.space, style["word_spacing"])
    stream.stream.append(f"BT 1 0 0 -1 {x:.3f} {y:.3f} Tm {operators} ET".encode())


def draw_inline_level(stream: Any, page: Any, box: Any, *arguments: Any) -> None:
    """Replaces WeasyPrint's function. A line closes up if a page's number is shorter than its room."""
    fonts, own = stream._fonts, {}
    if isinstance(box, LineBox) and box.style["direction"] == "ltr" and stream is fonts.page_stream:
        own = {number: _shift_for(number.box, fonts.shaper) for number in _page_numbers_in(box)}
        fonts.shifts |= own
    elif box in fonts.shifts:
        stream.stream.append(fonts.shifts[box])
    weasyprint_inline_level(stream, page, box, *arguments)
    stream.stream += [shift._replace(distance_per_digit=-shift.distance_per_digit) for shift in own.values()]


def _anchor_of(box: Any) -> str:
    return "" if box.element is None else str(box.element.get(PAGE_OF, ""))


def _page_numbers_in(line: Any) -> Iterator[Any]:
    for child in line.children:
        if isinstance(child, InlineBox):
            yield from _page_numbers_in(child)
        elif isinstance(child, StackingContext) and _anchor_of(child.box):
            yield child


def _shift_for(number: Any, shaper: WordShaper) -> LineShift:
    text = number.element.text or ""
    zeros = len(text) - len(text.rstrip("0"))
    zero = shaper.word("0", number.style)
    return LineShift(_anchor_of(number), zeros, -zero.width if zero else 0)


def paint(page: Any, session: FontSession) -> PaintedPage:
    bleed, height = max(page.bleed.values()), page.height * _POINTS_IN_A_PIXEL
    resources: dict[str, Any] = {key: {} for key in ("ExtGState", "XObject", "Pattern", "Shading")}
    resources |= {"ColorSpace": _COLOUR_SPACES, "Font": None}
    fonts, images, marks = _PageFonts(session.shaper), dict[str, Any](), dict[Any, Any]()
    area = (-bleed, -bleed, page.width + 2 * bleed, page.height + 2 * bleed)
    stream = Stream(fonts, area, resources, images, marks, {}, None, compress=True)
    fonts.page_stream = stream
    stream.transform(d=-1, f=height)
    page.paint(stream, _POINTS_IN_A_PIXEL)

    def point(x: float, y: float) -> tuple[float, float]:
        return x * _POINTS_IN_A_PIXEL, height - y * _POINTS_IN_A_PIXEL

    def resolve(key: str, value: Any) -> Any:
        if key not in images:
            return value
        image, smooth = images[key]["image"], images[key]["interpolate"]
        content = hashlib.sha256(image.image_data.data).digest(), smooth
        return session.photographs.get(content, lambda: frozen(image.get_x_object(smooth, 1), resolve))

    links = {
        box: PageLink(target, kind == "external", (*point(left, bottom), *point(right, top)))
        for kind, target, (left, top, right, bottom), box in page.links
        if kind in ("internal", "external") and box.element_tag in ("a", "img")
    }
    tags = tuple(Tagger(marks, links).tags(page._page_box))
    return PaintedPage(
        page.width * _POINTS_IN_A_PIXEL,
        height,
        bleed * _POINTS_IN_A_PIXEL,
        _content(stream.stream, set(marked_in(tags))),
        frozen(resources, resolve),
        fonts.used(),
        tags,
        tuple(links.values()),
        {name: point(*corners[:2]) for name, corners in page.anchors.items()},
        tuple(
            Bookmark(level, title, point(*corner), state == "closed")
            for level, title, corner, state in page.bookmarks
        ),
    )


def _content(operators: list[Any], tagged: set[int]) -> PdfObject | tuple[bytes | Unfinished, ...]:
    """Marked content that has no tag becomes an artifact, which screen readers skip."""
    for n, operand in enumerate(operators):
        if type(operand) is pydyf.Dictionary and "MCID" in operand:
            marker = b"<</MCID %d>>" % operand["MCID"]
            is_tagged = operand["MCID"] in tagged
            operators[n - 1 : n + 2] = [operators[n - 1], marker, b"BDC"] if is_tagged else _ARTIFACT
    pieces: list[bytes | Unfinished] = []
    for is_unfinished, some in groupby(operators, lambda operator: isinstance(operator, Unfinished)):
        run = list(some)
        pieces += run if is_unfinished else [stream_bytes(run)]
    return compressed(pieces[0]) if len(pieces) == 1 and isinstance(pieces[0], bytes) else tuple(pieces)


_ARTIFACT = [b"/Artifact", b"", b"BMC"]
