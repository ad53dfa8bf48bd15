"""Words for playing cards: `7♠ and the Red Joker`, `K + 5 = 15`, `two Kings`, `five cards`."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from ....engine.components.cards import ACE, JOKER, Card, Cards
from ....engine.components.poker import Hand
from ..wording.pieces import Form, Piece, Sort, is_denied, of_sort, said_of_all, sort_at
from ..wording.vocabulary import Vocabulary
from .terms import Terms
from .working import Working

_COLOURS = {"red": ("Hearts", "Diamonds"), "black": ("Spades", "Clubs")}
_JACK = 11


def cards_in(value: Any) -> list[Card]:
    if isinstance(value, Hand):
        return list(value.cards)
    return [card for card in (value if isinstance(value, tuple) else (value,)) if isinstance(card, Card)]


def is_card(kind: Any, card: Card) -> bool:
    """`kind` is a card, a rank or a suit. `Joker` is either Joker."""
    if isinstance(kind, Card):
        return kind.name == card.name or (kind is JOKER and card.is_joker)
    return kind in (card.rank or None, card.suit or None)


def is_among(piece: Piece, cards: Sequence[Card]) -> bool:
    """`two Kings` are exactly two, `Kings` are two or more, and a card, rank or suit is at least one."""
    count = sum(is_card(piece.value, card) for card in cards)
    return count == piece.amount.value if piece.amount else count > (piece.sort is Sort.PLURAL)


def describes_cards(pieces: Sequence[Piece], cards: Sequence[Card], terms: Terms) -> bool:
    """Whether the words list the cards, or give their sum, their number or some true count of them."""
    vocabulary = terms.vocabulary
    if not all(is_card(piece.value, card) for piece in said_of_all(pieces, vocabulary) for card in cards):
        return False
    # The `over` of `Queens over fours` denies nothing.
    pieces = [
        p
        for n, p in enumerate(pieces)
        if p.sort is not Sort.BOUND or sort_at(pieces, n - 1) is not Sort.PLURAL
    ]
    pieces = [p for n, p in enumerate(pieces) if p.form is not Form.ARTICLE or _is_ace(pieces, n)]
    counts, tallies = of_sort(pieces, Sort.CARD_COUNT), of_sort(pieces, Sort.TALLY, Sort.PLURAL, Sort.SUIT)
    named = [
        p for p in pieces if p.sort in (Sort.CARD, Sort.RANK) or p.is_firm_number or p.form is Form.ARTICLE
    ]
    if any(is_denied(pieces, pieces.index(piece)) for piece in (*counts, *tallies, *named)):
        return False
    if any(p.amount and p.amount.value != _number_of(p, cards, vocabulary) for p in counts):
        return False
    if not all(is_among(piece, cards) for piece in tallies):
        return False
    kinds = _kinds_of_one(pieces, vocabulary) if len(cards) == 1 else []
    if not all(_number_of(kind, cards, vocabulary) for kind in kinds):
        return False
    if not named:
        return bool(counts or tallies or kinds) or (not cards and any(piece.value == 0 for piece in pieces))
    total = Working(Cards(cards), terms.book.deck).amount
    ways = [] if of_sort(pieces, Sort.EQUALS) else [named]
    if named[-1].is_firm_number and named[-1].value == total:
        if len(named) == 1:
            return True
        ways.append(named[:-1])
    rest = [c for c in cards if not any(p.sort is not Sort.SUIT and is_card(p.value, c) for p in tallies)]
    return any(_pair_off(way, rest) for way in ways)


def _kinds_of_one(pieces: Sequence[Piece], vocabulary: Vocabulary) -> list[Piece]:
    """The `red` of `a red card` and of `a red seven`, and the `face` of `a face card`."""
    kinds = vocabulary["red"] | vocabulary["black"] | vocabulary["court"]
    return [
        piece
        for index, (piece, after) in enumerate(pairwise(pieces))
        if piece.text in kinds
        and (after.text in vocabulary["cards"] or after.sort is Sort.RANK or after.is_firm_number)
        and not is_denied(pieces, index)
    ]


def _number_of(counted: Piece, cards: Sequence[Card], vocabulary: Vocabulary) -> int:
    """How many are of the kind that `three red cards` or `two face cards` counts."""
    words = set(counted.text.split())
    for key, suits in _COLOURS.items():
        if words & vocabulary[key]:
            return sum(card.suit in suits for card in cards)
    return sum(_JACK <= card.rank < ACE for card in cards) if words & vocabulary["court"] else len(cards)


def _is_ace(pieces: Sequence[Piece], index: int) -> bool:
    """`A` is an Ace where nothing follows that it could be the article of."""
    return pieces[index].text == "a" and (
        sort_at(pieces, index + 1) in (None, Sort.PLUS, Sort.COMMA, Sort.AND, Sort.EQUALS)
        or (
            index == 0 and len(pieces) > 2 and not of_sort(pieces, Sort.AND, Sort.COMMA, Sort.WORD, Sort.CARD)
        )
    )


def _pair_off(named: Sequence[Piece], cards: Sequence[Card]) -> bool:
    left = list(cards)
    # Whole cards choose first, so that a bare rank cannot take the card that one of them needs.
    for piece in sorted(named, key=lambda piece: piece.sort is not Sort.CARD or piece.value is JOKER):
        kind = ACE if piece.form is Form.ARTICLE else piece.value
        card = next((card for card in left if is_card(kind, card)), None)
        if card is None:
            return False
        left.remove(card)
    return not left
