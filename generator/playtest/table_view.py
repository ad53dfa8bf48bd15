"""What a seated person is shown: the story so far, their view of the table, and their legal moves."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from textwrap import fill
from typing import Any

from ...engine.runtime.choices import Choice
from ...engine.runtime.scene import Scene
from ...engine.runtime.trace import Sentence, written
from ..text.narrate import narrate
from .forms import WIDTH


def story_lines(scene: Scene, start: int, side: str | None) -> list[str]:
    """What has been said since the event `start`. Without a `side`, the game is over."""
    return narrate([event for event in scene.trace.events[start:] if isinstance(event, Sentence)])


def view_lines(choice: Choice[Any]) -> list[str]:
    """A view in Python is shown if it has `summary()`, which gives headings with values under labels."""
    summary: Mapping[str, Mapping[str, Any]] = getattr(choice.view, "summary", dict)()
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
