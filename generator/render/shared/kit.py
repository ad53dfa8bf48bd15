"""What a renderer is given, and what it returns."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from msgspec import Struct, field

from ....engine.source.errors import RuleError
from ...common.problems import Problem
from ...common.settings import Settings
from ...load.game import Game
from ...playtest.cache import SimulationCache

if TYPE_CHECKING:
    from ...check.examples import Told
    from ...model.examples import Example


class ToldExamples(Protocol):
    """Gives each example as it is to be printed. A check's `Report` is one."""

    def told_of(self, example: Example) -> Told: ...


class Kit(Struct, frozen=True):
    """What every renderer is given."""

    game: Game
    report: ToldExamples
    settings: Settings
    files: Mapping[str, bytes] = {}
    """For an output that joins others: those, in the kit's order."""
    folder: Path = Path()
    """Where the kit goes. The last build's files are still there."""
    simulations: SimulationCache = field(default_factory=SimulationCache)


class Rendered(Struct, frozen=True):
    data: bytes | None
    """None for an output that is only its `extras`, or has nothing to print this time."""
    notices: tuple[Problem, ...] = ()
    extras: Mapping[str, bytes] = {}
    """More files, by their path in the kit's folder."""


class Unavailable(RuleError):
    """This machine lacks something that one output needs. The rest of the kit is still built."""
