"""The sheet for one piece of scenery, to be cut out, and the spare cover cards that share it."""

from __future__ import annotations

from typing import TYPE_CHECKING

import shapely
from msgspec import Struct
from msgspec.structs import replace

from ....engine.source.errors import RuleError
from ....engine.source.places import Text
from ....engine.toss.regions import Area, covered_by, deepest_point
from ...load.silhouettes import art_of, geometry_of
from ...model.silhouettes import SilhouetteSet
from ..shared.vector import paint_shapes
from .decoration import paint_figure
from .inking import inked_overlay
from .look import Look, title_of
from .poses import BELOW_GROUND, centre_mark
from .shapes import area, disc, lines, mix
from .sheet import Sheet

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas
    from shapely.geometry.base import BaseGeometry

# In millimetres.
_CUT = 0.7  # from the edge that the engine knows to the cut, so that the artist's outline survives
_GAP = 8.0
_STRIP_REACH = 40.0
_AFLOAT = 3.0  # scenery that starts higher than this has no strip to stand on
_ROOMY_HOLE = 9.0
_DASHES = (1.6, 1.2)


def overlay_sheets(silhouettes: SilhouetteSet, size: str, look: Look, *, tiled: bool) -> list[Sheet]:
    # Cover cards share a sheet only where that takes no more paper.
    tallest = min(silhouettes.sizes.values()) if tiled else geometry_of(silhouettes).sizes[size]
    made = [_overlay_sheet(silhouettes, name, size, look, tallest) for name in silhouettes.overlays]
    sheets = [sheet for sheet, _ in made]
    return (
        sheets if any(has_cards for _, has_cards in made) else [*sheets, _cover_card_sheet(silhouettes, look)]
    )


def _overlay_sheet(
    silhouettes: SilhouetteSet, name: Text, size: str, look: Look, tallest: float
) -> tuple[Sheet, bool]:
    """The sheet, and whether the scenery left room on it for cover cards."""
    geometry, picture = geometry_of(silhouettes), silhouettes.overlays[name]
    title = picture.title or title_of(name)
    scenery = covered_by(geometry.overlays[name], geometry.sizes[size])
    if scenery.is_empty:
        raise RuleError(f'the overlay "{name}" is too thin to hide anything', art_of(picture).source.at())
    piece = _Piece.of(scenery)
    left, bottom, right, top = piece.cut.bounds
    # Scenery as long as the figure is tall lies on its side, to go on the same paper as the figure.
    turned = right - left > max(top - bottom, 0.8 * geometry.sizes[size])
    across, down = (top - bottom, right - left) if turned else (right - left, top - bottom)
    row = geometry.card[1] + _GAP
    cards = row if down + row <= tallest and geometry.card[0] <= across else 0

    def draw(canvas: Canvas, width: float, height: float) -> None:
        if cards:
            _cover_cards(canvas, look, geometry.card, width, cards)
        canvas.translate(width / 2, (height + cards) / 2)
        canvas.rotate(90 * turned)
        canvas.translate(-(left + right) / 2, -(bottom + top) / 2)
        art, tall = art_of(picture), geometry.sizes[size]
        paint_figure(canvas, look, art, inked_overlay(art.drawing, tall, look.colours), tall)
        piece.mark(canvas, look, title, size)

    note = "overlay note" if piece.strip else "overlay note afloat"
    sheet = Sheet(
        title=title,
        text=picture.text or "",
        note=look.say(note, size=size, height=round(bottom + _CUT)),
        width=across,
        height=down + cards,
        draw=draw,
    )
    return sheet, bool(cards)


def _cover_card_sheet(silhouettes: SilhouetteSet, look: Look) -> Sheet:
    card = geometry_of(silhouettes).card
    return Sheet(
        title=look.say("cover cards"),
        text=look.say("cover cards text"),
        note="",
        width=card[0] + 1,
        height=card[1] + 1,
        draw=lambda canvas, width, height: _cover_cards(canvas, look, card, width, height),
    )


