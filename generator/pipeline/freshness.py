"""Knowing that a whole kit is up to date without so much as loading its game."""

from __future__ import annotations

import os
import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from ...engine.source.errors import RuleError
from ..write.folder import write_file
from ..write.manifest import (
    MANIFEST,
    Made,
    digest,
    digests_of,
    manifest_bytes,
    program_version,
    read_manifest,
)
from .outputs import OUTPUTS

_WHOLE = "(the whole kit)"


class Seal:
    """Put on a kit built with nothing to remark. A change to any file that was read or written breaks it."""

    def __init__(self, game: Path, out: Path, *asked: object) -> None:
        self.game = Path(os.path.abspath(game))  # noqa: PTH100 (a link keeps the name it was given)
        self.kit = out / self.game.name
        self.key = digest(program_version(), self.game, *asked)
        self.started = time.time_ns()

    def files(self) -> tuple[Path, ...]:
        """Empty unless the seal holds."""
        whole = read_manifest(self.kit).get(_WHOLE)
        if whole is None or not whole.stands(self.key, self.kit):
            return ()
        return tuple(self.kit / name for name in sorted(whole.files, key=_in_kit_order))

    def put(self, read: Collection[Path]) -> None:
        manifest = read_manifest(self.kit)
        parts = [made for name, made in manifest.items() if name != _WHOLE]
        inputs = digests_of(read) | {path: known for made in parts for path, known in made.inputs.items()}
        written = {name: known for made in parts for name, known in made.files.items()}
        with suppress(OSError, RuleError):
            # A file saved during the build may not be the one that was read.
            if all(path.stat().st_mtime_ns < self.started for path in read if path.is_file()):
                whole = Made(self.key, inputs, written)
                write_file(self.kit / MANIFEST, manifest_bytes(manifest | {_WHOLE: whole}))


def _in_kit_order(file: str) -> int:
    return next((n for n, output in enumerate(OUTPUTS) if output.name == file), len(OUTPUTS))
