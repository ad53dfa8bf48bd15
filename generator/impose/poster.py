"""A piece that is larger than the paper, spread over several sheets to be trimmed and joined."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ...engine.source.errors import RuleError
from ..common.paper import INCH, MM, SLACK, Box, Paper
from . import marks

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

    from ..render.pdf.document import Document

OVERLAP = 12 * MM
_FOOT = marks.RULER_HEIGHT + 4
_TARGET = 2.5 * MM


@dataclass(frozen=True)
class Tile:
    row: int
    """From 1, at the top."""
    column: int
    part: Box
    """What this sheet shows, in the piece's own coordinates."""


@dataclass(frozen=True)
class Poster:
    paper: Paper
    rows: int
    columns: int
    overlap: float
    tiles: tuple[Tile, ...]


def plan_poster(width: float, height: float, paper: Paper, overlap: float = OVERLAP) -> Poster:
    """Equal tiles, on upright or turned paper, whichever takes fewer sheets."""
    if min(paper.printable.width, paper.printable.height) - _FOOT < 2 * overlap:
        raise RuleError(f"{paper.name} paper is too small to tile a poster on")

    def counts(sheet: Paper) -> tuple[int, int]:
        room = sheet.printable
        return _count(height, room.height - _FOOT, overlap), _count(width, room.width, overlap)

    sheet = min((paper, paper.turned()), key=lambda sheet: math.prod(counts(sheet)))
    rows, columns = counts(sheet)
    across, down = (width - overlap) / columns, (height - overlap) / rows
    tiles = (
        Tile(
            row + 1,
            column + 1,
            Box(column * across, (rows - 1 - row) * down, across + overlap, down + overlap),
        )
        for row in range(rows)
        for column in range(columns)
    )
    return Poster(sheet, rows, columns, overlap, tuple(tiles))


def _count(length: float, room: float, overlap: float) -> int:
    return max(1, math.ceil((length - overlap - SLACK) / (room - overlap)))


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
                room.y + _FOOT + (room.height - _FOOT - part.height) / 2 - part.y,
            )
            canvas.saveState()
            window = canvas.beginPath()
            window.rect(*part)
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
