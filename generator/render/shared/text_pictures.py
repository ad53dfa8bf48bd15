"""All that `:name:` can stand for in a line of text, in the book and on pieces: icons, dice and clocks."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING

from ....engine.components.dice_notation import is_dice
from ....engine.source.errors import RuleError
from ....engine.source.places import Text
from ...common.problems import Problem, notice
from ...load.pictures import pictured_dice
from ...load.theme import load_theme
from ...model.clocks import read_clock
from .artwork import Artwork
from .clocks import clock_picture
from .icons import IconSet, PictureFiles
from .pictures import die_picture, named_die_picture, side_by_side

if TYPE_CHECKING:
    from ...load.game import Game

_CLOCK = "clock "
_CLOCK_LINES = 1.5  # times their usual thickness, since it is as small as a letter


class TextPictures(IconSet):
    """A game's icons, and also `d20`, `d6=4` and `clock 2/6`. An icon of the same name comes first."""

    def __init__(self, game: Game | None, files: PictureFiles | None = None) -> None:
        super().__init__(
            files or PictureFiles(), game.folders if game else (), [game.content.icons] if game else ()
        )
        theme = game.theme if game else load_theme()
        self._colours = tuple((str(name), colour) for name, colour in theme.colours.items())

    def is_drawn(self, name: str) -> bool:
        """Whether it has the form of dice or a clock, though perhaps of an impossible one."""
        has_the_form = name.lower().startswith(_CLOCK) or is_dice(name.partition("=")[0])
        return has_the_form and not super().__contains__(name)

    def __contains__(self, name: object) -> bool:
        if self.is_drawn(str(name)):
            return self.near_miss(str(name), None) is None
        return super().__contains__(name)

    def __getitem__(self, name: str) -> Artwork:
        return _drawn(name.lower(), self._colours) if self.is_drawn(name) else super().__getitem__(name)

    def near_miss(self, name: str, at: object) -> Problem | None:
        if not self.is_drawn(name):
            return super().near_miss(name, at)
        try:
            _drawn(name.lower(), self._colours)
        except RuleError as error:
            return notice(f'{error.message}, so ":{name}:" prints as typed', at, error.hint)
        return None


@lru_cache(maxsize=512)
def _drawn(name: str, colours: tuple[tuple[str, str], ...]) -> Artwork:
    if name.startswith(_CLOCK):
        return Artwork(clock_picture(*read_clock(name.removeprefix(_CLOCK)), dict(colours), _CLOCK_LINES))
    dice = [
        named_die_picture(die, dict(colours)) if face is None else die_picture(die, face, dict(colours))
        for die, face, _ in pictured_dice(Text(name))
    ]
    return Artwork(side_by_side(dice))
