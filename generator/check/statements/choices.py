"""Statements of what a side chose. `Heron sprints` is untrue if only Otter chose to."""

from __future__ import annotations

from collections.abc import Iterator

from ....engine.runtime.trace import STEP
from ....engine.source.normalise import folded
from ..wording.pieces import Sort
from .account import Account, Doubt
from .grammar import Statement


def doubt_choices(account: Account, statement: Statement) -> Iterator[Doubt]:
    """With a noun after it, as in `Heron holds a card`, the verb may mean something else."""
    verb, stretch = statement.verb.words[-1:], account.run.stretch
    if (
        not verb
        or not statement.side
        or statement.is_denied
        or any(not one.pronoun for one in statement.objects)
    ):
        return
    piece = account.story.pieces[verb[0].piece]
    if piece.sort is not Sort.OUTCOME or verb[0].claim or account.has(verb, "tests"):
        return
    names = [
        name for name, words in account.terms.labels.items() if piece.value in map(folded, map(str, words))
    ]
    notes = (note for note in stretch.own_notes() if note.name in names)
    chosen = dict.fromkeys(
        folded(str(note.value))
        for note in notes
        if note.side == statement.side and note.kind == STEP and not note.formula
    )
    if chosen and piece.value not in chosen and not account.looks_back(statement):
        yield account.doubt(statement.words, f"{statement.side} chooses {' and '.join(chosen)}")
