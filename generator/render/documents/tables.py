"""Tables of every kind, set to fit a column or the page."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from math import floor
from typing import TYPE_CHECKING, Any

from ....engine.components.cards import Cards
from ....engine.components.dice_notation import DICE
from ....engine.source.errors import RuleError
from ...common.percentages import percent
from ...model.blocks import Figure
from ...text.odds_questions import answer_table
from ...text.tabulate import ChanceCell, Square, Tabulation
from .context import BlockHtml, DocumentContext
from .illustrations import cards_shown
from .measures import even_columns, least_width

if TYPE_CHECKING:
    from ....engine.odds import Odds

Cell = dict[str, Any]

_FIGURE = re.compile(rf"[\s*<>~+−–-]*(?:{DICE})?[\d.,/%+−–\s*-]*")
_KEPT_WHOLE = 12  # lines
_WORDY = 60  # characters in a row, beyond which it takes another line
_SNUG, _SMALLEST = 0.85, 0.6  # of the usual type: to stay in a column, and to stay on the page
_CARDS = "M" * 17  # as wide as a hand of five


def chance_words(chance: Fraction, odds: Odds, decimals: int) -> str:
    return "~" * (not odds.exact) + percent(chance, decimals)


def estimate_note(answers: Iterable[Odds], context: DocumentContext) -> str:
    runs = min((odds.runs for odds in answers if not odds.exact), default=None)
    return "" if runs is None else context.word("odds estimate", runs=f"{runs:,}")


def cell(markdown: str, context: DocumentContext, **more: Any) -> Cell:
    """`more` may hold `pictures`, and a share from 0 to 1 to draw as a `bar` or as the cell's `shade`."""
    html = context.prose.line(markdown)
    return {"plain": str(markdown), "html": html, "pictures": [], "bar": None, "shade": None, **more}


def tabulated(
    table: Tabulation, figure: Figure, kind: str, context: DocumentContext, runs: int = 1
) -> BlockHtml:
    """`runs` is how many runs of rows already stand side by side in `table`."""
    questions = [square.question for row in table.rows for square in row if isinstance(square, ChanceCell)]
    answers = answer_table(questions, figure)
    in_order = iter(answers)
    rows = [[_cell_of(square, in_order, context) for square in row] for row in table.rows]
    note = estimate_note(answers, context)
    return set_table(
        table.headings, rows, figure, kind, context, across=table.across, small_print=note, runs=runs
    )


def set_table(
    headings: Sequence[str],
    rows: Sequence[Sequence[Cell]],
    figure: Figure,
    kind: str,
    context: DocumentContext,
    *,
    across: str = "",
    small_print: str = "",
    runs: int = 1,
) -> BlockHtml:
    """The first cell of a row names it. `kind` is a class for the stylesheet."""
    measures, plain = context.measures, [[each["plain"] for each in row] for row in rows]
    least = least_width([headings, *plain])
    lines = sum(1 + sum(map(len, row)) // _WORDY for row in plain)
    is_crowded = len(headings) > 3 and lines > 2.5 * len(rows) and least > 0.8 * measures.column_ems
    wide = (
        least * (_SNUG if len(headings) > 4 else 1) > measures.column_ems or is_crowded
        if figure.wide is None
        else figure.wide
    )
    room = measures.page_ems if wide else measures.column_ems
    # Smaller type makes room for many columns. A single long word is better broken.
    scale = max(_SMALLEST, min(1, room / least)) if len(headings) > 4 else 1
    aligns = ["name", *(_align(column) for column in list(zip(*plain, strict=True))[1:])]
    aligns += ["words"] * (len(headings) - len(aligns))
    for start in range(1, runs):
        aligns[start * len(headings) // runs] = "name next-run"
    html = context.fill(
        "table.html",
        kind=kind,
        caption=context.line(figure.caption),
        across=context.prose.line(across),
        headings=[{"html": context.prose.line(h), "align": a} for h, a in zip(headings, aligns, strict=True)]
        if any(headings)
        else [],
        rows=[[{**each, "align": a} for each, a in zip(row, aligns, strict=True)] for row in rows],
        notes=[note for note in (context.line(figure.note), small_print) if note],
        is_short=lines <= _KEPT_WHOLE
        or runs > 1
        or (kind in ("grid", "ladder") and len(rows) <= _KEPT_WHOLE >= lines / 2),
        is_squeezed=least * scale > room + 0.01,
        scale=floor(100 * scale),
        first_column=even_columns([headings, *plain], room / scale) if kind == "grid" else None,
    )
    return BlockHtml(html, wide)


def _cell_of(square: Square, answers: Iterator[Odds], context: DocumentContext) -> Cell:
    if isinstance(square, Cards):
        return cell("", context, plain=_CARDS, pictures=cards_shown(square, context))
    if not isinstance(square, ChanceCell):
        return cell(square, context)
    odds = next(answers)
    if not all(isinstance(outcome, bool) for outcome in odds.outcomes):
        hint = "compare it with something: total >= 8"
        raise RuleError("a chance needs a condition", square.question.of, hint)
    return cell(
        chance_words(odds.chance(), odds, square.decimals), context, shade=round(float(odds.chance()), 2)
    )


def _align(column: Sequence[str]) -> str:
    return "figures" if all(len(words) < 12 and _FIGURE.fullmatch(words) for words in column) else "words"
