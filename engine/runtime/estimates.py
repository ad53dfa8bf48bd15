"""What a sample says, and how sure it is. An interval is at 95% unless another level is asked for."""

from __future__ import annotations

from dataclasses import dataclass
from math import hypot, sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float
    is_share: bool = True
    """A chance, as opposed to an average."""

    @property
    def margin(self) -> float:
        return max(self.value - self.low, self.high - self.value)

    def minus(self, other: Estimate) -> Estimate:
        """The difference of two independent estimates, by Newcombe's method."""
        gap = self.value - other.value
        below = hypot(self.value - self.low, other.high - other.value)
        above = hypot(self.high - self.value, other.value - other.low)
        return Estimate(gap, gap - below, gap + above, self.is_share)

    @property
    def could_be_zero(self) -> bool:
        return self.low <= 0 <= self.high


def share(hits: float, runs: float, confidence: float = 0.95) -> Estimate:
    """Wilson's interval, which stays honest near never and always."""
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    middle = (hits + z**2 / 2) / (runs + z**2)
    half = z * sqrt(hits * (runs - hits) / runs + z**2 / 4) / (runs + z**2)
    return Estimate(hits / runs, middle - half if hits else 0.0, middle + half if hits < runs else 1.0)


@dataclass
class Sums:
    """Enough of a run of pairs to give their ratio. An average is a ratio with 1 beneath each run."""

    runs: int = 0
    top: float = 0
    bottom: float = 0
    top_squared: float = 0
    bottom_squared: float = 0
    product: float = 0

    def add(self, top: float, bottom: float) -> None:
        self.runs += 1
        self.top += top
        self.bottom += bottom
        self.top_squared += top * top
        self.bottom_squared += bottom * bottom
        self.product += top * bottom

    def merge(self, other: Sums) -> None:
        for name, amount in vars(other).items():
            setattr(self, name, getattr(self, name) + amount)

    @property
    def scatter(self) -> float:
        """The sum of squares of each run's distance from the overall ratio."""
        value = self.top / self.bottom
        return max(0.0, self.top_squared - 2 * value * self.product + value**2 * self.bottom_squared)

    def ratio(self, *, is_share: bool) -> Estimate:
        """Turns of one fight are not independent, so this is the delta method over whole runs."""
        value = self.top / self.bottom
        if is_share and self.top in (0, self.bottom):
            return share(value * self.runs, self.runs)
        half = _Z * sqrt(self.scatter * self.runs / max(1, self.runs - 1)) / abs(self.bottom)
        low = max(0.0, value - half) if is_share and value >= 0 else value - half
        return Estimate(value, low, value + half, is_share)
