"""A simulated player who wants to live. It goes by the view alone, and by effects rather than names."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from ...components.cards import Cards
from ...runtime.choices import Choice
from ...runtime.rulebook import Rulebook
from . import effects as fx
from .street import Act, View
from .techniques import Deed
from .terms import terms_of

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
        self.terms, self.value = terms_of(book), book.deck.value
        self._idle = {deed for deed in self.terms.actions.all if deed.effects.keys() <= _NO_USE}
        self._liking: dict[str, Callable[[View, Any], float]] = {
            "plays": self._play,
            "moves": self._move,
            "does": self._deed,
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

    def _worth(self, view: View, zone: str, deed: Deed) -> float:
        me, street = view.me, view.street
        if not deed.effects or street.why_not_deed(me, zone, deed):
            return 0
        worth = -0.1
        for effect, amount in deed.effects.items():
            worth += _WORTH.get(effect) or self._worth_now(view, zone, effect, amount)
        return worth

    def _worth_now(self, view: View, zone: str, effect: str, amount: int) -> float:
        me = view.me
        match effect:
            case fx.PUNCH:
                grit = min((other.grit for other in view.street.enemies(me) if other.zone == zone), default=1)
                return min(amount, grit) * _A_POINT_OF_GRIT if grit else _WORTH[fx.KNOCK_OUT]
            case fx.REGAIN_GRIT:
                return min(amount, self.terms.most_grit - me.grit) * _A_POINT_OF_GRIT
            case fx.RELOAD:
                return (me.capacity - me.ammo) / 2 + 10 * (me.ammo < self.terms.shot_cost <= me.capacity)
            case fx.TAKE_COVER:
                return 0 if me.cover and zone == me.zone else 7
            case fx.PATCH_UP:
                return sum(6 if part in self.terms.vitals else 1 for part in me.grazes)
        return 0

    def _best_use(self, view: View, zone: str, deeds: Sequence[Deed]) -> float:
        return max([self._worth(view, zone, deed) for deed in deeds if deed not in self._idle], default=0)

    def _play(self, view: View, cards: Cards) -> float:
        made = (view.offers or {}).get(cards, ())
        deeds = [*self.terms.actions.of(cards), *(deed for one in made for deed in one.deeds)]
        worth = self._best_use(view, view.me.zone, deeds)
        return worth - _A_CARD * len(cards) + max(map(self.value, cards)) / 100

    def _move(self, view: View, zone: str) -> float:
        """Goes where the cards can do most; failing that, towards the enemy."""
        return self._best_use(view, zone, _act(view).offered) + self._footing(view, zone, view.me.zone)

    def _last_move(self, view: View, zone: str) -> float:
        act = _act(view)
        has_dug_in = fx.TAKE_COVER in act.effects and zone == act.zone
        return 10 * has_dug_in + self._footing(view, zone, act.zone)

    def _footing(self, view: View, zone: str, start: str) -> float:
        me, street = view.me, view.street
        enemies, sight = street.enemies(me), street.map.sight[zone]
        if any(other.zone in sight for other in enemies):
            footing = 1.0 * (zone in street.cover)
        else:
            nearest = min((street.map.distance(zone, other.zone) for other in enemies), default=0)
            footing = -8 - 4 * min(nearest, len(street.map.zones))
        if zone == start:
            return footing + 0.1
        return footing - 7 * bool(me.cover) - _A_CARD * street.is_hobbled(me)

    def _deed(self, view: View, deed: Deed) -> float:
        return self._worth(view, _act(view).zone, deed)

    def _target(self, view: View, name: str) -> float:
        """Whoever is nearest to falling."""
        for other in view.street.fighters:
            if other.name == name:
                is_marked = any(part in self.terms.vitals for part in other.grazes)
                return 2 * is_marked - other.grit - 2 * bool(other.cover)
        return float("-inf")

    def _aim(self, view: View, part: str) -> float:
        cover = view.target.cover if view.target else None
        is_covered = cover is not None and cover.spot == part
        return self._vital(view, part) + (part == _act(view).called) - 3 * is_covered

    def _vital(self, view: View, part: str) -> float:
        return 2 * (part in self.terms.vitals) + (part == self.terms.usual_mark) / 2

    def _wound(self, view: View, part: str) -> float:
        me = view.me
        harm = 10 if part in self.terms.vitals else 2 if part == me.gun_arm else 1
        return -harm - (part in me.grazes) * (part in self.terms.vitals)

    def _graze(self, view: View, yes: bool) -> float:
        """Spends grit to stay alive or armed, and on lesser wounds only while some would be left."""
        me, terms, part = view.me, self.terms, view.part
        counted = len(me.grazes) if terms.grazes_add_up else me.grazes.count(part)
        would_help = counted + 1 < terms.grazes_per_wound
        is_last_arm = part in terms.arms and any(arm in me.wounds for arm in terms.arms)
        is_cheap = me.grit > terms.graze_cost and not terms.grazes_add_up
        return yes == (would_help and (part in terms.vitals or is_last_arm or is_cheap))

    def _counter(self, view: View, cards: Cards) -> float:
        me, act = view.me, _act(view)
        if not cards:
            return 0
        if fx.SHOOT in act.effects:
            return -1 if me.cover else 1 - self.value(cards[0]) / 100
        wins = self.value(cards[0]) >= max(map(self.value, act.cards))
        return 1 if wins else -1

    def _interrupt(self, view: View, answer: bool | Cards) -> float:
        return bool(answer) and _act(view).who.team != view.me.team


def _act(view: View) -> Act:
    assert view.act is not None
    return view.act
