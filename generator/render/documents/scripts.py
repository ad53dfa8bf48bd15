"""Adds to a finished page of HTML what WeasyPrint does not work out: emoji, direction and French spaces."""

from __future__ import annotations

import re
from html import unescape

from ..shared.direction import RIGHT_TO_LEFT, starts_right_to_left
from ..shared.emoji import split_at_emoji
from .assets import Assets

_TEXT = re.compile(r"<(title|style|svg)\b.*?</\1>|<[^>]*>|([^<]+)", re.DOTALL)
_EMOJI_STYLE = "display: inline; width: 1em; height: 1em; margin: -0.2em 0.05em 0; vertical-align: -0.14em"
_BLOCK = re.compile(r"<(p|h[1-6]|li|[uo]l|t[dh]|table|d[dt]|blockquote|caption|figcaption)\b(?![^>]* dir=)")
_BEFORE_CLOSING_MARK = re.compile(r" (?=[:;!?»%](?!\w))")
_AFTER_OPENING_MARK = re.compile(r"(?<=[\s>(])(«(?:<[^>]*>)*) ")
_TAG = re.compile(r"<[^>]*>?")
_LOOKED_AT = 2_000  # characters of HTML in which a block's first letter is looked for


def prepared(html: str, assets: Assets) -> str:
    return _with_directions(_with_emoji(_with_french_spaces(html), assets))


def _with_french_spaces(html: str) -> str:
    """No line may end at the space before a colon or the like, or at those inside guillemets."""

    def joined(found: re.Match[str]) -> str:
        return _BEFORE_CLOSING_MARK.sub("\xa0", found[2]) if found[2] else found[0]

    return _TEXT.sub(joined, _AFTER_OPENING_MARK.sub("\\1\xa0", html))


def _with_emoji(html: str, assets: Assets) -> str:
    """Each emoji in the text becomes a picture."""

    def pictured(found: re.Match[str]) -> str:
        if not found[2] or found[2].isascii():
            return found[0]
        return "".join(
            f'<img src="{assets.add(picture)}" alt="{part}" style="{_EMOJI_STYLE}">' if picture else part
            for part, picture in split_at_emoji(found[2])
        )

    return _TEXT.sub(pictured, html)


def _with_directions(html: str) -> str:
    """Each paragraph, heading, list and table runs the way of its first letter."""

    def directed(found: re.Match[str]) -> str:
        inside = html[found.start() : found.start() + _LOOKED_AT].partition(f"</{found[1]}>")[0]
        words = unescape(_TAG.sub("", inside))
        if not any(map(str.isalpha, words)):
            return found[0]
        return f'{found[0]} dir="{"rtl" if starts_right_to_left(words) else "ltr"}"'

    return _BLOCK.sub(directed, html) if RIGHT_TO_LEFT.search(html) else html
