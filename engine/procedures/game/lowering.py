"""Lowers a whole game's formulas.

Each name becomes a slot in a row, or a variable of the compiled function.
"""

from __future__ import annotations

import ast
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from math import floor
from typing import Any

from ...components.printed import PrintedCard
from ...formulas.attributes import attribute
from ...formulas.codegen import Module
from ...formulas.lowering import Code, KnownType, TracingLowering
from ...formulas.syntax import Attribute, Call, Cases, Dice, Formula, Name, Operation
from ...formulas.values import single
from ...runtime.trace import Side
from ..calls import BookLowering
from .layout import EVERYONE_SLOT, TABLE, Layout
from .offers import OfFrame
from .plan import ME, OTHERS, PLAIN_WORDS
from .state import NamesInScope

DRAWS = ("draw", "draw_up_to")
_DICE_INLINE = 4


@dataclass(eq=False)
class Variable:
    """A variable of the compiled function that must outlive a stop."""

    code: Code
    last_read: int = 0
    """When it is last read, by the compiler's clock."""
    row: ast.Name | None = None
    """For a side that acts: the variable that holds its row."""
    may_be_hidden: bool = False
    """Its value may come from hidden cards or dice. The run then has its `StepWorking`."""

    @property
    def node(self) -> ast.Name:
        assert isinstance(self.code.node, ast.Name)
        return self.code.node


@dataclass
class Names:
    """What is in scope at one place in the code."""

    named: dict[str, Variable] = field(default_factory=dict)
    frame: list[Variable] = field(default_factory=list)
    """Every variable that has a value here, even one that cannot be named."""
    me: Variable | None = None

    def copy(self) -> Names:
        return replace(self, named=dict(self.named), frame=self.frame[:])

    @property
    def reach(self) -> NamesInScope:
        names = {name: self.frame.index(variable) for name, variable in self.named.items()}
        return NamesInScope(names, self.frame.index(self.me) if self.me else None)


