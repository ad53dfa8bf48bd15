"""A canvas, and what has been stored in its PDF: fonts, pictures and forms, each once.

Text and shapes are written as PDF operators, since ReportLab's own calls take several times as long.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from msgspec.structs import replace
from reportlab.pdfgen.canvas import Canvas

from ...common.colours import channels
from ...common.drawing import Drawing
from ...common.paper import Rect
from ..pdf.raw_canvas import RawCanvas
from ..shared import vector
from ..shared.artwork import Artwork, CoarsePictures
from ..shared.bitmap import bitmap_of, packed
from ..shared.direction import in_visual_order
from ..shared.icons import RED_ICONS
from ..shared.typeface import EM, Typeface
from .bleed import Side, edge_pixels, stretched_over
from .paragraphs import ALIGNMENTS, FittedText, TextLine
from .shaping import Word, icon_box

_UPRIGHT, _SLANTED = "1 0 0 1", "1 0 0.2 1"
_THICKENING = 0.022
_LOOSEST = 600  # thousandths of the font size that justifying may add to a space
_WHOLE, _BLACK = (0, 0), "#000000"
_UNDERLINE_DEPTH, _UNDERLINE_THICKNESS = 0.16, 0.055  # of the font size
_PEN, _LEVEL = attrgetter("pen"), attrgetter("pen.lettering.level")


class Surface(RawCanvas):
    def __init__(self, canvas: Canvas, red: str, coarse: CoarsePictures) -> None:
        super().__init__(canvas)
        self._red, self._coarse = red, coarse
        self._fonts: dict[Typeface, str] = {}
        self._pictures: dict[tuple[object, ...], tuple[str, object]] = {}

    def shape(
        self, path: str, fill: str | None, stroke: str | None, thickness: float = 0, dashes: float = 0
    ) -> None:
        paint = f"{_rgb(fill)} rg " if fill else ""
        if stroke := stroke if thickness else None:
            paint += f"{_rgb(stroke)} RG {thickness:.2f} w [{f'{dashes:.2f}' if dashes >= 0.1 else ''}] 0 d "
        if paint:
            self.write(f"q {paint}{path} {'B' if fill and stroke else 'f' if fill else 'S'} Q")

    def picture(self, picture: Drawing | Artwork, rect: Rect, colour: str) -> None:
        """Stretched to `rect`. `colour` is that of the text around it."""
        if isinstance(picture, Artwork) and picture.drawing is None:
            self._coarse.note(picture.content, rect.width)
            self._pixels(picture, rect, _WHOLE, rect, colour)
            return
        drawing = picture.drawing if isinstance(picture, Artwork) else picture
        assert drawing is not None
        if (key := (id(drawing), colour)) not in self._pictures:
            with self.form(Rect(0, 0, drawing.width, drawing.height)) as name:
                vector.paint(self.canvas, drawing, 0, 0, drawing.width, drawing.height, colour=colour)
            # The drawing is kept with its name, so that no other can come to have its id.
            self._pictures[key] = name, drawing
        scales = rect.width / drawing.width, rect.height / drawing.height
        self.place(self._pictures[key][0], rect.x, rect.y, *scales)

    def extended_edge(self, picture: Artwork, rect: Rect, side: Side, strip: Rect, colour: str) -> None:
        """Fills `strip` with the colours along one edge or at one corner of the picture that is in `rect`."""
        if picture.drawing is None:
            self._pixels(picture, rect, side, strip, colour)
        else:
            self.write(f"q {strip} W n")
            self.picture(picture, stretched_over(rect, side, strip), colour)
            self.write("Q")

    def icon(self, name: str, picture: Drawing | Artwork, rect: Rect, colour: str) -> None:
        self.picture(picture, rect, self._red if name in RED_ICONS else colour)

    def _pixels(self, picture: Artwork, whole: Rect, side: Side, rect: Rect, colour: str) -> None:
        size, colour = (
            picture.pixel_size(whole.width, whole.height),
            colour if picture.uses_colour else _BLACK,
        )
        if (key := (picture, size, colour, side)) not in self._pictures:
            if side == _WHOLE:
                bitmap = bitmap_of(picture, size, colour)
            else:
                bitmap = packed(picture.pixels(size, colour).crop(edge_pixels(size, side)))
            self._pictures[key] = self.store_bitmap(bitmap), picture
        self.place(self._pictures[key][0], rect.x, rect.y, rect.width, rect.height)

    def text(self, setting: FittedText, area: Rect, capital_height: float, align: str, colour: str) -> None:
        """From the top of `area`."""
        size, scale = setting.size, setting.size / EM
        operators, font, ink = ["q BT"], None, ""
        marked: list[tuple[Word, float, float]] = []
        top = area.top
        for line, down in setting.baselines(capital_height):
            words, x = _line_in_place(setting, line, area, align)
            y, stance, along = top - down, None, 0
            for pen, run in groupby(words, _PEN):
                if pen.face is not font:
                    font = pen.face
                    operators.append(f"/{self._fonts.get(font) or self._add_font(font)} {size:g} Tf")
                if ink != (ink := pen.lettering.colour or colour):
                    operators.append(f"{_rgb(ink)} rg")
                if stance != (stance := (pen.slanted, pen.rise)):
                    matrix = _SLANTED if pen.slanted else _UPRIGHT
                    operators.append(f"{matrix} {x + along * scale:.2f} {y + pen.rise * scale:.2f} Tm")
                glyphs, is_underlined = "", pen.lettering.underlined
                for word in run:
                    if word.icon or is_underlined:
                        marked.append((word, x + along * scale, y))
                    glyphs += word.glyphs
                    along += word.width
                if pen.thickened:
                    thickness = size * _THICKENING
                    operators.append(f"{_rgb(ink)} RG {thickness:.2f} w 1 j 2 Tr[{glyphs}]TJ 0 Tr")
                else:
                    operators.append(f"[{glyphs}]TJ")
        self.write("\n".join(operators).replace("><", "") + " ET Q")
        if marked:
            self._icons_and_underlines(marked, size, colour)

    def _icons_and_underlines(self, words: list[tuple[Word, float, float]], size: float, colour: str) -> None:
        """Each word comes with the start of its baseline."""
        for word, x, y in words:
            if word.icon:
                left, dip, width, height = icon_box(word, size)
                rect, own_colour = Rect(x + left, y + dip, width, height), word.pen.lettering.colour
                self.icon("" if own_colour else word.icon.name, word.icon.picture, rect, own_colour or colour)
        underlined = (each for each in words if each[0].pen.lettering.underlined)
        for (y, own_colour), run in groupby(underlined, lambda each: (each[2], each[0].pen.lettering.colour)):
            self.shape(_underlines([(word, x) for word, x, _ in run], y, size), own_colour or colour, None)

    def _add_font(self, face: Typeface) -> str:
        name = self._fonts[face] = self.embed_font(face)
        return name


@lru_cache(maxsize=1024)
def _rgb(colour: str) -> str:
    return " ".join(f"{channel / 255:.3g}" for channel in channels(colour))


def _line_in_place(setting: FittedText, line: TextLine, area: Rect, align: str) -> tuple[list[Word], float]:
    """A line's words from left to right, and where the first one starts."""
    scale, words = setting.size / EM, setting.words[line.start : line.end]
    spare, before = area.width - line.width * scale, ALIGNMENTS[align]
    if align == "justify" and not line.is_last:
        stretched = _justified(words, spare / scale)
        words, spare = stretched, spare if stretched is words else 0
    if setting.has_bullets and align == "centre":
        before = 0
    if setting.has_right_to_left and (line.is_right_to_left or any(map(_LEVEL, words))):
        words = in_visual_order(words[:-1] if words[-1].text == " " and not words[-1].icon else words, _LEVEL)
    if line.is_right_to_left:
        return words, area.x + spare * (before or 1)
    return words, area.x + spare * before + line.indent * scale


def _underlines(words: list[tuple[Word, float]], baseline: float, size: float) -> str:
    """One bar under each run of words that touch. The space after a run's last word is left bare."""
    bars: list[Rect] = []
    scale, reach = size / EM, None
    for word, x in words:
        left = bars.pop().x if reach is not None and abs(x - reach) < scale else x
        right, reach = x + (word.width - word.space) * scale, x + word.width * scale
        bars.append(Rect(left, baseline - _UNDERLINE_DEPTH * size, right - left, _UNDERLINE_THICKNESS * size))
    return " ".join(map(str, bars))


def _justified(words: list[Word], spare: float) -> list[Word]:
    spaces = sum(word.text.endswith(" ") for word in words[:-1])
    extra = int(spare / spaces) if spaces else 0
    if not 0 < extra <= _LOOSEST:
        return words
    return [
        replace(w, glyphs=f"{w.glyphs}{-extra} ", width=w.width + extra, space=w.space + extra)
        if w.text.endswith(" ")
        else w
        for w in words
    ]
