"""Whose number it is, in a clause where one side does something to another."""

from __future__ import annotations

from ...engine.components.dice import Pool
from ...engine.runtime.trace import CHANGE
from .findings import JudgedClaim
from .story import ToldText
from .wording.pieces import Sort, stems_of

_MOST_WORDS_BETWEEN = 4  # `with a roll of`


def owner_by_role(finding: JudgedClaim, story: ToldText) -> str | None:
    """None unless the words before the claim leave little doubt."""
    reading, start = finding.agreeing[-1], story.range_of(finding.claim).start
    before = range(story.clause_at(start).start, start)
    if len(reading.sides) != 1:
        return None
    if any(noted.note.kind == CHANGE for noted in reading.notes):
        return _side_left(before, story)
    return _side_rolling(before, story) if isinstance(reading.value, Pool) else None


def is_left(index: int, story: ToldText) -> bool:
    """Whether a side or a pronoun comes after a verb such as `leaves` or `reduces`."""
    vocabulary = story.terms.vocabulary
    before = [p for p in story.pieces[max(0, index - 2) : index] if p.text not in vocabulary.articles]
    return vocabulary.phrases("leaving a side").ends(stems_of(before))


def _side_left(before: range, story: ToldText) -> str | None:
    """The health in `Ann leaves Bo on 3` and `Ann brings him down to 3` is Bo's."""
    vocabulary = story.terms.vocabulary
    for index in before[-_MOST_WORDS_BETWEEN:]:
        piece, after = story.pieces[index], story.pieces[index + 1 : before.stop]
        link = stems_of(one for one in after if one.text not in vocabulary["before a comparison"])
        is_linked = bool(link) and vocabulary.phrases("after a side that is left").length_at(link) == len(
            link
        )
        if is_linked and is_left(index, story):
            return piece.value if piece.sort is Sort.SIDE else story.terms.side_called(piece.text)
    return None


def _side_rolling(before: range, story: ToldText) -> str | None:
    """The roll in `Ann hits Bo with a 5` is Ann's. In `Bo is hit by Ann with a 5`, the order is no guide."""
    vocabulary, pieces = story.terms.vocabulary, story.terms.with_sides_for_pronouns(story.within(before))
    sides = [n for n, piece in enumerate(pieces) if piece.sort is Sort.SIDE]
    if len(sides) != 2:
        return None
    verb, link = pieces[sides[0] + 1 : sides[1]], pieces[sides[1] + 1 :]
    unclear = vocabulary["being"] | vocabulary["passive"] | {*vocabulary.pronouns}
    is_plain = all(
        p.is_filler and p.sort is not Sort.POSSESSIVE and p.text not in unclear for p in (*verb, *link)
    )
    is_linked = 0 < len(link) <= _MOST_WORDS_BETWEEN and link[0].text in vocabulary["by means of"]
    return pieces[sides[0]].value if verb and is_plain and is_linked else None
