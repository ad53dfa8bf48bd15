"""Where the sensible player would like to stand, given the map and where the enemies are."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import Struct

from .maps import Map

IN_SIGHT, IN_REACH, BY_THE_SPENT, BY_THE_ARMED, IN_COVER, AT_WORK = range(6)
"""What a use may need of the zone that it is made from: an enemy in sight, an enemy there, one there with
no grit, one there with all their grit who can shoot, some cover, or an objective that can be worked at."""

# In the units of `worth`, where a shot is 10 and a punch is 5.
_COVER = 5.5
_SCENERY = 2
_STEP_FROM_SIGHT = 6
_STEP_FROM_THE_JOB = 7
_STEP_FROM_A_BRAWL = 3
_STEP_FROM_THE_POST = 1


class Surroundings(NamedTuple):
    """All that the choice of a position rests on. Few of these occur, so each is worked out once."""

    map: Map
    cover: frozenset[str]
    zone: str
    enemies: frozenset[str]
    spent: frozenset[str]
    armed: frozenset[str]
    """The zones with an enemy, with one who has no grit, and with one who is unhurt and can shoot."""
    job: str
    post: str
    """The zone of the player's own objective, or of the enemy's. Blank if there is none."""
    tips_the_balance: bool
    """Whether the player, by being in that zone, would let the work go on, or help to stop it."""
    wants_a_brawl: bool
    can_only_brawl: bool
    cost_of_leaving: float | None
    """None if the player cannot move."""


class Route(NamedTuple):
    worth: float
    """Of where it ends."""
    acts_in: str
    ends_in: str


class Errand(Struct, frozen=True, eq=False):
    """What one use of a card asks of a route. Get one from `errand_for`: they compare by identity."""

    needs: tuple[int, ...]
    before: int
    """How many zones the player may move before acting."""
    in_all: int
    stays: bool
    """Whether the player must end where they acted."""


errand_for = cache(Errand)


class Routes(dict[Errand, Route | None]):
    """The best route for each errand, or None if there is none. Each is found when it is first asked for."""

    def __init__(self, around: Surroundings) -> None:
        self.around = around
        zone_map, enemies = around.map, around.enemies
        in_sight = {zone for zone in zone_map.zones if not enemies.isdisjoint(zone_map.sight[zone])}
        at_work = {around.job} if around.tips_the_balance else set()
        self._zones = (in_sight, enemies, around.spent, around.armed, around.cover, at_work)
        self._footings: dict[str, float] = {}

    def __missing__(self, errand: Errand) -> Route | None:
        start, steps, cost = self.around.zone, self.around.map.steps, self.around.cost_of_leaving
        before, in_all = (0, 0) if cost is None else (errand.before, errand.in_all)
        routes = [
            Route(self._footing(end) - (0 if zone == end == start else (cost or 0) + 0.1), zone, end)
            for zone, first in steps[start].items()
            if first <= before and all(zone in self._zones[need] for need in errand.needs)
            for end, then in steps[zone].items()
            if then <= (0 if errand.stays else in_all - first)
        ]
        self[errand] = best = max(routes, key=lambda route: route.worth, default=None)
        return best

    def _footing(self, zone: str) -> float:
        if zone not in self._footings:
            around = self.around
            shelter = _COVER * (zone in around.cover) + _SCENERY * (zone in around.map.scenery)
            self._footings[zone] = shelter - self._remoteness(zone)
        return self._footings[zone]

    def _remoteness(self, zone: str) -> float:
        around, steps = self.around, self.around.map.steps[zone]

        def steps_to(zones: set[str] | frozenset[str]) -> int:
            return min([steps[other] for other in zones if other in steps], default=len(around.map.zones))

        if around.job:
            return _STEP_FROM_THE_JOB * steps_to({around.job})
        if around.post:
            # The enemy has to come to a defender, who can wait in cover unless the post is short of guards.
            return (_STEP_FROM_THE_JOB if around.tips_the_balance else _STEP_FROM_THE_POST) * steps_to(
                {around.post}
            )
        if around.can_only_brawl:
            return _STEP_FROM_SIGHT * steps_to(around.enemies)
        brawl = _STEP_FROM_A_BRAWL * steps_to(around.enemies) * around.wants_a_brawl
        return _STEP_FROM_SIGHT * steps_to(self._zones[IN_SIGHT]) + brawl


@lru_cache(maxsize=20_000)
def routes_for(*facts: object) -> Routes:
    """`facts` are the fields of `Surroundings`, in order."""
    return Routes(Surroundings._make(facts))
