"""Sources of chance. A rule never makes randomness of its own: it asks one of these."""

from __future__ import annotations

from collections.abc import Callable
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
        return Pool(die, tuple([self._roll_one(die) for _ in range(count)]))

    def _roll_one(self, die: Die) -> Roll:
        random, possible = self.random.random, die.faces
        faces: Roll = (possible[int(random() * len(possible))],)
        while die.explodes and faces[-1] == die.highest:
            faces += (possible[int(random() * len(possible))],)
        return faces

    def draw(self, pile: list[T], count: int) -> list[T]:
        random, drawn = self.random.random, []
        for _ in range(count):
            index = int(random() * len(pile))
            pile[index], pile[-1] = pile[-1], pile[index]
            drawn.append(pile.pop())
        return drawn

    def sample(self, invent: Callable[[Random], T]) -> T:
        return invent(self.random)
