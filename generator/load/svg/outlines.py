"""The outline of each kind of SVG shape, as lines and cubic curves."""

import math
import re
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Transform
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from ...common.drawing import Point, Segment, Subpath
from ...common.limits import SVG_COORDINATE
from .elements import NotUnderstood, SvgError
from .measures import NUMBER, Size, length, numbers

SHAPES = frozenset({"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"})

_NOT_PATH_DATA = re.compile(rf"{NUMBER}|[MmLlHhVvCcSsQqTtAaZz\s,]")
_AFTER_CLOSE = re.compile(r"([Zz])(?=[\s,]*[LlHhVvCcSsQqTtAa])")


def outline(element: Element, transform: Transform, viewport: Size) -> tuple[Subpath, ...]:
    """The shape's subpaths, on the page."""
    data = _path_data(element, viewport)
    # fontTools skips what it does not understand, which would draw a different shape.
    if stray := _NOT_PATH_DATA.sub("", data):
        raise NotUnderstood(f'the path has "{stray[:20]}" among its commands and numbers')
    if data.lstrip()[:1] not in "Mm":
        raise NotUnderstood("the path does not start with a move, M")
    pen = _SubpathPen(transform)
    try:
        # After a close, SVG goes on from the same point; fontTools needs to be told so.
        parse_path(_AFTER_CLOSE.sub(r"\1m0 0", data), pen)
    except (ValueError, IndexError, ArithmeticError, TypeError):
        raise NotUnderstood("the path has a command with the wrong numbers after it") from None
    return tuple(pen.subpaths)


class _SubpathPen(BasePen):  # type: ignore[misc]
    """Collects subpaths. BasePen raises quadratic curves to cubic ones."""

    def __init__(self, transform: Transform) -> None:
        super().__init__()
        self.subpaths: list[Subpath] = []
        self._transform = transform
        self._start: Point = (0, 0)
        self._segments: list[Segment] = []

    def _place(self, point: Point) -> Point:
        x, y = self._transform.transformPoint(point)
        if not (abs(x) <= SVG_COORDINATE and abs(y) <= SVG_COORDINATE):
            raise SvgError("the shape lies impossibly far from the page")
        return x, y

    def _moveTo(self, point: Point) -> None:
        self._start = self._place(point)

    def _lineTo(self, point: Point) -> None:
        self._segments.append((self._place(point),))

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self._segments.append((self._place(first), self._place(second), self._place(end)))

    def _closePath(self) -> None:
        self._finish(closed=True)

    def _endPath(self) -> None:
        self._finish(closed=False)

    def _finish(self, closed: bool) -> None:
        if self._segments or closed:
            self.subpaths.append(Subpath(self._start, tuple(self._segments), closed))
        self._segments = []


def _path_data(element: Element, viewport: Size) -> str:
    def across(name: str, default: str = "0") -> float:
        return length(element.get(name, default), viewport[0])

    def down(name: str, default: str = "0") -> float:
        return length(element.get(name, default), viewport[1])

    rx = across("rx") if "rx" in element.attrib else down("ry")
    ry = down("ry") if "ry" in element.attrib else rx
    if min(rx, ry) < 0:
        raise NotUnderstood("a radius is below zero")
    match element.tag:
        case "rect":
            return _rectangle(across("x"), down("y"), across("width"), down("height"), rx, ry)
        case "circle":
            radius = length(element.get("r", "0"), math.hypot(*viewport) / 2**0.5)
            return _ellipse(across("cx"), down("cy"), radius, radius)
        case "ellipse":
            return _ellipse(across("cx"), down("cy"), rx, ry)
        case "line":
            return f"M{across('x1')} {down('y1')}L{across('x2')} {down('y2')}"
        case "polyline" | "polygon":
            points = " ".join(map(str, numbers(element.get("points", ""))))
            return points and "M" + points + "Z" * (element.tag == "polygon")
    return element.get("d", "")


def _rectangle(x: float, y: float, width: float, height: float, rx: float, ry: float) -> str:
    if width <= 0 or height <= 0:
        return ""
    if rx <= 0 or ry <= 0:
        return f"M{x} {y}h{width}v{height}h{-width}Z"
    rx, ry = min(rx, width / 2), min(ry, height / 2)
    arc, level, upright = f"a{rx} {ry} 0 0 1", width - 2 * rx, height - 2 * ry
    return (
        f"M{x + rx} {y}h{level}{arc} {rx} {ry}v{upright}{arc} {-rx} {ry}"
        f"h{-level}{arc} {-rx} {-ry}v{-upright}{arc} {rx} {-ry}Z"
    )


def _ellipse(x: float, y: float, rx: float, ry: float) -> str:
    if rx <= 0 or ry <= 0:
        return ""
    arc = f"A{rx} {ry} 0 0 1"
    return f"M{x + rx} {y}{arc} {x - rx} {y}{arc} {x + rx} {y}Z"
