"""What a rebuilder's process does. It lasts as long as the preview, so its libraries stay loaded."""

from __future__ import annotations

import os
from pathlib import Path

from msgspec import Struct

from ..check.report import Report
from ..common.problems import GameError, Problem, exit_status
from ..common.settings import Settings
from ..load.game import Game, load
from ..pipeline.build import build_kits
from ..pipeline.checking import check_for_build
from ..pipeline.outputs import OUTPUTS, Output

_NICENESS = 5
_loaded: dict[RebuildJob, tuple[Game, Report]] = {}


class LoadResult(Struct, frozen=True):
    problems: tuple[Problem, ...]
    title: str | None = None
    outputs: tuple[str, ...] | None = None
    """None while the game has errors."""


class RebuildResult(Struct, frozen=True):
    problems: tuple[Problem, ...]
    pdf: bytes | None = None
    """None if it has not changed, or could not be made."""


class RebuildJob(Struct, frozen=True):
    path: Path
    """The game's folder, or its one Markdown file."""
    name: str
    allow_python: bool
    settings: Settings
    out: Path
    is_quick: bool
    """One rebuilder prints cards and sheets. They show no example, so the other one runs the check."""

    def load(self) -> LoadResult:
        if not self.is_quick and hasattr(os, "nice"):
            os.nice(max(0, _NICENESS - os.nice(0)))  # A lower priority lets the quick outputs go first.
        # Problems name their files from the current folder, which must be one that still exists.
        os.chdir(next(parent for parent in self.path.parents if parent.is_dir()))
        if not self.path.exists():
            hint = "the preview carries on when it is back"
            return LoadResult((Problem(f"{self.path} has been deleted or moved", hint=hint),))
        try:
            game = load(self.path, allow_python=self.allow_python)
        except GameError as error:
            return LoadResult(error.problems)
        report = Report() if self.is_quick else check_for_build(game)
        _loaded[self] = game, report
        outputs = tuple(o.name for o in OUTPUTS if self._prints(o) and o.wanted(game, self.settings))
        return LoadResult(report.problems, str(game.title), None if exit_status(report.problems) else outputs)

    def print(self, name: str) -> RebuildResult:
        game, report = _loaded[self]
        (built,) = build_kits([game], self.out, self.settings, only=[name], report=report)
        file = built.folder / name
        return RebuildResult(built.problems, file.read_bytes() if file in built.fresh else None)

    def _prints(self, output: Output) -> bool:
        return not output.joins and output.is_quick == self.is_quick
