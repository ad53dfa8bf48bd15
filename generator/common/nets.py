"""The flat patterns of things that are cut out and folded: a standee and a tuck box."""

from __future__ import annotations

import math
from typing import NamedTuple

from msgspec import Struct

from .drawing import Point
from .lengths import MM, Size
from .outlines import PolygonShape, polygon_through
from .paper import Rect

FRONT, BACK, SIDE, END = "front", "back", "side", "end"

_TUCK = 13 * MM
_GLUE_FLAP = 10 * MM
_DUST_FLAP = 14 * MM
_TAPER = 2 * MM
_TUCK_CLEARANCE = 0.5 * MM
_THUMB_NOTCH = 8 * MM
_STEPS_IN_A_QUARTER = 12


class NetPanel(NamedTuple):
    """A part of a net that has something printed on it."""

    role: str
    area: Rect
    upside_down: bool = False


class Net(Struct, frozen=True):
    """Lengths are in points, from the lower left corner of the box around the net."""

    size: Size
    shape: PolygonShape | None
    """The line to cut along. None for a plain rectangle."""
    folds: tuple[tuple[Point, Point], ...]
    panels: tuple[NetPanel, ...]
    glue: Rect | None = None


def standee_net(face: Size, base: float) -> Net:
    """A strip that folds over at the top, with a flap `base` deep under each of its two faces."""
    width, height = face
    creases = [base + height, *([base, base + 2 * height] if base else [])]
    panels = (
        NetPanel(FRONT, Rect(0, base, *face)),
        NetPanel(BACK, Rect(0, base + height, *face), upside_down=True),
    )
    return Net(Size(width, 2 * (base + height)), None, tuple(((0, y), (width, y)) for y in creases), panels)


def tuck_box_net(width: float, height: float, depth: float) -> Net:
    """A box of this size, in one piece, with a lid that tucks in at each end.

    From the left, its walls are the glue flap, the back, a side, the front and the other side. Both
    lids hang from the back and tuck in behind the front, which has a notch for a thumb.
    """
    tuck, glue = min(_TUCK, height / 3), min(_GLUE_FLAP, depth - MM)
    back, side, front = glue, glue + width, glue + width + depth
    last_side, right = front + width, front + width + depth
    bottom, top = depth + tuck, depth + tuck + height

    def along_one_end(edge: float, outwards: int, notch: list[Point]) -> list[Point]:
        """The outline of the lid and the two dust flaps, from left to right."""
        dust = min(_DUST_FLAP, depth + tuck, width / 2 - MM)
        points = [
            *_lid(back, width, depth, tuck),
            *_dust_flap(side, depth, dust),
            *notch,
            *_dust_flap(last_side, depth, dust),
        ]
        return [(x, edge + outwards * y) for x, y in points]

    notch = _arc((front + width / 2, 0), min(_THUMB_NOTCH, width / 6, height / 6), 180, 360)
    outline = [
        (0, top - _TAPER),
        *along_one_end(top, 1, notch),
        *reversed(along_one_end(bottom, -1, [])),
        (0, bottom + _TAPER),
    ]
    folds = [((x, bottom), (x, top)) for x in (back, side, front, last_side)]
    folds += [((a, y), (b, y)) for y in (bottom, top) for a, b in ((back, front), (last_side, right))]
    folds += [((back, y), (side, y)) for y in (bottom - depth, top + depth)]
    panels = (
        NetPanel(FRONT, Rect(front, bottom, width, height)),
        NetPanel(BACK, Rect(back, bottom, width, height)),
        NetPanel(SIDE, Rect(side, bottom, depth, height)),
        NetPanel(SIDE, Rect(last_side, bottom, depth, height)),
        NetPanel(END, Rect(back, top, width, depth), upside_down=True),
        NetPanel(END, Rect(back, bottom - depth, width, depth), upside_down=True),
    )
    shape = polygon_through(tuple(dict.fromkeys((round(x, 3), round(y, 3)) for x, y in outline)))
    glued = Rect(0, bottom + _TAPER, glue, height - 2 * _TAPER)
    return Net(Size(right, top + bottom), shape, tuple(folds), panels, glued)


def _lid(left: float, width: float, depth: float, tuck: float) -> list[Point]:
    """A lid and its tuck flap, which has round corners and is a little narrower so that it slides in."""
    radius, right = min(tuck * 0.7, width / 4), left + width
    inset, rise = _TUCK_CLEARANCE + radius, depth + tuck - radius
    return [
        (left, 0),
        (left, depth),
        *_arc((left + inset, rise), radius, 180, 90),
        *_arc((right - inset, rise), radius, 90, 0),
        (right, depth),
        (right, 0),
    ]


def _dust_flap(left: float, width: float, height: float) -> list[Point]:
    taper = min(_TAPER, width / 4)
    return [(left, 0), (left + taper, height), (left + width - taper, height), (left + width, 0)]


def _arc(centre: Point, radius: float, start: int, end: int) -> list[Point]:
    """Points along a circle, between two angles in degrees."""
    steps = abs(end - start) * _STEPS_IN_A_QUARTER // 90
    angles = (math.radians(start + (end - start) * n / steps) for n in range(steps + 1))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]
