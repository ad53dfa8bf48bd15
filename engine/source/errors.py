"""What can go wrong with a game, as opposed to with Rulepress."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches
from enum import Enum, auto
from itertools import islice
from typing import Any

from .places import place_of

_CHOICES_LISTED = 12
_CHOICES_COMPARED = 500


class ErrorKind(Enum):
    """Errors that code must tell apart. Their wording is for people, and may change."""

    OTHER = auto()
    UNKNOWN_NAME = auto()
    """A formula uses a name that is not in scope, or that a side does not have."""
    MISSING_PART = auto()
    """Python asked the rulebook for a rule, table, value or sentence that the game lacks."""
    MISSPELT_KEY = auto()
    """A key is unknown, but close to one that is known. `about` is the known one."""
    MISSING_FONT = auto()
    """No font has the letters of some script. `about` names the script."""
    FORMAT = auto()
    """A notice about something that means, or is judged, otherwise in a newer format of the content."""


class RuleError(Exception):
    """The game, or what was asked of it, is unusable. `at` is a place, or anything that has one.

    `kind` says what went wrong, and `about` is the name that it went wrong with.
    """

    def __init__(
        self,
        message: str,
        at: object = None,
        hint: str = "",
        *,
        kind: ErrorKind = ErrorKind.OTHER,
        about: str = "",
    ) -> None:
        super().__init__(message)
        self.message = message
        self.place = place_of(at)
        self.hint = hint
        self.kind = kind
        self.about = about

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.message, self.place, self.hint), {"kind": self.kind, "about": self.about}


class Refused(RuleError):
    """A player tried a move that the rules forbid. The message is the reason."""

    sentence: Any = None
    """The reason as a `Sentence`, when it is one of the game's own."""


class Unscripted(RuleError):
    """The run needs a roll, a choice or an input that the example leaves out."""


class Misfit(RuleError):
    """A script is longer or shorter than the run needs, as happens when a rule changes under it."""


def unknown_name(name: str, known: Iterable[str], at: object = None) -> RuleError:
    hint = did_you_mean(name, known)
    return RuleError(f'unknown name "{name}"', at, hint, kind=ErrorKind.UNKNOWN_NAME, about=name)


def nearest(word: str, choices: Iterable[str]) -> str:
    """The choice that `word` could be a misspelling of, or an empty string."""
    by_lower = {choice.lower(): choice for choice in choices}
    near = get_close_matches(str(word).lower()[:80], by_lower, n=1, cutoff=0.65)
    return by_lower[near[0]] if near else ""


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A hint for a word that is none of `choices`: the nearest one, or else the list."""
    listed = list({str(c).lower(): str(c) for c in islice(choices, _CHOICES_COMPARED)}.values())
    if near := nearest(word, listed):
        return f'did you mean "{near}"?'
    more = ", …" if len(listed) > _CHOICES_LISTED else ""
    return f"choose from: {', '.join(listed[:_CHOICES_LISTED])}{more}" if listed else ""
