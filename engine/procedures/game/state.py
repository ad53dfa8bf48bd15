"""A game's state: every given, and where each card is. Every value in it is immutable, so a copy is cheap."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, NoReturn

from ...components.cards import Cards
from ...components.dice import Pool
from ...formulas.scope import Scope
from ...formulas.values import single
from ...runtime.trace import NOBODY, Side, written
from ...source.errors import RuleError, did_you_mean
from ...source.normalise import folded
from ..playing import nobody_won
from .knowledge import Knowledge
from .layout import EVERYONE_SLOT, TABLE, Seating, Spot, by_number, is_dealt, is_named, unseen_card
from .plan import ME, OTHERS, PLAIN_WORDS, TEAM, Facing


class Rows(dict[str, list[Any]]):
    """The row of the table and of each side."""

    def __missing__(self, side: str) -> NoReturn:
        if side == NOBODY:
            raise nobody_won()
        raise RuleError(f'there is no side "{side}"', side, did_you_mean(side, filter(None, self)))


class State(Scope):
    """As a scope, it reads the game and can neither roll nor draw."""

    def __init__(self, seating: Seating, rows: Rows, where: list[Spot]) -> None:
        self.seating, self.layout, self.book, self.names = seating, seating.layout, seating.layout.book, {}
        self.rows, self.table = rows, rows[TABLE]
        self.where = where
        """The pile of each card, by its number."""
        self.knowledge: Knowledge | None = None
        """None where no player looks at the cards."""
        self.unseen: Mapping[int, int] = {}
        """The cards that an example has not named, each with the group of cards that it could be any of."""

    def copy(self) -> State:
        copy = State(self.seating, Rows({owner: row[:] for owner, row in self.rows.items()}), self.where[:])
        copy.knowledge, copy.unseen = self.knowledge and self.knowledge.copy(), self.unseen
        return copy

    def call(self, rule: str, given: Mapping[str, Any]) -> Mapping[str, Any]:
        return self.book.rule(rule).work_out(self, given)

    # Sides

    def of_side(self, side: str, name: str) -> Any:
        if side not in self.rows and side in self.book.characters:
            return super().of_side(side, name)
        row, slots = self.rows[self.side_named(side)], self.layout.side
        if name not in slots:
            raise RuleError(f'a side has no "{name}"', hint=did_you_mean(name, slots))
        return row[slots[name]]

    def side_named(self, value: Any) -> Side:
        words = folded(value) if isinstance(value, str) else None
        if side := next((side for side in self.seating.sides if folded(side) == words), None):
            return side
        return self.rows.__missing__(value if isinstance(value, str) else written(value))

    def sides_in(self, value: Any) -> tuple[Side, ...]:
        """A side, several or none. `nobody` is none, and a team's name is its sides."""
        if type(value) is Side and value in self.rows:
            return (value,)
        if isinstance(value, tuple):
            return tuple([side for one in value for side in self.sides_in(one)])
        if value == NOBODY:
            return ()
        team = [side for side in self.seating.sides if folded(self.team_of(side)) == folded(written(value))]
        return tuple(team) or (self.side_named(value),)

    def others(self, me: Side) -> tuple[Side, ...]:
        return tuple([side for side in self.table[EVERYONE_SLOT] if side != me])

    def round_from(self, first: Any) -> tuple[Side, ...]:
        """Those still in, round the table from a side."""
        sides, still_in = self.seating.sides, self.table[EVERYONE_SLOT]
        seat = sides.index(
            first if type(first) is Side and first in sides else self.side_named(single(first))
        )
        return tuple([side for side in sides[seat:] + sides[:seat] if side in still_in])

    def neighbour(self, side: Any, step: int) -> Any:
        named = self.side_named(single(side))
        others = [other for other in self.round_from(named) if other is not named]
        return others[0 if step > 0 else -1] if others else named

    def team_of(self, side: str) -> Side:
        team = self.rows[side][self.layout.side[TEAM]]
        return team if type(team) is Side else Side(written(team))

    def teams_of(self, sides: Iterable[str]) -> int:
        return len({folded(self.team_of(side)) for side in sides})

    # Cards

    def cards_in(self, value: Any) -> Sequence[Any]:
        """The cards that a formula gave, each once."""
        cards = value if isinstance(value, tuple) else (value,)
        try:
            found = {card.number: card for card in cards}
        except AttributeError:
            odd = next(card for card in cards if not is_dealt(card))
            hint = 'take cards from a pile, as in draw(1, shoe) or take(1, only(shoe, "Ace"))'
            raise RuleError(f'"{written(odd)}" is not a card in one of the piles', hint=hint) from None
        return [self._as_held(number) for number in found] if self.unseen else list(found.values())

    def move(self, value: Any, to: Spot, is_under: bool = False) -> None:
        if not (cards := self.cards_in(value)):
            return
        rows, where, numbers = self.rows, self.where, set(map(by_number, cards))
        sources = {where[number] for number in numbers}
        if self.knowledge:
            self._remember_move(numbers, sources, to)
        for owner, slot in sources:
            rows[owner][slot] = Cards([card for card in rows[owner][slot] if card.number not in numbers])
        for number in numbers:
            where[number] = to
        held = rows[to[0]][to[1]]
        if self.layout.pile(to).is_ordered:
            rows[to[0]][to[1]] = Cards([*held, *cards] if is_under else [*cards, *held])
        else:
            # In a fixed order, so that the same cards make the same state however they got there.
            rows[to[0]][to[1]] = Cards(sorted([*held, *cards], key=by_number))

    def _remember_move(self, numbers: set[int], sources: Collection[Spot], to: Spot) -> None:
        assert self.knowledge is not None
        target = self.layout.pile(to)
        for side in self.seating.sides:
            if self.can_see(side, to):
                self.knowledge.show(side, numbers)
                continue
            for spot in sorted(sources):
                held = list(map(by_number, self.rows[spot[0]][spot[1]]))
                is_plain = self.can_see(side, spot) or self.layout.pile(spot).is_ordered
                if not is_plain and not (numbers.issuperset(held) and not target.is_ordered):
                    self.knowledge.mix(side, held)

    def pass_round(self, slot: int, step: int) -> list[tuple[Cards, Spot]]:
        """Each side still in gives a whole pile to its neighbour, all at once. Returns what went where."""
        rows, sides = self.rows, self.table[EVERYONE_SLOT]
        passed = [(rows[side][slot], (self.neighbour(side, step), slot)) for side in sides]
        for cards, to in passed:
            rows[to[0]][slot] = cards
            for card in cards:
                self.where[card.number] = to
            if self.knowledge and self.can_see(to[0], to):
                self.knowledge.show(to[0], map(by_number, cards))
        return passed

    def can_see(self, side: str, spot: Spot) -> bool:
        facing = self.layout.pile(spot).facing
        return facing is Facing.FACE_UP or (facing is Facing.PRIVATE and spot[0] == side)

    def show(self, value: Any, sides: Any) -> None:
        cards, viewers = self.cards_in(value), self.sides_in(sides)
        for side in viewers if self.knowledge else ():
            assert self.knowledge is not None
            self.knowledge.show(side, map(by_number, cards))

    def reorder(self, spot: Spot, cards: Sequence[Any]) -> None:
        """Puts a pile's own cards in the order of a shuffle."""
        if self.layout.pile(spot).is_ordered:
            self.rows[spot[0]][spot[1]] = Cards(self.cards_in(tuple(cards)))
        for side in self.seating.sides:
            if self.knowledge and not self.can_see(side, spot):
                self.knowledge.mix(side, list(map(by_number, cards)))

    # The cards that an example leaves unseen

    def conceal(self, cards: Sequence[Any]) -> None:
        """From now on, each of these could be any of them."""
        named = [card for card in cards if card.number not in self.unseen]
        if len({card.like for card in named}) > 1:
            group = max(self.unseen.values(), default=0) + 1
            self.unseen = {**self.unseen, **{card.number: group for card in named}}
            self._refresh({self.where[card.number] for card in named}, {})

    def name_among(self, words: str, cards: Sequence[Any]) -> Any:
        """The card of that name among `cards`, or None. An unseen card becomes it, if it could be it."""
        unseen, real = self.unseen, self.seating.cards
        for card in cards:
            if card.number not in unseen and is_named(real[card.number], words):
                return real[card.number]
        here = {unseen[card.number]: card.number for card in reversed(cards) if card.number in unseen}
        twins = [n for n, group in unseen.items() if group in here and is_named(real[n], words)]
        if not twins:
            return None
        numbers = set(map(by_number, cards))
        twin = next((number for number in twins if number in numbers), twins[0])
        self.identify(twin if twin in numbers else here[unseen[twin]], twin)
        return real[twin]

    def identify(self, stand_in: int, twin: int) -> None:
        """The unseen card `stand_in` turns out to be the card `twin`, which is of its group."""
        self.unseen = {number: group for number, group in self.unseen.items() if number != twin}
        self.where[twin], self.where[stand_in] = self.where[stand_in], self.where[twin]
        self._refresh({self.where[twin], self.where[stand_in]}, {twin: stand_in, stand_in: twin})

    def _as_held(self, number: int) -> Any:
        return unseen_card(number) if number in self.unseen else self.seating.cards[number]

    def _refresh(self, spots: Iterable[Spot], swapped: Mapping[int, int]) -> None:
        for owner, slot in spots:
            held = [swapped.get(card.number, card.number) for card in self.rows[owner][slot]]
            in_order = held if self.layout.pile((owner, slot)).is_ordered else sorted(held)
            self.rows[owner][slot] = Cards(map(self._as_held, in_order))

    def key_of(self, value: Any) -> Any:
        """A hashable form of a value, in which like cards in one pile are the same."""
        if type(value) is int:
            return value
        if isinstance(value, tuple):
            return tuple(map(self.key_of, value))
        if isinstance(value, Pool):
            return value.die, tuple(sorted(value.rolls)) or str(value)
        if isinstance(value, dict):
            return tuple((key, self.key_of(item)) for key, item in value.items())
        return (value.like, self.where[value.number]) if is_dealt(value) else value


