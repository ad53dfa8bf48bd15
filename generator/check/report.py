"""Checking a whole game."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TypeAlias

from msgspec.structs import replace

from ...engine.source.errors import ErrorKind
from ...engine.source.normalise import folded
from ..common.problems import Problem, Problems, Severity, exit_status, in_order, notice
from ..common.workers import beside
from ..load.game import Game
from ..model.examples import Example
from ..text.claim_log import logging_claims
from ..text.claims import ClaimKind
from ..text.designs import PLAIN_LAYOUTS, Face, designs_of, faces_of
from ..text.screen import screen_sections
from ..text.tuck_boxes import box_designs
from .agreement.terms import Terms
from .calls import lost_changes
from .examples import Told, ToldBeat, tell
from .findings import Verdict
from .house_rules import unused_additions
from .random_tables import check_random_tables
from .scenarios import check_playtest
from .stat_blocks import faces_in_the_text
from .texts import check_texts, judge_logged

Inspector: TypeAlias = Callable[[Game, Sequence[Face]], Problems]
"""Fills in the layouts of these faces, as a renderer would, and returns what is wrong with them."""


@dataclass(frozen=True)
class Report:
    problems: tuple[Problem, ...] = ()
    told: tuple[Told, ...] = field(default=(), repr=False)
    verdicts: tuple[Verdict, ...] = field(default=(), repr=False)
    """Of every claim, in examples and in other text."""

    @property
    def examples(self) -> int:
        return len(self.told)

    @property
    def claims(self) -> int:
        return len(self.verdicts)

    @property
    def exit_status(self) -> int:
        return exit_status(self.problems)

    @property
    def ok(self) -> bool:
        return self.exit_status == 0

    @property
    def other_problems(self) -> tuple[Problem, ...]:
        """Those that are no example's."""
        own = {problem for told in self.told for problem in told.problems}
        return tuple(problem for problem in self.problems if problem not in own)

    def told_of(self, example: Example) -> Told:
        return self._by_place[example.place]

    @cached_property
    def _by_place(self) -> dict[object, Told]:
        return {told.example.place: told for told in self.told}


def check(
    game: Game, *, strict: bool = False, inspect: Inspector | None = None, on_two_cores: bool = False
) -> Report:
    """Plays every example and holds each claim to the rules. With `strict`, warnings are errors.

    Without `inspect`, what the game's pieces show is not checked. A report that is made `on_two_cores` is
    only for showing: its claims cannot be corrected, and the files that it read are not all recorded.
    """
    problems = Problems()
    with problems.gather():
        Terms(game, (), {}).lexicon.read("")  # A mistake in `words` or `number names` is reported once.
    if problems:
        return Report(tuple(problems))
    examples = game.content.every_example()
    work = partial(_check_all_but_examples, game, strict, inspect)
    with beside(work) if on_two_cores else nullcontext(work) as check_the_rest:
        told = [check_example(example, game, strict=strict) for example in examples]
        rest = check_the_rest()
    problems += [*game.notices, *_same_names(examples), *(p for one in told for p in one.problems)]
    verdicts = [verdict for one in told for verdict in one.verdicts]
    return Report(in_order([*problems, *rest.problems]), tuple(told), (*verdicts, *rest.verdicts))


def _check_all_but_examples(game: Game, strict: bool, inspect: Inspector | None) -> Report:
    problems, of_texts = Problems(), Problems()
    verdicts = check_texts(game, of_texts)
    with logging_claims() as on_pieces, problems.gather():
        pieces = designs_of(game, *PLAIN_LAYOUTS)
        problems += [
            _strictly(one) if strict and game.format_at(one.place).requires_art else one
            for one in pieces.notices
            if one.severity is Severity.WARNING
        ]
        if inspect:
            faces = [*faces_of([*pieces.designs, *box_designs(game)]), *faces_in_the_text(game)]
            problems += inspect(game, faces)
    verdicts += judge_logged(on_pieces, game, of_texts, verdicts)
    problems += [_strictly(one) if strict and one.kind is ErrorKind.FORMAT else one for one in of_texts]
    with problems.gather():
        screen_sections(game)
    check_playtest(game, problems)
    check_random_tables(game, of_tables := Problems())
    problems += [_strictly(problem) if strict else problem for problem in of_tables]
    doubts = (*unused_additions(game), *lost_changes(game))
    problems += [_strictly(problem) if strict else problem for problem in doubts]
    return Report(tuple(problems), verdicts=tuple(verdicts))


def check_example(example: Example, game: Game, *, strict: bool = False) -> Told:
    told = tell(example, game)
    if game.inherits(example) and exit_status(told.problems):
        return _after_house_rules(told)
    problems = [_strictly(problem) if strict else problem for problem in told.problems]
    return replace(told, problems=tuple(problems))


def _strictly(problem: Problem) -> Problem:
    return (
        dataclasses.replace(problem, severity=Severity.WRONG)
        if problem.severity is Severity.WARNING
        else problem
    )


def _after_house_rules(told: Told) -> Told:
    """An inherited example that has gone stale is not the house's mistake."""
    errors = [problem for problem in told.problems if problem.severity.exit_status]
    example, reason = told.example, errors[0 if told.has_run else -1]
    beats = tuple(
        ToldBeat(beat.retelling, beat.pictures, beat.retelling) for beat in told.beats if beat.retelling
    )
    can_run = (
        told.has_run and bool(beats) and not any(v.claim.kind is ClaimKind.CHANCE for v in told.verdicts)
    )
    fate = "is retold by the engine" if can_run else "is left out"
    hint = "to tell it your own way, put one with the same title under `examples`"
    note = notice(f'under these house rules "{example.name}" {fate}: {reason.message}', reason.place, hint)
    return Told(example, beats, problems=(note,), has_run=can_run, is_printed=told.is_printed and can_run)


def _same_names(examples: list[Example]) -> Iterator[Problem]:
    seen: dict[str, Example] = {}
    for example in examples:
        first = seen.setdefault(folded(example.name), example)
        if first is not example:
            hint = f"the first is at {first.place}; give one an `id` of its own"
            yield Problem(f'two examples are named "{example.name}"', example.name.place, hint)
