"""What a user may state about a table, in place of what would be guessed."""

from __future__ import annotations

from msgspec import Struct


class TableOptions(Struct, frozen=True, kw_only=True):
    """None leaves a choice to be guessed."""

    encoding: str | None = None
    separator: str | None = None
    """One of the names in `SEPARATORS`."""
    header: int | None = None
    """The number of the row that names the columns, or `NO_HEADER`."""
    totals: bool | None = None
    """Whether the last row holds totals, and so is left out."""
    hidden_rows: bool | None = None
    """Whether to keep the rows that a workbook hides."""
    needs_names: bool = True
    """Whether something asks for the columns by name, so that the table must have a header."""


def how_to_state(key: str, value: str) -> str:
    """The end of a hint: the option of `rulepress cards`, and the same as a key of a game."""
    flag = key.replace(" ", "-")
    option = {"yes": f"--{flag}", "no": f"--no-{flag}"}.get(value, f"--{flag} {value}")
    return f"use {option}, or in a game `{key}: {value}`"
