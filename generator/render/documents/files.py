"""rules.pdf, reference.pdf and the playtest report."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from ...common.paper import MM, Paper
from ...common.problems import notice
from ...playtest.answers import Answer
from ...text.narrate import as_markdown
from ..shared.kit import Kit, Rendered
from .answers import in_full
from .blocks import Flow
from .book.files import book_pdf
from .changes import add_changes
from .context import BlockHtml, DocumentContext
from .default_reference import add_digest
from .measures import Measures
from .pages import page_css, page_html, sheets_asked_for
from .typesetter import Typesetter, last_page_share

_PAGES_WITHOUT_CONTENTS = 4
_CONTENTS_LINES = 36
"""Subsections are listed only if that keeps it this short."""
_AREA_OF_A_CHARACTER = 1.25  # square ems, with its share of headings and pictures
_STUB, _TO_LOSE_A_STUB = 0.25, 0.97
"""A last page less full than the first figure is saved, if type scaled by the second can do it."""
_TIGHTENINGS = (1, 0.94, 0.88)


def rules_pdf(kit: Kit, paper: Paper | None = None) -> Rendered:
    """`paper` overrides a book's own size of page."""
    if design := kit.game.content.book:
        return book_pdf(kit, design, paper)
    context = DocumentContext(kit, page_measures(kit, margin=17 * MM, gap=7.5 * MM, size=10))
    typesetter, flow = Typesetter("rules.pdf", context.assets), Flow(context)
    flow.add_sections(kit.game.content.sections)
    add_changes(flow)
    listed = [heading for heading in flow.headings if heading["level"] <= 3]
    if len(listed) > _CONTENTS_LINES:
        listed = [heading for heading in listed if heading["level"] == 2]

    def lay_out(has_contents: bool, scale: float = 1) -> Any:
        html = page_html("rules", flow.passages, context, contents=listed if has_contents else [])
        return typesetter.lay_out(html, page_css("rules", context, scale))

    # A good guess saves laying the pages out twice.
    seems_long = _guess_pages(flow) > _PAGES_WITHOUT_CONTENTS
    document = lay_out(seems_long)
    if (len(document.pages) > _PAGES_WITHOUT_CONTENTS) != seems_long:
        document = lay_out(not seems_long)
    pages = len(document.pages)
    if pages > 1 and last_page_share(document) < _STUB and sheets_asked_for(flow.passages) == 1:
        tighter = lay_out(pages - 1 > _PAGES_WITHOUT_CONTENTS, _TO_LOSE_A_STUB)
        document = tighter if len(tighter.pages) == pages - 1 else document
    return finish(document, typesetter, context)


def reference_pdf(kit: Kit) -> Rendered:
    context = DocumentContext(kit, page_measures(kit, margin=11 * MM, gap=6 * MM, size=9.4))
    typesetter, flow = Typesetter("reference.pdf", context.assets), Flow(context)
    sections = kit.game.content.reference
    if sections:
        flow.add_sections(sections)
    else:
        add_digest(flow)
    if not flow.passages:
        return Rendered(None)
    html, wanted = page_html("reference", flow.passages, context), sheets_asked_for(flow.passages)
    roomy = None
    for scale in _TIGHTENINGS:
        document = typesetter.lay_out(html, page_css("reference", context, scale))
        if len(document.pages) <= wanted:
            return finish(document, typesetter, context)
        roomy = roomy or document
    assert roomy is not None
    if sections:
        message = (
            f"the reference takes {len(roomy.pages)} pages of {context.measures.paper.name}, not {wanted}"
        )
        typesetter.problems.append(notice(message, sections[0], "shorten it, or add a `break: page`"))
    return finish(roomy, typesetter, context)


def report_pdf(kit: Kit, answers: Sequence[Answer], seed: int) -> Rendered:
    context = DocumentContext(kit, page_measures(kit, margin=15 * MM, gap=6 * MM, size=10))
    typesetter, flow = Typesetter("the report", context.assets), Flow(context)
    opening = as_markdown([kit.game.word("report opening", seed=seed), answers[0].caveat])
    flow.passages.append(BlockHtml(context.prose.paragraphs(opening, None, context.level), wide=True))
    for answer in answers:
        flow.add_heading(as_markdown([answer.title]))
        flow.passages += in_full(answer, context)
    html = page_html("reference", flow.passages, context, kind="report")
    return finish(typesetter.lay_out(html, page_css("reference", context)), typesetter, context)


def page_measures(kit: Kit, margin: float, gap: float, size: float) -> Measures:
    paper = kit.settings.page
    return Measures(paper, max(min(margin, paper.width / 11), paper.margin + 3 * MM), gap, size)


def _guess_pages(flow: Flow) -> float:
    measures = flow.context.measures
    characters = sum(len(re.sub(r"<[^>]*>|\s{2,}", "", passage.html)) for passage in flow.passages)
    room = measures.width * (measures.paper.height - 2 * measures.margin)
    return 0.3 + characters * _AREA_OF_A_CHARACTER * measures.size**2 / room


def finish(document: Any, typesetter: Typesetter, context: DocumentContext) -> Rendered:
    data = typesetter.write(document)
    return Rendered(
        data, tuple(dict.fromkeys([*context.notices, *context.lettering.fonts.notices, *typesetter.problems]))
    )
