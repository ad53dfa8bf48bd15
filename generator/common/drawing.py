"""A vector drawing, as read from an SVG: shapes on a page, in millimetres from its top left."""

import math
from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from ...engine.source.places import Place
from .problems import Problem

Point = tuple[float, float]
Segment = tuple[Point] | tuple[Point, Point, Point]
"""A line to one point, or a cubic curve by two control points to a third."""

CURRENT_COLOUR = "currentColor"
"""A fill or stroke that takes the colour of the text around it."""


class Subpath(Struct, frozen=True):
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


class Unread(Struct, frozen=True):
    """Why our SVG reader cannot draw a shape as a browser would."""

    what: str
    line: int
    changes_outline: bool = False
    """Whether the shape's outline is unknown too, and not only its paint."""


class PaintedPath(Struct, frozen=True):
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
    mitre_limit: float = 4.0
    dashes: tuple[float, ...] = ()
    dash_offset: float = 0.0
    stroke_first: bool = False
    """Whether the stroke lies under the fill."""
    names: tuple[str, ...] = ()
    """The Inkscape labels and ids of the shape and of its groups, innermost first."""
    line: int = 0
    """Where the shape stands in its file."""
    element: int = 0
    """Which of the file's elements draws it, counted from the top."""
    unread: Unread | None = None

    @property
    def dash_phase(self) -> float:
        """The dash offset as PDF wants it, which is never below zero."""
        return self.dash_offset % (2 * sum(self.dashes)) if self.dashes else 0.0

    def upturned(self, scale: float, x: float, y: float) -> "PaintedPath":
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
            dash_offset=self.dash_offset * scale,
        )


class Drawing(Struct, frozen=True):
    """Shapes in painting order, the lowest first."""

    width: float
    height: float
    shapes: tuple[PaintedPath, ...]


class SvgDocument(Struct, frozen=True, eq=False):
    """An SVG that the library draws as pixels. It names no file, and its size is in millimetres."""

    width: float
    height: float
    markup: str
    """What goes inside the outermost `<svg>`."""
    place: Place
    fonts: tuple[tuple[str, bytes], ...] = ()
    """The fonts that it brings, each with the family name that its text uses."""
    families: tuple[str, ...] = ()
    """Each `font-family` that its text is set in. Empty only if it has no text."""
    warnings: tuple[Problem, ...] = ()

    def as_svg(self, pixels: tuple[int, int] | None = None, colour: str = "#000000") -> str:
        """A whole file, stretched to `pixels`. `colour` stands in for `currentColor`."""
        page = self.width * 96 / 25.4, self.height * 96 / 25.4
        width, height = pixels or page
        stretch = ' preserveAspectRatio="none"' * bool(pixels)
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" color="{colour}"'
            f' viewBox="0 0 {page[0]} {page[1]}"{stretch}>{self.markup}</svg>'
        )


def in_painting_order(shapes: Iterable[PaintedPath]) -> Iterator[PaintedPath]:
    """The shapes that have paint, with each split in two where one PDF operator could not paint it.

    That is so when the stroke lies under the fill, and when the fill shows through the stroke.
    """
    for shape in shapes:
        if shape.fill and shape.stroke and (shape.stroke_first or shape.stroke_opacity < 1):
            layers = [replace(shape, stroke=None), replace(shape, fill=None)]
            yield from reversed(layers) if shape.stroke_first else layers
        elif shape.subpaths and (shape.fill or shape.stroke):
            yield shape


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
