"""Measures boxes, and divides the space of a row or a column among the boxes in it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ....engine.source.errors import RuleError
from ...common.lengths import MM, Extent, millimetres
from ...common.paper import Rect
from ...model.boxes import FILL, FIT
from .contents import BoxContents
from .paragraphs import ALIGNMENTS
from .resolved_boxes import ResolvedBox

GAP = 2 * MM
THICKNESS = 0.75
WRITING_LINE = 7 * MM
"""The distance between ruled lines, which is enough for handwriting."""
CHECK_BOX, CHECK_GAP = 4.2 * MM, 1.5 * MM
_PICTURED_HEIGHT = {"cards": 11.2 * MM, "dice": 8 * MM, "clock": 16 * MM}
_ICON_SIZE = 1.2  # of the font size
_SLACK = 0.05
_NO_SIDES = (0.0, 0.0, 0.0, 0.0)
_PLACING = frozenset(("left", "right", "top", "bottom", "width", "height", "size", "margin"))


class SpaceNeeded(NamedTuple):
    least: float = 0
    share: float = 0
    """Its weight when the space that is left over is divided."""
    is_exact: bool = False


class BoxLayout:
    def __init__(self, contents: BoxContents) -> None:
        self._contents = contents

    def placed(self, part: ResolvedBox, cell: Rect, around: Rect) -> Rect:
        """The part's box in its cell. Percentages are of the room `around` it."""
        given = part.settings
        if _PLACING.isdisjoint(given):
            return cell
        if "margin" in given:
            cell = cell.inset(*sides(part, "margin", around.width, around.height))
        width = _length(part, "width", around.width)
        if given.get("width") == FIT:
            width = min(cell.width, self._own_width(part) or cell.width)
        x, width = _span(cell.width, given.get("left"), width, given.get("right"), around.width)
        height = _length(part, "height", around.height)
        if given.get("height") == FIT:
            height = min(cell.height, self._own_height(part, width).least or cell.height)
        y, height = _span(cell.height, given.get("bottom"), height, given.get("top"), around.height)
        return Rect(cell.x + x, cell.y + y, width, height)

    def cells(self, part: ResolvedBox, area: Rect) -> Iterator[tuple[ResolvedBox, Rect]]:
        """Each box of a row or a column, with its cell."""
        gap, is_row = part.settings.get("gap", GAP), part.arrangement == "row"
        if is_row:
            lengths, room, before = self._widths(part, area.width), area.width, ALIGNMENTS[part.style.align]
        else:
            needs = [self.height(inner, area.width, area.height) for inner in part.arranged]
            lengths, room = _shared_out(needs, area.height, gap, part, "tall"), area.height
            before = ALIGNMENTS[part.settings.get("valign", "top")]
        at = (room - sum(lengths) - gap * (len(lengths) - 1)) * before
        for inner, length in zip(part.arranged, lengths, strict=True):
            if is_row:
                yield inner, Rect(area.x + at, area.y, length, area.height)
            else:
                yield inner, Rect(area.x, area.top - at - length, area.width, length)
            at += length + gap

    def height(self, part: ResolvedBox, width: float, room: float = 0) -> SpaceNeeded:
        """What the part needs in a column of that width."""
        given = part.settings
        if _PLACING.isdisjoint(given):
            need = self._own_height(part, width)
            return SpaceNeeded(need.least, given["share"]) if "share" in given else need
        top, right, bottom, left = sides(part, "margin", width, room)
        outside = top + bottom + _edges(part, "top", "bottom", room)
        if (height := _length(part, "height", room)) is not None:
            is_unknown = not room and isinstance(given.get("height"), Extent) and given["height"].part
            return SpaceNeeded(height + outside, 1) if is_unknown else SpaceNeeded(height + outside, 0, True)
        own = _length(part, "width", width)
        need = self._own_height(part, own or width - left - right - _edges(part, "left", "right", width))
        share = 0 if given.get("height") == FIT and need.least else given.get("share", need.share)
        return SpaceNeeded(need.least + outside, share, need.is_exact and not share)

    def _own_height(self, part: ResolvedBox, width: float) -> SpaceNeeded:
        if width not in part.memo:
            top, right, bottom, left = sides(part, "padding", width, 0)
            inner = width - left - right
            need = self._content_height(part, inner)
            around = top + bottom + sum(self.height(caption, inner).least for caption in part.captions)
            part.memo[width] = SpaceNeeded(need.least + around, need.share, need.is_exact) if around else need
        found: SpaceNeeded = part.memo[width]
        return found

    def _content_height(self, part: ResolvedBox, width: float) -> SpaceNeeded:
        kind, given = part.kind, part.settings
        lines = given.get("lines")
        if given.get("rotate", 0) % 180 == 90:
            return SpaceNeeded(0, 1)
        if kind == "text":
            return SpaceNeeded(
                self._contents.text(part).natural_height(width, None if lines == FILL else lines)
            )
        if kind == "field":
            return SpaceNeeded(WRITING_LINE, 1) if lines == FILL else SpaceNeeded(WRITING_LINE * (lines or 1))
        if kind == "check":
            beside = width - CHECK_BOX - CHECK_GAP
            words = self._contents.text(part).natural_height(beside, None) if given.get("text") else 0
            return SpaceNeeded(max(CHECK_BOX, words))
        if kind in ("icon", *_PICTURED_HEIGHT):
            return SpaceNeeded(min(_pictured_height(part), width / self._contents.proportions(part)))
        if part.arrangement == "column":
            needs = [self.height(inner, width) for inner in part.arranged]
            gaps = given.get("gap", GAP) * max(0, len(needs) - 1)
            is_exact = all(need.is_exact for need in needs)
            return SpaceNeeded(
                sum(need.least for need in needs) + gaps, any(need.share for need in needs), is_exact
            )
        if part.arrangement == "row":
            return self._row_height(part, width)
        return (
            SpaceNeeded(given.get("thickness", THICKNESS), 0, True)
            if given.get("shape") == "line"
            else SpaceNeeded(0, 1)
        )

    def _row_height(self, row: ResolvedBox, width: float) -> SpaceNeeded:
        """A picture or an empty box takes the height of what stands beside it."""
        least, grows, has_own = 0.0, False, False
        for inner, room in zip(row.arranged, self._widths(row, width), strict=True):
            given = inner.settings
            if isinstance(given.get("width"), Extent) and given["width"].part:
                room = width
            need = self.height(inner, room)._replace(share=self._own_height(inner, room).share)
            is_set = _length(inner, "height", 0) is not None
            least = max(least, need.least)
            has_own |= is_set or (not need.share and given.get("shape") != "line")
            grows |= bool(need.share and not is_set and (inner.arranged or inner.kind == "field"))
        return SpaceNeeded(least, grows or (bool(row.arranged) and not has_own))

    def _widths(self, row: ResolvedBox, room: float) -> list[float]:
        needs = [self._width(inner, room) for inner in row.arranged]
        return _shared_out(needs, room, row.settings.get("gap", GAP), row, "wide")

    def _width(self, part: ResolvedBox, room: float) -> SpaceNeeded:
        given = part.settings
        _, right, _, left = sides(part, "margin", room, 0)
        outside = left + right + _edges(part, "left", "right", room)
        if (width := _length(part, "width", room)) is not None:
            return SpaceNeeded(width + outside, 0, True)
        is_small = part.kind in ("check", "icon", *_PICTURED_HEIGHT) or given.get("shape") == "line"
        if (
            "share" not in given
            and (is_small or given.get("width") == FIT)
            and (own := self._own_width(part))
        ):
            return SpaceNeeded(own + outside)
        return SpaceNeeded(0, given.get("share", 1))

    def _own_width(self, part: ResolvedBox) -> float:
        """0 if it could be any width."""
        kind, given = part.kind, part.settings
        widths = [self._snug(inner) for inner in part.arranged]
        words = (
            self._contents.text(part).natural_width if kind in ("text", "check") and given.get("text") else 0
        )
        if kind == "check":
            width = (_length(part, "height", 0) or CHECK_BOX) + (words and words + CHECK_GAP)
        elif kind in ("icon", *_PICTURED_HEIGHT):
            width = (_length(part, "height", 0) or _pictured_height(part)) * self._contents.proportions(part)
        elif part.arrangement == "row":
            width = sum(widths) + given.get("gap", GAP) * (len(widths) - 1)
        elif given.get("shape") == "line":
            width = given.get("thickness", THICKNESS)
        else:
            width = max(widths, default=words)
        width = max([width, *map(self._snug, part.captions)])
        _, right, _, left = sides(part, "padding", 0, 0)
        return float(width and width + left + right)

    def _snug(self, part: ResolvedBox) -> float:
        _, right, _, left = sides(part, "margin", 0, 0)
        own = _length(part, "width", 0) or self._own_width(part)
        return own + left + right + _edges(part, "left", "right", 0)


