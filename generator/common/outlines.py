"""The shapes that a box or a piece may have, and their outlines in points."""

from __future__ import annotations

import math
from functools import lru_cache

from msgspec import Struct

from .drawing import Point
from .lengths import Size

Outline = tuple[Point, ...]
"""The corners of a closed polygon, anticlockwise, from the lower left corner of the box around it."""

CIRCLE, ELLIPSE = "circle", "ellipse"
_CORNERS_OF_A_CIRCLE = 120  # at 200 mm across, the sides stray 0.03 mm from the true circle
_LONGEST_MITRE = 4


class PolygonShape(Struct, frozen=True):
    """A polygon, before it has a size."""

    corners: Outline
    """Within a box from (0, 0) to (1, 1), touching all its sides."""
    proportions: float | None = None
    """The width over the height of a regular polygon. None for one that stretches to fill its box."""

    def mirrored(self) -> PolygonShape:
        """The shape as it is seen from behind."""
        return PolygonShape(tuple((1 - x, y) for x, y in reversed(self.corners)), self.proportions)


PieceShape = PolygonShape | str
"""A polygon, or the name of a shape such as `CIRCLE`."""


def regular_polygon(sides: int, *, on_a_corner: bool = False) -> PolygonShape:
    """It stands on one of its sides, unless `on_a_corner`."""
    start = -math.pi / 2 + (0 if on_a_corner else math.pi / sides)
    angles = [start + math.tau * n / sides for n in range(sides)]
    points = tuple((math.cos(angle), math.sin(angle)) for angle in angles)
    width, height = size_around(points)
    return PolygonShape(polygon_through(points).corners, width / height)


def polygon_through(points: Outline) -> PolygonShape:
    """The stretchable polygon with these corners, which may run either way round and be of any scale."""
    left, bottom = (min(along) for along in zip(*points, strict=True))
    width, height = size_around(points)
    corners = tuple(((x - left) / width, (y - bottom) / height) for x, y in points)
    return PolygonShape(corners if signed_area(corners) > 0 else corners[::-1])


def size_around(points: Outline) -> Size:
    return Size(*(max(along) - min(along) for along in zip(*points, strict=True)))


def sides_of(outline: Outline) -> list[tuple[Point, Point]]:
    return list(zip(outline, outline[1:] + outline[:1], strict=True))


def signed_area(outline: Outline) -> float:
    """Positive if the corners run anticlockwise."""
    return sum(a[0] * b[1] - b[0] * a[1] for a, b in sides_of(outline)) / 2


def fitted_size(shape: PieceShape | None, room: Size) -> Size:
    """The size of the shape in `room`. A circle or a regular polygon keeps its proportions."""
    proportions = shape.proportions if isinstance(shape, PolygonShape) else 1 if shape == CIRCLE else None
    if proportions is None:
        return room
    width = min(room.width, room.height * proportions)
    return Size(width, width / proportions)


@lru_cache(maxsize=256)
def outline_of(shape: PieceShape | None, room: Size, beyond: float = 0) -> Outline:
    """The shape, centred in `room`, with every side moved outwards by `beyond`. None is a rectangle."""
    if isinstance(shape, PolygonShape):
        corners = shape.corners
    elif shape in (CIRCLE, ELLIPSE):
        corners = regular_polygon(_CORNERS_OF_A_CIRCLE, on_a_corner=True).corners
    else:
        corners = ((0, 0), (1, 0), (1, 1), (0, 1))
    width, height = fitted_size(shape, room)
    left, bottom = (room.width - width) / 2, (room.height - height) / 2
    outline = tuple((left + x * width, bottom + y * height) for x, y in corners)
    return _grown(outline, beyond) if beyond else outline


def outward_normals(outline: Outline) -> list[Point]:
    """For each side, the unit vector that points out of the polygon."""
    steps = ((b[0] - a[0], b[1] - a[1], math.dist(a, b) or 1) for a, b in sides_of(outline))
    return [(up / length, -across / length) for across, up, length in steps]


def inscribed_circle(outline: Outline) -> tuple[Point, float]:
    """The centre and radius of the largest circle inside a regular polygon."""
    x, y = (sum(along) / len(outline) for along in zip(*outline, strict=True))
    (a, b), *_ = sides_of(outline)
    return (x, y), math.dist((x, y), ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2))


def path_of(outline: Outline, x: float = 0, y: float = 0) -> str:
    """The outline as PDF path operators, moved by `x` and `y`."""
    first, *rest = (f"{x + across:.2f} {y + up:.2f}" for across, up in outline)
    return f"{first} m {' l '.join(rest)} l h"


def _grown(outline: Outline, by: float) -> Outline:
    normals, corners = outward_normals(outline), []
    for (x, y), before, after in zip(outline, normals[-1:] + normals[:-1], normals, strict=True):
        reach = by / max(1 + before[0] * after[0] + before[1] * after[1], 2 / _LONGEST_MITRE**2)
        corners.append((x + (before[0] + after[0]) * reach, y + (before[1] + after[1]) * reach))
    return tuple(corners)
