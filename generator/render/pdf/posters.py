"""Prints a piece that is larger than the paper on several sheets, with marks for joining them."""

from __future__ import annotations

from collections.abc import Callable

from reportlab.pdfgen.canvas import Canvas

from ...common.paper import INCH, MM
from ...impose import marks
from ...impose.poster import FOOT, Poster, Tile
from .document import Document

_TARGET = 2.5 * MM


def print_poster(
    document: Document,
    poster: Poster,
    draw: Callable[[Canvas], object],
    label: Callable[[Tile], str],
    bookmark: str = "",
) -> None:
    """Adds a page for each tile. `draw` paints the whole piece with its lower left corner at 0, 0.

    A sheet is trimmed along its dashed lines, at its top and left, and laid over its neighbours so
    that the halves of each target meet.
    """
    room = poster.paper.printable
    for tile in poster.tiles:
        with document.page(poster.paper, bookmark if tile is poster.tiles[0] else "") as canvas:
            length = min(4 * INCH, room.width * 0.4)
            marks.ruler(canvas, document.font, room.right - length, room.y, length)
            marks.caption(canvas, document.font, label(tile), room.x, room.y + 8, room.width - length - 8)
            part = tile.part
            canvas.translate(
                room.x + (room.width - part.width) / 2 - part.x,
                room.y + FOOT + (room.height - FOOT - part.height) / 2 - part.y,
            )
            canvas.saveState()
            window = canvas.beginPath()
            window.rect(part.x, part.y, *part.size)
            canvas.clipPath(window, stroke=0, fill=0)
            draw(canvas)
            canvas.restoreState()
            _joins(canvas, poster, tile)


def _joins(canvas: Canvas, poster: Poster, tile: Tile) -> None:
    """Each join runs down the middle of an overlap, so both sheets carry the same targets."""
    part, half = tile.part, poster.overlap / 2
    for joined, trimmed, line in (
        (tile.column > 1, True, (part.x + half, part.y, part.x + half, part.top)),
        (tile.row > 1, True, (part.x, part.top - half, part.right, part.top - half)),
        (tile.column < poster.columns, False, (part.right - half, part.y, part.right - half, part.top)),
        (tile.row < poster.rows, False, (part.x, part.y + half, part.right, part.y + half)),
    ):
        if not joined:
            continue
        if trimmed:
            with marks.hairline(canvas, dash=(3, 2)):
                canvas.line(*line)
        for share in (0.12, 0.5, 0.88):
            _target(canvas, line[0] + share * (line[2] - line[0]), line[1] + share * (line[3] - line[1]))


def _target(canvas: Canvas, x: float, y: float) -> None:
    with marks.hairline(canvas, grey=0.1):
        canvas.setFillGray(1)
        canvas.circle(x, y, _TARGET * 0.7, fill=1)
        canvas.lines([(x - _TARGET, y, x + _TARGET, y), (x, y - _TARGET, x, y + _TARGET)])
