"""The files of a kit that hold pieces: cards.pdf, character-sheet.pdf, table.pdf and tuck-box.pdf."""

from __future__ import annotations

from ...text.designs import TABLE_KINDS, designs_of
from ...text.tuck_boxes import box_designs
from ..shared.kit import Kit, Rendered
from .print_run import print_designs
from .printer import TUCK_BOX


def cards(kit: Kit) -> Rendered:
    return _pieces(kit, "cards", "cards")


def sheets(kit: Kit) -> Rendered:
    return _pieces(kit, "sheets", "sheets")


def table(kit: Kit) -> Rendered:
    return _pieces(kit, "table", *TABLE_KINDS)


def tuck_boxes(kit: Kit) -> Rendered:
    printed = print_designs(kit.game, box_designs(kit.game), kit.settings, TUCK_BOX)
    return Rendered(printed.data, printed.notices)


def _pieces(kit: Kit, name: str, *kinds: str) -> Rendered:
    found = designs_of(kit.game, *kinds)
    printed = print_designs(kit.game, found.designs, kit.settings, name)
    return Rendered(printed.data, (*found.notices, *printed.notices))
