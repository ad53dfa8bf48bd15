"""A reference sheet for a game that writes none: its numbers, its tables and its rules' odds."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

from ....engine.formulas.syntax import Name
from ....engine.procedures.rule import StepRule
from ....engine.runtime.trace import written
from ....engine.source.entries import Fields, data_of, entry_of
from ....engine.source.errors import RuleError
from ....engine.source.normalise import name_of
from ....engine.source.places import Text
from ...load.game import Game
from ...load.setups import inputs_of
from ...model.blocks import LadderBlock, OddsBlock, TableBlock
from ...text.narrate import as_markdown
from ...text.odds_questions import PageOdds
from ...text.tabulate import label_of, tabulate_ladder
from .blocks import Flow
from .context import BlockHtml, DocumentContext
from .odds import are_numbers, set_odds
from .table_block import table_block
from .tables import tabulated

_CASES_OF_A_RULE = 2


def add_digest(flow: Flow) -> None:
    context, game = flow.context, flow.context.game
    titles = {
        key: game.word(f"reference {key}") for key in ("values", "options") if getattr(game.content, key)
    }
    titles |= {name: label_of(name) for name in (*game.content.tables, *game.content.random_tables)}
    titles |= {"characters": game.word("reference characters")} if game.content.characters else {}
    for name, title in titles.items():
        flow.add_heading(title)
        flow.passages.append(table_block(TableBlock.read(Text(name)), context))
    if game.written.find("ladder"):
        flow.add_heading(game.word("reference ladder"))
        ladder = LadderBlock.read(Fields())
        flow.passages.append(tabulated(tabulate_ladder(ladder, game), ladder, "ladder", context))
    if odds := list(_odds(context)):
        flow.add_heading(game.word("reference odds"))
        flow.passages += odds


def _odds(context: DocumentContext) -> Iterator[BlockHtml]:
    game = context.game
    for name in game.content.rules:
        if not isinstance(rule := game.book.rule(name), StepRule):
            continue
        for given in _cases(name, rule, game):
            # Nobody asked for these, so one that needs more givens, or too much work, is simply left out.
            with suppress(RuleError):
                result = Text("winner" if rule.plan.contest else rule.result)
                odds = PageOdds(game.book, Name(result, result), name, given).answer(exact_only=True)
                caption = label_of(name) + f": {result.replace('_', ' ')}" * are_numbers(odds)
                caption = as_markdown([caption + (f" ({_stated(given)})" if given else "")])
                heading = game.word("odds winner") if rule.plan.contest else label_of(result)
                keys = {"rule": name, "as": "chart", "caption": caption, "heading": heading}
                if len(odds.outcomes) > 1:
                    yield set_odds(odds, OddsBlock.read(entry_of(keys)), context)


def _cases(name: str, rule: StepRule, game: Game) -> list[Fields]:
    """The inputs of the rule's examples, without their rolls."""
    examples = (e for e in game.content.every_example() if name_of(e.rule or "") == name_of(name))
    cases = {_stated(given): given for given in (inputs_of(e, rule) for e in examples)}
    return list(cases.values())[:_CASES_OF_A_RULE] or [Fields()]


def _stated(given: Fields) -> str:
    return ", ".join(
        f"{key}: {_stated(entry)}".rstrip(": ")
        if isinstance(entry, Fields)
        else f"{key} {written(data_of(entry))}"
        for key, entry in given.items()
    )
