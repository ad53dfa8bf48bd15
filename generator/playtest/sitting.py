"""One game in which people take some seats and simulated players take the rest.

The game is its seed and the answers given so far. Each position is reached by playing those again from the
start, so undoing a move is only forgetting an answer, and it works for a rule in Python as for one in YAML.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct

from ...engine.procedures.game import Run, View
from ...engine.runtime.choices import Choice
from ...engine.runtime.scene import Cut, Scene
from ...engine.simulation.batch import Batch
from ...engine.source.entries import Entry, entry_of
from ...engine.source.errors import Refused
from ..load.game import Game
from ..load.setups import reporting_plugin_failures


class GivenAnswer(NamedTuple):
    entry: Entry
    is_a_persons: bool


class Position(Struct, frozen=True):
    scene: Scene
    choice: Choice[Any] | None
    """What a person must now decide. None once the game is over."""
    cuts: Sequence[Cut]
    """Where a whole game can be divided into the beats of an example."""

    @property
    def run(self) -> Run | None:
        """Only a whole game in YAML has one."""
        run = self.scene.state.get("run")
        return run if isinstance(run, Run) else None


class _WaitingForAPerson(Exception):
    def __init__(self, choice: Choice[Any]) -> None:
        self.choice = choice


class _Beats:
    """A beat is a turn; or in a game without turns, the choices until a side's go comes round again."""

    def __init__(self) -> None:
        self.cuts: list[Cut] = []
        self._turn = 0
        self._choosers: list[str] = []

    def before_a_choice(self, scene: Scene) -> None:
        run: Run = scene.state["run"]
        is_round_again = run.side in self._choosers and run.side != self._choosers[-1]
        if self._choosers and (run.turns != self._turn or (is_round_again and not run.turns)):
            self.cuts.append(scene.cut())
            self._choosers = []
        self._turn = run.turns
        self._choosers.append(run.side)


class Sitting:
    def __init__(self, game: Game, batch: Batch, people: Collection[str]) -> None:
        self.game, self.batch, self.people = game, batch, people
        self._players = batch.policies(game.book)
        self._answers: list[GivenAnswer] = []
        self.position = self._play()

    def answer(self, entry: Entry) -> None:
        """Raises `Refused` for an illegal move and `RuleError` for an unreadable one, and changes nothing."""
        assert self.position.choice is not None
        self.position.choice.read(entry)
        before = len(self._answers)
        self._answers.append(GivenAnswer(entry, True))
        try:
            self.position = self._play()
        except Refused:
            del self._answers[before:]
            raise

    def undo(self) -> bool:
        """Takes back a person's last move and all that followed it. False if they have made none."""
        moves = [n for n, answer in enumerate(self._answers) if answer.is_a_persons]
        if moves:
            del self._answers[moves[-1] :]
            self.position = self._play()
        return bool(moves)

    def hint(self) -> Any:
        """What the simulated player of this seat would answer."""
        assert self.position.choice is not None
        return self._decide(self.position.choice, len(self._answers))

    def finish(self) -> None:
        """Lets the simulated players play every seat to the end."""
        self.position = self._play(people=())

    def _decide(self, choice: Choice[Any], number: int) -> Any:
        """With chance of its own, so that the dice do not depend on whether an answer was remembered."""
        return self._players(choice.side)(choice, Random(f"{self.batch.seed}:choice {number}"))

    def _play(self, people: Collection[str] | None = None) -> Position:
        seated, asked = self.people if people is None else people, 0
        beats = _Beats()

        def choose(choice: Choice[Any], _: Random) -> Any:
            nonlocal asked
            if isinstance(choice.view, View):
                beats.before_a_choice(scene)
            if asked == len(self._answers):
                if choice.side in seated and list(choice.legal()) != [choice.default]:
                    raise _WaitingForAPerson(choice)
                entry = entry_of(choice.write(self._decide(choice, asked)))
                self._answers.append(GivenAnswer(entry, False))
            asked += 1
            return choice.read(self._answers[asked - 1].entry)

        scene = Scene(self.game.book, self.batch.chance(1), lambda side: choose)
        with reporting_plugin_failures():
            try:
                scene.play(self.batch.rule, self.batch.given)
            except _WaitingForAPerson as waiting:
                return Position(scene, waiting.choice, beats.cuts)
        return Position(scene, None, beats.cuts)
