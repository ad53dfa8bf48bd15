"""Draws a clock, for a line of text or for a box of a layout."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

from ...common.drawing import Drawing, PaintedPath, Point, Segment, Subpath

CLOCK_SIZE = 16.0
"""In millimetres. The drawing is a vector, so it scales to any other size."""
_RIM, _SPOKE = 0.6, 0.35
_CENTRE = CLOCK_SIZE / 2
_RADIUS = _CENTRE - _RIM / 2


def clock_picture(segments: int, filled: int, colours: Mapping[Any, str], weight: float = 1) -> Drawing:
    """The first `filled` segments, clockwise from the top, are in the theme's accent colour.

    `weight` scales the lines. At 1 they suit a clock as small as a letter.
    """
    step, centre = math.tau / segments, (_CENTRE, _CENTRE)
    rim = Subpath(_on_rim(0), _arc(math.tau), closed=True)
    shapes = [PaintedPath((rim,), fill=colours["paper"])]
    if filled:
        wedge = Subpath(centre, ((_on_rim(0),), *_arc(filled * step)), closed=True)
        shapes.append(PaintedPath((wedge,), fill=colours["accent"]))
    for n in range(segments if segments > 1 else 0):
        # A dark spoke would not show between two filled segments.
        colour = colours["paper" if 0 < n < filled or filled == segments else "ink"]
        spoke = Subpath(centre, ((_on_rim(n * step),),), closed=False)
        shapes.append(PaintedPath((spoke,), stroke=colour, stroke_width=_SPOKE * weight, line_cap="round"))
    shapes.append(PaintedPath((rim,), stroke=colours["ink"], stroke_width=_RIM * weight))
    return Drawing(CLOCK_SIZE, CLOCK_SIZE, tuple(shapes))


def _on_rim(angle: float, ahead: float = 0) -> Point:
    """The point at `angle` clockwise from the top, moved `ahead` along the tangent there."""
    sine, cosine = math.sin(angle), math.cos(angle)
    return _CENTRE + _RADIUS * sine + ahead * cosine, _CENTRE - _RADIUS * cosine + ahead * sine


def _arc(angle: float) -> tuple[Segment, ...]:
    """Clockwise from the top, as four cubic curves."""
    step = angle / 4
    handle = _RADIUS * 4 / 3 * math.tan(step / 4)
    return tuple(
        (_on_rim(n * step, handle), _on_rim((n + 1) * step, -handle), _on_rim((n + 1) * step))
        for n in range(4)
    )
