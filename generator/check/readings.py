"""The values that a claim's formula has in one beat."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property, partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ...engine.formulas.evaluate import to_pass_on
from ...engine.formulas.parser import parse
from ...engine.formulas.syntax import Attribute, Call, Formula, Name, rewritten
from ...engine.formulas.validate import review
from ...engine.runtime.rulebook import Rulebook
from ...engine.runtime.trace import CHANGE, GIVEN, STEP
from ...engine.source.errors import ErrorKind, RuleError, Unscripted
from ..text.claims import Claim, ClaimKind
from .agreement.terms import Terms
from .timeline import BEFORE, Beginning, Moment, Noted, NotYet, Stretch


class Reading(Struct, frozen=True, eq=False, dict=True):
    """A formula's value from one moment up to `end`."""

    formula: Formula
    value: Any
    scope: Moment
    end: int
    notes: tuple[Noted, ...]
    """Those that it read, apart from any that it read through `before`."""
    sides: frozenset[str]
    """Whom it is about."""

    @property
    def moment(self) -> int:
        return self.scope.moment

    @cached_property
    def names(self) -> frozenset[tuple[str, str]]:
        """Each name that it read, with its side."""
        return frozenset((noted.note.name, noted.note.side) for noted in self.notes)

    @cached_property
    def is_replaced(self) -> bool:
        """It rests on an earlier beat's value of a step that this beat plays again."""
        return any(map(self.scope.stretch.is_replaced, self.notes))

    @cached_property
    def is_start(self) -> bool:
        opening = self.scope.stretch.opening
        return not self.is_replaced and all(n is opening(n.note.name, n.note.side) for n in self.notes)

    @property
    def is_result_of_beat(self) -> bool:
        stretch = self.scope.stretch
        made = [noted.note for noted in self.notes if noted.moment >= stretch.start]
        return any(n.kind != GIVEN and not (self.is_start and stretch.is_input(n.name)) for n in made)

    @property
    def is_result(self) -> bool:
        """False if it only repeats the example's inputs."""
        stretch = self.scope.stretch
        return any(
            noted.note.kind != GIVEN
            and not (stretch.is_input(noted.note.name) and noted is stretch.notes[noted.note.name][side][0])
            for noted in self.notes
            for side in [noted.note.side]
        )

    @property
    def is_as_a_step_saw_it(self) -> bool:
        """`health - damage` is read as the rule reads it: with the step's value, and before the change."""
        stretch = self.scope.stretch
        last = [stretch.note_at(n.note.name, n.note.side, stretch.end) for n in self.notes]
        pairs = list(zip(self.notes, last, strict=True))
        has_step = any(
            now is then and now.note.kind == STEP and now.moment >= stretch.start for now, then in pairs
        )
        return has_step and all(now is then or (then and then.note.kind == CHANGE) for now, then in pairs)


class Readings(Struct, frozen=True):
    formula: Formula
    found: tuple[Reading, ...]
    """In the order of their moments."""
    failure: RuleError | None
    """Why there is no last value, if there is none."""

    @property
    def last(self) -> Reading | None:
        return self.found[-1] if self.found and not isinstance(self.failure, Unscripted) else None


def parse_claim(
    claim: Claim, terms: Terms, stretch: Stretch, others: Collection[str], stopped: Unscripted | None
) -> tuple[Formula, dict[str, Formula]]:
    """The formula with each `before(x)` turned into a name, and the `x` of each such name.

    If the run has `stopped`, an unknown name may be a step that it did not reach. A chance may use one.
    """
    words, book, labels = claim.formula, terms.book, terms.labels
    earlier: dict[str, Formula] = {}
    formula = parse(words, [*stretch.sides, *book.characters])
    if "." in words:
        formula = rewritten(formula, partial(_as_inner_step, stretch=stretch))
    if BEFORE in words and BEFORE not in book.rules and BEFORE not in book.functions:
        formula = rewritten(formula, partial(_without_before, earlier=earlier))
    names = {
        name: labels.get(name)
        for name in (*stretch.notes, *stretch.sides, *book.characters, *earlier, *others)
    }
    for role in ("winner", "loser"):
        if role in names and role not in labels:
            names[role] = [*stretch.sides, "nobody", *_words_noted(role, stretch)]
    for part in (formula, *earlier.values()):
        for error in review(part, book, names, names):
            if stopped is None or error.kind is not ErrorKind.UNKNOWN_NAME:
                raise error
            if claim.kind is not ClaimKind.CHANCE:
                raise stopped
    return formula, earlier


def _words_noted(name: str, stretch: Stretch) -> list[str]:
    """A winner may be a team."""
    noted = (one.note for one in stretch.every_note() if one.note.name in (name, "team"))
    return [note.value for note in noted if isinstance(note.value, str)]


def _without_before(part: Formula, earlier: dict[str, Formula]) -> Formula:
    if not isinstance(part, Call) or part.function != BEFORE:
        return part
    if len(part.arguments) != 1:
        raise RuleError("`before` takes one name", part, "write before(health)")
    earlier[str(part)] = part.arguments[0]
    return Name(part.text, str(part))


def _as_inner_step(part: Formula, stretch: Stretch) -> Formula:
    """`Kid.play.bonus` is the step `bonus` of the rule that the Kid's step `play` called."""
    if isinstance(part, Attribute) and isinstance(owner := part.owner, Name | Attribute):
        name = f"{owner.name}.{part.name}"
        if any(noted == name or noted.startswith(f"{name}.") for noted in stretch.notes):
            return replace(owner, text=part.text, name=name)
    return part


def readings_of(
    formula: Formula,
    earlier: Mapping[str, Formula],
    book: Rulebook,
    stretch: Stretch,
    others: Mapping[str, Any],
) -> Readings:
    beginning = Beginning(book, stretch, stretch.start)
    asked = {**others, **{name: to_pass_on(part, beginning) for name, part in earlier.items()}}
    names = formula.names() | {node.name for node in formula.walk() if isinstance(node, Attribute)}
    moments, found, failure = stretch.moments(names), list[Reading](), None
    for moment, end in zip(moments, [*moments[1:], stretch.end + 1], strict=True):
        scope = Moment(book, stretch, moment)
        scope.names = asked
        try:
            value, failure = to_pass_on(formula, scope), None
        except NotYet:
            continue
        except RuleError as error:
            failure = error
            continue
        if found and found[-1].end == moment and _moments_of(found[-1].notes) == _moments_of(scope.read):
            found[-1] = replace(found[-1], end=end)  # Only another side's value of the same name has changed.
            continue
        sides = frozenset(filter(None, (noted.note.side for noted in (*scope.read, *beginning.read))))
        found.append(Reading(formula, value, scope, end, tuple(scope.read), sides))
    return Readings(formula, tuple(found), failure)


def _moments_of(notes: Iterable[Noted]) -> list[int]:
    return [noted.moment for noted in notes]
