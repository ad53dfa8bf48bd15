"""What a playtest report keeps of each run: how it ended, and what was offered and chosen on the way."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

CARD, PLAYING_CARD, WORD, OTHER = "card", "playing card", "word", "other"
"""The kinds of option. A side or a number is of the last kind: it can be neither too strong nor dead."""
HELD = ""
"""In place of a choice's name, for a printed card that came to a side in any way."""


class OptionKey(NamedTuple):
    """One answer to one choice. An answer of several cards counts as each of them."""

    choice: str
    name: str
    kind: str


class Refusal(NamedTuple):
    """Why an option was not legal, the first time in a run."""

    reason: str
    is_by_kind: bool
    """The choice is simply not for that kind of option, whatever the state of the game."""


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
    """What `length` counts: turns, rounds, or in a game that has neither, choices."""
    early_leader: str | None = None
    """The team that was ahead a third of the way through, if there was one."""
    first_to_play: str | None = None
    """The side that took the first turn, which `turn order` may find in any seat."""
    score: float | None = None
    """The average of the numbers that the sides played for."""
    legal: set[OptionKey] = field(default_factory=set)
    refused: dict[OptionKey, Refusal] = field(default_factory=dict)
    offered: Counter[OptionKey] = field(default_factory=Counter)
    """How often each option was legal when there was another. `taken` counts among the same choices."""
    taken: Counter[OptionKey] = field(default_factory=Counter)
    takers: dict[OptionKey, Counter[str]] = field(default_factory=dict)
    """How often each side took each option, even when it had no other."""
    asked: Counter[str] = field(default_factory=Counter)
    no_move: Counter[str] = field(default_factory=Counter)
    """How often each choice came up with no legal option. These are counted in `asked` too."""
    parts: set[int] = field(default_factory=set)
    """The parts that were played, by their index in the plan's `parts`."""
    work: int = 0
    """Of the run and of all that its players tried out, as work.py counts it."""

    def count_choice(
        self, side: str, legal: set[OptionKey], taken: Iterable[OptionKey], answers: int
    ) -> None:
        """`answers` is how many legal answers there were."""
        self.legal |= legal
        for option in taken:
            if option not in self.takers:
                self.takers[option] = Counter()
            self.takers[option][side] += 1
            self.taken[option] += answers > 1
        if answers > 1:
            self.offered.update(legal)
