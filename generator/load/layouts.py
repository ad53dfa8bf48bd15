"""Layouts: a game's own and the built-in ones, and how one builds on another."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.normalise import folded
from ...engine.source.places import Source, place_of
from ..common import limits
from ..common.lengths import Size
from ..common.outlines import CIRCLE, ELLIPSE, PieceShape, PolygonShape
from ..model.boxes import CONTENTS, Box, Template, read_box
from .files import TEMPLATES, read_source
from .tree import read_yaml

BODY = "body"
"""The box that takes the row, column or grid of a layout that extends its own."""


class Layouts:
    """Every layout that a game can name, each with what it extends and uses worked in."""

    def __init__(self, own: Mapping[Any, Box]) -> None:
        self._own = {folded(name): replace(box, name=name) for name, box in own.items()}
        self._whole: dict[tuple[str, bool], Box] = {}
        self._open: list[tuple[str, bool]] = []

    def find(self, name: str) -> Box:
        """Raises `RuleError`, at `name` if it knows its place."""
        # A game's `card` may extend `card`: inside itself, the name means the built-in one.
        word = folded(name)
        is_own = word in self._own and self._open[-1:] != [(word, True)]
        key = word, is_own
        if key in self._whole:
            return self._whole[key]
        if key in self._open or (not is_own and word in self._own and word not in built_in_names()):
            raise RuleError(f'the layout "{name}" is built on itself', name)
        if not is_own and word not in built_in_names():
            hint = did_you_mean(name, [*self._own, *built_in_names()])
            raise RuleError(f'there is no layout "{name}"', name, hint)
        if len(self._open) > limits.LAYOUT_DEPTH:
            raise RuleError(f"layouts build on one another past the limit of {limits.LAYOUT_DEPTH}", name)
        self._open.append(key)
        try:
            self._whole[key] = self._complete(self._own[word] if is_own else _built_in(word))
        finally:
            self._open.pop()
        _check_extent(self._whole[key])
        return self._whole[key]

    def size(self, name: str) -> Size | None:
        """None for a layout that fills whatever it is put on."""
        size: Size | Template | None = self.find(name).settings.get("size")
        if isinstance(size, Template):
            raise RuleError("a layout's own size cannot change from row to row", size.text)
        return size

    def shape(self, name: str) -> PieceShape | None:
        """What a piece with this layout is cut out as. None is a rectangle."""
        shape = self.find(name).settings.get("shape")
        return shape if isinstance(shape, PolygonShape) or shape in (CIRCLE, ELLIPSE) else None

    def _complete(self, box: Box) -> Box:
        box = replace(
            box,
            arranged=tuple(map(self._complete, box.arranged)),
            boxes=tuple(map(self._complete, box.boxes)),
        )
        return _laid_over(self.find(box.base), box) if box.base else box


def is_built_in(thing: object) -> bool:
    """Whether a box, or an error's place, is in one of the layouts that come with Rulepress."""
    place = place_of(thing)
    return place is not None and Path(place.source.root) == TEMPLATES


def built_in_names() -> list[str]:
    return sorted(folded(path.stem) for path in (TEMPLATES / "layouts").glob("*.yaml"))


def _built_in(name: str) -> Box:
    source = read_source(TEMPLATES / "layouts" / f"{name.replace(' ', '_')}.yaml", TEMPLATES)
    return _parsed(name, source.path, source.text)


@lru_cache(maxsize=64)
def _parsed(name: str, path: str, text: str) -> Box:
    return read_box(read_yaml(Source(path, text, str(TEMPLATES))), name)


def inside(box: Box) -> Iterator[Box]:
    """The box, and all those in it."""
    yield box
    for inner in (*box.boxes, *box.arranged):
        yield from inside(inner)


def _check_extent(layout: Box) -> None:
    """Refuses a layout with too many boxes, as happens when layouts use one another repeatedly."""
    level, count = [layout], 0
    for _ in range(limits.LAYOUT_DEPTH):
        level = [inner for box in level for inner in (*box.boxes, *box.arranged)]
        count += len(level)
        if count > limits.LAYOUT_BOXES:
            raise RuleError(f"this layout passes the limit of {limits.LAYOUT_BOXES:,} boxes", layout)
    if level:
        raise RuleError(f"boxes are nested deeper than the limit of {limits.LAYOUT_DEPTH}", layout)


def _laid_over(base: Box, box: Box) -> Box:
    """`base` as `box` changes it. Each of its `boxes` changes the one of that name, or else is added."""
    if box.arrangement and (body := _named(base, BODY)):
        gaps = {key: box.settings[key] for key in ("gap", "columns") if key in box.settings}
        flow = Box(place=box.place, settings=gaps, arrangement=box.arrangement, arranged=box.arranged)
        base = _swapped(base, body, _laid_over(body, flow))
        kept = {key: value for key, value in box.settings.items() if key not in gaps}
        box = replace(box, settings=kept, arrangement="", arranged=())
    added = []
    for inner in box.boxes:
        if old := _named(base, inner.name):
            base = _swapped(base, old, _laid_over(old, inner))
        elif inner.name and _shows_nothing(inner):
            hint = did_you_mean(inner.name, (each.name for each in inside(base) if each.name))
            raise RuleError(f'there is no box "{inner.name}" to change', inner, hint)
        else:
            added.append(inner)
    has_content = bool(box.arrangement) or any(key in box.settings for key in CONTENTS[1:])
    # A font size that is stated is meant, so the text no longer grows to an inherited `largest`.
    dropped = [*(CONTENTS if has_content else ()), *["largest"] * ("font size" in box.settings)]
    flow = box if has_content or "text" in box.settings else base
    return Box(
        name=box.name or base.name,
        place=box.place,
        settings={k: v for k, v in base.settings.items() if k not in dropped} | dict(box.settings),
        condition=box.condition if box.condition is not None or _fills(box) else base.condition,
        repeat=box.repeat if box.repeat is not None else base.repeat,
        item=box.item or base.item,
        names={**base.names, **box.names},
        defaults={**base.defaults, **box.defaults},
        icons={**base.icons, **box.icons},
        arrangement=flow.arrangement,
        arranged=flow.arranged,
        boxes=(*base.boxes, *added),
    )


def _shows_nothing(box: Box) -> bool:
    is_drawn = any(key in box.settings for key in ("fill", "border", "shape", "label", "heading"))
    return not (is_drawn or _fills(box) or box.boxes)


def _fills(box: Box) -> bool:
    """A box that is given new content no longer depends on whether there was any of the old."""
    return bool(box.arrangement) or any(key in box.settings for key in CONTENTS)


def _named(layout: Box, name: str) -> Box | None:
    others = (box for box in inside(layout) if box is not layout and box.name)
    return next((box for box in others if folded(box.name) == folded(name)), None)


def _swapped(box: Box, old: Box, new: Box) -> Box:
    if box is old:
        return new
    return replace(
        box,
        arranged=tuple(_swapped(inner, old, new) for inner in box.arranged),
        boxes=tuple(_swapped(inner, old, new) for inner in box.boxes),
    )
