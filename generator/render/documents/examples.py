"""Worked examples: in a panel with their pictures, or run on in a paragraph."""

from __future__ import annotations

import re
from typing import Any

from ....engine.toss import Toss
from ...check.examples import Told, ToldBeat
from .context import BlockHtml, DocumentContext
from .illustrations import by_side

_AFTER_NARRATION = re.compile(r"^([ \t]*>.*\n)(?=[ \t]*[^>\s])", re.MULTILINE)
_KEPT_WHOLE = 480
"""In characters, counting a beat's pictures as `_PICTURES`. Moving more to the next column leaves a hole."""
_PICTURES = 130
_BESIDE_A_TOSS = 4  # cards or dice
_SHORT_NAME = 9  # letters that fit under one card


def panel(told: Told, context: DocumentContext) -> BlockHtml:
    beats = [_beat(beat, told, context) for beat in told.beats]
    html = context.fill(
        "example.html",
        label=context.word("example"),
        title=context.line(told.example.title),
        beats=beats,
        is_short=sum(map(_length, told.beats)) <= _KEPT_WHOLE,
    )
    return BlockHtml(html)


def run_on(told: Told, before: BlockHtml | None, context: DocumentContext) -> BlockHtml | None:
    """The paragraph before, with the example at its end. None if there is no such paragraph."""
    if before is None or not before.html.endswith("</p>\n"):
        return None
    return BlockHtml(f"{before.html.removesuffix('</p>' + chr(10))} {_inline(told, context)}</p>\n")


def as_written(told: Told, context: DocumentContext) -> BlockHtml:
    """As ordinary paragraphs or as a quotation, without pictures."""
    example = told.example
    markdown = "\n\n".join(beat.markdown for beat in told.beats) + context.definitions(example.text)
    html = str(context.prose.paragraphs(markdown, example, context.level))
    return BlockHtml(f"<blockquote>{html}</blockquote>" if example.as_ == "quote" else html)


def alone(told: Told, context: DocumentContext) -> BlockHtml:
    return BlockHtml(f"<p>{_inline(told, context)}</p>\n")


def _inline(told: Told, context: DocumentContext) -> str:
    words = re.sub(
        r"^[ \t]*>", "", "\n".join(beat.markdown.strip() for beat in told.beats), flags=re.MULTILINE
    )
    return f'<span class="inline-example">{context.prose.line(words, told.example)}</span>'


def _beat(beat: ToldBeat, told: Told, context: DocumentContext) -> dict[str, Any]:
    # Markdown would take the line after a narration for more of it.
    markdown = _AFTER_NARRATION.sub(r"\1\n", beat.markdown)
    groups = by_side(beat.pictures if told.example.pictures else (), context)
    tosses = [shown for group in groups for shown in group["pictures"] if shown["kind"] == "toss"]
    beside = tosses[0] if len(tosses) == 1 else None
    for group in groups:
        group["pictures"] = [shown for shown in group["pictures"] if shown is not beside]
    groups = [group for group in groups if group["pictures"]]
    pieces = sum(shown.get("count", _BESIDE_A_TOSS) for group in groups for shown in group["pictures"])
    is_single = pieces == 1 and len(groups[0]["side"] + groups[0]["caption"]) <= _SHORT_NAME and not beside
    return {
        "place": "left" if is_single else "within" if beside and pieces <= _BESIDE_A_TOSS else "above",
        "text": context.prose.paragraphs(
            markdown + context.definitions(told.example.text), told.example, context.level
        ),
        "pictures": context.fill("shown.html", groups=groups) if groups else "",
        "diagram": beside,
        "is_short": _length(beat) <= _KEPT_WHOLE,
    }


def _length(beat: ToldBeat) -> int:
    return len(beat.markdown) + _PICTURES * (
        bool(beat.pictures) + any(isinstance(p.value, Toss) for p in beat.pictures)
    )
