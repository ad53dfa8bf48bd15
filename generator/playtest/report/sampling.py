"""Plays a report's studies until their intervals are narrow enough, or its budget is spent.

The budget is shared out as counted work, so that a seed decides the whole report, whatever the
machine and the number of jobs. The clock only stops a machine that is too slow to do that work in time.
"""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor, Future, wait
from contextlib import ExitStack
from dataclasses import replace
from math import ceil, inf
from time import monotonic

from msgspec import Struct

from ....engine.simulation.batch import CLEVER, Batch
from ....engine.simulation.records import RunRecord
from ....engine.simulation.watching import record_runs
from ....engine.source.errors import RuleError
from ...common.progress import announcing, track
from ...common.workers import workers
from ...load.game import Game
from ...load.game_handle import GameHandle, handle_for
from ...load.setups import reporting_plugin_failures
from .studies import Study, Subject, first_study, further_studies, probe

PRECISION, RUNS, BUDGET, CLOCK = "precision", "runs", "budget", "clock"
RUNS_FOR_TWO_POINTS = 2_400
"""With this many runs, any chance is known to within two points."""
RUNS_FOR_A_CHALLENGE = 400
"""Five points are enough to tell whether choices matter."""
WORK_IN_A_SECOND = 1_300_000
"""For each second of the budget. Two ordinary cores do about two million."""
EFFORTS = (4, 6, 10, 15, 25, 40)
"""Unless it is given one, a report takes the highest that leaves time for `_CLEVER_RUNS` in each study."""
_CLEVER_RUNS, _STUDIES_THAT_SHARE = 150, 3
_PROBES, _PILOT_RUNS = 8, 12
_WAVES = 40
_STUDIES_OF_A_SUBJECT = 4
"""At most: its own players, random ones, clever ones, and clever against random."""
_WORK_IN_A_JOB = 200_000


class Allowance(Struct, frozen=True):
    """What the command line allows a report."""

    seed: int
    seconds: int
    runs: int | None
    """Replaces the number of runs that each study aims at."""
    effort: int | None
    jobs: int


class Sample(Struct, frozen=True):
    studies: list[Study]
    stopped_by: str


class _OutOfTimeError(Exception):
    """Raised through the pool of workers, so that it stops them in the middle of a run."""


