"""The files of a kit that hold pieces: cards.pdf, character-sheet.pdf and table.pdf."""

from __future__ import annotations

from ...text.designs import designs_of
from ..shared.kit import Kit, Rendered
from .print_run import print_designs


def cards(kit: Kit) -> Rendered:
    return _pieces(kit, "cards", "cards")


def sheets(kit: Kit) -> Rendered:
    return _pieces(kit, "sheets", "sheets")


def table(kit: Kit) -> Rendered:
    return _pieces(kit, "table", "mats", "tokens")


def _pieces(kit: Kit, name: str, *kinds: str) -> Rendered:
    found = designs_of(kit.game, *kinds)
    printed = print_designs(kit.game, found.designs, kit.settings, name)
    return Rendered(printed.data, (*found.notices, *printed.notices))
