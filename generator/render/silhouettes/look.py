"""The game's colours, fonts and fixed words, for sheets that are drawn in millimetres."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from ....engine.source.errors import RuleError
from ....engine.source.places import as_text
from ...common.paper import MM, Rect
from ..pieces.art import PictureCache
from ..pieces.markup import Span
from ..pieces.paragraphs import Paragraphs
from ..pieces.shaping import TextShaper
from ..pieces.styles import Palette, Style
from ..pieces.surface import Surface
from ..shared.fonts import Fonts
from ..shared.typeface import EM

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

    from ...load.game import Game
    from ..pdf.document import Document

_SMALLEST = 4.5  # points
_STYLES = {
    "title": Style("display", 20, _SMALLEST, "accent"),
    "text": Style("body", 10, _SMALLEST, "ink"),
    "label": Style("label", 11, _SMALLEST, "ink", bold=True, letter_spacing=0.4),
    "note": Style("label", 7.5, _SMALLEST, "muted"),
}


class Look:
    """Sets the words on the sheets of one document, and gathers its notices."""

    def __init__(self, game: Game, document: Document) -> None:
        fonts = Fonts(game.theme.fonts)
        self.game = game.title
        self.say = game.word
        self.colours = {str(name): colour for name, colour in game.theme.colours.items()}
        self.plain_font = document.font
        self.notices = fonts.notices
        art = PictureCache(Palette(game.theme.colours, save_ink=False))
        self._shaper = TextShaper(fonts, art)
        self._surface = Surface(document.canvas, self.colours["red"], art.coarse)

    def width(self, words: str, style: str) -> float:
        return self._shaped(words, style).natural_width / MM

    def write(
        self, canvas: Canvas, words: str, x: float, y: float, style: str, room: float, align: float = 0
    ) -> float:
        """Sets one line on the baseline `y`, shrunk to fit `room`, and returns its width.

        `align` is the share of the line that lies to the left of `x`.
        """
        if not words.strip():
            return 0
        shaped = self._shaped(words, style)
        setting = shaped.fit(room * MM, math.inf, most_lines=1)
        if setting is None:
            raise RuleError(f'"{words[:40]}" is too long for its place on the sheet', words, "shorten it")
        line, down = next(setting.baselines(shaped.capital_height))
        width = line.width * setting.size / EM
        box = Rect(x * MM - align * width, y * MM, width, down)
        canvas.saveState()
        canvas.scale(1 / MM, 1 / MM)
        self._surface.text(setting, box, shaped.capital_height, "left", self.colours[shaped.style.colour])
        canvas.restoreState()
        return width / MM

    def _shaped(self, words: str, style: str) -> Paragraphs:
        self._shaper.text = as_text(words)
        return Paragraphs([Span(" ".join(words.split()))], _STYLES[style], self._shaper, {})


def title_of(name: str) -> str:
    return name[:1].upper() + name[1:]
