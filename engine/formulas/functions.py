"""The functions that a formula can call."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any

from msgspec import Struct

from ..components.cards import Card, Cards
from ..components.decks import Deck, is_kind
from ..components.dice import Die, Pool, Roll, Summary
from ..components.poker import Hand
from ..components.printed import Bag, PrintedCard
from ..components.tables import Table
from ..runtime.trace import written
from ..source import limits
from ..source.errors import RuleError
from ..source.normalise import folded
from .scope import Scope
from .syntax import Dice
from .values import equal, is_pile, number, single, whole


class Function(Struct, frozen=True):
    apply: Callable[..., Any]
    usage: str
    least: int
    most: int | None
    die_at: int | None = None
    """The argument that is a kind of die, and is not rolled."""
    is_random: bool = False
    gives_way: bool = False
    """A game's own rule or function of the same name is called instead. Every new function gives way."""


FUNCTIONS: dict[str, Function] = {}


def function(
    usage: str, *, die_at: int | None = None, is_random: bool = False, gives_way: bool = False
) -> Callable[[Any], Any]:
    """Registers a function under its usage: `name?` is optional, and `name…` repeats."""

    def register(apply: Callable[..., Any]) -> Callable[..., Any]:
        name, arguments = usage.rstrip(")").split("(")
        count = len(arguments.split(","))
        most = None if "…" in arguments else count
        least = count - arguments.count("?")
        FUNCTIONS[name] = Function(apply, usage.replace("?", ""), least, most, die_at, is_random, gives_way)
        return apply

    return register


def as_die(value: Any) -> Die:
    """A die, written as `d8` or as its number of sides."""
    if type(value) is Dice and value.count == 1:
        return value.die
    if isinstance(value, Die):
        return value
    if type(value) is int:
        return Die(value)
    raise RuleError(f'expected a kind of die, such as d6, found "{written(value)}"')


def members(group: Any) -> list[Any]:
    if isinstance(group, Pool):
        return group.scores
    if isinstance(group, Bag):
        return list(group.things)
    return list(group) if isinstance(group, tuple) else [group]


def _scores(scope: Scope, group: Any) -> Sequence[int | float]:
    return group.scores if isinstance(group, Pool) else [number(m, scope.book.deck) for m in members(group)]


def _matches(scope: Scope, member: Any, kinds: tuple[Any, ...]) -> bool:
    is_card, deck = isinstance(member, Card), scope.book.deck
    for group in kinds:
        for kind in members(group):
            if is_kind(member, kind) if is_card else equal(member, kind, deck):
                return True
    return False


def _rolls_of(pool: Pool) -> tuple[Roll, ...]:
    """One die of which an example gives only the result counts as having shown it."""
    return pool.rolls or tuple((score,) for score in pool.scores)


def _those(group: Any, wanted: Callable[[Any], bool]) -> Any:
    if isinstance(group, Pool):
        return Pool(group.die, tuple(roll for roll in _rolls_of(group) if wanted(sum(roll))))
    return (Cards if isinstance(group, Cards) else tuple)(filter(wanted, members(group)))


def _like(group: Any, some: Sequence[Any]) -> Any:
    """Some of a group's members, as a group of the same kind."""
    if isinstance(group, Pool):
        return Pool(group.die, tuple((score,) for score in some))
    return (Cards if isinstance(group, Cards) else tuple)(some)


def _card(value: Any) -> Card | PrintedCard:
    card = single(value)
    if not isinstance(card, Card | PrintedCard):
        raise RuleError(f'expected one card, found "{written(value)}"')
    return card


@function("roll(count, die)", die_at=1, is_random=True)
def _roll(scope: Scope, count: Any, die: Die) -> Pool:
    return scope.roll(die, whole(count, scope.book.deck))


@function("exploding(die)", die_at=0, is_random=True)
def _exploding(scope: Scope, die: Die) -> Die:
    return die.exploding()


@function("sides(die)", die_at=0)
def _sides(scope: Scope, die: Die) -> int:
    return len(die.faces)


@function("reroll(pool, face…)", is_random=True)
def _reroll(scope: Scope, pool: Any, *faces: Any) -> Pool:
    if not isinstance(pool, Pool):
        raise RuleError(f'only dice can be rolled again, not "{written(pool)}"')
    again = _those(pool, lambda score: _matches(scope, score, faces))
    kept = _those(pool, lambda score: not _matches(scope, score, faces))
    fresh = scope.roll(pool.die, again.size)
    return Pool(pool.die, kept.rolls + _rolls_of(fresh), again.rolls)


@function("draw(count, bag?)", is_random=True)
def _draw(scope: Scope, count: Any, bag: Any = "") -> tuple[Any, ...]:
    drawn = scope.draw(whole(count, scope.book.deck), str(bag))
    return Cards(drawn) if all(isinstance(card, Card) for card in drawn) else tuple(drawn)


