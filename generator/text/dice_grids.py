"""Reads a grid of cells as random tables, in the arrangements that rulebooks use."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from ...engine.components.dice_notation import is_dice
from ...engine.components.tables import OTHERWISE, Table, span_of
from ...engine.source.entries import Fields
from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded
from ...engine.source.places import Text
from ..load.random_tables import NUMBER_COLUMNS, RandomTable, value_or_words
from ..model.random_tables import RandomTableText
from .markdown_grids import Row
from .references import anchor_of

_EMPHASIS = " \t*_`"
_STATED_DICE = re.compile(r"(?i:roll |dice: ?)?(\S+)(?i: roll| result)?|.*\((?i:roll )?(\S+)\)")
_LIST_MARK = re.compile(r" ?[,&] ?(?!000)(?:or |and )?| (?:or|and|ou|oder|o) ")
_RESPELLINGS = (
    (r"(\d+) ?(?:à|a|al|bis|até|through|thru|~|〜|--) ?(\d+)", r"\1-\2"),
    (r"(?:≤|<=) ?(\d+)|(\d+) (?:or|and) (?:below|under)", r"\1\2 or less"),
    (r"(?:≥|>=) ?(\d+)|(\d+) (?:or|and) (?:above|over|greater)", r"\1\2+"),
    (r"(\d+)\.", r"\1"),
)
"""Other ways of writing a range, each with the way that a table's key has it."""
_ZERO_IS = {"d10": "10", "d100": "100", "d%": "100"}
"""What a last row of 0 stands for, on the dice that have such a face."""
_FACES = list("123456")


class TypedTable(Struct, frozen=True):
    """A table that is typed in Markdown or HTML, and whose rows are numbered."""

    name: Text
    """The heading above it. `typed_tables` makes it unique."""
    anchor: str
    dice: Text | None
    """Only if the author states them, over the numbers or in the heading."""
    rows: Sequence[tuple[Text, Fields]]
    """Each row's number or range, and its cells under their columns' names."""
    then: Mapping[str, TypedTable] = {}
    """By a row's key, the table of the second roll that the row calls for."""

    @property
    def unread_key(self) -> Text | None:
        """The first key that is no number or range. A table that has one cannot be checked or rolled."""
        return next((key for key, _ in self.rows if not is_numbered(key) and folded(key) != OTHERWISE), None)

    def continued_by(self, later: TypedTable) -> TypedTable | None:
        """The two as one, if `later` has the same name, dice and columns, and only higher numbers."""
        (last, row), (first, later_row) = self.rows[-1], later.rows[0]
        if (self.name, self.dice, list(row)) != (later.name, later.dice, list(later_row)):
            return None
        try:
            before, after = span_of(last), span_of(first)
        except RuleError:
            return None
        if not before or not after or after[0] <= before[1]:
            return None
        return replace(self, rows=[*self.rows, *later.rows], then={**self.then, **later.then})

    def as_table(self) -> Table:
        """Raises `RuleError` if two rows share a number."""
        seen: set[str] = set()
        for key, _ in self.rows:
            if key in seen:
                raise RuleError(f'two rows of "{self.name}" are numbered {key}', key)
            seen.add(key)
        rows = Fields(self.rows, self.name.place)
        if self.dice is None:
            return Table(self.name, rows, value_or_words)
        return RandomTable(self.name, RandomTableText(roll=self.dice, rows=rows))


def dice_heading(words: str) -> str | None:
    """The dice that a heading states: `d20`, `Roll 2d6`, `dice: d20` or `Spells (d100)`."""
    found = _STATED_DICE.fullmatch(words.strip(_EMPHASIS))
    dice = found and (found[1] or found[2])
    return dice if dice and is_dice(dice) else None


def is_numbered(cell: str) -> bool:
    """Whether a cell holds numbers or ranges, and nothing else."""
    return all(map(_is_a_range, _keys_in(Text(cell))))


def tables_in(heading: Text, grid: Sequence[Row]) -> Iterator[TypedTable]:
    """The numbers may run down the first column, down several columns, or along the first row."""
    width = max(map(len, grid), default=0)
    rows: list[Row] = [[*row, *[Text()] * (width - len(row))] for row in grid if any(row)]
    if len(rows) < 2 or width < 2:
        return
    if len(rows) == 2 and all(map(is_numbered, rows[0][1:])):
        rows, width = list(zip(*rows, strict=True)), 2
    header = [Text()] * width if is_numbered(rows[0][0]) else rows.pop(0)
    if header[0] and not dice_heading(header[0]) and folded(_bare(header[0])) not in NUMBER_COLUMNS:
        return
    if list(map(_bare, header[1:])) == _FACES == [_bare(row[0]) for row in rows]:
        header, rows = _as_d66(heading, header, rows)
    for start, end in pairwise([0, *_other_tables(header, rows), len(header)]):
        own_header, own_rows = header[start:end], [row[start:end] for row in rows if any(row[start:end])]
        read = _with_second_roll if len(own_header) > 2 and _has_dice(own_header, own_rows, 1) else _table
        if table := read(heading, own_header, own_rows):
            yield table


