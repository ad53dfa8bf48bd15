"""A game's silhouettes: its poses and scenery, and the things that are laid and tossed on them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from ..source.errors import RuleError, did_you_mean
from ..source.normalise import folded
from .cover import CoverCard
from .figures import Overlay, Silhouette
from .target import Target

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Silhouettes:
    """The first pose and the first size are the defaults."""

    parts: tuple[str, ...]
    sizes: Mapping[str, float]
    """The printed height of a pose's page, by the size's name."""
    chip: float
    """The chip's diameter."""
    card: tuple[float, float]
    """The width and height of a cover card."""
    poses: Mapping[str, Silhouette]
    overlays: Mapping[str, Overlay]
    rings: tuple[float, ...] = ()
    """The radii of the practice target's rings, from the middle out."""

    def target(
        self, pose: str | None = None, *, size: str | None = None, overlay: str | None = None
    ) -> Target:
        """Lay a pose on the table."""
        size = _named("size", size or next(iter(self.sizes)), {name: name for name in self.sizes})
        return Target(
            pose=_named("pose", pose or next(iter(self.poses)), self.poses),
            overlay=_named("overlay", overlay, self.overlays) if overlay else None,
            size=size,
            height=self.sizes[size],
            parts=self.parts,
            chip=self.chip,
        )

    def cover_card(self, x: float, y: float, angle: float = 0.0) -> CoverCard:
        """A card centred on (x, y), turned `angle` degrees anticlockwise from upright."""
        return CoverCard(x, y, angle, *self.card)


def _named(kind: str, name: str, choices: Mapping[str, T]) -> T:
    for key in choices:
        if folded(key) == folded(name):
            return choices[key]
    raise RuleError(f'there is no {kind} called "{name}"', name, did_you_mean(name, choices))
