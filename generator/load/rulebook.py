"""From a game's content to the engine's rulebook."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from ...engine.components.tables import Table
from ...engine.formulas.complexity import Weight, weigh
from ...engine.formulas.evaluate import evaluate
from ...engine.formulas.literals import read_value
from ...engine.formulas.parser import check_name, parse
from ...engine.formulas.scope import Scope
from ...engine.formulas.syntax import Formula
from ...engine.formulas.validate import is_random, review
from ...engine.runtime.choices import Policy
from ...engine.runtime.rule import Plugin, Rule
from ...engine.runtime.rulebook import Rulebook
from ...engine.source.entries import Entry, read_word
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.normalise import folded, name_of, plain
from ...engine.source.places import Place, Text, place_of
from ...engine.toss import Silhouettes
from ..common.problems import GameError, Problem, Problems
from ..model.content import Content
from ..model.decks import read_bag
from ..model.ladder import make_ladder
from .bags import Bags
from .random_tables import RandomTable
from .rules import RuleLoader, guarded
from .silhouettes import geometry_of

_ARITHMETIC = re.compile(r"\w\s*(?:\+|\*|//|\s-\s)\s*[\w(]|^\w+\(.*\)$")


def make_rulebook(
    content: Content,
    plugin: Plugin,
    changed: Mapping[str, Entry] | None = None,
    earlier: Rulebook | None = None,
) -> Rulebook:
    """`changed` tries other values, options or cards' cells.

    The tables and silhouettes of an `earlier` rulebook of the same content are not read again.
    Raises `GameError` with every problem.
    """
    problems = Problems()
    weights: dict[str, Weight] = {}
    cells = {key: entry for key, entry in (changed or {}).items() if "." in key}
    values = {key: entry for key, entry in (changed or {}).items() if key not in cells}
    bags = Bags(content, cells)
    book = _Values(content, values, problems, weights).book(plugin, earlier, bags)
    with problems.gather():
        if content.deck:
            book = replace(book, deck=content.deck.deck(Scope(book)))
    with problems.gather():
        book = replace(book, ladder=make_ladder(content.ladder, content.aces, book))
    rules: dict[str, Rule] = {}
    policies = dict(plugin.policies)
    book = bags.book = replace(
        book, rules=rules, policies=policies, players=lambda side: _usual_player(content, book)
    )
    loader = RuleLoader(content, plugin, book, weights)
    loader.add_rules(rules, problems)
    loader.add_policies(policies, problems)
    with problems.gather():
        bags.check_tried()
    problems.stop_on_errors()
    return book


def _usual_player(content: Content, book: Rulebook) -> Policy:
    from ...engine.simulation.batch import AT_RANDOM, policy_named

    return policy_named(content.playtest.players or AT_RANDOM, book)


def _can_come_to(formula: Formula, scope: Any, value: int) -> bool:
    """The odds are imported only when an example needs them, which keeps `check` quick to start."""
    from ...engine.odds import can_come_to

    return can_come_to(formula, scope, value)


class _Values:
    """Values, options, tables and bags: everything that a formula can name."""

    def __init__(
        self, content: Content, changed: Mapping[str, Entry], problems: Problems, weights: dict[str, Weight]
    ) -> None:
        self.content, self.problems, self.weights = content, problems, weights
        self.changed = {folded(name): entry for name, entry in changed.items()}
        self.values: dict[str, Any] = {}
        self.places: dict[str, Place | None] = {}
        known = [*content.values, *content.options]
        for name in changed:
            if folded(name) not in map(folded, known):
                message = f'the game has no value or option "{name}"'
                problems.append(Problem(message, place_of(name), did_you_mean(name, known)))

    def _silhouettes(self) -> Silhouettes | None:
        if self.content.silhouettes:
            with self.problems.gather():
                return geometry_of(self.content.silhouettes)
        return None

    def book(self, plugin: Plugin, earlier: Rulebook | None, bags: Bags) -> Rulebook:
        content = self.content
        read_already = earlier.tables if earlier else {}
        options: dict[str, tuple[str, ...]] = {}
        tables: dict[str, Table] = {}
        book = bags.book = Rulebook(
            values=self.values,
            options=options,
            tables=tables,
            bags=bags,
            silhouettes=earlier.silhouettes if earlier else self._silhouettes(),
            characters={str(name): fields for name, fields in content.characters.items()},
            sentences={str(key): words for key, words in content.sentences.items()},
            functions={name: partial(guarded, call, None) for name, call in plugin.functions.items()},
            conjunction=content.words.get(Text("and"), Rulebook.conjunction),
            places=self.places,
            can_come_to=_can_come_to,
        )
        for key, option in content.options.items():
            with self.problems.gather():
                chosen = self.changed.get(folded(key), option.use or next(iter(option.choices)))
                name = self._declare(key, chosen)
                options[name], self.values[name] = tuple(option.choices), next(iter(option.choices))
                self.values[name] = read_word(chosen, option.choices)
        for key, written in content.tables.items():
            with self.problems.gather():
                tables[self._declare(key, written)] = read_already.get(name_of(key)) or Table(
                    key, written, read_value
                )
        for key, text in content.random_tables.items():
            with self.problems.gather(key):
                # It may be called "Arms & armour", though no formula can then name it.
                name = self._reserve(name_of(key), key, key)
                tables[name] = read_already.get(name) or RandomTable(key, text)
        for key, entry in content.values.items():
            with self.problems.gather():
                entry = self.changed.get(folded(key), entry)
                name = self._declare(key, entry)
                try:
                    value = self._value(entry, book)
                    if isinstance(value, Formula):
                        self.weights[name] = weigh([value], self.weights)
                    self.values[name] = value
                finally:
                    # A faulty value still exists, or every formula that names it would be reported too.
                    self.values.setdefault(name, 0)
        for key, entry in content.bags.items():
            with self.problems.gather():
                bags.listed[self._declare(key, entry)] = read_bag(entry)
        return book

    def _declare(self, key: Text, entry: Entry) -> str:
        return self._reserve(check_name(key), key, entry)

    def _reserve(self, name: str, key: Text, entry: Entry) -> str:
        if name in self.places:
            raise RuleError(f'something else is already named "{name}"', key, f"it is at {self.places[name]}")
        self.places[name] = entry.place
        return name

    def _value(self, entry: Entry, book: Rulebook) -> Any:
        """A value may be worked out from those above it."""
        if entry == "" and not getattr(entry, "style", ""):
            raise RuleError("this value is blank", entry)
        value = read_value(entry)
        if not isinstance(value, Text) or value.style or not _ARITHMETIC.search(plain(value)):
            return value
        try:
            formula = parse(value)
        except RuleError:
            if re.search(r"\d", value):
                raise
            return value
        if not re.search(r"\d", value) and not formula.names() & {*self.places}:
            return value
        if errors := review(formula, book, {}):
            raise GameError(map(Problem.of, errors))
        return formula if is_random(formula, book) else evaluate(formula, Scope(book))
