"""Where each correction goes in a game's files, changing as few of the writer's characters as it can."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher

from msgspec import Struct

from ...engine.source.entries import texts_in
from ...engine.source.places import Place, Source, Text
from ..load.game import Game
from ..load.markdown_files import SUFFIXES
from .report import Report
from .wording.writing import Edit

_EDITABLE = (".yaml", ".yml", *SUFFIXES)
_TOKEN = re.compile(r"\w+|\S")
_ENDS_A_CLAIM = re.compile(r"[\[\]]|\{\{")
_ENDS_PLAIN_YAML = re.compile(r": | #")


class Splice(Struct, frozen=True):
    """`new` in place of a run of a source's characters."""

    start: int
    end: int
    new: str


class Correction(Struct, frozen=True):
    """Splices of one file that are made together or not at all."""

    source: Source
    splices: tuple[Splice, ...]


def corrections(game: Game, report: Report) -> list[Correction]:
    """Leaves alone a claim that is inherited, holds a formula, is in a spreadsheet or has several uses."""
    by_place = defaultdict(list)
    for verdict in report.verdicts:
        by_place[verdict.claim.place].append(verdict)
    found = []
    quoted = [text for text in texts_in(game.written) if text.style]
    for place, (verdict, *others) in by_place.items():
        claim, right = verdict.claim, verdict.correction
        if place is None or right is None or game.inherits(claim) or "{{" in claim.words:
            continue
        if not place.file.lower().endswith(_EDITABLE):
            continue
        style = next((text.style for text in quoted if _holds(text.place, place)), "")
        is_shared = any(other.correction != right for other in others)
        if is_shared or _ENDS_A_CLAIM.search(right) or (not style and _ENDS_PLAIN_YAML.search(right)):
            continue
        if splices := tuple(_splices(claim.words, right, style)):
            splices += tuple(_splice(text, edit, style) for text, edit in verdict.other_edits)
            found.append(Correction(place.source, splices))
    return found


def _holds(outer: Place | None, inner: Place) -> bool:
    return (
        outer is not None and outer.source is inner.source and 0 <= inner.start - outer.start < outer.length
    )


def _splices(words: Text, right: str, style: str) -> Iterator[Splice]:
    """Only the words that differ are replaced, so that line breaks and escapes between them stay."""
    old, new = (list(_TOKEN.finditer(text)) for text in (words, right))
    matcher = SequenceMatcher(None, [t[0] for t in old], [t[0] for t in new], autojunk=False)
    for change, first, last, new_first, new_last in matcher.get_opcodes() if old and new else ():
        if change == "equal":
            continue
        if change == "replace":
            start, end = old[first].start(), old[last - 1].end()
            piece = right[new[new_first].start() : new[new_last - 1].end()]
        elif first:  # What is added or removed takes the space before it along.
            start, end = old[first - 1].end(), old[last - 1].end()
            piece = right[new[new_first - 1].end() : new[new_last - 1].end()]
        else:
            start, end = old[0].start(), old[last].start()
            piece = right[: new[new_last].start()]
        yield _splice(words, Edit(start, end, " ".join(piece.splitlines())), style)


def _splice(text: Text, edit: Edit, style: str) -> Splice:
    return Splice(_offset(text, edit.start), _offset(text, edit.end), _escaped(edit.new, style))


def _offset(words: Text, index: int) -> int:
    place = words.cut(index, index).place
    assert place is not None
    return place.start


def _escaped(words: str, style: str) -> str:
    if style == '"':
        return words.replace("\\", "\\\\").replace('"', '\\"')
    return words.replace("'", "''") if style == "'" else words
