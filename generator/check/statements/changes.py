"""Statements that a value rises, falls or stays, as in `her Guard drops to [2]`."""

from __future__ import annotations

from collections.abc import Iterator

from ....engine.runtime.trace import written
from ..agreement.working import DIFFERENCE, ONE_OF, SUM, working_of
from ..wording.pieces import Form
from .account import Account, Doubt
from .amounts import fault_in_direction, fault_in_size, way_of
from .grammar import Statement, Thing
from .meanings import Act
from .run import against

_MOVING = {Act.RISE: 1, Act.FALL: -1, Act.IMPROVE: 1, Act.WORSEN: -1}


def doubt_changes(account: Account, statement: Statement) -> Iterator[Doubt]:
    if statement.means(*_MOVING, Act.STAY) and not statement.is_denied:
        judge = _ChangeJudge(account, statement)
        if reason := judge.fault_in_stay() if statement.means(Act.STAY) else judge.fault_in_move():
            yield account.doubt(statement.words, reason)


class _ChangeJudge:
    """Each method returns what is so instead, or nothing if the statement may be true."""

    def __init__(self, account: Account, statement: Statement) -> None:
        self.account, self.statement, self.run = account, statement, account.run
        self.start = statement.linked(account.vocabulary["changing from"])
        self.end = statement.linked(account.vocabulary["arrows"])
        self.moved = next(reversed(statement.objects), statement.subject) or Thing()
        """The `Guard` of `her Guard falls` and of `that cuts her Guard`."""

    def fault_in_move(self) -> str:
        run, start, end, moved = self.run, self.start, self.end, self.moved
        named = run.name_in(moved.label, is_whole=True)
        way = way_of(self.statement, _MOVING, (end.name if end else "") or named, run)
        if self.statement.verb.is_earlier and not (end and end.claim):
            return ""
        if not way or any(map(self._is_a_place, filter(None, (start, end)))):
            return ""
        if start and end and start.amount is not None and end.amount is not None:
            return _fault_between(start.amount, end.amount, way) or self._fault_in_start(start, end)
        by = self.statement.linked(self.account.vocabulary["by an amount"])
        if by and (reason := self._fault_in_step(by, way, named)):
            return reason
        if end and end.claim:
            return (
                self._fault_in_total(end, way) if run.is_total(end.name) else self._fault_in_result(end, way)
            )
        if start and start.claim:
            return against(run.changes_of(start.name, start.claimed_side), way)
        return "" if moved.number else against(run.changes_of(named, moved.owner), way)

    def _fault_in_start(self, start: Thing, end: Thing) -> str:
        """`rise from [4](food) to [6](rations)` is untrue unless the rations were once 4."""
        changes = self.run.changes_of(end.name, end.claimed_side)
        has_been = start.amount in self.run.amounts(end.name, end.claimed_side)
        is_its_step = start.name and self.run.effects_of(start.name, start.amount or 0)
        return str(changes[0]) if changes and is_its_step and not has_been else ""

    def _fault_in_step(self, by: Thing, way: int, named: str) -> str:
        side = self.moved.owner or self.moved.side
        size = fault_in_size(self.run, by) if named in ("", by.name) else ""
        return size or fault_in_direction(self.run, self.statement, by, way, named, side)

    def _is_a_place(self, thing: Thing) -> bool:
        """A place in a race may well rise to first."""
        return thing.number is not None and self.account.story.pieces[thing.number.piece].form is Form.ORDINAL

    def _fault_in_total(self, end: Thing, way: int) -> str:
        changes = self.run.changes_of(end.name, end.claimed_side)
        if changes:
            return against([change for change in changes if change.new == end.amount], way)
        # `is down to 3` may tell how the beat starts, and so may `fell to 3` before any other number.
        is_first = not self.account.numbers_before(end.words[0])
        is_past = not any(
            self.account.vocabulary.has_ending(w.text, "plural endings")
            for w in self.statement.verb.words[-1:]
        )
        is_start = self.statement.means(Act.BE) or self.statement.verb.is_earlier or (is_first and is_past)
        return "" if is_start or (is_past and self.run.stretch.start) else f"{end.name} does not change"

    def _fault_in_result(self, end: Thing, way: int) -> str:
        """`her Charm lifts that to 9` is about a number that went into the 9."""
        assert end.reading is not None and end.amount is not None
        working = working_of(end.reading.formula, end.reading.value, end.reading.scope)
        if self.moved.claim:
            starts = [self.moved.amount]
        elif self.moved.pronoun in self.account.vocabulary["the last number"]:
            earlier = (
                one for one in self.account.numbers_before(end.words[0]) if one is not self.statement.subject
            )
            starts = [one.amount for one in earlier]
        else:
            while working.joint == ONE_OF and (
                same := [p for p in working.parts if p.amount == working.amount]
            ):
                working = same[0]
            starts = [part.amount for part in working.parts[:1] if working.joint in (SUM, DIFFERENCE)]
        parts = [part.amount for part in working.walk()][1:]
        faults = [_fault_between(one, end.amount, way) for one in starts if one is not None and one in parts]
        return faults[0] if faults and all(faults) else ""

    def fault_in_stay(self) -> str:
        """`stays at 3` is untrue of a value that has just become 3."""
        end = self.statement.linked(self.account.vocabulary["staying at"])
        if end is None or not end.claim or self.run.stretch.has_turns or self.statement.is_relative:
            return ""
        changes = self.run.changes_of(end.name, end.claimed_side)
        is_named = self.run.name_in(self.moved.label) == end.name or not end.unit
        return (
            str(changes[-1]) if changes and is_named and all(one.old != end.amount for one in changes) else ""
        )


def _fault_between(start: float, end: float, way: int) -> str:
    return f"it goes from {written(start)} to {written(end)}" if (end - start) * way < 0 else ""
