"""A batch: one rule with its givens and players, and what to measure each time that it is played."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from msgspec import Struct

from ..components.dice import Pool
from ..formulas.evaluate import evaluate
from ..formulas.scope import Scope
from ..formulas.syntax import Formula
from ..formulas.values import number, truth
from ..procedures.game import GameRule
from ..runtime.chance import Seeded
from ..runtime.choices import Policy, at_random
from ..runtime.estimates import Estimate, Sums, share
from ..runtime.given import Given
from ..runtime.rulebook import Rulebook
from ..runtime.scene import Scene
from ..runtime.trace import NOBODY, Side, Trace, written
from ..source.entries import Fields
from ..source.errors import RuleError, did_you_mean
from .clever import Clever
from .scores import Goals

AT_RANDOM, CLEVER = "random", "clever"
USUAL_EFFORT = 200
EVERYONE = ""
_STALLS_TO_GIVE_UP = 10
"""A game that is called off has used every pass that it may, so a batch of them would take very long."""


class Measure(Struct, frozen=True, dict=True):
    """A formula over the last values of a run."""

    formula: Formula
    per: Formula | None = None
    """Makes it a rate: its sum over all runs, divided by this one's."""
    among: Formula | None = None
    """Counts only the runs in which this holds."""
    names: Mapping[str, Any] = {}

    @cached_property
    def needs_a_result(self) -> bool:
        """Whether it asks who won or lost, which a run that stalled cannot say."""
        return bool(self.formula.names() & {"winner", "loser", "tie"}) and NOBODY not in str(self.formula)


@dataclass
class Tally:
    """One measure over some runs. It does not grow with their number."""

    sums: Sums = field(default_factory=Sums)
    outcomes: Counter[str] = field(default_factory=Counter)
    first_seen: dict[str, int] = field(default_factory=dict)
    """The first run with each outcome, for a replay."""
    is_condition: bool = False
    runs: int = 0
    """All that were played, whether or not they counted."""
    stalled: int = 0
    """Runs that were left out because they stalled."""
    first_stalled: int | None = None

    def merge(self, later: Tally) -> None:
        self.sums.merge(later.sums)
        self.outcomes += later.outcomes
        self.first_seen = later.first_seen | self.first_seen
        self.is_condition |= later.is_condition
        self.runs += later.runs
        self.stalled += later.stalled
        self.first_stalled = self.first_stalled or later.first_stalled

    @property
    def stall_share(self) -> Estimate | None:
        return share(self.stalled, self.runs) if self.stalled else None

    def estimate(self, *, is_rate: bool) -> Estimate | None:
        """Of a condition or a number. None if no run counted."""
        if not self.sums.bottom:
            return None
        if self.is_condition and not is_rate:
            return share(self.sums.top, self.sums.runs)
        return self.sums.ratio(is_share=is_rate)

    def share_of(self, outcome: str) -> Estimate | None:
        runs = self.outcomes.total() + self.sums.runs
        return share(self.outcomes[outcome], runs) if runs else None


class Batch(Struct, frozen=True):
    rule: str
    given: Fields
    players: Mapping[str, str]
    """A policy's name for each side, and for `EVERYONE` else."""
    seed: str
    measures: tuple[Measure, ...] = ()
    effort: int = USUAL_EFFORT
    """The games that the clever player tries out for each choice."""
    goals: Goals = {}

    def play(self, book: Rulebook, run: int) -> Trace:
        """One run, narrated. It depends only on the seed and its own number."""
        return Scene(book, self.chance(run), self.policies(book)).play(self.rule, self.given)

    def tally(self, book: Rulebook, runs: range) -> list[Tally]:
        """It leaves the rest of `runs` unplayed if a whole game is called off in all of the first few."""
        players, tallies = self.policies(book), [Tally() for _ in self.measures]
        given, stalls = Given(self.given, book.characters), 0
        for played, run in enumerate(runs):
            if played == stalls == _STALLS_TO_GIVE_UP and isinstance(book.rule(self.rule), GameRule):
                break
            if played and CLEVER in self.players.values():
                players = self.policies(book)
            scene = Scene(book, self.chance(run), players, narrated=False)
            trace = scene.play(self.rule, given)
            scene.state.clear()  # It refers back to the scene. This frees both now, which is quicker.
            stalls += trace.stalled
            for measure, tally in zip(self.measures, tallies, strict=True):
                tally.runs += 1
                ending = _Ending(book, trace, measure.names)
                if not trace.stalled:
                    _count(measure, ending, tally, run)
                elif not _count_stalled(measure, ending, tally, run):
                    tally.stalled += 1
                    tally.first_stalled = tally.first_stalled or run
        return tallies

    def chance(self, run: int) -> Seeded:
        return Seeded(f"{self.seed}:{run}")

    def policies(self, book: Rulebook) -> Callable[[str], Policy]:
        """Good for one run, if a clever player is among them."""
        policies = {
            side: policy_named(name, book, self.effort, self.goals) for side, name in self.players.items()
        }
        return lambda side: policies.get(side) or policies.get(EVERYONE, at_random)


def policy_named(name: str, book: Rulebook, effort: int = USUAL_EFFORT, goals: Goals | None = None) -> Policy:
    """A game's own player named `clever` keeps that name."""
    if name == AT_RANDOM:
        return at_random
    if name in book.policies:
        return book.policies[name](book)
    if name == CLEVER:
        return Clever(effort, goals)
    raise RuleError(f'this game has no "{name}" player', name, did_you_mean(name, players_of(book)))


def players_of(book: Rulebook) -> list[str]:
    has_whole_games = any(isinstance(rule, GameRule) for rule in book.rules.values())
    return [*dict.fromkeys([AT_RANDOM, *[CLEVER] * has_whole_games, *book.policies])]


def _count(measure: Measure, ending: Scope, tally: Tally, run: int) -> None:
    if measure.among and not truth(evaluate(measure.among, ending)):
        return
    value, deck = evaluate(measure.formula, ending), ending.book.deck
    if isinstance(value, (int, float, Pool)):
        tally.is_condition |= isinstance(value, bool)
        tally.sums.add(number(value, deck), number(evaluate(measure.per, ending), deck) if measure.per else 1)
        return
    # A handful of cards is one of millions, and counting each would grow without end.
    if not isinstance(value, str) and isinstance(value, tuple | Mapping) and len(value) > 1:
        raise RuleError(f"{measure.formula} is several things, and cannot be counted", measure.formula)
    tally.outcomes[outcome := written(value)] += 1
    tally.first_seen.setdefault(outcome, run)


def _count_stalled(measure: Measure, ending: Scope, tally: Tally, run: int) -> bool:
    """Counts a run that stalled, unless the measure needs something that only a finished run has."""
    if measure.needs_a_result:
        return False
    try:
        _count(measure, ending, tally, run)
    except RuleError:
        return False
    return True


class _Ending(Scope):
    def __init__(self, book: Rulebook, trace: Trace, names: Mapping[str, Any]) -> None:
        super().__init__(book, names)
        self.latest = trace.latest

    def find(self, name: str) -> Any:
        if ("", name) in self.latest and name not in self.names:
            return self.latest["", name]
        return Side(name) if any(side == name for side, _ in self.latest) else super().find(name)

    def known(self) -> list[str]:
        return [*(side or name for side, name in self.latest), *super().known()]

    def of_side(self, side: str, name: str) -> Any:
        if (side, name) in self.latest:
            return self.latest[side, name]
        own = [noted for owner, noted in self.latest if owner == side]
        raise RuleError(f'{side} has no "{name}" in this run', hint=did_you_mean(name, own))
