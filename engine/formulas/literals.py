"""What a value, a table cell or a given stands for: a number, cards, dice, a list or just words."""

from __future__ import annotations

import re
from typing import Any

from ..components.cards import CARD_WORDS, Cards, card_named, split_cards
from ..components.dice_notation import DICE
from ..source.entries import Entry, Fields, Items, data_of
from ..source.errors import RuleError
from ..source.normalise import plain
from ..source.places import Text
from .parser import parse

_TERM = rf"(?:{DICE}|\d+)"
_DICE_SUM = re.compile(rf"(?=.*d){_TERM}(?:\s*[-+*]\s*{_TERM})*", re.IGNORECASE)
_DICE_TIMES = re.compile(rf"{DICE} ?[x/] ?\d+", re.IGNORECASE)


def read_value(entry: Entry) -> Any:
    """Quotes keep anything as words."""
    if isinstance(entry, Fields):
        return {key: read_value(inner) for key, inner in entry.items()}
    if isinstance(entry, Items):
        items = tuple(map(read_value, entry))
        are_cards = all(isinstance(item, Cards) for item in items)
        return Cards(card for item in items for card in item) if are_cards else items
    value = data_of(entry)
    if not isinstance(value, Text) or value.style:
        return value
    if _DICE_SUM.fullmatch(plain(value).strip()):
        return parse(value)
    if _DICE_TIMES.fullmatch(plain(value).strip()):
        raise RuleError(
            f'"{value}" looks like dice, but is no formula', value, "multiply with *, and divide with //"
        )
    if CARD_WORDS.match(value):
        cards = [card_named(words) for words in split_cards(value)]
        if all(cards):
            return Cards(filter(None, cards))
    return value