def _as_d66(heading: Text, header: Row, rows: list[Row]) -> tuple[Row, list[Row]]:
    """A grid of six by six under `d66` has the tens down its side, and the units along its top."""
    if folded(dice_heading(header[0]) or dice_heading(heading) or "") not in ("d66", "1d66"):
        return header, rows
    return [header[0], Text()], [
        [Text.at(f"{tens}{units}", cell.place), cell]
        for tens, row in enumerate(rows, 1)
        for units, cell in enumerate(row[1:], 1)
    ]


def _has_dice(header: Row, rows: Sequence[Row], column: int) -> bool:
    """Whether a column is headed by dice, and is mostly numbers."""
    cells = [row[column] for row in rows if row[column]]
    return dice_heading(header[column]) is not None and _are_mostly_numbered(cells)


def _other_tables(header: Row, rows: Sequence[Row]) -> list[int]:
    """The columns at which another table starts: it has other dice, or another subject numbered anew."""
    return [
        n
        for n in range(2, len(header) - 1)
        if _has_dice(header, rows, n)
        and dice_heading(header[0])
        and (
            dice_heading(header[n]) != dice_heading(header[0])
            or (header[n + 1] != header[1] and _restarts(rows, n))
        )
    ]


def _restarts(rows: Sequence[Row], column: int) -> bool:
    """Whether a column starts from the same number as the first column."""
    return len({tuple(re.findall(r"\d+", rows[0][n])[:1]) for n in (0, column)}) == 1


def _with_second_roll(heading: Text, header: Row, rows: Sequence[Row]) -> TypedTable | None:
    """In `d6 | d8 | Detail`, the d6 chooses a group of rows, and the d8 one row of that group."""
    groups: list[list[Row]] = []
    for row in rows:
        if not groups or (row[0] and row[0] != groups[-1][0][0]):
            groups.append([])
        groups[-1].append(row)
    if all(len(group) == 1 for group in groups):  # either die will do, or the second is a result
        return _table(heading, header, rows)
    table = _table(heading, [header[0], *header[2:]], [[group[0][0], *group[0][2:]] for group in groups])
    then: dict[str, TypedTable] = {
        key: second
        for group in groups
        if (second := _table(heading, header[1:], [row[1:] for row in group]))
        for key in _keys_in(group[0][0])
    }
    return table and replace(table, then=then)


def _table(heading: Text, header: Row, rows: Sequence[Row]) -> TypedTable | None:
    width, over_numbers = len(header), dice_heading(header[0])
    run = next((n for n in range(2, width) if width % n == 0 and _repeats(header, rows, n)), width)
    columns = _column_names(header[1:run])
    runs = [row[start : start + run] for start in range(0, width, run) for row in rows if row[start]]
    keys = [row[0] for row in runs]
    if len(runs) < 2 or not (_are_mostly_numbered(keys) if over_numbers else all(map(is_numbered, keys))):
        return None
    numbered = [
        (key, Fields(zip(columns, row[1:], strict=True), row[0].place))
        for row in runs
        for key in _keys_in(row[0])
    ]
    name = re.sub(r"\s*\([^()]*\)$", "", heading).strip(_EMPHASIS) or heading
    dice = over_numbers or dice_heading(heading)
    if numbered[-1][0] == "0" and (top := _ZERO_IS.get(folded(dice or "").removeprefix("1"))):
        numbered[-1] = Text.at(top, numbered[-1][0].place), numbered[-1][1]
    stated = Text.at(dice, (header[0] if over_numbers else heading).place) if dice else None
    return TypedTable(Text.at(name, heading.place), anchor_of(heading), stated, numbered)


def _column_names(header: Row) -> list[Text]:
    """A column with no name of its own is known by its number, which a roll does not show."""
    names = [Text(f"Column {name}") if name.isdigit() else name for name in map(_bare, header)]
    return [name if name and names.count(name) == 1 else Text(str(n)) for n, name in enumerate(names, 1)]


def _keys_in(cell: Text) -> list[Text]:
    """`1 à 3` gives the key `1-3`, and `5, 6` gives two keys. Any other cell is its own key."""
    cell = _bare(cell)
    if _is_a_range(cell):
        return [cell]
    for parts in ([folded(cell)], _LIST_MARK.split(folded(cell))):
        if all(map(_is_a_range, keys := list(map(_respelt, parts)))):
            return [Text.at(key, cell.place) for key in keys]
    return [cell]


def _respelt(key: str) -> str:
    return next((found.expand(new) for old, new in _RESPELLINGS if (found := re.fullmatch(old, key))), key)


def _is_a_range(key: str) -> bool:
    try:
        return span_of(key) is not None
    except RuleError:
        return True  # it runs backwards, which the check reports


def _are_mostly_numbered(cells: Sequence[Text]) -> bool:
    return 2 * sum(map(is_numbered, cells)) > len(cells)


def _repeats(header: Row, rows: Sequence[Row], run: int) -> bool:
    """Whether the table is runs of `run` columns, each with its own numbers."""
    starts = range(run, len(header), run)
    return all(header[n] == header[0] for n in starts) and all(
        is_numbered(row[n]) or not row[n] for row in rows for n in starts
    )


def _bare(cell: Text) -> Text:
    return cell.cut(len(cell) - len(cell.lstrip(_EMPHASIS)), len(cell.rstrip(_EMPHASIS)))
