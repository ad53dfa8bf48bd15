"""Finds room for labels in the blank paper round a figure."""

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from ....engine.geometry.regions import Area, deepest_point, middle
from ...drawing import Point

_CLEARANCE = 3.0  # mm between a label and anything else
_STEPS = 60  # places tried along each side of the sheet
_SHORTLIST = 80
_CROSSING_COST = 3  # a leader's millimetre over other art counts as this many over blank paper


class Blank:
    """What is still free within `bounds`. Each thing placed takes its room."""

    def __init__(self, bounds: tuple[float, float, float, float], art: BaseGeometry) -> None:
        self._bounds = bounds
        self._art = art.simplify(0.5)
        self._taken = self._art.buffer(_CLEARANCE, quad_segs=3)

    def place_disc(self, radius: float) -> Point:
        """As far from the figure as can be, whether or not that is clear of it."""
        centres = self._centres(2 * radius, 2 * radius)
        shapely.prepare(self._taken)
        x, y = centres[np.argmax(shapely.distance(self._taken, shapely.points(centres)))]
        self._take(shapely.Point(x, y).buffer(radius))
        return x, y

    def place_label(self, width: float, height: float, part: Area) -> tuple[Point, Point]:
        """The label's centre, and the spot on the part that its leader runs to."""
        deepest, depth = deepest_point(part)
        core = part.buffer(-min(3.5, depth * 0.7)).simplify(0.3)
        centres = self._centres(width, height)
        reach = np.array([width, height]) / 2
        boxes = shapely.box(*(centres - reach).T, *(centres + reach).T)
        shapely.prepare(self._taken)
        free = ~shapely.intersects(self._taken, boxes)
        if not free.any():
            return deepest, deepest
        centres, boxes = centres[free], boxes[free]
        costs = shapely.distance(boxes, core) + 0.25 * np.hypot(*(centres - middle(part)).T)
        best = np.argsort(costs, kind="stable")[:_SHORTLIST]
        leaders = shapely.shortest_line(shapely.points(centres[best]), core)
        crossings = shapely.length(shapely.intersection(leaders, self._art.difference(part.buffer(0.6))))
        pick = np.argmin(costs[best] + _CROSSING_COST * crossings)
        self._take(boxes[best[pick]].union(leaders[pick]))
        centre, spot = leaders[pick].coords
        return centre, spot

    def _centres(self, width: float, height: float) -> NDArray[np.float64]:
        left, bottom, right, top = self._bounds
        across = np.linspace(left + width / 2, right - width / 2, _STEPS)
        up = np.linspace(bottom + height / 2, top - height / 2, _STEPS)
        return np.stack(np.meshgrid(across, up), axis=-1).reshape(-1, 2)

    def _take(self, room: BaseGeometry) -> None:
        self._taken = self._taken.union(room.buffer(_CLEARANCE, quad_segs=3))
