"""A clock: a circle in segments, which players fill in as something draws near."""

from __future__ import annotations

import re
from typing import NamedTuple

from ...engine.source.entries import describe
from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded
from ..common import limits

_CLOCK = re.compile(r"(?:([0-9]{0,9}) ?(?:/|of) ?)?([0-9]{1,9})")


class Clock(NamedTuple):
    segments: int
    filled: int = 0


def read_clock(written: str) -> Clock:
    """`6` is an empty clock of six segments, and `2/6` or `2 of 6` has two of them filled."""
    if not (found := _CLOCK.fullmatch(folded(written))):
        hint = "write 6 for an empty clock of six segments, or 2/6 to fill two of them"
        raise RuleError(f"expected a clock, found {describe(written)}", written, hint)
    clock = Clock(int(found[2]), int(found[1] or 0))
    if not 1 <= clock.segments <= limits.CLOCK_SEGMENTS:
        raise RuleError(f"a clock has from 1 segment to the limit of {limits.CLOCK_SEGMENTS}", written)
    if clock.filled > clock.segments:
        raise RuleError(f"a clock of {clock.segments} segments cannot have {clock.filled} filled", written)
    return clock
