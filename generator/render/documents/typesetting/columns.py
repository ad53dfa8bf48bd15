"""Fills a page's columns in one pass.

WeasyPrint's own layout sets each page at least twice, and evens out the last columns a pixel at a time, which
takes many seconds. `columns_layout` replaces it.
"""

from __future__ import annotations

from typing import Any, NamedTuple

from msgspec import Struct
from weasyprint.formatting_structure.boxes import BlockBox
from weasyprint.layout import block, column
from weasyprint.layout.percent import percentage

_SLACKS = (1.04, 1.14, 1.3, 1.6)
"""How much taller than their average to let the last columns be, tried in turn."""
_LARGEST_GAP = 0.25
"""The share of a page's height that may stay empty to keep a box whole, if the box has `_MAY_SPLIT`."""
_MAY_SPLIT = "data-may-split"
_ANYWHERE = {"break": "any", "page": None}


class _Filled(NamedTuple):
    columns: list[Any]
    heights: list[float]
    rest: Any
    """Where the next page takes up; None if all of it fits."""
    next_page: Any
    absolutes: list[Any]
    """List markers, say, which are placed once the page is done."""


class _NoFootnotes(list[Any]):
    """Stays empty. WeasyPrint puts back the footnote of each line that it discards, and would then set it."""

    def append(self, _: Any) -> None:
        pass


class _ColumnFiller(Struct, frozen=True):
    context: Any
    box: Any
    container: Any
    skip: Any

    def fill(self, height: float, page_is_empty: bool) -> _Filled:
        box, context, top = self.box, self.context, self.box.content_box_y()
        count, gap = box.style["column_count"], percentage(box.style["column_gap"], box.style, box.width)
        width = (box.width + gap) / count - gap
        filled = _Filled([], [], self.skip or {0: None}, _ANYWHERE, [])
        for n in range(count):
            start = top - self._margin_above(filled.rest)
            empty = column._create_column_box(box, self.container, box.children, width, start)
            empty.position_x += n * (width + gap)
            room = (context.page_bottom - top - height, filled.rest, self.container, page_is_empty)
            while True:
                absolutes = list(filled.absolutes)
                new, rest, next_page, *_ = block.block_box_layout(
                    context, empty, *room, absolutes, [], [], None, None, False, None
                )
                if not (new and rest and self._lets_next_split(new, rest, top + height)):
                    break
            if new is None:
                break
            last = new.children[-1] if new.children else None
            if last and rest and any(rest.values()):
                _trim(last)
            used = last.border_box_y() + last.border_height() - top if last else 0
            filled = _Filled([*filled.columns, new], [*filled.heights, used], rest, next_page, absolutes)
            if rest is None:
                break
        return filled

    def _lets_next_split(self, column_box: Any, rest: Any, bottom: float) -> bool:
        """Allows the box that did not fit to be split, if it may be and it left too large a gap."""
        [(index, within)] = rest.items()
        child, page = self.box.children[index], self.context.page_bottom
        if within or child.element is None or child.element.get(_MAY_SPLIT) is None:
            return False
        last = column_box.children[-1] if column_box.children else None
        gap = bottom - last.border_box_y() - last.border_height() if last else 0
        if gap < _LARGEST_GAP * page or child.style["break_inside"] == "auto":
            return False
        child.style = child.style.copy()
        child.style["break_inside"] = "auto"
        return True

    def _margin_above(self, skip: Any) -> float:
        """A heading or a panel at the head of a column starts level with the text beside it."""
        [(index, within)] = skip.items()
        style = self.box.children[index].style
        has_margin = within is None or style["box_decoration_break"] == "clone"
        return (
            float(style["margin_top"].value)
            if has_margin and getattr(style["margin_top"], "unit", "") == "px"
            else 0
        )


def _trim(box: Any) -> None:
    """A panel that goes on in the next column ends with its last line, not at the foot of this one."""
    if type(box) is BlockBox and box.children and (last := box.children[-1]).is_in_normal_flow():
        _trim(last)
        bottom = last.border_box_y() + last.border_height() + last.margin_bottom
        box.height = min(box.height, bottom - box.content_box_y())


def columns_layout(
    context: Any, box: Any, bottom_space: float, skip: Any, container: Any, page_is_empty: bool, *more: Any
) -> Any:
    if not hasattr(box, "has_plain_columns"):
        box.has_plain_columns = _is_plain(box)
    if not box.has_plain_columns:
        return column.columns_layout(context, box, bottom_space, skip, container, page_is_empty, *more)
    absolutes, _, margins, *_ = more
    box = box.copy_with_children(box.children)
    box.position_y += block.collapse_margin([*margins, box.margin_top]) - box.margin_top
    block.block_level_width(box, container)
    filler, room = (
        _ColumnFiller(context, box, container, skip),
        context.page_bottom - box.content_box_y() - bottom_space,
    )
    # Footnotes are placed between fillings, since one in the last column shortens the first column too.
    waiting, context.footnotes = context.footnotes, _NoFootnotes()
    context.in_column = True
    filled = filler.fill(room, page_is_empty)
    if _footnotes_in(filled, waiting):
        room -= _height_of(_footnotes_in(filled, waiting), context)
        filled = filler.fill(room, page_is_empty)
    if filled.rest is None:
        average = sum(filled.heights) / box.style["column_count"]
        heights = [average * slack for slack in _SLACKS if average * slack < max(filled.heights)]
        tries = (filler.fill(height, page_is_empty=False) for height in heights)
        if even := next((one for one in tries if one.rest is None), None):
            filled = even
        elif heights and filled.absolutes:
            # Every filling shares the list markers, so those that failed have moved them.
            filled = filler.fill(room, page_is_empty)
    context.in_column, context.footnotes = False, waiting
    for footnote in _footnotes_in(filled, waiting):
        is_cut_short = context.layout_footnote(footnote)
        has_no_room = context.overflows_page(bottom_space, box.content_box_y() + max(filled.heights))
        if is_cut_short or has_no_room or context.reported_footnotes:
            context.report_footnote(footnote)
    if not filled.columns:
        return None, {0: None}, _ANYWHERE, [], False
    absolutes += filled.absolutes
    box.children, box.height = filled.columns, min(room, max(filled.heights))
    return box, filled.rest, filled.next_page, [], False


def _footnotes_in(filled: _Filled, waiting: list[Any]) -> list[Any]:
    boxes = (box for one in filled.columns for box in one.descendants()) if waiting else ()
    return [box.footnote for box in boxes if box.footnote and box.footnote in waiting]


def _height_of(footnotes: list[Any], context: Any) -> float:
    """How much of the page these would take, beyond what its footnotes take already."""
    bottom, context.in_column = context.page_bottom, False
    context.footnotes = list(footnotes)
    for footnote in footnotes:
        context.layout_footnote(footnote)
    height: float = bottom - context.page_bottom
    for footnote in footnotes:
        context.unlayout_footnote(footnote)
    context.footnotes, context.page_bottom, context.in_column = _NoFootnotes(), bottom, True
    return height


def _is_plain(box: Any) -> bool:
    """A game's own stylesheet may ask for more than our templates do."""
    style = box.style
    return (
        bool(box.children)
        and style["column_width"] == style["height"] == "auto"
        and style["column_gap"] != "normal"
        and (style["direction"], style["position"]) == ("ltr", "static")
        and all(child.is_in_normal_flow() and child.style["column_span"] != "all" for child in box.children)
    )
