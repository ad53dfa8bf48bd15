"""JSON as located entries. Comments, trailing commas and one object a line are all taken."""

from __future__ import annotations

import json
import re

from ....engine.source.entries import Entry, Fields, Items
from ....engine.source.errors import RuleError
from ....engine.source.places import Place, Source, Text
from ...common import limits

_SPACE = re.compile(r"(?:\s++|//[^\n]*+|/\*.*?\*/)*+", re.DOTALL)
_WORD = re.compile(r"-?[0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?|true|false|null|NaN")
_HALF_CHARACTER = re.compile("[\ud800-\udfff]")
_DECODER = json.JSONDecoder(strict=False)


def read_json(source: Source) -> Entry:
    reader, documents = _JsonReader(source), []
    while reader.peek():
        documents.append(reader.value(0))
    return documents[0] if len(documents) == 1 else Items.at(documents, Place(source))


class _JsonReader:
    def __init__(self, source: Source) -> None:
        self.source, self.at, self.count = source, 0, 0

    def peek(self) -> str:
        space = _SPACE.match(self.source.text, self.at)
        self.at = space.end() if space else self.at
        return self.source.text[self.at : self.at + 1]

    def value(self, depth: int) -> Entry:
        first, place = self.peek(), Place(self.source, self.at, 1)
        self.count += 1
        if depth > limits.YAML_DEPTH:
            raise RuleError(f"this is nested deeper than the limit of {limits.YAML_DEPTH} levels", place)
        if self.count > limits.CELLS:
            raise RuleError(f"this table passes the limit of {limits.CELLS:,} cells", place)
        if first == "[":
            items: list[Entry] = []
            while self._goes_on("]", first=not items):
                items.append(self.value(depth + 1))
            return Items.at(items, place)
        if first == "{":
            return Fields(self._pairs(depth).items(), place)
        return self._string() if first == '"' else self._word()

    def _pairs(self, depth: int) -> dict[str, Entry]:
        pairs: dict[str, Entry] = {}
        while self._goes_on("}", first=not pairs):
            if self.peek() != '"':
                raise self._expected("a key in double quotes")
            if (key := self._string()) in pairs:
                raise RuleError(f'duplicate key "{key}"', key, "remove or rename one")
            if self.peek() != ":":
                raise self._expected("a colon")
            self.at += 1
            pairs[key] = self.value(depth + 1)
        return pairs

    def _goes_on(self, closer: str, *, first: bool) -> bool:
        """Steps over an opening bracket or a comma, and over the closing bracket if it is next."""
        if first or self.peek() == ",":
            self.at += 1
        elif self.peek() != closer:
            raise self._expected(f"a comma or {closer}")
        ended = self.peek() == closer
        self.at += ended
        return not ended

    def _string(self) -> Text:
        start = self.at
        try:
            words, self.at = _DECODER.raw_decode(self.source.text, start)
        except json.JSONDecodeError as error:
            hint = 'text ends with ", and a backslash in it is written \\\\'
            raise RuleError("this is not valid JSON text", Place(self.source, error.pos, 1), hint) from None
        place = Place(self.source, start, self.at - start)
        if _HALF_CHARACTER.search(words):
            raise RuleError("this text holds half of a \\u pair", place)
        return Text.at(words, place, '"')

    def _word(self) -> Text:
        found = _WORD.match(self.source.text, self.at)
        if not found:
            raise self._expected("a value")
        self.at = found.end()
        # A column of whole numbers with a gap in it is often saved as 3.0, NaN, 2.0.
        words = "" if found[0] in ("null", "NaN") else found[0].removesuffix(".0")
        return Text.at(words, Place(self.source, found.start(), len(found[0])))

    def _expected(self, what: str) -> RuleError:
        return RuleError(f"this is not valid JSON: expected {what}", Place(self.source, self.at, 1))
