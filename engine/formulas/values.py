"""What a formula's values mean to one another: as numbers, as conditions, and in comparisons."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NoReturn

from ..components.cards import Card, Cards, card_named, is_same, rank_named, suit_named
from ..components.decks import Deck
from ..components.dice import Pool
from ..components.poker import Hand, hand_named
from ..components.printed import BlankCell, PrintedCard
from ..runtime.trace import NOBODY, Side, Unknown, written
from ..source import limits
from ..source.entries import WHOLE_NUMBER, YES_OR_NO
from ..source.errors import RuleError
from ..source.normalise import folded
from ..source.places import place_of

ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "//": operator.floordiv,
}
ORDER: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_PART_OF_A_FORMULA = re.compile(r"\w ?[-+*] ?\d|[a-z]\.[a-z]| [-+*] ")
_COMPARISONS = ORDER | {"==": operator.eq, "!=": operator.ne}


def number(value: Any, deck: Deck) -> int | float:
    """A pool is its sum, and so are cards and lists."""
    if type(value) is int:
        return value
    if isinstance(value, (int, float)):
        return value + 0
    if isinstance(value, Pool):
        return value.total
    if isinstance(value, Card):
        return deck.value(value)
    if isinstance(value, Hand):
        return value.rung
    if isinstance(value, tuple):
        return sum(number(item, deck) for item in value)
    if isinstance(value, PrintedCard) and "value" in value.columns:
        return number(value.columns["value"], deck)
    if isinstance(value, str) and WHOLE_NUMBER.fullmatch(value):
        return int(value)
    if isinstance(value, BlankCell):
        return 0
    if is_yes_or_no(value):
        return int(truth(value))
    if isinstance(value, PrintedCard):
        hint = "name one of its columns, as in card.cost or sum(hand.cost)"
        raise RuleError(f'expected a number, found the card "{value}"', hint=hint)
    hint = f"it is written at {place}" if isinstance(value, str) and (place := place_of(value)) else ""
    if hint and _PART_OF_A_FORMULA.search(value):
        hint += ", as words. A cell or a row's outcome is not worked out, so use x if condition else y"
    raise RuleError(f'expected a number, found "{written(value)}"', hint=hint)


def whole(value: Any, deck: Deck) -> int:
    found = number(value, deck)
    if found != int(found):
        raise RuleError(f"expected a whole number, found {written(found)}")
    return int(found)


def is_yes_or_no(value: Any) -> bool:
    """A given or a cell such as `yes` stays a word until it is used."""
    return isinstance(value, bool) or (isinstance(value, str) and folded(value) in YES_OR_NO)


def truth(value: Any) -> bool:
    if isinstance(value, (int, float, tuple)):
        return bool(value)
    if isinstance(value, Pool):
        return value.total != 0
    if isinstance(value, str) and folded(value) in YES_OR_NO:
        return YES_OR_NO[folded(value)]
    if isinstance(value, Card | PrintedCard | Side):
        return value != NOBODY
    if isinstance(value, BlankCell):
        return False
    hint = 'compare it with == to something, or write != "" to ask whether a cell is filled in'
    raise RuleError(f'expected yes or no, found "{written(value)}"', hint=hint)


def single(value: Any) -> Any:
    """One drawn card or token stands for itself."""
    return value[0] if isinstance(value, tuple) and len(value) == 1 else value


def known(value: Any) -> Any:
    """Raises for the value of a step that rests on something that the example leaves out."""
    if type(value) is Unknown:
        raise type(value.why)(value.why.message, hint=value.why.hint)
    return value


def is_pile(value: Any) -> bool:
    """Whether it is some cards, of any kind, or none."""
    return isinstance(value, tuple) and all(isinstance(card, Card | PrintedCard) for card in value)


def equal(left: Any, right: Any, deck: Deck) -> bool:
    if isinstance(left, str) and isinstance(right, str):
        return is_word(left, right)
    left, right = single(left), single(right)
    if isinstance(right, str) and not isinstance(left, str):
        left, right = right, left
    if isinstance(left, str):
        return _is_written(left, right, deck)
    if isinstance(left, Card) and isinstance(right, Card):
        return is_same(left, right)
    if isinstance(left, tuple) and isinstance(right, tuple):
        left, right = ([str(x.total if isinstance(x, Pool) else x) for x in some] for some in (left, right))
        return sorted(left) == sorted(right)
    return number(left, deck) == number(right, deck)


def _is_written(words: str, value: Any, deck: Deck) -> bool:
    if isinstance(value, str):
        return is_word(words, value)
    if isinstance(words, BlankCell) and isinstance(value, int):
        return value == 0
    if isinstance(value, bool):
        return truth(words) == value
    if isinstance(value, Card):
        face, card = value.face, card_named(words)
        return card is not None and is_same(card, face)
    if isinstance(value, Hand):
        return (hand_named(words) or words.title()) == value.name
    if isinstance(value, int | Pool):
        meant = int(words) if WHOLE_NUMBER.fullmatch(words) else rank_named(words)
        return meant == number(value, deck)
    return is_word(words, written(value))


@lru_cache(maxsize=16_384)
def is_word(words: str, other: str) -> bool:
    """Words match in any case and spacing, and a suit's name matches its symbol."""
    if folded(words) == folded(other):
        return True
    suit = suit_named(other) if len(other) > 1 or not other.isalpha() else None
    return suit is not None and suit == suit_named(words)


def operate(sign: str, left: Any, right: Any, deck: Deck) -> Any:
    if type(left) is int and type(right) is int and sign in _COMPARISONS:
        return _COMPARISONS[sign](left, right)
    if sign == "+" and type(left) is Pool:
        return within_limit(left.total + number(right, deck))
    if sign in ORDER:
        if isinstance(left, Hand) and isinstance(right, str):
            right = left.ladder.rung(right)
        elif isinstance(right, Hand) and isinstance(left, str):
            left = right.ladder.rung(left)
        return ORDER[sign](number(left, deck), number(right, deck))
    if sign == "in":
        return any(equal(left, item, deck) for item in (right if isinstance(right, tuple) else (right,)))
    if sign not in ARITHMETIC:
        return equal(left, right, deck) == (sign == "==")
    if sign == "+" and _can_join(left, right):
        if len(left) + len(right) > limits.CARDS_IN_A_DECK:
            raise RuleError(f"these cards pass the limit of {limits.CARDS_IN_A_DECK:,}")
        return Cards(left + right) if isinstance(left, Cards) and isinstance(right, Cards) else left + right
    left, right = number(left, deck), number(right, deck)
    return within_limit(ARITHMETIC[sign](left, right if right or sign != "//" else by_zero()))


def _can_join(left: Any, right: Any) -> bool:
    """`+` joins piles. Any other list, even one of playing cards, counts as its sum."""
    if isinstance(left, Cards) and isinstance(right, Cards):
        return True
    return is_pile(left) and is_pile(right) and any(isinstance(card, PrintedCard) for card in left + right)


def by_zero() -> NoReturn:
    raise RuleError("division by zero")


def within_limit(result: int | float) -> int | float:
    if abs(result) > limits.LARGEST_NUMBER:
        raise RuleError(f"this number passes the limit of {limits.LARGEST_NUMBER:,}")
    return result
