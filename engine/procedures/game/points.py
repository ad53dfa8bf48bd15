"""What the compiler hands to a run: the function, and the points at which it can stop."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntEnum, auto
from typing import Any, NamedTuple, TypeAlias

from ...formulas.lowering import KnownType
from ...formulas.syntax import Formula
from .offers import Offer, OfFrame
from .plan import GamePart
from .state import NamesInScope

Kinds: TypeAlias = tuple[tuple[KnownType, ...], tuple[KnownType, ...]]
"""What is known of each slot of the table and of a side as the game starts."""


class Mode(IntEnum):
    """The three functions that are compiled from one plan. They number their points alike."""

    FAST = auto()
    """Rolls its dice inline, and can stop only at a choice."""
    STEPPED = auto()
    """Can stop at any roll or draw too, and can follow a script."""
    TRACED = auto()
    """Also tells the story."""


class Variant(NamedTuple):
    mode: Mode
    is_counted: bool
    kinds: Kinds | None


class SecretRound(NamedTuple):
    """Where a frame keeps a round of secret choices."""

    queue: int
    position: int
    chosen: int


@dataclass(eq=False)
class Point:
    """A choice, or an action that may need chance: one step, or a part's moves and changes."""

    number: int
    reach: NamesInScope
    loops: int
    """How many loops it lies in."""
    part: GamePart | None = None
    live: list[int] = field(default_factory=list)
    """The indexes in the frame of the variables that may still be read."""
    hidden: list[int] = field(default_factory=list)
    """Those of them whose values may come from hidden cards or dice."""
    step: str = ""
    caller: str = ""
    """The step that plays the rule which this lies in. Its name scripts all that the rule rolls."""
    formula: Formula | None = None
    changes_early: bool = False
    """The action may move cards before it has all its chance, so a stop has to undo that."""
    moves_a_choice: bool = False
    """The action moves cards that were just chosen, so a beat does not stop for a draw that goes with it."""
    offer: Offer | None = None
    secret: SecretRound | None = None
    compile: Callable[[Formula], OfFrame] | None = None
    """Compiles a policy's formula for this choice."""
    policies: dict[object, Any] = field(default_factory=dict)


class Paused(Exception):
    """Leaves the compiled function at a point, from which it can be entered again."""


class CalledOff(Exception):
    """The game has passed the limit on passes."""
