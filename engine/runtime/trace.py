"""What happened in a run: named values, sentences and things worth a picture, in order."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from msgspec import Struct

from ..components.cards import Cards
from ..components.dice import Pool
from ..source.errors import Refused, RuleError

SLOT = re.compile(r"\{([^{}]+?)(:\+)?\}")
_AGREEING = re.compile(r"\((s|es)\)|\(([^()|]*)\|([^()|]*)\)")


class Side(str):
    """The name of someone in a run, as a value: `winner` is one."""

    __slots__ = ()


NOBODY = Side("nobody")


class Unknown(Struct, frozen=True):
    """The value of a step that rests on something the example leaves out."""

    why: RuleError


GIVEN, STEP, CHANGE = "given", "step", "change"


class Note(NamedTuple):
    name: str
    value: Any
    side: str = ""
    kind: str = ""
    """`GIVEN` for what a beat starts from, `STEP` for a step or a choice, `CHANGE` for a change or a move.
    A rule in Python leaves it empty."""
    formula: Any = None
    """The `Formula` that gave the value, if one did."""
    parts: Mapping[Any, Any] = MappingProxyType({})
    """The value of each part of that formula that was worked out, with its dice as they fell."""


class Slot(NamedTuple):
    """A value in a sentence."""

    value: Any
    words: str


class Sentence(NamedTuple):
    template: str
    """Words with `{name}` slots. `{cards:+}` joins with plus signs; `wound(s)` and `(die|dice)` agree
    with the number before them."""
    values: Mapping[str, Any]
    side: str = ""
    conjunction: str = "and"

    def parts(self) -> list[str | Slot]:
        parts: list[str | Slot] = []
        singular = False
        for words, name, plus in slots_of(self.template):
            words = _AGREEING.sub(_one if singular else _several, words)
            if not name:
                return [*parts, words]
            if name not in self.values:
                hint = f"it can use: {', '.join(self.values)}"
                raise RuleError(f'this sentence has no "{name}" to fill in', self.template, hint)
            value = self.values[name]
            if isinstance(value, Pool) and (number := str(value).lstrip("-")).isdigit():
                singular = number == "1"
            elif type(value) is int:
                singular = abs(value) == 1
                if value < 0 and words.endswith("+ "):
                    words, value = words[:-2] + "− ", -value
            parts += [words, Slot(value, written(value, " + " if plus else "", self.conjunction))]
        return parts

    def __str__(self) -> str:
        words = "".join(part if isinstance(part, str) else part.words for part in self.parts())
        return re.sub(r"\ba (?!is\b)(?=[aeio]|8\b|11\b|18\b)", "an ", words)


class Picture(NamedTuple):
    """Dice, cards or a diagram, for an example's panel."""

    value: Any
    side: str = ""
    caption: str = ""


class Again(NamedTuple):
    """A round starts over: what these sides rolled and said no longer stands."""

    sides: tuple[str, ...]
    names: tuple[str, ...]


Event: TypeAlias = Note | Sentence | Picture | Again


class Trace:
    def __init__(self) -> None:
        self.events: list[Event] = []
        self.latest: dict[tuple[str, str], Any] = {}
        """The last value noted, by side and name."""
        self.stalled = False
        """Set by a rule that stops a run before it has ended. A simulation counts that as nobody's defeat."""
        self.overheard: dict[int, dict[str, Sentence]] = {}
        """By a sentence's place in `events`, what each side that cannot see all of it hears instead."""

    def told_to(self, side: str, start: int = 0) -> list[Sentence]:
        """The sentences from event `start` on, as one side may hear them."""
        events = enumerate(self.events[start:], start)
        return [
            self.overheard.get(n, {}).get(side, event) for n, event in events if isinstance(event, Sentence)
        ]

    def value(self, name: str, side: str = "") -> Any:
        return self.latest[side, name]

    @property
    def sentences(self) -> list[str]:
        return [str(event) for event in self.events if isinstance(event, Sentence)]


@lru_cache(maxsize=4096)
def slots_of(template: str) -> tuple[tuple[str, str, bool], ...]:
    """Each slot as the words before it, its name and whether it adds up; then the last words."""
    split = [*SLOT.split(template), "", ""]
    return tuple((split[n], split[n + 1].strip(), bool(split[n + 2])) for n in range(0, len(split), 3))


def refusal(reason: Sentence, at: object = None) -> Refused:
    refused = Refused(str(reason), at)
    refused.sentence = reason
    return refused


def _one(choice: re.Match[str]) -> str:
    return choice[2] or ""


def _several(choice: re.Match[str]) -> str:
    return choice[1] or choice[3]


def written(value: Any, between: str = "", conjunction: str = "and") -> str:
    """A value as it is printed."""
    if isinstance(value, str):
        return str(value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return (str(value) if isinstance(value, int) else f"{value:.10g}").replace("-", "−")
    if isinstance(value, Mapping):
        return ", ".join(f"{key}: {written(item)}" for key, item in value.items())
    if type(value) in (tuple, list, Cards):
        items = [written(item) for item in value]
        is_pack = isinstance(value, Cards) and not any(isinstance(card, str) for card in value)
        if between or is_pack or len(items) < 2:
            return (between or " ").join(items) or "nothing"
        return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"
    return str(value)
