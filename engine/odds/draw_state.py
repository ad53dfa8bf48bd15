"""What a run uses up as it goes: its piles, and its scripts. Rolls and draws are spread out from here."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from math import ceil, log
from typing import Any, NamedTuple, TypeAlias

from ..components.cards import Card, card_named
from ..components.dice import Die, Pool, check_count
from ..components.poker import Hand
from ..formulas.scope import Scope
from ..runtime import script
from ..runtime.rulebook import Rulebook
from ..source.errors import RuleError, did_you_mean
from . import groups, numbers
from .distribution import Distribution, Mixture, Unsupported, Work, certain, hashable
from .hands import hands
from .uses import HAND, MEMBERS, SIZE, TOTAL, Reads, Uses, is_opaque

Script: TypeAlias = tuple[str, str]
"""A side and a step."""


class Pile(NamedTuple):
    things: tuple[Any, ...] | None
    """Those that nobody has seen drawn; None once nothing will look again."""
    left: int
    waiting: bool = False
    """Cards lie face down, to be turned up as a hand."""
    turned: tuple[frozenset[Any], Hand] | None = None


class DrawState(NamedTuple):
    piles: tuple[tuple[str, Pile], ...] = ()
    read: tuple[tuple[Script, int], ...] = ()
    """How far each script has got."""

    def with_pile(self, bag: str, pile: Pile) -> DrawState:
        return DrawState(_with(self.piles, bag, pile), self.read)


def _with(pairs: tuple[tuple[Any, Any], ...], key: Any, value: Any) -> tuple[tuple[Any, Any], ...]:
    return tuple(sorted({**dict(pairs), key: value}.items(), key=lambda pair: pair[0]))


Luck: TypeAlias = Mapping[DrawState, Distribution]
"""How something can come out, by the world that it leaves behind."""


class Gathering(dict[DrawState, Mixture]):
    def __missing__(self, world: DrawState) -> Mixture:
        return self.setdefault(world, Mixture())

    def add(self, luck: Luck, weight: int = 1, total: int = 1) -> None:
        for world, spread in luck.items():
            self[world].add(spread, weight, total)

    def luck(self) -> Luck:
        return {world: mixture.spread() for world, mixture in self.items()}


def then(luck: Luck, follow: Callable[[Any, DrawState], Luck]) -> Luck:
    gathering = Gathering()
    for world, spread in luck.items():
        for value, weight in spread.weights.items():
            gathering.add(follow(value, world), weight, spread.total)
    return gathering.luck()


def mapped(luck: Luck, change: Callable[[Any], Any]) -> Luck:
    return {world: spread.mapped(change) for world, spread in luck.items()}


def together(luck: Luck) -> Distribution:
    mixture = Mixture()
    for spread in luck.values():
        mixture.add(spread)
    return mixture.spread()


@cache
def _face_down(left: int) -> Card:
    return Card(f"face-down card {left}")


def is_face_down(card: Any) -> bool:
    return isinstance(card, Card) and card.name.startswith("face-down")


class RollsAndDraws:
    """Rolls and draws for one question."""

    def __init__(self, book: Rulebook, tail: float, reach: int = 0) -> None:
        self.book, self.work = book, Work()
        self.tail, self.reach = tail, reach
        """Explosions are followed until less chance than `tail` is left, and past a score of `reach`."""
        self.piles: dict[str, Sequence[Any]] = {}
        self.scripts: dict[Script, Sequence[Any]] = {}
        self.furthest: dict[Script, int] = {}
        self.set_aside: dict[str, list[Any]] = {}
        """From each pile, what a script will deal, so that no draw before it can."""
        self.calls: dict[Any, Luck] = {}
        self._scope = Scope(book)

    def unread(self, key: Script, world: DrawState) -> deque[Any]:
        return deque(self.scripts[key][dict(world.read).get(key, 0) :] if key in self.scripts else ())

    def having_read(self, key: Script, world: DrawState, unread: deque[Any]) -> DrawState:
        read = len(self.scripts[key]) - len(unread)
        self.furthest[key] = max(read, self.furthest.get(key, 0))
        return DrawState(world.piles, _with(world.read, key, read))

    def roll(self, die: Die, count: int, uses: Uses, key: Script, world: DrawState) -> Luck:
        if check_count(count) == 0:
            return {world: certain(Pool(die, ()))}
        if pieces := self.unread(key, world):
            pool = script.roll(pieces, die, count)
            return {self.having_read(key, world, pieces): certain(pool)}
        if is_opaque(uses) and (count > 1 or die.explodes):
            raise Unsupported
        depth = 1
        if die.explodes:
            depth = max(ceil(log(count / self.tail, len(die.faces))), self.reach // die.highest + 2)
        self.work.charge(depth * len(die.faces) // 8)
        uses = TOTAL if uses <= TOTAL else uses
        return {
            world: self.work.once(
                (die, count, depth, uses), lambda w: self._pools(die, count, depth, uses, w)
            )
        }

    def _pools(self, die: Die, count: int, depth: int, uses: Uses, work: Work) -> Distribution:
        one = numbers.of_die(die, depth)
        if uses == TOTAL:
            return numbers.sum_of(one, count, work)
        if count == 1:
            return one.mapped(lambda score: Pool(die, ((score,),)))
        as_dice = {use._replace(reads=Reads.SUM) if use.reads is Reads.WORTH else use for use in uses}
        scores = groups.rolls(one, count, as_dice, self._scope, work)
        return scores.mapped(lambda some: Pool(die, tuple([(score,) for score in some])))

    def pile(self, bag: str, world: DrawState) -> Pile:
        if pile := dict(world.piles).get(bag):
            return pile
        if bag and bag not in self.book.bags:
            raise RuleError(f'the game has no bag "{bag}"', hint=did_you_mean(bag, self.book.bags))
        things = self.piles.get(bag, self.book.bags[bag] if bag else self.book.deck.cards)
        return Pile(hashable(tuple(things)), len(things) + len(self.set_aside.get(bag, ())))

    def draw(self, count: int, bag: str, uses: Uses, later: Uses, key: Script, world: DrawState) -> Luck:
        """`later` are the uses of the draws still to come from this pile."""
        pile = self.pile(bag, world)
        if not 0 <= count <= pile.left:
            raise RuleError(f"cannot draw {count} from the {pile.left} left")
        if not count:
            return {world: certain(())}
        named: tuple[Any, ...] = ()
        if pieces := self.unread(key, world):
            named, pile = self._named(pieces, count, bag, pile, is_fresh=bag not in dict(world.piles))
            world, count = self.having_read(key, world, pieces), count - len(named)
        left = pile.left - count - len(named)
        if not count or uses <= (SIZE if bag else HAND | SIZE):
            # Any cards are as likely as any others, so these can be chosen when they are turned up.
            down = tuple(_face_down(left + n) for n in range(count))
            pile = pile._replace(left=left, waiting=pile.waiting or bool(count and uses & HAND))
            return {world.with_pile(bag, pile): certain(named + down)}
        if pile.things is None or count > len(pile.things) or (is_opaque(uses) and count > 1):
            raise Unsupported
        things, later = pile.things, MEMBERS if pile.waiting else later
        uses = frozenset(use.joined() for use in uses) if named else uses
        drawn = self.work.once(
            (things, count, uses, later, tuple(self.book.deck.values.items())),
            lambda work: groups.draws(things, count, uses, later, self._scope, work),
        )
        if not later:
            return {world.with_pile(bag, Pile(None, left)): drawn.mapped(named.__add__)}
        self.work.charge(len(drawn.weights) * (10 + len(things) // 5))
        gathering = Gathering()
        for some, weight in drawn.weights.items():
            after = world.with_pile(bag, Pile(_without(things, some), left, pile.waiting))
            gathering[after].add(certain(named + some), weight, drawn.total)
        return gathering.luck()

    def _named(
        self, pieces: deque[Any], count: int, bag: str, pile: Pile, is_fresh: bool
    ) -> tuple[tuple[Any, ...], Pile]:
        if self.set_aside.get(bag):
            return tuple(script.draw(pieces, list(self.set_aside[bag]), count)), pile
        if pile.things is None or not is_fresh:
            raise Unsupported
        things = list(pile.things)
        named = tuple(script.draw(pieces, things, count))
        return named, pile._replace(things=tuple(things))

    def set_scripts_aside(self, drawn_by: Mapping[Script, set[str | None]]) -> None:
        """`drawn_by` has the piles that each scripted step draws from, with None for dice or any doubt."""
        named: dict[str, deque[Any]] = {}
        for key, bags in drawn_by.items():
            pieces = [piece for piece in self.scripts[key] if isinstance(piece, str)]
            if bags - {None} == {""}:
                pieces = [piece for piece in pieces if card_named(piece)]
            elif len(bags) > 1 and bags - {None}:
                return
            for bag in bags:
                if bag is not None:
                    named.setdefault(bag, deque()).extend(pieces)
        for bag, all_pieces in named.items():
            self.piles[bag] = things = list(self.pile(bag, DrawState()).things or ())
            self.set_aside[bag] = script.draw(all_pieces, things, len(all_pieces))

    def turn_up(self, cards: Sequence[Card], world: DrawState) -> Luck:
        """The best hand among cards of which some are face down. It ends what can be known of the deck."""
        pile, which = self.pile("", world), frozenset((card, cards.count(card)) for card in cards)
        if pile.turned and pile.turned[0] == which:
            return {world: certain(pile.turned[1])}
        held = tuple(sorted((card for card in cards if not is_face_down(card)), key=str))
        down, things, ladder = len(cards) - len(held), pile.things, self.book.ladder
        if things is None or down != len(set(filter(is_face_down, cards))) or down > len(things):
            raise Unsupported
        found = self.work.once((ladder, held, things, down), lambda w: hands(ladder, held, things, down, w))
        return {
            world.with_pile("", Pile(None, pile.left, turned=(which, hand))): Distribution(
                {hand: ways}, found.total
            )
            for hand, ways in found.weights.items()
        }


def _without(things: Iterable[Any], some: Iterable[Any]) -> tuple[Any, ...]:
    left = list(things)
    for thing in some:
        left.remove(thing)
    return tuple(left)
