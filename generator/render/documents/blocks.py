"""From sections to passages of HTML.

A new kind of block needs a field on `Block`, a line in `_SETTERS`, and perhaps one in `check.texts`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise
from typing import Any

from markupsafe import Markup

from ....engine.source.errors import RuleError
from ....engine.source.places import Text
from ...check.texts import printed_sections, ruling_of
from ...common.problems import left_out
from ...load.game import Game
from ...load.markdown_files import headings_of
from ...load.pictures import pictured_cards, pictured_dice
from ...model.blocks import NoteBlock, PictureBlock
from ...model.examples import Example
from ...model.sections import Section, examples_of
from ...text.tabulate import Tabulation, tabulate_grid, tabulate_ladder
from . import examples, furniture
from .answers import answer_block
from .column_charts import chart_block
from .context import NEW_PAGE, BlockHtml, DocumentContext
from .cross_references import plain_text
from .illustrations import cards_shown, dice_shown
from .odds import odds_block
from .prose import DEEPEST_HEADING, HEADING
from .rulings import are_marked, marked_ruling, questions_block
from .scenes import scene_block
from .stat_blocks import stat_blocks_block
from .table_block import table_block, with_dice_tables
from .tables import tabulated


class Flow:
    """A document's passages in order, and its headings for the contents."""

    def __init__(self, context: DocumentContext) -> None:
        self.context = context
        self.passages: list[BlockHtml] = []
        self.headings: list[dict[str, Any]] = []
        self._is_listing = True

    def add_sections(self, sections: Iterable[Section]) -> None:
        for section, depth in printed_sections(sections, self.context.game):
            if self._has_lost_everything(section):
                continue
            self.passages += [NEW_PAGE] * section.new_page
            self.add_heading(section.title, depth)
            ranks = [heading.level for b in section.text if b.prose for heading in headings_of(b.prose)]
            for before, block in pairwise((None, *section.text)):
                assert block is not None
                if block.example:
                    self._add_example(block.example)
                elif block.prose:
                    self._add_prose(block.prose, min(ranks, default=None))
                elif block.ruling and are_marked(self.context.game):
                    paragraph = self.passages.pop() if before and before.prose else None
                    self.passages.append(marked_ruling(block.ruling, self.context, paragraph))
                else:
                    self.passages.append(_SETTERS[block.kind](block.body, self.context))
                    if block.kind == "scene":
                        self._list_headings(str(self.passages[-1].html))
            for example in section.examples:
                self._add_example(example)

    def _has_lost_everything(self, section: Section) -> bool:
        """Whether house rules have left out every example of a section that has nothing else to say."""
        if section.sections or not all(block.example or block.art for block in section.text):
            return False
        inherited, report = self.context.game.inherits(section.title), self.context.kit.report
        told = [report.told_of(example) for example in examples_of(section)]
        return inherited and bool(told) and not any(one.is_printed and one.beats for one in told)

    def add_heading(self, title: str, depth: int = 0) -> None:
        """A blank title prints nothing."""
        context = self.context
        context.level = min(depth + 2, DEEPEST_HEADING)
        if title:
            words, anchor = context.prose.titled(str(context.line(title)), title)
            self._list(words, anchor, context.level)
            html = context.fill("heading.html", title=words, anchor=anchor, level=context.level)
            self.passages.append(BlockHtml(html, leads=True))
        self._is_listing = bool(title)

    def _list(self, title: str, anchor: str, level: int) -> None:
        if words := plain_text(title):
            self.headings.append({"title": self.context.prose.words(words), "anchor": anchor, "level": level})

    def _list_headings(self, html: str) -> None:
        for level, anchor, title in HEADING.findall(html) if self._is_listing else ():
            self._list(title, anchor, int(level))

    def _add_prose(self, text: Text, top: int | None) -> None:
        html = with_dice_tables(str(self.context.paragraphs(text, top)), self.context)
        self._list_headings(html)
        self.passages += furniture.with_wide_tables(html, self.context) if html.strip() else [BlockHtml("\n")]

    def _add_example(self, example: Example) -> None:
        told = self.context.kit.report.told_of(example)
        if not (told.is_printed and told.beats):
            return
        if example.as_ != "panel":
            self.passages.append(examples.as_written(told, self.context))
        elif not example.inline:
            self.passages.append(examples.panel(told, self.context))
        elif longer := examples.run_on(told, self.passages[-1], self.context):
            self.passages[-1] = longer
        else:
            self.passages.append(examples.alone(told, self.context))


def _callout(kind: str, title: Markup, text: Text, context: DocumentContext) -> BlockHtml:
    html = context.paragraphs(text)
    # The title runs into the first paragraph, if that is what comes first.
    first, _, rest = (
        html[len("<p>") :].partition(Markup("</p>")) if html.startswith("<p>") else ("", "", html)
    )
    return BlockHtml(context.fill("callout.html", kind=kind, title=title, first=first, rest=rest))


def _note(kind: str) -> Callable[[NoteBlock, DocumentContext], BlockHtml]:
    return lambda note, context: _callout(
        kind, context.line(note.title) or context.word(kind), note.text, context
    )


def _picture(block: PictureBlock, context: DocumentContext) -> BlockHtml:
    cards = cards_shown([card for text in block.cards for card in pictured_cards(text)], context)
    dice = dice_shown([die for text in block.dice for die in pictured_dice(text)], context)
    return BlockHtml(context.fill("picture.html", pictures=cards + dice, caption=context.line(block.caption)))


def _unless_outdated(
    setter: Callable[[Any, DocumentContext], BlockHtml],
) -> Callable[[Any, DocumentContext], BlockHtml]:
    """House rules may break an inherited scenario or table, which must not stop their build."""

    def set_or_skip(body: Any, context: DocumentContext) -> BlockHtml:
        try:
            return setter(body, context)
        except RuleError as error:
            if not context.game.inherits(body):
                raise
            context.notices.append(left_out(error, body))
            return BlockHtml("<div></div>")

    return set_or_skip


def _table_setter(
    tabulate: Callable[[Any, Game], Tabulation], kind: str
) -> Callable[[Any, DocumentContext], BlockHtml]:
    return _unless_outdated(
        lambda block, context: tabulated(tabulate(block, context.game), block, kind, context)
    )


_SETTERS: Mapping[str, Callable[[Any, DocumentContext], BlockHtml]] = {
    "ruling": lambda text, context: _callout(
        "ruling", context.word("ruling"), ruling_of(text, context.game), context
    ),
    "questions": questions_block,
    "note": _note("note"),
    "warning": _note("warning"),
    "sidebar": furniture.sidebar,
    "read_aloud": furniture.read_aloud,
    "art": furniture.art,
    "table": table_block,
    "stat_blocks": stat_blocks_block,
    "ladder": _table_setter(tabulate_ladder, "ladder"),
    "grid": _table_setter(tabulate_grid, "grid"),
    "odds": odds_block,
    "chart": chart_block,
    "scene": _unless_outdated(scene_block),
    "answer": _unless_outdated(answer_block),
    "picture": _picture,
    "break": lambda kind, _: NEW_PAGE if kind == "page" else BlockHtml(f'<div class="new-{kind}"></div>'),
}
