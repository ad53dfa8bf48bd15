"""Markdown as HTML. Raw HTML in it stays text."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from ....engine.source.errors import RuleError
from ...load.files import find
from ...load.pictures import read_image
from ...text.references import anchor_of
from .assets import Assets
from .font_faces import FontFaces
from .inline_pictures import InlinePictures
from .measures import Measures, least_width

_QUOTES = {"de": "„“‚‘", "fr": ["«\xa0", "\xa0»", "“", "”"], "es": "«»“”", "it": "«»“”", "pl": "„”«»"}
_SUITS = re.compile("<[^>]*>|([♠♣]|[♥♦])\ufe0f?")
_TERM = r"(?:[\dJQKA]{1,2}[♠♥♦♣]|\d{1,4})"
_SUM = re.compile(rf"<[^>]*>|\b((?:{_TERM} [-+−] ){{1,3}}{_TERM} = \d{{1,5}})")
"""Only as much of a sum as is sure to fit on a line."""
_LINK = re.compile(r'<a href="#([^"]*)" class="reference">(.*?)</a>', re.DOTALL)
DEEPEST_HEADING = 6


class Prose:
    def __init__(
        self,
        language: str,
        assets: Assets,
        lettering: FontFaces,
        measures: Measures,
        pictures: InlinePictures,
    ) -> None:
        options = {"html": False, "typographer": True, "quotes": _QUOTES.get(language[:2], "“”‘’")}
        self._parser = MarkdownIt("commonmark", options).enable(["table", "smartquotes", "strikethrough"])
        self._assets, self._lettering, self._measures = assets, lettering, measures
        self._pictures = pictures
        self._anchors: set[str] = set()

    def paragraphs(self, markdown: str, at: object, level: int = 2) -> Markup:
        """Its headings rank below one of `level`."""
        tokens = self._parser.parse(markdown)
        top = min((int(token.tag[1]) for token in tokens if token.type == "heading_open"), default=1)
        for n, token in enumerate(tokens):
            if token.type in ("heading_open", "heading_close"):
                token.tag = f"h{min(DEEPEST_HEADING, level + 1 + int(token.tag[1]) - top)}"
            if token.type == "heading_open":
                token.attrSet("id", self.anchor(tokens[n + 1].content))
            elif token.type == "table_open" and least_width(_rows(tokens[n:])) > self._measures.column_ems:
                token.attrSet("class", "squeezed")
        return self._html(tokens, markdown, at)

    def line(self, markdown: str, at: object = None) -> Markup:
        return self._html(self._parser.parseInline(markdown.strip()), markdown, at or markdown)

    def words(self, text: str, at: object = None) -> Markup:
        """For a name, in which nothing is Markdown."""
        self._lettering.cover(text, at or text)
        return _with_suits(str(escape(re.sub(r"(?<=\w)'", "’", text))))

    def anchor(self, title: str) -> str:
        """An id for a heading. Of two with the same title, links lead to the first."""
        anchor = anchor_of(title) or "section"
        anchor = f"{anchor}_{len(self._anchors)}" if anchor in self._anchors else anchor
        self._anchors.add(anchor)
        return anchor

    def without_loose_links(self, html: str) -> str:
        """A link to a section of the other document is only its words."""
        return _LINK.sub(lambda link: link[0] if link[1] in self._anchors else link[2], html)

    def _html(self, tokens: Sequence[Token], markdown: str, at: object) -> Markup:
        self._lettering.cover(markdown, at)
        for token in (child for parent in tokens for child in parent.children or ()):
            if token.type == "image":
                self._image(token, at)
            elif token.type == "link_open":
                _link(token)
        html: str = self._parser.renderer.render(tokens, self._parser.options, {})
        html = self._pictures.put_in(html, at)
        html = _SUM.sub(lambda found: f'<span class="sum">{found[1]}</span>' if found[1] else found[0], html)
        # With the space before the tag, WeasyPrint can strand a word on a line of its own.
        return _with_suits(re.sub(r"([ \n])(<(?:strong|em)>)", r"\2\1", html))

    def _image(self, token: Token, at: object) -> None:
        name = unquote(str(token.attrs["src"]))
        if re.match(r"\w{2,}:", name):
            raise RuleError("a picture must be a file in the game's folder", at, "save a copy there")
        path = find(name, at)
        token.attrs |= {"src": self._assets.add(read_image(path, at)), "class": "image"}
        token.children = token.children or [Token("text", "", 0, content=path.stem)]


def _link(token: Token) -> None:
    target = str(token.attrs["href"])
    if target.startswith("#"):
        token.attrs = {"href": f"#{anchor_of(target)}", "class": "reference"}
    elif not target.lower().startswith(("http:", "https:", "mailto:")):
        token.attrs = {}


def _rows(tokens: Sequence[Token]) -> Iterator[list[str]]:
    row: list[str] = []
    for token in tokens:
        if token.type == "table_close":
            return
        if token.type == "inline":
            row.append(token.content)
        elif token.type == "tr_close":
            yield row
            row = []


def _with_suits(html: str) -> Markup:
    def marked(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        return f'<span class="suit{" red" * (found[1] in "♥♦")}">{found[1]}</span>'

    return Markup(_SUITS.sub(marked, html))
