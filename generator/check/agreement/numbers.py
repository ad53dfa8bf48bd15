"""Words for a number: `a total of 8`, `Able (+2)`, `two sixes`, `no damage`, `4 + 3 + 1 = 8`."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from ....engine.components.dice import Pool, Summary
from ....engine.runtime.trace import GIVEN
from ....engine.source.normalise import folded
from ..wording.pieces import Form, Piece, Sort, is_denied, of_sort, sort_at, stems_of
from .cards import cards_in, is_among
from .dice import names_die
from .facts import Certainty, Facts, Fault
from .mentions import is_borne_out, outcome_fault
from .sums import expressions_in, sum_fault
from .working import Working

BOUNDS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}
COUNTED = (Sort.TALLY, Sort.DICE, Sort.CARD_COUNT)


def number_fault(pieces: Sequence[Piece], number: float, facts: Facts) -> Fault | None:
    names = {folded(name) for name in facts.terms.grades_of(number)}
    grades = of_sort(pieces, Sort.GRADE)
    if share := _share_of(pieces, number, facts):
        rest = [piece for piece in pieces if piece not in share]
        return number_fault(rest, number, facts) if any(piece.is_firm_number for piece in rest) else None
    if expressions := expressions_in(pieces):
        fault = sum_fault(expressions, number, facts)
    elif stating := stating_pieces(pieces):
        fault = _stated_fault(pieces, stating, number, facts)
    else:
        is_none = number == 0 and bool(of_sort(pieces, Sort.NOT)) and not grades
        is_graded = any(p.value in names and not is_denied(pieces, pieces.index(p)) for p in grades)
        fault = None if is_none or is_graded else Fault()
    stray = next((grade for grade in grades if grade.value not in names), None)
    return fault or (stray and Fault(stray, Certainty.DOUBTFUL_CLAIM)) or outcome_fault(pieces, facts)


def _share_of(pieces: Sequence[Piece], number: float, facts: Facts) -> Sequence[Piece]:
    """The pieces of `half of 15`, if 15 went into the number and that is half of it, rounded either way."""
    for index, piece in enumerate(pieces):
        whole = next((one for one in pieces[index + 1 : index + 4] if one.is_firm_number), None)
        if piece.sort is Sort.FRACTION and whole and abs(piece.value * whole.value - number) < 1:
            return [piece, whole] if is_borne_out(whole, facts.ingredients[1:], facts) else []
    return []


def stating_pieces(pieces: Sequence[Piece]) -> list[Piece]:
    """Those that could be the number. `a` and `both` count only when nothing firmer is there."""
    firm = [p for p in pieces if p.is_firm_number or p.sort in (*COUNTED, Sort.PLURAL, Sort.RANK, Sort.CARD)]
    firm = [p for p in firm if p.sort is not Sort.DICE or p.amount or p.value.name]
    if any(piece.is_firm_number or piece.amount for piece in firm):
        return firm + of_sort(pieces, Sort.FRACTION)
    loose = [p for p in of_sort(pieces, Sort.NUMBER, Sort.NO, Sort.FRACTION) if p.form is not Form.ARTICLE]
    articles = [] if of_sort(pieces, Sort.GRADE) else [p for p in pieces if p.form is Form.ARTICLE]
    return firm + (loose or articles[:1])


def _stated_fault(pieces: Sequence[Piece], stating: list[Piece], number: float, facts: Facts) -> Fault | None:
    # The `one` of `one of the two` is the number, though it often is not one.
    stating = [
        *(p for p in pieces if p.form is Form.ARTICLE and p.text in facts.terms.vocabulary.cardinals),
        *stating,
    ]
    index_at = {piece.start: index for index, piece in enumerate(pieces)}
    own = {piece.start for piece in stating if _states(pieces, index_at[piece.start], number, facts)}
    if not own:
        return Fault()
    for piece in stating:
        index = index_at[piece.start]
        if piece.start not in own and piece.form is not Form.ARTICLE and not _is_aside(pieces, index, facts):
            certainty = Certainty.DOUBTFUL_CLAIM if piece.sort is Sort.FRACTION else Certainty.FALSE
            return Fault(piece, certainty, hint="keep the brackets around one value")
    return None


def _states(pieces: Sequence[Piece], index: int, number: float, facts: Facts) -> bool:
    piece = pieces[index]
    if piece.amount and piece.amount.value == 1 and is_denied(pieces, index):  # `not a single spade`
        return number == 0 and _counts_rightly(replace(piece, amount=replace(piece.amount, value=0)), facts)
    if piece.amount:
        return _counts_rightly(piece, facts) and _is(pieces, index, piece.amount, number, facts)
    if piece.sort is Sort.DICE:
        return bool(piece.value.name == f"d{number}")
    if piece.sort in (Sort.CARD, Sort.RANK):
        cards = [card for value in facts.ingredients for card in cards_in(value) if is_among(piece, [card])]
        worth = [Working(card, facts.terms.book.deck).amount for card in cards]
        return number in (*worth, getattr(piece.value, "rank", piece.value))
    if piece.form is Form.ARTICLE and (faces := of_sort(pieces, Sort.RANK, Sort.SUIT, Sort.CARD)):
        return number == 1 and all(_is_counted(face, facts) for face in faces)
    if piece.sort is Sort.PLURAL:  # `needs 5s` states a target, but `sixes` is no count of dice.
        return bool(piece.value == number) and not any(isinstance(value, Pool) for value in facts.ingredients)
    return _is(pieces, index, piece, number, facts)


def _is(pieces: Sequence[Piece], index: int, amount: Piece, number: float, facts: Facts) -> bool:
    stated = float(amount.value) if isinstance(amount.value, Fraction) else amount.value
    if bound := bound_on(pieces, index):
        # `needs 9 or less` states a target, which is 9. Only a roll may be told as loosely as `9 or more`.
        if "=" in bound and not any(
            isinstance(value, Pool) or cards_in(value) for value in facts.ingredients
        ):
            return bool(stated == number)
        return 0 < stated - number <= max(1, stated / 10) if bound == "~" else BOUNDS[bound](number, stated)
    if is_denied(pieces, index):
        return stated == 1 and number == 0
    if stated == number or amount.is_signed or stated != -number:
        return bool(stated == number)
    return facts.terms.vocabulary.phrases("below zero").within(stems_of(pieces))


def bound_on(pieces: Sequence[Piece], index: int) -> str:
    """The comparison in `over 7` or `7 or more`. In `3 over`, the 3 is exact."""
    if sort_at(pieces, index - 1) is Sort.BOUND:
        bound = str(pieces[index - 1].value)
        return {">": "<=", "<": ">="}.get(bound, bound) if sort_at(pieces, index - 2) is Sort.NOT else bound
    is_after = sort_at(pieces, index + 1) is Sort.BOUND and "=" in pieces[index + 1].value
    return str(pieces[index + 1].value) if is_after and pieces[index + 1].text != "+" else ""


def _counts_rightly(piece: Piece, facts: Facts) -> bool:
    if piece.sort is Sort.DICE:
        values = (noted.note.value for noted in facts.scope.stretch.every_note())
        pools = [value for value in (*values, *facts.ingredients) if isinstance(value, Pool)]
        return not pools or any(names_die(piece, pool.die) for pool in pools)
    return piece.sort is not Sort.TALLY or _is_counted(piece, facts)


def _is_counted(piece: Piece, facts: Facts) -> bool:
    """`three hearts` may be a count of cards, or just a unit, in a game that has no cards."""
    has_cards = any(cards_in(value) for value in facts.ingredients)
    return (isinstance(piece.value, str) and not has_cards) or is_borne_out(piece, facts.ingredients, facts)


def _is_aside(pieces: Sequence[Piece], index: int, facts: Facts) -> bool:
    """Another number may say where it came from: `2 out of 5`, `2 dice of 5 or more`, `from 7 to 3`."""
    piece, vocabulary = pieces[index], facts.terms.vocabulary
    small = vocabulary.determiners
    before = stems_of(p for p in pieces[:index] if p.text not in small)
    stretch, has_arrow = (
        facts.scope.stretch,
        any(p.text in vocabulary["arrows"] for p in pieces[index + 1 : index + 2]),
    )
    if piece.is_firm_number and (has_arrow or vocabulary.phrases("changing from").ends(before)):
        openings = (stretch.opening(noted.note.name, noted.note.side) for noted in facts.scope.read[:1])
        return any(opening and opening.note.value == piece.value for opening in openings)
    is_qualified = sort_at(pieces, index + 1) is Sort.BOUND or vocabulary.phrases("out of").ends(before)
    if piece.is_firm_number and not (is_qualified and index):
        return False
    loosened = replace(piece, sort=Sort.NUMBER) if piece.sort is Sort.PLURAL and is_qualified else piece
    givens = (noted.note.value for noted in stretch.every_note() if noted.note.kind == GIVEN)
    limits = [*givens, *facts.terms.book.values.values()] if piece.is_firm_number else []
    values = [*facts.ingredients[1:], *limits]
    if (
        piece.is_firm_number and sort_at(pieces, index + 1) is not Sort.BOUND
    ):  # The 6 of `2 out of 6` is no face.
        pools = [value for value in values if isinstance(value, Pool) and not isinstance(value, Summary)]
        values = [
            *(v for v in values if v not in pools),
            *(n for pool in pools for n in (pool.size, pool.total)),
        ]
    return is_borne_out(loosened, values, facts)