@function("sum(pool…)")
def _sum(scope: Scope, *values: Any) -> int | float:
    return number(values, scope.book.deck)


@function("value(card)")
def _value(scope: Scope, card: Any) -> int | float:
    return number(card, scope.book.deck)


@function("size(pool)")
def _size(scope: Scope, group: Any) -> int:
    return group.size if isinstance(group, Pool) else len(members(group))


@function("count(pool, face…)")
def _count(scope: Scope, group: Any, *kinds: Any) -> int:
    if isinstance(group, Summary):
        return group.count_of(lambda score: _matches(scope, score, kinds))
    return sum(_matches(scope, member, kinds) for member in members(group))


@function("count_at_least(pool, number)")
def _count_at_least(scope: Scope, group: Any, least: Any) -> int:
    bar = number(least, scope.book.deck)
    if isinstance(group, Summary):
        return group.count_of(lambda score: score >= bar)
    return len([score for score in _scores(scope, group) if score >= bar])


@function("count_at_most(pool, number)")
def _count_at_most(scope: Scope, group: Any, most: Any) -> int:
    bar = number(most, scope.book.deck)
    if isinstance(group, Summary):
        return group.count_of(lambda score: score <= bar)
    return len([score for score in _scores(scope, group) if score <= bar])


@function("only(pool, face…)")
def _only(scope: Scope, group: Any, *kinds: Any) -> Any:
    return _those(group, lambda member: _matches(scope, member, kinds))


@function("without(pool, face…)")
def _without(scope: Scope, group: Any, *kinds: Any) -> Any:
    return _those(group, lambda member: not _matches(scope, member, kinds))


@function("where(cards, column, value…)", gives_way=True)
def _where(scope: Scope, cards: Any, column: Any, *values: Any) -> Any:
    return _those(cards, lambda card: _matches(scope, _card(card).column(str(column)), values))


@function("take(count, cards)", gives_way=True)
def _take(scope: Scope, count: Any, cards: Any) -> Any:
    if (wanted := whole(count, scope.book.deck)) < 0:
        raise RuleError(f"cannot take {wanted} cards")
    return _like(cards, members(cards)[:wanted])


@function("draw_up_to(count, bag?)", is_random=True, gives_way=True)
def _draw_up_to(scope: Scope, count: Any, bag: Any = "") -> tuple[Any, ...]:
    raise RuleError("draw_up_to is for a step or a move of a whole game")


@function("top(pile, count?)", gives_way=True)
def _top(scope: Scope, pile: Any, count: Any = 1) -> Any:
    return _take(scope, count, pile)


@function("bottom(pile, count?)", gives_way=True)
def _bottom(scope: Scope, pile: Any, count: Any = 1) -> Any:
    taken = _take(scope, count, _like(pile, members(pile)[::-1]))
    return _like(pile, members(taken)[::-1])


@function("first(list)", gives_way=True)
def _first(scope: Scope, group: Any) -> Any:
    return next(iter(members(group)), Cards())


@function("next(side)", gives_way=True)
def _next(scope: Scope, side: Any) -> Any:
    return scope.neighbour(side, 1)


@function("previous(side)", gives_way=True)
def _previous(scope: Scope, side: Any) -> Any:
    return scope.neighbour(side, -1)


@function("together(pool…)", gives_way=True)
def _together(scope: Scope, *groups: Any) -> Any:
    """Dice of one kind make one pool, and cards one pile. Anything else makes a list."""
    groups = tuple(part for group in groups for part in (group if _is_several_pools(group) else (group,)))
    things = _list(scope, *(member for group in groups for member in members(group)))
    filled = [group for group in groups if members(group)] or groups
    if all(isinstance(group, Pool) and group.die == filled[0].die for group in filled):
        return Pool(filled[0].die, tuple(roll for group in filled for roll in _rolls_of(group)))
    return Cards(things) if is_pile(things) else things


def _is_several_pools(value: Any) -> bool:
    return type(value) is tuple and any(isinstance(item, Pool) for item in value)


@function("rest(pool, some)", gives_way=True)
def _rest(scope: Scope, group: Any, some: Any) -> Any:
    """What is left when one member is taken away for each of `some`."""
    left = members(group)
    for gone in members(some):
        same = (n for n, member in enumerate(left) if member is gone)
        alike = (n for n, member in enumerate(left) if _matches(scope, member, (gone,)))
        if (n := next(chain(same, alike), None)) is not None:
            del left[n]
    return _like(group, left)


@function("different(pool)", gives_way=True)
def _different(scope: Scope, group: Any) -> Any:
    """One of each face, rank or name."""
    return _like(group, list({_likeness(member): member for member in members(group)}.values()))


