"""Which of a game's sections go on its GM's screen."""

from __future__ import annotations

from collections.abc import Iterable

from ...engine.source.entries import read_word
from ..load.game import Game
from ..model.sections import Section, every_section


def screen_sections(game: Game) -> list[Section]:
    """Those that `screen` lists, or else the reference. Of two with one title, the reference's is meant."""
    content = game.content
    if not (content.screen and content.screen.sections):
        return for_panels(content.reference)
    by_title: dict[str, Section] = {}
    for section in every_section((*content.reference, *content.sections)):
        by_title.setdefault(section.title, section)
    return for_panels(by_title[read_word(title, by_title, "section")] for title in content.screen.sections)


def for_panels(sections: Iterable[Section]) -> list[Section]:
    """Page and column breaks were placed for upright paper, so only `break: panel` starts a new page here."""
    changed = []
    for section in sections:
        text = tuple(
            block.replace(break_="page") if block.break_ else block
            for block in section.text
            if block.break_ in (None, "panel")
        )
        inner = tuple(for_panels(section.sections))
        changed.append(section.replace(text=text, sections=inner, new_page=False))
    return changed
