"""Finds and reads a game's files. They must be inside its folder and within the size limits."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.places import Place, Source, place_of
from ..common import limits
from ..common.problems import Problem, notice
from .encodings import decode

_PACKAGE = Path(__file__).resolve().parents[2]
TEMPLATES = _PACKAGE / "templates"
BUNDLED = _PACKAGE / "content"

_FOREIGN_WORD = re.compile(r"\w{0,20}[^\x00-\x7f]\w{0,20}")
_inputs: ContextVar[set[Path] | None] = ContextVar("inputs", default=None)


@contextmanager
def recording_inputs() -> Iterator[set[Path]]:
    """Every file that the block reads or looks for. A build redoes an output when one of them changes."""
    outer, inputs = _inputs.get(), set[Path]()
    token = _inputs.set(inputs)
    try:
        yield inputs
    finally:
        _inputs.reset(token)
        if outer is not None:
            outer |= inputs


def note_input(path: Path) -> None:
    """For a file that is read some other way, taken from a cache, or used only if it exists."""
    if (inputs := _inputs.get()) is not None:
        inputs.add(path.absolute())


def inside(path: Path, root: Path) -> bool:
    """Whether `path` stays in `root` once links are followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(root))


def find(name: str, at: object = None) -> Path:
    """The file that a game names. `name`, or else `at`, knows the file that it was written in.

    The name is taken from that file's folder or from the game's, and must stay inside the game's.
    """
    place = place_of(name) or place_of(at)
    if place is None or not place.source.root:
        raise RuleError(f'cannot tell which folder "{name}" is in', place)
    root, relative = Path(place.source.root), name.strip().replace("\\", "/")
    candidates = [Path(place.file).parent / relative, root / relative]
    allowed = [] if "\0" in relative else [path for path in candidates if inside(path, root)]
    if not allowed:
        raise RuleError(f'"{name}" is outside the game\'s folder', place, "copy the file into the folder")
    for path in allowed:
        note_input(path)
        if os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a name that is too long)
            return path
    folder = allowed[0].parent
    beside = sorted(p.name for p in folder.iterdir()) if os.path.isdir(folder) else []  # noqa: PTH112
    raise RuleError(f'there is no file "{name}"', place, did_you_mean(allowed[0].name, beside))


def read_bytes(path: Path, at: object = None, limit: int = limits.PICTURE_FILE_BYTES) -> bytes:
    note_input(path)
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise RuleError(f"cannot read {shown(path)}: {error.strerror}", at) from None
    if len(data) > limit:
        raise RuleError(f"{shown(path)} is larger than the limit of {limit // limits.MIB} MiB", at)
    return data


def read_source(
    path: Path,
    root: Path | None = None,
    at: object = None,
    *,
    encoding: str | None = None,
    notices: list[Problem] | None = None,
) -> Source:
    """A text file. `root` is the folder that it may name other files in; its own, unless given.

    If its encoding has to be guessed, `notices` gains one that says so.
    """
    data = read_bytes(path, at, limits.TEXT_FILE_BYTES)
    try:
        decoded = decode(data, encoding)
    except UnicodeDecodeError as error:
        text = decode(data, encoding, "replace").text
        place = Source(shown(path), text).at(text.count("\n", 0, text.find("\ufffd")) + 1)
        message = f"this file mixes encodings, or is not text in {encoding or error.encoding}"
        raise RuleError(message, place, "save the file as UTF-8") from None
    text = decoded.text.replace("\r\n", "\n").replace("\r", "\n")
    named_at = place_of(at)
    has_digit_dice = named_at is None or named_at.source.has_digit_dice
    source = Source(shown(path), text, str((root or path.parent).absolute()), has_digit_dice)
    if notices is not None and decoded.guess and (word := _FOREIGN_WORD.search(text)):
        message = f'this file is not in UTF-8, so it is read as {decoded.guess}, which gives "{word[0]}"'
        hint = "if that is wrong, save the file as UTF-8"
        notices.append(notice(message, Place(source, word.start(), len(word[0])), hint))
    return source


def read_named(name: str, at: object = None, notices: list[Problem] | None = None) -> Source:
    """The text file that a game names, as `find` finds it."""
    path, place = find(name, at), place_of(name) or place_of(at)
    assert place is not None
    return read_source(path, Path(place.source.root), place, notices=notices)


def shown(path: Path) -> str:
    """A path as short as the current folder allows."""
    whole, here = Path(os.path.normpath(path.absolute())), Path.cwd()
    return str(whole.relative_to(here) if whole.is_relative_to(here) else whole)
