"""YAML as a tree of located entries.

It is built from the parser's events: they carry their places, nothing in them is given a type or run,
and depth and aliases can be counted before they cost anything.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from ...engine.source.entries import WHOLE_NUMBER, Entry, Fields, Items
from ...engine.source.errors import RuleError
from ...engine.source.places import Place, Source, Text
from ..common import limits
from ..common.problems import Problem, Problems
from .yaml_errors import explain

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_COMMENT = re.compile(r"( +)(#\S+)")
_HEX_COLOUR = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")
# Pasting from a web page indents with no-break spaces, and puts one after a colon or dash.
_PASTED_SPACES = re.compile(r"^[ \u00a0]*(?:-[ \u00a0]+)*|(?<=:)\u00a0", re.MULTILINE)


@dataclass
class _Size:
    entries: int = 1
    characters: int = 0
    depth: int = 0

    def add(self, inner: _Size) -> None:
        self.entries += inner.entries
        self.characters += inner.characters
        self.depth = max(self.depth, inner.depth + 1)


@dataclass
class _Open:
    """A list or mapping whose end has not come yet."""

    event: Any
    place: Place
    children: list[Entry] = field(default_factory=list)
    size: _Size = field(default_factory=_Size)


def read_yaml(source: Source, start: int = 0, end: int | None = None) -> Entry:
    """The YAML in a source, or in part of one. Raises `RuleError` or `GameError`."""
    text = source.text[start:end]
    if "\u00a0" in text:
        text = _PASTED_SPACES.sub(lambda spaces: spaces[0].replace("\u00a0", " "), text)
    builder = _Builder(source, start)
    try:
        for event in yaml.parse(text, _Loader):
            builder.take(event)
    except yaml.YAMLError as error:
        raise explain(error, source, start) from None
    builder.problems.stop_on_errors()
    documents = [entry for entry in builder.open[0].children if entry != ""]
    if len(documents) > 1:
        raise RuleError("a second YAML document starts here", documents[1], "remove the --- above it")
    return documents[0] if documents else Text.at("", Place(source, start))


class _Builder:
    def __init__(self, source: Source, start: int) -> None:
        self.source, self.start = source, start
        self.problems = Problems()
        self.open = [_Open(None, Place(source, start))]
        self.anchors: dict[str, tuple[Entry, _Size]] = {}

    def take(self, event: Any) -> None:
        length = event.end_mark.index - event.start_mark.index
        place = Place(self.source, self.start + event.start_mark.index, length)
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            raise RuleError("YAML tags are not allowed", place, "put text that starts with ! in quotes")
        if isinstance(event, yaml.ScalarEvent):
            self._add(self._scalar(event, place), _Size(1, len(event.value)), event.anchor, place)
        elif isinstance(event, yaml.CollectionStartEvent):
            self._limit(_Size(), place)
            self.open.append(_Open(event, place))
        elif isinstance(event, yaml.CollectionEndEvent):
            done = self.open.pop()
            is_list = isinstance(event, yaml.SequenceEndEvent)
            entry = Items.at(done.children, done.place) if is_list else self._mapping(done)
            self._add(entry, done.size, done.event.anchor, done.place)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                hint = "put text that starts with * in quotes"
                raise RuleError(f'nothing above is named "&{event.anchor}"', place, hint)
            self._add(*self.anchors[event.anchor], None, place)

    def _add(self, entry: Entry, size: _Size, anchor: str | None, place: Place) -> None:
        if anchor:
            self.anchors[anchor] = entry, size
        self.open[-1].children.append(entry)
        self.open[-1].size.add(size)
        self._limit(size, place)

    def _limit(self, added: _Size, place: Place) -> None:
        size = self.open[-1].size
        if len(self.open) + added.depth > limits.YAML_DEPTH:
            raise RuleError(f"this is nested deeper than the limit of {limits.YAML_DEPTH} levels", place)
        if size.entries > limits.YAML_ENTRIES:
            message = f"this file passes the limit of {limits.YAML_ENTRIES:,} entries, counting its aliases"
            raise RuleError(message, place)
        if size.characters > limits.YAML_ALIASED_CHARACTERS:
            most = limits.YAML_ALIASED_CHARACTERS
            raise RuleError(f"this file passes the limit of {most:,} characters, counting its aliases", place)

    def _scalar(self, event: Any, place: Place) -> Text:
        if event.anchor or event.tag:
            skipped = len(re.split(r"(?<=\s)(?=[^\s&!])", place.written, maxsplit=1)[0])
            place = Place(self.source, place.start + skipped, place.length - skipped)
        if event.style:
            return Text.at(event.value, place, event.style)
        comment = _COMMENT.match(self.source.text, place.start + place.length)
        if comment and _looks_cut_short(event.value, *comment.groups()):
            message = f'YAML takes "{comment[2]}" for a comment, which cuts this text short'
            hint = "put the whole text in quotes, or if it is a comment, put a space after the #"
            self.problems.append(Problem(message, Place(self.source, comment.start(2), 1), hint))
        return Text.at("" if event.value in ("~", "null") else event.value, place)

    def _mapping(self, done: _Open) -> Fields:
        pairs: dict[str, Entry] = {}
        merged: dict[str, Entry] = {}
        lines: dict[str, int] = {}
        for key, value in zip(done.children[::2], done.children[1::2], strict=True):
            if not isinstance(key, Text):
                hint = "put text that starts with { or [ in quotes"
                self.problems.append(Problem("this is read as a mapping, not as text", done.place, hint))
            elif key == "<<" and not key.style:
                for other in reversed(value) if isinstance(value, Items) else [value]:
                    if not isinstance(other, Fields):
                        raise RuleError("<< takes a mapping, or a list of them", key)
                    merged |= other
            elif key in pairs:
                hint = f"the first is on line {lines[key]}; remove or rename one"
                self.problems.append(Problem(f'duplicate key "{key}"', key.place, hint))
            else:
                pairs[key], lines[key] = value, key.place.line if key.place else 0
        return Fields((merged | pairs).items(), done.place)


def _looks_cut_short(value: str, gap: str, comment: str) -> bool:
    """`Roll #2` and `colour: #c00` are mistakes; `8 #the target` and `fog  #rare` are comments."""
    if not value:
        return bool(_HEX_COLOUR.fullmatch(comment)) or comment[1].isdigit()
    return gap == " " and comment[1] != "#" and not WHOLE_NUMBER.fullmatch(value)
