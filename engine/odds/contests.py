"""A contest's winner and loser in every run, with ties rolled again for as long as it takes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any, NamedTuple

from ..formulas.syntax import Call
from ..procedures.plan import ContestPlan, OnTie
from ..runtime.trace import Side
from .demand import Demand, demand_for
from .distribution import Distribution, certain
from .draw_state import DrawState, OutcomeMixture, Outcomes, RollsAndDraws, mapped, then
from .static_scope import StaticScope, ValueKind
from .step_solver import StepSolver

_SCORE = "the score"
_VERDICT = ("winner", "loser", "tie")


class _Round(NamedTuple):
    sides: tuple[int, ...]
    """Those still rolling; none, once it is decided."""
    last: int | None
    records: tuple[tuple[Any, ...], ...]
    """What is wanted of each side that has stopped."""
    verdict: tuple[Any, ...] = ()


class ContestSolver:
    """Solves a contest. It has `plan` and `run`, as a `StepSolver` has."""

    def __init__(
        self,
        sources: RollsAndDraws,
        contest: ContestPlan,
        shared: StaticScope,
        sides: Mapping[str, StepSolver],
    ) -> None:
        self.sources, self.contest, self.sides = sources, contest, list(sides.values())
        self.names = [Side(name) for name in sides]
        fixed, varying = {}, dict.fromkeys(_VERDICT, ValueKind.UNKNOWN)
        for side, solver in sides.items():
            solver.add_all(contest.each_side.steps)
            for name in (*contest.each_side.given, *contest.each_side.steps):
                if name in solver.scope.varying:
                    varying[f"{side}.{name}"] = solver.scope.varying[name]
                else:
                    fixed[f"{side}.{name}"] = solver.scope.names[name]
            solver.add(_SCORE, Call(contest.score.text, "sum", (contest.score,)))
        self.own = set(varying)
        self.scope = shared.plus(fixed, varying)
        self.scope.sides = tuple(sides)
        self.is_needed = True
        self.inputs: tuple[str, ...] = ()
        self.outputs: tuple[str, ...] = ()

    def plan(self, wanted: Demand, *, thorough: bool) -> Demand:
        self.outputs = tuple(wanted.names)
        self.is_needed = thorough or bool(wanted.draws or self.own & wanted.names.keys())
        needs = demand_for({name: uses for name, uses in wanted.names.items() if name not in self.own})
        needs.draws = list(wanted.draws)
        if self.is_needed:
            self._plan_sides(wanted, needs, thorough)
        self.inputs = tuple(needs.names)
        return needs

    def _plan_sides(self, wanted: Demand, needs: Demand, thorough: bool) -> None:
        for side, solver in reversed(list(zip(self.names, self.sides, strict=True))):
            prefix = f"{side}."
            own = demand_for({n[len(prefix) :]: u for n, u in wanted.names.items() if n.startswith(prefix)})
            if _SCORE in solver.scope.varying:
                own.want(_SCORE, frozenset(), times=2)
            own.draws = needs.draws
            before = solver.plan(own, thorough=thorough)
            needs.draws = []
            needs.include(before, times=2)
        if self.contest.on_tie is OnTie.ROLL_AGAIN:
            # Any side's draw may come again after any other.
            needs.draws *= 2
            for step in (step for solver in self.sides for step in solver.steps):
                step.draws = tuple(needs.draws)

    def run(self, states: Outcomes) -> Outcomes:
        if not self.is_needed:
            return states
        read = [name for name in self.inputs if any(name in side.inputs for side in self.sides)]
        endings: dict[Any, Outcomes] = {}

        def decide(state: tuple[Any, ...], used: DrawState) -> Outcomes:
            shared = dict(zip(self.inputs, state, strict=True))
            key = used, *[shared[name] for name in read]
            if key not in endings:
                endings[key] = self._endings(shared, used)
            self.sources.work.charge(
                5 * sum(len(distribution.weights) for distribution in endings[key].values())
            )
            return mapped(endings[key], lambda ending: self._state(ending, shared))

        return then(states, decide)

    def _state(self, ending: _Round, shared: Mapping[str, Any]) -> tuple[Any, ...]:
        names = {**shared, **dict(zip(_VERDICT, ending.verdict, strict=True))}
        for side, solver, record in zip(self.names, self.sides, ending.records, strict=True):
            names.update(
                (f"{side}.{name}", value) for name, value in zip(solver.outputs, record, strict=False)
            )
        return tuple([names[name] for name in self.outputs])

    def _endings(self, shared: Mapping[str, Any], used: DrawState) -> Outcomes:
        count = len(self.sides)
        rounds: Outcomes = {used: certain(_Round(tuple(range(count)), None, ((),) * count))}
        done, rolled = OutcomeMixture(), dict[tuple[int, DrawState], Outcomes]()
        while rounds:
            following = OutcomeMixture()
            for before, distribution in rounds.items():
                for tied, weight in distribution.weights.items():
                    for after, outcomes in self._round(tied, shared, before, rolled).items():
                        for mixture, is_over in ((done, True), (following, False)):
                            some = {r: w for r, w in outcomes.weights.items() if is_over == (not r.sides)}
                            if some:
                                mixture[after].add(
                                    Distribution(some, outcomes.total), weight, distribution.total
                                )
            rounds = following.outcomes()
            # Ties that use up cards can run on and on. Like explosions, they are left unresolved in the end.
            if done and sum(sum(s.weights.values()) / s.total for s in rounds.values()) < self.sources.tail:
                break
        return done.outcomes()

    def _round(
        self,
        tied: _Round,
        shared: Mapping[str, Any],
        used: DrawState,
        rolled: dict[tuple[int, DrawState], Outcomes],
    ) -> Outcomes:
        """How a round can end, given that it does not simply start over."""
        found: list[tuple[DrawState, list[Distribution]]] = [(used, [])]
        for n in tied.sides:
            for before in {before for before, _ in found}:
                if (n, before) not in rolled:
                    rolled[n, before] = self._roll(self.sides[n], shared, before)
            found = [
                (after, [*so_far, s]) for before, so_far in found for after, s in rolled[n, before].items()
            ]
        mixture = OutcomeMixture()
        for after, distributions in found:
            mixture[after].add(self._judge(tied, distributions))
        by_state = dict(mixture.outcomes())
        if used not in by_state or tied not in by_state[used].weights:
            return by_state
        again = Fraction(by_state[used].weights[tied], by_state[used].total)
        by_state[used] = Distribution(
            {r: w for r, w in by_state[used].weights.items() if r != tied}, by_state[used].total
        )
        if not any(distribution.weights for distribution in by_state.values()):
            raise self.contest.endless_tie()
        scaled = OutcomeMixture()
        scaled.add(by_state, *(1 / (1 - again)).as_integer_ratio())
        return scaled.outcomes()

    def _roll(self, side: StepSolver, shared: Mapping[str, Any], used: DrawState) -> Outcomes:
        """Each score, with higher better, and the side's record."""
        sign = 1 if self.contest.highest_wins else -1
        states = side.run({used: certain(tuple(shared[name] for name in side.inputs))})
        if _SCORE in side.scope.varying:
            return mapped(states, lambda state: (sign * state[-1], state[:-1]))
        return mapped(states, lambda state: (sign * side.scope.find(_SCORE), state))

    def _judge(self, tied: _Round, distributions: Sequence[Distribution]) -> Distribution:
        self.sources.work.charge(
            prod(len(distribution.weights) for distribution in distributions) * 3 * len(distributions)
        )
        weights: dict[Any, int] = {}
        each = map(prod, product(*[distribution.weights.values() for distribution in distributions]))
        for rolls, weight in zip(
            product(*[distribution.weights for distribution in distributions]), each, strict=True
        ):
            scores, records = zip(*rolls, strict=True)
            key = self.contest.standings(tied.sides, scores, tied.last), records
            weights[key] = weights.get(key, 0) + weight
        self.sources.work.charge(10 * len(weights))
        judged = Distribution(weights, prod(distribution.total for distribution in distributions))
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
