"""Wild Cards: four suit scores, tried with dice or with a hand of cards."""

from ... import Plugin
from .characters import MakeCharacter
from .contests import Contest, SeriesOfContests
from .difficulty import DifficultyRoll, Initiative
from .players import sensible

plugin = Plugin(
    rules={
        "character": MakeCharacter,
        "test": DifficultyRoll,
        "contest": Contest,
        "initiative": Initiative,
        "fight": SeriesOfContests,
    },
    policies={"sensible": sensible},
)
