"""One text's statements beside its run, with what each judge of them needs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from ..agreement.facts import Certainty
from ..agreement.numbers import bound_on
from ..findings import JudgedClaim, Objection
from ..story import BLANK, ToldText
from ..timeline import Stretch
from .grammar import Statement, Thing
from .parsing import statements_of
from .run import RunFacts
from .words import Word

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
    def things(self) -> list[Thing]:
        """In the order of the text."""
        found = {thing for statement in self.statements for thing in statement.own_things()}
        return sorted(found, key=lambda thing: thing.words[0].start)

    def numbers_before(self, word: Word) -> Iterator[Thing]:
        """The claimed numbers that come before a word, the nearest first."""
        earlier = (one for one in reversed(self.things) if one.number and one.number.start < word.start)
        return (thing for thing in earlier if thing.claim)

    def numbers_in_sentence(self, statement: Statement) -> list[Thing]:
        near = (one for one in self.statements if one.sentence == statement.sentence)
        return [thing for one in near for thing in one.own_things() if thing.claim]

    def moment_of(self, statement: Statement) -> int:
        """The moment of the run that the text has reached."""
        start = statement.words[0].start if statement.words else 0
        earlier = (one for one in self.findings if one.claim.end <= start)
        moments = (
            min([*(r.moment for r in one.agreeing), *(m.said.moment for m in one.matches)], default=-1)
            for one in earlier
        )
        return max(moments, default=-1)

    def has(self, words: Iterable[Word], key: str) -> bool:
        """Whether one of a key's phrases is among these words, in any tense."""
        return self.vocabulary.phrases(key).within([word.stem for word in words])

    def is_nobody(self, thing: Thing) -> bool:
        """`nobody`, `neither knight` and `no damage`."""
        return any(word.text in self.vocabulary["nobody"] for word in thing.words[:1])

    def is_personal(self, thing: Thing) -> bool:
        """`he` or `you`, but not `it` or `that`."""
        return thing.pronoun in self.vocabulary.pronouns.keys() - self.vocabulary["the last number"]

    def is_hero(self, thing: Thing | None) -> bool:
        """In a rule with no sides, its numbers are those of the reader, or of whoever is named first."""
        if thing is None or thing.pronoun:
            return True
        names = (
            one.subject.words[0].text for one in self.statements if one.subject and one.subject.is_a_stranger
        )
        return thing.is_a_stranger and thing.words[0].text == next(names, "")

    def is_bounded(self, thing: Thing) -> bool:
        """`8 or more` and `at least 8`."""
        return thing.number is not None and bool(bound_on(self.story.pieces, thing.number.piece))

    def doubt(
        self,
        words: Iterable[Word],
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
