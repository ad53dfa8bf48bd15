"""The outline of each kind of SVG shape, as lines and cubic curves."""

import math
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Transform

from ...common.drawing import Point, Subpath
from ...common.limits import SVG_COORDINATE
from .elements import NotUnderstood, SvgError
from .measures import Size, length, numbers
from .path_data import read_path

SHAPES = frozenset({"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"})


def outline(element: Element, transform: Transform, viewport: Size) -> tuple[Subpath, ...]:
    """The shape's subpaths, on the page."""
    xx, xy, yx, yy, dx, dy = transform

    def place(point: complex) -> Point:
        x, y = xx * point.real + yx * point.imag + dx, xy * point.real + yy * point.imag + dy
        if not (-SVG_COORDINATE <= x <= SVG_COORDINATE and -SVG_COORDINATE <= y <= SVG_COORDINATE):
            raise SvgError("the shape lies impossibly far from the page")
        return x, y

    return tuple(read_path(_path_data(element, viewport), place))


def _path_data(element: Element, viewport: Size) -> str:
    if element.tag == "path":
        return element.get("d", "")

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
    points = " ".join(map(str, numbers(element.get("points", ""))))
    return points and "M" + points + "Z" * (element.tag == "polygon")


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
