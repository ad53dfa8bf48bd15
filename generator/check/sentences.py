"""Holding a claimed sentence against one that the rule said."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import count

from ...engine.runtime.trace import Sentence, Slot
from ...engine.source.errors import RuleError
from ...engine.source.normalise import plain
from ...engine.source.places import Text
from ..common import limits
from .spelling import Spelling

# Stops and emphasis are the writer's own, and "+ -1" reads as "- 1".
_TOKEN = re.compile(r"\d+|[^\W\d_]+|(?!\+\s*-)[^\w\s,.;:!*]")
_VARYING = re.compile(r"\{[^{}]*\}|(?<!\w)\w*(?:\([^()]*\)\w*)+|\+")
_LONGEST_SLOT = 120


@dataclass(frozen=True)
class Mismatch:
    """A value that the text has otherwise."""

    words: Text
    slot: Slot


def tokens(words: str) -> list[str]:
    return [_even(token) for token in _TOKEN.findall(plain(words))]


def _even(token: str) -> str:
    return "a" if token.lower() == "an" else token.casefold()


@lru_cache(maxsize=1024)
def _words_of(words: str) -> frozenset[str]:
    return frozenset(tokens(words))


@lru_cache(maxsize=1024)
def _fixed_words(template: str) -> frozenset[str]:
    """What a sentence says whatever its values. These alone tell most sentences from a claim."""
    return _words_of(_VARYING.sub(" ", template))


def slips(claimed: Text, sentence: Sentence, spelling: Spelling) -> tuple[Mismatch, ...] | None:
    """The fewest values to blame: none if the claim is this sentence, and None if its other words differ."""
    if not _fixed_words(str(sentence.template)) <= _words_of(str(claimed)):
        return None
    found = list(_TOKEN.finditer(plain(claimed)))
    words = [_even(token[0]) for token in found]
    parts = [
        piece for part in sentence.parts() for piece in (tokens(part) if isinstance(part, str) else [part])
    ]
    if sum(isinstance(part, Slot) for part in parts) > limits.SLOTS_IN_A_SENTENCE:
        most = limits.SLOTS_IN_A_SENTENCE
        raise RuleError(f"this sentence passes the limit of {most} values to fill in", sentence.template)
    readings = count(1)

    @cache
    def best(part: int, word: int) -> tuple[Mismatch, ...] | None:
        while part < len(parts) and word < len(words) and parts[part] == words[word]:
            part, word = part + 1, word + 1
        if part == len(parts):
            return () if word == len(words) else None
        slot = parts[part]
        if isinstance(slot, str):
            return None
        ways = [] if tokens(slot.words) else [best(part + 1, word)]
        for end in range(word + 1, min(len(words), word + _LONGEST_SLOT) + 1):
            if (rest := best(part + 1, end)) is not None:
                if next(readings) > limits.READINGS_OF_A_CLAIM:
                    message = f"this claim passes the limit of {limits.READINGS_OF_A_CLAIM:,} ways to read it"
                    raise RuleError(message, claimed, "put words between the values of the rule's sentence")
                piece = claimed.cut(found[word].start(), found[end - 1].end())
                fits = words[word:end] == tokens(slot.words) or spelling.spells(piece, slot.value)
                ways.append(rest if fits else (Mismatch(piece, slot), *rest))
        return min((way for way in ways if way is not None), key=_blame, default=None)

    return best(0, 0)


def _blame(found: tuple[Mismatch, ...]) -> tuple[int, int]:
    return len(found), sum(abs(len(slip.words) - len(slip.slot.words)) for slip in found)
