"""What one beat settles about its numbers: how each changed, what it was tested against, and who is ahead."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from ....engine.formulas.evaluate import unrolled
from ....engine.formulas.syntax import Call, Formula, Literal, Operation
from ....engine.formulas.values import ORDER, number
from ....engine.runtime.trace import CHANGE, GIVEN, STEP, Note, written
from ....engine.source.errors import RuleError
from ..agreement.terms import Terms
from ..agreement.working import amount_of
from ..thresholds import COUNTING_BOUNDS
from ..timeline import Noted, NotYet, OwnMoment, Stretch, name_claimed, name_with_side, winners_of
from .words import ProseWord


class Standing(NamedTuple):
    """A number for each side."""

    numbers: Mapping[str, float]
    sign: int = 1
    """-1 if the lowest is the best."""

    def merit_of(self, side: str) -> float:
        return self.sign * self.numbers[side]

    def __str__(self) -> str:
        if all(isinstance(number, bool) for number in self.numbers.values()):
            return f"{' and '.join(side for side, has_won in self.numbers.items() if has_won)} wins"
        return " and ".join(f"{side} has {written(number)}" for side, number in self.numbers.items())


class Movement(NamedTuple):
    name: str
    side: str
    old: float
    new: float

    @property
    def rise(self) -> float:
        return self.new - self.old

    def __str__(self) -> str:
        return f"{name_with_side(self.side, self.name)} goes from {self.old} to {self.new}"


class RuleTest(NamedTuple):
    """A comparison that the rule made. A part that is more than a name has an empty one."""

    left: str
    left_amount: float
    operator: str
    right: str
    right_amount: float


class RunFacts:
    def __init__(self, terms: Terms, stretch: Stretch) -> None:
        self.terms, self.stretch, self.vocabulary = terms, stretch, terms.vocabulary

    def amount_of(self, value: Any) -> float | None:
        return amount_of(value, self.terms.book.deck)

    def amounts(self, name: str, side: str = "") -> list[float]:
        """Each number that a name has in this beat. Without a side, those of all sides."""
        stretch = self.stretch
        owners = [one for one in stretch.notes.get(name, ()) if not side or one in (side, "")]
        found = (stretch.note_at(name, one, moment) for one in owners for moment in stretch.moments([name]))
        notes = (noted.note for noted in found if noted and not stretch.is_replaced(noted))
        return [amount for note in notes if (amount := self.amount_of(note.value)) is not None]

    @cached_property
    def _names(self) -> dict[tuple[str, ...], str]:
        """The run's numbers, by the stems of their names. A rule in Python has none."""
        stem = self.vocabulary.stem
        found = {
            tuple(map(stem, name.split("_"))): name
            for name in self.stretch.notes
            if "." not in name and self._holds_numbers(name)
        }
        for keys in self.vocabulary.same_values:
            if len(own := [found[key] for key in keys if key in found]) == 1:
                found |= dict.fromkeys(keys, own[0])
        return found

    def _holds_numbers(self, name: str) -> bool:
        notes = self.stretch.notes_named(name)
        return all(map(self._is_number, [note for note in notes if not _is_unmade(note)] or notes))

    def _is_number(self, note: Note) -> bool:
        return bool(note.kind) and type(note.value) is not tuple and self.amount_of(note.value) is not None

    def is_a_name(self, word: ProseWord) -> bool:
        return (word.stem,) in self._names

    def name_in(self, words: Sequence[ProseWord], *, is_whole: bool = False) -> str:
        """The last of the run's numbers that these words name. With `is_whole`, they must say no more."""
        stems = [word.stem for word in words if word.text not in self.vocabulary["plain adjectives"]]
        if is_whole:
            return self._names.get(tuple(stems), "")
        runs = (tuple(stems[start:end]) for end in range(len(stems), 0, -1) for start in range(end))
        return next((self._names[run] for run in runs if run in self._names), "")

    def name_within(self, word: ProseWord) -> str:
        """The number that a word is made from, as `outbids` and `bidder` are from `bid`."""
        stem = word.stem
        for prefix in self.vocabulary["comparing prefixes"]:
            stem = stem.removeprefix(prefix)
        for ending in self.vocabulary["doer endings"]:
            stem = self.vocabulary.stem(stem.removesuffix(ending))
        return self._names.get((stem,), "")

    def is_of_each_side(self, name: str) -> bool:
        return len(self.stretch.notes.get(name, {}).keys() - {""}) > 1

    def is_total(self, name: str) -> bool:
        """Whether the rules change it as play goes on, as they do health."""
        return name in self.terms.uses.totals and all(n.kind != STEP for n in self.stretch.notes_named(name))

    def is_harmful(self, name: str) -> bool:
        """Whether more of it is worse, as with stress."""
        return self.has_in_name(name, "harmful values")

    def is_a_duration(self, name: str) -> bool:
        """Whether the faster has less of it: it is called a time, or the lowest wins."""
        return self.merit_of(name) < 0 or self.has_in_name(name, "durations")

    def has_in_name(self, name: str, key: str) -> bool:
        return self.vocabulary.phrases(key).within([self.vocabulary.stem(word) for word in name.split("_")])

    @cached_property
    def changes(self) -> list[Movement]:
        """Those of this beat."""
        found = []
        for histories in self.stretch.notes.values():
            for (_, old), (moment, new) in (pair for one in histories.values() for pair in pairwise(one)):
                if new.kind == CHANGE and moment >= self.stretch.start:
                    amounts = self.amount_of(old.value), self.amount_of(new.value)
                    if amounts[0] is not None and amounts[1] is not None and amounts[0] != amounts[1]:
                        found.append(Movement(new.name, new.side, amounts[0], amounts[1]))
        return found

    def changes_of(self, name: str, side: str = "") -> list[Movement]:
        return [one for one in self.changes if one.name == name and (not side or one.side in (side, ""))]

    def never_changes(self, name: str, side: str = "") -> bool:
        """Whether it is a running total that has had one value since the example began."""
        notes = [note for note in self.stretch.notes_named(name) if not side or note.side in (side, "")]
        values = {(note.side, self.amount_of(note.value)) for note in notes}
        return bool(notes) and self.is_total(name) and len(values) == len({note.side for note in notes})

    def effects_of(self, name: str, amount: float) -> list[Movement]:
        """The changes that are made by this much of a value, or by less for want of more to take."""
        fed = [one for one in self.changes if one.name != name and self.terms.uses.depends(one.name, name)]
        is_direct = self.terms.uses.meet
        return [
            one
            for one in fed
            if abs(one.rise) == abs(amount) or (one.new == 0 < one.old < amount and is_direct(one.name, name))
        ]

    @cached_property
    def _formulas(self) -> list[tuple[Note, Formula]]:
        return [(note, note.formula) for note in self.stretch.own_notes() if note.formula]

    @cached_property
    def worked_out(self) -> list[tuple[Note, Formula]]:
        """Each part of this beat's formulas, but for those in a branch that was not taken."""
        parts = ((note, node) for note, formula in self._formulas for node in formula.walk())
        return [(note, node) for note, node in parts if node in note.parts or isinstance(node, Literal)]

    def signs_of(self, name: str) -> set[int]:
        """Whether the steps add a value (1), take it away (-1), or both."""
        found = (_signs(formula, name, 0) for note, formula in self._formulas if note.kind != CHANGE)
        return {sign for signs in found for sign in signs}

    def operations(self, operator: str) -> list[tuple[Note, Operation]]:
        """Those parts of `worked_out` that have this operator."""
        return [
            (note, n) for note, n in self.worked_out if isinstance(n, Operation) and n.operator == operator
        ]

    def is_taken_from(self, name: str, other: str) -> bool:
        """Whether one step subtracts the first from the second."""
        return any(
            name_claimed(n.left) == other and name_claimed(n.right) == name for _, n in self.operations("-")
        )

    @cached_property
    def tests(self) -> list[RuleTest]:
        found = []
        for note, formula in self._formulas:
            for operator, left, right in _comparisons(formula):
                values = (p.value if isinstance(p, Literal) else note.parts.get(p) for p in (left, right))
                ours, theirs = (None if value is None else self.amount_of(value) for value in values)
                if ours is not None and theirs is not None and operator in ORDER:
                    names = name_claimed(left) or "", name_claimed(right) or ""
                    found.append(RuleTest(names[0], ours, operator, names[1], theirs))
        return found

    def targets_of(self, name: str) -> list[float]:
        """The numbers that the rule compared a value with."""
        pairs = (((t.left, t.right_amount), (t.right, t.left_amount)) for t in self.tests)
        return [amount for pair in pairs for own, amount in pair if name and own == name]

    def is_target(self, name: str) -> bool:
        """Whether a roll is compared with it, as a whole or die by die."""
        limits = (right for _, formula in self._formulas for _, _, right in _comparisons(formula))
        return any(name_claimed(limit) == name for limit in limits)

    @cached_property
    def winners(self) -> set[str] | None:
        return winners_of(self.stretch)

    @cached_property
    def is_one_roll(self) -> bool:
        stretch = self.stretch
        return not stretch.has_turns and all(note.kind for _, note in stretch.every_note())

    def standings_in(self, name: str, since: int = -1) -> list[Standing]:
        """Each side's number, at each moment from `since` at which they all have one."""
        stretch, found = self.stretch, list[Standing]()
        for moment in self._moments([name], since):
            notes = {side: stretch.note_at(name, side, moment) for side in stretch.notes[name] if side}
            standing = {side: noted for side, noted in notes.items() if noted and self._stands(noted)}
            amounts = {s: self.amount_of(noted.note.value) for s, noted in standing.items()}
            table = {side: amount for side, amount in amounts.items() if amount is not None}
            found += [Standing(table)] * (len(table) == len(notes))
        return found

    def _stands(self, noted: Noted) -> bool:
        """In a whole game, a side's step stands until its next turn, but a choice must have been made."""
        is_kept = self.stretch.has_turns and not _is_unmade(noted.note)
        return is_kept or not self.stretch.is_replaced(noted)

    def scores_since(self, since: int) -> list[Standing]:
        """Like `standings_in`, for what ranks the sides."""
        stretch, found = self.stretch, list[Standing]()
        if stretch.ranking is None:
            return found
        formula, sign = stretch.ranking
        for moment in self._moments(formula.names(), since):
            with suppress(RuleError, NotYet):
                scopes = [OwnMoment(self.terms.book, stretch, moment, side) for side in self.terms.sides]
                table = {one.side: number(unrolled(formula, one), one.book.deck) for one in scopes}
                if not any(stretch.is_replaced(noted) for one in scopes for noted in one.read):
                    found.append(Standing(table, sign))
        return found

    def _moments(self, names: Iterable[str], since: int) -> list[int]:
        moments = self.stretch.moments(names)
        return moments[max(0, bisect_right(moments, since) - 1) :]

    @property
    def merit_of_score(self) -> int:
        """1 if the highest score wins, -1 if the lowest does, and 0 if no score ranks the sides."""
        return self.stretch.ranking[1] if self.stretch.ranking else 0

    def merit_of(self, name: str) -> int:
        """That of the score, for the score itself and what is added to it. Otherwise it is 0."""
        score = (self.stretch.ranking and name_claimed(self.stretch.ranking[0])) or ""
        is_in_one_roll = not self.stretch.has_turns and self.terms.uses.depends(score, name)
        return (
            self.merit_of_score if name == score or (is_in_one_roll and -1 not in self.signs_of(name)) else 0
        )


