"""A right number must not stand under the name of another of the rule's values."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from ...engine.runtime.trace import CHANGE, written
from ...engine.source.normalise import name_of
from .agreement.facts import Certainty
from .agreement.numbers import bound_on
from .agreement.working import Working
from .findings import JudgedClaim, Objection
from .story import ToldText
from .timeline import Stretch, name_claimed
from .wording.pieces import Form, Piece, Sort, sort_at, stems_of
from .wording.supposing import is_supposed

_LONGEST_LINK = 3  # words between a label and its number, as in `Guard is down to 2`


def noun_objection(finding: JudgedClaim, story: ToldText) -> Objection | None:
    reading = finding.agreeing[-1]
    stretch, name = reading.scope.stretch, name_claimed(reading.formula)
    numbers = [n for n in story.range_of(finding.claim) if story.pieces[n].sort is Sort.NUMBER]
    numbers = [n for n in numbers if story.pieces[n].is_firm_number] or numbers[:1] * (reading.value == 1)
    if name is None or name not in stretch.notes or len(numbers) != 1:
        return None
    nouns = _Nouns(name, story, stretch, is_start=reading.is_start)
    return nouns.of_label(numbers[0]) or nouns.of_unit(numbers[0])


def value_named(piece: Piece, story: ToldText, stretch: Stretch) -> str | None:
    """The number in the run that has this word for its name. A rule in Python has none."""
    vocabulary = story.terms.vocabulary
    if piece.sort is not Sort.WORD or vocabulary.phrases("plain nouns").ends(piece.stems):
        return None
    for name in stretch.notes:
        if (vocabulary.stem(name),) == piece.stems:
            notes = stretch.notes_named(name)
            return name if notes and all(n.kind and _is_number(n.value, story) for n in notes) else None
    return None


def _is_number(value: object, story: ToldText) -> bool:
    return (
        not isinstance(value, bool | str | tuple) and Working(value, story.terms.book.deck).amount is not None
    )


class _Nouns:
    """The words around the number of a claim whose formula is just `name`."""

    def __init__(self, name: str, story: ToldText, stretch: Stretch, *, is_start: bool) -> None:
        self.name, self.story, self.stretch, self.is_start = name, story, stretch, is_start
        self.pieces, self.vocabulary = story.pieces, story.terms.vocabulary

    def of_label(self, index: int) -> Objection | None:
        """`a Skill of 16` and `her Guard falls to 2` say what the Skill or the Guard is."""
        index, number = index - self._has_article(index), index
        for at in range(index - 2, max(-1, index - 2 - _LONGEST_LINK), -1):
            link = self.pieces[at + 1 : index]
            is_of = len(link) == 1 and link[0].text in self.vocabulary["of"]
            if not (is_of or self._is_phrase(link, "after a label")) or not self._starts_a_phrase(at):
                continue
            if not is_of and at > 1 and self.pieces[at - 2].text in self.vocabulary["prepositions"]:
                continue  # `The damage to her Guard is 3.`
            other = self._other_value(at, number)
            if other and (bound_on(self.pieces, number) or is_supposed(self.pieces, at, self.vocabulary)):
                return None  # `Damage of 5 or more` and `needs a damage of 5` tell a target.
            # `With the bonus, her skill is 14` may tell a step that is made from the skill.
            if other and (
                is_of or self._is_running_total() or not self.story.terms.uses.depends(self.name, other)
            ):
                return self._misnamed(at, other)
        return None

    def of_unit(self, index: int) -> Objection | None:
        """`4 Stamina` may be any amount that has to do with the Stamina, but not another running total."""
        at, uses = index + 1, self.story.terms.uses
        if self._is_phrase(self.pieces[at : at + 2], "before a unit"):
            at += 2
        if sort_at(self.pieces, at) is not Sort.WORD:
            return None
        after = self.pieces[at + 1 : at + 2]
        if after and value_named(after[0], self.story, self.stretch) == self.name:
            return None  # `2 skill points`
        unit = value_named(self.pieces[at], self.story, self.stretch)
        if unit and unit != self.name and (wrong_way := self._of_verb(index, unit)):
            return wrong_way
        other = self._other_value(at, index)
        if other is None or self.name not in uses or other not in uses:
            return None
        if uses.meet(self.name, other):
            return self._misnamed(at, other) if self._is_mixed_up(at, other) else None
        is_related = uses.depends(self.name, other) or uses.depends(other, self.name)
        return self._misnamed(at, other) if self._is_running_total() or not is_related else None

    def _is_mixed_up(self, at: int, other: str) -> bool:
        """Two values of one formula often share a unit, as in `stops [2](armour) damage`. These do not."""
        if is_supposed(self.pieces, at, self.vocabulary):
            return False
        is_left = any(piece.text in self.vocabulary["remaining"] for piece in self.pieces[at + 1 : at + 2])
        if self._is_running_total(other):
            lead_in = stems_of(self.pieces[max(0, at - 4) : at - 1])
            # `[5](damage) Guard left`, `is down to [5](damage) Guard`
            return is_left or self.vocabulary.phrases("before what remains").ends(lead_in)
        before = stems_of(self.pieces[max(0, at - 3) : at - 1])
        if self._is_running_total():  # `takes [1](guard) damage`
            return not self.is_start and self.vocabulary.phrases("dealing or taking").ends(before)
        # `[4](boxes) hits` and `[2](hits) boxes` have changed places.
        ends = (self.story.range_of(one).stop for one in self.story.claims if name_of(one.formula) == other)
        units = (piece for end in ends for piece in self.pieces[end : end + 1])
        return any(value_named(piece, self.story, self.stretch) == self.name for piece in units)

    def _is_running_total(self, name: str = "") -> bool:
        """Whether the rule changes a value, such as health. By default, it is the claimed one."""
        return any(note.kind == CHANGE for note in self.stretch.notes_named(name or self.name))

    def _of_verb(self, index: int, unit: str) -> Objection | None:
        """`gains 2 Stamina` is untrue of a beat in which Stamina only falls."""
        before = stems_of(self.pieces[max(0, index - 2) : index])
        gains, loses = (self.vocabulary.phrases(key).ends(before) for key in ("gaining", "giving up"))
        if not (gains or loses) or not self.story.terms.uses.meet(self.name, unit):
            return None
        stretch, steps = self.stretch, []
        for history in stretch.notes[unit].values():
            steps += [
                new.note.value - old.note.value
                for old, new in pairwise(history)
                if new.moment >= stretch.start
                and new.note.kind == CHANGE
                and type(old.note.value) is type(new.note.value) is int
            ]
        if not any(steps) or any(step > 0 if gains else step < 0 for step in steps):
            return None
        verb = self.pieces[index - 1]
        words = self.story.text.cut(verb.start, verb.end)
        message = f'the text says "{words}", but {unit} goes {"down" if gains else "up"} here'
        return Objection(message, "", Certainty.DOUBTFUL_WORDING, words)

    def _other_value(self, at: int, number: int) -> str | None:
        """The name that a word is, unless the claim's own name has that word or the number suits both."""
        other = value_named(self.pieces[at], self.story, self.stretch)
        if other is None or self.pieces[at].stems[0] in map(self.vocabulary.stem, self.name.split("_")):
            return None
        deck = self.story.terms.book.deck
        amounts = {Working(note.value, deck).amount for note in self.stretch.notes_named(other)}
        return None if {self.pieces[number].value, -self.pieces[number].value} & amounts else other

    def _misnamed(self, at: int, other: str) -> Objection:
        words = self.story.text.cut(self.pieces[at].start, self.pieces[at].end)
        standing = (noted.note for noted in self.stretch.standing(self.stretch.end))
        values = (
            f"{n.side}{'.' * bool(n.side)}{other} is {written(n.value)}" for n in standing if n.name == other
        )
        message = f'the text says "{words}", but this claim is about {self.name}'
        return Objection(message, ", ".join(values), Certainty.DOUBTFUL_WORDING, words)

    def _has_article(self, index: int) -> bool:
        return index > 0 and self.pieces[index - 1].form is Form.ARTICLE

    def _is_phrase(self, pieces: Sequence[Piece], key: str) -> bool:
        stems = stems_of(pieces)
        return 0 < self.vocabulary.phrases(key).length_at(stems) == len(stems)

    def _starts_a_phrase(self, at: int) -> bool:
        """In `an effective skill` and `the loss of Guard`, the word is only part of the label."""
        if at == 0 or self.pieces[at - 1].sort in (Sort.STOP, Sort.COMMA, Sort.AND, Sort.POSSESSIVE):
            return True
        return self.pieces[at - 1].text in self.vocabulary.determiners
