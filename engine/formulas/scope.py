"""Looks up a formula's names, and rolls its dice."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from ..components.dice import Die, Pool
from ..components.printed import Bag
from ..runtime.scene import Scene
from ..source.errors import RuleError, unknown_name
from .literals import read_value

if TYPE_CHECKING:
    from ..runtime.rulebook import Rulebook
    from .syntax import Formula


class Scope:
    """Knows the game's values and tables, and `names`. It cannot roll: only a rule's step can."""

    parts: dict[Formula, Any] | None = None
    """Where set, it receives the value of every part of each formula that is worked out."""

    def __init__(self, book: Rulebook, names: Mapping[str, Any] | None = None) -> None:
        self.book = book
        self.names = {} if names is None else names

    def find(self, name: str) -> Any:
        if name in self.names:
            return self.names[name]
        book = self.book
        if name in book.values:
            return book.values[name]
        if name in book.tables:
            return book.tables[name]
        if name in book.bags:
            return Bag.of(name, book.bags[name])
        raise unknown_name(name, self.known())

    def known(self) -> list[str]:
        return [*self.names, *self.book.values, *self.book.tables, *self.book.bags]

    def of_side(self, side: str, name: str) -> Any:
        """`Heron.total`, where `side` is `Heron`."""
        character = self.book.characters.get(side)
        if character is None:
            raise RuleError(f'"{side}" has no "{name}"')
        return read_value(character.need(name))

    def neighbour(self, side: Any, step: int) -> Any:
        """The side one seat on, or one seat back."""
        raise RuleError("only a whole game has seats")

    def roll(self, die: Die, count: int) -> Pool:
        raise RuleError("dice cannot be rolled here", hint="roll them in a step of a rule")

    def draw(self, count: int, bag: str = "") -> Sequence[Any]:
        raise RuleError("nothing can be drawn here", hint="draw in a step of a rule")

    def call(self, rule: str, given: Mapping[str, Any]) -> Mapping[str, Any]:
        return Scene(self.book, narrated=False).call(rule, rule, **given)
