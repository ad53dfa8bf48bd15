"""The rows and columns of a table, a ladder or a grid. Laying them out checks every cell."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from msgspec import Struct

from ...engine.components.cards import Cards
from ...engine.components.dice_notation import DICE_IN_PROSE
from ...engine.components.poker import Hand, hand_named
from ...engine.formulas.literals import read_value
from ...engine.formulas.parser import check_name
from ...engine.formulas.values import truth
from ...engine.runtime.rulebook import Rulebook
from ...engine.runtime.trace import written
from ...engine.source.entries import Entry, Fields, Items, data_of, read_list, read_text, read_word
from ...engine.source.errors import RuleError, did_you_mean
from ...engine.source.normalise import folded, name_of
from ...engine.source.places import Text, as_text, place_of
from ..common import limits
from ..load.game import Game
from ..load.random_tables import RandomTable, value_or_words
from ..model.blocks import Axis, Cell, GridBlock, LadderBlock, TableBlock
from .narrate import as_markdown
from .odds_questions import Names, PageOdds, ask
from .prose import fill, markdown_of, value_of
from .random_tables import split_at_tables
from .references import anchor_of

_RANGE = re.compile(r"(.+?)(?: to |\.\.)(.+?)(?: by (.+))?")
_RANGE_DASH = re.compile(r"(?<=\d) ?- ?(?=\d)")
_BUILT_IN = ("characters", "values", "options")


class ChanceCell(NamedTuple):
    question: PageOdds
    decimals: int


Square: TypeAlias = Text | Cards | ChanceCell
"""Text is Markdown, with the place that it came from."""


class Tabulation(Struct, frozen=True):
    headings: Sequence[Text]
    rows: Sequence[Sequence[Square]]
    """The first square of a row names it."""
    across: str = ""
    """What a grid's columns are."""


def label_of(name: str) -> Text:
    """`hand_size` as a heading. A die keeps its small d."""
    words = name.replace("_", " ")
    return Text.at(words if re.match(DICE_IN_PROSE, words) else words[:1].upper() + words[1:], place_of(name))


def table_anchor(name: str) -> str:
    """The target of the links that lead to a printed random table."""
    return anchor_of(f"random table {name}")


def tabulate_table(block: TableBlock, game: Game) -> Tabulation:
    book, rows = game.book, _rows_named(block.name, game)
    known = _columns_in(rows)
    own = [read_word(name, known, "column") for name in block.show] or ([] if block.columns else known)
    keys = [read_word(name, rows, "row") for name in block.rows] or list(rows)
    _limit(len(keys) * (1 + len(own) + len(block.columns)), block)
    is_built_in = name_of(block.name) not in book.tables
    table = book.tables.get(name_of(block.name))
    dice = table.dice if isinstance(table, RandomTable) else None
    lines: list[list[Square]] = []
    for key in keys:
        names = _row_names(key, rows[key], known, book)
        if block.when is None or truth(value_of(block.when, book, names)):
            name = _printed(label_of(key) if is_built_in else key, book, {})
            name = Text.at(_RANGE_DASH.sub("–", name), name.place) if dice else name
            cells = [_printed(_column(rows[key], column), book, names, bool(dice)) for column in own]
            lines.append([name, *cells, *(_square(c, book, names, 1) for c in block.columns.values())])
    is_simple = not any(isinstance(row, Fields) for row in rows.values())
    over_results = label_of(table.name) if table and dice and not block.caption else Text()
    own_headings = [over_results if is_simple else label_of(column) for column in own]
    headings = [block.heading or dice or Text(), *own_headings, *block.columns]
    return Tabulation([_printed(heading, book, {}) for heading in headings], lines)


def tabulate_ladder(block: LadderBlock, game: Game) -> Tabulation:
    book, ladder = game.book, game.book.ladder
    rows = _rows_named(block.table, game) if block.table else {}
    known = _columns_in(rows)
    lines: list[list[Square]] = []
    for rung, hand in enumerate(ladder.rungs, 1):
        own = {"hand": hand, "rung": rung}
        matches = [_row_names(k, row, known, book) | own for k, row in rows.items() if _hand(k, row) == hand]
        each = matches if block.table else [{"name": hand, **own}]
        squares = [_ladder_square(cell, book, each, own) for cell in block.columns.values()]
        lines.append([Text(hand), ladder.sample(hand), *squares])
    headings = [Text(game.word("ladder hand")), Text(), *(_printed(h, book, {}) for h in block.columns)]
    return Tabulation(headings, lines[::-1] if block.first == "highest" else lines)


def tabulate_grid(block: GridBlock, game: Game) -> Tabulation:
    book = game.book
    if name_of(block.rows.name) == name_of(block.columns.name):
        raise RuleError("the rows and the columns need different names", block.columns.name)
    down, across = (list(_along(axis, game)) for axis in (block.rows, block.columns))
    _limit(len(down) * len(across), block)
    lines = [
        [label, *(_square(block, book, {**row, **column}, 0) for _, column in across)] for label, row in down
    ]
    corner, over = (_printed(a.heading or label_of(a.name), book, {}) for a in (block.rows, block.columns))
    return Tabulation([corner, *(label for label, _ in across)], lines, over)


