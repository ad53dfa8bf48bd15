"""Shows that long work is going on: a bar on a terminal, and a line now and then for each slow step."""

from __future__ import annotations

import os
import sys
import threading
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

PATIENCE = 0.5
"""Seconds before a bar appears."""
_REDRAW = 0.1
_WIDTH = 24
STEP_SECONDS_ON_A_TERMINAL, STEP_SECONDS_IN_A_LOG = 2.0, 25.0
"""How long a step lasts before it is named, and then how often it is named again."""
_wanted = ContextVar("progress", default=0)
"""The process that may draw a bar: workers forked from it may not."""


@contextmanager
def showing_progress() -> Iterator[None]:
    token = _wanted.set(os.getpid() if sys.stderr.isatty() else 0)
    try:
        yield
    finally:
        _wanted.reset(token)


def track(items: Collection[T], doing: str) -> Iterator[T]:
    due, line = time.monotonic() + PATIENCE, ""
    try:
        for done, item in enumerate(items):
            if _wanted.get() == os.getpid() and time.monotonic() >= due:
                line = f"{doing} [{'#' * (_WIDTH * done // len(items)):-<{_WIDTH}}] {done / len(items):.0%}"
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
                due = time.monotonic() + _REDRAW
            yield item
    finally:
        if line:
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)


@contextmanager
def announcing(step: str, *, is_wanted: bool = True) -> Iterator[None]:
    """Names a step on standard error once it has proved slow, and again while it goes on.

    On a terminal the line is erased at the end, so that a build leaves only the names of its files.
    It works in any process. Start no worker inside it: a process with a second thread cannot fork.
    """
    if not is_wanted:
        yield
        return
    finished, started, stream = threading.Event(), time.monotonic(), sys.stderr

    def announce() -> None:
        is_terminal, shown = stream.isatty(), ""
        while not finished.wait(STEP_SECONDS_ON_A_TERMINAL if is_terminal else STEP_SECONDS_IN_A_LOG):
            # On a terminal, each line covers the last, or a bar that may be showing.
            shown = f"{step} ({time.monotonic() - started:.0f} s so far)".ljust(3 * _WIDTH * is_terminal)
            stream.write(f"\r{shown}" if is_terminal else f"{shown}\n")
            stream.flush()
        if is_terminal and shown:
            stream.write(f"\r{' ' * len(shown)}\r")
            stream.flush()

    thread = threading.Thread(target=announce, daemon=True)
    thread.start()
    try:
        yield
    finally:
        finished.set()
        thread.join()
