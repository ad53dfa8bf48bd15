"""The files of a kit: which a game has, and what makes each."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module

from ...engine.errors import RuleError
from ..check.report import Report
from ..load.game import Game
from ..problems import Problem
from ..settings import Settings


@dataclass(frozen=True)
class Kit:
    """What every renderer is given."""

    game: Game
    report: Report
    settings: Settings
    files: Mapping[str, bytes] = field(default_factory=dict)
    """For an output that joins others: those, in the kit's order."""


@dataclass(frozen=True)
class Rendered:
    data: bytes | None
    """None for an output that is only its `extras`, or has nothing to print this time."""
    notices: tuple[Problem, ...] = ()
    extras: Mapping[str, bytes] = field(default_factory=dict)
    """More files, by their path in the kit's folder."""


class Unavailable(RuleError):
    """This machine lacks something that one output needs. The rest of the kit is still built."""


@dataclass(frozen=True)
class Output:
    name: str
    maker: str
    """`module:function` under `render`, from a `Kit` to a `Rendered`. It is imported only when needed."""
    wanted: Callable[[Game, Settings], object]
    keys: tuple[str, ...] = ()
    """Top-level keys that only some outputs read. Changing one rebuilds just those that list it."""
    joins: bool = False
    """It is made from the other outputs, after them."""

    def render(self, kit: Kit) -> Rendered:
        module, function = self.maker.split(":")
        rendered: Rendered = getattr(import_module(f".{module}", __package__), function)(kit)
        return rendered


OUTPUTS: tuple[Output, ...] = ()
