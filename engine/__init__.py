"""What rules mean. The names exported here are the interface for plug-ins; the modules are internal."""

from .cards import Card, parse_card
from .choices import Choice
from .dice import Die, Pool
from .errors import Refused, RuleError
from .rule import Plugin, Rule
from .rulebook import Rulebook
from .scene import Scene
from .trace import Trace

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
