"""Numbers that bring more with them: `[5 wounds]`, `[two sixes]`, `[4 + 3 + 1 = 8]`."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any

from ...engine.components.cards import Cards, rank_named, suit_named
from ...engine.components.dice import Pool
from ...engine.formulas.syntax import Formula, Literal
from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded
from .numbers import number_written
from .spelling import Spelling, bare
from .timeline import Timeline

_LONGEST_NOUN = 4
_QUALIFIERS = frozenset(
    {"or", "not", "to", "more", "less", "fewer", "than", "plus", "minus", "times", "half", "dice", "die"}
    | {"dozen", "hundred", "thousand", "million", "percent", "over", "under"}
)
"""After a number, these would change what it says."""


def counts(words: str, value: Any, formula: Formula, spelling: Spelling, others: Collection[str]) -> bool:
    """Whether `words` are the value, then a noun. `others` are sides and outcomes, which are no nouns."""
    if isinstance(value, bool) or not isinstance(value, int | float | Pool):
        return False
    pieces = bare(words).split()
    stated = {_meaning(str(node.value)) for node in formula.walk() if isinstance(node, Literal)}
    taken = {folded(other) for other in others}

    def is_noun(noun: list[str]) -> bool:
        meanings = {_meaning(word) for word in noun} - {None}
        is_words = all(re.fullmatch(r"[^\W\d]+(?:['-]\w+)?|\d+'?s", word) for word in noun)
        return is_words and noun[0] != "of" and meanings <= stated and not {*noun} & (_QUALIFIERS | taken)

    return any(
        is_noun(pieces[cut:]) and spelling.spells(" ".join(pieces[:cut]), value)
        for cut in range(max(1, len(pieces) - _LONGEST_NOUN), len(pieces))
    )


def _meaning(word: str) -> object:
    """The face, rank or suit that a word names, if it names one."""
    word = folded(word)
    for form in (word, re.sub(r"'?s$", "", word), word.removesuffix("es")):
        if form.isdigit() or (len(form) > 2 and form not in ("none", "nothing", "second")):
            meant = number_written(form) or rank_named(form) or suit_named(form) or (form == "joker" and form)
            if meant:
                return meant
    return None


def adds_up(words: str, value: Any, timeline: Timeline, spelling: Spelling) -> bool:
    """Whether `words` are a right sum that comes to the value, from numbers that the run has."""
    found = re.fullmatch(r"(\d{1,9}(?: ?[-+] ?\d{1,9})+) ?= ?(-?\d{1,9})", bare(words))
    if type(value) is not int or found is None:
        return False
    terms = [int(term) for term in re.findall(r"[-+]?\d+", found[1].replace(" ", ""))]
    at_hand = Counter(abs(number) for number in _numbers_in(timeline, spelling))
    return sum(terms) == int(found[2]) == value and Counter(map(abs, terms)) <= at_hand


def _numbers_in(timeline: Timeline, spelling: Spelling) -> Iterator[int]:
    for value in (*timeline.values(), *spelling.book.values.values()):
        with suppress(RuleError):
            if type(value) is int:
                yield value
            elif isinstance(value, Pool):
                yield from (value.total, *value.faces) if len(value.faces) > 1 else (value.total,)
            elif isinstance(value, Cards):
                yield from map(spelling.book.deck.value, value)
