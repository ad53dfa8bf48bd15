"""Puts a book's pages in order, and gives them their numbers, running heads and mirrored margins.

A chapter is laid out with equal margins and no page numbers, so its pages do not depend on what comes
before it. Each page is then moved away from the binding, and its head and number are drawn over it.
"""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from markupsafe import Markup

from ....common.paper import MM
from ....common.problems import Problem
from ....model.book import BookDesign
from ..blocks import Flow
from ..context import DocumentContext
from ..cross_references import plain_text
from ..furniture import art
from ..pages import page_css
from ..rulings import ruling_key
from ..typesetter import Typesetter
from .chapters import BookPart, BookText, book_text, opener_html
from .covers import back_cover, front_cover, title_page
from .index import glossary_html, index_html

if TYPE_CHECKING:  # these import WeasyPrint, which fails without Pango
    from ..typesetting.painted import PaintedPage
    from ..typesetting.writer import PlacedPage

MIRROR_SHIFT = 3 * MM
"""The inner margin is this much wider than the stylesheet's, and the outer one this much narrower."""
_CONTENTS_LINES = 240
"""A lower rank of heading is listed only if that keeps the contents this short."""
_BODY = "<!-- body -->"
_BLANK = '<div class="whole-page"></div>'
_LETTER_OF_A_HEAD = 5.4  # points
_AREA_OF_A_CHARACTER = 1.25  # square ems, erring on the large side


class _Leaf(NamedTuple):
    page: PaintedPage
    is_text: bool
    """Otherwise it is a cover, art or blank, and has no margins, head or number."""


