"""The deck that `rulepress odds` draws from: one of a game's sets of cards, or a loose table."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from ...engine.components.printed import PrintedCard
from ...engine.formulas.syntax import Attribute, Call, Formula, Literal, Name, Operation, rewritten
from ...engine.formulas.values import equal
from ...engine.runtime.rulebook import Rulebook
from ...engine.source.entries import Entry
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.places import Text
from ..common.problems import Problem, Problems
from .bags import Bags, bag_name
from .game import Game
from .loose_deck import loose_deck
from .rows.columns import key_of
from .set_rows import rows_of

HAND = "hand"


class ChosenDeck(Struct, frozen=True):
    """Where a formula's `draw` takes from when it names no bag, and how many cards `hand` holds."""

    book: Rulebook
    bag: str = ""
    """Blank for the playing cards."""
    hand_size: int | None = None
    notices: tuple[Problem, ...] = ()

    @property
    def cards(self) -> tuple[Any, ...]:
        return self.book.bags[self.bag] if self.bag else ()

    def hand(self, at: Text) -> dict[str, Formula]:
        """The step that draws the hand, if one was asked for."""
        if self.hand_size is None:
            return {}
        return {HAND: self.drawing_from_it(Call(at, "draw", (Literal(at, self.hand_size),)))}

    def drawing_from_it(self, formula: Formula) -> Formula:
        def with_bag(term: Formula) -> Formula:
            if isinstance(term, Call) and term.function == "draw" and len(term.arguments) == 1:
                return replace(term, arguments=(*term.arguments, Name(term.text, self.bag)))
            return term

        return rewritten(formula, with_bag) if self.bag else formula

    def check_words(self, formula: Formula) -> None:
        """Raises for a name or a cell that no card has, which would otherwise have a chance of 0%."""
        cards = [card for card in dict.fromkeys(self.cards) if isinstance(card, PrintedCard)]
        for column, word in _words_sought(formula) if cards else ():
            try:
                cells = [card.column(column) if column else card for card in cards]
            except RuleError as error:
                raise RuleError(error.message, word, error.hint) from None
            if not any(equal(word.value, cell, self.book.deck) for cell in cells):
                what = f'has the {column} "{word.value}"' if column else f'is called "{word.value}"'
                hint = self._column_with(word, cards) or did_you_mean(str(word.value), map(str, cells))
                raise RuleError(f"no card {what}", word, hint)

    def _column_with(self, word: Literal, cards: list[PrintedCard]) -> str:
        for card in cards:
            for column, cell in card.columns.items():
                if isinstance(cell, str) and equal(word.value, cell, self.book.deck):
                    return f'it is in the column "{column}": write count(hand.{key_of(column)}, {word})'
        return ""


def chosen_deck(
    name: str | None, hand_size: int | None, keys: Mapping[str, Entry], game: Game | None
) -> ChosenDeck:
    """`name` is a bag of the game, or a table's file. `keys` say how to read the file."""
    book = game.book if game else Rulebook()
    if name and key_of(name) not in book.bags:
        if game and not Path(name).suffix:
            raise RuleError(f'the game has no cards "{name}"', hint=did_you_mean(key_of(name), book.bags))
        return replace(_loose(Path(name), keys, game), hand_size=hand_size)
    if keys:
        raise RuleError(f"--{next(iter(keys))} is for a table's file", hint="name the file with --deck")
    if name is None and hand_size is not None and game and not game.content.deck:
        if len(book.bags) > 1:
            raise RuleError("say which cards to draw", hint=f"add --deck and one of: {', '.join(book.bags)}")
        name = next(iter(book.bags), None)
    return ChosenDeck(book, key_of(name or ""), hand_size)


def _loose(file: Path, keys: Mapping[str, Entry], game: Game | None) -> ChosenDeck:
    loose, problems = loose_deck(file, keys, game), Problems()
    (cards,) = loose.content.cards
    rows_of(loose, cards, problems)
    problems.stop_on_errors()
    bags = Bags(loose.content, {})
    bags.book = loose.book
    book = dataclasses.replace(loose.book, bags={**loose.book.bags, "deck": bags[bag_name(cards) or "cards"]})
    return ChosenDeck(book, "deck", notices=tuple(problems))


def _words_sought(formula: Formula) -> Iterator[tuple[str, Literal]]:
    """Each quoted word that the formula looks for, with its column. That is blank for a card's name."""
    for term in formula.walk():
        match term:
            case Call(function="where", arguments=(_, Literal(value=str(column)), *sought)):
                pass
            case Call(function="count" | "only" | "without", arguments=(cards, *sought)):
                column = cards.name if isinstance(cards, Attribute) else ""
            case Operation(operator="in", left=word, right=Name(name="hand") | Attribute() as cards):
                column, sought = cards.name if isinstance(cards, Attribute) else "", [word]
            case _:
                continue

        yield from (
            (column, word) for word in sought if isinstance(word, Literal) and isinstance(word.value, str)
        )
