"""The audit: would the check notice a slip in a claim, or a change to a rule's value?"""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from ...engine.places import Text
from ..check.claims import Kind, find_claims
from ..check.report import check
from ..check.texts import prose_of
from ..load.game import Game, load
from ..problems import GameError, Problems
from ..progress import track
from ..workers import workers
from .claims import ClaimEdit, audit_example, audit_prose
from .values import RuleValue, is_pinned, rule_values, tables_read

_games: dict[Path, Game] = {}
"""The game being audited. A forked worker finds it here; any other loads it again."""


@dataclass(frozen=True)
class Audit:
    edits: tuple[ClaimEdit, ...]
    values: tuple[RuleValue, ...]
    unpinned: tuple[RuleValue, ...]
    narration: tuple[Text, ...]

    @property
    def missed(self) -> list[ClaimEdit]:
        return [edit for edit in self.edits if not edit.is_caught]

    @property
    def ok(self) -> bool:
        return not self.missed and not self.unpinned


def audit(game: Game, jobs: int = 1) -> Audit:
    """Raises `GameError` for a game that fails its check: there, every edit would seem to be caught."""
    report = check(game)
    if not report.ok:
        raise GameError(report.problems)
    own = [n for n, told in enumerate(report.told) if not game.inherits(told.example)]
    prose = [text for text in prose_of(game, Problems()) if not game.inherits(text)]
    values = list(rule_values(game))
    read = tables_read(game) if any(value.path[0] == "tables" for value in values) else set()
    values = [value for value in values if value.path[0] != "tables" or value.path[1] in read]
    errand = _Errand(game.folder, game.allows_python)
    _games[game.folder] = game
    try:
        with workers(min(jobs, len(own) + len(values))) as pool:
            pins = [pool.submit(errand.value, value) for value in values]
            examples = [pool.submit(errand.example, n) for n in own]
            edits = [edit for text in prose for edit in audit_prose(text, game)]
            unpinned = [
                value for value, pin in zip(values, track(pins, "values"), strict=True) if not pin.result()
            ]
            edits += [edit for example in track(examples, "claims") for edit in example.result()]
    finally:
        del _games[game.folder]
    narration = [line for n in own for line in report.told[n].narration]
    narration += [
        c.words for text in prose for c in find_claims(text, in_example=False) if c.kind is Kind.FLAVOUR
    ]
    return Audit(tuple(edits), tuple(values), tuple(unpinned), tuple(narration))


@dataclass(frozen=True)
class _Errand:
    """What a worker needs to find the game."""

    folder: Path
    allow_python: bool

    def example(self, index: int) -> list[ClaimEdit]:
        game = self._game()
        return audit_example(game.content.every_example()[index], game)

    def value(self, value: RuleValue) -> bool:
        return is_pinned(value, self._game())

    def _game(self) -> Game:
        if self.folder not in _games:
            _games[self.folder] = load(self.folder, allow_python=self.allow_python)
        return _games[self.folder]
