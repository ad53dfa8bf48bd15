"""Finds and reads a game's files. They must be inside its folder and within the size limits."""

from __future__ import annotations

import codecs
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.places import Source, place_of
from ..common import limits

_PACKAGE = Path(__file__).resolve().parents[2]
TEMPLATES = _PACKAGE / "templates"
BUNDLED = _PACKAGE / "content"

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_UTF8_SEQUENCE = re.compile(rb"[\xc2-\xc5][\x80-\xbf]|\xe2[\x80-\x9f][\x80-\xbf]")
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


def sniff_encoding(data: bytes) -> tuple[bytes, str]:
    """The byte-order mark, if any, and the encoding of what follows it."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return mark, encoding
    head = data[:200]
    for encoding, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[0::2])):
        if high_bytes and high_bytes.count(0) * 2 > len(high_bytes):
            return b"", encoding
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # A file that is partly UTF-8 would be garbled as Windows-1252: let it fail as UTF-8 instead.
        return b"", "utf-8" if _UTF8_SEQUENCE.search(data) else "cp1252"
    return b"", "utf-8"


def read_source(path: Path, root: Path | None = None, at: object = None) -> Source:
    """A text file. `root` is the folder that it may name other files in; its own, unless given."""
    data = read_bytes(path, at, limits.TEXT_FILE_BYTES)
    mark, encoding = sniff_encoding(data)
    body = data[len(mark) :]
    try:
        text = body.decode(encoding)
    except UnicodeDecodeError as error:
        before = body[: error.start].decode(encoding, "replace")
        place = Source(shown(path), body.decode(encoding, "replace")).at(before.count("\n") + 1)
        hint = "save the file as UTF-8"
        raise RuleError("this file mixes encodings, or is not text", place, hint) from None
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    named_at = place_of(at)
    has_digit_dice = named_at is None or named_at.source.has_digit_dice
    return Source(shown(path), text, str((root or path.parent).absolute()), has_digit_dice)


def read_named(name: str, at: object = None) -> Source:
    """The text file that a game names, as `find` finds it."""
    path, place = find(name, at), place_of(name) or place_of(at)
    assert place is not None
    return read_source(path, Path(place.source.root), place)


def shown(path: Path) -> str:
    """A path as short as the current folder allows."""
    whole, here = Path(os.path.normpath(path.absolute())), Path.cwd()
    return str(whole.relative_to(here) if whole.is_relative_to(here) else whole)
