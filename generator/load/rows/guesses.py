"""Guesses which row of a table is its header, and whether its last is totals. A doubt gets a notice."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from ....engine.source.entries import data_of
from ....engine.source.places import Text
from ...common.problems import Problem, notice
from ...model.row_source import NO_HEADER
from .columns import has_known_name, key_of
from .options import how_to_state

Line = Sequence[Text]

_HEADER_WITHIN = 50
_NAME_LENGTH = 40
_WORD = re.compile(r"[^\W\d]{2}")
_SENTENCE = re.compile(r"(?:\S+ +){3,}\S*[.!]")
_TOTALS = (
    *("total", "totals", "grand_total", "sum", "total_cards"),
    *("summe", "gesamt", "totale", "totaal", "suma", "razem"),
)


def guess_header(lines: Mapping[int, Line], needs_names: bool, notices: list[Problem]) -> int:
    """The number of the row that names the columns, or `NO_HEADER`. `lines` are those that are not empty."""
    numbers, top = list(islice(lines, _HEADER_WITHIN)), list(islice(lines.values(), _HEADER_WITHIN))
    index = _likeliest_header(top)
    header, below = top[index], top[index + 1 :]
    is_doubtful = not (needs_names or has_known_name(header) or _names_numbers(header, below))
    if is_doubtful and not index and _is_like_a_card(header, below):
        hint = f"if it names the columns, {how_to_state('header', str(numbers[0]))}"
        notices.append(
            notice("no row seems to name the columns, so this one is printed too", _first(header), hint)
        )
        return NO_HEADER
    if index:
        message = f"row {numbers[index]} is taken for the column names, and what stands above it is left out"
        hint = f"if another row names them, {how_to_state('header', str(numbers[0]))}"
        notices.append(notice(message, _first(top[0]), hint))
    elif is_doubtful or (sum(map(bool, header)) == 1 and not has_known_name(header)):
        hint = f"if it is a card, {how_to_state('header', 'none')}"
        notices.append(notice("this row is taken for the column names", _first(header), hint))
    return numbers[index]


def ends_in_totals(body: Sequence[Line], notices: list[Problem]) -> bool:
    """A card may be called Total. A row of totals has no other words, and holds the sum of a column."""
    *above, last = body
    label, *others = filter(None, last)
    if not above or key_of(label[:_NAME_LENGTH]) not in _TOTALS or None in map(_number, others):
        return False
    sums = (sum(_number(line[n]) or 0 for line in above if n < len(line)) for n in range(len(last)))
    if any(
        total and abs(total - (_number(cell) or 0)) < 0.01 for total, cell in zip(sums, last, strict=True)
    ):
        hint = f"if it is a card, {how_to_state('totals', 'no')}"
        notices.append(notice("this row of totals is left out", label, hint))
        return True
    hint = f"to leave it out, {how_to_state('totals', 'yes')}"
    notices.append(notice("this row holds the sum of no column, so it is kept", label, hint))
    return False


def _likeliest_header(lines: Sequence[Line]) -> int:
    """A header is wider than any title above it, and has a familiar name or most of the table's width."""
    widths = [sum(map(bool, line)) for line in lines]
    widest = max(widths)
    candidates = [n for n, width in enumerate(widths) if widest == 1 or width > max(widths[:n], default=0)]
    for n in candidates:
        if widths[n] >= min(2, widest) and has_known_name(lines[n]):
            return n
    return next(n for n in candidates if widths[n] * 2 > widest)


def _names_numbers(first: Line, below: Sequence[Line]) -> bool:
    """Whether a word stands above a column of numbers, as `Cost` does. `X` may be a card's cost."""
    return any(
        _WORD.search(cell) and len(column) > 1 and None not in map(_number, column)
        for cell, column in _with_columns(first, below)
    )


def _with_columns(first: Line, below: Sequence[Line]) -> Iterator[tuple[Text, list[Text]]]:
    """Each cell of a line with the cells under it, leaving out blanks and any repeat of the line."""
    for n, cell in enumerate(first):
        if cell and (column := [line[n] for line in below if n < len(line) and line[n] and line != first]):
            yield cell, column


def _is_like_a_card(first: Line, below: Sequence[Line]) -> bool:
    """The name of a column is not a sentence, a number above numbers, or a value that the column holds."""
    for cell, column in _with_columns(first, below):
        is_number = all(_number(each) is not None for each in (cell, *column))
        is_question = all(each.endswith("?") for each in (cell, *column))
        if is_number or is_question or cell in column or _SENTENCE.fullmatch(cell[: _NAME_LENGTH * 10]):
            return True
    return False


def _number(cell: Text) -> float | None:
    value = data_of(cell) if len(cell) < _NAME_LENGTH else None
    return value if isinstance(value, int | float) and not isinstance(value, bool) else None


def _first(line: Line) -> Text:
    return next(filter(None, line))
