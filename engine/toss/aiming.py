"""Where to aim at a figure, and where to lay a card on it, when chips scatter about the point aimed at.

The sheet is cut into small squares, and each is marked with what a chip centred there touches. A round
normal scatter is one bell curve across and another up. So the chance of landing on the marked squares,
for every aim at once, is two matrix products: one with the weights across and one with the weights up.
"""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from itertools import product
from math import erf, hypot, sqrt

import numpy as np
import shapely
from numpy.typing import NDArray

from .cover import CoverCard
from .figures import Point
from .target import Target

_Floats = NDArray[np.float64]
_SQUARES_TALL = 120
"""A square is 2 mm on a figure 240 mm tall."""
_WORTH_TRYING = 0.1
_CARD_STEP = 8  # mm
_CARD_REACH = 3  # steps
_CARD_ANGLES = (0, 45, 90, 135)


class Aiming:
    """The chances of a vital hit on one figure, for one scatter in millimetres.

    A chip is a vital hit if it touches a `vital` part. If the `victim_chooses` among the parts touched, it
    must touch no other part. If `scenery_stops` a chip, it must not touch the overlay either. With a fixed
    `aim`, the shooter does not look for the best one.
    """

    def __init__(
        self,
        target: Target,
        vital: Collection[str],
        scatter: float,
        *,
        victim_chooses: bool = False,
        scenery_stops: bool = False,
        aim: Point | None = None,
    ) -> None:
        self.target, self.scatter, self._aim = target, scatter, aim
        self._victim_chooses, self._scenery_stops = victim_chooses, scenery_stops
        self._is_vital_part = np.isin(target.parts, list(vital))
        self._step = step = target.height / _SQUARES_TALL
        drawn = [*target.regions.parts.values(), target.regions.scenery, shapely.Point(0, 0)]
        left, bottom, right, top = shapely.total_bounds(drawn)
        reach = target.chip / 2 + step
        self._xs = np.arange(left - reach, right + reach, step)
        self._ys = np.arange(bottom - reach, top + reach, step)
        self._x, self._y = np.meshgrid(self._xs, self._ys, indexing="ij")
        self._touched, self._on_scenery = target.toss_many(self._x, self._y)
        vital_hits = self.is_vital(self._touched, self._on_scenery)
        # The best aim lies among the vital squares, so the search keeps to the box around them.
        across, up = (_span(np.asarray(vital_hits.any(axis=axis))) for axis in (1, 0))
        self._box = (across, up)
        self._vital_hits = vital_hits[self._box]
        self._aims = (self._xs[across], self._ys[up]) if aim is None else tuple(np.array([n]) for n in aim)
        self._across = self._weights(self._aims[0], self._xs[across])
        self._up = self._weights(self._aims[1], self._ys[up]).T

    def is_vital(self, touched: NDArray[np.bool_], on_scenery: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """For what `Target.toss_many` returns."""
        hits = touched[..., self._is_vital_part].any(axis=-1)
        if self._victim_chooses:
            hits &= ~touched[..., ~self._is_vital_part].any(axis=-1)
        return np.asarray(hits & ~on_scenery if self._scenery_stops else hits)

    def best_aim(self, card: CoverCard | None = None) -> tuple[float, Point]:
        """The greatest chance of a vital hit that misses the card, and the point to aim at for it."""
        hits = self._vital_hits
        if card is not None:
            hits = hits & ~card.stops(self._x[self._box], self._y[self._box], self.target.chip)
        if not hits.any():
            return 0.0, self._aim or self.target.aim()
        chances = self._across @ hits @ self._up
        column, row = np.unravel_index(chances.argmax(), chances.shape)
        return float(chances[column, row]), (float(self._aims[0][column]), float(self._aims[1][row]))

    def usual_aim(self, card: CoverCard | None = None) -> Point:
        """The best aim, unless a card leaves so little that the shooter would sooner knock it away."""
        chance, point = self.best_aim(card)
        return (card.x, card.y) if card and chance < _WORTH_TRYING and self._aim is None else point

    def best_cover(self, size: tuple[float, float]) -> CoverCard:
        """Where a card of that size leaves the shooter's best aim worst. Of equals, the most central."""
        x, y = (round(n) for n in self.best_aim()[1])
        steps = range(-_CARD_STEP * _CARD_REACH, _CARD_STEP * _CARD_REACH + 1, _CARD_STEP)
        moves = sorted(product(steps, steps), key=lambda move: hypot(*move))
        card = CoverCard(x, y, 0, *size)
        cards = (replace(card, x=x + dx, y=y + dy, angle=angle) for dx, dy in moves for angle in _CARD_ANGLES)
        return min(cards, key=lambda card: round(self.best_aim(card)[0], 9))

    def landings(self, card: CoverCard | None = None) -> tuple[dict[tuple[str, ...], float], float, float]:
        """At the usual aim: the chance of each set of parts that a chip can hit, of the card, and of scenery
        that stops it. What is left is a miss.
        """
        x, y = self.usual_aim(card)
        chances = np.outer(self._weights(np.array([x]), self._xs), self._weights(np.array([y]), self._ys))
        nowhere = np.zeros_like(self._on_scenery)
        on_card = nowhere if card is None else card.stops(self._x, self._y, self.target.chip)
        stopped = self._on_scenery & ~on_card if self._scenery_stops else nowhere
        hits = self._touched.any(axis=-1) & ~on_card & ~stopped
        sets, which = np.unique(self._touched[hits], axis=0, return_inverse=True)
        totals = np.bincount(which.ravel(), chances[hits], len(sets))
        by_parts = {
            tuple(part for part, is_hit in zip(self.target.parts, touched, strict=True) if is_hit): float(
                total
            )
            for touched, total in zip(sets, totals, strict=True)
        }
        return by_parts, self._chance_of(card, (x, y)) if card else 0.0, float(chances[stopped].sum())

    def _chance_of(self, card: CoverCard, aim: Point) -> float:
        """Of touching a card, which may reach beyond the squares that cover the figure."""
        reach = (hypot(card.width, card.height) + self.target.chip) / 2
        xs, ys = (np.arange(n - reach, n + reach, self._step) for n in (card.x, card.y))
        across, up = self._weights(np.array([aim[0]]), xs), self._weights(np.array([aim[1]]), ys)
        return float((across @ card.stops(xs[:, None], ys[None, :], self.target.chip) @ up.T).item())

    def _weights(self, aims: _Floats, centres: _Floats) -> _Floats:
        """For each aim, the chance of landing in each square along one axis."""
        edges = np.append(centres - self._step / 2, centres[-1] + self._step / 2)
        scaled = (edges[None, :] - aims[:, None]) / (max(self.scatter, 1e-9) * sqrt(2))
        return np.asarray(np.diff(np.vectorize(erf)(scaled), axis=1) / 2)


def _span(is_marked: NDArray[np.bool_]) -> slice:
    marked = np.flatnonzero(is_marked)
    return slice(marked[0], marked[-1] + 1) if len(marked) else slice(0, 1)
