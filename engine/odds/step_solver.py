"""Solves a list of steps for all runs at once. Runs are merged when no later step can tell them apart."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..components.cards import Cards
from ..formulas.syntax import Formula
from ..formulas.values import number
from ..procedures.plan import Plan
from ..procedures.playing import Playing, whole_result
from ..runtime.given import missing
from ..runtime.scene import Scene
from ..source.errors import RuleError
from .demand import Demand, DemandReader, Draw, can_fail, demand_for, may_draw
from .distribution import Distribution, certain
from .draw_state import (
    DrawState,
    OutcomeMixture,
    Outcomes,
    RollsAndDraws,
    Script,
    is_face_down,
    mapped,
    together,
)
from .evaluate import Evaluator, as_total
from .static_scope import VARIES, StaticScope, ValueKind
from .uses import NONE, SUM, TOTAL, Uses


@dataclass
class _Step:
    name: str
    formula: Formula
    reader: DemandReader
    script: Script
    is_default: bool
    uses: Uses = NONE
    reads: tuple[str, ...] = ()
    live: Mapping[str, Uses] = field(default_factory=dict)
    """The names that are needed after it."""
    draws: Sequence[Draw] = ()
    is_independent: bool = False


class StepSolver:
    """Call `add` for each step in order, then `plan` with what is needed of them, then `run`.

    A state is a tuple with a value for each name that is still needed.
    """

    def __init__(
        self, sources: RollsAndDraws, scope: StaticScope, side: str = "", caller: Evaluator | None = None
    ) -> None:
        self.sources, self.scope, self.side, self.caller = sources, scope, side, caller
        self.steps: list[_Step] = []
        self.inputs: tuple[str, ...] = ()
        self.outputs: tuple[str, ...] = ()
        self.independent: dict[str, Distribution] = {}

    def add(self, name: str, formula: Formula, *, is_default: bool = False) -> None:
        script = self.caller.script if self.caller else (self.side, "" if is_default else name)
        is_scripted = not self.caller and script in self.sources.scripts
        self.sources.work.charge(20 + len(self.scope.names) // 20 + len(self.scope.varying) // 10)
        value = VARIES if is_scripted else self.scope.constant(formula, passed=is_default)
        if value is VARIES:
            self.steps.append(
                _Step(name, formula, DemandReader(self.scope, self.sources.work), script, is_default)
            )
            self.scope = self.scope.plus({}, {name: self.scope.kind_of(formula)})
        else:
            self.scope = self.scope.plus({name: value})

    def add_all(self, steps: Mapping[str, Formula]) -> None:
        for name, formula in steps.items():
            self.add(name, formula)

    def plan(self, wanted: Demand, *, thorough: bool) -> Demand:
        """Returns what is needed of earlier steps. `thorough` keeps unused steps that could be errors."""
        needs, kept = Demand(), []
        needs.include(wanted)
        self.outputs = tuple(wanted.names)
        for step in reversed(self.steps):
            if not (
                step.name in needs.names or may_draw(step.formula) or (thorough and can_fail(step.formula))
            ):
                continue
            step.live = dict(needs.names)
            step.uses = needs.names.pop(step.name, NONE)
            own = step.reader.needs(step.formula, step.uses, Demand())
            if not (step.name in step.live or own.draws or thorough):
                continue
            is_alone = not own.names and not own.draws and step.script not in self.sources.scripts
            step.is_independent = is_alone and needs.mentions.pop(step.name, 0) == 1
            needs.include(own)
            step.reads = tuple(own.names)
            step.draws = self.caller.draws if self.caller else tuple(needs.draws)
            kept.append(step)
            if step.script in self.sources.scripts:
                self.sources.furthest.setdefault(step.script, 0)
        self.steps, self.inputs = kept[::-1], tuple(needs.names)
        return needs

    def run(self, states: Outcomes) -> Outcomes:
        """From states of `inputs` to states of `outputs`."""
        names = self.inputs
        for step in self.steps:
            evaluator = Evaluator(self.sources, step.reader, step.script, step.draws, _call, self.independent)
            if not step.is_independent:
                states, names = self._take(step, evaluator, states, names)
            elif step.name not in self.independent:
                self.independent[step.name] = self._outcome(step, evaluator, {}, DrawState())[DrawState()]
        if names == self.outputs:
            return states
        places = [names.index(name) for name in self.outputs]
        return mapped(states, lambda state: tuple([state[n] for n in places]))

    def _take(
        self, step: _Step, evaluator: Evaluator, states: Outcomes, names: tuple[str, ...]
    ) -> tuple[Outcomes, tuple[str, ...]]:
        reads = [(name, names.index(name)) for name in step.reads if name not in self.independent]
        carried = [(n, step.live[name] <= TOTAL) for n, name in enumerate(names) if name in step.live]
        is_live, mixture = step.name in step.live, OutcomeMixture()
        for used, distribution in states.items():
            outcomes: dict[tuple[Any, ...], list[tuple[dict[Any, int], Mapping[Any, int]]]] = {}
            for state, weight in distribution.weights.items():
                read = tuple([state[n] for _, n in reads])
                if read not in outcomes:
                    by_state = self._outcome(step, evaluator, {name: state[n] for name, n in reads}, used)
                    outcomes[read] = [
                        (mixture[after].out_of(distribution.total * own.total), own.weights)
                        for after, own in by_state.items()
                    ]
                rest = tuple([as_total(state[n]) if is_summed else state[n] for n, is_summed in carried])
                for into, weights in outcomes[read]:
                    self.sources.work.charge(3 + len(weights))
                    for value, own_weight in weights.items():
                        key = (*rest, value) if is_live else rest
                        into[key] = into.get(key, 0) + weight * own_weight
        return mixture.outcomes(), (*[names[n] for n, _ in carried], *[step.name] * is_live)

    def _outcome(
        self, step: _Step, evaluator: Evaluator, now: Mapping[str, Any], used: DrawState
    ) -> Outcomes:
        scope = step.reader.scope.at(now)
        if step.is_default:
            return evaluator.passed(step.formula, step.uses, scope, used)
        pieces = self.sources.unread(step.script, used)
        if pieces and not self.caller and (result := whole_result(step.formula, pieces[0])):
            written = pieces.popleft()
            # A result that rests on other rolls, or lies past the explosions followed, is taken on trust.
            if not step.reads:
                free = together(replace(evaluator, script=("", "")).value(step.formula, SUM, scope, used))
                free = free.mapped(lambda value: number(value, scope.book.deck))
                if result[1] not in free.weights and sum(free.weights.values()) == free.total:
                    raise RuleError(f"{step.formula} cannot come to {result[1]}", written.need(result[0]))
            return {self.sources.having_read(step.script, used, pieces): certain(result[1])}
        return evaluator.value(step.formula, step.uses, scope, used)

    def value_of(self, name: str, uses: Uses, used: DrawState, now: Mapping[str, Any]) -> Outcomes:
        """Runs the steps for the sake of one name. `now` has the names that varied before them."""
        varies = name in self.scope.varying
        self.plan(demand_for({name: uses} if varies else {}), thorough=True)
        states = self.run({used: certain(tuple([now[name] for name in self.inputs]))})
        return mapped(states, lambda state: state[0] if varies else self.scope.find(name))


def _call(
    plan: Plan, given: Mapping[str, Any], step: str, uses: Uses, caller: Evaluator, used: DrawState
) -> Outcomes:
    """A rule as a step of another."""
    sources = caller.sources
    script = caller.script if caller.script in sources.scripts else None
    key = id(plan), tuple(given.items()), step, uses, script, tuple(caller.draws), used
    if key not in sources.calls:
        hidden = [
            n for n, value in given.items() if isinstance(value, Cards) and any(map(is_face_down, value))
        ]
        shown = {name: value for name, value in given.items() if name not in hidden}
        solver = StepSolver(
            sources, StaticScope(sources.book, shown, dict.fromkeys(hidden, ValueKind.CARDS)), caller=caller
        )
        for name, default in plan.shared.given.items():
            if name not in given:
                if default is None:
                    raise RuleError(missing(name).message, hint="pass it to the rule, or give it a default")
                solver.add(name, default, is_default=True)
        if plan.refuses:
            Playing(Scene(sources.book), names=dict(solver.scope.names)).refuse(plan.refuses)
        solver.add_all(plan.shared.steps)
        sources.calls[key] = solver.value_of(step, uses, used, given)
    return sources.calls[key]
