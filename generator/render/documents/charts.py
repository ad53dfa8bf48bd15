"""A bar chart, drawn by the template `chart.svg`."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from ...model.blocks import Figure
from .context import BlockHtml, DocumentContext

_LETTER = 0.62  # ems
_TYPE = 0.85  # of the text's size
_TALLEST = 8  # ems


class Bar(NamedTuple):
    label: str
    size: float
    figure: str
    """Printed above it, where there is room."""


def bar_chart(
    bars: Sequence[Bar], figure: Figure, context: DocumentContext, small_print: str = ""
) -> BlockHtml:
    """Upright bars, for labels as short as numbers."""
    measures = context.measures
    em = measures.size * _TYPE
    width = measures.width if figure.wide else measures.column
    label_room = max(len(bar.label) for bar in bars) * _LETTER * em
    figure_room = max(len(bar.figure) for bar in bars) * _LETTER * em
    # Words wider than their bar need a margin at both ends of the chart.
    margin = min(max(0, max(label_room, figure_room) - width / len(bars)) / 2, width / 4)
    step, base = (width - 2 * margin) / len(bars), em * (_TALLEST + 1.2)
    tallest = max(bar.size for bar in bars) or 1
    tops = [base - bar.size / tallest * em * _TALLEST for bar in bars]
    peak, last = tops.index(min(tops)), len(bars) - 1
    labels, figures = ceil((label_room + 1) / step), ceil((figure_room + 1) / step)
    overhang = figures // 2
    drawn = [
        {
            "left": margin + (n + 0.14) * step,
            "middle": margin + (n + 0.5) * step,
            "top": tops[n],
            "clear": min(tops[max(0, n - overhang) : n + overhang + 1]),
            # Counted from the last bar, whose label may say "and more".
            "label": bar.label if (last - n) % labels == 0 else "",
            "figure": bar.figure if (n - peak) % figures == 0 else "",
        }
        for n, bar in enumerate(bars)
    ]
    alt = "; ".join(f"{bar.label}: {bar.figure}" for bar in bars)
    context.lettering.cover(alt, figure)
    svg = context.fill(
        "chart.svg",
        bars=drawn,
        width=width,
        height=base + 1.4 * em,
        base=base,
        thickness=0.72 * step,
        em=em,
        colours=context.colours,
        fonts=context.lettering.families(),
    )
    notes = [note for note in (context.line(figure.note), small_print) if note]
    html = context.fill(
        "chart.html", caption=context.line(figure.caption), src=context.assets.add(svg), alt=alt, notes=notes
    )
    return BlockHtml(html, bool(figure.wide))
