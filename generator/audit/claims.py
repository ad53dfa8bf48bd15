"""Editing each claim in turn, to see whether the check objects."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from ...engine.runtime.trace import Sentence
from ...engine.source.errors import RuleError
from ...engine.source.places import Place, Text
from ..check.agreement import mentions
from ..check.examples import KnownOdds, tell
from ..check.sentences import tokens
from ..check.texts import judge_prose
from ..load.game import Game
from ..model.examples import Example
from ..text.claims import Claim, Kind, find_claims
from .slips import Cast, Slip, chance_slips, opposite, slips_in

_STATED = re.compile(r'==\s*("[^"]*"|\d+\b)')


@dataclass(frozen=True)
class ClaimEdit:
    place: Place | None
    before: str
    after: str
    is_caught: bool


def audit_example(example: Example, game: Game) -> list[ClaimEdit]:
    """Only this example is played again, with its options and its chances worked out once."""
    game = game.trying(example.options)
    example = example.model_copy(update={"options": {}})
    known_odds: KnownOdds = {}
    told = tell(example, game, known_odds)

    def objects(beat: int | None, text: Text) -> bool:
        return len(tell(_retold(example, beat, text), game, known_odds).problems) > len(told.problems)

    cast = replace(_cast_of(example, game), sides=told.sides)
    texts = [(None, example.text), *((n, beat.text) for n, beat in enumerate(example.beats))]
    return [
        edit
        for beat, text in texts
        if text is not None
        for claim in find_claims(text)
        for edit in _edits(text, claim, cast, partial(objects, beat), told.sentences)
    ]


def audit_prose(text: Text, game: Game) -> list[ClaimEdit]:
    def objects(edited: Text) -> bool:
        try:
            return any(verdict.problem for verdict in judge_prose(edited, game))
        except RuleError:
            return True

    claims = find_claims(text, in_example=False)
    return [edit for claim in claims for edit in _edits(text, claim, Cast(), objects, ())]


def _retold(example: Example, beat: int | None, text: Text) -> Example:
    if beat is None:
        return example.model_copy(update={"text": text})
    beats = list(example.beats)
    beats[beat] = beats[beat].model_copy(update={"text": text})
    return example.model_copy(update={"beats": tuple(beats)})


def _cast_of(example: Example, game: Game) -> Cast:
    book = game.book
    rules = [book.rule(beat.rule) for beat in (example, *example.beats) if beat.rule]
    outcomes = [tuple(words) for rule in rules for words in rule.labels.values()]
    outcomes += [tuple(book.ladder.rungs)] if game.written.find("ladder") else []
    rows = [key for table in book.tables.values() for key in table.rows if key[:1].isalpha()]
    return Cast(outcomes=dict.fromkeys(outcomes), names=[*book.characters, *rows])


def _edits(
    text: Text, claim: Claim, cast: Cast, objects: Callable[[Text], bool], said: tuple[Sentence, ...]
) -> Iterator[ClaimEdit]:
    written = text[claim.start : claim.end]
    for slip in _slips(claim, written, cast):
        after = slip.made_in(written)
        is_caught = objects(Text(slip.made_in(text, claim.start)))
        if is_caught or not (slip.is_of_side and _is_just_as_true(after, said)):
            yield ClaimEdit(claim.place, " ".join(written.split()), " ".join(after.split()), is_caught)


def _is_just_as_true(claim: str, said: tuple[Sentence, ...]) -> bool:
    """When the rule says the very same of both sides, naming the other is no slip."""
    return any(tokens(claim[1:-1]) == tokens(str(sentence)) for sentence in said)


def _slips(claim: Claim, written: str, cast: Cast) -> Iterator[Slip]:
    """Each slip, counted from the claim's opening bracket."""
    if not claim.is_checked:
        return
    words = claim.words
    slips = list(chance_slips(words) if claim.kind is Kind.CHANCE else slips_in(words, cast))
    if claim.kind is Kind.FORMULA and not slips and (other := opposite(words)):
        slips = [Slip(0, len(words), other)]
    yield from _moved(slips, written.index(words, 1))
    # A looser bound, or one half of an `or`, may be just as true; another side or number after == may not.
    if claim.kind is Kind.FORMULA and not mentions(claim.formula, ["or", "not", "if"]):
        for stated in _STATED.finditer(claim.formula):
            yield from _moved(
                list(slips_in(stated[1], cast)), written.rindex(claim.formula) + stated.start(1)
            )


def _moved(slips: list[Slip], offset: int) -> Iterator[Slip]:
    return (replace(slip, start=slip.start + offset, end=slip.end + offset) for slip in slips)
