"""A YAML rule's exact odds, from its formulas."""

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
from .contests import Bout
from .demand import Needs, Reader, wanting
from .distribution import Distribution, Unsupported, Work, certain, hashable
from .draw_state import DrawState, Luck, RollsAndDraws, together
from .joining import with_draws_joined
from .question import OddsQuery, check_names, noted_names, outcome_of
from .static_scope import StaticScope
from .step_solver import Stretch
from .uses import NONE, WORTH

_ANSWER = "the answer"
_ROLLING = ("roll", "reroll", "exploding", "lookup")


def exact_spread(question: OddsQuery, plan: Plan, tail: float) -> Distribution:
    """Raises `TooHard` if it cannot be had."""
    scene, dealer = question.scene(None), RollsAndDraws(question.book, tail)
    earlier = noted_names(scene)
    scene.given = Given(question.given, question.book.characters)
    scripted = [step for step in plan.shared.steps if scene.given.stated(step) is not None]
    plan = with_draws_joined(plan, question.of, scripted)
    stages = _stages(plan, scene, dealer)
    asking = _asking(question.of, plan, stages[-1].sight, earlier, dealer)
    varies = _ANSWER in asking.sight.varying
    wanted = asking.plan(wanting({_ANSWER: WORTH} if varies else {}), thorough=False)

    def run_rule(work: Work) -> Luck:
        dealer.work = work
        needs: Needs = wanting(wanted.names)
        needs.draws = wanted.draws
        for stage in reversed(stages):
            needs = stage.plan(needs, thorough=question.thorough)
        states: Luck = {DrawState(): certain(())}
        for stage in stages:
            states = stage.run(states)
        for key, read in dealer.furthest.items():
            if read < len(dealer.scripts[key]):
                raise left_over(dealer.scripts[key][read], key[1])
        return states

    # A table asks many questions of the same steps, so those are shared.
    beats = tuple(
        (rule, _frozen(entry_of(given))) for rule, given in (*question.earlier, ("", question.given))
    )
    needed = tuple(wanted.names.items()), tuple(wanted.draws)
    work = dealer.work
    states = work.once((question.book, question.rule, beats, needed, question.thorough, tail), run_rule)
    dealer.work = work
    answers = together(asking.run(states))
    return answers.mapped(lambda state: outcome_of(state[0] if varies else asking.sight.find(_ANSWER)))


def _frozen(entry: Any) -> Any:
    if isinstance(entry, Fields):
        return Fields, tuple((key, _frozen(inner)) for key, inner in entry.items())
    return tuple(map(_frozen, entry)) if isinstance(entry, Items) else repr((str(entry), entry.style))


def _stages(plan: Plan, scene: Scene, dealer: RollsAndDraws) -> list[Stretch | Bout]:
    shared = _begin(plan.shared, plan, StaticScope(scene.book, {}), "", scene, dealer)
    shared.add_all(plan.shared.steps)
    stages: list[Stretch | Bout] = [shared]
    if contest := plan.contest:
        names = side_names(plan, scene)
        sides = {name: _begin(contest.each_side, plan, shared.sight, name, scene, dealer) for name in names}
        bout = Bout(dealer, contest, shared.sight, sides)
        _find_scripts(contest.then, "", scene, dealer)
        stages += [bout, last := Stretch(dealer, bout.sight)]
        last.add_all(contest.then)
    scene.given.finish()
    dealer.piles.update(scene.state.get("piles", {}))
    dealer.set_scripts_aside({key: _sources(plan, key[1], key[0], scene.book) for key in dealer.scripts})
    return stages


def _begin(
    part: Part, plan: Plan, sight: StaticScope, side: str, scene: Scene, dealer: RollsAndDraws
) -> Stretch:
    """Takes the givens just as a run does. A default may roll, so it becomes a step."""
    stretch, playing = Stretch(dealer, sight, side), Playing(scene, side)
    for name, default in part.given.items():
        playing.take_givens({name: None})
        if default is None or (side, name) in scene.state["givens"]:
            stretch.sight = stretch.sight.plus({name: hashable(playing.names[name])})
            continue
        stretch.add(name, default, is_default=True)
        if side and name in stretch.sight.varying and is_random(default, scene.book):
            raise Unsupported  # It is rolled once, though the side's steps may be rolled again.
    Playing(scene, side, dict(stretch.sight.names)).refuse(plan.refuses)
    _find_scripts(part.steps, side, scene, dealer)
    return stretch


def _sources(plan: Plan, step: str, side: str, book: Rulebook) -> set[str | None]:
    """The piles that a step draws from, and None if anything else in it may read its script."""
    contest = plan.contest
    steps = (
        contest.each_side.steps
        if contest and side
        else {**plan.shared.steps, **(contest.then if contest else {})}
    )
    draws = Reader(StaticScope(book, {}), Work()).needs(steps[step], NONE, Needs()).draws
    rolls = any(
        isinstance(node, Dice) or getattr(node, "function", "") in _ROLLING for node in steps[step].walk()
    )
    return {bag for bag, _ in draws} | ({None} if rolls else set())


def _find_scripts(steps: Mapping[str, Formula], side: str, scene: Scene, dealer: RollsAndDraws) -> None:
    for step in steps:
        entry = scene.given.stated(step, side)
        if entry is not None and (pieces := script.pieces(entry)):
            dealer.scripts[side, step] = pieces


def _asking(
    of: Formula, plan: Plan, sight: StaticScope, earlier: Mapping[str, Any], dealer: RollsAndDraws
) -> Stretch:
    """The question is one more step, which sees the givens as the rule has changed them."""
    changes = dict(_changes(plan, sight.sides))
    mentioned = {getattr(node, "name", "") for node in of.walk()}
    changes = {name: formula for name, formula in changes.items() if name.rpartition(".")[2] in mentioned}
    sides = {name_of(side): Side(side) for side in sight.sides}
    others = {name: hashable(value) for name, value in {**earlier, **sides}.items() if not sight.has(name)}
    check_names(of, {**others, **sight.names, **sight.varying}, dealer.book)
    asking = Stretch(dealer, sight)
    asking.add_all({f"new {name}": formula for name, formula in changes.items()})
    for name in changes:
        asking.add(name, Name(of.text, f"new {name}"), is_default=True)
    asking.sight = asking.sight.plus(others)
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
    dealer = RollsAndDraws(playing.book, tail, reach)
    dealer.piles.update(playing.scene.state.get("piles", {}))
    names = dict(playing.names)
    for side, own in playing.sides.items():
        names.update((f"{side}.{name}", value) for name, value in own.names.items())
    stretch = Stretch(dealer, StaticScope(playing.book, hashable(names)))
    stretch.add(_ANSWER, formula)
    return together(stretch.value_of(_ANSWER, WORTH, DrawState(), {})).mapped(outcome_of)
