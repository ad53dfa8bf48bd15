"""The slips that a writer makes in a few words: one number, card, suit, side or outcome for another."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Sequence

from ...engine.components.cards import ACE, INDICES, RANK_NAMES, SUITS, SYMBOLS, Card
from ...engine.source.normalise import folded, plain
from ..check.agreement.terms import Terms
from ..check.story import BLANK, blanked
from ..check.wording.pieces import Piece, Sort, of_sort
from ..check.wording.writing import Edit, number_like
from ..text.claims import FORMULA

_PERCENT = re.compile(r"\d(?= ?(?:%|per ?cent))")
_OPPOSITES = {"yes": "no", "no": "yes", "true": "false", "false": "true"}


def pieces_of(words: str, terms: Terms, names: Collection[str] = ()) -> Sequence[Piece]:
    """Without what is in `{{ }}`, or is only part of one of these names."""
    spans = [found.span() for found in FORMULA.finditer(words)]
    outcomes = {folded(word) for word in (*terms.outcomes, *terms.sides, *terms.grades)}
    for name in (name for name in names if name in words and folded(name) not in outcomes):
        spans += [found.span() for found in re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", words)]
    return terms.lexicon.read(blanked(plain(words), spans).replace(BLANK, " "))


def near_misses(words: str, terms: Terms, names: Collection[str] = ()) -> Iterator[Edit]:
    """Each number one up and one down, and each card, suit, grade and outcome changed for another."""
    for piece in pieces_of(words, terms, names):
        typed = words[piece.start : piece.end]
        if piece.sort is Sort.DICE and piece.value.name:
            for digits in re.compile(r"\d{1,18}").finditer(words, piece.start, piece.end):
                yield from (Edit(*digits.span(), str(n)) for n in _beside(int(digits[0])))
        elif (amount := piece.amount or piece).is_firm_number:
            others = (n for n in (amount.value + 1, amount.value - 1) if n >= 0 or amount.value < 0)
            yield from (
                Edit(amount.start, amount.end, number_like(amount, n, words, terms.vocabulary))
                for n in others
            )
        elif not re.match(r" of\b", words[piece.end :]) or piece.sort is not Sort.OUTCOME:  # `pair of sevens`
            yield from (Edit(piece.start, piece.end, other) for other in _others(piece, typed, terms))


def _beside(number: int) -> list[int]:
    return [near for near in (number + 1, number - 1) if near >= 0]


def _others(piece: Piece, typed: str, terms: Terms) -> Sequence[str]:
    if piece.sort is Sort.OUTCOME:
        rivals = terms.alternatives(piece.value) or terms.outcomes
        return [rival for rival in rivals if folded(rival) != piece.value]
    if piece.sort is Sort.GRADE:
        return [grade for grade in dict.fromkeys(terms.grades) if folded(grade) != piece.value][:2]
    if piece.sort is Sort.CARD:
        return _other_cards(piece.value)
    if piece.sort is Sort.SUIT:
        other = _next_suit(piece.value)
        return [SYMBOLS[other] if len(typed) == 1 else other if typed.lower().endswith("s") else other[:-1]]
    if piece.sort in (Sort.RANK, Sort.PLURAL) and typed[:1].isupper() and piece.value in RANK_NAMES:
        return [RANK_NAMES[_next_rank(piece.value)] + "s" * (piece.sort is Sort.PLURAL)]
    return []


def _other_cards(card: Card) -> list[str]:
    if card.is_joker:
        return [f"{INDICES[ACE]}{SYMBOLS[SUITS[0]]}"]
    return [
        INDICES[_next_rank(card.rank)] + SYMBOLS[card.suit],
        INDICES[card.rank] + SYMBOLS[_next_suit(card.suit)],
    ]


def _next_rank(rank: int) -> int:
    return rank - 1 if rank == ACE else rank + 1


def _next_suit(suit: str) -> str:
    return SUITS[(SUITS.index(suit) + 1) % len(SUITS)]


def chance_slips(words: str, terms: Terms) -> Iterator[Edit]:
    """A percentage's last digit, or either number of a ratio."""
    if last := _PERCENT.search(words):
        yield from (Edit(*last.span(), str((int(last[0]) + step) % 10)) for step in (1, -1))
    else:
        is_never = re.match(r"0\b", words)  # 0 in 6 is 0 in 7
        yield from (edit for edit in near_misses(words, terms) if edit.start == 0 or not is_never)


def opposite(words: str) -> str | None:
    return _OPPOSITES.get(folded(words))


def side_slips(words: str, terms: Terms) -> Iterator[Edit]:
    """Each side changed for one that is not named, and the first two changed round."""
    pieces = pieces_of(words, terms)
    named = of_sort(pieces, Sort.SIDE)
    present = {piece.value for piece in named}
    for piece in named:
        yield from (Edit(piece.start, piece.end, other) for other in terms.sides if other not in present)
    if len(present) > 1:
        first, second = named[0], next(piece for piece in named if piece.value != named[0].value)
        between = pieces[pieces.index(first) + 1 : pieces.index(second)]
        # "Heron and Otter" is "Otter and Heron".
        if not all(piece.sort in (Sort.AND, Sort.COMMA) or piece.text == "or" for piece in between):
            yield Edit(
                first.start, second.end, f"{second.value}{words[first.end : second.start]}{first.value}"
            )
