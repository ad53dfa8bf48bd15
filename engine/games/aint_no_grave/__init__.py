"""Ain't No Grave: a gunfight played with poker hands and tossed chips."""

from ... import Plugin
from .players import Sensible
from .rules import OneAction, OneTurn, WholeFight
from .settings import sample_hand

plugin = Plugin(
    rules={"action": OneAction, "turn": OneTurn, "fight": WholeFight},
    functions={"sample_hand": sample_hand},
    policies={"sensible": Sensible},
)
