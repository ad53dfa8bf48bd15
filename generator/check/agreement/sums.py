"""Arithmetic in a claim's words: `4 + 3 + 1 = 8`, `5 less 1 for armour`, `8 (7 + 1)`."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Sequence
from fractions import Fraction
from math import ceil, floor

from msgspec import Struct

from ....engine.components.cards import Card, is_same
from ....engine.components.dice import Pool
from ..wording.pieces import OPERATORS, Form, Piece, Sort, sort_at
from .dice import is_die
from .facts import Certainty, Facts, Fault
from .working import UNTRACED, Working

_TERMS = (Sort.NUMBER, Sort.CARD, Sort.RANK, Sort.DICE)
_LONGEST = 400


class Expression(Struct, frozen=True):
    """Terms with the signs and brackets between them. A lone number is one too."""

    pieces: tuple[Piece, ...]

    @property
    def terms(self) -> list[Piece]:
        return [piece for piece in self.pieces if piece.sort in _TERMS]


def expressions_in(pieces: Sequence[Piece]) -> list[Expression]:
    """Empty unless the words hold arithmetic. Plain words between the terms are passed over."""
    kept = [
        p
        for p in pieces
        if _is_term(p) or p.sort in (*OPERATORS, Sort.OPEN, Sort.CLOSE, Sort.EQUALS, Sort.AND)
    ]
    runs: list[list[Piece]] = [[]]
    for index, piece in enumerate(kept[:_LONGEST]):
        run, after = runs[-1], sort_at(kept, index + 1)
        is_open = bool(run) and run[-1].sort in (*OPERATORS, Sort.OPEN, Sort.AND)
        if piece.sort is Sort.EQUALS:
            runs.append([])
        elif piece.sort is Sort.AND or piece.sort in OPERATORS:
            # `4 and 3, plus 1` adds all three, but `and that makes 8` adds nothing.
            is_last = not any(later.sort in (*OPERATORS, Sort.EQUALS) for later in kept[index + 1 :])
            if (
                run
                and not is_open
                and after in (*_TERMS, Sort.OPEN)
                and not (piece.sort is Sort.AND and is_last)
            ):
                run.append(piece)
        elif piece.sort is Sort.CLOSE:
            run += [piece] * (sum(p.sort is Sort.OPEN for p in run) > sum(p.sort is Sort.CLOSE for p in run))
        elif run and not is_open and not (piece.is_signed and _joins(kept, index)):
            runs.append([piece])
        else:
            run.append(piece)
    found = [expression for run in runs if (expression := Expression(tuple(run))).terms]
    return found if any(len(expression.terms) > 1 for expression in found) else []


def _joins(pieces: Sequence[Piece], index: int) -> bool:
    """A signed number adds to what is before it, unless it is the last of a sum's numbers and follows one."""
    is_last = not any(piece.sort in _TERMS for piece in pieces[index + 1 :])
    return not (is_last and any(piece.sort in OPERATORS for piece in pieces[:index]))


def _is_term(piece: Piece) -> bool:
    if piece.sort is Sort.DICE:
        return bool(piece.value.name)
    return piece.is_firm_number if piece.sort is Sort.NUMBER else piece.sort in _TERMS


def sum_fault(expressions: Sequence[Expression], total: float, facts: Facts) -> Fault | None:
    """Each expression must come to the total, and be the value's own working."""
    doubt = None
    for expression in expressions:
        numbers = [_number_of(term, facts) for term in expression.terms]
        known = [number for number in numbers if number is not None]
        if len(known) < len(numbers) or not _comes_to(expression, known, total):
            return Fault()
        if len(known) == 1 or facts.working.is_written_as(known):
            continue
        if not Counter(map(abs, known)) <= facts.numbers_of_the_run:
            return Fault()
        if not any(part.joint == UNTRACED for part in facts.working.walk()):
            doubt = Fault(
                certainty=Certainty.DOUBTFUL_CLAIM, hint="a sum uses the numbers that made the value"
            )
    return doubt


def _number_of(term: Piece, facts: Facts) -> float | None:
    if term.sort is Sort.NUMBER:
        return None if term.form is Form.ORDINAL else term.value
    for value in facts.ingredients:
        if term.sort is Sort.DICE and isinstance(value, Pool) and is_die(term, value):
            return value.total
        for card in value if isinstance(value, tuple) else (value,):
            is_card = isinstance(card, Card) and term.sort is not Sort.DICE
            if is_card and (is_same(card, term.value) if term.sort is Sort.CARD else card.rank == term.value):
                return Working(card, facts.terms.book.deck).amount
    return None


def _comes_to(expression: Expression, numbers: Sequence[float], total: float) -> bool:
    """A division may be rounded either way."""
    try:
        result = _Calculator(expression.pieces, numbers).sum()
    except (ZeroDivisionError, IndexError):
        return False
    divides = any(piece.sort is Sort.DIVIDE for piece in expression.pieces)
    return (
        total in (floor(result), ceil(result)) if divides and total == int(total) else float(result) == total
    )


class _Calculator:
    def __init__(self, pieces: Sequence[Piece], numbers: Sequence[float]) -> None:
        self.pieces, self.numbers = deque(pieces), deque(numbers)

    def sum(self) -> Fraction:
        total = self._product()
        while self.pieces and self.pieces[0].sort is not Sort.CLOSE:
            sign = self.pieces.popleft().sort if self.pieces[0].sort not in _TERMS else Sort.PLUS
            total += self._product() * (-1 if sign is Sort.MINUS else 1)
        return total

    def _product(self) -> Fraction:
        result = self._term()
        while self.pieces and self.pieces[0].sort in (Sort.TIMES, Sort.DIVIDE):
            is_times = self.pieces.popleft().sort is Sort.TIMES
            result = result * self._term() if is_times else result / self._term()
        return result

    def _term(self) -> Fraction:
        if self.pieces.popleft().sort is not Sort.OPEN:
            return Fraction(str(self.numbers.popleft()))
        inner = self.sum()
        if self.pieces:
            self.pieces.popleft()
        return inner
