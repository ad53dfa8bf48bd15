"""A figure on the table, and what a chip tossed at it touches."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache
from itertools import compress
from typing import TYPE_CHECKING

from .cover import CoverCard
from .figures import Overlay, Point, Silhouette

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from .aiming import Aiming
    from .regions import Regions


@dataclass(frozen=True, slots=True)
class Target:
    """One pose at one size, perhaps behind scenery."""

    pose: Silhouette
    overlay: Overlay | None
    size: str
    height: float
    parts: tuple[str, ...]
    chip: float
    """The chip's diameter."""

    @property
    def regions(self) -> Regions:
        return _regions(self.pose, self.overlay, self.height, self.chip)

    @property
    def exposed(self) -> tuple[str, ...]:
        """The parts that the scenery leaves at least partly in view."""
        return tuple(part for part in self.parts if part in self.regions.parts)

    def aim(self, part: str | None = None) -> Point:
        """Where to aim for a part; with none named, or a hidden one, for the largest in view."""
        return _aim(self, part)

    def aiming(
        self,
        vital: tuple[str, ...],
        scatter: float,
        *,
        victim_chooses: bool = False,
        scenery_stops: bool = False,
        aim: Point | None = None,
    ) -> Aiming:
        """Finds the best aim and the best place for a cover card. `Aiming` explains the arguments."""
        return _aiming(self, vital, scatter, victim_chooses, scenery_stops, aim)

    def toss(self, x: float, y: float, cover: CoverCard | None = None) -> Toss:
        """What a chip touches when its centre comes to rest on (x, y)."""
        *on_parts, on_scenery = self.regions.touches(self.parts, x, y).tolist()
        on_cover = cover is not None and cover.stops(x, y, self.chip)
        return Toss(self, x, y, cover, tuple(compress(self.parts, on_parts)), on_cover, on_scenery)

    def toss_many(
        self, x: NDArray[np.float64], y: NDArray[np.float64]
    ) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """For many chips: which parts each touches (one more axis), and whether the scenery.

        `CoverCard.stops` takes the same arrays, so one batch serves to try many cards.
        """
        touches = self.regions.touches(self.parts, x[..., None], y[..., None])
        return touches[..., :-1], touches[..., -1]


@dataclass(frozen=True, slots=True)
class Toss:
    """Where a chip came to rest, and what it touches. What that does is for a rule to say."""

    target: Target = field(repr=False)
    x: float
    y: float
    cover: CoverCard | None
    parts: tuple[str, ...]
    """The exposed parts under the chip, in the game's order, whether or not a card stops it."""
    on_cover: bool
    on_scenery: bool
    """Whether it touches the overlay."""


@lru_cache(maxsize=128)
def _regions(pose: Silhouette, overlay: Overlay | None, height: float, chip: float) -> Regions:
    from .regions import Regions

    return Regions(pose, overlay, height, chip)


@lru_cache(maxsize=1024)
def _aim(target: Target, part: str | None) -> Point:
    from .regions import middle

    shown = target.regions.parts
    if not shown:
        return (0.0, target.height / 2)
    if part is not None and part in shown:
        return middle(shown[part])
    return middle(max(shown.values(), key=lambda area: area.area))


@lru_cache(maxsize=32)
def _aiming(
    target: Target, vital: tuple[str, ...], scatter: float, chooses: bool, stops: bool, aim: Point | None
) -> Aiming:
    from .aiming import Aiming

    return Aiming(target, vital, scatter, victim_chooses=chooses, scenery_stops=stops, aim=aim)
