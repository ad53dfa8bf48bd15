"""What only house rules can get wrong."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...engine.source.errors import did_you_mean
from ...engine.source.normalise import folded
from ...engine.source.places import place_of
from ..common.problems import Problem, Severity
from ..load.game import Game

_NAMED = {"values": "value", "options": "option", "tables": "table"}


def unused_additions(game: Game) -> Iterator[Problem]:
    """A misspelt name changes nothing: it only adds a value that no rule reads."""
    added = [
        d.path
        for d in game.differences
        if d.before is None and len(d.path) == 2 and folded(d.path[0]) in _NAMED
    ]
    everything = folded.__wrapped__(repr(game.written)) if added else ""
    for key, name in added:
        if len(re.findall(rf"\b{re.escape(folded(name))}\b", everything)) < 2:
            others = (other for other in getattr(game.content, folded(key)) if other != name)
            message = f'"{name}" is a new {_NAMED[folded(key)]}, and nothing uses it'
            yield Problem(message, place_of(name), did_you_mean(name, others), Severity.WARNING)
