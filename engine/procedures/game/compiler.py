"""Compiles a whole game into one Python function. This file lays out each rule; parts.py fills it."""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from typing import Any

from ...formulas.lowering import Code, KnownType
from ...formulas.syntax import Formula
from ...runtime.trace import Side, refusal
from ..plan import Line, OnTie
from . import ranking
from .blocks import CodeBlock
from .layout import EVERYONE_SLOT, ROUNDS_SLOT, TABLE, TURNS_SLOT, Layout
from .lowering import Variable
from .offers import Frame, OfFrame
from .parts import PartCompiler
from .plan import ROUNDS, TEAM, TURNS, VERDICT, Played, Procedure
from .points import Variant
from .state import GameMoment, NamesInScope, State

_PARAMETERS = ("run", "state", "luck", "random", "budget", "at", "frame", "is_random")
_START = """
rows, table = state.rows, state.table
story, counts, last_turn = run.story, run.counts, run.last_turn
"""


def compile_game(layout: Layout, variant: Variant, policies: Sequence[Formula]) -> Callable[..., None]:
    """It compiles again whenever a change shows that it assumed too much of a slot."""
    table, side = variant.kinds or ([KnownType.ANY] * len(layout.table), [KnownType.ANY] * len(layout.side))
    kinds = list(table), list(side)
    while True:
        assumed = kinds[0][:], kinds[1][:]
        compiler = GameCompiler(layout, variant, kinds, policies)
        body = compiler.game()
        if kinds == assumed:
            return compiler.module.function(_PARAMETERS, body)


