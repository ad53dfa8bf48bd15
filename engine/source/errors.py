"""What can go wrong with a game, as opposed to with Rulepress."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches
from itertools import islice
from typing import Any

from .places import place_of

_CHOICES_LISTED = 12
_CHOICES_COMPARED = 500


class RuleError(Exception):
    """The game, or what was asked of it, is unusable. `at` is a place, or anything that has one."""

    def __init__(self, message: str, at: object = None, hint: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.place = place_of(at)
        self.hint = hint

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.message, self.place, self.hint)


class Refused(RuleError):
    """A player tried a move that the rules forbid. The message is the reason."""

    sentence: Any = None
    """The reason as a `Sentence`, when it is one of the game's own."""


class Unscripted(RuleError):
    """The run needs a roll, a choice or an input that the example leaves out."""


class Misfit(RuleError):
    """A script is longer or shorter than the run needs, as happens when a rule changes under it."""


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A hint for a word that is none of `choices`: the nearest one, or else the list."""
    by_lower = {str(choice).lower(): str(choice) for choice in islice(choices, _CHOICES_COMPARED)}
    if near := get_close_matches(str(word).lower()[:80], by_lower, n=1, cutoff=0.65):
        return f'did you mean "{by_lower[near[0]]}"?'
    listed = list(by_lower.values())
    more = ", …" if len(listed) > _CHOICES_LISTED else ""
    return f"choose from: {', '.join(listed[:_CHOICES_LISTED])}{more}" if listed else ""
