"""A sheet that measures how far a printer moves the second side."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...common.paper import MM, Paper
from ...common.settings import Settings
from ...impose import marks
from ...load.loose_deck import bare_game
from ...model.pieces import SHORT_EDGE
from ..pdf.opening import open_document

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

REACH = 8
"""How many millimetres of drift the scales measure, each way."""
_ARM = 45 * MM
_SCALE_AT = 26 * MM
_TEXT = 11.0


def calibration_sheet(settings: Settings) -> bytes:
    """A cross on the front shows through onto two scales on the back.

    The scales stay put, so a reading is the whole offset. A dot marks the one in use.
    """
    game, paper = bare_game("Rulepress"), settings.page
    flip = SHORT_EDGE if settings.backs == SHORT_EDGE else "long edge"
    document = open_document(game, settings, game.word("calibration title"))
    document.print_on_both_sides(long_edge=flip != SHORT_EDGE)
    with document.page(paper) as canvas:
        words = game.word("calibration front", flip=game.word(f"pieces {flip}"))
        _instructions(canvas, document.font, paper, game.word("calibration title"), words)
        marks.ruler(canvas, document.font, paper.printable.x + 36, paper.printable.y + 36)
        canvas.translate(paper.width / 2, paper.height / 2)
        canvas.setLineWidth(0.9)
        canvas.lines([(-_ARM, 0, _ARM, 0), (0, -_ARM, 0, _ARM)])
    with document.page(paper) as canvas:
        _instructions(
            canvas, document.font, paper, game.word("calibration title"), game.word("calibration back")
        )
        canvas.translate(paper.width / 2, paper.height / 2)
        right, up = settings.back_offset
        _scale(canvas, document.font, game.word("calibration right"), right, is_across=True)
        _scale(canvas, document.font, game.word("calibration up"), up, is_across=False)
    return document.finish()


def _instructions(canvas: Canvas, font: str, paper: Paper, title: str, words: str) -> None:
    room = paper.printable.grown(-min(36, paper.width / 20))
    canvas.setFont(font, 2 * _TEXT)
    canvas.drawString(room.x, room.top - 2 * _TEXT, title)
    lines = words.splitlines()
    size = min(_TEXT, room.width / max(canvas.stringWidth(line, font, 1) for line in lines))
    canvas.setFont(font, size)
    for number, line in enumerate(lines):
        canvas.drawString(room.x, room.top - 4.5 * _TEXT - 1.5 * size * number, line)


def _scale(canvas: Canvas, font: str, name: str, offset: float, *, is_across: bool) -> None:
    """Ticks for each half millimetre, with a dot at the offset in use."""
    canvas.saveState()
    canvas.translate(*((0, _SCALE_AT) if is_across else (_SCALE_AT, 0)))
    canvas.setLineWidth(0.3)

    def at(along: float, out: float) -> tuple[float, float]:
        return (along, out) if is_across else (out, along)

    canvas.setFont(font, 6)
    for half in range(-2 * REACH, 2 * REACH + 1):
        length = 14 if half % 4 == 0 else 9 if half % 2 == 0 else 5
        canvas.line(*at(half * MM / 2, 0), *at(half * MM / 2, length))
        if half % 4 == 0:
            x, y = at(half * MM / 2, 20)
            canvas.drawCentredString(x, y - 2, str(half // 2).replace("-", "−"))
    canvas.circle(*at(offset, -4), 1.2, fill=1)
    canvas.setFont(font, _TEXT)
    x, y = at(0, 34 if is_across else 50)
    canvas.drawCentredString(x, y - (0 if is_across else 3), name)
    canvas.restoreState()
