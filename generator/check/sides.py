"""One side: a claim must be about the side that its clause is about."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from ...engine.formulas.syntax import Attribute
from ..common.problems import Severity
from .agreement.facts import Certainty
from .agreement.sentences import Reference
from .findings import JudgedClaim, Objection
from .rankings import comparison_objection, ranking_objection
from .roles import is_left, owner_by_role
from .story import ToldText
from .wording.pieces import Form, Sort, sort_at, stems_of


def doubt_sides(findings: Sequence[JudgedClaim], story: ToldText) -> None:
    """Sets the objection of each claim whose words, or the words around it, are about another side."""
    for finding in findings if len(story.terms.sides) > 1 else ():
        if finding.objection is not None:
            continue
        if finding.matches:
            _resolve_references(finding, story)
        elif finding.agreeing and isinstance(finding.agreeing[-1].value, bool):
            finding.objection = ranking_objection(finding, story) or _of_owner(finding, findings, story)
        elif finding.agreeing:
            finding.objection = _of_owner(finding, findings, story) or comparison_objection(
                finding, findings, story
            )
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
    if not _suits(pronoun, side, story):
        return Objection(f'the rules say this of {side}, whose pronoun is "{terms.pronoun_of(side)}"', hint)
    if terms.side_called(pronoun) == side:
        return None
    sentence, before = story.sentence_at(index), story.sides_of_sentence_before(index)
    nearest = [one for one in story.sides_of_last_clause(index) if _suits(pronoun, one, story)]
    if side not in (*story.sides_in(sentence), *before):
        named = " and ".join(dict.fromkeys(nearest or before)) or "nobody"
        return Objection(f"the rules say this of {side}, but the text here is about {named}", hint)
    is_first_of_sentence = not story.sides_in(range(sentence.start, index))
    nearest = [one for one in before if _suits(pronoun, one, story)] if is_first_of_sentence else nearest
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


def _suits(pronoun: str, side: str, story: ToldText) -> bool:
    stated = story.terms.pronoun_of(side)
    return not pronoun or not stated or story.terms.vocabulary.pronouns.get(pronoun) == stated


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
        return _names_another(finding.sides, named, "sentence", Severity.WARNING)
    return None


def _of_owner(finding: JudgedClaim, findings: Sequence[JudgedClaim], story: ToldText) -> Objection | None:
    about, own = finding.sides, story.range_of(finding.claim)
    if not about or not own or any(reading.value in story.terms.sides for reading in finding.agreeing):
        return None
    clause, pieces, vocabulary = story.clause_at(own.start), story.pieces, story.terms.vocabulary
    if _is_second_of_a_score(finding, findings, story) or _is_named_by_role(finding, story):
        return None
    if _is_true_of_every_side(finding, clause, story):
        return None
    if rival_of := _rival_of(clause, story):
        rivals = [side for side in story.terms.sides if side != rival_of]
        is_right = about != {rival_of}
        return None if is_right else _names_another(about, rivals, "clause", Certainty.DOUBTFUL_WORDING)
    pronoun = _possessive_before(own.start, story)
    if story.terms.side_called(pronoun) in about or _is_about_several(clause, about, story):
        return None
    if pronoun and not any(_suits(pronoun, side, story) for side in about):
        return _other_pronoun(about, story)
    if owner := _owner_beside(own, clause, story) or _respective_owner(finding, findings, story):
        return (
            None if owner in about else _names_another(about, [owner], "clause", Certainty.DOUBTFUL_WORDING)
        )
    if (owner := owner_by_role(finding, story)) and owner not in about:
        message = f"this claim is about {' and '.join(sorted(about))}, but it reads as if it were {owner}'s"
        return Objection(message, "check who does what to whom", Certainty.DOUBTFUL_WORDING)
    sentence, in_view = story.sentence_at(own.start), story.sides_of_sentence_before(own.start)
    others = {n for n in sentence if n in story.owners or _follows(n, "opposing", story)}
    named = [pieces[n].value for n in clause if pieces[n].sort is Sort.SIDE and n not in others]
    pronouns = [pieces[n].text for n in clause if _could_mean_owner(n, finding, story)]
    in_view = [*story.sides_in(sentence), *in_view, *filter(None, map(story.terms.side_called, pronouns))]
    if named:
        stands_for = [one for one in pronouns if one in vocabulary["object pronouns"]]
        named += [side for side in in_view if any(_suits(one, side, story) for one in stands_for)]
    elif pronouns and not any(_suits(one, side, story) for one in pronouns for side in about):
        return _other_pronoun(about, story)
    else:
        named = story.sides_of_last_clause(own.start) or [
            pieces[n].value for n in sentence if pieces[n].sort is Sort.SIDE and n not in story.owners
        ]
        if not named and not pronouns and _has_no_subject(clause, story):
            named = story.side_called_first(own.start)
        if pronouns:
            named = named or in_view
            is_other = all(not any(_suits(one, side, story) for one in pronouns) for side in named)
            is_object = any(one in vocabulary["object pronouns"] for one in pronouns)
            named = in_view if is_other or is_object else named
    if not named or about & {*named, *_sides_to_come(clause, story)}:
        return None
    in_sentence = story.sides_in(sentence)
    if in_sentence and not about & set(in_sentence):
        return _names_another(about, in_sentence, "sentence", Severity.WARNING)
    return _names_another(about, named, "clause", Certainty.DOUBTFUL_WORDING)


def _is_true_of_every_side(finding: JudgedClaim, clause: range, story: ToldText) -> bool:
    """`each has [2](Heron.rope)`, if they all do."""
    is_said = any(piece.text in story.terms.vocabulary["every side"] for piece in story.within(clause))
    if not is_said or story.sides_in(clause) or not (name := _step_of(finding)):
        return False
    reading = finding.agreeing[-1]
    stretch = reading.scope.stretch
    notes = (stretch.note_at(name, side, stretch.end) for side in story.terms.sides)
    return all(noted is not None and noted.note.value == reading.value for noted in notes)


def _rival_of(clause: range, story: ToldText) -> str | None:
    """Heron, if `Heron's rival` or `her rival` starts a clause that has no other word for a side."""
    terms = story.terms
    pieces = [piece for piece in story.within(clause) if piece.sort is not Sort.POSSESSIVE]
    if len(pieces) < 2 or pieces[1].text not in terms.vocabulary["rivals"]:
        return None
    if any(piece.sort is Sort.SIDE or terms.side_called(piece.text) for piece in pieces[2:]):
        return None
    return pieces[0].value if pieces[0].sort is Sort.SIDE else terms.side_called(pieces[0].text)


def _has_no_subject(clause: range, story: ToldText) -> bool:
    """`and has 3 left` has the subject of the clause before it. `and the brute has 3 left` does not."""
    first = story.pieces[clause.start].text
    return (
        sort_at(story.pieces, clause.start - 1) is Sort.AND
        and first in story.terms.vocabulary["helping verbs"]
    )


def _could_mean_owner(index: int, finding: JudgedClaim, story: ToldText) -> bool:
    """Whether a word is a pronoun that may say whose a claim is. `them` is more often cards or dice."""
    word, terms, own = story.pieces[index].text, story.terms, story.range_of(finding.claim)
    vocabulary = terms.vocabulary
    if word not in vocabulary.pronouns or word in vocabulary["impersonal"]:
        return False
    if index >= own.stop and index + 1 in story.claimed and _possessive_before(index + 1, story):
        return False  # The `his` of `5 to his [4]` belongs to the next claim.
    if vocabulary.pronouns[word] not in vocabulary["plural pronoun"]:
        return True
    if any(_is_plural(side, story) for side in finding.sides):
        return True
    is_stated = vocabulary.pronouns[word] in map(terms.pronoun_of, terms.sides)
    if word in vocabulary["object pronouns"]:
        return is_stated and is_left(index, story)
    return is_stated or not all(map(terms.pronoun_of, terms.sides))


def _is_plural(side: str, story: ToldText) -> bool:
    """A side is `they` if it says so, or if it has a name such as `Rustlers` and no other pronoun."""
    stated, vocabulary = story.terms.pronoun_of(side), story.terms.vocabulary
    return stated in vocabulary["plural pronoun"] if stated else bool(vocabulary.singulars(side))


def _is_named_by_role(finding: JudgedClaim, story: ToldText) -> bool:
    """`the loser gets 7` and `needs to beat 11` say whose number it is, without a name."""
    start, vocabulary = story.range_of(finding.claim).start, story.terms.vocabulary
    before = story.pieces[story.clause_at(start).start : start]
    roles = {piece.text for piece in before} & vocabulary["roles"] & finding.agreeing[-1].formula.names()
    subjects = {piece.value for piece in before if piece.sort is Sort.SIDE}
    is_beaten = vocabulary.phrases("beating").ends(stems_of(p for p in before if p.form is not Form.ARTICLE))
    return bool(roles) or (is_beaten and bool(subjects) and not subjects & finding.sides)


def _is_about_several(clause: range, about: Collection[str], story: ToldText) -> bool:
    """`Heron and Otter row, and they get 9 each`."""
    vocabulary, sentence = story.terms.vocabulary, story.sentence_at(clause.start)
    is_plural = any(
        vocabulary.pronouns.get(p.text) in vocabulary["plural pronoun"] for p in story.within(clause)
    )
    named = set(story.sides_in(sentence) or story.sides_of_sentence_before(clause.start))
    return (
        is_plural and not story.sides_in(clause) and (not named or (len(named) > 1 and named >= set(about)))
    )


def _other_pronoun(about: Collection[str], story: ToldText) -> Objection:
    stated = (f'{side}, whose pronoun is "{story.terms.pronoun_of(side)}"' for side in sorted(about))
    return Objection(
        f"this claim is about {' and '.join(stated)}", "name the side", Certainty.DOUBTFUL_WORDING
    )


def _possessive_before(index: int, story: ToldText) -> str:
    """The `his` of `his 12`. The `her` of `deals her 4` is not possessive."""
    vocabulary, word = story.terms.vocabulary, story.pieces[index - 1].text if index else ""
    if word in vocabulary["object pronouns"] and story.clause_at(index).start != index - 1:
        before = story.pieces[index - 2]
        is_compared = before.sort is Sort.BOUND or vocabulary.phrases("beating").ends(before.stems)
        if before.text not in vocabulary["prepositions"] and not is_compared:
            return ""
    return word if word in vocabulary["possessive pronouns"] else ""


def _respective_owner(finding: JudgedClaim, findings: Sequence[JudgedClaim], story: ToldText) -> str | None:
    """`Heron and Otter get 12 and 6 respectively` pairs them off in order."""
    sentence = story.sentence_at(story.range_of(finding.claim).start)
    if not any(piece.text in story.terms.vocabulary["respectively"] for piece in story.within(sentence)):
        return None
    claims = [one for one in findings if story.range_of(one.claim).start in sentence]
    sides = list(dict.fromkeys(story.sides_in(sentence)))
    return sides[claims.index(finding)] if len(sides) == len(claims) else None


def _sides_to_come(clause: range, story: ToldText) -> list[str]:
    """`With no grit, Zeke falls` and `the back room, where Zeke is` name their side in the next clause."""
    pieces, vocabulary = story.pieces, story.terms.vocabulary
    if clause.stop >= story.sentence_at(clause.start).stop:
        return []
    leads_in = pieces[clause.start].text in vocabulary["prepositions"] and not story.sides_in(clause)
    is_joined = leads_in or pieces[clause.stop].text in vocabulary["who"]
    return story.sides_in(story.clause_at(clause.stop))[:1] if is_joined else []


def _owner_beside(own: range, clause: range, story: ToldText) -> str | None:
    """`Heron's 12`, `Heron's total of 12` and `12 for Heron` leave no doubt."""
    pieces = story.pieces
    if [piece.sort for piece in story.within(own)[:3]] == [Sort.SIDE, Sort.POSSESSIVE, Sort.NUMBER]:
        return str(pieces[own.start].value)
    for index in reversed(range(max(clause.start + 1, own.start - 4), own.start)):
        if pieces[index].sort is Sort.POSSESSIVE and pieces[index - 1].sort is Sort.SIDE:
            between = [p.text for p in pieces[index + 1 : own.start] if p.form is not Form.ARTICLE]
            is_of = len(between) == 2 and between[1] in story.terms.vocabulary["of"]
            return pieces[index - 1].value if not between or is_of else None
        if index in story.claimed:
            break
    is_for = (
        sort_at(pieces, own.stop + 1) is Sort.SIDE and pieces[own.stop].text in story.terms.vocabulary["for"]
    )
    return (
        pieces[own.stop + 1].value if is_for and not story.sides_in(range(clause.start, own.start)) else None
    )


def _is_second_of_a_score(finding: JudgedClaim, findings: Sequence[JudgedClaim], story: ToldText) -> bool:
    """In `Heron wins 12 to 6`, the second number is the other side's."""
    start = story.range_of(finding.claim).start
    if not _follows(start, "between scores", story) and sort_at(story.pieces, start - 1) is not Sort.MINUS:
        return False
    earlier = findings[: findings.index(finding)][-1:]
    return any(
        start - story.range_of(one.claim).stop <= 3
        and _step_of(one) == _step_of(finding)
        and one.sides != finding.sides
        for one in earlier
    )


def _step_of(finding: JudgedClaim) -> str | None:
    formula = finding.readings and finding.readings.formula
    return formula.name if isinstance(formula, Attribute) else None


def _names_another(
    about: Collection[str], named: Sequence[str], unit: str, how: Certainty | Severity
) -> Objection:
    sides, others = " and ".join(sorted(about)), " and ".join(dict.fromkeys(named))
    message = f"this claim is about {sides}, but its {unit} names only {others}"
    return Objection(message, f"name {sides} in the {unit}", how)
