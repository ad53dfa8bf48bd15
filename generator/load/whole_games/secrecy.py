"""Which names are in scope at a place in a whole game, and which side can see the value of each."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

from msgspec import Struct

from ....engine.formulas.syntax import Attribute, Call, Cases, Formula, Name, Operation
from ....engine.procedures.game.plan import ME, Facing, Holdings

NO_SIDE = -1
"""Sees a card that is face down."""


class Local(Struct, frozen=True):
    """A step, a choice or a passed given."""

    labels: Collection[str] | None = None
    seen_by: int | None = None
    """The only actor that can see it; None if all can."""
    is_side: bool = False
    is_cards: bool = False
    is_passed: bool = False


@dataclass
class InScope:
    named: dict[str, Local] = field(default_factory=dict)
    actor: int = 0
    """A number for the innermost `who` or turn. It is 0 where no side acts."""
    loops: int = 0

    def copy(self) -> InScope:
        return replace(self, named=dict(self.named))


@dataclass
class Secrecy:
    table: Holdings
    each_side: Holdings
    secret_cards: set[str] = field(default_factory=set)
    """Secret choices of cards. The cards stay hidden until they are moved or shown."""

    def hidden_reads(self, node: Formula, scope: InScope) -> Iterator[tuple[Formula, int]]:
        """Each part of a formula that not all can see, with the actor that can. Anyone can count a pile."""
        match node:
            case Call(function="size", arguments=(pile,)) if self._is_piles(pile, scope):
                return
            case Call(function="draw" | "draw_up_to", arguments=(count, *_)):
                yield from self.hidden_reads(count, scope)
            case Name(name=name) if name in scope.named:
                if (seen_by := scope.named[name].seen_by) is not None:
                    yield node, seen_by
            case Name(name=name) if scope.actor and name in self.each_side.names:
                yield from self._of_a_side(node, name, scope.actor)
            case Name(name=name):
                if name in self.table.piles and self.table.piles[name].facing is not Facing.FACE_UP:
                    yield node, NO_SIDE
            case Attribute(owner=owner, name=name):
                is_mine = isinstance(owner, Name) and owner.name == ME
                yield from self._of_a_side(node, name, scope.actor if is_mine else NO_SIDE)
                yield from self.hidden_reads(owner, scope)
            case _:
                for part in node.parts:
                    yield from self.hidden_reads(part, scope)

    def seen_by(self, formula: Formula, scope: InScope) -> int | None:
        actors = {actor for _, actor in self.hidden_reads(formula, scope)}
        return None if not actors else actors.pop() if len(actors) == 1 else NO_SIDE

    def _of_a_side(self, node: Formula, name: str, owner: int) -> Iterator[tuple[Formula, int]]:
        facing = self.each_side.piles[name].facing if name in self.each_side.piles else None
        if facing is Facing.FACE_DOWN:
            yield node, NO_SIDE
        elif facing is Facing.PRIVATE or name in self.each_side.hidden or name in self.secret_cards:
            yield node, owner

    def _is_piles(self, node: Formula, scope: InScope) -> bool:
        match node:
            case Operation(operator="+"):
                return all(self._is_piles(part, scope) for part in node.parts)
            case Cases(rows=rows):
                return all(
                    self._is_piles(pile, scope) and not any(self.hidden_reads(when, scope))
                    for when, pile in rows
                )
            case Name(name=name):
                return name not in scope.named or scope.named[name].is_cards
            case Attribute(owner=owner, name=name):
                return name in self.each_side.names and not any(self.hidden_reads(owner, scope))
        return False
