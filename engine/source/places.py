"""Where a piece of a game was written, so that any message can point at it."""

from __future__ import annotations

import re
from array import array
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from msgspec import Struct

_JOINED_LINE = re.compile(r"(?:\\\n *)+")
# A few words with nothing to escape, which mostly stand in the source just as they are; or one character.
_RUNS = re.compile(r"[^\s'\\]+(?: [^\s'\\]+){0,3}|.", re.DOTALL)
_ESCAPE_LENGTHS = {"x": 4, "u": 6, "U": 10}


@dataclass(eq=False)
class Source:
    """One file's text, with newlines as `\\n`."""

    path: str
    """The file, as messages name it."""
    text: str = field(repr=False)
    root: str = ""
    """The folder that the file belongs to. Whatever the file names must lie inside it."""
    has_digit_dice: bool = True
    """Whether `d66` is a tens die and a units die here. The loader sets this from the game's format."""
    has_formulas: bool = True
    """False for a Markdown book without rules, in which nothing is a `{{ formula }}` or a claim."""

    @cached_property
    def _line_starts(self) -> list[int]:
        starts = [0]
        for line in self.text.split("\n")[:-1]:
            starts.append(starts[-1] + len(line) + 1)
        return starts

    def at(self, line: int = 1, column: int = 1, length: int = 0) -> Place:
        starts = self._line_starts
        return Place(self, starts[max(min(line, len(starts)), 1) - 1] + column - 1, length)


class Place(Struct, frozen=True):
    """A run of characters in a source. Lines and columns count from 1."""

    source: Source
    start: int = 0
    length: int = 0

    @property
    def file(self) -> str:
        return self.source.path

    @property
    def line(self) -> int:
        return bisect_right(self.source._line_starts, self.start)

    @property
    def column(self) -> int:
        return self.start - self.source._line_starts[self.line - 1] + 1

    @property
    def written(self) -> str:
        return self.source.text[self.start : self.start + self.length]

    @property
    def whole_line(self) -> str:
        end = self.source.text.find("\n", self.start)
        return self.source.text[self.start - self.column + 1 : end if end >= 0 else None]

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


class Text(str):
    """A string that knows its place, down to each character."""

    place: Place | None = None
    style: str = ""
    """How YAML quoted it: empty for a plain word, else one of `'`, `"`, `|` and `>`."""

    @classmethod
    def at(cls, words: str, place: Place | None, style: str = "") -> Text:
        text = cls(words)
        text.place, text.style = place, style
        return text

    @classmethod
    def of(cls, source: Source) -> Text:
        """All of a file, or of what followed a flag."""
        return cls.at(source.text, Place(source, 0, len(source.text)))

    def cut(self, start: int, end: int | None = None) -> Text:
        """A slice that still knows its place."""
        start, end, _ = slice(start, end).indices(len(self))
        piece = Text(self[start:end])
        if self.place is not None:
            offsets = self._offsets[start : max(start, end) + 1]
            length = offsets[-2] + 1 - offsets[0] if end > start else 0
            piece.place = Place(self.place.source, offsets[0], length)
            piece.__dict__["_offsets"] = offsets
        return piece

    def overwritten(self, words: str) -> Text:
        """Other words of the same length, each character of which has the place of the one it replaces."""
        text = Text.at(words, self.place, self.style)
        if self.place is not None:
            text.__dict__["_offsets"] = self._offsets
        return text

    def trimmed(self) -> Text:
        return self.cut(len(self) - len(self.lstrip()), len(self.rstrip()))

    @cached_property
    def _offsets(self) -> Sequence[int]:
        """Each character's index in the source, and one more for the end.

        YAML folds lines, strips indents and reads escapes, but keeps every visible character in order.
        """
        assert self.place is not None
        raw, base = self.place.written, self.place.start
        if raw == self:
            return range(base, base + len(raw) + 1)
        at = raw.find("\n") + 1 if self.style in ("|", ">") else len(self.style)
        offsets = array("q")
        for run in _RUNS.findall(self):
            at = self._skip_to(run[0], raw, at)
            if len(run) > 1 and raw.startswith(run, at):
                offsets.extend(range(base + at, base + at + len(run)))
                at += len(run)
                continue
            for character in run:
                at = self._skip_to(character, raw, at)
                offsets.append(base + min(at, len(raw)))
                at += self._written_length(character, raw, at)
        offsets.append(base + min(at, len(raw)))
        return offsets

    def _skip_to(self, character: str, raw: str, at: int) -> int:
        """Passes over the line breaks and indents that YAML dropped before a character."""
        if self.style == '"' and (joint := _JOINED_LINE.match(raw, at)):
            at = joint.end()
        while not character.isspace() and raw[at : at + 1].isspace():
            at += 1
        return at

    def _written_length(self, character: str, raw: str, at: int) -> int:
        if self.style == '"' and raw[at : at + 1] == "\\":
            return _ESCAPE_LENGTHS.get(raw[at + 1 : at + 2], 2)
        if self.style == "'" and character == "'":
            return 2
        return int(not character.isspace() or raw[at : at + 1].isspace())


def place_of(thing: object) -> Place | None:
    """The place of anything that has one."""
    place = thing if isinstance(thing, Place) else getattr(thing, "place", None)
    return place if isinstance(place, Place) else None


def narrowed(at: object, words: str) -> object:
    """Where `words` first stand in `at`, if that is a text which holds them. Otherwise `at` itself."""
    if isinstance(at, Text) and words and (start := at.find(words)) >= 0:
        return at.cut(start, start + len(words))
    return at


def has_formulas(text: object) -> bool:
    place = place_of(text)
    return place is None or place.source.has_formulas


def as_text(words: str) -> Text:
    return words if isinstance(words, Text) else Text(words)
