"""What a picture shows: the cards and dice that a designer lists, or an image file."""

from __future__ import annotations

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from ...engine.components.cards import UNSEEN, Card, parse_card, split_cards
from ...engine.components.dice import FUDGE, Die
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
_DICE = re.compile(r"(\d{0,4})d(\d{1,5}|f|%)!?(?:=([-+]?\d{1,5}))?")


def pictured_cards(text: Text) -> list[Card]:
    return _few([UNSEEN if folded(w) in _FACE_DOWN else parse_card(w) for w in split_cards(text)], text)


def pictured_dice(text: Text) -> list[tuple[Die, int | None, bool]]:
    """`2d6` is two dice, `d6=4` shows a face, and `(d6=1)` was dropped."""
    dice: list[tuple[Die, int | None, bool]] = []
    for piece in re.findall(r"[^\s,]+", re.sub(r" ?= ?", "=", folded(text))):
        if piece in ("+", "and"):
            continue
        found = _DICE.fullmatch(piece.strip("()"))
        if found is None:
            raise RuleError(f'"{piece}" is not a die', text, "write dice as d20, 2d6 or d8=5")
        die = FUDGE if found[2] == "f" else Die(100 if found[2] == "%" else int(found[2]))
        face = None if found[3] is None else int(found[3])
        if face is not None and face not in die.faces:
            raise RuleError(f"a {die} has no {face}", text)
        dice = _few(dice + [(die, face, piece[0] == "(")] * int(found[1] or 1), text)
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
