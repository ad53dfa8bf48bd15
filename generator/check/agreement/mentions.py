"""Whether a number, face, card or outcome that is mentioned in passing is true of the run."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from ....engine.components.cards import Card, card_named, rank_named, suit_named
from ....engine.components.dice import Die, Pool
from ....engine.components.poker import Hand
from ....engine.formulas.syntax import Dice
from ....engine.source.errors import Unscripted
from ....engine.source.normalise import folded
from ..wording.pieces import Form, Piece, Sort, is_bare, is_denied
from .cards import cards_in, is_among
from .dice import is_die, is_tally_of, names_die
from .facts import Certainty, Facts, Fault
from .working import numbers_in


def is_borne_out(piece: Piece, values: Sequence[Any], facts: Facts) -> bool:
    """Whether one of `values` is, or holds, what the piece names."""
    if piece.sort is Sort.GRADE:
        numbers = (n for value in values for n in numbers_in(value, facts.terms.book.deck)[:1])
        return any(piece.value in map(folded, facts.terms.grades_of(number)) for number in numbers)
    if piece.sort is Sort.DICE and piece.value.name:
        return any(_is_of_dice(piece, value) for value in values)
    if piece.sort in (Sort.NUMBER, Sort.FRACTION, Sort.DICE, Sort.CARD_COUNT):
        stated = piece.amount or piece
        sizes = (n if stated.is_signed else abs(n) for value in values for n in _amounts(value, facts))
        return (piece.sort is Sort.DICE and not piece.amount) or stated.value in sizes
    for value in values:
        with suppress(Unscripted):
            if (
                isinstance(value, Pool)
                and piece.sort in (Sort.TALLY, Sort.PLURAL)
                and is_tally_of(piece, value)
            ):
                return True
        if (cards := cards_in(value)) and is_among(piece, cards):
            return True
    # `two sixes` and `no hearts` may repeat the formula's own words: count(dice, 6) >= 2.
    kinds = [kind for value in values for kind in _kinds(value)]
    return piece.value in kinds and (not piece.amount or piece.amount.value in (0, *kinds))


def _is_of_dice(piece: Piece, value: Any) -> bool:
    if isinstance(value, Pool):
        return is_die(piece, value) or (not piece.amount and names_die(piece, value.die))
    die, count = (value.die, value.count) if isinstance(value, Dice) else (value, 1)
    return (
        isinstance(die, Die) and names_die(piece, die) and (not piece.amount or piece.amount.value == count)
    )


def _amounts(value: Any, facts: Facts) -> Iterator[float]:
    yield from numbers_in(value, facts.terms.book.deck)
    yield from (card.rank for card in cards_in(value))
    if isinstance(value, Pool | tuple):
        yield value.size if isinstance(value, Pool) else len(value)
    if isinstance(value, Hand):
        yield value.rung
    if isinstance(value, str) and value.isdecimal():
        yield int(value[:18])


def _kinds(value: Any) -> list[Any]:
    if isinstance(value, str):
        return [kind for kind in (card_named(value), rank_named(value), suit_named(value)) if kind]
    return [value] if type(value) is int or isinstance(value, Card) else []


def is_unit(pieces: Sequence[Piece], index: int) -> bool:
    """In `3 successes` and `one more hit`, the last word is what is counted, and not an outcome."""
    for before in reversed(pieces[max(0, index - 2) : index]):
        if before.sort in (Sort.NUMBER, Sort.NO) and before.form is not Form.ARTICLE:
            return True
        if before.sort is not Sort.WORD:
            break
    return False


def outcome_fault(pieces: Sequence[Piece], facts: Facts) -> Fault | None:
    """An outcome that is named must have come about, and one that is denied must not."""
    for index, piece in enumerate(pieces):
        is_counted = facts.value == 1 and index and pieces[index - 1].form is Form.ARTICLE
        if (
            piece.sort is not Sort.OUTCOME
            or is_unit(pieces, index)
            or (is_counted and facts.value is not True)
        ):
            continue
        standing = facts.words_that_stand
        rivals = {folded(word) for word in facts.terms.alternatives(piece.value)}
        # `a success` is true of a `partial success`, but `not a success` may be as well.
        has_come = piece.value in standing
        if piece.is_inflected and not has_come:
            is_within = any(
                set(piece.stems) < set(facts.terms.lexicon.key_of(w, stemmed=True)) for w in standing
            )
            if is_within or not rivals & standing:
                continue
        if has_come == is_denied(pieces, index):
            is_sure = is_bare(pieces, facts.terms.vocabulary) and not piece.is_inflected
            came = "came about" if has_come else "did not come about"
            certainty = Certainty.FALSE if is_sure else Certainty.DOUBTFUL_CLAIM
            return Fault(piece, certainty, f"does not agree with the run, in which that {came}")
    return None
