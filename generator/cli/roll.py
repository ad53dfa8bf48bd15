"""`rulepress roll`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import randrange
from typing import TYPE_CHECKING, Annotated

import typer
from msgspec.structs import asdict

from ...engine.source.errors import RuleError
from ...engine.source.normalise import folded
from ..common import limits
from ..common.problems import printable
from .common import AllowPython, AsJson, Given, OfGame, Set, as_typed, game_if_any, givens, show_json

if TYPE_CHECKING:
    from ...engine.components.tables import Table
    from ...engine.runtime.rulebook import Rulebook
    from ..text.random_tables import TableRoll, TableRoller

RuleOrFormula = Annotated[
    str, typer.Argument(metavar="RULE_TABLE_OR_DICE", help="The name of a rule or a table, or dice: 4d6kh3.")
]


def roll(
    what: RuleOrFormula,
    game: OfGame = None,
    given: Given = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same run.")] = None,
    as_example: Annotated[bool, typer.Option("--as-example", help="Print the run as an example.")] = False,
    times: Annotated[
        int, typer.Option(min=1, max=limits.ROLLS_AT_ONCE, metavar="N", help="Roll on a table N times.")
    ] = 1,
    plus: Annotated[int, typer.Option(metavar="N", help="Add N to the roll on a table.")] = 0,
    each_column: Annotated[bool, typer.Option("--each-column", help="Roll again for each column.")] = False,
    as_json: AsJson = False,
    settings: Set = None,
    allow_python: AllowPython = False,
) -> None:
    """Play a rule or a formula once, or roll on a table, and tell what happens."""
    from ...engine.runtime.chance import Seeded
    from ...engine.runtime.choices import at_random
    from ...engine.runtime.scene import Scene
    from ...engine.runtime.trace import written
    from ..load.odds_subject import rule_for
    from ..text.markdown_tables import book_with_typed_tables
    from ..text.narrate import narrate_in_full, shortened
    from ..text.random_tables import TableRoller

    loaded, inputs = game_if_any(game, allow_python, settings), givens(given)
    what = as_typed(what)
    seed = randrange(1_000_000) if seed is None else seed
    tables = book_with_typed_tables(loaded, what) if loaded else None
    if tables and (table := _table_named(what, tables)):
        if inputs or as_example:
            raise RuleError(
                "--given and --as-example are for rules, not tables", hint="--plus adds to the roll"
            )
        _roll_on_table(table, TableRoller(tables, Seeded(seed), each_column), seed, times, plus, as_json)
        return
    book, rule = rule_for(
        what, loaded, inputs, [table.name for table in tables.tables.values()] if tables else ()
    )
    if times > 1 or plus or each_column:
        message = "--times, --plus and --each-column are for rolling on a table"
        raise RuleError(message, hint="name one of the game's tables")
    scene = Scene(book, Seeded(seed), lambda side: at_random)
    trace = scene.play(rule, inputs)
    story = narrate_in_full(trace, book.rule(rule), rule)
    example = None
    if as_example:
        from ..check.drafting import draft_example

        if loaded is None or rule not in loaded.book.rules:
            raise RuleError("an example plays one of a game's rules, not a formula", hint="name a rule")
        name = rule.replace("_", " ")
        example = draft_example(loaded, name, inputs, scene, f"{name.capitalize()} {seed}")
    if as_json:
        values = {
            ".".join(filter(None, key)): value if isinstance(value, int | float) else written(value)
            for key, value in trace.latest.items()
        }
        show_json(
            {"seed": seed, "story": story, "values": values} | ({"example": example} if example else {})
        )
    elif example:
        print(example, end="")
    else:
        print(*(shortened(story, loaded) if loaded and trace.stalled else story), f"(seed {seed})", sep="\n")


def _table_named(what: str, book: Rulebook) -> Table | None:
    """A rule of the same name comes first."""
    if folded(what) in map(folded, book.rules):
        return None
    return next((table for name, table in book.tables.items() if folded(name) == folded(what)), None)


def _roll_on_table(
    table: Table, roller: TableRoller, seed: int, times: int, plus: int, as_json: bool
) -> None:
    rolls = [made for _ in range(times) for made in roller.roll_on(table, plus)]
    story = list(_lines(rolls))
    if as_json:
        values = {table.name: rolls[-1].result}
        show_json({"seed": seed, "story": story, "values": values, "rolls": list(map(_as_json, rolls))})
    else:
        print(*map(printable, story), f"(seed {seed})", sep="\n")


def _as_json(made: TableRoll) -> dict[str, object]:
    return asdict(made) | {"then": list(map(_as_json, made.then))}


def _lines(rolls: Iterable[TableRoll], indent: str = "") -> Iterator[str]:
    for made in rolls:
        name = f"{made.table}, {made.column}" if made.column else made.table
        yield f"{indent}{name} ({made.dice} = {made.number}): {made.result or '(blank)'}"
        yield from _lines(made.then, indent + "  ")
