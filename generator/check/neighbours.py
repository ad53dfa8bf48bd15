"""The words just outside a claim's brackets that belong to its value: a sign, a grade, a face or a `not`."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from ...engine.components.dice import Pool, Summary
from ...engine.source.normalise import folded, plain
from ..text.claims import Claim
from .agreement.terms import Terms
from .story import ToldText, span_of_words
from .wording.pieces import Form, Sort, stems_of

_SIGN = re.compile(r"(?<![\w)\]%+-])(?<![\d)\]] )[-+][*_]*$")
_LAST_WORDS = re.compile(r"(?<![^\W\d])(?:[^\W\d]++(?:'t)?[\s*_]+){0,3}[^\W\d]++(?:'t)?[\s*_]*\(?[*_]*$")
_NEXT_WORDS = re.compile(r"[*_]*\s?\(?[*_]*(?:[^\W\d]+|\d+'?s\b|%)(?: [^\W\d]+){0,2}")
_REACH = 60


class Neighbours(NamedTuple):
    before: str = ""
    after: str = ""

    def around(self, words: str) -> str:
        return f"{self.before}{words}{self.after}"


def neighbours_of(claim: Claim, text: str, value: Any, terms: Terms) -> Neighbours:
    """`value` is any that the claim's formula has. None stands for a chance."""
    before = plain(text[max(0, claim.start - _REACH) : claim.start])
    after = plain(text[claim.end : claim.end + _REACH])
    if value is None:
        return Neighbours(_bound_at_end(before, terms), _after(after, terms, is_chance=True))
    if isinstance(value, int | float | Pool) and not isinstance(value, bool):
        return Neighbours(_before_a_number(before, terms), _after(after, terms, is_chance=False))
    lack = _lack_at_end(before, terms) if isinstance(value, bool) else ""
    return Neighbours(denial_at_end(before, terms) or lack)


def _lack_at_end(text: str, terms: Terms) -> str:
    """The `no` of `no [glitch]`, or the `without being` of `without being [wounded]`."""
    words, vocabulary = _LAST_WORDS.search(text), terms.vocabulary
    pieces = terms.lexicon.read(words[0]) if words else ()
    between = vocabulary["after without"] | vocabulary["object pronouns"] | vocabulary.articles
    last = next((piece for piece in reversed(pieces) if piece.text not in between), None)
    if words is None or last is None or last.text not in vocabulary["lacking"]:
        return ""
    return words[0][last.start :] if last.sort is Sort.NOT or last is pieces[-1] else ""


def _bound_at_end(text: str, terms: Terms) -> str:
    words = _LAST_WORDS.search(text)
    pieces = [p for p in terms.lexicon.read(words[0]) if p.form is not Form.ARTICLE] if words else []
    return words[0][pieces[-1].start :] if words and pieces and pieces[-1].sort is Sort.BOUND else ""


def tells_one_face(claim: Claim, words: str, value: Any, story: ToldText) -> bool:
    """`[a 6], which explodes` and `one die shows [4]` tell a face, where a bare number is the total."""
    numbers = [piece.value for piece in story.terms.lexicon.read(words) if not piece.is_filler]
    if (
        type(value) is Summary
        or not isinstance(value, Pool)
        or len(numbers) != 1
        or numbers[0] not in value.faces
    ):
        return False
    vocabulary, sentence = (
        story.terms.vocabulary,
        story.within(story.sentence_at(story.range_of(claim).start)),
    )
    if len(value.faces) > value.size:
        return vocabulary.phrases("exploding").within(stems_of(sentence))
    return any(piece.text.split()[-1:] == vocabulary.listed("dice")[:1] for piece in sentence)


def outcome_across(claim: Claim, story: ToldText, value: Any) -> str | None:
    """Another outcome than `value`, whose name runs on past the brackets: `[a success] with style`."""
    if not isinstance(value, str):
        return None
    start, end = span_of_words(claim, story.text)
    rivals = {folded(word) for word in story.terms.alternatives(value)} - {folded(value)}
    across = (p for p in story.pieces if p.start < start < p.end or p.start < end < p.end)
    return next(
        (piece.value for piece in across if piece.sort is Sort.OUTCOME and piece.value in rivals), None
    )


def _before_a_number(text: str, terms: Terms) -> str:
    if sign := _SIGN.search(text):
        text, tail = text[: sign.start()], sign[0]
    else:
        tail = ""
    words = _LAST_WORDS.search(text)
    pieces = terms.lexicon.read(words[0]) if words else ()
    last = [piece for piece in pieces if piece.sort is not Sort.OPEN][-2:]
    if words is None or not last:
        return tail
    # `her roll minus 1` is a sum, but `she is on minus 1` is a sign.
    is_sign = last[-1].text in terms.vocabulary["sign words"] and (
        len(last) > 1 and last[0].text in terms.vocabulary["before a sign"] | terms.vocabulary["prepositions"]
    )
    is_grade = last[-1].sort is Sort.GRADE and (
        words[0].rstrip("*_").endswith("(")
        or is_grade_as_written(words[0][last[-1].start : last[-1].end], terms)
    )
    return words[0][last[-1].start :] + tail if is_sign or is_grade else tail


def is_grade_as_written(words: str, terms: Terms) -> bool:
    """If the game's grade is `Good`, then `good` is just a word."""
    return not words.islower() or words in terms.grades


def denial_at_end(text: str, terms: Terms) -> str:
    """The `does not` or `never quite` with which a text ends, if it does."""
    words = _LAST_WORDS.search(text[-_REACH:])
    pieces = terms.lexicon.read(words[0]) if words else ()
    small = terms.vocabulary.articles | terms.vocabulary["after not"]
    last = next((piece for piece in reversed(pieces) if piece.text not in small), None)
    is_denial = (
        last and last.sort is Sort.NOT and (last.text in terms.vocabulary["plain not"] or "'" in last.text)
    )
    return words[0][last.start :] if words and last and is_denial else ""


def _after(text: str, terms: Terms, *, is_chance: bool) -> str:
    words = _NEXT_WORDS.match(text)
    first = (
        next((p for p in terms.lexicon.read(words[0]) if p.sort is not Sort.OPEN), None) if words else None
    )
    if words is None or first is None:
        return ""
    if is_chance:
        belongs = first.sort is Sort.PERCENT or (
            first.text in terms.vocabulary["odds against"] and first.end == words.end()
        )
    elif first.sort is Sort.GRADE:
        belongs = "(" in words[0] or is_grade_as_written(text[first.start : first.end], terms)
    else:
        belongs = (
            first.sort in (Sort.PLURAL, Sort.SUIT)
            and "(" not in words[0]
            and first.text != terms.vocabulary.listed("plain ones")[0]
        )
    return text[: first.end] if belongs else ""
