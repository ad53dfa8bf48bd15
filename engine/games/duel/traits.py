"""Trait rolls: what modifies them, and spending bennies to roll again."""

from __future__ import annotations

from typing import NamedTuple

from ...runtime.given import missing
from .duelists import SKILLS, Duelist
from .street import Street


class Result(NamedTuple):
    total: int
    successes: int
    """None for a failure, one for a success, and one more for each raise."""


def roll(street: Street, who: Duelist, trait: str, step: str, modifier: int = 0) -> Result:
    """One throw, scripted by `step`. Wounds, a Joker and lack of training join `modifier`."""
    scene, code, side = street.scene, street.code, who.name
    die = who.dice.get(trait)
    if die is None:
        if trait not in SKILLS:
            raise missing(trait.lower(), side)
        die, modifier = code.untrained_die, modifier - code.untrained_penalty
    modifier += code.joker_bonus * who.has_joker - code.wound_penalty * who.wounds
    steps = scene.call("trait_roll", step, side, die=die, modifier=modifier, wild_card=who.is_wild_card)
    scene.note("modifier", modifier, side)
    scene.note("trait", steps["trait"], side)
    if who.is_wild_card:
        scene.note("wild", steps["wild"], side)
    scene.note(step, steps["total"], side)
    scene.say("wild card rolls" if who.is_wild_card else "extra rolls", side, **steps)
    if steps["critical"]:
        scene.say("critical failure", side)
    scene.say("modified total" if modifier else "total", side, name=trait, **steps)
    return Result(steps["total"], steps["successes"])


def roll_again(street: Street, who: Duelist, trait: str, step: str, before: Result, modifier: int) -> Result:
    kept = max(before, roll(street, who, trait, step, modifier))
    street.scene.note(step, kept.total, who.name)
    street.scene.say("keeps", who.name, total=kept.total)
    return kept


def attempt(street: Street, who: Duelist, trait: str, step: str, modifier: int = 0, wanted: int = 1) -> int:
    """The successes of a roll, after as many rerolls as the player pays for."""
    result = roll(street, who, trait, step, modifier)
    while street.spends_benny(who, f"rerolls {step}", max(0, wanted - result.successes)):
        result = roll_again(street, who, trait, step, result, modifier)
    return result.successes
