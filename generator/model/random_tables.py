"""A table to roll on, as a designer writes it under `random tables`."""

from __future__ import annotations

from ...engine.source.entries import Entry, Fields, Items
from ...engine.source.errors import RuleError
from .schema import Anything, Flag, Many, Model, Whole, Words, field


class RandomTableText(Model):
    roll: Words | None = field(None, description="The dice to roll on it, such as 2d6 or d66.")
    rows: Anything | None = field(None, description="Results under numbers or ranges, or a list of results.")
    file: Words | None = field(None, description="The rows, from a spreadsheet or a CSV, JSON or YAML file.")
    sheet: Words | None = field(None, description="Which sheet of the file.")
    modifiers: Many[Whole] = field(
        (), description="The lowest and highest numbers that are added to the roll."
    )
    each_column: Flag = field(False, description="Roll again for each of its columns.")

    @classmethod
    def expand(cls, entry: Entry) -> Entry:
        """A list alone stands for the table's `rows`."""
        return Fields([("rows", entry)], entry.place) if isinstance(entry, Items) else entry

    def review(self) -> None:
        if (self.rows is None) == (self.file is None):
            raise RuleError("a random table needs either `rows` or a `file`", self)
        if self.sheet and not self.file:
            raise RuleError('"sheet" chooses a sheet of a "file", and there is none here', self.sheet)
