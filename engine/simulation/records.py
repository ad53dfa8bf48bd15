"""What a playtest report keeps of each run: how it ended, and what was offered and chosen on the way."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from ..components.cards import Card
from ..runtime.choices import Choice
from ..runtime.given import Given
from ..runtime.rulebook import Rulebook
from ..runtime.scene import Scene
from ..runtime.trace import NOBODY, Trace, written
from .batch import Batch

CARD, PLAYING_CARD, WORD, OTHER = "card", "playing card", "word", "other"
"""The kinds of option. A side or a number is of the last kind: it can be neither too strong nor dead."""

_WORK_OF_A_PYTHON_RUN, _WORK_OF_A_PYTHON_CHOICE = 300, 100
"""A rule in Python counts no steps of its own, so it is charged about what it takes in steps of YAML."""


class OptionKey(NamedTuple):
    """One answer to one choice. An answer of several cards counts as each of them."""

    choice: str
    name: str
    kind: str


@dataclass
class RunRecord:
    number: int
    teams: Mapping[str, str]
    """Each side's team, in seat order."""
    winner: str | None = None
    """A team. None after a tie or a stall, and in a game that names no winner."""
    is_tie: bool = False
    is_stalled: bool = False
    length: int | None = None
    unit: str = "turns"
    """What `length` counts: turns or rounds."""
    early_leader: str | None = None
    """The team that was ahead a third of the way through, if there was one."""
    legal: set[OptionKey] = field(default_factory=set)
    refused: set[OptionKey] = field(default_factory=set)
    offered: Counter[OptionKey] = field(default_factory=Counter)
    """How often each option was legal when there was another. `taken` counts among the same choices."""
    taken: Counter[OptionKey] = field(default_factory=Counter)
    takers: dict[OptionKey, set[str]] = field(default_factory=dict)
    """The sides that took each option, even if they had no other."""
    asked: Counter[str] = field(default_factory=Counter)
    no_move: Counter[str] = field(default_factory=Counter)
    """How often each choice came up with no legal option. These are counted in `asked` too."""
    parts: set[int] = field(default_factory=set)
    """The numbers of the parts that were played."""
    work: int = 0
    """The steps that the run took, with those that its players tried out."""

    def count_choice(
        self, side: str, legal: set[OptionKey], taken: Iterable[OptionKey], answers: int
    ) -> None:
        """`answers` is how many legal answers there were."""
        self.legal |= legal
        for option in taken:
            self.takers.setdefault(option, set()).add(side)
            self.taken[option] += answers > 1
        if answers > 1:
            self.offered.update(legal)

    def read_ending(self, trace: Trace) -> None:
        latest = trace.latest
        winner = latest.get(("", "winner"))
        self.is_stalled = trace.stalled
        self.is_tie = winner == NOBODY and not trace.stalled
        self.winner = None if winner in (None, NOBODY) or trace.stalled else str(winner)
        for unit in ("rounds", "turns"):
            if isinstance(length := latest.get(("", unit)), int) and (length or self.length is None):
                self.length, self.unit = length, unit


def record_run(book: Rulebook, batch: Batch, sides: Iterable[str], number: int) -> RunRecord:
    """Plays the same run as `batch.play`, and watches its choices."""
    given = Given(batch.given, book.characters)
    record = RunRecord(number, {side: str(side) for side in sides})
    players = batch.policies(book)

    def choose(choice: Choice[Any], random: Random) -> Any:
        answer, legal = players(choice.side)(choice, random), choice.legal()
        options = {option for one in legal for option in _options_in(one, choice, record)}
        record.asked[choice.name] += 1
        record.count_choice(choice.side, options, set(_options_in(answer, choice, record)), len(legal))
        return answer

    trace = Scene(book, batch.chance(number), lambda side: choose, narrated=False).play(batch.rule, given)
    record.teams = {side: team_of(side, trace, given) for side in record.teams}
    record.read_ending(trace)
    record.work = _WORK_OF_A_PYTHON_RUN + _WORK_OF_A_PYTHON_CHOICE * record.asked.total()
    return record


def team_of(side: str, trace: Trace, given: Given) -> str:
    return str(trace.latest.get((side, "team")) or given.get("team", side) or side)


def _options_in(answer: Any, choice: Choice[Any], record: RunRecord) -> list[OptionKey]:
    cards = answer if isinstance(answer, tuple) else (answer,)
    if cards and all(isinstance(card, Card) for card in cards):
        return [OptionKey(choice.name, card.name, PLAYING_CARD) for card in cards]
    name = written(choice.write(answer))
    is_word = name not in record.teams and type(answer) not in (int, float)
    return [OptionKey(choice.name, name, WORD if is_word else OTHER)]
