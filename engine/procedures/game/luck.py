"""The dice, the draws and the players of a run, for one stretch of play."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations_with_replacement
from math import comb, factorial, prod
from random import Random
from typing import TYPE_CHECKING, Any, TypeAlias

from ...components.cards import Cards
from ...components.dice import Die, Pool, check_count
from ...formulas.scope import Scope
from ...formulas.values import whole
from ...runtime.chance import draw_from, roll_dice
from ...runtime.choices import Policy
from ...source.errors import RuleError
from .layout import ASIDE, TABLE, Spot, by_number
from .offers import Frame, Offer, selections
from .plan import DRAW, ROLL, SHUFFLE
from .points import Paused, Point

if TYPE_CHECKING:
    from .run import Run

Outcomes: TypeAlias = Callable[[], Iterator[tuple[Any, Fraction]]]


class Luck(Scope):
    """The scope of a game's steps, moves and changes.

    With a `Random` it rolls. Without one it pauses the run, which later plays the same action again with the
    outcomes that it has been told. An action therefore reads all its formulas before it changes anything: a
    draw only marks its cards as `drawn`, and they leave their pile when they are moved.
    """

    def __init__(self, run: Run, random: Random | None, players: Mapping[str, Policy | None]) -> None:
        self.run, self.state, self.book, self.names = run, run.state, run.state.book, {}
        self.random, self.players = random, players
        self.drawn: list[Any] = []
        self.told = list(run.outcomes_told)
        self.used: list[Any] = []
        self.point: Point | None = None
        self.side = ""
        self.happened: list[tuple[str, Any]] = []
        """For the story: each roll and draw of this action, under the name that would script it."""
        self.callees: list[tuple[str, Mapping[str, Any]]] = []
        self.to: Spot | None = None
        """Where the cards that are being drawn will go."""

    def mark(self, point: Point, frame: Frame) -> None:
        """An action begins."""
        self.point, self.run.point, self.run.frame = point, point, frame
        self.side = "" if point.reach.me is None else frame[point.reach.me]
        self.used, self.happened, self.callees, self.to = [], [], [], None
        self.parts = {} if self.run.story else None
        self.before = self.state.copy() if point.changes_early and self.random is None else self.state

    def script_name(self, usual: str) -> str:
        return (self.point and (self.point.caller or self.point.step)) or usual

    def of_side(self, side: str, name: str) -> Any:
        return self.state.of_side(side, name)

    def neighbour(self, side: Any, step: int) -> Any:
        return self.state.neighbour(side, step)

    def call(self, rule: str, given: Mapping[str, Any]) -> Mapping[str, Any]:
        steps: Mapping[str, Any] = self.book.rule(rule).work_out(self, given)
        if self.run.story:
            self.callees.append((rule, steps))
        return steps

    # Choices

    def legal(self, offer: Offer, frame: Frame) -> Sequence[Any]:
        return offer.legal(self.state, frame)

    def answer(self) -> Any:
        """The option that the player takes, at the choice where the run stands."""
        if (player := self.players[self.run.side]) is None or self.random is None:
            raise Paused
        return self.run.ask_player(player, self.random)

    # Dice

    def roll(self, die: Die, count: int) -> Pool:
        if check_count(count) == 0:
            return Pool(die, ())
        pool = self._roll(die, count)
        if self.point:
            self.happened.append((self.script_name(ROLL), pool))
        return pool

    def _roll(self, die: Die, count: int) -> Pool:
        if self.random and not self.told:
            return roll_dice(self.random.random, die, count)
        if not die.explodes:
            return Pool(die, tuple((face,) for face in self._outcome(lambda: _faces(die, count))))
        rolls = []
        for _ in range(count):
            faces = self._one_face(die)
            while faces[-1] == die.highest:
                faces += self._one_face(die)
            rolls.append(faces)
        return Pool(die, tuple(rolls))

    def _one_face(self, die: Die) -> tuple[int, ...]:
        if self.random and not self.told:
            return (self.random.choice(die.faces),)
        return self._outcome(lambda: _faces(die, 1))

    def _outcome(self, outcomes: Outcomes) -> tuple[Any, ...]:
        if not self.told:
            self.run.pause_for(outcomes, tuple(self.used), self.before)
            raise Paused
        self.used.append(self.told.pop(0))
        return tuple(self.used[-1])

    # Cards

    def draw(self, count: int, bag: str = "") -> Sequence[Any]:
        """For a rule that a step calls, which knows a bag only by its name."""
        for owner in (self.side, TABLE):
            for slot, pile in self.state.layout.piles_of(owner).items():
                if pile.bag == bag:
                    return self.draw_from((owner, slot), count, False, True)
        raise RuleError(f'the game has no bag "{bag}"')

    def draw_among(self, value: Any, count: Any, is_in_order: bool, needs_all: bool) -> Cards:
        """Draws at random from cards that are not a whole pile."""
        cards = self._undrawn(self.state.cards_in(value))
        wanted = self._count(count, len(cards), needs_all, "these")
        return self._taken(
            self._pick_around_stated(self.script_name(DRAW), cards, wanted, False, is_in_order), is_in_order
        )

    def draw_from(self, spot: Spot, count: Any, is_in_order: bool, needs_all: bool) -> Cards:
        """`is_in_order` says that the order of the cards drawn will matter."""
        state, name = self.state, self.script_name(DRAW)
        pile, cards = state.layout.pile(spot), self._undrawn(state.rows[spot[0]][spot[1]])
        spare = self._refill_of(spot) if pile.refill else None
        spare_cards = self._undrawn(state.rows[spare[0]][spare[1]][pile.refill_keeps_top :]) if spare else ()
        wanted = self._count(count, len(cards) + len(spare_cards), needs_all, pile.name.replace("_", " "))
        first = min(wanted, len(cards))
        self.expect_draw(len(cards), wanted, pile.is_ordered and not state.unseen)
        drawn = self._taken(
            self._pick_around_stated(name, cards, first, pile.is_ordered, is_in_order),
            is_in_order or pile.is_ordered,
        )
        if first == wanted:
            return drawn
        state.move(tuple(spare_cards), spot, True)
        self.shuffle(spot)
        cards = self._undrawn(state.rows[spot[0]][spot[1]])
        rest = self.pick(name, cards, wanted - first, pile.is_ordered, is_in_order)
        return Cards(drawn + self._taken(rest, is_in_order or pile.is_ordered))

    def expect_draw(self, held: int, wanted: int, is_from_top: bool) -> None:
        """A script may pause here, before a draw has moved anything."""

    def shuffle(self, spot: Spot) -> None:
        held = self.state.rows[spot[0]][spot[1]]
        cards = self._undrawn(held)
        if self.state.layout.pile(spot).is_ordered:
            cards = self.pick(SHUFFLE, sorted(cards, key=by_number), len(cards), False, True)
            if self.point:
                self.happened.append((SHUFFLE, Cards(cards)))
        numbers = set(map(by_number, cards))
        self.state.reorder(spot, [*(card for card in held if card.number not in numbers), *cards])

    def _pick_around_stated(
        self, name: str, cards: Sequence[Any], count: int, from_top: bool, is_in_order: bool
    ) -> Sequence[Any]:
        if stated := self.run.stated:
            if (dealt := stated.deal(self.to, cards, count)) is not None:
                return dealt
            cards = stated.unreserved(cards, count)
        return self.pick(name, cards, count, from_top, is_in_order)

    def pick(
        self, name: str, cards: Sequence[Any], count: int, from_top: bool, is_in_order: bool
    ) -> Sequence[Any]:
        """Which of `cards` are drawn. Only here does chance decide a card."""
        if from_top or count == 0 or (count == len(cards) and (count == 1 or not is_in_order)):
            return cards[:count]
        if self.random and not self.told:
            return draw_from(self.random.random, list(cards), count)
        if not is_in_order:
            return self._outcome(lambda: _hands(cards, count))
        (first,) = self._outcome(lambda: _hands(cards, 1))
        return [
            first,
            *self.pick(name, [card for card in cards if card is not first], count - 1, False, True),
        ]

    def set_aside(self) -> None:
        """Cards that were drawn and not moved are turned up for all to see."""
        drawn, self.drawn = self.drawn, []
        self.state.move(tuple(drawn), ASIDE)

    def move(self, value: Any, to: Spot, is_under: bool) -> None:
        """Moves cards, some of which this action may have drawn."""
        self.state.move(value, to, is_under)
        moved = set(map(by_number, value if isinstance(value, tuple) else (value,)))
        self.drawn = [card for card in self.drawn if card.number not in moved]

    def _refill_of(self, spot: Spot) -> Spot:
        layout, name = self.state.layout, self.state.layout.pile(spot).refill
        return (
            (spot[0], layout.side[name]) if spot[0] and name in layout.side else (TABLE, layout.table[name])
        )

    def _undrawn(self, cards: Sequence[Any]) -> Sequence[Any]:
        if not self.drawn:
            return cards
        taken = set(map(by_number, self.drawn))
        return [card for card in cards if card.number not in taken]

    def _count(self, count: Any, held: int, needs_all: bool, source: str) -> int:
        if (wanted := count if type(count) is int else whole(count, self.book.deck)) < 0:
            raise RuleError(f"cannot draw {wanted} cards")
        if wanted > held and needs_all:
            message = f'cannot draw {wanted} from "{source}", with {held or "none"} left'
            raise RuleError(message, hint="refill the pile first, or take what there is with draw_up_to")
        return min(wanted, held)

    def _taken(self, cards: Sequence[Any], keeps_order: bool) -> Cards:
        drawn = Cards(cards if keeps_order else sorted(cards, key=by_number))
        self.drawn += drawn
        if drawn and self.point:
            self.happened.append((self.script_name(DRAW), drawn))
        return drawn


def _faces(die: Die, count: int) -> Iterator[tuple[tuple[int, ...], Fraction]]:
    """Each set of faces, whatever its order."""
    total = len(die.faces) ** count
    for faces in combinations_with_replacement(die.faces, count):
        yield faces, Fraction(factorial(count) // prod(map(factorial, Counter(faces).values())), total)


def _hands(cards: Sequence[Any], count: int) -> Iterator[tuple[tuple[Any, ...], Fraction]]:
    held, total = Counter(card.like for card in cards), comb(len(cards), count)
    for hand in selections(cards, count):
        taken = Counter(card.like for card in hand)
        yield hand, Fraction(prod(comb(held[like], n) for like, n in taken.items()), total)
