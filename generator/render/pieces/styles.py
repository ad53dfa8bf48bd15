"""Colours, and the look of text, which passes from a box to those inside it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from ....engine.source.errors import RuleError, did_you_mean
from ....engine.source.normalise import folded
from ...common.colours import is_light, parse_colour, tinted

WHITE = "#ffffff"
_TINTED = re.compile(r"(.*?)(?: (\d{1,3}) ?%)?")


class Style(NamedTuple):
    font: str = "body"
    font_size: float = 10
    smallest: float = 6
    colour: str = "ink"
    bold: bool = False
    italic: bool = False
    capitals: bool = False
    align: str = "left"
    letter_spacing: float = 0
    line_spacing: float = 1.25


class Palette:
    """Colours as `#rrggbb`, from a theme's names, the web's, or hex digits; `accent 20%` is a tint."""

    def __init__(self, colours: Mapping[Any, str], save_ink: bool) -> None:
        self.theme = {folded(name): colour for name, colour in colours.items()}
        self.save_ink = save_ink
        self._known: dict[str, str | None] = {}

    def find(self, name: str | None) -> str | None:
        if not name:
            return None
        if name not in self._known:
            self._known[name] = self._read(name)
        return self._known[name]

    def for_text(self, name: str) -> str:
        """Without the fills that saving ink leaves out, light text would vanish."""
        colour = self.find(name)
        if colour is None or (self.save_ink and is_light(colour)):
            return self.theme["ink"]
        return colour

    def _read(self, name: str) -> str | None:
        found = _TINTED.fullmatch(folded(name))
        assert found is not None
        word, strength = found[1], min(100, int(found[2] or 100)) / 100
        if word in ("none", "no"):
            return None
        if word in self.theme:
            return tinted(self.theme[word], strength)
        if colour := parse_colour(word):
            return tinted(colour, strength)
        hint = f'{did_you_mean(word, self.theme)} Or write it in quotes, as "#9a2f1c"'
        raise RuleError(f'unknown colour "{name}"', name, hint)
