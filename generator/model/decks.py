"""The game's deck of playing cards, and its other decks and bags."""

from __future__ import annotations

from typing import Any

from ...engine.components.cards import JOKER, PACK, card_named
from ...engine.components.decks import Deck, is_kind
from ...engine.formulas.evaluate import evaluate
from ...engine.formulas.parser import parse
from ...engine.formulas.scope import Scope
from ...engine.formulas.values import whole
from ...engine.source import limits
from ...engine.source.entries import Entry, Fields, data_of, read_list, read_number, read_text
from ...engine.source.errors import RuleError
from ...engine.source.places import Text, as_text
from .readers import Frozen
from .schema import Many, Model, Named, Words, field


class DeckText(Model):
    packs: Words = field(Text("1"), description="How many packs of 52 are shuffled together.")
    jokers: Words = field(Text("0"), description="How many Jokers there are in all.")
    without: Many[Words] = field((), description="Ranks, suits or cards that are taken out.")
    values: Named[Words] = field(Frozen(), description="What a rank, suit or card counts.")

    def deck(self, scope: Scope) -> Deck:
        """Each number may be a formula over the game's values."""

        def number(words: Text) -> int:
            try:
                return whole(evaluate(parse(words), scope), scope.book.deck)
            except RuleError as error:
                raise RuleError(error.message, error.place or words, error.hint) from None

        packs, jokers = number(self.packs), number(self.jokers)
        if min(packs, jokers) < 0:
            raise RuleError(
                "a deck cannot hold fewer than no cards", self.packs if packs < 0 else self.jokers
            )
        check_size(packs * len(PACK) + jokers, self)
        cards = Deck.standard(packs, jokers).cards
        kinds = dict.fromkeys((*PACK, *cards, JOKER))
        counts = {kind: number(words) for kind, words in self.values.items()}
        values = {card: count for kind, count in counts.items() for card in kinds if is_kind(card, kind)}
        return Deck(tuple(c for c in cards if not any(is_kind(c, kind) for kind in self.without)), values)


def read_bag(written: Entry) -> tuple[Any, ...]:
    """A list of things, or things with how many there are of each."""
    if isinstance(written, Fields):
        counts = [(as_text(token), read_number(count)) for token, count in written.items()]
    else:
        counts = [(read_text(token), 1) for token in read_list(written)]
    if short := next((token for token, count in counts if count < 0), None):
        raise RuleError("a bag cannot hold fewer than none of something", short)
    check_size(sum(count for _, count in counts), written)
    return tuple(thing for token, count in counts for thing in [_thing(token)] * count)


def _thing(token: Text) -> Any:
    return (not token.style and card_named(token)) or data_of(token)


def check_size(size: int, at: object) -> None:
    if size > limits.CARDS_IN_A_DECK:
        raise RuleError(f"{size:,} cards pass the limit of {limits.CARDS_IN_A_DECK:,} in a deck", at)