def sides(part: ResolvedBox, key: str, width: float, height: float) -> tuple[float, float, float, float]:
    if key not in part.settings:
        return _NO_SIDES
    top, right, bottom, left = part.settings[key]
    return top.of(height), right.of(width), bottom.of(height), left.of(width)


def _pictured_height(part: ResolvedBox) -> float:
    return _PICTURED_HEIGHT.get(part.kind, part.style.font_size * _ICON_SIZE)


def _length(part: ResolvedBox, key: str, room: float) -> float | None:
    """Its `width` or `height`, if that is set."""
    length = part.settings.get(key)
    if length is None:
        return getattr(part.settings.get("size"), key, None)
    return length.of(room) if isinstance(length, Extent) else None


def _edges(part: ResolvedBox, one: str, other: str, room: float) -> float:
    return float(sum(part.settings[key].of(room) for key in (one, other) if key in part.settings))


def _span(
    cell: float, near: Extent | None, length: float | None, far: Extent | None, room: float
) -> tuple[float, float]:
    """Where a box starts along one axis, and its length. With neither edge given, it is centred."""
    start, end = 0 if near is None else near.of(room), 0 if far is None else far.of(room)
    if length is None:
        return start, cell - start - end
    if (near is None) == (far is None):
        return start + (cell - start - end - length) / 2, length
    return (cell - end - length if near is None else start), length


