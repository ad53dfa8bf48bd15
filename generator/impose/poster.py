"""A piece that is larger than the paper, spread over several sheets to be trimmed and joined."""

from __future__ import annotations

import math

from msgspec import Struct

from ...engine.source.errors import RuleError
from ..common.paper import MM, SLACK, Paper, Rect
from . import marks

OVERLAP = 12 * MM
FOOT = marks.RULER_HEIGHT + 4


class Tile(Struct, frozen=True):
    row: int
    """From 1, at the top."""
    column: int
    part: Rect
    """What this sheet shows, in the piece's own coordinates."""


class Poster(Struct, frozen=True):
    paper: Paper
    rows: int
    columns: int
    overlap: float
    tiles: tuple[Tile, ...]


def plan_poster(width: float, height: float, paper: Paper, overlap: float = OVERLAP) -> Poster:
    """Equal tiles, on upright or turned paper, whichever takes fewer sheets."""
    if min(paper.printable.width, paper.printable.height) - FOOT < 2 * overlap:
        raise RuleError(f"{paper.name} paper is too small to tile a poster on")

    def counts(sheet: Paper) -> tuple[int, int]:
        room = sheet.printable
        return _count(height, room.height - FOOT, overlap), _count(width, room.width, overlap)

    sheet = min((paper, paper.turned()), key=lambda sheet: math.prod(counts(sheet)))
    rows, columns = counts(sheet)
    across, down = (width - overlap) / columns, (height - overlap) / rows
    tiles = (
        Tile(
            row + 1,
            column + 1,
            Rect(column * across, (rows - 1 - row) * down, across + overlap, down + overlap),
        )
        for row in range(rows)
        for column in range(columns)
    )
    return Poster(sheet, rows, columns, overlap, tuple(tiles))


def _count(length: float, room: float, overlap: float) -> int:
    return max(1, math.ceil((length - overlap - SLACK) / (room - overlap)))
