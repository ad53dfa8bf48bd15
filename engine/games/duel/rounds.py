"""The ordinary rounds that finish a fight which the first shots did not."""

from __future__ import annotations

from ...components.cards import Card, Cards
from .duelists import SPIRIT, Duelist
from .shooting import fire, land, set_shaken, shake_off
from .street import Street
from .traits import attempt


def play_round(street: Street) -> None:
    street.rounds += 1
    street.scene.note("rounds", street.rounds)
    street.scene.say("round", number=street.rounds)
    waiting = _deal_initiative(street)
    while waiting and len(street.standing()) > 1:
        # Jokers head the line. Each may let the next duelist go by, and the last in line cannot wait.
        who = next((who for who in waiting[:-1] if _steps_up(street, who)), waiting[-1])
        _take_turn(street, who)
        waiting = [other for other in waiting if other is not who and other.is_standing]
    for who in street.duelists:
        who.has_joker = False
    street.settle(is_late=street.rounds >= street.code.round_limit)


def _deal_initiative(street: Street) -> list[Duelist]:
    scene, standing, suits = street.scene, street.standing(), street.code.suit_order
    if street.needs_shuffling or len(street.pile) < len(standing):
        street.pile = list(street.book.deck.cards)
        scene.say("shuffles", count=len(street.pile))
    cards: dict[Duelist, Card] = {}
    for who in standing:
        (card,) = scene.draw("initiative", street.pile, 1, who.name)
        cards[who], who.has_joker = card, card.is_joker
        scene.note("initiative", card, who.name)
        scene.show(Cards([card]), who.name)
        scene.say("draws", who.name, card=card)
    street.needs_shuffling = any(card.is_joker for card in cards.values())

    def lateness(who: Duelist) -> tuple[int, ...]:
        card = cards[who]
        return () if card.is_joker else (-card.rank, suits.index(card.suit))

    order = sorted(standing, key=lateness)
    scene.note("first", order[0].name)
    scene.say("order", order=", ".join(who.name for who in order))
    return order


def _steps_up(street: Street, who: Duelist) -> bool:
    if not who.has_joker or street.agrees(who, "acts now", default=True):
        return True
    street.scene.say("waits", who.name)
    return False


def _take_turn(street: Street, who: Duelist) -> None:
    if who.is_shaken:
        shake_off(street, who, costs_a_turn=True)
    if who.is_shaken and not _recovers_in_time(street, who):
        return
    if not who.bullets:
        who.bullets = street.code.shots
        street.scene.note("bullets", who.bullets, who.name)
        street.scene.say("reloads", who.name)
    elif injury := fire(street, who, street.aim(who)):
        land(street, injury)


def _recovers_in_time(street: Street, who: Duelist) -> bool:
    successes = attempt(street, who, SPIRIT, "recovery")
    if successes:
        set_shaken(street, who, False)
    street.scene.say(
        "stays shaken" if not successes else "turn used" if successes == 1 else "may act", who.name
    )
    return successes > 1
