"""A question of odds, the names that it may use, and how its outcomes are compared and ordered."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct, field

from ..components.dice import Pool
from ..formulas.syntax import Formula
from ..formulas.values import single
from ..runtime.chance import Chance
from ..runtime.choices import Policy
from ..runtime.rulebook import Rulebook
from ..runtime.scene import Scene
from ..runtime.trace import Side
from ..source.errors import RuleError, unknown_name
from ..source.normalise import name_of
from .distribution import TotalWork, hashable

Beats = Sequence[tuple[str, Mapping[str, Any]]]
SEED = "odds"
FEWEST_RUNS = 100


class OddsQuery(Struct, frozen=True):
    book: Rulebook
    rule: str
    given: Mapping[str, Any]
    of: Formula
    earlier: Beats = ()
    thorough: bool = False
    """Look for faults even in steps that the answer does not rest on."""
    total_work: TotalWork = field(default_factory=TotalWork)
    """Each method adds what it spent, whether or not it found the answer."""
    players: Callable[[str], Policy] | None = None
    """For a whole game, each side's player. The game's usual one plays if there are none."""
    most_work: int | None = None
    """For a whole game, what its exact odds may take, if not the usual limit."""
    assumed: dict[tuple[str, str], str] = {}
    """Filled in as runs are played: by side and name, each choice that was left to its default."""

    def scene(self, chance: Chance | None) -> Scene:
        """With the earlier beats played."""
        scene = Scene(self.book, chance, narrated=False)
        for rule, given in self.earlier:
            scene.play(rule, given)
        return scene


def noted_names(scene: Scene) -> dict[str, Any]:
    """All that a scene has noted, as a formula names it: `total`, `Heron.total`, and `Heron` itself."""
    names: dict[str, Any] = {name: name for name in scene.book.characters}
    owners: dict[str, list[str]] = {}
    for (side, name), value in scene.trace.latest.items():
        names[f"{side}.{name}" if side else name] = value
        owners.setdefault(name, []).append(side)
        if side:
            names[name_of(side)] = Side(side)
    return {
        name: names[f"{sides[0]}.{name}"] for name, sides in owners.items() if sides[0] and not sides[1:]
    } | names


def check_names(of: Formula, names: Mapping[str, Any], book: Rulebook) -> None:
    """Raises for a name that the rule does not have, or that only its sides have."""
    for node in of.walk():
        name = getattr(node, "name", None) if not node.parts else None
        if name is None or any(name in known for known in (names, book.values, book.tables, book.bags)):
            continue
        if sided := [key for key in names if key.endswith(f".{name}")]:
            raise RuleError(f'"{name}" could mean either side', node, "write " + " or ".join(sided))
        raise unknown_name(name, [*names, *book.values], node)


def outcome_of(value: Any) -> Any:
    """A pool is its total, and cards are the same in any order."""
    value = single(hashable(value))
    if isinstance(value, Pool):
        return value.total
    if isinstance(value, tuple):
        items = [outcome_of(item) for item in value]
        return type(value)(sorted(items, key=order_of))
    return value


def order_of(outcome: Any) -> tuple[Any, ...]:
    """Numbers and hands from the lowest, cards by rank, then everything else by its words."""
    if isinstance(outcome, int | float) or hasattr(outcome, "rung"):
        return 0, getattr(outcome, "rung", outcome)
    if isinstance(outcome, tuple):
        return 2, [order_of(item) for item in outcome]
    return 1, getattr(outcome, "rank", 0), str(outcome)
