"""The bundled icons. Each is drawn in the colour of the text around it."""

from __future__ import annotations

from functools import cache

from ....engine.components.cards import SYMBOLS
from ....engine.source.entries import read_word
from ....engine.source.places import as_text
from ...common.drawing import Drawing
from ...load.files import TEMPLATES, read_source
from ...load.svg import read_svg

SUIT_ICONS = {symbol: suit.lower() for suit, symbol in SYMBOLS.items()}
"""The icon that stands in for each of ♠♥♦♣."""
RED_ICONS = ("hearts", "diamonds")
"""These take the theme's red. They are outlines, so they differ from the black suits in greyscale too."""


@cache
def icon_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (TEMPLATES / "icons").glob("*.svg")))


def icon(name: str) -> Drawing:
    known = read_word(as_text(name), icon_names(), "icon")
    return read_svg(read_source(TEMPLATES / "icons" / f"{known}.svg", TEMPLATES))
