"""The rules engine. The names exported here are the interface for plug-ins, which docs/plugins.md describes.

The modules are internal. The bundled games import only these names.
"""

from .components.cards import ACE, SUITS, UNSEEN, Card, Cards, card_words, parse_card, take
from .components.decks import deal_named
from .components.dice import Die, Pool
from .components.poker import SHAPES, Aces, Hand, Ladder, shape_named
from .components.tables import Table
from .reading import read_formula, read_suit, value_dice, value_entry
from .runtime.choices import Choice, Policy
from .runtime.given import Given, missing
from .runtime.rule import Plugin, Rule
from .runtime.rulebook import Rulebook
from .runtime.scene import Scene
from .runtime.trace import NOBODY, Side, Trace, written
from .source.entries import (
    Entry,
    Fields,
    read_decimal,
    read_fields,
    read_flag,
    read_list,
    read_number,
    read_text,
    read_word,
)
from .source.errors import Refused, RuleError
from .source.limits import TIES_IN_A_ROW
from .source.normalise import folded
from .toss import CoverCard, Silhouettes, Target, Toss

__all__ = [
    "ACE",
    "NOBODY",
    "SHAPES",
    "SUITS",
    "TIES_IN_A_ROW",
    "UNSEEN",
    "Aces",
    "Card",
    "Cards",
    "Choice",
    "CoverCard",
    "Die",
    "Entry",
    "Fields",
    "Given",
    "Hand",
    "Ladder",
    "Plugin",
    "Policy",
    "Pool",
    "Refused",
    "Rule",
    "RuleError",
    "Rulebook",
    "Scene",
    "Side",
    "Silhouettes",
    "Table",
    "Target",
    "Toss",
    "Trace",
    "card_words",
    "deal_named",
    "folded",
    "missing",
    "parse_card",
    "read_decimal",
    "read_fields",
    "read_flag",
    "read_formula",
    "read_list",
    "read_number",
    "read_suit",
    "read_text",
    "read_word",
    "shape_named",
    "take",
    "value_dice",
    "value_entry",
    "written",
]
