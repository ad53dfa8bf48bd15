"""Stat blocks as the rows of a set of cards. One that is too long for its card goes on to more cards."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from ...engine.source.entries import Entry, Fields
from ...engine.source.places import Text
from ..common.lengths import Size
from ..common.paper import MM
from ..load.set_rows import SetRows
from .stat_blocks import StatBlock, StatBlocks

STAT_CARD = "stat card"
"""The built-in layout."""
_CELLS = ("title", "subtitle", "stat_title", "stat_picture", "stat_scores", "stat_text")

# These estimate the built-in layout. Its type can shrink further than `_TYPE`, which allows for error.
_TYPE, _LINE_SPACING, _LETTER = 6.2, 1.2, 0.41  # points, and ems
_PADDING, _TITLE_LINE, _SUBTITLE_LINE, _DIVIDER = 11.6 * MM, 13.5, 9.0, 5.4 * MM
_TITLE_LETTER, _SUBTITLE_LETTER, _SCORES, _PICTURE = 8, 3.5, 9 * MM, 21 * MM
_FEWEST_LINES = 6
"""A card with less room than this is too small for a stat block, however many of them there are."""
_SENTENCE_END = re.compile(r"(?<=[.!?;]) (?=\w)")
_MARKUP = re.compile(r"<[^<>]*>|\*")


class _Paragraph(NamedTuple):
    words: str
    is_heading: bool = False


def card_rows(found: StatBlocks, size: Size | None = None) -> SetRows:
    """The rows with their own columns, and with the stat block under the names that `stat card` shows.

    Given the `size` of that layout's card, a long block becomes several rows.
    """
    labels = {key: key for key in _CELLS} | dict(found.source.labels)
    rows = [
        Fields((dict(block.row) | cells).items(), block.row.place)
        for block in found.blocks
        for cells in _cards(block, size)
    ]
    return replace(found.source, rows=tuple(rows), labels=labels)


def _cards(block: StatBlock, size: Size | None) -> Iterator[dict[str, Entry]]:
    """Only the first has the picture, the first scores, and the unnumbered title as `stat_title`."""
    place, scores = block.row.place, next((part.scores for part in block.parts if part.scores), None)
    paragraphs = list(_paragraphs(block, scores))
    texts = _shared_out(paragraphs, block, size) if size else [paragraphs]
    for n, text in enumerate(texts, 1):
        cells: dict[str, Entry] = dict.fromkeys(_CELLS, Text())
        cells["title"] = Text.at(f"{block.title} {n}/{len(texts)}", place) if texts[1:] else block.title
        cells["stat_text"] = Text.at("\n".join(paragraph.words for paragraph in text), place, "'")
        if n == 1:
            cells |= {"stat_title": block.title, "subtitle": block.subtitle, "stat_picture": block.picture}
            cells["stat_scores"] = Fields(scores, place) if scores else Text()
        yield cells


def _paragraphs(block: StatBlock, scores_above: object) -> Iterator[_Paragraph]:
    for part in block.parts:
        if part.heading:
            yield _Paragraph(f"<b><colour accent>{part.heading.upper()}</colour></b>", is_heading=True)
        if part.scores and part.scores is not scores_above:
            yield _Paragraph(" · ".join(f"<b>{label}</b> {value}" for label, value in part.scores))
        yield from (_Paragraph(f"<b>{label}</b> {value}") for label, value in part.lines)
        for paragraph in filter(None, part.text.split("\n\n")):
            lines = re.sub(r"\n(?![-*] )", " ", paragraph).split("\n")
            yield from (_Paragraph(re.sub(r"^[-*] ", "• ", line)) for line in lines)


def _shared_out(paragraphs: list[_Paragraph], block: StatBlock, size: Size) -> list[list[_Paragraph]]:
    """The paragraphs of each card. The cards are as few as can hold them, and about equally full."""
    width, line = size.width - _PADDING, _TYPE * _LINE_SPACING
    title = min(2, ceil((len(block.title) + 4) * _TITLE_LETTER / width)) * _TITLE_LINE
    room = int((size.height - _PADDING - title - _DIVIDER) / line)
    head = ceil(len(block.subtitle) * _SUBTITLE_LETTER / width) * _SUBTITLE_LINE
    head += _SCORES * any(part.scores for part in block.parts) + _PICTURE * bool(block.picture)
    taken, letters = ceil(head / line), int(width / (_TYPE * _LETTER))
    if room < _FEWEST_LINES or letters < 1 or len(_filled(paragraphs, taken, room, letters)) == 1:
        return [paragraphs]
    pieces = [piece for each in paragraphs for piece in _cut(each, (room - 2) * letters)]
    tries = [_filled(pieces, taken, lines, letters) for lines in range(room // 2, room + 1)]
    return next(cards for cards in tries if len(cards) <= len(tries[-1]))


def _filled(paragraphs: Sequence[_Paragraph], taken: int, room: int, letters: int) -> list[list[_Paragraph]]:
    """Fills cards of `room` lines in turn, of which the first has lost `taken`. No card ends in a heading."""
    cards: list[list[_Paragraph]] = [[]]
    waiting: list[_Paragraph] = []
    for n, paragraph in enumerate(paragraphs, 1):
        waiting.append(paragraph)
        if paragraph.is_heading and n < len(paragraphs):
            continue
        lines = sum(ceil(len(_MARKUP.sub("", each.words)) / letters) for each in waiting)
        if taken + lines > room and (taken or len(cards) == 1):
            cards.append([])
            taken = 0
        cards[-1] += waiting
        taken, waiting = taken + lines, []
    return cards


def _cut(paragraph: _Paragraph, letters: int) -> Iterator[_Paragraph]:
    """A paragraph too long for a whole card is cut between sentences, but never inside markup."""
    piece = ""
    for sentence in _SENTENCE_END.split(paragraph.words):
        if piece and len(piece) + len(sentence) > letters and _is_closed(piece):
            yield paragraph._replace(words=piece)
            piece = ""
        piece = f"{piece} {sentence}" if piece else sentence
    yield paragraph._replace(words=piece)


def _is_closed(words: str) -> bool:
    """Whether each run of asterisks and each tag has its partner."""
    tags = re.findall(r"<(/?)(?!br)\w[^<>]*>", words)
    return len(re.findall(r"\*+", words)) % 2 == 0 and tags.count("") == tags.count("/")
