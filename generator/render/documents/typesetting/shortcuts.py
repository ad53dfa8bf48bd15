"""Puts our own functions in the place of WeasyPrint's while it lays out and paints."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

from weasyprint import draw
from weasyprint.draw import border, color
from weasyprint.layout import block, inline, preferred
from weasyprint.pdf.stream import Stream
from weasyprint.text import line_break

from .columns import columns_layout
from .painting import add_font, draw_inline_level, draw_text
from .words import WordShaper

_can_break_text = lru_cache(maxsize=4096)(line_break.can_break_text)


def _strut(style: Any) -> Any:
    """WeasyPrint builds a long key to look this up, several times for each line."""
    if not hasattr(style, "known_strut"):
        style.known_strut = line_break.strut(style)
    return style.known_strut


def _draw_border(stream: Any, box: Any) -> None:
    """WeasyPrint draws a dotted border as a curve for each dot. A leader in the contents is one line here."""
    style, thickness = box.style, box.border_bottom_width
    others = box.border_top_width or box.border_left_width or box.border_right_width
    if (
        not thickness
        or others
        or (style["border_bottom_style"], style["visibility"]) != ("dotted", "visible")
    ):
        border.draw_border(stream, box)
        return
    left, y = box.border_box_x(), box.border_box_y() + box.border_height() - thickness / 2
    ink = color.get_color(style, "border_bottom_color")
    with stream.artifact():
        border.draw_line(stream, left, y, left + box.border_width(), y, thickness, "dotted", ink)


def quicker_layout(shaper: WordShaper) -> list[tuple[Any, str, Any]]:
    """Each is a module, a name in it, and a function that gives the same pages sooner."""
    return [
        (block, "columns_layout", columns_layout),
        (inline, "split_first_line", shaper.first_line),
        (preferred, "split_first_line", shaper.first_line),
        (inline, "can_break_text", _can_break_text),
        (inline, "strut", _strut),
        (draw, "draw_border", _draw_border),
    ]


@contextmanager
def shortcuts(shaper: WordShaper) -> Iterator[None]:
    changes = [
        *quicker_layout(shaper),
        (draw, "draw_text", draw_text),
        (draw, "draw_inline_level", draw_inline_level),
        (Stream, "add_font", add_font),
    ]
    originals = [(owner, name, getattr(owner, name)) for owner, name, _ in changes]
    try:
        for change in changes:
            setattr(*change)
        yield
    finally:
        for original in originals:
            setattr(*original)
