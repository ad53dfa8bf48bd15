"""Where a box with a shape lies on a piece, and the paths that follow its edge."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from ...common.drawing import Point
from ...common.lengths import Size
from ...common.outlines import (
    Outline,
    PieceShape,
    PolygonShape,
    fitted_size,
    inscribed_circle,
    outline_of,
    path_of,
)
from ...common.paper import Rect
from .paths import outline

_ROOM_IN_THE_MIDDLE = 0.75  # of the radius of the largest circle that a shape holds


class ShapedArea(NamedTuple):
    shape: PieceShape
    rect: Rect
    """The smallest rectangle around the shape."""

    @property
    def rect_for_text(self) -> Rect:
        """In a polygon, the square around its inscribed circle: what suits a circle suits it too."""
        if not isinstance(self.shape, PolygonShape):
            return self.rect
        corners = outline_of(self.shape, Size(self.rect.width, self.rect.height))
        if not (circle := inscribed_circle(corners) if self.shape.proportions else _circle_aside(corners)):
            return self.rect
        (x, y), radius = circle
        return Rect(self.rect.x + x - radius, self.rect.y + y - radius, 2 * radius, 2 * radius)

    def path_near(self, rect: Rect) -> str:
        """The path of a polygon or an ellipse, drawn as far inside or outside its edge as `rect` lies."""
        if not isinstance(self.shape, PolygonShape):
            return outline(rect, rect.width / 2, rect.height / 2)
        own = self.rect
        beyond = max(rect.width - own.width, rect.height - own.height) / 2
        return path_of(outline_of(self.shape, own.size, beyond), own.x, own.y)


def shaped_area(shape: PieceShape, room: Rect) -> ShapedArea:
    size = fitted_size(shape, room.size)
    return ShapedArea(shape, room if size == room.size else room.centred(*size))


@lru_cache(maxsize=64)
def _circle_aside(corners: Outline) -> tuple[Point, float] | None:
    """The largest circle in a shape such as an L, whose middle has little room. None for any other."""
    import shapely

    polygon = shapely.Polygon(corners).buffer(0)  # mends sides that cross
    radius, middle = shapely.maximum_inscribed_circle(polygon), polygon.envelope.centroid
    if polygon.contains(middle.buffer(radius.length * _ROOM_IN_THE_MIDDLE)):
        return None
    x, y = radius.coords[0]
    return (x, y), radius.length
