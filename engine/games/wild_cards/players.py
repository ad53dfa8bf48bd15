"""A simulated player who plays to win."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from ... import ACE, Card, Cards, Choice, Policy, Rulebook, parse_card
from .hands import HandView
from .plays import PlayRule


def sensible(book: Rulebook) -> Policy:
    """Plays the least that is sure to win, and otherwise the most that it can."""
    values = {card: book.deck.value(card) for card in (*book.deck.cards, parse_card("Joker"))}
    outright = {card for card in values if card.is_joker or card.rank == ACE}

    def strength(cards: Sequence[Card]) -> tuple[bool, int]:
        return not outright.isdisjoint(cards), sum([values[card] for card in cards])

    def best_suit(view: HandView, suits: Sequence[str]) -> str:
        if not view.hand:
            return max(suits, key=view.scores.__getitem__)
        hand = sorted(view.hand, key=values.__getitem__, reverse=True)

        def promise(suit: str) -> tuple[tuple[bool, int], int]:
            score = view.scores[suit]
            singles = PlayRule(book, suit, score).singles()
            return strength([card for card in hand if card in singles][:score]), score

        return max(suits, key=promise)

    def best_play(view: HandView, plays: Sequence[Cards]) -> Cards:
        to_beat = view.against.strength if view.against else (False, view.difficulty)
        enough = [cards for cards in plays if to_beat[1] is not None and strength(cards) > to_beat]
        return min(enough, key=strength) if enough else max(plays, key=strength)

    def best_to_lay_down(view: HandView, hands: Sequence[Cards]) -> Cards:
        """The first answer changes nothing, so cards are shown only when that makes a stronger play."""

        def promise(laid: Cards) -> tuple[bool, int]:
            rule = PlayRule(book, view.suit, view.scores[view.suit], laid)
            return max(map(strength, rule.plays(view.hand)))

        return max(hands, key=promise)

    def target(view: HandView, foes: Sequence[str]) -> str:
        """Players take their enemies in order. The Dealer goes for whoever has the most Wounds left."""
        standing = [who for who in view.characters if who.name in foes]
        return max(standing, key=lambda who: 0 if who.is_enemy else who.wounds or 0).name

    habits: Mapping[str, Callable[[HandView, Any], Any]] = {
        "plays": best_play,
        "asks for": best_suit,
        "lays down": best_to_lay_down,
        "target": target,
    }

    def choose(choice: Choice[Any], random: Random) -> Any:
        legal, habit = choice.legal(), habits.get(choice.name)
        return habit(choice.view, legal) if habit else legal[0]

    return choose
