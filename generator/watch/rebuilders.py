"""Each rebuilder makes some of the outputs in its own process, so that cards never wait for the rules."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, wait
from contextlib import suppress
from typing import Any, Self, TypeVar

from ..common.problems import Problem
from ..common.workers import workers
from .preview_state import PreviewState
from .work import RebuildJob

T = TypeVar("T")

_POLL_SECONDS = 0.1
"""Seconds between looks at whether the preview is closing."""
_SLOW_DELAY = 0.4
"""Seconds that the slow rebuilder waits before it starts, while a quick output is in view."""


class _Closed(Exception):
    pass


class Rebuilder:
    def __init__(self, job: RebuildJob, preview: PreviewState) -> None:
        self.job, self.preview = job, preview
        self._asked, self._closed = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._seconds: dict[str, float] = {}
        """How long each output took when it was last made."""
        self._outputs: tuple[str, ...] = ()

    def __enter__(self) -> Self:
        self.preview.set_busy(self, True)
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._closed.set()
        self._asked.set()
        self._thread.join()

    def ask(self) -> None:
        self._asked.set()

    def _run(self) -> None:
        with suppress(_Closed):
            while True:
                with workers(1, apart=True) as process:
                    while self._next_round(process):
                        pass

    def _next_round(self, process: Executor) -> bool:
        """False if the process has died. Whatever goes wrong, the next save is tried afresh."""
        self._asked.wait()
        self.preview.set_busy(self, True)
        if not self.job.is_quick and self.preview.in_view not in ("", *self._outputs):
            self._closed.wait(_SLOW_DELAY)
        self._asked.clear()
        try:
            self._rebuild(process)
        except _Closed:
            raise
        except Exception as error:
            failure = Problem(
                f"the pages could not be made: {error!r}", hint="`rulepress build` may say more"
            )
            self.preview.set_problems(self, (failure,))
            return not isinstance(error, BrokenExecutor)
        finally:
            self.preview.set_busy(self, self._asked.is_set())
        return True

    def _rebuild(self, process: Executor) -> None:
        loaded = self._result(process, self.job.load)
        problems = loaded.problems
        self.preview.set_problems(self, problems, loaded.title)
        if loaded.outputs is None:
            return
        for name in set(self._outputs) - set(loaded.outputs):
            self.preview.remove(name)
            (self.job.out / self.job.name / name).unlink(missing_ok=True)
        self._outputs = loaded.outputs
        for name in sorted(loaded.outputs, key=self._priority):
            if self._asked.is_set():
                return
            started = time.monotonic()
            printed = self._result(process, self.job.print, name)
            if printed.pdf is not None:
                self._seconds[name] = time.monotonic() - started
                self.preview.put(name, printed.pdf)
            problems += printed.problems
            self.preview.set_problems(self, problems)

    def _priority(self, name: str) -> tuple[bool, float]:
        """What the designer is looking at comes first, and then whatever is quickest."""
        return name != self.preview.in_view, self._seconds.get(name, 0)

    def _result(self, process: Executor, work: Callable[..., T], *arguments: Any) -> T:
        future = None
        while not self._closed.is_set():
            future = future or process.submit(work, *arguments)
            if wait([future], _POLL_SECONDS).done:
                return future.result()
        raise _Closed
