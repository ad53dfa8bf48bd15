"""What a `chart` block shows: how often each value stands in a column of the deck."""

from __future__ import annotations

from collections import Counter
from typing import Any

from ...engine.components.printed import Bag
from ...engine.runtime.rulebook import Rulebook
from ...engine.runtime.trace import written
from ...engine.source.errors import RuleError
from ..common import limits
from ..model.blocks import ChartBlock
from .prose import value_of


def column_counts(block: ChartBlock, book: Rulebook) -> dict[Any, int]:
    """Numbers come from the lowest, with a 0 for each that is skipped. Words follow, the commonest first."""
    column = value_of(block.of, book)
    column = column.things if isinstance(column, Bag) else column
    cells = column if isinstance(column, tuple) else (column,)
    if not cells or ("." not in block.of and not isinstance(column, tuple)):
        hint = "name a set of cards and one of its columns, as in dishes.cost"
        raise RuleError(f'"{block.of}" gives no cards to chart', block.of, hint)
    numbers = Counter(cell for cell in cells if type(cell) in (int, float))
    words = Counter(written(cell) for cell in cells if type(cell) not in (int, float))
    if numbers and all(type(n) is int for n in numbers) and max(numbers) - min(numbers) < limits.BARS:
        numbers.update(dict.fromkeys(range(min(numbers), max(numbers)), 0))
    if len(numbers) + len(words) > limits.BARS:
        message = f"{len(numbers) + len(words):,} different values pass the limit of {limits.BARS} bars"
        raise RuleError(message, block.of, "chart a column with fewer different values")
    return dict([*sorted(numbers.items()), *words.most_common()])
