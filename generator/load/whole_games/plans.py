"""From a whole game's words to its plan, with the rules and card effects that it plays written out."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping

from msgspec.structs import replace

from ....engine.components.printed import PrintedCard
from ....engine.formulas.syntax import Attribute, Call, Formula, Name
from ....engine.procedures.game import GameRule
from ....engine.procedures.game.plan import (
    ROUNDS,
    TURNS,
    VERDICT,
    Assignment,
    Effects,
    GamePart,
    GamePlan,
    Played,
    Procedure,
    Ranking,
)
from ....engine.procedures.plan import Line, OnTie
from ....engine.runtime.rulebook import Rulebook
from ....engine.source import limits
from ....engine.source.entries import Entry
from ....engine.source.errors import RuleError, did_you_mean
from ....engine.source.normalise import folded, name_of
from ....engine.source.places import Text
from ...common.problems import Problems
from ...model.rules import PartText, RuleText
from ..calls import call_to_play
from ..plans import givens_in
from .cells import parts_in
from .parts import PartReader
from .phrases import read_ranking
from .secrecy import Local


class GameLoader(PartReader):
    """Loads one rule. `above` are the rules that it may play."""

    def __init__(
        self, book: Rulebook, problems: Problems, named_sides: Collection[str], above: Mapping[str, RuleText]
    ) -> None:
        super().__init__(book, problems, named_sides)
        self.above = above
        self.played: set[str] = set()
        self._effects_open = 0

    def rule(self, text: RuleText) -> GameRule:
        procedure = self._procedure(text)
        sides, hidden = frozenset(self.named_sides), frozenset(self.hidden_formulas)
        plan = GamePlan(self.table, self.each_side, self.needs_sides, procedure, sides, hidden)
        return GameRule(self.book, plan, self.labels)

    # A rule

    def _procedure(self, text: RuleText) -> Procedure:
        self.declare_state(text, self.table, self.scope.named)
        if text.each_side:
            self.needs_sides = True
            with self._inner(acts=True):
                self.declare_state(text.each_side, self.each_side)
        refuses = self._reasons(text.refuses)
        steps, calls = self._steps_and_calls(text.steps)
        opening = GamePart(steps=steps, calls=calls, says=None if text.says == "" else ())
        out_when = text.out_when and self._for_each_side(text.out_when)
        set_up, play = self._list(text.set_up), self._list(text.play)
        order = self._who(text.turn_order) if text.turn_order else None
        with self._inner(acts=True, loops=bool(text.on_your_turn), at=text):
            turn = self._parts_here(text.on_your_turn)
            ends, last_round = (
                words and self.quiet(words) for words in (text.ends_when, text.last_round_when)
            )
        at_the_end = self._list(text.at_the_end)
        side_steps = self._side_steps(text)
        winner, rankings, on_tie = self._winner(text, side_steps)
        self.scope.named |= {name: Local(is_side=name != "tie") for name in VERDICT}
        then, _ = self._steps_and_calls(text.then, may_play=False)
        side_says, says = self._last_lines(text)
        closing = GamePart(changes=tuple(self._changes(text.changes)), says=says)
        early = (
            opening,
            refuses,
            set_up,
            play,
            turn,
            order,
            ends or None,
            last_round or None,
            out_when or None,
        )
        return Procedure(*early, at_the_end, side_steps, side_says, winner, rankings, on_tie, then, closing)

    def _side_steps(self, text: RuleText) -> dict[str, Formula]:
        steps = {}
        with self._inner(acts=True, loops=2 if text.each_side and text.each_side.steps else 0, at=text):
            for key, entry in text.each_side.steps.items() if text.each_side else ():
                formula = self.step(entry)
                with self.problems.gather():
                    steps[self._keep_for_each_side(key, self.local(formula))] = formula
        return steps

    def _winner(
        self, text: RuleText, side_steps: Collection[str]
    ) -> tuple[Formula | None, tuple[Ranking, ...], OnTie]:
        first = text.winner and read_ranking(text.winner, self._for_each_side)
        rankings, on_tie = [first] if first else [], OnTie.NO_WINNER
        for words in text.on_tie:
            with self.problems.gather():
                if not first:
                    raise RuleError(
                        '"on tie" needs a `winner` with the highest or lowest of something', words
                    )
                if ranking := read_ranking(words, self._for_each_side):
                    rankings.append(ranking)
                elif (on_tie := OnTie.read(words)) is OnTie.ROLL_AGAIN and not side_steps:
                    raise RuleError("there is nothing to roll again", words, "give `each side` some `steps`")
        return self.quiet(text.winner) if text.winner and not first else None, tuple(rankings), on_tie

    def _last_lines(self, text: RuleText) -> tuple[tuple[Line, ...], tuple[Line, ...] | None]:
        """Those that name what a side has are said for each side, as in a contest."""
        if text.says == "":
            return (), None
        if self.scope.actor and not text.each_side:
            return (), tuple(self.lines(text.says, {}))
        with self._inner(acts=bool(text.each_side)):
            lines = list(self.lines(text.says, {"side": None} if text.each_side else {}))
        own = [
            line for line in lines if line.names & {"side", "me", *self.each_side.names} - {*self.scope.named}
        ]
        return tuple(own), tuple(line for line in lines if line not in own)

    # What a part plays

    def _play(self, words: Text, text: PartText) -> Played | Effects:
        if (name := name_of(words)) in self.above:
            return self._played(name, words, text)
        faults = len(self.problems)
        formula = self.quiet(words) if "." in words else None
        if formula and len(self.problems) > faults:
            return Effects(formula, {})
        if not isinstance(formula, Attribute) or text.given or text.between:
            hint = did_you_mean(name, self.above) or "it must be written above this one"
            if self._effects_open:
                hint = "an effect is a rule's name, or a part, such as: moves: draw(2, deck) to hand"
            raise RuleError(f'there is no rule "{words}" above this one', words, hint)
        return Effects(formula.owner, self._effects(formula.name))

    def _played(self, name: str, words: Text, text: PartText) -> Played:
        if self.above[name].python is not None:
            raise RuleError("a part cannot play a rule that is written in Python", words)
        inputs = self._inputs_of(name)
        for key in text.given:
            if name_of(key) not in inputs:
                raise RuleError(f'"{words}" has no given "{key}"', key, did_you_mean(key, inputs))
        given = {name_of(key): self.passed(value) for key, value in text.given.items()}
        played, results = self._written_out(name, given, self.quiet(text.between) if text.between else None)
        self.scope.named |= results
        return played

    def _call(self, entry: Entry) -> tuple[Played, Formula, Local] | None:
        """The arguments are the rule's givens in order, and after those the sides that take part."""
        in_yaml = [name for name, text in self.above.items() if text.python is None]
        passed = (name for name, local in self.scope.named.items() if local.is_passed)
        changeable = {*self.table.given, *self.each_side.given, *passed}
        if not (found := call_to_play(entry, self.book, in_yaml, changeable)):
            return None
        call, wanted = found
        inputs, arguments = self._inputs_of(call.function), [self.passed(one.text) for one in call.arguments]
        sides = Call(call.text, "list", tuple(arguments[len(inputs) :]))
        given = dict(zip(inputs, arguments, strict=False))
        played, results = self._written_out(call.function, given, sides if sides.arguments else None)
        if sides.arguments and not self.needs_sides:
            hint = f"write {call.function}({', '.join(inputs)})"
            raise RuleError(f"{call.function} has too many arguments", call, hint)
        if wanted not in results:
            raise RuleError(f'"{call}" has no "{wanted}"', entry, did_you_mean(wanted, results))
        # No formula can write this name, so the rule's steps hide none of the caller's.
        names = {f"result of {call.function}": wanted} | {name: name for name in VERDICT if name in results}
        self.scope.named |= {name: results[own] for name, own in names.items()}
        result = Name(call.text, next(iter(names)))
        return replace(played, results=names), result, self.step_local(result)

    def _inputs_of(self, rule: str) -> list[str]:
        return [name_of(key) for key, _ in givens_in(self.above[rule].given, Problems())]

    def _written_out(
        self, name: str, given: Mapping[str, Formula], between: Formula | None
    ) -> tuple[Played, dict[str, Local]]:
        """A rule above as it is played here, and its results."""
        rule, above = self.above[name], self.above
        self.played.add(name)
        passed = {
            key: replace(self.step_local(value), labels=None, is_passed=True) for key, value in given.items()
        }
        with self._inner():
            self.scope.named = passed | ({TURNS: Local(), ROUNDS: Local()} if rule.on_your_turn else {})
            self.above = dict(list(above.items())[: list(above).index(name)])
            try:
                procedure = self._procedure(rule)
            finally:
                self.above = above
            names = [*procedure.opening.steps, *(VERDICT if procedure.has_winner else ()), *procedure.then]
            results = {name: self.scope.named[name] for name in names}
        returned = tuple(self._returned(procedure, given))
        return Played(procedure, given, between, {name: name for name in names}, returned), results

    def _returned(self, procedure: Procedure, given: Mapping[str, Formula]) -> Iterator[Assignment]:
        """A passed given that the rule changes must have been passed as one of the caller's own."""
        changes = (
            change for outer in procedure.outer_parts for part in outer.walk() for change in part.changes
        )
        for name in dict.fromkeys(change.name for change in changes if change.owner is None):
            if name in given:
                try:
                    owner, target = self._given_named(given[name].text)
                except RuleError:
                    hint = "pass one of the game's givens, which then takes the new value"
                    raise RuleError(
                        f'the rule changes "{name}", and that would be lost', given[name], hint
                    ) from None
                yield Assignment(owner, target, Name(given[name].text, f"passed {name}"))

    def _effects(self, column: str) -> dict[PrintedCard, tuple[GamePart, ...] | None]:
        effects: dict[PrintedCard, tuple[GamePart, ...] | None] = {}
        self._effects_open += 1
        for card in self.printed_cards:
            with self.problems.gather():
                texts = parts_in(card.columns.get(folded(column), ""))
                if self._effects_open > limits.EFFECTS_IN_A_CHAIN and texts:
                    effects[card] = None
                elif texts:
                    effects[card] = self._list(texts)
        self._effects_open -= 1
        return effects
