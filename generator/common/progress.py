"""A progress bar for long work. It shows only on a terminal, and only once the work has proved long."""

from __future__ import annotations

import os
import sys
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
