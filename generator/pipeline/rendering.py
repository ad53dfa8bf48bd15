"""Renders one output, in any process, and records everything that its renderer read."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from msgspec import Struct

from ..check.examples import Told
from ..check.report import check_example
from ..common.progress import announcing
from ..common.settings import Settings
from ..load.files import recording_inputs
from ..load.game import Game
from ..load.game_handle import GameHandle
from ..load.key_reads import recording
from ..model.examples import Example
from ..playtest.cache import SimulationCache
from ..render.shared.kit import Kit, Rendered
from ..write.manifest import digests_of
from .outputs import OUTPUTS
from .rules_digest import rules_digest


class RenderResult(Struct, frozen=True):
    rendered: Rendered
    inputs: Mapping[str, str]
    """The digest of each file that the renderer read or looked for, by path."""
    keys: tuple[str, ...]
    """The game's top-level keys that it read, with those that loading the game read."""
    simulations: Mapping[str, str]
    """The simulated results that it printed."""


class RenderJob(Struct, frozen=True):
    """What a worker needs to make one output."""

    handle: GameHandle
    settings: Settings
    output: str
    folder: Path
    files: Mapping[str, bytes] = {}
    """For an output that joins others: their finished files."""
    simulations: Mapping[str, str] = {}
    """The simulated results that the last build printed."""
    shows_progress: bool = False

    def run(self) -> RenderResult:
        loaded, keys = self.handle.game(), set[str]()
        content, written = recording(loaded.content, loaded.written, keys)
        game = replace(loaded, content=content, written=written)
        output = next(output for output in OUTPUTS if output.name == self.output)
        simulations = SimulationCache(cache(partial(rules_digest, loaded)), self.simulations)
        kit = Kit(game, _ExampleTeller(game), self.settings, self.files, self.folder, simulations)
        step = f"Making {self.folder.name}/{self.output}"
        with announcing(step, is_wanted=self.shows_progress), recording_inputs() as inputs:
            rendered = output.render(kit)
        return RenderResult(
            rendered, digests_of(inputs), tuple(sorted(keys | game.loaded_keys)), simulations.used
        )


class _ExampleTeller(Struct, frozen=True):
    """Plays an example again when it is printed, so that what it reads counts for the output."""

    game: Game

    def told_of(self, example: Example) -> Told:
        return check_example(example, self.game)
