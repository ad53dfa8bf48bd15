"""What follows a dot in a formula: a side's value, a column, or a step of a called rule."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..components.cards import Card, Cards
from ..components.dice import Cup
from ..components.printed import Bag, PrintedCard
from ..source.errors import RuleError, did_you_mean
from ..source.normalise import folded
from .scope import Scope
from .syntax import Attribute
from .values import is_pile, known, single


def attribute(scope: Scope, owner: Any, written: Attribute) -> Any:
    """Of several sides or cards it is a list, with a value for each. Piles gathered so are one pile."""
    owner = single(owner.things if isinstance(owner, Bag) else owner)
    if not isinstance(owner, tuple):
        return _of_one(scope, owner, written)
    values = [_of_one(scope, one, written) for one in owner]
    if cups := [value for value in values if type(value) is Cup]:
        return Cup(cups[0].die, tuple(roll for cup in cups for roll in cup.rolls))
    if not values or not all(map(is_pile, values)):
        return tuple(values)
    cards = [card for pile in values for card in pile]
    return Cards(cards) if all(isinstance(pile, Cards) or not pile for pile in values) else tuple(cards)


def _of_one(scope: Scope, owner: Any, written: Attribute) -> Any:
    name = written.name
    if isinstance(owner, PrintedCard | Card):
        return owner.column(name)
    if not isinstance(owner, Mapping):
        return known(scope.of_side(owner if isinstance(owner, str) else str(owner), name))
    for key, value in owner.items():
        if folded(key) == folded(name):
            return known(value)
    raise RuleError(f'"{written.owner}" has no "{name}"', hint=did_you_mean(name, owner))
