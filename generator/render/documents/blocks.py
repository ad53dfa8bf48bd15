"""From sections to passages of HTML.

A new kind of block needs a field on `Block`, a line in `_SETTERS`, and perhaps one in `check.texts`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from markupsafe import Markup

from ....engine.source.errors import RuleError
from ....engine.source.places import Text
from ...check.texts import printed_sections, ruling_of
from ...common.problems import left_out
from ...load.pictures import pictured_cards, pictured_dice
from ...model.blocks import NoteBlock, PictureBlock
from ...model.examples import Example
from ...model.sections import Section
from ...text.prose import markdown_of
from ...text.tabulate import tabulate_grid, tabulate_ladder, tabulate_table
from . import examples
from .answers import answer_block
from .context import NEW_PAGE, Desk, Passage
from .illustrations import cards_shown, dice_shown
from .odds import odds_block
from .prose import DEEPEST_HEADING
from .scenes import scene_block
from .tables import tabulated


class Flow:
    """A document's passages in order, and its headings for the contents."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.passages: list[Passage] = []
        self.headings: list[dict[str, Any]] = []

    def add_sections(self, sections: Iterable[Section]) -> None:
        for section, depth in printed_sections(sections, self.desk.game):
            self.passages += [NEW_PAGE] * section.new_page
            self.add_heading(section.title, depth)
            for block in section.text:
                if block.example:
                    self._add_example(block.example)
                else:
                    self.passages.append(_SETTERS[block.kind](block.body, self.desk))
            for example in section.examples:
                self._add_example(example)

    def add_heading(self, title: str, depth: int = 0) -> None:
        desk = self.desk
        desk.level = min(depth + 2, DEEPEST_HEADING)
        anchor = desk.prose.anchor(markdown_of(title, desk.game.book))
        self.headings.append(heading := {"title": desk.line(title), "anchor": anchor, "level": desk.level})
        self.passages.append(Passage(desk.fill("heading.html", **heading), leads=True))

    def _add_example(self, example: Example) -> None:
        told = self.desk.kit.report.told_of(example)
        if not (told.is_printed and told.beats):
            return
        if not example.inline:
            self.passages.append(examples.panel(told, self.desk))
        elif longer := examples.run_on(told, self.passages[-1], self.desk):
            self.passages[-1] = longer
        else:
            self.passages.append(examples.alone(told, self.desk))


def _callout(kind: str, title: Markup, text: Text, desk: Desk) -> Passage:
    html = desk.paragraphs(text)
    # The title runs into the first paragraph, if that is what comes first.
    first, _, rest = (
        html[len("<p>") :].partition(Markup("</p>")) if html.startswith("<p>") else ("", "", html)
    )
    return Passage(desk.fill("callout.html", kind=kind, title=title, first=first, rest=rest))


def _note(kind: str) -> Callable[[NoteBlock, Desk], Passage]:
    return lambda note, desk: _callout(kind, desk.line(note.title) or desk.word(kind), note.text, desk)


def _picture(block: PictureBlock, desk: Desk) -> Passage:
    cards = cards_shown([card for text in block.cards for card in pictured_cards(text)], desk)
    dice = dice_shown([die for text in block.dice for die in pictured_dice(text)], desk)
    return Passage(desk.fill("picture.html", pictures=cards + dice, caption=desk.line(block.caption)))


def _unless_outdated(setter: Callable[[Any, Desk], Passage]) -> Callable[[Any, Desk], Passage]:
    """House rules may leave an inherited scenario unplayable, which must not stop their build."""

    def set_or_skip(body: Any, desk: Desk) -> Passage:
        try:
            return setter(body, desk)
        except RuleError as error:
            if not desk.game.inherits(body):
                raise
            desk.notices.append(left_out(error, body))
            return Passage("<div></div>")

    return set_or_skip


_SETTERS: Mapping[str, Callable[[Any, Desk], Passage]] = {
    "prose": lambda text, desk: Passage(str(desk.paragraphs(text))),
    "ruling": lambda text, desk: _callout("ruling", desk.word("ruling"), ruling_of(text, desk.game), desk),
    "note": _note("note"),
    "warning": _note("warning"),
    "table": lambda block, desk: tabulated(tabulate_table(block, desk.game), block, "rows", desk),
    "ladder": lambda block, desk: tabulated(tabulate_ladder(block, desk.game), block, "ladder", desk),
    "grid": lambda block, desk: tabulated(tabulate_grid(block, desk.game), block, "grid", desk),
    "odds": odds_block,
    "scene": _unless_outdated(scene_block),
    "answer": _unless_outdated(answer_block),
    "picture": _picture,
    "break": lambda kind, _: NEW_PAGE if kind == "page" else Passage('<div class="new-column"></div>'),
}
