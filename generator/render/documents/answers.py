"""Simulated answers on paper: in a kit's own pages, and as a report."""

from __future__ import annotations

from itertools import accumulate

from msgspec.structs import replace

from ....engine.source.entries import entry_of, read_word
from ....engine.source.places import Text
from ...model.blocks import AnswerBlock, Figure
from ...playtest.answers import Answer, AnswerCell, AnswerRow, printed_estimate
from ...playtest.questions import Simulator
from ...playtest.running import WIDEST_PRINTED_MARGIN
from ...text.narrate import as_markdown
from .context import BlockHtml, DocumentContext
from .tables import cell, set_table
from .tosses import dice_table, heat_maps

_PRINTED_SEED = 1
_LABEL_SHARE = 0.36  # of a chart's width
_HUES = ("accent", "blue", "muted", "red")
_STRENGTHS = (0.45, 0.15, 0.65, 0.04)
"""Unlike enough to tell the bars apart in greyscale."""


def answer_block(block: AnswerBlock, context: DocumentContext) -> BlockHtml:
    questions = context.game.content.playtest.questions
    name = read_word(block.question, questions, "question")
    runs = questions[Text(name)].printed_runs
    simulator = Simulator(context.game, runs, _PRINTED_SEED, cache=context.kit.simulations)
    answer = _without_wide_chances(simulator.answer(name, block.rows), context)
    if block.as_ == "figures":
        return heat_maps(answer, block, context)
    if block.as_ in ("dice", "dice with cover"):
        return dice_table(answer, block, context, covered=block.as_ != "dice")
    chart = _chart(answer, block, context) if block.as_ == "chart" else None
    return chart or _table(answer, block, context)


def _without_wide_chances(answer: Answer, context: DocumentContext) -> Answer:
    """Blanks each chance that is still too uncertain to print when the limit on runs is reached."""

    def kept(one: AnswerCell | None) -> AnswerCell | None:
        return None if one and one.estimate.is_share and one.estimate.margin > WIDEST_PRINTED_MARGIN else one

    rows = tuple(replace(row, cells=tuple(map(kept, row.cells))) for row in answer.rows)
    if all(one for row in rows for one in row.cells):
        return answer
    return replace(answer, rows=rows, text=f"{answer.text} {context.game.word('answer too few')}")


def in_full(answer: Answer, context: DocumentContext) -> list[BlockHtml]:
    """For a report: the table, and then its picture."""
    wide = Figure.read(entry_of({"wide": "yes"}))
    picture = heat_maps if any(row.hits for row in answer.rows) else _chart
    return [_table(answer, wide, context), *filter(None, [picture(replace(answer, text=""), wide, context)])]


def _small_print(answer: Answer, context: DocumentContext) -> str:
    gaps = [one.difference for row in answer.rows for one in row.cells if one and one.difference]
    noise = [context.game.word("answer noise")] * any(gap.could_be_zero for gap in gaps)
    return _with_text(
        answer, " ".join([context.game.word("answer runs", runs=f"{answer.runs:,}"), *noise]), context
    )


def _with_text(answer: Answer, words: str, context: DocumentContext) -> str:
    return context.prose.words(f"{answer.text} {words}".strip())


def _words(one: AnswerCell | None) -> str:
    if one is None:
        return "–"
    return printed_estimate(one.estimate) + "†" * bool(one.difference and one.difference.could_be_zero)


def _table(answer: Answer, block: Figure, context: DocumentContext) -> BlockHtml:
    rows = [
        [cell(as_markdown([row.label]), context), *(cell(_words(c), context) for c in row.cells)]
        for row in answer.rows
    ]
    headings = [as_markdown([words]) for words in (answer.heading, *answer.columns)]
    return set_table(headings, rows, block, "answer", context, small_print=_small_print(answer, context))


def _chart(answer: Answer, block: Figure, context: DocumentContext) -> BlockHtml | None:
    """A bar and its interval for each chance. Averages have no common scale, and stay in the table."""
    rows = [row for row in answer.rows if all(one is None or one.estimate.is_share for one in row.cells)]
    if not any(one for row in rows for one in row.cells) or len(answer.columns) > len(_HUES):
        return None
    em, series = 0.85 * context.measures.size, len(answer.columns)
    width = context.measures.width if block.wide else context.measures.column
    left = min(_LABEL_SHARE * width, (max(len(row.label) for row in rows) * 0.5 + 1) * em)
    longest = max(one.estimate.high for row in rows for one in row.cells if one) or 1
    scale, bar, top = (width - left - 3 * em) / longest, 1.25 * em, 1.9 * em * any(answer.columns)
    step = series * bar + 0.8 * em

    def bars(row: AnswerRow, y: float) -> list[dict[str, object]]:
        estimates = [(n, one.estimate) for n, one in enumerate(row.cells) if one]
        return [
            {"series": n, "top": y + n * bar, "figure": printed_estimate(e).split()[0]}
            | {name: left + scale * getattr(e, name) for name in ("value", "low", "high")}
            for n, e in estimates
        ]

    most = int(left / em / 0.46)
    drawn = [
        {
            "label": _cut(row.label, most),
            "middle": top + n * step + series * bar / 2,
            "bars": bars(row, top + n * step),
        }
        for n, row in enumerate(rows)
    ]
    alt = "; ".join(f"{row.label}: {', '.join(map(_words, row.cells))}" for row in rows)
    context.lettering.cover(alt + "".join(answer.columns), block)
    letters = int(width / em / 0.48) - 6 * series
    most = letters if len("".join(answer.columns)) <= letters else letters // series
    names = [_cut(column, most) for column in answer.columns if column]
    lefts = accumulate((2.6 * em + 0.48 * em * len(name) for name in names), initial=1.0)
    legend = [{"name": name, "left": x} for name, x in zip(names, lefts, strict=False)]
    sizes = {"width": width, "height": top + len(rows) * step, "left": left, "top": top, "bar": bar, "em": em}
    svg = context.fill(
        "intervals.svg",
        rows=drawn,
        legend=legend,
        hues=[context.colours[hue] for hue in _HUES],
        strengths=_STRENGTHS,
        colours=context.colours,
        fonts=context.lettering.families(),
        **sizes,
    )
    notes = (
        [_with_text(answer, context.game.word("answer bars", runs=f"{answer.runs:,}"), context)]
        if isinstance(block, AnswerBlock)
        else []
    )
    html = context.fill(
        "chart.html", caption=context.line(block.caption), src=context.assets.add(svg), alt=alt, notes=notes
    )
    return BlockHtml(html, bool(block.wide))


def _cut(words: str, most: int) -> str:
    return words if len(words) <= most else words[: most - 1] + "…"
