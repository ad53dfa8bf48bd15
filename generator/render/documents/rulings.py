"""Rulings that are only marked in the text, and questions with their answers."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from ....engine.source.places import Text
from ...check.texts import ruling_of
from ...load.game import Game
from .context import BlockHtml, DocumentContext

_OPENS, _CLOSES = "<p>", "</p>\n"


def are_marked(game: Game) -> bool:
    return game.content.rulings == "marked"


def ruling_key(game: Game) -> str:
    """The line at the foot of each page that explains the mark. Blank if rulings are set apart."""
    return f"{game.word('ruling mark')} {game.word('ruling key')}" if are_marked(game) else ""


def marked_ruling(ruling: Text, context: DocumentContext, paragraph: BlockHtml | None = None) -> BlockHtml:
    """The ruling with the mark after it. It continues `paragraph`, if that is given."""
    html = str(context.paragraphs(ruling_of(ruling, context.game)))
    mark = Markup('<span class="ruling-mark">{}</span>').format(context.word("ruling mark"))
    last = max(html.rfind("</p>"), html.rfind("</li>"), 0)
    html = f"{html[:last]}{mark}{html[last:]}"
    if paragraph is None:
        return BlockHtml(html)
    before = str(paragraph.html)
    if before.endswith(_CLOSES) and html.startswith(_OPENS):
        return BlockHtml(f"{before.removesuffix(_CLOSES)} {html.removeprefix(_OPENS)}")
    return BlockHtml(before + html)


def questions_block(answers: Mapping[Text, Text], context: DocumentContext) -> BlockHtml:
    """Each question runs into the first paragraph of its answer. One whose answer is blank is left out."""
    entries = []
    for question, answer in answers.items():
        html = str(context.paragraphs(ruling_of(answer, context.game)))
        if not html.strip():
            continue
        rest = html.removeprefix(_OPENS) if html.startswith(_OPENS) else _CLOSES + html
        entries.append(f'<p class="question"><span class="asked">{context.line(question)}</span> {rest}')
    return BlockHtml(f"<div>{''.join(entries)}</div>")
