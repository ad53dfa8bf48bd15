"""Words for a chance: `about 58%`, `7 times in 12`, `5 to 1 against`, `a third`, `evens`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction

from ....engine.source.errors import RuleError
from ....engine.source.places import Text
from ...common.percentages import rounded_percentage
from ..wording.lexicon import Expecting, Lexicon
from ..wording.pieces import Form, Piece, Sort, is_bare, of_sort, sort_at, stems_of
from ..wording.writing import Edit, agreeing_noun, edited, number_like
from .numbers import BOUNDS

_NEAR = Fraction(1, 10)
"""How far from the chance `over half` or `nearly 60%` may be."""
_ROUND_PERCENTAGE = 5


def restate(words: Text, chance: Fraction, lexicon: Lexicon) -> str:
    """`chance` in the form of `words`. They come back as they are if that is what they say."""
    stated = _Stated(words, chance, lexicon)
    edits = list(stated.edits())
    if not edits:
        hint = "write it as 58%, 58.3%, 7/12, 7 in 12 or 5 to 1 against"
        raise RuleError(f'"{words}" is not a chance', words, hint)
    if of_sort(stated.pieces, Sort.NOT) and any(piece.is_firm_number for piece in stated.pieces):
        return f"{rounded_percentage(chance, 0):f}%"
    return edited(words, [edit for found in edits for edit in found])


def can_be_restated(words: str, lexicon: Lexicon) -> bool:
    """Whether the words are only figures. Another chance may not suit `less than half` or `fails 40%`."""
    vocabulary, pieces = lexicon.vocabulary, lexicon.without_names.read(words, Expecting(amounts=True))
    known = vocabulary["around a chance"] | vocabulary["about"]
    has_figures = any(piece.is_firm_number and piece.form is not Form.ORDINAL for piece in pieces)
    return has_figures and is_bare([piece for piece in pieces if piece.text not in known], vocabulary)


class _Stated:
    def __init__(self, words: str, chance: Fraction, lexicon: Lexicon) -> None:
        self.words, self.chance, self.vocabulary = words, chance, lexicon.vocabulary
        self.pieces = lexicon.without_names.read(words, Expecting(amounts=True))
        self.stems = stems_of(self.pieces)
        self.is_rough = self.vocabulary.phrases("about").within(self.stems)
        self.bound = next(iter(of_sort(self.pieces, Sort.BOUND)), None)

    def edits(self) -> Iterator[list[Edit]]:
        """For each chance that the words state, what would put it right."""
        pieces, vocabulary = self.pieces, self.vocabulary
        for key, share in (
            ("even chance", Fraction(1, 2)),
            ("no chance", Fraction()),
            ("certain", Fraction(1)),
        ):
            if vocabulary.phrases(key).within(self.stems):
                yield self._as_a_whole(share)
                return
        waiting: list[int] = []
        for index, piece in enumerate(pieces):
            if piece.is_firm_number and sort_at(pieces, index + 1) is Sort.PERCENT:
                yield self._percentage(piece)
            elif piece.sort is Sort.FRACTION or piece.form is Form.ORDINAL:
                yield self._as_a_whole(
                    piece.value if piece.sort is Sort.FRACTION else Fraction(1, piece.value or 1)
                )
            elif isinstance(piece.value, float) and piece.value <= 1:
                yield self._decimal(piece)
            elif (piece.sort is Sort.NUMBER and piece.form is not Form.ARTICLE) or self._is_one(index):
                waiting.append(index)
                if len(waiting) == 2:
                    yield self._ratio(pieces[waiting[0]], piece, pieces[waiting[0] + 1 : index])
                    waiting = []

    def _is_one(self, index: int) -> bool:
        """`one of six` starts with a number, though `one of` often does not."""
        return self.vocabulary.cardinals.get(self.pieces[index].text) == 1

    def _holds(self, share: Fraction, *, is_equal: bool) -> bool:
        if self.bound is None:
            return is_equal
        compare = BOUNDS.get(self.bound.value, BOUNDS["<"])
        return compare(self.chance, share) and abs(self.chance - share) <= _NEAR

    def _as_a_whole(self, share: Fraction) -> list[Edit]:
        is_equal = self.chance == share or (
            self.is_rough and abs(self.chance - share) <= min(share, 1 - share) / 10
        )
        if self._holds(share, is_equal=is_equal):
            return []
        return [Edit(0, len(self.words), f"{self.chance.numerator} in {self.chance.denominator}")]

    def _percentage(self, piece: Piece) -> list[Edit]:
        typed = self.words[piece.start : piece.end]
        places = len(typed.replace(",", ".").partition(".")[2])
        rounded, stated = rounded_percentage(self.chance, places), Decimal(str(piece.value))
        is_round = self.is_rough and stated % _ROUND_PERCENTAGE == 0 and 0 < stated < 100
        is_equal = rounded == stated or (
            is_round and abs(self.chance * 100 - Fraction(stated)) <= Fraction(5, 2)
        )
        if self._holds(Fraction(stated) / 100, is_equal=is_equal):
            return []
        right = f"{rounded:f}".replace(".", "," if "," in typed else ".")
        right = right if places else number_like(piece, int(rounded), self.words, self.vocabulary)
        return self._with_no_bound([Edit(piece.start, piece.end, right)])

    def _decimal(self, piece: Piece) -> list[Edit]:
        places = len(piece.text.partition(".")[2])
        rounded = rounded_percentage(self.chance / 100, places)
        is_right = self._holds(Fraction(piece.text), is_equal=rounded == Decimal(piece.text))
        return [] if is_right else self._with_no_bound([Edit(piece.start, piece.end, f"{rounded:f}")])

    def _ratio(self, first: Piece, second: Piece, between: Sequence[Piece]) -> list[Edit]:
        chance, vocabulary = self.chance, self.vocabulary
        is_odds = any(piece.text in (*vocabulary["odds to"], ":") for piece in between)
        is_against = is_odds and vocabulary.phrases("odds against").within(self.stems)
        part, other = (Fraction(str(p.value)) for p in ((second, first) if is_against else (first, second)))
        whole = part + other if is_odds else other
        if whole <= 0:
            raise RuleError(f'"{self.words}" is not a chance', self.words, "write it as 7/12 or 7 in 12")
        # `about 1 in 3` is right if 3 is the nearest whole number, and `about 7 in 10` if 7 is.
        is_nearest = chance > 0 and (
            round(1 / chance) == whole if part == 1 else round(chance * whole) == part
        )
        if self._holds(part / whole, is_equal=chance == part / whole or (self.is_rough and is_nearest)):
            return []
        scale = whole / chance.denominator if whole % chance.denominator == 0 and not is_odds else 1
        right = [
            int(chance.numerator * scale),
            int((chance.denominator - is_odds * chance.numerator) * scale),
        ]
        pairs = zip((first, second), right[::-1] if is_against else right, strict=True)
        edits = [Edit(piece.start, piece.end, self._number_for(piece, number)) for piece, number in pairs]
        if not is_odds and (part == 1) != (right[0] == 1):
            edits += agreeing_noun(self.words, first.end, right[0], vocabulary)
        return self._with_no_bound(edits)

    def _number_for(self, piece: Piece, number: int) -> str:
        """A number that is right already keeps its word, such as `once`."""
        typed = self.words[piece.start : piece.end]
        return typed if piece.value == number else number_like(piece, number, self.words, self.vocabulary)

    def _with_no_bound(self, edits: list[Edit]) -> list[Edit]:
        if self.bound and self.bound.end <= edits[0].start:
            return [Edit(0, edits[0].start, ""), *edits]
        return [*edits, Edit(self.bound.start, self.bound.end, "")] if self.bound else edits
