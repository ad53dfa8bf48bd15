"""A model of the chip toss: chips land in a round normal scatter about the point aimed at."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, product
from math import exp, hypot, inf, log

import numpy as np
from numpy.typing import NDArray

from ..runtime.estimates import Estimate, share
from ..source.errors import RuleError
from ..toss import CoverCard, Target

_Points = NDArray[np.float64]
_BLOCK = 20_000
_SEARCH_TOSSES = 1_500
_SEARCH_STEP = 8
_SEARCH_REACH = 3
_SEARCH_ANGLES = (0, 45, 90, 135)
_WIDEST_SCATTER = 400


@dataclass(frozen=True)
class Hits:
    target: Target
    parts: Mapping[str, Estimate]
    """A chip can touch several, so these add up to more than `any_part`."""
    any_part: Estimate
    vital: Estimate
    """The chance of touching one of the parts that matter most."""
    cover: CoverCard
    """The place for a cover card that stops most of those."""
    vital_with_cover: Estimate


def hits_on(
    target: Target,
    aim: str,
    scatter: float,
    vital: Collection[str],
    card: tuple[float, float],
    tosses: int,
    seed: int,
) -> Hits:
    """`aim` is a part; if the scenery hides it, the tosser aims at what still shows."""
    random = np.random.default_rng(seed)
    centre, is_guarded = np.array(target.aim(aim)), np.isin(target.parts, list(vital))

    def toss(count: int) -> tuple[_Points, NDArray[np.bool_], NDArray[np.bool_]]:
        points = random.normal(centre, scatter, (count, 2))
        touched, _ = target.toss_many(points[:, 0], points[:, 1])
        return points, touched, np.asarray(touched[:, is_guarded].any(axis=1))

    # The card is placed on one sample and judged on another, or it would look better than it is.
    points, _, is_vital = toss(_SEARCH_TOSSES)
    cover = _best_cover(
        CoverCard(0, 0, 0, *card), points[is_vital] if is_vital.any() else centre[None], target.chip
    )
    counts = np.zeros(len(target.parts) + 3, int)
    for start in range(0, tosses, _BLOCK):
        points, touched, is_vital = toss(min(_BLOCK, tosses - start))
        past_cover = is_vital & ~cover.stops(points[:, 0], points[:, 1], target.chip)
        counts += np.sum([*touched.T, touched.any(axis=1), is_vital, past_cover], axis=1)
    *each, any_part, unguarded, guarded = (share(int(count), tosses) for count in counts)
    return Hits(target, dict(zip(target.parts, each, strict=True)), any_part, unguarded, cover, guarded)


def _best_cover(card: CoverCard, points: _Points, chip: float) -> CoverCard:
    """The place and angle at which the card stops most of `points`. All places are tried in one array."""
    steps = _SEARCH_STEP * np.arange(-_SEARCH_REACH, _SEARCH_REACH + 1)
    places = np.round(np.median(points, axis=0)) + np.array(
        sorted(product(steps, steps), key=lambda p: hypot(*p))
    )
    xs, ys = (points[None, :, axis] - places[:, axis, None] for axis in (0, 1))
    stopped = np.array(
        [replace(card, angle=angle).stops(xs, ys, chip).sum(axis=1) for angle in _SEARCH_ANGLES]
    )
    turn, place = np.unravel_index(stopped.argmax(), stopped.shape)
    return replace(card, x=float(places[place, 0]), y=float(places[place, 1]), angle=_SEARCH_ANGLES[turn])


def scatter_from_rings(radii: Sequence[float], counts: Sequence[int]) -> int:
    """The scatter, in whole millimetres, that makes a practice target's counts likeliest.

    There is a count for each ring from the middle out, and then one for chips outside them all.
    """
    if len(counts) != len(radii) + 1 or min(counts) < 0 or sum(counts) == 0:
        raise RuleError(
            f"give {len(radii) + 1} counts: each ring from the middle out, then the chips outside"
        )

    def likelihood(scatter: int) -> float:
        beyond = [exp(-((radius / scatter) ** 2) / 2) for radius in (0, *radii, inf)]
        chances = [inner - outer for inner, outer in pairwise(beyond)]
        return sum(count * log(max(chance, 1e-300)) for count, chance in zip(counts, chances, strict=True))

    if sum(counts) in (counts[0], counts[-1]):
        raise RuleError(
            "with every chip in the middle, or every chip outside, the rings cannot tell the scatter"
        )
    return max(range(1, _WIDEST_SCATTER), key=likelihood)
