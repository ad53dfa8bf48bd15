"""A parsed formula is a tree of these. Each keeps its own words, and so its place."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from msgspec import Struct
from msgspec.structs import replace

from ..components.dice import Die
from ..source.places import Place, Text


class Formula(Struct, frozen=True, eq=False):
    """As a value, a formula is dice not yet rolled: `2d6 + 1` under `values`, or `d8` in a given."""

    text: Text

    @property
    def place(self) -> Place | None:
        return self.text.place

    @property
    def parts(self) -> tuple[Formula, ...]:
        return ()

    def walk(self) -> Iterator[Formula]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def names(self) -> set[str]:
        return {node.name for node in self.walk() if isinstance(node, Name)}

    def __str__(self) -> str:
        return str(self.text)


class Literal(Formula, frozen=True, eq=False):
    value: int | float | str | bool


class Name(Formula, frozen=True, eq=False):
    name: str


class Dice(Formula, frozen=True, eq=False):
    count: int
    die: Die


class Call(Formula, frozen=True, eq=False):
    """A function or a rule.

    `4d6kh3` is `keep_highest(4d6, 3)`, `die!` is `exploding(die)`, and `[a, b]` is `list(a, b)`.
    """

    function: str
    arguments: tuple[Formula, ...]

    @property
    def parts(self) -> tuple[Formula, ...]:
        return self.arguments


class Attribute(Formula, frozen=True, eq=False):
    """A side's step, a row's column, or one step of a called rule."""

    owner: Formula
    name: str

    @property
    def parts(self) -> tuple[Formula, ...]:
        return (self.owner,)


class Operation(Formula, frozen=True, eq=False):
    """Arithmetic or a comparison. `-x` is `0 - x`."""

    operator: str
    left: Formula
    right: Formula

    @property
    def parts(self) -> tuple[Formula, ...]:
        return self.left, self.right


class Cases(Formula, frozen=True, eq=False):
    """The result of the first row whose condition holds; later rows are not evaluated.

    A step that is a mapping is one, and so are `x if c else y`, `and`, `or` and `not`.
    """

    rows: tuple[tuple[Formula, Formula], ...]
    """Each is a condition and its result."""

    @property
    def parts(self) -> tuple[Formula, ...]:
        return tuple(part for row in self.rows for part in row)


def rewritten(formula: Formula, change: Callable[[Formula], Formula]) -> Formula:
    """A copy in which each term, from the innermost outwards, is what `change` returns for it."""
    parts = tuple(rewritten(part, change) for part in formula.parts)
    match formula:
        case Call():
            formula = replace(formula, arguments=parts)
        case Attribute():
            formula = replace(formula, owner=parts[0])
        case Operation():
            formula = replace(formula, left=parts[0], right=parts[1])
        case Cases():
            formula = replace(formula, rows=tuple(zip(parts[::2], parts[1::2], strict=True)))
    return change(formula)
