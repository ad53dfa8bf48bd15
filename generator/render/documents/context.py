"""What every block of one document is set with."""

from __future__ import annotations

from typing import Any

from markupsafe import Markup
from msgspec import Struct

from ....engine.source.places import Text
from ...check.texts import printed_markdown
from ...common.problems import Problem
from ...text.links import definitions_for
from ..shared.kit import Kit
from .assets import Assets
from .font_faces import FontFaces
from .inline_pictures import InlinePictures
from .measures import Measures
from .prose import Prose
from .templates import PageTemplates


class BlockHtml(Struct, frozen=True):
    """A block, as HTML."""

    html: str
    wide: bool = False
    """It runs across all the columns."""
    leads: bool = False
    """It is a heading, and goes wherever the next passage does."""
    is_page: bool = False
    """It fills a page of its own."""


NEW_PAGE = BlockHtml("")


class DocumentContext:
    def __init__(self, kit: Kit, measures: Measures) -> None:
        self.kit, self.game, self.measures = kit, kit.game, measures
        self.colours = {str(name): colour for name, colour in kit.game.theme.colours.items()}
        self.templates = PageTemplates(kit.game)
        self.assets = Assets(kit.game.folders, kit.game.theme)
        self.lettering = FontFaces(kit.game.theme, self.assets)
        self.notices: list[Problem] = []
        pictures = InlinePictures(kit.game, self.assets, self.notices)
        self.prose = Prose(kit.game, self.assets, self.lettering, measures, pictures)
        self.level = 2
        """Of the heading of the section being set."""

    def fill(self, template: str, /, **names: Any) -> Markup:
        return self.templates.fill(f"documents/{template}", **names)

    def line(self, text: str | None) -> Markup:
        """A game's own words, filled in, without a paragraph around them."""
        if text and (definitions := self.definitions(text)):
            html = self.prose.paragraphs(printed_markdown(text, self.game) + definitions, text)
            return Markup(html.strip().removeprefix("<p>").removesuffix("</p>"))
        return self.prose.line(printed_markdown(text, self.game), text) if text else Markup()

    def paragraphs(self, text: str, top: int | None = None) -> Markup:
        """`top` is the highest rank of heading that is written anywhere in the text's section."""
        markdown = printed_markdown(text, self.game) + self.definitions(text)
        return self.prose.paragraphs(markdown, text, self.level, top)

    def definitions(self, text: str | None) -> str:
        """Markdown to put after a text: the footnotes and link addresses that it needs from its file."""
        needed = definitions_for(text) if isinstance(text, Text) else ()
        return "".join(f"\n\n{printed_markdown(definition, self.game)}" for definition in needed)

    def word(self, key: str, /, **slots: object) -> Markup:
        return self.prose.words(self.game.word(key, **slots), self.game.words[key])
