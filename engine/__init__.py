"""What rules mean. The names exported here are the interface for plug-ins; the modules are internal."""

from .components.cards import Card, parse_card
from .components.dice import Die, Pool
from .runtime.choices import Choice
from .runtime.rule import Plugin, Rule
from .runtime.rulebook import Rulebook
from .runtime.scene import Scene
from .runtime.trace import Trace
from .source.errors import Refused, RuleError

__all__ = [
    "Card",
    "Choice",
    "Die",
    "Plugin",
    "Pool",
    "Refused",
    "Rule",
    "RuleError",
    "Rulebook",
    "Scene",
    "Trace",
    "parse_card",
]
