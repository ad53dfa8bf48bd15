"""Paints a pose or an overlay. What our SVG reader cannot draw is drawn by resvg, in the same order."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby
from typing import TYPE_CHECKING

from ...common.drawing import PaintedPath
from ...common.lengths import MM
from ...load.silhouettes import SvgFile
from ...load.svg import read_svg_document
from ..pdf.raw_canvas import RawCanvas
from ..shared.artwork import Artwork
from ..shared.bitmap import bitmap_of
from ..shared.vector import paint_shapes
from .look import Look

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

_MOST_LAYERS = 12  # each is a picture of the whole page


def paint_figure(
    canvas: Canvas, look: Look, art: SvgFile, shapes: Iterable[PaintedPath], height: float
) -> None:
    """`shapes` are those of `art` at `height` millimetres, from the middle of the page's foot."""
    runs = [(is_unread, list(run)) for is_unread, run in groupby(shapes, lambda shape: bool(shape.unread))]
    layers = [index for index, (is_unread, _) in enumerate(runs) if is_unread]
    if len(layers) > _MOST_LAYERS:
        first, last = layers[_MOST_LAYERS - 1], layers[-1] + 1
        runs[first:last] = [(True, [shape for _, run in runs[first:last] for shape in run])]
    width, raw = art.drawing.width * height / art.drawing.height, RawCanvas(canvas)
    for is_unread, run in runs:
        if not is_unread:
            paint_shapes(canvas, run)
            continue
        layer = Artwork(read_svg_document(art.source, {shape.element for shape in run}))
        bitmap = bitmap_of(layer, layer.pixel_size(width * MM, height * MM), look.colours["ink"])
        raw.place(raw.store_bitmap(bitmap), -width / 2, 0, width, height)
        look.notices.extend(problem for problem in layer.problems if problem not in look.notices)
