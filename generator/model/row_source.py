"""The keys that say where rows come from, which sets of pieces and stat blocks share."""

from __future__ import annotations

from pydantic import Field

from ...engine.source.errors import RuleError
from .schema import Anything, Flag, Frozen, Many, Model, Named, Words


class RowSource(Model):
    title: Words | None = None
    blank: Flag = Field(False, description="Start with a piece whose columns are all empty.")
    rows: Anything | None = Field(None, description="Rows written here: a list, or rows under their names.")
    file: Words | None = Field(None, description="Rows from a YAML, CSV, TSV or JSON file, or a workbook.")
    sheet: Words | None = Field(None, description="Which sheet of the file.")
    table: Many[Words] = Field((), description="Rows from the game's tables.")
    characters: Many[Words] = Field((), description="Rows from the game's characters: all, or their names.")

    where: Named[Many[Words]] = Field(default_factory=Frozen, description="Keeps the rows that match.")
    with_: Named[Anything] = Field(default_factory=Frozen, description="Columns for rows that lack them.")
    rule: Many[Words] = Field((), description="Rules to put each row through. Their values join the row.")

    def review(self) -> None:
        if self.sheet and not self.file:
            raise RuleError('"sheet" chooses a sheet of a "file", and there is none here', self.sheet)


ROW_KEYS = tuple(key for key in RowSource.model_fields if key != "title")
