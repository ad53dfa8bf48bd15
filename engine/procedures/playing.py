"""The scope in which a YAML rule's steps are rolled, noted and told."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from ..components.cards import Cards, card_words
from ..components.decks import deal_named
from ..components.dice import Die, Pool
from ..formulas.evaluate import evaluate, to_pass_on
from ..formulas.literals import read_value
from ..formulas.scope import Scope
from ..formulas.syntax import Call, Dice, Formula
from ..runtime import script
from ..runtime.given import missing
from ..runtime.scene import Scene
from ..runtime.trace import CHANGE, GIVEN, NOBODY, STEP, Note, Sentence, Side, Unknown, refusal
from ..source.entries import Entry, Fields
from ..source.errors import RuleError, Unscripted, did_you_mean
from .plan import Line

Parts = Mapping[Formula, Any] | None


class Playing(Scope):
    """The names of one side, or those that all share."""

    names: dict[str, Any]

    def __init__(self, scene: Scene, side: str = "", names: dict[str, Any] | None = None, caller: str = ""):
        super().__init__(scene.book, names)
        self.scene, self.side = scene, side
        self.caller = caller
        """The outer step, when this rule is a step of another. It scripts every roll."""
        self.step = caller
        self.sides: Mapping[str, Playing] = {}
        self.varies = False
        """Whether anything so far could have come out otherwise."""
        self.has_asked = False
        """Whether it has asked for dice, cards or another rule at all."""

    def take_givens(
        self, defaults: Mapping[str, Formula | None], passed: Mapping[str, Any] | None = None
    ) -> None:
        """From `passed`, the example, an earlier beat or the default, whichever has one first."""
        scene = self.scene
        kept = scene.state.setdefault("givens", {})
        for name, default in defaults.items():
            if passed and name in passed:
                self.set(name, passed[name], GIVEN)
                continue
            key = self.side, name
            entry = (scene.given.stated if key in kept else scene.given.get)(name, self.side)
            if entry is not None:
                kept[key] = self._read_given(entry)
            if key in kept:
                self.set(name, kept[key], GIVEN)
            elif default is not None:
                self.set(name, to_pass_on(default, self), GIVEN)
            elif scene.chance is None:
                self.set(name, Unknown(missing(name, self.side)), GIVEN)
            else:
                raise missing(name, self.side, scene.given.written)

    def _read_given(self, entry: Entry) -> Any:
        value = read_value(entry)
        if isinstance(value, Cards) and value:
            for words in card_words(entry):
                deal_named(self.pile(), words)
            self.scene.show(value, self.side)
        return value

    def set(
        self, name: str, value: Any, kind: str = STEP, formula: Formula | None = None, parts: Parts = None
    ) -> None:
        self.names[name] = value
        trace = self.scene.trace
        if self.scene.narrated:
            name = f"{self.caller}.{name}" if self.caller else name
            trace.events.append(Note(name, value, self.side, kind, formula, parts or {}))
        elif self.caller:
            return
        trace.latest[self.side, name] = value

    def change(self, name: str, value: Any, formula: Formula | None = None, parts: Parts = None) -> None:
        self.scene.state.setdefault("givens", {})[self.side, name] = value
        self.set(name, value, CHANGE, formula, parts)

    def take_steps(self, steps: Mapping[str, Formula]) -> None:
        if self.caller:
            for name, formula in steps.items():
                self.parts = {} if self.scene.narrated else None
                self.set(name, evaluate(formula, self), STEP, formula, self.parts)
            return
        self.scene.given.expect(steps, self.side)
        for name, formula in steps.items():
            self.step = name
            if (result := self._scripted_result(formula)) is None:
                self.set(name, self.value_of(formula), STEP, formula, self.parts)
            else:
                self.set(name, result, STEP, formula)

    def value_of(self, formula: Formula) -> Any:
        """In a narrated run, `parts` then holds its working."""
        self.parts = {} if self.scene.narrated else None
        try:
            return evaluate(formula, self)
        except Unscripted as error:
            if self.scene.chance is not None:
                raise
            return Unknown(error)

    def _scripted_result(self, formula: Formula) -> int | None:
        pieces = self.scene.given.script(self.step, self.side, script.pieces)
        if not pieces or not (stated := whole_result(formula, pieces[0])):
            return None
        result, value = stated
        written = pieces.popleft()
        if self.book.can_come_to and not self.book.can_come_to(formula, self, value):
            raise RuleError(f"{formula} cannot come to {value}", written.need(result))
        self.varies = True
        return value

    def tell(self, lines: Iterable[Line]) -> None:
        if self.scene.narrated:
            self.scene.trace.events += self._sentences(lines)

    def refuse(self, reasons: Iterable[Line]) -> None:
        """Raises the first reason that holds, of those whose givens are all in this scope."""
        for reason in reasons:
            if reason.names <= {"side", *self.known()}:
                for sentence in self._sentences([reason]):
                    raise refusal(sentence, self.scene.given.written)

    def _sentences(self, lines: Iterable[Line]) -> Iterator[Sentence]:
        """Each line whose condition holds, and whose every value is known."""
        quiet = _Quiet(self)
        for line in lines:
            with suppress(Unscripted):
                if line.holds(quiet):
                    yield line.sentence(quiet, self.side)

    def pile(self, bag: str = "") -> list[Any]:
        """What is left to draw. It is not refilled between beats."""
        piles: dict[str, list[Any]] = self.scene.state.setdefault("piles", {})
        if bag not in piles:
            if bag and bag not in self.book.bags:
                raise RuleError(f'the game has no bag "{bag}"', hint=did_you_mean(bag, self.book.bags))
            piles[bag] = list(self.book.bags[bag] if bag else self.book.deck.cards)
        return piles[bag]

    def of_side(self, side: str, name: str) -> Any:
        if side == NOBODY:
            raise nobody_won()
        if side in self.sides and name in self.sides[side].names:
            return self.sides[side].names[name]
        return super().of_side(side, name)

    def roll(self, die: Die, count: int) -> Pool:
        pool, self.has_asked = self.scene.roll(self.step, die, count, self.side), True
        if count:
            self.varies |= die.highest > die.lowest
            self.scene.show(pool, self.side)
        return pool

    def draw(self, count: int, bag: str = "") -> Sequence[Any]:
        drawn, self.has_asked = self.scene.draw(self.step, self.pile(bag), count, self.side), True
        if count:
            self.varies = True
            self.scene.show(tuple(drawn) if bag else Cards(drawn), self.side)
        return drawn

    def call(self, rule: str, given: Mapping[str, Any]) -> Mapping[str, Any]:
        self.varies = self.has_asked = True
        return self.scene.call(rule, self.step, self.side, **given)


def whole_result(formula: Formula, piece: Any) -> tuple[str, int] | None:
    """`{total: 17}` for `d20 + 5` is the whole step's result; for plain dice it describes the pool."""
    function = formula.function if isinstance(formula, Call) else ""
    if not isinstance(piece, Fields) or isinstance(formula, Dice) or function == "roll":
        return None
    result, value = script.read_result(piece)
    return (result, value) if result in ("total", function) else None


def nobody_won() -> RuleError:
    return RuleError("nobody won, so there is no winner or loser to ask", hint="write `… if not tie else …`")


class _Quiet(Scope):
    """For sentences, which can read a run but not add to it."""

    def __init__(self, playing: Playing) -> None:
        super().__init__(playing.book, {"side": Side(playing.side), **playing.names})
        self.playing = playing

    def of_side(self, side: str, name: str) -> Any:
        return self.playing.of_side(side, name)
