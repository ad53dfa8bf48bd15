"""A condition's words are free, but a side, card, suit or number among them must agree with it."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, TypeAlias

from ...engine.components.cards import CARD_WORDS, Card, card_named, is_same, suit_named
from ...engine.components.dice import Pool
from ...engine.components.dice_notation import DICE_IN_PROSE
from ...engine.components.poker import Hand
from ...engine.formulas.evaluate import unrolled
from ...engine.formulas.syntax import Attribute, Formula, Literal, Name
from ...engine.formulas.values import number
from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded, plain
from ...engine.source.places import Text
from .numbers import FROM_TWO_UP, number_written
from .timeline import Moment, NotYet

SUIT = re.compile(r"[♠♥♦♣]|\b(?:spade|heart|diamond|club)s?\b", re.IGNORECASE)
_ONE = r"(?<!\bno )(?<!\bthe )(?<!\bany )(?<!\beach )(?<!\bthat )(?<!\bthis )\bone\b(?! (?:of|another|who))"
NUMBER = re.compile(
    rf"(?<![\w-])-?(?!{DICE_IN_PROSE})\d+|{FROM_TWO_UP.pattern}|\bzero\b|{_ONE}", re.IGNORECASE
)
_DICE = re.compile(DICE_IN_PROSE)

Finder: TypeAlias = Callable[[str], Iterable[re.Match[str]]]


def mentions(text: str, names: Iterable[str], *, any_case: bool = False) -> list[re.Match[str]]:
    """Where a text uses any of these names, each as whole words."""
    ordered = sorted({plain(name) for name in names if name}, key=len, reverse=True)
    pattern = "|".join(r"\s+".join(map(re.escape, name.split())) for name in ordered) or "(?!)"
    return list(re.finditer(rf"(?<!\w)(?:{pattern})(?!\w)", plain(text), re.IGNORECASE if any_case else 0))


def blank_out(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """Keeps the length, and so the places."""
    characters = list(text)
    for start, end in spans:
        characters[start:end] = "\0" * (end - start)
    return "".join(characters)


def disagreement(words: Text, condition: Formula, moment: Moment, outcomes: Collection[str]) -> Text | None:
    """The first of the words that the condition does not bear out."""
    values = list(_values(condition, moment))
    named = mentions(words, moment.timeline.sides)
    if named and not _sides_agree([folded(side[0]) for side in named], condition, values, moment):
        return words.cut(*named[0].span())
    cards = [card for value in values for card in _cards(value)]
    written = {folded(str(value)) for value in values}
    suits = {card.suit for card in cards} | {suit_named(words) for words in written if len(words) > 1}
    numbers = {amount for value in values for amount in _numbers(value, moment)}
    dice = {form for value in values if isinstance(value, Pool) for form in _dice(value)} | written
    rest = blank_out(plain(words), (side.span() for side in named))
    # A condition that names no outcome may still be put in the words of the one that came about.
    is_about_outcomes = bool(written & {folded(outcome) for outcome in outcomes})
    noted = {folded(str(value)) for value in moment.timeline.values() if isinstance(value, str | Hand)}
    tests: list[tuple[Finder, Callable[[str], bool]]] = [
        (
            partial(mentions, names=outcomes, any_case=True),
            lambda w: folded(w) in (written if is_about_outcomes else noted),
        ),
        (CARD_WORDS.finditer, lambda w: any(is_same(card, card_named(w) or card) for card in cards)),
        (SUIT.finditer, lambda w: suit_named(w) in suits),
        (_DICE.finditer, lambda w: folded(w) in dice),
        (NUMBER.finditer, lambda w: number_written(w) in numbers),
    ]
    for find, agrees in tests:
        found = list(find(rest))
        if stray := next((one for one in found if not agrees(one[0])), None):
            return words.cut(*stray.span())
        rest = blank_out(rest, (one.span() for one in found))
    return None


def _sides_agree(named: list[str], condition: Formula, values: list[Any], moment: Moment) -> bool:
    """The words and the condition must put the same side first: `[Otter wins](Heron.total > …)` is a slip."""
    sides = {folded(side) for side in moment.timeline.sides}
    stated = [
        node.value if isinstance(node, Literal) else getattr(node, "name", "") for node in condition.walk()
    ]
    meant = [*stated, *values, *(side for _, side, _ in moment.read)]
    first = next((folded(side) for side in meant if isinstance(side, str) and folded(side) in sides), None)
    return set(named) == sides if first is None else named[0] == first


def _values(condition: Formula, moment: Moment) -> Iterator[Any]:
    for node in condition.walk():
        # A branch that was not taken may have no value.
        with suppress(RuleError, NotYet):
            value = unrolled(node, moment)
            yield value
            if isinstance(value, tuple) and isinstance(node, Name | Attribute):
                yield from value


def _cards(value: Any) -> list[Card]:
    if isinstance(value, Hand):
        return list(value.cards)
    card = card_named(value) if isinstance(value, str) else value
    return (
        [card]
        if isinstance(card, Card)
        else [c for c in value if isinstance(c, Card)]
        if isinstance(value, tuple)
        else []
    )


def _numbers(value: Any, moment: Moment) -> Iterator[float]:
    with suppress(RuleError):
        if isinstance(value, tuple):
            yield len(value)
        if isinstance(value, Card):
            yield value.rank
        if isinstance(value, Pool):
            yield value.size
        if not isinstance(value, bool):
            yield number(value, moment.book.deck)
            yield abs(number(value, moment.book.deck))
        if isinstance(value, Pool):
            yield from value.faces


def _dice(pool: Pool) -> list[str]:
    kinds = [folded(str(pool.die)).rstrip("!"), *["d%"] * (pool.die.highest == 100)]
    return [*kinds, *(f"{pool.size}{kind}" for kind in kinds)]
