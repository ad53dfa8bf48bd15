"""Reads words into pieces, by a vocabulary and the names that one example knows."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, NamedTuple, TypeAlias
from unicodedata import numeric

from msgspec import Struct

from ....engine.components.cards import JOKER, card_named, rank_named, suit_named
from ....engine.source.normalise import folded
from .phrasing import joined
from .pieces import DieKind, Form, Piece, Sort
from .tokens import Token, tokens_of
from .vocabulary import Vocabulary

_Table: TypeAlias = dict[tuple[str, ...], tuple[Sort, Any]]

_MARKS = {
    "+": Sort.PLUS,
    "-": Sort.MINUS,
    "*": Sort.TIMES,
    "/": Sort.DIVIDE,
    "÷": Sort.DIVIDE,
    "=": Sort.EQUALS,
    "(": Sort.OPEN,
    ")": Sort.CLOSE,
    "%": Sort.PERCENT,
    "&": Sort.AND,
    **dict.fromkeys(",;:—…", Sort.COMMA),
}
_FIXED_WORDS = {
    "plus": (Sort.PLUS, None),
    "minus": (Sort.MINUS, None),
    "times": (Sort.TIMES, None),
    "divided by": (Sort.DIVIDE, None),
    "percent": (Sort.PERCENT, None),
    "yes": (Sort.YES, None),
    "no": (Sort.NO, 0),
    "not": (Sort.NOT, None),
    "at least": (Sort.BOUND, ">="),
    "at most": (Sort.BOUND, "<="),
    "nearly": (Sort.BOUND, "~"),
    "more than": (Sort.BOUND, ">"),
    "less than": (Sort.BOUND, "<"),
}
_DICE_PARTS = re.compile(r"([0-9]*)(d[^!k]*)(!?)(.*)")
_LONGEST_NAME = 400


class Expecting(NamedTuple):
    """What the words are known to be about, which settles those that could be read in two ways."""

    cards: bool = False
    """`4d` and `5s` are cards."""
    amounts: bool = False
    """`two` and `pair` count something, though they may also be outcomes."""
    fudge: bool = False
    """Each `+`, `-` and `0` is a face."""
    names: tuple[str, ...] = ()
    """These are outcomes, whatever else they could be."""


class Lexicon(Struct, frozen=True, eq=False, dict=True):
    vocabulary: Vocabulary
    sides: Collection[str] = ()
    outcomes: Collection[str] = ()
    grades: Collection[str] = ()
    synonyms: tuple[tuple[str, str], ...] = ()
    """Each outcome that has another word, with that word."""

    def read(self, words: str, expecting: Expecting = Expecting()) -> tuple[Piece, ...]:  # noqa: B008
        return _read(self, str(words), expecting)

    def key_of(self, name: str, *, stemmed: bool = False) -> tuple[str, ...]:
        words = (token.text for token in tokens_of(str(name).rstrip(".!? ")))
        return tuple(map(self.vocabulary.stem, words) if stemmed else words)

    @cached_property
    def without_names(self) -> Lexicon:
        return Lexicon(self.vocabulary)

    @cached_property
    def names(self) -> tuple[_Table, _Table]:
        """Sides, outcomes and grades: by their exact words, and by their stems."""
        exact, stemmed = self.outcome_tables(self.outcomes)
        grades = {self.key_of(grade): (Sort.GRADE, folded(grade)) for grade in self.grades}
        sides = {self.key_of(side): (Sort.SIDE, side) for side in self.sides}
        return grades | exact | sides, stemmed

    def outcome_tables(self, outcomes: Iterable[str]) -> tuple[_Table, _Table]:
        own = {folded(outcome) for outcome in outcomes}
        pairs = [
            *((other, word) for word, other in self.synonyms if word in own),
            *((w, w) for w in sorted(own)),
        ]
        exact: _Table = {self.key_of(words): (Sort.OUTCOME, word) for words, word in pairs}
        # `fullhouse` is a Full House.
        exact |= {
            ("".join(key),): meaning for key, meaning in exact.items() if "".join(key).isalpha()
        } | exact
        # `rose` has the stem of `rise`, but `roses` does not.
        endings = (*self.vocabulary.listed("plural endings")[:1], "")
        forms = (
            (words + ending, word)
            for ending in endings
            for words, word in pairs
            if words[-1:].isalpha() or not ending
        )
        return exact, {self.key_of(words, stemmed=True): (Sort.OUTCOME, word) for words, word in forms}


@lru_cache(maxsize=16)
def _fixed_words(vocabulary: Vocabulary) -> _Table:
    table: _Table = {(vocabulary.conjunction,): (Sort.AND, None), ("and",): (Sort.AND, None)}
    for key, meaning in _FIXED_WORDS.items():
        table |= {tuple(phrase): meaning for phrase in vocabulary.groups(key)}
    return table | {tuple(words.split()): (Sort.TALLY, n) for words, n in vocabulary.named_rolls.items()}


@lru_cache(maxsize=512)
def _own_names(lexicon: Lexicon, names: tuple[str, ...]) -> tuple[_Table, _Table]:
    return lexicon.outcome_tables(names)


@lru_cache(maxsize=2048)
def _starts(lexicon: Lexicon, names: tuple[str, ...]) -> dict[str, int]:
    """For each word that starts a name or a fixed phrase, the length of the longest."""
    longest: dict[str, int] = {}
    for table in (*lexicon.names, *_own_names(lexicon, names), _fixed_words(lexicon.vocabulary)):
        for key in filter(None, table):
            longest[key[0]] = min(_LONGEST_NAME, max(longest.get(key[0], 0), len(key)))
    return longest


@lru_cache(maxsize=8192)
def _read(lexicon: Lexicon, words: str, expecting: Expecting) -> tuple[Piece, ...]:
    reader = _PhraseReader(lexicon, words, expecting)
    pieces, index = [], 0
    while index < len(reader.tokens):
        piece, index = reader.piece_at(index)
        pieces.append(piece)
    return tuple(joined(pieces, lexicon.vocabulary, is_fudge=expecting.fudge))


class _PhraseReader:
    """Reads one text. At each token, the reading that takes the most tokens wins."""

    def __init__(self, lexicon: Lexicon, words: str, expecting: Expecting) -> None:
        self.lexicon, self.vocabulary, self.words, self.expecting = (
            lexicon,
            lexicon.vocabulary,
            words,
            expecting,
        )
        self.tokens = tokens_of(words, expecting.cards)
        self.texts = [token.text for token in self.tokens]
        self.stems = [self.vocabulary.stem(text) for text in self.texts]
        self.starts = _starts(lexicon, expecting.names)

    def piece_at(self, index: int) -> tuple[Piece, int]:
        """The piece that starts at a token, and the index of the token after it."""
        plain = self._plain(index)
        if self.texts[index] not in self.starts and self.stems[index] not in self.starts:
            return plain
        longest = max(self.starts.get(self.texts[index], 0), self.starts.get(self.stems[index], 0))
        own = self._named(index, longest, *_own_names(self.lexicon, self.expecting.names))
        name = self._named(index, longest, *self.lexicon.names)
        fixed = self._named(index, longest, _fixed_words(self.vocabulary), {})
        if fixed and fixed[1] >= plain[1]:
            plain = fixed
        if name and name[0].sort is Sort.OUTCOME and self._counts_instead(plain, name):
            name = None
        return max(filter(None, (own, name, plain)), key=lambda reading: reading[1])

    def _counts_instead(self, plain: tuple[Piece, int], outcome: tuple[Piece, int]) -> bool:
        """Whether words that are an outcome are better read as a number, a suit, or yes or no."""
        piece = plain[0]
        if piece.sort is Sort.WORD or piece.form is Form.ARTICLE:
            return False
        if self.expecting.amounts and piece.sort is Sort.NUMBER:
            return True
        return plain[1] >= outcome[1] and piece.form is not Form.COUNT

    def _named(self, index: int, longest: int, exact: _Table, stemmed: _Table) -> tuple[Piece, int] | None:
        for end in range(min(len(self.tokens), index + longest), index, -1):
            meaning = exact.get(tuple(self.texts[index:end]))
            if meaning and (meaning[0] is not Sort.SIDE or self._is_side(index, meaning[1])):
                return self._piece(meaning[0], index, end, meaning[1])
            if meaning := stemmed.get(tuple(self.stems[index:end])):
                return self._piece(meaning[0], index, end, meaning[1], is_inflected=True)
        return None

    def _is_side(self, index: int, side: str) -> bool:
        """`will` is not Will, but `the guard` is Guard."""
        is_after_article = index > 0 and self.texts[index - 1] in self.vocabulary.articles
        return is_after_article or side[:1].islower() or not self.words[self.tokens[index].start].islower()

    def _piece(self, sort: Sort, index: int, end: int, value: Any = None, **more: Any) -> tuple[Piece, int]:
        first, last, text = self.tokens[index], self.tokens[end - 1], " ".join(self.texts[index:end])
        return Piece(sort, first.start, last.end, text, tuple(self.stems[index:end]), value, **more), end

    def _plain(self, index: int) -> tuple[Piece, int]:
        token = self.tokens[index]
        if token.kind == "word":
            return self._number_in_words(index) or self._word(index)
        if token.kind == "digits":
            return self._digits(index)
        if token.kind == "dice":
            return self._dice(index, token)
        if token.kind == "card":
            return self._piece(Sort.CARD, index, index + 1, card_named(token.text))
        if suit := suit_named(token.text):
            return self._piece(Sort.SUIT, index, index + 1, suit)
        sort = Sort.STOP if token.kind == "stop" else _MARKS.get(token.text, Sort.WORD)
        return self._piece(sort, index, index + 1)

    def _ending(self, index: int) -> str:
        """The letters that follow a token with no space between, as in `6s` and `**6**s`."""
        for after in self.tokens[index + 1 : index + 2]:
            if not self.words[self.tokens[index].end : after.start].strip("*"):
                return after.text
        return ""

    def _digits(self, index: int) -> tuple[Piece, int]:
        digits, ending = self.texts[index], self._ending(index)
        is_percentage = self.texts[index + 1 : index + 2] == ["%"]
        digits = digits.replace(",", "." if is_percentage and digits.count(",") == 1 else "")
        number = float(digits) if "." in digits else int(digits)
        if ending in self.vocabulary["ordinal endings"]:
            return self._piece(Sort.NUMBER, index, index + 2, number, form=Form.ORDINAL)
        if ending.lstrip("'") in self.vocabulary["plural endings"]:
            return self._piece(Sort.PLURAL, index, index + 2, number)
        return self._piece(Sort.NUMBER, index, index + 1, number, form=Form.DIGITS)

    def _dice(self, index: int, token: Token) -> tuple[Piece, int]:
        parts = _DICE_PARTS.fullmatch(token.text)
        assert parts is not None
        count, name, explodes, keeping = parts.groups()
        kind = DieKind({"d": "", "d%": "d100"}.get(name, name), bool(explodes), keeping)
        amount = None
        if count:
            end = token.start + len(count)
            amount = Piece(Sort.NUMBER, token.start, end, count, (count,), int(count[:18]), Form.DIGITS)
        is_plural = self._ending(index) in self.vocabulary["plural endings"]
        return self._piece(Sort.DICE, index, index + 1 + is_plural, kind, amount=amount)

    def _number_in_words(self, index: int) -> tuple[Piece, int] | None:
        """Reads `five`, `twenty-fifth`, `a dozen` and `two hundred and five`."""
        vocabulary, texts = self.vocabulary, self.texts
        if texts[index] not in vocabulary.starts_of_numbers:
            return None
        total, part, end = 0, 0, index
        if (
            texts[index] in vocabulary["one of something"]
            and _at(texts, index + 1) in vocabulary.large_numbers
        ):
            end += 1
        start, room = end, None
        while end < len(texts):
            is_joined = room is not None and room >= 100 and texts[end] == vocabulary.conjunction
            word = _at(texts, end + is_joined)
            small = vocabulary.cardinals.get(word, vocabulary.ordinals.get(word))
            if small is not None and (room is None or 0 < small < room):
                part, end, room = part + small, end + is_joined + 1, 10 * (small >= 20)
                if word not in vocabulary.cardinals:
                    return self._piece(Sort.NUMBER, index, end, total + part, form=Form.ORDINAL)
            elif (large := vocabulary.large_numbers.get(texts[end])) and part < large:
                part, end, room = (part or 1) * large, end + 1, large * (large % 10 == 0)
                total, part = (total + part, 0) if large >= 1000 else (total, part)
            else:
                break
        return self._piece(Sort.NUMBER, index, end, total + part, form=Form.WORDS) if end > start else None

    def _word(self, index: int) -> tuple[Piece, int]:
        token = self.tokens[index]
        sort, value, form = _meaning(token.text, self.vocabulary)
        if self.expecting.cards and token.text in ("j", "q", "k", "t"):
            sort, value = Sort.RANK, rank_named(token.text)
        return Piece(sort, token.start, token.end, token.text, (self.stems[index],), value, form), index + 1


@lru_cache(maxsize=16_384)
def _meaning(word: str, vocabulary: Vocabulary) -> tuple[Sort, Any, Form | None]:
    """What one word is when it is no name, no fixed phrase and no plain number."""
    if word in vocabulary["one of something"]:
        return Sort.NUMBER, 1, Form.ARTICLE
    if word in vocabulary.counts:
        return Sort.NUMBER, vocabulary.counts[word], Form.COUNT
    if word in vocabulary.fractions:
        return Sort.FRACTION, Fraction(1, vocabulary.fractions[word] or 1), None
    if len(word) == 1 and 0 < (share := numeric(word, 0)) < 1:
        return Sort.FRACTION, Fraction(share).limit_denominator(100), None
    if word == "'s" or word.endswith("n't"):
        return Sort.POSSESSIVE if word == "'s" else Sort.NOT, None, None
    return (*_of_a_pack(word, vocabulary), None) if len(word) > 1 else (Sort.WORD, None, None)


def _of_a_pack(word: str, vocabulary: Vocabulary) -> tuple[Sort, Any]:
    if suit := suit_named(word):
        return Sort.SUIT, suit
    if rank := rank_named(word):
        return Sort.RANK, rank
    for singular in (singular for singular in vocabulary.singulars(word) if len(singular) > 1):
        if singular == folded(JOKER.name):
            return Sort.PLURAL, JOKER
        if (face := vocabulary.cardinals.get(singular, rank_named(singular))) is not None:
            return Sort.PLURAL, face
    return Sort.WORD, None


def _at(words: Sequence[str], index: int) -> str:
    return words[index] if index < len(words) else ""
