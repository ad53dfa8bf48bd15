"""One side: a claimed sentence must be said of the side that its words stand for."""

from __future__ import annotations

from collections.abc import Sequence

from ..common.problems import Severity
from .agreement.facts import Certainty
from .agreement.sentences import Reference
from .findings import JudgedClaim, Objection
from .statements.owners import names_another
from .story import ToldText
from .wording.pieces import Form


def doubt_sides(findings: Sequence[JudgedClaim], story: ToldText) -> None:
    """Sets the objection of each sentence whose words, or the words around it, are about another side."""
    for finding in findings if len(story.terms.sides) > 1 else ():
        if finding.objection is None and finding.matches:
            _resolve_references(finding, story)
        if finding.objection is None and finding.matches and finding.sides:
            finding.objection = _of_sentence(finding, story)


def _resolve_references(finding: JudgedClaim, story: ToldText) -> None:
    """Keeps the times that the rule said it of the side that its pronoun stands for."""
    index = story.range_of(finding.claim).start
    objections = [
        next(filter(None, (_of_reference(reference, index, story) for reference in match.references)), None)
        for match in finding.matches
    ]
    if fitting := [match for match, found in zip(finding.matches, objections, strict=True) if found is None]:
        finding.matches = fitting
    else:
        finding.objection = objections[0]


def _of_reference(reference: Reference, index: int, story: ToldText) -> Objection | None:
    if reference.group:
        return _of_group(reference.group, index, story)
    side, pronoun, terms = reference.side, reference.pronoun, story.terms
    hint = f"name {side} in the claim"
    if not terms.suits(pronoun, side):
        return Objection(f'the rules say this of {side}, whose pronoun is "{terms.pronoun_of(side)}"', hint)
    if terms.side_called(pronoun) == side:
        return None
    sentence, before = story.sentence_at(index), story.sides_of_sentence_before(index)
    nearest = [one for one in story.sides_of_last_clause(index) if terms.suits(pronoun, one)]
    if side not in (*story.sides_in(sentence), *before):
        named = " and ".join(dict.fromkeys(nearest or before)) or "nobody"
        return Objection(f"the rules say this of {side}, but the text here is about {named}", hint)
    is_first_of_sentence = not story.sides_in(range(sentence.start, index))
    nearest = [one for one in before if terms.suits(pronoun, one)] if is_first_of_sentence else nearest
    if not pronoun and not is_first_of_sentence and not _follows(index, "who", story):
        nearest = nearest[:1]
    if reference.is_subject and nearest and side not in nearest:
        message = f"the rules say this of {side}, but it reads as if it were said of {nearest[0]}"
        return Objection(message, hint, Certainty.DOUBTFUL_WORDING)
    return None


def _of_group(group: frozenset[str], index: int, story: ToldText) -> Objection | None:
    """`they` is all the sides, or else exactly those that were named last."""
    named = story.sides_in(range(story.sentence_at(index).start, index))
    named = named or story.sides_of_sentence_before(index)
    if group in (set(story.terms.sides), set(named)):
        return None
    sides, others = " and ".join(sorted(group)), " and ".join(dict.fromkeys(named)) or "nobody"
    return Objection(f"the rules say this of {sides}, but the text here is about {others}", "name them")


def _follows(index: int, key: str, story: ToldText) -> bool:
    before = [piece for piece in story.pieces[max(0, index - 2) : index] if piece.form is not Form.ARTICLE]
    return bool(before) and before[-1].text in story.terms.vocabulary[key]


def _of_sentence(finding: JudgedClaim, story: ToldText) -> Objection | None:
    """A sentence that a side says without its name, such as `it is a hit`, is still that side's."""
    named = story.sides_in(story.sentence_at(story.range_of(finding.claim).start))
    is_referred_to = any(
        match.references or match.names_a_side(story.terms.sides) for match in finding.matches
    )
    if named and not is_referred_to and not finding.sides & set(named):
        return names_another(finding.sides, named, "sentence", Severity.WARNING)
    return None
