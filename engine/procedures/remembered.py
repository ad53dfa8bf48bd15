"""Remembers what a called rule came to, so that a simulation need not work it out again.

A rule's steps depend only on its givens and on the faces that it rolls. So for each set of givens there is a
tree. A fork is one die, with a branch for each face, and a leaf holds the steps. To play the rule is to walk
down the tree, and only a branch that has not been taken before runs the rule's formulas. Each face takes one
random number, as it does in `roll_dice`, so the tree never changes a run.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from math import floor
from typing import Any

from ..components.dice import Die, Pool, Roll, check_count
from ..runtime import script
from ..runtime.scene import Scene
from .calls import CompiledSteps
from .playing import Playing

_PLAIN = frozenset({int, bool, str, Die})
_MOST_LEAVES = 10_000
_MOST_FACES = 3
"""A longer run of faces is too rare to be worth remembering."""
_MOST_SIDES = 20


class RememberedCalls:
    def __init__(self, compiled: CompiledSteps) -> None:
        self._compiled, self._leaves = compiled, 0
        self._trees: dict[object, Any] = {}
        """A fork is a list, a leaf is a dict, and a branch that has not been taken is None."""

    def steps(self, scene: Scene, step: str, side: str, given: Mapping[str, Any]) -> Mapping[str, Any]:
        key: object = (*given, *given.values(), *map(type, given.values()))
        try:
            node = self._trees.get(key)
        except TypeError:  # A given that cannot be hashed.
            node = None
        taken: list[int] = []
        if type(node) is dict:
            return node
        random = None
        if scene.random and not scene.given.script(step, side, script.pieces):
            random = scene.random.random
            while type(node) is list:
                taken.append(branch := floor(random() * len(node)))
                node = node[branch]
        if type(node) is dict:
            return node
        scope = _Recording(scene, side, step, taken, random)
        steps = self._compiled(scope, given)
        is_plain = _PLAIN.issuperset(map(type, given.values()))
        if is_plain and not scope.has_asked and self._leaves < _MOST_LEAVES:
            self._add(key, scope.forks, taken, steps)
        return steps

    def _add(self, key: object, forks: Sequence[int], taken: Sequence[int], steps: dict[str, Any]) -> None:
        if len(forks) > _MOST_FACES or max(forks, default=0) > _MOST_SIDES:
            return
        parent: Any = self._trees
        place: Any = key
        parent.setdefault(key, None)
        for sides, branch in zip(forks, taken, strict=True):
            parent[place] = parent[place] or [None] * sides
            parent, place = parent[place], branch
        parent[place] = steps
        self._leaves += 1


class _Recording(Playing):
    """Rolls the faces in `taken` first, and adds the later ones to it.

    Without `random` the scene rolls. That, a draw or a call of another rule sets `has_asked`.
    """

    def __init__(
        self, scene: Scene, side: str, step: str, taken: list[int], random: Callable[[], float] | None
    ) -> None:
        super().__init__(scene, side, caller=step)
        self.taken, self.random = taken, random
        self.forks: list[int] = []
        """The number of sides of each die that it has rolled."""

    def roll(self, die: Die, count: int) -> Pool:
        if self.random is None:
            return super().roll(die, count)
        possible, top = die.faces, die.highest if die.explodes else None
        forks, taken, rolls = self.forks, self.taken, []
        for _ in range(check_count(count)):
            faces: Roll = ()
            while not faces or faces[-1] == top:
                if len(forks) == len(taken):
                    taken.append(floor(self.random() * len(possible)))
                faces += (possible[taken[len(forks)]],)
                forks.append(len(possible))
            rolls.append(faces)
        return Pool(die, tuple(rolls))
