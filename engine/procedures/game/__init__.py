"""Whole games in YAML: turns, piles and choices. docs/whole-games.md describes the language.

The loader makes a `GamePlan` (plan.py). `GameCompiler` turns it into one Python function, which can stop at a
choice or a roll and go on from there. A `Run` holds one game in progress: its `State`, and where it stopped.
"""

from .policies import WrittenPolicy
from .rule import GameRule
from .run import Counts, Run, Stop
from .view import View

__all__ = ["Counts", "GameRule", "Run", "Stop", "View", "WrittenPolicy"]
