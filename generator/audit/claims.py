"""Making each slip that an author might make in a text, to see whether the check objects."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import pairwise
from typing import Any

from msgspec import Struct

from ...engine.components.dice import Pool
from ...engine.runtime.trace import Slot, Unknown
from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded
from ...engine.source.places import Place, Text
from ..check.agreement.facts import Facts
from ..check.agreement.respelling import respelled
from ..check.agreement.sentences import keys_of
from ..check.agreement.working import numbers_in
from ..check.examples import passages_of
from ..check.findings import JudgedClaim
from ..check.passages import Passage
from ..check.story import span_of_words
from ..check.timeline import BEFORE
from ..check.wording.pieces import Sort
from ..check.wording.writing import Edit, edited, number_like
from ..common.problems import Severity
from ..load.game import Game
from ..model.examples import Example
from ..text.claims import ClaimKind
from .slips import chance_slips, near_misses, opposite, pieces_of, side_slips

_STATED = re.compile(r'==\s*("[^"]*"|\d+\b)')
_LOOSENING = re.compile(r"\b(?:or|not|if)\b")


class SlipKind(Enum):
    """Each has the words for it in the audit's report."""

    NEAR_MISS = "a near miss"
    OTHER_MOMENT = "a value from another moment"
    OTHER_NUMBER = "another of the run's numbers"
    OTHER_SIDE = "sides swapped"
    COPIED_BEAT = "a beat copied into the next"
    NEGATED = "a condition negated"


class ClaimEdit(Struct, frozen=True):
    place: Place | None
    before: str
    after: str
    is_caught: bool
    kind: SlipKind = SlipKind.NEAR_MISS
    hint: str = ""
    """How to tighten the claim, if the slip was missed."""
    severity: Severity = Severity.WRONG
    """Of a miss. In a format that only gives notice of such slips, the audit does no more."""


def audit_example(example: Example, game: Game) -> list[ClaimEdit]:
    """The example is played once. Each slip is then judged against the same run."""
    passages = passages_of(example, game)
    edits = [edit for passage in passages for edit in audit_passage(passage, passages)]
    return edits + [edit for pair in pairwise(passages) for edit in _copied(*pair)]


def audit_passage(passage: Passage, whole: Sequence[Passage] = ()) -> list[ClaimEdit]:
    """`whole` is every text of its example."""
    edits = []
    for finding in passage.findings:
        claim, seen = finding.claim, {str(passage.text)}
        for kind, edit in _Slips(finding, passage, whole or [passage]).all():
            if (text := edited(passage.text, [edit])) in seen:
                continue
            seen.add(text)
            start, end = min(edit.start, claim.start), max(edit.end, claim.end)
            before, after = passage.text[start:end], text[start : end + len(text) - len(passage.text)]
            is_caught = _objects(passage, text)
            if is_caught or not (claim.kind is ClaimKind.SENTENCE and _is_said(after, passage)):
                shown = (" ".join(words.split()) for words in (before, after))
                hint, severity = _hint(kind, finding), _severity(kind, passage)
                edits.append(
                    ClaimEdit(claim.place, next(shown), next(shown), is_caught, kind, hint, severity)
                )
    return edits


def _objects(passage: Passage, text: str) -> bool:
    try:
        return Passage(Text(text), passage.judge).count_of_faults > passage.count_of_faults
    except RuleError:
        return True


def _is_said(claim: str, passage: Passage) -> bool:
    """When the rule says those very words as well, they are no slip."""
    vocabulary = passage.judge.terms.vocabulary
    keys = [key for key in keys_of(claim.strip("[]"), vocabulary) if key != "a"]
    said = (
        [key for key in keys_of(str(one.sentence), vocabulary) if key != "a"]
        for one in passage.judge.stretch.said
    )
    is_pronoun = claim.strip("[]").split()[0].lower() in vocabulary.pronouns
    return any(keys == other or keys[is_pronoun:] == other[-len(keys) + is_pronoun :] for other in said)


def _severity(kind: SlipKind, passage: Passage) -> Severity:
    form = passage.judge.terms.game.format_at(passage.text)
    return form.false_claim if kind is SlipKind.NEAR_MISS else form.doubtful_claim


