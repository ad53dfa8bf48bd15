"""A run, written up as an example that is ready to paste into a game."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from ...engine.runtime.scene import Scene
from ...engine.runtime.trace import Note, Sentence, Unknown, written
from ...engine.source.entries import Entry, Fields, Items, entry_of, read_list
from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded, name_of
from ...engine.source.places import Source
from ..load.game import Game
from ..load.tree import read_yaml
from ..model.examples import Example
from .examples import Told, tell

_PLAIN = re.compile(r"(?!null$|[-+] |-$)[\w♠♥♦♣+−.-](?:[\w ♠♥♦♣+−.!%'/-]*[^\s:,#\[\]{}])?")


def draft_example(game: Game, rule: str, inputs: Fields, scene: Scene, title: str) -> str:
    """One item of an `examples` list. It is checked before it is handed over."""
    options = {name: choice for name, choice in game.changed.items() if name_of(name) in game.book.options}
    head = [f"- title: {as_yaml(title)}", f"  rule: {as_yaml(rule)}"]
    head += [f"  options: {as_yaml(options)}"] if options else []
    if given := _given(inputs, scene):
        head += ["  given:", *(f"    {as_yaml(key)}: {as_yaml(entry)}" for key, entry in given.items())]
    for lines in (list(_sentences(scene)), list(_values(scene))):
        # A line that a claim cannot carry, such as a name with a bracket in it, is left out.
        for _ in range(2):
            yaml, told = _tried(game, head, lines)
            if lines and not told.problems:
                return yaml
            faulty = {p.place.line - len(head) - 2 for p in told.problems if p.place}
            lines = [line for n, line in enumerate(lines) if n not in faulty]
    yaml, told = _tried(game, head, [])
    if told.problems:
        raise RuleError(f"this run cannot be written as an example: {told.problems[0].message}")
    return yaml


def _tried(game: Game, head: list[str], lines: list[str]) -> tuple[str, Told]:
    text = ["  text: |", *(f"    {line}" for line in lines)] if lines else []
    yaml = "\n".join([*head, *text, ""])
    (entry,) = read_list(read_yaml(Source("example", yaml)))
    return yaml, tell(Example.read(entry), game)


def _given(inputs: Fields, scene: Scene) -> dict[str, Any]:
    """The inputs, with a script for every roll, draw and choice."""
    given: dict[str, Any] = {key: dict(v) if isinstance(v, Fields) else v for key, v in inputs.items()}
    for (side, step), pieces in scene.record.items():
        if not pieces:
            continue
        own = given
        if side:
            key = _as_written(side, given)
            own = given[key] = given.get(key) or {}
        is_one_word = len(pieces) == 1 and isinstance(pieces[0], str | int)
        own[_as_written(step, own)] = pieces[0] if is_one_word else pieces
    return given


def _as_written(name: str, keys: Mapping[str, Any]) -> str:
    return next((key for key in keys if folded(key) == folded(name)), name)


def _sentences(scene: Scene) -> Iterator[str]:
    for event in scene.trace.events:
        if isinstance(event, Sentence):
            words = " ".join(str(event).split()).rstrip(".")
            yield f"[{words[:1].upper()}{words[1:]}]."


def _values(scene: Scene) -> Iterator[str]:
    for note in scene.trace.events:
        if isinstance(note, Note) and "." not in note.name and not isinstance(note.value, Unknown):
            name, formula = note.name.replace("_", " "), ".".join(filter(None, [note.side, note.name]))
            subject = f"{note.side}'s {name}" if note.side else name.capitalize()
            if note.value is not False:
                yield f"{subject}: [{written(note.value)}]({formula})."


def as_yaml(thing: Any) -> str:
    """On one line, and read back as it was: what was in quotes stays in quotes."""
    entry: Entry = entry_of(thing)
    if isinstance(entry, Fields):
        return "{" + ", ".join(f"{as_yaml(key)}: {as_yaml(inner)}" for key, inner in entry.items()) + "}"
    if isinstance(entry, Items):
        return "[" + ", ".join(map(as_yaml, entry)) + "]"
    return (
        str(entry) if not entry.style and _PLAIN.fullmatch(entry) else json.dumps(entry, ensure_ascii=False)
    )
