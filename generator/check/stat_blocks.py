"""Checks the stat blocks that a game prints or defines."""

from __future__ import annotations

from collections.abc import Iterable

from ...engine.source.normalise import folded
from ...engine.source.places import Text
from ..common.problems import Problems
from ..load.game import Game
from ..model.sections import Section
from ..model.stat_blocks import StatBlocksBlock
from ..text.designs import Face, stat_block_faces
from ..text.prose import wrong_sums
from ..text.stat_blocks import stat_blocks_of, with_its_set


def check_stat_blocks(game: Game, sections: Iterable[Section], problems: Problems) -> list[Text]:
    """Returns the titles of the printed stat blocks, which links may lead to."""
    printed = [block.stat_blocks for section in sections for block in section.text if block.stat_blocks]
    named = {folded(block.name or "") for block in printed}
    titles: list[Text] = []
    for block in printed:
        with problems.gather(block):
            for each in stat_blocks_of(block, game, problems).blocks:
                titles.append(each.title)
                for text in each.texts:
                    problems += wrong_sums(Text.at("", each.row.place), text)
    for name in game.content.stat_blocks:
        if folded(name) not in named and not game.inherits(name):
            with problems.gather(name):
                stat_blocks_of(StatBlocksBlock.read(name), game, problems)
    return titles


def faces_in_the_text(game: Game) -> list[Face]:
    """Those of the printed stat blocks that have a layout. `check_stat_blocks` reports rows that fail."""
    faces: list[Face] = []
    for section in game.content.every_section():
        for block in (block.stat_blocks for block in section.text if block.stat_blocks):
            with Problems().gather():
                faces += stat_block_faces(game, block) if with_its_set(block, game).layout else ()
    return faces
