"""Putting corrections into a designer's own files, and changing no other byte of them."""

from __future__ import annotations

import os
import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from contextlib import suppress
from difflib import unified_diff
from pathlib import Path

from msgspec import Struct

from ...engine.components.cards import SYMBOLS
from ...engine.source.errors import RuleError
from ...engine.source.normalise import plain
from ...engine.source.places import Source
from ..check.corrections import Correction, Splice
from ..load.encodings import decode
from ..load.files import read_bytes
from .folder import write_file

_SUIT_LETTERS = str.maketrans({symbol: suit[0] for suit, symbol in SYMBOLS.items()})
_LINE = re.compile(r"[^\n]*\n|[^\n]+")


class CorrectedFile(Struct, frozen=True):
    name: str
    before: str
    after: str
    """With the file's own line endings."""
    data: bytes
    corrections: tuple[Correction, ...]

    def diff(self) -> str:
        name = Path(self.name).as_posix()
        lines = unified_diff(_LINE.findall(self.before), _LINE.findall(self.after), name, name, n=1)
        return "".join(
            line if line[-1] == "\n" else f"{line}\n\\ No newline at end of file\n" for line in lines
        )


def save_all(files: Sequence[CorrectedFile]) -> None:
    """Writes none of them if one is read-only."""
    paths = [Path(file.name).resolve() for file in files]  # A link stays a link.
    for file, path in zip(files, paths, strict=True):
        if not os.access(path, os.W_OK):
            raise RuleError(f"cannot write to {file.name}: it is read-only")
    for file, path in zip(files, paths, strict=True):
        write_file(path, file.data)


def corrected_files(corrections: Iterable[Correction]) -> list[CorrectedFile]:
    by_file: dict[str, list[Correction]] = {}
    for correction in corrections:
        by_file.setdefault(correction.source.path, []).append(correction)
    files = [_corrected(own[0].source, own) for own in by_file.values()]
    return [file for file in files if file.corrections]


def _corrected(source: Source, corrections: list[Correction]) -> CorrectedFile:
    data = read_bytes(Path(source.path))
    before, encoding, mark, _ = decode(data, errors="replace")
    if before.replace("\r\n", "\n").replace("\r", "\n") != source.text:
        raise RuleError(f"{source.path} has changed since it was checked", hint="run the command again")
    made = [c for c in corrections if all(_writable(s.new, encoding) is not None for s in c.splices)]
    splices = {splice for correction in made for splice in correction.splices}
    after = _spliced(before, splices, encoding)
    return CorrectedFile(source.path, before, after, mark + after.encode(encoding), tuple(made))


def _spliced(text: str, splices: Iterable[Splice], encoding: str) -> str:
    # A splice counts each CR LF as one character.
    pairs = [found.start() - n for n, found in enumerate(re.finditer("\r\n", text))]
    ending = "\r\n" if pairs else "\n"
    for splice in sorted(splices, key=lambda splice: -splice.start):
        start, end = (at + bisect_left(pairs, at) for at in (splice.start, splice.end))
        new = _writable(splice.new.replace("\n", ending), encoding)
        text = f"{text[:start]}{new}{text[end:]}"
    return text


def _writable(words: str, encoding: str) -> str | None:
    """Windows-1252 has no suits and no true minus, so there 5♥ is 5H."""
    for form in (words, plain(words).translate(_SUIT_LETTERS)):
        with suppress(UnicodeError):
            form.encode(encoding)
            return form
    return None
