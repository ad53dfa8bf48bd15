"""Batches of runs, cut into chunks that any process can play."""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import ExitStack
from math import ceil

from ...engine.simulation.batch import Batch, Tally
from ..common.progress import track
from ..common.workers import workers
from ..load.game import Game
from ..load.game_handle import GameHandle, handle_for
from ..load.setups import tally_runs

# Sums of decimals depend on how they are grouped, so the chunks must not depend on the number of jobs.
_CHUNK = 100
_WAITING_PER_JOB = 4


def tally(batches: Sequence[tuple[Game, Batch]], runs: int, jobs: int) -> list[list[Tally]]:
    """For each batch, a tally of each of its measures. Only a few chunks exist at any time."""
    totals = [[Tally() for _ in batch.measures] for _, batch in batches]
    chunks = ceil(runs / _CHUNK)
    waiting: deque[tuple[int, Future[list[Tally]]]] = deque()

    def take_oldest() -> None:
        index, future = waiting.popleft()
        for total, part in zip(totals[index], future.result(), strict=True):
            total.merge(part)

    with ExitStack() as stack:
        handles = [stack.enter_context(handle_for(game)) for game, _ in batches]
        pool = stack.enter_context(workers(min(jobs, chunks * len(batches))))
        for number in track(range(chunks * len(batches)), "Playing"):
            index, chunk = divmod(number, chunks)
            some = range(chunk * _CHUNK + 1, min(runs, (chunk + 1) * _CHUNK) + 1)
            waiting.append((index, pool.submit(_play, handles[index], batches[index][1], some)))
            if len(waiting) >= _WAITING_PER_JOB * jobs:
                take_oldest()
        while waiting:
            take_oldest()
    return totals


def _play(handle: GameHandle, batch: Batch, runs: range) -> list[Tally]:
    return tally_runs(handle.game(), batch, runs)
