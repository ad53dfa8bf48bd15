"""Equal pieces in rows and columns, and where their backs must go."""

from __future__ import annotations

from msgspec import Struct
from msgspec.structs import replace

from ..common.paper import MM, SLACK, Paper, Rect
from .marks import Line

MOST_IN_A_LINE = 400
"""Bounds the work for pieces that are absurdly small."""
FOLD_GAP = 3 * MM
"""Between a fold and the pieces on either side of it, since thick card takes up room as it bends."""


class PageSlot(Struct, frozen=True):
    """Where a piece's trimmed edge lies on a page."""

    box: Rect
    upside_down: bool = False

    def moved(self, right: float, up: float) -> PageSlot:
        return PageSlot(replace(self.box, x=self.box.x + right, y=self.box.y + up), self.upside_down)


class Grid(Struct, frozen=True):
    paper: Paper
    boxes: tuple[Rect, ...]
    """In reading order. There are none if the piece does not fit."""
    fold: Line | None = None


def plan_grid(
    width: float, height: float, paper: Paper, *, bleed: float = 0, gap: float = 0, fold: bool = False
) -> Grid:
    """The fullest grid, on upright or turned paper. With `fold`, half of the page is kept for backs."""
    grids = []
    for sheet in (paper, paper.turned()):
        for room, line in rooms(sheet, fold):
            grids.append(Grid(sheet, _fill(room, width, height, bleed, gap, line), line))
    return max(grids, key=lambda grid: len(grid.boxes))


def rooms(paper: Paper, fold: bool) -> list[tuple[Rect, Line | None]]:
    """Where fronts may go: the whole page, or one side of either fold."""
    if not fold:
        return [(paper.printable, None)]
    room, x, y = paper.printable, paper.width / 2, paper.height / 2
    return [
        (replace(room, width=room.width / 2 - FOLD_GAP), (x, room.y, x, room.top)),
        (replace(room, y=y + FOLD_GAP, height=room.height / 2 - FOLD_GAP), (room.x, y, room.right, y)),
    ]


def _fill(
    room: Rect, width: float, height: float, bleed: float, gap: float, fold: Line | None
) -> tuple[Rect, ...]:
    across, down = width + 2 * bleed + gap, height + 2 * bleed + gap
    columns, rows = int((room.width + gap + SLACK) / across), int((room.height + gap + SLACK) / down)
    columns, rows = min(columns, MOST_IN_A_LINE), min(rows, MOST_IN_A_LINE)
    spare_x, spare_y = room.width + gap - columns * across, room.height + gap - rows * down
    # The nearer a piece is to the fold, the less a crooked fold moves its back.
    left = room.x + bleed + spare_x * (1 if fold and is_upright(fold) else 0.5)
    top = room.top - bleed - spare_y * (1 if fold and not is_upright(fold) else 0.5)
    return tuple(
        Rect(left + column * across, top - row * down - height, width, height)
        for row in range(rows)
        for column in range(columns)
    )


def is_upright(line: Line) -> bool:
    return line[0] == line[2]


def flips_sideways(paper: Paper, long_edge: bool) -> bool:
    """Whether the sheet turns like a book's page, as opposed to a calendar's."""
    return long_edge != paper.is_landscape


def behind(front: PageSlot, paper: Paper, sideways: bool, offset: tuple[float, float] = (0, 0)) -> PageSlot:
    """The slot that backs onto `front`: its mirror image about the page's centre. Art is never mirrored."""
    box = front.box
    x, y = (paper.width - box.right, box.y) if sideways else (box.x, paper.height - box.top)
    return PageSlot(replace(box, x=x + offset[0], y=y + offset[1]), upside_down=front.upside_down == sideways)
