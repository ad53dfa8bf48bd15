"""A chance must be said of the event that it is the chance of, and not of its opposite."""

from __future__ import annotations

from ...engine.formulas.syntax import Attribute, Formula, Literal, Name, Operation
from ..text.claims import ClaimKind
from .agreement.conditions import without_not
from .agreement.facts import Certainty
from .agreement.flags import echoes_of
from .findings import ChanceOf, JudgedClaim, Objection
from .story import ToldText
from .wording.pieces import Sort, is_denied, of_sort


def opposite_event(finding: JudgedClaim, condition: Formula, story: ToldText) -> Objection | None:
    """`She fails [60%](chance: passed) of the time`."""
    claim, event = finding.claim, finding.chance_of
    if event is None or event.word in story.terms.sides:
        return None
    (_, name, happens), own = event, story.range_of(claim)
    clause = story.clause_at(own.start)
    others = (one for one in story.claims if one is not claim and story.range_of(one).start in clause)
    pieces = story.within(clause)
    echoes = echoes_of(name, pieces, story.terms)
    if len({echo.last for echo in echoes}) != 1 or any(one.kind is ClaimKind.CHANCE for one in others):
        return None
    if len(of_sort(pieces, Sort.NOT, Sort.NO)) > is_denied(pieces, echoes[0].last) or clause.start + echoes[
        0
    ].last in story.claimed - set(own):
        return None
    # In `rerolling a miss works 60% of the time`, the word is not what the chance is of.
    is_noun = any(one.text in story.terms.vocabulary.articles for one in pieces[: echoes[0].last][-1:])
    if echoes[0].says_yes == happens or is_noun:
        return None
    words = story.text.cut(pieces[echoes[0].last].start, pieces[echoes[0].last].end)
    message = f'the text says "{words}", but this is the chance of {condition}'
    return Objection(message, "", Certainty.DOUBTFUL_WORDING, words)


def event_of(condition: Formula) -> ChanceOf | None:
    formula, is_negated = without_not(condition)
    if isinstance(formula, Name | Attribute):
        return ChanceOf(formula.name, formula.name, not is_negated)
    if isinstance(formula, Operation) and formula.operator in ("==", "!="):
        word = formula.right.value if isinstance(formula.right, Literal) else None
        if isinstance(word, str):
            return ChanceOf(str(formula.left), word, (formula.operator == "==") != is_negated)
    return None
