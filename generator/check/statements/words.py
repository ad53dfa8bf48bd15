"""Sorts a text's pieces by their part in a sentence. A claimed value is one word, however it is written."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from ...text.claims import FORMULA, Claim, ClaimKind, plain_quotations
from ..agreement.working import amount_of
from ..findings import JudgedClaim
from ..story import ToldText, span_of_words
from ..wording.pieces import Form, Sort
from .meanings import Degree, degrees_of


class WordKind(Enum):
    PLAIN = auto()
    """A noun, a verb or an adjective. Its place in the clause tells which."""
    SIDE = auto()
    PRONOUN = auto()
    OWNER = auto()
    """The `'s` of `Heron's`."""
    ARTICLE = auto()
    AMOUNT = auto()
    DEGREE = auto()
    LINK = auto()
    """A preposition, `plus` or `minus`."""
    NOT = auto()
    SENTENCE = auto()
    """A whole claimed sentence."""
    BREAK = auto()
    """A comma, or a word such as `and` that starts a clause."""
    STOP = auto()


@dataclass(slots=True, eq=False)
class ProseWord:
    kind: WordKind
    start: int
    end: int
    piece: int
    """The index of its first piece in the text."""
    text: str = ""
    stem: str = ""
    side: str = ""
    claim: JudgedClaim | None = None
    """The claim in which it stands."""
    amount: float | None = None
    """The value of that claim, if this word states it."""
    degree: Degree | None = None
    is_denied: bool = False
    """A `not` comes just before it."""
    is_capital: bool = False


_APOSTROPHE = re.compile(r"['’]")
_PLURAL_OWNER = re.compile(r"s['’] ")
_NEVER_A_VALUE = (Sort.WORD, Sort.SIDE, Sort.POSSESSIVE, Sort.BOUND, Sort.COMMA, Sort.STOP, Sort.AND)
_NUMBERS = (Sort.NUMBER, Sort.CARD, Sort.TALLY, Sort.DICE, Sort.CARD_COUNT, Sort.FRACTION)
_KINDS = {
    Sort.SIDE: WordKind.SIDE,
    Sort.POSSESSIVE: WordKind.OWNER,
    Sort.STOP: WordKind.STOP,
    Sort.NOT: WordKind.NOT,
    **dict.fromkeys((Sort.COMMA, Sort.AND, Sort.OPEN, Sort.CLOSE), WordKind.BREAK),
    **dict.fromkeys((Sort.PLUS, Sort.MINUS, Sort.TIMES, Sort.DIVIDE, Sort.EQUALS), WordKind.LINK),
}
_AFTER_MINUS = (WordKind.AMOUNT, WordKind.ARTICLE, WordKind.PRONOUN, WordKind.SIDE)


def words_of(story: ToldText, findings: Sequence[JudgedClaim]) -> list[ProseWord]:
    """Narration and adverbs are left out, and a `not` marks the word after it."""
    reader = _WordReader(story, findings)
    formulas = (ProseWord(WordKind.AMOUNT, *found.span(), 0) for found in FORMULA.finditer(story.text))
    outside = [one for one in formulas if not any(c.start <= one.start < c.end for c in story.claims)]
    words = sorted([*reader.words(), *outside], key=lambda word: word.start)
    for start, end in plain_quotations(story.text, story.claims):
        words = [word for word in words if not start <= word.start < end]
    return reader.with_degrees(reader.without_adverbs(words))


class _WordReader:
    def __init__(self, story: ToldText, findings: Sequence[JudgedClaim]) -> None:
        self.story, self.pieces, self.vocabulary = story, story.pieces, story.terms.vocabulary
        self.findings = {finding.claim: finding for finding in findings}

    def words(self) -> Iterator[ProseWord]:
        spans = [(*span_of_words(claim, self.story.text), claim) for claim in reversed(self.story.claims)]

        def claim_at(index: int) -> Claim | None:
            while spans and spans[-1][1] <= self.pieces[index].start:
                spans.pop()
            return spans[-1][2] if spans and spans[-1][0] < self.pieces[index].end else None

        for claim, group in groupby(range(len(self.pieces)), claim_at):
            indexes, finding = list(group), self.findings.get(claim) if claim else None
            if claim is None or claim.kind is ClaimKind.LINK:
                yield from (word for index in indexes for word in self._of_piece(index))
            elif finding and claim.kind is ClaimKind.SENTENCE:
                yield from self._of_sentence(finding, indexes)
            elif finding and finding.agreeing and not self._is_a_list(finding):
                yield from self._of_value(finding, indexes)
            else:
                yield self._spanning(WordKind.AMOUNT, indexes, finding)

    def _is_a_list(self, finding: JudgedClaim) -> bool:
        """The `and` of `[a Pig and a Sheep](pen)` starts no clause."""
        value = finding.agreeing[-1].value
        return isinstance(value, tuple) and amount_of(value, self.story.terms.book.deck) is None

    def _spanning(self, kind: WordKind, indexes: Sequence[int], finding: JudgedClaim | None) -> ProseWord:
        start, end = self.pieces[indexes[0]].start, self.pieces[indexes[-1]].end
        return ProseWord(kind, start, end, indexes[0], claim=finding)

    def _of_sentence(self, finding: JudgedClaim, indexes: list[int]) -> Iterator[ProseWord]:
        """It keeps its subject, and a side at its end, for the clause that follows to refer to."""
        word, first = (
            self._spanning(WordKind.SENTENCE, indexes, finding),
            [self.pieces[n] for n in indexes[:2]],
        )
        named = [piece.value for piece in first if piece.sort is Sort.SIDE]
        word.side = next(
            filter(None, (*named, self.story.terms.side_called(first[0].text), *finding.sides)), ""
        )
        yield word
        if len(indexes) > 1 and self.pieces[indexes[-1]].sort is Sort.SIDE:
            yield from self._of_piece(indexes[-1])

    def _of_value(self, finding: JudgedClaim, indexes: list[int]) -> Iterator[ProseWord]:
        """The words around its number, as in `a total of 8`, are read like those outside the brackets."""
        amount = amount_of(finding.agreeing[-1].value, self.story.terms.book.deck)
        stating = [n for n in indexes if self.pieces[n].sort not in _NEVER_A_VALUE]
        stating = [n for n in stating if not self.pieces[n].is_filler] or stating[:1] or indexes
        for index in indexes:
            if amount is None or not stating[0] <= index <= stating[-1]:
                yield from self._of_piece(index, finding)
            elif index == stating[0]:
                first, last = self.pieces[index], self.pieces[stating[-1]]
                if first.is_signed and first.start < finding.claim.start and first.text[0].isalpha():
                    yield ProseWord(WordKind.LINK, first.start, first.start, index, first.text.split()[0])
                yield ProseWord(WordKind.AMOUNT, first.start, last.end, index, claim=finding, amount=amount)
                if last.sort in (Sort.DICE, Sort.CARD_COUNT):
                    yield ProseWord(
                        WordKind.PLAIN, last.end, last.end, index, last.text.split()[-1], last.stems[-1]
                    )

    def _of_piece(self, index: int, finding: JudgedClaim | None = None) -> Iterator[ProseWord]:
        piece, text = self.pieces[index], self.story.text
        side = piece.value if piece.sort is Sort.SIDE else ""
        for kind, word in self._kinds_of(index):
            found = ProseWord(
                kind, piece.start, piece.end, index, word, self.vocabulary.stem(word), side, finding
            )
            found.is_capital = text[piece.start].isupper()
            yield found
        if side and _PLURAL_OWNER.match(text, piece.end - 1):
            yield ProseWord(WordKind.OWNER, piece.end, piece.end + 1, index)

    def _kinds_of(self, index: int) -> Iterator[tuple[WordKind, str]]:
        piece, vocabulary = self.pieces[index], self.vocabulary
        before = self.pieces[index - 1].text if index else ""
        is_shortened = _APOSTROPHE.search(self.story.text, max(0, piece.start - 1), piece.end)
        if is_shortened and (whole := vocabulary.contractions.get(piece.text)):
            is_verb = piece.sort is not Sort.POSSESSIVE or before in vocabulary.all_pronouns
            yield (WordKind.PLAIN, whole) if is_verb else (WordKind.OWNER, piece.text)
            yield from [(WordKind.NOT, "")] * (piece.sort is Sort.NOT)
        elif piece.sort in (Sort.BOUND, Sort.OUTCOME):
            if piece.value not in ("~", ">=", "<="):  # `8 or more` is judged with its claim.
                yield from ((self._kind_of_word(word), word) for word in piece.text.split())
        elif piece.text in vocabulary["nobody"]:
            yield WordKind.PLAIN, piece.text
        elif piece.sort in _KINDS:
            yield _KINDS[piece.sort], piece.text
        elif piece.form is Form.ARTICLE:
            yield from [(WordKind.ARTICLE, piece.text)] * (before not in vocabulary["nobody"])  # `no one`
        elif (
            piece.sort in _NUMBERS
            and piece.form is not Form.ORDINAL
            and piece.text not in vocabulary["adverbs"]
        ):
            yield WordKind.AMOUNT, piece.text
        else:
            yield self._kind_of_word(piece.text), piece.text

    def _kind_of_word(self, word: str) -> WordKind:
        vocabulary = self.vocabulary
        if word in vocabulary.articles:
            return WordKind.ARTICLE
        if word in vocabulary.all_pronouns:
            return WordKind.PRONOUN
        if word in vocabulary["prepositions"] or word in vocabulary["other links"]:
            return WordKind.LINK
        return WordKind.BREAK if word in vocabulary["clause words"] else WordKind.PLAIN

    def without_adverbs(self, words: list[ProseWord]) -> list[ProseWord]:
        found, is_denied, vocabulary = list[ProseWord](), False, self.vocabulary
        endings = tuple(vocabulary["adverb endings"])
        for word in words:
            is_a_name = word.is_capital and bool(found) and found[-1].kind is not WordKind.STOP
            has_ending = word.text.endswith(endings) and word.text not in vocabulary["not adverbs"]
            is_adverb = word.kind is WordKind.PLAIN and (word.text in vocabulary["adverbs"] or has_ending)
            if word.kind is WordKind.NOT:
                is_denied = not is_denied
            elif is_a_name or not is_adverb:
                word.is_denied, is_denied = is_denied, False
                found.append(word)
        return found

    def with_degrees(self, words: list[ProseWord]) -> list[ProseWord]:
        """Makes one word of each phrase such as `in the lead`."""
        found, index, texts = [], 0, [word.text for word in words]
        glossary = degrees_of(self.vocabulary)
        while index < len(words):
            word, (length, degrees) = words[index], glossary.at(texts, index)
            if length and not self._is_minus(words[index : index + 4]) and word.kind is not WordKind.SIDE:
                index += length - 1
                word.kind, word.degree = WordKind.DEGREE, degrees[0]
                word.end, word.stem = words[index].end, words[index].stem
            found.append(word)
            index += 1
        return found

    def _is_minus(self, words: Sequence[ProseWord]) -> bool:
        """Whether they start like `less 2` or `less smog of 2`, and not like the `less` of `2 less`."""
        first, *rest = words
        if first.text not in self.vocabulary["minus"] or not rest:
            return False
        kinds = [word.kind for word in rest]
        is_named = (
            kinds == [WordKind.PLAIN, WordKind.LINK, WordKind.AMOUNT]
            and rest[1].text in self.vocabulary["of"]
        )
        return is_named or kinds[0] in _AFTER_MINUS
