"""Rolls and draws as distributions, and the record of what they use up: piles of cards, and scripts."""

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


class Undrawn(NamedTuple):
    things: tuple[Any, ...] | None
    """What could still be drawn. None once no later draw depends on which things are left."""
    left: int
    waiting: bool = False
    """Whether cards have been drawn unchosen, to be counted later as a poker hand."""
    turned: tuple[frozenset[Any], Hand] | None = None


class DrawState(NamedTuple):
    """What a run has used up so far. A pile or script that is not listed is still whole."""

    piles: tuple[tuple[str, Undrawn], ...] = ()
    read: tuple[tuple[Script, int], ...] = ()
    """How far each script has got."""

    def with_pile(self, bag: str, pile: Undrawn) -> DrawState:
        return DrawState(_with(self.piles, bag, pile), self.read)


def _with(pairs: tuple[tuple[Any, Any], ...], key: Any, value: Any) -> tuple[tuple[Any, Any], ...]:
    return tuple(sorted({**dict(pairs), key: value}.items(), key=lambda pair: pair[0]))


Outcomes: TypeAlias = Mapping[DrawState, Distribution]
"""The distribution of a value, kept apart for each `DrawState` that can follow it."""


class OutcomeMixture(dict[DrawState, Mixture]):
    """Adds up weighted `Outcomes`."""

    def __missing__(self, used: DrawState) -> Mixture:
        return self.setdefault(used, Mixture())

    def add(self, by_state: Outcomes, weight: int = 1, total: int = 1) -> None:
        for used, distribution in by_state.items():
            self[used].add(distribution, weight, total)

    def outcomes(self) -> Outcomes:
        return {used: mixture.distribution() for used, mixture in self.items()}


def then(by_state: Outcomes, follow: Callable[[Any, DrawState], Outcomes]) -> Outcomes:
    mixture = OutcomeMixture()
    for used, distribution in by_state.items():
        for value, weight in distribution.weights.items():
            mixture.add(follow(value, used), weight, distribution.total)
    return mixture.outcomes()


def mapped(by_state: Outcomes, change: Callable[[Any], Any]) -> Outcomes:
    return {used: distribution.mapped(change) for used, distribution in by_state.items()}


def together(by_state: Outcomes) -> Distribution:
    mixture = Mixture()
    for distribution in by_state.values():
        mixture.add(distribution)
    return mixture.distribution()


@cache
def _face_down(left: int) -> Card:
    return Card(f"face-down card {left}")


def is_face_down(card: Any) -> bool:
    return isinstance(card, Card) and card.name.startswith("face-down")


