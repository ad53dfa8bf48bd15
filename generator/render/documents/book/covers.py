"""The HTML of a book's covers and of its title page."""

from __future__ import annotations

from markupsafe import Markup

from ....common.lengths import INCH
from ....model.book import BookDesign, Cover
from ..context import DocumentContext
from ..cross_references import plain_text

_NARROWEST_LETTERED_SPINE = INCH / 4


def front_cover(cover: Cover, context: DocumentContext) -> Markup:
    return _cover("front", cover, context)


def back_cover(cover: Cover, context: DocumentContext) -> Markup:
    return _cover("back", cover, context)


def title_page(context: DocumentContext) -> Markup:
    return _cover("title-page", Cover(), context)


def whole_cover(design: BookDesign, context: DocumentContext, spine: float) -> Markup:
    """The back, the spine and the front on one sheet. `spine` is its width in points."""
    return context.fill(
        "whole-cover.html",
        back=back_cover(design.back_cover or Cover(), context),
        front=front_cover(design.cover or Cover(), context),
        title=context.line(context.game.content.title) if spine >= _NARROWEST_LETTERED_SPINE else "",
        spine=spine,
        width=context.measures.paper.width,
        height=context.measures.paper.height,
    )


def _cover(side: str, cover: Cover, context: DocumentContext) -> Markup:
    content = context.game.content
    title = context.line(content.title)
    words = plain_text(title)
    is_bare = side == "back" and cover.art and not cover.text
    lettering = cover.lettering or (
        "none" if is_bare else "top" if cover.art and side == "front" else "middle"
    )
    longest_word = max(map(len, words.split()), default=1)
    return context.fill(
        "cover.html",
        side=side,
        art=cover.art and context.prose.picture(cover.art, cover.art),
        alt=str(cover.description or (words if lettering == "none" and side == "front" else "")),
        lettering=lettering,
        title=title,
        # In ems across the page: room for the longest word, and for the whole in about three lines.
        title_size=context.measures.paper.width
        / max(11.5 if cover.art else 9.5, 1.02 * longest_word, 2.2 * len(words) ** 0.5),
        subtitle=context.line(content.subtitle),
        credit=context.line(content.credit),
        text=context.paragraphs(cover.text) if cover.text else "",
    )
