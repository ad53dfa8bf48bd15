"""Tells that a whole kit is up to date without loading its game."""

from __future__ import annotations

import os
import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from ...engine.source.errors import RuleError
from ..load.folders import name_of_game
from ..write.folder import write_file
from ..write.manifest import (
    MANIFEST,
    OutputRecord,
    digest,
    digests_of,
    manifest_bytes,
    program_version,
    read_manifest,
)
from .outputs import OUTPUTS

_WHOLE = "(the whole kit)"


class KitFreshness:
    """The manifest's record of a whole build that had no problems or notices.

    The record is out of date once any file that the build read or wrote has changed.
    """

    def __init__(self, game: Path, out: Path, *options: object) -> None:
        self.game = Path(os.path.abspath(game))  # noqa: PTH100 (a link keeps the name it was given)
        self.kit = out / name_of_game(self.game)
        self.key = digest(program_version(), self.game, *options)
        self.started = time.time_ns()

    def current_files(self) -> tuple[Path, ...]:
        """The kit's files if it is up to date, and otherwise none."""
        whole = read_manifest(self.kit).get(_WHOLE)
        if whole is None or not whole.is_current(self.key, self.kit):
            return ()
        return tuple(self.kit / name for name in sorted(whole.files, key=_in_kit_order))

    def record(self, read: Collection[Path]) -> None:
        """Marks the kit as up to date with the files that were `read`."""
        manifest = read_manifest(self.kit)
        parts = [part for name, part in manifest.items() if name != _WHOLE]
        inputs = digests_of(read) | {path: known for part in parts for path, known in part.inputs.items()}
        written = {name: known for part in parts for name, known in part.files.items()}
        with suppress(OSError, RuleError):
            # A file saved during the build may not be the one that was read.
            if all(path.stat().st_mtime_ns < self.started for path in read if path.is_file()):
                whole = OutputRecord(self.key, inputs, written)
                write_file(self.kit / MANIFEST, manifest_bytes(manifest | {_WHOLE: whole}))


def _in_kit_order(file: str) -> int:
    return next((n for n, output in enumerate(OUTPUTS) if output.name == file), len(OUTPUTS))
