"""Rectangular clips. Design tools put one around most drawings, and it usually cuts nothing off."""

from fontTools.misc.transform import Transform

from ...common.drawing import PaintedPath, Point
from . import measures
from .elements import NotUnderstood
from .outlines import SHAPES, outline
from .svg_file import ParsedSvg

Bounds = tuple[float, float, float, float]
"""Left, top, right and bottom, on the page."""

_SLACK = 1e-3  # of the page's larger side


def clip_bounds(link: str, svg: ParsedSvg, transform: Transform, viewport: measures.Size) -> Bounds:
    """The rectangle of the clip that `link` names. Raises `NotUnderstood` for any other kind of clip."""
    clip = svg.linked(link)
    if clip is None or clip.tag != "clipPath" or len(clip) != 1 or clip[0].tag not in SHAPES:
        raise NotUnderstood("a clip")
    for settings in map(svg.settings, (clip, clip[0])):
        is_relative = settings.get("clipPathUnits") == "objectBoundingBox"
        if is_relative or not settings.keys().isdisjoint(("clip-path", "display", "visibility")):
            raise NotUnderstood("a clip")
        transform = transform.transform(measures.transform_of(settings, viewport))
    paths = outline(clip[0], transform, viewport)
    if len(paths) != 1 or any(len(segment) > 1 for segment in paths[0].segments):
        raise NotUnderstood("a clip")
    return _rectangle(list(paths[0].points()))


def viewport_bounds(size: measures.Size, transform: Transform) -> Bounds:
    """The rectangle that an inner <svg> or a symbol clips its contents to."""
    width, height = size
    return _rectangle(transform.transformPoints([(0, 0), (width, 0), (width, height), (0, height)]))


def is_cut(shape: PaintedPath, clip: Bounds, page: Bounds) -> bool:
    """Whether the clip hides any part of the shape that is on the page."""
    slack = max(page) * _SLACK
    xs, ys = zip(*(point for path in shape.subpaths for point in path.points(slack)), strict=True)
    reach = shape.stroke_width / 2 * (1 if shape.line_join == "round" else 2**0.5)
    return (
        max(min(xs) - reach, page[0]) < clip[0] - slack
        or max(min(ys) - reach, page[1]) < clip[1] - slack
        or min(max(xs) + reach, page[2]) > clip[2] + slack
        or min(max(ys) + reach, page[3]) > clip[3] + slack
    )


def _rectangle(points: list[Point]) -> Bounds:
    corners = list(dict.fromkeys((round(x, 5), round(y, 5)) for x, y in points))
    sides = zip(corners, corners[1:] + corners[:1], strict=True)
    if len(corners) != 4 or not all(a[0] == b[0] or a[1] == b[1] for a, b in sides):
        raise NotUnderstood("a clip")
    xs, ys = zip(*corners, strict=True)
    return min(xs), min(ys), max(xs), max(ys)
