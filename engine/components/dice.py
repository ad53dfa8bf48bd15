"""Dice, and pools of them once rolled."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product

from ..source import limits
from ..source.errors import RuleError, Unscripted


@dataclass(frozen=True, slots=True)
class Die:
    """A kind of die. Its `faces` are equally likely, and do not always run from `lowest` without gaps."""

    highest: int
    explodes: bool = False
    """A top face is rolled again and added."""
    lowest: int = 1
    is_digits: bool = False
    """Each digit of a face is read from a six-sided die of its own, as the tens and units of a d66 are."""

    def __post_init__(self) -> None:
        if self.highest < self.lowest:
            raise RuleError("a die needs at least one side")
        if self.highest > limits.SIDES_ON_A_DIE:
            raise RuleError(f"this die passes the limit of {limits.SIDES_ON_A_DIE:,} sides")
        if self.explodes and self.highest == self.lowest:
            raise RuleError(f"a {self} would explode for ever")

    def __hash__(self) -> int:
        return self.highest

    @property
    def faces(self) -> Sequence[int]:
        return _digit_faces(self.highest) if self.is_digits else range(self.lowest, self.highest + 1)

    def exploding(self) -> Die:
        if self.is_digits:
            raise RuleError(f"a {self} cannot explode, because its dice are read as digits")
        return _exploding(self.highest, self.lowest)

    def __str__(self) -> str:
        return f"d{'F' if self.lowest < 0 else self.highest}{'!' * self.explodes}"


@lru_cache
def _exploding(highest: int, lowest: int) -> Die:
    return Die(highest, True, lowest)


@lru_cache
def _digit_faces(highest: int) -> tuple[int, ...]:
    return tuple(int("".join(digits)) for digits in product("123456", repeat=len(str(highest))))


FUDGE = Die(1, lowest=-1)
DIGIT_DICE = {"66": Die(66, lowest=11, is_digits=True), "666": Die(666, lowest=111, is_digits=True)}
"""By what follows the `d`."""

Roll = tuple[int, ...]
"""One die's faces: more than one if it exploded."""


@dataclass(frozen=True, slots=True)
class Pool:
    """Rolled dice of one kind. In arithmetic a pool is its total."""

    die: Die
    rolls: tuple[Roll, ...]
    dropped: tuple[Roll, ...] = ()
    """Rolled, but not kept."""

    @property
    def size(self) -> int:
        return len(self.rolls)

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(face for roll in self.rolls for face in roll)

    @property
    def scores(self) -> list[int]:
        """What each die came to, with its explosions."""
        return [sum(roll) for roll in self.rolls]

    @property
    def total(self) -> int:
        rolls = self.rolls
        return sum(rolls[0]) if len(rolls) == 1 else sum(map(sum, rolls))

    def keep(self, count: int, *, highest: bool) -> Pool:
        ranked = sorted(range(self.size), key=self.scores.__getitem__, reverse=highest)
        kept = set(ranked[:count])
        dropped = tuple(roll for n, roll in enumerate(self.rolls) if n not in kept)
        return Pool(self.die, tuple(self.rolls[n] for n in sorted(kept)), self.dropped + dropped)

    def __str__(self) -> str:
        return " + ".join(map(str, self.faces)).replace("+ -", "− ") or "no dice"


class Cup(Pool):
    """One side's hidden dice. The cups of several sides, gathered as in `everyone.cup`, are one pool."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Summary(Pool):
    """A pool of which an example gives only a result, such as its total."""

    count: int = 0
    known: Mapping[str, int] = field(default_factory=dict, hash=False)

    def result(self, name: str) -> int:
        if name in self.known:
            return self.known[name]
        if self.count == 1 and name != "faces":
            return next(iter(self.known.values()))
        raise Unscripted(f"the example gives only the {' and '.join(self.known)} of {self.count}{self.die}")

    def count_of(self, is_wanted: Callable[[int], bool]) -> int:
        """How many dice are wanted, if the result settles that: with a highest of 5, there are no sixes."""
        die, others, total = self.die, self.count - 1, self.known.get("total")
        least, most = self.known.get("lowest", die.lowest), self.known.get("highest", die.highest)
        if total is not None:
            least, most = total - others * die.highest, total - others * die.lowest
        if others and (not die.explodes or "highest" in self.known):
            scores = range(least, most + 1) if die.explodes else [f for f in die.faces if least <= f <= most]
            if len(answers := {is_wanted(score) for score in scores}) == 1:
                return self.count * answers.pop()
        return sum(map(is_wanted, self.scores))

    @property
    def size(self) -> int:
        return self.count

    @property
    def faces(self) -> tuple[int, ...]:
        return (self.result("faces"),)

    @property
    def scores(self) -> list[int]:
        return [self.result("dice")]

    @property
    def total(self) -> int:
        return self.result("total")

    def keep(self, count: int, *, highest: bool) -> Pool:
        if count >= self.count:
            return self
        best = self.result("dice" if count != 1 else "highest" if highest else "lowest")
        return Summary(self.die, (), count=1, known={"total": best})

    def __str__(self) -> str:
        return str(next(iter(self.known.values())))


def check_count(count: int) -> int:
    if count < 0:
        raise RuleError(f"cannot roll {count} dice", hint="highest(0, …) keeps a pool from going below none")
    if count > limits.DICE_IN_A_POOL:
        raise RuleError(f"{count:,} dice pass the limit of {limits.DICE_IN_A_POOL:,} in a pool")
    return count


def is_possible(die: Die, count: int, result: str, value: int) -> bool:
    """Whether `count` dice can have `value` as their total, their highest or their lowest."""
    if result != "total":
        return count > 0 and is_possible(die, 1, "total", value)
    if die.is_digits:
        return _is_total_of_digit_dice(die, count, value)
    if not die.explodes or count == 0:
        return count * die.lowest <= value <= count * die.highest
    # Each die ends on a face below its top; the explosions before it add whole top faces.
    least, most = count * die.lowest, count * (die.highest - 1)
    explosions = (value - least) // die.highest
    return explosions >= 0 and value - explosions * die.highest <= most


def _is_total_of_digit_dice(die: Die, count: int, value: int) -> bool:
    """The units dice add up to some total, the tens dice to another, and so on."""
    remainders = {value}
    for _ in str(die.highest):
        totals = range(count, 6 * count + 1)
        remainders = {(left - n) // 10 for left in remainders for n in totals if (left - n) % 10 == 0}
    return 0 in remainders
