"""A condition about who wins, or who has more, must agree with what its clause says of the sides."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from ...engine.formulas.syntax import Attribute, Formula, Literal, Name, Operation
from ...engine.formulas.values import ORDER
from ...engine.source.normalise import folded
from .agreement.facts import Certainty
from .agreement.working import Working, values_of_parts
from .findings import JudgedClaim, Objection
from .readings import Reading
from .story import ToldText
from .timeline import winners_of
from .wording.pieces import Piece, Sort, is_bare, is_denied, of_sort, sort_at, stems_of
from .wording.vocabulary import Vocabulary

_ROLES = ("winner", "loser")


class RankingVerb(NamedTuple):
    position: int
    is_ahead: bool
    """Whether its subject comes out on top."""
    is_of_size: bool
    """It says `more` or `less`, and not `wins` or `loses`."""


def ranking_objection(finding: JudgedClaim, story: ToldText) -> Objection | None:
    reading, own = finding.agreeing[-1], story.range_of(finding.claim)
    condition, values = reading.formula, values_of_parts(reading.formula, reading.scope)
    pieces, inside = story.within(own), story.sides_in(own)
    lead_in = story.within(range(story.clause_at(own.start).start, own.start))
    outside = [piece.value for piece in of_sort(lead_in, Sort.SIDE)][-1:]
    called = [side for piece in lead_in[-1:] if (side := story.terms.side_called(piece.text))]
    subject = called or outside or _carried_subject(own.start, story)
    first = _first_side(reading, values, story.terms.sides)
    # Words that name a side which the condition has nothing to do with are wrong whatever else they say.
    is_in_order = not inside or (
        set(inside) == set(story.terms.sides) if first is None else inside[0] == first
    )
    message = f'"{finding.words}" does not agree with the condition {condition}'
    at = next((story.text.cut(p.start, p.end) for p in pieces if p.sort is Sort.SIDE), None)
    with_pronouns = story.terms.with_sides_for_pronouns(pieces)
    verb = _verb_in(with_pronouns, story.terms.vocabulary) or _passive_in(
        with_pronouns, story.terms.vocabulary
    )
    ahead = verb and _ahead(reading, values, verb)
    if verb and ahead is not None:
        before, after = (
            [p.value for p in some if p.sort is Sort.SIDE] for some in _split(with_pronouns, verb.position)
        )
        if _is_done_for(with_pronouns, verb, story.terms.vocabulary):
            before, after = after[:1], after[1:]
        is_of_two = len(story.terms.sides) == 2
        subject = subject or [side for side in story.terms.sides if is_of_two and after and side != after[0]]
        if subjects := before[-1:] or subject:
            is_right = (subjects[0] in ahead) == verb.is_ahead and subjects[:1] != after[:1]
            is_plain = bool(inside and before) and is_bare(pieces, story.terms.vocabulary, other_words=1)
            is_sure = not is_in_order or (is_plain and not _passive_in(pieces, story.terms.vocabulary))
            certainty = Certainty.DOUBTFUL_CLAIM if before or after or called else Certainty.DOUBTFUL_WORDING
            hint = f"{' and '.join(sorted(ahead)) or 'nobody'} comes out ahead"
            return (
                None if is_right else Objection(message, hint, Certainty.FALSE if is_sure else certainty, at)
            )
    hint = "name the same side first in both"
    starts_with_verb = bool(pieces) and pieces[0].sort is not Sort.SIDE
    if (
        subject
        and starts_with_verb
        and first
        and (condition.names() & set(_ROLES) or _compares(reading, values))
    ):
        if subject[0] == first and inside[:1] != [first]:
            return None
        is_to = any(p.text in story.terms.vocabulary["prepositions"] for p in pieces) and inside[:1] == [
            first
        ]
        is_turned = is_denied([*pieces, pieces[-1]], len(pieces)) or "!=" in str(condition)
        if is_in_order and not is_to and not is_turned and (outside or not inside):
            return Objection(f"{message}, since it is said of {subject[0]}", hint, Certainty.DOUBTFUL_WORDING)
    return (
        None
        if is_in_order
        else Objection(f'"{at}" does not agree with the condition {condition}', hint, at=at)
    )


def _is_done_for(pieces: Sequence[Piece], verb: RankingVerb, vocabulary: Vocabulary) -> bool:
    """In `wins Heron the race` and `loses him the race`, the side after the verb wins or loses."""
    word, *after = pieces[verb.position : verb.position + 3]
    is_followed = len(after) == 2 and after[0].sort is Sort.SIDE and after[1].text in vocabulary.articles
    return is_followed and not verb.is_of_size and not vocabulary.phrases("beating").ends(word.stems)


def _split(pieces: Sequence[Piece], index: int) -> tuple[Sequence[Piece], Sequence[Piece]]:
    return pieces[:index], pieces[index:]


def _carried_subject(index: int, story: ToldText) -> list[str]:
    """In `Heron rows hard and wins`, the subject comes from the clause before. After a comma it may not."""
    start = story.clause_at(index).start
    if start != index or sort_at(story.pieces, start - 1) is not Sort.AND:
        named = set(story.sides_in(story.sentence_at(index)) or story.sides_of_sentence_before(index))
        is_pronoun = index > start and story.pieces[start].text in story.terms.vocabulary.pronouns
        is_person = is_pronoun and story.pieces[start].text not in story.terms.vocabulary["impersonal"]
        return list(named) if is_person and len(named) == 1 else []
    return story.sides_of_last_clause(index)[:1] or story.side_called_first(index)


def _verb_in(pieces: Sequence[Piece], vocabulary: Vocabulary) -> RankingVerb | None:
    """The first word for winning, losing, more or less, if it comes before any second side."""
    sides = 0
    for index, piece in enumerate(pieces):
        sides += piece.sort is Sort.SIDE
        if sides > 1:
            break
        stems = stems_of(pieces[index : index + 3])
        for key in ("beating", "winning", "losing", "higher", "lower"):
            if piece.sort is Sort.SIDE or not vocabulary.phrases(key).length_at(stems):
                continue
            if sort_at(pieces, index + 1) in (Sort.NO, Sort.NUMBER) and pieces[index + 1].is_filler is False:
                return None  # `loses 2 health`, `loses no time`
            is_passive = key == "beating" and index > 0 and pieces[index - 1].text in vocabulary["being"]
            is_passive = is_passive and not piece.text.endswith("ing")
            is_ahead = (key not in ("losing", "lower")) ^ is_passive ^ is_denied(pieces, index)
            return RankingVerb(index, is_ahead, key in ("higher", "lower"))
    return None


def _passive_in(pieces: Sequence[Piece], vocabulary: Vocabulary) -> RankingVerb | None:
    """In `Otter is thrown by Heron`, whatever the verb, Otter has the worst of it."""
    for index in range(2, len(pieces) - 1):
        is_agent = pieces[index].text in vocabulary["passive"] and pieces[index + 1].sort is Sort.SIDE
        if is_agent and any(piece.text in vocabulary["being"] for piece in pieces[: index - 1]):
            return RankingVerb(index - 1, is_denied(pieces, index - 1), is_of_size=False)
    return None


def _ahead(reading: Reading, values: dict[Formula, Any], verb: RankingVerb) -> set[str] | None:
    """The sides of which the verb would be true, as far as the condition goes."""
    compared = _compares(reading, values)
    if not verb.is_of_size and (reading.formula.names() & set(_ROLES) or compared):
        winners = winners_of(reading.scope.stretch)
        if reading.formula.names() & set(_ROLES):
            return winners
        if winners and _is_decisive(reading):
            return winners if winners & set(compared) else None
    if compared:
        most = max(compared.values())
        return {side for side, amount in compared.items() if amount == most > min(compared.values())}
    return None


def _is_decisive(reading: Reading) -> bool:
    """`Heron.time < Otter.time` is a win where the lowest wins."""
    return (
        isinstance(reading.formula, Operation)
        and reading.formula.operator in ("<", "<=")
        and reading.end > reading.scope.stretch.end
    )


def _compares(reading: Reading, values: dict[Formula, Any]) -> dict[str, float]:
    """For `Heron.total > Otter.total`, each side's number."""
    formula = reading.formula
    if not isinstance(formula, Operation) or formula.operator not in (*ORDER, "==", "!="):
        return {}
    found = {}
    for part in formula.parts:
        amount = Working(values.get(part), reading.scope.book.deck).amount
        if isinstance(part, Attribute) and amount is not None and values.get(part.owner) in reading.sides:
            found[str(values[part.owner])] = amount
    return found if len(found) == 2 else {}


def _first_side(reading: Reading, values: dict[Formula, Any], sides: Sequence[str]) -> str | None:
    by_folded = {folded(side): side for side in sides}
    return next(filter(None, (by_folded.get(folded(word)) for word in _words_meant(reading, values))), None)


def _words_meant(reading: Reading, values: dict[Formula, Any]) -> Iterator[str]:
    for node in reading.formula.walk():
        if isinstance(node, Name) or (isinstance(node, Literal) and isinstance(node.value, str)):
            yield node.name if isinstance(node, Name) else str(node.value)
    yield from (value for value in values.values() if isinstance(value, str))
    yield from (noted.note.side for noted in reading.notes)
