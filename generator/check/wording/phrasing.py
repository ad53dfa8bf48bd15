"""Joins a number with its sign, or with the dice, cards or faces that it counts."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from .pieces import OPERATORS, DieKind, Form, Piece, Sort, sort_at, stems_of
from .vocabulary import Vocabulary

_OPERANDS = (Sort.NUMBER, Sort.DICE, Sort.CARD, Sort.RANK, Sort.CLOSE)
_BEFORE_A_SIGN = (*OPERATORS, Sort.OPEN, Sort.EQUALS)
_STARTS_OF_JOINS = (Sort.NUMBER, Sort.FRACTION, Sort.PLUS, Sort.MINUS, Sort.TALLY, Sort.NO)
_ADJECTIVES = 2
_SMALLEST_DIVISOR = 3

_Join = Callable[[Sequence[Piece], int, Vocabulary], "tuple[Piece, int] | None"]
"""Given pieces and an index, returns the piece that they make from there, and the index after it.

It is tried only at a piece of one of the `_STARTS_OF_JOINS`.
"""


def joined(pieces: list[Piece], vocabulary: Vocabulary, *, is_fudge: bool = False) -> list[Piece]:
    if is_fudge:
        pieces = list(_fudge_faces(pieces, vocabulary))
    starts = _starts_of_joins(pieces)
    for join in (_pronoun_one, _fraction, _sign, _sided, _counted):
        done, end = [], 0
        for index in starts:
            if index >= end and (found := join(pieces, index, vocabulary)):
                done += [*pieces[end:index], found[0]]
                end = found[1]
        if done:
            pieces = done + pieces[end:]
            starts = _starts_of_joins(pieces)
    return pieces


def _starts_of_joins(pieces: Sequence[Piece]) -> list[int]:
    return [index for index, piece in enumerate(pieces) if piece.sort in _STARTS_OF_JOINS]


def _spanning(pieces: Sequence[Piece], start: int, end: int, sort: Sort, **fields: Any) -> tuple[Piece, int]:
    own = pieces[start:end]
    text = " ".join(piece.text for piece in own)
    return Piece(sort, own[0].start, own[-1].end, text, tuple(stems_of(own)), **fields), end


def _text_at(pieces: Sequence[Piece], index: int) -> str:
    return pieces[index].text if 0 <= index < len(pieces) else ""


def _fudge_faces(pieces: list[Piece], vocabulary: Vocabulary) -> Iterator[Piece]:
    faces = {**dict.fromkeys(vocabulary["plus"], 1), **dict.fromkeys(vocabulary["minus"], -1)}
    faces |= {"+": 1, "-": -1, **dict.fromkeys(vocabulary["blank"], 0)}
    for piece, after in zip(pieces, [*pieces[1:], None], strict=False):
        is_sign = after is not None and after.form is Form.DIGITS and after.value and after.start == piece.end
        plural = next((faces[word] for word in vocabulary.singulars(piece.text) if word in faces), None)
        if piece.text in faces and not is_sign:
            yield replace(piece, sort=Sort.NUMBER, value=faces[piece.text], form=Form.DIGITS)
        elif plural is not None:
            yield replace(piece, sort=Sort.PLURAL, value=plural)
        elif piece.form is Form.DIGITS and not piece.text.strip("0"):
            yield from [piece] * len(piece.text)
        else:
            yield piece


def _pronoun_one(pieces: Sequence[Piece], index: int, vocabulary: Vocabulary) -> tuple[Piece, int] | None:
    """The `one` of `no one` and `one of them` need not be a number."""
    piece = pieces[index]
    if piece.form is Form.WORDS and piece.value == 1:
        is_after = _text_at(pieces, index - 1) in vocabulary["before a pronoun one"]
        if is_after or _text_at(pieces, index + 1) in vocabulary["after a pronoun one"]:
            return replace(piece, form=Form.ARTICLE), index + 1
    return None


def _fraction(pieces: Sequence[Piece], index: int, vocabulary: Vocabulary) -> tuple[Piece, int] | None:
    """`two thirds`, `three quarters` and `half a dozen`. `a third` stays an ordinal, which it often is."""
    if index + 1 >= len(pieces):
        return None
    first, second = pieces[index], pieces[index + 1]
    if first.sort is Sort.FRACTION and second.form is Form.WORDS and len(second.stems) > 1:
        whole = first.value * second.value
        if whole.denominator == 1:
            return _spanning(pieces, index, index + 2, Sort.NUMBER, value=int(whole), form=Form.WORDS)
    if first.form is not Form.WORDS:
        return None
    words = [second.text] * (first.value == 1) + vocabulary.singulars(second.text)
    divisor = next((n for word in words if (n := vocabulary.ordinals.get(word, 0)) >= _SMALLEST_DIVISOR), 0)
    share = second.value if second.sort is Sort.FRACTION else Fraction(1, divisor) if divisor else None
    return _spanning(pieces, index, index + 2, Sort.FRACTION, value=first.value * share) if share else None


def _sign(pieces: Sequence[Piece], index: int, _: Vocabulary) -> tuple[Piece, int] | None:
    """A plus or a minus is a sign, unless it has a number on each side."""
    sign = pieces[index]
    if sign.sort not in (Sort.PLUS, Sort.MINUS):
        return None
    before = sort_at(pieces, index - 1)
    if sort_at(pieces, index + 1) is not Sort.NUMBER or not pieces[index + 1].is_firm_number:
        is_or_more = sign.text == "+" and before is Sort.NUMBER and pieces[index - 1].end == sign.start
        is_last = sort_at(pieces, index + 1) not in (*_OPERANDS, Sort.OPEN, Sort.MINUS)
        return (replace(sign, sort=Sort.BOUND, value=">="), index + 1) if is_or_more and is_last else None
    number = pieces[index + 1]
    is_first = not any(p.sort in _OPERANDS and not p.is_filler for p in pieces[max(0, index - 12) : index])
    is_tight = sign.end == number.start and (before not in _OPERANDS or pieces[index - 1].is_filler)
    if not (is_first or is_tight or before in _BEFORE_A_SIGN):
        return None
    value = -number.value if sign.sort is Sort.MINUS else number.value
    return _spanning(pieces, index, index + 2, Sort.NUMBER, value=value, form=number.form, is_signed=True)


def _sided(pieces: Sequence[Piece], index: int, vocabulary: Vocabulary) -> tuple[Piece, int] | None:
    """`six-sided dice` are d6."""
    if pieces[index].is_firm_number and _text_at(pieces, index + 1) in vocabulary["sided"]:
        end = index + 2 + (_text_at(pieces, index + 2) in vocabulary["dice"])
        return _spanning(pieces, index, end, Sort.DICE, value=DieKind(f"d{pieces[index].value}"))
    return None


def _counted(pieces: Sequence[Piece], index: int, vocabulary: Vocabulary) -> tuple[Piece, int] | None:
    amount = pieces[index]
    if amount.sort is Sort.TALLY:
        return replace(amount, amount=replace(amount, sort=Sort.NUMBER, value=2, form=Form.COUNT)), index + 1
    is_count = amount.form is Form.COUNT or amount.sort is Sort.NO
    if not (amount.is_firm_number or is_count) or amount.form is Form.ORDINAL:
        return None
    start = index + 1 + (amount.form is Form.COUNT and _text_at(pieces, index + 1) in vocabulary["of"])
    for at in range(start, min(len(pieces), start + _ADJECTIVES + 1)):
        piece = pieces[at]
        if (
            piece.sort is Sort.CARD
            and amount.form is not Form.DIGITS
            and _is_plural_in_digits(piece, vocabulary)
        ):
            return _spanning(pieces, index, at + 1, Sort.TALLY, value=piece.value.rank, amount=amount)
        is_one_face = piece.is_firm_number and at == start and not piece.is_signed
        if piece.sort in (Sort.PLURAL, Sort.SUIT) or (
            (is_one_face or piece.sort is Sort.RANK)
            and (is_count or (amount.form, amount.value) == (Form.WORDS, 1))
        ):
            return _spanning(pieces, index, at + 1, Sort.TALLY, value=piece.value, amount=amount)
        if (piece.sort is Sort.DICE and piece.amount is None) or piece.text in vocabulary["dice"]:
            return _spanning(pieces, index, at + 1, Sort.DICE, value=piece.value or DieKind(), amount=amount)
        if piece.text in vocabulary["cards"]:
            return _spanning(pieces, index, at + 1, Sort.CARD_COUNT, amount=amount)
        if piece.sort is not Sort.WORD or piece.text in vocabulary["prepositions"] | vocabulary.articles:
            break
    return None


def _is_plural_in_digits(card: Piece, vocabulary: Vocabulary) -> bool:
    """After a count, `6s` is sixes, and not the 6 of Spades."""
    return any(singular.isdecimal() for singular in vocabulary.singulars(card.text))
