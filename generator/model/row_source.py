"""The keys that say where rows come from, which sets of pieces and stat blocks share."""

from __future__ import annotations

from typing import Annotated

from pydantic import Field

from ...engine.source.entries import YES_OR_NO, Entry, describe, read_text
from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded
from .schema import Anything, Flag, Frozen, Many, Model, Named, Words, one_of, reading

SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|", "none": "\0"}
NO_HEADER = 0
_FILE_KEYS = ("sheet", "encoding", "separator", "header", "totals", "hidden_rows")


def _read_header(entry: Entry) -> int:
    written = folded(read_text(entry))
    if written == "none" or written in YES_OR_NO:
        return 1 if YES_OR_NO.get(written) else NO_HEADER
    if not (written.isdecimal() and len(written) < 10):
        raise RuleError(f'expected the number of a row, or "none", found {describe(entry)}', entry)
    return int(written)


HeaderRow = Annotated[int, reading(_read_header, {"type": ["string", "integer", "boolean"]})]


class RowSource(Model):
    title: Words | None = None
    blank: Flag = Field(False, description="Start with a piece whose columns are all empty.")
    rows: Anything | None = Field(None, description="Rows written here: a list, or rows under their names.")
    file: Words | None = Field(None, description="Rows from a YAML, CSV, TSV or JSON file, or a workbook.")
    sheet: Words | None = Field(None, description="Which sheet of the file.")
    encoding: Words | None = Field(None, description="The file's encoding, such as windows-1250.")
    separator: Annotated[str, one_of(*SEPARATORS)] | None = Field(None, description="Between a CSV's cells.")
    header: HeaderRow | None = Field(None, description="The row of the file that names its columns, or none.")
    totals: Flag | None = Field(None, description="Whether the file's last row is totals, to leave out.")
    hidden_rows: Flag | None = Field(None, description="Whether to print the rows that a workbook hides.")
    table: Many[Words] = Field((), description="Rows from the game's tables.")
    characters: Many[Words] = Field((), description="Rows from the game's characters: all, or their names.")

    where: Named[Many[Words]] = Field(default_factory=Frozen, description="Keeps the rows that match.")
    with_: Named[Anything] = Field(default_factory=Frozen, description="Columns for rows that lack them.")
    rule: Many[Words] = Field((), description="Rules to put each row through. Their values join the row.")

    def review(self) -> None:
        for key in _FILE_KEYS:
            if getattr(self, key) is not None and not self.file:
                message = f'"{key.replace("_", " ")}" says how to read a "file", and there is none here'
                raise RuleError(message, self.place_of(key))


ROW_KEYS = tuple(key for key in RowSource.model_fields if key != "title")
