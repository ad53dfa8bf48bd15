"""Cuts a book's text into the parts that start on a new page, each as HTML."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from ....model.book import BookDesign
from ....model.sections import Section
from ..blocks import Flow
from ..changes import add_changes
from ..context import NEW_PAGE, BlockHtml, DocumentContext
from ..cross_references import plain_text
from ..furniture import art_names
from ..pages import body_html
from ..prose import HEADING

_UNNUMBERED = re.compile(
    r"(?:\d+|[IVX]+)[.:)]? |.*(?:licen[cs]e|copyright)"
    r"|(?:chapter|part|appendix|appendices|credits|acknowledge?ments|foreword|preface|afterword)\b",
    re.IGNORECASE,
)
"""A title that has a number already, or that is no chapter of the story."""
_CREDITS_PAGE = 2_500  # characters


class BookPart(Struct, frozen=True):
    html: str
    art: dict[str, str] = {}
    """The HTML of each whole page of art, by the anchor whose page it follows."""


class BookText(Struct, frozen=True):
    front: list[BookPart]
    """What stands between the cover and the contents."""
    chapters: list[BookPart]


def book_text(design: BookDesign, flow: Flow) -> BookText:
    context, sections = flow.context, flow.context.game.content.sections
    front = _taken(flow, design.credits) if design.credits else []
    chapters: list[list[BlockHtml]] = []
    number = 0
    for section in sections:
        is_run_on = design.chapters == "run on"
        opener = (
            None if is_run_on else next((b for b in section.text if b.art and b.art.size == "opener"), None)
        )
        listed = len(flow.headings)
        text = tuple(block for block in section.text if block is not opener)
        if not (passages := _taken(flow, section.replace(text=text))):
            continue
        if not chapters and (not section.title or _is_credits(section)):
            front += passages
            del flow.headings[listed:]
        elif not section.title or (is_run_on and chapters and not section.new_page):
            chapters[-1] += passages
        elif is_run_on:
            chapters.append(passages)
        else:
            is_numbered = design.numbered and not _UNNUMBERED.match(plain_text(passages[0].html))
            number += is_numbered
            art = art_names(opener.art, context) if opener and opener.art else {}
            chapters.append(_opened(passages, context, number=number if is_numbered else 0, art=art))
    add_changes(flow)
    if changes := [passage for passage in flow.passages if passage is not NEW_PAGE]:
        chapters.append(changes if design.chapters == "run on" else _opened(changes, context))
    small_print = [
        replace(part, html=f'<div class="credits">{part.html}</div>')
        for part in _parts([front] if front else [])
    ]
    return BookText(small_print, list(_parts(chapters)))


def opener_html(title: object, anchor: str, context: DocumentContext, **more: object) -> str:
    names = {"number": 0, "art": {}, "word": context.word("chapter"), **more}
    return str(context.fill("opener.html", title=title, anchor=anchor, **names))


def _is_credits(section: Section) -> bool:
    """A short first chapter of this kind joins the credits page."""
    is_short = not section.sections and sum(len(block.prose or "") for block in section.text) < _CREDITS_PAGE
    return is_short and re.search(r"\b(?:credits|copyright)\b", section.title, re.IGNORECASE) is not None


def _taken(flow: Flow, section: Section) -> list[BlockHtml]:
    flow.add_sections([section.replace(new_page=False)])
    passages, flow.passages = flow.passages, []
    return passages


def _opened(passages: list[BlockHtml], context: DocumentContext, **more: object) -> list[BlockHtml]:
    """Puts an opener in place of the chapter's heading, and marks its first paragraph."""
    heading, *rest = passages
    found = HEADING.search(heading.html)
    if found is None:  # The game has its own template for headings.
        return passages
    if rest and rest[0].html.startswith("<p>"):
        rest[0] = replace(rest[0], html='<p class="lead">' + str(rest[0].html).removeprefix("<p>"))
    title = type(heading.html)(found[3])
    return [BlockHtml(opener_html(title, found[2], context, **more), wide=True), *rest]


def _parts(texts: Sequence[list[BlockHtml]]) -> Iterator[BookPart]:
    """Art that fills a page follows the page on which it is named, so that the text leaves no gap for it."""
    count = 0
    for passages in texts:
        art, kept = dict[str, str](), list[BlockHtml]()
        for passage in passages:
            if passage.is_page:
                art[anchor := f"art_{(count := count + 1)}"] = str(passage.html)
                passage = BlockHtml(f'<div id="{anchor}"></div>', wide=bool(kept) and kept[-1].wide)
            kept.append(passage)
        yield BookPart(body_html(kept), art)
