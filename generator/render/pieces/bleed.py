"""Finished art at the edge of a piece. It keeps its scale, whatever bleed is asked for."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from ...common.lengths import INCH, MM
from ...common.paper import Rect
from ...load.bitmaps import BitmapFile
from ..shared.artwork import Artwork

Side = tuple[int, int]
"""An edge or a corner of a picture: -1, 0 or 1 from left to right, and from bottom to top."""

_USUAL_BLEEDS = (INCH / 8, 0.12 * INCH, 3 * MM)
_USUAL_DPIS = (300, 600, 1200)
_LEAST, _MOST = 2.4 * MM, 3.7 * MM  # a vendor's template may serve two sizes of card that are nearly alike
_OVERLAP = 0.4  # points by which an extended edge lies under the picture, so that no hairline shows
_SLIVER = 0.2  # points at the edge of a drawing that are stretched over the bleed
_SLACK = 0.1


def guess_own_bleed(art: Artwork, trim: Rect) -> tuple[float, float]:
    """How much bleed a picture of a whole piece has, beside and above it, judging by its size and shape."""
    shape, trim_shape = art.width / art.height, trim.width / trim.height
    has_trim_shape = abs(shape / trim_shape - 1) < 0.005
    dpis = (art.content.dpi, *_USUAL_DPIS) if isinstance(art.content, BitmapFile) else (25.4,)
    for dpi in filter(None, dpis):
        across, down = (art.width * INCH / dpi - trim.width) / 2, (art.height * INCH / dpi - trim.height) / 2
        is_usual = any(abs(across - bleed) + abs(down - bleed) < 0.3 for bleed in _USUAL_BLEEDS)
        is_near = min(across, down) > _LEAST and max(across, down) < _MOST and abs(across - down) < 0.4 * MM
        if is_usual or (is_near and not has_trim_shape):
            return across, down
    for bleed in () if has_trim_shape else _USUAL_BLEEDS:
        if abs(shape * (trim.height + 2 * bleed) / (trim.width + 2 * bleed) - 1) < 0.0008:
            return bleed, bleed
    return 0, 0


def edge_strips(picture: Rect, box: Rect, bled: Rect) -> Iterator[tuple[Side, Rect]]:
    """The parts of the bleed that the picture leaves bare, on each side where it reaches its box's edge."""
    across = _spans(picture.x, picture.width, box.x, box.width, bled.x, bled.width)
    up = _spans(picture.y, picture.height, box.y, box.height, bled.y, bled.height)
    for (x_side, left, right), (y_side, bottom, top) in product(across, up):
        if x_side or y_side:
            yield (x_side, y_side), Rect(left, bottom, right - left, top - bottom)


def edge_pixels(size: tuple[int, int], side: Side) -> tuple[int, int, int, int]:
    """The outermost row, column or pixel on that side: its left, top, right and bottom."""
    (width, height), (across, up) = size, side
    left, right = {-1: (0, 1), 0: (0, width), 1: (width - 1, width)}[across]
    top, bottom = {1: (0, 1), 0: (0, height), -1: (height - 1, height)}[up]
    return left, top, right, bottom


def stretched_over(picture: Rect, side: Side, strip: Rect) -> Rect:
    """Where to draw a whole picture so that a sliver just inside its edge on that side covers the strip."""

    def along(end: int, length: float, start: float, span: float) -> tuple[float, float]:
        if not end:
            return start, span
        stretched = length * span / _SLIVER
        return start - span if end < 0 else start + 2 * span - stretched, stretched

    x, width = along(side[0], picture.width, strip.x, strip.width)
    y, height = along(side[1], picture.height, strip.y, strip.height)
    return Rect(x, y, width, height)


def _spans(
    start: float, length: float, box_start: float, box_length: float, bled_start: float, bled_length: float
) -> list[tuple[int, float, float]]:
    """Along one axis: the picture's own span, and the bare spans before and after it."""
    end, bled_end = start + length, bled_start + bled_length
    spans = [(0, start, end)]
    if bled_start + _SLACK < start < box_start + _SLACK:
        spans.append((-1, bled_start, start + _OVERLAP))
    if box_start + box_length - _SLACK < end < bled_end - _SLACK:
        spans.append((1, end - _OVERLAP, bled_end))
    return spans