def against(changes: Sequence[Movement], way: int) -> str:
    """What happens instead, if every one of these changes goes the other way."""
    return str(changes[0]) if changes and all(change.rise * way < 0 for change in changes) else ""


def _is_unmade(note: Note) -> bool:
    """A whole game notes a secret choice as an empty given, until it is made."""
    return note.kind == GIVEN and note.value == ()


def _comparisons(formula: Formula) -> Iterator[tuple[str, Formula, Formula]]:
    for node in formula.walk():
        if isinstance(node, Operation) and node.operator in ORDER:
            yield node.operator, node.left, node.right
        elif isinstance(node, Call) and node.function in COUNTING_BOUNDS:
            yield node.function, node.arguments[0], node.arguments[-1]


def _signs(node: Formula, name: str, sign: int) -> Iterator[int]:
    """`sign` is 0 until the node is inside a sum."""
    if name_claimed(node) == name:
        yield from filter(None, [sign])
    elif isinstance(node, Operation) and node.operator in ("+", "-"):
        yield from _signs(node.left, name, sign or 1)
        yield from _signs(node.right, name, (sign or 1) * (1 if node.operator == "+" else -1))
    else:
        is_test = isinstance(node, Operation) and node.operator in (*ORDER, "==", "!=")
        yield from (one for part in node.parts for one in _signs(part, name, 0 if is_test else sign))
