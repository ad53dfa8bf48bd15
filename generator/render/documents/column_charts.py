"""The `chart` block: a bar for each value in a column of the deck."""

from __future__ import annotations

from ....engine.runtime.trace import written
from ...model.blocks import ChartBlock
from ...text.column_counts import column_counts
from ...text.narrate import as_markdown
from .charts import Bar, bar_chart
from .context import BlockHtml, DocumentContext
from .tables import cell, set_table

_LONGEST_LABEL_UNDER_A_BAR = 4


def chart_block(block: ChartBlock, context: DocumentContext) -> BlockHtml:
    """Short labels stand under upright bars. Longer ones name the rows of a table, with a bar in each."""
    counts = {written(value) or "–": n for value, n in column_counts(block, context.game.book).items()}
    if max(map(len, counts)) <= _LONGEST_LABEL_UNDER_A_BAR:
        return bar_chart([Bar(label, n, str(n)) for label, n in counts.items()], block, context)
    most = max(counts.values())
    rows = [
        [
            cell(as_markdown([label]), context),
            cell(str(n), context),
            cell("", context, plain="bar", bar=round(n / most, 3)),
        ]
        for label, n in counts.items()
    ]
    return set_table(["", context.game.word("chart cards"), ""], rows, block, "odds", context)
