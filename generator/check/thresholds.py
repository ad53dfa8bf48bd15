"""`8 or more` and `8 or less` must divide the rolls where the rule divides them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...engine.components.dice import Pool
from ...engine.formulas.syntax import Call, Formula, Literal, Operation
from ...engine.formulas.values import ORDER
from .agreement.cards import cards_in
from .agreement.facts import Certainty
from .agreement.working import values_of_parts, working_of
from .findings import JudgedClaim, Objection
from .readings import Reading
from .story import ToldText
from .timeline import name_claimed
from .wording.pieces import PAUSES, Form, Piece, Sort, sort_at

# `die > 8` is just the opposite of `die <= 8`, so a text may say `8 or less` of either.
_BOUND_OF_RIGHT = {">=": ">=", "<": ">=", "<=": "<=", ">": "<="}
_BOUND_OF_LEFT = {">=": "<=", "<": "<=", "<=": ">=", ">": ">="}
COUNTING_BOUNDS = {"count_at_least": ">=", "count_at_most": "<="}
_ROLLS = {">=": "higher", "<=": "lower"}


class _Threshold(NamedTuple):
    limit: Formula
    bound: str
    """`>=` if the limit goes with the rolls above it, and `<=` if it goes with those below."""
    comparison: Formula


def threshold_objection(finding: JudgedClaim, story: ToldText) -> Objection | None:
    reading = finding.agreeing[-1]
    for number, bound in _bounded_numbers(finding, story):
        is_condition = isinstance(reading.value, bool)
        found = list(_of_condition(reading, number.value) if is_condition else _of_target(reading))
        if found and all(one.bound != bound.value for one in found):
            words = story.text.cut(bound.start, bound.end)
            message = f'"{words}" does not agree with the rule, which has {found[0].comparison}'
            hint = f"the rule groups {number.value} with the {_ROLLS[found[0].bound]} numbers"
            return Objection(message, hint, Certainty.DOUBTFUL_WORDING, words)
    return None


def _bounded_numbers(finding: JudgedClaim, story: ToldText) -> Iterator[tuple[Piece, Piece]]:
    """Each number of a claim that has `or more` after it or `at least` before it, with those words."""
    pieces = story.pieces
    for index in story.range_of(finding.claim):
        if not pieces[index].is_firm_number:
            continue
        before = index - 1 - (index > 0 and pieces[index - 1].form is Form.ARTICLE)
        has_unit = sort_at(pieces, index + 1) in (Sort.WORD, Sort.OUTCOME)  # `2 hits or more`
        is_then_bounded = has_unit and sort_at(pieces, index + 3) in (None, *PAUSES, Sort.AND)
        for at in (index + 1 + is_then_bounded, before):
            is_bound = sort_at(pieces, at) is Sort.BOUND and "=" in pieces[at].value
            # In `8 or more, 3 or less`, each has its own.
            is_of_another = at < index and at > 0 and pieces[at - 1].is_firm_number
            if is_bound and not is_of_another:
                yield pieces[index], pieces[at]
                break


def _thresholds_in(formula: Formula | None) -> Iterator[_Threshold]:
    for node in formula.walk() if formula else ():
        if isinstance(node, Operation) and node.operator in ORDER:
            if not isinstance(node.left, Literal):
                yield _Threshold(node.right, _BOUND_OF_RIGHT[node.operator], node)
            if not isinstance(node.right, Literal):
                yield _Threshold(node.left, _BOUND_OF_LEFT[node.operator], node)
        elif isinstance(node, Call) and node.function in COUNTING_BOUNDS:
            yield _Threshold(node.arguments[-1], COUNTING_BOUNDS[node.function], node)


def is_rolled(reading: Reading) -> bool:
    """Whether dice or cards went into the value."""
    parts = working_of(reading.formula, reading.value, reading.scope).walk()
    return any(isinstance(part.value, Pool) or cards_in(part.value) for part in parts)


def _of_target(reading: Reading) -> Iterator[_Threshold]:
    """Where the rule compares something with the claimed value. One that is rolled must be on the right."""
    stretch, name, has_dice = reading.scope.stretch, name_claimed(reading.formula), is_rolled(reading)
    notes = [noted.note for noted in stretch.every_note()]
    # A target with nothing added to it is still that target.
    alike = {n.name for n in notes if n.formula and name in n.formula.names() and n.value == reading.value}
    for note in notes:
        for one in _thresholds_in(note.formula):
            if has_dice and one.limit is not one.comparison.parts[-1]:
                continue
            limit = name_claimed(one.limit)
            # A called rule has a name of its own for what it is passed.
            is_passed = bool(limit) and "." in note.name and note.parts.get(one.limit) == reading.value
            if is_passed or (limit in (name, *alike) if limit else str(one.limit) == str(reading.formula)):
                yield one


def _of_condition(reading: Reading, number: float) -> Iterator[_Threshold]:
    """Where the condition, or a step that it names, compares something with this number."""
    formulas = [(reading.formula, values_of_parts(reading.formula, reading.scope))]
    if not any(_thresholds_in(reading.formula)):
        formulas = [(noted.note.formula, dict(noted.note.parts)) for noted in reading.notes]
    for formula, values in formulas:
        for one in _thresholds_in(formula):
            limit = one.limit.value if isinstance(one.limit, Literal) else values.get(one.limit)
            if type(limit) is int and limit == number:
                yield one
