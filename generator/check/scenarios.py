"""Checking that a game's scenarios can be played, and that its questions make sense."""

from __future__ import annotations

from ...engine.source.entries import read_word
from ..common.problems import Problems
from ..load.game import Game
from ..load.setups import cells_of, tally_runs, trial_of, usual_measures


def check_playtest(game: Game, problems: Problems) -> None:
    """Each is played once. Inherited ones are left to the build, which drops what house rules have broken."""
    content = game.content
    for name in (name for name in content.scenarios if not game.inherits(name)):
        with problems.gather(name):
            _, trial = trial_of(game, name)
            for side in content.scenarios[name].listed:
                read_word(side, trial.sides, "side")
            measures = tuple(usual_measures(game, trial).values())
            tally_runs(*trial.batch(game, seed=0, measures=measures), runs=range(1, 2))
    for name, question in content.playtest.questions.items():
        if not game.inherits(name) and not question.tosses:
            with problems.gather(name):
                cells_of(game, question)
    for block in (
        block for section in content.every_section() for block in section.text if not game.inherits(block)
    ):
        with problems.gather(block):
            if block.scene:
                trial_of(game, block.scene)
            if block.answer:
                read_word(block.answer.question, content.playtest.questions, "question")
