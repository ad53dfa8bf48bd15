"""How another process gets hold of a game."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from msgspec import Struct, field

from ...engine.source.entries import Entry
from .game import Game, load

_games: dict[str, Game] = {}


class GameHandle(Struct, frozen=True):
    """Small enough to send with each job. A forked worker has the game; any other loads it once."""

    path: Path
    allows_python: bool
    changed: Mapping[str, Entry]
    key: str = field(default_factory=lambda: uuid4().hex)

    def game(self) -> Game:
        if self.key not in _games:
            _games[self.key] = load(self.path, allow_python=self.allows_python).trying(self.changed)
        return _games[self.key]


@contextmanager
def handle_for(game: Game) -> Iterator[GameHandle]:
    handle = GameHandle(game.path, game.allows_python, game.changed)
    _games[handle.key] = game
    try:
        yield handle
    finally:
        del _games[handle.key]
