"""Plays a report's studies until their intervals are narrow enough, or its budget is spent.

The budget is shared out as counted steps of play, so that a seed decides the whole report, whatever the
machine and the number of jobs. The clock only stops a machine that is too slow to take those steps in time.
"""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor, Future
from contextlib import ExitStack
from dataclasses import dataclass
from math import ceil

from ....engine.simulation.batch import Batch
from ....engine.simulation.records import RunRecord, record_run
from ...common.progress import track
from ...common.workers import workers
from ...load.game import Game
from ...load.game_handle import GameHandle, handle_for
from ...load.setups import reporting_plugin_failures
from .studies import Study, Subject, first_study, further_studies

PRECISION, RUNS, BUDGET, CLOCK = "precision", "runs", "budget", "clock"
RUNS_FOR_TWO_POINTS = 2_400
"""With this many runs, any chance is known to within two points."""
RUNS_FOR_A_CHALLENGE = 400
"""Five points are enough to tell whether choices matter."""
WORK_IN_A_SECOND = 900_000
"""Steps of play for each second of the budget. Two ordinary cores take about twice as many."""
_PILOT_RUNS = 12
_WAVES = 40
_WORK_IN_A_JOB = 100_000


@dataclass(frozen=True)
class Sample:
    studies: list[Study]
    stopped_by: str


def play_studies(subjects: Sequence[Subject], seed: int, seconds: int, runs: int | None, jobs: int) -> Sample:
    """`runs` replaces the number of runs that each study aims at."""
    deadline, budget = time.monotonic() + seconds, seconds * WORK_IN_A_SECOND
    firsts = [first_study(subject, seed) for subject in subjects]
    with ExitStack() as stack:
        handles = {
            id(study.subject): stack.enter_context(handle_for(study.seatings[0].game)) for study in firsts
        }
        player = _Player(stack.enter_context(workers(jobs)), handles, runs)
        player.play([(study, ceil(_PILOT_RUNS / len(study.seatings))) for study in firsts])
        studies = [study for first in firsts for study in (first, *further_studies(first, seed))]
        player.play([(study, 1) for study in studies if not study.seatings[0].records])
        for wave in track(range(1, _WAVES + 1), "Playtesting"):
            if not any(map(player.runs_wanted, studies)):
                break
            if time.monotonic() > deadline:
                return Sample(studies, CLOCK)
            player.play(player.share_out(studies, budget * wave // _WAVES))
        is_short = any(map(player.runs_wanted, studies))
    return Sample(studies, BUDGET if is_short else RUNS if runs else PRECISION)


@dataclass(frozen=True)
class _Player:
    pool: Executor
    handles: Mapping[int, GameHandle]
    runs: int | None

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

    def play(self, more: Sequence[tuple[Study, int]]) -> None:
        """Gives every seating of each study that many more runs."""
        waiting: list[tuple[list[RunRecord], Future[list[RunRecord]]]] = []
        for study, count in more:
            handle, played = self.handles[id(study.subject)], len(study.seatings[0].records)
            size = max(1, _WORK_IN_A_JOB * len(study.records) // (study.work or 1))
            numbers = range(played + 1, played + count + 1)
            waiting += [
                (one.records, self.pool.submit(_record, handle, one.batch, one.sides, numbers[n : n + size]))
                for one in study.seatings
                for n in range(0, count, size)
            ]
        for records, future in waiting:
            records += future.result()


def _record(handle: GameHandle, batch: Batch, sides: Sequence[str], numbers: range) -> list[RunRecord]:
    game: Game = handle.game()
    with reporting_plugin_failures():
        return [record_run(game.book, batch, sides, number) for number in numbers]
