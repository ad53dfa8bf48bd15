"""Answers for the terminal, as JSON, and as CSV. None holds a timing: a seed decides every byte."""

from __future__ import annotations

import csv
import io
from collections.abc import Sequence
from textwrap import fill
from typing import Any

from .answers import Answer, AnswerCell, AnswerRow, figure, printed_estimate

WIDTH = 100
_BAR = 20


def as_json(answers: Sequence[Answer], game: str, seed: int) -> dict[str, Any]:
    return {
        "game": game,
        "seed": seed,
        "confidence": 0.95,
        "answers": [
            {"title": a.title, "runs": a.runs, "caveat": a.caveat, "results": list(a.records())}
            for a in answers
        ],
    }


def as_csv(answers: Sequence[Answer]) -> str:
    records = [
        {"question": a.title, **record, "runs": a.runs, "caveat": a.caveat}
        for a in answers
        for record in a.records()
    ]
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerows([list(record) for record in records[:1]])
    writer.writerows([_inert(cell) for cell in record.values()] for record in records)
    return out.getvalue()


def _inert(cell: object) -> object:
    """A spreadsheet would run a name that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip()[:1] in tuple("=+-@") else cell


def as_text(answer: Answer) -> str:
    notes = [fill(note, WIDTH) for note in (answer.text, answer.caveat) if note]
    title = f"{answer.title}: {answer.runs:,} runs{' each' * (len(answer.columns) > 1)}, with 95% intervals"
    return "\n".join([title, "", *table_lines(answer), *([""] * bool(notes)), *notes])


def table_lines(answer: Answer, *, brief: bool = False, with_bars: bool = True) -> list[str]:
    """`brief` writes a margin instead of an interval, as a table of many columns always does."""
    head = [answer.heading, *answer.columns]
    brief = brief or len(answer.columns) > 4
    body = [
        [row.label, *(_cell(cell, brief=brief) for cell in row.cells), *_remark(row) * with_bars]
        for row in answer.rows
    ]
    if any(row.hits for row in answer.rows):
        head.append("card at x, y, angle")
    elif any(cell and cell.difference for row in answer.rows for cell in row.cells):
        body = [line for row, cells in zip(answer.rows, body, strict=True) for line in (cells, _gaps(row))]
    table = [head, *body] if any(head) else body
    widths = [
        max(len(line[n]) for line in table if n < len(line)) for n in range(max(map(len, table), default=0))
    ]
    return ["  " + "   ".join(map(str.ljust, line, widths)).rstrip() for line in table]


def _cell(cell: AnswerCell | None, *, brief: bool) -> str:
    if cell is None:
        return "-"
    estimate = cell.estimate
    if brief:
        return f"{printed_estimate(estimate):>10}".replace("\u00a0", " ")
    value, low, high = (
        figure(amount, is_share=estimate.is_share) for amount in (estimate.value, estimate.low, estimate.high)
    )
    return f"{value:>6} ({low.rstrip('%')} to {high.rstrip('%')})"


def _remark(row: AnswerRow) -> list[str]:
    if row.hits:
        card = row.hits.cover
        return [f"{card.x:g}, {card.y:g}, {card.angle:g}"]
    cell = row.cells[0] if len(row.cells) == 1 else None
    if cell is None or not cell.estimate.is_share:
        return []
    bar = "█" * round(_BAR * min(1, cell.estimate.value))
    return [bar, *([f"as in run {cell.example}"] if cell.example else [])]


def _gaps(row: AnswerRow) -> list[str]:
    def gap(cell: AnswerCell | None) -> str:
        if cell is None or cell.difference is None:
            return ""
        size = figure(cell.difference.value, is_share=cell.estimate.is_share, signed=True).rstrip("%")
        return f"{size:>6} {'within the noise' if cell.difference.could_be_zero else 'a real difference'}"

    return ["", *map(gap, row.cells)]
