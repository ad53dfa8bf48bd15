"""Finds what would stop a game's flowing pages from printing, without setting them."""

from __future__ import annotations

from ...check.texts import prose_of
from ...common.problems import Problems
from ...load.game import Game
from ..shared.fonts import Fonts
from ..shared.icons import ICON_MARK, IconSet, PictureFiles
from .font_faces import ROLES
from .templates import PageTemplates


def inspect_pages(game: Game) -> Problems:
    """Opens the theme's fonts, the icons that the text uses, and the game's own templates."""
    problems, fonts = Problems(), Fonts(game.theme.fonts)
    for role in ROLES:
        with problems.gather():
            fonts.file(role)
    with problems.gather():
        icons = IconSet(PictureFiles(), game.folders, [game.content.icons])
        names = {name for text in prose_of(game, Problems()) for name in ICON_MARK.findall(text)}
        for name in sorted(name for name in names if name in icons):
            with problems.gather():
                icons[name]
    with problems.gather():
        PageTemplates(game).compile_own()
    return problems
