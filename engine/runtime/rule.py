"""The one interface of a rule, whether it is written in YAML or in Python."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ..source.errors import RuleError
from .choices import Policy

if TYPE_CHECKING:
    from .rulebook import Rulebook
    from .scene import Scene

_NOT_CALLABLE = "this rule cannot be called inside a formula"
_HOW_TO_CALL = "give a contest or a whole game a step of its own under `steps`, as in victor: tug_of_war()"


class Rule(ABC):
    """Made once for a rulebook, then played any number of times. What changes belongs in `scene.state`."""

    inputs: tuple[str, ...] = ()
    """The givens that a formula passes when it calls this rule, in order."""
    result: str = "winner"
    """The noted name that `odds` and `simulate` report unless told another."""
    not_sides: tuple[str, ...] = ()
    """The givens that have keys of their own, as a side has, but name nobody."""

    def __init__(self, book: Rulebook) -> None:
        self.book = book

    @abstractmethod
    def play(self, scene: Scene) -> None:
        """Reads `scene.given`, and notes and says what happens."""

    @property
    def labels(self) -> Mapping[str, Collection[str]]:
        """For each noted name that is an outcome, the words it can be."""
        return {}

    def is_input(self, name: str) -> bool:
        """Whether a noted name only repeats a given. An example must claim more than those."""
        return name in self.inputs

    def resolve(self, scene: Scene, step: str, side: str, given: Mapping[str, Any]) -> Mapping[str, Any]:
        """Plays as a step of another rule."""
        raise RuleError(_NOT_CALLABLE, hint=_HOW_TO_CALL)

    def work_out(self, scope: Any, given: Mapping[str, Any]) -> Mapping[str, Any]:
        """Like `resolve`, but it rolls and draws in a formula's `scope`, and notes and says nothing."""
        raise RuleError(_NOT_CALLABLE, hint=_HOW_TO_CALL)

    def stage(self, scene: Scene, sides: Mapping[str, Mapping[str, Any]]) -> Mapping[str, Any]:
        """Plays as a contest inside a rule in Python."""
        raise RuleError("only a YAML rule with `each side` can be played as a contest")


@dataclass(frozen=True)
class Plugin:
    """Python that a game names under `plugins`."""

    rules: Mapping[str, Callable[[Rulebook], Rule]] = field(default_factory=dict)
    """A game uses one with `python: NAME` under its `rules`."""
    functions: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    """For formulas. Each must give the same result whenever it gets the same arguments."""
    policies: Mapping[str, Callable[[Rulebook], Policy]] = field(default_factory=dict)
    """Simulated players."""
