"""Records which top-level keys of a game some code reads, so that a build knows what to make again."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ...engine.source.entries import Entry, Fields, Items
from ...engine.source.normalise import folded
from ..model.content import Content
from ..model.schema import key_of

_KEY_OF_FIELD = {name: folded(key_of(name)) for name in Content.fields}


def recording(content: Content, written: Fields, read: set[str]) -> tuple[Content, Fields]:
    """Copies of a game's content and YAML tree that add each top-level key to `read` as it is looked up.

    A key counts even when the game does not have it, since adding it later would change the result.
    """
    copy = _RecordingContent(**vars(content) | {"_read": read})
    return copy, _RecordingFields(written, read)


def unrecorded(content: Content, field: str) -> Any:
    """A field, for code that only lists its names, and reads the key properly if one of them is used."""
    return object.__getattribute__(content, field)


def outline(entry: Entry | None) -> object:
    """All that an entry says, without its line numbers. The game that each text came from is included."""
    if isinstance(entry, Fields):
        return [(str(key), outline(inner)) for key, inner in entry.items()]
    if isinstance(entry, Items):
        return tuple(map(outline, entry))
    return None if entry is None else (str(entry), entry.style, entry.place and entry.place.source.root)


class _RecordingContent(Content):
    def __getattribute__(self, name: str) -> Any:
        if name in _KEY_OF_FIELD:
            super().__getattribute__("_read").add(_KEY_OF_FIELD[name])
        return super().__getattribute__(name)


class _RecordingFields(Fields):
    def __init__(self, written: Fields, read: set[str]) -> None:
        super().__init__(written.items(), written.place)
        self._read = read

    def __getitem__(self, key: str) -> Entry:
        self._read.add(folded(key))
        return super().__getitem__(key)

    def __iter__(self) -> Iterator[str]:
        self._read.update(_KEY_OF_FIELD.values())
        return super().__iter__()

    def __repr__(self) -> str:
        return repr(dict(self))

    def find(self, name: str) -> Entry | None:
        self._read.add(folded(name))
        return super().find(name)
