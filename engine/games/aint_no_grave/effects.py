"""The effects that the tables of actions and techniques may list, and their reader."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, TypeAlias

from ... import (
    Entry,
    Fields,
    Rulebook,
    RuleError,
    read_formula,
    read_list,
    read_text,
    read_word,
)

Effects: TypeAlias = Mapping[str, int]
"""Each effect, with its amount if it takes one."""

SHOOT = "shoot"
BLOWS = PUNCH, GRAPPLE, BREAK_FREE, KNOCK_OUT, DISARM = (
    "punch",
    "grapple",
    "break free",
    "knock out",
    "disarm",
)
ON_ONESELF = RELOAD, REGAIN_GRIT, PATCH_UP, TAKE_COVER, EXTRA_ZONES, DRAW, FETCH_GUN = (
    "reload",
    "regain grit",
    "patch up",
    "take cover",
    "extra zones",
    "draw",
    "fetch gun",
)
OF_A_SHOT = CALLED_SHOT, SURE_HIT, NO_GRAZE, STRIP_COVER, IGNORE_SIGHT = (
    "called shot",
    "sure hit",
    "no graze",
    "strip cover",
    "ignore sight",
)
OF_AN_ATTACK = NO_COUNTER, EVERY_TARGET = "no counter", "every target"
AT_RANGE = "at range"
FEAT, DEMAND, INTERRUPT, ANY_ACTION = "feat", "demand", "interrupt", "any action"

VOCABULARY = (
    *(SHOOT, *BLOWS, *ON_ONESELF, FEAT, DEMAND),
    *(*OF_A_SHOT, *OF_AN_ATTACK, AT_RANGE, INTERRUPT, ANY_ACTION),
)
_WITH_AMOUNT = (PUNCH, REGAIN_GRIT, EXTRA_ZONES, DRAW)
_NEEDS = {
    **dict.fromkeys(OF_A_SHOT, (SHOOT, ANY_ACTION)),
    **dict.fromkeys(OF_AN_ATTACK, (SHOOT, *BLOWS, ANY_ACTION)),
    AT_RANGE: (PUNCH, KNOCK_OUT, DISARM),
}
_CLASHES = {
    SHOOT: (*BLOWS, DEMAND),
    DEMAND: BLOWS,
    ANY_ACTION: (SHOOT, *BLOWS, DEMAND),
    GRAPPLE: (EVERY_TARGET, AT_RANGE, BREAK_FREE),
    CALLED_SHOT: (SURE_HIT,),
}


def read_effects(written: Entry, book: Rulebook, names: Mapping[str, Any]) -> Effects:
    """A list such as `[reload, regain grit: 2]`. An amount is a formula, which may use `names`."""
    effects: dict[str, int] = {}
    places: dict[str, Entry] = {}
    for item in read_list(written):
        pairs: Iterable[tuple[Any, Entry | None]] = (
            item.items() if isinstance(item, Fields) else [(read_text(item), None)]
        )
        for key, amount in pairs:
            effect = read_word(key, VOCABULARY, "effect")
            if effect in effects:
                raise RuleError(f'"{effect}" is listed twice', key)
            effects[effect], places[effect] = _amount(effect, amount, key, book, names), key
    for effect, place in places.items():
        if effect in _NEEDS and not effects.keys() & _NEEDS[effect]:
            hint = f"add one of: {', '.join(_NEEDS[effect])}"
            raise RuleError(f'"{effect}" changes another effect, and there is none for it here', place, hint)
        if other := next((other for other in _CLASHES.get(effect, ()) if other in effects), None):
            hint = "to offer a choice between them, put each under `ways`"
            raise RuleError(f'"{effect}" and "{other}" cannot be done together', places[other], hint)
    return effects


def _amount(effect: str, written: Entry | None, at: object, book: Rulebook, names: Mapping[str, Any]) -> int:
    if written is None:
        if effect in _WITH_AMOUNT:
            raise RuleError(f'"{effect}" needs an amount', at, f"write it as {effect}: 1")
        return 0
    if effect not in _WITH_AMOUNT:
        raise RuleError(f'"{effect}" takes no amount', written)
    amount = read_formula(written, book, names)
    if amount < 0:
        raise RuleError(f'the amount of "{effect}" cannot be less than 0', written)
    return amount