def _shared_out(
    needs: Sequence[SpaceNeeded], room: float, gap: float, part: ResolvedBox, how: str
) -> list[float]:
    gaps = gap * max(0, len(needs) - 1)
    exact = gaps + sum(need.least for need in needs if need.is_exact)
    if exact > room + _SLACK:
        message = f"these boxes are {millimetres(exact)} {how}, and there is room for {millimetres(room)}"
        raise RuleError(message, part.box, "make them smaller, or leave out their size to share the room")
    spare = room - gaps - sum(need.least for need in needs if not need.share)
    shares = sum(need.share for need in needs) or 1
    # What has no size of its own, as a picture, keeps at least half of its share.
    floor = max(spare, (room - exact) / len(needs or "1")) / shares / 2
    claims = [need.least or need.share * floor for need in needs]
    if sum(claims) + gaps > room:
        return _squeezed(claims, [need.is_exact or not need.least for need in needs], room - gaps)
    for index in sorted(
        (n for n, need in enumerate(needs) if need.share), key=lambda n: -claims[n] / needs[n].share
    ):
        claims[index] = max(claims[index], spare * needs[index].share / shares)
        spare, shares = spare - claims[index], shares - needs[index].share
    return claims


def _squeezed(claims: list[float], are_kept: list[bool], room: float) -> list[float]:
    """Shortens the longest boxes first, so that a title keeps its size while the text under it shrinks."""
    giving = sorted((n for n, is_kept in enumerate(are_kept) if not is_kept), key=claims.__getitem__)
    room -= sum(claim for claim, is_kept in zip(claims, are_kept, strict=True) if is_kept)
    for done, index in enumerate(giving):
        claims[index] = min(claims[index], max(0, room) / (len(giving) - done))
        room -= claims[index]
    return claims
