"""What is printed around the pieces: cut guides, fold lines, captions and a ruler."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from ..common.lengths import millimetres
from ..common.nets import Net
from ..common.outlines import Outline, outline_of, path_of
from ..common.paper import INCH, MM, SLACK, Paper, Rect

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

Line = tuple[float, float, float, float]
Span = tuple[float, float]

CAPTION_SIZE = 7.0
RULER_HEIGHT = 20.0
EDGE_CAPTION_HEIGHT = 7.0
_SCALE = 50 * MM
_GUIDE = 2.8 * MM
_GUIDE_GAP = 1 * MM
_SHORTEST_TICK = 0.8 * MM
_CROSS = 1.2 * MM
_GREY = 0.35
_HAIR = 0.3


@contextmanager
def hairline(canvas: Canvas, dash: Sequence[float] = (), grey: float = _GREY) -> Iterator[None]:
    canvas.saveState()
    canvas.setLineWidth(_HAIR)
    canvas.setStrokeGray(grey)
    canvas.setFillGray(grey)
    canvas.setDash(list(dash))
    yield
    canvas.restoreState()


def cut_guides(
    canvas: Canvas, paper: Paper, trims: Sequence[Rect], bleed: float = 0, *, crosses: bool = False
) -> None:
    """Marks for a grid of pieces: ticks around it, and in any space between the pieces.

    `crosses` adds a mark at every corner. Those stay on the paper when a guillotine has cut off the
    ticks, but they also leave a trace on the cards.
    """
    _stroke(canvas, _grid_ticks(paper, tuple(trims), bleed))
    if crosses:
        _stroke(canvas, _crosses(paper, tuple(trims)))


def cut_lines(canvas: Canvas, outlines: Sequence[Outline]) -> None:
    """For pieces that stand in no grid, and are cut out one by one."""
    _stroke(canvas, " ".join(map(path_of, outlines)))


def net_lines(canvas: Canvas, net: Net, font: str, glue: str) -> None:
    """A net's solid cut line and dashed folds, and the word `glue` on the flap that needs it."""
    cut_lines(canvas, [outline_of(net.shape, net.size)])
    with hairline(canvas, dash=(3, 2)):
        canvas.lines([(*start, *end) for start, end in net.folds])
        if net.glue:
            canvas.translate(net.glue.x + net.glue.width / 2, net.glue.y + net.glue.height / 2)
            canvas.rotate(90)
            canvas.setFont(font, CAPTION_SIZE)
            canvas.drawCentredString(0, -CAPTION_SIZE / 4, glue)


def _stroke(canvas: Canvas, path: str) -> None:
    if path:
        canvas.addLiteral(f"q {_HAIR} w {_GREY} G {path} S Q")


def _path(lines: Iterable[Line]) -> str:
    return " ".join("{:.2f} {:.2f} m {:.2f} {:.2f} l".format(*line) for line in lines)


@lru_cache(maxsize=16)  # nearly every page of a deck has the same marks
def _grid_ticks(paper: Paper, trims: tuple[Rect, ...], bleed: float) -> str:
    columns = sorted({(round(box.x, 2), round(box.right, 2)) for box in trims})
    rows = sorted({(round(box.y, 2), round(box.top, 2)) for box in trims})
    room, lines = paper.printable, list[Line]()
    for start, end in _ticks(columns, room.x, room.right, bleed):
        lines += [(start, y, end, y) for y in _edges(rows)]
    for start, end in _ticks(rows, room.y, room.top, bleed):
        lines += [(x, start, x, end) for x in _edges(columns)]
    return _path(lines)


@lru_cache(maxsize=16)
def _crosses(paper: Paper, trims: tuple[Rect, ...]) -> str:
    room, lines = paper.printable, list[Line]()
    corners = {(round(x, 2), round(y, 2)) for b in trims for x in (b.x, b.right) for y in (b.y, b.top)}
    for x, y in sorted(corners):
        lines.append((max(x - _CROSS, room.x), y, min(x + _CROSS, room.right), y))
        lines.append((x, max(y - _CROSS, room.y), x, min(y + _CROSS, room.top)))
    return _path(lines)