@function("longest_run(pool)", gives_way=True)
def _longest_run(scope: Scope, group: Any) -> int:
    numbers = set(_scores(scope, group))
    starts = (low for low in numbers if low - 1 not in numbers)
    return max(
        (next(n for n in range(len(numbers) + 1) if low + n not in numbers) for low in starts), default=0
    )


@function("most_alike(pool)", gives_way=True)
def _most_alike(scope: Scope, group: Any) -> Any:
    """The largest group of one face, rank or name. Of two groups as large, it is the higher."""
    counts = Counter(map(_likeness, members(group)))
    commonest = max(counts, key=lambda kind: (counts[kind], isinstance(kind, str), kind), default=None)
    return _those(group, lambda member: _likeness(member) == commonest)


def _likeness(member: Any) -> int | str:
    if isinstance(member, Card):
        return member.face.rank
    return member if isinstance(member, int) else folded(written(member))


def standing(member: Any, deck: Deck) -> tuple[Any, ...]:
    """By value; cards of one value by rank, then ♠ ♥ ♦ ♣, so that the order drawn never matters."""
    if isinstance(member, Card):
        return deck.value(member), member.rank, member.suit, member.name
    return (number(member, deck),)


def _keep(scope: Scope, group: Any, count: Any, highest: bool) -> Any:
    deck = scope.book.deck
    if (kept := whole(count, deck)) < 0:
        raise RuleError(f"cannot keep {kept} of a pool")
    if isinstance(group, Pool):
        return group.keep(kept, highest=highest)
    ranked = sorted(members(group), key=lambda member: standing(member, deck), reverse=highest)
    return (Cards if isinstance(group, Cards) else tuple)(ranked[:kept])


@function("keep_highest(pool, count)")
def _keep_highest(scope: Scope, group: Any, count: Any) -> Any:
    return _keep(scope, group, count, highest=True)


@function("keep_lowest(pool, count)")
def _keep_lowest(scope: Scope, group: Any, count: Any) -> Any:
    return _keep(scope, group, count, highest=False)


def _extreme(scope: Scope, values: tuple[Any, ...], highest: bool) -> int | float:
    deck = scope.book.deck
    if len(values) == 1:
        return number(_keep(scope, values[0], 1, highest), deck)
    return (max if highest else min)([number(value, deck) for value in values])


@function("highest(pool…)")
def _highest(scope: Scope, *values: Any) -> int | float:
    return _extreme(scope, values, highest=True)


@function("lowest(pool…)")
def _lowest(scope: Scope, *values: Any) -> int | float:
    return _extreme(scope, values, highest=False)


@function("signed(number)", gives_way=True)
def _signed(scope: Scope, value: Any) -> str:
    """A modifier as it is printed: +2, +0 or −1."""
    amount = number(value, scope.book.deck)
    return ("−" if amount < 0 else "+") + written(abs(amount))


@function("abs(number)")
def _abs(scope: Scope, value: Any) -> int | float:
    return abs(number(value, scope.book.deck))


@function("list(item?…)")
def _list(scope: Scope, *items: Any) -> tuple[Any, ...]:
    flat = tuple(inner for item in items for inner in (item if type(item) is tuple else (item,)))
    if len(flat) > limits.CARDS_IN_A_DECK:
        raise RuleError(f"this list passes the limit of {limits.CARDS_IN_A_DECK:,} items")
    return flat


@function("suit(card)")
def _suit(scope: Scope, card: Any) -> Any:
    return _card(card).column("suit")


@function("rank(card)")
def _rank(scope: Scope, card: Any) -> Any:
    return _card(card).column("rank")


@function("best_hand(cards…)")
def _best_hand(scope: Scope, *groups: Any) -> Hand:
    cards = [single(member) for group in groups for member in members(group)]
    for card in cards:
        if not isinstance(card, Card):
            raise RuleError(f'a hand is made of cards, not of "{written(card)}"')
    return scope.book.ladder.best([card.face for card in cards])


@function("rung(hand)")
def _rung(scope: Scope, hand: Any) -> int:
    if isinstance(hand, str):
        return scope.book.ladder.rung(hand)
    return (hand if isinstance(hand, Hand) else _best_hand(scope, hand)).rung


@function("lookup(table, key)")
def _lookup(scope: Scope, table: Any, key: Any) -> Any:
    if not isinstance(table, Table):
        raise RuleError(f'"{written(table)}" is not a table')
    key = single(key)
    if isinstance(key, tuple) and not table.spans and all(isinstance(word, str) for word in key):
        return tuple(table.lookup(written(word)) for word in key)
    is_number = isinstance(key, int | float | Pool | tuple | Card) and not isinstance(key, bool)
    return table.lookup(whole(key, scope.book.deck) if is_number else written(key))
