"""A playing card laid on the figure as cover."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, overload

from .figures import Point

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@dataclass(frozen=True, slots=True)
class CoverCard:
    """A card centred on (x, y), turned `angle` degrees anticlockwise from upright."""

    x: float
    y: float
    angle: float
    width: float
    height: float

    @property
    def corners(self) -> tuple[Point, ...]:
        cos, sin = self._turn()
        across, up = self.width / 2, self.height / 2
        return tuple(
            (self.x + dx * cos - dy * sin, self.y + dx * sin + dy * cos)
            for dx, dy in ((-across, -up), (across, -up), (across, up), (-across, up))
        )

    @overload
    def stops(self, x: float, y: float, chip: float) -> bool: ...
    @overload
    def stops(self, x: NDArray[np.float64], y: NDArray[np.float64], chip: float) -> NDArray[np.bool_]: ...
    def stops(self, x: Any, y: Any, chip: float) -> Any:
        """Whether a chip of that diameter, centred on (x, y), touches the card."""
        cos, sin = self._turn()
        dx, dy = x - self.x, y - self.y
        past_side = abs(dx * cos + dy * sin) - self.width / 2
        past_end = abs(dy * cos - dx * sin) - self.height / 2
        # v + |v| is twice max(v, 0), for one number or an array; hence the diameter.
        return (past_side + abs(past_side)) ** 2 + (past_end + abs(past_end)) ** 2 <= chip**2

    def _turn(self) -> tuple[float, float]:
        angle = math.radians(self.angle)
        return math.cos(angle), math.sin(angle)
