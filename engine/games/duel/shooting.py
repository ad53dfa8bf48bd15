"""Shots, the damage they do, and the first exchange of them."""

from __future__ import annotations

from typing import NamedTuple

from ...runtime.given import missing
from .duelists import PACES, SHOOTING, SPEED, VIGOR, Duelist
from .street import BOTH_FALL, Street
from .traits import attempt

NOBODY_FALLS, ONE_FALLS = "nobody falls", "one falls"
EXCHANGES = (NOBODY_FALLS, ONE_FALLS, BOTH_FALL)


class Injury(NamedTuple):
    """A hit that has been rolled, against the target as it then stood, and has yet to land."""

    target: Duelist
    damage: int
    toughness: int
    shakes: bool
    wounds: int
    old_wounds: int


def swap_lead(street: Street) -> None:
    """Those of one pace all fire before any of their bullets land."""
    for pace in PACES:
        shooters = [who for who in street.standing() if who.pace == pace]
        for injury in [_draw_and_fire(street, who) for who in shooters]:
            if injury:
                land(street, injury)
    left = len(street.standing())
    exchange = NOBODY_FALLS if left == len(street.duelists) else ONE_FALLS if left else BOTH_FALL
    street.scene.note("exchange", exchange)
    if left > 1:
        street.scene.say("fight goes on")
    street.settle()


def _draw_and_fire(street: Street, who: Duelist) -> Injury | None:
    scene, code, target = street.scene, street.code, who.target
    if target is None or not target.is_standing:
        scene.say("holds fire", who.name)
    elif not code.shaken_fires and not _is_steady_in_time(street, who):
        scene.say("too shaken", who.name)
    elif not who.bullets:
        scene.say("empty", who.name)
    else:
        is_hurried = who.pace == SPEED and not who.has_quick_draw
        penalty = code.flinch_penalty * who.has_flinched + code.speed_penalty * is_hurried
        return fire(street, who, target, -penalty, with_hands=True)
    return None


def _is_steady_in_time(street: Street, who: Duelist) -> bool:
    if who.is_shaken:
        shake_off(street, who, costs_a_turn=True)
    return not who.is_shaken


def fire(
    street: Street, who: Duelist, target: Duelist, modifier: int = 0, *, with_hands: bool = False
) -> Injury | None:
    scene, code, side = street.scene, street.code, who.name
    who.bullets -= 1
    scene.note("bullets", who.bullets, side)
    scene.say("fires", side, target=target.name)
    successes = attempt(street, who, SHOOTING, "shot", modifier)
    scene.say("misses" if not successes else "hits" if successes == 1 else "hits with a raise", side)
    if not successes:
        return None
    raise_dice = code.raise_dice if successes > 1 else 0
    scene.note("raise_dice", raise_dice, side)
    extra_dice = raise_dice + (_hand_dice(street, who, target) if with_hands else 0)
    bonus = code.joker_bonus * who.has_joker
    steps = scene.call("damage_roll", "damage", side, extra_dice=extra_dice, bonus=bonus)
    for name in ("gun", "extra", "damage"):
        scene.note(name, steps[name], side)
    scene.say("damage with extra dice" if extra_dice else "damage", side, **steps)
    return injury_to(street, target, steps["damage"])


def _hand_dice(street: Street, who: Duelist, target: Duelist) -> int:
    dice = 0
    if who.hand is not None or target.hand is not None:
        if who.hand is None or target.hand is None:
            raise missing("hand", who.name if who.hand is None else target.name)
        dice = street.scene.call("bonus_dice", "hands", who.name, own=who.hand, other=target.hand)["dice"]
    street.scene.note("hand_dice", dice, who.name)
    if dice:
        street.scene.say("hand dice", who.name, count=dice)
    return dice


def injury_to(street: Street, target: Duelist, damage: int) -> Injury:
    scene, side = street.scene, target.name
    if VIGOR not in target.dice:
        raise missing(VIGOR.lower(), side)
    body = {"vigor": target.dice[VIGOR], "armour": target.armour, "pierced": street.code.piercing}
    toughness = scene.call("toughness", "body", side, **body)["toughness"]
    steps = scene.call("injury", "injury", side, damage=damage, against=toughness, shaken=target.is_shaken)
    return Injury(target, damage, toughness, steps["shakes"], steps["wounds"], target.wounds)


def land(street: Street, injury: Injury) -> None:
    scene, who, side = street.scene, injury.target, injury.target.name
    if not who.is_standing:
        return
    scene.note("taken", injury.damage, side)
    scene.note("toughness", injury.toughness, side)
    scene.note("threatened", injury.wounds, side)
    scene.say("against toughness", side, damage=injury.damage, toughness=injury.toughness)
    if not injury.shakes:
        scene.say("unhurt", side)
        return
    wounds = injury.wounds - _soak(street, injury)
    if injury.wounds and not wounds:
        set_shaken(street, who, False)
        return
    if wounds:
        who.wounds = min(who.wounds + wounds, who.falls_at)
        scene.note("wounds", who.wounds, side)
        scene.say("takes", side, count=wounds)
    if who.is_standing:
        set_shaken(street, who, True)
        shake_off(street, who)
    else:
        scene.say("falls", side)


def _soak(street: Street, injury: Injury) -> int:
    who = injury.target
    if not injury.wounds or not street.spends_benny(who, "soaks", injury.wounds):
        return 0
    # Another bullet of the same volley is no old wound.
    relief = (who.wounds - injury.old_wounds) * street.code.wound_penalty
    soaked = min(injury.wounds, attempt(street, who, VIGOR, "soak", relief, wanted=injury.wounds))
    street.scene.note("soaked", soaked, who.name)
    street.scene.say("soaks" if soaked else "soaks nothing", who.name, count=soaked)
    return soaked


def set_shaken(street: Street, who: Duelist, is_shaken: bool) -> None:
    who.is_shaken = is_shaken
    street.scene.note("shaken", is_shaken, who.name)
    street.scene.say("shaken" if is_shaken else "not shaken", who.name)


def shake_off(street: Street, who: Duelist, *, costs_a_turn: bool = False) -> None:
    """Offers a benny to be rid of Shaken."""
    if street.spends_benny(who, "shakes it off", costs_a_turn):
        set_shaken(street, who, False)
