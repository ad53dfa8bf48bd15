"""Words for a condition. They are free, but whatever can be read in them must agree with it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ....engine.components.dice import Pool
from ....engine.formulas.syntax import Attribute, Cases, Formula, Literal, Name, Operation
from ....engine.formulas.values import ORDER
from ..wording.pieces import Form, Piece, Sort, is_bare, is_denied, of_sort, sort_at
from ..wording.vocabulary import Vocabulary
from .cards import cards_in
from .facts import Certainty, Facts, Fault
from .flags import echoes_of
from .mentions import is_borne_out, outcome_fault
from .numbers import BOUNDS, bound_on
from .sums import expressions_in, sum_fault
from .working import Working, values_of_parts

_ALWAYS_CHECKED = (Sort.CARD, Sort.SUIT, Sort.DICE, Sort.CARD_COUNT, Sort.TALLY)
_PERHAPS_WORDS = (Sort.PLURAL, Sort.RANK, Sort.GRADE)


def condition_fault(pieces: Sequence[Piece], facts: Facts) -> Fault | None:
    """Words that answer yes or no, or that repeat the condition's name, may also say that it is false."""
    stated = answer = _answer(pieces, facts.terms.vocabulary)
    is_sure = False
    if stated is None and (stated := _echo(pieces, facts)) is not None:
        is_sure = is_bare(pieces, facts.terms.vocabulary, other_words=1)
    if not facts.value and (stated is None or (without_not(facts.formula)[1] and answer is None)):
        return Fault()
    if stated is not None and stated != facts.value:
        return Fault(certainty=Certainty.FALSE if is_sure or not facts.value else Certainty.DOUBTFUL_CLAIM)
    return outcome_fault(pieces, facts) or _mention_fault(pieces, facts) or _opposite_fault(pieces, facts)


def _opposite_fault(pieces: Sequence[Piece], facts: Facts) -> Fault | None:
    """`passes` is untrue of `outcome == "failure"`, and `some fruit` of `spoiled == 0`."""
    formula = facts.formula
    if isinstance(formula, Operation) and formula.operator == "==" and isinstance(formula.right, Literal):
        word = formula.right.value
        echo = next(iter(echoes_of(word, pieces, facts.terms)), None) if isinstance(word, str) else None
        reason = f"does not agree with the condition {formula}"
        if echo and not echo.says_yes and word not in facts.terms.sides:
            return Fault(pieces[echo.last], Certainty.DOUBTFUL_CLAIM, reason)
        some = next((piece for piece in pieces if piece.text in facts.terms.vocabulary["some"]), None)
        if some and word == 0 and not of_sort(pieces[:-1], Sort.NOT, Sort.NO):
            return Fault(some, Certainty.DOUBTFUL_CLAIM, reason)
    return None


def _answer(pieces: Sequence[Piece], vocabulary: Vocabulary) -> bool | None:
    if " ".join(piece.text for piece in pieces if piece.sort is not Sort.STOP) in vocabulary["plain no"]:
        return False
    is_alone = sort_at(pieces, 1) in (None, Sort.COMMA, Sort.STOP)
    return pieces[0].sort is Sort.YES if is_alone and sort_at(pieces, 0) in (Sort.YES, Sort.NO) else None


def _echo(pieces: Sequence[Piece], facts: Facts) -> bool | None:
    """What `not down` or `misses` says of a condition that is the name `down` or `hit`."""
    formula, is_negated = without_not(facts.formula)
    if not isinstance(formula, Name | Attribute):
        return None
    vocabulary = facts.terms.vocabulary
    if echo := next(iter(echoes_of(formula.name, pieces, facts.terms)), None):
        return echo.says_yes != is_negated
    if any(piece.sort in (Sort.NOT, Sort.NO) for piece in facts.terms.lexicon.read(formula.name)):
        return None
    if pieces and is_bare(pieces, vocabulary) and all(p.sort in (Sort.NOT, Sort.WORD) for p in pieces):
        return is_negated if any(piece.sort is Sort.NOT for piece in pieces) else None  # `it does not`
    return None


def without_not(formula: Formula | None) -> tuple[Formula | None, bool]:
    """What `not` applies to, and whether there was one."""
    if isinstance(formula, Cases) and len(formula.rows) == 2:
        results = [result.value for _, result in formula.rows if isinstance(result, Literal)]
        if len(results) == 2 and results[0] is False and results[1] is True:
            return formula.rows[0][0], True
    return formula, False


