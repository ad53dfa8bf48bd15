"""Text that runs right to left, by Unicode's bidirectional algorithm.

Each character gets a level: an even one runs left to right, and an odd one right to left.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Sequence
from itertools import accumulate, groupby
from typing import TypeVar

T = TypeVar("T")

RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
"""Any character that can make text run that way."""


def starts_right_to_left(text: str) -> bool:
    """A paragraph runs the way of its first letter."""
    classes = map(unicodedata.bidirectional, text)
    return next((each for each in classes if each in ("L", "R", "AL")), "L") != "L"


def levels_of(paragraph: str) -> list[int]:
    from bidi import get_display

    # The library gives out the levels, one for each byte of UTF-8, only in its report for debugging.
    direction = "R" if starts_right_to_left(paragraph) else "L"
    report = str(get_display(paragraph, base_dir=direction, debug=True))
    levels = re.findall(r"\d+", report.rpartition("levels: [")[2])
    starts = accumulate((len(character.encode()) for character in paragraph[:-1]), initial=0)
    return [int(levels[start]) for start in starts]


def in_visual_order(items: Sequence[T], level_of: Callable[[T], int]) -> list[T]:
    """The parts of one line, from left to right."""
    ordered = list(items)
    for level in range(max(map(level_of, items), default=0), 0, -1):
        runs = groupby(ordered, lambda item, level=level: level_of(item) >= level)  # type: ignore[misc]
        ordered = [item for is_reversed, run in runs for item in list(run)[:: -1 if is_reversed else 1]]
    return ordered
