"""The basic actions and the sets of techniques, read from the game's tables."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

from ...components.cards import SUITS, Card, Cards
from ...components.poker import SHAPES, Ladder, shape_named
from ...components.tables import Table
from ...formulas.scope import Scope
from ...runtime.rulebook import Rulebook
from ...source.entries import Fields, read_fields, read_text, read_word
from ...source.errors import RuleError
from ...source.normalise import name_of
from .effects import ANY_ACTION, BLOWS, DEMAND, INTERRUPT, SHOOT, Effects, read_effects

ANY_SUIT, NO_SUIT = "any", "none"


@dataclass(frozen=True, eq=False)
class Deed:
    """One way to use an action or a technique."""

    action: str
    """The row that it comes from."""
    way: str
    effects: Effects
    hand: str = ""
    """The poker hand, if it is a technique."""

    @cached_property
    def is_blow(self) -> bool:
        return not self.effects.keys().isdisjoint(BLOWS)

    @cached_property
    def is_attack(self) -> bool:
        return SHOOT in self.effects or DEMAND in self.effects or self.is_blow

    def __str__(self) -> str:
        return self.action if self.way == self.action else f"{self.action}: {self.way}"


@dataclass(frozen=True, eq=False)
class Technique:
    name: str
    hand: str
    deeds: tuple[Deed, ...]

    @property
    def interrupts(self) -> bool:
        return any(INTERRUPT in deed.effects for deed in self.deeds)


class Actions:
    """What one card can do by its suit, and which suits counter a shot and a blow."""

    def __init__(self, book: Rulebook) -> None:
        suited: list[tuple[str, Deed]] = []
        self.shot_counter = self.blow_counter = NO_SUIT
        for name, row, scope in _rows(book.table("actions"), book):
            suit = read_word(row.need("suit"), (*SUITS, ANY_SUIT), "suit")
            stated = row.find("counter")
            counter = NO_SUIT if stated is None else read_word(stated, (*SUITS, NO_SUIT), "suit")
            for deed in _deeds(name, row, scope):
                if deed.effects.keys() & {ANY_ACTION, INTERRUPT}:
                    raise RuleError(f'only a technique can have "{ANY_ACTION}" or "{INTERRUPT}"', name)
                suited.append((suit, deed))
                self.shot_counter = counter if SHOOT in deed.effects else self.shot_counter
                self.blow_counter = counter if deed.is_blow else self.blow_counter
        if not any(suit == ANY_SUIT and not deed.effects for suit, deed in suited):
            hint = "keep a row with `suit: any` and a way with no effects, such as wait: []"
            raise RuleError("a card might have no legal use", book.table("actions").written, hint)
        self.all = tuple(deed for _, deed in suited)
        self.main = tuple(deed for suit, deed in suited if suit != ANY_SUIT)
        self.miscellaneous = tuple(deed for suit, deed in suited if suit == ANY_SUIT)
        self._by_suit = {
            suit: (*(deed for own, deed in suited if own == suit), *self.miscellaneous) for suit in SUITS
        }

    def of(self, cards: Cards) -> tuple[Deed, ...]:
        """Cards that were laid down for a technique can still be thrown away."""
        if len(cards) > 1:
            return self.miscellaneous
        return self.all if cards[0].is_joker else self._by_suit[cards[0].suit]


class TechniqueSet:
    def __init__(self, table: Table, book: Rulebook, actions: Actions) -> None:
        self.all = tuple(_technique(name, row, scope, actions) for name, row, scope in _rows(table, book))
        self._ladder = Ladder(dict.fromkeys(technique.hand for technique in self.all), book.ladder.aces)
        self.interrupting = [technique.hand for technique in self.all if technique.interrupts]

    def made_by(self, cards: Sequence[Card], river: Sequence[Card]) -> list[Technique]:
        """Those whose hand uses every one of `cards`, and is filled out from the River."""
        held = self._ladder.held((*cards, *river))
        return [one for one in self.all if one.hand in held and self.completed(one.hand, cards, river)]

    def offers(self, hand: Sequence[Card], river: Sequence[Card]) -> dict[Cards, list[Technique]]:
        """Each selection from a hand that makes a technique, and what it makes."""
        held = self._ladder.held((*hand, *river))
        offers: dict[Cards, list[Technique]] = {}
        for technique in (one for one in self.all if one.hand in held):
            size = SHAPES[technique.hand].size
            for own in range(max(1, size - len(river)), size + 1):
                for cards in dict.fromkeys(combinations(hand, own)):
                    if self.completed(technique.hand, cards, river):
                        offers.setdefault(Cards(cards), []).append(technique)
        return offers

    def completed(self, hand: str, cards: Sequence[Card], river: Sequence[Card]) -> Cards:
        """The whole poker hand that `cards` are part of, or no cards."""
        short = SHAPES[hand].size - len(cards)
        for shared in combinations(river, short) if short >= 0 else ():
            if self._ladder.makes(hand, whole := (*cards, *shared)):
                return Cards(whole)
        return Cards()


def lists_techniques(table: Table) -> bool:
    rows = [row for row in table.written.values() if isinstance(row, Fields)]
    return any(row.find("hand") and (row.find("effects") or row.find("ways")) for row in rows)


def _rows(table: Table, book: Rulebook) -> Iterator[tuple[str, Fields, Scope]]:
    """An amount may name one of its row's columns, so that the row's text can name it too."""
    for name, written in table.written.items():
        row = read_fields(written)
        columns = table.rows[name] if row else {}
        yield name, row, Scope(book, {name_of(column): cell for column, cell in columns.items()})


def _deeds(name: str, row: Fields, scope: Scope) -> list[Deed]:
    effects, ways = row.find("effects"), row.find("ways")
    if effects is not None and ways is None:
        return [Deed(name, name, read_effects(effects, scope))]
    if effects is None and ways:
        return [Deed(name, way, read_effects(listed, scope)) for way, listed in read_fields(ways).items()]
    hint = "for instance, effects: [shoot, no counter]"
    raise RuleError(f'"{name}" needs either `effects`, or `ways` that each list theirs', name, hint)


def _technique(name: str, row: Fields, scope: Scope, actions: Actions) -> Technique:
    hand = shape_named(read_text(row.need("hand"))).name
    deeds: list[Deed] = []
    for deed in _deeds(name, row, scope):
        if ANY_ACTION in deed.effects:
            deeds += [Deed(name, one.way, {**one.effects, **deed.effects}, hand) for one in actions.main]
        else:
            deeds.append(replace(deed, hand=hand))
    return Technique(name, hand, tuple(deeds))
