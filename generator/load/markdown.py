"""Sections that live in Markdown files, and the fenced blocks in any section's text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ...engine.source.entries import Entry, Fields, Items, read_list, read_text
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.places import Source, Text
from ..common import limits
from ..common.problems import Problems
from ..model.sections import Block
from .files import read_named
from .tree import read_yaml

_TITLE = re.compile(r"\s*#[ \t]+(\S[^\n]*)\n?")
_FENCE = re.compile(r"^ {0,3}(`{3,}+|~{3,}+)[ \t]*+([^\n`]*)$", re.MULTILINE)
_OF_WORDS = ("ruling", "note", "warning")
_KEYED = re.compile(r"\s*(?:title|text):")
_KINDS = [field.alias for name, field in Block.model_fields.items() if field.alias and name != "prose"]


@dataclass
class MarkdownFiles:
    """Counts what a game's sections read, since they may name one file many times."""

    notices: Problems
    characters: int = 0

    def read(self, name: Text) -> Source:
        if self.characters <= limits.MARKDOWN_CHARACTERS:
            source = read_named(name, notices=self.notices)
            self.characters += len(source.text)
        if self.characters > limits.MARKDOWN_CHARACTERS:
            most = f"{limits.MARKDOWN_CHARACTERS:,} characters"
            raise RuleError(f"together, the game's Markdown files pass the limit of {most}", name)
        return source


def open_sections(sections: Entry, files: MarkdownFiles, problems: Problems) -> Items:
    """Sections with their files read, and each text cut into a list of blocks."""
    opened: list[Entry] = []
    for section in read_list(sections):
        with problems.gather(section):
            opened.append(_open(section, files, problems))
    return Items.at(opened, sections.place)


def _open(section: Entry, files: MarkdownFiles, problems: Problems) -> Entry:
    if isinstance(section, Text):
        section = Fields([("file", section)], section.place)
    if not isinstance(section, Fields):
        return section
    keys = {key.lower(): key for key in section}
    pairs = dict(section)
    if "file" in keys:
        if "text" in keys:
            raise RuleError("a section has a file or a text, not both", keys["file"])
        pairs = _read(read_text(pairs.pop(keys["file"])), files, titled="title" in keys) | pairs
    for key, entry in pairs.items():
        if key.lower() == "text":
            blocks = [block for part in read_list(entry) for block in _blocks(part, problems)]
            pairs[key] = Items.at(blocks, entry.place)
        elif key.lower() == "sections":
            pairs[key] = open_sections(entry, files, problems)
    return Fields(pairs.items(), section.place)


def _read(name: Text, files: MarkdownFiles, *, titled: bool) -> dict[str, Entry]:
    if not name.lower().endswith((".md", ".markdown", ".txt")):
        raise RuleError("a section is a title with its text, or the name of a Markdown file", name)
    source = files.read(name)
    text = Text.of(source)
    heading = _TITLE.match(text)
    if heading is None and not titled:
        raise RuleError("this file needs a title", source.at(), "start it with a line such as: # Combat")
    if heading is None:
        return {"text": text}
    title = {} if titled else {"title": text.cut(*heading.span(1)).trimmed()}
    return {**title, "text": text.cut(heading.end())}


def _blocks(text: Entry, problems: Problems) -> Iterator[Entry]:
    if not isinstance(text, Text):
        yield text
        return
    done, fences = 0, _FENCE.finditer(text)
    for opening in fences:
        kind = opening[2].strip().lower()
        closing = next((f for f in fences if f[1].startswith(opening[1]) and not f[2].strip()), None)
        with problems.gather():
            if not _is_ours(text.cut(*opening.span(2)), kind):
                continue
            if closing is None:
                raise RuleError("this block is never closed", text.cut(*opening.span()), "end it with ```")
            if text[done : opening.start()].strip():
                yield text.cut(done, opening.start())
            done = closing.end()
            name, inside = text.cut(*opening.span(2)).trimmed(), text.cut(opening.end(), closing.start())
            if kind in _OF_WORDS and not _KEYED.match(inside):
                yield Fields([(name, inside.trimmed())], name.place)
            else:
                yield _fenced(name, text.cut(*closing.span()).trimmed(), text)
    if text[done:].strip():
        yield text.cut(done) if done else text


def _is_ours(written: Text, kind: str) -> bool:
    """A near miss would print an example as code, unchecked."""
    hint = did_you_mean(kind, ["example"]) if kind not in _KINDS else ""
    if hint.startswith("did") or "example" in kind.split()[1:]:
        raise RuleError(f'unknown kind of block "{kind}"', written, "start an example with ```example")
    return kind in _KINDS


def _fenced(kind: Text, closing: Text, whole: Text) -> Fields:
    assert kind.place is not None
    assert closing.place is not None
    if whole.style not in ("", "|"):
        raise RuleError("a fenced block needs its line breaks kept", kind, "write `text: |` above it")
    source = kind.place.source
    start = source.text.index("\n", kind.place.start) + 1
    end = closing.place.start - closing.place.column + 1
    return Fields([(kind, read_yaml(source, start, end))], kind.place)
