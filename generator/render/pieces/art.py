"""The pictures of one PDF of pieces: files from the game's folder, and rows of cards and dice."""

from __future__ import annotations

from ....engine.source.places import Text
from ...common.drawing import Drawing
from ...common.problems import Problem
from ...load.pictures import pictured_cards, pictured_dice
from ...model.clocks import read_clock
from ..shared.artwork import HOME_DPI, CoarsePictures
from ..shared.clocks import clock_picture
from ..shared.icons import PictureFiles
from .styles import Palette


class PictureCache:
    def __init__(self, palette: Palette, least_dpi: int = HOME_DPI) -> None:
        self.palette = palette
        self.files = PictureFiles(faded=palette.save_ink)
        self.coarse = CoarsePictures(least_dpi)
        self.notices: dict[str, Problem] = {}
        """By what each is about, so that a deck gets it once and not for each row."""
        self._made: dict[tuple[str, str], Drawing] = {}

    @property
    def problems(self) -> list[Problem]:
        """The notices and warnings about all that has been drawn so far."""
        return [*self.notices.values(), *self.files.problems, *self.coarse.warnings]

    def pieces(self, kind: str, text: Text) -> Drawing:
        """A row of `cards` or `dice`."""
        from ..shared.pictures import card_picture, die_picture, side_by_side

        if (kind, text) not in self._made:
            colours = self.palette.theme
            if kind == "dice":
                row = [die_picture(die, face, colours, dimmed=dim) for die, face, dim in pictured_dice(text)]
            else:
                row = [card_picture(card, colours) for card in pictured_cards(text)]
            self._made[kind, text] = side_by_side(row)
        return self._made[kind, text]

    def clock(self, text: Text) -> Drawing:
        if ("clock", text) not in self._made:
            self._made["clock", text] = clock_picture(*read_clock(text), self.palette.theme, weight=0.5)
        return self._made["clock", text]
