"""Holds a comparison of two numbers to the run, as in `[15], which is under her skill`."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ....engine.formulas.syntax import Operation
from ....engine.formulas.values import ORDER
from ....engine.runtime.trace import written
from ..agreement.facts import Certainty
from ..agreement.working import values_of_parts
from ..readings import Reading
from ..timeline import name_claimed
from .account import Account, Doubt
from .comparisons import Comparison
from .grammar import Statement, Thing
from .meanings import Act, Degree
from .run import RuleTest

_OF_A_TARGET = (Degree.TOO_MUCH, Degree.TOO_LITTLE, Degree.ENOUGH)
_AFTER_A_MARGIN = (Degree.OVER, Degree.UNDER, Degree.BETTER)
_LINKING = (Act.BE, Act.FALL, Act.FINISH, Act.STAY, Act.BRING)


class _Number(NamedTuple):
    name: str
    amounts: Sequence[float]
    """Each that it may be."""
    side: str = ""


def doubt_numbers(account: Account, statement: Statement, said: Comparison) -> Iterator[Doubt]:
    """It is doubted only if it is untrue of every pair of numbers that it may mean."""
    if said.degree.is_extreme or statement.means(Act.NEED) or account.has(statement.words, "looking back"):
        return
    if account.has(statement.verb.words, "worth") and not (said.left and said.left.number):
        return  # What meat is worth is not how much of it there is.
    reader, pairs = _NumberReader(account, statement, said), []
    for left, right in reader.operands():
        if (sign := reader.sign_for(left, right)) is None:
            return
        if said.degree is Degree.BETTER and not said.is_denied and reader.fails_on_a_tie(left, right):
            yield account.doubt(said.words, f"both are {written(left.amounts[0])}, and the rule needs more")
            return
        pairs += [
            (a, b, sign) for a, b in product(left.amounts, right.amounts) if said.gap in (None, abs(a - b))
        ]
    if pairs and not any(said.holds(a * sign, b * sign) for a, b, sign in pairs):
        reason = f"the numbers are {written(pairs[0][0])} and {written(pairs[0][1])}"
        certainty = Certainty.DOUBTFUL_CLAIM if said.condition else Certainty.DOUBTFUL_WORDING
        yield account.doubt(said.words, reason, certainty=certainty)


def _is_same(one: _Number | None, other: _Number) -> bool:
    return one is not None and bool((one.name and one.name == other.name) or one.amounts == other.amounts)


def _is_of(test: RuleTest, left: _Number, right: _Number) -> bool:
    """A target that has no name is known by its number."""
    is_right = test.right == right.name if right.name else test.right_amount in right.amounts
    return is_right and test.left == left.name != ""


class _NumberReader:
    def __init__(self, account: Account, statement: Statement, said: Comparison) -> None:
        self.account, self.statement, self.said, self.run = account, statement, said, account.run

    def operands(self) -> Iterator[tuple[_Number, _Number]]:
        if condition := self.said.condition:
            yield from self._of_condition(condition.agreeing[-1])
            return
        for left in self._lefts():
            if (right := self._right(left)) and right != left:
                yield left, right

    def _of_condition(self, reading: Reading) -> Iterator[tuple[_Number, _Number]]:
        """Words for `total > 8` are said of the total, unless they name the other number first."""
        formula, said = reading.formula, self.said
        if not isinstance(formula, Operation) or formula.operator not in ORDER or len(reading.sides) > 1:
            return
        values = values_of_parts(formula, reading.scope)
        ours, theirs = (
            self.run.amount_of(values[part]) if part in values else None for part in formula.parts
        )
        if ours is None or theirs is None:
            return
        left = _Number(name_claimed(formula.left) or "", [ours])
        right = _Number(name_claimed(formula.right) or "", [theirs])
        subject, other = (self._stated(one) if one else None for one in (said.left, said.right))
        is_limit_first = self.run.is_target(left.name) and not _is_same(subject, left)  # `8 < total`
        if other and not other.name and not {ours, theirs} & set(other.amounts):  # `beats the 8`
            if subject is None or _is_same(subject, left):
                yield left, other
        elif _is_same(subject, right) or _is_same(other, left) or is_limit_first:
            yield right, left
        elif other is None or _is_same(other, right):
            yield left, right

    def _lefts(self) -> list[_Number]:
        said, statement, subject = self.said, self.statement, self.said.left
        right = self._stated(said.right) if said.right else None
        if right and not said.margin and (name := self.run.name_in(said.noun)):
            return [_Number(name, self.run.amounts(name))]  # `more rats than gems`
        if right and right.side and said.gap is not None and not (subject and subject.amount is not None):
            # `That is 4 worse than Otter's 5`
            others = (side for side in self.account.terms.sides if side != right.side)
            return [_Number(right.name, self.run.amounts(right.name, side), side) for side in others]
        is_linked = said.is_by_verb or statement.means(*_LINKING) or not statement.verb.words
        own = self._stated(subject) if subject and is_linked else None
        if own and statement.verb.words and (statement.is_relative or not statement.carried):
            return [own]
        earlier = [one for one in self.account.numbers_before(said.words[0]) if one is not said.margin]
        numbers = list(filter(None, map(self._stated, earlier)))
        is_added = statement.follows is not None or not statement.verb.is_finite
        is_pointing = subject is not None and subject.pronoun in self.account.vocabulary["the last number"]
        fitting = [one for one in numbers if self._is_comparable(one, right)]
        is_placed = statement.means(Act.BE) and right is not None  # `at 28 she is over the limit`
        if is_added or is_placed or (is_pointing and is_linked) or said.margin:
            return [*fitting[:1], *(numbers[:1] if is_added and right else ())]
        # `rolls under her skill`
        tests = [test for test in self.run.tests if right and right.name and test.right == right.name]
        is_of_roll = statement.means(Act.ROLL) and not said.noun
        return [_Number(test.left, [test.left_amount]) for test in tests if is_of_roll]

    def _is_comparable(self, left: _Number, right: _Number | None) -> bool:
        if right is None:
            is_of_sides = self.said.right is not None and bool(self.said.right.side and left.side)
            is_a_target = self.run.is_target(left.name) and not self.run.is_total(left.name)
            return is_of_sides or (not is_a_target and bool(self._right(left)))
        return bool(self._operators(left, right)) or (left.name == right.name and left != right)

    def _stated(self, thing: Thing) -> _Number | None:
        """The number that it claims, or else that of the value which it names."""
        if thing.amount is not None:
            return _Number(thing.name, [thing.amount], thing.claimed_side)
        if thing.number and self.said.condition:
            piece = self.account.story.pieces[thing.number.piece]
            return _Number("", [piece.value]) if piece.is_firm_number else None
        name = "" if thing.number else self.run.name_in(thing.label, is_whole=True)
        return _Number(name, self.run.amounts(name, thing.owner), thing.owner) if name else None

    def _right(self, left: _Number) -> _Number | None:
        said, thing, run = self.said, self.said.right, self.run
        if thing and (number := self._stated(thing)):
            is_place = said.is_by_verb and thing.number is None and run.is_total(number.name)
            return None if is_place else number  # `3 damage reaches her Strength`
        side = thing and (thing.side or ("" if thing.nouns or thing.number else thing.owner))
        if side and left.side not in ("", side) and run.is_of_each_side(left.name):
            return _Number(left.name, run.amounts(left.name, side), side)
        if thing and thing.pronoun in self.account.vocabulary["the last number"]:
            earlier = filter(None, map(self._stated, self.account.numbers_before(thing.words[0])))
            return next((one for one in earlier if self._operators(left, one)), None)
        if thing is None and said.degree.is_of_size and not (said.margin or said.noun):  # `her 5 is lower`
            told = filter(None, map(self._stated, self.account.numbers_in_sentence(self.statement)))
            if tested := next((one for one in told if self._operators(left, one)), None):
                return tested
        if thing is None and said.margin and left.side and run.is_of_each_side(left.name):  # `is 4 faster`
            return _Number(left.name, [one for one in run.amounts(left.name) if one not in left.amounts])
        if self._is_of_target() and (targets := run.targets_of(left.name)):
            return _Number("", targets)
        changes = (
            run.changes_of(left.name, left.side)
            if thing and self.account.has(thing.words, "the start")
            else []
        )
        olds = [change.old for change in changes if change.new in left.amounts]
        return _Number(left.name, olds, left.side) if olds else None  # `2 fewer than before`

    def _is_of_target(self) -> bool:
        """`is too low`, `2 short`, `misses the target` and `fewer than she needs` leave it unclaimed."""
        said, account = self.said, self.account
        if said.right is None:
            is_margin = said.margin is not None and not self.run.is_total(said.margin.name)
            return said.degree in _OF_A_TARGET or (is_margin and said.degree in _AFTER_A_MARGIN)
        is_needed = any(
            one.carried is said.right and one.means(Act.NEED) for one in account.sentence_of(self.statement)
        )
        return is_needed or account.has(said.right.words, "a target")

    def _operators(self, one: _Number, other: _Number) -> set[str]:
        """Those of the rule's tests between the two, whichever it has on the left."""
        tests = self.run.tests
        return {test.operator for test in tests if _is_of(test, one, other) or _is_of(test, other, one)}

    def fails_on_a_tie(self, left: _Number, right: _Number) -> bool:
        """Whether the numbers are equal, and the rule asks only whether the first is the larger."""
        is_level = len({*left.amounts, *right.amounts}) == 1 and self.said.gap is None
        tests = [test for test in self.run.tests if _is_of(test, left, right)]
        return is_level and bool(tests) and self._operators(left, right) == {">"}

    def sign_for(self, left: _Number, right: _Number) -> int | None:
        """1 if the comparison is by size, -1 if the smaller number is the better, and None if unsure."""
        degree, run = self.said.degree, self.run
        if not degree.is_of_merit:
            return -1 if self.account.has(self.said.words, "speeds") and run.is_a_duration(left.name) else 1
        if left.name == right.name and "" != left.side != right.side != "":
            return run.merit_of(left.name) or self._sign_by_winner(left, right)
        operators = self._operators(left, right)
        if operators == {"<="} and degree is Degree.ENOUGH and not self.said.is_by_verb:
            return -1
        condition = self.said.condition and self.said.condition.agreeing[-1].formula
        if isinstance(condition, Operation) and not operators:
            operators = {condition.operator}
        if (
            operators == {"<"}
            and degree is Degree.ENOUGH
            and self.account.has(self.said.words, "coming up to")
        ):
            return 1
        if not operators and run.is_taken_from(right.name, left.name):  # `pierces armour of 3`
            return 1
        # Where a low roll is good, writers use `beats` both ways.
        return 1 if operators and operators <= {">=", ">"} else None

    def _sign_by_winner(self, left: _Number, right: _Number) -> int | None:
        """A rule in Python does not say what ranks its sides, so the winner's number is the better."""
        winners, stretch = self.run.winners or set(), self.run.stretch
        if stretch.ranking or stretch.has_turns or (left.side in winners) == (right.side in winners):
            return None
        return 1 if (left.side in winners) == (left.amounts[0] > right.amounts[0]) else None
