"""Where a chip lands: read from an example, or drawn at random in a simulation."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

from ... import CoverCard, Entry, Fields, RuleError, Target, Toss, read_decimal, read_text, read_word
from .fight import Fight
from .fighters import Fighter
from .situation import Declaration, FighterView

MISS, COVER, SCENERY = "miss", "cover", "scenery"
_Point = tuple[float, float]
_BETWEEN = re.compile(r"\s*(?:,\s*and\b|,|\band\b|\+)\s*")


class Landing(NamedTuple):
    parts: tuple[str, ...]
    on_cover: bool
    on_scenery: bool
    toss: Toss | None = None
    """The exact landing point, unless the example gave the toss in words."""


def toss_at(fight: Fight, act: Declaration, target: Fighter, scatter: float) -> Landing:
    """Lays the target's cover card if it is not down yet, and tosses."""
    who = act.who
    figure = fight.situation.figure_of(target)
    if target.cover and target.cover.spot is None:
        target.cover.spot = _place_cover(fight, act, target)
    view = fight.view(who, act, target=target)
    aim = _aim(fight, view)

    def land(x: float, y: float) -> Landing:
        toss = figure.toss(x, y, _card_on(fight, figure, target))
        return Landing(toss.parts, toss.on_cover, toss.on_scenery, toss)

    def read(written: Entry) -> Landing:
        return land(*_point(written)) if isinstance(written, Fields) else _touching(written, figure, target)

    def invent(random: Random) -> Landing:
        # To a tenth of a millimetre, so that the toss can be written down and played again.
        x, y = figure.aim(aim) if isinstance(aim, str) else aim
        return land(round(random.gauss(x, scatter), 1), round(random.gauss(y, scatter), 1))

    landing = fight.scene.sample("toss", read, invent, _write_landing, who.name)
    if landing.toss:
        fight.scene.show(landing.toss, target.name)
    return landing


def _point(written: Fields) -> _Point:
    written.allow_only(("x", "y"))
    return read_decimal(written.need("x")), read_decimal(written.need("y"))


def _aim(fight: Fight, view: FighterView) -> str | _Point:
    """The listed answers are the parts. A script or a policy may name any point."""
    settings = fight.settings

    def read(written: Entry) -> str | _Point:
        return _point(written) if isinstance(written, Fields) else settings.part(written)

    def write(aim: str | _Point) -> Any:
        return aim if isinstance(aim, str) else {"x": aim[0], "y": aim[1]}

    marks: Sequence[str | _Point] = settings.parts
    return fight.ask("aims at", view, marks, read, default=settings.usual_mark, write=write)


def _touching(written: Entry, figure: Target, target: Fighter) -> Landing:
    """A toss told in words: `torso and left arm`, `cover`, `miss`."""
    text = read_text(written)
    edges = [0, *(edge for gap in _BETWEEN.finditer(text) for edge in gap.span()), len(text)]
    read = partial(read_word, choices=(*figure.parts, MISS, COVER, SCENERY), what="place to land")
    touched = {read(text.cut(start, end)) for start, end in zip(edges[::2], edges[1::2], strict=True)}
    if MISS in touched and len(touched) > 1:
        raise RuleError("a miss touches nothing else", text)
    if COVER in touched and not target.cover:
        raise RuleError(f"{target} has no cover card for the chip to touch", text)
    if SCENERY in touched and not figure.overlay:
        raise RuleError(f"{target} is behind no scenery", text)
    parts = tuple(part for part in figure.parts if part in touched)
    if figure.overlay and (hidden := [part for part in parts if part not in figure.exposed]):
        raise RuleError(f"the {figure.overlay.name} hides the whole {hidden[0]}", text)
    return Landing(parts, COVER in touched, SCENERY in touched)


def _write_landing(landing: Landing) -> Any:
    if landing.toss:
        return {"x": landing.toss.x, "y": landing.toss.y}
    touched = [*landing.parts, *[COVER] * landing.on_cover, *[SCENERY] * landing.on_scenery]
    return " and ".join(touched) or MISS


def _place_cover(fight: Fight, act: Declaration, target: Fighter) -> str | CoverCard:
    """The listed answers centre the card on a part. A script may put it anywhere, at any angle."""
    settings = fight.settings

    def read(written: Entry) -> str | CoverCard:
        if not isinstance(written, Fields):
            return settings.part(written)
        written.allow_only(("x", "y", "angle"))
        x, y, angle = written.need("x"), written.need("y"), written.find("angle")
        turned = 0.0 if angle is None else read_decimal(angle)
        return settings.silhouettes.cover_card(read_decimal(x), read_decimal(y), turned)

    def write(spot: str | CoverCard) -> Any:
        return spot if isinstance(spot, str) else {"x": spot.x, "y": spot.y, "angle": spot.angle}

    spots: Sequence[str | CoverCard] = settings.parts
    return fight.ask("covers", fight.view(target, act), spots, read, default=settings.usual_mark, write=write)


def _card_on(fight: Fight, figure: Target, target: Fighter) -> CoverCard | None:
    spot = target.cover.spot if target.cover else None
    return fight.settings.silhouettes.cover_card(*figure.aim(spot)) if isinstance(spot, str) else spot
