"""The `stat blocks` block, as HTML."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import Any

from ....engine.source.places import Text
from ...common.problems import Problems
from ...load.files import find
from ...load.pictures import read_image
from ...model.stat_blocks import StatBlocksBlock
from ...text.stat_blocks import StatBlock, stat_blocks_of
from .context import BlockHtml, DocumentContext
from .prose import DEEPEST_HEADING

_LETTER, _SCORE_PADDING, _LINE_HEIGHT = 0.44, 0.7, 1.25  # ems
_WHOLE_SHARE = 0.56
"""A block shorter than this share of a column is split only if it would leave a large gap."""


def stat_blocks_block(block: StatBlocksBlock, context: DocumentContext) -> BlockHtml:
    found = stat_blocks_of(block, context.game, Problems())  # the check reports the file's notices
    if found.layout:
        from .stat_layouts import placed_layouts

        return placed_layouts(block, found, context)
    return BlockHtml("".join(str(_html(each, found.wide, context)) for each in found.blocks), found.wide)


def _html(block: StatBlock, wide: bool, context: DocumentContext) -> str:
    prose, measures, level = context.prose, context.measures, min(context.level + 1, DEEPEST_HEADING)
    parts = [
        {
            "heading": prose.line(part.heading),
            "scores": [_labelled(row, context) for row in _score_rows(part.scores, measures.column_ems)],
            "lines": _labelled(part.lines, context),
            "text": prose.paragraphs(part.text, part.text, level),
        }
        for part in block.parts
    ]
    height = (
        _lines_in(block, measures.column_ems)
        * _LINE_HEIGHT
        * measures.size
        / (measures.columns if wide else 1)
    )
    return context.fill(
        "stat-block.html",
        title=prose.line(block.title),
        plain_title=str(block.title),
        anchor=prose.anchor(block.title),
        level=level,
        subtitle=prose.line(block.subtitle),
        picture=context.assets.add(read_image(find(block.picture), block.picture)) if block.picture else "",
        parts=parts,
        wide=wide,
        is_short=height < (1.5 if wide else 1) * _WHOLE_SHARE * (measures.paper.height - 2 * measures.margin),
    )


def _labelled(pairs: Sequence[tuple[Text, Text]], context: DocumentContext) -> list[dict[str, Any]]:
    return [
        {"label": context.prose.line(label), "value": context.prose.line(value)} for label, value in pairs
    ]


def _score_rows(scores: Sequence[tuple[Text, Text]], ems: float) -> list[Sequence[tuple[Text, Text]]]:
    """As few rows of equal length as let every word fit its share of the column."""
    if not scores:
        return []
    longest = max(len(word) for pair in scores for text in pair for word in text.split() or [""])
    rows = ceil(len(scores) / max(1, (ems - 2) // (longest * _LETTER * 1.1 + _SCORE_PADDING)))
    each = ceil(len(scores) / rows)
    return [scores[start : start + each] for start in range(0, len(scores), each)]


def _lines_in(block: StatBlock, ems: float) -> float:
    """An estimate of its height in one column."""
    lines = 4.0 + 8 * bool(block.picture)
    for part in block.parts:
        paragraphs = [*(label + value for label, value in part.lines), *part.text.split("\n\n")]
        lines += sum(ceil(len(words) * _LETTER / ems) + 0.2 for words in paragraphs if words)
        lines += 0.7 + 1.5 * bool(part.heading) + 2 * bool(part.scores)
    return lines
