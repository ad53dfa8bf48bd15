"""A card's effect, written in its own row: parts in YAML rows, or the same words in a spreadsheet's cell."""

from __future__ import annotations

from typing import Any

from ....engine.source.entries import Entry, Fields, Items, entry_of, read_list
from ....engine.source.errors import RuleError
from ....engine.source.places import Place, Source, Text
from ...common.problems import GameError
from ...model.rules import PartText
from ..tree import read_yaml


def parts_in(cell: Any) -> list[PartText]:
    """A blank cell has none."""
    if cell in ("", 0, False):
        return []
    entry = entry_of(cell)
    if isinstance(entry, Text):
        try:
            entry = _placed(read_yaml(Source("", str(entry))), entry.place)
        except (RuleError, GameError) as error:
            first = error if isinstance(error, RuleError) else error.problems[0]
            hint = "write it as in a rule, such as {changes: {gold: gold + 2}}"
            raise RuleError(f"this effect cannot be read: {first.message}", cell, hint) from None
    return [PartText.read(part) for part in read_list(entry)]


def _placed(entry: Entry, place: Place | None) -> Entry:
    """Any error in an effect points at its cell."""
    if isinstance(entry, Fields):
        return Fields(((Text.at(key, place), _placed(inner, place)) for key, inner in entry.items()), place)
    if isinstance(entry, Items):
        return Items.at((_placed(inner, place) for inner in entry), place)
    return Text.at(entry, place, entry.style)