class GameCompiler(PartCompiler):
    def game(self) -> list[ast.stmt]:
        block, lowering = self.block(), self.lowering
        procedure = self.plan.procedure
        self.procedure(block, procedure, is_outermost=True)
        names = [*VERDICT, *procedure.opening.steps, *procedure.then]
        values = [lowering.read(lowering.names.named[name]).node for name in names]
        block.add("run.finish(pairs(names, (*values,)))", pairs=_paired, names=tuple(names), values=values)
        for copy, original, time in reversed(lowering.copies):
            original.last_read = max(original.last_read, time if copy.last_read else 0)
        for point, time, frame in self.points:
            point.live = [n for n, variable in enumerate(frame) if variable.last_read > time]
            point.hidden = [n for n in point.live if frame[n].may_be_hidden]
        return [*self.module.statements(_START), *self._enter(sorted(self.entries)), *block.code()]

    def _enter(self, numbers: list[int]) -> list[ast.stmt]:
        """Finds the point in `at` by halving."""
        if len(numbers) < 2:
            return [s for n in numbers for s in self.module.statements("if at: entry", entry=self.entries[n])]
        low, high = numbers[: len(numbers) // 2], numbers[len(numbers) // 2 :]
        holes = {"middle": low[-1], "low": self._enter(low), "high": self._enter(high)}
        return self.module.statements("if at <= middle: low\nelse: high", **holes)

    # A rule

    def procedure(self, block: CodeBlock, rule: Procedure, is_outermost: bool = False) -> None:
        """Leaves its steps, its verdict and its `then` steps in scope."""
        lowering = self.lowering
        if rule.refuses:
            holes = {
                "first": self.first_reason(rule.refuses),
                "reach": lowering.names.reach,
                "refuse": _refuse,
            }
            block.add("refuse(state, first, reach, frame)", frame=lowering.frame(), **holes)
        if not is_outermost and rule.turn:
            self.assign(block, TURNS, lowering.constant(0))
            self.assign(block, ROUNDS, lowering.constant(0))
        self.part(block, rule.opening)
        out_names = lowering.names.copy()
        started = self.assign(block, "", Code(lowering.everyone(), KnownType.ROLLED))
        if is_outermost:
            self.is_setting_up, set_up = True, self.block()
            self.parts(set_up, rule.set_up)
            self.is_setting_up = False
            block.branch(self.emit("not run.stated or run.stated.plays_set_up"), set_up)
            block.add("run.end_set_up()")
        else:
            self.parts(block, rule.set_up)
        if rule.out_when:
            self.out_when, self.out_names = rule.out_when, out_names
        self.test_out(block)
        self.parts(block, rule.play)
        if rule.turn:
            self.turns(block, rule, started, is_outermost)
        self.parts(block, rule.at_the_end)
        self.decide(block, rule, started, is_outermost)
        for name, formula in rule.then.items():
            self.step(block, name, formula, is_told=False)
        self.part(block, rule.closing)

    def turns(self, block: CodeBlock, rule: Procedure, started: Variable, is_outermost: bool) -> None:
        lowering = self.lowering
        with lowering.inner_scope():
            order = self.assign(block, "", lowering.constant(()))
            position = self.assign(block, "", lowering.constant(0))
            is_last = rule.last_round_when and self.assign(block, "", lowering.constant(False))
            with self.loop(block, rule.ends_when or rule.last_round_when or rule.out_when) as turn:
                if any(change.name == TEAM for change in self.plan.changes):
                    turn.add(
                        "if is_decided(state, started): break",
                        is_decided=ranking.is_decided,
                        started=started.node,
                    )
                elif self.out_when:
                    template = "if everyone is not started and is_decided(state, started): break"
                    turn.add(
                        template,
                        is_decided=ranking.is_decided,
                        started=started.node,
                        everyone=lowering.everyone(),
                    )
                new_round, holes = self.block(), {"order": order.node, "position": position.node}
                if is_last:
                    new_round.add("if is_last: break", is_last=is_last.node)
                sides = self.who(rule.turn_order) if rule.turn_order else lowering.everyone()
                if not self.plan.needs_sides:
                    sides = self.emit("sides or alone", sides=sides, alone=(Side(TABLE),))
                new_round.add("order = sides\nposition = 0\nif not order: break", sides=sides, **holes)
                self._count(new_round, ROUNDS, ROUNDS_SLOT, is_outermost)
                turn.branch(self.emit("position == len(order)", **holes), new_round)
                self.take_next(turn, order, position, "", skips_those_out=True)
                self._count(turn, TURNS, TURNS_SLOT, is_outermost)
                for part in rule.turn:
                    self.part(turn, part)
                if self.is_counted:
                    turn.add("if counts.on_turn: counts.on_turn(run, me)", me=lowering.me)
                if rule.ends_when:
                    turn.add("if ends: break", ends=lowering.condition(rule.ends_when))
                if is_last and rule.last_round_when:
                    holds = lowering.condition(rule.last_round_when)
                    turn.add("if holds: is_last = True", holds=holds, is_last=is_last.node)

    def _count(self, block: CodeBlock, name: str, slot: int, is_outermost: bool) -> None:
        """A played rule counts its own turns. They are the game's too, if the game has no others."""
        if not is_outermost:
            block.add("counter = counter + 1", counter=self.lowering.names.named[name].node)
        if is_outermost or not self.plan.procedure.turn:
            counted = "table[slot] = _n = table[slot] + 1\nif _n > last_turn: is_random = False"
            block.add(counted if name == TURNS else "table[slot] += 1", slot=slot)
        if self.is_traced:
            block.add("story.note_state(kind)", kind="step")

    def decide(self, block: CodeBlock, rule: Procedure, started: Variable, is_outermost: bool) -> None:
        lowering = self.lowering
        if not rule.has_winner and all(name in lowering.names.named for name in VERDICT):
            return  # A contest that one of its steps played has decided.
        leaders = self.assign(block, "", Code(lowering.everyone(), KnownType.ROLLED))
        template = "others(started, everyone)"
        last = self.assign(
            block, "", Code(self.emit(template, others=_not_in, started=started.node, everyone=leaders.node))
        )
        holes: dict[str, Any] = {"leaders": leaders.node, "last": last.node}
        if rule.on_tie is OnTie.ROLL_AGAIN:
            with self.loop(block) as again:
                self._rank(again, rule, leaders, last)
                again.add("if state.teams_of(leaders) < 2: break", **holes)
        else:
            self._rank(block, rule, leaders, last)
        if rule.winner:
            decided = self.emit(
                "named(state, value)",
                rule.winner,
                named=ranking.named_verdict,
                value=lowering.value(rule.winner).node,
            )
        else:
            on_tie = rule.on_tie if rule.rankings else None
            decided = self.emit(
                "verdict(state, leaders, last, on_tie)", verdict=ranking.verdict, on_tie=on_tie, **holes
            )
        variables = [lowering.declare(name).node for name in VERDICT]
        block.extend(self.module.unpack(variables, decided))
        if self.is_traced and (is_outermost or rule.has_winner):
            template = "story.decided(pairs(names, (*values,)), is_told)"
            is_told = rule.has_winner and rule.closing.says is None
            block.add(template, pairs=_paired, names=VERDICT, values=variables, is_told=is_told)

    def _rank(self, block: CodeBlock, rule: Procedure, leaders: Variable, last: Variable) -> None:
        if rule.side_steps or rule.side_says:
            with self.each(block, leaders.node) as body:
                for name, formula in rule.side_steps.items():
                    self.step(body, name, formula, not rule.side_says, self.layout.side[name])
                self.say(body, rule.side_says)
        for n, ranked in enumerate(rule.rankings):
            holes = {
                "leaders": leaders.node,
                "last": last.node,
                "top": ranking.top_and_bottom,
                "frame": self.lowering.frame(),
            }
            holes |= {"score": self.score(ranked), "sign": ranked.sign}
            if n == 0:
                block.add(
                    "leaders, _worst = top(state, frame, leaders, score, sign)\nlast += _worst", **holes
                )
            else:
                block.add("leaders = top(state, frame, leaders, score, sign)[0]", **holes)

    def play_rule(self, block: CodeBlock, played: Played) -> None:
        lowering, rule = self.lowering, played.procedure
        with lowering.inner_scope():
            given = {
                name: self.work_out(block, "", value, lambda one: Code(lowering.passed(one).node))
                for name, value in played.given.items()
            }
            has_own_sides = bool(rule.out_when or played.between)
            everyone = has_own_sides and self.assign(block, "", Code(lowering.everyone(), KnownType.ROLLED))
            if played.between:
                block.add("table[slot] = sides", slot=EVERYONE_SLOT, sides=lowering.sides(played.between))
            outer = self.out_when, self.out_names
            self.out_when = None if has_own_sides else self.out_when
            lowering.names.named = dict(given)
            self.procedure(block, rule)
            self.out_when, self.out_names = outer
            if everyone:
                block.add("table[slot] = sides", slot=EVERYONE_SLOT, sides=everyone.node)
            results = {name: lowering.names.named[own] for name, own in played.results.items()}
            workings = {name: self._read_early(block, self.working_of(one)) for name, one in results.items()}
        for name, result in results.items():
            self.keep_working(block, self.assign(block, name, lowering.read(result)), workings[name])
        if played.returned:
            with lowering.inner_scope():
                for name, variable in given.items():
                    self.assign(block, f"passed {name}", variable.code)
                self.moves_and_changes(block, (), played.returned, is_told=False)


def _paired(names: Sequence[str], values: Sequence[Any]) -> dict[str, Any]:
    return dict(zip(names, values, strict=True))


def _not_in(sides: Sequence[Side], these: Sequence[Side]) -> tuple[Side, ...]:
    return () if sides is these else tuple(side for side in sides if side not in these)


def _refuse(state: State, first_reason: OfFrame, reach: NamesInScope, frame: Frame) -> None:
    reason: Line | None = first_reason(state, frame)
    if reason:
        moment = GameMoment.at(state, reach, frame)
        raise refusal(reason.sentence(moment, moment.me), reason.template)