class RollsAndDraws:
    """Turns each roll and draw of one question into `Outcomes`, following its scripts where it has them."""

    def __init__(self, book: Rulebook, tail: float, reach: int = 0) -> None:
        self.book, self.work = book, Work()
        self.tail, self.reach = tail, reach
        """Explosions are followed until less chance than `tail` is left, and past a score of `reach`."""
        self.piles: dict[str, Sequence[Any]] = {}
        self.scripts: dict[Script, Sequence[Any]] = {}
        self.furthest: dict[Script, int] = {}
        self.set_aside: dict[str, list[Any]] = {}
        """The cards that a script names, by pile. They are taken out so that no earlier draw gets them."""
        self.calls: dict[Any, Outcomes] = {}
        self._scope = Scope(book)

    def unread(self, key: Script, used: DrawState) -> deque[Any]:
        return deque(self.scripts[key][dict(used.read).get(key, 0) :] if key in self.scripts else ())

    def having_read(self, key: Script, used: DrawState, unread: deque[Any]) -> DrawState:
        read = len(self.scripts[key]) - len(unread)
        self.furthest[key] = max(read, self.furthest.get(key, 0))
        return DrawState(used.piles, _with(used.read, key, read))

    def roll(self, die: Die, count: int, uses: Uses, key: Script, used: DrawState) -> Outcomes:
        if check_count(count) == 0:
            return {used: certain(Pool(die, ()))}
        if pieces := self.unread(key, used):
            pool = script.roll(pieces, die, count)
            return {self.having_read(key, used, pieces): certain(pool)}
        if is_opaque(uses) and (count > 1 or die.explodes):
            raise Unsupported
        depth = 1
        if die.explodes:
            depth = max(ceil(log(count / self.tail, len(die.faces))), self.reach // die.highest + 2)
        self.work.charge(depth * len(die.faces) // 8)
        uses = TOTAL if uses <= TOTAL else uses
        return {
            used: self.work.once((die, count, depth, uses), lambda w: self._pools(die, count, depth, uses, w))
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

    def pile(self, bag: str, used: DrawState) -> Undrawn:
        if pile := dict(used.piles).get(bag):
            return pile
        if bag and bag not in self.book.bags:
            raise RuleError(f'the game has no bag "{bag}"', hint=did_you_mean(bag, self.book.bags))
        things = self.piles.get(bag, self.book.bags[bag] if bag else self.book.deck.cards)
        return Undrawn(hashable(tuple(things)), len(things) + len(self.set_aside.get(bag, ())))

    def draw(self, count: int, bag: str, uses: Uses, later: Uses, key: Script, used: DrawState) -> Outcomes:
        """`later` are the uses of the draws still to come from this pile."""
        pile = self.pile(bag, used)
        if not 0 <= count <= pile.left:
            raise RuleError(f"cannot draw {count} from the {pile.left} left")
        if not count:
            return {used: certain(())}
        named: tuple[Any, ...] = ()
        if pieces := self.unread(key, used):
            named, pile = self._named(pieces, count, bag, pile, is_fresh=bag not in dict(used.piles))
            used, count = self.having_read(key, used, pieces), count - len(named)
        left = pile.left - count - len(named)
        if not count or uses <= (SIZE if bag else HAND | SIZE):
            # Any cards are as likely as any others, so these can be chosen when they are turned up.
            down = tuple(_face_down(left + n) for n in range(count))
            pile = pile._replace(left=left, waiting=pile.waiting or bool(count and uses & HAND))
            return {used.with_pile(bag, pile): certain(named + down)}
        if pile.things is None or count > len(pile.things) or (is_opaque(uses) and count > 1):
            raise Unsupported
        things, later = pile.things, MEMBERS if pile.waiting else later
        uses = frozenset(use.joined() for use in uses) if named else uses
        drawn = self.work.once(
            (things, count, uses, later, tuple(self.book.deck.values.items())),
            lambda work: groups.draws(things, count, uses, later, self._scope, work),
        )
        if not later:
            return {used.with_pile(bag, Undrawn(None, left)): drawn.mapped(named.__add__)}
        self.work.charge(len(drawn.weights) * (10 + len(things) // 5))
        mixture = OutcomeMixture()
        for some, weight in drawn.weights.items():
            after = used.with_pile(bag, Undrawn(_without(things, some), left, pile.waiting))
            mixture[after].add(certain(named + some), weight, drawn.total)
        return mixture.outcomes()

    def _named(
        self, pieces: deque[Any], count: int, bag: str, pile: Undrawn, is_fresh: bool
    ) -> tuple[tuple[Any, ...], Undrawn]:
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

    def turn_up(self, cards: Sequence[Card], used: DrawState) -> Outcomes:
        """The best hand among cards of which some are face down. It ends what can be known of the deck."""
        pile, which = self.pile("", used), frozenset((card, cards.count(card)) for card in cards)
        if pile.turned and pile.turned[0] == which:
            return {used: certain(pile.turned[1])}
        held = tuple(sorted((card for card in cards if not is_face_down(card)), key=str))
        down, things, ladder = len(cards) - len(held), pile.things, self.book.ladder
        if things is None or down != len(set(filter(is_face_down, cards))) or down > len(things):
            raise Unsupported
        found = self.work.once((ladder, held, things, down), lambda w: hands(ladder, held, things, down, w))
        return {
            used.with_pile("", Undrawn(None, pile.left, turned=(which, hand))): Distribution(
                {hand: ways}, found.total
            )
            for hand, ways in found.weights.items()
        }


def _without(things: Iterable[Any], some: Iterable[Any]) -> tuple[Any, ...]:
    left = list(things)
    for thing in some:
        left.remove(thing)
    return tuple(left)
