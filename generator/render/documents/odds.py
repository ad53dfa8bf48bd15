"""Every outcome of a formula or a rule, as a table or a chart."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from ....engine.runtime.trace import NOBODY, written
from ....engine.source.errors import RuleError
from ...common import limits
from ...model.blocks import OddsBlock
from ...text.narrate import as_markdown
from ...text.odds_questions import question_of
from ...text.tabulate import label_of
from .charts import Bar, bar_chart
from .context import BlockHtml, DocumentContext
from .tables import cell, chance_words, estimate_note, set_table

if TYPE_CHECKING:
    from ....engine.odds import Odds

_RARE = Fraction(1, 100)
"""The endless tail of exploding dice is one outcome from here on."""


class _Outcome(NamedTuple):
    label: str
    chance: Fraction


def odds_block(block: OddsBlock, context: DocumentContext) -> BlockHtml:
    return set_odds(question_of(block, context.game.book).answer(), block, context)


def set_odds(odds: Odds, block: OddsBlock, context: DocumentContext) -> BlockHtml:
    if len(odds.outcomes) * 4 > limits.PRINTED_TABLE_CELLS:
        raise RuleError(f"{len(odds.outcomes):,} outcomes are too many to print", block)
    outcomes, note = _outcomes(odds, context), estimate_note([odds], context)
    if are_numbers(odds) and block.as_ == "chart":
        bars = [Bar(label, float(chance), chance_words(chance, odds, 0)) for label, chance in outcomes]
        return bar_chart(bars, block, context, note)
    most, left = max(chance for _, chance in outcomes), Fraction(1)
    rows = []
    for label, chance in outcomes:
        row = [cell(as_markdown([label_of(label)]), context), cell(chance_words(chance, odds, 1), context)]
        row += [cell(chance_words(left, odds, 1), context)] * are_numbers(odds)
        rows.append([*row, cell("", context, plain="bar", bar=round(float(chance / most), 3))])
        left -= chance
    word = context.game.word
    headings = [block.heading or word("odds outcome"), word("odds chance")]
    headings += [word("odds at least")] * are_numbers(odds)
    return set_table([*headings, ""], rows, block, "odds", context, small_print=note)


def are_numbers(odds: Odds) -> bool:
    return all(type(outcome) is int for outcome in odds.outcomes)


def _outcomes(odds: Odds, context: DocumentContext) -> Sequence[_Outcome]:
    if not (are_numbers(odds) and odds.unresolved):
        return [_Outcome(_in_words(outcome, context), odds.chance(outcome)) for outcome in odds.outcomes]
    outcomes: list[_Outcome] = []
    left = Fraction(1)
    for number, chance in odds.outcomes.items():
        if left < _RARE:
            return [*outcomes, _Outcome(context.game.word("odds or more", number=written(number)), left)]
        outcomes.append(_Outcome(written(number), odds.chance(number)))
        left -= chance
    return outcomes


def _in_words(outcome: object, context: DocumentContext) -> str:
    if isinstance(outcome, bool) or outcome == NOBODY:
        return context.game.word(f"odds {written(outcome)}")
    return written(outcome, conjunction=context.game.book.conjunction)
