"""A book's rules.pdf, and its interior and cover for print on demand."""

from __future__ import annotations

from ....common.paper import MM, Paper, read_paper
from ....model.book import BookDesign, PrintOnDemand
from ...shared.kit import Kit, Rendered
from ..context import DocumentContext
from ..measures import Measures
from .binding import MIRROR_SHIFT, Binder
from .covers import whole_cover

_SMALL_PAGE = 170 * MM  # across


def book_pdf(kit: Kit, design: BookDesign, paper: Paper | None = None) -> Rendered:
    """`paper` overrides the book's own size of page."""
    binder = Binder("rules.pdf", DocumentContext(kit, _measures(kit, design, paper)), design)
    return Rendered(binder.pdf(binder.pages(has_covers=True)), binder.notices)


def for_print_on_demand(kit: Kit) -> Rendered:
    """interior.pdf, with cover.pdf beside it. The pages have the numbers that they have in rules.pdf."""
    design = kit.game.content.book or BookDesign()
    printing = design.print_on_demand or PrintOnDemand()
    context = DocumentContext(kit, _measures(kit, design, None, printing.bleed))
    binder = Binder("interior.pdf", context, design)
    pages = binder.pages(has_covers=False)
    spine = len(pages) * printing.page_thickness if printing.spine is None else printing.spine
    cover = binder.pdf(binder.whole_pages(whole_cover(design, context, spine)))
    return Rendered(binder.pdf(pages), binder.notices, {"cover.pdf": cover})


def _measures(kit: Kit, design: BookDesign, paper: Paper | None, bleed: float = 0) -> Measures:
    paper = paper or (read_paper(design.page, kit.settings.page.margin) if design.page else kit.settings.page)
    is_small = paper.width < _SMALL_PAGE
    columns = int(design.columns or (1 if is_small else 2))
    if is_small:
        margin, gap, size = min(16 * MM, paper.width / 9), 5 * MM, 9.8 if columns == 1 else 8.6
    else:
        margin, gap, size = (18 * MM, 7.5 * MM, 10) if columns == 2 else (paper.width / 6.5, 7.5 * MM, 11)
    margin = max(margin, paper.margin + MIRROR_SHIFT)
    return Measures(paper, margin, gap, size, stated_columns=columns, bleed=bleed)
