"""The balance report as a PDF: its findings, and then each question with its charts."""

from __future__ import annotations

from math import ceil
from typing import Any

from markupsafe import Markup

from ...common.paper import MM
from ...common.percentages import percent
from ...playtest.answers import Answer, AnswerCell, figure, printed_estimate
from ...playtest.report.forms import command_for, finding_text, shortened
from ...playtest.report.model import BalanceReport, ReportTable, Topic
from ..shared.kit import Kit, Rendered
from .context import BlockHtml, DocumentContext
from .files import finish, page_measures
from .pages import page_css, page_html
from .typesetter import Typesetter

_HUES = ("accent", "muted", "ink")
_STRENGTHS = (0.55, 0.18, 0.62)
"""Unlike enough to tell the players apart in greyscale."""
_CHARTS = ("seats", "sides", "skill", "leader", "no legal move")
_OPTIONS = ("cards", "drawn", "playing cards", "options")
_TYPE = 8.5  # points, in the chart of lengths
_SPREAD_HEIGHT = 105  # points
_ROWS_KEPT_WHOLE = 10
_WIDEST_VARIANT, _ALL_VARIANTS = 24, 76  # per cent of the width of a comparison


def balance_report_pdf(kit: Kit, report: BalanceReport) -> Rendered:
    context = DocumentContext(kit, page_measures(kit, margin=16 * MM, gap=7 * MM, size=10))
    words = context.prose.words
    findings = [
        {"text": words(finding_text(finding, report)), "command": command_for(finding.replay)}
        for finding in report.findings
    ]
    chapters = [
        {"title": words(chapter.title), "topics": [_topic(topic, context) for topic in chapter.topics]}
        for chapter in report.chapters
    ]
    body = context.fill(
        "balance-report.html",
        verdict=words(report.verdict),
        findings=findings,
        chapters=chapters,
        method=[words(paragraph) for paragraph in report.method],
        headings={key: context.word(f"report {key}") for key in ("findings heading", "method")},
    )
    html = page_html("reference", [BlockHtml(body, wide=True)], context, kind="report")
    own_css = context.fill(
        "balance-report.css",
        colours=context.colours,
        fonts=context.lettering.families(),
        series=list(zip(_hues(context), _STRENGTHS, strict=True)),
    )
    typesetter = Typesetter("the report", context.assets)
    return finish(
        typesetter.lay_out(html, f"{page_css('reference', context)}\n{own_css}"), typesetter, context
    )


def _hues(context: DocumentContext) -> list[str]:
    return [context.colours[hue] for hue in _HUES]


def _topic(topic: Topic, context: DocumentContext) -> dict[str, Any]:
    """Small figures stand two abreast."""
    lines: list[list[Markup]] = []
    has_room = False
    for table in topic.tables:
        is_small = table.kind not in (*_OPTIONS, "comparison")
        drawn = _spread(table.answer, context) if table.kind == "spread" else _table(table, context)
        if is_small and has_room:
            lines[-1].append(drawn)
        else:
            lines.append([drawn])
        has_room = is_small and not has_room
    keys = [context.game.word("report even line")] * any(table.even for table in topic.tables)
    keys += [context.game.word("answer noise")] * (topic.kind == "comparison")
    is_list = topic.kind == "coverage"
    return {
        "question": context.prose.words(topic.question),
        "summary": context.prose.words(topic.summary),
        "lines": lines,
        "points": [context.prose.words(remark) for remark in topic.remarks] * is_list,
        "remark": "" if is_list else context.prose.words(" ".join([*keys, *topic.remarks])),
    }


def _table(table: ReportTable, context: DocumentContext) -> Markup:
    answer, words = shortened(table, context.game), context.prose.words
    rows = [{"label": words(row.label), "cells": [_cell(cell) for cell in row.cells]} for row in answer.rows]
    return context.fill(
        "balance-bars.html" if table.kind in _CHARTS else "balance-table.html",
        title=words(answer.title),
        columns=[words(column) for column in answer.columns],
        rows=rows,
        width=min(_WIDEST_VARIANT, _ALL_VARIANTS // len(answer.columns)) if table.kind == "comparison" else 0,
        even=100 * table.even if table.even else None,
        has_bars=table.kind in _OPTIONS and table.even is not None,
        is_short=len(rows) <= _ROWS_KEPT_WHOLE,
    )


def _cell(cell: AnswerCell | None) -> dict[str, Any] | None:
    """A figure in words, and as percentages of a bar's length."""
    if cell is None:
        return None
    estimate, gap = cell.estimate, cell.difference
    ends = {name: round(100 * getattr(estimate, name), 2) for name in ("value", "low", "high")}
    change = figure(gap.value, is_share=estimate.is_share, signed=True).rstrip("%") if gap else ""
    return {
        **ends,
        "words": printed_estimate(estimate),
        "change": change,
        "is_noise": bool(gap and gap.could_be_zero),
    }


def _spread(answer: Answer, context: DocumentContext) -> Markup:
    """Upright bars, side by side for each kind of player."""
    width, left, top = context.measures.width / 2 - 4 * MM, 3 * _TYPE, 2.2 * _TYPE
    tallest = max(cell.estimate.high for row in answer.rows for cell in row.cells if cell)
    grid = next(step for step in (0.02, 0.05, 0.1, 0.25) if tallest <= 4 * step)
    lines = ceil(tallest / grid)
    step, base = (width - left) / len(answer.rows), _SPREAD_HEIGHT - 1.5 * _TYPE
    thickness = min(0.8 * step / len(answer.columns), 3 * _TYPE)

    def height(share: float) -> float:
        return base - share / (lines * grid) * (base - top)

    bars = [
        {"series": series, "left": left + (n + 0.5) * step + (series - len(row.cells) / 2) * thickness}
        | {name: height(getattr(cell.estimate, name)) for name in ("value", "low", "high")}
        for n, row in enumerate(answer.rows)
        for series, cell in enumerate(row.cells)
        if cell
    ]
    every = ceil(0.55 * _TYPE * (max(len(row.label) for row in answer.rows) + 1) / step)
    labels = [{"words": row.label, "x": left + (n + 0.5) * step} for n, row in enumerate(answer.rows)]
    alt = "; ".join(
        f"{row.label}: {printed_estimate(c.estimate)}" for row in answer.rows for c in row.cells if c
    )
    context.lettering.cover(alt + "".join(answer.columns))
    svg = context.fill(
        "balance-spread.svg",
        width=width,
        height=_SPREAD_HEIGHT,
        left=left,
        base=base,
        em=_TYPE,
        thickness=thickness,
        bars=bars,
        labels=labels[(every - 1) // 2 :: every],
        lines=[{"y": height(n * grid), "words": percent(n * grid)} for n in range(lines + 1)],
        legend=[
            {"name": name, "left": left + n * (width - left) / 3} for n, name in enumerate(answer.columns)
        ],
        hues=_hues(context),
        strengths=_STRENGTHS,
        colours=context.colours,
        fonts=context.lettering.families(),
    )
    caption = context.prose.words(answer.title)
    return context.fill("chart.html", caption=caption, src=context.assets.add(svg), alt=alt, notes=[])
