"""The public state of one character in a fight. Hands are kept in `Piles`."""

from __future__ import annotations

from dataclasses import dataclass, field

from ... import Card, CoverCard
from .techniques import TechniqueSet

STATUSES = FIGHTING, DEAD, KNOCKED_OUT, SWORN = "fighting", "dead", "knocked out", "sworn"


@dataclass(slots=True)
class TakenCover:
    card: Card
    spot: str | CoverCard | None = None
    """The part that it is centred on, or just where it lies. None until the first shot."""
    is_hit: bool = False


@dataclass(eq=False, slots=True)
class Fighter:
    name: str
    team: str
    zone: str
    grit: int
    ammo: int
    capacity: int
    techniques: TechniqueSet
    scatter: float
    """How far their chips stray, in millimetres: the standard deviation on each axis."""
    gun_arm: str
    most_grit: int
    is_minor: bool = False
    """A minor foe has no hand, grit or techniques, never runs out of ammo, and falls to any wound."""
    pose: str | None = None
    behind: str | None = None
    status: str = FIGHTING
    is_fighting: bool = True
    """Whether `status` is still `FIGHTING`."""
    has_no_arms: bool = False
    is_hobbled: bool = False
    has_no_legs: bool = False
    """These three follow from `wounds`. `Situation.set_wounds` keeps them in step."""
    wounds: tuple[str, ...] = ()
    grazes: tuple[str, ...] = ()
    cover: TakenCover | None = None
    is_disarmed: bool = False
    holds: Fighter | None = field(default=None, repr=False)
    held_by: list[Fighter] = field(default_factory=list, repr=False)

    @property
    def is_grappling(self) -> bool:
        return self.holds is not None or bool(self.held_by)

    def grab(self, other: Fighter) -> None:
        self.let_go()
        self.holds = other
        other.held_by.append(self)

    def let_go(self) -> None:
        if self.holds:
            self.holds.held_by.remove(self)
            self.holds = None

    def __str__(self) -> str:
        return self.name
