"""An example's text as its reader meets it: sentences and clauses, with the claims' words in place."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cached_property

from ...engine.source.normalise import plain
from ...engine.source.places import Text
from ..text.claims import FORMULA, Claim
from .agreement.terms import Terms
from .wording.pieces import Piece, Sort, of_sort, sort_at

BLANK = "\0"
CLAIM_MARK = "¤"
"""Stands where a claim was, in the text outside the claims."""


def blanked(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """The text without these runs of characters. It keeps its length, and so its places."""
    pieces, done = [], 0
    for start, end in sorted(spans):
        if end > done:
            pieces += [text[done:start], BLANK * (end - max(start, done))]
            done = end
    return "".join([*pieces, text[done:]])


def span_of_words(claim: Claim, text: str) -> tuple[int, int]:
    start = text.index(claim.words, claim.start + 1)
    return start, start + len(claim.words)


class ToldText:
    """Clauses, sentences and claims are ranges of indexes into `pieces`."""

    def __init__(self, text: Text, claims: Sequence[Claim], terms: Terms, named_before: Sequence[str] = ()):
        """`named_before` are the sides of the last sentence of the beat before."""
        self.text, self.terms, self.named_before = text, terms, list(named_before)
        self.claims = claims
        self._spans = {claim: span_of_words(claim, text) for claim in claims}
        targets = [(end, claim.end) for claim, (_, end) in self._spans.items()]
        formulas = [found.span() for found in FORMULA.finditer(text)]
        self.shown = blanked(text, [*targets, *formulas]) if claims else str(text)

    @cached_property
    def pieces(self) -> Sequence[Piece]:
        return self.terms.lexicon.read(plain(self.shown).replace(BLANK, " "))

    @cached_property
    def _starts(self) -> list[int]:
        return [piece.start for piece in self.pieces]

    def range_of(self, claim: Claim) -> range:
        start, end = self._spans[claim]
        return range(bisect_left(self._starts, start), bisect_left(self._starts, end))

    def within(self, indexes: range) -> Sequence[Piece]:
        return self.pieces[indexes.start : indexes.stop]

    def sides_in(self, indexes: range) -> list[str]:
        return [piece.value for piece in of_sort(self.within(indexes), Sort.SIDE)]

    @cached_property
    def claimed(self) -> set[int]:
        return {index for claim in self._spans for index in self.range_of(claim)}

    @cached_property
    def _sentence_starts(self) -> list[int]:
        return [0, *(n + 1 for n, piece in enumerate(self.pieces) if piece.sort is Sort.STOP)]

    @cached_property
    def _clause_starts(self) -> list[int]:
        pieces, words = self.pieces, self.terms.vocabulary["clause words"]
        starts = set(self._sentence_starts)
        for index, piece in enumerate(pieces):
            is_pair = sort_at(pieces, index - 1) is sort_at(pieces, index + 1) is Sort.SIDE
            is_pair = is_pair and piece.sort is Sort.AND and index - 1 in starts
            if (
                index not in self.claimed
                and not is_pair
                and (piece.sort is Sort.COMMA or piece.text in words)
            ):
                starts.add(index + 1)
        return sorted(starts)

    def sentence_at(self, index: int) -> range:
        return self._around(self._sentence_starts, index)

    def clause_at(self, index: int) -> range:
        return self._around(self._clause_starts, index)

    def _around(self, starts: list[int], index: int) -> range:
        after = bisect_left(starts, index + 1)
        return range(starts[after - 1], starts[after] if after < len(starts) else len(self.pieces))

    def sides_of_sentence_before(self, index: int) -> list[str]:
        """A sentence that names nobody carries on with the sides of the one before it."""
        start = self.sentence_at(index).start
        while start:
            sentence = self.sentence_at(start - 1)
            if named := self.sides_in(sentence):
                return named
            start = sentence.start
        return self.named_before

    def sides_of_last_clause(self, index: int) -> list[str]:
        """Those of the nearest clause that names any, before `index` and in its sentence."""
        start = self.sentence_at(index).start
        while index > start:
            clause = range(self.clause_at(index - 1).start, index)
            if (named := self.sides_in(clause)) and not self._is_aside(clause, start):
                return named
            index = clause.start
        return []

    def side_called_first(self, index: int) -> list[str]:
        """In `She rolls a 2 and wins`, the side whose pronoun starts the sentence, if no other follows."""
        before = [piece.text for piece in self.pieces[self.sentence_at(index).start : index]]
        called = {side for word in before if (side := self.terms.side_called(word))}
        is_subject = bool(before) and before[0] in self.terms.vocabulary.pronouns.values()
        return list(called) if is_subject and called == {self.terms.side_called(before[0])} else []

    def _is_aside(self, clause: range, sentence_start: int) -> bool:
        """The middle of `Heron, facing Otter, rolls` leaves the subject as it was."""
        vocabulary, first = self.terms.vocabulary, self.pieces[clause.start]
        is_between_commas = (
            sort_at(self.pieces, clause.start - 1) is self.pieces[clause[-1]].sort is Sort.COMMA
        )
        is_led = first.text in vocabulary["who"] | vocabulary["prepositions"] or first.text.endswith(
            tuple(vocabulary["endings of an aside"])
        )
        return is_between_commas and is_led and bool(self.sides_in(range(sentence_start, clause.start)))

    @property
    def sides_at_the_end(self) -> list[str]:
        end = len(self.pieces)
        return self.sides_in(self.sentence_at(end)) or self.sides_of_sentence_before(end)