def _hint(kind: SlipKind, finding: JudgedClaim) -> str:
    formula = finding.claim.formula
    if kind is SlipKind.OTHER_SIDE:
        return "name the side in the claim's own clause, and no other side there"
    if kind is SlipKind.NEAR_MISS or not finding.agreeing or isinstance(finding.agreeing[0].value, bool):
        return "claim the value itself, with nothing else inside the brackets"
    if finding.is_last:
        return "claim a result of the beat before this, so that it can only mean the last value"
    if finding.agreeing[0].is_start:
        return f"write ({BEFORE}({formula})), which can only mean the starting value"
    return "end the beat here, so that this is its last value"


def _copied(source: Passage, target: Passage) -> Iterator[ClaimEdit]:
    """A text that is just as true of the next beat is no slip there."""
    if not source.findings or source.text == target.text or not source.judge.stretch.end:
        return
    try:
        copy = Passage(Text(source.text), target.judge)
    except RuleError:
        return
    said = {str(one.sentence) for one in target.judge.stretch.said}
    is_caught = copy.count_of_faults > source.count_of_faults
    if is_caught or not all(
        _is_unchanged(*pair, said) for pair in zip(source.findings, copy.findings, strict=True)
    ):
        words = [" ".join(one.text.split()) for one in (target, source)]
        hint, kind = "in the beat before, claim something that this beat changes", SlipKind.COPIED_BEAT
        yield ClaimEdit(target.text.place, words[0], words[1], is_caught, kind, hint, _severity(kind, target))


def _is_unchanged(old: JudgedClaim, new: JudgedClaim, said: set[str]) -> bool:
    if old.matches:
        return str(old.matches[0].said.sentence) in said
    return not old.agreeing or new.is_last or (old.agreeing[0].is_start and not old.is_last)


