"""A sheet to toss chips at: its heading and ruler, and the paper that it goes on."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct

from ....engine.source.errors import RuleError
from ...common import limits
from ...common.paper import MM, Paper, Rect, read_paper
from ...impose import marks
from ...impose.poster import Tile, plan_poster
from ..pdf.posters import print_poster
from .look import Look

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

    from ..pdf.document import Document

# In millimetres. Together they leave 247 mm of a Letter page at a 7 mm margin.
HEAD = 10.0
FOOT = 8.0
_NARROWEST = 170.0  # room for a heading, a note and the ruler
_RULER = 80.0
_LARGER_PAPERS = {"Letter": ("tabloid", "a2"), "Legal": ("tabloid", "a2"), "Tabloid": ("a2",)}


class Sheet(Struct, frozen=True):
    title: str
    text: str
    note: str
    width: float
    height: float
    """The least room that `draw` needs, in millimetres."""
    draw: Callable[[Canvas, float, float], None]
    """Fills the width and height that it is given, in millimetres from the lower left."""

    def paper(self, home: Paper, *, tiled: bool) -> Paper | None:
        """The paper that holds it whole, or None if it is to be tiled over the home paper."""
        larger = () if tiled else _LARGER_PAPERS.get(home.name, ("a3", "a2"))
        papers = [home, *(read_paper(name, home.margin) for name in larger)]
        width, height = self.size
        either_way = (way for paper in papers for way in (paper, paper.turned()))
        return next((paper for paper in either_way if paper.holds(width * MM, height * MM)), None)

    @property
    def size(self) -> tuple[float, float]:
        return max(self.width, _NARROWEST), HEAD + self.height + FOOT


def print_sheet(document: Document, sheet: Sheet, look: Look, home: Paper, *, tiled: bool) -> Paper:
    """Adds its page, or its tiles, and returns the paper that it took."""
    if paper := sheet.paper(home, tiled=tiled):
        with document.page(paper, sheet.title) as canvas:
            room = paper.printable
            canvas.translate(room.x, room.y)
            _draw(canvas, sheet, look, room.width / MM, room.height / MM)
        return paper

    width, height = sheet.size
    poster = plan_poster(width * MM, height * MM, home)
    if len(poster.tiles) > limits.SILHOUETTE_TILES:
        raise RuleError(f'"{sheet.title}" would take more than {limits.SILHOUETTE_TILES} sheets of paper')

    def label(tile: Tile) -> str:
        return look.say("silhouette tile", title=sheet.title, row=tile.row, column=tile.column)

    form = f"sheet-{document.pages}"
    with document.form(form, Rect(0, 0, width * MM, height * MM)) as canvas:
        _draw(canvas, sheet, look, width, height)
    print_poster(document, poster, lambda canvas: canvas.doForm(form), label, sheet.title)
    return poster.paper


def _draw(canvas: Canvas, sheet: Sheet, look: Look, width: float, height: float) -> None:
    marks.ruler(canvas, look.plain_font, (width - _RULER - 0.5) * MM, 0, _RULER * MM)
    canvas.scale(MM, MM)
    baseline = height - HEAD + 3
    used = look.write(canvas, sheet.title, 0.5, baseline, "title", width / 2)
    look.write(canvas, sheet.text, width - 0.5, baseline, "text", width - used - 8, align=1)
    room, advice = width - _RULER - 6, look.say("silhouette scale")
    signed = f"{look.game} · {advice}"
    look.write(canvas, sheet.note, 0.5, 4.4, "note", room)
    look.write(canvas, signed if look.width(signed, "note") <= room else advice, 0.5, 1, "note", room)
    canvas.translate(0, FOOT)
    sheet.draw(canvas, width, height - HEAD - FOOT)
