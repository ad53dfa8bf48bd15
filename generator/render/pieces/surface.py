"""A canvas, and what has been stored in its PDF: fonts, pictures and forms, each once.

Text and shapes are written as PDF operators, since ReportLab's own calls take several times as long.
"""

from __future__ import annotations

from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from reportlab.pdfgen.canvas import Canvas

from ...common.colours import channels
from ...common.drawing import Drawing
from ..pdf.raw_canvas import RawCanvas, Rect
from ..shared import vector
from ..shared.bitmap import Bitmap
from ..shared.icons import RED_ICONS
from ..shared.typeface import EM, Typeface
from .paragraphs import FittedText
from .shaping import Word, icon_box

_ROUNDING = 0.5523  # of the radius, for a quarter circle as one cubic curve
_UPRIGHT, _SLANTED = "1 0 0 1", "1 0 0.2 1"
_THICKENING = 0.022
_LOOSEST = 600  # thousandths of the font size that justifying may add to a space
_PEN = attrgetter("pen")


ALIGNMENTS = {
    "left": 0,
    "justify": 0,
    "auto": 0,
    "top": 0,
    "centre": 0.5,
    "middle": 0.5,
    "right": 1,
    "bottom": 1,
}
"""How much of the spare room goes before."""


class Surface(RawCanvas):
    def __init__(self, canvas: Canvas, red: str) -> None:
        super().__init__(canvas)
        self._red = red
        self._fonts: dict[Typeface, str] = {}
        self._pictures: dict[tuple[int, str], tuple[str, object]] = {}

    def shape(
        self, path: str, fill: str | None, stroke: str | None, thickness: float = 0, dashes: float = 0
    ) -> None:
        paint = f"{_rgb(fill)} rg " if fill else ""
        if stroke := stroke if thickness else None:
            paint += f"{_rgb(stroke)} RG {thickness:.2f} w [{f'{dashes:.2f}' if dashes >= 0.1 else ''}] 0 d "
        if paint:
            self.write(f"q {paint}{path} {'B' if fill and stroke else 'f' if fill else 'S'} Q")

    def picture(self, picture: Drawing | Bitmap, rect: Rect, colour: str) -> None:
        """Stretched to `rect`. `colour` is for a drawing's `currentColor`."""
        is_drawing = isinstance(picture, Drawing)
        key = id(picture), colour * is_drawing
        if key not in self._pictures:
            # The picture is kept with its name, so that no other can come to have its id.
            self._pictures[key] = self._store(picture, colour), picture
        width, height = (picture.width, picture.height) if is_drawing else (1, 1)
        self.place(self._pictures[key][0], rect.x, rect.y, rect.width / width, rect.height / height)

    def icon(self, name: str, drawing: Drawing | Bitmap, rect: Rect, colour: str) -> None:
        self.picture(drawing, rect, self._red if name in RED_ICONS else colour)

    def text(self, setting: FittedText, area: Rect, capital_height: float, align: str, colour: str) -> None:
        """From the top of `area`."""
        size, top, ink = setting.size, area.top, _rgb(colour)
        scale, before = size / EM, ALIGNMENTS[align]
        operators, font = [f"q {ink} rg BT"], None
        icons: list[tuple[Word, float, float]] = []
        for line, down in setting.baselines(capital_height):
            spare = area.width - line.width * scale
            x, y, words = area.x + spare * before, top - down, setting.words[line.start : line.end]
            if align == "justify" and not line.is_last:
                words = _justified(words, spare / scale)
            stance, along = None, 0
            for (face, slanted, thickened, rise), run in groupby(words, _PEN):
                if face is not font:
                    font = face
                    operators.append(f"/{self._fonts.get(face) or self._add_font(face)} {size:g} Tf")
                if stance != (stance := (slanted, rise)):
                    matrix = _SLANTED if slanted else _UPRIGHT
                    operators.append(f"{matrix} {x + along * scale:.2f} {y + rise * scale:.2f} Tm")
                glyphs = ""
                for word in run:
                    if word.icon:
                        icons.append((word, x + along * scale, y))
                    glyphs += word.glyphs
                    along += word.width
                if thickened:
                    operators.append(f"{ink} RG {size * _THICKENING:.2f} w 1 j 2 Tr[{glyphs}]TJ 0 Tr")
                else:
                    operators.append(f"[{glyphs}]TJ")
        self.write("\n".join(operators).replace("><", "") + " ET Q")
        for word, x, y in icons:
            assert word.icon is not None
            left, dip, width, height = icon_box(word, size)
            self.icon(*word.icon, Rect(x + left, y + dip, width, height), colour)

    def _add_font(self, face: Typeface) -> str:
        name = self._fonts[face] = self.embed_font(face)
        return name

    def _store(self, picture: Drawing | Bitmap, colour: str) -> str:
        if isinstance(picture, Drawing):
            with self.form(Rect(0, 0, picture.width, picture.height)) as name:
                vector.paint(self.canvas, picture, 0, 0, picture.width, picture.height, colour=colour)
            return name
        return self.store_bitmap(picture)


def outline(rect: Rect, across: float = 0, up: float = 0) -> str:
    """A rectangle whose corners have these radii. With half its width and height, it is an ellipse."""
    if across <= 0:
        return str(rect)
    left, bottom, right, top = rect.x, rect.y, rect.x + rect.width, rect.top
    near_x, near_y = across * (1 - _ROUNDING), up * (1 - _ROUNDING)
    steps = [
        (left + across, bottom, "m"),
        (right - across, bottom, "l"),
        (right - near_x, bottom, right, bottom + near_y, right, bottom + up, "c"),
        (right, top - up, "l"),
        (right, top - near_y, right - near_x, top, right - across, top, "c"),
        (left + across, top, "l"),
        (left + near_x, top, left, top - near_y, left, top - up, "c"),
        (left, bottom + up, "l"),
        (left, bottom + near_y, left + near_x, bottom, left + across, bottom, "c h"),
    ]
    return " ".join(part if isinstance(part, str) else f"{part:.2f}" for step in steps for part in step)


def straight(x: float, y: float, to_x: float, to_y: float) -> str:
    return f"{x:.2f} {y:.2f} m {to_x:.2f} {to_y:.2f} l"


@lru_cache(maxsize=1024)
def _rgb(colour: str) -> str:
    return " ".join(f"{channel / 255:.3g}" for channel in channels(colour))


def _justified(words: list[Word], spare: float) -> list[Word]:
    spaces = sum(word.text.endswith(" ") for word in words[:-1])
    extra = int(spare / spaces) if spaces else 0
    if not 0 < extra <= _LOOSEST:
        return words
    return [
        w._replace(glyphs=f"{w.glyphs}{-extra} ", width=w.width + extra, space=w.space + extra)
        if w.text.endswith(" ")
        else w
        for w in words
    ]
