"""Passages gathered into one page of HTML, with its stylesheets."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from markupsafe import Markup

from .context import NEW_PAGE, BlockHtml, DocumentContext
from .rulings import ruling_key

_DEEPEST_HEAD = 56  # points
_BRIEF = 400  # characters
_BODY = Markup("<!-- body -->")
"""The template places this, so that a long text does not count against its limits."""


@dataclass
class _Run:
    """Passages that share their columns, or that all run across the page."""

    wide: bool
    starts_page: bool
    passages: list[BlockHtml] = field(default_factory=list)

    @property
    def html(self) -> str:
        if self.passages[-1].is_page:
            return "".join(str(passage.html) for passage in self.passages)
        classes = ("wide" if self.wide else "columns") + " new-page" * self.starts_page
        return f'<div class="{classes}">{"".join(str(passage.html) for passage in self.passages)}</div>'


def page_html(
    document: str, passages: Iterable[BlockHtml], context: DocumentContext, kind: str = "", **names: Any
) -> str:
    """`document` is `rules` or `reference`. `kind` is the fixed word that names it, if it is another."""
    content = context.game.content
    title = context.line(content.title)
    page = context.fill(
        f"{document}.html",
        title=title,
        plain_title=title.striptags(),
        subtitle=context.line(content.subtitle),
        credit=context.line(content.credit),
        needs=[context.line(need) for need in content.needs],
        language=str(content.language),
        draft=context.word("draft") if context.kit.settings.draft else "",
        words={key: context.word(key) for key in ("needs", "contents", "page reference")}
        | {document: context.word(kind or document)},
        body=_BODY,
        **names,
    )
    html = str(page).replace(str(_BODY), body_html(passages), 1)
    context.lettering.cover(html)
    return context.prose.references.resolved(html)


def body_html(passages: Iterable[BlockHtml]) -> str:
    return "".join(run.html for run in _runs(passages))


def page_css(document: str, context: DocumentContext, scale: float = 1, shift: float | None = None) -> str:
    """`shift` is given for a book: how far its pages will be moved to mirror their margins."""
    measures = context.measures
    names = {
        "document": document,
        "book": shift is not None,
        "colours": context.colours,
        "ornament": dict(context.game.theme.ornament_icons),
        "fonts": context.lettering.families(),
        "size": measures.size * scale,
        "page_word": _css_string(context.game.word("page reference")),
        "ruling_key": _css_string(ruling_key(context.game)) if ruling_key(context.game) else "",
        "page": {
            "width": measures.paper.width,
            "height": measures.paper.height,
            "margin": measures.margin,
            "columns": measures.columns,
            "gap": measures.gap,
            "head": min(measures.margin, _DEEPEST_HEAD),
            "bleed": measures.bleed,
            "shift": shift or 0,
        },
    }
    ours = (
        "documents/base.css",
        "documents/gm.css",
        f"documents/{document}.css",
        *["documents/book.css"] * (shift is not None),
        f"themes/{context.game.theme.name}.css",
    )
    sheets = [context.templates.fill(name, **names) for name in ours]
    return "\n".join([context.lettering.css(), *sheets, *context.templates.fill_every("extra.css", **names)])


def sheets_asked_for(passages: Iterable[BlockHtml]) -> int:
    return 1 + sum(run.starts_page for run in _runs(passages))


def _runs(passages: Iterable[BlockHtml]) -> list[_Run]:
    runs: list[_Run] = []
    headings: list[BlockHtml] = []
    starts_page = False
    for passage, after in pairwise([*passages, NEW_PAGE]):
        if passage is NEW_PAGE:
            starts_page = bool(runs)
        elif passage.leads or (headings and after.wide and _is_brief(passage)):
            headings.append(passage)
        else:
            if starts_page or not runs or runs[-1].wide != passage.wide or _fills_page(runs[-1], passage):
                runs.append(_Run(passage.wide, starts_page))
            runs[-1].passages += [*headings, passage]
            headings, starts_page = [], False
    return [*runs, _Run(False, False, headings)] if headings else runs


def _fills_page(run: _Run, passage: BlockHtml) -> bool:
    return passage.is_page or run.passages[-1].is_page


def _is_brief(passage: BlockHtml) -> bool:
    """Such a paragraph, between a heading and a wide table, goes across the page with them."""
    return passage.html.startswith("<p>") and len(passage.html) <= _BRIEF


def _css_string(words: str) -> Markup:
    return Markup('"' + "".join(f"\\{ord(character):06x}" for character in words) + '"')
