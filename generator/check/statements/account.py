"""One text's statements beside its run, with what each judge of them needs."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from ..agreement.facts import Certainty
from ..agreement.numbers import bound_on
from ..findings import JudgedClaim, Objection
from ..story import BLANK, ToldText
from ..timeline import Stretch
from ..wording.pieces import PAUSES, stems_of
from .grammar import Statement, Thing
from .parsing import statements_of
from .run import RunFacts
from .words import ProseWord

_NUMBERS_IN_MIND = 8
_STATEMENTS_IN_MIND = 20
_WITHOUT_BRACKETS = dict.fromkeys(map(ord, f"[*{BLANK}"))


class Doubt(NamedTuple):
    objection: Objection
    claims: Sequence[JudgedClaim]
    """Those among the words in doubt."""


class Account:
    def __init__(self, story: ToldText, findings: Sequence[JudgedClaim], stretch: Stretch) -> None:
        self.story, self.findings, self.terms = story, findings, story.terms
        self.run = RunFacts(story.terms, stretch)
        self.vocabulary = self.run.vocabulary
        self.statements = statements_of(story, findings, self.run)

    @cached_property
    def numbers(self) -> list[Thing]:
        """The things that hold a claimed number, in the order of the text."""
        found = {thing for statement in self.statements for thing in statement.own_things() if thing.claim}
        return sorted(found, key=_start_of_number)

    def numbers_before(self, word: ProseWord) -> list[Thing]:
        """Those that a reader still has in mind at a word, the nearest first."""
        end = bisect_left(self.numbers, word.start, key=_start_of_number)
        return self.numbers[max(0, end - _NUMBERS_IN_MIND) : end][::-1]

    def sentence_of(self, statement: Statement) -> list[Statement]:
        """The statements of its sentence. In a very long one, only the nearest."""
        index = self._indexes[statement]
        near = self.statements[max(0, index - _STATEMENTS_IN_MIND) : index + _STATEMENTS_IN_MIND]
        return [one for one in near if one.sentence == statement.sentence]

    @cached_property
    def _indexes(self) -> dict[Statement, int]:
        return {statement: index for index, statement in enumerate(self.statements)}

    def numbers_in_sentence(self, statement: Statement) -> list[Thing]:
        return [thing for one in self.sentence_of(statement) for thing in one.own_things() if thing.claim]

    def moment_of(self, statement: Statement) -> int:
        """The moment of the run that the text has reached."""
        told = bisect_right(self.findings, statement.words[0].start, key=lambda one: one.claim.end)
        return self._moments_reached[told]

    @cached_property
    def _moments_reached(self) -> list[int]:
        """Before the first claim, and after each."""
        moments = (
            min(
                [*(one.moment for one in told.agreeing), *(one.said.moment for one in told.matches)],
                default=-1,
            )
            for told in self.findings
        )
        return list(accumulate(moments, max, initial=-1))

    def looks_back(self, statement: Statement) -> bool:
        """`Bo has led` does, and so does `Bo led` in a text that is told in the present."""
        verb = statement.verb
        has_subject = statement.subject is not None and (statement.is_relative or not statement.carried)
        is_past = (
            has_subject
            and verb.is_finite
            and any(self.vocabulary.is_past(word.text) for word in verb.words[:1])
        )
        return verb.is_earlier or (is_past and self._is_told_in_present)

    @cached_property
    def _is_told_in_present(self) -> bool:
        verbs = (one.verb.words[0].text for one in self.statements if one.verb.words and one.verb.is_finite)
        return any(
            self.vocabulary.has_ending(verb, "plural endings") and not self.vocabulary.is_past(verb)
            for verb in verbs
        )

    def has(self, words: Iterable[ProseWord], key: str) -> bool:
        """Whether one of a key's phrases is among these words, in any tense."""
        return self.vocabulary.phrases(key).within([word.stem for word in words])

    def says_next(self, word: ProseWord, key: str) -> bool:
        """Whether one of a key's phrases follows a word, and ends its clause."""
        rest = self.story.within(range(word.piece + 1, self.story.clause_at(word.piece).stop))
        stems = stems_of(piece for piece in rest if piece.sort not in PAUSES)
        return 0 < len(stems) == self.vocabulary.phrases(key).length_at(stems)

    def other_score(self, statement: Statement, thing: Thing) -> Thing | None:
        """The 6 of `wins 12 to 6`, given the 12."""
        other = statement.linked(self.vocabulary["between scores"])
        return other if other and other.name == thing.name else None

    def is_nobody(self, thing: Thing) -> bool:
        """`nobody`, `neither knight` and `no damage`."""
        return any(word.text in self.vocabulary["nobody"] for word in thing.words[:1])

    def is_personal(self, thing: Thing) -> bool:
        """`he` or `you`, but not `it` or `that`."""
        return thing.pronoun in self.vocabulary.pronouns.keys() - self.vocabulary["the last number"]

    def is_hero(self, thing: Thing | None) -> bool:
        """Whether the numbers of a rule with no sides are this person's.

        They are the reader's, those of whoever is named first, and those of a `she` who has a running total.
        """
        if thing is None or thing.pronoun in self.vocabulary["the reader"]:
            return True
        if thing.pronoun:
            holders = self._pronouns_with_totals
            return (
                {self.vocabulary.pronouns.get(thing.pronoun)} == holders
                if holders
                else bool(self._first_name) and thing.pronoun not in self.vocabulary["plural pronoun"]
            )
        return thing.is_a_stranger and thing.words[0].text == self._first_name

    @cached_property
    def _pronouns_with_totals(self) -> set[str | None]:
        holding = (
            one for one in self.statements if any(self.run.is_total(thing.name) for thing in one.things)
        )
        things = (thing for one in holding for thing in (one.subject, *one.things) if thing)
        words = {thing.pronoun or thing.owning_pronoun for thing in things} - self.vocabulary[
            "the last number"
        ]
        return {self.vocabulary.pronouns.get(word) for word in words} - {None}

    @cached_property
    def _first_name(self) -> str:
        subjects = (one.subject for one in self.statements if one.subject and one.subject.is_a_stranger)
        return next((subject.words[0].text for subject in subjects), "")

    def is_bounded(self, thing: Thing) -> bool:
        """`8 or more` and `at least 8`."""
        return thing.number is not None and bool(bound_on(self.story.pieces, thing.number.piece))

    def doubt(
        self,
        words: Iterable[ProseWord],
        reason: str,
        hint: str = "",
        certainty: Certainty = Certainty.DOUBTFUL_WORDING,
    ) -> Doubt:
        """Quotes the text from the first of the words to the last, and says what is so instead."""
        words = sorted(words, key=lambda word: word.start)
        start, end = words[0].start, max(word.end for word in words)
        shown = self.story.shown[start:end].translate(_WITHOUT_BRACKETS)
        message = f'the text says "{shown}", but {reason}'
        objection = Objection(message, hint, certainty, self.story.text.cut(start, end))
        return Doubt(
            objection, [one for one in self.findings if one.claim.start < end and start < one.claim.end]
        )


def _start_of_number(thing: Thing) -> int:
    return thing.number.start if thing.number else 0
