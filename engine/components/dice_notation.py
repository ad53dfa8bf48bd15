"""Reads dice as people write them: `d20`, `2d6!`, `4d6kh3`, `4dF`, `d%` and `d66`.

All other code that looks for dice in a text, the formula grammar included, builds on the patterns here.
"""

from __future__ import annotations

import re
from typing import NamedTuple

from ..source import limits
from ..source.errors import RuleError
from ..source.places import place_of
from .dice import DIGIT_DICE, FUDGE, Die

DICE = r"[0-9]*[dD](?:[0-9]+|[fF%])(?:!(?!=))?(?:[kK][hHlL]?[0-9]+)?"
"""A regular expression, without groups, for one roll of dice."""
DICE_IN_PROSE = r"(?<![^\W\d])[0-9]*(?:[dD](?:[0-9]+|%)|dF\b)"
"""Finds the number and the kind of dice among ordinary words, in which `DF` or `pdf` is not a die."""

_DICE = re.compile(DICE)


class WrittenDice(NamedTuple):
    """`4d6kh3` is four of the d6, of which the highest three are kept."""

    number: int
    die: Die
    kept: int | None = None
    keeps_highest: bool = True


def is_dice(words: str) -> bool:
    return _DICE.fullmatch(words) is not None


def read_dice(words: str, at: object = None) -> WrittenDice | None:
    """The dice that `words` name, or None if they are not dice. Raises `RuleError` for an impossible die.

    `d66` is a tens die and a units die, unless the file that `at` or `words` came from gives it 66 sides.
    """
    if not is_dice(words):
        return None
    if len(words) > limits.FORMULA_LENGTH:
        raise RuleError(f"these dice pass the limit of {limits.FORMULA_LENGTH:,} characters", at or words)
    number, _, rest = words.lower().partition("d")
    kind, _, keep = rest.partition("k")
    place = place_of(at) or place_of(words)
    die = _die(kind.removesuffix("!"), place is None or place.source.has_digit_dice)
    return WrittenDice(
        int(number or 1),
        die.exploding() if kind.endswith("!") else die,
        int(keep.lstrip("hl")) if keep else None,
        not keep.startswith("l"),
    )


def _die(sides: str, has_digit_dice: bool) -> Die:
    if sides == "f":
        return FUDGE
    if has_digit_dice and sides in DIGIT_DICE:
        return DIGIT_DICE[sides]
    return Die(100 if sides == "%" else int(sides))
