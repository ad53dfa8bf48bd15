"""Tables: a row for each word, number or range of numbers."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable
from itertools import pairwise
from math import inf
from typing import Any

from ..source.entries import Entry, Fields
from ..source.errors import RuleError, did_you_mean
from ..source.normalise import folded

_NUMBER = r"([-+]?[0-9]{1,18})"
_RANGE = re.compile(rf"{_NUMBER}(?: ?(?:-|to|\.\.) ?{_NUMBER})?")
_UPWARDS = re.compile(rf"{_NUMBER} ?(?:\+|or more|or higher|and up)")
_DOWNWARDS = re.compile(rf"{_NUMBER} ?(?:-|or less|or fewer|or lower)")
OTHERWISE = "otherwise"


class Table:
    def __init__(self, name: str, written: Fields, read: Callable[[Entry], Any]) -> None:
        self.name = name
        self.written = written
        """The rows as the designer wrote them, with their places."""
        self.rows = {key: read(entry) for key, entry in written.items()}
        self._by_word = {folded(key): value for key, value in self.rows.items()}
        self._spans = sorted((*span, key) for key in written if (span := _span(key)))
        strays = (key for key in written if re.match(r"\d+ [^\d]", key) and not _span(key))
        if self._spans and (stray := next(strays, None)):
            raise RuleError(f'"{stray}" is not a range', stray, "write 2-5, 10+ or 1 or less")
        self._starts = [start for start, _, _ in self._spans]
        for (_, end, earlier), (start, _, later) in pairwise(self._spans):
            if start <= end:
                raise RuleError(f'the rows "{earlier}" and "{later}" overlap', later)

    def lookup(self, key: int | str) -> Any:
        if isinstance(key, int):
            index = bisect_right(self._starts, key) - 1
            if index >= 0 and key <= self._spans[index][1]:
                return self.rows[self._spans[index][2]]
        elif folded(key) in self._by_word:
            return self._by_word[folded(key)]
        if OTHERWISE in self._by_word:
            return self._by_word[OTHERWISE]
        hint = f"add one, or an `{OTHERWISE}` row" if isinstance(key, int) else did_you_mean(key, self.rows)
        raise RuleError(f'the table "{self.name}" has no row for {key}', hint=hint)

    def __str__(self) -> str:
        return self.name


def _span(key: str) -> tuple[float, float] | None:
    words = folded(key)
    if found := _RANGE.fullmatch(words):
        # Percentile tables end on 00.
        start, end = (100 if number == "00" else int(number) for number in (found[1], found[2] or found[1]))
        if end < start:
            raise RuleError(f'the range "{key}" runs backwards', key)
        return start, end
    if found := _UPWARDS.fullmatch(words):
        return int(found[1]), inf
    if found := _DOWNWARDS.fullmatch(words):
        return -inf, int(found[1])
    return None
