"""What a picture shows: the cards and dice that a designer lists, or an image file."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from ...engine.components.cards import UNSEEN, Card, parse_card, split_cards
from ...engine.components.dice import Die
from ...engine.components.dice_notation import read_dice
from ...engine.source.entries import WHOLE_NUMBER
from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded
from ...engine.source.places import Text
from ..common import limits
from ..common.drawing import Drawing
from .files import read_bytes, read_source
from .svg import read_svg

if TYPE_CHECKING:
    from PIL.Image import Image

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


def read_image(path: Path, at: object = None) -> Drawing | bytes:
    """An SVG's shapes alone, or a PNG or JPEG that is sound and within the limit."""
    if path.suffix.lower() == ".svg":
        return read_svg(read_source(path, at=at))
    data = read_bytes(path, at)
    with opened_image(data, path.name, at) as image:
        image.verify()
    return data


@contextmanager
def opened_image(data: bytes, name: str, at: object) -> Iterator[Image]:
    """A PNG or JPEG within the limit. Damage that shows only as the block reads it is reported too."""
    from PIL import Image

    too_large = RuleError(
        f'"{name}" passes the limit of {limits.PICTURE_PIXELS:,} pixels', at, "scale it down"
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=("PNG", "JPEG"))
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise too_large
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise RuleError(f'"{name}" is damaged, or is not a PNG, JPEG or SVG picture', at) from None
