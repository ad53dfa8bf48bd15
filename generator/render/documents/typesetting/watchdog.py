"""Stopping a page layout that runs away.

A few lines of CSS, or one very long word, can keep WeasyPrint busy for hours, and nothing in the input
shows it beforehand. So the layout itself is watched.
"""

from __future__ import annotations

import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from .....engine.source.errors import RuleError
from ....common import limits

_LOOK_EVERY = 0.1  # seconds of processor time, so a busy machine trips nothing
_HINT = "look for a very long word, or for a huge size, span or count in the game's CSS or page templates"


class _Runaway(BaseException):
    """No `Exception`, as WeasyPrint logs many of those and goes on."""


@contextmanager
def watched(name: str, characters: int, pixels: int) -> Iterator[None]:
    """A larger document is allowed more. Windows has no such timer, and only the main thread has signals."""
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return
    share = 1 + characters / limits.TYPESETTING_CHARACTERS + pixels / limits.PICTURE_PIXELS
    seconds, memory = limits.TYPESETTING_SECONDS * share, limits.TYPESETTING_BYTES * share
    deadline, ceiling = time.process_time() + seconds, _peak_bytes() + memory

    def look(*_: object) -> None:
        if time.process_time() > deadline:
            raise _Runaway(f"{seconds:,.0f} seconds")
        if _peak_bytes() > ceiling:
            raise _Runaway(f"{memory / limits.MIB:,.0f} MiB of memory")

    handler = signal.signal(signal.SIGVTALRM, look)
    try:
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, _LOOK_EVERY, _LOOK_EVERY)
            yield
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    except _Runaway as limit:
        raise RuleError(f"laying out {name} passes the limit of {limit}", hint=_HINT) from None
    finally:
        signal.signal(signal.SIGVTALRM, handler)


def _peak_bytes() -> int:
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
