"""Areas on the printed sheet. The only module that needs shapely, which is slow to import."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from .figures import Layer, Overlay, Point, Silhouette

Area = shapely.MultiPolygon

_SLIVER = 0.5  # mm²: a scrap smaller than this is lost under the printed outline
_ARC_STEPS = 32  # to a quarter circle: within 0.01 mm for a poker chip


class Regions:
    """What shows of each part, what the scenery covers, and where a chip touches them."""

    def __init__(self, pose: Silhouette, overlay: Overlay | None, height: float, chip: float) -> None:
        self.scenery = covered_by(overlay, height) if overlay else shapely.Polygon()
        exposed = {
            part: _without_slivers(area.difference(self.scenery))
            for part, area in _parts_of(pose, height).items()
        }
        self.parts = {part: area for part, area in exposed.items() if not area.is_empty}
        self._radius = chip / 2
        self._reaches: dict[tuple[str, ...], NDArray[np.object_]] = {}

    def touches(
        self,
        parts: tuple[str, ...],
        x: float | NDArray[np.float64],
        y: float | NDArray[np.float64],
    ) -> NDArray[np.bool_]:
        """Along the last axis: whether a chip touches each of `parts`, and then the scenery."""
        if parts not in self._reaches:
            # A disc touches an area when its centre lies in that area grown by its radius.
            areas = [*(self.parts.get(part, shapely.Polygon()) for part in parts), self.scenery]
            self._reaches[parts] = shapely.buffer(areas, self._radius, quad_segs=_ARC_STEPS)
            shapely.prepare(self._reaches[parts])
        return np.asarray(shapely.intersects_xy(self._reaches[parts], x, y))


def covered_by(overlay: Overlay, height: float) -> Area:
    """All that the overlay hides, at that size."""
    scale = height / overlay.height
    return _without_slivers(shapely.union_all([area_of(layer, scale) for layer in overlay.layers]))


def deepest_point(area: Area) -> tuple[Point, float]:
    """The centre and radius of the largest circle that fits in the area."""
    radius = shapely.maximum_inscribed_circle(area, tolerance=0.1)
    x, y = radius.coords[0]
    return (x, y), radius.length


def middle(area: Area) -> Point:
    """The area's centre of gravity or, if that lies outside it, its deepest point."""
    centre = area.centroid
    return (centre.x, centre.y) if area.contains(centre) else deepest_point(area)[0]


def outlines(area: BaseGeometry) -> tuple[tuple[Point, ...], ...]:
    """Every edge of the area, holes included, to be filled by the even-odd rule."""
    rings = shapely.get_rings(shapely.get_parts(area))
    return tuple(tuple((x, y) for x, y in shapely.get_coordinates(r).tolist()) for r in rings)


@lru_cache(maxsize=32)
def _parts_of(pose: Silhouette, height: float) -> dict[str, BaseGeometry]:
    """What shows of each part, once the shapes drawn over it are taken away."""
    areas = [area_of(layer, height / pose.height) for layer in pose.layers]
    index = shapely.STRtree(areas)
    pieces: dict[str, list[BaseGeometry]] = {}
    for depth, (layer, area) in enumerate(zip(pose.layers, areas, strict=True)):
        if layer.part is None:
            continue
        over = [
            areas[other]
            for other in index.query(area)
            if other > depth and pose.layers[other].part != layer.part
        ]
        pieces.setdefault(layer.part, []).append(area.difference(shapely.union_all(over)))
    return {part: shapely.union_all(shown) for part, shown in pieces.items()}


def area_of(layer: Layer, scale: float) -> BaseGeometry:
    """The inside of a shape as SVG fills it, though its edges cross or it has holes."""
    rings = [np.array([*ring, ring[0]]) * scale for ring in layer.rings if len(ring) > 2]
    if len(rings) == 1 and (simple := shapely.Polygon(rings[0])).is_valid:
        return simple
    edges = shapely.union_all([shapely.LineString(ring) for ring in rings])
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(edges)))
    windings = (_winding(rings, face.representative_point()) for face in faces)
    return shapely.union_all(
        [
            face
            for face, winding in zip(faces, windings, strict=True)
            if (winding % 2 if layer.even_odd else winding)
        ]
    )


def _winding(rings: Sequence[NDArray[np.float64]], point: shapely.Point) -> int:
    """How many times the rings go round the point."""
    turned = 0.0
    for ring in rings:
        bearings = np.unwrap(np.arctan2(ring[:, 1] - point.y, ring[:, 0] - point.x))
        turned += bearings[-1] - bearings[0]
    return round(turned / (2 * np.pi))


def _without_slivers(area: BaseGeometry) -> Area:
    pieces: Iterable[BaseGeometry] = shapely.get_parts(area)
    return shapely.MultiPolygon([p for p in pieces if isinstance(p, shapely.Polygon) and p.area >= _SLIVER])
