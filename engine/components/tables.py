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
    """Raises `RuleError` if two of its ranges overlap. `read` turns a written row into its value."""

    def __init__(self, name: str, written: Fields, read: Callable[[Entry], Any]) -> None:
        self.name = name
        self.written = written
        """The rows as the designer wrote them, with their places."""
        self.rows = {key: read(entry) for key, entry in written.items()}
        self._keys = {folded(key): key for key in self.rows}
        self.spans = sorted((*span, key) for key in written if (span := span_of(key)))
        """The lowest number, the highest number and the key of each numbered row, in rising order."""
        strays = (key for key in written if re.match(r"\d+ [^\d]", key) and not span_of(key))
        if self.spans and (stray := next(strays, None)):
            raise RuleError(f'"{stray}" is not a range', stray, "write 2-5, 10+ or 1 or less")
        self._starts = [start for start, _, _ in self.spans]
        for (_, end, earlier), (start, _, later) in pairwise(self.spans):
            if start <= end:
                raise RuleError(f'the rows "{earlier}" and "{later}" overlap', later)

    def find_key(self, wanted: int | str) -> str | None:
        """The key of the row for a number or a word, or None if the table has no such row."""
        if isinstance(wanted, int):
            index = bisect_right(self._starts, wanted) - 1
            if index >= 0 and wanted <= self.spans[index][1]:
                return self.spans[index][2]
        elif folded(wanted) in self._keys:
            return self._keys[folded(wanted)]
        return self._keys.get(OTHERWISE)

    def key_for(self, wanted: int | str) -> str:
        """Like `find_key`, but raises `RuleError` if there is no such row."""
        if (key := self.find_key(wanted)) is not None:
            return key
        is_number = isinstance(wanted, int)
        hint = f"add one, or an `{OTHERWISE}` row" if is_number else did_you_mean(str(wanted), self.rows)
        raise RuleError(f'the table "{self.name}" has no row for {wanted}', hint=hint)

    def lookup(self, key: int | str) -> Any:
        return self.rows[self.key_for(key)]

    def nearest(self, number: int) -> int:
        """`number` if it has a row. Otherwise, beyond either end of the table, it is moved to that end."""
        if not self.spans or self.find_key(number) is not None:
            return number
        return int(min(max(number, self.spans[0][0]), self.spans[-1][1]))

    def __str__(self) -> str:
        return self.name


def span_of(key: str) -> tuple[float, float] | None:
    """The lowest and highest numbers that a row's key covers, or None if the key is a word."""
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
