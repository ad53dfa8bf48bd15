"""A simulated player who plays to win."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any

from ... import ACE, Card, Cards, Choice, Policy, Rulebook
from .hands import HandView
from .plays import PlayRule


def sensible(book: Rulebook) -> Policy:
    """Plays the least that is sure to win, and otherwise the most that it can."""
    values = {card: book.deck.value(card) for card in book.deck.cards}

    def strength(cards: Sequence[Card]) -> tuple[bool, int]:
        return any(c.is_joker or c.rank == ACE for c in cards), sum(values[card] for card in cards)

    def best_suit(view: HandView, suits: Sequence[str]) -> str:
        def promise(suit: str) -> tuple[tuple[bool, int], int]:
            score = view.scores[suit]
            playable = PlayRule(book, suit, score).candidates(view.hand) if view.hand else ()
            return strength(sorted(playable, key=values.__getitem__, reverse=True)[:score]), score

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
