"""Which cards may be played. The game's YAML rule `playable cards` decides, so house rules can replace it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from ... import Card, Cards, Refused, Rulebook, RuleError, Scene

_RULE = "playable_cards"
_REMEMBERED = 20_000


class PlayRule(NamedTuple):
    """The rule as it applies to one character in one suit."""

    book: Rulebook
    suit: str
    score: int
    laid_down: tuple[Card, ...] = ()

    def playable(self, cards: Sequence[Card]) -> Cards:
        """Those that count as the suit if all these cards are played. Raises `Refused` if the rule does."""
        return _ask(self, tuple(cards))

    def candidates(self, hand: Sequence[Card]) -> Cards:
        """The cards of a hand that might be part of a play."""
        try:
            return self.playable(hand)
        except Refused:
            return Cards(hand)

    def allows(self, cards: Sequence[Card]) -> bool:
        try:
            return not cards or len(self.playable(cards)) == len(cards)
        except Refused:
            return False

    def plays(self, hand: Sequence[Card]) -> list[Cards]:
        """Every legal play from a hand, starting with no cards at all."""
        candidates = self.candidates(hand)
        counts = range(min(self.score, len(candidates)) + 1)
        return [
            Cards(cards)
            for count in counts
            for cards in combinations(candidates, count)
            if self.allows(cards)
        ]

    def has_a_play(self, hand: Sequence[Card]) -> bool:
        return not self.singles().isdisjoint(hand) or len(self.plays(hand)) > 1

    def singles(self) -> frozenset[Card]:
        """Every card of the deck that may be played alone."""
        return _singles(self)


def uses_laid_cards(book: Rulebook) -> bool:
    """Players are asked to lay cards down only if the rule has a given for them."""
    return _RULE in book.rules and "laid_down" in book.rule(_RULE).inputs


@lru_cache(maxsize=_REMEMBERED // 20)
def _singles(rule: PlayRule) -> frozenset[Card]:
    return frozenset(card for card in rule.book.deck.cards if rule.allows([card]))


@lru_cache(maxsize=_REMEMBERED)
def _ask(rule: PlayRule, cards: tuple[Card, ...]) -> Cards:
    """The question has a scene of its own, so that it leaves no trace in the example being told."""
    if _RULE not in rule.book.rules:  # A game may be a copy of an edition that had no such rule.
        return Cards(card for card in cards if card.is_joker or card.suit == rule.suit)
    known = {
        "cards": Cards(cards),
        "suit": rule.suit,
        "score": rule.score,
        "laid_down": Cards(rule.laid_down),
    }
    steps = Scene(rule.book, narrated=False).call(_RULE, "playable", **known)
    playable = steps.get("playable")
    if not isinstance(playable, tuple):
        raise RuleError('the rule "playable cards" needs a step "playable" that gives cards')
    return Cards(card for card in cards if card in playable)
