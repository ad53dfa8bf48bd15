"""Compiles what one pass of a part does: its choices, its steps, its moves and changes, and its sentences."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext
from functools import partial
from math import floor
from typing import Any

from ...components.cards import Cards
from ...components.dice import Cup, Pool
from ...formulas.codegen import Module
from ...formulas.lowering import Code, KnownType
from ...formulas.syntax import Call, Formula, Name
from ...formulas.values import number
from ...runtime.trace import written
from ...source.errors import RuleError
from ..plan import Line
from .blocks import CodeBlock
from .layout import TABLE, Layout, Spot
from .lowering import DRAWS, GameLowering, Names, TracingGameLowering, Variable, used_as_groups
from .offers import Offer, OfFrame
from .plan import Assignment, GamePart, Move, Pick, Verb, words_in
from .points import Mode, Point, SecretRound, Variant
from .state import State


class ActionCompiler:
    """`kinds` says what each slot of the table and of a side holds. A change that breaks that loosens it."""

    def __init__(
        self,
        layout: Layout,
        variant: Variant,
        kinds: tuple[list[KnownType], list[KnownType]],
        policies: Iterable[Formula],
    ) -> None:
        self.layout, self.plan, self.kinds = layout, layout.plan, kinds
        self.is_fast, self.is_traced = variant.mode is Mode.FAST, variant.mode is Mode.TRACED
        self.is_counted = variant.is_counted
        self.module = Module()
        self.emit = self.module.expression
        self.lowering = (TracingGameLowering if self.is_traced else GameLowering)(
            self.module, layout, kinds, self.is_fast
        )
        changes = [change.formula for change in self.plan.changes]
        self.groups = used_as_groups(
            [*self.plan.formulas, *changes, *self.plan.procedure.then.values(), *policies]
        )
        results = (play.results for part in self.plan.every_part for play in part.played)
        self.groups |= {own for names in results for name, own in names.items() if name != own}
        self.groups |= {name for rule in self.plan.procedures for name in rule.then}
        self.entries: dict[int, list[ast.stmt]] = {}
        """For each point at which this variant can be entered, the code that unpacks a frame."""
        self.points: list[tuple[Point, int, list[Variable]]] = []
        self.numbered = self.loops = 0
        self.is_setting_up = False
        self.caller = ""
        """The step that plays the rule which is being compiled, if a step does."""

    def block(self) -> CodeBlock:
        return CodeBlock(self.module)

    def _point(self, block: CodeBlock, is_entry: bool, **fields: Any) -> Point:
        lowering = self.lowering
        self.numbered += 1
        point = Point(self.numbered, lowering.names.reach, self.loops, **fields)
        self.points.append((point, lowering.tick(), lowering.names.frame[:]))
        if is_entry:
            block.point(point.number)
            self.entries[point.number] = entry = lowering.unpack_frame()
            # A traced run keeps dice where this variant may keep only their total.
            for variable in lowering.names.frame:
                if variable.code.kind is KnownType.NUMBER and not self.is_traced:
                    holes = {"x": variable.node, "number": number, "deck": lowering.deck}
                    entry += self.module.statements("x = x if type(x) is int else number(x, deck)", **holes)
        return point

    def assign(self, block: CodeBlock, name: str, code: Code) -> Variable:
        variable = self.lowering.declare(name, code)
        block.add("variable = value", variable=variable.node, value=code.node)
        return variable

    # Values that come from hidden cards or dice: see workings.py

    def work_out(
        self,
        block: CodeBlock,
        name: str,
        formula: Formula,
        lower: Callable[[Formula], Code],
        may_roll: bool = False,
    ) -> Variable:
        """Keeps a formula's value in a new variable."""
        lowering, working = self.lowering, None
        if formula in self.plan.hidden_formulas:
            named = (lowering.names.named.get(one) for one in sorted(formula.names()))
            working = self.emit(
                "run.working(formula, frame, earlier)",
                formula=lowering.function_of(lower(formula).node),
                frame=lowering.frame(),
                earlier=tuple(lowering.names.frame.index(one) for one in named if one and one.may_be_hidden),
            )
        with lowering.rolling() if may_roll else nullcontext():
            code = lower(formula)
        variable = self.assign(block, name, code)
        if working:
            self.keep_working(block, variable, working)
        return variable

    def working_of(self, variable: Variable | None) -> ast.expr:
        if variable is None or not variable.may_be_hidden:
            return self.module.constant(None)
        return self.emit("run.workings.get(index)", index=self.lowering.names.frame.index(variable))

    def keep_working(self, block: CodeBlock, variable: Variable, working: ast.expr) -> None:
        if self.plan.hidden_formulas:
            variable.may_be_hidden = True
            index = self.lowering.names.frame.index(variable)
            block.add("run.keep_working(index, working)", index=index, working=working)

    # Choices

    def offers(self, part: GamePart) -> list[Offer]:
        """A reason is tested with the last of the choices that it names."""
        lowering, names = self.lowering, [pick.name for pick in part.choices]
        compiled = []
        with lowering.inner_scope():
            for n, pick in enumerate(part.choices):
                bounds = [
                    formula and self.function_of(formula) for formula in (pick.source, pick.least, pick.most)
                ]
                self._declare_option(pick)
                reasons = [line for line in part.refuses if _last_named(line, names) == n]
                compiled.append(
                    (pick, *bounds, self.first_reason(reasons) if reasons else None, lowering.names.reach)
                )
        offers: list[Offer] = []
        for fields in reversed(compiled):
            offers.insert(0, Offer(*fields, offers[0] if offers else None))  # type: ignore[call-arg, arg-type]
        return offers

    def first_reason(self, reasons: Sequence[Line]) -> OfFrame:
        body: list[ast.stmt] = []
        for line in reasons:
            assert line.condition is not None
            body += self.module.statements(
                "if holds: return line", holds=self.lowering.condition(line.condition), line=line
            )
        return self.lowering.function(body)

    def function_of(self, formula: Formula) -> OfFrame:
        return self.lowering.function_of(self.lowering.value(formula).node)

    def _declare_option(self, pick: Pick) -> Variable:
        is_number = pick.source is None and all(type(word) is int for word in pick.words)
        code = Code(
            self.lowering.scope, KnownType.NUMBER if is_number else KnownType.ROLLED, pick.words or None
        )
        return self.lowering.declare(pick.name, code)

    def choose(
        self, block: CodeBlock, part: GamePart, offer: Offer, secret: SecretRound | None
    ) -> tuple[ast.expr | None, CodeBlock]:
        """Returns the test for having a legal option, if one is needed; and the block that takes one."""
        lowering, pick = self.lowering, offer.pick
        point = self._point(block, True, part=part, offer=offer, secret=secret)
        bounds = [formula for one in part.choices for formula in (one.source, one.least, one.most) if formula]
        read = {name for formula in bounds for name in formula.names()}.union(
            *(line.names for line in part.refuses)
        )
        for name in read & {*lowering.names.named}:
            lowering.read(lowering.names.named[name])
        point.compile = partial(self._compile_later, lowering.names.copy(), pick)
        holes: dict[str, Any] = {"frame": lowering.frame(), "point": point, "offer": offer, "floor": floor}
        if self.is_counted:
            block.add("if counts.on_offer: counts.on_offer(offer, frame)", pick, **holes)
        if pick.words and not offer.refuses and not offer.following:
            test, taking = None, block
            holes |= {"options": pick.words, "count": float(len(pick.words))}
        else:
            test, taking = self.module.variable(), self.block()
            template = (
                "options = offer.legal(state, frame)"
                if self.is_fast
                else "options = luck.legal(offer, frame)"
            )
            block.add(template, pick, options=test, **holes)
            holes |= {"options": test, "count": self.emit("len(options)", options=test)}
        asked = "option = options[floor(random() * count)] if is_random else run.ask(point, frame, options)"
        option = self._declare_option(pick)
        taking.add(asked, pick, option=option.node, **holes)
        self._point(taking, True)
        if self.is_traced and part.says is None and not secret and not (pick.source and part.moves):
            taking.add("story.say_chosen(me, option)", me=lowering.me, option=option.node)
        return test, taking

    def _compile_later(self, names: Names, pick: Pick, formula: Formula) -> OfFrame:
        self.lowering.names = names.copy()
        self._declare_option(pick)
        return self.function_of(formula)

    # Steps, moves and changes

    def _mark(
        self,
        block: CodeBlock,
        formulas: Sequence[Formula],
        shuffles: bool = False,
        is_kept: bool = False,
        **fields: Any,
    ) -> bool:
        """Begins an action. Says whether it may draw."""
        calls = {node.function for one in formulas for node in one.walk() if isinstance(node, Call)}
        may_draw = any(name in DRAWS or name in self.layout.book.rules for name in calls)
        changes_early = shuffles or (may_draw and any(pile.refill for pile in self.layout.piles))
        caller = "" if is_kept else self.caller
        point = self._point(block, not self.is_fast, changes_early=changes_early, caller=caller, **fields)
        if not self.is_fast:
            block.add("luck.mark(point, frame)", point=point, frame=self.lowering.frame())
        elif calls & {*self.layout.book.rules}:
            block.add("luck.side = me", me=self.lowering.me)
        return may_draw

    def step(
        self, block: CodeBlock, name: str, formula: Formula, is_told: bool, slot: int | None = None
    ) -> None:
        """With a `slot`, the acting side keeps the step there."""
        lowering = self.lowering
        may_draw = self._mark(block, [formula], step=name, formula=formula, is_kept=slot is not None)
        if slot is None:
            lower = lowering.value if name in self.groups else lowering.operand
            value = self.work_out(block, name, formula, lower, may_roll=True).code.node
        else:
            with lowering.rolling():
                value = self.store(block, True, slot, lowering.value(formula))
        if may_draw:
            block.add("if luck.drawn: luck.set_aside()")
        if self.is_traced:
            block.add(
                "story.stepped(luck, value, is_told, is_kept)",
                value=value,
                is_told=is_told,
                is_kept=slot is not None,
            )

    def store(self, block: CodeBlock, is_own: bool, slot: int, code: Code) -> ast.expr:
        self.loosen(is_own, slot, code.kind)
        target = self.lowering.held(is_own, slot).node
        block.add("target = value", target=target, value=code.node)
        return target

    def loosen(self, is_own: bool, slot: int, kind: KnownType) -> None:
        kinds = self.kinds[is_own]
        if kinds[slot] not in (kind, KnownType.ANY):
            kinds[slot] = KnownType.ROLLED

    def moves_and_changes(
        self, block: CodeBlock, moves: Sequence[Move], changes: Sequence[Assignment], is_told: bool
    ) -> None:
        """Every formula is read into a variable, and only then does anything move or change."""
        if not moves and not changes:
            return
        formulas = [*(move.cards for move in moves if move.cards), *(change.formula for change in changes)]
        chosen = {pick.name for pick in self.plan.picks}
        may_draw = self._mark(
            block,
            formulas,
            any(move.verb is Verb.SHUFFLE for move in moves),
            moves_a_choice=any(str(move.cards) in chosen for move in moves),
        )
        commit, told = self.block(), self.block()
        for move in moves:
            if move.passes:
                self._pass_round(commit, told, move, is_told)
            else:
                self._move(block, commit, told, move, may_draw, is_told)
        for change in changes:
            self._change(block, commit, told, change, is_told)
        block.extend(commit.code())
        if may_draw:
            block.add("if luck.drawn: luck.set_aside()")
        if self.is_traced:
            block.add("story.flush(luck)")
            block.extend(told.code())
            block.add("story.note_state(kind)", kind="change")

    def _read_early(self, block: CodeBlock, value: ast.expr) -> ast.expr:
        if isinstance(value, ast.Constant):
            return value
        variable = self.module.variable()
        block.add("variable = value", variable=variable, value=value)
        return variable

    def _pass_round(self, commit: CodeBlock, told: CodeBlock, move: Move, is_told: bool) -> None:
        assert isinstance(move.to, Name)
        passed, slot = self.module.variable(), self.layout.side[move.to.name]
        step = 1 if move.verb is Verb.PASS_ON else -1
        commit.add("passed = state.pass_round(slot, step)", passed=passed, slot=slot, step=step)
        holes = {"passed": passed, "table_side": TABLE, "moved": _moved}
        if self.is_counted:
            commit.add("for _one in passed: counts.moved.append(moved(state, table_side, *_one))", **holes)
        if is_told:
            told.add("for _one in passed: story.say_moved(table_side, *_one, False)", **holes)

    def _move(
        self, block: CodeBlock, commit: CodeBlock, told: CodeBlock, move: Move, may_draw: bool, is_told: bool
    ) -> None:
        lowering = self.lowering
        to = self._read_early(
            block, lowering.value(move.to).node if move.verb is Verb.SHOW else lowering.spot(move.to)
        )
        if move.cards is None:
            commit.add("luck.shuffle(to)", move.to, to=to)
            return
        if may_draw and not self.is_fast:
            block.add("luck.to = to", to=None if move.verb is Verb.SHOW else to)
        targets = words_in(move.to) if move.verb is not Verb.SHOW else set()
        lowering.draws_in_order = any(pile.is_ordered and pile.name in targets for pile in self.layout.piles)
        with lowering.rolling():
            cards = self._read_early(block, lowering.value(move.cards).node)
        lowering.draws_in_order = False
        holes: dict[str, Any] = {
            "cards": cards,
            "to": to,
            "me": lowering.me,
            "is_under": move.verb is Verb.MOVE_UNDER,
        }
        if move.verb is Verb.SHOW:
            commit.add("state.show(cards, to)", move.cards, **holes)
            told.add("story.say_shown(me, cards, to)" if is_told else "pass", **holes)
            return
        commit.add(
            "luck.move(cards, to, is_under)" if may_draw else "state.move(cards, to, is_under)",
            move.cards,
            **holes,
        )
        if self.is_counted:
            commit.add("counts.moved.append(moved(state, me, cards, to))", moved=_moved, **holes)
        if is_told:
            is_draw = isinstance(move.cards, Call) and move.cards.function in DRAWS
            told.add("story.say_moved(me, cards, to, is_draw)", is_draw=is_draw, **holes)

    def _change(
        self, block: CodeBlock, commit: CodeBlock, told: CodeBlock, change: Assignment, is_told: bool
    ) -> None:
        lowering, name = self.lowering, change.name
        with lowering.rolling():
            code = lowering.value(change.formula)
        if change.owner is None and name in lowering.names.named:
            commit.add(
                "passed = value",
                passed=lowering.names.named[name].node,
                value=self._read_early(block, code.node),
            )
            self.keep_working(commit, lowering.names.named[name], self.working_of(None))
            return
        is_own, slot = (True, self.layout.side[name]) if change.owner else lowering.slot(name)
        if is_own and name in self.plan.each_side.hidden:
            code = Code(
                self.emit("only_dice(value)", change.formula, only_dice=_only_dice, value=code.node),
                KnownType.ROLLED,
            )
        if change.owner:
            owners = self._read_early(block, lowering.sides(change.owner))
        else:
            owners = self.emit("(owner,)", owner=lowering.me if is_own else "")
        if self.is_setting_up and not self.is_fast and name not in words_in(change.formula):
            template = "_sides = run.unstated(owners, name)\nif _sides: variable = value\nkept = _sides"
            value, kept = self.module.variable(), self.module.variable()
            block.add(template, owners=owners, name=name, variable=value, value=code.node, kept=kept)
            owners, is_direct = kept, False
        else:
            value, is_direct = self._read_early(block, code.node), change.owner is None  # type: ignore[assignment]
        if is_direct:
            self.store(commit, is_own, slot, code._replace(node=value))
        else:
            self.loosen(is_own, slot, code.kind)
            commit.add(
                "for _side in owners: rows[_side][slot] = value", owners=owners, slot=slot, value=value
            )
        holes = {"owners": owners, "name": name, "formula": change.formula, "is_told": is_told}
        told.add("story.changed(luck, owners, name, formula, is_told)", **holes)

    def say(self, block: CodeBlock, lines: Sequence[Line] | None) -> None:
        if self.is_traced and lines:
            reach, frame = self.lowering.names.reach, self.lowering.frame()
            block.add("story.say(lines, reach, frame)", lines=lines, reach=reach, frame=frame)


def _last_named(reason: Line, choices: list[str]) -> int:
    return max((n for n, name in enumerate(choices) if name in reason.names), default=0)


def _moved(state: State, me: str, cards: Any, to: Spot) -> tuple[str, Cards, str]:
    return to[0] or me, Cards(state.cards_in(cards)), state.layout.pile(to).name


def _only_dice(value: Any) -> Any:
    if not isinstance(value, Pool):
        raise RuleError(
            f'hidden dice must be dice, not "{written(value)}"', hint="hide anything else as a card"
        )
    return Cup(value.die, value.rolls)
