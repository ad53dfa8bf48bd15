"""Odds from playing a rule many times: every way it can go, or else a seeded sample."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from random import Random
from typing import Any, TypeVar

from ..components.cards import Card, is_same
from ..components.decks import AlreadyDrawn
from ..components.dice import Die, Pool, Roll
from ..formulas.evaluate import evaluate
from ..procedures.playing import Playing, nobody_won
from ..runtime import script
from ..runtime.chance import Chance, Seeded
from ..runtime.choices import Choice
from ..runtime.scene import Scene
from ..runtime.trace import NOBODY, written
from ..source import limits
from .distribution import Distribution, Mixture, TooHard
from .question import FEWEST_RUNS, SEED, OddsQuery, check_names, noted_names, outcome_of

T = TypeVar("T")
# In the units of `Work`, so that playing runs and solving formulas can be added up.
_WORK_OF_A_RUN = 150
_WORK_OF_A_ROLL = 40


class _FinishedScene(Playing):
    """What a question sees once the run is over."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene, names=noted_names(scene))

    def of_side(self, side: str, name: str) -> Any:
        if side == NOBODY:
            raise nobody_won()
        return self.names[f"{side}.{name}"] if f"{side}.{name}" in self.names else super().of_side(side, name)


class _OddsScene(Scene):
    """Records which choices fell to their defaults, and how likely the scripted cards were.

    A run that leaves fewer copies of a scripted card in the pile counts for less.
    """

    def __init__(self, question: OddsQuery, chance: Chance) -> None:
        super().__init__(question.book, chance, narrated=False)
        self.question, self.likelihood = question, Fraction(1)

    def choose(self, choice: Choice[T]) -> T:
        read = script.list_answers if choice.is_list else script.answers
        if choice.default is not None and not self.given.script(choice.name, choice.side, read):
            self.question.assumed[choice.side, choice.name] = written(choice.write(choice.default))
        return super().choose(choice)

    def roll(self, step: str, die: Die, count: int = 1, side: str = "") -> Pool:
        self.question.total_work.done += _WORK_OF_A_ROLL + count
        return super().roll(step, die, count, side)

    def draw(self, step: str, pile: list[T], count: int, side: str = "", *, unseen: bool = False) -> list[T]:
        self.question.total_work.done += _WORK_OF_A_ROLL + count
        scripted = len(self.given.script(step, side, script.pieces))
        left: list[Any] = list(pile) if scripted else []
        drawn = super().draw(step, pile, count, side, unseen=unseen)
        for thing in drawn[:scripted]:
            copies = [held for held in left if _could_be(held, thing)]
            self.likelihood *= Fraction(len(copies), len(left))
            left.remove(thing if thing in copies else copies[0])
        return drawn


def _could_be(held: object, thing: object) -> bool:
    return is_same(held, thing) if isinstance(held, Card) and isinstance(thing, Card) else held == thing


def _play(question: OddsQuery, chance: Chance) -> tuple[Any, Fraction]:
    """The outcome, and the likelihood of the script in this run."""
    scene = _OddsScene(question, chance)
    question.total_work.done += _WORK_OF_A_RUN
    for rule, given in (*question.earlier, (question.rule, question.given)):
        scene.play(rule, given)
    ending = _FinishedScene(scene)
    check_names(question.of, ending.names, question.book)
    return outcome_of(evaluate(question.of, ending)), scene.likelihood


class _CutOff(Exception):
    """The run has become too unlikely to follow."""


class Exhaustive:
    """A source of chance that takes a different path on each run, until it has taken them all."""

    def __init__(self, rarest: float) -> None:
        self.rarest = rarest
        self.path: list[list[int]] = []
        """At each fork, the way taken and the number of ways."""
        self.depth, self.total = 0, 1

    def next_run(self) -> bool:
        while self.path and self.path[-1][0] + 1 == self.path[-1][1]:
            self.path.pop()
        if self.path:
            self.path[-1][0] += 1
        self.depth, self.total = 0, 1
        return bool(self.path)

    def _fork(self, ways: int) -> int:
        if self.total * self.rarest > 1:
            raise _CutOff
        if self.depth == len(self.path):
            self.path.append([0, ways])
        self.depth += 1
        self.total *= ways
        return self.path[self.depth - 1][0]

    def roll(self, die: Die, count: int) -> Pool:
        return Pool(die, tuple([self._roll_one(die) for _ in range(count)]))

    def _roll_one(self, die: Die) -> Roll:
        faces: Roll = (die.faces[self._fork(len(die.faces))],)
        while die.explodes and faces[-1] == die.highest:
            faces += (die.faces[self._fork(len(die.faces))],)
        return faces

    def draw(self, pile: list[T], count: int) -> list[T]:
        return [pile.pop(self._fork(len(pile))) for _ in range(count)]

    def sample(self, invent: Callable[[Random], T]) -> T:
        raise TooHard


def every_run(question: OddsQuery, rarest: float) -> Distribution:
    """Raises `TooHard` if there are too many. Runs less likely than `rarest` are left unresolved."""
    chance, runs = Exhaustive(rarest), Mixture()
    clash: AlreadyDrawn | None = None
    cut_off = likeliest = Fraction()
    for run in range(limits.RUNS_ENUMERATED):
        try:
            outcome, likelihood = _play(question, chance)
            runs.add(Distribution({outcome: likelihood.numerator}, chance.total * likelihood.denominator))
            likeliest = max(likeliest, likelihood)
        except AlreadyDrawn as error:
            # A run that draws a card which the script deals later is not one of those asked about.
            clash = error
        except _CutOff:
            cut_off += Fraction(1, chance.total)
        # The first run is no rarer than most, so its chance tells how many there will be.
        if run == 0 and chance.total > limits.RUNS_ENUMERATED:
            break
        if not chance.next_run():
            if not likeliest:
                raise clash or TooHard
            return _given_the_script(runs.distribution(), cut_off * likeliest)
    raise TooHard


def _given_the_script(runs: Distribution, unresolved: Fraction) -> Distribution:
    """Scales the weights up, so that with what is unresolved they make a certainty."""
    total = sum(runs.weights.values()) + unresolved * runs.total
    return Distribution(
        {value: ways * total.denominator for value, ways in runs.weights.items()}, total.numerator
    )


class _MeteredChance(Seeded):
    work = 0

    def roll(self, die: Die, count: int) -> Pool:
        self.work += 4 + count
        return super().roll(die, count)

    def draw(self, pile: list[T], count: int) -> list[T]:
        self.work += 4 + count
        return super().draw(pile, count)


def some_runs(question: OddsQuery) -> Mapping[Any, int]:
    """How often each outcome came up. Long runs make for fewer of them."""
    chance, runs = _MeteredChance(SEED), list[tuple[Any, Fraction]]()
    for run in range(1, limits.RUNS_IN_AN_ESTIMATE + 1):
        try:
            runs.append(_play(question, chance))
        except AlreadyDrawn:
            if not runs and run >= FEWEST_RUNS:
                raise
        if run % FEWEST_RUNS == 0 and chance.work > limits.WORK_IN_AN_ESTIMATE:
            break
    # A run in which the script was half as likely is kept half the time.
    likeliest, random = max(likelihood for _, likelihood in runs), chance.random.random
    return Counter(outcome for outcome, own in runs if own == likeliest or random() * likeliest < own)
