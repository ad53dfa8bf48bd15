"""Outcomes and cards that are named outside any claim."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from ...engine.runtime.trace import STEP
from ...engine.source.normalise import folded
from ..common.problems import Severity
from .agreement.cards import cards_in, is_among
from .agreement.facts import Certainty
from .agreement.mentions import is_unit
from .agreement.terms import Terms
from .findings import JudgedClaim
from .story import CLAIM_MARK
from .timeline import Stretch
from .wording.pieces import PAUSES, Piece, Sort, follows_does_not, is_denied, sort_at
from .wording.supposing import is_asserted, is_only_possible, is_supposed


class NamedResults:
    """Each method takes the pieces of the text outside the claims, and the index of one."""

    def __init__(self, terms: Terms, stretch: Stretch, findings: Sequence[JudgedClaim]) -> None:
        self.terms, self.vocabulary, self.stretch = terms, terms.vocabulary, stretch
        numbers = (f for f in findings if f.readings and any(type(r.value) is int for r in f.readings.found))
        self.numbers = {finding.claim.start for finding in numbers}
        events = (finding.chance_of for finding in findings if finding.chance_of)
        self.with_chances = {(self.vocabulary.stem(folded(one.word)), one.happens) for one in events}

    def doubt_of_outcome(self, pieces: Sequence[Piece], index: int) -> Severity | Certainty | None:
        """An outcome's own name must be claimed. Another form of it, such as `fails`, must only be true."""
        piece = pieces[index]
        if self._is_another_word(pieces, index) or is_only_possible(pieces, index, self.vocabulary):
            return None
        if cards := self.terms.bag_of(piece.value):
            return Certainty.DOUBTFUL_WORDING if self._is_not_drawn(pieces, index, cards) else None
        notes = [note for _, note in self.stretch.every_note()]
        choices = {folded(str(note.value)) for note in notes if note.kind == STEP and not note.formula}
        noted = {folded(note.value) for note in notes if isinstance(note.value, str)}
        rivals = {folded(word) for word in self.terms.alternatives(piece.value)}
        # A choice is the example's own, so it need only have been made. A chance may say what it is of.
        happens = not is_denied(pieces, index)
        has_chance = (self.vocabulary.stem(piece.value), happens) in self.with_chances
        if (has_chance and rivals.isdisjoint(noted)) or (happens and piece.value in choices):
            return None
        if piece.text.split() == list(self.terms.lexicon.key_of(piece.value)):
            return Severity.WARNING
        return Certainty.DOUBTFUL_WORDING if self._is_untrue_verb(pieces, index, noted, rivals) else None

    def _is_another_word(self, pieces: Sequence[Piece], index: int) -> bool:
        """`3 hits`, `to hit`, `straight home`, `saved from a rout` and `the galley fire` tell no outcome."""
        piece, before, vocabulary = pieces[index], pieces[max(0, index - 2) : index], self.vocabulary
        is_counted = any(one.start in self.numbers for one in before[-1:]) or is_unit(pieces, index)
        is_aim = any(one.text in vocabulary["odds to"] for one in before[-1:]) and " " not in piece.text
        is_noun = any(one.text in vocabulary.determiners for one in before)
        is_adverb = piece.text in vocabulary["adverbs"] and not is_noun
        lead_in = [one.text for one in before if one.text not in vocabulary.articles][-1:]
        is_missed = not vocabulary["before what did not happen"].isdisjoint(
            word.split()[-1] for word in lead_in
        )
        return is_counted or is_aim or is_adverb or is_missed or (is_noun and self._is_an_option(piece.value))

    def _is_an_option(self, word: str) -> bool:
        """Whether it is one of the words of a choice, which are everyday ones such as `fire` or `rest`."""
        names = (name for name, words in self.terms.labels.items() if word in map(folded, map(str, words)))
        notes = [note for name in names for note in self.stretch.notes_named(name)]
        return self.stretch.has_turns and bool(notes) and not any(note.formula for note in notes)

    def _is_untrue_verb(self, pieces: Sequence[Piece], index: int, noted: set[str], rivals: set[str]) -> bool:
        piece, vocabulary = pieces[index], self.vocabulary
        if rivals.isdisjoint(noted) or is_supposed(pieces, index, vocabulary):
            return False
        is_last = sort_at(pieces, index + 1) in (None, *PAUSES, Sort.AND)
        if follows_does_not(pieces, index, vocabulary) and is_last and rivals & noted == {piece.value}:
            return True  # `he does not fail`
        has_come = any(set(piece.stems) <= set(self.terms.lexicon.key_of(one, stemmed=True)) for one in noted)
        before_a_noun = {CLAIM_MARK} | vocabulary["prepositions"] | vocabulary.articles
        if has_come or (index and pieces[index - 1].text in before_a_noun) or is_denied(pieces, index):
            return False
        # With more outcomes than two, `succeeds with ease` may tell a critical.
        after_a_verb = vocabulary["after a verb"] | (vocabulary["by means of"] if len(rivals) == 2 else set())
        return is_last or pieces[index + 1].text in after_a_verb

    def _is_not_drawn(self, pieces: Sequence[Piece], index: int, cards: Sequence[str]) -> bool:
        """`Ann finds an Eel`, if cards of its set are drawn, but it is not among them or is only Bo's."""
        notes = (note for _, note in self.stretch.every_note())
        drawn = {(folded(card), note.side) for note in notes for card in _words_in(note.value)}
        holders = {side for card, side in drawn if card == pieces[index].value}
        sentence = takewhile(lambda piece: piece.sort is not Sort.STOP, reversed(pieces[:index]))
        named = {piece.value for piece in sentence if piece.sort is Sort.SIDE}
        is_anothers = bool(named and holders - {""}) and named.isdisjoint(holders)
        is_in_play = not {card for card, _ in drawn}.isdisjoint(map(folded, cards))
        return is_in_play and (not holders or is_anothers) and is_asserted(pieces, index, self.vocabulary)

    def is_absent_card(self, pieces: Sequence[Piece], index: int) -> bool:
        """`thanks to a Queen`, in a run that has cards but no Queen."""
        cards = [card for _, note in self.stretch.every_note() for card in cards_in(note.value)]
        is_told = not is_denied(pieces, index) and not is_supposed(pieces, index, self.vocabulary)
        return bool(cards) and is_told and not is_among(pieces[index], cards)


def _words_in(value: object) -> list[str]:
    return [one for one in (value if isinstance(value, tuple) else (value,)) if isinstance(one, str)]
