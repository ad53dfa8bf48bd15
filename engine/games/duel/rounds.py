"""Plays the ordinary combat rounds that follow if the first shots do not end the fight."""

from __future__ import annotations

from ... import Cards
from .duelists import SPIRIT, Duelist
from .shooting import apply_injury, fire, set_shaken, shake_off
from .state import DuelState
from .traits import attempt


def play_round(duel: DuelState) -> None:
    duel.rounds += 1
    duel.scene.note("rounds", duel.rounds)
    duel.scene.say("round", number=duel.rounds)
    waiting = _deal_initiative(duel)
    while waiting and len(duel.standing()) > 1:
        # Jokers head the line. Each may let the next duelist go by, and the last in line cannot wait.
        who = waiting[0]
        if who.has_joker:
            who = next((who for who in waiting[:-1] if _acts_now(duel, who)), waiting[-1])
        _take_turn(duel, who)
        waiting = [other for other in waiting if other is not who and other.is_standing]
    for who in duel.duelists:
        who.has_joker = False
    duel.settle(is_late=duel.rounds >= duel.settings.round_limit)


def _deal_initiative(duel: DuelState) -> list[Duelist]:
    scene, standing, suits = duel.scene, duel.standing(), duel.settings.suit_order
    if duel.needs_shuffling or len(duel.pile) < len(standing):
        duel.pile = list(duel.book.deck.cards)
        scene.say("shuffles", count=len(duel.pile))
    lateness: dict[Duelist, tuple[int, ...]] = {}
    for who in standing:
        (card,) = scene.draw("initiative", duel.pile, 1, who.name)
        who.has_joker = card.is_joker
        lateness[who] = () if card.is_joker else (-card.rank, suits.index(card.suit))
        scene.note("initiative", card, who.name)
        if scene.narrated:
            scene.show(Cards([card]), who.name)
            scene.say("draws", who.name, card=card)
    duel.needs_shuffling = () in lateness.values()
    order = sorted(standing, key=lateness.__getitem__)
    scene.note("first", order[0].name)
    if scene.narrated:
        scene.say("order", order=", ".join(who.name for who in order))
    return order


def _acts_now(duel: DuelState, who: Duelist) -> bool:
    if not who.has_joker or duel.agrees(who, "acts now", default=True):
        return True
    duel.scene.say("waits", who.name)
    return False


def _take_turn(duel: DuelState, who: Duelist) -> None:
    if who.is_shaken:
        shake_off(duel, who, costs_a_turn=True)
    if who.is_shaken and not _recovers_in_time(duel, who):
        return
    if not who.bullets:
        who.bullets = duel.settings.shots
        duel.scene.note("bullets", who.bullets, who.name)
        duel.scene.say("reloads", who.name)
    elif injury := fire(duel, who, duel.aim(who)):
        apply_injury(duel, injury)


def _recovers_in_time(duel: DuelState, who: Duelist) -> bool:
    successes = attempt(duel, who, SPIRIT, "recovery")
    if successes:
        set_shaken(duel, who, False)
    duel.scene.say(
        "stays shaken" if not successes else "turn used" if successes == 1 else "may act", who.name
    )
    return successes > 1
