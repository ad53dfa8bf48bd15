"""The little markup that a cell honours: bold, italic, icons and line breaks. All else is text."""

from __future__ import annotations

import re
from collections.abc import Container
from typing import NamedTuple

_MARKS = re.compile(
    r"(\*+|_+|[\n\v\f\x85\u2028\u2029]|%n|\\[*_<%:{}]"
    r"|:[^\W\d][\w-]{0,60}:|</?(?i:b|i|strong|em)>|<(?i:br) ?/?>)",
)
_BOLD_TAGS, _LONGEST_RUN = ("b", "strong"), 3


class Span(NamedTuple):
    """Words in one style; or a line break, as `\\n`; or an icon's name."""

    text: str
    bold: bool = False
    italic: bool = False
    is_icon: bool = False


def spans_of(text: str, icons: Container[str]) -> list[Span]:
    pieces = _MARKS.split(text)
    if len(pieces) == 1:
        return [Span(text)]
    emphasis = _pair_up(pieces)
    spans: list[Span] = []
    bold = italic = 0
    for index, piece in enumerate(pieces):
        is_mark = index % 2
        if index in emphasis:
            more_bold, more_italic, piece = emphasis[index]
            bold, italic = bold + more_bold, italic + more_italic
        elif is_mark and piece[0] == "<" and piece[1:3].lower() != "br":
            step = -1 if piece[1] == "/" else 1
            if piece.strip("</>").lower() in _BOLD_TAGS:
                bold = max(0, bold + step)
            else:
                italic = max(0, italic + step)
            continue
        elif is_mark and (piece[0] in "%<" or piece.isspace()):
            piece = "\n"
        elif is_mark and piece[0] == "\\":
            piece = piece[1]
        elif is_mark and piece[0] == ":" and piece[1:-1].lower() in icons:
            spans.append(Span(piece[1:-1].lower(), is_icon=True))
            continue
        if piece:
            spans.append(Span(piece, bold > 0, italic > 0))
    return spans


def plain_text(spans: list[Span]) -> str:
    return "".join(f":{span.text}:" if span.is_icon else span.text for span in spans)


def _pair_up(pieces: list[str]) -> dict[int, tuple[int, int, str]]:
    """For each run of * or _ that has a partner: what it does to bold and italic, and what is left of it."""
    paired: dict[int, tuple[int, int, str]] = {}
    opened: dict[str, list[int]] = {"*": [], "_": []}
    for index in range(1, len(pieces), 2):
        run = pieces[index]
        if run[0] not in opened or len(run) > _LONGEST_RUN:
            continue
        may_open, may_close = _may_open_and_close(pieces, index)
        waiting = opened[run[0]]
        while may_close and run and waiting:
            start = waiting[-1]
            bold, italic, left = paired.get(start, (0, 0, pieces[start]))
            used = 2 if min(len(left), len(run)) >= 2 else 1
            paired[start] = bold + (used == 2), italic + (used == 1), left[used:]
            bold, italic, _ = paired.get(index, (0, 0, ""))
            run = run[used:]
            paired[index] = bold - (used == 2), italic - (used == 1), run
            if len(left) == used:
                waiting.pop()
        if may_open and index not in paired:
            waiting.append(index)
    return paired


def _may_open_and_close(pieces: list[str], index: int) -> tuple[bool, bool]:
    """`2*3*4` and `hit_points_left` are not emphasis."""
    before = (pieces[index - 1] or (index > 1 and pieces[index - 2]) or " ")[-1]
    after = (pieces[index + 1] or (index + 2 < len(pieces) and pieces[index + 2]) or " ")[0]
    within_words = pieces[index].startswith("**")
    return (
        not after.isspace() and (within_words or not before.isalnum()),
        not before.isspace() and (within_words or not after.isalnum()),
    )