def _rows_named(name: Text, game: Game) -> Mapping[str, Entry]:
    book, content = game.book, game.content
    if name_of(name) in book.tables:
        return book.table(name).written
    if folded(name) not in _BUILT_IN:
        hint = did_you_mean(name, [*content.tables, *content.random_tables, *_BUILT_IN])
        raise RuleError(f'the game has no table "{name}"', name, hint)
    if folded(name) == "characters":
        return book.characters
    keys = content.values if folded(name) == "values" else content.options
    return {key: Text.at(written(book.value(key)), key.place) for key in keys}


def _columns_in(rows: Mapping[str, Entry]) -> list[str]:
    columns: dict[str, str] = {}
    for row in rows.values():
        for column in row if isinstance(row, Fields) else ["value"]:
            columns.setdefault(folded(column), column)
    return list(columns.values())


def _column(row: Entry, column: str) -> Entry:
    entry = row.find(column) if isinstance(row, Fields) else row if column == "value" else None
    return Text() if entry is None else entry


def _row_names(key: str, row: Entry, columns: Sequence[str], book: Rulebook) -> dict[str, Any]:
    """A column that the row lacks is blank, and one of words comes filled in."""
    names = {"name": data_of(as_text(key))} | {name_of(c): value_or_words(_column(row, c)) for c in columns}

    def filled(words: str) -> str:
        pieces = split_at_tables(as_text(words), book)
        return "".join(table.name if table else markdown_of(piece, book, names) for piece, table in pieces)

    return {name: filled(value) if isinstance(value, str) else value for name, value in names.items()}


def _hand(key: str, row: Entry) -> str | None:
    named = _column(row, "hand")
    return hand_named(named if isinstance(named, Text) and named else key)


def _ladder_square(cell: Cell, book: Rulebook, rows: Sequence[Names], own: Names) -> Square:
    if cell.chance is not None:
        return _square(cell, book, rows[0] if rows else {"name": own["hand"], **own}, 1)
    return Text.at("  \n".join(str(_square(cell, book, names, 1)) for names in rows), cell.place)


def _square(cell: Cell, book: Rulebook, names: Names, decimals: int) -> Square:
    if cell.chance is not None:
        return ChanceCell(
            ask(book, cell.chance, cell.rule, cell.given, names, cell.players), int(cell.decimals or decimals)
        )
    if cell.formula is not None:
        return Text.at(as_markdown([written(value_of(cell.formula, book, names))]), cell.formula.place)
    return _printed(cell.text or Text(), book, names)


def _printed(entry: Entry | str, book: Rulebook, names: Names, is_result: bool = False) -> Text:
    """A cell as Markdown. In the result of a random table, the name of another table is a link to it."""
    if isinstance(entry, Fields):
        words = "; ".join(f"{key}: {_printed(inner, book, names, is_result)}" for key, inner in entry.items())
    elif isinstance(entry, Items):
        words = ", ".join(_printed(inner, book, names, is_result) for inner in entry)
    elif is_result:
        words = "".join(
            f"[**{table.name}**](#{table_anchor(table.name)})" if table else markdown_of(piece, book, names)
            for piece, table in split_at_tables(as_text(entry), book)
        )
    else:
        words = markdown_of(entry, book, names)
    return Text.at(words, place_of(entry))


def _along(axis: Axis, game: Game) -> Iterator[tuple[Text, Names]]:
    """Each row or column of a grid: its label, and the names that it gives to the cell."""
    name = check_name(axis.name)
    for value, more in _stops(axis.over, game):
        names = {**more, name: value}
        yield _printed(axis.label or Text.at(written(value), axis.over.place), game.book, names), names


def _stops(over: Entry, game: Game) -> list[tuple[Any, Names]]:
    book = game.book
    if isinstance(over, Items) and over:
        return [(_listed(item, book), {}) for item in read_list(over)]
    words = read_text(over)
    if "{{" in words:
        words = Text.at(fill(words, book), words.place)
    if name_of(words) in book.tables or folded(words) == "characters":
        rows = _rows_named(words, game)
        known = _columns_in(rows)
        return [(data_of(as_text(key)), _row_names(key, row, known, book)) for key, row in rows.items()]
    if folded(words) == "ladder":
        return [(Hand(book.ladder, rung), {}) for rung in range(1, len(book.ladder.rungs) + 1)]
    if found := _RANGE.fullmatch(words):
        first, last, step = (_whole(words.cut(*found.span(n)), book) if found[n] else 1 for n in (1, 2, 3))
        if step < 1:
            raise RuleError("a range goes by 1 or more", words)
        _limit(abs(last - first) // step, words)
        way = 1 if last >= first else -1
        return [(number, {}) for number in range(first, last + way, step * way)]
    if isinstance(listed := book.values.get(name_of(words)), tuple):
        return [(item, {}) for item in listed]
    hint = "write a list, a range such as `1 to 6`, a table's name, or `ladder`"
    raise RuleError(f'a grid cannot run over "{words}"', words, hint)


def _listed(item: Entry, book: Rulebook) -> Any:
    value = read_value(item)
    return book.values.get(name_of(value), value) if isinstance(value, Text) and not value.style else value


def _whole(words: Text, book: Rulebook) -> int:
    value = value_of(words, book)
    if type(value) is not int:
        raise RuleError("a range runs between whole numbers", words)
    return value


def _limit(squares: int, at: object) -> None:
    if squares > limits.PRINTED_TABLE_CELLS:
        raise RuleError(f"this table passes the limit of {limits.PRINTED_TABLE_CELLS:,} cells", at)