class _Slips:
    """The slips in one claim, as edits of its whole text."""

    def __init__(self, finding: JudgedClaim, passage: Passage, whole: Sequence[Passage]) -> None:
        self.finding, self.claim, self.passage, self.whole = finding, finding.claim, passage, whole
        self.terms, self.words = passage.judge.terms, finding.claim.words
        self.start, self.end = span_of_words(self.claim, passage.text)
        self.formula_start = passage.text.rfind(self.claim.formula, self.end, self.claim.end)
        self.reading = finding.agreeing[-1] if finding.agreeing else None
        book = self.terms.book
        rows = [key for table in book.tables.values() for key in table.rows if key[:1].isalpha()]
        self.names = [*book.characters, *rows]

    def all(self) -> Iterator[tuple[SlipKind, Edit]]:
        if self.claim.kind is ClaimKind.CHANCE:
            yield from self._in_words(SlipKind.NEAR_MISS, chance_slips(self.words, self.terms))
            return
        is_condition = self.reading is not None and isinstance(self.reading.value, bool)
        yield from self._in_words(SlipKind.OTHER_MOMENT, self._other_moments())
        yield from self._in_words(SlipKind.NEAR_MISS, near_misses(self.words, self.terms, self.names))
        yield from self._in_words(SlipKind.NEAR_MISS, self._other_words())
        yield from self._in_words(SlipKind.OTHER_NUMBER, iter(()) if is_condition else self._other_numbers())
        yield from self._in_words(SlipKind.OTHER_SIDE, side_slips(self.words, self.terms))
        yield from ((SlipKind.OTHER_SIDE, edit) for edit in self._other_owners())
        if is_condition:
            yield from self._of_condition()

    def _in_words(self, kind: SlipKind, edits: Iterator[Edit]) -> Iterator[tuple[SlipKind, Edit]]:
        return ((kind, _moved(edit, self.start)) for edit in edits)

    def _other_moments(self) -> Iterator[Edit]:
        """Every other value that the name has anywhere in the example."""
        reading, stretch = self.reading, self.whole[-1].judge.stretch
        if reading is None or isinstance(reading.value, bool) or "{{" in self.words:
            return
        values: list[Any] = (
            [one.value for one in self.finding.readings.found] if self.finding.readings else []
        )
        if len(reading.notes) == 1 and (note := reading.notes[0].note).value == reading.value:
            own = (one.note for one in stretch.every_note() if one.note.name == note.name)
            values += [
                one.value for one in own if one.side == note.side and not isinstance(one.value, Unknown)
            ]
        for value in values:
            if value != reading.value and (
                other := respelled(self.words, Facts(self.terms, value, reading.scope))
            ):
                yield Edit(0, len(self.words), other)

    def _other_words(self) -> Iterator[Edit]:
        """A printed card, a token or a table's result, changed for the next of its set."""
        said = (part for one in self.finding.matches[:1] for part in one.said.sentence.parts())
        values = [self.reading.value] if self.reading else [p.value for p in said if isinstance(p, Slot)]
        words = [one for value in values for one in (value if isinstance(value, tuple) else [value])]
        taken = {folded(one) for one in words if isinstance(one, str)}
        for word in (one for one in words if isinstance(one, str) and one not in self.terms.sides):
            others = [other for other in self.terms.alternatives(word) if folded(other) not in taken]
            if others and (found := re.search(rf"(?<!\w){re.escape(word)}(?!\w)", self.words)):
                yield Edit(*found.span(), others[0])

    def _other_numbers(self) -> Iterator[Edit]:
        stretch, deck = self.whole[-1].judge.stretch, self.terms.book.deck
        numbers = sorted({n for one in stretch.every_note() for n in numbers_in(one.note.value, deck)})
        pieces = [piece for piece in pieces_of(self.words, self.terms, self.names) if piece.is_firm_number]
        value = self.reading and self.reading.value
        # One die's face may be replaced by the total, and a card by its value, and still be true.
        true = numbers_in(value, deck)[:1] if isinstance(value, Pool | tuple) and len(pieces) == 1 else []
        for piece in pieces[-1:]:
            for number in (n for n in numbers if abs(n) != abs(piece.value) and n not in true):
                yield Edit(
                    piece.start, piece.end, number_like(piece, number, self.words, self.terms.vocabulary)
                )

    def _other_owners(self) -> Iterator[Edit]:
        """The side's name before the claim, or in its formula, changed for another's."""
        story, about = self.passage.story, self.finding.sides
        if self.reading is None or len(about) != 1 or self.reading.value in self.terms.sides:
            return
        (side,), start = about, story.range_of(self.claim).start
        stretch, notes = self.passage.judge.stretch, [noted.note for noted in self.reading.notes]
        for other in (one for one in self.terms.sides if one != side):
            theirs = [stretch.note_at(note.name, other, stretch.end) for note in notes]
            if not notes or all(
                one and one.note.value == note.value for one, note in zip(theirs, notes, strict=True)
            ):
                continue
            for index in range(story.clause_at(start).start, start):
                piece = story.pieces[index]
                if piece.sort is Sort.SIDE and piece.value == side and index not in story.claimed:
                    yield Edit(piece.start, piece.end, other)
            swapped = self.claim.formula.replace(f"{side}.", f"{other}.")
            is_swapped = swapped != self.claim.formula and not isinstance(self.reading.value, bool)
            if is_swapped and not self._is_true_of(swapped):
                yield self._in_formula(swapped)

    def _is_true_of(self, formula: str) -> bool:
        """Whether the same words state another formula's value, as when two different piles have one sum."""
        return Passage(Text(f"[{self.words}]({formula})"), self.passage.judge).findings[0].is_last

    def _of_condition(self) -> Iterator[tuple[SlipKind, Edit]]:
        formula = self.claim.formula
        yield SlipKind.NEGATED, self._in_formula(f"not ({formula})")
        if other := opposite(self.words):
            yield SlipKind.NEGATED, Edit(self.start, self.end, other)
        # A looser bound, or half of an `or`, may be just as true. Another side or number after == is not.
        for stated in () if _LOOSENING.search(formula) else _STATED.finditer(formula):
            offset = self.formula_start + stated.start(1)
            yield from (
                (SlipKind.NEAR_MISS, _moved(e, offset))
                for e in near_misses(stated[1], self.terms, self.names)
            )
            yield from ((SlipKind.OTHER_SIDE, _moved(e, offset)) for e in side_slips(stated[1], self.terms))

    def _in_formula(self, new: str) -> Edit:
        return Edit(self.formula_start, self.formula_start + len(self.claim.formula), new)


def _moved(edit: Edit, offset: int) -> Edit:
    return Edit(edit.start + offset, edit.end + offset, edit.new)
