"""The rules as a folded booklet."""

from __future__ import annotations

from msgspec.structs import replace

from ..impose.booklet import impose_booklet
from .documents.files import rules_pdf
from .shared.kit import Kit, Rendered


def booklet(kit: Kit) -> Rendered:
    """They are set again for half a sheet: shrinking rules.pdf would leave the type too small to read."""
    paper = kit.settings.page
    half = replace(kit.settings, paper=f"{paper.height / 2:.3f}x{paper.width:.3f}pt")
    rules = rules_pdf(replace(kit, settings=half), half.page)
    return replace(rules, data=rules.data and impose_booklet(rules.data, paper))
