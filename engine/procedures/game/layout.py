"""Where a game keeps things.

The table and each side have a row, which is a list with a slot for each name.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from operator import attrgetter
from typing import Any, NoReturn, TypeAlias

from msgspec import Struct

from ...components.cards import UNSEEN, Card, Cards, card_named, is_same
from ...components.printed import PrintedCard
from ...runtime.rulebook import Rulebook
from ...runtime.trace import Side, written
from ...source import limits
from ...source.errors import RuleError, Unscripted
from ...source.normalise import folded
from .plan import EVERYONE, ROUNDS, TURNS, Facing, GamePlan, Pile

TABLE = ""
"""The owner of what no side owns."""
EVERYONE_SLOT, ASIDE_SLOT, TURNS_SLOT, ROUNDS_SLOT = range(4)
Spot: TypeAlias = tuple[str, int]
"""A pile: its owner, and its slot in the owner's row."""
ASIDE: Spot = (TABLE, ASIDE_SLOT)
"""Holds the cards that a step has drawn and nothing has moved yet."""
NOTHING = Cards()
"""An empty pile, and the value of a step or a choice that was passed over."""
by_number = attrgetter("number")


class DealtCard(Card):
    """One copy of a playing card. A game's printed cards are copies of `PrintedCard` with the same fields."""

    number: int
    """Its place among all the cards of the game. Like cards have neighbouring numbers."""
    like: int
    """The number of the first card that is like it."""
    _face: Card

    @property
    def face(self) -> Card:
        return self._face


class UnseenCard(DealtCard):
    """Stands in a pile for a card that an example has not named. To read it stops the example."""

    @property
    def face(self) -> NoReturn:
        raise _not_named()

    def column(self, name: str) -> NoReturn:
        raise _not_named()


def _not_named() -> Unscripted:
    return Unscripted(
        "the example does not say which card this is", hint="name it in its pile, or under `draw`"
    )


def unseen_card(number: int) -> UnseenCard:
    card = UnseenCard(UNSEEN.name)
    card.__dict__.update(number=number, like=-1)
    return card


def _copy_of(face: Card | PrintedCard, number: int, like: int) -> Any:
    card: Any
    if isinstance(face, Card):
        card = DealtCard(face.name, face.rank, face.suit, face.is_joker)
        card.__dict__["_face"] = face
    else:
        card = PrintedCard(face)
        card.columns, card.face = face.columns, face
    card.__dict__.update(number=number, like=like)
    return card


def is_dealt(value: Any) -> bool:
    """Whether it is one of the cards in a game's piles."""
    return isinstance(value, Card | PrintedCard) and hasattr(value, "number")


def is_named(card: Any, words: str) -> bool:
    if isinstance(card, Card):
        named = card_named(words)
        return named is not None and is_same(named, card)
    return folded(card) == folded(words)


class Layout:
    """The slots of one game, whoever plays it."""

    def __init__(self, plan: GamePlan, book: Rulebook) -> None:
        self.plan, self.book = plan, book
        aside = Pile("cards set aside", Facing.FACE_UP)
        self.table_names = [EVERYONE, aside.name, TURNS, ROUNDS, *plan.table.names]
        self.side_names = plan.each_side.names
        self.table = {name: slot for slot, name in enumerate(self.table_names)}
        self.side = {name: slot for slot, name in enumerate(self.side_names)}
        self.table_piles = {self.table[pile.name]: pile for pile in (aside, *plan.table.piles.values())}
        self.side_piles = {self.side[name]: pile for name, pile in plan.each_side.piles.items()}
        self.piles = [*self.table_piles.values(), *self.side_piles.values()]
        self.hides_cards = any(pile.facing is not Facing.FACE_UP for pile in self.piles)
        self._seatings: dict[tuple[Side, ...], Seating] = {}

    def names_of(self, owner: str) -> list[str]:
        return self.side_names if owner else self.table_names

    def slots_of(self, owner: str) -> Mapping[str, int]:
        return self.side if owner else self.table

    def piles_of(self, owner: str) -> Mapping[int, Pile]:
        return self.side_piles if owner else self.table_piles

    def pile(self, spot: Spot) -> Pile:
        return (self.side_piles if spot[0] else self.table_piles)[spot[1]]

    def seating(self, sides: tuple[Side, ...]) -> Seating:
        if sides not in self._seatings:
            self._seatings[sides] = self._seat(sides)
        return self._seatings[sides]

    def _seat(self, sides: tuple[Side, ...]) -> Seating:
        spots = [(owner, slot) for owner in (TABLE, *sides) for slot in self.piles_of(owner)]
        homes: dict[Any, list[Spot]] = {}
        tokens: dict[Any, PrintedCard] = {}
        for spot in spots:
            if (bag := self.pile(spot).bag) is None:
                continue
            things = self.book.bags[bag] if bag else self.book.deck.cards
            for thing in things[: len(things) // self.pile(spot).sets]:
                if not isinstance(thing, Card | PrintedCard):
                    columns = {} if isinstance(thing, str) else {"value": thing}
                    thing = tokens.setdefault(thing, PrintedCard.of(written(thing), columns))
                homes.setdefault(thing, []).append(spot)
        if sum(map(len, homes.values())) > limits.CARDS_IN_A_DECK:
            raise RuleError(f"the cards of this game pass the limit of {limits.CARDS_IN_A_DECK:,}")
        cards: list[Any] = []
        for face, copies in homes.items():
            cards += [_copy_of(face, len(cards) + n, len(cards)) for n in range(len(copies))]
        return Seating(
            self, sides, tuple(spots), tuple(cards), tuple(s for each in homes.values() for s in each)
        )


class Seating(Struct, frozen=True, eq=False, dict=True):
    """A layout with its sides, and so with its cards: a pile of each side may start with a whole bag."""

    layout: Layout
    sides: tuple[Side, ...]
    spots: tuple[Spot, ...]
    cards: tuple[Any, ...]
    """By number."""
    homes: tuple[Spot, ...]
    """The pile in which each card starts."""

    @cached_property
    def names(self) -> list[tuple[str, str]]:
        """The owner and name of each slot, row after row."""
        return [(owner, name) for owner in (TABLE, *self.sides) for name in self.layout.names_of(owner)]
