"""Shapes for the engine's areas, and shades of the theme's colours to paint them in."""

from collections.abc import Iterable, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from ....engine.toss.regions import outlines
from ...common.colours import channels
from ...common.drawing import PaintedPath, Point, Subpath


def area(region: BaseGeometry, fill: str | None, stroke: str | None = None, width: float = 0) -> PaintedPath:
    paths = tuple(_path(ring[:-1], closed=True) for ring in outlines(region))
    return PaintedPath(paths, fill, "evenodd", stroke=stroke, stroke_width=width, line_join="round")


def lines(runs: Iterable[Sequence[Point]], stroke: str, width: float) -> PaintedPath:
    return PaintedPath(tuple(_path(run, closed=False) for run in runs), stroke=stroke, stroke_width=width)


def disc(centre: Point, radius: float) -> shapely.Polygon:
    return shapely.Point(centre).buffer(radius, quad_segs=32 if radius > 5 else 6)


def mix(start: str, end: str, share: float) -> str:
    """The colour that lies `share` of the way from one to another."""
    pairs = zip(channels(start), channels(end), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def darkness(colour: str) -> float:
    return 1 - sum(channels(colour)) / (3 * 255)


def is_grey(colour: str) -> bool:
    return len(set(channels(colour))) == 1


def _path(points: Sequence[Point], closed: bool) -> Subpath:
    return Subpath(points[0], tuple((point,) for point in points[1:]), closed)
