"""Sizes of paper, and the part of a sheet that a printer can reach."""

from __future__ import annotations

import math

from msgspec import Struct
from msgspec.structs import replace

from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded
from ...engine.source.places import as_text
from .lengths import INCH as INCH
from .lengths import MM as MM
from .lengths import Size, millimetres, read_size

MARGIN = INCH / 4
"""What most home printers cannot reach."""
SLACK = 0.01
"""An exact fit must not be lost to rounding."""

_LARGEST = 200 * INCH  # a PDF page can be no larger

PAPERS = {
    "letter": (8.5 * INCH, 11 * INCH),
    "legal": (8.5 * INCH, 14 * INCH),
    "tabloid": (11 * INCH, 17 * INCH),
    "half-letter": (5.5 * INCH, 8.5 * INCH),
    "a5": (148 * MM, 210 * MM),
    "a4": (210 * MM, 297 * MM),
    "a3": (297 * MM, 420 * MM),
    "a2": (420 * MM, 594 * MM),
}


class Rect(Struct, frozen=True):
    """A rectangle, from its lower left corner, in points."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def top(self) -> float:
        return self.y + self.height

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    def inset(self, top: float, right: float, bottom: float, left: float) -> Rect:
        return Rect(self.x + left, self.y + bottom, self.width - left - right, self.height - top - bottom)

    def grown(self, by: float) -> Rect:
        return self.inset(-by, -by, -by, -by)

    def centred(self, width: float, height: float) -> Rect:
        return Rect(self.x + (self.width - width) / 2, self.y + (self.height - height) / 2, width, height)

    def __str__(self) -> str:
        """As a path in a PDF."""
        return f"{self.x:.2f} {self.y:.2f} {self.width:.2f} {self.height:.2f} re"


class Paper(Struct, frozen=True):
    name: str
    """As a page names it: `Letter`, `A4`, `200 × 280 mm`."""
    width: float
    height: float
    margin: float = MARGIN

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    @property
    def printable(self) -> Rect:
        return Rect(0, 0, self.width, self.height).grown(-self.margin)

    @property
    def is_landscape(self) -> bool:
        return self.width > self.height

    def turned(self) -> Paper:
        return replace(self, width=self.height, height=self.width)

    def holds(self, width: float, height: float) -> bool:
        return width <= self.printable.width + SLACK and height <= self.printable.height + SLACK


def read_paper(written: str, margin: float = MARGIN) -> Paper:
    """A paper's name, or its size such as `200x280mm`. It comes upright."""
    name = folded(written).removeprefix("us ").replace("half letter", "half-letter")
    if name in PAPERS:
        paper = Paper(name.capitalize(), *PAPERS[name], margin)
    elif name[:1].isdigit():
        width, height = sorted(read_size(as_text(written)))
        paper = Paper(millimetres(width, height), width, height, margin)
    else:
        hint = f"give a size such as 200x280mm, or choose from: {', '.join(PAPERS)}"
        raise RuleError(f'unknown paper "{written}"', written, hint)
    if paper.height > _LARGEST:
        raise RuleError(f"a page can be at most {_LARGEST / INCH:g} inches long", written)
    if margin < 0 or paper.printable.width < INCH:
        raise RuleError(f"a margin of {millimetres(margin)} leaves no room on {paper.name} paper", written)
    return paper


def name_of_paper(width: float, height: float) -> str:
    """Whichever way up it is."""
    sides = sorted((width, height))
    known = (name for name, size in PAPERS.items() if math.dist(size, sides) < MM)
    return next(known, "").capitalize() or millimetres(*sides)
