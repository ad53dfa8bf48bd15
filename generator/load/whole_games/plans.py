"""From a whole game's words to its plan, with the rules and card effects that it plays written out."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import count

from ....engine.components.printed import PrintedCard
from ....engine.formulas.parser import check_name
from ....engine.formulas.syntax import Attribute, Formula, Name
from ....engine.procedures.game import GameRule
from ....engine.procedures.game.plan import (
    EVERYONE,
    OTHERS,
    ROUNDS,
    TURNS,
    VERDICT,
    Assignment,
    Effects,
    Facing,
    GamePart,
    GamePlan,
    Move,
    Pick,
    Played,
    Procedure,
    Ranking,
    Verb,
    Who,
)
from ....engine.procedures.plan import Line, OnTie
from ....engine.runtime.rulebook import Rulebook
from ....engine.source import limits
from ....engine.source.entries import Entry, Fields
from ....engine.source.errors import RuleError, did_you_mean
from ....engine.source.normalise import folded, name_of
from ....engine.source.places import Text
from ...common.problems import Problems
from ...model.rules import PartText, RuleText
from ..plans import givens_in
from .cells import parts_in
from .formulas import RESERVED, GameFormulas
from .phrases import read_move, read_pick, read_ranking, read_who
from .secrecy import InScope, Local


class GameLoader(GameFormulas):
    """Loads one rule. `above` are the rules that it may play."""

    def __init__(
        self, book: Rulebook, problems: Problems, named_sides: Collection[str], above: Mapping[str, RuleText]
    ) -> None:
        super().__init__(book, problems, named_sides)
        self.above = above
        self.played: set[str] = set()
        self.choices: list[tuple[Pick, InScope]] = []
        """Each choice, with what is in scope for a policy that makes it."""
        self._actors, self._parts, self._effects_open = count(1), 0, 0

    def rule(self, text: RuleText) -> GameRule:
        procedure = self._procedure(text)
        plan = GamePlan(self.table, self.each_side, self.needs_sides, procedure, frozenset(self.named_sides))
        return GameRule(self.book, plan, self.labels)

    @contextmanager
    def _inner(self, *, acts: bool = False, loops: int = 0, at: object = None) -> Iterator[None]:
        outer, self.scope = self.scope, self.scope.copy()
        try:
            self.scope.actor = next(self._actors) if acts else outer.actor
            self.scope.loops += loops
            if self.scope.loops > limits.LOOPS_IN_A_GAME:
                message = f"parts that repeat are nested past the limit of {limits.LOOPS_IN_A_GAME} here"
                raise RuleError(message, at)
            yield
        finally:
            self.scope = outer

    # A rule

    def _procedure(self, text: RuleText) -> Procedure:
        self.declare_state(text, self.table, self.scope.named)
        if text.each_side:
            self.needs_sides = True
            with self._inner(acts=True):
                self.declare_state(text.each_side, self.each_side)
        refuses = self._reasons(text.refuses)
        opening = GamePart(steps=self._steps(text.steps), says=None if text.says == "" else ())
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
        then = self._steps(text.then)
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

    def _keep_for_each_side(self, key: str, local: Local) -> str:
        name = self._local_name(key, local)
        self.each_side.kept[name] = None
        self.scope.named.pop(name, None)
        return name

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

    def _for_each_side(self, text: Text) -> Formula:
        self.needs_sides = True
        with self._inner(acts=True):
            return self.quiet(text)

    def _who(self, text: Text) -> Who:
        self.needs_sides = True
        return read_who(text, self.quiet, self._for_each_side)

    # Parts

    def _list(self, texts: Sequence[PartText]) -> tuple[GamePart, ...]:
        with self._inner():
            return self._parts_here(texts)

    def _parts_here(self, texts: Sequence[PartText]) -> tuple[GamePart, ...]:
        parts = []
        for text in texts:
            self._parts += 1
            if self._parts > limits.PARTS_IN_A_GAME:
                message = f"written out, this game passes the limit of {limits.PARTS_IN_A_GAME:,} parts"
                raise TooManyParts(RuleError(message, text))
            with self.problems.gather(text):
                parts.append(self._part(text))
        return tuple(parts)

    def _part(self, text: PartText) -> GamePart:
        who = self._who(text.who) if text.who else None
        loops = bool(who) + bool(text.for_each) + bool(text.while_ or text.until)
        with self._inner(acts=bool(who), loops=loops, at=text):
            part = self._inside(text, who)
            inner = self.scope.named
        if not (who or part.each):
            self.scope.named |= {
                name: inner[name] for name in (*part.names, *self.scope.named) if name in inner
            }
        for pick in part.choices if part.is_secret else ():
            self.scope.named.pop(pick.name, None)
        return part

    def _inside(self, text: PartText, who: Who | None) -> GamePart:
        each = None
        for key, words in text.for_each.items():
            group = self.quiet(words)
            each = self._name(key, self.local(group)), group
        when, while_ = (self.quiet(words) if words else None for words in (text.when, text.while_))
        choices = tuple(self._pick(key, entry) for key, entry in text.choose.items())
        refuses = self._reasons(text.refuses)
        for pick in choices if text.secretly else ():
            local = self.scope.named[pick.name]
            self.secrecy.secret_cards |= {pick.name} if local.seen_by is not None else set()
            self._keep_for_each_side(pick.name, local)
        steps = self._steps(text.steps)
        moves = tuple(self._moves(text.moves))
        changes = tuple(self._changes(text.changes))
        says = (
            None
            if text.says == ""
            else tuple(self.lines(text.says, {"side": None} if self.scope.actor else {}))
        )
        play: tuple[GamePart, ...] | Played | Effects = self._play(text.played, text) if text.played else ()
        with self._inner():
            play = play or self._parts_here(text.play)
            until = self.quiet(text.until) if text.until else None
        acts = (choices, text.secretly, refuses, steps, moves, changes, says, play, until)
        return GamePart(text.place, who, each, when, while_, *acts)

    def _local_name(self, key: str, local: Local) -> str:
        name = check_name(key)
        state = [name for own in (self.table, self.each_side) for name in (*own.given, *own.piles)]
        if name in (*state, *RESERVED):
            hint = "give a step or a choice its own name, and use `changes` to change a given"
            raise RuleError(f'this rule already has a "{name}"', key, hint)
        if local.labels:
            self.labels[name] = tuple(dict.fromkeys((*self.labels.get(name, ()), *local.labels)))
        return name

    def _name(self, key: str, local: Local) -> str:
        """A name that an earlier part gave may keep that part's value, if this one is passed over."""
        name = self._local_name(key, local)
        if earlier := self.scope.named.get(name):
            labels = (*earlier.labels, *local.labels) if earlier.labels and local.labels else None
            seen_by = earlier.seen_by if local.seen_by is None else local.seen_by
            local = Local(
                labels, seen_by, local.is_side and earlier.is_side, local.is_cards and earlier.is_cards
            )
        self.scope.named[name] = local
        return name

    def _pick(self, key: str, entry: Entry) -> Pick:
        pick = read_pick(check_name(key), key, entry, self.quiet)
        if pick.source is None:
            local = Local(pick.words if pick.words and all(isinstance(w, str) for w in pick.words) else None)
        else:
            local = self.local(pick.source)
            local = replace(local, labels=None, seen_by=None if local.seen_by is None else self.scope.actor)
        self._name(key, local)
        self.choices.append((pick, self.scope.copy()))
        return pick

    def _reasons(self, written: Fields) -> tuple[Line, ...]:
        reasons = tuple(self.lines(written, {"side": None} if self.scope.actor else {}))
        for reason in reasons:
            self.must_not_roll(reason.condition)
        return reasons

    def _steps(self, written: Fields) -> dict[str, Formula]:
        steps = {}
        for key, entry in self.in_turn(written):
            formula = self.step(entry)
            with self.problems.gather():
                steps[self._name(key, self.local(formula))] = formula
        return steps

    def _moves(self, lines: Sequence[Text]) -> Iterator[Move]:
        moves = []
        for line in (
            text.cut(*found.span()) for text in lines for found in re.finditer(r"\S(?:.*\S)?", text)
        ):
            with self.problems.gather():
                moves.append(read_move(line, self.formula, self.pile, self.quiet))
        for move in moves:
            pile = self.pile_named(move.to)
            is_open = (
                str(move.to) == EVERYONE if move.verb is Verb.SHOW else pile and pile.facing is Facing.FACE_UP
            )
            if is_open and isinstance(move.cards, Name) and move.cards.name in self.scope.named:
                self.scope.named[move.cards.name] = replace(self.scope.named[move.cards.name], seen_by=None)
            yield move

    def _changes(self, written: Mapping[Text, Text]) -> Iterator[Assignment]:
        for key, words in written.items():
            with self.problems.gather():
                owner, name = self._given_named(key)
                formula = self.formula(words)
                if str(owner) in (EVERYONE, OTHERS) and any(str(node) == key for node in formula.walk()):
                    raise RuleError(
                        f"{key} is a list here, and would count as its sum", words, f"use `who: {owner}`"
                    )
                yield Assignment(owner, name, formula)

    def _given_named(self, key: Text) -> tuple[Formula | None, str]:
        whose, dot, name = key.rpartition(".")
        name, scope = name_of(name), self.scope
        passed = [name for name, local in scope.named.items() if local.is_passed]
        own = self.each_side.given if dot or scope.actor else {}
        known = [*own] if dot else [*passed, *own, *self.table.given]
        if name in known:
            return self.quiet(key.cut(0, len(whose))) if dot else None, name
        if name in (*self.table.piles, *self.each_side.piles):
            hint = "it is a pile, which only `moves` can change"
        elif name in self.each_side.given:
            hint = "no side is acting here: add `who` to the part, or say whose, as in leader.score"
        else:
            hint = did_you_mean(name, known) or "add it under `given`"
        raise RuleError(f'"{key}" is not a given', key, hint)

    # What a part plays

    def _play(self, words: Text, text: PartText) -> Played | Effects:
        if (name := name_of(words)) in self.above:
            return self._played(name, words, text)
        formula = self.quiet(words) if "." in words else None
        if not isinstance(formula, Attribute) or text.given or text.between:
            hint = did_you_mean(name, self.above) or "it must be written above this one"
            raise RuleError(f'there is no rule "{words}" above this one', words, hint)
        return Effects(formula.owner, self._effects(formula.name))

    def _played(self, name: str, words: Text, text: PartText) -> Played:
        rule = self.above[name]
        if rule.python is not None:
            raise RuleError("a part cannot play a rule that is written in Python", words)
        self.played.add(name)
        inputs = [name_of(key) for key, _ in givens_in(rule.given, Problems())]
        for key in text.given:
            if name_of(key) not in inputs:
                raise RuleError(f'"{words}" has no given "{key}"', key, did_you_mean(key, inputs))
        given = {name_of(key): self.passed(value) for key, value in text.given.items()}
        passed = {
            name: replace(self.local(value), labels=None, is_passed=True) for name, value in given.items()
        }
        between = self.quiet(text.between) if text.between else None
        above = self.above
        with self._inner():
            self.scope.named = passed | ({TURNS: Local(), ROUNDS: Local()} if rule.on_your_turn else {})
            self.above = dict(list(above.items())[: list(above).index(name)])
            try:
                procedure = self._procedure(rule)
            finally:
                self.above = above
            results = [*procedure.opening.steps, *(VERDICT if procedure.has_winner else ()), *procedure.then]
            found = {name: self.scope.named[name] for name in results}
        returned = tuple(self._returned(procedure, given))
        self.scope.named |= found
        return Played(procedure, given, between, tuple(results), returned)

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


class TooManyParts(Exception):
    """Stops the whole rule at once. Its one argument is the error to report."""
