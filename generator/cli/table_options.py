"""The options that overrule what is guessed about a loose table, for `cards` and `odds`."""

from __future__ import annotations

from typing import Annotated, Any

import typer

from ...engine.source.entries import Entry
from .printing import flag_text


def table_option(metavar: str | None, words: str) -> Any:
    return typer.Option(metavar=metavar, help=words, rich_help_panel="In place of a guess about the table")


SheetName = Annotated[str | None, table_option("NAME", "Which sheet of a workbook.")]
Quantity = Annotated[str | None, table_option("COLUMN", "How many of each, or none.")]
Header = Annotated[str | None, table_option("ROW|none", "The row that names the columns.")]
Encoding = Annotated[str | None, table_option("NAME", "Such as windows-1250 or macintosh.")]
Separator = Annotated[str | None, table_option("NAME", "comma, semicolon, tab, bar or none.")]
Totals = Annotated[bool | None, table_option(None, "The last row is totals: leave it out.")]
HiddenRows = Annotated[bool | None, table_option(None, "Use a workbook's hidden rows.")]


def set_keys(**options: str | bool | None) -> dict[str, Entry]:
    """The options that were given, as the keys of a set of cards."""
    return {
        name.replace("_", " "): flag_text(
            f"--{name.replace('_', '-')}", value if isinstance(value, str) else "yes" if value else "no"
        )
        for name, value in options.items()
        if value is not None
    }
