"""The game's colours, fonts and fixed words, for sheets that are drawn in millimetres."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from ...impose.paper import MM
from ..fonts import Fonts

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

    from ...load.game import Game


class _Style(NamedTuple):
    font: str
    points: float
    colour: str
    bold: bool = False
    italic: bool = False


_STYLES = {
    "title": _Style("display", 20, "accent"),
    "text": _Style("body", 10, "ink"),
    "label": _Style("label", 11, "ink", bold=True),
    "note": _Style("label", 7.5, "muted"),
}


class Look:
    def __init__(self, game: Game, plain_font: str) -> None:
        self.game = game.title
        self.say = game.word
        self.colours = {str(name): colour for name, colour in game.theme.colours.items()}
        self.plain_font = plain_font
        self._fonts = Fonts(game.theme.fonts)
        self.notices = self._fonts.notices

    def _font(self, style: str) -> str:
        s = _STYLES[style]
        file = self._fonts.file(s.font, s.bold, s.italic)
        if file.path.stem not in pdfmetrics.getRegisteredFontNames():
            pdfmetrics.registerFont(TTFont(file.path.stem, str(file.path)))
        return file.path.stem

    def width(self, words: str, style: str) -> float:
        return pdfmetrics.stringWidth(words, self._font(style), _STYLES[style].points / MM)

    def write(
        self, canvas: Canvas, words: str, x: float, y: float, style: str, room: float, align: float = 0
    ) -> float:
        natural = self.width(words, style)
        width = min(natural, room)
        if words:
            canvas.setFont(self._font(style), _STYLES[style].points / MM * width / natural)
            canvas.setFillColor(self.colours[_STYLES[style].colour])
            canvas.drawString(x - align * width, y, words)
        return width


def title_of(name: str) -> str:
    return name[:1].upper() + name[1:]
