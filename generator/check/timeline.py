"""A trace, indexed by moment. A moment is an event's position in the trace."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from msgspec import Struct

from ...engine.formulas.scope import Scope
from ...engine.formulas.syntax import Attribute, Formula, Name
from ...engine.formulas.values import is_yes_or_no, truth
from ...engine.procedures.game import GameRule
from ...engine.procedures.rule import StepRule
from ...engine.runtime.rule import Rule
from ...engine.runtime.rulebook import Rulebook
from ...engine.runtime.trace import GIVEN, NOBODY, STEP, Again, Event, Note, Sentence, Side, written
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.normalise import name_of

BEFORE = "before"
_GONE = object()


class NotYet(Exception):
    """A name has no value at this moment."""


class Noted(NamedTuple):
    moment: int
    note: Note


class Said(NamedTuple):
    moment: int
    sentence: Sentence


class Timeline:
    """Every note of one example, beat after beat."""

    def __init__(self) -> None:
        self.length = 0
        self.notes: dict[str, dict[str, list[Noted]]] = {}
        """By name, then by side."""
        self.sides: dict[str, None] = {}
        self.said: list[Said] = []
        self.restarts: list[int] = []
        """The moments at which a tie was played again."""

    def add_beat(self, events: Iterable[Event]) -> None:
        for moment, event in enumerate(events, self.length):
            self.length = moment + 1
            if isinstance(event, Note):
                self._add(moment, event)
            elif isinstance(event, Sentence):
                self.said.append(Said(moment, event))
            elif isinstance(event, Again):
                self.restarts.append(moment)
                for note in (Note(name, _GONE, side) for side in event.sides for name in event.names):
                    self._add(moment, note)

    def _add(self, moment: int, note: Note) -> None:
        self.notes.setdefault(note.name, {}).setdefault(note.side, []).append(Noted(moment, note))
        if note.side:
            self.sides[str(note.side)] = None

    def since(self, start: int, rule: Rule, rule_name: str) -> Stretch:
        """The beat that began at `start`, as it stands now. Later beats do not change it."""
        notes = {name: {s: list(own) for s, own in sides.items()} for name, sides in self.notes.items()}
        restarts = tuple(moment for moment in self.restarts if moment >= start)
        told = notes, tuple(self.sides), tuple(self.said), restarts
        of_rule = rule.is_input, isinstance(rule, GameRule), _ranking_of(rule), rule_name
        return Stretch(start, self.length, *told, *of_rule)


class Stretch(Struct, frozen=True, eq=False, dict=True):
    """The moments of one beat, from `start` up to `end`, with all that was noted and said until then."""

    start: int = 0
    end: int = 0
    notes: Mapping[str, Mapping[str, list[Noted]]] = {}
    sides: tuple[str, ...] = ()
    ever_said: tuple[Said, ...] = ()
    restarts: tuple[int, ...] = ()
    is_input: Callable[[str], bool] = lambda name: False
    has_turns: bool = False
    """Whether it is a beat of a whole game."""
    ranking: tuple[Formula, int] | None = None
    """The score that ranks the sides, with 1 if the highest wins and -1 if the lowest does."""
    rule_name: str = ""

    @cached_property
    def flags(self) -> dict[str, bool]:
        """The yes-or-no givens and steps that have one value throughout the beat, for every side."""
        values: dict[str, set[bool | None]] = {}
        for note in self.own_notes():
            if note.kind in (STEP, GIVEN) and "." not in note.name:
                values.setdefault(note.name, set()).add(
                    truth(note.value) if is_yes_or_no(note.value) else None
                )
        return {name: True in own for name, own in values.items() if own in ({True}, {False})}

    @cached_property
    def said(self) -> tuple[Said, ...]:
        return tuple(said for said in self.ever_said if said.moment >= self.start)

    def every_note(self) -> Iterator[Noted]:
        histories = (history for sides in self.notes.values() for history in sides.values())
        return (noted for history in histories for noted in history if noted.note.value is not _GONE)

    def own_notes(self) -> Iterator[Note]:
        """Those that were made in this beat."""
        return (note for moment, note in self.every_note() if moment >= self.start)

    def notes_named(self, name: str) -> list[Note]:
        """Every note of one name, whichever side it belongs to."""
        notes = (noted.note for history in self.notes.get(name, {}).values() for noted in history)
        return [note for note in notes if note.value is not _GONE]

    def standing(self, moment: int) -> Iterator[Noted]:
        """The note that gives each name its value at a moment."""
        found = (self.note_at(name, side, moment) for name, sides in self.notes.items() for side in sides)
        return filter(None, found)

    def moments(self, names: Iterable[str]) -> list[int]:
        """The moment before the beat, and each moment in it at which one of these names is noted."""
        found = {self.start - 1}
        for name in names:
            for history in self.notes.get(name, {}).values():
                found.update(noted.moment for noted in history[_count_up_to(history, self.start - 1) :])
        return sorted(found)

    def note_at(self, name: str, side: str, moment: int) -> Noted | None:
        history = self.notes.get(name, {}).get(side, [])
        count = _count_up_to(history, moment)
        return history[count - 1] if count and history[count - 1].note.value is not _GONE else None

    def opening(self, name: str, side: str) -> Noted | None:
        """The note that holds a name's value when the beat began."""
        if stated := self._stated(name, side):
            return stated
        first, carried = self._first_in_beat(name, side), self.note_at(name, side, self.start - 1)
        if first is None or first.note.kind:
            return first if first and first.note.kind == GIVEN else carried
        if any(first.moment < restart for restart in self.restarts) and not self.is_input(name):
            return carried
        # A rule in Python does not say which notes are givens.
        is_restated = self.is_input(name) and not (self.said and self.said[0].moment < first.moment)
        return first if carried is None or is_restated else carried

    def is_replaced(self, noted: Noted) -> bool:
        """Whether a note is an earlier beat's, of a step or a given that this beat has anew."""
        if stated := self._stated(noted.note.name, noted.note.side):
            # A whole game notes each side's secret choices and steps as empty givens, until they are made.
            history = self.notes[noted.note.name][noted.note.side]
            is_made_anew = noted is stated and any(
                later.note.kind == STEP for later in history[_count_up_to(history, stated.moment) :]
            )
            return is_made_anew or noted.moment < stated.moment
        first = self._first_in_beat(noted.note.name, noted.note.side)
        return noted.moment < self.start and first is not None and first.note.kind in (GIVEN, STEP)

    def _stated(self, name: str, side: str) -> Noted | None:
        """A whole game notes a given again after its set-up, if the example states it. That is its start."""
        history = self.notes.get(name, {}).get(side, []) if self.has_turns else []
        own = history[_count_up_to(history, self.start - 1) :]
        return next((noted for noted in reversed(own) if noted.note.kind == GIVEN), None)

    def _first_in_beat(self, name: str, side: str) -> Noted | None:
        history = self.notes.get(name, {}).get(side, [])
        count = _count_up_to(history, self.start - 1)
        return history[count] if count < len(history) else None


