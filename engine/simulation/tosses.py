"""A model of the chip toss: chips land in a round normal scatter about the point aimed at."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from math import exp, inf, log

import numpy as np

from ..runtime.estimates import Estimate, share
from ..source.errors import RuleError
from ..toss import CoverCard, Point, Target
from ..toss.aiming import Aiming

FACES = 100
"""Of the percentile dice that stand in for a toss."""
_BLOCK = 20_000
_WIDEST_SCATTER = 400


@dataclass(frozen=True)
class DiceRow:
    """One result on a table that stands in for the toss."""

    faces: int
    parts: tuple[str, ...] = ()
    """The part that is hit, or two for the victim to choose between."""
    stopped_by: str = ""
    """With no parts: `cover`, `scenery`, or blank for a miss."""


@dataclass(frozen=True)
class Hits:
    aim: Point
    parts: Mapping[str, Estimate]
    """A chip can touch several, so these add up to more than `any_part`."""
    any_part: Estimate
    vital: Estimate
    is_forced: bool
    """Whether a vital hit is one that leaves the victim no other part to choose."""
    cover: CoverCard
    """The place for a cover card that stops most vital hits."""
    vital_with_cover: Estimate
    dice: tuple[DiceRow, ...]
    dice_with_cover: tuple[DiceRow, ...]
    """Every figure of a game has the same rows, in the same order."""


def hits_on(
    target: Target,
    aim: str | None,
    scatter: float,
    vital: Sequence[str],
    card: tuple[float, float],
    tosses: int,
    seed: int,
    *,
    victim_chooses: bool = False,
    scenery_stops: bool = False,
) -> Hits:
    """`aim` is a part; if the scenery hides it, the tosser aims at what still shows.

    Without one, the tosser aims wherever a vital hit is likeliest, and aims afresh around a cover card.
    """
    aiming = target.aiming(
        tuple(vital),
        scatter,
        victim_chooses=victim_chooses,
        scenery_stops=scenery_stops,
        aim=None if aim is None else target.aim(aim),
    )
    cover, random = aiming.best_cover(card), np.random.default_rng(seed)
    bare_aim, covered_aim = (aiming.best_aim(laid)[1] for laid in (None, cover))
    counts = np.zeros(len(target.parts) + 3, int)
    for start in range(0, tosses, _BLOCK):
        strays = random.normal(0, scatter, (min(_BLOCK, tosses - start), 2))
        touched, on_scenery = target.toss_many(*(strays + bare_aim).T)
        hit = touched & ~on_scenery[:, None] if scenery_stops else touched
        x, y = (strays + covered_aim).T
        past_cover = aiming.is_vital(*target.toss_many(x, y)) & ~cover.stops(x, y, target.chip)
        counts += np.sum([*hit.T, hit.any(axis=1), aiming.is_vital(touched, on_scenery), past_cover], axis=1)
    *each, any_part, unguarded, guarded = (share(int(count), tosses) for count in counts)
    return Hits(
        aim=bare_aim,
        parts=dict(zip(target.parts, each, strict=True)),
        any_part=any_part,
        vital=unguarded,
        is_forced=victim_chooses,
        cover=cover,
        vital_with_cover=guarded,
        dice=_dice_rows(aiming, vital, None),
        dice_with_cover=_dice_rows(aiming, vital, cover),
    )


def _dice_rows(aiming: Aiming, vital: Sequence[str], card: CoverCard | None) -> tuple[DiceRow, ...]:
    """Shares out the faces of the dice by the chance of each landing.

    To keep the table short, a row names at most one vital part and one other. A chip that touches more has
    its chance split evenly among those pairs, which leaves the chance of a forced vital hit as it was.
    """
    vitals = [part for part in aiming.target.parts if part in vital]
    others = [part for part in aiming.target.parts if part not in vital]
    by_parts, on_card, on_scenery = aiming.landings(card)
    chances: defaultdict[tuple[str, ...], float] = defaultdict(float)
    for touched, chance in by_parts.items():
        kinds = ([part for part in kind if part in touched] for kind in (others, vitals))
        pairs = list(product(*filter(None, kinds)))
        for pair in pairs:
            chances[pair] += chance / len(pairs)
    hits = [*product(vitals), *((other, part) for part in vitals for other in others), *product(others)]
    miss = max(0.0, 1 - sum(by_parts.values()) - on_card - on_scenery)
    faces = _apportioned([*(chances[parts] for parts in hits), on_card, on_scenery, miss])
    results = [*((parts, "") for parts in hits), ((), "cover"), ((), "scenery"), ((), "")]
    return tuple(DiceRow(count, *result) for count, result in zip(faces, results, strict=True))


def _apportioned(chances: Sequence[float]) -> list[int]:
    """Each gets its whole faces, and those left over go to the largest remainders."""
    faces = [int(chance * FACES) for chance in chances]
    by_remainder = sorted(range(len(faces)), key=lambda n: faces[n] - chances[n] * FACES)
    for n in by_remainder[: FACES - sum(faces)]:
        faces[n] += 1
    return faces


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
