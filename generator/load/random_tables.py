"""Reads a random table's rows, and numbers them if the designer has not."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ...engine.components.dice_notation import is_dice, read_dice
from ...engine.components.tables import OTHERWISE, Table, span_of
from ...engine.formulas.literals import read_value
from ...engine.source.entries import Entry, Fields, Items, read_text
from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded
from ...engine.source.places import Text, as_text
from ..common.problems import Problem
from ..model.random_tables import RandomTableText
from . import files
from .rows import read_sheet

NUMBER_COLUMNS = ("roll", "die", "dice", "range", "number", "no", "#")


class RandomTable(Table):
    """A table whose rows are all numbers or ranges, with the dice that choose among them."""

    def __init__(self, name: Text, text: RandomTableText) -> None:
        self.text = text
        self.notices: Sequence[Problem] = ()
        """What reading its file had to say."""
        dice, rows = self._from_file(text.file) if text.file else (text.roll, text.rows)
        if not isinstance(rows, Fields | Items) or not rows:
            raise RuleError("expected a list of results, or results under numbers", text.place_of("rows"))
        if isinstance(rows, Items):
            dice, rows = _numbered(rows, dice)
        if dice is None:
            raise RuleError('"roll" is missing here', name, "say which dice to roll, as in `roll: 2d6`")
        for key in rows:
            if span_of(key) is None and folded(key) != OTHERWISE:
                hint = "write 7, 2-5, 10+ or 1 or less"
                hint += "; a spreadsheet makes a date of 2-5 unless the column is text" * bool(text.file)
                raise RuleError(f'"{key}" is not a number or a range', key, hint)
        super().__init__(name, rows, value_or_words)
        self.dice: Text = dice
        """A formula."""

    def _from_file(self, file: Text) -> tuple[Text | None, Entry]:
        """The numbers are in the first column that is headed by dice, or else perhaps in the first of all."""
        assert file.place is not None
        sheet = read_sheet(files.find(file), self.text.sheet, Path(file.place.source.root), file)
        self.notices = sheet.notices
        first = next(filter(is_dice, sheet.columns), sheet.columns[0])
        others = [column for column in sheet.columns if column != first]
        dice = self.text.roll or (as_text(first) if is_dice(first) else None)
        is_numbered = is_dice(first) or folded(first) in NUMBER_COLUMNS
        if not is_numbered and others:
            is_numbered = all(isinstance(row[first], Text) and span_of(str(row[first])) for row in sheet.rows)
        if not (is_numbered and others):
            return dice, Items.at((_result(row, sheet.columns) for row in sheet.rows), file.place)
        rows: dict[str, Entry] = {}
        for row in sheet.rows:
            key = read_text(row[first])
            if key in rows:
                raise RuleError(f'two rows are numbered "{key}"', key)
            rows[key] = _result(row, others)
        return dice, Fields(rows.items(), file.place)


def value_or_words(entry: Entry) -> Any:
    """A cell as a formula sees it. One that only resembles a formula, such as `2d6 x 10`, is words."""
    if isinstance(entry, Fields):
        return {key: value_or_words(inner) for key, inner in entry.items()}
    try:
        return read_value(entry)
    except RuleError:
        return tuple(map(value_or_words, entry)) if isinstance(entry, Items) else entry


def _result(row: Fields, columns: Sequence[str]) -> Fields:
    return Fields(((column, row[column]) for column in columns), row.place)


def _numbered(results: Items, dice: Text | None) -> tuple[Text, Fields]:
    """Gives each result an equal run of the numbers that the dice can show, in order."""
    numbers: Sequence[int] = range(1, len(results) + 1)
    if dice is None:
        # A `d66` or `d666` would be read as a die for each digit.
        dice = Text.at(f"roll(1, {len(results)})" if len(results) in (66, 666) else f"d{len(results)}", None)
    else:
        written = read_dice(dice)
        if (
            not written
            or written.kept
            or written.die.explodes
            or (written.number > 1 and written.die.is_digits)
        ):
            raise RuleError(
                f"a list cannot be numbered for {dice}", dice, "write each result under its number"
            )
        count, die = written.number, written.die
        numbers = die.faces if count == 1 else range(count * die.lowest, count * die.highest + 1)
    each, spare = divmod(len(numbers), len(results))
    if spare:
        message = f"{dice} has {len(numbers)} results, but this list has {len(results)}"
        hint = "add or remove some, or write each under its number or range"
        if folded(dice) == "d66" and len(numbers) == 66:
            hint = "for a tens die and a units die, start game.yaml with: format: 2"
        raise RuleError(message, dice, hint)
    rows = []
    for n, result in enumerate(results):
        first, last = numbers[n * each], numbers[(n + 1) * each - 1]
        rows.append((Text.at(str(first) if each == 1 else f"{first}-{last}", result.place), result))
    return dice, Fields(rows, results.place)