def _ranking_of(rule: Rule) -> tuple[Formula, int] | None:
    if isinstance(rule, GameRule):
        return next(((one.score, one.sign) for one in rule.plan.procedure.rankings), None)
    contest = rule.plan.contest if isinstance(rule, StepRule) else None
    return (contest.score, 1 if contest.highest_wins else -1) if contest else None


def _count_up_to(history: list[Noted], moment: int) -> int:
    return bisect_right(history, moment, key=lambda noted: noted.moment)


class Moment(Scope):
    """What a claim's formula sees at one moment. It remembers the notes that were read."""

    def __init__(self, book: Rulebook, stretch: Stretch, moment: int) -> None:
        super().__init__(book)
        self.stretch, self.moment = stretch, moment
        self.read: list[Noted] = []

    def find(self, name: str) -> Any:
        owners = self.stretch.notes.get(name, {})
        if name in self.stretch.sides:
            return Side(name)
        if len(owners) > 1 and "" not in owners:
            hint = "write " + " or ".join(f"{side}.{name}" for side in owners)
            raise RuleError(f'"{name}" could mean either side', hint=hint)
        if owners:
            return self._read(name, "" if "" in owners else next(iter(owners)))
        return name if name in self.book.characters else super().find(name)

    def known(self) -> list[str]:
        return [*self.stretch.notes, *self.stretch.sides, *super().known()]

    def of_side(self, side: str, name: str) -> Any:
        if side in self.stretch.notes.get(name, {}):
            return self._read(name, side)
        if side not in self.stretch.sides:
            return super().of_side(side, name)
        own = [name for name, owners in self.stretch.notes.items() if side in owners]
        raise RuleError(f'{side} has no "{name}" in this run', hint=did_you_mean(name, own))

    def _read(self, name: str, side: str) -> Any:
        noted = self.note_of(name, side)
        self.read.append(noted)
        return noted.note.value

    def note_of(self, name: str, side: str) -> Noted:
        if noted := self.stretch.note_at(name, side, self.moment):
            return noted
        raise NotYet


class OwnMoment(Moment):
    """What one side's own formula sees: a bare name is that side's."""

    def __init__(self, book: Rulebook, stretch: Stretch, moment: int, side: str) -> None:
        super().__init__(book, stretch, moment)
        self.side = side

    def find(self, name: str) -> Any:
        is_own = self.side in self.stretch.notes.get(name, {})
        return self._read(name, self.side) if is_own else super().find(name)


class Beginning(Moment):
    """What `before(…)` sees: each name's value when the beat began."""

    def note_of(self, name: str, side: str) -> Noted:
        if noted := self.stretch.opening(name, side):
            return noted
        raise RuleError(f'"{name}" had no value when this beat began', hint="leave out `before`")


def name_claimed(formula: Formula) -> str | None:
    """`health`, for the formulas `health`, `Ann.health` and `before(Ann.health)`."""
    if not isinstance(formula, Name | Attribute):
        return None
    found = re.fullmatch(rf"{BEFORE}\((?:[^()]*\.)?(\w+)\)|[^()]*", formula.name)
    return found and name_of(found[1] or found[0])


def name_with_side(side: str, name: str) -> str:
    """The name as a claim writes it: `ada.health`, or just `health` if it belongs to no side."""
    return f"{side}.{name}" if side else name


def state_of(notes: Iterable[Noted]) -> str:
    """`ada.health is 3, pot is 5`, for a message."""
    told = (f"{name_with_side(note.side, note.name)} is {written(note.value)}" for _, note in notes)
    return ", ".join(dict.fromkeys(told))


def winners_of(stretch: Stretch) -> set[str] | None:
    """The sides that have won by the end of the beat, or None if that is not settled."""
    noted = stretch.note_at("winner", "", stretch.end)
    if noted is None or not isinstance(winner := noted.note.value, str):
        return None
    teams = {side: stretch.note_at("team", side, stretch.end) for side in stretch.sides}
    found = {side for side, team in teams.items() if winner in (side, team and team.note.value)}
    return found if found or winner == NOBODY else None
