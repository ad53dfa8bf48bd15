"""A toss as a small picture, drawn from the same geometry that decided it."""

import math
from collections.abc import Iterator, Mapping

import shapely
from msgspec.structs import replace

from ....engine.toss import CoverCard, Overlay, Point, Silhouette, Target, Toss
from ....engine.toss.regions import area_of
from ...common.drawing import Drawing, PaintedPath
from .shapes import area, disc, lines, mix

_PRINTED_HEIGHT = 42.0  # mm
_CARD_BORDER = 5.0  # mm, on the real card


def toss_diagram(toss: Toss, colours: Mapping[str, str], height: float = _PRINTED_HEIGHT) -> Drawing:
    """The figure with the touched parts shaded, then its scenery, the cover card and the chip."""
    pen = _pen(toss.target)
    shades = dict.fromkeys(() if toss.on_cover else toss.parts, 0.55)
    shapes = [
        *_figure(toss.target, shades, colours, pen),
        *_cover(toss, colours, pen),
        *_chip(toss, colours, pen),
    ]
    return _framed(shapes, toss.target, colours, height)


def heat_map(
    target: Target, chances: Mapping[str, float], cover: CoverCard, aim: Point, colours: Mapping[str, str]
) -> Drawing:
    """The figure with each part shaded by its chance of a hit, a cover card, and a cross on the aim."""
    pen = _pen(target)
    card = replace(
        area(shapely.Polygon(cover.corners), None, colours["blue"], 1.8 * pen), dashes=(7 * pen, 4 * pen)
    )
    (x, y), arm = aim, 9 * pen
    cross = [[(x - arm, y), (x + arm, y)], [(x, y - arm), (x, y + arm)]]
    marks = [lines(cross, colours["paper"], 5 * pen), lines(cross, colours["ink"], 2.2 * pen)]
    return _framed([*_figure(target, chances, colours, pen), card, *marks], target, colours, _PRINTED_HEIGHT)


def _pen(target: Target) -> float:
    """The width of a thin line, on the sheet."""
    return target.height / 240


def _framed(shapes: list[PaintedPath], target: Target, colours: Mapping[str, str], height: float) -> Drawing:
    pen = _pen(target)
    points = [point for shape in shapes for path in shape.subpaths for point in path.points()]
    left, bottom, right, top = shapely.MultiPoint([*points, (0, 0)]).bounds
    ground = lines([[(left, 0), (right, 0)]], colours["line"], 1.5 * pen)
    margin = 3 * pen
    scale = height / (max(top, target.height) - bottom + 2 * margin)  # a crouch stays shorter
    placed = (s.upturned(scale, (margin - left) * scale, (top + margin) * scale) for s in (ground, *shapes))
    return Drawing((right - left + 2 * margin) * scale, (top - bottom + 2 * margin) * scale, tuple(placed))


def _figure(
    target: Target, shades: Mapping[str, float], colours: Mapping[str, str], pen: float
) -> Iterator[PaintedPath]:
    paper = colours["paper"]

    def layers(figure: Silhouette | Overlay) -> Iterator[PaintedPath]:
        for layer in figure.layers:
            shown = area_of(layer, target.height / figure.height).simplify(0.3 * pen)
            if layer.part is None:
                yield area(shown, mix(paper, colours["line"], 0.6), colours["muted"], 0.7 * pen)
            else:
                fill = mix(paper, colours["accent"], shades.get(layer.part, 0))
                yield area(shown, fill, colours["muted"], 0.5 * pen)

    yield from layers(target.pose)
    for shown in target.regions.parts.values():
        yield area(shown.simplify(0.3 * pen), None, colours["ink"], 1.1 * pen)
    if target.overlay:
        yield from layers(target.overlay)


def _cover(toss: Toss, colours: Mapping[str, str], pen: float) -> Iterator[PaintedPath]:
    if toss.cover:
        card = shapely.Polygon(toss.cover.corners)
        back = mix(colours["paper"], colours["blue"], 0.55 if toss.on_cover else 0.25)
        yield area(card, colours["paper"], colours["ink"], 1.1 * pen)
        yield area(card.buffer(-_CARD_BORDER), back)


def _chip(toss: Toss, colours: Mapping[str, str], pen: float) -> Iterator[PaintedPath]:
    centre, radius = (toss.x, toss.y), toss.target.chip / 2
    yield replace(area(disc(centre, radius), colours["red"], colours["ink"], 1.2 * pen), fill_opacity=0.85)
    spots = area(disc(centre, 0.83 * radius), None, colours["paper"], 0.26 * radius)
    eighth = 0.83 * radius * math.tau / 8
    yield replace(spots, dashes=(0.4 * eighth, 0.6 * eighth))
    yield area(disc(centre, 0.52 * radius), None, colours["paper"], 0.06 * radius)
