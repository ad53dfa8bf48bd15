"""Compiles a whole game's parts: who does each, and when and how often. actions.py compiles one pass."""

from __future__ import annotations

import ast
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NoReturn

from ...components.printed import PrintedCard
from ...formulas.functions import members
from ...formulas.lowering import Code, KnownType
from ...formulas.syntax import Formula
from ...formulas.values import single
from ...runtime.trace import Side, written
from ...source import limits
from ...source.errors import RuleError
from . import ranking
from .actions import ActionCompiler
from .blocks import CodeBlock
from .layout import NOTHING
from .lowering import Names, Variable
from .offers import Frame, Offer, OfFrame
from .plan import ROUNDS, TURNS, Effects, GamePart, Played, Ranking, Who, words_in
from .points import SecretRound

_Body = Callable[[CodeBlock], None]


class PartCompiler(ActionCompiler, ABC):
    out_when: Formula | None = None
    """The one in force."""
    out_names = Names()

    @abstractmethod
    def play_rule(self, block: CodeBlock, played: Played) -> None:
        """Leaves the rule's results in scope."""

    @contextmanager
    def loop(self, block: CodeBlock, end: Formula | None = None) -> Iterator[CodeBlock]:
        """A variable from outside that one pass reads is needed until the loop ends.

        `end` is the formula that should end it, which a story names if the game is called off.
        """
        lowering, body = self.lowering, self.block()
        if end and self.is_traced:
            block.add("story.passes[end] = 0", end=end)
            body.add("story.passes[end] += 1", end=end)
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
        self, block: CodeBlock, items: ast.expr, name: str = "", skips_those_out: bool = False
    ) -> Iterator[CodeBlock]:
        """A loop over a tuple. Without a `name`, its items are sides, and each acts in turn."""
        lowering = self.lowering
        with lowering.inner_scope():
            queue = self.assign(block, "", Code(items, KnownType.ROLLED))
            position = self.assign(block, "", lowering.constant(0))
            with self.loop(block) as body:
                body.add("if position == len(queue): break", position=position.node, queue=queue.node)
                self.take_next(body, queue, position, name, skips_those_out)
                yield body

    def take_next(
        self, body: CodeBlock, queue: Variable, position: Variable, name: str, skips_those_out: bool
    ) -> None:
        item = self.lowering.declare(name) if name else self.lowering.declare_me()
        holes = {"item": item.node, "queue": queue.node, "position": position.node}
        body.add("item = queue[position]\nposition = position + 1", **holes)
        if skips_those_out and self.out_when:
            body.add("if item not in everyone: continue", everyone=self.lowering.everyone(), **holes)
        if item.row:
            body.add("row = rows[item]", row=item.row, **holes)

    # Sides

    def score(self, ranked: Ranking) -> OfFrame:
        with self.lowering.inner_scope():
            self.lowering.declare_me()
            return self.lowering.function_of(self.lowering.number(ranked.score))

    def who(self, who: Who) -> ast.expr:
        lowering = self.lowering
        if who.ranking:
            holes = {"frame": lowering.frame(), "score": self.score(who.ranking), "sign": who.ranking.sign}
            rank = ranking.in_order if who.takes_all else ranking.at_the_top
            return self.emit(
                "rank(state, frame, everyone, score, sign)", rank=rank, everyone=lowering.everyone(), **holes
            )
        assert who.sides is not None
        if who.goes_round:
            return self.emit("state.round_from(first)", who.sides, first=lowering.value(who.sides).node)
        return lowering.everyone() if str(who.sides) == "everyone" else lowering.sides(who.sides)

    def test_out(self, block: CodeBlock) -> None:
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

    def parts(self, block: CodeBlock, parts: Sequence[GamePart]) -> None:
        with self.lowering.inner_scope():
            for part in parts:
                self.part(block, part)

    def part(self, block: CodeBlock, part: GamePart) -> None:
        if part.who and part.is_secret:
            self._secret_part(block, part, part.who)
        elif part.who:
            with self.each(block, self.who(part.who), skips_those_out=_is_of_those_in(part.who)) as body:
                self._for_each(body, part)
        else:
            self._for_each(block, part)
        counts_turns = self.out_when is not None and words_in(self.out_when) & {TURNS, ROUNDS}
        if part.moves or part.changes or part.played or part.is_secret or counts_turns:
            self.test_out(block)

    def _for_each(self, block: CodeBlock, part: GamePart) -> None:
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

    def _passes(self, block: CodeBlock, part: GamePart) -> None:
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
                Code(
                    before,
                    KnownType.ANY if earlier and earlier.code.kind is KnownType.ANY else KnownType.ROLLED,
                ),
            )
            self.keep_working(block, kept[name], self.working_of(earlier))
        condition = part.when and lowering.condition(part.when)
        inner = self.block() if condition else block
        with self.loop(inner, part.while_ or part.until) if is_loop else self._scoped(inner) as body:
            if part.while_:
                body.add("if not holds: break", holds=lowering.condition(part.while_))
            self._one_pass(body, part, kept, is_loop)
        if condition:
            block.branch(condition, inner)

    @contextmanager
    def _scoped(self, block: CodeBlock) -> Iterator[CodeBlock]:
        with self.lowering.inner_scope():
            yield block

    def _one_pass(
        self, block: CodeBlock, part: GamePart, kept: Mapping[str, Variable], is_loop: bool
    ) -> None:
        if self.is_counted and part.place:
            block.add("counts.reached[part] += 1", part=part)
        self._choices(block, part, self.offers(part), None, is_loop, lambda body: self._act(body, part, kept))

    def _choices(
        self,
        block: CodeBlock,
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

    def _act(self, block: CodeBlock, part: GamePart, kept: Mapping[str, Variable]) -> None:
        lowering = self.lowering
        for name, formula in part.steps.items():
            if played := part.calls.get(name):
                outer, self.caller = self.caller, self.caller or name
                self.play_rule(block, played)
                self.caller = outer
            self.step(block, name, formula, part.says is None)
        self.moves_and_changes(block, part.moves, part.changes, part.says is None)
        self.say(block, part.says)
        if isinstance(part.play, Played):
            self.play_rule(block, part.play)
        elif isinstance(part.play, Effects):
            self._play_effect(block, part.play)
        own = {name: lowering.names.named[name] for name in kept}
        with lowering.inner_scope():
            for inner in part.play if isinstance(part.play, tuple) else ():
                self.part(block, inner)
            for name, variable in kept.items():
                lowering.copies.append((variable, own[name], lowering.tick()))
                block.add("kept = value", kept=variable.node, value=own[name].node)
                self.keep_working(block, variable, self.working_of(own[name]))
            if part.until:
                block.add("if holds: break", holds=lowering.condition(part.until))

    def _secret_part(self, block: CodeBlock, part: GamePart, who: Who) -> None:
        """The choices are kept in the frame until all have chosen, so nothing can read one early."""
        lowering, slots = self.lowering, tuple(self.layout.side[pick.name] for pick in part.choices)
        with lowering.inner_scope():
            chosen = self.assign(block, "", lowering.constant(()))

            def keep(body: CodeBlock) -> None:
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
                self.loosen(True, slot, KnownType.ROLLED)
            sides = self.emit(
                "reveal(run, part, slots, chosen)", reveal=_reveal, part=part, slots=slots, chosen=chosen.node
            )
            with self.each(block, sides) as body:
                for pick in part.choices:
                    lowering.names.named.pop(pick.name, None)
                self._act(body, part, {})
        for pick in part.choices:
            lowering.names.named.pop(pick.name, None)

    def _play_effect(self, block: CodeBlock, effects: Effects) -> None:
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
            number = self.assign(block, "", Code(found, KnownType.NUMBER))
            for n, parts in enumerate(effects.parts.values(), 1):
                body = self.block()
                if parts is None:
                    body.add("too_deep()", effects.card, too_deep=_too_deep)
                self.parts(body, parts or ())
                block.branch(self.emit("number == n", number=number.node, n=n), body)


def _is_of_those_in(who: Who) -> bool:
    """A side that is named outright acts even when it is out."""
    return who.sides is None or who.goes_round or str(who.sides) in ("everyone", "others")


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
