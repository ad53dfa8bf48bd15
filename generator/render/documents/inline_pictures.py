"""Puts icons, dice faces and clocks into a page's lines of text."""

from __future__ import annotations

import re

from markupsafe import Markup

from ....engine.source.places import Text
from ...common.problems import Problem
from ...load.game import Game
from ..shared.icons import ICON_MARK, RED_ICONS
from ..shared.text_pictures import TextPictures
from .assets import Assets

_MARK_OUTSIDE_CODE = re.compile(rf"<code\b.*?</code>|<[^>]*>|{ICON_MARK.pattern}", re.DOTALL)


class InlinePictures:
    def __init__(self, game: Game, assets: Assets, notices: list[Problem]) -> None:
        """A mark that is nearly a picture adds to `notices`."""
        self._pictures, self._assets, self._notices = TextPictures(game), assets, notices
        self._red = game.theme.colours[Text("red")]
        self._images: dict[str, str | None] = {}

    def put_in(self, html: str, at: object) -> str:
        """`at` is the text that `html` was made from. Any other words between colons stay as they are."""

        def image(found: re.Match[str]) -> str:
            if found[1] and found[1] not in self._images:
                self._images[found[1]] = self._image(found[1], at)
            return self._images.get(found[1]) or found[0]

        return _MARK_OUTSIDE_CODE.sub(image, html) if ICON_MARK.search(html) else html

    def _image(self, name: str, at: object) -> str | None:
        if isinstance(at, Text) and (start := at.find(f":{name}:")) >= 0:
            at = at.cut(start, start + len(name) + 2)
        if problem := self._pictures.near_miss(name, at):
            self._notices.append(problem)
        if name not in self._pictures:
            return None
        address = self._assets.add(self._pictures[name], self._red if name.lower() in RED_ICONS else None)
        classes = "in-line face" if self._pictures.is_drawn(name) else "in-line"
        return str(Markup('<img class="{}" src="{}" alt="{}">').format(classes, address, name))
