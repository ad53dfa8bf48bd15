"""A box of a layout: the keys it takes, and what each may be set to."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import Any

from msgspec import Struct

from ...engine.source import entries
from ...engine.source.entries import Entry, Fields, Items, describe, read_flag, read_text
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.normalise import folded
from ...engine.source.places import Place, Text, place_of
from ..common import limits
from ..common.lengths import INCH, Extent, read_extent, read_length, read_size
from .icons import read_icons
from .shapes import read_shape

FIT, FILL = "fit", "fill"
ARRANGEMENTS = ("boxes", "row", "column", "grid")
CONTENTS = ("text", "picture", "icon", "cards", "dice", "clock", "field", "check")
_OTHER_SPELLINGS = {"color": "colour", "center": "centre", "image": "picture", "art": "picture"}


def _word(*choices: str) -> Callable[[Entry], str]:
    def read(entry: Entry) -> str:
        spelled = _OTHER_SPELLINGS.get(folded(read_text(entry)))
        return spelled if spelled and spelled in choices else entries.read_word(entry, choices)

    return read


def _within(least: float, most: float, read: Callable[[Entry], float]) -> Callable[[Entry], float]:
    def read_within(entry: Entry) -> float:
        if not least <= (number := read(entry)) <= most:
            raise RuleError(f"{describe(entry)} is too {'small' if number < least else 'large'}", entry)
        return number

    return read_within


def _or_word(word: str, read: Callable[[Entry], Any]) -> Callable[[Entry], Any]:
    return lambda entry: word if folded(read_text(entry)) == word else read(entry)


def _read_points(entry: Entry) -> float:
    return read_length(entry, "pt")


def _read_sides(entry: Entry) -> tuple[Extent, ...]:
    """Top, right, bottom and left, from one to four lengths as in CSS."""
    text = Text.at(" ".join(map(read_text, entries.read_list(entry))), entry.place)
    sides = [read_extent(text.at(side, text.place)) for side in re.split(r",? +(?=[-+.\d])", text)]
    if len(sides) > 4:
        raise RuleError("expected no more than four lengths", entry, "they run top, right, bottom, left")
    return (*sides, sides[1]) if len(sides) == 3 else tuple(sides * (4 // len(sides)))


def _read_own_bleed(entry: Entry) -> float:
    """A length, or else yes for the usual eighth of an inch."""
    return _read_gap(entry) if re.search(r"\d", read_text(entry)) else INCH / 8 * read_flag(entry)


_read_gap = _within(0, float("inf"), read_length)
_read_font_size = _within(1, limits.FONT_SIZE_POINTS, _read_points)
_read_count = _within(1, limits.LAYOUT_REPEATS, entries.read_number)

TEXT_KEYS: dict[str, Callable[[Entry], Any]] = {
    "font": read_text,
    "font size": _read_font_size,
    "smallest": _read_font_size,
    "colour": read_text,
    "bold": read_flag,
    "italic": read_flag,
    "capitals": read_flag,
    "align": _word("left", "centre", "right", "justify", "auto"),
    "letter spacing": _within(-10, 100, _read_points),
    "line spacing": _within(0.5, 10, entries.read_decimal),
}
"""These pass down to the boxes inside."""

KEYS: dict[str, Callable[[Entry], Any]] = {
    **dict.fromkeys(("left", "right", "top", "bottom"), read_extent),
    **dict.fromkeys(("width", "height"), _or_word(FIT, read_extent)),
    "size": read_size,
    "share": _within(0.001, 1000, entries.read_decimal),
    "margin": _read_sides,
    "padding": _read_sides,
    "gap": _read_gap,
    "columns": _read_count,
    "valign": _word("top", "middle", "bottom"),
    "largest": _within(1, 1000, _read_points),
    "rotate": entries.read_decimal,
    "bleed": read_flag,
    "own bleed": _read_own_bleed,
    "shape": read_shape,
    "fill": read_text,
    "border": read_text,
    "thickness": _within(0, 1000, _read_points),
    "corners": _read_gap,
    "dashes": _read_gap,
    "decoration": read_flag,
    **dict.fromkeys((*CONTENTS, "label", "heading", "value"), read_text),
    "crop": read_flag,
    "lines": _or_word(FILL, _read_count),
    **TEXT_KEYS,
}
_STRUCTURE = ("extends", "use", "if", "repeat", "as", "with", "defaults", "icons", *ARRANGEMENTS)


class Template(Struct, frozen=True):
    """A setting with Jinja in it, which is read afresh for each row."""

    text: Text


class Box(Struct, frozen=True, eq=False):
    """A layout is a box too: the outermost one."""

    name: str = ""
    place: Place | None = None
    settings: Mapping[str, Any] = {}
    """Each of `KEYS` that was written: its value, or a `Template`."""
    base: Text | None = None
    """The layout that it extends or uses."""
    condition: Text | None = None
    repeat: Entry | None = None
    item: str = ""
    """What each item of the repeat is called."""
    names: Mapping[str, Entry] = {}
    defaults: Mapping[str, Entry] = {}
    icons: Mapping[Text, Text] = {}
    arrangement: str = ""
    """`row`, `column` or `grid`, if it has `arranged` boxes."""
    arranged: tuple[Box, ...] = ()
    boxes: tuple[Box, ...] = ()
    """Each placed by its own edges, under the arranged ones."""


def is_template(entry: object) -> bool:
    """Whether it is filled in for each row, or may hold a claim about the row."""
    return isinstance(entry, str) and ("{{" in entry or "{%" in entry or "](" in entry)


def read_box(entry: Entry, name: str = "") -> Box:
    """Text alone is short for a box with that text."""
    if isinstance(entry, Text) and entry:
        entry = Fields([(Text.at("text", entry.place), entry)], entry.place)
    given = _known_keys(entries.read_fields(entry))
    flows = [key for key in ARRANGEMENTS[1:] if key in given]
    contents = [key for key in CONTENTS if key in given and (key != "text" or "check" not in given)]
    for rivals in (flows + contents, [key for key in ("extends", "use") if key in given]):
        if len(rivals) > 1:
            message = f'a box cannot have both "{rivals[0]}" and "{rivals[1]}"'
            raise RuleError(message, given[rivals[1]], "give each a box of its own")

    def text(key: str) -> Text | None:
        return read_text(given[key]) if key in given else None

    def named(key: str) -> dict[str, Entry]:
        return {folded(k): v for k, v in entries.read_fields(given.get(key, Text())).items()}

    return Box(
        name=name,
        place=place_of(name) or entry.place,
        settings={key: _setting(key, value) for key, value in given.items() if key in KEYS},
        base=text("extends") or text("use"),
        condition=text("if"),
        repeat=given.get("repeat"),
        item=folded(text("as") or ""),
        names=named("with"),
        defaults=named("defaults"),
        icons=read_icons(given.get("icons", Text())),
        arrangement=flows[0] if flows else "",
        arranged=_read_boxes(given[flows[0]]) if flows else (),
        boxes=_read_boxes(given.get("boxes", Text())),
    )


def _known_keys(written: Fields) -> dict[str, Entry]:
    given: dict[str, Entry] = {}
    for key, value in written.items():
        known = _OTHER_SPELLINGS.get(folded(key), folded(key))
        if known not in KEYS and known not in _STRUCTURE:
            hint = did_you_mean(key, [*KEYS, *_STRUCTURE])
            if value == "":
                hint = "if a comma before it is part of a text, put that text in quotes"
            raise RuleError(f'unknown key "{key}"', key, hint)
        if known in given:
            raise RuleError(f'duplicate key "{key}"', key)
        given[known] = value
    return given


def _setting(key: str, entry: Entry) -> Any:
    if key in ("cards", "dice") and isinstance(entry, Items):
        entry = Text.at(", ".join(map(read_text, entry)), entry.place)
    if is_template(entry):
        return Template(read_text(entry))
    # A blank takes away what the extended layout had set.
    return None if entry == "" and key not in CONTENTS else KEYS[key](entry)


def _read_boxes(entry: Entry) -> tuple[Box, ...]:
    """A list, or a mapping that gives each box a name."""
    if isinstance(entry, Items):
        return tuple(map(read_box, entry))
    boxes = entries.read_fields(entry)
    for name, box in boxes.items():
        if isinstance(box, Text) and folded(name) in ("repeat", "if", "use", "height", "width", "gap"):
            hint = "start each box with a dash, or put its keys under a name"
            raise RuleError(f'"{name}" stands where the name of a box should be', name, hint)
    return tuple(read_box(box, name) for name, box in boxes.items())
