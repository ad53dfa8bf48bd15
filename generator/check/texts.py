"""Checking all of a game's text that is not an example."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from ...engine.entries import Entry, Fields, Items
from ...engine.formulas.syntax import Formula
from ...engine.formulas.values import truth
from ...engine.places import Text
from ...engine.rulebook import Rulebook
from ...engine.typed import name_of
from ..load.game import Game
from ..load.sections import Section
from ..problems import Problems
from .claims import find_claims
from .examples import spelling_of
from .prose import markdown_of, value_of, wrong_sums
from .timeline import Timeline
from .verdicts import Judge, Verdict

if TYPE_CHECKING:
    from ...engine.odds import Odds

# Their cells are filled in row by row when they are drawn.
_PIECES = ("cards", "sheets", "mats", "tokens", "layouts")


def is_printed(section: Section, book: Rulebook) -> bool:
    return section.when is None or truth(value_of(section.when, book))


def check_texts(game: Game, problems: Problems) -> list[Verdict]:
    verdicts: list[Verdict] = []
    for text in prose_of(game, problems):
        with problems.gather(text):
            verdicts += judge_prose(text, game)
            problems += wrong_sums(text, markdown_of(text, game.book))
    for cell, row in _cells(game):
        with problems.gather(cell):
            problems += wrong_sums(cell, markdown_of(cell, game.book, row))
    for key in _PIECES:
        for text in _texts_in(game.written.find(key) or Text()):
            problems += wrong_sums(text, text)
    problems += [verdict.problem for verdict in verdicts if verdict.problem]
    return verdicts


def judge_prose(text: Text, game: Game) -> Iterator[Verdict]:
    judge = Judge(spelling_of(game), Timeline(), partial(_odds, game.book))
    return judge.verdicts(find_claims(text, in_example=False))


def _odds(book: Rulebook, condition: Formula) -> Odds:
    from ...engine.odds import odds_of_formula

    return odds_of_formula(book, condition, {})


def prose_of(game: Game, problems: Problems) -> Iterator[Text]:
    content, book = game.content, game.book
    yield from filter(None, [content.title, content.subtitle, content.credit, *content.needs])
    for key, option in content.options.items():
        # The words of a choice that is not in use may well be untrue of the game as it stands.
        yield from (words for choice, words in option.choices.items() if choice == book.value(key))
    for section in content.every_section():
        with problems.gather(section):
            if is_printed(section, book):
                yield section.title
                yield from filter(None, (block.prose or block.ruling for block in section.text))


def _cells(game: Game) -> Iterator[tuple[Text, Mapping[str, Any]]]:
    for table in game.book.tables.values():
        for key, written in table.written.items():
            row = table.rows[key]
            columns = {name_of(name): value for name, value in row.items()} if isinstance(row, dict) else {}
            yield from ((cell, {"name": key, **columns}) for cell in _texts_in(written))


def _texts_in(entry: Entry) -> Iterator[Text]:
    if isinstance(entry, Fields | Items):
        for inner in entry.values() if isinstance(entry, Fields) else entry:
            yield from _texts_in(inner)
    else:
        yield entry
