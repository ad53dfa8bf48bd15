"""The answer to a question of odds."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from ..runtime.estimates import share

CALLED_OFF = "called off"
"""The outcome of a whole game that does not end."""


@dataclass(frozen=True)
class Odds:
    outcomes: Mapping[Any, Fraction]
    """Numbers and hands from the lowest; words in the rule's own order. What cannot happen is left out."""
    exact: bool = True
    unresolved: Fraction = Fraction(0)
    """The chance lost where explosions were cut off. Each true chance is at most this much higher."""
    runs: int = 0
    """How many an estimate rests on."""
    intervals: Mapping[Any, tuple[float, float]] = field(default_factory=dict)
    """For an estimate, each outcome's 95% interval."""
    assumed: Mapping[tuple[str, str], str] = field(default_factory=dict)
    """By side and name, the default that was taken for each choice that the question left open."""

    @property
    def finished(self) -> Mapping[Any, Fraction]:
        """The outcomes of the games that were not called off."""
        return {outcome: chance for outcome, chance in self.outcomes.items() if outcome is not CALLED_OFF}

    @property
    def mean(self) -> float | None:
        """None unless every outcome is a whole number."""
        if not all(type(outcome) is int for outcome in self.outcomes):
            return None
        return float(sum(outcome * chance for outcome, chance in self.outcomes.items()))

    def chance(self, outcome: Any = True) -> Fraction:
        """For printing: it includes what is unresolved, so that a true 62.5% does not round down."""
        return self.outcomes[outcome] + self.unresolved if outcome in self.outcomes else Fraction(0)


def interval(hits: int, runs: int) -> tuple[float, float]:
    estimate = share(hits, runs)
    return estimate.low, estimate.high
