"""A game's numbers, options, tables, decks and rules: all that the engine knows of it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from ..components.decks import Deck
from ..components.poker import USUAL, Ladder
from ..components.tables import Table
from ..source.entries import Fields
from ..source.errors import ErrorKind, Refused, RuleError, did_you_mean
from ..source.normalise import folded, name_of
from ..source.places import Place
from ..toss import Silhouettes
from .choices import Policy, at_random
from .rule import Rule
from .trace import Sentence, refusal

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Rulebook:
    values: Mapping[str, Any] = field(default_factory=dict)
    """Under the names that formulas use. An option's value is its chosen word."""
    options: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Each option's choices."""
    tables: Mapping[str, Table] = field(default_factory=dict)
    deck: Deck = field(default_factory=Deck.standard)
    ladder: Ladder = USUAL
    bags: Mapping[str, tuple[Any, ...]] = field(default_factory=dict)
    """Other things to draw from: custom decks, and bags of tokens."""
    silhouettes: Silhouettes | None = None
    """What chips are tossed at, in a game that has them."""
    characters: Mapping[str, Fields] = field(default_factory=dict)
    sentences: Mapping[str, str] = field(default_factory=dict)
    conjunction: str = "and"
    """The word before the last item of a list."""
    functions: Mapping[str, Callable[..., Any]] = field(default_factory=dict)
    policies: Mapping[str, Callable[[Rulebook], Policy]] = field(default_factory=dict)
    players: Callable[[str], Policy] = lambda side: at_random
    """How a side plays where the odds of a whole game name no player."""
    rules: Mapping[str, Rule] = field(default_factory=dict)
    places: Mapping[str, Place | None] = field(default_factory=dict)
    """Where each value and option was written."""
    can_come_to: Callable[[Any, Any, int], bool] | None = None
    """Whether a formula, in a scope, could roll a total that an example states. The odds supply it."""

    def rule(self, name: str) -> Rule:
        return _find(self.rules, name, "rule")

    def table(self, name: str) -> Table:
        return _find(self.tables, name, "table")

    def value(self, name: str) -> Any:
        return _find(self.values, name, "value")

    def sentence(self, key: str, side: str = "", **values: Any) -> Sentence:
        """The sentence that the game keeps under `key`, filled in."""
        return Sentence(
            _find(self.sentences, key, "sentence"), {"side": side, **values}, side, self.conjunction
        )

    def refusal(self, key: str, side: str = "", at: object = None, **values: Any) -> Refused:
        """What a rule raises for an illegal move. Its reason is one of the game's sentences."""
        return refusal(self.sentence(key, side, **values), at)

    def number(self, name: str, least: int | None = None, most: int | None = None) -> int:
        """A value that must be a whole number."""
        value, place = self.value(name), self.places.get(name_of(name))
        if type(value) is not int:
            raise RuleError(f'"{name}" must be a whole number', place)
        if least is not None and value < least:
            raise RuleError(f'"{name}" must be at least {least}', place)
        if most is not None and value > most:
            raise RuleError(f'"{name}" must be at most {most}', place)
        return value

    def option(self, name: str, *understood: str) -> str:
        """The word chosen for an option, which must be one that the rule can play."""
        chosen = folded(str(self.value(name)))
        for word in understood:
            if folded(word) == chosen:
                return word
        message = f'the rules cannot play "{name}" as "{chosen}"'
        raise RuleError(message, self.places.get(name_of(name)), did_you_mean(chosen, understood))


def _find(things: Mapping[str, T], name: str, what: str) -> T:
    found = things.get(name)
    if found is None and (found := things.get(name_of(name))) is None:
        raise RuleError(
            f'the game has no {what} "{name}"',
            name,
            did_you_mean(name, things),
            kind=ErrorKind.MISSING_PART,
            about=name,
        )
    return found
