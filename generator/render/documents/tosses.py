"""Answers about tossed chips on paper: as shaded figures, and as a table to roll dice on instead."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ....engine.simulation.tosses import FACES, DiceRow
from ....engine.source.errors import RuleError
from ...model.blocks import Figure
from ...playtest.answers import Answer, figure
from ...text.narrate import as_markdown
from .context import BlockHtml, DocumentContext
from .tables import cell, set_table


def heat_maps(answer: Answer, block: Figure, context: DocumentContext) -> BlockHtml:
    from ..silhouettes.diagram import heat_map

    _require_tosses(answer, block)
    maps, is_forced = [], False
    for row in answer.rows:
        if (hits := row.hits) and row.target:
            chances = {part: estimate.value for part, estimate in hits.parts.items()}
            bare, guarded = (_percent(e.value, context) for e in (hits.vital, hits.vital_with_cover))
            is_forced = hits.is_forced
            drawn = heat_map(row.target, chances, hits.cover, hits.aim, context.colours)
            words = "heat map forced" if is_forced else "heat map figures"
            maps.append(
                {
                    "src": context.assets.add(drawn),
                    "title": context.prose.words(row.label),
                    "words": context.word(words, bare=bare, guarded=guarded),
                }
            )
    margin = max(one.estimate.margin for row in answer.rows for one in row.cells if one)
    key = context.word(
        "heat map key", margin=figure(margin, is_share=True, places=0).rstrip("%"), runs=f"{answer.runs:,}"
    )
    notes = [note for note in (context.prose.words(answer.text), key) if note]
    return BlockHtml(
        context.fill("heat-maps.html", caption=context.line(block.caption), maps=maps, notes=notes),
        bool(block.wide),
    )


def _percent(chance: float, context: DocumentContext) -> str:
    words = figure(chance, is_share=True, places=0)
    return context.game.word("heat map rare") if words == "0%" else words


def dice_table(answer: Answer, block: Figure, context: DocumentContext, *, covered: bool) -> BlockHtml:
    """A column for each figure, and a row for each thing that a chip may hit."""
    _require_tosses(answer, block)
    columns = [row.hits.dice_with_cover if covered else row.hits.dice for row in answer.rows if row.hits]
    rows = [
        [cell(as_markdown([_label(across[0], context)]), context), *(cell(words, context) for words in rolls)]
        for across, rolls in zip(
            zip(*columns, strict=True), zip(*map(_rolls, columns), strict=True), strict=True
        )
        if any(row.faces for row in across)
    ]
    headings = [context.game.word("toss dice heading"), *(as_markdown([row.label]) for row in answer.rows)]
    return set_table(headings, rows, block, "toss-dice", context)


def _label(row: DiceRow, context: DocumentContext) -> str:
    if row.parts:
        return f" {context.game.word('and')} ".join(row.parts)
    return context.game.word(f"toss dice {row.stopped_by or 'miss'}")


def _rolls(column: Sequence[DiceRow]) -> Iterator[str]:
    last = 0
    for row in column:
        first, last = last + 1, last + row.faces
        ends = dict.fromkeys(f"{roll % FACES:02}" for roll in (first, last))
        yield "–".join(ends) if row.faces else ""


def _require_tosses(answer: Answer, block: Figure) -> None:
    if not any(row.hits for row in answer.rows):
        raise RuleError("only a question about `tosses` can be printed that way", block, "try as: table")
