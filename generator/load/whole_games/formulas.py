"""Reads a whole game's formulas, and gathers the givens and piles that make up its state."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from functools import cached_property

from msgspec.structs import replace

from ....engine.components.printed import PrintedCard
from ....engine.formulas.parser import check_name, parse
from ....engine.formulas.syntax import Attribute, Call, Cases, Formula, Literal, Name, Operation
from ....engine.formulas.validate import labels_of
from ....engine.formulas.values import is_word
from ....engine.procedures.game.lowering import DRAWS
from ....engine.procedures.game.plan import (
    EVERYONE,
    ME,
    OTHERS,
    PLAIN_WORDS,
    ROUNDS,
    TEAM,
    TURNS,
    VERDICT,
    Facing,
    Holdings,
    Pile,
)
from ....engine.procedures.rule import StepRule
from ....engine.runtime.rulebook import Rulebook
from ....engine.source.entries import Entry, Fields, read_text
from ....engine.source.errors import ErrorKind, RuleError, did_you_mean
from ....engine.source.normalise import folded, name_of
from ....engine.source.places import Text
from ...common.problems import Problem, Problems
from ...model.rules import EachSide, RuleText
from ..bags import Bags
from ..plans import FormulaReader, InReach, givens_in
from .chosen_piles import pile_by_word, with_chosen_piles
from .phrases import read_pile
from .secrecy import InScope, Local, Secrecy

RESERVED = (ME, EVERYONE, OTHERS, TURNS, ROUNDS)
_DECK, _PLAYING_CARDS = "deck", "playing_cards"
_TAKING_CARDS = (*DRAWS, "only", "without", "where", "top", "bottom", "take", "first", "rest", "different")


class GameFormulas(FormulaReader):
    """`named_sides` are the sides that the game names in its characters and scenarios."""

    def __init__(self, book: Rulebook, problems: Problems, named_sides: Collection[str]) -> None:
        super().__init__(book, problems)
        self.table, self.each_side = Holdings(), Holdings({TEAM: None})
        self.secrecy = Secrecy(self.table, self.each_side)
        self.scope = InScope()
        self.named_sides = named_sides
        self.needs_sides = False
        self.made_inside: set[str] = set()
        """Every step and choice so far, whether or not it is still in scope."""
        self.labels: dict[str, Collection[str]] = {}
        """For each step and choice, the words that it can be."""
        self.hidden_formulas: set[Formula] = set()

    # The state

    def declare_state(
        self, text: EachSide | RuleText, holdings: Holdings, passed: Collection[str] = ()
    ) -> None:
        """A rule that is played by another shares whatever that one has under the same name."""
        own, is_side = set[str](), holdings is self.each_side
        for key, default in givens_in(text.given, self.problems):
            with self.problems.gather():
                name = self._new_name(key, own)
                is_shared = name in holdings.names or (self.scope.actor and name in self.each_side.names)
                if name not in passed and (not is_shared or (is_side and name == TEAM and default != "")):
                    holdings.given[name] = self.passed(default) if default != "" else None
        for key in text.hidden_dice if isinstance(text, EachSide) else ():
            with self.problems.gather():
                # It may be listed under `given` as well.
                name = self._new_name(key, own - {*holdings.given})
                own.add(name)
                holdings.given[name] = None
                holdings.hidden.add(name)
        for key, entry in text.piles.items():
            with self.problems.gather():
                pile = read_pile(self._new_name(key, own), entry)
                if pile.facing is Facing.PRIVATE and not is_side:
                    raise RuleError("a private pile belongs to a side", entry, "put it under `each side`")
                if pile.name not in holdings.names:
                    holdings.piles[pile.name] = self._with_bag(pile, is_side)
        for key, entry in text.piles.items():
            self._check_refill(holdings, key, entry)

    def _new_name(self, key: str, taken: set[str]) -> str:
        name = check_name(key)
        if name in taken or name in (*RESERVED, *VERDICT):
            raise RuleError(f'this rule already has a "{name}"', key, "give each given and pile its own name")
        taken.add(name)
        return name

    def _with_bag(self, pile: Pile, is_side: bool) -> Pile:
        """In a game with no other cards, a pile called `deck` can only mean the playing cards."""
        if isinstance(bags := self.book.bags, Bags) and pile.name in bags:
            return replace(pile, bag=pile.name, sets=bags.sets_of(pile.name) if is_side else 1)
        is_deck = pile.name == _PLAYING_CARDS or (pile.name == _DECK and not is_side and not bags)
        return replace(pile, bag="") if is_deck else pile

    def _check_refill(self, holdings: Holdings, key: str, entry: Entry) -> None:
        pile = holdings.piles.get(key.replace(" ", "_"))
        known = [name for name in (*holdings.piles, *self.table.piles) if pile and name != pile.name]
        if pile and pile.refill and pile.refill not in known:
            message = f'there is no other pile "{pile.refill}"'
            self.problems.append(Problem(message, entry.place, did_you_mean(pile.refill, known)))
        elif (
            pile
            and pile.refill_keeps_top
            and not {**self.table.piles, **holdings.piles}[pile.refill].is_ordered
        ):
            message = f'"{pile.refill}" has no top card, because it is in no order'
            self.problems.append(Problem(message, entry.place, "add `in order` to that pile"))

    def _take_in_bags(self, formula: Formula, in_reach: Collection[str]) -> None:
        """A bag becomes one of the table's piles when a formula first names it."""
        for node in formula.walk():
            if isinstance(node, Name) and node.name not in (*in_reach, *self.book.values, *self.book.tables):
                if node.name in self.book.bags and node.name not in self.each_side.piles:
                    self.table.piles.setdefault(node.name, Pile(node.name, Facing.FACE_DOWN, bag=node.name))
                elif node.name in (_DECK, _PLAYING_CARDS) and node.name not in self.each_side.piles:
                    self._take_in_playing_cards(node.name)
            elif isinstance(node, Call) and isinstance(rule := self.book.rules.get(node.function), StepRule):
                for inner in rule.plan.formulas:
                    self._take_in_bags(inner, {*rule.plan.shared.given, *rule.plan.step_names})
            elif isinstance(node, Call) and node.function in DRAWS and len(node.arguments) == 1:
                is_taken = _DECK in (*self.table.names, *self.each_side.names, *self.book.bags)
                self._take_in_playing_cards(_PLAYING_CARDS if is_taken else _DECK)

    def _take_in_playing_cards(self, name: str) -> None:
        if all(pile.bag != "" for pile in self.table.piles.values()):
            self.table.piles[name] = Pile(name, Facing.FACE_DOWN, bag="")

    # Formulas

    @property
    def in_reach(self) -> InReach:
        words = [word for word in (*PLAIN_WORDS, *self.named_sides) if word not in self.book.values]
        own = (ME, OTHERS, *self.each_side.names) if self.scope.actor else ()
        names: InReach = dict.fromkeys((*words, EVERYONE, TURNS, ROUNDS, *self.table.names, *own))
        names |= {name: self.labels.get(name) for name in self.each_side.kept if self.scope.actor}
        return names | {name: local.labels for name, local in self.scope.named.items()}

    def formula(self, entry: Entry, names: InReach | None = None) -> Formula:
        """One that may roll and draw."""
        with self.problems.gather(entry):
            parsed = self._parsed(read_text(entry))
            self._take_in_bags(parsed, self.in_reach)
            self.of_sides = {name: self.labels.get(name) for name in self.each_side.names}
            self.check(parsed, self.in_reach | (names or {}))
            for node in parsed.walk():
                self._check_node(node)
            self.needs_sides |= bool(parsed.names() & {ME, EVERYONE, OTHERS, TEAM})
            return parsed
        return Literal(Text(), 0)

    def _parsed(self, text: Text) -> Formula:
        """A pile's name may keep its spaces where it stands alone, as in `card to discard pile`."""
        if self._pile_called(text) == name_of(text) != text:
            return Name(text, name_of(text))
        return with_chosen_piles(parse(text, self.named_sides), self.as_pile)

    def _pile_called(self, words: str) -> str | None:
        piles = (*(self.each_side.piles if self.scope.actor else ()), *self.table.piles, *self.book.bags)
        return next((name for name in piles if folded(name) == folded(words)), None)

    def as_pile(self, node: Formula) -> Formula:
        """A choice or a step whose every word names a pile stands for that pile. Anything else is kept."""
        local = self.scope.named.get(node.name) if isinstance(node, Name) else None
        if not local or local.is_cards or not local.labels:
            return node
        piles = {word: pile for word in local.labels if (pile := self._pile_called(word))}
        if len(piles) < len(set(local.labels)):
            return node
        self._take_in_bags(chosen := pile_by_word(node, piles), self.in_reach)
        return chosen

    def cards(self, text: Text) -> Formula:
        """What a move takes."""
        return self.as_pile(self.formula(text))

    def quiet(self, entry: Entry) -> Formula:
        """One that may not."""
        formula = self.formula(entry)
        self.must_not_roll(formula)
        return formula

    def passed(self, entry: Entry) -> Formula:
        """The value of a given. A lone `d6` is a kind of die, and is not rolled."""
        formula = self.formula(entry)
        self.must_not_roll(formula if formula.parts or getattr(formula, "count", 1) != 1 else None)
        return formula

    def hint_for(self, error: RuleError) -> str:
        if error.kind is ErrorKind.UNKNOWN_NAME and error.about in (ME, OTHERS, *self.each_side.names):
            return "no side is acting here: add `who` to the part, or say whose, as in leader.hand"
        if error.kind is ErrorKind.UNKNOWN_NAME and error.about in self.made_inside:
            return "it belongs to the part or list that made it: name it there, or keep it in a given"
        return super().hint_for(error)

    def pile(self, text: Text) -> Formula:
        """One that names a single pile."""
        before = len(self.problems)
        formula = self.as_pile(self.quiet(text))
        if not self._is_pile(formula):
            own = self.each_side.piles
            if not (isinstance(formula, Name) and formula.name in own):
                del self.problems[before:]
                hint = (
                    did_you_mean(str(text).rpartition(".")[2], [*own, *self.table.piles])
                    or "add it under `piles`"
                )
                if isinstance(formula, Attribute) and formula.name in own:
                    hint = "cards go to one pile at a time; use `who` to give some to each side"
                raise RuleError(f'there is no pile "{text}"', text, hint)
        return formula

    def _is_pile(self, node: Formula) -> bool:
        if isinstance(node, Cases):
            return all(self._is_pile(result) for _, result in node.rows)
        is_several = isinstance(node, Attribute) and str(node.owner) in (EVERYONE, OTHERS)
        return self.pile_named(node) is not None and not is_several

    def pile_named(self, node: Formula) -> Pile | None:
        match node:
            case Name(name=name) if name not in self.scope.named:
                is_own = self.scope.actor and name in self.each_side.names
                return (self.each_side if is_own else self.table).piles.get(name)
            case Attribute(name=name):
                return self.each_side.piles.get(name)
        return None

    def local(self, formula: Formula) -> Local:
        labels = labels_of(formula, self.book, self.in_reach)
        return Local(
            labels, self.secrecy.seen_by(formula, self.scope), self.is_side(formula), self.is_cards(formula)
        )

    def step_local(self, formula: Formula) -> Local:
        """For a step or a passed given, whose value the game keeps."""
        if (local := self.local(formula)).seen_by is not None:
            self.hidden_formulas.add(formula)
        return local

    def is_side(self, node: Formula) -> bool:
        """Whether it is sure to be sides."""
        if not isinstance(node, Name):
            return False
        return (
            self.scope.named[node.name].is_side
            if node.name in self.scope.named
            else node.name in RESERVED[:3]
        )

    def is_cards(self, node: Formula) -> bool:
        if isinstance(node, Call) and node.function in _TAKING_CARDS and node.function not in self.book.rules:
            return node.function in DRAWS or any(map(self.is_cards, node.parts))
        if isinstance(node, Name) and node.name in self.scope.named:
            return self.scope.named[node.name].is_cards
        if isinstance(node, Cases):
            return all(self.is_cards(result) for _, result in node.rows)
        return self.pile_named(node) is not None

    # What only a whole game can check

    @cached_property
    def printed_cards(self) -> list[PrintedCard]:
        things = (thing for bag in self.book.bags.values() for thing in dict.fromkeys(bag))
        return [thing for thing in things if isinstance(thing, PrintedCard)]

    def _check_node(self, node: Formula) -> None:
        match node:
            case Attribute(owner=owner, name=name) if (
                self.is_side(owner) and name not in self.each_side.names
            ):
                raise RuleError(f'a side has no "{name}"', node, did_you_mean(name, self.each_side.names))
            case Attribute(owner=owner, name=name) if self.is_cards(owner):
                self._cells(name, node)
            case Call(function="top" | "bottom", arguments=(named, *_)) if (
                node.function not in self.book.rules
            ):
                for one in [result for _, result in named.rows] if isinstance(named, Cases) else [named]:
                    if (pile := self.pile_named(one)) and not pile.is_ordered:
                        hint = f"declare it as `{pile.name}: {pile.facing.value} in order`"
                        message = f'"{pile.name}" has no {node.function}, because it is in no order'
                        raise RuleError(message, node, hint)
            case Call(function="where", arguments=(cards, Literal(value=str(column)), *words)) if (
                self.is_cards(cards)
            ):
                self._check_words(words, self._cells(column, node), f'no card\'s "{column}" is')
            case Call(function="count" | "only" | "without", arguments=(cards, *words)) if self.is_cards(
                cards
            ):
                self._check_words(words, self._card_names(), "there is no card")
            case Operation(operator="==" | "!=" | "in", left=left, right=right):
                words = list(right.parts) if isinstance(right, Call) and right.function == "list" else [right]
                if isinstance(left, Attribute) and self.is_cards(left.owner):
                    self._check_words(words, self._cells(left.name, left), f'no card\'s "{left.name}" is')
                elif self.is_cards(left):
                    self._check_words(words, self._card_names(), "there is no card")
                elif self.is_cards(right):
                    self._check_words([left], self._card_names(), "there is no card")

    def _has_playing_cards(self) -> bool:
        piles = (*self.table.piles.values(), *self.each_side.piles.values())
        bags = [pile.bag for pile in piles if pile.bag is not None]
        listed = (thing for bag in bags if bag for thing in self.book.bags[bag][:1])
        return not bags or "" in bags or not all(isinstance(thing, PrintedCard) for thing in listed)

    def _card_names(self) -> list[object] | None:
        return None if self._has_playing_cards() else [*self.printed_cards, "nothing"]

    def _cells(self, column: str, at: Formula) -> list[object] | None:
        """The cells of a column, if those are all that it can hold."""
        if self._has_playing_cards() and column in ("suit", "rank", "value"):
            return None
        cells = [
            card.columns[folded(column)] for card in self.printed_cards if folded(column) in card.columns
        ]
        if not cells:
            known = {name.replace(" ", "_") for card in self.printed_cards for name in card.columns}
            raise RuleError(
                f'no card has a "{column}"', at, did_you_mean(column, sorted(known) or ["suit", "rank"])
            )
        return [*_each_item(cells), "nothing", *[""] * (len(cells) < len(self.printed_cards))]

    def _check_words(self, words: Collection[Formula], possible: list[object] | None, message: str) -> None:
        known = [one for one in possible or () if isinstance(one, str)]
        if possible is None or len(known) < len(possible):
            return
        for word in words:
            is_text = isinstance(word, Literal) and isinstance(value := word.value, str)
            if is_text and not any(is_word(str(value), one) for one in known):
                hint = did_you_mean(str(value), (one for one in known if one not in ("", "nothing")))
                raise RuleError(f'{message} "{value}"', word, hint)

    def step(self, entry: Entry) -> Formula:
        return self.cases(entry, {}) if isinstance(entry, Fields) else self.formula(entry)


def _each_item(cells: Collection[object]) -> Iterator[object]:
    for cell in cells:
        yield from cell if isinstance(cell, tuple) else (cell,)
