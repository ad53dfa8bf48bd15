"""Rolling on a table: its own dice, the dice inside a result, and the other tables that a result names."""

from __future__ import annotations

import re
from collections.abc import Iterator
from html import unescape
from math import inf

from msgspec import Struct

from ...engine.components.dice import Die, Pool
from ...engine.components.dice_notation import DICE
from ...engine.components.tables import Table
from ...engine.formulas.evaluate import evaluate
from ...engine.formulas.scope import Scope
from ...engine.formulas.values import whole
from ...engine.runtime.chance import Chance
from ...engine.runtime.rulebook import Rulebook
from ...engine.source.entries import Entry, Fields, texts_in
from ...engine.source.errors import RuleError
from ...engine.source.normalise import name_of, plain
from ...engine.source.places import Text
from ..common import limits
from ..load.random_tables import RandomTable
from .claims import FORMULA
from .prose import formula_of, markdown_of

_UNIT = r"(?:[cegps]?p|[CEGPS]P|[hx]p|[HX]P|ft|k?m|kg|lbs?)?(?!\w)"
"""A coin or a measure that is written with no space before it, as in `2d6gp`."""
_NUMBER = rf"(?:\d{{1,3}}(?:,\d{{3}})+|\d+)(?={_UNIT})(?![.,]\d)"
_DICE_SUM = rf"{DICE}(?: ?[-+] ?{DICE}| ?[-+*x] ?{_NUMBER}(?!%))*"
_IN_A_RESULT = re.compile(rf"`[^`]*`|:[\w= -]+:|(?<![\w.])({_DICE_SUM}){_UNIT}")
"""Dice, with what is added to or multiplies them. Code in backticks and `:d6:` pictures are passed over."""
_MARKDOWN_MARKS = re.compile(r"\\(?=\W)|\*\*|`|(?<![\w*])[*_](?=\w)|(?<=\S)[*_](?![\w*])")


class TableRoll(Struct, frozen=True):
    table: str
    dice: str
    number: int
    column: str
    """Blank, unless each column of the table has a roll of its own."""
    result: str
    """As plain text. What its dice came to follows them in square brackets."""
    then: tuple[TableRoll, ...]
    """The rolls on the tables that the result names."""


def dice_of(table: Table) -> Text | None:
    """What a table is rolled with. An ordinary table has dice only if its numbers make them plain."""
    if isinstance(table, RandomTable):
        return table.dice
    if not table.spans or inf in (-(first := table.spans[0][0]), last := table.spans[-1][1]):
        return None
    if (first, last) in ((11, 66), (111, 666)):
        return Text(f"d{last}")
    if first == 1 and last not in (66, 666):
        return Text(f"d{last}")
    return Text(f"{first}d{last // first}") if first > 1 and last % first == 0 and last > first else None


def split_at_tables(text: Text, book: Rulebook) -> Iterator[tuple[Text, Table | None]]:
    """The pieces of a result. `{{ treasure }}` is a piece of its own, which comes with that table."""
    done = 0
    for found in FORMULA.finditer(text):
        if table := book.tables.get(name_of(found[1])):
            yield text.cut(done, found.start()), None
            yield text.cut(*found.span(1)).trimmed(), table
            done = found.end()
    yield text.cut(done) if done else text, None


def dice_in(words: str) -> list[re.Match[str]]:
    """Where a result has dice to roll."""
    return [found for found in _IN_A_RESULT.finditer(plain(words)) if found[1]]


def dice_formula(found: re.Match[str], result: Text) -> Text:
    """Dice from `dice_in`, as a formula. The result's file decides what a `d66` is."""
    return Text.at(found[1].replace("x", "*").replace(",", ""), result.place)


def row_names(table: Table, key: str) -> dict[str, object]:
    """What the formulas in a row's cells can name."""
    row = table.rows[key]
    return {"name": key} | ({name_of(name): v for name, v in row.items()} if isinstance(row, dict) else {})


class TableRoller(Scope):
    """Rolls on a game's tables with one source of chance."""

    def __init__(self, book: Rulebook, chance: Chance, each_column: bool = False) -> None:
        """With `each_column`, every table is rolled once for each of its columns."""
        super().__init__(book)
        self._chance, self._each_column = chance, each_column
        self._rolls_left = 0

    def roll(self, die: Die, count: int) -> Pool:
        return self._chance.roll(die, count)

    def roll_on(self, table: Table, plus: int = 0) -> tuple[TableRoll, ...]:
        """One roll, or one for each column. A modified roll beyond the table's ends takes the nearest row."""
        self._rolls_left = limits.ROLLS_FOR_A_RESULT
        return tuple(self._rolls(table, plus, table.name))

    def _rolls(self, table: Table, plus: int, at: object) -> list[TableRoll]:
        dice = dice_of(table)
        if dice is None:
            hint = "move it under `random tables`, and say what to `roll`"
            raise RuleError(f'cannot tell which dice to roll on the table "{table.name}"', at, hint)
        columns = [""]
        if self._each_column or (isinstance(table, RandomTable) and table.text.each_column):
            rows = [row for row in table.written.values() if isinstance(row, Fields)]
            columns = list(dict.fromkeys(column for row in rows for column in row)) or columns
        rolls = []
        for column in columns:
            self._rolls_left -= 1
            if self._rolls_left < 0:
                message = f"one result passes the limit of {limits.ROLLS_FOR_A_RESULT:,} rolls on tables"
                raise RuleError(message, at, "let fewer of the rows roll on a table again")
            number = self._total(dice) + plus
            key = table.key_for(table.nearest(number) if plus else number)
            row, then = table.written[key], list[TableRoll]()
            shown = (row.find(column) or Text()) if column and isinstance(row, Fields) else row
            result = self._words(shown, row_names(table, key), then)
            stated = dice + (f" {'+' if plus > 0 else '-'} {abs(plus)}" if plus else "")
            rolls.append(TableRoll(str(table.name), stated, number, str(column), result, tuple(then)))
        return rolls

    def _total(self, dice: Text) -> int:
        return whole(evaluate(formula_of(dice, self.book), self), self.book.deck)

    def _words(self, row: Entry, names: dict[str, object], then: list[TableRoll]) -> str:
        if isinstance(row, Fields):
            cells = {column: self._words(cell, names, then) for column, cell in row.items()}
            labelled = (
                words if column.isdigit() else f"{column}: {words}"
                for column, words in cells.items()
                if words
            )
            return "".join(cells.values()) if len(cells) == 1 else "; ".join(labelled)
        return ", ".join(self._rolled(text, names, then) for text in texts_in(row))

    def _rolled(self, text: Text, names: dict[str, object], then: list[TableRoll]) -> str:
        pieces = []
        for piece, table in split_at_tables(text, self.book):
            if table:
                then += self._rolls(table, 0, piece)
            words, done = str(table.name) if table else markdown_of(piece, self.book, names), 0
            for found in () if table else dice_in(words):
                pieces.append(f"{words[done : found.end()]} [{self._total(dice_formula(found, text)):,}]")
                done = found.end()
            pieces.append(words[done:])
        return " ".join(unescape(_MARKDOWN_MARKS.sub("", "".join(pieces).replace("<br>", " "))).split())
