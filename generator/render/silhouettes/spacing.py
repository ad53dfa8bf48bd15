"""Finds room for labels in the blank paper round a figure."""

from collections.abc import Iterable

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from ....engine.toss.regions import Area, deepest_point, middle
from ...common.drawing import PaintedPath, Point

_CLEARANCE = 3.0  # mm between a label and anything else
_STEPS = 60  # places tried along each side of the sheet
_SHORTLIST = 60
_DOT_ROOM = 2.2

# The costs of a label's place, each in millimetres of extra leader line.
_ASTRAY_COST = 0.25  # for each millimetre from the part's middle
_CROSSING_COST = 3  # for each millimetre of leader over another part
_COVERING_COST = 12  # for a label on the scenery


class FreeSpace:
    """What is still free within `bounds`. Each thing placed takes its room."""

    def __init__(
        self, bounds: tuple[float, float, float, float], figure: BaseGeometry, art: Iterable[PaintedPath]
    ) -> None:
        """`art` is all that is printed, and `figure` the part of it that no label may cover."""
        self._bounds = bounds
        self._figure = figure.simplify(0.5)
        self._taken: BaseGeometry = self._figure.buffer(_CLEARANCE, quad_segs=3)
        self._lines = shapely.MultiLineString([path.points(0.5) for shape in art for path in shape.subpaths])
        shapely.prepare(self._lines)

    def place_disc(self, radius: float) -> Point:
        """The centre for a disc that is as far from the art as can be, even if it still overlaps it."""
        centres = self._centres(2 * radius, 2 * radius, _STEPS // 5)
        x, y = centres[np.argmax(shapely.distance(self._lines, shapely.points(centres)))]
        self._take(shapely.Point(x, y).buffer(radius))
        return x, y

    def place_label(self, width: float, height: float, part: Area) -> tuple[Point, Point]:
        """The label's centre, and the spot on the part that its leader runs to."""
        centres = self._centres(width, height, _STEPS)
        reach = np.array([width, height]) / 2
        boxes = shapely.box(*(centres - reach).T, *(centres + reach).T)
        shapely.prepare(self._taken)
        free = ~shapely.intersects(self._taken, boxes)
        if not free.any():
            return middle(part), middle(part)
        centres, boxes, spots = centres[free], boxes[free], self._plain_spots(part)
        costs = shapely.distance(boxes, spots) + _ASTRAY_COST * np.hypot(*(centres - middle(part)).T)
        best = np.argsort(costs, kind="stable")[:_SHORTLIST]
        costs[best] += _COVERING_COST * shapely.intersects(self._lines, boxes[best])
        leaders = shapely.shortest_line(shapely.points(centres[best]), spots)
        crossings = shapely.length(shapely.intersection(leaders, self._figure.difference(part.buffer(0.6))))
        pick = np.argmin(costs[best] + _CROSSING_COST * crossings)
        self._take(boxes[best[pick]].union(leaders[pick]))
        centre, spot = leaders[pick].coords
        return centre, spot

    def _plain_spots(self, part: Area) -> shapely.MultiPoint:
        """Places on the part where a dot would spoil no line work."""
        left, bottom, right, top = part.bounds
        x, y = np.meshgrid(np.linspace(left, right, _STEPS // 2), np.linspace(bottom, top, _STEPS // 2))
        on_part = shapely.contains_xy(part, x, y)
        inside = np.atleast_1d(np.asarray(shapely.points(x[on_part], y[on_part])))
        plain = inside[~shapely.dwithin(self._lines, inside, _DOT_ROOM)]
        return shapely.MultiPoint(list(plain) or [deepest_point(part)[0]])

    def _centres(self, width: float, height: float, steps: int) -> NDArray[np.float64]:
        left, bottom, right, top = self._bounds
        across = np.linspace(left + width / 2, right - width / 2, steps)
        up = np.linspace(bottom + height / 2, top - height / 2, steps)
        return np.stack(np.meshgrid(across, up), axis=-1).reshape(-1, 2)

    def _take(self, room: BaseGeometry) -> None:
        self._taken = self._taken.union(room.buffer(_CLEARANCE, quad_segs=3))
