"""Sizes of paper, and the part of a sheet that a printer can reach."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...engine.errors import RuleError, did_you_mean
from ...engine.typed import folded

INCH = 72.0
MM = INCH / 25.4
MARGIN = INCH / 4
"""What most home printers cannot reach."""
SLACK = 0.01
"""An exact fit must not be lost to rounding."""

_UNITS = {"mm": MM, "cm": 10 * MM, "in": INCH, '"': INCH, "pt": 1.0}
_NUMBER = r"[-+]?(?:\d{1,6}(?:[.,]\d{1,9})?|\.\d{1,9})"
_LENGTH = re.compile(rf'({_NUMBER})(?:/([1-9]\d?))? ?(mm|cm|in|"|pt)?')
_LARGEST = 200 * INCH  # a PDF page can be no larger

PAPERS = {
    "letter": (8.5 * INCH, 11 * INCH),
    "legal": (8.5 * INCH, 14 * INCH),
    "tabloid": (11 * INCH, 17 * INCH),
    "a5": (148 * MM, 210 * MM),
    "a4": (210 * MM, 297 * MM),
    "a3": (297 * MM, 420 * MM),
    "a2": (420 * MM, 594 * MM),
}


class Box(NamedTuple):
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

    def grown(self, by: float) -> Box:
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)


@dataclass(frozen=True)
class Paper:
    name: str
    """As a page names it: `Letter`, `A4`, `200 × 280 mm`."""
    width: float
    height: float
    margin: float = MARGIN

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.height

    @property
    def printable(self) -> Box:
        return Box(0, 0, self.width, self.height).grown(-self.margin)

    @property
    def is_landscape(self) -> bool:
        return self.width > self.height

    def turned(self) -> Paper:
        return replace(self, width=self.height, height=self.width)

    def holds(self, width: float, height: float) -> bool:
        return width <= self.printable.width + SLACK and height <= self.printable.height + SLACK


def read_paper(written: str, margin: float = MARGIN) -> Paper:
    """A paper's name, or its size such as `200x280mm`. It comes upright."""
    name = folded(written).removeprefix("us ")
    if name in PAPERS:
        paper = Paper(name.capitalize(), *PAPERS[name], margin)
    elif name[:1].isdigit():
        width, height = sorted(read_pair(written))
        paper = Paper(millimetres(width, height), width, height, margin)
    else:
        hint = f"{did_you_mean(name, PAPERS)} A size such as 200x280mm will also do"
        raise RuleError(f'unknown paper "{written}"', written, hint.replace(" A size", "; a size", 1))
    if paper.height > _LARGEST:
        raise RuleError(f"a page can be at most {_LARGEST / INCH:g} inches long", written)
    if margin < 0 or paper.printable.width < INCH:
        raise RuleError(f"a margin of {millimetres(margin)} leaves no room on {paper.name} paper", written)
    return paper


def read_length(written: str, unit: str = "") -> float:
    """`3mm`, `0.3 cm`, `1/8in` or `9pt`. Only zero may go without its unit, unless `unit` is given."""
    found = _LENGTH.fullmatch(folded(written))
    number = float(found[1].replace(",", ".")) / int(found[2] or 1) if found else 0
    if not found or (number and not (found[3] or unit)):
        raise RuleError(f'"{written}" is not a length', written, "give it with its unit: 3mm, 0.125in or 9pt")
    return number * _UNITS[found[3] or unit or "pt"]


def read_pair(written: str) -> tuple[float, float]:
    """Two lengths, as in `63x88mm` or `2mm,-1mm`. The first may borrow the second's unit."""
    words = folded(written)
    parts = re.split(r" ?[x*] ?" if re.search(r"[x*]", words) else r" ?, ?", words)
    found = [_LENGTH.fullmatch(part) for part in parts]
    units = [length[3] for length in found if length and length[3]]
    if len(parts) != 2 or not all(found) or not units:
        hint = "give both, with a unit: 63x88mm, or 2mm,-1mm"
        raise RuleError(f'"{written}" is not a pair of lengths', written, hint)
    return read_length(parts[0], units[0]), read_length(parts[1], units[0])


def millimetres(*lengths: float) -> str:
    """For messages and captions: `63.5 × 88.9 mm`."""
    return " × ".join(f"{round(length / MM, 1):g}" for length in lengths) + " mm"
