"""From a game folder to a kit. The names exported here are the Python API; the modules are internal."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .check.report import Report
    from .common.problems import GameError, Problem
    from .load.game import Game
    from .pipeline.build import Built

__all__ = ["GameError", "Problem", "build", "check", "load"]

# The first import of a subpackage takes over its name here, so these two go before the functions.
import_module(".check", __name__)
import_module(".load", __name__)


def __getattr__(name: str) -> object:
    """Pytest imports this package for its plug-in in every project, so even the engine waits until needed."""
    if name in ("GameError", "Problem"):
        return getattr(import_module(".common.problems", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def load(game: str | Path | None = None, *, allow_python: bool = False) -> Game:
    """Loads a folder or a bundled game. Raises `GameError` with every problem that it can find.

    Python in the game's own folder runs only with `allow_python`.
    """
    from .load.game import load

    return load(game, allow_python=allow_python)


def check(game: Game | str | Path, *, strict: bool = False) -> Report:
    """Plays every example and holds each claim to the rules. With `strict`, warnings are errors."""
    from .pipeline.checking import check_in_full

    return check_in_full(_loaded(game), strict=strict)


def build(
    game: Game | str | Path, out: str | Path = "build", *, paper: str = "letter", draft: bool = False
) -> Built:
    """Checks a game, then writes its kit into a folder of its name in `out`."""
    from .common.settings import Settings
    from .pipeline.build import build_kits

    (built,) = build_kits([_loaded(game)], Path(out), Settings(paper=paper, draft=draft))
    return built


def _loaded(game: Game | str | Path) -> Game:
    return load(game) if isinstance(game, str | Path) else game
