"""Checks that a table has a row for every roll of its dice, and that rolling on it comes to an end."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...engine.components.dice import DIGIT_DICE
from ...engine.components.dice_notation import DICE_IN_PROSE, is_dice, read_dice
from ...engine.components.tables import Table
from ...engine.runtime.rulebook import Rulebook
from ...engine.source.entries import texts_in
from ...engine.source.errors import ErrorKind, RuleError
from ...engine.source.normalise import name_of
from ...engine.source.places import Place, Text, place_of
from ..common import limits
from ..common.problems import Problem, Problems, Severity, notice
from ..load.game import Game
from ..load.random_tables import RandomTable
from ..text.markdown_tables import typed_tables
from ..text.prose import formula_of, markdown_of
from ..text.random_tables import dice_formula, dice_in, dice_of, row_names, split_at_tables

_RANGES_LISTED = 8
_KEYS_WITH_FORMULAS = ("values", "tables", "random tables", "rules", "characters")


def check_random_tables(game: Game, problems: Problems) -> None:
    book = game.book
    tables = [table for table in book.tables.values() if isinstance(table, RandomTable)]
    for table in tables:
        problems += table.notices
        with problems.gather(table.name):
            problems += _against_dice(table, table.dice, table.text.modifiers, book)
        for key, row in table.written.items():
            for text in texts_in(row):
                with problems.gather(text):
                    _check_result(text, row_names(table, key), book)
    problems += _endless(tables, book)
    problems += _headed_by_dice(game)
    problems += _typed_in_markdown(game)
    problems += _dice_with_66_sides(game)


def _against_dice(table: Table, dice: Text, modifiers: Sequence[int], book: Rulebook) -> Iterator[Problem]:
    """An error for the rolls that have no row, and a warning for each row that no roll reaches."""
    least, most = min((0, *modifiers)), max((0, *modifiers))
    if most - least > limits.TABLE_MODIFIERS:
        raise RuleError(f"these modifiers are further apart than the limit of {limits.TABLE_MODIFIERS}", dice)
    rolls = sorted({roll + plus for roll in _results_of(dice, book) for plus in range(least, most + 1)})
    keys = [table.find_key(roll) for roll in rolls]
    if None in keys:
        gaps = _as_ranges(rolls, [key is None for key in keys])
        message = f'the table "{table.name}" has no row for {gaps} on {dice}'
        hint = "add a row, widen a range, or add a row named `otherwise`"
        yield Problem(message, _row_after_gap(table, rolls[keys.index(None)]), hint, Severity.WRONG)
    reached = set(keys)
    for _, _, key in table.spans:
        if key not in reached:
            hint = "if something is added to the roll, say how much, as in `modifiers: [-1, 3]`"
            yield Problem(f'the row "{key}" cannot come up on {dice}', place_of(key), hint, Severity.WARNING)


def _results_of(dice: Text, book: Rulebook) -> Sequence[int]:
    """Exploding dice are followed as far as exact odds follow them."""
    formula, written = formula_of(dice, book), read_dice(dice)
    if written and written.number == 1 and written.kept is None and not written.die.explodes:
        return written.die.faces
    from ...engine.odds import odds_of_formula

    results = list(odds_of_formula(book, formula, {}, exact_only=True).outcomes)
    if any(type(result) is not int for result in results):
        raise RuleError("a table's roll must come to a whole number", dice, "write dice, such as 2d6")
    return results


def _as_ranges(rolls: Sequence[int], is_missing: Sequence[bool]) -> str:
    runs: list[list[int]] = []
    for n, roll in enumerate(rolls):
        if is_missing[n] and n and is_missing[n - 1]:
            runs[-1][1:] = [roll]
        elif is_missing[n]:
            runs.append([roll])
    listed = [" to ".join(map(str, run)) for run in runs[:_RANGES_LISTED]]
    return ", ".join(listed) + ", …" * (len(runs) > _RANGES_LISTED)


def _row_after_gap(table: Table, roll: int) -> Place | None:
    keys = [key for start, _, key in table.spans if start > roll] or [key for _, _, key in table.spans[-1:]]
    return place_of(keys[0] if keys else table.name)


def _check_result(text: Text, names: dict[str, object], book: Rulebook) -> None:
    for piece, table in split_at_tables(text, book):
        if table is None:
            for found in dice_in(markdown_of(piece, book, names)):
                formula_of(dice_formula(found, text), book)
        elif dice_of(table) is None:
            hint = "move it under `random tables`, and say what to `roll`"
            raise RuleError(f'cannot tell which dice to roll on the table "{table.name}"', piece, hint)


def _endless(tables: Sequence[RandomTable], book: Rulebook) -> Iterator[Problem]:
    """A table can end if one of its rows names only tables that can end."""
    named_by_row: dict[Table, list[set[Table | None]]] = {
        table: [
            {other for text in texts_in(row) for _, other in split_at_tables(text, book)}
            for row in table.written.values()
        ]
        for table in tables
    }
    while ending := [t for t, rows in named_by_row.items() if any(r.isdisjoint(named_by_row) for r in rows)]:
        for table in ending:
            del named_by_row[table]
    for table in named_by_row:
        message = f'rolling on "{table.name}" would never end, because every row leads to another roll'
        yield Problem(message, place_of(table.name), "give it a row that names no table")


def _headed_by_dice(game: Game) -> Iterator[Problem]:
    """One of the ordinary `tables` that is printed under dice is probably meant to be rolled with them."""
    for section in game.content.every_section():
        for block in (block.table for block in section.text if block.table and not game.inherits(block)):
            table = game.book.tables.get(name_of(block.name))
            if table and table.spans and not isinstance(table, RandomTable) and is_dice(block.heading or ""):
                assert block.heading is not None
                found = Problems()
                with found.gather():
                    found += _against_dice(table, block.heading, (), game.book)
                severity = game.format_at(block).doubtful_wording
                yield from (replace(p, severity=severity) for p in found if p.severity is Severity.WRONG)


def _typed_in_markdown(game: Game) -> Iterator[Problem]:
    """An author may mean to leave rolls out of such a table, so a gap is a doubt and not an error."""
    for typed in typed_tables(game):
        if typed.dice is None or game.inherits(typed.name):
            continue
        if key := typed.unread_key:
            message = f'"{key}" is not a number or a range, so the table "{typed.name}" is not checked'
            yield notice(message, key, "write 7, 2-5, 10+ or 1 or less")
            continue
        found = Problems()
        with found.gather(typed.name):
            found += _against_dice(typed.as_table(), typed.dice, (), game.book)
        doubt = game.format_at(typed.name).doubtful_wording
        yield from (replace(p, severity=doubt, hint="") for p in found if p.severity is not Severity.WARNING)
        # Rows beyond the dice are usual where something is added to the roll, so they share one notice.
        beyond = [p for p in found if p.severity is Severity.WARNING]
        yield from (
            notice(p.message, p.place, "that is fine if something is added to the roll") for p in beyond[:1]
        )


def _dice_with_66_sides(game: Game) -> Iterator[Problem]:
    for dice, sides in () if game.format.d66_is_two_dice else digit_dice_in(game):
        message = f"in this format, d{sides} is one die with {sides} sides"
        hint = f"in format 2 it is a d6 for each digit, and roll(1, {sides}) is the one die"
        yield replace(notice(message, dice, hint), kind=ErrorKind.FORMAT)


def digit_dice_in(game: Game) -> Iterator[tuple[Text, str]]:
    """Each `d66` or the like in the game's own formulas, with its digits."""
    for key in _KEYS_WITH_FORMULAS:
        for text in texts_in(game.written.find(key) or Text()):
            for found in re.finditer(DICE_IN_PROSE, text) if "66" in text and not game.inherits(text) else ():
                if (sides := found[0].lower().partition("d")[2]) in DIGIT_DICE:
                    yield text.cut(*found.span()), sides
