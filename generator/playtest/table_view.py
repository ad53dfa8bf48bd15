"""What a seated person is shown: the story so far, their view of the table, and their legal moves."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from textwrap import fill
from typing import Any

from ...engine.components.printed import SET, PrintedCard
from ...engine.formulas.functions import members
from ...engine.procedures.game import Run, View
from ...engine.runtime.choices import Choice
from ...engine.runtime.scene import Scene
from ...engine.runtime.trace import NOBODY, written
from ...engine.source.normalise import folded
from ..load.rows.columns import QUANTITIES
from ..text.narrate import narrate
from .forms import WIDTH

_NOT_FOR_A_PLAYER = (
    "name",
    "title",
    SET,
    *map(folded, QUANTITIES),
    "art",
    "icon",
    "colour",
    "color",
    "layout",
    "effect",
)


def story_lines(scene: Scene, start: int, side: str) -> list[str]:
    """What has been said since the event `start`, as `side` may hear it."""
    return narrate(scene.trace.told_to(side, start))


def view_lines(view: Any) -> list[str]:
    """A view in Python is shown if it has `summary()`, which gives headings with values under labels."""
    summary: dict[str, Mapping[str, Any]] = dict(getattr(view, "summary", dict)())
    if isinstance(view, View) and not summary["Table"]["turns"]:
        summary["Table"] = {k: v for k, v in summary["Table"].items() if k not in ("turns", "rounds")}
    width = max(map(len, summary), default=0) + 4
    return [
        fill(
            "   ".join(
                f"{label}: {written(value)}".replace(" ", "\u00a0") for label, value in values.items()
            ),
            WIDTH,
            initial_indent=f"  {heading}".ljust(width),
            subsequent_indent=" " * width,
        ).replace("\u00a0", " ")
        for heading, values in summary.items()
        if values
    ]


def ending_lines(scene: Scene, run: Run | None) -> list[str]:
    """Who won; and for a whole game in YAML, what its `then` steps came to."""
    if scene.trace.stalled:
        return ["The game is called off."]
    winner = scene.trace.latest.get(("", "winner")) if not run or run.rule.plan.procedure.has_winner else None
    ending = "" if winner is None else ": nobody wins" if winner == NOBODY else f". Winner: {winner}"
    results = {name: run.results[name] for name in run.rule.plan.procedure.then} if run else {}
    lines = [f"  {name.replace('_', ' ')}: {written(value)}" for name, value in results.items()]
    return [f"The game is over{ending}.", *lines]


def cards_among(things: Iterable[Any]) -> list[PrintedCard]:
    """Each different printed card in some options or piles."""
    return [*{card: None for thing in things for card in members(thing) if isinstance(card, PrintedCard)}]


def card_lines(printed: Iterable[PrintedCard]) -> list[str]:
    """What each card says."""
    cards = {card.name: card for card in printed}
    width, lines = max(map(len, cards), default=0) + 4, []
    for name, card in cards.items():
        cells = [
            " ".join(f"{'' if column == 'text' else column + ' '}{written(cell)}".split())
            for column, cell in sorted(card.columns.items(), key=lambda item: item[0] == "text")
            if column not in _NOT_FOR_A_PLAYER and cell != "" and not isinstance(cell, Mapping | tuple)
        ]
        first, further = f"  {name}".ljust(width), " " * width
        lines += [fill(", ".join(cells), WIDTH, initial_indent=first, subsequent_indent=further)] * bool(
            cells
        )
    return lines


def label_of(choice: Choice[Any], answer: Any) -> str:
    words = choice.write(answer)
    if isinstance(words, list | tuple):
        parts = [written(part) for part in words]
        return (", " if any(" " in part or part.isalpha() for part in parts) else " ").join(
            parts
        ) or "nothing"
    return written(words)


def is_numbered(labels: Sequence[str]) -> bool:
    """Moves that are numbers themselves are typed as they are, so that 3 never means the third."""
    return not any(label.lstrip("−-").isdigit() for label in labels)


def menu_lines(labels: Sequence[str]) -> list[str]:
    """In as many columns as fit."""
    digits = len(str(len(labels)))
    items = (
        [f"{n:>{digits}}) {label}" for n, label in enumerate(labels, 1)] if is_numbered(labels) else labels
    )
    width = max(map(len, items)) + 3
    across = max(1, (WIDTH - 2) // width)
    rows = [items[start : start + across] for start in range(0, len(items), across)]
    return ["  " + "".join(item.ljust(width) for item in row).rstrip() for row in rows]