class GameLowering(BookLowering):
    """Its code reads `table` and `rows`.

    It rolls with `luck` inside `rolling()`, and elsewhere cannot roll.
    """

    def __init__(
        self, module: Module, layout: Layout, kinds: tuple[list[KnownType], list[KnownType]], is_fast: bool
    ) -> None:
        super().__init__(module, layout.book)
        self.layout, self.is_fast = layout, is_fast
        self.table_kinds, self.side_kinds = kinds
        self.scope, self.can_roll = self.emit("state"), False
        self.names = Names()
        self.clock = 0
        self.copies: list[tuple[Variable, Variable, int]] = []
        """Each variable that is copied to another, and when.

        That counts as a read only if the other is read.
        """
        self.draws_in_order = False
        """Whether the order of the cards that a draw gives will matter."""

    # Variables

    def tick(self) -> int:
        self.clock += 1
        return self.clock

    def declare(self, name: str = "", like: Code | None = None) -> Variable:
        """A variable without a name is the compiler's own, and is always needed."""
        code = (like or Code(self.scope, KnownType.ROLLED))._replace(node=self.module.variable())
        variable = Variable(code, 0 if name else 2**62)
        self.names.frame.append(variable)
        if name:
            self.names.named[name] = variable
        return variable

    def declare_me(self) -> Variable:
        me = self.names.me = self.declare()
        me.row = self.module.variable()
        return me

    def read(self, variable: Variable) -> Code:
        variable.last_read = max(variable.last_read, self.tick())
        return variable.code

    @contextmanager
    def inner_scope(self) -> Iterator[None]:
        outer, self.names = self.names, self.names.copy()
        try:
            yield
        finally:
            self.names = outer

    @contextmanager
    def rolling(self) -> Iterator[None]:
        self.scope, self.can_roll = self.emit("luck"), True
        try:
            yield
        finally:
            self.scope, self.can_roll = self.emit("state"), False

    @property
    def me(self) -> ast.expr:
        """The acting side, or else the table."""
        return self.names.me.node if self.names.me else self.module.constant(TABLE)

    def frame(self) -> ast.expr:
        return self.emit("(*variables,)", variables=[variable.node for variable in self.names.frame])

    def unpack_frame(self) -> list[ast.stmt]:
        statements = self.module.unpack([variable.node for variable in self.names.frame], self.emit("frame"))
        for side in self.names.frame:
            if side.row:
                statements += self.module.statements("row = rows[side]", row=side.row, side=side.node)
        return statements

    def function(self, body: list[ast.stmt]) -> OfFrame:
        """A function of its own, of the state and of the frame as it is here."""
        start = self.module.statements("rows = state.rows\ntable = state.table")
        return self.module.function(("state", "frame"), [*start, *self.unpack_frame(), *body])

    def function_of(self, value: ast.expr) -> OfFrame:
        return self.function(self.module.statements("return value", value=value))

    # Names

    def slot(self, name: str) -> tuple[bool, int]:
        """Whether a bare name is the acting side's, and its slot."""
        is_own = self.names.me is not None and name in self.layout.side
        return is_own, (self.layout.side if is_own else self.layout.table)[name]

    def held(self, is_own: bool, slot: int) -> Code:
        if is_own and self.names.me:
            return Code(self.emit("row[slot]", row=self.names.me.row, slot=slot), self.side_kinds[slot])
        return Code(self.emit("table[slot]", slot=slot), self.table_kinds[slot])

    def name(self, node: Name) -> Code:
        name, me = node.name, self.names.me
        if name in self.names.named:
            return self.read(self.names.named[name])
        if name in self.layout.table or (me and name in self.layout.side):
            return self.held(*self.slot(name))
        if me and name in (ME, OTHERS):
            return Code(
                me.node if name == ME else self.emit("state.others(me)", me=me.node), KnownType.ROLLED
            )
        if name in PLAIN_WORDS and name not in self.book.values:
            return self.constant(PLAIN_WORDS[name])
        if name in self.layout.plan.named_sides and name not in self.book.values:
            return self.constant(Side(name))
        return super().name(node)

    def everyone(self) -> ast.expr:
        return self.held(False, EVERYONE_SLOT).node

    def attribute(self, node: Attribute) -> Code:
        slot = self.layout.side.get(node.name)
        if slot is not None and isinstance(node.owner, Name) and node.owner.name == ME:
            return self.held(True, slot)
        holes: dict[str, Any] = {
            "attribute": attribute,
            "scope": self.scope,
            "written": node,
            "owner": self.owner(node),
        }
        if slot is None:
            template = "_x.column(name) if type(_x := owner) is kind else attribute(scope, _x, written)"
            return Code(self.emit(template, node, name=node.name, kind=PrintedCard, **holes))
        template = "rows[_x][slot] if type(_x := owner) is kind else attribute(scope, _x, written)"
        return Code(self.emit(template, node, slot=slot, kind=Side, **holes))

    def sides(self, node: Formula) -> ast.expr:
        return self.emit("state.sides_in(value)", node, value=self.value(node).node)

    # Piles and chance

    def is_pile(self, node: Formula) -> bool:
        """Whether it names one whole pile."""
        match node:
            case Name(name=name) if name not in self.names.named:
                own = (
                    self.layout.plan.each_side
                    if self.names.me and name in self.layout.side
                    else self.layout.plan.table
                )
                return name in own.piles
            case Attribute(owner=owner, name=name):
                is_several = isinstance(owner, Name) and owner.name in ("everyone", OTHERS)
                return name in self.layout.plan.each_side.piles and not is_several
            case Cases(rows=rows):
                return all(self.is_pile(result) for _, result in rows)
        return False

    def spot(self, node: Formula) -> ast.expr:
        if isinstance(node, Cases):
            return self.cases(node, lambda result: Code(self.spot(result), KnownType.ROLLED)).node
        if isinstance(node, Attribute):
            holes = {
                "single": single,
                "owner": self.value(node.owner).node,
                "slot": self.layout.side[node.name],
            }
            return self.emit("(state.side_named(single(owner)), slot)", node, **holes)
        assert isinstance(node, Name)
        is_own, slot = self.slot(node.name)
        return (
            self.emit("(me, slot)", me=self.me, slot=slot) if is_own else self.module.constant((TABLE, slot))
        )

    def call(self, node: Call) -> Code:
        if node.function not in DRAWS or not self.is_built_in(node.function) or not self.can_roll:
            return super().call(node)
        count, *source = node.arguments
        holes: dict[str, Any] = {"count": self.operand(count).node, "needs_all": node.function == "draw"}
        if not source:
            deck = next(slot for slot, pile in self.layout.table_piles.items() if pile.bag == "")
            template, holes["source"] = "luck.draw_from(source, count, in_order, needs_all)", (TABLE, deck)
        elif self.is_pile(source[0]):
            template, holes["source"] = (
                "luck.draw_from(source, count, in_order, needs_all)",
                self.spot(source[0]),
            )
        else:
            template, holes["source"] = (
                "luck.draw_among(source, count, in_order, needs_all)",
                self.value(source[0]).node,
            )
        return Code(self.emit(template, node, in_order=self.draws_in_order, **holes), KnownType.ROLLED)

    def total(self, dice: Dice) -> ast.expr:
        """Rolled inline, it takes the same random numbers as `roll_dice` would."""
        die = dice.die
        if not (self.is_fast and self.can_roll) or die.explodes or die.is_digits or dice.count > _DICE_INLINE:
            return super().total(dice)
        total = self.module.constant(dice.count * die.lowest)
        for _ in range(dice.count):
            total = self.emit(
                "floor(random() * sides) + total", floor=floor, sides=float(len(die.faces)), total=total
            )
        return total


class TracingGameLowering(TracingLowering, GameLowering):
    """Also keeps the working of each step and change."""


def used_as_groups(formulas: Iterable[Formula]) -> set[str]:
    """The names of which more may be read than a number. Of any other step's dice, the total is enough."""
    found: set[str] = set()

    def visit(node: Formula, is_number: bool) -> None:
        if isinstance(node, Name) and not is_number:
            found.add(node.name)
        elif isinstance(node, Cases):
            for condition, result in node.rows:
                visit(condition, True)
                visit(result, is_number)
        else:
            are_numbers = isinstance(node, Operation) and node.operator != "in"
            are_numbers |= (
                isinstance(node, Call) and node.function in ("highest", "lowest") and len(node.parts) > 1
            )
            for part in node.parts:
                visit(part, are_numbers)

    for formula in formulas:
        visit(formula, False)
    return found
