"""Stale claims as the engine would now put them, changing as few of the writer's characters as it can."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher

from ...engine.components.cards import CARD_WORDS, card_named
from ...engine.source.entries import texts_in
from ...engine.source.normalise import plain
from ...engine.source.places import Place, Source, Text
from ..load.game import Game
from ..text.claims import Claim, Kind
from .numbers import IN_WORDS
from .report import Report

# Emphasis and stops are the writer's own, so they are no tokens and stay where they are.
_TOKEN = re.compile(
    rf"{CARD_WORDS.pattern}|\d+(?:[.,]\d+)*|[^\W\d_]+(?:-[^\W\d_]+)*|[^\w\s,.;:!*]", re.IGNORECASE
)
_ARTICLE = re.compile(r"\**(an?|the) +(?=\S)", re.IGNORECASE)
_ENDS_A_CLAIM = re.compile(r"[\[\]\n]|\{\{")
_ENDS_PLAIN_YAML = re.compile(r": | #")


@dataclass(frozen=True)
class Splice:
    """`new` in place of a run of a source's characters."""

    start: int
    end: int
    new: str


@dataclass(frozen=True)
class Correction:
    claim: Claim
    source: Source
    splices: tuple[Splice, ...]


def corrections(game: Game, report: Report) -> list[Correction]:
    """Leaves alone an inherited claim, one that holds a formula, and one that YAML's aliases share."""
    by_place = defaultdict(list)
    for verdict in report.verdicts:
        by_place[verdict.claim.place].append(verdict)
    found = []
    quoted = [text for text in texts_in(game.written) if text.style]
    for place, (verdict, *others) in by_place.items():
        claim, right = verdict.claim, verdict.correction
        if place is None or right is None or game.inherits(claim) or "{{" in claim.words:
            continue
        style = next((text.style for text in quoted if _holds(text.place, place)), "")
        is_shared = any(other.correction != right for other in others)
        if is_shared or _ENDS_A_CLAIM.search(right) or (not style and _ENDS_PLAIN_YAML.search(right)):
            continue
        if splices := tuple(_splices(claim.words, _with_article(claim, right), style)):
            found.append(Correction(claim, place.source, splices))
    return found


def _holds(outer: Place | None, inner: Place) -> bool:
    return (
        outer is not None and outer.source is inner.source and 0 <= inner.start - outer.start < outer.length
    )


def _with_article(claim: Claim, right: str) -> str:
    """`[a gale](sky)` becomes `[an icy fog](sky)`."""
    article = _ARTICLE.match(claim.words)
    if claim.kind is not Kind.FORMULA or not article or not right[:1].isalpha() or _ARTICLE.match(right):
        return right
    if right.split()[0].lower() in IN_WORDS:
        return right
    word = "the" if article[1].lower() == "the" else "an" if right[0].lower() in "aeiou" else "a"
    return f"{word} {right}"


def _splices(words: Text, right: str, style: str) -> Iterator[Splice]:
    old, new = (list(_TOKEN.finditer(plain(text))) for text in (words, right))
    if not old:
        return
    matcher = SequenceMatcher(None, [_meaning(t[0]) for t in old], [_meaning(t[0]) for t in new], False)
    for change, first, last, new_first, new_last in matcher.get_opcodes():
        if change == "equal":
            continue
        if change == "replace":
            start, end = old[first].start(), old[last - 1].end()
            piece = _like(
                words[start:end], right[new[new_first].start() : new[new_last - 1].end()], first == 0
            )
        elif first:  # What is added or removed takes the space before it along.
            start, end = old[first - 1].end(), old[last - 1].end()
            piece = right[new[new_first - 1].end() : new[new_last - 1].end()]
        else:
            start, end = old[0].start(), old[last].start()
            piece = right[: new[new_last].start()]
        yield Splice(_offset(words, start), _offset(words, end), _escaped(piece, style))


def _meaning(token: str) -> str:
    """`five` is 5, and `5H` is 5♥."""
    word = token.lower()
    return str(IN_WORDS.index(word) if word in IN_WORDS else card_named(token) or word)


def _like(old: str, new: str, is_first: bool) -> str:
    if old.lower() in IN_WORDS and new.isdecimal() and int(new) < len(IN_WORDS):
        new = IN_WORDS[int(new)]
    return new[:1].upper() + new[1:] if is_first and old[:1].isupper() else new


def _offset(words: Text, index: int) -> int:
    place = words.cut(index, index).place
    assert place is not None
    return place.start


def _escaped(words: str, style: str) -> str:
    if style == '"':
        return words.replace("\\", "\\\\").replace('"', '\\"')
    return words.replace("'", "''") if style == "'" else words
