"""A trace, indexed by moment. A moment is an event's position in it."""

from __future__ import annotations

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import inf
from typing import Any

from ...engine.formulas.scope import Scope
from ...engine.runtime.rulebook import Rulebook
from ...engine.runtime.trace import Again, Event, Note, Sentence, Side
from ...engine.source.errors import RuleError, did_you_mean


class NotYet(Exception):
    """A name has no value at this moment."""


_GONE = object()


@dataclass
class Said:
    """A sentence stands from when it is said until its side says it anew."""

    sentence: Sentence
    start: int
    end: float = inf


class Timeline:
    def __init__(self) -> None:
        self.length = 0
        self.notes: dict[str, dict[str, list[tuple[int, Any]]]] = defaultdict(dict)
        """By name, then by side: each moment at which it took a value."""
        self.said: list[Said] = []
        """The sentences of the latest beat."""
        self.sides: dict[str, None] = {}

    def add_beat(self, events: Iterable[Event]) -> None:
        standing: dict[tuple[str, str], Said] = {}
        self.said = []
        for moment, event in enumerate(events, self.length):
            self.length = moment + 1
            if isinstance(event, Note):
                self.notes[event.name].setdefault(event.side, []).append((moment, event.value))
                self.sides |= {str(event.side): None} if event.side else {}
            elif isinstance(event, Sentence):
                self.said.append(Said(event, moment))
                if earlier := standing.get((event.template, event.side)):
                    earlier.end = min(earlier.end, moment)
                standing[event.template, event.side] = self.said[-1]
            elif isinstance(event, Again):
                self._start_over(event, moment, standing.values())

    def _start_over(self, again: Again, moment: int, standing: Iterable[Said]) -> None:
        for said in standing:
            said.end = min(said.end, moment)
        for side in again.sides:
            for name in again.names:
                self.notes[name][side].append((moment, _GONE))

    def values(self) -> list[Any]:
        """Every value that the run has noted."""
        histories = (history for sides in self.notes.values() for history in sides.values())
        return [value for history in histories for _, value in history if value is not _GONE]

    def moments(self, names: Iterable[str], start: int) -> list[int]:
        """`start`, and each later moment at which one of these names changes."""
        found = {start}
        for name in names:
            for history in self.notes.get(name, {}).values():
                found.update(moment for moment, _ in history[_count_up_to(history, start) :])
        return sorted(found)

    def value(self, name: str, side: str, moment: int) -> tuple[Any, bool]:
        """The value that stands at a moment, and whether it is the name's first."""
        history = self.notes[name][side]
        count = _count_up_to(history, moment)
        if count == 0 or history[count - 1][1] is _GONE:
            raise NotYet
        return history[count - 1][1], count == 1


def _count_up_to(history: list[tuple[int, Any]], moment: int) -> int:
    return bisect_right(history, moment, key=lambda note: note[0])


class Moment(Scope):
    """What a claim's formula sees at one moment. It remembers what was asked of it."""

    def __init__(self, book: Rulebook, timeline: Timeline, moment: int) -> None:
        super().__init__(book)
        self.timeline, self.moment = timeline, moment
        self.read: list[tuple[str, str, bool]] = []
        """Each name, its side, and whether it still had its first value."""

    def find(self, name: str) -> Any:
        owners = self.timeline.notes.get(name, {})
        if name in self.timeline.sides:
            return Side(name)
        if len(owners) > 1 and "" not in owners:
            hint = "write " + " or ".join(f"{side}.{name}" for side in owners)
            raise RuleError(f'"{name}" could mean either side', hint=hint)
        if owners:
            return self._read(name, "" if "" in owners else next(iter(owners)))
        return name if name in self.book.characters else super().find(name)

    def known(self) -> list[str]:
        return [*self.timeline.notes, *self.timeline.sides, *super().known()]

    def of_side(self, side: str, name: str) -> Any:
        if side in self.timeline.notes.get(name, {}):
            return self._read(name, side)
        if side not in self.timeline.sides:
            return super().of_side(side, name)
        own = [name for name, owners in self.timeline.notes.items() if side in owners]
        raise RuleError(f'{side} has no "{name}" in this run', hint=did_you_mean(name, own))

    def _read(self, name: str, side: str) -> Any:
        value, is_first = self.timeline.value(name, side, self.moment)
        self.read.append((name, side, is_first))
        return value
