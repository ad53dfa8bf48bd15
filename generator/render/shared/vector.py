"""Paints a Drawing: on a ReportLab canvas, or as SVG text to set in a page of HTML."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from typing import TYPE_CHECKING

from ...common.drawing import CURRENT_COLOUR, Drawing, PaintedPath, Segment, Subpath, in_painting_order

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas
    from reportlab.pdfgen.pathobject import PDFPathObject

_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_FILL_RULES = {"evenodd": 0, "nonzero": 1}


def paint(
    canvas: Canvas,
    drawing: Drawing,
    x: float,
    y: float,
    width: float,
    height: float,
    *,
    colour: str = "#000000",
) -> None:
    """Fit the drawing, centred and in proportion, in the box whose lower left is at (x, y).

    The box is in the canvas's units. `colour` stands in for the drawing's `currentColor`.
    """
    scale = min(width / drawing.width, height / drawing.height)
    canvas.saveState()
    canvas.translate(x + (width - drawing.width * scale) / 2, y + (height + drawing.height * scale) / 2)
    canvas.scale(scale, -scale)
    page = canvas.beginPath()
    page.rect(0, 0, drawing.width, drawing.height)
    canvas.clipPath(page, stroke=0, fill=0)
    paint_shapes(canvas, drawing.shapes, colour=colour)
    canvas.restoreState()


def paint_shapes(canvas: Canvas, shapes: Iterable[PaintedPath], *, colour: str = "#000000") -> None:
    """Paint shapes in the canvas's present coordinates."""
    for shape in in_painting_order(shapes):
        canvas.saveState()
        if shape.fill:
            canvas.setFillColor(_ink(shape.fill, colour), _alpha(shape.fill_opacity))
        if shape.stroke:
            canvas.setStrokeColor(_ink(shape.stroke, colour), _alpha(shape.stroke_opacity))
            canvas.setLineWidth(shape.stroke_width)
            canvas.setLineCap(_CAPS[shape.line_cap])
            canvas.setLineJoin(_JOINS[shape.line_join])
            canvas.setMiterLimit(shape.mitre_limit)
            canvas.setDash(list(shape.dashes), shape.dash_phase)
        canvas.drawPath(
            _pdf_path(canvas, shape.subpaths),
            fill=int(bool(shape.fill)),
            stroke=int(bool(shape.stroke)),
            fillMode=_FILL_RULES[shape.fill_rule],
        )
        canvas.restoreState()


def inline_svg(drawing: Drawing, *, colour: str | None = None, css_class: str = "", label: str = "") -> str:
    """The drawing as an `<svg>` element of its own size, which CSS may override.

    `colour` stands in for `currentColor`, and `label` is what a screen reader says.
    """
    width, height = _number(drawing.width), _number(drawing.height)
    extras = f' class="{escape(css_class)}"' if css_class else ""
    extras += f' role="img" aria-label="{escape(label)}"' if label else ""
    paths = "".join(_svg_path(shape, colour or CURRENT_COLOUR) for shape in in_painting_order(drawing.shapes))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}mm" height="{height}mm"'
        f' viewBox="0 0 {width} {height}"{extras}>{paths}</svg>'
    )


def _ink(paint: str, current: str) -> str:
    return current if paint == CURRENT_COLOUR else paint


def _alpha(opacity: float) -> float | None:
    """None for opaque paint, which keeps transparency out of a PDF that has no need of it."""
    return opacity if opacity < 1 else None


def _pdf_path(canvas: Canvas, subpaths: Iterable[Subpath]) -> PDFPathObject:
    path = canvas.beginPath()
    for subpath in subpaths:
        path.moveTo(*subpath.start)
        for segment in subpath.segments:
            if len(segment) == 1:
                path.lineTo(*segment[0])
            else:
                path.curveTo(*segment[0], *segment[1], *segment[2])
        if subpath.closed:
            path.close()
    return path


def _svg_path(shape: PaintedPath, colour: str) -> str:
    attributes = {"d": "".join(map(_path_data, shape.subpaths)), "fill": "none"}
    if shape.fill:
        attributes["fill"] = _ink(shape.fill, colour)
        attributes["fill-rule"] = shape.fill_rule
        if shape.fill_opacity < 1:
            attributes["fill-opacity"] = _number(shape.fill_opacity)
    if shape.stroke:
        attributes["stroke"] = _ink(shape.stroke, colour)
        attributes["stroke-width"] = _number(shape.stroke_width)
        attributes["stroke-linecap"] = shape.line_cap
        attributes["stroke-linejoin"] = shape.line_join
        attributes["stroke-miterlimit"] = _number(shape.mitre_limit)
        if shape.stroke_opacity < 1:
            attributes["stroke-opacity"] = _number(shape.stroke_opacity)
        if shape.dashes:
            attributes["stroke-dasharray"] = " ".join(map(_number, shape.dashes))
            attributes["stroke-dashoffset"] = _number(shape.dash_phase)
    return "<path" + "".join(f' {k}="{escape(v)}"' for k, v in attributes.items()) + "/>"


def _path_data(subpath: Subpath) -> str:
    steps: list[tuple[str, Segment]] = [("M", (subpath.start,))]
    steps += [("L" if len(points) == 1 else "C", points) for points in subpath.segments]
    data = "".join(
        letter + " ".join(f"{_number(x)} {_number(y)}" for x, y in points) for letter, points in steps
    )
    return data + "Z" * subpath.closed


def _number(value: float) -> str:
    return f"{value:.3f}".rstrip("0").rstrip(".")
