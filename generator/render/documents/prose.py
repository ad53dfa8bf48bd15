"""A game's Markdown as the HTML of a page, with its pictures, links, headings and tables made ready."""

from __future__ import annotations

import re
from html import unescape

from markupsafe import Markup, escape

from ....engine.source.errors import RuleError
from ....engine.source.places import has_formulas, narrowed
from ...load.game import Game
from ...load.pictures import read_image
from ...text.markdown_html import html_of
from ...text.references import HEADING_ID, picture_file
from .assets import Assets
from .cross_references import CrossReferences, plain_text
from .font_faces import FontFaces
from .inline_pictures import InlinePictures
from .measures import Measures, least_width

DEEPEST_HEADING = 6
HEADING = re.compile(r'<h([1-6])(?: id="([^"]*)")?>(.*?)</h\1>', re.DOTALL)
TABLE = re.compile(r"<table([^>]*)>((?:(?!<table).)*?)</table>", re.DOTALL)

_WHOLE_ROWS, _WHOLE_CHARACTERS = 8, 500
"""A table no longer than this is never split."""
_SUITS = re.compile("<[^>]*>|([♠♣]|[♥♦])\ufe0f?")
_TERM = r"(?:[\dJQKA]{1,2}[♠♥♦♣]|\d{1,4})"
_SUM = re.compile(rf"<[^>]*>|\b((?:{_TERM} [-+−] ){{1,3}}{_TERM} = \d{{1,5}})")
"""Only as much of a sum as is sure to fit on a line."""
_TAG = re.compile(r'<(\w+)((?: \w+="[^"]*")+) ?/?>')
_ATTRIBUTE = re.compile(r' (\w+)="([^"]*)"')
_EMPTY_HEAD = re.compile(r"<thead>\s*<tr>(?:\s*<th[^>]*>\s*</th>)*\s*</tr>\s*</thead>")
_CELL = re.compile(r"<t[dh](?: [^>]*)?>(.*?)</t[dh]>", re.DOTALL)
_NOT_LETTERS = re.compile("[\ufffc\u200b]")
"""Word processors leave these where a picture or an anchor stood."""


