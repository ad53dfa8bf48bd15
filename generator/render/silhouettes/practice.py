"""The practice target: rings to toss at, so that a table can measure its own scatter."""

from __future__ import annotations

from typing import TYPE_CHECKING

import shapely

from ...model.silhouettes import SilhouetteSet
from ..shared.vector import paint_shapes
from .look import Look
from .poses import chip_circle
from .shapes import area, disc, lines, mix
from .sheet import Sheet

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

# In millimetres.
_PANEL = 56.0
_GAP = 6.0
_BOX = 17.0


def practice_sheet(silhouettes: SilhouetteSet, look: Look) -> Sheet:
    rings, chip = silhouettes.practice_rings, silhouettes.chip
    blanks = ",".join(["__"] * (len(rings) + 1))
    panel = max(_PANEL, chip + _GAP)

    def draw(canvas: Canvas, width: float, height: float) -> None:
        _rings(canvas, look, rings, width / 2, (height + panel) / 2)
        chip_circle(canvas, look, width - chip / 2 - 1, panel / 2 + 1, chip)
        room = width - chip - 2 * _GAP
        for row, step in enumerate(("toss", "count", "use")):
            words = look.say(f"practice {step}", tosses=silhouettes.practice_tosses, counts=blanks)
            look.write(canvas, f"{row + 1}. {words}", 0.5, panel - 6 - 6 * row, "text", room)
        _tallies(canvas, look, len(rings), room)

    return Sheet(
        title=look.say("practice title"),
        text=look.say("practice text"),
        note=look.say("practice note", radii=", ".join(f"{ring:g}" for ring in rings)),
        width=2 * rings[-1] + _GAP,
        height=2 * rings[-1] + _GAP + panel,
        draw=draw,
    )


def _rings(canvas: Canvas, look: Look, rings: tuple[float, ...], x: float, y: float) -> None:
    colours = look.colours
    for index, radius in reversed(list(enumerate(rings))):
        fill = colours["paper"] if index % 2 else colours["tint"]
        if index == 0:
            fill = mix(colours["tint"], colours["accent"], 0.3)
        paint_shapes(canvas, [area(disc((x, y), radius), fill, colours["ink"], 0.6)])
    cross = [[(x - 4, y), (x + 4, y)], [(x, y - 4), (x, y + 4)]]
    paint_shapes(canvas, [lines(cross, colours["ink"], 0.5)])
    for number, (inner, outer) in enumerate(zip((4, *rings), rings, strict=False), 1):
        for side in (-1, 1):
            middle = x + side * (inner + outer) / 2
            look.write(canvas, str(number), middle, y - 2.4, "title", max(3, outer - inner), align=0.5)


def _tallies(canvas: Canvas, look: Look, rings: int, room: float) -> None:
    names = [look.say("practice ring", number=number + 1) for number in range(rings)]
    names.append(look.say("practice outside"))
    step = room / len(names)
    for index, name in enumerate(names):
        left = 0.5 + index * step
        box = shapely.box(left, _GAP, left + step * 0.92, _GAP + _BOX)
        paint_shapes(canvas, [area(box, None, look.colours["muted"], 0.3)])
        look.write(canvas, name.upper(), left + step * 0.46, _GAP + _BOX + 2, "label", step * 0.9, align=0.5)
