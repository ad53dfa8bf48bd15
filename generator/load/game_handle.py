"""How another process gets hold of a game."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from uuid import uuid4

from ...engine.source.entries import Entry
from .game import Game, load

_games: dict[str, Game] = {}


@dataclass(frozen=True)
class Ticket:
    """Small enough to send with each job. A forked worker has the game; any other loads it once."""

    folder: Path
    allows_python: bool
    changed: Mapping[str, Entry]
    key: str = field(default_factory=lambda: uuid4().hex)

    def game(self) -> Game:
        if self.key not in _games:
            _games[self.key] = load(self.folder, allow_python=self.allows_python).trying(self.changed)
        return _games[self.key]


@contextmanager
def ticket_for(game: Game) -> Iterator[Ticket]:
    ticket = Ticket(game.folder, game.allows_python, game.changed)
    _games[ticket.key] = game
    try:
        yield ticket
    finally:
        del _games[ticket.key]
