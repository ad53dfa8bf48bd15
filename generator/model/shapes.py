"""Reads the `shape` of a box or of a set of pieces."""

from __future__ import annotations

import re
from typing import Annotated

from ...engine.source.entries import Entry, Items, describe, read_text
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.normalise import folded
from ..common import limits
from ..common.drawing import Point
from ..common.outlines import (
    CIRCLE,
    ELLIPSE,
    PieceShape,
    PolygonShape,
    polygon_through,
    regular_polygon,
    signed_area,
)
from .readers import ReadBy

RECTANGLE, LINE, SAME = "rectangle", "line", "same"
"""A box whose shape is `same` follows the nearest box around it that has a shape."""

HEXAGON, POINTY_HEXAGON = regular_polygon(6), regular_polygon(6, on_a_corner=True)
_NAMED: dict[str, PieceShape] = {
    **{name: name for name in (RECTANGLE, CIRCLE, ELLIPSE, LINE, SAME)},
    "triangle": regular_polygon(3),
    "diamond": regular_polygon(4, on_a_corner=True),
    "pentagon": regular_polygon(5),
    "hexagon": HEXAGON,
    "pointy hexagon": POINTY_HEXAGON,
    "octagon": regular_polygon(8),
    "square": RECTANGLE,
    "hex": HEXAGON,
}
_SIDES = re.compile(r"([0-9]{1,9}) sides")
_CORNER = re.compile(r"(-?[0-9]{1,9}(?:\.[0-9]{1,9})?) (-?[0-9]{1,9}(?:\.[0-9]{1,9})?)")


def read_shape(entry: Entry) -> PieceShape:
    """A shape's name, `7 sides`, or a list of corners such as `[0 0, 2 0, 1 2]`."""
    if isinstance(entry, Items):
        return _read_corners(entry)
    name = folded(read_text(entry)).replace("-", " ")
    if found := _SIDES.fullmatch(name):
        _check_corner_count(int(found[1]), entry)
        return regular_polygon(int(found[1]))
    if name not in _NAMED:
        hint = f'{did_you_mean(name, _NAMED)} Or write "7 sides", or list the corners'
        raise RuleError(f"unknown shape {describe(entry)}", entry, hint)
    return _NAMED[name]


def _read_corners(entry: Items) -> PolygonShape:
    corners = tuple(dict.fromkeys(map(_read_corner, entry)))
    _check_corner_count(len(corners), entry)
    if abs(signed_area(corners)) < 1e-9:
        raise RuleError("these corners enclose nothing", entry, "list them in order, going round the shape")
    return polygon_through(corners)


def _read_corner(entry: Entry) -> Point:
    if not (found := _CORNER.fullmatch(folded(read_text(entry)))):
        hint = "a corner is how far across and how far down, with a space between: [0 0, 2 0, 1 2]"
        raise RuleError(f"expected a corner, found {describe(entry)}", entry, hint)
    return float(found[1]), -float(found[2])


def _check_corner_count(count: int, at: Entry) -> None:
    if not 3 <= count <= limits.POLYGON_CORNERS:
        raise RuleError(f"a polygon has from 3 corners to the limit of {limits.POLYGON_CORNERS}", at)


def _read_piece_shape(entry: Entry) -> PieceShape:
    if (shape := read_shape(entry)) in (LINE, SAME):
        raise RuleError(f'a piece cannot be cut out in the shape "{shape}"', entry)
    return shape


CutShape = Annotated[PieceShape, ReadBy(_read_piece_shape, {"type": ["string", "array"]})]
