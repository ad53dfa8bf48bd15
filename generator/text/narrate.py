"""A run, told by the engine."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ...engine.components.dice import Pool
from ...engine.runtime.rule import Rule
from ...engine.runtime.trace import Event, Note, Picture, Sentence, Trace, Unknown, written

if TYPE_CHECKING:
    from ..load.game import Game

_LINES_OF_A_STALL = 200


def narrate(events: Sequence[Event]) -> list[str]:
    """What the rule said; or, for a rule that says nothing, its values in order."""
    sentences = [str(event) for event in events if isinstance(event, Sentence)]
    return [_as_sentence(line) for line in sentences or values_in(events)]


def narrate_in_full(trace: Trace, rule: Rule, name: str) -> list[str]:
    """For the terminal: the story, and then the result in case the story leaves it out."""
    events, result = trace.events, trace.latest.get(("", rule.result))
    if name == rule.result and name not in rule.book.rules:
        rolled = [written(event.value) for event in events if isinstance(event, Picture)]
        total = f" = {written(result.total)}" if isinstance(result, Pool) and len(result.faces) > 1 else ""
        shown = [] if rolled == [written(result)] else [f"rolled: {'; '.join(rolled)}"] * bool(rolled)
        return [*trace.sentences, *shown, f"{name}: {written(result)}{total}"]
    if not trace.sentences:
        return values_in(events)
    lines = narrate(events)
    is_told = result is None or any(written(result).lower() in line.lower() for line in lines)
    return lines if is_told else [*lines, f"{rule.result.replace('_', ' ')}: {written(result)}"]


def shortened(lines: list[str], game: Game) -> list[str]:
    """The start and the end of a game that was called off, which may have run to many thousands of lines."""
    left_out, half = len(lines) - _LINES_OF_A_STALL, _LINES_OF_A_STALL // 2
    if left_out <= _LINES_OF_A_STALL:
        return lines
    return [*lines[:half], game.word("replay cut", count=f"{left_out:,}"), *lines[-half:]]


def values_in(events: Sequence[Event]) -> list[str]:
    notes = [event for event in events if isinstance(event, Note) and not isinstance(event.value, Unknown)]
    return [
        f"{note.side}{', ' * bool(note.side)}{note.name.replace('_', ' ')}: {written(note.value)}"
        for note in notes
        if "." not in note.name and not (note.name == "tie" and note.value is False)
    ]


def _as_sentence(words: str) -> str:
    return words[:1].upper() + words[1:] + ("" if words.endswith((".", "!", "?")) else ".")


def as_markdown(lines: Sequence[str]) -> str:
    """Whatever is in a name stays text."""
    return re.sub(r"([\\`*_\[\]<>&#|]|^\d+(?=\.)|^[-+])", _escape, " ".join(lines))


def _escape(found: re.Match[str]) -> str:
    return found[0] + "\\" if found[0].isdigit() else "\\" + found[0]
