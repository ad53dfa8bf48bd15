"""Checking that a game's scenarios can be played, and that its questions make sense."""

from __future__ import annotations

from ...engine.source.entries import read_word
from ..common.problems import Problems
from ..load.game import Game
from ..load.setups import trial_of
from ..playtest.questions import Session


def check_playtest(game: Game, problems: Problems) -> None:
    """Each is played once. Inherited ones are left to the build, which drops what house rules have broken."""
    content, session = game.content, Session(game, runs=1, seed=0)
    for name in (name for name in content.scenarios if not game.inherits(name)):
        with problems.gather(name):
            session.summary(*trial_of(game, name))
    for name, question in content.playtest.questions.items():
        if not game.inherits(name) and not question.tosses:
            with problems.gather(name):
                session.plan(question)
    for block in (
        block for section in content.every_section() for block in section.text if not game.inherits(block)
    ):
        with problems.gather(block):
            if block.scene:
                trial_of(game, block.scene)
            if block.answer:
                read_word(block.answer.question, content.playtest.questions, "question")
