"""The `ladder` and `aces` keys. A rung, or the Ace's place, may depend on an option."""

from __future__ import annotations

from ...engine.components.poker import USUAL, Aces, Ladder, shape_named
from ...engine.formulas.evaluate import evaluate
from ...engine.formulas.lowering import no_true_row
from ...engine.formulas.parser import parse
from ...engine.formulas.scope import Scope
from ...engine.formulas.validate import review
from ...engine.formulas.values import truth
from ...engine.runtime.rulebook import Rulebook
from ...engine.source.entries import Entry, Fields, read_text, read_word
from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded
from ...engine.source.places import Text, as_text
from .schema import Model, Words, field

_ACES = {aces.value: aces for aces in Aces}


class Rung(Model):
    hand: Words = field(description="A poker hand, such as Full House.")
    when: Words | None = field(None, description="A condition on the options. The rung is there if it holds.")

    @classmethod
    def expand(cls, entry: Entry) -> Entry:
        return Fields([("hand", entry)], entry.place) if isinstance(entry, Text) else entry

    def review(self) -> None:
        shape_named(self.hand)


def make_ladder(rungs: tuple[Rung, ...], aces: Entry | None, book: Rulebook) -> Ladder:
    names = [rung.hand for rung in rungs if rung.when is None or _holds(rung.when, book)]
    if rungs and not names:
        raise RuleError("these options leave the ladder with no rungs", rungs[0])
    return Ladder(names or USUAL.rungs, USUAL.aces if aces is None else _aces(aces, book))


def _aces(written: Entry, book: Rulebook) -> Aces:
    """One word; or, like a step, rows of which the first true one counts."""
    if not isinstance(written, Fields):
        return _place(read_text(written))
    rows = [(_place(as_text(place)), _holds(read_text(when), book)) for place, when in written.items()]
    for place, holds in rows:
        if holds:
            return place
    raise no_true_row(written)


def _place(words: Text) -> Aces:
    short = folded(words).removesuffix(" only").removeprefix("always ")
    return _ACES.get(short) or _ACES[read_word(words, _ACES, "place for the Ace")]


def _holds(condition: Text, book: Rulebook) -> bool:
    formula = parse(condition)
    for error in review(formula, book, {}):
        raise error
    value = evaluate(formula, Scope(book))
    try:
        return truth(value)
    except RuleError as error:
        raise RuleError(error.message, condition, error.hint) from None
