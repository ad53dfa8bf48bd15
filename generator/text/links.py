"""Tells Markdown's links and pictures from claims, which are written the same way."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from functools import lru_cache

from ...engine.source.errors import nearest
from ...engine.source.normalise import folded, name_of
from ...engine.source.places import Place, Source, Text

_ADDRESS = re.compile(
    r"""\Z|[#/<]|\.{1,2}/|www\.|(?:https?|mailto|tel|data|file):|[a-z][\w+.-]*://"""
    r"""|[^\s()"]*(?:\.(?:md|markdown|html?|php|pdf|txt|zip|png|jpe?g|svg|gif|webp)(?:\Z|[?\s])|\#|/\Z)"""
    r"""|[\w./%-]*\w\s+"[^"]*"\Z""",
    re.IGNORECASE,
)
_PICTURE_FILE = re.compile(r"/|\.(?:png|jpe?g|svg|gif|webp|bmp|tiff?|pdf)\b", re.IGNORECASE)
_BARE_PATH = re.compile(r"[\w%.]+(?:[-/][\w%.]+)*")
_DEFINITION = re.compile(
    r"^(?P<indent>[ \t]*)\[(?P<label>\^[^\[\]\s]{1,99})\]:.*(?:\n(?:[ \t]*\n)*(?P=indent)(?: {4}|\t).*"
    r"|\n(?P=indent)(?!\[|#|```)\S.*)*"
    r"""|^[ \t]*\[(?P<name>[^\[\]\n]{1,200})\]:[ \t]*(?:<[^>\n]*>|\S+)(?:[ \t]+["'(].*)?[ \t]*$""",
    re.MULTILINE,
)
_LABEL = re.compile(r"\[([^\[\]]{1,200})\]")


def is_address(target: str, *, of_picture: bool) -> bool:
    """Whether what stands in `[words](target)` can be nothing but an address."""
    return bool(_ADDRESS.match(target) or (of_picture and _PICTURE_FILE.search(target)))


def is_page_name(words: str, target: str, names: Collection[str]) -> bool:
    """Whether a target such as `rules/taking-cover`, which could be a formula too, is the name of a page.

    It is a formula if the words hold a figure, or if it uses or nearly uses one of the game's `names`.
    """
    parts = [name_of(part) for part in re.split("[-/]", target)]
    is_path = len(parts) > 1 or folded(target) == folded(words)
    if not (is_path and _BARE_PATH.fullmatch(target)) or re.search(r"\d", words):
        return False
    is_known = any(part.partition(".")[0] in names for part in parts) or nearest("_".join(parts), names)
    return not is_known and any(part.isalpha() and len(part) > 2 for part in parts)


def is_defined(label: str, text: Text) -> bool:
    """Whether the text's file has a line such as `[label]: address` or `[^label]: a footnote`."""
    return text.place is not None and folded(label) in _definitions(text.place.source)


def definitions_for(text: Text) -> Iterator[Text]:
    """The footnotes and the addresses of links that a text uses, and that stand elsewhere in its file."""
    if text.place is None or "[" not in text or not (defined := _definitions(text.place.source)):
        return
    for label in dict.fromkeys(_LABEL.findall(text)):
        if (places := defined.get(folded(label))) and f"[{label}]:" not in text:
            # Each chapter may have its own footnote 1.
            place = next((place for place in places if place.start > text.place.start), places[-1])
            yield Text.at(place.written, place)


@lru_cache(maxsize=64)
def _definitions(source: Source) -> dict[str, list[Place]]:
    places: dict[str, list[Place]] = {}
    for found in _DEFINITION.finditer(source.text) if "]:" in source.text else ():
        start = found.start("label" if found["label"] else "name") - 1
        places.setdefault(folded(found["label"] or found["name"]), []).append(
            Place(source, start, found.end() - start)
        )
    return places
