"""The slips that a writer makes: one number, card, suit, side or outcome for another."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass

from ...engine.components.cards import (
    ACE,
    CARD_WORDS,
    INDICES,
    RANK_NAMES,
    SUITS,
    SYMBOLS,
    card_named,
    rank_named,
    suit_named,
)
from ...engine.source.normalise import folded, plain
from ..check.agreement import NUMBER, SUIT, blank_out, mentions
from ..check.numbers import IN_WORDS, number_written
from ..text.claims import FORMULA

_DIGITS = re.compile(r"\d{1,3}(?:,\d{3})+|\d{1,18}")
_COURT = re.compile(r"\b(?:Jack|Queen|King|Ace)(?=s?\b)")
_PERCENT = re.compile(r"\d(?= ?(?:%|per ?cent))")
_AS_EQUALS = re.compile(r"\s*(?:,|and|or|&)\s*")
_OPPOSITES = {"yes": "no", "no": "yes", "true": "false", "false": "true"}


@dataclass(frozen=True)
class Slip:
    """`new` in place of a run of the words."""

    start: int
    end: int
    new: str
    is_of_side: bool = False

    def made_in(self, words: str, offset: int = 0) -> str:
        return f"{words[: offset + self.start]}{self.new}{words[offset + self.end :]}"


@dataclass(frozen=True)
class Cast:
    """What one word of an example could be mistaken for."""

    sides: Collection[str] = ()
    outcomes: Collection[Collection[str]] = ()
    """Each group holds the words that one result can be."""
    names: Collection[str] = ()
    """A number or a suit in one of these is only part of a name."""


def slips_in(words: str, cast: Cast) -> Iterator[Slip]:
    rest = blank_out(plain(words), (formula.span() for formula in FORMULA.finditer(words)))
    sides = mentions(rest, cast.sides)
    yield from _side_slips(words, sides, cast.sides)
    rest = blank_out(rest, (side.span() for side in sides))
    outcomes = [word for group in cast.outcomes for word in group]
    kinds: list[tuple[Callable[[str], Iterable[re.Match[str]]], Callable[[str], Iterable[str]]]] = [
        (lambda text: mentions(text, outcomes, any_case=True), lambda word: _other_outcomes(word, cast)),
        (CARD_WORDS.finditer, _other_cards),
        (SUIT.finditer, _other_suit),
        (_COURT.finditer, _other_court),
        (lambda text: mentions(text, [name for name in cast.names if name in words]), lambda _: ()),
        (_DIGITS.finditer, _next_numbers),
        (NUMBER.finditer, _next_number_words),
    ]
    for find, others in kinds:
        found = list(find(rest))
        yield from (Slip(*one.span(), new) for one in found for new in others(one[0]))
        rest = blank_out(rest, (one.span() for one in found))


def chance_slips(words: str) -> Iterator[Slip]:
    """A percentage's last digit, or either number of a ratio."""
    if last := _PERCENT.search(words):
        yield from (Slip(*last.span(), str((int(last[0]) + step) % 10)) for step in (1, -1))
    else:
        is_never = re.match(r"0\b", words)  # 0 in 6 is 0 in 7
        yield from (slip for slip in slips_in(words, Cast()) if slip.start == 0 or not is_never)


def opposite(words: str) -> str | None:
    return _OPPOSITES.get(folded(words))


def _side_slips(words: str, named: Sequence[re.Match[str]], sides: Collection[str]) -> Iterator[Slip]:
    present = {folded(side[0]) for side in named}
    for side in named:
        yield from (Slip(*side.span(), other, True) for other in sides if folded(other) not in present)
    if len(present) > 1:
        first = named[0]
        second = next(side for side in named if folded(side[0]) != folded(first[0]))
        between = words[first.end() : second.start()]
        # "Heron and Otter" is "Otter and Heron".
        if not _AS_EQUALS.fullmatch(between):
            yield Slip(first.start(), second.end(), f"{second[0]}{between}{first[0]}", True)


def _other_outcomes(word: str, cast: Cast) -> list[str]:
    groups = [group for group in cast.outcomes if folded(word) in map(folded, group)]
    return list(dict.fromkeys(other for group in groups for other in group if folded(other) != folded(word)))


def _other_cards(words: str) -> list[str]:
    card = card_named(words)
    if card is None or card.is_joker:
        return [f"{INDICES[ACE]}{SYMBOLS[SUITS[0]]}"]
    rank = card.rank - 1 if card.rank == ACE else card.rank + 1
    return [INDICES[rank] + SYMBOLS[card.suit], INDICES[card.rank] + SYMBOLS[_next_suit(card.suit)]]


def _next_suit(suit: str) -> str:
    return SUITS[(SUITS.index(suit) + 1) % len(SUITS)]


def _other_suit(word: str) -> list[str]:
    other = _next_suit(suit_named(word) or SUITS[0])
    return [SYMBOLS[other] if len(word) == 1 else other if word.lower().endswith("s") else other[:-1]]


def _other_court(word: str) -> list[str]:
    rank = rank_named(word) or ACE
    return [RANK_NAMES[rank - 1 if rank == ACE else rank + 1]]


def _next_numbers(digits: str) -> list[str]:
    number = int(digits.replace(",", ""))
    return [f"{near:,}" if "," in digits else str(near) for near in (number + 1, number - 1) if near >= 0]


def _next_number_words(word: str) -> list[str]:
    number = number_written(word)
    if not isinstance(number, int):
        return []
    return [IN_WORDS[n] if n < len(IN_WORDS) else str(n) for n in (number + 1, number - 1) if n >= 0]
