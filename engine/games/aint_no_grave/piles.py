"""The cards: the deck, the hands, the River and the discards."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from ... import UNSEEN, Card, Cards, Entry, Scene, card_words, deal_named, parse_card, take
from .fighters import Fighter


class Piles:
    """Where every card is. A River card is drawn only when it is turned up, which gives the same odds."""

    def __init__(self, scene: Scene, river_size: int) -> None:
        self.scene, self.river_size = scene, river_size
        self.deck = list(scene.book.deck.cards)
        self.river: list[Card] = []
        self.hands: dict[Fighter, list[Card]] = {}
        self.on_table: list[Card] = []
        """Played this turn."""
        self.discards: list[Card] = []

    def gather(self) -> None:
        """Shuffles everything back in, but for the cards that are serving as cover."""
        for pile in (self.river, self.on_table, self.discards, *self.hands.values()):
            self._shuffle_in(pile)

    def deal(self, who: Fighter, count: int) -> int:
        """Returns how many there were to give."""
        face_down = self.river_size - len(self.river)
        if len(self.deck) - face_down < count:
            self._shuffle_in(self.discards)
        count = max(0, min(count, len(self.deck) - face_down))
        hand = self.hands[who]
        hand += self.scene.draw("hand", self.deck, count, who.name, unseen=True)
        hand.sort(key=_place_in_hand)
        return count

    def flip(self) -> Card:
        self.river += self.scene.draw("river", self.deck, 1, unseen=True)
        return self.river[-1]

    def read_cards(self, who: Fighter, written: Entry) -> Cards:
        """The cards that an example names. Any that were still unseen in the hand become known."""
        hand, cards = self.hands[who], []
        unnamed = list(hand)
        for words in card_words(written):
            card = parse_card(words)
            if held := next((held for held in unnamed if take([held], card)), None):
                unnamed.remove(card := held)
            elif take(unnamed, UNSEEN):
                hand[hand.index(UNSEEN)] = deal_named(self.deck, words)
            cards.append(card)
        hand.sort(key=_place_in_hand)
        return Cards(sorted(cards, key=_place_in_hand))

    def lay_down(self, who: Fighter, cards: Iterable[Card]) -> None:
        for card in cards:
            self.hands[who].remove(card)
            self.on_table.append(card)

    def discard_hand(self, who: Fighter) -> None:
        self.discards += self.hands[who]
        self.hands[who].clear()

    def clear_table(self) -> None:
        self.discards += self.on_table
        self.on_table.clear()

    def _shuffle_in(self, pile: list[Card]) -> None:
        self.deck += [card for card in pile if card is not UNSEEN]
        pile.clear()


@cache
def alone(card: Card) -> Cards:
    """A play of one card."""
    return Cards([card])


@cache
def _place_in_hand(card: Card) -> tuple[bool, int, str]:
    return card is UNSEEN, card.rank, card.name
