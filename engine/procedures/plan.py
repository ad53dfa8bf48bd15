"""A YAML rule once parsed. Playing it and working out its odds both read this."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from enum import Enum
from functools import cached_property
from typing import Any, TypeVar

from msgspec import Struct

from ..formulas.evaluate import evaluate, to_pass_on
from ..formulas.scope import Scope
from ..formulas.syntax import Formula
from ..formulas.values import truth
from ..runtime.trace import NOBODY, Sentence, Side
from ..source.entries import read_word
from ..source.errors import RuleError
from ..source.places import Place, Text

T = TypeVar("T")


class Part(Struct, frozen=True):
    given: Mapping[str, Formula | None] = {}
    """Each input, with its default if it has one."""
    steps: Mapping[str, Formula] = {}


class OnTie(Enum):
    ROLL_AGAIN = "roll again"
    NO_WINNER = "no winner"
    FIRST_SIDE_WINS = "first side wins"
    LAST_SIDE_WINS = "last side wins"

    @classmethod
    def read(cls, words: Text) -> OnTie:
        return cls(read_word(words, [way.value for way in cls]))


class ContestPlan(Struct, frozen=True):
    each_side: Part
    score: Formula
    highest_wins: bool
    on_tie: OnTie
    then: Mapping[str, Formula]
    place: Place | None = None

    @staticmethod
    def standings(
        sides: Sequence[T], scores: Sequence[Any], last: T | None
    ) -> tuple[tuple[T, ...], T | None]:
        """Those who lead after a round, and who comes last: the worst of the first round that parts them."""
        best = max(scores)
        leaders = tuple([side for side, score in zip(sides, scores, strict=True) if score == best])
        if last is None and len(leaders) < len(sides):
            last = sides[scores.index(min(scores))]
        return leaders, last

    def verdict(self, leaders: Sequence[Side], last: Side | None) -> tuple[Side, Side] | None:
        """The winner and the loser; or None, if the leaders roll again."""
        if len(leaders) > 1 and self.on_tie is OnTie.ROLL_AGAIN:
            return None
        if len(leaders) > 1 and self.on_tie is OnTie.NO_WINNER:
            return NOBODY, NOBODY
        if self.on_tie is OnTie.LAST_SIDE_WINS:
            leaders = leaders[::-1]
        return leaders[0], last or leaders[-1]

    def endless_tie(self) -> RuleError:
        return RuleError("this tie can never break", self, "give the sides dice, or say `on tie: no winner`")


class Line(Struct, frozen=True, dict=True):
    """A sentence that the rule says."""

    template: str
    slots: Mapping[str, Formula]
    condition: Formula | None = None

    @cached_property
    def names(self) -> set[str]:
        formulas = [*self.slots.values(), *filter(None, [self.condition])]
        return {name for formula in formulas for name in formula.names()}

    def holds(self, scope: Scope) -> bool:
        return self.condition is None or truth(evaluate(self.condition, scope))

    def sentence(self, scope: Scope, side: str) -> Sentence:
        values = {name: to_pass_on(slot, scope) for name, slot in self.slots.items()}
        return Sentence(self.template, values, side, scope.book.conjunction)


class Change(Struct, frozen=True):
    """A given's new value, which the next beat starts from."""

    name: str
    formula: Formula
    whose: str = ""
    """`winner` or `loser`, in a contest."""


class Plan(Struct, frozen=True):
    shared: Part
    contest: ContestPlan | None = None
    changes: tuple[Change, ...] = ()
    says: tuple[Line, ...] = ()
    refuses: tuple[Line, ...] = ()
    """Reasons, each with the condition on the givens that makes the move illegal."""

    @property
    def formulas(self) -> list[Formula]:
        parts = [
            self.shared,
            *([self.contest.each_side, Part(steps=self.contest.then)] if self.contest else []),
        ]
        lines = [
            formula
            for line in (*self.says, *self.refuses)
            for formula in (*line.slots.values(), line.condition)
        ]
        named = [formula for part in parts for formula in (*part.given.values(), *part.steps.values())]
        others = [self.contest and self.contest.score, *(change.formula for change in self.changes)]
        return [formula for formula in (*named, *lines, *others) if formula]

    @property
    def step_formulas(self) -> list[Formula]:
        own = (self.contest.each_side.steps, self.contest.then) if self.contest else ()
        return [formula for steps in (self.shared.steps, *own) for formula in steps.values()]

    @property
    def step_names(self) -> set[str]:
        contest = self.contest
        return {
            *self.shared.steps,
            *(contest.each_side.steps if contest else ()),
            *(contest.then if contest else ()),
        }
