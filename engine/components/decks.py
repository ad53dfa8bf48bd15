"""Decks of playing cards, and bags of anything else."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ..source.errors import RuleError, Unscripted, did_you_mean
from ..source.normalise import folded
from .cards import BLACK_JOKER, PACK, RED_JOKER, UNSEEN, Card, card_named, rank_named, suit_named, take


@dataclass(frozen=True)
class Deck:
    cards: tuple[Card, ...]
    values: Mapping[Card, int] = field(default_factory=dict)
    """What a card counts, where that is not its rank."""

    @classmethod
    def standard(cls, packs: int = 1, jokers: int = 0) -> Deck:
        return cls(PACK * packs + tuple((RED_JOKER, BLACK_JOKER)[n % 2] for n in range(jokers)))

    def value(self, card: Card) -> int:
        value = self.values.get(card.face, card.rank or None)
        if value is not None:
            return value
        if card is UNSEEN:
            raise Unscripted("the example does not say which card this is")
        raise RuleError(f"the {card} has no value", hint="give it one under the deck's `values`")


def is_kind(card: Card, kind: object) -> bool:
    """Whether a card is of a suit or a rank, is a Joker, or is the very card named."""
    if card.face is UNSEEN:
        raise Unscripted("the example does not say which card this is")
    words = folded(str(kind))
    if words in ("joker", "jokers"):
        return card.is_joker
    if suit := suit_named(words):
        return card.suit == suit
    if rank := rank_named(words) or rank_named(words.removesuffix("s") if len(words) > 3 else ""):
        return card.rank == rank
    if isinstance(kind, int):
        return card.rank == kind
    if named := card_named(words):
        return card.face is named
    raise RuleError(f'"{kind}" is no suit, rank or card', kind, 'try "Spades", "Ace", 7 or "Joker"')


class AlreadyDrawn(RuleError):
    """A script names something that is no longer in the pile."""


def deal_named(pile: list[Any], words: str) -> Any:
    """Takes from a pile the card, or from a bag the token, that an example names."""
    if card := card_named(words):
        if take(pile, card):
            return card
        if all(isinstance(held, Card) for held in pile):
            raise AlreadyDrawn(f"the {card} is dealt more often than the deck holds it", words)
    for token in pile:
        if not isinstance(token, Card) and folded(str(token)) == folded(words):
            pile.remove(token)
            return token
    hint = did_you_mean(words, (str(token) for token in pile if not isinstance(token, Card)))
    raise AlreadyDrawn(f'there is no "{words}" left to draw', words, hint or "write a card as 10♥ or 10H")
