"""A run, written up as an example that is ready to paste into a game."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from ...engine.runtime.scene import Cut, Scene
from ...engine.runtime.trace import Event, Note, Sentence, Unknown, written
from ...engine.source.entries import Entry, Fields, Items, entry_of, read_list
from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded, name_of
from ...engine.source.places import Source
from ..common import limits
from ..load.game import Game
from ..load.tree import read_yaml
from ..model.examples import Example
from .examples import Told, tell
from .timeline import name_with_side

_PLAIN = re.compile(r"(?!null$|[-+] |-$)[\w♠♥♦♣+−.-](?:[\w ♠♥♦♣+−.!%'/-]*[^\s:,#\[\]{}])?")


def draft_example(
    game: Game, rule: str, inputs: Fields, scene: Scene, title: str, cuts: Sequence[Cut] = (), name: str = ""
) -> str:
    """One item of an `examples` list, with a new beat at each of `cuts`. It has been checked.

    `name` is its `id`, which lets it share its title with another example.
    """
    options = {name: choice for name, choice in game.changed.items() if name_of(name) in game.book.options}
    head = [f"- title: {as_yaml(title)}", f"  rule: {as_yaml(rule)}"]
    head += [f"  id: {as_yaml(name)}"] if name else []
    head += [f"  options: {as_yaml(options)}"] if options else []
    # A game that was left just after a cut has nothing for a last beat to script.
    cuts = [cut for cut in cuts[:: len(cuts) // (limits.BEATS - 1) + 1] if cut.scripts != scene.cut().scripts]
    spans = list(pairwise([Cut(0, {}), *cuts, scene.cut()]))
    # Nor is there anything to tell of secret choices that were never shown.
    if cuts and not any(isinstance(one, Sentence | Note) for one in scene.trace.events[cuts[-1].events :]):
        spans.pop()
    givens = [_given(Fields() if n else inputs, scene, *span) for n, span in enumerate(spans)]
    events = [scene.trace.events[start.events : end.events] for start, end in spans]
    for wording in (_sentences, _values):
        texts = [list(wording(own)) for own in events]
        # A line that a claim cannot carry, such as a name with a bracket in it, is left out.
        for _ in range(3):
            yaml, told, places = _tried(game, head, givens, texts)
            if any(texts) and not told.problems:
                return yaml
            faulty = {places.get(p.place.line) for p in told.problems if p.place}
            texts = [
                [line for n, line in enumerate(own) if (b, n) not in faulty] for b, own in enumerate(texts)
            ]
    yaml, told, _ = _tried(game, head, givens, [[] for _ in givens])
    if told.problems:
        raise RuleError(f"this run cannot be written as an example: {told.problems[0].message}")
    return yaml


def _tried(
    game: Game, head: list[str], givens: Sequence[Mapping[str, Any]], texts: Sequence[Sequence[str]]
) -> tuple[str, Told, dict[int, tuple[int, int]]]:
    """The YAML, what the check made of it, and by line number each line of text's beat and index."""
    lines, places = [*head, *["  beats:"] * (len(givens) > 1)], dict[int, tuple[int, int]]()
    margin = " " * (6 if len(givens) > 1 else 2)
    for beat, (given, text) in enumerate(zip(givens, texts, strict=True)):
        lines += ["    - given:" if len(givens) > 1 else "  given:"] * bool(given)
        lines += [f"{margin}  {as_yaml(key)}: {as_yaml(entry)}" for key, entry in given.items()]
        lines += [f"{margin}text: |"] * bool(text)
        places |= {len(lines) + 1 + n: (beat, n) for n in range(len(text))}
        lines += [f"{margin}  {line}" for line in text]
    yaml = "\n".join([*lines, ""])
    (entry,) = read_list(read_yaml(Source("example", yaml)))
    return yaml, tell(Example.read(entry), game), places


def _given(inputs: Fields, scene: Scene, start: Cut, end: Cut) -> dict[str, Any]:
    """The inputs, with a script for every roll, draw and choice between two cuts."""
    given: dict[str, Any] = {key: dict(v) if isinstance(v, Fields) else v for key, v in inputs.items()}
    for (side, step), every in scene.record.items():
        if not (pieces := every[start.scripts.get((side, step), 0) : end.scripts.get((side, step), 0)]):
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


def _sentences(events: Sequence[Event]) -> Iterator[str]:
    for event in events:
        if isinstance(event, Sentence):
            words = " ".join(str(event).split()).rstrip(".")
            yield f"[{words[:1].upper()}{words[1:]}]."


def _values(events: Sequence[Event]) -> Iterator[str]:
    for note in events:
        if isinstance(note, Note) and "." not in note.name and not isinstance(note.value, Unknown):
            name, formula = note.name.replace("_", " "), name_with_side(note.side, note.name)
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