class Prose:
    def __init__(
        self, game: Game, assets: Assets, lettering: FontFaces, measures: Measures, pictures: InlinePictures
    ) -> None:
        self._pictures = pictures
        self._game, self._assets, self._lettering, self._measures = game, assets, lettering, measures
        self._language, self._marks_terms = str(game.content.language), game.content.book is not None
        self.references = CrossReferences()

    def paragraphs(self, markdown: str, at: object, level: int = 2, top: int | None = None) -> Markup:
        """Its headings rank below one of `level`. `top` is their highest rank as written, if it is known."""
        html = self._html(markdown, at, is_line=False)
        ranks = [int(found[1]) for found in HEADING.finditer(html)]
        highest = min([*ranks, top or DEEPEST_HEADING])

        def heading(found: re.Match[str]) -> str:
            rank = min(DEEPEST_HEADING, level + 1 + int(found[1]) - highest)
            title, anchor = self.titled(found[3], at)
            stated = f'<span id="{found[2]}"></span>' if found[2] else ""
            return f'<h{rank} id="{anchor}">{stated}{title}</h{rank}>'

        return Markup(TABLE.sub(self._table, HEADING.sub(heading, html)))

    def line(self, markdown: str, at: object = None) -> Markup:
        return Markup(self._html(markdown, at or markdown, is_line=True))

    def words(self, text: str, at: object = None) -> Markup:
        """For a name, in which nothing is Markdown."""
        self._lettering.cover(text, at or text)
        return Markup(_with_suits(str(escape(re.sub(r"(?<=\w)'", "’", text)))))

    def titled(self, html: str, at: object) -> tuple[Markup, str]:
        """A heading's words and its id. It may end in `{#another-id}`, which links can use too."""
        title = HEADING_ID.sub("", html)
        anchor = self.anchor(plain_text(title), at)
        stated = "".join(f'<span id="{self.anchor(name, at)}"></span>' for name in HEADING_ID.findall(html))
        return Markup(stated + title), anchor

    def anchor(self, title: str, at: object = None) -> str:
        return self.references.new_id(title, at)

    def picture(self, name: str, at: object) -> str:
        """The address by which a page shows a file of the game."""
        return self._assets.add(read_image(picture_file(name, at), at))

    def _html(self, markdown: str, at: object, *, is_line: bool) -> str:
        honours_html = self._game.format_at(at).honours_html
        html = html_of(str(markdown), self._language, honours_html=honours_html, is_line=is_line)
        html = _TAG.sub(lambda tag: self._tag(tag, at), _NOT_LETTERS.sub("", html))
        html = self.references.with_terms_marked(html) if self._marks_terms else html
        self._lettering.cover(unescape(html), at)
        html = self._pictures.put_in(html, at)
        html = _SUM.sub(lambda found: f'<span class="sum">{found[1]}</span>' if found[1] else found[0], html)
        html = self._with_ruling_marks(html)
        # With the space before the tag, WeasyPrint can strand a word on a line of its own.
        return _with_suits(re.sub(r"([ \n])(<(?:strong|em|b|i)>)", r"\2\1", html))

    def _with_ruling_marks(self, html: str) -> str:
        """A mark that is typed after a sentence looks like the one that a `ruling` block adds."""
        if self._game.content.rulings != "marked" or not (mark := escape(self._game.word("ruling mark"))):
            return html
        typed = rf"<[^>]*>|(?<=[\w.])({re.escape(mark)})"
        return re.sub(
            typed, lambda found: f'<span class="ruling-mark">{mark}</span>' if found[1] else found[0], html
        )

    def _tag(self, tag: re.Match[str], at: object) -> str:
        given = {name: unescape(value) for name, value in _ATTRIBUTE.findall(tag[2])}
        name = given.get("id") or given.get("name")
        own_id = f' id="{self.anchor(name, at)}"' if name else ""
        if tag[1] == "img":
            return self._image(given, own_id, at)
        if tag[1] == "a":
            return f"<span{own_id}></span>" * bool(name) + self.references.link(given.get("href", ""), at)
        others = re.sub(r' id="[^"]*"', "", tag[2])
        return f"<{tag[1]}{own_id}{others}>" if name else tag[0]

    def _image(self, given: dict[str, str], own_id: str, at: object) -> str:
        name = given.get("src", "")
        try:
            address = self.picture(name, narrowed(at, name))
        except RuleError:
            if has_formulas(at):
                raise
            return str(escape(given.get("alt", "")))  # The check has warned of it.
        alt = escape(given.get("alt") or name.rpartition("/")[2].rpartition(".")[0])
        width = re.fullmatch(r"(\d{1,4})(%|px)?", given.get("width", ""))
        style = f' style="width: {width[1]}{width[2] or "px"}"' if width else ""
        return f'<img{own_id} src="{address}" alt="{alt}" class="image"{style}>'

    def _table(self, table: re.Match[str]) -> str:
        is_squeezed = table_width(table[2]) > self._measures.column_ems
        is_short = table[2].count("<tr") <= _WHOLE_ROWS and len(plain_text(table[2])) <= _WHOLE_CHARACTERS
        classes = " ".join(["squeezed"] * is_squeezed + ["whole"] * is_short)
        named = f' class="{classes}"' if classes else ""
        return f"<table{named}{table[1]}>{_EMPTY_HEAD.sub('', table[2])}</table>"


def table_width(html: str) -> float:
    """How many ems a table's rows need if no word is to be broken."""
    rows = html.replace("<br", " <br").split("</tr>")
    return least_width([plain_text(cell) for cell in _CELL.findall(row)] for row in rows)


def _with_suits(html: str) -> str:
    def marked(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        return f'<span class="suit{" red" * (found[1] in "♥♦")}">{found[1]}</span>'

    return _SUITS.sub(marked, html) if any(suit in html for suit in "♠♣♥♦") else html
