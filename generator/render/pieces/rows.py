"""What one piece is painted from."""

from __future__ import annotations

from collections.abc import Mapping

from msgspec import Struct

from ....engine.source.entries import Entry
from ....engine.source.places import Place


class PieceRow(Struct, frozen=True):
    """A row of a deck's table, a character, or nothing at all for a blank sheet."""

    cells: Mapping[str, Entry] = {}
    """By column. A layout finds `Hit Points` as `hit_points`.

    The built-in `card` looks for `title`, `subtitle`, `text`, `quote`, `art`, `footer`, and `figures`
    (a mapping from labels to values). `back` and `page` look for `title` and `subtitle`, and `token`
    for `title`, `subtitle` and `icon`.
    """
    name: str = ""
    """How a message names it, such as `row 12 ("Ambush")`."""
    place: Place | None = None
