"""What a claim's words are compared with, and what comes of the comparison."""

from __future__ import annotations

from collections import Counter
from enum import IntEnum
from functools import cached_property
from typing import Any

from msgspec import Struct

from ....engine.components.poker import Hand
from ....engine.formulas.syntax import Formula
from ....engine.source.normalise import folded
from ..timeline import Moment
from ..wording.pieces import Piece
from .terms import Terms
from .working import Working, numbers_in, working_of


class Certainty(IntEnum):
    """How sure it is that a text is wrong. A game's format gives each a severity."""

    DOUBTFUL_WORDING = 1
    DOUBTFUL_CLAIM = 2
    FALSE = 3


class Fault(Struct, frozen=True):
    """Why words do not agree. Without a `reason`, they simply state another value."""

    piece: Piece | None = None
    certainty: Certainty = Certainty.FALSE
    reason: str = ""
    hint: str = ""


class Facts(Struct, frozen=True, eq=False, dict=True):
    """A value, with what else is true of the run at its moment."""

    terms: Terms
    value: Any
    scope: Moment
    formula: Formula | None = None

    @cached_property
    def working(self) -> Working:
        return working_of(self.formula, self.value, self.scope)

    @cached_property
    def ingredients(self) -> list[Any]:
        """Every value that went into this one."""
        return [part.value for part in self.working.walk()]

    @cached_property
    def numbers_of_the_run(self) -> Counter[float]:
        """Without their signs."""
        book = self.terms.book
        values = [*(noted.note.value for noted in self.scope.stretch.every_note()), *book.values.values()]
        return Counter(abs(number) for value in values for number in numbers_in(value, book.deck))

    @cached_property
    def words_that_stand(self) -> set[str]:
        """Each outcome and other word that some name has for its value, folded."""
        stretch = self.scope.stretch
        notes = (*stretch.standing(self.scope.moment), *stretch.standing(stretch.end))
        values = [self.value, *(noted.note.value for noted in notes if not stretch.is_replaced(noted))]
        return {folded(str(value)) for value in values if isinstance(value, str | Hand)}

    def about(self, value: Any) -> Facts:
        """The same moment, for a part of the value or another way to take it."""
        return Facts(self.terms, value, self.scope)
