"""Puts icons, dice faces and clocks into a page's lines of text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from markupsafe import Markup

from ....engine.source.errors import ErrorKind
from ....engine.source.places import Text, place_of
from ...check.texts import prose_of
from ...common.problems import Problem, Problems, notice
from ...load.game import Game
from ...model.formats import Format
from ...text.markdown_html import html_of
from ..shared.icons import ICON_MARK, RED_ICONS
from ..shared.text_pictures import TextPictures
from .assets import Assets

_MARK_OUTSIDE_CODE = re.compile(rf"<code\b.*?</code>|<[^>]*>|{ICON_MARK.pattern}", re.DOTALL)


class InlinePictures:
    def __init__(self, game: Game, assets: Assets, notices: list[Problem]) -> None:
        """A mark that is nearly a picture adds to `notices`."""
        self._pictures, self._assets, self._notices = TextPictures(game), assets, notices
        self._game, self._red = game, game.theme.colours[Text("red")]
        self._images: dict[str, str | None] = {}

    def put_in(self, html: str, at: object) -> str:
        """`at` is the text that `html` was made from. Any other words between colons stay as they are."""

        if not ICON_MARK.search(html):
            return html
        if not self._game.format_at(at).draws_marks_in_prose:
            hint = "format 2 prints it as a picture: run rulepress upgrade"
            for mark in _marks_in(html, at, self._pictures)[:1]:
                found = notice(f'in this format, "{mark}" prints as typed', mark, hint)
                self._notices.append(replace(found, kind=ErrorKind.FORMAT))
            return html

        def image(found: re.Match[str]) -> str:
            if found[1] and found[1] not in self._images:
                self._images[found[1]] = self._image(found[1], at)
            return self._images.get(found[1]) or found[0]

        return _MARK_OUTSIDE_CODE.sub(image, html)

    def _image(self, name: str, at: object) -> str | None:
        if problem := self._pictures.near_miss(name, _placed(name, at)):
            self._notices.append(problem)
        if name not in self._pictures:
            return None
        address = self._assets.add(self._pictures[name], self._red if name.lower() in RED_ICONS else None)
        classes = "in-line face" if self._pictures.is_drawn(name) else "in-line"
        return str(Markup('<img class="{}" src="{}" alt="{}">').format(classes, address, name))


def marks_to_decide(game: Game, old: Format) -> Iterator[Problem]:
    """For an upgrade: the first mark in each text that printed as typed in the `old` format."""
    pictures = TextPictures(game)
    for text in () if old.draws_marks_in_prose else prose_of(game, Problems()):
        if ICON_MARK.search(text) and not game.inherits(text):
            html = html_of(str(text), "en", honours_html=True)
            for mark in _marks_in(html, text, pictures)[:1]:
                hint = "to print it as typed, put it in backticks"
                yield notice(f'"{mark}" printed as typed, and is now a picture', mark, hint)


def _marks_in(html: str, at: object, pictures: TextPictures) -> list[Text]:
    names = (found[1] for found in _MARK_OUTSIDE_CODE.finditer(html))
    return [_placed(name, at) for name in names if name and name in pictures]


def _placed(name: str, at: object) -> Text:
    """The mark, with its own place if `at` holds it."""
    mark = f":{name}:"
    if isinstance(at, Text) and (start := at.find(mark)) >= 0:
        return at.cut(start, start + len(mark))
    return Text.at(mark, place_of(at))
