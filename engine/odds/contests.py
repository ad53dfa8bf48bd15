"""A contest's winner and loser in every run, with ties rolled again for as long as it takes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any, NamedTuple

from ..formulas.syntax import Call
from ..procedures.plan import Contest, OnTie
from ..runtime.trace import Side
from .demand import Needs, wanting
from .distribution import Distribution, certain
from .draw_state import DrawState, Gathering, Luck, RollsAndDraws, mapped, then
from .static_scope import Sort, StaticScope
from .step_solver import Stretch

_SCORE = "the score"
_VERDICT = ("winner", "loser", "tie")


class _Round(NamedTuple):
    sides: tuple[int, ...]
    """Those still rolling; none, once it is decided."""
    last: int | None
    records: tuple[tuple[Any, ...], ...]
    """What is wanted of each side that has stopped."""
    verdict: tuple[Any, ...] = ()


class Bout:
    """Planned and run like a `Stretch`."""

    def __init__(
        self, dealer: RollsAndDraws, contest: Contest, shared: StaticScope, sides: Mapping[str, Stretch]
    ) -> None:
        self.dealer, self.contest, self.sides = dealer, contest, list(sides.values())
        self.names = [Side(name) for name in sides]
        fixed, varying = {}, dict.fromkeys(_VERDICT, Sort.UNKNOWN)
        for side, stretch in sides.items():
            stretch.add_all(contest.each_side.steps)
            for name in (*contest.each_side.given, *contest.each_side.steps):
                if name in stretch.sight.varying:
                    varying[f"{side}.{name}"] = stretch.sight.varying[name]
                else:
                    fixed[f"{side}.{name}"] = stretch.sight.names[name]
            stretch.add(_SCORE, Call(contest.score.text, "sum", (contest.score,)))
        self.own = set(varying)
        self.sight = shared.plus(fixed, varying)
        self.sight.sides = tuple(sides)
        self.is_needed = True
        self.inputs: tuple[str, ...] = ()
        self.outputs: tuple[str, ...] = ()

    def plan(self, wanted: Needs, *, thorough: bool) -> Needs:
        self.outputs = tuple(wanted.names)
        self.is_needed = thorough or bool(wanted.draws or self.own & wanted.names.keys())
        needs = wanting({name: uses for name, uses in wanted.names.items() if name not in self.own})
        needs.draws = list(wanted.draws)
        if self.is_needed:
            self._plan_sides(wanted, needs, thorough)
        self.inputs = tuple(needs.names)
        return needs

    def _plan_sides(self, wanted: Needs, needs: Needs, thorough: bool) -> None:
        for side, stretch in reversed(list(zip(self.names, self.sides, strict=True))):
            prefix = f"{side}."
            own = wanting({n[len(prefix) :]: u for n, u in wanted.names.items() if n.startswith(prefix)})
            if _SCORE in stretch.sight.varying:
                own.want(_SCORE, frozenset(), times=2)
            own.draws = needs.draws
            before = stretch.plan(own, thorough=thorough)
            needs.draws = []
            needs.include(before, times=2)
        if self.contest.on_tie is OnTie.ROLL_AGAIN:
            # Any side's draw may come again after any other.
            needs.draws *= 2
            for step in (step for stretch in self.sides for step in stretch.steps):
                step.draws = tuple(needs.draws)

    def run(self, states: Luck) -> Luck:
        if not self.is_needed:
            return states
        read = [name for name in self.inputs if any(name in side.inputs for side in self.sides)]
        endings: dict[Any, Luck] = {}

        def fight(state: tuple[Any, ...], world: DrawState) -> Luck:
            shared = dict(zip(self.inputs, state, strict=True))
            key = world, *[shared[name] for name in read]
            if key not in endings:
                endings[key] = self._fight(shared, world)
            self.dealer.work.charge(5 * sum(len(spread.weights) for spread in endings[key].values()))
            return mapped(endings[key], lambda ending: self._state(ending, shared))

        return then(states, fight)

    def _state(self, ending: _Round, shared: Mapping[str, Any]) -> tuple[Any, ...]:
        names = {**shared, **dict(zip(_VERDICT, ending.verdict, strict=True))}
        for side, stretch, record in zip(self.names, self.sides, ending.records, strict=True):
            names.update(
                (f"{side}.{name}", value) for name, value in zip(stretch.outputs, record, strict=False)
            )
        return tuple([names[name] for name in self.outputs])

    def _fight(self, shared: Mapping[str, Any], world: DrawState) -> Luck:
        count = len(self.sides)
        rounds: Luck = {world: certain(_Round(tuple(range(count)), None, ((),) * count))}
        done, rolled = Gathering(), dict[tuple[int, DrawState], Luck]()
        while rounds:
            following = Gathering()
            for before, spread in rounds.items():
                for tied, weight in spread.weights.items():
                    for after, outcomes in self._round(tied, shared, before, rolled).items():
                        for gathering, is_over in ((done, True), (following, False)):
                            some = {r: w for r, w in outcomes.weights.items() if is_over == (not r.sides)}
                            if some:
                                gathering[after].add(Distribution(some, outcomes.total), weight, spread.total)
            rounds = following.luck()
            # Ties that use up cards can run on and on. Like explosions, they are left unresolved in the end.
            if done and sum(sum(s.weights.values()) / s.total for s in rounds.values()) < self.dealer.tail:
                break
        return done.luck()

    def _round(
        self,
        tied: _Round,
        shared: Mapping[str, Any],
        world: DrawState,
        rolled: dict[tuple[int, DrawState], Luck],
    ) -> Luck:
        """How a round can end, given that it does not simply start over."""
        found: list[tuple[DrawState, list[Distribution]]] = [(world, [])]
        for n in tied.sides:
            for before in {before for before, _ in found}:
                if (n, before) not in rolled:
                    rolled[n, before] = self._roll(self.sides[n], shared, before)
            found = [
                (after, [*so_far, s]) for before, so_far in found for after, s in rolled[n, before].items()
            ]
        gathering = Gathering()
        for after, spreads in found:
            gathering[after].add(self._judge(tied, spreads))
        luck = dict(gathering.luck())
        if world not in luck or tied not in luck[world].weights:
            return luck
        again = Fraction(luck[world].weights[tied], luck[world].total)
        luck[world] = Distribution(
            {r: w for r, w in luck[world].weights.items() if r != tied}, luck[world].total
        )
        if not any(spread.weights for spread in luck.values()):
            raise self.contest.endless_tie()
        scaled = Gathering()
        scaled.add(luck, *(1 / (1 - again)).as_integer_ratio())
        return scaled.luck()

    def _roll(self, side: Stretch, shared: Mapping[str, Any], world: DrawState) -> Luck:
        """Each score, with higher better, and the side's record."""
        sign = 1 if self.contest.highest_wins else -1
        states = side.run({world: certain(tuple(shared[name] for name in side.inputs))})
        if _SCORE in side.sight.varying:
            return mapped(states, lambda state: (sign * state[-1], state[:-1]))
        return mapped(states, lambda state: (sign * side.sight.find(_SCORE), state))

    def _judge(self, tied: _Round, spreads: Sequence[Distribution]) -> Distribution:
        self.dealer.work.charge(prod(len(spread.weights) for spread in spreads) * 3 * len(spreads))
        weights: dict[Any, int] = {}
        each = map(prod, product(*[spread.weights.values() for spread in spreads]))
        for rolls, weight in zip(product(*[spread.weights for spread in spreads]), each, strict=True):
            scores, records = zip(*rolls, strict=True)
            key = self.contest.standings(tied.sides, scores, tied.last), records
            weights[key] = weights.get(key, 0) + weight
        self.dealer.work.charge(10 * len(weights))
        judged = Distribution(weights, prod(spread.total for spread in spreads))
        return judged.mapped(lambda key: self._next(tied, key[0][0], key[0][1], key[1]))

    def _next(
        self, tied: _Round, leaders: tuple[int, ...], last: int | None, rolled: Sequence[tuple[Any, ...]]
    ) -> _Round:
        verdict = self.contest.verdict(
            [self.names[n] for n in leaders], None if last is None else self.names[last]
        )
        records = list(tied.records)
        for n, record in zip(tied.sides, rolled, strict=True):
            records[n] = record if verdict or n not in leaders else ()
        if verdict is None:
            return _Round(leaders, last, tuple(records))
        return _Round((), None, tuple(records), (*verdict, len(leaders) > 1))
