"""Wild Cards: four suit scores, tried with dice or with a hand of cards."""

from ...runtime.rule import Plugin
from .characters import MakeCharacter
from .contests import Contest, Fight
from .players import sensible
from .trials import DifficultyRoll, Initiative

plugin = Plugin(
    rules={
        "character": MakeCharacter,
        "test": DifficultyRoll,
        "contest": Contest,
        "initiative": Initiative,
        "fight": Fight,
    },
    policies={"sensible": sensible},
)
