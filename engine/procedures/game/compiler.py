"""Compiles a whole game into one Python function. This file lays out its loops; actions.py fills them."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NoReturn

from ...components.printed import PrintedCard
from ...formulas.functions import members
from ...formulas.lowering import Code, Kind
from ...formulas.syntax import Formula
from ...formulas.values import single
from ...runtime.trace import Side, refusal, written
from ...source import limits
from ...source.errors import RuleError
from ..plan import Line, OnTie
from . import ranking
from .actions import ActionCompiler
from .blocks import Block
from .layout import EVERYONE_SLOT, NOTHING, ROUNDS_SLOT, TABLE, TURNS_SLOT, Layout
from .lowering import Names, Variable
from .offers import Frame, Offer, OfFrame
from .plan import ROUNDS, TEAM, TURNS, VERDICT, Effects, GamePart, Played, Procedure, Ranking, Who, words_in
from .points import SecretRound, Variant
from .state import GameMoment, Reach, State

_PARAMETERS = ("run", "state", "luck", "random", "budget", "at", "frame", "is_random")
_START = """
rows, table = state.rows, state.table
story, counts, last_turn = run.story, run.counts, run.last_turn
"""
_Body = Callable[[Block], None]


def compile_game(layout: Layout, variant: Variant, policies: Sequence[Formula]) -> Callable[..., None]:
    """It compiles again whenever a change shows that it assumed too much of a slot."""
    table, side = variant.kinds or ([Kind.ANY] * len(layout.table), [Kind.ANY] * len(layout.side))
    kinds = list(table), list(side)
    while True:
        assumed = kinds[0][:], kinds[1][:]
        compiler = GameCompiler(layout, variant, kinds, policies)
        body = compiler.game()
        if kinds == assumed:
            return compiler.module.function(_PARAMETERS, body)


class GameCompiler(ActionCompiler):
    out_when: Formula | None = None
    """The one in force."""
    out_names = Names()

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
        return [*self.module.statements(_START), *self._enter(sorted(self.entries)), *block.code()]

    def _enter(self, numbers: list[int]) -> list[ast.stmt]:
        """Finds the point in `at` by halving."""
        if len(numbers) < 2:
            return [s for n in numbers for s in self.module.statements("if at: entry", entry=self.entries[n])]
        low, high = numbers[: len(numbers) // 2], numbers[len(numbers) // 2 :]
        holes = {"middle": low[-1], "low": self._enter(low), "high": self._enter(high)}
        return self.module.statements("if at <= middle: low\nelse: high", **holes)

    @contextmanager
    def loop(self, block: Block) -> Iterator[Block]:
        """A variable from outside that one pass reads is needed until the loop ends."""
        lowering, body = self.lowering, self.block()
        start = lowering.tick()
        self.loops += 1
        with lowering.inner_scope():
            yield body
        self.loops -= 1
        for variable in lowering.names.frame:
            if variable.last_read > start:
                lowering.read(variable)
        block.loop(body)

    @contextmanager
    def each(
        self, block: Block, items: ast.expr, name: str = "", skips_those_out: bool = False
    ) -> Iterator[Block]:
        """A loop over a tuple. Without a `name`, its items are sides, and each acts in turn."""
        lowering = self.lowering
        with lowering.inner_scope():
            queue = self.assign(block, "", Code(items, Kind.ROLLED))
            position = self.assign(block, "", lowering.constant(0))
            with self.loop(block) as body:
                body.add("if position == len(queue): break", position=position.node, queue=queue.node)
                self._take_next(body, queue, position, name, skips_those_out)
                yield body

    def _take_next(
        self, body: Block, queue: Variable, position: Variable, name: str, skips_those_out: bool
    ) -> None:
        item = self.lowering.declare(name) if name else self.lowering.declare_me()
        holes = {"item": item.node, "queue": queue.node, "position": position.node}
        body.add("item = queue[position]\nposition = position + 1", **holes)
        if skips_those_out and self.out_when:
            body.add("if item not in everyone: continue", everyone=self.lowering.everyone(), **holes)
        if item.row:
            body.add("row = rows[item]", row=item.row, **holes)

    # A rule

    def procedure(self, block: Block, rule: Procedure, is_outermost: bool = False) -> None:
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
        if rule.out_when:
            self.out_when, self.out_names = rule.out_when, lowering.names.copy()
        started = self.assign(block, "", Code(lowering.everyone(), Kind.ROLLED))
        self.is_setting_up |= is_outermost
        self.parts(block, rule.set_up)
        if is_outermost:
            self.is_setting_up = False
            block.add("run.end_set_up()")
        self.test_out(block)
        self.parts(block, rule.play)
        if rule.turn:
            self.turns(block, rule, started, is_outermost)
        self.parts(block, rule.at_the_end)
        self.decide(block, rule, started, is_outermost)
        for name, formula in rule.then.items():
            self.step(block, name, formula, is_told=False)
        self.part(block, rule.closing)

    def turns(self, block: Block, rule: Procedure, started: Variable, is_outermost: bool) -> None:
        lowering = self.lowering
        with lowering.inner_scope():
            order = self.assign(block, "", lowering.constant(()))
            position = self.assign(block, "", lowering.constant(0))
            is_last = rule.last_round_when and self.assign(block, "", lowering.constant(False))
            with self.loop(block) as turn:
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
                self._take_next(turn, order, position, "", skips_those_out=True)
                self._count(turn, TURNS, TURNS_SLOT, is_outermost)
                for part in rule.turn:
                    self.part(turn, part)
                if self.is_counted:
                    turn.add("if counts.on_turn: counts.on_turn(run)")
                if rule.ends_when:
                    turn.add("if ends: break", ends=lowering.condition(rule.ends_when))
                if is_last and rule.last_round_when:
                    holds = lowering.condition(rule.last_round_when)
                    turn.add("if holds: is_last = True", holds=holds, is_last=is_last.node)

    def _count(self, block: Block, name: str, slot: int, is_outermost: bool) -> None:
        """A played rule counts its own turns. They are the game's too, if the game has no others."""
        if not is_outermost:
            block.add("counter = counter + 1", counter=self.lowering.names.named[name].node)
        if is_outermost or not self.plan.procedure.turn:
            counted = "table[slot] = _n = table[slot] + 1\nif _n > last_turn: is_random = False"
            block.add(counted if name == TURNS else "table[slot] += 1", slot=slot)
        if self.is_traced:
            block.add("story.note_state(kind)", kind="step")

    def decide(self, block: Block, rule: Procedure, started: Variable, is_outermost: bool) -> None:
        lowering = self.lowering
        leaders = self.assign(block, "", Code(lowering.everyone(), Kind.ROLLED))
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

    def _rank(self, block: Block, rule: Procedure, leaders: Variable, last: Variable) -> None:
        if rule.side_steps or rule.side_says:
            with self.each(block, leaders.node) as body:
                for name, formula in rule.side_steps.items():
                    self.step(body, name, formula, not rule.side_says, self.layout.side[name])
                self.say(body, rule.side_says)
        for n, ranked in enumerate(rule.rankings):
            holes = {
                "leaders": leaders.node,
                "last": last.node,
                "top": ranking.at_the_top,
                "frame": self.lowering.frame(),
            }
            holes |= {"score": self._score(ranked), "sign": ranked.sign}
            if n == 0:
                block.add("last = last + top(state, frame, leaders, score, -sign)", **holes)
            block.add("leaders = top(state, frame, leaders, score, sign)", **holes)

    # Sides

    def _score(self, ranked: Ranking) -> OfFrame:
        with self.lowering.inner_scope():
            self.lowering.declare_me()
            return self.lowering.function_of(self.lowering.number(ranked.score))

    def who(self, who: Who) -> ast.expr:
        lowering = self.lowering
        if who.ranking:
            holes = {"frame": lowering.frame(), "score": self._score(who.ranking), "sign": who.ranking.sign}
            rank = ranking.in_order if who.takes_all else ranking.at_the_top
            return self.emit(
                "rank(state, frame, everyone, score, sign)", rank=rank, everyone=lowering.everyone(), **holes
            )
        assert who.sides is not None
        if who.goes_round:
            return self.emit("state.round_from(first)", who.sides, first=lowering.value(who.sides).node)
        return lowering.everyone() if str(who.sides) == "everyone" else lowering.sides(who.sides)

    def test_out(self, block: Block) -> None:
        if self.out_when is None:
            return
        lowering = self.lowering
        here, lowering.names = lowering.names, self.out_names.copy()
        frame = lowering.frame()
        lowering.declare_me()
        is_out = lowering.function_of(lowering.condition(self.out_when))
        lowering.names = here
        template = (
            "story.went_out(put_out(state, frame, is_out))"
            if self.is_traced
            else "put_out(state, frame, is_out)"
        )
        block.add(template, put_out=ranking.put_out, frame=frame, is_out=is_out)

    # Parts

    def parts(self, block: Block, parts: Sequence[GamePart]) -> None:
        with self.lowering.inner_scope():
            for part in parts:
                self.part(block, part)

    def part(self, block: Block, part: GamePart) -> None:
        if part.who and part.is_secret:
            self._secret_part(block, part, part.who)
        elif part.who:
            with self.each(block, self.who(part.who), skips_those_out=_is_of_those_in(part.who)) as body:
                self._for_each(body, part)
        else:
            self._for_each(block, part)
        counts_turns = self.out_when is not None and words_in(self.out_when) & {TURNS, ROUNDS}
        if part.moves or part.changes or isinstance(part.play, Played) or part.is_secret or counts_turns:
            self.test_out(block)

    def _for_each(self, block: Block, part: GamePart) -> None:
        if part.each is None:
            self._passes(block, part)
            return
        name, group = part.each
        items = self.emit(
            "as_tuple(members(group))",
            group,
            as_tuple=tuple,
            members=members,
            group=self.lowering.value(group).node,
        )
        with self.each(block, items, name) as body:
            self._passes(body, part)

    def _passes(self, block: Block, part: GamePart) -> None:
        lowering = self.lowering
        is_loop = bool(part.while_ or part.until)
        if not (is_loop or part.when or part.refuses or any(not pick.words for pick in part.choices)):
            self._one_pass(block, part, {}, False)
            return
        # The part may be passed over, so each name that it gives is nothing, or as an earlier part left it.
        kept = {}
        for name in part.names:
            earlier = lowering.names.named.get(name)
            before = lowering.read(earlier).node if earlier else self.module.constant(NOTHING)
            kept[name] = self.assign(
                block,
                name,
                Code(before, Kind.ANY if earlier and earlier.code.kind is Kind.ANY else Kind.ROLLED),
            )
        condition = part.when and lowering.condition(part.when)
        inner = self.block() if condition else block
        with self.loop(inner) if is_loop else self._scoped(inner) as body:
            if part.while_:
                body.add("if not holds: break", holds=lowering.condition(part.while_))
            self._one_pass(body, part, kept, is_loop)
        if condition:
            block.branch(condition, inner)

    @contextmanager
    def _scoped(self, block: Block) -> Iterator[Block]:
        with self.lowering.inner_scope():
            yield block

    def _one_pass(self, block: Block, part: GamePart, kept: Mapping[str, Variable], is_loop: bool) -> None:
        if self.is_counted and part.place:
            block.add("counts.reached[part] += 1", part=part)
        self._choices(block, part, self.offers(part), None, is_loop, lambda body: self._act(body, part, kept))

    def _choices(
        self,
        block: Block,
        part: GamePart,
        offers: Sequence[Offer],
        secret: SecretRound | None,
        is_loop: bool,
        rest: _Body,
    ) -> None:
        if not offers:
            rest(block)
            return
        has_options, taking = self.choose(block, part, offers[0], secret)
        self._choices(taking, part, offers[1:], secret, is_loop, rest)
        if has_options:
            otherwise = self.block()
            if self.is_counted:
                otherwise.add("counts.no_move[part] += 1", part=part)
            otherwise.add("break" if is_loop else "pass")
            block.branch(has_options, taking, otherwise)

    def _act(self, block: Block, part: GamePart, kept: Mapping[str, Variable]) -> None:
        lowering = self.lowering
        for name, formula in part.steps.items():
            self.step(block, name, formula, part.says is None)
        self.moves_and_changes(block, part.moves, part.changes, part.says is None)
        self.say(block, part.says)
        if isinstance(part.play, Played):
            self._play_rule(block, part.play)
        elif isinstance(part.play, Effects):
            self._play_effect(block, part.play)
        own = {name: lowering.names.named[name] for name in kept}
        with lowering.inner_scope():
            for inner in part.play if isinstance(part.play, tuple) else ():
                self.part(block, inner)
            for name, variable in kept.items():
                lowering.copies.append((variable, own[name], lowering.tick()))
                block.add("kept = value", kept=variable.node, value=own[name].node)
            if part.until:
                block.add("if holds: break", holds=lowering.condition(part.until))

    def _secret_part(self, block: Block, part: GamePart, who: Who) -> None:
        """The choices are kept in the frame until all have chosen, so nothing can read one early."""
        lowering, slots = self.lowering, tuple(self.layout.side[pick.name] for pick in part.choices)
        with lowering.inner_scope():
            chosen = self.assign(block, "", lowering.constant(()))

            def keep(body: Block) -> None:
                options = [lowering.read(lowering.names.named[pick.name]).node for pick in part.choices]
                body.add(
                    "chosen = (*chosen, (me, *options))", chosen=chosen.node, me=lowering.me, options=options
                )

            with self.each(block, self.who(who)) as body:
                index = lowering.names.frame.index(chosen)
                condition = part.when and lowering.condition(part.when)
                inner = self.block() if condition else body
                if self.is_counted:
                    inner.add("counts.reached[part] += 1", part=part)
                self._choices(
                    inner, part, self.offers(part), SecretRound(index + 1, index + 2, index), False, keep
                )
                if condition:
                    body.branch(condition, inner)
            for slot in slots:
                self.loosen(True, slot, Kind.ROLLED)
            sides = self.emit(
                "reveal(run, part, slots, chosen)", reveal=_reveal, part=part, slots=slots, chosen=chosen.node
            )
            with self.each(block, sides) as body:
                for pick in part.choices:
                    lowering.names.named.pop(pick.name, None)
                self._act(body, part, {})
        for pick in part.choices:
            lowering.names.named.pop(pick.name, None)

    def _play_rule(self, block: Block, played: Played) -> None:
        lowering, rule = self.lowering, played.procedure
        with lowering.inner_scope():
            given = {
                name: self.assign(block, "", Code(lowering.passed(value).node))
                for name, value in played.given.items()
            }
            has_own_sides = bool(rule.out_when or played.between)
            everyone = has_own_sides and self.assign(block, "", Code(lowering.everyone(), Kind.ROLLED))
            if played.between:
                block.add("table[slot] = sides", slot=EVERYONE_SLOT, sides=lowering.sides(played.between))
            outer = self.out_when, self.out_names
            self.out_when = None if has_own_sides else self.out_when
            lowering.names.named = dict(given)
            self.procedure(block, rule)
            self.out_when, self.out_names = outer
            if everyone:
                block.add("table[slot] = sides", slot=EVERYONE_SLOT, sides=everyone.node)
            results = {name: lowering.read(lowering.names.named[name]) for name in played.results}
        for name, code in results.items():
            self.assign(block, name, code)
        if played.returned:
            with lowering.inner_scope():
                for name, variable in given.items():
                    self.assign(block, f"passed {name}", variable.code)
                self.moves_and_changes(block, (), played.returned, is_told=False)

    def _play_effect(self, block: Block, effects: Effects) -> None:
        lowering = self.lowering
        numbers = {face: n for n, face in enumerate(effects.parts, 1)}
        found = self.emit(
            "number_of(card, numbers)",
            effects.card,
            number_of=_effect_number,
            card=lowering.value(effects.card).node,
            numbers=numbers,
        )
        with lowering.inner_scope():
            number = self.assign(block, "", Code(found, Kind.NUMBER))
            for n, parts in enumerate(effects.parts.values(), 1):
                body = self.block()
                if parts is None:
                    body.add("too_deep()", effects.card, too_deep=_too_deep)
                self.parts(body, parts or ())
                block.branch(self.emit("number == n", number=number.node, n=n), body)


