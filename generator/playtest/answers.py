"""An answer is a small table of estimates."""

from __future__ import annotations

from collections.abc import Iterator
from math import ceil, floor
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from ...engine.runtime.estimates import Estimate
from ..common.percentages import rounded_percentage

if TYPE_CHECKING:
    from ...engine.simulation.tosses import Hits
    from ...engine.toss import Target

_RARE = 0.1


class AnswerCell(Struct, frozen=True):
    estimate: Estimate
    difference: Estimate | None = None
    """From the column that it is compared with."""
    example: int | None = None
    """A run that came out this way."""
    stalled: Estimate | None = None
    """The share of runs that stalled, if any did. The estimate leaves them out."""


class AnswerRow(Struct, frozen=True):
    label: str
    cells: tuple[AnswerCell | None, ...]
    """None where no run counted."""
    hits: Hits | None = None
    target: Target | None = None
    """For a row about a silhouette, what to draw."""


class Answer(Struct, frozen=True):
    title: str
    columns: tuple[str, ...]
    rows: tuple[AnswerRow, ...]
    runs: int
    """For each setup. For a printed answer, the fewest that any setup had."""
    text: str = ""
    heading: str = ""
    caveat: str = ""

    def records(self) -> Iterator[dict[str, Any]]:
        """A flat record for each cell."""
        for row in self.rows:
            for column, cell in zip(self.columns, row.cells, strict=True):
                if cell is None:
                    continue
                gap, card = cell.difference, row.hits and row.hits.cover
                yield {
                    "row": row.label,
                    "column": column,
                    "kind": "share" if cell.estimate.is_share else "average",
                    **_numbers(("value", "low", "high"), cell.estimate),
                    **_numbers(("difference", "difference_low", "difference_high"), gap),
                    "within_noise": gap and gap.could_be_zero,
                    "example_run": cell.example,
                    "cover": card and f"{card.x:g}, {card.y:g}, {card.angle:g}",
                    "stalled": round(cell.stalled.value, 6) if cell.stalled else 0,
                }


def compared(row: AnswerRow, baseline: int) -> AnswerRow:
    """The row with each cell's difference from the one in the column `baseline`."""
    base = row.cells[baseline]
    cells = [
        replace(cell, difference=cell.estimate.minus(base.estimate))
        if cell and base and n != baseline
        else cell
        for n, cell in enumerate(row.cells)
    ]
    return replace(row, cells=tuple(cells))


def _numbers(names: tuple[str, str, str], estimate: Estimate | None) -> dict[str, float | None]:
    values = [round(n, 6) for n in (estimate.value, estimate.low, estimate.high)] if estimate else [None] * 3
    return dict(zip(names, values, strict=True))


def figure(amount: float, *, is_share: bool, places: int = 1, signed: bool = False) -> str:
    shown = rounded_percentage(amount, places) if is_share else amount
    words = f"{shown:{'+' * signed}.{places + (not is_share)}f}"
    return words.replace("-", "−") + "%" * is_share


def printed_estimate(estimate: Estimate) -> str:
    """`42% ±5`. A chance that is closer to never or always than its margin is a bound: `<2%`, `>98%`."""
    if estimate.is_share and 0 <= estimate.value < min(estimate.margin, _RARE):
        return f"<{ceil(100 * estimate.high)}%"
    if estimate.is_share and estimate.high <= 1 < estimate.value + min(estimate.margin, _RARE):
        return f">{floor(100 * estimate.low)}%"
    places = int(estimate.margin < 0.01)
    value, margin = (
        figure(n, is_share=estimate.is_share, places=places) for n in (estimate.value, estimate.margin)
    )
    return f"{value}\u00a0±{margin.rstrip('%')}"
