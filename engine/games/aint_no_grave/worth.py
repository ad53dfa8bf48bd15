"""What each use of a card is worth to the sensible player. These are its tastes, not rules of the game."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import Any, NamedTuple

from . import effects as fx
from . import positions
from .positions import Errand, errand_for
from .settings import FightSettings
from .techniques import Use

A_POINT_OF_GRIT = 5
_FIXED = {
    fx.SHOOT: 10,
    fx.DEMAND: 60,
    fx.KNOCK_OUT: 25,
    fx.SURE_HIT: 25,
    fx.DISARM: 6,
    fx.EVERY_TARGET: 5,
    fx.CALLED_SHOT: 6,
    fx.NO_GRAZE: 6,
    fx.NO_COUNTER: 1,
    fx.INTERRUPT: 1,
    fx.FETCH_GUN: 12,
    fx.DRAW: 7,
}


class Condition(NamedTuple):
    """All about a player that the worth of a use rests on."""

    can_shoot: bool
    has_a_shot_in_hand: bool
    spent_ammo: int
    is_empty: bool
    spent_grit: int
    has_cover: bool
    is_disarmed: bool
    has_no_arms: bool
    holds: bool
    is_held: bool
    grazes: tuple[str, ...]
    has_a_job: bool


class Prospect(NamedTuple):
    """A use that would do some good, if the player can get to where it needs."""

    worth: float
    errand: Errand
    use: Use


_RESTS_ON = {
    fx.SHOOT: ("can_shoot",),
    fx.FETCH_GUN: ("is_disarmed",),
    fx.GRAPPLE: ("can_shoot", "has_a_shot_in_hand", "holds"),
    fx.BREAK_FREE: ("is_held", "has_a_job", "has_no_arms", "is_disarmed"),
    fx.REGAIN_GRIT: ("spent_grit",),
    fx.RELOAD: ("has_no_arms", "spent_ammo", "is_empty"),
    fx.TAKE_COVER: ("has_cover",),
    fx.PATCH_UP: ("grazes",),
    fx.FEAT: ("has_a_job", "holds", "is_held"),
}
"""The fields of `Condition` that `_is_barred` and `_worth` read for each effect."""


class Prospects:
    """Remembers the prospects of each set of uses, under just those facts that they rest on."""

    def __init__(self, settings: FightSettings) -> None:
        self._settings = settings
        self._known: dict[tuple[Use, ...], tuple[Callable[[Any], Any], dict[Any, list[Prospect]]]] = {}

    def of(self, uses: tuple[Use, ...], condition: tuple[Any, ...]) -> list[Prospect]:
        """`condition` holds the fields of `Condition`, in order."""
        if (entry := self._known.get(uses)) is None:
            names = {name for use in uses for effect in use.effects for name in _RESTS_ON.get(effect, ())}
            entry = self._known[uses] = itemgetter(0, *map(Condition._fields.index, names)), {}
        pick, known = entry
        if (found := known.get(facts := pick(condition))) is None:
            found = known[facts] = _prospects(uses, Condition._make(condition), self._settings)
        return found


def _prospects(uses: Iterable[Use], me: Condition, settings: FightSettings) -> list[Prospect]:
    found = []
    for use in uses:
        effects = use.effects
        if _is_barred(effects, me):
            continue
        worth = sum(_worth(effect, amount, me, settings) for effect, amount in effects.items())
        reach = settings.free_move + effects.get(fx.EXTRA_ZONES, 0)
        stays = fx.TAKE_COVER in effects or fx.GRAPPLE in effects
        needs = _needs(use)
        errand = errand_for(needs, settings.free_move, reach, stays)
        if worth or reach > settings.free_move:
            # Of two uses that come to the same, the plainer is better.
            found.append(Prospect(worth - 0.01 * len(effects), errand, use))
        if fx.PUNCH in effects and fx.AT_RANGE not in effects:
            finishing = errand_for((*needs, positions.BY_THE_SPENT), settings.free_move, reach, stays)
            found.append(Prospect(worth + _FIXED[fx.KNOCK_OUT], finishing, use))
    return found


def _is_barred(effects: fx.Effects, me: Condition) -> bool:
    return (
        (fx.SHOOT in effects and not me.can_shoot)
        or (fx.FETCH_GUN in effects and not me.is_disarmed)
        or (fx.BREAK_FREE in effects and not me.is_held)
        or (fx.GRAPPLE in effects and me.holds)
    )


def _needs(use: Use) -> tuple[int, ...]:
    effects = use.effects
    is_ranged = fx.SHOOT in effects or fx.AT_RANGE in effects or fx.DEMAND in effects
    applies = {
        positions.IN_SIGHT: is_ranged and fx.IGNORE_SIGHT not in effects,
        positions.IN_REACH: use.is_blow and not is_ranged,
        positions.BY_THE_ARMED: fx.GRAPPLE in effects and fx.PUNCH not in effects,
        positions.IN_COVER: fx.TAKE_COVER in effects,
        positions.AT_WORK: effects.keys() - {fx.INTERRUPT} == {fx.FEAT},
    }
    return tuple(need for need, is_needed in applies.items() if is_needed)


def _worth(effect: str, amount: int, me: Condition, settings: FightSettings) -> float:
    match effect:
        case fx.PUNCH:
            return min(amount, settings.most_grit) * A_POINT_OF_GRIT
        case fx.GRAPPLE:
            # Holding a gunman costs nothing while one has no shot of one's own to take.
            return 1 if me.can_shoot and me.has_a_shot_in_hand else A_POINT_OF_GRIT + 0.4
        case fx.BREAK_FREE:
            return 8 if me.has_a_job or not (me.has_no_arms or me.is_disarmed) else 1
        case fx.REGAIN_GRIT:
            return min(amount, me.spent_grit) * A_POINT_OF_GRIT
        case fx.RELOAD:
            return 0 if me.has_no_arms else me.spent_ammo / 2 + 10 * (me.is_empty and me.spent_ammo > 0)
        case fx.TAKE_COVER:
            return 0 if me.has_cover else 7
        case fx.PATCH_UP:
            return sum(6 if part in settings.vitals else 1 for part in me.grazes)
        case fx.FEAT:
            return 9 * (me.has_a_job and not me.holds and not me.is_held)
    return _FIXED.get(effect, 0)
