"""Lengths and sizes as people write them, in points."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...engine.source.entries import Entry, describe, read_text
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.normalise import folded
from . import limits

INCH = 72.0
MM = INCH / 25.4
UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, "inch": INCH, "inches": INCH, '"': INCH, "pt": 1.0}

_LENGTH = re.compile(r'([-+]?(?:\d{1,9}(?:[.,]\d{0,20})?|\.\d{1,20}))(?:/([1-9]\d?))? ?([a-z]*|"|%)')


class Size(NamedTuple):
    """In points."""

    width: float
    height: float


CARD_SIZES = {
    "poker": Size(2.5 * INCH, 3.5 * INCH),
    "bridge": Size(2.25 * INCH, 3.5 * INCH),
    "tarot": Size(2.75 * INCH, 4.75 * INCH),
    "mini": Size(1.75 * INCH, 2.5 * INCH),
    "euro": Size(59 * MM, 92 * MM),
    "square": Size(2.5 * INCH, 2.5 * INCH),
    "chip": Size(39 * MM, 39 * MM),
}


class Extent(NamedTuple):
    """A length that may depend on the room around it: so many points, plus a part of that room."""

    points: float = 0.0
    part: float = 0.0

    def of(self, room: float) -> float:
        return self.points + self.part * room


def read_length(entry: Entry, unit: str = "") -> float:
    """`3mm`, `1.5 cm`, `1/8 in` or `9pt`. A bare number other than 0 is an error, unless `unit` is given."""
    number, written = _number_and_unit(entry)
    if (written or unit) not in UNITS and (number or written):
        hint = f"write it as {number:g}mm, {number:g}cm, {number:g}in or {number:g}pt"
        raise RuleError(f"{describe(entry)} needs a unit of length", entry, hint)
    points = number * UNITS.get(written or unit, 0)
    if abs(points) > limits.LENGTH_MILLIMETRES * MM:
        raise RuleError(f"{describe(entry)} passes the limit of {limits.LENGTH_MILLIMETRES:,} mm", entry)
    return points


def read_extent(entry: Entry) -> Extent:
    """A length, or a percentage."""
    number, unit = _number_and_unit(entry)
    if unit != "%":
        return Extent(read_length(entry))
    if abs(number) > limits.PERCENTAGE:
        raise RuleError(f"{describe(entry)} passes the limit of {limits.PERCENTAGE:,}%", entry)
    return Extent(part=number / 100)


def read_size(entry: Entry) -> Size:
    """`poker`, `tarot landscape`, `63 x 88 mm`, or one length for a square or a circle."""
    text = read_text(entry)
    words = folded(text)
    name = words.removesuffix(" landscape").removesuffix(" portrait")
    if name in CARD_SIZES:
        width, height = CARD_SIZES[name]
        return Size(height, width) if words.endswith(" landscape") else Size(width, height)
    sides = [text.at(side, text.place) for side in re.split(r" ?(?:x|\*|by) ?", words)]
    if len(sides) > 2 or not all(_LENGTH.fullmatch(side) for side in sides):
        hint = f"{did_you_mean(name, CARD_SIZES)} Or give its width and height, as 63 x 88 mm"
        raise RuleError(f"unknown size {describe(text)}", text, hint)
    height = read_length(sides[-1])
    width = read_length(sides[0], _number_and_unit(sides[-1])[1])
    if min(width, height) <= 0:
        raise RuleError("a size must be more than nothing", text)
    return Size(width, height)


def millimetres(*lengths: float) -> str:
    """For messages and captions: `63.5 × 88.9 mm`."""
    return " × ".join(f"{round(length / MM, 1):g}" for length in lengths) + " mm"


def _number_and_unit(entry: Entry) -> tuple[float, str]:
    found = _LENGTH.fullmatch(folded(read_text(entry)))
    if found is None:
        raise RuleError(f"expected a length, found {describe(entry)}", entry, "such as 3mm or 0.25in")
    return float(found[1].replace(",", ".")) / int(found[2] or 1), found[3]
