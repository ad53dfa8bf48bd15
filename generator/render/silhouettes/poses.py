"""The sheet for one pose: the figure, its labels, and the scales that scenery is lined up on."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import shapely

from ....engine.source.places import Text
from ....engine.toss import Target
from ...common.drawing import Point
from ...load.silhouettes import art_of
from ...model.silhouettes import SilhouetteSet
from ..shared.vector import paint_shapes
from .decoration import paint_figure
from .inking import inked_pose, part_colours
from .look import Look, title_of
from .shapes import area, disc, lines
from .sheet import Sheet
from .spacing import FreeSpace

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

# In millimetres.
BELOW_GROUND = 6.0
_SIDE = 5.0
_ABOVE = 0.5
_TICK, _NUMBERED = 10, 50
_LABEL_HEIGHT = 6.4
_LABEL_WIDEST = 45.0
_CHIP_WORDS = 30.0


def pose_sheet(silhouettes: SilhouetteSet, target: Target, look: Look, *, solid: bool) -> Sheet:
    picture = silhouettes.poses[Text(target.pose.name)]
    drawing = art_of(picture).drawing

    def draw(canvas: Canvas, width: float, height: float) -> None:
        hues = part_colours(silhouettes, look.colours)
        canvas.translate(width / 2, BELOW_GROUND)
        reach, top = width / 2 - 0.5, height - BELOW_GROUND - _ABOVE
        _scales(canvas, look, reach, top)
        art = list(inked_pose(drawing, target, hues, look.colours, solid=solid))
        with _within_frame(canvas, reach, top):
            paint_figure(canvas, look, art_of(picture), art, target.height)
        figure = shapely.union_all(list(target.regions.parts.values()))
        blank = FreeSpace((9 - reach, 4, reach - 3, top - 3), figure, art)
        chip_circle(canvas, look, *blank.place_disc(target.chip / 2), target.chip)
        for part in target.exposed:
            _label(canvas, look, blank, target, part)

    return Sheet(
        title=picture.title or title_of(target.pose.name),
        text=picture.text or "",
        note=look.say("silhouette note", size=target.size),
        width=drawing.width * target.height / drawing.height + 2 * _SIDE,
        height=BELOW_GROUND + target.height + _ABOVE,
        draw=draw,
    )


def centre_mark(canvas: Canvas, look: Look) -> None:
    """An arrowhead under the ground line. The figure and every overlay carry the same one."""
    head = shapely.Polygon([(0, 0), (-2, -3.2), (2, -3.2)])
    stem = lines([[(0, -3), (0, -BELOW_GROUND - 1.5)]], look.colours["ink"], 0.3)
    paint_shapes(canvas, [area(head, look.colours["ink"]), stem])


@contextmanager
def _within_frame(canvas: Canvas, reach: float, top: float) -> Iterator[None]:
    """Clips what the block draws, since decoration may have been left lying off the drawing's page."""
    canvas.saveState()
    frame = canvas.beginPath()
    frame.rect(-reach, -1, 2 * reach, top + 2)
    canvas.clipPath(frame, stroke=0, fill=0)
    yield
    canvas.restoreState()


def _scales(canvas: Canvas, look: Look, reach: float, top: float) -> None:
    """A frame, marked in the millimetres that an example gives a landing point in."""
    across = range(-int(reach - 4) // _TICK * _TICK + _TICK, int(reach - 4), _TICK)
    up = range(_TICK, int(top - 2), _TICK)
    frame = [(-reach, 0), (-reach, top), (reach, top), (reach, 0)]
    ticks: list[list[Point]] = [[(x, 0), (x, -1.5)] for x in across]
    ticks += [[(side * reach, y), (side * (reach - 1.5), y)] for y in up for side in (-1, 1)]
    ground = lines([[(-reach, 0), (reach, 0)]], look.colours["muted"], 0.5)
    paint_shapes(canvas, [lines([frame, *ticks], look.colours["line"], 0.3), ground])
    for x in across:
        if x and x % _NUMBERED == 0:
            look.write(canvas, str(x).replace("-", "−"), x, -4.2, "note", _TICK, align=0.5)
    for y in up:
        if y % _NUMBERED == 0:
            look.write(canvas, str(y), 2.2 - reach, y - 0.8, "note", _TICK)
    centre_mark(canvas, look)


def chip_circle(canvas: Canvas, look: Look, x: float, y: float, chip: float) -> None:
    """A circle to lay a real chip on, to check that the print is true to size."""
    paint_shapes(canvas, [area(disc((x, y), chip / 2), None, look.colours["muted"], 0.25)])
    room = max(chip * 0.9, _CHIP_WORDS)
    look.write(canvas, look.say("silhouette chip"), x, y + 0.8, "note", room, align=0.5)
    look.write(canvas, f"{chip:g} mm", x, y - 2.8, "note", room, align=0.5)


def _label(canvas: Canvas, look: Look, blank: FreeSpace, target: Target, part: str) -> None:
    words, ink, paper = part.upper(), look.colours["ink"], look.colours["paper"]
    width = min(look.width(words, "label"), _LABEL_WIDEST) + 5
    (x, y), spot = blank.place_label(width, _LABEL_HEIGHT, target.regions.parts[part])
    straight = max(0, width - _LABEL_HEIGHT) / 2
    plate = shapely.LineString([(x - straight, y), (x + straight, y)]).buffer(_LABEL_HEIGHT / 2)
    leader = [lines([[(x, y), spot]], ink, 0.3), area(disc(spot, 0.9), ink, paper, 0.35)]
    paint_shapes(canvas, [*leader, area(plate, paper, look.colours["muted"], 0.35)])
    look.write(canvas, words, x, y - 1.25, "label", _LABEL_WIDEST, align=0.5)
