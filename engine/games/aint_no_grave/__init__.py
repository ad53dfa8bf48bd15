"""Ain't No Grave: a gunfight played with poker hands and tossed chips."""

from ...rule import Plugin
from .players import Sensible
from .rules import OneAction, OneTurn, WholeFight

plugin = Plugin(
    rules={"action": OneAction, "turn": OneTurn, "fight": WholeFight},
    policies={"sensible": Sensible},
)
