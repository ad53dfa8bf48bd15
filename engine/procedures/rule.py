"""Playing a YAML rule."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ..formulas.evaluate import to_pass_on
from ..formulas.scope import Scope
from ..formulas.values import number
from ..runtime.rule import Rule
from ..runtime.scene import Scene
from ..runtime.trace import NOBODY, Again, Side, Unknown
from ..source import limits
from ..source.errors import RuleError
from .calls import CompiledSteps, compile_steps, not_passed
from .plan import ContestPlan, Line, Plan
from .playing import Playing
from .remembered import RememberedCalls

if TYPE_CHECKING:
    from ..runtime.rulebook import Rulebook


class StepRule(Rule):
    def __init__(
        self, book: Rulebook, plan: Plan, labels: Mapping[str, Collection[str]] | None = None
    ) -> None:
        super().__init__(book)
        self.plan = plan
        self.inputs = tuple(plan.shared.given)
        self.result = ["winner", *(plan.contest.then if plan.contest else plan.shared.steps)][-1]
        self._labels = labels or {}

    @property
    def labels(self) -> Mapping[str, Collection[str]]:
        return self._labels

    def is_input(self, name: str) -> bool:
        contest = self.plan.contest
        return name in self.inputs or (contest is not None and name in contest.each_side.given)

    def play(self, scene: Scene) -> None:
        self._play(scene, {})

    def stage(self, scene: Scene, sides: Mapping[str, Mapping[str, Any]]) -> Mapping[str, Any]:
        if self.plan.contest is None:
            return super().stage(scene, sides)
        names = self._play(scene, sides)
        if isinstance(names["winner"], Unknown):
            raise names["winner"].why
        return names

    def _play(self, scene: Scene, sides: Mapping[str, Mapping[str, Any]]) -> Mapping[str, Any]:
        plan, shared = self.plan, Playing(scene)
        shared.take_givens(plan.shared.given)
        shared.refuse(plan.refuses)
        shared.take_steps(plan.shared.steps)
        lines = _Bout(plan, plan.contest, shared, sides).fight() if plan.contest else plan.says
        changed = [(change, shared.names.get(change.whose, "")) for change in plan.changes]
        values = [
            (shared.value_of(change.formula) if whose is not NOBODY else None, shared.parts)
            for change, whose in changed
        ]
        for (change, whose), (value, parts) in zip(changed, values, strict=True):
            if not change.whose:
                shared.change(change.name, value, change.formula, parts)
            elif isinstance(whose, Unknown):
                for side in shared.sides.values():
                    side.change(change.name, whose)
            elif whose in shared.sides:
                shared.sides[whose].change(change.name, value, change.formula, parts)
        shared.tell(lines)
        return shared.names

    def resolve(self, scene: Scene, step: str, side: str, given: Mapping[str, Any]) -> Mapping[str, Any]:
        if self.plan.contest:
            return super().resolve(scene, step, side, given)
        if not scene.narrated:
            return self._remembered.steps(scene, step, side, given)
        inner = Playing(scene, side, dict(given), caller=step)
        for name, default in self.plan.shared.given.items():
            if name not in given:
                if default is None:
                    not_passed(name)
                inner.names[name] = to_pass_on(default, inner)
        inner.refuse(self.plan.refuses)
        inner.take_steps(self.plan.shared.steps)
        inner.tell(self.plan.says)
        return inner.names

    def work_out(self, scope: Scope, given: Mapping[str, Any]) -> Mapping[str, Any]:
        return super().work_out(scope, given) if self.plan.contest else self.compiled(scope, given)

    @cached_property
    def compiled(self) -> CompiledSteps:
        return compile_steps(self.plan, self.book)

    @cached_property
    def _remembered(self) -> RememberedCalls:
        return RememberedCalls(self.compiled)


class _Bout:
    """One playing of a contest."""

    def __init__(
        self, plan: Plan, contest: ContestPlan, shared: Playing, staged: Mapping[str, Mapping[str, Any]]
    ) -> None:
        self.contest, self.shared, self.scene = contest, shared, shared.scene
        self.refuses = plan.refuses
        own = {"side", *contest.each_side.given, *contest.each_side.steps}
        self.side_lines = [line for line in plan.says if line.names & own]
        self.tie_lines = [line for line in plan.says if not line.names & own and _is_about_ties(line)]
        self.last_lines = tuple(line for line in plan.says if line not in self.side_lines + self.tie_lines)
        self.staged = staged
        self.names = list(staged) or side_names(plan, self.scene)

    def fight(self) -> tuple[Line, ...]:
        """Plays up to the `then` steps, and returns the lines still to be said."""
        shared = self.shared
        shared.sides = {name: Playing(self.scene, name, dict(shared.names)) for name in self.names}
        for side in shared.sides.values():
            side.take_givens(self.contest.each_side.given, self.staged.get(side.side))
            side.refuse(self.refuses)
        winner, loser = self._decide(list(shared.sides.values()))
        shared.set("winner", winner)
        shared.set("loser", loser)
        shared.take_steps(self.contest.then)
        unanswered = {"winner", "loser"} if winner is NOBODY else set()
        return tuple(line for line in self.last_lines if not line.names & unanswered)

    def _decide(self, sides: list[Playing]) -> tuple[Side | Unknown, Side | Unknown]:
        """With three or more sides, only those tied for the lead roll again, and the worst roll loses."""
        contest, last = self.contest, None
        for _ in range(limits.TIES_IN_A_ROW):
            scores = [self._score(side) for side in sides]
            if unknown := next((score for score in scores if isinstance(score, Unknown)), None):
                self.shared.set("tie", unknown)
                return unknown, unknown
            leaders, last = contest.standings(sides, scores, last)
            self.shared.set("tie", len(leaders) > 1)
            self.shared.tell(self.tie_lines)
            if verdict := contest.verdict([Side(s.side) for s in leaders], Side(last.side) if last else None):
                return verdict
            if not any(side.varies for side in leaders):
                break
            sides = list(leaders)
            if self.scene.narrated:
                again = Again(tuple(side.side for side in sides), tuple(contest.each_side.steps))
                self.scene.trace.events.append(again)
        raise contest.endless_tie()

    def _score(self, side: Playing) -> Any:
        """Higher is better."""
        side.varies = False
        side.take_steps(self.contest.each_side.steps)
        side.tell(self.side_lines)
        score = side.value_of(self.contest.score)
        if isinstance(score, Unknown):
            return score
        return number(score, side.book.deck) * (1 if self.contest.highest_wins else -1)


def side_names(plan: Plan, scene: Scene) -> list[str]:
    assert plan.contest is not None
    besides = [*plan.shared.given, *plan.shared.steps, *plan.contest.then]
    names: list[str] = scene.given.sides(besides)
    earlier: list[str] = scene.state.get("sides", [])
    if set(names) <= set(earlier) and len(names) < 2:
        names = earlier
    if len(names) < 2:
        example = next(iter(plan.contest.each_side.given), "…")
        hint = f"name each one, with its own givens: Heron: {{{example}: 3}}, or --given Heron.{example}=3"
        raise RuleError("a contest needs two sides or more", scene.given.written, hint)
    scene.state["sides"] = names
    return names


def _is_about_ties(line: Line) -> bool:
    return line.condition is not None and line.condition.names() == {"tie"} and not line.slots