def _edges(spans: Sequence[Span]) -> list[float]:
    return sorted({edge for span in spans for edge in span})


def _ticks(pieces: Sequence[Span], least: float, most: float, bleed: float) -> Iterator[Span]:
    """Where to mark a cut that runs past `pieces`, between the `least` and `most` that can be printed."""
    for edge, limit, outwards in ((pieces[0][0], least, -1), (pieces[-1][1], most, 1)):
        room = abs(limit - edge)
        if room < _SHORTEST_TICK:
            # The pieces reach the margin, so the only place for a mark is on the cut itself.
            yield edge, edge - outwards * _CROSS
        else:
            clear = max(0, min(bleed + _GUIDE_GAP, room - _GUIDE))
            yield edge + outwards * clear, edge + outwards * min(room, clear + _GUIDE)
    for (_, end), (start, _) in pairwise(pieces):
        if start - end >= _SHORTEST_TICK:
            clear = min(_GUIDE_GAP, (start - end) / 4)
            yield end + clear, start - clear


def fold_line(canvas: Canvas, line: Line) -> None:
    with hairline(canvas, dash=(4, 2, 1, 2)):
        canvas.line(*line)


def caption(canvas: Canvas, font: str, words: str, x: float, y: float, width: float) -> None:
    """One small line from `x`, `y`, made smaller if it would be wider than `width`."""
    size = min(CAPTION_SIZE, width / max(canvas.stringWidth(words, font, 1), SLACK))
    with hairline(canvas):
        canvas.setFont(font, size)
        canvas.drawString(x, y, words)


def edge_caption(canvas: Canvas, font: str, paper: Paper, words: str, taken: Sequence[Rect]) -> None:
    """A caption and a bar of known length, along whichever edge of the page the pieces leave free."""
    room = paper.printable
    below, beside = min(box.y for box in taken) - room.y, room.right - max(box.right for box in taken)
    sideways = below < EDGE_CAPTION_HEIGHT + _GUIDE + _GUIDE_GAP and beside > below
    # Where the pieces fill the page, the margin is the only place left, and it may not print.
    out = max(0, EDGE_CAPTION_HEIGHT + 1 - (beside if sideways else below))
    length = room.height if sideways else room.width
    with hairline(canvas):
        canvas.translate(*((room.right + out, room.y) if sideways else (room.x, room.y - out)))
        canvas.rotate(90 if sideways else 0)
        if length > 2 * _SCALE:
            start = length - _SCALE
            canvas.lines([(start, 3, length, 3), (start, 0, start, 6), (length, 0, length, 6)])
            canvas.setFont(font, CAPTION_SIZE)
            canvas.drawRightString(start - 3, 1.5, millimetres(_SCALE))
            length = start - 30
        caption(canvas, font, words, 0, 1.5, length)


def ruler(canvas: Canvas, font: str, x: float, y: float, length: float = 4 * INCH) -> None:
    """Centimetres above a line and inches below it, in a box `RULER_HEIGHT` high from `x`, `y`."""
    middle = y + RULER_HEIGHT / 2
    lines: list[Line] = [(x, middle, x + length, middle)]
    with hairline(canvas, grey=0.15):
        canvas.setFont(font, 5.5)
        for step, per_unit, unit, way in ((MM, 10, "cm", 1), (INCH / 8, 8, "in", -1)):
            for tick in range(int(length / step + SLACK) + 1):
                whole, part = divmod(tick, per_unit)
                reach = 9 if part == 0 else 4 if part * 2 == per_unit else 2.5
                lines.append((x + tick * step, middle, x + tick * step, middle + way * reach))
                if tick == 0:
                    canvas.drawString(x + 1.5, middle - 2 + way * 7, unit)
                elif part == 0:
                    canvas.drawRightString(x + tick * step - 1, middle - 2 + way * 7, str(whole))
        canvas.lines(lines)