def _is_of_those_in(who: Who) -> bool:
    """A side that is named outright acts even when it is out."""
    return who.sides is None or who.goes_round or str(who.sides) in ("everyone", "others")


def _paired(names: Sequence[str], values: Sequence[Any]) -> dict[str, Any]:
    return dict(zip(names, values, strict=True))


def _not_in(sides: Sequence[Side], these: Sequence[Side]) -> tuple[Side, ...]:
    return () if sides is these else tuple(side for side in sides if side not in these)


def _refuse(state: State, first_reason: OfFrame, reach: Reach, frame: Frame) -> None:
    reason: Line | None = first_reason(state, frame)
    if reason:
        moment = GameMoment.at(state, reach, frame)
        raise refusal(reason.sentence(moment, moment.me), reason.template)


def _reveal(run: Any, part: GamePart, slots: Sequence[int], chosen: Sequence[Frame]) -> tuple[Side, ...]:
    """Gives each side its secret choices, or nothing if it made none. Returns those that chose."""
    made = {side: options for side, *options in chosen}
    sides = [side for side in run.sides if side not in made]
    for side, options in (*((side, [NOTHING] * len(slots)) for side in sides), *made.items()):
        for pick, slot, option in zip(part.choices, slots, options, strict=True):
            run.state.rows[side][slot] = option
            if run.story and side in made:
                run.story.reveal(pick, side, option)
                if part.says is None and not (pick.source and part.moves):
                    run.story.say_chosen(side, option)
    return tuple(made)


def _effect_number(value: Any, numbers: Mapping[PrintedCard, int]) -> int:
    card = single(value)
    if card != () and not isinstance(card, PrintedCard):
        raise RuleError(
            f'expected one printed card, found "{written(value)}"', hint="play several with `for each`"
        )
    return numbers.get(card, 0)


def _too_deep() -> NoReturn:
    raise RuleError(f"effects that play effects pass the limit of {limits.EFFECTS_IN_A_CHAIN} here")
