"""The state in which a game starts, and what an example or a scenario states of it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ...components.cards import Cards
from ...components.dice import Cup, Die
from ...formulas.evaluate import to_pass_on
from ...formulas.literals import read_value
from ...runtime.given import Given, missing
from ...runtime.trace import NOBODY, Side
from ...source import limits
from ...source.entries import YES_AND_NO, Entry, Fields, read_flag, read_number, read_text
from ...source.errors import RuleError, did_you_mean
from ...source.normalise import folded
from ...source.places import Text, as_text
from .knowledge import KNOWN, Knowledge
from .layout import ASIDE, EVERYONE_SLOT, NOTHING, ROUNDS_SLOT, TABLE, TURNS_SLOT, Layout, Spot, is_named
from .plan import ROUNDS, SET_UP, TEAM, TURNS, words_in
from .scripted import UNSEEN_WORDS, pieces_of
from .state import GameMoment, Rows, State


@dataclass
class Stated:
    """What an example says that the game is like after `set up`. So `set up` gives way to it."""

    state: State
    piles: dict[Spot, list[Text]] = field(default_factory=dict)
    values: set[tuple[str, str]] = field(default_factory=set)
    """The givens, by owner and name."""
    undealt: dict[Spot, list[Text]] = field(default_factory=dict)
    plays_set_up: bool = True

    def __bool__(self) -> bool:
        return bool(self.piles or self.values or not self.plays_set_up)

    def copy(self, state: State) -> Stated:
        return replace(self, state=state, undealt={spot: words[:] for spot, words in self.undealt.items()})

    def deal(self, to: Spot | None, cards: Sequence[Any], count: int) -> list[Any] | None:
        """A draw into a stated pile takes the cards that the example names there. None for any other draw."""
        if to is None or to not in self.piles or any(map(UNSEEN_WORDS.fullmatch, self.piles[to])):
            return None
        left, dealt = list(cards), list[Any]()
        for words in self.undealt[to][:]:
            if len(dealt) < count and (card := self.state.name_among(words, left)) is not None:
                self.undealt[to].remove(words)
                dealt.append(card)
                left = [other for other in left if other.number != card.number]
                left = [
                    other for other in left if self.state.where[other.number] == self.state.where[card.number]
                ]
        return dealt

    def unreserved(self, cards: Sequence[Any], count: int) -> Sequence[Any]:
        """Without the cards that a stated pile is still waiting for, if that leaves enough."""
        free, unseen, where = list(cards), self.state.unseen, self.state.where
        for spot, names in self.undealt.items():
            for words in names:
                mine = (c for c in free if c.number not in unseen and where[c.number][0] in (TABLE, spot[0]))
                if (card := next((card for card in mine if is_named(card, words)), None)) is not None:
                    free = [other for other in free if other is not card]
        return free if len(free) >= count else cards


def first_state(layout: Layout, given: Given) -> tuple[State, Stated]:
    plan = layout.plan
    sides = tuple(map(Side, given.sides(besides=[*layout.table_names, *plan.script_names])))
    if plan.needs_sides and not sides:
        hint = "name each one: given: {Ann: {}, Bo: {}}; or use a scenario"
        raise RuleError("this game needs sides to play it", given.written, hint)
    if twice := [side for side, count in Counter(map(folded, sides)).items() if count > 1 or not side]:
        raise RuleError(f'each side needs a name of its own, not "{twice[0]}"', given.written)
    seating = layout.seating(sides)
    rows = Rows({owner: [NOTHING] * len(layout.names_of(owner)) for owner in (TABLE, *sides)})
    rows[TABLE][EVERYONE_SLOT], rows[TABLE][TURNS_SLOT], rows[TABLE][ROUNDS_SLOT] = sides, 0, 0
    for spot in set(seating.homes):
        rows[spot[0]][spot[1]] = Cards(card for card in seating.cards if seating.homes[card.number] == spot)
    state = State(seating, rows, list(seating.homes))
    if layout.hides_cards:
        groups = {spot: n for n, spot in enumerate(seating.spots, 1)}
        state.knowledge = Knowledge(
            {side: [KNOWN if state.can_see(side, s) else groups[s] for s in seating.homes] for side in sides}
        )
    for owner in rows:
        _take_givens(state, given, owner)
    return state, _stated(state, given)


def _take_givens(state: State, given: Given, owner: str) -> None:
    holdings = state.layout.plan.each_side if owner else state.layout.plan.table
    row, slots = state.rows[owner], state.layout.slots_of(owner)
    for name, default in (holdings.given if owner else {TURNS: None, ROUNDS: None, **holdings.given}).items():
        if (entry := given.get(name, owner)) is not None:
            row[slots[name]] = _read_given(entry, name, state)
        elif default is not None:
            row[slots[name]] = to_pass_on(default, GameMoment(state, {}, owner))
        elif owner and name == TEAM:
            row[slots[name]] = owner
        elif name not in (TURNS, ROUNDS) and name not in holdings.hidden:
            raise missing(name, owner, given.written)


def _read_given(entry: Entry, name: str, state: State) -> Any:
    """A word that names a side is that side."""
    if name in (TURNS, ROUNDS):
        return read_number(entry)
    if name in state.layout.plan.each_side.hidden:
        # The faces do not say which dice they are on. They count as six-sided, unless one is higher.
        faces = [read_number(piece) for piece in pieces_of(entry, state.seating)]
        return Cup(Die(max((6, *faces))), tuple((face,) for face in faces))
    if isinstance(entry, Text) and not entry.style and folded(entry) in YES_AND_NO:
        return YES_AND_NO[folded(entry)]
    sides = (*state.seating.sides, NOBODY)
    named = (side for side in sides if isinstance(entry, Text) and folded(side) == folded(entry))
    return next(named, None) or read_value(entry)


def _stated(state: State, given: Given) -> Stated:
    """A pile that `set up` does not fill is arranged at once, so that `set up` can deal from it."""
    layout, stated = state.layout, Stated(state)
    if SET_UP not in layout.table and (entry := given.get(SET_UP)) is not None:
        stated.plays_set_up = read_flag(entry)
    played = layout.plan.procedure.set_up if stated.plays_set_up else ()
    set_up = [part for outer in played for part in outer.walk()]
    filled = {name for part in set_up for move in part.moves if move.cards for name in words_in(move.to)}
    replaced = {c.name for part in set_up for c in part.changes if c.name not in words_in(c.formula)}
    at_once: dict[Spot, list[Text]] = {}
    for spot in state.seating.spots:
        pile = layout.pile(spot)
        if spot != ASIDE and (entry := given.get(pile.name, spot[0])) is not None:
            waits = set_up and (pile.name in filled or pile.bag is not None or pile.is_ordered)
            (stated.piles if waits else at_once)[spot] = _card_names(entry, state)
    arrange(state, at_once)
    stated.undealt = {spot: words[:] for spot, words in stated.piles.items()}
    stated.values = {
        (owner, name)
        for owner in state.rows
        for name in replaced
        if name in layout.slots_of(owner) and given.stated(name, owner) is not None
    }
    return stated


def restate(state: State, given: Given) -> None:
    """Takes the givens and piles that a later beat states."""
    layout, piles = state.layout, {}
    for owner, row in state.rows.items():
        holdings, slots = layout.plan.each_side if owner else layout.plan.table, layout.slots_of(owner)
        for name in (*holdings.given, *holdings.piles):
            if (entry := given.stated(name, owner)) is None:
                continue
            if name in holdings.piles:
                piles[owner, slots[name]] = _card_names(entry, state)
            else:
                row[slots[name]] = _read_given(entry, name, state)
    arrange(state, piles)


def _card_names(entry: Entry, state: State) -> list[Text]:
    """A list of names, in which `3 unseen` stands for three; or names with their numbers."""
    if isinstance(entry, Fields):
        counted = [(as_text(name), read_number(count)) for name, count in entry.items()]
    else:
        pieces = map(read_text, pieces_of(entry, state.seating))
        counted = [(one, int(many[1] or 1) if (many := UNSEEN_WORDS.fullmatch(one)) else 1) for one in pieces]
    if sum(abs(count) for _, count in counted) > limits.CARDS_IN_A_DECK:
        raise RuleError(f"these cards pass the limit of {limits.CARDS_IN_A_DECK:,}", entry)
    return [words for words, count in counted for _ in range(count)]


def arrange(state: State, piles: dict[Spot, list[Text]], is_random: bool = False) -> None:
    """Makes each pile hold exactly the cards named, top first. Its other cards go back where they started."""
    placed: dict[Spot, list[Any]] = {spot: [None] * len(words) for spot, words in piles.items()}
    taken: set[int] = set()
    wanted = [(spot, n, words) for spot, names in piles.items() for n, words in enumerate(names)]
    # Each pile first keeps what it has, so that no other pile takes that from it.
    for is_unseen, is_anywhere in ((False, False), (False, True), (True, False), (True, True)):
        for spot, n, words in wanted:
            if placed[spot][n] is None and bool(UNSEEN_WORDS.fullmatch(words)) == is_unseen:
                card = placed[spot][n] = _find(state, spot, words, taken, is_anywhere, is_random)
                taken |= set() if card is None else {card.number}
    for spot, n, words in wanted:
        if placed[spot][n] is None:
            raise _not_left(words, state)
    for spot in piles:
        for card in state.rows[spot[0]][spot[1]]:
            if card.number not in taken:
                home = state.seating.homes[card.number]
                state.move(card, ASIDE if home in piles else home)
    for spot, cards in placed.items():
        state.move(tuple(cards), spot)


def _find(state: State, spot: Spot, words: Text, taken: set[int], is_anywhere: bool, is_random: bool) -> Any:
    """Looks in the side's own hidden piles, then in the bags, and then anywhere."""

    def distance(other: Spot) -> int:
        pile = state.layout.pile(other)
        is_stock = pile.bag is not None or pile.facing is pile.facing.FACE_DOWN
        return 0 if is_stock and other[0] == spot[0] else 1 if is_stock and not other[0] else 2

    for owner, slot in sorted(state.seating.spots, key=distance) if is_anywhere else [spot]:
        cards = [card for card in state.rows[owner][slot] if card.number not in taken]
        if not UNSEEN_WORDS.fullmatch(words):
            if (card := state.name_among(words, cards)) is not None:
                return card
        elif cards:
            if not is_random:
                state.conceal(cards)
            return cards[0]
    return None


def _not_left(words: Text, state: State) -> RuleError:
    cards = state.seating.cards
    if UNSEEN_WORDS.fullmatch(words) or any(is_named(card, words) for card in cards):
        return RuleError(f'the game has too few cards for "{words}" to be here too', words)
    return RuleError(f'the game has no card "{words}"', words, did_you_mean(words, map(str, cards)))
