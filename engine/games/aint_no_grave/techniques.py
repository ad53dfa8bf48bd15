"""The basic actions and the sets of techniques, read from the game's tables."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ... import (
    SHAPES,
    SUITS,
    Card,
    Cards,
    Fields,
    Ladder,
    Rulebook,
    RuleError,
    Table,
    read_fields,
    read_text,
    read_word,
    shape_named,
)
from .effects import ANY_ACTION, BLOWS, DEMAND, INTERRUPT, SHOOT, Effects, read_effects

ANY_SUIT, NO_SUIT = "any", "none"


class Use(Struct, frozen=True, eq=False, dict=True):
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


class Technique(Struct, frozen=True, eq=False, dict=True):
    name: str
    hand: str
    uses: tuple[Use, ...]

    @cached_property
    def interrupts(self) -> bool:
        return any(INTERRUPT in use.effects for use in self.uses)


class Actions:
    """What one card can do by its suit, and which suits counter a shot and a blow."""

    def __init__(self, book: Rulebook) -> None:
        suited: list[tuple[str, Use]] = []
        self.shot_counter = self.blow_counter = NO_SUIT
        for name, row, columns in _rows(book.table("actions")):
            suit = read_word(row.need("suit"), (*SUITS, ANY_SUIT), "suit")
            stated = row.find("counter")
            counter = NO_SUIT if stated is None else read_word(stated, (*SUITS, NO_SUIT), "suit")
            for use in _read_uses(name, row, book, columns):
                if use.effects.keys() & {ANY_ACTION, INTERRUPT}:
                    raise RuleError(f'only a technique can have "{ANY_ACTION}" or "{INTERRUPT}"', name)
                suited.append((suit, use))
                self.shot_counter = counter if SHOOT in use.effects else self.shot_counter
                self.blow_counter = counter if use.is_blow else self.blow_counter
        if not any(suit == ANY_SUIT and not use.effects for suit, use in suited):
            hint = "keep a row with `suit: any` and a way with no effects, such as wait: []"
            raise RuleError("a card might have no legal use", book.table("actions").written, hint)
        self.all = tuple(use for _, use in suited)
        self.main = tuple(use for suit, use in suited if suit != ANY_SUIT)
        self.miscellaneous = tuple(use for suit, use in suited if suit == ANY_SUIT)
        self._by_suit = {
            suit: (*(use for own, use in suited if own == suit), *self.miscellaneous) for suit in SUITS
        }

    def of(self, cards: Cards) -> tuple[Use, ...]:
        """Cards that were laid down for a technique can still be thrown away."""
        if len(cards) > 1:
            return self.miscellaneous
        return self.all if cards[0].is_joker else self._by_suit[cards[0].suit]


_Selections = dict[tuple[int, ...], list[Technique]]
"""The techniques that some cards of a hand make, by those cards' places in it."""
_PATTERNS_KEPT = 20_000
_RUN = 5
"""The cards in a straight or a flush."""


class TechniqueSet:
    def __init__(self, table: Table, book: Rulebook, actions: Actions) -> None:
        self.all = tuple(_technique(name, row, book, columns, actions) for name, row, columns in _rows(table))
        self._ladder = Ladder(dict.fromkeys(technique.hand for technique in self.all), book.ladder.aces)
        self.interrupting = [technique.hand for technique in self.all if technique.interrupts]
        shapes = [SHAPES[technique.hand] for technique in self.all]
        self._of_sets = {shape.name for shape in shapes if shape.sets and not shape.high}
        self._wants_high_cards = any(shape.sets and shape.high for shape in shapes)
        self._known: dict[tuple[object, ...], _Selections] = {}

    def made_by(self, cards: Sequence[Card], river: Sequence[Card]) -> list[Technique]:
        """Those whose hand uses every one of `cards`, and is filled out from the River."""
        held = self._ladder.held((*cards, *river))
        return [one for one in self.all if one.hand in held and self.completed(one.hand, cards, river)]

    def offers(self, hand: Sequence[Card], river: Sequence[Card]) -> dict[Cards, Sequence[Technique]]:
        """Each selection from a hand that makes a technique, and what it makes."""
        cards = (*hand, *river)
        ranks = [card.rank for card in cards]
        if self._rests_on_sets(cards, ranks):
            # Pairs and the like rest only on which cards share a rank, and few such patterns are common.
            unranked = tuple((card.is_joker, not card.rank) for card in cards) if 0 in ranks else ()
            pattern = (len(hand), unranked, *map(ranks.index, ranks))
            if (found := self._known.get(pattern)) is None:
                if len(self._known) >= _PATTERNS_KEPT:
                    self._known.clear()
                found = self._known[pattern] = self._selections(hand, river)
        else:
            found = self._selections(hand, river)
        if not found:
            return {}
        return {Cards([hand[n] for n in places]): made for places, made in found.items()}

    def _rests_on_sets(self, cards: Sequence[Card], ranks: Sequence[int]) -> bool:
        """Whether every technique that the cards make is a matter of equal ranks alone."""
        if len(cards) <= _RUN and 0 not in ranks and not self._wants_high_cards:
            # The usual case is quickly told: too few cards, or neither a flush nor a straight.
            ordered = sorted(ranks)
            if len(cards) < _RUN or (cards[0].suit != cards[1].suit and ordered[-2] - ordered[0] > _RUN - 2):
                return True
        return self._of_sets.issuperset(self._ladder.held(cards))

    def _selections(self, hand: Sequence[Card], river: Sequence[Card]) -> _Selections:
        held = self._ladder.held((*hand, *river))
        found: _Selections = {}
        for technique in self.all:
            if technique.hand not in held:
                continue
            size = SHAPES[technique.hand].size
            for own in range(max(1, size - len(river)), size + 1):
                for places in combinations(range(len(hand)), own):
                    if self.completed(technique.hand, [hand[n] for n in places], river):
                        found.setdefault(places, []).append(technique)
        return found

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


def _rows(table: Table) -> Iterator[tuple[str, Fields, Mapping[str, Any]]]:
    """Each row's name, the row as written, and its columns' values, which an effect's amount may use."""
    for name, written in table.written.items():
        row = read_fields(written)
        yield name, row, table.rows[name] if row else {}


def _read_uses(name: str, row: Fields, book: Rulebook, columns: Mapping[str, Any]) -> list[Use]:
    effects, ways = row.find("effects"), row.find("ways")
    if effects is not None and ways is None:
        return [Use(name, name, read_effects(effects, book, columns))]
    if effects is None and ways:
        return [
            Use(name, way, read_effects(listed, book, columns)) for way, listed in read_fields(ways).items()
        ]
    hint = "for instance, effects: [shoot, no counter]"
    raise RuleError(f'"{name}" needs either `effects`, or `ways` that each list theirs', name, hint)


def _technique(
    name: str, row: Fields, book: Rulebook, columns: Mapping[str, Any], actions: Actions
) -> Technique:
    hand = shape_named(read_text(row.need("hand"))).name
    uses: list[Use] = []
    for use in _read_uses(name, row, book, columns):
        if ANY_ACTION in use.effects:
            uses += [Use(name, one.way, {**one.effects, **use.effects}, hand) for one in actions.main]
        else:
            uses.append(replace(use, hand=hand))
    return Technique(name, hand, tuple(uses))
