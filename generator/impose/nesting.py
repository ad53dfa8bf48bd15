"""Fits many pieces of one shape on a page: hexagons as a honeycomb, triangles up and down by turns.

Each arrangement repeats, so it is enough to find how close a piece may come to its few neighbours.
Two polygons do not overlap if some direction separates them, and for convex ones it is enough to try
the directions that their sides face. A concave shape is only kept further away than it needs to be.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from ..common.drawing import Point
from ..common.lengths import Size
from ..common.outlines import Outline, PieceShape, outline_of, outward_normals
from ..common.paper import SLACK, Rect
from .grid import MOST_IN_A_LINE, PageSlot

_Position = tuple[float, float, bool]
"""How far across and how far down a piece's box starts, and whether the piece is upside down."""
_ACROSS, _DOWN = (1.0, 0.0), (0.0, 1.0)


@lru_cache(maxsize=64)
def nest(shape: PieceShape, size: Size, room: Size, bleed: float, gap: float) -> tuple[PageSlot, ...]:
    """As many slots as fit in `room`, in reading order, with their bleeds at least `gap` apart.

    The room's top left corner is at (0, 0), so every slot's `y` is negative. Bleed may fall outside it.
    """
    outline = tuple((x, size.height - y) for x, y in outline_of(shape, size, bleed))
    in_rows = list(_in_rows(outline, size, room, gap))
    swapped = _in_rows(tuple((y, x) for x, y in outline), Size(*size[::-1]), Size(*room[::-1]), gap)
    in_columns = [[(y, x, turned) for x, y, turned in positions] for positions in swapped]
    best = max([*in_rows, *in_columns], key=lambda positions: (len(positions), -_area(positions, size)))
    best.sort(key=lambda position: (round(position[1], 2), position[0]))
    return tuple(PageSlot(Rect(x, -y - size.height, *size), turned) for x, y, turned in best)


def _area(positions: list[_Position], size: Size) -> float:
    if not positions:
        return 0
    return (max(p[0] for p in positions) + size.width) * (max(p[1] for p in positions) + size.height)


def _in_rows(outline: Outline, size: Size, room: Size, gap: float) -> Iterator[list[_Position]]:
    """Rows in line with one another, rows shifted by half a piece, and rows with every other piece turned."""
    turned = tuple((size.width - x, size.height - y) for x, y in outline)
    alike = _Separation(outline, outline, gap)
    pitch = alike.least(_ACROSS)

    def drop(shift: float) -> float:
        return max(alike.least(_DOWN, (shift + n * pitch, 0)) for n in range(-2, 3))

    def filled(steps: tuple[float, float], down: float, shift: float, turns: bool) -> list[_Position]:
        rows = min(MOST_IN_A_LINE, int((room.height - size.height + SLACK) // down) + 1)
        return [
            (x, row * down, turns and n % 2 == 1)
            for row in range(rows)
            for n in range(min(MOST_IN_A_LINE, int(room.width / min(steps)) + 1))
            if (x := row % 2 * shift + n // 2 * sum(steps) + n % 2 * steps[0]) + size.width
            <= room.width + SLACK
        ]

    yield filled((pitch, pitch), drop(0), 0, turns=False)
    yield filled((pitch, pitch), max(drop(pitch / 2), drop(0) / 2), pitch / 2, turns=False)
    steps = _Separation(outline, turned, gap).least(_ACROSS), _Separation(turned, outline, gap).least(_ACROSS)
    if min(steps) > SLACK and sum(steps) >= pitch - SLACK:
        heights = [y for _, y in (*outline, *turned)]
        yield filled(steps, max(heights) - min(heights) + gap, 0, turns=True)


class _Separation:
    """How far a second polygon must be moved to be `gap` clear of a first."""

    def __init__(self, first: Outline, second: Outline, gap: float) -> None:
        normals = [*outward_normals(first), _ACROSS, _DOWN]
        self._needed = [
            (axis, max(_along(axis, p) for p in first) - min(_along(axis, p) for p in second) + gap)
            for x, y in normals
            for axis in ((x, y), (-x, -y))
        ]

    def least(self, direction: Point, start: Point = (0, 0)) -> float:
        """The distance in `direction` from which on the two are clear, once it is moved to `start`."""
        return min(
            (needed - _along(axis, start)) / speed
            for axis, needed in self._needed
            if (speed := _along(axis, direction)) > 1e-9
        )


def _along(axis: Point, point: Point) -> float:
    return axis[0] * point[0] + axis[1] * point[1]
