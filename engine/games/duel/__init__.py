"""High Noon Duel: a face-off, a hand of poker, and then the shooting."""

from ... import Plugin
from .players import sensible
from .rules import Board, Duel, FaceOff, Hit, Reach, Round, Volley

plugin = Plugin(
    rules={
        "face off": FaceOff,
        "board": Board,
        "reach": Reach,
        "volley": Volley,
        "hit": Hit,
        "round": Round,
        "duel": Duel,
    },
    policies={"sensible": sensible},
)
