"""Some steps, worked out for every run at once. Runs merge when later steps cannot tell them apart."""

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
from .demand import Draw, Needs, Reader, can_fail, may_draw, wanting
from .distribution import Distribution, certain
from .draw_state import DrawState, Gathering, Luck, RollsAndDraws, Script, is_face_down, mapped, together
from .evaluate import Spreader, as_total
from .static_scope import VARIES, Sort, StaticScope
from .uses import NONE, SUM, TOTAL, Uses


@dataclass
class _Step:
    name: str
    formula: Formula
    reader: Reader
    script: Script
    is_default: bool
    uses: Uses = NONE
    reads: tuple[str, ...] = ()
    live: Mapping[str, Uses] = field(default_factory=dict)
    """The names that are needed after it."""
    draws: Sequence[Draw] = ()
    is_apart: bool = False


class Stretch:
    """Add the steps in order, say what is wanted of them, then run them.

    A state is a tuple with a value for each name that is still needed.
    """

    def __init__(
        self, dealer: RollsAndDraws, sight: StaticScope, side: str = "", caller: Spreader | None = None
    ) -> None:
        self.dealer, self.sight, self.side, self.caller = dealer, sight, side, caller
        self.steps: list[_Step] = []
        self.inputs: tuple[str, ...] = ()
        self.outputs: tuple[str, ...] = ()
        self.apart: dict[str, Distribution] = {}

    def add(self, name: str, formula: Formula, *, is_default: bool = False) -> None:
        script = self.caller.script if self.caller else (self.side, "" if is_default else name)
        is_scripted = not self.caller and script in self.dealer.scripts
        self.dealer.work.charge(20 + len(self.sight.names) // 20 + len(self.sight.varying) // 10)
        value = VARIES if is_scripted else self.sight.constant(formula, passed=is_default)
        if value is VARIES:
            self.steps.append(_Step(name, formula, Reader(self.sight, self.dealer.work), script, is_default))
            self.sight = self.sight.plus({}, {name: self.sight.sort_of(formula)})
        else:
            self.sight = self.sight.plus({name: value})

    def add_all(self, steps: Mapping[str, Formula]) -> None:
        for name, formula in steps.items():
            self.add(name, formula)

    def plan(self, wanted: Needs, *, thorough: bool) -> Needs:
        """Returns what is needed beforehand. Unless `thorough`, faults that change nothing are not sought."""
        needs, kept = Needs(), []
        needs.include(wanted)
        self.outputs = tuple(wanted.names)
        for step in reversed(self.steps):
            if not (
                step.name in needs.names or may_draw(step.formula) or (thorough and can_fail(step.formula))
            ):
                continue
            step.live = dict(needs.names)
            step.uses = needs.names.pop(step.name, NONE)
            own = step.reader.needs(step.formula, step.uses, Needs())
            if not (step.name in step.live or own.draws or thorough):
                continue
            is_alone = not own.names and not own.draws and step.script not in self.dealer.scripts
            step.is_apart = is_alone and needs.mentions.pop(step.name, 0) == 1
            needs.include(own)
            step.reads = tuple(own.names)
            step.draws = self.caller.draws if self.caller else tuple(needs.draws)
            kept.append(step)
            if step.script in self.dealer.scripts:
                self.dealer.furthest.setdefault(step.script, 0)
        self.steps, self.inputs = kept[::-1], tuple(needs.names)
        return needs

    def run(self, states: Luck) -> Luck:
        """From states of `inputs` to states of `outputs`."""
        names = self.inputs
        for step in self.steps:
            spreader = Spreader(self.dealer, step.reader, step.script, step.draws, _call, self.apart)
            if not step.is_apart:
                states, names = self._take(step, spreader, states, names)
            elif step.name not in self.apart:
                self.apart[step.name] = self._outcome(step, spreader, {}, DrawState())[DrawState()]
        if names == self.outputs:
            return states
        places = [names.index(name) for name in self.outputs]
        return mapped(states, lambda state: tuple([state[n] for n in places]))

    def _take(
        self, step: _Step, spreader: Spreader, states: Luck, names: tuple[str, ...]
    ) -> tuple[Luck, tuple[str, ...]]:
        reads = [(name, names.index(name)) for name in step.reads if name not in self.apart]
        carried = [(n, step.live[name] <= TOTAL) for n, name in enumerate(names) if name in step.live]
        is_live, gathering = step.name in step.live, Gathering()
        for world, spread in states.items():
            outcomes: dict[tuple[Any, ...], list[tuple[dict[Any, int], Mapping[Any, int]]]] = {}
            for state, weight in spread.weights.items():
                read = tuple([state[n] for _, n in reads])
                if read not in outcomes:
                    luck = self._outcome(step, spreader, {name: state[n] for name, n in reads}, world)
                    outcomes[read] = [
                        (gathering[after].out_of(spread.total * own.total), own.weights)
                        for after, own in luck.items()
                    ]
                rest = tuple([as_total(state[n]) if is_summed else state[n] for n, is_summed in carried])
                for into, weights in outcomes[read]:
                    self.dealer.work.charge(3 + len(weights))
                    for value, own_weight in weights.items():
                        key = (*rest, value) if is_live else rest
                        into[key] = into.get(key, 0) + weight * own_weight
        return gathering.luck(), (*[names[n] for n, _ in carried], *[step.name] * is_live)

    def _outcome(self, step: _Step, spreader: Spreader, now: Mapping[str, Any], world: DrawState) -> Luck:
        sight = step.reader.sight.at(now)
        if step.is_default:
            return spreader.passed(step.formula, step.uses, sight, world)
        pieces = self.dealer.unread(step.script, world)
        if pieces and not self.caller and (result := whole_result(step.formula, pieces[0])):
            written = pieces.popleft()
            # A result that rests on other rolls, or lies past the explosions followed, is taken on trust.
            if not step.reads:
                free = together(replace(spreader, script=("", "")).value(step.formula, SUM, sight, world))
                free = free.mapped(lambda value: number(value, sight.book.deck))
                if result[1] not in free.weights and sum(free.weights.values()) == free.total:
                    raise RuleError(f"{step.formula} cannot come to {result[1]}", written.need(result[0]))
            return {self.dealer.having_read(step.script, world, pieces): certain(result[1])}
        return spreader.value(step.formula, step.uses, sight, world)

    def value_of(self, name: str, uses: Uses, world: DrawState, now: Mapping[str, Any]) -> Luck:
        """Runs the steps for the sake of one name. `now` has the names that varied before them."""
        varies = name in self.sight.varying
        self.plan(wanting({name: uses} if varies else {}), thorough=True)
        states = self.run({world: certain(tuple([now[name] for name in self.inputs]))})
        return mapped(states, lambda state: state[0] if varies else self.sight.find(name))


def _call(
    plan: Plan, given: Mapping[str, Any], step: str, uses: Uses, caller: Spreader, world: DrawState
) -> Luck:
    """A rule as a step of another."""
    dealer = caller.dealer
    script = caller.script if caller.script in dealer.scripts else None
    key = id(plan), tuple(given.items()), step, uses, script, tuple(caller.draws), world
    if key not in dealer.calls:
        hidden = [
            n for n, value in given.items() if isinstance(value, Cards) and any(map(is_face_down, value))
        ]
        shown = {name: value for name, value in given.items() if name not in hidden}
        stretch = Stretch(
            dealer, StaticScope(dealer.book, shown, dict.fromkeys(hidden, Sort.CARDS)), caller=caller
        )
        for name, default in plan.shared.given.items():
            if name not in given:
                if default is None:
                    raise RuleError(missing(name).message, hint="pass it to the rule, or give it a default")
                stretch.add(name, default, is_default=True)
        if plan.refuses:
            Playing(Scene(dealer.book), names=dict(stretch.sight.names)).refuse(plan.refuses)
        stretch.add_all(plan.shared.steps)
        dealer.calls[key] = stretch.value_of(step, uses, world, given)
    return dealer.calls[key]