def _mention_fault(pieces: Sequence[Piece], facts: Facts) -> Fault | None:
    mentioned = [p for p in pieces if p.is_firm_number or p.sort in (*_ALWAYS_CHECKED, *_PERHAPS_WORDS)]
    if not mentioned or facts.formula is None:
        return None
    parts = values_of_parts(facts.formula, facts.scope)
    # The 1 of `-1` is no value of the condition's.
    unsigned = {
        node.right
        for node in parts
        if isinstance(node, Operation) and str(node)[0] in "-−" and node.left.text == node.text
    }
    values = [value for node, value in parts.items() if node not in unsigned]
    values += [member for value in values if isinstance(value, tuple) for member in value]
    compared = _comparisons(facts)
    values += [abs(left - right) for left, right in compared if left != right]
    if isinstance(without_not(facts.formula)[0], Name | Attribute):
        values += facts.ingredients
    reason = f"does not agree with the condition {facts.formula}"
    for expression in (one for one in expressions_in(pieces) if len(one.terms) > 1):
        totals = (number for pair in compared for number in pair)
        if any(sum_fault([expression], total, _as_part(facts, total)) is None for total in totals):
            mentioned = [piece for piece in mentioned if piece not in expression.pieces]
    has_cards = any(cards_in(value) for value in values)
    for piece in mentioned:
        if piece.sort is Sort.RANK and not has_cards:
            continue
        index = pieces.index(piece)
        is_absent = piece.sort in (Sort.CARD, Sort.RANK, Sort.PLURAL) and is_denied(pieces, index)
        is_absent = is_absent or _is_absent_face(pieces, index, facts)
        if not is_absent and not is_borne_out(piece, values, facts):
            is_sure = piece.sort not in _PERHAPS_WORDS and piece.form is not Form.ORDINAL and not piece.amount
            return Fault(piece, Certainty.FALSE if is_sure else Certainty.DOUBTFUL_CLAIM, reason)
        if piece.is_firm_number and not _keeps_bound(bound_on(pieces, index), piece.value, compared):
            return Fault(piece, Certainty.DOUBTFUL_CLAIM, reason)
    return None


def _is_absent_face(pieces: Sequence[Piece], index: int, facts: Facts) -> bool:
    """`neither is a six` is true if no die that went into the condition shows one."""
    if not index or pieces[index - 1].form is not Form.ARTICLE or not is_denied(pieces, index):
        return False
    pools = [value for value in facts.ingredients if type(value) is Pool]
    face = pieces[index].value
    return bool(pools) and pieces[index].is_firm_number and all(face not in pool.faces for pool in pools)


def _as_part(facts: Facts, total: float) -> Facts:
    """The facts of the side of a comparison that comes to `total`."""
    assert facts.formula is not None
    deck, values = facts.terms.book.deck, values_of_parts(facts.formula, facts.scope)
    node = next((node for node, value in values.items() if Working(value, deck).amount == total), None)
    return Facts(facts.terms, total if node is None else values[node], facts.scope, node)


def _comparisons(facts: Facts) -> list[tuple[Any, Any]]:
    """The two numbers of each comparison in the condition."""
    assert facts.formula is not None
    deck, values = facts.terms.book.deck, values_of_parts(facts.formula, facts.scope)
    if isinstance(facts.formula, Name | Attribute) and facts.scope.read:
        step = facts.scope.read[0].note  # A yes-or-no step stands for its own formula.
        nodes_of_step = step.formula.walk() if step.formula else ()
        values = {n: n.value if isinstance(n, Literal) else step.parts.get(n) for n in nodes_of_step}
    nodes = (n for n in values if isinstance(n, Operation) and n.operator in (*ORDER, "==", "!="))
    pairs = ([Working(values.get(side), deck).amount for side in node.parts] for node in nodes)
    return [(left, right) for left, right in pairs if left is not None and right is not None]


def _keeps_bound(bound: str, number: float, compared: list[tuple[Any, Any]]) -> bool:
    """`more than 8` is untrue of `total >= 8` when the total is just 8."""
    others = [one for pair in compared for one, limit in (pair, pair[::-1]) if limit == number]
    return bound not in BOUNDS or not others or any(BOUNDS[bound](other, number) for other in others)
