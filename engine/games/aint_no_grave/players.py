"""A simulated player who wants to live. It goes by the view alone, and by effects rather than names."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from ... import Cards, Choice, Rulebook
from . import effects as fx
from .settings import settings_of
from .situation import Declaration, FighterView
from .techniques import Use

# Rough worth, where an ordinary shot is 10. These are this player's tastes, not rules of the game.
_WORTH = {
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
    fx.BREAK_FREE: 8,
    fx.DRAW: 7,
}
_NO_USE = {fx.FEAT, fx.GRAPPLE, fx.EXTRA_ZONES}
_A_CARD = 3
_A_POINT_OF_GRIT = 5


class Sensible:
    def __init__(self, book: Rulebook) -> None:
        self.settings, self.value = settings_of(book), book.deck.value
        self._idle = {use for use in self.settings.actions.all if use.effects.keys() <= _NO_USE}
        self._liking: dict[str, Callable[[FighterView, Any], float]] = {
            "plays": self._play,
            "moves": self._move,
            "does": self._use,
            "at": self._target,
            "calls": self._vital,
            "then moves": self._last_move,
            "aims at": self._aim,
            "covers": self._vital,
            "chooses": self._wound,
            "grazes": self._graze,
            "counters": self._counter,
            "discards": lambda view, cards: -sum(map(self.value, cards)),
            "interrupts": self._interrupt,
            "lets go": lambda view, yes: yes,
            "agrees": lambda view, yes: yes,
            "wastes": lambda view, yes: yes,
        }

    def __call__(self, choice: Choice[Any], random: Random) -> Any:
        legal, liking, view = choice.legal(), self._liking[choice.name], choice.view
        return legal[0] if len(legal) == 1 else max(legal, key=lambda answer: liking(view, answer))

    def _worth(self, view: FighterView, zone: str, use: Use) -> float:
        me, situation = view.me, view.situation
        if not use.effects or situation.why_not_use(me, zone, use):
            return 0
        worth = -0.1
        for effect, amount in use.effects.items():
            worth += _WORTH.get(effect) or self._worth_now(view, zone, effect, amount)
        return worth

    def _worth_now(self, view: FighterView, zone: str, effect: str, amount: int) -> float:
        me = view.me
        match effect:
            case fx.PUNCH:
                grit = min(
                    (other.grit for other in view.situation.enemies(me) if other.zone == zone), default=1
                )
                return min(amount, grit) * _A_POINT_OF_GRIT if grit else _WORTH[fx.KNOCK_OUT]
            case fx.REGAIN_GRIT:
                return min(amount, self.settings.most_grit - me.grit) * _A_POINT_OF_GRIT
            case fx.RELOAD:
                return (me.capacity - me.ammo) / 2 + 10 * (me.ammo < self.settings.shot_cost <= me.capacity)
            case fx.TAKE_COVER:
                return 0 if me.cover and zone == me.zone else 7
            case fx.PATCH_UP:
                return sum(6 if part in self.settings.vitals else 1 for part in me.grazes)
        return 0

    def _best_use(self, view: FighterView, zone: str, uses: Sequence[Use]) -> float:
        return max([self._worth(view, zone, use) for use in uses if use not in self._idle], default=0)

    def _play(self, view: FighterView, cards: Cards) -> float:
        made = (view.offers or {}).get(cards, ())
        uses = [*self.settings.actions.of(cards), *(use for one in made for use in one.uses)]
        worth = self._best_use(view, view.me.zone, uses)
        return worth - _A_CARD * len(cards) + max(map(self.value, cards)) / 100

    def _move(self, view: FighterView, zone: str) -> float:
        """Goes where the cards can do most; failing that, towards the enemy."""
        return self._best_use(view, zone, _act(view).offered) + self._footing(view, zone, view.me.zone)

    def _last_move(self, view: FighterView, zone: str) -> float:
        act = _act(view)
        has_dug_in = fx.TAKE_COVER in act.effects and zone == act.zone
        return 10 * has_dug_in + self._footing(view, zone, act.zone)

    def _footing(self, view: FighterView, zone: str, start: str) -> float:
        me, situation = view.me, view.situation
        enemies, sight = situation.enemies(me), situation.map.sight[zone]
        if any(other.zone in sight for other in enemies):
            footing = 1.0 * (zone in situation.cover)
        else:
            nearest = min((situation.map.distance(zone, other.zone) for other in enemies), default=0)
            footing = -8 - 4 * min(nearest, len(situation.map.zones))
        if zone == start:
            return footing + 0.1
        return footing - 7 * bool(me.cover) - _A_CARD * situation.is_hobbled(me)

    def _use(self, view: FighterView, use: Use) -> float:
        return self._worth(view, _act(view).zone, use)

    def _target(self, view: FighterView, name: str) -> float:
        """Whoever is nearest to falling."""
        for other in view.situation.fighters:
            if other.name == name:
                is_marked = any(part in self.settings.vitals for part in other.grazes)
                return 2 * is_marked - other.grit - 2 * bool(other.cover)
        return float("-inf")

    def _aim(self, view: FighterView, part: str) -> float:
        cover = view.target.cover if view.target else None
        is_covered = cover is not None and cover.spot == part
        return self._vital(view, part) + (part == _act(view).called) - 3 * is_covered

    def _vital(self, view: FighterView, part: str) -> float:
        return 2 * (part in self.settings.vitals) + (part == self.settings.usual_mark) / 2

    def _wound(self, view: FighterView, part: str) -> float:
        me = view.me
        harm = 10 if part in self.settings.vitals else 2 if part == me.gun_arm else 1
        return -harm - (part in me.grazes) * (part in self.settings.vitals)

    def _graze(self, view: FighterView, yes: bool) -> float:
        """Spends grit to stay alive or armed, and on lesser wounds only while some would be left."""
        me, settings, part = view.me, self.settings, view.part
        counted = len(me.grazes) if settings.grazes_add_up else me.grazes.count(part)
        would_help = counted + 1 < settings.grazes_per_wound
        is_last_arm = part in settings.arms and any(arm in me.wounds for arm in settings.arms)
        is_cheap = me.grit > settings.graze_cost and not settings.grazes_add_up
        return yes == (would_help and (part in settings.vitals or is_last_arm or is_cheap))

    def _counter(self, view: FighterView, cards: Cards) -> float:
        me, act = view.me, _act(view)
        if not cards:
            return 0
        if fx.SHOOT in act.effects:
            return -1 if me.cover else 1 - self.value(cards[0]) / 100
        wins = self.value(cards[0]) >= max(map(self.value, act.cards))
        return 1 if wins else -1

    def _interrupt(self, view: FighterView, answer: bool | Cards) -> float:
        return bool(answer) and _act(view).who.team != view.me.team


def _act(view: FighterView) -> Declaration:
    assert view.act is not None
    return view.act
