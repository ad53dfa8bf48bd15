"""Plays batches of runs on several cores, in chunks that any process can play."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Container, Iterator, Sequence
from concurrent.futures import Future
from contextlib import ExitStack
from typing import TypeVar

from ...engine.simulation.batch import Batch, Tally
from ..common import limits
from ..common.progress import track
from ..common.workers import workers
from ..load.game import Game
from ..load.game_handle import GameHandle, handle_for
from ..load.setups import tally_runs

T = TypeVar("T")
R = TypeVar("R")

# Sums of decimals depend on how they are grouped, so the chunks must not depend on the number of jobs.
_CHUNK = 100
_WAITING_PER_JOB = 4
_SMALLEST_STEP = 25
WIDEST_PRINTED_MARGIN = 0.05


def play_in_chunks(
    play: Callable[[Game, T, range], R],
    batches: Sequence[tuple[Game, T]],
    runs: range,
    jobs: int,
    *,
    chunk: int = _CHUNK,
    doing: str = "Playing",
    given_up: Container[int] = (),
) -> Iterator[tuple[int, R]]:
    """Yields a batch's index and the result of one chunk of its `runs`, always in the same order.

    Only a few chunks exist at any time. `play` must be a module's function, so that it can be sent.
    The caller may add a batch's index to `given_up`, and then gets no more of that batch.
    """
    starts = range(0, len(runs), chunk)
    waiting: deque[tuple[int, Future[R]]] = deque()
    with ExitStack() as stack:
        handles = [stack.enter_context(handle_for(game)) for game, _ in batches]
        pool = stack.enter_context(workers(min(jobs, len(starts) * len(batches))))
        total = len(starts) * len(batches)
        sent = 0
        for _ in track(range(total), doing):
            while sent < total and len(waiting) < (_WAITING_PER_JOB * jobs if jobs > 1 else 1):
                index, number = divmod(sent, len(starts))
                some = runs[starts[number] : starts[number] + chunk]
                if index not in given_up:
                    waiting.append((index, pool.submit(_play, play, handles[index], batches[index][1], some)))
                sent += 1
            if not waiting:
                return
            index, future = waiting.popleft()
            if index in given_up:
                future.cancel()
            else:
                yield index, future.result()


def _play(play: Callable[[Game, T, range], R], handle: GameHandle, batch: T, runs: range) -> R:
    return play(handle.game(), batch, runs)


def tally(batches: Sequence[tuple[Game, Batch]], runs: int, jobs: int) -> list[list[Tally]]:
    """For each batch, a tally of each of its measures."""
    totals = [[Tally() for _ in batch.measures] for _, batch in batches]
    endless: set[int] = set()
    for index, parts in play_in_chunks(tally_runs, batches, range(1, runs + 1), jobs, given_up=endless):
        for total, part in zip(totals[index], parts, strict=True):
            total.merge(part)
            if total.runs < min(runs, _CHUNK):  # The batch gave up on its very first chunk.
                endless.add(index)
    return totals


def tally_for_print(game: Game, batch: Batch, least: int) -> list[Tally]:
    """Plays `least` runs, and then more until every chance is known closely enough to print."""
    (totals,) = tally([(game, batch)], least, jobs=1)

    def is_too_wide() -> bool:
        found = [t.estimate(is_rate=m.per is not None) for t, m in zip(totals, batch.measures, strict=True)]
        return any(one is None or (one.is_share and one.margin > WIDEST_PRINTED_MARGIN) for one in found)

    played = least
    while played < limits.RUNS_FOR_PRINT and not any(t.outcomes for t in totals) and is_too_wide():
        more = range(played + 1, played + 1 + max(_SMALLEST_STEP, played // 10))
        for total, part in zip(totals, tally_runs(game, batch, more), strict=True):
            total.merge(part)
        played += len(more)
    return totals
