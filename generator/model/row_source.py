"""The keys that say where rows come from, which sets of pieces and stat blocks share."""

from __future__ import annotations

from typing import Annotated

from ...engine.source.entries import YES_OR_NO, Entry, describe, read_text
from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded
from .readers import Frozen, ReadBy
from .schema import Anything, Flag, Many, Model, Named, Words, field, one_of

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


HeaderRow = Annotated[int, ReadBy(_read_header, {"type": ["string", "integer", "boolean"]})]


class RowSource(Model):
    title: Words | None = None
    blank: Flag = field(False, description="Start with a piece whose columns are all empty.")
    rows: Anything | None = field(None, description="Rows written here: a list, or rows under their names.")
    file: Words | None = field(None, description="Rows from a YAML, CSV, TSV or JSON file, or a workbook.")
    sheet: Words | None = field(None, description="Which sheet of the file.")
    encoding: Words | None = field(None, description="The file's encoding, such as windows-1250.")
    separator: Annotated[str, one_of(*SEPARATORS)] | None = field(None, description="Between a CSV's cells.")
    header: HeaderRow | None = field(None, description="The row of the file that names its columns, or none.")
    totals: Flag | None = field(None, description="Whether the file's last row is totals, to leave out.")
    hidden_rows: Flag | None = field(None, description="Whether to print the rows that a workbook hides.")
    table: Many[Words] = field((), description="Rows from the game's tables.")
    characters: Many[Words] = field((), description="Rows from the game's characters: all, or their names.")

    where: Named[Many[Words]] = field(Frozen(), description="Keeps the rows that match.")
    with_: Named[Anything] = field(Frozen(), description="Columns for rows that lack them.")
    rule: Many[Words] = field((), description="Rules to put each row through. Their values join the row.")

    def review(self) -> None:
        for key in _FILE_KEYS:
            if getattr(self, key) is not None and not self.file:
                message = f'"{key.replace("_", " ")}" says how to read a "file", and there is none here'
                raise RuleError(message, self.place_of(key))


ROW_KEYS = tuple(key for key in RowSource.fields if key != "title")