class Binder:
    def __init__(self, name: str, context: DocumentContext, design: BookDesign) -> None:
        self._context, self._design = context, design
        self._typesetter = Typesetter(name, context.assets)
        self._leaves: list[_Leaf] = []
        self._title = context.line(context.game.content.title)
        draft = context.word("draft") if context.kit.settings.draft else ""
        self._frame, self._bare_frame = (
            str(
                context.fill(
                    "book.html", language=str(context.game.content.language), body=Markup(_BODY), **names
                )
            )
            for names in ({"draft": draft, "is_overlay": False}, {"draft": "", "is_overlay": True})
        )
        self._css = self._zeros = ""

    @property
    def notices(self) -> tuple[Problem, ...]:
        context = self._context
        return tuple(
            dict.fromkeys([*context.notices, *context.lettering.fonts.notices, *self._typesetter.problems])
        )

    def pages(self, *, has_covers: bool) -> list[PlacedPage]:
        """Without covers, a title page comes first, and the number of pages is even."""
        from ..typesetting.writer import page_numbers

        context, design, flow = self._context, self._design, Flow(self._context)
        text = book_text(design, flow)
        first = front_cover(design.cover, context) if has_covers and design.cover else title_page(context)
        last = back_cover(design.back_cover, context) if design.back_cover else ""
        terms = list(context.prose.references.terms)
        glossary = glossary_html(terms, context)
        openers = {
            key: self._listed(key, flow) for key, has in (("glossary", glossary), ("index", terms)) if has
        }
        contents = self._contents(flow.headings)
        below = design.contents_art
        picture = str(art(below.replace(size="wide"), context).html) if below else ""
        head = self._overlay("", "0123456789")
        self._prepare(text, [first, last, contents, picture, glossary, *openers.values(), head])

        self._add(BookPart(first), is_text=False)
        for part in text.front:
            self._add(part)
        if contents:
            self._add(BookPart(self._with_art_if_it_fits(contents, picture)))
        for part in (*text.chapters, *[BookPart(openers.get("glossary", "") + glossary)] * bool(glossary)):
            self._add_chapter(part)
        if terms:
            page_of = page_numbers(leaf.page for leaf in self._leaves)
            self._add_chapter(BookPart(openers["index"] + index_html(terms, page_of, context)))
        if has_covers and last:
            self._add(BookPart(last), is_text=False)
        elif not has_covers and len(self._leaves) % 2:
            self._add(BookPart(_BLANK), is_text=False)
        return self._placed()

    def whole_pages(self, html: str) -> list[PlacedPage]:
        """Pages that are not bound with the others. It must follow `pages`."""
        from ..typesetting.writer import PlacedPage

        return [PlacedPage(page, bleed=self._context.measures.bleed) for page in self._painted(html)]

    def pdf(self, pages: Sequence[PlacedPage]) -> bytes:
        context, content = self._context, self._context.game.content
        info = {"Title": plain_text(self._title), "Author": plain_text(context.line(content.credit))}
        return self._typesetter.join(pages, str(content.language), info)

    def _listed(self, key: str, flow: Flow) -> str:
        """The opener of the glossary or the index, which is added to the contents."""
        title, anchor = self._context.word(key), self._context.prose.anchor(key)
        flow.headings.append({"title": title, "anchor": anchor, "level": 2})
        return opener_html(title, anchor, self._context)

    def _contents(self, headings: Sequence[dict[str, Any]]) -> str:
        context = self._context
        by_depth = [[heading for heading in headings if heading["level"] <= depth] for depth in (4, 3, 2)]
        most = (_CONTENTS_LINES // 8, _CONTENTS_LINES, len(headings))
        listed = next(some for some, lines in zip(by_depth, most, strict=True) if len(some) <= lines)
        needs = [context.line(need) for need in context.game.content.needs]
        words = {key: context.word(key) for key in ("needs", "contents")}
        return str(context.fill("contents.html", entries=listed, needs=needs, words=words)) if listed else ""

    def _with_art_if_it_fits(self, contents: str, picture: str) -> str:
        if picture and len(self._painted(contents + picture)) == len(self._painted(contents)):
            return contents + picture
        return contents

    def _prepare(self, text: BookText, more: Sequence[str]) -> None:
        """Settles what depends on the whole book: its fonts, and how much room a page's number needs."""
        context, measures = self._context, self._context.measures
        parts = [*text.front, *text.chapters]
        for html in (*more, *(html for part in parts for html in (part.html, *part.art.values()))):
            context.lettering.cover(html)
        self._css = page_css("rules", context, shift=MIRROR_SHIFT)
        area = sum(len(part.html) for part in parts) * _AREA_OF_A_CHARACTER * measures.size**2
        pages = 2 + len(parts) + area / (measures.width * (measures.paper.height - 2 * measures.margin))
        self._zeros = "0" * len(str(round(pages)))

    def _painted(self, html: str) -> tuple[PaintedPage, ...]:
        word, gap = self._context.word("page reference"), '<span data-page-of="{}">'
        # Words inside the gap cannot be parted from the number, but only some scripts can be drawn there.
        start = f"{gap}({word} " if word.isascii() else f"({word}\u00a0{gap}"
        gap = f" {start}{self._zeros}</span>)"
        html = self._context.prose.references.resolved(str(html), gap)
        return self._typesetter.painted(self._frame.replace(_BODY, html), self._css, len(self._leaves) + 1)

    def _add(self, part: BookPart, *, is_text: bool = True) -> None:
        for page in self._painted(part.html):
            self._leaves.append(_Leaf(page, is_text))
            for anchor in part.art:
                if anchor in page.anchors:
                    self._add(BookPart(part.art[anchor]), is_text=False)
        self._typesetter.limit_pages(len(self._leaves))

    def _add_chapter(self, part: BookPart) -> None:
        if self._design.chapters == "right page" and len(self._leaves) % 2:
            self._add(BookPart(_BLANK), is_text=False)
        self._add(part)

    def _placed(self) -> list[PlacedPage]:
        from ..typesetting.writer import PlacedPage

        bodies = list(self._overlays())
        wanted = list(dict.fromkeys(body for some in bodies for body in some))
        frame = self._bare_frame.replace(_BODY, "{}")
        painted = dict(zip(wanted, self._typesetter.painted_each(frame, wanted, self._css), strict=True))
        return [
            PlacedPage(
                leaf.page,
                tuple(painted[body] for body in some),
                shift=(MIRROR_SHIFT if number % 2 else -MIRROR_SHIFT) * leaf.is_text,
                bleed=self._context.measures.bleed,
            )
            for number, (leaf, some) in enumerate(zip(self._leaves, bodies, strict=True), 1)
        ]

    def _overlays(self) -> Iterator[list[str]]:
        """For each page, the HTML of its number and of its head. They are apart, since heads repeat.

        A left page is headed by the book and the chapter, and a right one by the chapter and the section.
        Both are those of the page's first heading, so the section is always one of that chapter's.
        """
        chapter = section = ""
        room = int(self._context.measures.width / _LETTER_OF_A_HEAD)
        book, key = plain_text(self._title), ruling_key(self._context.game)
        for number, (page, is_text) in enumerate(self._leaves, 1):
            marks = [mark for mark in page.bookmarks if mark.level <= 2]
            opens = any(mark.level == 1 for mark in marks) and self._design.chapters != "run on"
            if marks and marks[0].level == 1:
                chapter = marks.pop(0).title
                section = ""
            if marks and marks[0].level == 2:
                section = marks[0].title
            side = "right" if number % 2 else "left"
            inner, outer = (
                (chapter, section) if side == "right" and section and not opens else (book, chapter)
            )
            outer = textwrap.shorten(outer, room, placeholder="…")
            inner = inner if len(inner) + len(outer) + 4 <= room else ""
            some = [self._overlay(side, str(number))]
            some += [self._overlay(side, inner=inner, outer=outer, opens=opens, key=key)] * bool(chapter)
            yield some if is_text else []
            for mark in page.bookmarks:
                chapter, section = {1: (mark.title, ""), 2: (chapter, mark.title)}.get(
                    mark.level, (chapter, section)
                )

    def _overlay(self, side: str, number: str = "", **head: object) -> str:
        names = {"inner": "", "outer": "", "opens": False, "key": "", **head}
        return re.sub(
            r">\s+<", "><", self._context.fill("running-head.html", side=side, number=number, **names)
        )
