"""How a value was worked out: a tree of the faces, givens and earlier steps that went into it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property
from itertools import islice
from typing import Any

from msgspec import Struct

from ....engine.components.cards import Card
from ....engine.components.decks import Deck
from ....engine.components.dice import Pool, Summary
from ....engine.formulas.evaluate import unrolled
from ....engine.formulas.syntax import Attribute, Call, Cases, Formula, Literal, Name, Operation
from ....engine.formulas.values import is_yes_or_no, number
from ....engine.runtime.trace import STEP, Unknown
from ....engine.source.errors import RuleError
from ...common import limits
from ..timeline import Moment, Noted, NotYet

SUM, DIFFERENCE, PRODUCT, ONE_OF, OTHER, UNTRACED = "+", "-", "*", "one of", "other", "untraced"
_JOINTS = {"+": SUM, "-": DIFFERENCE, "*": PRODUCT, "//": PRODUCT, "sum": SUM, "list": SUM, "value": SUM}
_PASSING_ON = ("highest", "lowest", "abs")


class Working(Struct, frozen=True, eq=False, dict=True):
    value: Any
    deck: Deck
    joint: str = OTHER
    """How its parts make the value. `ONE_OF` picks one of them. A rule in Python leaves it `UNTRACED`."""
    find_parts: Callable[[], Sequence[Working]] = tuple

    @cached_property
    def parts(self) -> Sequence[Working]:
        return self.find_parts()

    @cached_property
    def amount(self) -> float | None:
        with suppress(RuleError):
            return None if isinstance(self.value, Unknown) else number(self.value, self.deck)
        return None

    def walk(self) -> Iterator[Working]:
        """Nearest first."""
        found = [self]
        for part in islice(found, limits.PARTS_OF_A_WORKING):
            found += part.parts
            yield part

    def ways(self) -> Iterator[tuple[tuple[int, Working], ...]]:
        """Each way to write it out one level deeper: its parts, each with its sign."""
        if self.joint == ONE_OF:
            yield from (((1, part),) for part in self.parts if _size(part) == _size(self))
        elif self.joint in (SUM, DIFFERENCE, PRODUCT) and self.parts:
            sign = -1 if self.joint == DIFFERENCE else 1
            needed = (p for p in self.parts if not (self.joint == PRODUCT and p.amount == 1))
            yield tuple((sign if n else 1, part) for n, part in enumerate(self.parts))
            if self.joint == PRODUCT:
                yield tuple((1, part) for part in needed)
        if isinstance(self.value, Pool | tuple) and (members := _members(self.value, self.deck)):
            yield tuple((1, member) for member in members)

    def is_written_as(self, numbers: Sequence[float]) -> bool:
        """Whether these numbers, in any order and whatever their signs, are its parts at some depth."""
        states: list[tuple[tuple[Working, ...], Counter[float]]] = [((self,), Counter(map(abs, numbers)))]
        for _ in range(limits.PARTS_OF_A_WORKING):
            if not states:
                break
            waiting, left = states.pop()
            if not waiting:
                if not left:
                    return True
                continue
            part, rest = waiting[0], waiting[1:]
            states += [((*(inner for _, inner in way), *rest), left) for way in part.ways()]
            states += [(rest, left)] * (part.amount == 0)
            if (size := _size(part)) is not None and left[size]:
                states.append((rest, left - Counter([size])))
        return False

    def sums(self, most: int) -> list[tuple[float, ...]]:
        """The ways to write it as at most so many signed numbers added up, in the formula's order."""

        @cache
        def of(part: Working, depth: int) -> list[tuple[float, ...]]:
            found: list[tuple[float, ...]] = [] if part.amount is None else [(part.amount,)]
            found += [()] * (part.amount == 0)
            for way in part.ways() if part.joint != PRODUCT and depth < limits.DEPTH_OF_A_SUM else ():
                heads: list[tuple[float, ...]] = [()]
                for sign, inner in way:
                    tails = [tuple(sign * n for n in tail) for tail in of(inner, depth + 1)]
                    joined = (h + t for h in heads for t in tails if len(h + t) <= most)
                    heads = list(islice(dict.fromkeys(joined), limits.PARTS_OF_A_WORKING // 10))
                found += [head for head in heads if sum(head) == part.amount]
            return list(dict.fromkeys(found))

        return of(self, 0)


def _size(part: Working) -> float | None:
    return None if part.amount is None else abs(part.amount)


def _members(group: Pool | tuple[Any, ...], deck: Deck) -> list[Working]:
    if isinstance(group, Pool):
        return [Working(roll if len(roll) > 1 else roll[0], deck) for roll in group.rolls]
    return [Working(member, deck) for member in group]


def amount_of(value: Any, deck: Deck) -> float | None:
    """A value as a number. None for one that is no number, or is a yes or a no."""
    return None if is_yes_or_no(value) else Working(value, deck).amount


def numbers_in(value: Any, deck: Deck) -> list[float]:
    """A value as a number, and then its faces or the values of its cards."""
    if isinstance(value, bool) or not isinstance(value, int | float | Pool | Card | tuple):
        return []
    if isinstance(value, Summary):
        return list(value.known.values())
    whole = Working(value, deck).amount
    members = value.faces if isinstance(value, Pool) else value if isinstance(value, tuple) else ()
    inner = [n for member in members for n in numbers_in(member, deck)] if len(members) > 1 else []
    return inner if whole is None else [whole, *inner]


def values_of_parts(formula: Formula, scope: Moment) -> dict[Formula, Any]:
    """The value of each part of a claim's formula. A branch that was not taken may have none."""
    found = {}
    for node in formula.walk():
        with suppress(RuleError, NotYet):
            found[node] = unrolled(node, scope)
    return found


def working_of(formula: Formula | None, value: Any, scope: Moment) -> Working:
    if formula is None:
        return Working(value, scope.book.deck, UNTRACED)
    return _Tracer(scope, values_of_parts(formula, scope) | {formula: value}, scope.moment).of(formula)


class _Tracer(Struct, frozen=True):
    """Follows the parts of one formula, which was worked out at `moment`, back to their own notes."""

    scope: Moment
    values: Mapping[Formula, Any]
    moment: int
    side: str = ""
    name: str = ""

    def of(self, node: Formula) -> Working:
        value, deck = self.values[node], self.scope.book.deck
        if noted := self._source(node, value):
            return Working(value, deck, ONE_OF, lambda: [self._of_note(noted)])
        function = node.function if isinstance(node, Call) else ""
        joint = _JOINTS.get(node.operator if isinstance(node, Operation) else function, OTHER)
        if isinstance(node, Cases) or function in _PASSING_ON:
            joint = ONE_OF
        return Working(value, deck, joint, lambda: [self.of(part) for part in node.parts if self._has(part)])

    def _has(self, node: Formula) -> bool:
        if isinstance(node, Literal) and isinstance(self.values, dict):
            self.values.setdefault(node, node.value)
        return node in self.values

    def _of_note(self, noted: Noted) -> Working:
        note, deck = noted.note, self.scope.book.deck
        if note.formula is not None:
            values = {**note.parts, note.formula: note.value}
            return _Tracer(self.scope, values, noted.moment - 1, note.side, note.name).of(note.formula)
        if not note.kind or (note.kind == STEP and "." in note.name):  # A step of a rule that a game calls
            return Working(note.value, deck, UNTRACED)
        carried = self.scope.stretch.note_at(note.name, note.side, noted.moment - 1)
        if carried and carried.note.value == note.value:
            return Working(note.value, deck, ONE_OF, lambda: [self._of_note(carried)])
        return Working(note.value, deck)

    def _source(self, node: Formula, value: Any) -> Noted | None:
        """The note from which a name, a side's name or a called rule got its value."""
        notes, caller = self.scope.stretch.notes, self.name.rpartition(".")[0]
        if isinstance(node, Name):
            names, sides = [f"{caller}.{node.name}", node.name], [self.side, "", *self.scope.stretch.sides]
        elif isinstance(node, Attribute) and not isinstance(node.owner, Call):
            names, sides = [node.name], [str(self.values.get(node.owner))]
        elif isinstance(node, Attribute) or (
            isinstance(node, Call) and node.function in self.scope.book.rules
        ):
            names, sides = [n for n in reversed(list(notes)) if n.startswith(f"{self.name}.")], [self.side]
        else:
            return None
        histories = (notes.get(name, {}).get(side, []) for name in names for side in sides)
        earlier = (
            noted for history in histories for noted in reversed(history) if noted.moment <= self.moment
        )
        return next((noted for noted in earlier if noted.note.value == value), None)
