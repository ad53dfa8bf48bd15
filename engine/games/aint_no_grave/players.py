"""A simulated player who wants to live. It goes by the view alone, and by effects rather than names.

For each use of a card it adds what the use is `worth` to what the best of its `positions` is worth, and
it plays the cards that gain most by being played now rather than kept.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from ... import Card, Cards, Choice, Rulebook
from . import effects as fx
from .aiming import best_aim, best_cover
from .fight import NO_CARDS
from .fighters import Fighter
from .piles import alone
from .positions import Routes, errand_for, routes_for
from .settings import settings_of
from .situation import Declaration, FighterView
from .techniques import Use
from .worth import Prospects

_KEPT_FOR_LATER = {fx.SHOOT: 6.0, fx.REGAIN_GRIT: 3.5, fx.TAKE_COVER: 3.0, fx.PUNCH: 2.5}
"""What a card is worth in the hand, by what its suit can do."""
_A_COVER_CARD = 3
_A_DISCARD = 2.5
_Uses = tuple[Use, ...]


class Sensible:
    def __init__(self, book: Rulebook) -> None:
        self.settings = settings_of(book)
        self.value = self.settings.value
        actions, free = self.settings.actions, self.settings.free_move
        self._uses = {card: actions.of(alone(card)) for card in book.deck.cards}
        effects = {card: {e for use in uses for e in use.effects} for card, uses in self._uses.items()}
        self._shots = {card for card in effects if fx.SHOOT in effects[card]}
        self._blows = {card for card in effects if fx.PUNCH in effects[card]}
        self._kept = {card: max([0, *(_KEPT_FOR_LATER.get(e, 0) for e in effects[card])]) for card in effects}
        self._stroll = errand_for((), 0, free, False)
        self._wait = next(use for use in actions.miscellaneous if not use.effects)
        self._prospects = Prospects(self.settings)
        self._planned: tuple[Declaration | None, Use, str] = (None, self._wait, "")
        """The use and the last zone that were in mind when the player chose where to act."""
        self._answers: dict[str, Callable[[FighterView, Choice[Any]], Any]] = {
            "plays": self._play,
            "lets go": self._let_go,
            "moves": self._move,
            "discards": lambda view, choice: min(choice.legal(), key=self._worth_kept),
            "does": self._use,
            "at": self._target,
            "calls": self._call,
            "then moves": self._last_move,
            "interrupts": self._interrupt,
            "counters": self._counter,
            "covers": lambda view, choice: best_cover(self.settings, view.situation.figure_of(view.me)),
            "aims at": self._aim,
            "chooses": self._wound,
            "grazes": self._graze,
            "agrees": lambda view, choice: True,
            "wastes": lambda view, choice: True,
        }

    def __call__(self, choice: Choice[Any], random: Random) -> Any:
        return self._answers[choice.name](choice.view, choice)

    def _survey(self, view: FighterView) -> tuple[tuple[Any, ...], Routes]:
        """The fields of the player's `Condition`, and the routes that are open to them."""
        me, hand, situation, job = view.me, view.hand, view.situation, view.situation.objective
        enemies, spent, armed = [], [], []
        for other in situation.fighters:
            if other.team != me.team and other.is_fighting:
                enemies.append(other.zone)
                if not other.grit:
                    spent.append(other.zone)
                elif other.grit == other.most_grit and not (
                    other.has_no_arms or other.is_disarmed or other.held_by
                ):
                    armed.append(other.zone)
        has_a_job = job is not None and job.team == me.team
        has_a_shot, is_held, holds = not self._shots.isdisjoint(hand), bool(me.held_by), me.holds is not None
        condition = (
            not situation.why_not_shoot(me),
            has_a_shot,
            me.capacity - me.ammo,
            me.ammo < self.settings.shot_cost,
            me.most_grit - me.grit,
            me.cover is not None,
            me.is_disarmed,
            me.has_no_arms,
            holds,
            is_held,
            me.grazes,
            has_a_job,
        )
        is_stuck = (
            holds or is_held or me.has_no_legs or (me.is_hobbled and len(hand) < self.settings.hobbled_cost)
        )
        friends, foes = situation.company(me, job.zone) if job else (0, 0)
        routes = routes_for(
            situation.map,
            situation.cover,
            me.zone,
            frozenset(enemies),
            frozenset(spent),
            frozenset(armed),
            job.zone if job and has_a_job else "",
            job.zone if job and not has_a_job else "",
            friends >= foes if has_a_job else friends < max(1, foes),
            not self._blows.isdisjoint(hand),
            me.has_no_arms or me.capacity < self.settings.shot_cost,
            None if is_stuck else _cost_of_leaving(me),
        )
        return condition, routes

    def _best(self, uses: _Uses, condition: tuple[Any, ...], routes: Routes) -> tuple[float, Use, str, str]:
        """The best of some uses: its worth, the use, the zone to act in, and the zone to end in."""
        stroll = routes[self._stroll]
        assert stroll is not None
        best, best_use, best_route = stroll.worth, self._wait, stroll
        for worth, errand, use in self._prospects.of(uses, condition):
            if (route := routes[errand]) and worth + route.worth > best:
                best, best_use, best_route = worth + route.worth, use, route
        return best - stroll.worth, best_use, best_route.acts_in, best_route.ends_in

    def _play(self, view: FighterView, choice: Choice[Cards]) -> Cards:
        hand = view.hand
        condition, routes = self._survey(view)
        best, best_cards = float("-inf"), NO_CARDS
        worths: dict[_Uses, float] = {}
        for card in hand:
            if (uses := self._uses[card]) not in worths:
                worths[uses] = self._best(uses, condition, routes)[0]
            # Between equals, a useful card should be high, to act early, and a useless one low.
            worth = worths[uses]
            gain = worth - self._kept[card] + self.value(card) / (100 if worth else -100)
            if gain > best:
                best, best_cards = gain, alone(card)
        for cards, made in (view.offers or {}).items():
            for technique in made:
                if (uses := technique.uses) not in worths:
                    worths[uses] = self._best(uses, condition, routes)[0]
                if worths[uses] and (gain := worths[uses] - self._worth_kept(cards)) > best:
                    best, best_cards = gain, cards
        return best_cards

    def _worth_kept(self, cards: Sequence[Card]) -> float:
        return sum(map(self._kept.__getitem__, cards))

    def _let_go(self, view: FighterView, choice: Choice[bool]) -> bool:
        """Only to shoot, or to get on with a job."""
        me, job = view.me, view.situation.objective
        could_shoot = (
            not (me.held_by or me.has_no_arms or me.is_disarmed) and me.ammo >= self.settings.shot_cost
        )
        has_a_shot = view.act is not None and any(fx.SHOOT in use.effects for use in view.act.offered)
        return (could_shoot and has_a_shot) or (
            job is not None and job.team == me.team and job.zone != me.zone
        )

    def _move(self, view: FighterView, choice: Choice[Any]) -> str:
        act = _act(view)
        _, use, acts_in, ends_in = self._best(tuple(act.offered), *self._survey(view))
        self._planned = (act, use, ends_in)
        return acts_in

    def _use(self, view: FighterView, choice: Choice[Use]) -> Use:
        act = _act(view)
        if self._planned[0] is not act and act.zone == view.me.zone and self._move(view, choice) != act.zone:
            # Nobody was asked where to act, and the best plan was to act somewhere else.
            self._planned = (None, self._wait, "")
        planned_for, use, _ = self._planned
        if planned_for is act and not view.situation.why_not_use(view.me, act.zone, use):
            return use
        # A script chose the move, or the Marshal has ruled the plan out.
        self._planned = (None, self._wait, "")
        condition, _ = self._survey(view)
        found = self._prospects.of(tuple(choice.legal()), condition)
        return max(found, key=lambda prospect: prospect.worth).use if found else self._wait

    def _last_move(self, view: FighterView, choice: Choice[str]) -> str:
        act, (planned_for, use, ends_in) = _act(view), self._planned
        return ends_in if planned_for is act and use is act.use else act.zone

    def _target(self, view: FighterView, choice: Choice[str]) -> str:
        """Whoever is nearest to falling, and then whoever is the greater danger."""
        me, act, situation = view.me, _act(view), view.situation
        job, is_shot, is_grab = situation.objective, fx.SHOOT in act.effects, fx.GRAPPLE in act.effects

        def appeal(other: Fighter) -> float:
            is_armed = not (other.has_no_arms or other.is_disarmed or other.held_by)
            is_in_the_way = job is not None and other.zone == job.zone
            is_marked = is_shot and not set(other.grazes).isdisjoint(self.settings.vitals)
            is_covered = is_shot and (other.cover is not None or other.zone in situation.scenery)
            return (
                2 * (is_marked + is_in_the_way - is_covered) - other.grit + is_armed * (9 if is_grab else 0.5)
            )

        if act.targets and not (legal := choice.legal())[:-1]:
            return legal[0]
        targets = situation.targets(me, act.zone, act.effects)
        return max([other for other in targets if other not in act.targets], key=appeal).name

    def _call(self, view: FighterView, choice: Choice[str]) -> str:
        usual, vitals = self.settings.usual_mark, self.settings.vitals
        return vitals[0] if vitals and usual not in vitals else usual

    def _aim(self, view: FighterView, choice: Choice[Any]) -> str | tuple[float, float]:
        target, called = view.target, _act(view).called
        assert target is not None
        spot = target.cover.spot if target.cover else None
        if spot is None and (called or target.is_minor):
            return called or self.settings.usual_mark
        return best_aim(self.settings, view.situation.figure_of(target), spot)

    def _wound(self, view: FighterView, choice: Choice[str]) -> str:
        me, vitals = view.me, self.settings.vitals

        def harm(part: str) -> int:
            return 10 + (part in me.grazes) if part in vitals else 2 if part in self.settings.arms else 1

        return min(choice.legal(), key=harm)

    def _graze(self, view: FighterView, choice: Choice[bool]) -> bool:
        """Spends grit to stay alive or armed, and on lesser wounds only while some would be left."""
        me, settings, part = view.me, self.settings, view.part
        counted = len(me.grazes) if settings.grazes_add_up else me.grazes.count(part)
        would_help = counted + 1 < settings.grazes_per_wound
        is_last_arm = part in settings.arms and any(arm in me.wounds for arm in settings.arms)
        is_cheap = me.grit > settings.graze_cost and not settings.grazes_add_up
        return would_help and (part in settings.vitals or is_last_arm or is_cheap) and True in choice.legal()

    def _counter(self, view: FighterView, choice: Choice[Cards]) -> Cards:
        """Keeps enough grit for a graze, unless a graze would no longer save them."""
        me, act, settings = view.me, _act(view), self.settings
        can_spare_grit = me.grit >= settings.counter_cost + settings.graze_cost
        if fx.SHOOT in act.effects:
            is_worth_it = not me.cover and (can_spare_grit or not set(me.grazes).isdisjoint(settings.vitals))
            least = 0
        else:
            is_worth_it, least = can_spare_grit or fx.PUNCH in act.effects, max(map(self.value, act.cards))
        if not is_worth_it or not view.hand:
            return NO_CARDS
        good = [cards for cards in choice.legal() if cards and self.value(cards[0]) >= least]
        return min(good, key=lambda cards: self.value(cards[0]), default=NO_CARDS)

    def _interrupt(self, view: FighterView, choice: Choice[Any]) -> Any:
        legal = choice.legal()
        return max(legal, key=bool) if _act(view).who.team != view.me.team else legal[0]


def _cost_of_leaving(me: Fighter) -> float:
    return _A_COVER_CARD * (me.cover is not None) + _A_DISCARD * me.is_hobbled


def _act(view: FighterView) -> Declaration:
    assert view.act is not None
    return view.act
