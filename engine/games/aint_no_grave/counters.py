"""Counters: the target of an attack spends grit and plays a card against it."""

from __future__ import annotations

from ... import Card, Cards
from . import effects as fx
from .fight import NO_CARDS, Fight
from .fighters import Fighter
from .piles import alone
from .situation import Declaration
from .techniques import NO_SUIT


def counter(
    fight: Fight, act: Declaration, target: Fighter, suit: str, barred: str | None = None
) -> Card | None:
    """The card that the target counters with, once they have paid for it."""
    cost = fight.settings.counter_cost
    if fx.NO_COUNTER in act.effects:
        barred = "cannot be countered"
    elif target.grit < cost:
        barred = "no grit to counter"

    def why_not(cards: Cards) -> str | None:
        if not cards:
            return None
        fits = len(cards) == 1 and (cards[0].suit == suit or (cards[0].is_joker and suit != NO_SUIT))
        return barred or (None if fits else "no counter")

    view = fight.view(target, act)
    answers = [NO_CARDS, *map(alone, dict.fromkeys(view.hand))]
    cards = fight.ask_for_cards("counters", view, answers, why_not, NO_CARDS)
    if not cards:
        return None
    fight.scene.note("counter", cards, target.name)
    fight.scene.show(cards, target.name)
    fight.change_grit(target, -cost)
    fight.say("counters", target, card=cards[0], cost=cost)
    return cards[0]
