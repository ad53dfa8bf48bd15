"""Sources of chance. A rule never makes randomness of its own: it asks one of these."""

from __future__ import annotations

from collections.abc import Callable
from math import floor
from random import Random
from typing import Protocol, TypeVar

from ..components.dice import Die, Pool, Roll

T = TypeVar("T")


class Chance(Protocol):
    """Decides whatever a script leaves open."""

    def roll(self, die: Die, count: int) -> Pool: ...

    def draw(self, pile: list[T], count: int) -> list[T]:
        """Takes `count` things out of `pile`, whose order means nothing."""

    def sample(self, invent: Callable[[Random], T]) -> T:
        """Something that cannot be counted out, such as where a tossed chip lands."""


class Seeded:
    """The same seed gives the same run, on every machine."""

    def __init__(self, seed: int | str) -> None:
        self.random = Random(seed)

    def roll(self, die: Die, count: int) -> Pool:
        return roll_dice(self.random.random, die, count)

    def draw(self, pile: list[T], count: int) -> list[T]:
        return draw_from(self.random.random, pile, count)

    def sample(self, invent: Callable[[Random], T]) -> T:
        return invent(self.random)


def roll_dice(random: Callable[[], float], die: Die, count: int) -> Pool:
    """Each face takes one random number, so code that rolls inline can give the same faces."""
    possible = die.faces
    sides, top = float(len(possible)), die.highest if die.explodes else None
    rolls = []
    for _ in range(count):
        faces: Roll = (possible[floor(random() * sides)],)
        while faces[-1] == top:
            faces += (possible[floor(random() * sides)],)
        rolls.append(faces)
    return Pool(die, tuple(rolls))


def draw_from(random: Callable[[], float], pile: list[T], count: int) -> list[T]:
    drawn = []
    for _ in range(count):
        index = int(random() * len(pile))
        pile[index], pile[-1] = pile[-1], pile[index]
        drawn.append(pile.pop())
    return drawn
