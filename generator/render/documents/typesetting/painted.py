"""A page that has been painted, as immutable data that does not depend on where it stands in a PDF."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import pydyf
from msgspec import Struct

from .words import ShapedWord


class PdfObject(Struct, frozen=True):
    """An indirect object without its number. Equal objects are written to a file once."""

    parts: tuple[bytes | PdfObject | None, ...]
    """Its source. A nested object stands for a reference to it, and None for one to the file's fonts."""
    stream: bytes | None = None


class PageLink(NamedTuple):
    target: str
    is_external: bool
    area: tuple[float, float, float, float]


class Bookmark(NamedTuple):
    level: int
    title: str
    point: tuple[float, float]
    is_closed: bool


class StructureTag(NamedTuple):
    """An element of the tree that screen readers follow."""

    kind: str
    children: tuple[StructureTag | PageLink | int, ...]
    """A number identifies marked content in the page's stream."""
    attributes: bytes = b""


class PageNumberGap(NamedTuple):
    """Room for the number of the page that holds `anchor`, which is drawn when the PDF is written."""

    anchor: str
    right: float
    baseline: float
    digits: tuple[ShapedWord, ...]
    """From 0 to 9."""
    before: tuple[ShapedWord, ...]
    """Words that stay beside the number if it needs less than its room, as `(p. ` does."""


class LineShift(NamedTuple):
    """Moves whatever is drawn next sideways, by the room that a page's number leaves unused."""

    anchor: str
    digits_of_room: int
    distance_per_digit: float


Unfinished = PageNumberGap | LineShift
"""What cannot be written until every page has its number."""


class PaintedPage(Struct, frozen=True, eq=False):
    """Lengths are in points, from the bottom left corner of the trimmed page."""

    width: float
    height: float
    bleed: float
    content: PdfObject | tuple[bytes | Unfinished, ...]
    resources: PdfObject
    fonts: tuple[Any, ...]
    """WeasyPrint's `Font`s, each with the glyphs that this page uses."""
    tags: tuple[StructureTag | PageLink | int, ...]
    links: tuple[PageLink, ...]
    anchors: Mapping[str, tuple[float, float]]
    bookmarks: tuple[Bookmark, ...]


def compressed(data: bytes, keys: bytes = b"") -> PdfObject:
    """A stream. `keys` go into its dictionary."""
    data = zlib.compress(data)
    return PdfObject((b"<<%b/Filter/FlateDecode/Length %d>>" % (keys, len(data)),), data)


def frozen(item: Any, resolve: Callable[[str, Any], Any]) -> PdfObject:
    """One of pydyf's dictionaries or streams. `resolve` may replace the value under any key."""
    if not isinstance(item, pydyf.Stream):
        return PdfObject(tuple(_parts(item, resolve)))
    data, keys = stream_bytes(item.stream), dict(item.extra)
    if item.compress:
        data, keys["Filter"] = zlib.compress(data), "/FlateDecode"
    return PdfObject(tuple(_parts(keys | {"Length": len(data)}, resolve)), data)


def _parts(item: Any, resolve: Callable[[str, Any], Any]) -> list[bytes | PdfObject | None]:
    if item is None or isinstance(item, PdfObject):
        return [item]
    if isinstance(item, pydyf.Stream):
        return [frozen(item, resolve)]
    if isinstance(item, dict):
        pairs = ([f"/{key} ".encode(), *_parts(resolve(key, value), resolve)] for key, value in item.items())
        return [b"<<", *(part for pair in pairs for part in pair), b">>"]
    if isinstance(item, list):
        return [b"[", *(part for each in item for part in (*_parts(resolve("", each), resolve), b" ")), b"]"]
    return [pydyf._to_bytes(item)]


def stream_bytes(operators: list[Any]) -> bytes:
    return b"\n".join([each if type(each) is bytes else pydyf._to_bytes(each) for each in operators])


def pdf_string(text: str) -> bytes:
    data: bytes = pydyf.String(text).data
    return data
