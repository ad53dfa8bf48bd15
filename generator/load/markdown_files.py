"""Reads a Markdown file as its front matter and its chapters."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from ...engine.source.entries import Fields, read_fields, read_text
from ...engine.source.errors import RuleError
from ...engine.source.places import Source, Text
from ..common import limits
from ..common.problems import Problems
from ..model.formats import Format
from .files import read_named
from .tree import read_yaml

SUFFIXES = (".md", ".markdown")
CODE_BLOCK = (
    r"^ {0,3}(?P<fence>`{3,}+|~{3,}+)[ \t]*+(?P<info>[^\n`]*+)$"
    r"(?s:.*?)(?:^ {0,3}(?P<closing>(?P=fence)[`~]*+)[ \t]*+$|\Z)"
)
CODE_SPAN = r"(?<!`)(?P<ticks>`{1,3})(?!`)[^\n]{1,500}?(?<!`)(?P=ticks)(?!`)"
COMMENT = r"<!--(?P<comment>(?s:(?!<!--|-->).)*+)-->"
_HEADING = re.compile(
    r"^(?:"  # each kind starts a line, and saying so first makes the search much quicker
    rf"{CODE_BLOCK}|^ {{0,3}}{COMMENT}|^ {{0,3}}(?P<marks>#{{1,6}})[ \t]++(?P<title>[^\n]++)"
    r"|(?:\A\n?|(?<=\n\n))(?P<underlined>[^\s<>|#*+-][^\n]*+)\n(?P<line>=++|--++)[ \t]*+$)",
    re.MULTILINE,
)
_SMALL_WORDS = ("a", "an", "and", "at", "for", "in", "of", "on", "or", "the", "to")
_CLOSING_MARKS = re.compile(r"[ \t]#+$")
_FRONT_MATTER = re.compile(
    r"---[ \t]*\n(?=[\w \"'-]+:|#|---)(?P<yaml>(?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|\Z)"
)
_TOML_FRONT_MATTER = re.compile(r"\+\+\+\n(?:title *= *[\"'](?P<title>.*)[\"'] *\n|.*\n)*?\+\+\+\n")


class Heading(NamedTuple):
    level: int
    title: Text
    start: int
    end: int


class Chapter(NamedTuple):
    title: Text
    """Blank for what comes before the first heading."""
    text: Text


class MarkdownFile(Struct, frozen=True):
    source: Source
    front_matter: Fields
    body: Text

    @classmethod
    def of(cls, source: Source) -> MarkdownFile:
        text, keys = Text.of(source), Fields(place=source.at())
        found = _FRONT_MATTER.match(text)
        if found and re.search(r"^[\w \"'-]+:|\A\Z", found["yaml"], re.MULTILINE):
            keys = read_fields(read_yaml(source, *found.span("yaml")) or keys)
        elif (found := _TOML_FRONT_MATTER.match(text)) and found["title"]:
            keys = Fields([("title", text.cut(*found.span("title")))], source.at())
        return cls(source, keys, text.cut(found.end()) if found else text)

    @property
    def stated_title(self) -> Text | None:
        title = self.front_matter.find("title")
        return read_text(title) if title else None

    @property
    def name_as_title(self) -> Text:
        """`03-the_weather.md` gives `The Weather`."""
        return Text.at(title_from_name(Path(self.source.path).stem), self.source.at())


@dataclass
class MarkdownFiles:
    """Reads the Markdown of one game, and counts it, since its sections may name one file many times."""

    format: Format
    notices: Problems
    characters: int = 0
    has_chapters: bool = False
    """Whether a file has been cut into chapters."""

    def read(self, name: Text) -> MarkdownFile:
        self._hold_to_limit(name)
        return self.counted(read_named(name, notices=self.notices), name)

    def counted(self, source: Source, at: object) -> MarkdownFile:
        self.characters += len(source.text)
        self._hold_to_limit(at)
        return MarkdownFile.of(source)

    def _hold_to_limit(self, at: object) -> None:
        if self.characters > limits.MARKDOWN_CHARACTERS:
            most = f"{limits.MARKDOWN_CHARACTERS:,} characters"
            raise RuleError(f"together, the game's Markdown files pass the limit of {most}", at)


def title_from_name(name: str) -> str:
    words = (
        " ".join(re.sub(r"^\d+[-_. ]+(?=.)", "", name).replace("_", " ").replace("-", " ").split()) or name
    )
    return " ".join(
        word if n and word in _SMALL_WORDS else word[:1].upper() + word[1:]
        for n, word in enumerate(words.split())
    )


def has_first_rank(text: Text) -> bool:
    return any(heading.level == 1 for heading in headings_of(text))


def headings_of(text: Text) -> Iterator[Heading]:
    """Those that start a line, outside code and comments."""
    for found in _HEADING.finditer(text):
        if found["marks"] or found["line"]:
            level = len(found["marks"]) if found["marks"] else 1 + found["line"].startswith("-")
            title = text.cut(*found.span("title" if found["marks"] else "underlined")).trimmed()
            closing = _CLOSING_MARKS.search(title)
            yield Heading(level, title.cut(0, closing.start()).trimmed() if closing else title, *found.span())


def chapters_of(text: Text) -> list[Chapter]:
    """Cuts a text at its highest headings.

    One that stands alone at its level, such as a licence at the end, does not hide the level below it.
    """
    headings = list(headings_of(text))
    counts, level = Counter(heading.level for heading in headings), 0
    while headings and level < headings[0].level and sum(counts[n] for n in range(level + 1)) < 2:
        level += 1
    cuts = [heading for heading in headings if heading.level <= level]
    starts = [*(heading.start for heading in cuts), len(text)]
    chapters = [Chapter(h.title, text.cut(h.end, end)) for h, end in zip(cuts, starts[1:], strict=True)]
    before = text.cut(0, starts[0])
    return [Chapter(text.cut(0, 0), before), *chapters] if re.sub(COMMENT, "", before).strip() else chapters
