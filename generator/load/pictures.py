"""What a picture shows: the cards and dice that a designer lists, or an image file."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from ...engine.components.cards import UNSEEN, Card, parse_card, split_cards
from ...engine.components.dice import Die
from ...engine.components.dice_notation import read_dice
from ...engine.source.entries import WHOLE_NUMBER
from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded
from ...engine.source.places import Text, place_of
from ..common import limits
from ..common.drawing import Drawing, SvgDocument
from .bitmaps import BitmapFile
from .files import inside, read_bytes, read_source

T = TypeVar("T")

_FACE_DOWN = ("back", "?")


def pictured_cards(text: Text) -> list[Card]:
    return _few([UNSEEN if folded(w) in _FACE_DOWN else parse_card(w) for w in split_cards(text)], text)


def pictured_dice(text: Text) -> list[tuple[Die, int | None, bool]]:
    """`2d6` is two dice, `d6=4` shows a face, and `(d6=1)` was dropped."""
    dice: list[tuple[Die, int | None, bool]] = []
    for piece in re.findall(r"[^\s,]+", re.sub(r" ?= ?", "=", folded(text))):
        if piece in ("+", "and"):
            continue
        notation, equals, shown = piece.strip("()").partition("=")
        written = read_dice(notation, text)
        if written is None or written.kept is not None or (equals and not WHOLE_NUMBER.fullmatch(shown)):
            raise RuleError(f'"{piece}" is not a die', text, "write dice as d20, 2d6 or d8=5")
        die, face = replace(written.die, explodes=False), int(shown) if equals else None
        if face is not None and face not in die.faces:
            raise RuleError(f"a {die} has no {face}", text)
        number = min(written.number, limits.PICTURED_CARDS_OR_DICE + 1)
        dice = _few(dice + [(die, face, piece[0] == "(")] * number, text)
    return _few(dice, text)


def _few(pictured: list[T], at: Text) -> list[T]:
    if not 0 < len(pictured) <= limits.PICTURED_CARDS_OR_DICE:
        raise RuleError(f"a picture shows from 1 to {limits.PICTURED_CARDS_OR_DICE} cards or dice", at)
    return pictured


def read_image(path: Path, at: object = None) -> Drawing | SvgDocument | BitmapFile:
    """An SVG, PNG, JPEG or WebP file that is within the limits. `at` is where the game names it."""
    place = place_of(at)
    if path.suffix.lower() != ".svg":
        is_its_name = isinstance(at, str) and "\n" not in at and at.strip().endswith(path.name)
        return BitmapFile.read(read_bytes(path, at), Text.at(str(at) if is_its_name else path.name, place))
    from .svg import read_svg_picture

    root = Path(place.source.root) if place and place.source.root else None
    return read_svg_picture(read_source(path, root if root and inside(path, root) else None, at))
