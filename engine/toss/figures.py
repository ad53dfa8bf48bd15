"""Figures and scenery as they were drawn, before a size is chosen."""

from dataclasses import dataclass, field

from msgspec import Struct

Point = tuple[float, float]


class Layer(Struct, frozen=True):
    """One closed shape. It hides whatever was drawn under it."""

    rings: tuple[tuple[Point, ...], ...]
    part: str | None = None
    """The body part that it belongs to, or None for scenery."""
    even_odd: bool = False
    """Whether every ring inside another is a hole, or only one that winds the other way."""


@dataclass(frozen=True, slots=True)
class Silhouette:
    """A figure in one pose. Its page, `height` tall, is scaled to the size being played."""

    name: str
    height: float
    layers: tuple[Layer, ...] = field(hash=False, repr=False)


@dataclass(frozen=True, slots=True)
class Overlay:
    """Scenery laid over a figure. Its page is scaled to the same height as the figure's."""

    name: str
    height: float
    layers: tuple[Layer, ...] = field(hash=False, repr=False)
