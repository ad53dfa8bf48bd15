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

    def fits(card: Card) -> bool:
        return card.suit == suit or (card.is_joker and suit != NO_SUIT)

    def why_not(cards: Cards) -> str | None:
        if not cards:
            return None
        return barred or (None if len(cards) == 1 and fits(cards[0]) else "no counter")

    fitting = [] if barred else list(filter(fits, fight.piles.hands[target]))
    if not fitting and fight.scene.skip_choice("counters", target.name, "no"):
        return None
    view, answers = fight.view(target, act), [NO_CARDS, *map(alone, dict.fromkeys(fitting))]
    cards = fight.ask_for_cards("counters", view, answers, why_not, NO_CARDS)
    if not cards:
        return None
    fight.scene.note("counter", cards, target.name)
    fight.scene.show(cards, target.name)
    fight.change_grit(target, -cost)
    fight.say("counters", target, card=cards[0], cost=cost)
    return cards[0]
