"""Spreading work over the machine's cores."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from typing import Any, TypeVar, cast

T = TypeVar("T")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _can_fork() -> bool:
    """A fork starts at once, with the game already loaded; but it is safe only on Linux, with no threads."""
    return sys.platform == "linux" and threading.active_count() == 1


class _AtOnce(Executor):
    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future = Future[T]()
        try:
            future.set_result(fn(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


@contextmanager
def workers(jobs: int, *, apart: bool = False) -> Iterator[Executor]:
    """One job runs here, unless `apart`. Ctrl-C reaches only this process, which then stops the others."""
    if jobs <= 1 and not apart:
        yield _AtOnce()
        return
    context = multiprocessing.get_context("fork" if _can_fork() else "spawn")
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, context, _start_worker)
    try:
        yield pool
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def beside(work: Callable[[], T]) -> Iterator[Callable[[], T]]:
    """Starts a little work on another core, and gives the function that returns its result.

    Only a fork starts quickly enough for that. Without one, the work is done when its result is asked for.
    """
    if not _can_fork() or cores() < 2:
        yield work
        return
    context = multiprocessing.get_context("fork")
    receiver, sender = context.Pipe(duplex=False)

    def do_and_send() -> None:
        _start_worker()
        with suppress(Exception):
            sender.send(work())

    def result() -> T:
        try:
            return cast(T, receiver.recv())
        except EOFError:  # It failed there, so doing it here raises the error with its own traceback.
            return work()

    worker = context.Process(target=do_and_send)
    worker.start()
    sender.close()
    try:
        yield result
    finally:
        worker.kill()
        worker.join()
        receiver.close()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
