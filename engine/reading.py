"""Readers for plug-ins that need the rulebook or the formula language as well as the entry itself.

The formula language is imported where it is used, because its parser would double the time that
`import rulepress.engine` takes.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .components.cards import SUITS, suit_named
from .components.dice import Die
from .runtime.rulebook import Rulebook
from .source.entries import Entry, entry_of, read_text
from .source.errors import RuleError, did_you_mean
from .source.normalise import name_of
from .source.places import Text


def value_entry(book: Rulebook, name: str) -> Entry:
    """One of the game's values as an entry, so that an error about it names the value's own line."""
    value = book.value(name)
    return value if isinstance(value, Text) else entry_of(value, book.places.get(name_of(name)))


def value_dice(book: Rulebook, name: str) -> list[Die]:
    """The die, or the list of dice, that one of the game's values holds."""
    from .formulas.functions import as_die

    value, place = book.value(name), book.places.get(name_of(name))
    try:
        dice = [as_die(die) for die in (value if isinstance(value, tuple) else [value])]
    except RuleError as error:
        raise RuleError(error.message, place) from None
    if not dice:
        raise RuleError(f'"{name}" needs a die', place)
    return dice


def read_formula(entry: Entry, book: Rulebook, names: Mapping[str, Any] | None = None) -> int:
    """The whole number that a formula comes to. It may use `names` and the game's values, but no dice."""
    from .formulas.evaluate import evaluate
    from .formulas.parser import parse
    from .formulas.scope import Scope
    from .formulas.values import whole

    scope = Scope(book, {name_of(name): value for name, value in (names or {}).items()})
    try:
        return whole(evaluate(parse(read_text(entry)), scope), book.deck)
    except RuleError as error:
        raise RuleError(error.message, error.place or entry, error.hint) from None


def read_suit(entry: Entry) -> str:
    """One of `SUITS`, written as a word, an initial or a symbol."""
    words = read_text(entry)
    suit = suit_named(words)
    if suit is None:
        raise RuleError(f'"{words}" is not a suit', words, did_you_mean(words, SUITS))
    return suit