class NamesInScope(NamedTuple):
    """What can be named at one place in a game, besides its state."""

    names: Mapping[str, int]
    """Each step and choice, with its index in the frame: the tuple of the compiled function's variables."""
    me: int | None


class GameMoment(Scope):
    """Looks up a game's names while it stands still, for a sentence or a measure."""

    def __init__(self, state: State, names: Mapping[str, Any], me: str = "") -> None:
        super().__init__(state.book, names)
        self.state, self.me = state, me

    @classmethod
    def at(cls, state: State, reach: NamesInScope, frame: Sequence[Any]) -> GameMoment:
        names = {name: frame[index] for name, index in reach.names.items()}
        return cls(state, names, "" if reach.me is None else frame[reach.me])

    def find(self, name: str) -> Any:
        state, layout = self.state, self.state.layout
        if name in self.names:
            return self.names[name]
        if self.me and name in layout.side:
            return state.rows[self.me][layout.side[name]]
        if name in layout.table:
            return state.table[layout.table[name]]
        if self.me and name in (ME, "side", OTHERS):
            return state.others(state.side_named(self.me)) if name == OTHERS else self.me
        if name in state.seating.sides or name in layout.plan.named_sides:
            return Side(name)
        return (
            PLAIN_WORDS[name] if name in PLAIN_WORDS and name not in self.book.values else super().find(name)
        )

    def known(self) -> list[str]:
        return [*self.state.layout.table, *self.state.seating.sides, *super().known()]

    def of_side(self, side: str, name: str) -> Any:
        return self.state.of_side(side, name)

    def neighbour(self, side: Any, step: int) -> Any:
        return self.state.neighbour(side, step)