def play_studies(subjects: Sequence[Subject], allowed: Allowance) -> Sample:
    deadline, budget = monotonic() + allowed.seconds, allowed.seconds * WORK_IN_A_SECOND
    studies: list[Study] = []
    try:
        with ExitStack() as stack:
            games = {
                subject.label: subject.trial.batch(subject.game, allowed.seed)[0] for subject in subjects
            }
            handles = {label: stack.enter_context(handle_for(game)) for label, game in games.items()}
            player = _Player(stack.enter_context(workers(allowed.jobs)), handles, allowed.runs)
            doing = f"Playtesting, for at most {allowed.seconds} seconds"
            stack.enter_context(announcing(doing, is_wanted=not sys.stderr.isatty()))
            # One game between random or clever players may outlast the clock, so a game's own players start.
            studies = [first_study(subject, allowed.seed) for subject in subjects]
            quick = [study for study in studies if CLEVER not in study.subject.trial.players.values()]
            player.pilot(quick, deadline)
            for wave in range(1, _WAVES // _STUDIES_OF_A_SUBJECT + 1):
                work = budget * wave * len(quick) // (_WAVES * len(studies))
                player.play(player.share_out(quick, work), deadline)
            has_played_all = len(quick) == len(studies)
            effort = allowed.effort or player.affordable_effort(
                subjects, allowed.seed, budget, deadline if has_played_all else inf
            )
            studies = [
                replace(study, subject=subject) if study.records else first_study(subject, allowed.seed)
                for study in studies
                for subject in [study.subject.with_effort(effort)]
            ]
            player.pilot([study for study in studies if not study.records], deadline)
            studies = [study for first in studies for study in (first, *further_studies(first, allowed.seed))]
            player.play([(study, 1) for study in studies if not study.seatings[0].records], deadline)
            for wave in track(range(1, _WAVES + 1), doing):
                player.play(player.share_out(studies, budget * wave // _WAVES), deadline)
    except _OutOfTimeError:
        studies = [study for study in studies if study.records]
        if len({study.subject.label for study in studies}) < len(subjects):
            message = f"{allowed.seconds} seconds were too few to play every scenario from every seat"
            raise RuleError(message, hint="give a larger --budget, or a smaller --effort") from None
        return Sample(studies, CLOCK)
    return Sample(
        studies, BUDGET if any(map(player.runs_wanted, studies)) else RUNS if allowed.runs else PRECISION
    )


class _Player(Struct, frozen=True):
    pool: Executor
    handles: Mapping[str, GameHandle]
    """By the label of a subject."""
    runs: int | None

    def pilot(self, studies: Sequence[Study], deadline: float) -> None:
        self.play([(study, ceil(_PILOT_RUNS / len(study.seatings))) for study in studies], deadline)

    def affordable_effort(self, subjects: Sequence[Subject], seed: int, budget: int, deadline: float) -> int:
        """One for the whole report, judged from a few runs of each subject at the least effort."""
        probes = [probe(one.with_effort(EFFORTS[0]), seed) for one in subjects if one.allows_clever]
        self.play([(study, 1) for study in probes], deadline)
        cheap = [study for study in probes if study.work * len(probes) * _PROBES * _WAVES < budget]
        self.play([(study, _PROBES - 1) for study in cheap], deadline)
        wanted = _STUDIES_THAT_SHARE * min(self.runs or _CLEVER_RUNS, _CLEVER_RUNS)
        work = wanted * sum(study.work / len(study.records) for study in probes)
        return max((one for one in EFFORTS if work * one <= budget * EFFORTS[0]), default=EFFORTS[0])

    def runs_wanted(self, study: Study) -> int:
        """How many more runs each of its seatings should have."""
        aim = self.runs or (RUNS_FOR_A_CHALLENGE if study.is_challenge else RUNS_FOR_TWO_POINTS)
        return max(0, ceil(aim / len(study.seatings)) - len(study.seatings[0].records))

    def share_out(self, studies: Sequence[Study], work: int) -> list[tuple[Study, int]]:
        """The runs that bring the total up to `work`, with an equal part for each unfinished study."""
        unfinished = [study for study in studies if self.runs_wanted(study)]
        spare = work - sum(study.work for study in studies if not self.runs_wanted(study))
        more = []
        for study in unfinished:
            played, spent = len(study.seatings[0].records), study.work
            affordable = spare * played // (len(unfinished) * spent) - played
            more.append((study, min(max(0, affordable), self.runs_wanted(study))))
        return more

    def play(self, more: Sequence[tuple[Study, int]], deadline: float) -> None:
        """Gives every seating of each study that many more runs."""
        waiting: list[tuple[list[RunRecord], Future[list[RunRecord]]]] = []
        for study, count in more:
            handle, played = self.handles[study.subject.label], len(study.seatings[0].records)
            size = max(1, _WORK_IN_A_JOB * len(study.records) // (study.work or 1))
            numbers = range(played + 1, played + count + 1)
            waiting += [
                (one.records, self.pool.submit(_record, handle, one.batch, one.sides, numbers[n : n + size]))
                for n in range(0, count, size)
                for one in study.seatings
            ]
        for records, future in waiting:
            if not wait([future], None if deadline == inf else max(0, deadline - monotonic())).done:
                raise _OutOfTimeError
            records += future.result()
        if waiting and monotonic() > deadline:  # One job plays each run as it is submitted.
            raise _OutOfTimeError


def _record(handle: GameHandle, batch: Batch, sides: Sequence[str], numbers: range) -> list[RunRecord]:
    game: Game = handle.game()
    with reporting_plugin_failures():
        return record_runs(game.book, batch, sides, numbers)
