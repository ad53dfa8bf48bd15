"""A vector drawing, as read from an SVG: shapes on a page, in millimetres from its top left."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

Point = tuple[float, float]
Segment = tuple[Point] | tuple[Point, Point, Point]
"""A line to one point, or a cubic curve by two control points to a third."""

CURRENT_COLOUR = "currentColor"
"""A fill or stroke that takes the colour of the text around it."""


@dataclass(frozen=True, slots=True)
class Subpath:
    """One stroke of the pen."""

    start: Point
    segments: tuple[Segment, ...]
    closed: bool

    @property
    def end(self) -> Point:
        return self.segments[-1][-1] if self.segments else self.start

    def points(self, tolerance: float = 0.02) -> tuple[Point, ...]:
        """The path as straight lines that stray from it by no more than `tolerance`."""
        points = [self.start]
        for segment in self.segments:
            if len(segment) == 3:
                points.extend(_along_curve(points[-1], *segment, tolerance))
            points.append(segment[-1])
        return tuple(points)


@dataclass(frozen=True, slots=True)
class Shape:
    """A path and its paint. A colour is `#rrggbb`, `CURRENT_COLOUR`, or None for no paint."""

    subpaths: tuple[Subpath, ...]
    fill: str | None = None
    fill_rule: Literal["nonzero", "evenodd"] = "nonzero"
    fill_opacity: float = 1.0
    stroke: str | None = None
    stroke_width: float = 0.0
    stroke_opacity: float = 1.0
    line_cap: str = "butt"
    line_join: str = "miter"
    dashes: tuple[float, ...] = ()
    names: tuple[str, ...] = ()
    """The Inkscape labels and ids of the shape and of its groups, innermost first."""
    line: int = 0
    """Where the shape stands in its file."""

    def upturned(self, scale: float, x: float, y: float) -> "Shape":
        """The shape scaled, with its y axis reversed, and with its origin moved to (x, y)."""

        def move(point: Point) -> Point:
            return x + point[0] * scale, y - point[1] * scale

        def move_segment(s: Segment) -> Segment:
            return (move(s[0]),) if len(s) == 1 else (move(s[0]), move(s[1]), move(s[2]))

        return replace(
            self,
            subpaths=tuple(
                Subpath(move(path.start), tuple(map(move_segment, path.segments)), path.closed)
                for path in self.subpaths
            ),
            stroke_width=self.stroke_width * scale,
            dashes=tuple(dash * scale for dash in self.dashes),
        )


@dataclass(frozen=True, slots=True)
class Drawing:
    """Shapes in painting order, the lowest first."""

    width: float
    height: float
    shapes: tuple[Shape, ...]


_MOST_STEPS = 64  # smooth at any size that fits on paper, and a bound on the work


def _along_curve(a: Point, b: Point, c: Point, d: Point, tolerance: float) -> Iterator[Point]:
    """Points strictly inside a cubic curve, as many as Wang's formula asks for."""
    bend = max(
        math.hypot(p[0] - 2 * q[0] + r[0], p[1] - 2 * q[1] + r[1]) for p, q, r in ((a, b, c), (b, c, d))
    )
    steps = min(_MOST_STEPS, math.ceil(math.sqrt(0.75 * bend / tolerance)))
    for step in range(1, steps):
        t = step / steps
        wa, wb, wc, wd = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
        yield (
            wa * a[0] + wb * b[0] + wc * c[0] + wd * d[0],
            wa * a[1] + wb * b[1] + wc * c[1] + wd * d[1],
        )
