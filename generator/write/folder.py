"""Putting files on the disk so that a failure, a second build or Ctrl-C leaves the last good ones whole."""

from __future__ import annotations

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path

from ...engine.source.errors import RuleError
from ..load.files import inside, shown

_STAGING = ".rulepress-writing-"


def write_file(path: Path, data: bytes) -> None:
    write_files(path.parent, {path.name: data})


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Writes all of `files`, by their paths in `folder`, or else leaves the folder's files as they were."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with _locked(folder), tempfile.TemporaryDirectory(prefix=_STAGING, dir=folder) as staging:
            moves = {Path(staging, str(n)): folder / name for n, name in enumerate(files)}
            for (staged, final), data in zip(moves.items(), files.values(), strict=True):
                if not inside(final.parent, folder):
                    raise RuleError(f"{shown(final)} leads outside {shown(folder)}")
                final.parent.mkdir(parents=True, exist_ok=True)
                _write(staged, data)
                if final.is_file():
                    shutil.copymode(final, staged)
            _replace_all(moves)
    except OSError as error:
        raise RuleError(f"cannot write to {shown(folder)}: {error.strerror}") from None


def _replace_all(moves: Mapping[Path, Path]) -> None:
    """Moves each staged file onto its final path. If one cannot be moved, the earlier ones are undone."""
    with ExitStack() as undo:
        for staged, final in moves.items():
            try:
                backup = (
                    shutil.copy2(final, f"{staged}.old", follow_symlinks=False) if final.exists() else None
                )
                staged.replace(final)
            except OSError as error:
                hint = f"if {final.name} is open in another program, close it and try again"
                raise RuleError(f"cannot replace {shown(final)}: {error.strerror}", hint=hint) from None
            undo.callback(final.unlink if backup is None else partial(Path(backup).replace, final))
        undo.pop_all()


def _write(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Locks out other builds, and removes what a killed one left behind. Windows has no such lock."""
    if sys.platform == "win32":
        yield
        return
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):  # Some network drives have none either.
            fcntl.flock(handle, fcntl.LOCK_EX)
            for abandoned in folder.glob(f"{_STAGING}*"):
                shutil.rmtree(abandoned, ignore_errors=True)
        yield
    finally:
        os.close(handle)
