"""Recognises columns by their names. In each list, an earlier name is preferred to a later one."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache

from ....engine.source.entries import Entry, FormattedCell, describe
from ....engine.source.errors import RuleError
from ....engine.source.normalise import folded, plain
from ...common import limits

QUANTITIES = (
    *("copies", "qty", "quantity", "count", "card_count", "number_of_copies", "num_copies", "no_of_copies"),
    *("anzahl", "quantité", "qté", "cantidad", "quantità", "quantidade", "aantal"),
)
TITLES = (
    *("title", "name", "card_title", "card_name", "card", "heading", "headline"),
    *("titel", "titre", "nom", "título", "nombre", "titolo", "nome", "naam"),
)
TEXTS = (
    *("text", "card_text", "rules_text", "rules", "rule", "effect", "ability", "description", "desc", "body"),
    *("abilities", "effects", "texte", "effet", "beschreibung", "texto", "descripción", "testo", "tekst"),
)
KNOWN = frozenset((*QUANTITIES, *TITLES, *TEXTS))
NUMBERED = "column"
"""In a table with no header, the columns are called `column 1`, `column 2` and so on."""
HOW_TO_TRANSPOSE = (
    "if each card has a column, swap the rows and columns: copy the table, and use Paste Special > Transpose"
)

_LONGEST_NAME = 40
_QUANTITY = re.compile(r"[x*+]? ?([0-9]{1,18})(?:[.,]0{1,2})? ?[x*]?")


@lru_cache(maxsize=4096)
def key_of(column: str) -> str:
    """The name by which a layout knows a column: ` Card Name` is `card_name`, and `@count` is `count`."""
    return "_".join(re.findall(r"[^\W_]+", folded(column))) or folded(column)


def pick(columns: Iterable[str], names: Iterable[str]) -> str | None:
    """The column that goes by the earliest of `names`."""
    by_key = {key_of(column): column for column in columns}
    return next((by_key[name] for name in names if name in by_key), None)


def has_known_name(line: Iterable[str]) -> bool:
    """Whether a line has a cell such as `Name` or `Qty`, which makes it very likely a header."""
    return any(key_of(cell) in KNOWN for cell in line if len(cell) < _LONGEST_NAME)


def read_quantity(cell: Entry | None, row: str) -> int:
    """How many of a row to print. A blank means one."""
    if cell is None or (isinstance(cell, str) and not cell.strip()):
        return 1
    written = cell.stored if isinstance(cell, FormattedCell) else cell
    found = _QUANTITY.fullmatch(plain(written).strip().lower()) if isinstance(written, str) else None
    if not found:
        message = f"the quantity of {row} must be a whole number from 0 up, not {describe(cell)}"
        raise RuleError(message, cell, "0 leaves the row out, and a blank prints it once")
    if int(found[1]) > limits.COPIES:
        message = f"the quantity of {row}, {found[1]}, is over the limit of {limits.COPIES:,} copies"
        raise RuleError(message, cell, "if this column is no quantity, rename it")
    return int(found[1])


def is_picture(words: str) -> bool:
    return words[-5:].lower().endswith((".png", ".jpg", ".jpeg", ".webp", ".svg"))
