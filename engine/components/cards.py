"""Playing cards, read as people write them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ..source.entries import Entry, flattened, read_text
from ..source.errors import RuleError
from ..source.normalise import folded
from ..source.places import as_text

SUITS = ("Spades", "Hearts", "Diamonds", "Clubs")
SYMBOLS = dict(zip(SUITS, "♠♥♦♣", strict=True))
JACK, QUEEN, KING, ACE = 11, 12, 13, 14
RANKS = range(2, ACE + 1)
_NAMES = ("Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")
RANK_NAMES = dict(zip(RANKS, (*_NAMES, "Jack", "Queen", "King", "Ace"), strict=True))
INDICES = {rank: str(rank) if rank < JACK else RANK_NAMES[rank][0] for rank in RANKS}


@dataclass(frozen=True, eq=False, slots=True, repr=False)
class Card:
    """There is one of each, so cards compare by identity. Get one from `parse_card` or a deck."""

    name: str
    rank: int = 0
    """2 to 14, the Ace. A Joker or an unseen card has neither rank nor suit."""
    suit: str = ""
    is_joker: bool = False

    @property
    def face(self) -> Card:
        """The card itself. In a running game, each copy of a card has the same face."""
        return self

    def column(self, name: str) -> Any:
        """What `card.suit` and `card.rank` give."""
        if name == "suit":
            return self.suit or "Joker"
        if name == "rank":
            return self.rank
        raise RuleError(f'the {self} has no "{name}"', hint="a playing card has a suit and a rank")

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[Any, ...]:
        return _card_named, (self.name,)


PACK = tuple(Card(INDICES[rank] + SYMBOLS[suit], rank, suit) for suit in SUITS for rank in RANKS)
RED_JOKER = Card("Red Joker", is_joker=True)
BLACK_JOKER = Card("Black Joker", is_joker=True)
JOKER = Card("Joker", is_joker=True)
"""Either Joker."""
UNSEEN = Card("an unseen card")
"""Stands in for a card that an example has no need to name."""

_BY_NAME = {card.name: card for card in (*PACK, RED_JOKER, BLACK_JOKER, JOKER, UNSEEN)}
_RANK_WORDS = {"t": 10, "deuce": 2} | {
    word.lower(): rank for rank in RANKS for word in (INDICES[rank], RANK_NAMES[rank])
}
_SUIT_WORDS = {word.lower(): suit for suit in SUITS for word in (suit, suit[:-1], suit[0], SYMBOLS[suit])}
_RANK = "|".join(sorted(_RANK_WORDS, key=len, reverse=True))
CARD_WORDS = re.compile(
    rf"(?<!\w)(?=\w)(?:(?:red\s+|black\s+)?joker(?!\w)"
    rf"|(?:{_RANK})\s+of\s+(?:spade|heart|diamond|club)s?(?!\w)"
    rf"|(?!(?-i:a)\s)(?:10|[2-9tjqka])(?:\s?[♠♥♦♣♤♡♢♧❤][\ufe0e\ufe0f]?|[shdc](?!\w)))"
    rf"|(?<=[♠♥♦♣])(?:10|[2-9tjqka])[♠♥♦♣]",
    re.IGNORECASE,
)


def _card_named(name: str) -> Card:
    return _BY_NAME[name]


def suit_named(words: str) -> str | None:
    return _SUIT_WORDS.get(folded(words))


def rank_named(words: str) -> int | None:
    return _RANK_WORDS.get(folded(words))


def card_named(words: str) -> Card | None:
    """The card that `words` name, if they name one."""
    words = folded(words)
    if words.endswith("joker"):
        return _BY_NAME.get(words.title())
    rank, suit = words.split(" of ", 1) if " of " in words else (words[:-1], words[-1:])
    if (number := rank_named(rank)) and (full := suit_named(suit)):
        return _BY_NAME[INDICES[number] + SYMBOLS[full]]
    return None


def parse_card(words: str) -> Card:
    """Reads `10♥`, `TH`, `10h`, `5 of Hearts`, `Joker` or `Red Joker`, in any letter case."""
    card = card_named(words)
    if card is None:
        raise RuleError(f'"{words}" is not a card', words, "write one as 10♥, 10H, 10 of Hearts or Joker")
    return card


def split_cards(words: str) -> list[str]:
    """Each card of a list such as `7♠ + Red Joker`, and anything else in it, with its place."""
    text = as_text(words)
    pieces = re.finditer(rf"{CARD_WORDS.pattern}|[^\s,+]+", text, re.IGNORECASE)
    return [text.cut(*piece.span()) for piece in pieces if piece[0].lower() != "and"]


def card_words(entry: Entry) -> list[str]:
    return [words for leaf in flattened(entry) for words in split_cards(read_text(leaf))]


def read_cards(entry: Entry) -> Cards:
    """Cards in a list, or on one line."""
    return Cards(map(parse_card, card_words(entry)))


class Cards(tuple[Card, ...]):
    """Some cards, in order."""

    __slots__ = ()

    def __str__(self) -> str:
        return " ".join(card.name for card in self) or "no cards"


def is_same(one: Card, other: Card) -> bool:
    """Whether the two could be the same card: a plain `Joker` is either one."""
    one, other = one.face, other.face
    return one is other or (one.is_joker and other.is_joker and JOKER in (one, other))


def take(pile: list[Card], card: Card) -> bool:
    """Takes a card out of a pile or hand, and says whether it was there."""
    if card in pile:
        pile.remove(card)
        return True
    matches = [held for held in pile if is_same(held, card)]
    if not matches:
        return False
    pile.remove(matches[0])
    # Nobody said which Joker left, so one that stays may still turn out to be either.
    if other := next((held for held in matches if held is not matches[0]), None):
        pile[pile.index(other)] = JOKER
    return True


def holds(hand: Iterable[Card], cards: Iterable[Card]) -> bool:
    left = list(hand)
    return all(take(left, card) for card in cards)
