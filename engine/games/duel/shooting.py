"""Resolves shots and their damage, and the first exchange of shots."""

from __future__ import annotations

from typing import NamedTuple

from ... import missing
from .duelists import PACES, SHOOTING, SPEED, VIGOR, Duelist
from .state import BOTH_FALL, DuelState
from .traits import attempt

NOBODY_FALLS, ONE_FALLS = "nobody falls", "one falls"
EXCHANGES = (NOBODY_FALLS, ONE_FALLS, BOTH_FALL)


class Injury(NamedTuple):
    """A hit whose damage has been rolled and compared with Toughness, but not yet applied."""

    target: Duelist
    damage: int
    toughness: int
    shakes: bool
    wounds: int
    old_wounds: int


def exchange_shots(duel: DuelState) -> None:
    """Plays the first shots. All who chose the same pace roll before any of their damage is applied."""
    for pace in PACES:
        shooters = [who for who in duel.standing() if who.pace == pace]
        for injury in [_draw_and_fire(duel, who) for who in shooters]:
            if injury:
                apply_injury(duel, injury)
    left = len(duel.standing())
    exchange = NOBODY_FALLS if left == len(duel.duelists) else ONE_FALLS if left else BOTH_FALL
    duel.scene.note("exchange", exchange)
    if left > 1:
        duel.scene.say("fight goes on")
    duel.settle()


def _draw_and_fire(duel: DuelState, who: Duelist) -> Injury | None:
    scene, settings, target = duel.scene, duel.settings, who.target
    if target is None or not target.is_standing:
        scene.say("holds fire", who.name)
    elif not settings.shaken_fires and not _is_steady_in_time(duel, who):
        scene.say("too shaken", who.name)
    elif not who.bullets:
        scene.say("empty", who.name)
    else:
        is_hurried = who.pace == SPEED and not who.has_quick_draw
        penalty = settings.flinch_penalty * who.has_flinched + settings.speed_penalty * is_hurried
        return fire(duel, who, target, -penalty, with_hands=True)
    return None


def _is_steady_in_time(duel: DuelState, who: Duelist) -> bool:
    if who.is_shaken:
        shake_off(duel, who, costs_a_turn=True)
    return not who.is_shaken


def fire(
    duel: DuelState, who: Duelist, target: Duelist, modifier: int = 0, *, with_hands: bool = False
) -> Injury | None:
    scene, settings, side = duel.scene, duel.settings, who.name
    who.bullets -= 1
    scene.note("bullets", who.bullets, side)
    scene.say("fires", side, target=target.name)
    successes = attempt(duel, who, SHOOTING, "shot", modifier)
    scene.say("misses" if not successes else "hits" if successes == 1 else "hits with a raise", side)
    if not successes:
        return None
    raise_dice = settings.raise_dice if successes > 1 else 0
    scene.note("raise_dice", raise_dice, side)
    extra_dice = raise_dice + (_hand_dice(duel, who, target) if with_hands else 0)
    bonus = settings.joker_bonus * who.has_joker
    steps = scene.call("damage_roll", "damage", side, extra_dice=extra_dice, bonus=bonus)
    for name in ("gun", "extra", "damage"):
        scene.note(name, steps[name], side)
    if scene.narrated:
        scene.say("damage with extra dice" if extra_dice else "damage", side, **steps)
    return injury_to(duel, target, steps["damage"])


def _hand_dice(duel: DuelState, who: Duelist, target: Duelist) -> int:
    dice = 0
    if who.hand is not None or target.hand is not None:
        if who.hand is None or target.hand is None:
            raise missing("hand", who.name if who.hand is None else target.name)
        dice = duel.scene.call("bonus_dice", "hands", who.name, own=who.hand, other=target.hand)["dice"]
    duel.scene.note("hand_dice", dice, who.name)
    if dice:
        duel.scene.say("hand dice", who.name, count=dice)
    return dice


def injury_to(duel: DuelState, target: Duelist, damage: int) -> Injury:
    scene, side = duel.scene, target.name
    if VIGOR not in target.dice:
        raise missing(VIGOR.lower(), side)
    vigor, pierced = target.dice[VIGOR], duel.settings.piercing
    body = scene.call("toughness", "body", side, vigor=vigor, armour=target.armour, pierced=pierced)
    toughness = body["toughness"]
    steps = scene.call("injury", "injury", side, damage=damage, against=toughness, shaken=target.is_shaken)
    return Injury(target, damage, toughness, steps["shakes"], steps["wounds"], target.wounds)


def apply_injury(duel: DuelState, injury: Injury) -> None:
    scene, who, side = duel.scene, injury.target, injury.target.name
    if not who.is_standing:
        return
    scene.note("taken", injury.damage, side)
    scene.note("toughness", injury.toughness, side)
    scene.note("threatened", injury.wounds, side)
    scene.say("against toughness", side, damage=injury.damage, toughness=injury.toughness)
    if not injury.shakes:
        scene.say("unhurt", side)
        return
    wounds = injury.wounds - _soak(duel, injury)
    if injury.wounds and not wounds:
        set_shaken(duel, who, False)
        return
    if wounds:
        who.wounds = min(who.wounds + wounds, who.falls_at)
        scene.note("wounds", who.wounds, side)
        scene.say("takes", side, count=wounds)
    if who.is_standing:
        set_shaken(duel, who, True)
        shake_off(duel, who)
    else:
        scene.say("falls", side)


def _soak(duel: DuelState, injury: Injury) -> int:
    who = injury.target
    if not injury.wounds or not duel.spends_benny(who, "soaks", injury.wounds):
        return 0
    # Wounds from another bullet of the same volley do not penalise this roll.
    relief = (who.wounds - injury.old_wounds) * duel.settings.wound_penalty
    soaked = min(injury.wounds, attempt(duel, who, VIGOR, "soak", relief, wanted=injury.wounds))
    duel.scene.note("soaked", soaked, who.name)
    duel.scene.say("soaks" if soaked else "soaks nothing", who.name, count=soaked)
    return soaked


def set_shaken(duel: DuelState, who: Duelist, is_shaken: bool) -> None:
    who.is_shaken = is_shaken
    duel.scene.note("shaken", is_shaken, who.name)
    duel.scene.say("shaken" if is_shaken else "not shaken", who.name)


def shake_off(duel: DuelState, who: Duelist, *, costs_a_turn: bool = False) -> None:
    """Offers a benny to be rid of Shaken."""
    if duel.spends_benny(who, "shakes it off", costs_a_turn):
        set_shaken(duel, who, False)
