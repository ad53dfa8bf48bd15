"""From the words of a whole game's parts to their plans."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import count

from msgspec.structs import replace

from ....engine.formulas.parser import check_name
from ....engine.formulas.syntax import Attribute, Call, Formula, Name
from ....engine.procedures.game.plan import (
    EVERYONE,
    OTHERS,
    Assignment,
    Effects,
    Facing,
    GamePart,
    Move,
    Pick,
    Played,
    Verb,
    Who,
)
from ....engine.procedures.plan import Line
from ....engine.runtime.rulebook import Rulebook
from ....engine.source import limits
from ....engine.source.entries import Entry, Fields
from ....engine.source.errors import RuleError, did_you_mean
from ....engine.source.normalise import name_of
from ....engine.source.places import Text
from ...common.problems import Problems
from ...model.rules import PartText
from .formulas import RESERVED, GameFormulas
from .phrases import read_move, read_pick, read_who
from .secrecy import InScope, Local


class PartReader(GameFormulas, ABC):
    def __init__(self, book: Rulebook, problems: Problems, named_sides: Collection[str]) -> None:
        super().__init__(book, problems, named_sides)
        self.choices: list[tuple[Pick, InScope]] = []
        """Each choice, with what is in scope for a policy that makes it."""
        self._actors, self._parts = count(1), 0

    @abstractmethod
    def _play(self, words: Text, text: PartText) -> Played | Effects:
        """The rule or the card's column that `words` name under a part's `play`."""

    @abstractmethod
    def _call(self, entry: Entry) -> tuple[Played, Formula, Local] | None:
        """For a step that plays a rule: that rule, and the step's value afterwards."""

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

    def _for_each_side(self, text: Text) -> Formula:
        self.needs_sides = True
        with self._inner(acts=True):
            return self.quiet(text)

    def _who(self, text: Text) -> Who:
        self.needs_sides = True
        return read_who(text, self.quiet, self._for_each_side)

    def _keep_for_each_side(self, key: str, local: Local) -> str:
        name = self._local_name(key, local)
        self.each_side.kept[name] = None
        self.scope.named.pop(name, None)
        return name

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
        steps, calls = self._steps_and_calls(text.steps)
        moves = tuple(self._moves(text.moves))
        if who and _is_all(who) and not when:
            _must_not_pass_in_turn(moves)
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
        acts = (choices, text.secretly, refuses, steps, calls, moves, changes, says, play, until)
        return GamePart(text.place, who, each, when, while_, *acts)

    def _local_name(self, key: str, local: Local) -> str:
        name = check_name(key)
        state = [name for own in (self.table, self.each_side) for name in (*own.given, *own.piles)]
        if name in (*state, *RESERVED):
            hint = "give a step or a choice its own name, and use `changes` to change a given"
            raise RuleError(f'this rule already has a "{name}"', key, hint)
        self.made_inside.add(name)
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
        pick = replace(pick, source=pick.source and self.as_pile(pick.source))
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

    def _steps_and_calls(
        self, written: Fields, may_play: bool = True
    ) -> tuple[dict[str, Formula], dict[str, Played]]:
        steps, calls = {}, {}
        for key, entry in self.in_turn(written):
            with self.problems.gather():
                if may_play and (found := self._call(entry)):
                    played, formula, local = found
                    calls[check_name(key)] = played
                else:
                    local = self.step_local(formula := self.step(entry))
                steps[self._name(key, local)] = formula
        return steps, calls

    def _moves(self, lines: Sequence[Text]) -> Iterator[Move]:
        moves = []
        for line in (
            text.cut(*found.span()) for text in lines for found in re.finditer(r"\S(?:.*\S)?", text)
        ):
            with self.problems.gather():
                moves.append(read_move(line, self.cards, self.pile, self.quiet, self._pile_to_pass))
        for move in moves:
            pile = self.pile_named(move.to)
            is_open = (
                str(move.to) == EVERYONE if move.verb is Verb.SHOW else pile and pile.facing is Facing.FACE_UP
            )
            if is_open and isinstance(move.cards, Name) and move.cards.name in self.scope.named:
                self.scope.named[move.cards.name] = replace(self.scope.named[move.cards.name], seen_by=None)
            yield move

    def _pile_to_pass(self, text: Text) -> Formula:
        if (name := name_of(text)) not in (own := self.each_side.piles):
            hint = did_you_mean(text, own) or "add it to the `piles` under `each side`"
            raise RuleError(f'the sides have no pile "{text}" to pass', text, hint)
        return Name(text, name)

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


def _is_all(who: Who) -> bool:
    return who.goes_round or who.takes_all or str(who.sides) == EVERYONE


def _must_not_pass_in_turn(moves: Sequence[Move]) -> None:
    """Sides act one after another, so each would pass on the cards that it had just been passed."""
    for move in moves:
        if move.passes:
            hint = "this move passes every side's cards, so put it in a part without `who`"
            raise RuleError("the cards would be passed round once for each side", move.to, hint)
        match move:
            case Move(cards=Name(name=pile), to=Attribute(owner=Call(function=way), name=name)) if (
                pile == name and way in ("next", "previous")
            ):
                message = "sides act one after another, so all these cards would end up with one side"
                hint = f"in a part without `who`, write: pass {pile} {'on' if way == 'next' else 'back'}"
                raise RuleError(message, move.to, hint)


class TooManyParts(Exception):
    """Stops the whole rule at once. Its one argument is the error to report."""
