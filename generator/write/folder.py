"""Putting files on the disk so that a failure, a second build or Ctrl-C leaves the last good ones whole."""

from __future__ import annotations

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from ...engine.source.errors import RuleError
from ..load.files import inside, shown

_STAGING = ".rulepress-writing-"


def write_file(path: Path, data: bytes) -> None:
    write_files(path.parent, {path.name: data})


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Nothing is replaced until everything has been written in full."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with _locked(folder), tempfile.TemporaryDirectory(prefix=_STAGING, dir=folder) as staging:
            moves = [(Path(staging, str(n)), folder / name) for n, name in enumerate(files)]
            for (staged, final), data in zip(moves, files.values(), strict=True):
                if not inside(final.parent, folder):
                    raise RuleError(f"{shown(final)} leads outside {shown(folder)}")
                final.parent.mkdir(parents=True, exist_ok=True)
                _write(staged, data)
                if final.is_file():
                    shutil.copymode(final, staged)
            for staged, final in moves:
                staged.replace(final)
    except OSError as error:
        hint = "close the file if a viewer has it open" if isinstance(error, PermissionError) else ""
        where = shown(Path(error.filename2) if error.filename2 else folder)
        raise RuleError(f"cannot write to {where}: {error.strerror}", hint=hint) from None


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
