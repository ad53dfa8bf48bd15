"""A bar chart, drawn by the template `chart.svg`."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from ...load.blocks import Figure
from .desk import Desk, Passage

_LETTER = 0.56  # ems
_TYPE = 0.85  # of the text's size
_TALLEST = 6.5  # ems


class Bar(NamedTuple):
    label: str
    size: float
    figure: str
    """Printed above it, where there is room."""


def bar_chart(bars: Sequence[Bar], figure: Figure, desk: Desk, small_print: str = "") -> Passage:
    """Upright bars, for labels as short as numbers."""
    measures = desk.measures
    em = measures.size * _TYPE
    width = measures.width if figure.wide else measures.column
    step, base = width / len(bars), em * (_TALLEST + 1.2)
    tallest = max(bar.size for bar in bars) or 1
    peak = next((n for n, bar in enumerate(bars) if bar.size == tallest), 0)
    labels, figures = (
        ceil((max(map(len, words)) * _LETTER * size + 1) / step)
        for words, size in (([b.label for b in bars], em), ([b.figure for b in bars], 0.85 * em))
    )
    drawn = [
        {
            "left": (n + 0.14) * step,
            "middle": min(max((n + 0.5) * step, em), width - em) if step < 2 * em else (n + 0.5) * step,
            "height": (height := bar.size / tallest * em * _TALLEST),
            "top": base - height,
            "label": bar.label if n % labels == 0 else "",
            "figure": bar.figure if (n - peak) % figures == 0 else "",
        }
        for n, bar in enumerate(bars)
    ]
    alt = "; ".join(f"{bar.label}: {bar.figure}" for bar in bars)
    desk.lettering.cover(alt, figure)
    svg = desk.fill(
        "chart.svg",
        bars=drawn,
        width=width,
        height=base + 1.4 * em,
        base=base,
        thickness=0.72 * step,
        em=em,
        colours=desk.colours,
        fonts=desk.lettering.families(),
    )
    notes = [note for note in (desk.line(figure.note), small_print) if note]
    html = desk.fill(
        "chart.html", caption=desk.line(figure.caption), src=desk.assets.add(svg), alt=alt, notes=notes
    )
    return Passage(html, bool(figure.wide))
