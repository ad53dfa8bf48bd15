"""Trait rolls: what modifies them, and spending bennies to roll again."""

from __future__ import annotations

from typing import NamedTuple

from ... import missing
from .duelists import SKILLS, Duelist
from .state import DuelState


class TraitResult(NamedTuple):
    total: int
    successes: int
    """0 for a failure, 1 for a success, and 1 more for each raise."""


def roll(duel: DuelState, who: Duelist, trait: str, step: str, modifier: int = 0) -> TraitResult:
    """One throw, scripted by `step`. Wounds, a Joker and lack of training join `modifier`."""
    scene, settings, side = duel.scene, duel.settings, who.name
    die = who.dice.get(trait)
    if die is None:
        if trait not in SKILLS:
            raise missing(trait.lower(), side)
        die, modifier = settings.untrained_die, modifier - settings.untrained_penalty
    modifier += settings.joker_bonus * who.has_joker - settings.wound_penalty * who.wounds
    steps = scene.call("trait_roll", step, side, die=die, modifier=modifier, wild_card=who.is_wild_card)
    scene.note("modifier", modifier, side)
    scene.note("trait", steps["trait"], side)
    if who.is_wild_card:
        scene.note("wild", steps["wild"], side)
    scene.note(step, steps["total"], side)
    if scene.narrated:
        scene.say("wild card rolls" if who.is_wild_card else "extra rolls", side, **steps)
        if steps["critical"]:
            scene.say("critical failure", side)
        scene.say("modified total" if modifier else "total", side, name=trait, **steps)
    return TraitResult(steps["total"], steps["successes"])


def roll_again(
    duel: DuelState, who: Duelist, trait: str, step: str, before: TraitResult, modifier: int
) -> TraitResult:
    kept = max(before, roll(duel, who, trait, step, modifier))
    duel.scene.note(step, kept.total, who.name)
    duel.scene.say("keeps", who.name, total=kept.total)
    return kept


def attempt(duel: DuelState, who: Duelist, trait: str, step: str, modifier: int = 0, wanted: int = 1) -> int:
    """The successes of a roll, after as many rerolls as the player pays for."""
    result = roll(duel, who, trait, step, modifier)
    while duel.spends_benny(who, f"rerolls {step}", max(0, wanted - result.successes)):
        result = roll_again(duel, who, trait, step, result, modifier)
    return result.successes
