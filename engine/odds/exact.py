"""The exact odds of a YAML rule, worked out from its formulas without playing each run.

Listing every roll is hopeless: ten six-sided dice have sixty million. Three ideas make it quick. The
example throughout is a rule with the steps `pool: 10d6`, `hits: count_at_least(pool, 5)` and
`damage: hits + d4`, asked for the odds of `damage > 5`.

1. **Read the rule backwards, to learn what matters** (`demand`, `uses`). The question needs the value of
   `damage`, which needs `hits`, which needs only how many dice of `pool` show 5 or more. That is the
   pool's *use*. A step that nothing needs is dropped, unless it draws cards or could be an error.

2. **Count rolls in groups that no use can tell apart** (`groups`, `numbers`, `hands`). Here a die is one
   of two kinds, a hit or a miss, so the pool has eleven groups: from no hits to ten. Each group is
   counted with binomial coefficients, and is represented by one real roll that belongs to it. That
   roll then goes through the same functions as any roll in an example, so no function is written twice.

3. **Go forwards, and merge runs as soon as they are alike** (`step_solver`, `evaluate`). The solver holds
   a distribution over *states*: the values of just those steps that a later step still reads. After
   `hits` nothing reads `pool`, so it leaves the state. After `damage` nothing reads `hits`, and the 44
   pairs of hits and d4 merge into 14 totals.

Dice are independent, but cards are not: each draw changes the pile, and a scripted step uses up its
script. What has been used up is a `DrawState`, and every distribution is kept by the `DrawState` that
it leaves behind (`draw_state`). Within one of those, the parts of a formula are independent again, and
can be combined by multiplying weights. A pile is forgotten once no later draw looks at it.

A contest solves each side's steps apart, and then compares their scores (`contests`). A tie that is
rolled again from the same position is removed by dividing by the chance of not tying.

All weights are whole numbers over one total, so the result is exact. The one exception is a process
with no end, such as an exploding die. It is followed until less than `tail` of the chance is left, and
what is left is reported as unresolved. Work is counted as it is done. Past the limit, `TooHard` is
raised and `strategy` tries another method.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from ..formulas.syntax import Cases, Dice, Formula, Literal, Name, Operation
from ..formulas.validate import is_random
from ..procedures.plan import Part, Plan
from ..procedures.playing import Playing
from ..procedures.rule import side_names
from ..runtime import script
from ..runtime.given import Given, left_over
from ..runtime.rulebook import Rulebook
from ..runtime.scene import Scene
from ..runtime.trace import Side
from ..source.entries import Fields, Items, entry_of
from ..source.normalise import name_of
from .contests import ContestSolver
from .demand import Demand, DemandReader, demand_for
from .distribution import Distribution, Unsupported, Work, certain, hashable
from .draw_state import DrawState, Outcomes, RollsAndDraws, together
from .joining import with_draws_joined
from .question import OddsQuery, check_names, noted_names, outcome_of
from .static_scope import StaticScope
from .step_solver import StepSolver
from .uses import NONE, WORTH

_ANSWER = "the answer"
_ROLLING = ("roll", "reroll", "exploding", "lookup")


def exact_distribution(question: OddsQuery, plan: Plan, tail: float) -> Distribution:
    """Raises `TooHard` if it cannot be had."""
    scene, sources = question.scene(None), RollsAndDraws(question.book, tail)
    earlier = noted_names(scene)
    scene.given = Given(question.given, question.book.characters)
    scripted = [step for step in plan.shared.steps if scene.given.stated(step) is not None]
    plan = with_draws_joined(plan, question.of, scripted)
    stages = _stages(plan, scene, sources)
    asking = _question_solver(question.of, plan, stages[-1].scope, earlier, sources)
    varies = _ANSWER in asking.scope.varying
    wanted = asking.plan(demand_for({_ANSWER: WORTH} if varies else {}), thorough=False)

    def run_rule(work: Work) -> Outcomes:
        sources.work = work
        needs: Demand = demand_for(wanted.names)
        needs.draws = wanted.draws
        for stage in reversed(stages):
            needs = stage.plan(needs, thorough=question.thorough)
        states: Outcomes = {DrawState(): certain(())}
        for stage in stages:
            states = stage.run(states)
        for key, read in sources.furthest.items():
            if read < len(sources.scripts[key]):
                raise left_over(sources.scripts[key][read], key[1])
        return states

    # A table asks many questions of the same steps, so those are shared.
    beats = tuple(
        (rule, _frozen(entry_of(given))) for rule, given in (*question.earlier, ("", question.given))
    )
    needed = tuple(wanted.names.items()), tuple(wanted.draws)
    work = sources.work
    states = work.once((question.book, question.rule, beats, needed, question.thorough, tail), run_rule)
    sources.work = work
    answers = together(asking.run(states))
    question.total_work.add(work)
    return answers.mapped(lambda state: outcome_of(state[0] if varies else asking.scope.find(_ANSWER)))


def _frozen(entry: Any) -> Any:
    if isinstance(entry, Fields):
        return Fields, tuple((key, _frozen(inner)) for key, inner in entry.items())
    return tuple(map(_frozen, entry)) if isinstance(entry, Items) else repr((str(entry), entry.style))


def _stages(plan: Plan, scene: Scene, sources: RollsAndDraws) -> list[StepSolver | ContestSolver]:
    shared = _begin(plan.shared, plan, StaticScope(scene.book, {}), "", scene, sources)
    shared.add_all(plan.shared.steps)
    stages: list[StepSolver | ContestSolver] = [shared]
    if contest := plan.contest:
        names = side_names(plan, scene)
        sides = {name: _begin(contest.each_side, plan, shared.scope, name, scene, sources) for name in names}
        contest_solver = ContestSolver(sources, contest, shared.scope, sides)
        _find_scripts(contest.then, "", scene, sources)
        stages += [contest_solver, last := StepSolver(sources, contest_solver.scope)]
        last.add_all(contest.then)
    scene.given.finish()
    sources.piles.update(scene.state.get("piles", {}))
    sources.set_scripts_aside({key: _sources(plan, key[1], key[0], scene.book) for key in sources.scripts})
    return stages


def _begin(
    part: Part, plan: Plan, scope: StaticScope, side: str, scene: Scene, sources: RollsAndDraws
) -> StepSolver:
    """Takes the givens just as a run does. A default may roll, so it becomes a step."""
    solver, playing = StepSolver(sources, scope, side), Playing(scene, side)
    for name, default in part.given.items():
        playing.take_givens({name: None})
        if default is None or (side, name) in scene.state["givens"]:
            solver.scope = solver.scope.plus({name: hashable(playing.names[name])})
            continue
        solver.add(name, default, is_default=True)
        if side and name in solver.scope.varying and is_random(default, scene.book):
            raise Unsupported  # It is rolled once, though the side's steps may be rolled again.
    Playing(scene, side, dict(solver.scope.names)).refuse(plan.refuses)
    _find_scripts(part.steps, side, scene, sources)
    return solver


def _sources(plan: Plan, step: str, side: str, book: Rulebook) -> set[str | None]:
    """The piles that a step draws from, and None if anything else in it may read its script."""
    contest = plan.contest
    steps = (
        contest.each_side.steps
        if contest and side
        else {**plan.shared.steps, **(contest.then if contest else {})}
    )
    draws = DemandReader(StaticScope(book, {}), Work()).needs(steps[step], NONE, Demand()).draws
    rolls = any(
        isinstance(node, Dice) or getattr(node, "function", "") in _ROLLING for node in steps[step].walk()
    )
    return {bag for bag, _ in draws} | ({None} if rolls else set())


def _find_scripts(steps: Mapping[str, Formula], side: str, scene: Scene, sources: RollsAndDraws) -> None:
    for step in steps:
        entry = scene.given.stated(step, side)
        if entry is not None and (pieces := script.pieces(entry)):
            sources.scripts[side, step] = pieces


def _question_solver(
    of: Formula, plan: Plan, scope: StaticScope, earlier: Mapping[str, Any], sources: RollsAndDraws
) -> StepSolver:
    """The question is one more step, which sees the givens as the rule has changed them."""
    changes = dict(_changes(plan, scope.sides))
    mentioned = {getattr(node, "name", "") for node in of.walk()}
    changes = {name: formula for name, formula in changes.items() if name.rpartition(".")[2] in mentioned}
    sides = {name_of(side): Side(side) for side in scope.sides}
    others = {name: hashable(value) for name, value in {**earlier, **sides}.items() if not scope.has(name)}
    check_names(of, {**others, **scope.names, **scope.varying}, sources.book)
    asking = StepSolver(sources, scope)
    asking.add_all({f"new {name}": formula for name, formula in changes.items()})
    for name in changes:
        asking.add(name, Name(of.text, f"new {name}"), is_default=True)
    asking.scope = asking.scope.plus(others)
    asking.add(_ANSWER, of)
    return asking


def _changes(plan: Plan, sides: tuple[str, ...]) -> Iterator[tuple[str, Formula]]:
    by_side: dict[str, Formula] = {}
    for change in plan.changes:
        if not change.whose:
            yield change.name, change.formula
            continue
        text = change.formula.text
        for side in sides:
            name = f"{side}.{change.name}"
            is_theirs = Operation(text, "==", Name(text, change.whose), Literal(text, side))
            otherwise = Literal(text, True), by_side.get(name, Name(text, name))
            by_side[name] = Cases(text, ((is_theirs, change.formula), otherwise))
    yield from by_side.items()


def values_in_reach(formula: Formula, playing: Playing, tail: float, reach: int) -> Distribution:
    """What a formula can come to at this point of a run."""
    sources = RollsAndDraws(playing.book, tail, reach)
    sources.piles.update(playing.scene.state.get("piles", {}))
    names = dict(playing.names)
    for side, own in playing.sides.items():
        names.update((f"{side}.{name}", value) for name, value in own.names.items())
    solver = StepSolver(sources, StaticScope(playing.book, hashable(names)))
    solver.add(_ANSWER, formula)
    return together(solver.value_of(_ANSWER, WORTH, DrawState(), {})).mapped(outcome_of)
