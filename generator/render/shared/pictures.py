"""Small pictures of playing cards and dice, the same in flowing pages and on fixed pieces.

`colours` is a theme's. The sizes suit a line of an example; being vectors, the pictures scale to any other.
"""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import uharfbuzz as hb
from fontTools.pens.basePen import BasePen
from msgspec.structs import replace

from ....engine.components.cards import INDICES, RED_JOKER, UNSEEN, Card
from ....engine.components.dice import Die
from ...common.drawing import CURRENT_COLOUR, Drawing, PaintedPath, Point, Segment, Subpath
from .fonts import FontFile, packaged_family
from .icons import RED_ICONS, icon

Colours = Mapping[Any, str]

CARD_WIDTH, CARD_HEIGHT, DIE_SIZE = 8.0, 11.2, 8.0
_EDGE = 0.22
_ROUNDING = 0.5523  # of the radius, for a quarter circle as one cubic curve
_PIPS = {
    1: [(0, 0)],
    2: [(1, -1), (-1, 1)],
    3: [(1, -1), (0, 0), (-1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(-1, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (1, 1)],
}


def card_picture(card: Card, colours: Colours, *, dimmed: bool = False) -> Drawing:
    """A card's face; `UNSEEN` lies face down. A card that plays no part may be `dimmed`."""
    is_red = card.suit.lower() in RED_ICONS or card is RED_JOKER
    ink = colours["line" if dimmed else "red" if is_red else "ink"]
    edge = colours["line" if dimmed else "muted"]
    blank = _rounded(_EDGE, _EDGE, CARD_WIDTH - _EDGE, CARD_HEIGHT - _EDGE, 0.9)
    shapes = [PaintedPath((blank,), fill=colours["paper"], stroke=edge, stroke_width=_EDGE)]
    middle = CARD_WIDTH / 2
    if card is UNSEEN:
        shapes += _card_back(colours["line" if dimmed else "accent"], colours["paper"])
    elif card.is_joker:
        shapes += [*_icon_at("joker", middle, 4.2, 5.2, ink), _lettering("JOKER", middle, 8.8, 1.5, 6.4, ink)]
    else:
        suit = _icon_at(card.suit.lower(), middle, 7.9, 4.1, ink)
        suit = [replace(s, fill=colours["paper"]) if dimmed and s.stroke else s for s in suit]
        shapes += [_lettering(INDICES[card.rank], middle, 3.0, 3.2, 6, ink), *suit]
    return Drawing(CARD_WIDTH, CARD_HEIGHT, tuple(shapes))


def die_picture(die: Die, face: int | None, colours: Colours, *, dimmed: bool = False) -> Drawing:
    """A die that shows `face`, or its own name if it has not been rolled. A dropped die is `dimmed`."""
    ink, paper = colours["line" if dimmed else "ink"], colours["paper"]
    is_fudge = die.lowest < 0
    outline, facets, centre, room = _solid(6 if is_fudge else die.highest)
    edge = PaintedPath((outline,), stroke=ink, stroke_width=0.32, line_join="round")
    shapes = [
        replace(edge, fill=paper, stroke=None),
        *(
            [PaintedPath(facets, stroke=colours["line"], stroke_width=0.16, line_join="round")]
            if facets
            else []
        ),
        replace(edge, dashes=(0.7, 0.45)) if dimmed else edge,
    ]
    middle = DIE_SIZE / 2
    if face is None:
        name = str(dataclasses.replace(die, explodes=False))
        shapes.append(_lettering(name, middle, centre, room * 0.46, room, ink))
    elif is_fudge:
        bars: list[tuple[float, float, float, float]] = [(2, 3.6, 6, 4.4)] * abs(face) + [
            (3.6, 2, 4.4, 6)
        ] * (face > 0)
        shapes += [PaintedPath((_rounded(*bar, 0.2),), fill=ink) for bar in bars]
    elif die.highest == 6 and face in _PIPS:
        pips = (_disc(middle + 1.8 * across, middle + 1.8 * down, 0.68) for across, down in _PIPS[face])
        shapes.append(PaintedPath(tuple(pips), fill=ink))
    else:
        shapes.append(_lettering(str(face), middle, centre, room * 0.66, room, ink))
    return Drawing(DIE_SIZE, DIE_SIZE, tuple(shapes))


def named_die_picture(die: Die, colours: Colours) -> Drawing:
    """An unrolled die for a line of text. It has no facets, so that its name can be large enough to read."""
    outline, *_ = _solid(6 if die.lowest < 0 else die.highest)
    body = PaintedPath(
        (outline,), fill=colours["paper"], stroke=colours["ink"], stroke_width=0.32, line_join="round"
    )
    centre, widest = (5.7, 4.3) if die.highest == 4 else (DIE_SIZE / 2, 5.9)
    name = _lettering(
        str(dataclasses.replace(die, explodes=False)), DIE_SIZE / 2, centre, 3.1, widest, colours["ink"]
    )
    return Drawing(DIE_SIZE, DIE_SIZE, (body, name))


def side_by_side(pictures: Sequence[Drawing], gap: float = 0.7) -> Drawing:
    """One or more pictures in a row, as one drawing."""
    height = max(picture.height for picture in pictures)
    shapes: list[PaintedPath] = []
    left = 0.0
    for picture in pictures:
        shapes += [_moved(shape, 1, left, (height - picture.height) / 2) for shape in picture.shapes]
        left += picture.width + gap
    return Drawing(left - gap, height, tuple(shapes))


def _solid(sides: int) -> tuple[Subpath, tuple[Subpath, ...], float, float]:
    """A die's outline and facets, how far down its number stands, and how wide that may be."""
    if sides == 4:
        return _polygon([(4, 0.5), (7.8, 7.3), (0.2, 7.3)]), (), 5.3, 3.5
    if sides == 8:
        ring = _ring(6, 3.8)
        return _polygon(ring), (_polygon(ring[::2]),), 4.3, 3.6
    if sides in (10, 100):
        rim = [(4, 0.2), (7.8, 3.6), (7.8, 4.9), (4, 7.8), (0.2, 4.9), (0.2, 3.6)]
        kite = [rim[0], (6.6, 5.0), (4, 6.5), (1.4, 5.0)]
        spokes = (_polygon([a, b]) for a, b in zip(kite[1:], rim[2:5], strict=True))
        return _polygon(rim), (_polygon(kite), *spokes), 4.15, 3.5
    if sides == 12:
        rim, face = _ring(10, 3.8), _ring(5, 2.85)
        spokes = (_polygon([a, b]) for a, b in zip(face, rim[::2], strict=True))
        return _polygon(rim), (_polygon(face), *spokes), 4.1, 3.7
    if sides == 20:
        rim, face = _ring(6, 3.8), _ring(3, 3.1)
        spokes = (
            _polygon([face[n], rim[2 * n + turn - 6 * (n > 1)]]) for n in range(3) for turn in (-1, 0, 1)
        )
        return _polygon(rim), (_polygon(face), *spokes), 4.2, 3.3
    if sides == 6:
        return _rounded(0.5, 0.5, 7.5, 7.5, 1.3), (), 4, 5.2
    return _disc(4, 4, 3.7), (), 4, 5


def _card_back(ink: str, paper: str) -> list[PaintedPath]:
    left, top, across, down = 1.15, 1.15, 4, 6
    wide, tall = (CARD_WIDTH - 2 * left) / across, (CARD_HEIGHT - 2 * top) / down
    centres = [(left + (i + 0.5) * wide, top + (j + 0.5) * tall) for i in range(across) for j in range(down)]
    lattice = (
        _polygon([(x, y - tall / 2), (x + wide / 2, y), (x, y + tall / 2), (x - wide / 2, y)])
        for x, y in centres
    )
    frame = _rounded(left, top, CARD_WIDTH - left, CARD_HEIGHT - top, 0.2)
    return [
        PaintedPath(tuple(lattice), stroke=ink, stroke_width=0.13),
        PaintedPath((frame,), stroke=ink, stroke_width=0.25),
        PaintedPath(
            (_disc(CARD_WIDTH / 2, CARD_HEIGHT / 2, 1.3),), fill=paper, stroke=ink, stroke_width=0.25
        ),
        PaintedPath((_disc(CARD_WIDTH / 2, CARD_HEIGHT / 2, 0.55),), fill=ink),
    ]


def _ring(corners: int, radius: float) -> list[Point]:
    angles = (math.tau * n / corners for n in range(corners))
    return [(DIE_SIZE / 2 + radius * math.sin(a), DIE_SIZE / 2 - radius * math.cos(a)) for a in angles]


def _polygon(points: Sequence[Point]) -> Subpath:
    return Subpath(points[0], tuple((point,) for point in points[1:]), closed=True)


def _disc(x: float, y: float, radius: float) -> Subpath:
    return _rounded(x - radius, y - radius, x + radius, y + radius, radius)


def _rounded(left: float, top: float, right: float, bottom: float, radius: float) -> Subpath:
    r, k = radius, radius * (1 - _ROUNDING)
    segments: tuple[Segment, ...] = (
        ((right - r, top),),
        ((right - k, top), (right, top + k), (right, top + r)),
        ((right, bottom - r),),
        ((right, bottom - k), (right - k, bottom), (right - r, bottom)),
        ((left + r, bottom),),
        ((left + k, bottom), (left, bottom - k), (left, bottom - r)),
        ((left, top + r),),
        ((left, top + k), (left + k, top), (left + r, top)),
    )
    return Subpath((left + r, top), segments, closed=True)


def _moved(shape: PaintedPath, scale: float, x: float, y: float) -> PaintedPath:
    return shape.upturned(1, 0, 0).upturned(scale, x, y)


def _icon_at(name: str, x: float, y: float, height: float, ink: str) -> list[PaintedPath]:
    """Centred on (x, y)."""
    drawing = icon(name)
    scale = height / drawing.height
    shapes = (_moved(s, scale, x - drawing.width * scale / 2, y - height / 2) for s in drawing.shapes)
    inked: dict[str | None, str] = {CURRENT_COLOUR: ink}
    return [replace(s, fill=inked.get(s.fill, s.fill), stroke=inked.get(s.stroke, s.stroke)) for s in shapes]


def _lettering(words: str, x: float, y: float, height: float, widest: float, ink: str) -> PaintedPath:
    """Outlines centred on (x, y), with capitals `height` tall unless that would be too wide."""
    outlines, width = _outlines(words)
    capitals = _font().shaper.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
    scale = min(height / capitals, widest / width)
    return PaintedPath(outlines, fill=ink).upturned(scale, x - width * scale / 2, y + capitals * scale / 2)


@cache
def _font() -> FontFile:
    """The font of the ranks and numbers on pictured cards and dice. It is the same in every theme."""
    return next(file for file in packaged_family("Alegreya Sans") if file.weight == 800 and not file.italic)


@cache
def _outlines(words: str) -> tuple[tuple[Subpath, ...], float]:
    shaper, buffer, pen = _font().shaper, hb.Buffer(), _PathPen()
    buffer.add_str(words)
    buffer.guess_segment_properties()
    hb.shape(shaper, buffer, {"lnum": True})
    for glyph, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        shaper.draw_glyph_with_pen(glyph.codepoint, pen)
        pen.left += position.x_advance
    return tuple(pen.subpaths), pen.left


class _PathPen(BasePen):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.subpaths: list[Subpath] = []
        self.left = 0.0

    def _moveTo(self, point: Point) -> None:
        self.subpaths.append(Subpath(self._at(point), (), closed=True))

    def _lineTo(self, point: Point) -> None:
        self._add((self._at(point),))

    def _curveToOne(self, a: Point, b: Point, c: Point) -> None:
        self._add((self._at(a), self._at(b), self._at(c)))

    def _add(self, segment: Segment) -> None:
        self.subpaths[-1] = replace(self.subpaths[-1], segments=(*self.subpaths[-1].segments, segment))

    def _at(self, point: Point) -> Point:
        return self.left + point[0], point[1]