class _Piece(Struct, frozen=True):
    scenery: Area
    strip: shapely.Polygon | None
    """The strip lies under the ground line, where it hides nothing, and holds legs and posts together."""
    cut: BaseGeometry

    @classmethod
    def of(cls, scenery: Area) -> _Piece:
        left, bottom, right, _ = scenery.bounds
        if bottom > _AFLOAT:
            return cls(scenery, None, scenery.buffer(_CUT))
        left, _, right, _ = shapely.clip_by_rect(scenery, left, bottom, right, _AFLOAT + 1).bounds
        strip = shapely.box(min(left, -_STRIP_REACH), _CUT - BELOW_GROUND, max(right, _STRIP_REACH), 0)
        return cls(scenery, strip, scenery.union(strip).buffer(_CUT))

    def mark(self, canvas: Canvas, look: Look, title: str, size: str) -> None:
        colours = look.colours
        paint_shapes(canvas, [replace(area(self.cut, None, colours["blue"], 0.3), dashes=_DASHES)])
        if self.strip:
            left, _, right, _ = self.strip.bounds
            paint_shapes(canvas, [lines([[(left, 0), (right, 0)]], colours["ink"], 0.5)])
            centre_mark(canvas, look)
            look.write(canvas, title, left + 2, -3.8, "note", -left - 6)
            look.write(canvas, title_of(size), right - 2, -3.8, "note", right - 6, align=1)
        else:
            _, bottom, _, top = self.scenery.bounds
            centre = lines([[(0, bottom), (0, bottom + 5)], [(0, top - 5), (0, top)]], colours["ink"], 0.4)
            paint_shapes(canvas, [centre])
        for hole in (ring for part in shapely.get_parts(self.cut) for ring in part.interiors):
            (x, y), radius = deepest_point(shapely.MultiPolygon([shapely.Polygon(hole)]))
            if radius > _ROOMY_HOLE:
                look.write(canvas, look.say("overlay hole"), x, y - 1, "note", 2 * radius, align=0.5)


def _cover_cards(canvas: Canvas, look: Look, card: tuple[float, float], width: float, height: float) -> None:
    """Draws as many cover cards as fit, edge to edge so that one cut serves two."""
    colours, (across, down) = look.colours, card
    columns, rows = int(width // across), int(height // down)
    left, bottom = (width - columns * across) / 2, (height - rows * down) / 2
    xs = [left + column * across for column in range(columns + 1)]
    ys = [bottom + row * down for row in range(rows + 1)]
    cuts = [[(x, ys[0]), (x, ys[-1])] for x in xs] + [[(xs[0], y), (xs[-1], y)] for y in ys]
    paint_shapes(canvas, [replace(lines(cuts, colours["blue"], 0.3), dashes=_DASHES)])
    for x in xs[:-1]:
        for y in ys[:-1]:
            _cover_card(canvas, look, shapely.box(x, y, x + across, y + down))


def _cover_card(canvas: Canvas, look: Look, card: shapely.Polygon) -> None:
    colours, (left, bottom, right, top) = look.colours, card.bounds
    x, y, unit = card.centroid.x, card.centroid.y, min(right - left, top - bottom) / 16
    shield = _shield(x, y, unit)
    shapes = [
        area(card.buffer(-1.5 * unit).buffer(0.6 * unit), None, colours["accent"], 0.5),
        area(card.buffer(-1.5 * unit).buffer(0.3 * unit), None, colours["line"], 0.25),
        area(shield, colours["tint"], colours["ink"], 0.6),
        area(shield.buffer(-0.4 * unit), None, mix(colours["tint"], colours["accent"], 0.7), 0.3),
    ]
    paint_shapes(canvas, shapes)
    look.write(canvas, look.say("cover card"), x, y - 1.4, "title", max(8 * unit, 8), align=0.5)
    if look.width(look.game, "note") <= 12 * unit:
        look.write(canvas, look.game, x, bottom + 2 * unit, "note", 12 * unit, align=0.5)


def _shield(x: float, y: float, unit: float) -> BaseGeometry:
    """Two arcs that meet in a point, under a scalloped top."""

    def circle(across: float, up: float, radius: float) -> BaseGeometry:
        return disc((x + across * unit, y + up * unit), radius * unit)

    point = circle(-4, 1.6, 9.2) & circle(4, 1.6, 9.2)
    body = point | shapely.box(x - 5.2 * unit, y + 1.6 * unit, x + 5.2 * unit, y + 7 * unit)
    below_top = shapely.box(x - 6 * unit, y - 8 * unit, x + 6 * unit, y + 6.9 * unit)
    return (body & below_top) - circle(-3.6, 10.2, 4.9) - circle(3.6, 10.2, 4.9)
