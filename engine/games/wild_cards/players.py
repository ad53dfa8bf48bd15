"""A simulated player who plays to win."""

from __future__ import annotations

from random import Random
from typing import Any

from ... import ACE, Cards, Choice, Policy, Rulebook
from .hands import HandView, can_play


def sensible(book: Rulebook) -> Policy:
    """Plays the least that is sure to win, and otherwise the most that it can."""

    def strength(cards: Cards) -> tuple[bool, int]:
        return any(c.is_joker or c.rank == ACE for c in cards), sum(map(book.deck.value, cards))

    def best_suit(view: HandView, suits: list[str]) -> str:
        def promise(suit: str) -> tuple[tuple[bool, int], int]:
            playable = sorted((card for card in view.hand if can_play(card, suit)), key=book.deck.value)
            return strength(Cards(playable[::-1][: view.scores[suit]])), view.scores[suit]

        return max(suits, key=promise)

    def best_play(view: HandView, plays: list[Cards]) -> Cards:
        to_beat = view.against.strength if view.against else (False, view.difficulty)
        enough = [cards for cards in plays if to_beat[1] is not None and strength(cards) > to_beat]
        return min(enough, key=strength) if enough else max(plays, key=strength)

    def choose(choice: Choice[Any], random: Random) -> Any:
        legal = list(choice.legal())
        if choice.name == "plays":
            return best_play(choice.view, legal)
        return best_suit(choice.view, legal) if choice.name == "asks for" else legal[0]

    return choose
