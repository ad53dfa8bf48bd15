"""Sidebars, boxes to read aloud, art, and Markdown whose tables need the whole width of the page."""

from __future__ import annotations

import re
from collections.abc import Iterator

from markupsafe import Markup

from ...model.blocks import ArtBlock, NoteBlock
from .context import BlockHtml, DocumentContext
from .prose import HEADING, TABLE, table_width

_KEPT_WHOLE = 900  # characters
_CONTAINER = re.compile(r"<(/?)(?:aside|blockquote|div|dl|figure|ol|table|ul)\b")
_HEADINGS_AT_END = re.compile(r"(?:<h\d [^\n]*</h\d>\s*)+\Z")
_LONG_ROW = 130  # characters, which would make a tall row in a column


def sidebar(block: NoteBlock, context: DocumentContext) -> BlockHtml:
    return _box("sidebar", block, context)


def read_aloud(block: NoteBlock, context: DocumentContext) -> BlockHtml:
    return _box("read-aloud", block, context)


def _box(kind: str, block: NoteBlock, context: DocumentContext) -> BlockHtml:
    """A heading in a box is a title of that box, and is not in the contents or the bookmarks."""
    text = Markup(HEADING.sub(r'<p class="box-title" id="\2">\3</p>', str(context.paragraphs(block.text))))
    names = {"kind": kind, "title": context.line(block.title), "is_short": len(block.text) <= _KEPT_WHOLE}
    return BlockHtml(context.fill("box.html", text=text, **names))


def art(block: ArtBlock, context: DocumentContext) -> BlockHtml:
    size = "wide" if block.size == "opener" else block.size
    html = context.fill(
        "art.html", size=size, caption=context.line(block.caption), **art_names(block, context)
    )
    return BlockHtml(html, wide=size != "column", is_page=size == "page")


def art_names(block: ArtBlock, context: DocumentContext) -> dict[str, str]:
    alt = block.description or context.line(block.caption).striptags()
    return {"src": context.prose.picture(block.file, block.file), "alt": str(alt)}


def with_wide_tables(html: str, context: DocumentContext) -> Iterator[BlockHtml]:
    """Cuts a text around each table that is too wide for a column, and after any headings at its end."""
    measures, done = context.measures, 0
    for table in TABLE.finditer(html) if measures.columns > 1 else ():
        width, rows = table_width(table[2]), table[2].count("<tr")
        is_crowded = (
            table[2].count("<td") > 3 * rows and len(re.sub("<[^>]*>", "", table[2])) > _LONG_ROW * rows
        )
        if (width > measures.column_ems or is_crowded) and not _is_nested(html[done : table.start()]):
            yield from _with_leading_headings(html[done : table.start()])
            roomy = table[0].replace(' class="squeezed"', "", 1) if width <= measures.page_ems else table[0]
            yield BlockHtml(roomy, wide=True)
            done = table.end()
    yield from _with_leading_headings(html[done:])


def _is_nested(before: str) -> bool:
    return sum(-1 if closes else 1 for closes in _CONTAINER.findall(before)) != 0


def _with_leading_headings(html: str) -> Iterator[BlockHtml]:
    headings = _HEADINGS_AT_END.search(html, max(0, len(html) - 1000))
    if (before := html[: headings.start()] if headings else html).strip():
        yield BlockHtml(before)
    if headings:
        yield BlockHtml(headings[0], leads=True)
